/* The picture on a card, made from its parts: a tile for each condition that reads the position, one for the lines that
 * its other conditions and its paint leave, and one for its effect. */
#pragma once

#include "dcb-paint.h"
#include "dcb-rules.h"

/* A card is a thing on the desk, so its inks stay the same in every theme. */
#define DCB_CARD_INK DCB_RGB (0x2B2733)
#define DCB_CARD_GOLD DCB_RGB (0xF4C552)

/* Fills the room, in a card's units, as far as a square picture can. `pale` is for a Force on a light ground. */
void dcb_paint_card_picture (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, DcbColour hue,
                             DcbRect room, gboolean pale);
