/* Fitted cards laid out in the middle, in as many rows as make them largest. A child may have a label under its card.
 */
#pragma once

#include <gtk/gtk.h>

#define DCB_TYPE_CARD_SPREAD (dcb_card_spread_get_type ())
G_DECLARE_FINAL_TYPE (DcbCardSpread, dcb_card_spread, DCB, CARD_SPREAD, GtkWidget)

/* In pixels, for text of the usual size: how wide a card may get, and how much height the spread asks for at most. */
void dcb_card_spread_set_limits (DcbCardSpread *self, int widest_card, int wanted_height);

void dcb_card_spread_append (DcbCardSpread *self, GtkWidget *card);
