/* The forms that describe a game, or start one from review. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-study.h"

/* The study must live as long as the page. */
void dcb_form_details (GtkWidget *page, DcbStudy *study);
void dcb_form_redeal (GtkWidget *page, const DcbGame *game);
void dcb_form_record (GtkWidget *page);
