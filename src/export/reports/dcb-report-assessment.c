/* What the report of an assessment holds beyond a balance's figures: the largest problem, its remedy, and the check. */
#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-report-parts.h"

static void
add_remedy (DcbReport *report, const DcbRemedy *remedy)
{
  DcbReportTable *table = dcb_report_add_table (report, "remedy", remedy->change, "before", _ ("Before"));
  g_autofree char *effect = dcb_remedy_describe (remedy);
  g_autofree char *advice = g_strdup_printf (_ ("This would help — %s"), remedy->change);
  JsonObject *change = json_object_new ();

  g_ptr_array_add (report->sentences,
                   g_strdup_printf ("%s\n%s. (--set %s=%s)", advice, effect, remedy->key, remedy->value));
  dcb_report_add_column (table, "after", _ ("After"));
  dcb_report_add_row (table, dcb_measure_id (remedy->measure), dcb_measure_name (remedy->measure),
                      (DcbFigure[]){ remedy->before, remedy->after })
      ->players = g_strdup (dcb_level_id (remedy->level));
  json_object_set_string_member (change, remedy->key, remedy->value);
  json_object_set_object_member (report->more, "remedy", change);
}

static void
add_summary (DcbReport *report, const DcbAssessment *assessment, GPtrArray *findings)
{
  const DcbBalanceFinding *problem = dcb_findings_largest_problem (findings);
  const DcbRemedy *remedy = dcb_assessment_remedy_for (assessment, problem);
  const char *no_remedy = dcb_assessment_explain_no_remedy (assessment, problem);
  char *check = dcb_assessment_describe_check (assessment, findings);

  g_ptr_array_add (report->sentences, problem != NULL
                                          ? g_strdup_printf (_ ("The largest problem: %s"), problem->headline)
                                          : g_strdup (dcb_findings_say_sound (findings)));
  if (problem != NULL)
    json_object_set_string_member (report->more, "largest_problem", dcb_measure_id (problem->measure));
  if (remedy != NULL)
    add_remedy (report, remedy);
  else if (no_remedy != NULL)
    g_ptr_array_add (report->sentences, g_strdup (no_remedy));
  if (check != NULL)
    g_ptr_array_add (report->sentences, check);
}

static void
add_verdicts (DcbReport *report, GPtrArray *findings)
{
  static const char *const tones[] = {
    [DCB_TONE_GOOD] = "good", [DCB_TONE_NEUTRAL] = "neutral", [DCB_TONE_BAD] = "bad"
  };
  JsonObject *verdicts = json_object_new ();
  JsonArray *disputed = json_array_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      const DcbBalanceFinding *finding = findings->pdata[i];
      const char *id = finding->subject == DCB_MEASURE_FIRST_PLAYER ? "seats" : dcb_measure_id (finding->subject);

      json_object_set_string_member (verdicts, id, tones[finding->tone]);
      if (finding->disputed)
        json_array_add_string_element (disputed, id);
    }
  json_object_set_object_member (report->more, "verdicts", verdicts);
  json_object_set_array_member (report->more, "disputed", disputed);
}

static void
add_check (DcbReport *report, const DcbBalance *check)
{
  DcbReportTable *table =
      dcb_report_add_table (report, "check", _ ("The check"), "value", dcb_level_name (check->level));

  for (DcbMeasure measure = 0; measure < DCB_N_MEASURES; measure++)
    dcb_report_add_row (table, dcb_measure_id (measure), dcb_measure_name (measure),
                        (DcbFigure[]){ dcb_balance_measure (check, measure) })
        ->players = dcb_trial_format_players (dcb_balance_trial (check, measure));
}

/* Each seat as every kind of player has found it. */
static void
add_checked_seats (DcbReport *report, const DcbAssessment *assessment)
{
  const DcbRules *rules = assessment->balance->rules;
  DcbReportTable *table = dcb_report_add_table (report, "checked_seats", _ ("Turn order"), "solver", _ ("Solver"));

  dcb_report_add_column (table, "hard", dcb_level_name (DCB_LEVEL_HARD));
  for (int order = 0; order < dcb_rules_sides (rules); order++)
    {
      const DcbBalance *hard = assessment->check != NULL ? assessment->check : assessment->balance;
      DcbFigure none = dcb_figure_share (0, 0, 1);
      DcbFigure figures[] = { order < 2 ? dcb_perfect_play_wins (&assessment->perfect, order) : none,
                              hard->level == DCB_LEVEL_HARD ? dcb_trial_order_wins (&hard->mirror, order) : none };
      g_autofree char *id = g_strdup_printf ("%d", order + 1);

      dcb_report_add_row (table, id, dcb_rules_order_name (rules, order), figures);
    }
}

DcbReport *
dcb_report_assessment (const DcbAssessment *assessment, const DcbBalance *other)
{
  const DcbBalance *balance = assessment->balance;
  const DcbVariant *variant = balance->rules->variant;
  DcbReport *report = dcb_report_new (g_strdup_printf (_ ("The balance of %s"), dcb_variant_display_name (variant)),
                                      variant, dcb_trial_format_players (&balance->mirror));
  g_autoptr (GPtrArray) findings = dcb_assessment_findings (assessment);

  dcb_report_add_measures (report, balance, other);
  dcb_report_add_trial_tables (report, &balance->mirror);
  add_summary (report, assessment, findings);
  add_verdicts (report, findings);
  dcb_report_add_findings (report, g_ptr_array_ref (findings));
  if (assessment->check != NULL)
    add_check (report, assessment->check);
  if (assessment->solved)
    add_checked_seats (report, assessment);
  return report;
}
