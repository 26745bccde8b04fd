/* Which cards the medium player, and those above it, want to have. */
#pragma once

#include "dcb-position.h"

/* From the pool, for the next drafter. */
DcbCard dcb_choose_draft (const DcbRules *rules, const DcbSetup *setup, DcbRandom *random);

/* settings.table cards of a deal. */
void dcb_choose_table (const DcbRules *rules, const DcbCard *deal, DcbRandom *random, DcbCard *table);
DcbCard dcb_choose_refill (const DcbPosition *position, DcbRandom *random);

/* For a cards step with nothing at stake: a play that only makes room for a better card, or a pass. */
DcbMove dcb_mend_table (const DcbPosition *position);
