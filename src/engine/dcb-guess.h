/* Deals that fit what a view shows. */
#pragma once

#include "dcb-view.h"

/* A table that is empty after its refill stays so. */
gboolean dcb_position_has_cards_to_play (const DcbPosition *position);

/* Whether any card that could still matter is unknown. */
gboolean dcb_position_hides_cards (const DcbPosition *position);

/* Turns every unknown card, in hands and stock, into a likely one. The position borrows `stock` afterwards. */
void dcb_position_guess_by (DcbPosition *position, const DcbTells *tells, DcbCard stock[DCB_MAX_DECK],
                            DcbRandom *random);

/* The same with no tells. */
void dcb_position_guess (DcbPosition *position, DcbCard stock[DCB_MAX_DECK], DcbRandom *random);
