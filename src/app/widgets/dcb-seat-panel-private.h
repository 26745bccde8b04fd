/* Shared by the seat panel's two files: what it shows, and where. */
#pragma once

#include "dcb-seat-panel.h"

struct _DcbSeatPanel
{
  GtkWidget parent_instance;
  GtkWidget *emblem, *name, *note, *clock, *share, *score, *table, *hand, *look;

  DcbPanelSize size;
  int seat, colour, places;
  DcbSeatParts selectable;
  gboolean on_turn, table_in_use, hand_is_open;
  gboolean showdown;         /* the game is over, and the hand takes the table's room */
  graphene_rect_t head, mat; /* the mat lies under the table */
};

void dcb_seat_panel_init_layout (GtkWidgetClass *klass);
