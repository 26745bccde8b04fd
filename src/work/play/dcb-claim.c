#include "dcb-claim.h"

#include "dcb-chains.h"
#include "dcb-verdict.h"

static gboolean
leaves_the_sacrifice (const DcbPosition *position, int open_ends)
{
  g_autoptr (GArray) chains = dcb_position_chains (position);
  int boxes_left = position->rules->n_boxes;
  int open = 0;
  int length = 0;

  for (guint i = 0; i < chains->len; i++)
    if (g_array_index (chains, DcbChain, i).open)
      {
        open++;
        length += g_array_index (chains, DcbChain, i).length;
      }
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    boxes_left -= dcb_position_count_boxes (position, seat);
  return length == boxes_left || (open == 1 && length > 2 * open_ends);
}

static DcbLine
obvious_claim (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;
  gboolean may_stop_short = dcb_position_cap (position) > 0 || rules->settings.race > 0;
  int words = rules->words;
  DcbLines claims;
  int count;

  if (position->step != DCB_STEP_LINE || position->set.forfeits)
    return DCB_NO_LINE;
  dcb_position_claims (position, &claims, DCB_MAX_WORDS);
  dcb_lines_and (&claims, &claims, &position->legal, words);
  count = dcb_lines_count (&claims, words);
  /* Under a cap, a race or limits that last the turn, the order of claims can decide which are made. */
  if (count == 0 ||
      (count > 1 && (may_stop_short || (position->set.binds && rules->settings.duration == DCB_DURATION_TURN))))
    return DCB_NO_LINE;
  /* A box that may be left is plainly worth taking only in the plain game. */
  if (!dcb_lines_within (&position->legal, &claims, words) &&
      (!rules->traits.plain_scoring || may_stop_short || position->set.owes_line ||
       !leaves_the_sacrifice (position, count)))
    return DCB_NO_LINE;
  return dcb_lines_nth (&claims, 0, words);
}

int
dcb_claim_chain (const DcbPosition *position, DcbLine lines[DCB_MAX_DOTS], int *n_lines)
{
  DcbPosition ahead = *position;
  DcbLine line;

  *n_lines = 0;
  while (ahead.turns == position->turns && (line = obvious_claim (&ahead)) != DCB_NO_LINE)
    {
      DcbMove move = dcb_move_line (line);

      dcb_position_apply (&ahead, &move);
      lines[(*n_lines)++] = line;
    }
  return dcb_position_count_boxes (&ahead, position->turn) - dcb_position_count_boxes (position, position->turn);
}
