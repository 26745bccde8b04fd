#include <glib/gi18n.h>

#include "dcb-judging.h"

const char *
dcb_topic_question (DcbTopic topic)
{
  return topic == DCB_TOPIC_DRAMA ? _ ("Is it worth playing?") : _ ("Is it fair?");
}

static void
finding_free (gpointer data)
{
  DcbBalanceFinding *finding = data;

  g_free (finding->headline);
  g_free (finding->detail);
  g_free (finding->source);
  g_free (finding->others);
  g_free (finding);
}

const char *
dcb_rules_order_name (const DcbRules *rules, int order)
{
  static const char *const players[DCB_MAX_PLAYERS] = {
    N_ ("First player"),  N_ ("Second player"), N_ ("Third player"),
    N_ ("Fourth player"), N_ ("Fifth player"),  N_ ("Sixth player")
  };
  static const char *const teams[DCB_MAX_PLAYERS] = { N_ ("First team"), N_ ("Second team"), N_ ("Third team") };

  return _ (rules->settings.teams ? teams[order] : players[order]);
}

char *
dcb_trial_describe (const DcbTrial *trial)
{
  g_autofree char *players = dcb_trial_describe_players (trial);
  g_autofree char *games = g_strdup_printf ("%'" G_GINT64_FORMAT, trial->tally.games);

  return g_strdup_printf (ngettext ("%s game, %s", "%s games, %s", trial->tally.games), games, players);
}

DcbBalanceFinding *
dcb_judging_add (const DcbJudging *judging, DcbMeasure measure, char *headline, char *detail)
{
  DcbBalanceFinding *finding = g_new (DcbBalanceFinding, 1);

  *finding = (DcbBalanceFinding){ judging->topic, measure, measure, DCB_TONE_GOOD, 0, headline, detail };
  g_ptr_array_add (judging->findings, finding);
  return finding;
}

DcbBalanceFinding *
dcb_judging_add_measure (const DcbJudging *judging, DcbMeasure measure)
{
  DcbFigure figure = dcb_trial_measure (judging->trial, measure);
  DcbAim aim = dcb_measure_aim (measure, judging->trial->rules);
  DcbBalanceFinding *finding;

  if (!dcb_figure_is_known (figure))
    return NULL;
  finding = dcb_judging_add (judging, measure, NULL, dcb_figure_format_named (dcb_measure_name (measure), figure));
  finding->source = dcb_trial_describe (judging->trial);
  finding->miss = dcb_aim_sure_miss (aim, figure);
  finding->tone = finding->miss > 0                     ? DCB_TONE_BAD
                  : dcb_aim_is_surely_met (aim, figure) ? DCB_TONE_GOOD
                                                        : DCB_TONE_NEUTRAL;
  if (finding->tone == DCB_TONE_BAD)
    {
      g_autofree char *plain = finding->detail, *wanted = dcb_aim_describe (aim, figure.is_share);

      /* Translators: a measure with its figure, and an aim such as “at most 25%”. */
      finding->detail = g_strdup_printf (_ ("%s, against an aim of %s"), plain, wanted);
    }
  return finding;
}

static GPtrArray *
judge (const DcbTrial *trial, const DcbBalance *balance)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);

  dcb_judging_add_drama (&(DcbJudging){ findings, DCB_TOPIC_DRAMA, trial });
  dcb_judging_add_fairness (&(DcbJudging){ findings, DCB_TOPIC_FAIRNESS, trial }, balance);
  return findings;
}

GPtrArray *
dcb_balance_findings (const DcbBalance *balance)
{
  return judge (&balance->mirror, balance);
}

GPtrArray *
dcb_trial_findings (const DcbTrial *trial)
{
  return judge (trial, NULL);
}

DcbBalanceFinding *
dcb_findings_find (GPtrArray *findings, DcbMeasure subject)
{
  for (guint i = 0; i < findings->len; i++)
    if (((DcbBalanceFinding *) findings->pdata[i])->subject == subject)
      return findings->pdata[i];
  return NULL;
}

const DcbBalanceFinding *
dcb_findings_largest_problem (GPtrArray *findings)
{
  const DcbBalanceFinding *largest = NULL;

  for (guint i = 0; i < findings->len; i++)
    if (((DcbBalanceFinding *) findings->pdata[i])->miss > (largest != NULL ? largest->miss : 0))
      largest = findings->pdata[i];
  return largest;
}

const char *
dcb_findings_say_sound (GPtrArray *findings)
{
  gboolean all_good = findings->len > 0;

  for (guint i = 0; i < findings->len; i++)
    all_good &= ((DcbBalanceFinding *) findings->pdata[i])->tone == DCB_TONE_GOOD;
  return all_good ? _ ("This game is fair, and worth playing") : _ ("No problem has shown so far");
}

char *
dcb_finding_explain (const DcbBalanceFinding *finding)
{
  const char *parts[] = { finding->detail, finding->source, finding->others };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", i > 0 ? ". " : "", parts[i]);
  return g_string_free (text, FALSE);
}
