/* Deals that fit what a view shows. */
#pragma once

#include "dcb-position.h"

/* Whether any card that could still matter is unknown. */
gboolean dcb_position_hides_cards (const DcbPosition *position);

/* Turns every unknown card, in hands and stock, into a likely one. The position borrows `stock` afterwards. */
void dcb_position_guess (DcbPosition *position, DcbCard stock[DCB_MAX_DECK], DcbRandom *random);
