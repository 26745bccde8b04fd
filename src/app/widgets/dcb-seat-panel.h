/* A player: emblem, name, score, table and hand. Signal: "selection-changed" (), by the user only. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-theme.h"
#include "dcb-view.h"

#define DCB_TYPE_SEAT_PANEL (dcb_seat_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSeatPanel, dcb_seat_panel, DCB, SEAT_PANEL, GtkWidget)

GtkWidget *dcb_seat_panel_new (void);

/* The hand is face up if the view knows it. The selection stays as long as the table's cards do. The seat that
 * chooses next is shown on turn; dcb_seat_panel_set_on_turn() afterwards overrules that. */
void dcb_seat_panel_show (DcbSeatPanel *self, const DcbView *view, const DcbPlayers *players, int seat);
void dcb_seat_panel_set_on_turn (DcbSeatPanel *self, gboolean on_turn);

typedef enum
{
  DCB_PANEL_COMPACT, /* about 190 × 125 pixels, so that three stand on each side of a board */
  DCB_PANEL_USUAL,   /* 230 × 200 */
  DCB_PANEL_GRAND    /* 320 × 280 */
} DcbPanelSize;

void dcb_seat_panel_set_size (DcbSeatPanel *self, DcbPanelSize size);

/* Whether table cards are toggles. Turning it off clears the selection. */
void dcb_seat_panel_set_selectable (DcbSeatPanel *self, gboolean selectable);

/* In table order. Returns how many. */
int dcb_seat_panel_get_selection (DcbSeatPanel *self, DcbCard cards[DCB_MAX_TABLE]);
void dcb_seat_panel_set_selection (DcbSeatPanel *self, const DcbCard *cards, int count);

/* As if the user had clicked that table card, for shortcuts. */
void dcb_seat_panel_toggle (DcbSeatPanel *self, int index);

/* A line under the name, such as "Computer, hard" or a clock; NULL for none. */
void dcb_seat_panel_set_note (DcbSeatPanel *self, const char *note);

/* A widget beside the hand; NULL for none. */
void dcb_seat_panel_set_extra (DcbSeatPanel *self, GtkWidget *extra);
