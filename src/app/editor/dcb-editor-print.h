/* Printing a variant as a paper game. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-print.h"

void dcb_editor_print (GtkWidget *parent, const DcbRules *rules);

/* On both sides, and with new openings every time. */
DcbPrintOptions dcb_editor_print_options (void);
