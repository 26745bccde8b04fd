/* Takes turns between the forecast, which says what to try, and the solver, which proves it. Each round is twice as
 * long as the last, and neither forgets anything, so an easy position is soon done and a hard one uses all the time. */
#include "dcb-classic.h"

#include "dcb-forecast.h"
#include "dcb-levels.h"
#include "dcb-regions.h"
#include "dcb-survey.h"
#include "dcb-traps.h"

#include <math.h>

static const float TRAP_WORTH = 25; /* points of margin, for a line after which every reply goes wrong */

enum
{
  FIRST_ROUND = 64,
  EFFORT_PER_SECOND = 170000,
  TABLE_BYTES_PER_EFFORT = 256,
  TRAP_MARGIN = 2, /* the most that is given up for a trap */
};

typedef struct
{
  DcbInquiry inquiry;
  DcbSolver *own_solver;
  DcbForecast *forecast;
  gint64 whole_effort; /* that the budget is likely to come to */
  int count;
  DcbProspect prospects[DCB_SOLVER_MAX_LINES];
} Search;

static gboolean
is_classic (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;

  return rules->settings.players == 2 && rules->settings.sacrifice && dcb_solver_knows_chains (rules) &&
         position->step == DCB_STEP_LINE && !dcb_rules_have_cards (rules);
}

gboolean
dcb_classic_takes (const DcbPosition *position)
{
  return is_classic (position) && position->lines_left <= DCB_SOLVER_MAX_LINES;
}

static Search *
search_new (const DcbPosition *position, const DcbBudget *budget)
{
  Search *search = g_new0 (Search, 1);
  DcbAllowance allowance = dcb_allowance_start (budget, dcb_levels[DCB_LEVEL_EXPERT].own_effort);
  int threads = MAX (budget->threads, 1);

  search->whole_effort = allowance.effort;
  if (budget->seconds > 0)
    search->whole_effort = (gint64) MIN (allowance.effort, budget->seconds * threads * EFFORT_PER_SECOND);
  if (budget->solver == NULL)
    search->own_solver =
        dcb_solver_new (MIN (search->whole_effort * TABLE_BYTES_PER_EFFORT, DCB_EXPERT_TABLE_BYTES), threads);
  search->inquiry = (DcbInquiry){ position, budget->solver != NULL ? budget->solver : search->own_solver, allowance,
                                  threads, dcb_random_stream (budget->seed, position->lines_left) };
  return search;
}

