#pragma once

#include <adwaita.h>

#include "dcb-session.h"

/* Who won a finished game and how, how its match stands, and what to play next. Its buttons are the page's actions. */
GtkWidget *dcb_result_sheet_new (DcbSession *session);
