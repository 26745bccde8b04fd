#pragma once

#include "dcb-picture.h"

/* Makes a button that starts a game at once show who will play it. The picture and the label are inside it. */
void dcb_quick_button_show (GtkWidget *button, DcbPicture *picture, GtkLabel *names, gboolean with_computer);
