/* What the report of a tuning holds. */
#include <glib/gi18n.h>

#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-report-parts.h"
#include "dcb-tune-words.h"

static const char *const numbers[DCB_MAX_CANDIDATES] = { "1", "2", "3", "4", "5" };

static void
add_before_and_after (DcbReport *report, const DcbTuning *tuning)
{
  DcbReportTable *table = dcb_report_add_measures (report, tuning->before->balance, dcb_tuning_best (tuning)->balance);

  g_ptr_array_set_size (table->column_ids, 0);
  g_ptr_array_set_size (table->column_labels, 0);
  dcb_report_add_column (table, "before", _ ("Before"));
  dcb_report_add_column (table, "after", _ ("After"));
  /* Each chart has a series for either variant, and those share a name. */
  for (guint i = 0; i < report->charts->len; i++)
    {
      DcbChart *chart = ((DcbReportChart *) report->charts->pdata[i])->chart;

      for (int series = 0; series < 2 && chart->kind == DCB_CHART_BARS; series++)
        dcb_series_rename (dcb_chart_series (chart, series), table->column_labels->pdata[series]);
    }
}

static void
add_candidates_table (DcbReport *report, const GPtrArray *candidates)
{
  DcbReportTable *table = NULL;

  for (guint i = 0; i < candidates->len; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Candidate %u"), i + 1);

      if (i == 0)
        table = dcb_report_add_table (report, "candidates", _ ("Candidates"), numbers[i], label);
      else
        dcb_report_add_column (table, numbers[i], label);
    }
  for (int measure = 0; measure < DCB_N_MEASURES && table != NULL; measure++)
    {
      const DcbCandidate *best = candidates->pdata[0];
      DcbFigure figures[DCB_MAX_CANDIDATES];

      for (guint i = 0; i < candidates->len; i++)
        figures[i] = dcb_balance_measure (((DcbCandidate *) candidates->pdata[i])->balance, measure);
      dcb_report_add_row (table, dcb_measure_id (measure), dcb_measure_name (measure), figures)->players =
          dcb_trial_format_players (dcb_balance_trial (best->balance, measure));
    }
}

static void
append_goals (GString *text, const DcbTuning *tuning, const DcbCandidate *candidate, DcbGoalStanding standing)
{
  const char *formats[] = { _ ("Met: %s"), _ ("Borderline: %s"), _ ("Missed: %s") };
  g_autoptr (GString) names = g_string_new (NULL);

  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (tuning->judged[goal] && candidate->score.goals[goal].standing == standing)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", dcb_goal_name (goal));
  if (names->len > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), formats[standing], names->str);
}

static void
add_candidate_sentence (DcbReport *report, const DcbTuning *tuning, guint index)
{
  const DcbCandidate *candidate = tuning->candidates->pdata[index];
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Candidate %u"), index + 1);
  for (guint i = 0; i < candidate->reasons->len; i++)
    {
      const DcbReason *reason = candidate->reasons->pdata[i];

      g_string_append_printf (text, "\n• %s", reason->text);
      if (reason->purpose != NULL)
        g_string_append_printf (text, " (%s)", reason->purpose);
    }
  for (int standing = DCB_STANDING_MET; standing <= DCB_STANDING_MISSED; standing++)
    append_goals (text, tuning, candidate, standing);
  g_ptr_array_add (report->sentences, g_string_free (text, FALSE));
}

static void
add_sentences (DcbReport *report, const DcbTuning *tuning)
{
  g_autofree char *headline = dcb_tuning_headline (tuning);
  g_autofree char *effort = dcb_tuning_describe_effort (tuning);

  g_ptr_array_add (report->sentences, g_strjoin ("\n", headline, effort, NULL));
  for (guint i = 0; i < tuning->shortfalls->len; i++)
    {
      const DcbShortfall *shortfall = tuning->shortfalls->pdata[i];
      g_autofree char *flag = shortfall->unlock != NULL ? g_strconcat ("--unlock ", shortfall->unlock, NULL) : NULL;

      g_ptr_array_add (report->sentences, g_strjoin ("\n", shortfall->headline, shortfall->advice, flag, NULL));
    }
  for (guint i = 0; i < tuning->candidates->len; i++)
    add_candidate_sentence (report, tuning, i);
  if (tuning->candidates->len > 0)
    g_ptr_array_add (report->sentences,
                     g_strdup (_ ("The verdicts, and the figures under “After”, are of candidate 1.")));
  dcb_report_add_findings (report, dcb_balance_findings (dcb_tuning_best (tuning)->balance));
}

static JsonObject *
candidate_to_json (const DcbTuning *tuning, const DcbCandidate *candidate)
{
  g_autoptr (GPtrArray) changes = dcb_variant_changes (tuning->before->variant, candidate->variant);
  JsonObject *json = json_object_new (), *values = json_object_new (), *goals = json_object_new ();

  for (guint i = 0; i < changes->len; i++)
    json_object_set_string_member (values, ((DcbChange *) changes->pdata[i])->key,
                                   ((DcbChange *) changes->pdata[i])->to);
  for (int goal = 0; goal < DCB_N_DEMANDS; goal++)
    if (tuning->judged[goal])
      json_object_set_string_member (goals, dcb_goal_id (goal),
                                     dcb_standing_id (candidate->score.goals[goal].standing));
  json_object_set_object_member (json, "changes", values);
  json_object_set_object_member (json, "goals", goals);
  return json;
}

static void
add_json (JsonObject *json, const DcbTuning *tuning)
{
  JsonArray *candidates = json_array_new (), *unmet = json_array_new ();

  for (guint i = 0; i < tuning->candidates->len; i++)
    json_array_add_object_element (candidates, candidate_to_json (tuning, tuning->candidates->pdata[i]));
  for (guint i = 0; i < tuning->shortfalls->len; i++)
    {
      const DcbShortfall *shortfall = tuning->shortfalls->pdata[i];
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "goal", dcb_goal_id (shortfall->goal));
      json_object_set_string_member (entry, "unlock", shortfall->unlock);
      json_array_add_object_element (unmet, entry);
    }
  json_object_set_array_member (json, "candidates", candidates);
  json_object_set_array_member (json, "unmet", unmet);
}

DcbReport *
dcb_report_tuning (const DcbTuning *tuning)
{
  const DcbVariant *base = tuning->before->variant;
  DcbReport *report = dcb_report_new (g_strdup_printf (_ ("Tuning %s"), dcb_variant_display_name (base)), base,
                                      dcb_trial_format_players (&tuning->before->balance->mirror));

  report->outcome = dcb_tune_outcome_id (tuning->outcome);
  report->changes = dcb_variant_changes (base, dcb_tuning_best (tuning)->variant);
  add_json (report->more, tuning);
  add_before_and_after (report, tuning);
  add_candidates_table (report, tuning->candidates);
  add_sentences (report, tuning);
  return report;
}
