#include "dcb-examine.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-explain.h"
#include "dcb-facts.h"
#include "dcb-grades.h"
#include "dcb-guess.h"

enum
{
  MOST_EFFORT = 1 << 28,
  GRAPH_SHARE = 3, /* no mark hangs on an evaluation, so it gets this part of a look */
  LEAST_FOR_GRAPH = 200,
};

DcbBudget
dcb_analysis_look (const DcbAnalysisOptions *options, const DcbPosition *position)
{
  gint64 effort = options->effort > 0 ? options->effort : dcb_usual_effort (position);

  effort = options->doublings < 0 ? effort >> -options->doublings : effort << options->doublings;
  return (DcbBudget){ options->seed, CLAMP (effort, 1, MOST_EFFORT), .stop = options->stop };
}

gboolean
dcb_analysis_check (const DcbAnalysisOptions *options, GError **error)
{
  if ((options->stop != NULL && g_atomic_int_get (options->stop)) ||
      (options->deadline != 0 && g_get_monotonic_time () >= options->deadline))
    return dcb_fail (error, DCB_ERROR_STOPPED, _ ("The analysis was stopped"));
  return TRUE;
}

DcbFinding *
dcb_finding_copy (const DcbFinding *finding)
{
  DcbFinding *copy = g_memdup2 (finding, sizeof *finding);

  copy->sentence = g_strdup (finding->sentence);
  copy->outcome = g_strdup (finding->outcome);
  return copy;
}

void
dcb_finding_free (DcbFinding *finding)
{
  g_free (finding->sentence);
  g_free (finding->outcome);
  g_free (finding);
}

void
dcb_moment_init (DcbMoment *moment, const DcbGame *game, const DcbMove *way, const DcbNode *parent, const DcbMove *move)
{
  *moment = (DcbMoment){ &game->setup, way, .move = *move, .number = parent != NULL ? parent->number + 1 : 0 };
  dcb_game_position (game, parent != NULL ? parent : game->root, &moment->before);
}

static DcbView
view_of (const DcbMoment *moment, const DcbTells *tells, int eyes)
{
  DcbView view;

  dcb_view_init (&view, &moment->before, eyes);
  view.tells = *tells;
  return view;
}

static DcbView
public_view_after (const DcbMoment *moment, const DcbTells *tells)
{
  DcbView view = view_of (moment, tells, DCB_EYES_PUBLIC);

  if (moment->number > 0)
    {
      DcbPosition after = moment->before;

      dcb_position_apply (&after, &moment->move);
      dcb_view_init (&view, &after, DCB_EYES_PUBLIC);
      view.tells = *tells;
      dcb_tells_note (&view.tells, &moment->before, &moment->move);
    }
  return view;
}

static DcbEvaluation
evaluate (const DcbView *view, const DcbBudget *look)
{
  DcbEstimate estimate =
      dcb_counsel_position (view, look, MAX (look->effort / GRAPH_SHARE, MIN (look->effort, LEAST_FOR_GRAPH)), 0);
  DcbProspect prospect = dcb_estimate_prospect (&estimate);

  return (DcbEvaluation){ dcb_estimate_certainty (&estimate), prospect.value, 0, TRUE, prospect.chance };
}

/* A seat's prospect as the public's evaluation, where there are two sides and nothing is hidden. */
static DcbEvaluation
publish (const DcbRules *rules, int seat, DcbCertainty certainty, DcbProspect prospect)
{
  gboolean first = dcb_rules_side_of (rules, seat) & 1;

  return (DcbEvaluation){ certainty, first ? prospect.value : -prospect.value, 0, TRUE,
                          first ? prospect.chance : 1 - prospect.chance };
}

