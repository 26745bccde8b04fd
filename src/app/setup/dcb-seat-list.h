/* Who plays, starting from the last game's players: a row for each seat, in teams where there are any.
 * Signal: "changed". */
#pragma once

#include <gtk/gtk.h>

#include "dcb-seating.h"

#define DCB_TYPE_SEAT_LIST (dcb_seat_list_get_type ())
G_DECLARE_FINAL_TYPE (DcbSeatList, dcb_seat_list, DCB, SEAT_LIST, GtkBox)

/* Those of playable rules. */
void dcb_seat_list_set_settings (DcbSeatList *self, const DcbSettings *settings);

/* In place of that: the seats of a game that is to be played on, with the one that is to move marked. */
void dcb_seat_list_set_game (DcbSeatList *self, const DcbGame *game);
void dcb_seat_list_rotate (DcbSeatList *self);
const DcbSeating *dcb_seat_list_get_seating (DcbSeatList *self);

/* Each under its player's name, where it cannot be overlooked. */
void dcb_seat_list_show_handicaps (DcbSeatList *self, const DcbTerms *terms);
