#pragma once

#include <adwaita.h>

#include "dcb-theme.h"
#include "dcb-view.h"

/* The winners and the standings of a finished game. Its buttons are the play page's actions. */
GtkWidget *dcb_result_sheet_new (const DcbView *view, const DcbPlayers *players);
