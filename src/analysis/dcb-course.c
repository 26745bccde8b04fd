#include "dcb-course.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-facts.h"
#include "dcb-grades.h"
#include "dcb-guess.h"
#include "dcb-margin.h"

#define FAIR_CHANCE 0.35 /* with this much, the line should show how the move can win */

enum
{
  TRIES = 3,
  TABLE_BYTES = 32 << 20,
  HASTE = 6, /* each move of the line gets this fraction of a first look */
};

/* A file cannot hold a card from a hand that nobody saw, unless the game itself showed it. */
static gboolean
is_known (const DcbPosition *position, const DcbMove *move)
{
  const guint8 *hand = position->seats[dcb_position_chooser (position)].hand;

  return move->kind == DCB_MOVE_REFILL ? hand[move->cards[0]] > 0 : !move->backed || hand[DCB_CARD_FORCE] > 0;
}

static DcbMove
choose (DcbCourse *course, const DcbPosition *position, const DcbTells *tells, const DcbBudget *look)
{
  DcbBudget hasty = *look;
  DcbEstimate best;
  DcbView view;

  dcb_view_init (&view, position, dcb_position_chooser (position));
  view.tells = *tells;
  if (!dcb_is_within_reach (&view.known, look->effort))
    {
      course->exact = FALSE;
      hasty.effort = MAX (look->effort / HASTE, 1);
      return dcb_player_choose (DCB_LEVEL_EXPERT, &view, &hasty);
    }
  best = dcb_counsel_glance (&view, look);
  course->exact &= best.exact;
  return best.move;
}

/* Whether one side has won beyond recall, and a new turn begins. */
static gboolean
is_shared_out (const DcbPosition *position, int seat)
{
  if (position->step != DCB_STEP_LINE || position->drew)
    return position->step == DCB_STEP_OVER;
  return ABS (dcb_position_margin (position, seat)) > dcb_position_stake (position);
}

static void
count_chains (DcbCourse *course, const DcbPosition *position, DcbLine line)
{
  DcbLineFacts facts;

  dcb_line_facts_init (&facts, position, line);
  if (facts.opens < DCB_LONG_CHAIN)
    return;
  course->long_chains += facts.deed == DCB_DEED_OPENS_CHAIN;
  if (course->opener < 0 && facts.safe_before == 0)
    course->opener = position->turn;
}

static gboolean
is_stopped (const DcbBudget *look)
{
  return look->stop != NULL && g_atomic_int_get (look->stop);
}

/* Returns the margin at the last position that it reached. */
static int
play_once (DcbCourse *course, DcbPosition position, DcbTells tells, const DcbMove *first, int n_first,
           const DcbBudget *look)
{
  int seat = dcb_position_chooser (&position);
  gboolean settled = ABS (dcb_position_margin (&position, seat)) > dcb_position_stake (&position), shown = TRUE;

  *course = (DcbCourse){ .end = position, .exact = TRUE, .opener = -1 };
  for (int i = 0; i < DCB_MAX_BETTER_MOVES && position.step != DCB_STEP_OVER && !is_stopped (look); i++)
    {
      DcbMove move = i < n_first ? first[i] : choose (course, &position, &tells, look);

      if (i > 0 && !is_known (&position, &move))
        break;
      if (move.kind == DCB_MOVE_LINE)
        count_chains (course, &position, move.line);
      dcb_tells_note (&tells, &position, &move);
      dcb_position_apply (&position, &move);
      if (!shown)
        continue;
      course->moves[course->n_moves++] = move;
      course->end = position;
      shown = settled || i < n_first || !is_shared_out (&position, seat);
    }
  course->exact &= position.step == DCB_STEP_OVER;
  return dcb_position_margin (&position, seat);
}

void
dcb_course_play (DcbCourse *course, const DcbPosition *position, const DcbTells *tells, const DcbMove *first,
                 int n_first, const DcbBudget *look, DcbProspect expected)
{
  g_autofree DcbCourse *tried = g_new (DcbCourse, 1);
  g_autoptr (DcbSolver) own = look->solver == NULL ? dcb_solver_new (TABLE_BYTES, 1) : NULL;
  DcbBudget budget = *look;
  double nearest = INFINITY;

  budget.solver = own != NULL ? own : look->solver;
  for (int i = 0; i < TRIES; i++, budget.seed++)
    {
      int margin = play_once (tried, *position, *tells, first, n_first, &budget);

      if (fabs (margin - expected.value) < nearest)
        *course = *tried;
      nearest = MIN (nearest, fabs (margin - expected.value));
      if (tried->exact || tried->n_moves == DCB_MAX_BETTER_MOVES || (margin > 0) == (expected.chance >= FAIR_CHANCE))
        {
          *course = *tried;
          return;
        }
    }
}

static const char *
caveat (const DcbPosition *start, gboolean disappoints)
{
  DcbView public;

  dcb_view_init (&public, start, DCB_EYES_PUBLIC);
  if (!dcb_position_hides_cards (&public.known))
    return disappoints ? _ ("That is worse than the figures expect, and only one way that the game could go.")
                       : _ ("It is one way that the game could go.");
  return disappoints ? _ ("That is worse than the player could expect: the line is played with the cards as they were "
                          "dealt, some of which were hidden.")
                     : _ ("It is one way that the game could go, with the cards as they were dealt.");
}

char *
dcb_course_describe (const DcbCourse *course, const DcbPosition *start, DcbProspect expected)
{
  const DcbPosition *end = &course->end;
  int seat = dcb_position_chooser (start), margin = dcb_position_margin (end, seat);
  int own = dcb_position_team_score (end, seat), rival = own - dcb_rules_sign (end->rules) * margin;
  g_autofree char *score = NULL;

  if (!is_shared_out (end, seat))
    score = g_strdup_printf (_ ("The line breaks off at %d to %d."), own, rival);
  else if (margin == 0)
    score = g_strdup_printf (_ ("This line ends in a tie, %d to %d."), own, rival);
  else if (end->step == DCB_STEP_OVER)
    score =
        g_strdup_printf (margin > 0 ? _ ("This line wins, %d to %d.") : _ ("This line loses, %d to %d."), own, rival);
  else
    score = g_strdup_printf (margin > 0 ? _ ("This line wins: at %d to %d the rest cannot change that.")
                                        : _ ("This line loses: at %d to %d the rest cannot change that."),
                             own, rival);
  if (course->exact)
    return g_steal_pointer (&score);
  return g_strjoin (" ", score,
                    caveat (start, is_shared_out (end, seat) && margin < 0 && expected.chance >= DCB_LIKELY), NULL);
}