static void
search_free (Search *search)
{
  g_clear_pointer (&search->forecast, dcb_forecast_free);
  g_clear_pointer (&search->own_solver, dcb_solver_free);
  g_free (search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)

static gboolean
may_go_on (Search *search)
{
  return dcb_allowance_take_any (&search->inquiry.allowance);
}

/* Whether the whole budget stands a chance of proving it. The work grows with the chains that meet at joints. */
static gboolean
is_within_reach (const Search *search, const DcbProspect *prospect)
{
  guint8 moves[DCB_MAX_SHAPE_MOVES];

  return dcb_proof_cost (dcb_shape_list_moves (&prospect->standing.rest, moves)) <=
         DCB_NODES_PER_EFFORT * search->whole_effort;
}

/* Among lines whose outcome is proved alike, the forecast still tells which is hardest to meet. */
static float
merit_of (const DcbProspect *prospect)
{
  DcbProspect doubted = *prospect;

  doubted.figures.chance += prospect->whim - prospect->doubt;
  return dcb_figures_worth (dcb_prospect_figures (&doubted)) + doubted.figures.chance / 1000;
}

/* The most promising of those that may reach the goal; NULL if none may. */
static DcbProspect *
favourite (Search *search, int goal)
{
  DcbProspect *best = NULL;

  for (DcbProspect *prospect = search->prospects; prospect < search->prospects + search->count; prospect++)
    if ((prospect->wanted = prospect->proved.high >= goal) && (best == NULL || merit_of (prospect) > merit_of (best)))
      best = prospect;
  return best;
}

static DcbBounds
bounds_of_best (const Search *search)
{
  DcbBounds bounds = search->prospects[0].proved;

  for (int i = 1; i < search->count; i++)
    bounds = (DcbBounds){ MAX (bounds.low, search->prospects[i].proved.low),
                          MAX (bounds.high, search->prospects[i].proved.high) };
  return bounds;
}

/* The next thing to ask of a final margin: win, draw or loss, and then by how much. */
static int
next_goal (DcbBounds known, const DcbProspect *likely)
{
  int goal = (int) lroundf (likely->figures.margin);

  if (dcb_chance_of_margin (known.low) != dcb_chance_of_margin (known.high))
    goal = likely->figures.chance > 0.5F || (known.low & 1) != 0;
  goal += (goal ^ known.low) & 1;
  return CLAMP (goal, known.low + 2, known.high);
}

static gboolean
is_settled (DcbBounds known, gboolean exactly)
{
  return exactly ? known.low == known.high : dcb_chance_of_margin (known.low) == dcb_chance_of_margin (known.high);
}

/* Whether the table knows already that one of the lines reaches the goal, or that none does. */
static gboolean
look_up (Search *search, int goal)
{
  DcbBounds known;

  for (int i = 0; i < search->count; i++)
    dcb_prospect_prove (&search->prospects[i], &search->inquiry, goal, 0);
  known = bounds_of_best (search);
  return dcb_bounds_decide (known, goal);
}

/* Tries one line after another, until one test is too much for the effort. FALSE if it is for the whole budget. */
static gboolean
prove_best (Search *search, gboolean exactly, gint64 effort)
{
  gint64 until = search->inquiry.allowance.effort - effort;

  for (DcbBounds known = bounds_of_best (search); !is_settled (known, exactly); known = bounds_of_best (search))
    {
      int goal = next_goal (known, favourite (search, known.low + 2));
      DcbProspect *prospect;

      if (look_up (search, goal))
        continue;
      prospect = favourite (search, goal);
      if (!is_within_reach (search, prospect))
        return FALSE;
      if (!dcb_prospect_prove (prospect, &search->inquiry, goal, search->inquiry.allowance.effort - until))
        break;
    }
  return TRUE;
}

static void
find_outcome (Search *search)
{
  for (gint64 round = FIRST_ROUND; may_go_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      DcbBounds known = bounds_of_best (search);
      gboolean curious;

      if (is_settled (known, FALSE))
        return;
      favourite (search, MAX (known.low + 2, 0));
      curious = dcb_forecast_deepen (search->forecast, &search->inquiry, round);
      if (!prove_best (search, FALSE, curious ? round / 2 : round) && !curious)
        return;
    }
}

/* The line with most ways to go wrong after it, of those that lose by least or, until that is known, by little more. */
static DcbProspect *
set_trap (Search *search, DcbProspect *best)
{
  float likely = dcb_prospect_figures (best).margin, best_score = -G_MAXFLOAT;
  gint64 effort = MIN (search->inquiry.allowance.effort, search->whole_effort / 3) / search->count;
  DcbBounds known = bounds_of_best (search);

  for (DcbProspect *prospect = search->prospects; prospect < search->prospects + search->count && may_go_on (search);
       prospect++)
    {
      float score;

      if (known.low == known.high)
        dcb_prospect_prove (prospect, &search->inquiry, known.low, effort);
      if (known.low == known.high ? prospect->proved.low < known.low
                                  : dcb_prospect_figures (prospect).margin < likely - TRAP_MARGIN)
        continue;
      score =
          dcb_prospect_figures (prospect).margin + TRAP_WORTH * dcb_prospect_traps (prospect, &search->inquiry, effort);
      best = score > best_score ? prospect : best;
      best_score = MAX (score, best_score);
    }
  return best;
}

/* A forecast is no sample, so it has no standard error. */
static DcbEstimate
estimate_of (const DcbProspect *prospect)
{
  gboolean exact = is_settled (prospect->proved, TRUE), proved = is_settled (prospect->proved, FALSE);

  return (DcbEstimate){ prospect->line == DCB_NO_LINE ? dcb_move_pass () : dcb_move_line (prospect->line),
                        dcb_prospect_figures (prospect).margin,
                        0,
                        exact,
                        dcb_prospect_figures (prospect).chance,
                        0,
                        proved };
}

/* Once the outcome is known, a person should not wait long for the last box. */
static void
hurry (Search *search, int parts)
{
  DcbAllowance *allowance = &search->inquiry.allowance;

  if (allowance->deadline != 0)
    allowance->deadline -= (allowance->deadline - g_get_monotonic_time ()) / parts * (parts - 1);
}

static DcbProspect *
find_best (Search *search, gboolean traps)
{
  DcbAllowance *allowance = &search->inquiry.allowance;
  gint64 deadline = allowance->deadline;
  DcbProspect *best;
  DcbBounds known;

  search->forecast = dcb_forecast_new (search->prospects, search->count, FALSE);
  find_outcome (search);
  known = bounds_of_best (search);
  if (!is_settled (known, FALSE))
    return favourite (search, known.low);
  hurry (search, 3);
  prove_best (search, TRUE, traps && known.high < 0 ? allowance->effort / 3 * 2 : allowance->effort);
  allowance->deadline = deadline;
  known = bounds_of_best (search);
  best = favourite (search, known.low);
  /* Only a line that is proved to do as well as any will do for a game that is not lost. */
  for (int i = 0; i < search->count && best->proved.low < known.low && (known.low >= 0 || known.low == known.high); i++)
    best = &search->prospects[i];
  return traps && known.high < 0 && search->count > 1 ? set_trap (search, best) : best;
}

DcbEstimate
dcb_classic_best (const DcbPosition *position, const DcbBudget *budget, gboolean figures)
{
  g_autoptr (Search) search = search_new (position, budget);

  search->count = dcb_list_prospects (position, &search->inquiry.random, search->prospects);
  return estimate_of (search->count == 1 && !figures ? search->prospects : find_best (search, TRUE));
}

/* Every line's outcome before any line's margin. Returns whether all are exact. */
static gboolean
prove_each (Search *search, gint64 effort)
{
  gboolean settled = TRUE;

  for (int exactly = FALSE; exactly <= TRUE && settled; exactly++)
    for (DcbProspect *prospect = search->prospects; prospect < search->prospects + search->count; prospect++)
      {
        gint64 allowed = is_within_reach (search, prospect) ? effort : 0;

        while (!is_settled (prospect->proved, exactly) &&
               dcb_prospect_prove (prospect, &search->inquiry, next_goal (prospect->proved, prospect), allowed))
          continue;
        prospect->wanted = !is_settled (prospect->proved, FALSE);
        settled &= is_settled (prospect->proved, exactly);
      }
  return settled;
}

static void
rate_each (Search *search)
{
  search->forecast = dcb_forecast_new (search->prospects, search->count, TRUE);
  for (gint64 round = FIRST_ROUND; may_go_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      gint64 before = search->inquiry.allowance.effort;

      if (prove_each (search, round))
        return;
      dcb_forecast_deepen (search->forecast, &search->inquiry, round * search->count);
      if (search->inquiry.allowance.effort == before)
        return;
    }
}

void
dcb_classic_rate (const DcbPosition *position, const DcbBudget *budget, const DcbMove *moves, int n_moves,
                  DcbEstimate *estimates)
{
  g_autoptr (Search) search = search_new (position, budget);

  for (; search->count < n_moves; search->count++)
    dcb_prospect_init (&search->prospects[search->count], position, moves[search->count].line);
  rate_each (search);
  for (int i = 0; i < n_moves; i++)
    estimates[i] = estimate_of (&search->prospects[i]);
}

DcbEstimate
dcb_classic_position (const DcbPosition *position, const DcbBudget *budget, int seat)
{
  g_autoptr (Search) search = search_new (position, budget);
  DcbEstimate estimate;

  search->count = dcb_list_prospects (position, &search->inquiry.random, search->prospects);
  estimate = estimate_of (find_best (search, FALSE));
  estimate.move = dcb_move_pass ();
  if (seat != position->turn)
    {
      estimate.boxes = 0 - estimate.boxes;
      estimate.chance = 1 - estimate.chance;
    }
  return estimate;
}

gboolean
dcb_classic_control (const DcbPosition *position, DcbAllowance *allowance, DcbRandom *random, DcbMove *move)
{
  int words = dcb_rules_words (position->rules);
  DcbAllowance half = *allowance;
  DcbLines lines;

  if (!is_classic (position) || dcb_classic_takes (position))
    return FALSE;
  dcb_position_claims (position, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  half.effort /= 2;
  half.deadline -= half.deadline != 0 ? (half.deadline - half.last_look) / 2 : 0;
  dcb_fight_for_control (position, &half, &lines);
  allowance->effort -= allowance->effort / 2 - MAX (half.effort, 0);
  allowance->last_look = half.last_look;
  if (dcb_lines_any (&lines, words))
    *move = dcb_move_line (dcb_lines_pick (&lines, random, words));
  return dcb_lines_any (&lines, words);
}

void
dcb_classic_ponder (const DcbPosition *position, const DcbBudget *budget)
{
  g_autoptr (Search) search = search_new (position, budget);
  gint64 before = 0;

  search->count = dcb_list_prospects (position, &search->inquiry.random, search->prospects);
  search->forecast = dcb_forecast_new (search->prospects, search->count, TRUE);
  for (gint64 round = FIRST_ROUND; may_go_on (search); round = MIN (2 * round, G_MAXINT32))
    {
      before = search->inquiry.allowance.effort;
      if (prove_each (search, round) || search->inquiry.allowance.effort == before)
        return;
    }
}
