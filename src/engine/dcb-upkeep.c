#include "dcb-upkeep.h"

#include "dcb-contest.h"
#include "dcb-guess.h"
#include "dcb-playout.h"
#include "dcb-verdict.h"

enum
{
  ROUND_EFFORT = 256,  /* with less, a table that stays as it is gets a thought only every few rounds */
  FEWEST_THOUGHTS = 3, /* in a game's quiet part, which is about half its lines */
};

typedef struct
{
  const DcbQuery *query;
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count;
} Upkeep;

static double
try_move (gconstpointer data, int option, DcbRandom luck, const DcbAllowance *allowance)
{
  const Upkeep *upkeep = data;
  const DcbQuery *query = upkeep->query;
  DcbRandom deal = { dcb_random_next (&luck) };
  DcbCard stock[DCB_MAX_DECK];
  DcbPosition position;

  dcb_query_deal (query, &upkeep->moves[option], &position, stock, &deal);
  return dcb_play_out (&position, query->cardless, &luck, allowance) ? dcb_position_reward (&position, query->seat)
                                                                     : -1;
}

/* One card that stands or is spent. It may do good by its effect, or by making room for another. */
static gboolean
is_worth_playing (const DcbPosition *known, const DcbMove *play)
{
  const DcbSeatCards *owner = &known->seats[dcb_position_table_owner (known)];
  DcbLines left;

  if (play->n_cards != 1 || play->backed ||
      (owner->n_hand == 0 && !dcb_kinds_have (known->rules->traits.effects, play->cards[0])))
    return FALSE;
  return dcb_position_judge (known, play, &left) == DCB_VERDICT_STANDS || dcb_position_only_discards (known, play);
}

static gboolean
is_due (const DcbPosition *known, gint64 effort)
{
  int players = known->rules->settings.players;
  int rounds = MAX (known->rules->n_lines / 2 / players / FEWEST_THOUGHTS, 1);

  return effort >= ROUND_EFFORT || known->turns / players % rounds == rounds / 2;
}

DcbMove
dcb_upkeep_choose (const DcbQuery *query, const DcbMove *usual, DcbAllowance *allowance)
{
  const DcbPosition *known = &query->view->known;
  Upkeep upkeep = { query, { *usual }, 1 };
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = dcb_position_list_moves (known, moves);

  if (query->cardless >> known->turn & 1 || (known->step == DCB_STEP_CARDS && !is_due (known, allowance->effort)))
    return *usual;
  /* Own cards and forces come first among refills, since the rule of thumb knows least about their worth. */
  for (int i = count - 1; i >= 0; i--)
    if (!dcb_move_equal (&moves[i], usual) && (moves[i].kind != DCB_MOVE_PLAY || is_worth_playing (known, &moves[i])))
      upkeep.moves[upkeep.count++] = moves[i];
  return upkeep.moves[dcb_contest_hold (try_move, &upkeep, upkeep.count, query->budget->seed, allowance)];
}
