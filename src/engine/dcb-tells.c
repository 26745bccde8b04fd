/* For each number of forces that the mover may hold, a model of the player says how likely the move was. */
#include "dcb-tells.h"

#include "dcb-duel-net.h"
#include "dcb-duel-odds.h"
#include "dcb-tactics.h"
#include "dcb-threats.h"

/* People bluff and blunder, so no evidence is taken for proof. */
static const float LEAST_FIT = 0.02F;
static const float MISSED_PLAY = 0.3F; /* the chance that a force is kept where the rule of thumb would play it */
static const float FORGOTTEN = 0.1F;   /* that it is kept where a set fails for want of it */
static const float WHIMS = 0.12F; /* in a duel, the share of moves that are made for no reason that the model knows */
static const float CARELESSNESS = 0.08F; /* a gain of this much makes a bold move about three times as likely */
static const float CAUTION = 0.07F;      /* and it takes this much to make it as likely as a plain one */

enum
{
  MOVES_READ = 512, /* on a small board; each costs more with the square of its size */
  FEWEST_READ = 12,
};

/* It spends a force, or opens more boxes than it has to, as bait. */
static gboolean
is_bold (const DcbPosition *position, const DcbMove *move, int least_offer)
{
  DcbLines drawn = position->drawn;

  if (move->kind != DCB_MOVE_LINE)
    return dcb_play_forces (move) > 0;
  dcb_lines_add (&drawn, move->line);
  return dcb_board_harvest (&position->rules->board, &drawn, &position->rules->board.lines, 1) > MAX (least_offer, 2);
}

/* Only whether the move was bold is evidence: among plain moves, players differ too much from the model. */
static void
weigh_in_duel (const DcbView *view, const DcbMove *made, float likelihood[DCB_DUEL_COUNTS])
{
  const DcbPosition *known = &view->known;
  DcbMove moves[DCB_DUEL_MAX_MOVES];
  int seat = known->turn, count = dcb_duel_list_moves (known, moves), least;
  float belief[DCB_DUEL_COUNTS], best[DCB_DUEL_COUNTS][2];
  DcbPosition after;
  DcbDuelWorth worth;
  DcbDuelOdds odds;
  DcbSurvey survey = { 0 };
  DcbLines cheapest;

  dcb_survey_init (&survey, &known->rules->board, &known->drawn, 1);
  least = survey.offer + dcb_survey_cheapest (&survey, &known->permitted, FALSE, &cheapest, 1);
  dcb_duel_odds_init (&odds, view, !seat, FALSE);
  dcb_duel_belief (known, !seat, &odds, belief);
  for (int forces = 0; forces < DCB_DUEL_COUNTS; forces++)
    best[forces][FALSE] = best[forces][TRUE] = -G_MAXINT16;
  for (int i = 0; i < count; i++)
    {
      gboolean bold = is_bold (known, &moves[i], least);

      dcb_position_copy (&after, known);
      dcb_duel_follow (&after, &moves[i]);
      dcb_duel_net_value (&dcb_duel_learnt_net, &after, &worth);
      for (int forces = dcb_duel_forces_needed (known, &moves[i]); forces < DCB_DUEL_COUNTS; forces++)
        {
          float value = dcb_duel_utility (&worth, seat, forces - dcb_play_forces (&moves[i]), belief);

          best[forces][bold] = MAX (best[forces][bold], value);
        }
    }
  for (int forces = 0; forces < DCB_DUEL_COUNTS; forces++)
    {
      float urge = (best[forces][TRUE] - best[forces][FALSE] - CAUTION) / CARELESSNESS;
      float likelier = 1 / (1 + dcb_decay (-ABS (urge)));

      likelihood[forces] =
          WHIMS / 2 + (1 - WHIMS) * (is_bold (known, made, least) == (urge > 0) ? likelier : 1 - likelier);
    }
}

static gboolean
wants_backing (const DcbPosition *position, const DcbMove *move)
{
  DcbLines left;

  return move->kind == DCB_MOVE_PLAY && dcb_position_judge (position, move, &left) == DCB_VERDICT_UNBACKED;
}