static void
comment (DcbFinding *finding, const DcbMoment *moment, const DcbView *view, const DcbBudget *look,
         const DcbRuling *ruling)
{
  gboolean fine = ruling->mark == DCB_MARK_GOOD;
  gboolean counts = dcb_control_decides (&view->known) && ruling->judgement.certainty == DCB_EXACT;
  DcbMove better[2] = { fine ? moment->move : ruling->other };
  gboolean goes_on = dcb_counsel_sequel (view, look, &better[0], &better[1]);
  g_autofree DcbCourse *courses = g_new0 (DcbCourse, 2);
  DcbCase what = { &view->known, &moment->move, ruling, goes_on ? &better[1] : NULL, counts ? &courses[1] : NULL,
                   &courses[0] };

  if (counts || !fine)
    dcb_course_play (&courses[0], &moment->before, &view->tells, better, 1 + goes_on, look, ruling->judgement.best);
  if (counts)
    dcb_course_play (&courses[1], &moment->before, &view->tells, fine ? &ruling->other : &moment->move, 1, look,
                     ruling->judgement.played);
  finding->sentence = fine ? dcb_explain_fine_move (&what) : dcb_explain_error (&what);
  if (fine)
    return;
  finding->n_better = courses[0].n_moves;
  memcpy (finding->better, courses[0].moves, sizeof finding->better);
  finding->outcome = dcb_course_describe (&courses[0], &moment->before, ruling->judgement.best);
}

/* An error is set against the same better move as before, so that the figures say whether that would have worked. */
static void
judge_with_open_hands (DcbFinding *finding, const DcbMoment *moment, const DcbBudget *look, const DcbRuling *seen)
{
  DcbView view = view_of (moment, &(DcbTells){ 0 }, DCB_EYES_ALL);
  g_autofree char *before = g_steal_pointer (&finding->sentence);
  g_autofree char *hindsight = NULL;
  DcbRuling open = { 0 };

  if (seen->mark >= DCB_MARK_DUBIOUS)
    {
      open.judgement = dcb_judge_pair (&view, look, &moment->move, &seen->other);
      open.mark = dcb_judgement_mark (view.known.rules, &open.judgement);
    }
  else
    open = dcb_judge_move (&view, look, &moment->move);
  hindsight = dcb_explain_hindsight (&view.known, seen, &open);
  /* Only a move that is better in both figures is given as the best. */
  if (open.mark < (seen->mark >= DCB_MARK_DUBIOUS ? DCB_MARK_DUBIOUS : DCB_MARK_MISTAKE))
    open.judgement.best = open.judgement.played;
  finding->judgement[DCB_SIGHT_OPEN] = open.judgement;
  finding->sentence = before != NULL ? g_strjoin (" ", before, hindsight, NULL) : g_steal_pointer (&hindsight);
}

DcbFinding *
dcb_examine (const DcbMoment *moment, const DcbAnalysisOptions *options, DcbSolver *solver)
{
  const DcbRules *rules = moment->before.rules;
  int seat = dcb_position_chooser (&moment->before);
  DcbFinding *finding = g_new0 (DcbFinding, 1);
  DcbBudget look = dcb_analysis_look (options, &moment->before);
  DcbTells tells = { 0 };
  DcbView view = view_of (moment, &tells, DCB_EYES_PUBLIC);
  gboolean same_eyes = !dcb_position_hides_cards (&view.known) && dcb_rules_sides (rules) == 2;
  DcbRuling ruling = { 0 };
  DcbView after;

  look.solver = solver;
  if (dcb_position_hides_cards (&view.known))
    dcb_tells_read (&tells, rules, moment->setup, moment->way, MAX (moment->number - 1, 0));
  view = view_of (moment, &tells, seat);
  if (moment->number > 0)
    ruling = dcb_judge_move (&view, &look, &moment->move);
  finding->number = moment->number;
  finding->judgement[DCB_SIGHT_PLAYER] = ruling.judgement;
  finding->mark = ruling.mark;
  after = public_view_after (moment, &tells);
  /* An error has been weighed with more care than an evaluation gets, unless that can be exact. */
  if (same_eyes && (ruling.judgement.certainty == DCB_EXACT ||
                    (ruling.mark >= DCB_MARK_DUBIOUS && !dcb_is_within_reach (&after.known, look.effort))))
    finding->evaluation = publish (rules, seat, ruling.judgement.certainty, ruling.judgement.played);
  else
    finding->evaluation = evaluate (&after, &look);
  finding->evaluation.loss = ruling.loss;
  if (same_eyes && ruling.mark >= DCB_MARK_DUBIOUS)
    finding->after_better = publish (rules, seat, ruling.judgement.certainty, ruling.judgement.best);
  if (ruling.mark != DCB_MARK_NONE)
    comment (finding, moment, &view, &look, &ruling);
  if (options->open_hands && ruling.judgement.certainty != DCB_UNEVALUATED)
    judge_with_open_hands (finding, moment, &look, &ruling);
  return finding;
}
