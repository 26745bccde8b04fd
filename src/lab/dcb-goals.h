/* How far a variant is from a tuning's goals. */
#pragma once

#include "dcb-tune.h"

/* Lower is better. About 1 for each goal that is missed by as much as its aim allows. */
double dcb_goals_cost (const DcbTuneOptions *options, const DcbVariant *base, const DcbBalance *balance);

gboolean dcb_balance_cards_matter (const DcbBalance *balance);

/* Of DcbChange, between variants that have the same kinds of card. */
GPtrArray *dcb_variant_changes (const DcbVariant *from, const DcbVariant *to);
