/* The medium player's lines in a waiting game, where whoever runs out of other lines has to take the boxes. */
#pragma once

#include "dcb-exchange.h"

/* Not for two sides that may stop after any box: they can buy a turn with one, which only weighing sees. */
DCB_INLINE gboolean
dcb_can_wait (const DcbPosition *position, const DcbLines *claims, int words)
{
  const DcbRules *rules = position->rules;

  return dcb_is_waiting_game (rules, words) && !dcb_lines_within (&position->legal, claims, words) &&
         (!rules->settings.sacrifice || dcb_rules_sides (rules) > 2);
}

/* The line that completes no box and is likeliest to leave a rival without one. */
DcbLine dcb_wait_choose_line (const DcbPosition *position, DcbRandom *random);
