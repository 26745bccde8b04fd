/* Exporting a variant's cards as pictures. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-card-files.h"

/* Asks where, writes into a new folder there, and tells the user what it holds. */
void dcb_editor_export_cards (GtkWidget *parent, const DcbRules *rules, DcbCardFormat format);