/* Of a pass or an unbacked play, by a hand with that many forces, beside one with none. */
static float
weigh_by_thumb (const DcbPosition *known, const DcbMove *made, int held)
{
  DcbPosition supposed;

  if (held == 0)
    return 1;
  if (wants_backing (known, made))
    return FORGOTTEN;
  dcb_position_copy (&supposed, known);
  supposed.seats[known->turn].hand[DCB_CARD_FORCE] = held;
  supposed.seats[known->turn].hand[DCB_CARD_UNKNOWN] -= held;
  return dcb_tactics_choose (&supposed, 0, &(DcbRandom){ 0 }).backed ? MISSED_PLAY : 1;
}

static gboolean
may_tell (const DcbPosition *position, const DcbMove *move, gboolean duel)
{
  const DcbRules *rules = position->rules;
  DcbLines claims;

  if (rules->traits.open_hands || position->seats[position->turn].n_hand == 0 ||
      rules->variant->deck[DCB_CARD_FORCE] == 0)
    return FALSE;
  if (position->step != DCB_STEP_LINE || !duel)
    return position->step == DCB_STEP_CARDS && (duel || !move->backed);
  dcb_position_claims (position, &claims, 1);
  return !dcb_lines_meet (&claims, &position->legal, 1);
}

/* A card from the stock may be the force that the hand seemed to lack. */
static void
note_draw (float *doubt, const DcbRules *rules)
{
  float chance = (float) rules->variant->deck[DCB_CARD_FORCE] / (float) rules->deck_size;

  for (int forces = DCB_TELL_COUNTS - 1; forces > 0; forces--)
    doubt[forces] += MIN (2 * chance, 1) * (doubt[forces - 1] - doubt[forces]);
}

void
dcb_tells_note (DcbTells *tells, const DcbPosition *before, const DcbMove *move)
{
  int seat = dcb_position_chooser (before);
  const DcbSeatCards *cards = &before->seats[seat];
  gboolean duel = dcb_rules_are_duel (before->rules) && !wants_backing (before, move);
  float *doubt = tells->doubt[seat], fits[DCB_TELL_COUNTS], likelihood[DCB_DUEL_COUNTS], best = 0;
  int first = MIN (cards->forces_shown + move->backed, DCB_TELL_COUNTS - 1);
  DcbView view;

  if (move->kind == DCB_MOVE_REFILL && before->n_stock > 0)
    note_draw (doubt, before->rules);
  if (!may_tell (before, move, duel))
    return;
  dcb_view_init (&view, before, DCB_EYES_PUBLIC);
  view.tells = *tells;
  if (duel)
    weigh_in_duel (&view, move, likelihood);
  for (int held = 0; !duel && held < DCB_DUEL_COUNTS; held++)
    likelihood[held] = weigh_by_thumb (&view.known, move, MIN (held, cards->n_hand));
  for (int forces = first; forces < DCB_TELL_COUNTS; forces++)
    {
      int count = MAX (forces - cards->forces_shown, 0) + (duel ? dcb_seat_table_forces (cards) : 0);

      fits[forces] = (1 - doubt[forces]) * likelihood[MIN (count, DCB_DUEL_COUNTS - 1)];
      best = MAX (best, fits[forces]);
    }
  for (int forces = first; forces < DCB_TELL_COUNTS; forces++)
    doubt[forces] = 1 - MAX (fits[forces] / best, LEAST_FIT);
}

void
dcb_tells_read (DcbTells *tells, const DcbRules *rules, const DcbSetup *setup, const DcbMove *moves, int n_moves)
{
  DcbPosition position;

  *tells = (DcbTells){ 0 };
  dcb_position_start (&position, rules, setup);
  for (int i = 0; i < n_moves; i++)
    {
      if (n_moves - i <= MAX (MOVES_READ / rules->words / rules->words, FEWEST_READ))
        dcb_tells_note (tells, &position, &moves[i]);
      dcb_position_apply (&position, &moves[i]);
    }
}
