/* Asks what an export shall hold, and remembers the answers. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-export.h"

typedef struct
{
  const DcbExportFormat *format;
  DcbExportOptions options;
} DcbExportChoice;

typedef void (*DcbExportChosen) (GtkWidget *parent, const DcbExportChoice *choice);

/* Offers only what makes a difference to that game in that format, and calls back at once if nothing does. */
void dcb_export_form_ask_for_game (GtkWidget *parent, const DcbGame *game, const DcbExportChoice *start,
                                   DcbExportChosen chosen);

/* For a study it offers the formats and the hidden cards too. */
void dcb_export_form_ask_for_book (GtkWidget *parent, const DcbBook *book, gboolean worksheet, DcbExportChosen chosen);
