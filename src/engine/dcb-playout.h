/* One game played out by the rules of thumb, and what its end is worth. */
#pragma once

#include "dcb-query.h"

/* Plays to the end. FALSE if the allowance's time ran out on the way, as it can on a large board. */
gboolean dcb_play_out (DcbPosition *position, guint cardless, DcbRandom *random, const DcbAllowance *allowance);

/* What a share of the win and a final margin are worth to a search, from 0 to 1. */
float dcb_reward (const DcbRules *rules, double chance, double margin);

static inline float
dcb_position_reward (const DcbPosition *end, int seat)
{
  return dcb_reward (end->rules, dcb_share_of_win (end, seat), dcb_position_margin (end, seat));
}
