#include "dcb-assessment.h"

#include <glib/gi18n.h>

#include "dcb-second-opinion.h"

enum
{
  FIRST_GAMES = 4000,         /* on a small board, before a remedy and the check have their turn */
  FEWEST_CHECK_GAMES = 30,    /* before the check is heard */
  CHECK_HEAD_START = 8000000, /* microseconds; a longer check takes turns with the balance */
};

DcbAssessment *
dcb_assessment_new (const DcbRules *rules, DcbLevel level, guint64 seed)
{
  return g_memdup2 (&(DcbAssessment){ dcb_balance_new (rules, level, seed), .sought = -1 }, sizeof (DcbAssessment));
}

DcbAssessment *
dcb_assessment_copy (const DcbAssessment *assessment)
{
  DcbAssessment *copy = g_memdup2 (assessment, sizeof *assessment);

  copy->balance = dcb_balance_copy (assessment->balance);
  copy->check = assessment->check != NULL ? dcb_balance_copy (assessment->check) : NULL;
  copy->remedy = assessment->remedy != NULL ? dcb_remedy_copy (assessment->remedy) : NULL;
  return copy;
}

void
dcb_assessment_free (DcbAssessment *assessment)
{
  if (assessment == NULL)
    return;
  dcb_balance_free (assessment->balance);
  dcb_balance_free (assessment->check);
  dcb_remedy_free (assessment->remedy);
  g_free (assessment);
}

static gboolean
is_quick (const DcbAssessment *assessment)
{
  return assessment->balance->level < DCB_LEVEL_HARD;
}

gboolean
dcb_assessment_check (DcbAssessment *assessment, gint64 games, const DcbWork *work)
{
  const DcbBalance *balance = assessment->balance;

  if (!assessment->solved && !dcb_perfect_play_find (&assessment->perfect, balance->rules, balance->mirror.seed, work))
    return FALSE;
  assessment->solved = TRUE;
  if (!is_quick (assessment))
    return TRUE;
  if (assessment->check == NULL)
    assessment->check = dcb_balance_new (balance->rules, DCB_LEVEL_HARD, balance->mirror.seed);
  return dcb_balance_play (assessment->check, games, work);
}

gboolean
dcb_assessment_is_checked (const DcbAssessment *assessment)
{
  return assessment->solved && (!is_quick (assessment) || assessment->check->games >= DCB_CHECK_GAMES);
}

static gboolean
check_is_heard (const DcbAssessment *assessment)
{
  return assessment->check != NULL && assessment->check->games >= FEWEST_CHECK_GAMES;
}

GPtrArray *
dcb_assessment_findings (const DcbAssessment *assessment)
{
  GPtrArray *findings = dcb_balance_findings (assessment->balance);

  if (check_is_heard (assessment))
    dcb_findings_check (findings, assessment->balance, assessment->check);
  dcb_findings_check_seats (findings, assessment->balance, &assessment->perfect);
  return findings;
}

/* The largest problem, unless a remedy has been sought for it. */
static const DcbBalanceFinding *
find_untreated (const DcbAssessment *assessment, GPtrArray *findings)
{
  const DcbBalanceFinding *problem = dcb_findings_largest_problem (findings);

  return problem != NULL && (int) problem->measure != assessment->sought ? problem : NULL;
}

/* The players of the sweep must see the problem, and those who think are quick enough only on a small board without
 * cards. There a seat's forced win is no matter of play: only points or chance take it away. */
static DcbRemedy *
find_remedy (DcbAssessment *assessment, const DcbBalanceFinding *problem, const DcbWork *work)
{
  static const char *const points_and_chance[] = { "komi", "opening", NULL };
  const DcbBalance *balance = assessment->balance;
  gboolean small = assessment->perfect.starts > 0 && !dcb_rules_have_cards (balance->rules);
  gboolean forced = assessment->perfect.certain && problem->subject == DCB_MEASURE_FIRST_PLAYER;
  DcbLevel level =
      small && (problem->by_check || !is_quick (assessment)) ? DCB_LEVEL_HARD : MIN (balance->level, DCB_LEVEL_MEDIUM);

  assessment->swept = small || !problem->by_check;
  if (!assessment->swept)
    return NULL;
  return dcb_remedy_find (balance->rules, problem->measure, forced ? points_and_chance : NULL, level,
                          balance->mirror.seed, work);
}

gboolean
dcb_assessment_seek_remedy (DcbAssessment *assessment, const DcbWork *work)
{
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);
  const DcbBalanceFinding *problem = find_untreated (assessment, findings);

  if (problem == NULL)
    return TRUE;
  dcb_remedy_free (assessment->remedy);
  assessment->remedy = find_remedy (assessment, problem, work);
  assessment->sought = dcb_work_is_stopped (work) ? -1 : (int) problem->measure;
  return assessment->sought >= 0;
}

