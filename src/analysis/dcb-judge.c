#include "dcb-judge.h"

#include <math.h>

#include "dcb-chains.h"
#include "dcb-facts.h"
#include "dcb-grades.h"
#include "dcb-moves.h"
#include "dcb-verdict.h"

#define LEAST_CHANCE 0.01
#define SUSPICION 0.5      /* of an error's least size: a first look may well be that far out */
#define OPINION_ERROR 0.02 /* of a chance that is neither proved nor sampled */
#define STANDARD_ERRORS 1.5
#define CLEAR_ERRORS 2.5
#define FULL_VOTE 2.0 /* the most that one look counts for, so that an error must show in half of them */
#define LEAST_SPREAD 0.5
#define FINE (DCB_BLUNDER_FALL / DCB_DUBIOUS_FALL) /* the obvious move's severity, for another to be praised */

enum
{
  LEAST_LOOK = 32, /* fewer playouts cannot tell two moves apart */
  FEWEST_LOOKS = 3,
  MOST_LOOKS = 12,
  QUIET_LINES = 22, /* with more safe lines than these, there is no trick for a second look to find */
  ROUNDS = 2,
  FEWEST_SEARCHES = 4,
};

typedef struct
{
  DcbEstimate worse, better; /* or so it is suspected */
} Pair;

DcbCertainty
dcb_estimate_certainty (const DcbEstimate *estimate)
{
  return estimate->exact ? DCB_EXACT : estimate->proved ? DCB_PROVED : DCB_ESTIMATED;
}

DcbProspect
dcb_estimate_prospect (const DcbEstimate *estimate)
{
  double least = estimate->proved ? 0 : CLAMP (estimate->chance_error / 2, LEAST_CHANCE, 0.5);

  return dcb_prospect_round ((DcbProspect){ estimate->boxes, CLAMP (estimate->chance, least, 1 - least) });
}

static DcbJudgement
judgement_of (const DcbEstimate *played, const DcbEstimate *best)
{
  DcbEstimate weaker = { .exact = played->exact && best->exact, .proved = played->proved && best->proved };

  return (DcbJudgement){ dcb_estimate_certainty (&weaker), dcb_estimate_prospect (played),
                         dcb_estimate_prospect (best) };
}

/* The gap in units of the least error, as it would be if the estimates were out by that many standard errors. */
static double
severity (const DcbRules *rules, const Pair *pair, double errors)
{
  double fall = pair->better.chance - pair->worse.chance;
  double slip = pair->better.boxes - pair->worse.boxes;

  fall += errors * hypot (pair->better.chance_error, pair->worse.chance_error);
  slip += errors * hypot (pair->better.error, pair->worse.error);
  return MAX (fall / DCB_DUBIOUS_FALL, slip / dcb_slip_margin (rules, pair->better.exact && pair->worse.exact));
}

/* Round 0 is a look, and later ones the mean of ever more searches. Each meets fresh deals, since the move that came
 * top in the last was partly the luckiest. */
static Pair
weigh (const DcbView *view, const DcbBudget *look, int round, const DcbMove *worse, const DcbMove *better)
{
  DcbBudget budget = *look;
  DcbMove moves[] = { *worse, *better };
  DcbEstimate estimates[G_N_ELEMENTS (moves)];

  budget.effort = MAX (look->effort, dcb_is_within_reach (&view->known, look->effort) ? 1 : LEAST_LOOK);
  budget.seed += MOST_LOOKS * (1 + (guint64) round);
  if (round == 0)
    dcb_counsel_rate (view, &budget, budget.effort, moves, G_N_ELEMENTS (moves), estimates);
  else
    dcb_counsel_rate_often (view, &budget, round == 1 ? FEWEST_SEARCHES : MOST_LOOKS, moves, G_N_ELEMENTS (moves),
                            estimates);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    if (!estimates[i].proved && estimates[i].chance_error == 0)
      estimates[i].chance_error = OPINION_ERROR / (1 + round);
  return (Pair){ estimates[0], estimates[1] };
}

