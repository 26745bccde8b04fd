/* Cards, at any size from a chip to a poker card. */
#pragma once

#include "dcb-paint.h"
#include "dcb-rules.h"

/* Height over width, as a poker card has it. */
#define DCB_CARD_ASPECT 1.4

typedef enum
{
  DCB_CARD_LOOK_PLAIN = 0,
  DCB_CARD_LOOK_SELECTED = 1 << 0,
  DCB_CARD_LOOK_SPENT = 1 << 1, /* can never stand again, or was void */
  DCB_CARD_LOOK_FLAT = 1 << 2,  /* no shadow, which otherwise reaches a little beyond the card */
} DcbCardLook;

/* By dcb_card_colour_ids. White letters can be read on each. */
DcbColour dcb_card_colour (int colour);

/* DCB_CARD_UNKNOWN gives the back, and needs no rules. Small cards leave out their words. */
void dcb_paint_card (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, DcbCardLook look,
                     double x, double y, double width);

/* Cards as tall as the room, from its left, overlapping when it is short. */
void dcb_paint_card_row (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, const DcbCard *cards, int count,
                         DcbCardLook look, DcbRect room);
