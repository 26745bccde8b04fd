#include "dcb-sandbox.h"

void
dcb_sandbox_view (DcbView *view, const DcbRules *rules, const DcbLine *lines, int count)
{
  g_autoptr (DcbVariant) plain = dcb_variant_copy (rules->variant);
  g_autoptr (DcbRules) plain_rules = NULL;
  DcbPosition position;
  DcbSetup setup;

  plain->settings.deal = plain->settings.table = 0;
  plain->settings.sacrifice = TRUE;
  plain_rules = dcb_rules_new (plain, NULL);
  dcb_setup_deal_unknown (&setup, plain_rules);
  dcb_position_start (&position, plain_rules, &setup);
  for (int i = 0; i < count && position.step == DCB_STEP_LINE; i++)
    {
      DcbDot dot = dcb_grid_dot (&dcb_largest_grid, dcb_line_dot (lines[i]));
      DcbMove move =
          dcb_move_line (dcb_grid_line (&rules->board.grid, dot.column, dot.row, dcb_line_is_vertical (lines[i])));

      if (move.line != DCB_NO_LINE && dcb_lines_has (&position.legal, move.line))
        dcb_position_apply (&position, &move);
    }
  position.rules = rules;
  position.step = DCB_STEP_CARDS;
  position.turn = (position.turn + rules->settings.players - 1) % rules->settings.players;
  dcb_view_init (view, &position, DCB_EYES_PUBLIC);
}

gboolean
dcb_sandbox_play (DcbMove *play, const DcbRules *rules, const DcbCard *cards, int count)
{
  int most = MIN (rules->settings.max_play, rules->settings.table);
  gboolean from_hand = count == most + 1 && rules->settings.deal > rules->settings.table;

  *play = (DcbMove){ .kind = DCB_MOVE_PLAY };
  for (int i = 0; i < count; i++)
    if (from_hand && !play->backed && cards[i] == DCB_CARD_FORCE)
      play->backed = TRUE;
    else if (play->n_cards < most)
      play->cards[play->n_cards++] = cards[i];
    else
      return FALSE;
  return play->n_cards > 0;
}
