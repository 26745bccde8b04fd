/* One seat of a seating, which it edits. Signal: "changed". */
#pragma once

#include <gtk/gtk.h>

#include "dcb-roster.h"
#include "dcb-seating.h"

#define DCB_TYPE_PLAYER_ROW (dcb_player_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbPlayerRow, dcb_player_row, DCB, PLAYER_ROW, GtkBox)

/* What the rows share. It must outlive them. */
typedef struct
{
  DcbSeating seating;
  DcbSettings settings;
  DcbRoster *roster; /* NULL until it has been read */
} DcbCompany;

DcbPlayerRow *dcb_player_row_new (DcbCompany *company, int seat);
void dcb_player_row_refresh (DcbPlayerRow *self);

/* NULL for none. */
void dcb_player_row_show_handicap (DcbPlayerRow *self, const char *summary);
