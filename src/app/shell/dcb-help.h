#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

/* Opens a help page, or the index for NULL. Without a help viewer it shows the standard rules. */
void dcb_help_show (GtkWindow *parent, const char *topic);

/* A variant's rule sheet. */
void dcb_help_show_rules (GtkWidget *parent, const DcbRules *rules);
