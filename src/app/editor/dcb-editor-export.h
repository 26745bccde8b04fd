/* Writing a variant or a report to a file of the user's choice. Each tells the user how it went. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

/* These ask where. */
void dcb_editor_export_pdf (GtkWidget *parent, const DcbRules *rules);
void dcb_editor_export_variant (GtkWidget *parent, const DcbRules *rules);

void dcb_editor_export_bytes (GtkWidget *parent, GFile *file, GBytes *bytes);