/* Weighs the moves until it is clear on which side of the bar their gap lies, or the rounds run out. */
static Pair
settle (const DcbView *view, const DcbBudget *look, const DcbMove *worse, const DcbMove *better, double bar)
{
  const DcbRules *rules = view->known.rules;

  for (int round = 1;; round++)
    {
      Pair pair = weigh (view, look, round, worse, better);

      if (round == ROUNDS || severity (rules, &pair, -CLEAR_ERRORS) >= bar ||
          severity (rules, &pair, CLEAR_ERRORS) < bar)
        return pair;
    }
}

static gboolean
is_more_than_chance (const DcbRules *rules, const Pair *pair)
{
  return severity (rules, pair, -STANDARD_ERRORS) > 0;
}

DcbJudgement
dcb_judge_pair (const DcbView *view, const DcbBudget *look, const DcbMove *played, const DcbMove *other)
{
  Pair pair = settle (view, look, played, other, 1);

  return judgement_of (&pair.worse, &pair.better);
}

static DcbRuling
acquit (const DcbEstimate *played)
{
  return (DcbRuling){ judgement_of (played, played) };
}

static DcbRuling
rule (const DcbRules *rules, const Pair *pair)
{
  DcbRuling ruling = { judgement_of (&pair->worse, &pair->better), .other = pair->better.move };
  double slip = ruling.judgement.best.value - ruling.judgement.played.value;

  ruling.mark = is_more_than_chance (rules, pair) ? dcb_judgement_mark (rules, &ruling.judgement) : DCB_MARK_NONE;
  if (ruling.mark == DCB_MARK_NONE && (ruling.judgement.certainty != DCB_EXACT || slip <= 0))
    return acquit (&pair->worse);
  ruling.loss = dcb_margin_to_points (slip);
  return ruling;
}

/* What a hasty player does: takes any box, passes unless one is open, and otherwise follows the rules of thumb. */
static DcbMove
find_obvious (const DcbView *view)
{
  const DcbPosition *known = &view->known;
  DcbLines claims = { 0 };

  dcb_position_claims (known, &claims, known->rules->words);
  if (known->step == DCB_STEP_CARDS && !dcb_lines_any (&claims, known->rules->words))
    return dcb_move_pass ();
  dcb_lines_and (&claims, &claims, &known->legal, known->rules->words);
  if (known->step == DCB_STEP_LINE && known->rules->traits.all_welcome && dcb_lines_any (&claims, known->rules->words))
    return dcb_move_line (dcb_lines_nth (&claims, 0, known->rules->words));
  return dcb_player_choose (DCB_LEVEL_MEDIUM, view, &(DcbBudget){ 0 });
}

/* Taking a box earns no praise, however much depends on it. */
static gboolean
may_be_praised (const DcbPosition *known, const DcbMove *move)
{
  DcbLines claims = { 0 };

  dcb_position_claims (known, &claims, known->rules->words);
  return move->kind != DCB_MOVE_LINE || !dcb_lines_has (&claims, move->line);
}

static DcbRuling
praise (const DcbView *view, const DcbBudget *look, const DcbMove *move, DcbRuling ruling)
{
  const DcbRules *rules = view->known.rules;
  DcbMove obvious = find_obvious (view);
  Pair pair;

  if (dcb_move_equal (move, &obvious) || !may_be_praised (&view->known, move) ||
      ruling.judgement.played.chance < DCB_MISTAKE_FALL || dcb_judgement_has_better (&ruling.judgement))
    return ruling;
  pair = weigh (view, look, 0, &obvious, move);
  if (severity (rules, &pair, 1) < SUSPICION * FINE)
    return ruling;
  pair = settle (view, look, &obvious, move, FINE);
  ruling = acquit (&pair.better);
  if (rule (rules, &pair).mark == DCB_MARK_BLUNDER)
    return (DcbRuling){ ruling.judgement, DCB_MARK_GOOD, obvious };
  return ruling;
}

/* How many more boxes one move takes, or keeps from the next player, than the other. */
static int
count_at_stake (const DcbPosition *known, const DcbMove *one, const DcbMove *other)
{
  DcbLineFacts lines[2];
  DcbPlayFacts plays[2];

  if (known->step == DCB_STEP_REFILL)
    return 0;
  if (known->step == DCB_STEP_LINE)
    {
      dcb_line_facts_init (&lines[0], known, one->line);
      dcb_line_facts_init (&lines[1], known, other->line);
      return ABS (lines[0].haul - lines[0].opens - lines[1].haul + lines[1].opens);
    }
  dcb_play_facts_init (&plays[0], known, one);
  dcb_play_facts_init (&plays[1], known, other);
  return ABS (plays[0].haul - plays[0].must_open - plays[1].haul + plays[1].must_open);
}

