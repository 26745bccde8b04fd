/* Starting positions from the middle of a game. */
#pragma once

#include "dcb-position.h"

/* The setup of a game that starts at this position, which must be at DCB_STEP_LINE with everyone's table turned up.
 * It has the same legal moves ever after. Cards that the position does not know stay unknown. */
void dcb_setup_take_position (DcbSetup *setup, const DcbPosition *position);

/* Whether it can matter who started and how long ago; and how many boxes a turn has taken so far, even with no
 * cards against it. */
static inline gboolean
dcb_rules_count_rounds (const DcbRules *rules)
{
  return dcb_rules_have_cards (rules) || rules->settings.komi != 0;
}

gboolean dcb_rules_count_turn_boxes (const DcbRules *rules);

/* Sets who is to move, who started, and whether everyone has had a turn. */
void dcb_setup_set_round (DcbSetup *setup, const DcbRules *rules, int first, int starter, gboolean first_round_over);

static inline gboolean
dcb_setup_first_round_is_over (const DcbSetup *setup, const DcbRules *rules)
{
  return setup->start.turns >= rules->settings.players;
}

/* The forces that are known to have left a seat's hand, for its table or the discards. */
int dcb_setup_count_forces_shown (const DcbSetup *setup, const DcbRules *rules, int seat);

/* The set that stands against the first turn. It has no cards if there is none. */
DcbMove dcb_start_play (const DcbStart *start);

/* For a setup that passes dcb_start_check() and dcb_setup_check(): whether play could have left its cards so, and
 * whether it could have left its turn so. `seat` is as for dcb_setup_check(), but not NULL. */
gboolean dcb_setup_check_spent (const DcbSetup *setup, const DcbRules *rules, int *seat, GError **error);
gboolean dcb_setup_check_turn (const DcbSetup *setup, const DcbRules *rules, GError **error);