const DcbRemedy *
dcb_assessment_remedy_for (const DcbAssessment *assessment, const DcbBalanceFinding *problem)
{
  return problem != NULL && (int) problem->measure == assessment->sought ? assessment->remedy : NULL;
}

const char *
dcb_assessment_explain_no_remedy (const DcbAssessment *assessment, const DcbBalanceFinding *problem)
{
  if (problem == NULL || (int) problem->measure != assessment->sought)
    return NULL;
  return assessment->swept
             ? _ ("A quick sweep found no single setting that helps. Tuning tries several at once.")
             : _ ("Only stronger play sees this, and is too slow for a quick sweep. Try a sweep at the level Hard.");
}

void
dcb_assessment_rename (DcbAssessment *assessment, const DcbRules *rules)
{
  dcb_balance_rename (assessment->balance, rules);
  if (assessment->check != NULL)
    dcb_balance_rename (assessment->check, rules);
}

DcbChore
dcb_assessment_next_chore (const DcbAssessment *assessment, gint64 games)
{
  const DcbBalance *balance = assessment->balance;
  int words = balance->rules->words;
  gint64 first = (is_quick (assessment) ? FIRST_GAMES : DCB_CHECK_GAMES) / (words * words * words) + 1;
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);
  gboolean untreated = find_untreated (assessment, findings) != NULL;

  if (balance->games < MIN (games, first))
    return DCB_CHORE_PLAY;
  /* The solver may find a larger problem. After that, one that changes as figures come in waits for the last of them.
   */
  if (!assessment->solved)
    return DCB_CHORE_CHECK;
  if (untreated && assessment->sought < 0)
    return DCB_CHORE_REMEDY;
  if (!dcb_assessment_is_checked (assessment) && (assessment->check_lead < CHECK_HEAD_START || balance->games >= games))
    return DCB_CHORE_CHECK;
  if (balance->games < games)
    return DCB_CHORE_PLAY;
  return untreated ? DCB_CHORE_REMEDY : DCB_CHORE_NONE;
}

static gboolean
do_chore (DcbAssessment *assessment, DcbChore chore, DcbBalance *rival, gint64 games, const DcbWork *work)
{
  switch (chore)
    {
    case DCB_CHORE_PLAY:
      return dcb_balance_step (assessment->balance, rival, games, work);
    case DCB_CHORE_REMEDY:
      return dcb_assessment_seek_remedy (assessment, work);
    case DCB_CHORE_CHECK:
      return assessment->solved ? dcb_balance_step (assessment->check, NULL, DCB_CHECK_GAMES, work)
                                : dcb_assessment_check (assessment, 0, work);
    default:
      return TRUE;
    }
}

gboolean
dcb_assessment_step (DcbAssessment *assessment, DcbBalance *rival, gint64 games, const DcbWork *work)
{
  DcbChore chore = dcb_assessment_next_chore (assessment, games);
  gint64 started = g_get_monotonic_time ();
  gboolean done = do_chore (assessment, chore, rival, games, work);

  assessment->check_lead +=
      ((chore == DCB_CHORE_CHECK) - (chore == DCB_CHORE_PLAY)) * (g_get_monotonic_time () - started);
  return done;
}

char *
dcb_assessment_describe_check (const DcbAssessment *assessment, GPtrArray *findings)
{
  gboolean solver = assessment->perfect.starts > 0;
  int games = check_is_heard (assessment) ? (int) assessment->check->games : 0, disputes = 0;
  g_autofree char *by = NULL, *outcome = NULL;

  if (games == 0 && !solver)
    return NULL;
  for (guint i = 0; i < findings->len; i++)
    disputes += ((DcbBalanceFinding *) findings->pdata[i])->disputed;
  by = games == 0
           ? g_strdup (_ ("Checked by the solver."))
           : g_strdup_printf (solver ? ngettext ("Checked by the solver, and by Hard in %d game.",
                                                 "Checked by the solver, and by Hard in %d games.", games)
                                     : ngettext ("Checked by Hard in %d game.", "Checked by Hard in %d games.", games),
                              games);
  outcome = disputes == 0
                ? g_strdup (_ ("No verdict is disputed."))
                : g_strdup_printf (ngettext ("%d verdict is disputed, and shows the worse finding.",
                                             "%d verdicts are disputed, and show the worse finding.", disputes),
                                   disputes);
  return g_strjoin (" ", by, outcome, NULL);
}