/* Where a playout is too dear for a first look, only a move that plainly costs boxes gets a closer one. */
static gboolean
looks_costly (const DcbView *view, const DcbMove *move)
{
  DcbMove usual = dcb_player_choose (DCB_LEVEL_MEDIUM, view, &(DcbBudget){ 0 });

  return !dcb_move_equal (move, &usual) && count_at_stake (&view->known, move, &usual) >=
                                               dcb_margin_to_points (dcb_slip_margin (view->known.rules, FALSE));
}

static gboolean
is_a_choice (const DcbPosition *known)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];

  if (known->step == DCB_STEP_LINE)
    return dcb_lines_count (&known->legal, known->rules->words) > 1;
  if (known->step == DCB_STEP_REFILL && known->seats[dcb_position_chooser (known)].hand[DCB_CARD_UNKNOWN] > 0)
    return FALSE;
  return dcb_position_list_moves (known, moves) > 1;
}

static Pair
look_once (const DcbView *view, const DcbBudget *look, const DcbMove *move)
{
  DcbEstimate best = dcb_counsel_glance (view, look);

  return dcb_move_equal (move, &best.move) ? (Pair){ best, best } : weigh (view, look, 0, move, &best.move);
}

/* Whether a search stumbles on a trick is partly luck, however long it is. So short searches vote, for as long as the
 * outcome is in doubt. */
static gboolean
is_voted_an_error (const DcbView *view, const DcbBudget *look, const DcbMove *move, const Pair *first)
{
  const DcbRules *rules = view->known.rules;
  double vote = CLAMP (severity (rules, first, 0), 0, FULL_VOTE), sum = vote, squares = vote * vote;
  DcbBudget another = *look;
  DcbLines safe;
  int looks = 1;

  if (first->worse.proved && first->better.proved)
    return vote >= 1;
  if (vote < SUSPICION && dcb_position_safe_lines (&view->known, &safe) > QUIET_LINES)
    return FALSE;
  for (double doubt = INFINITY; looks < MOST_LOOKS && (looks < FEWEST_LOOKS || fabs (sum / looks - 1) < 2 * doubt);)
    {
      Pair pair;

      another.seed++;
      pair = look_once (view, &another, move);
      vote = CLAMP (severity (rules, &pair, 0), 0, FULL_VOTE);
      sum += vote;
      squares += vote * vote;
      looks++;
      doubt = sqrt (MAX ((squares - sum * sum / looks) / (looks - 1), LEAST_SPREAD * LEAST_SPREAD) / looks);
    }
  return sum >= looks;
}

DcbRuling
dcb_judge_move (const DcbView *view, const DcbBudget *look, const DcbMove *move)
{
  const DcbRules *rules = view->known.rules;
  DcbBudget afresh = *look;
  DcbEstimate best;
  DcbRuling ruling;
  Pair pair;

  if (!is_a_choice (&view->known) ||
      (look->effort < LEAST_LOOK && !dcb_is_within_reach (&view->known, look->effort) && !looks_costly (view, move)))
    return (DcbRuling){ 0 };
  pair = look_once (view, look, move);
  if (!is_voted_an_error (view, look, move, &pair))
    return praise (view, look, move,
                   pair.worse.exact && pair.better.exact ? rule (rules, &pair) : acquit (&pair.worse));
  /* A hint has no solver that has seen the rest of the game. */
  afresh.solver = NULL;
  best = dcb_counsel_best (view, &afresh);
  if (dcb_move_equal (move, &best.move))
    return praise (view, look, move, acquit (pair.worse.proved ? &pair.worse : &best));
  pair = settle (view, look, move, &best.move, 1);
  ruling = rule (rules, &pair);
  return ruling.mark == DCB_MARK_NONE ? praise (view, look, move, ruling) : ruling;
}
