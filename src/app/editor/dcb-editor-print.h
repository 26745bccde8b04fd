/* Ways for a variant to leave the program. Each asks the user where, and keeps what it needs of the rules. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

void dcb_editor_print (GtkWidget *parent, const DcbRules *rules);
void dcb_editor_export_pdf (GtkWidget *parent, const DcbRules *rules);
void dcb_editor_export_variant (GtkWidget *parent, const DcbRules *rules);

/* Writes off the main thread, and says how it went. */
void dcb_editor_export_bytes (GtkWidget *parent, GFile *file, GBytes *bytes);
