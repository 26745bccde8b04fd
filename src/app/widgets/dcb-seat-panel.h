/* A player: emblem, name, clock, score, table and hand. Its cards are as large as its allocation allows.
 *
 * Signals, by the user only: "selection-changed" (); "pointed" (int seat, int card), with a card of -1 for none. */
#pragma once

#include "dcb-card-row.h"
#include "dcb-theme.h"
#include "dcb-view.h"

#define DCB_TYPE_SEAT_PANEL (dcb_seat_panel_get_type ())
G_DECLARE_FINAL_TYPE (DcbSeatPanel, dcb_seat_panel, DCB, SEAT_PANEL, GtkWidget)

GtkWidget *dcb_seat_panel_new (void);

/* What of a seat's cards can be selected. */
typedef enum
{
  DCB_SEAT_TABLE = 1 << 0,
  DCB_SEAT_FORCE = 1 << 1, /* one in the hand */
} DcbSeatParts;

/* The hand is face up if the view knows it. The seat that chooses next is lit, and so is the table that it plays
 * from. */
void dcb_seat_panel_show (DcbSeatPanel *self, const DcbView *view, const DcbPlayers *players, int seat,
                          DcbSeatParts selectable);

typedef enum
{
  DCB_PANEL_COMPACT, /* about 190 × 125 pixels */
  DCB_PANEL_USUAL,   /* 230 × 200 */
  DCB_PANEL_FITTED   /* for a parent that chooses: its natural height is what its cards can use at a width */
} DcbPanelSize;

void dcb_seat_panel_set_size (DcbSeatPanel *self, DcbPanelSize size);

/* Both touch only the parts of the play that can be selected here. */
void dcb_seat_panel_get_selection (DcbSeatPanel *self, DcbMove *play);
void dcb_seat_panel_set_selection (DcbSeatPanel *self, const DcbMove *play);

/* As if the user had clicked that table card, for shortcuts. */
void dcb_seat_panel_toggle (DcbSeatPanel *self, int index);

/* Beside the name, such as "Computer: Hard"; NULL for none. */
void dcb_seat_panel_set_note (DcbSeatPanel *self, const char *note);

/* NULL for no clock. */
void dcb_seat_panel_set_clock (DcbSeatPanel *self, const char *time, gboolean low);

/* A button beside the hand, which activates the action with the seat's number; NULL for none. */
void dcb_seat_panel_offer_look (DcbSeatPanel *self, const char *action);

DcbCardRow *dcb_seat_panel_get_table (DcbSeatPanel *self);
DcbCardRow *dcb_seat_panel_get_hand (DcbSeatPanel *self);
