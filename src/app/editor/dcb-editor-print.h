/* Printing a variant as a paper game. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-rules.h"

void dcb_editor_print (GtkWidget *parent, const DcbRules *rules);
