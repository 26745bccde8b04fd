#include "dcb-remedy.h"

#include <glib/gi18n.h>

#include "dcb-changes.h"
#include "dcb-findings.h"
#include "dcb-sweep.h"

enum
{
  SCREEN_GAMES = 200,
  SCREEN_GAMES_THINKING = 30,
  FINALISTS = 4,
  CONFIRM_TIMES = 8,
  MOST_VALUES = 9,  /* of a setting with more, only the nearest are tried */
  OWN_WEIGHT = 2,   /* of the problem, against each other one */
  SERIOUS_HARM = 1, /* in the units of aims */
  RUINOUS_HARM = 3,
};

typedef struct
{
  DcbBalance *balance;
  double trouble;
} Candidate;

static void
candidate_clear (gpointer candidate)
{
  dcb_balance_free (((Candidate *) candidate)->balance);
}

static int
least_trouble_first (gconstpointer a, gconstpointer b)
{
  double gap = ((const Candidate *) a)->trouble - ((const Candidate *) b)->trouble;

  return (gap > 0) - (gap < 0);
}

static double
miss_of (const DcbBalance *balance, DcbMeasure measure)
{
  return dcb_aim_miss (dcb_measure_aim (measure, balance->rules), dcb_balance_measure (balance, measure).value);
}

static double
trouble_of (const DcbBalance *balance, DcbMeasure measure)
{
  g_autoptr (GPtrArray) findings = dcb_balance_findings (balance);
  double trouble = OWN_WEIGHT * miss_of (balance, measure);

  for (guint i = 0; i < findings->len; i++)
    trouble += ((DcbBalanceFinding *) findings->pdata[i])->miss;
  return trouble;
}

static void
propose (GArray *candidates, const DcbBalance *base, const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  if (rules != NULL && dcb_rules_have_cards (rules) == dcb_rules_have_cards (base->rules) &&
      !dcb_variant_same_rules (variant, base->rules->variant))
    g_array_append_vals (candidates, &(Candidate){ dcb_balance_new (rules, base->level, base->mirror.seed) }, 1);
}

static void
propose_values (GArray *candidates, const DcbBalance *base, const DcbSetting *setting)
{
  g_autoptr (DcbVariant) variant = dcb_variant_copy (base->rules->variant);
  int now = dcb_setting_get (setting, &variant->settings);
  DcbSweepRange range;

  dcb_sweep_usual_range (variant, setting->key, &range);
  if ((range.to - range.from) / range.step >= MOST_VALUES)
    range = (DcbSweepRange){ now - 4, now + 4, 2 };
  for (int value = range.from; value <= range.to; value += range.step)
    {
      dcb_setting_set (setting, &variant->settings, value);
      if (value >= setting->least && value <= setting->most && dcb_setting_inert (setting, &variant->settings) == NULL)
        propose (candidates, base, variant);
    }
}

static GArray *
list_candidates (const DcbBalance *base, const char *const *keys)
{
  static const char *const kept[] = { "columns", "rows", "players", "teams", "goal", NULL };
  g_autoptr (DcbVariant) variant = dcb_variant_copy (base->rules->variant);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  int forces = variant->deck[DCB_CARD_FORCE];

  g_array_set_clear_func (candidates, candidate_clear);
  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    if (keys != NULL ? g_strv_contains (keys, setting->key) : !g_strv_contains (kept, setting->key))
      propose_values (candidates, base, setting);
  for (int times = 2;
       keys == NULL && times <= 3 && dcb_rules_have_cards (base->rules) && times * forces <= DCB_MAX_COPIES; times++)
    {
      variant->deck[DCB_CARD_FORCE] = times * forces;
      propose (candidates, base, variant);
    }
  return candidates;
}

static gboolean
rank (GArray *candidates, DcbMeasure measure, gint64 games, const DcbWork *work)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (!dcb_balance_play (candidate->balance, games, work))
        return FALSE;
      candidate->trouble = trouble_of (candidate->balance, measure);
    }
  g_array_sort (candidates, least_trouble_first);
  return TRUE;
}

/* Beyond chance, and by at least a third of the miss. */
static gboolean
mends (const DcbBalance *before, const DcbBalance *after, DcbMeasure measure)
{
  DcbFigure from = dcb_balance_measure (before, measure), to = dcb_balance_measure (after, measure);

  if (!dcb_figure_is_known (to))
    return measure >= DCB_MEASURE_TWO_FORCES && measure <= DCB_MEASURE_WITHOUT_FORCE && miss_of (before, measure) > 0;
  return (to.high < from.low || to.low > from.high) && 3 * miss_of (after, measure) < 2 * miss_of (before, measure);
}

/* By how many units the verdict that suffers most gets worse. The headline is of that verdict, or NULL. */
static double
find_harm (const DcbBalance *before, const DcbBalance *after, char **headline)
{
  g_autoptr (GPtrArray) were = dcb_balance_findings (before), are = dcb_balance_findings (after);
  const char *worst = NULL;
  double most = 0;

  for (guint i = 0; i < are->len; i++)
    {
      const DcbBalanceFinding *now = are->pdata[i], *was = dcb_findings_find (were, now->subject);
      double harm = now->miss - (was != NULL ? was->miss : 0);

      worst = harm > most ? now->headline : worst;
      most = fmax (most, harm);
    }
  *headline = g_strdup (worst);
  return most;
}

/* NULL if it ruins something else. */
static DcbRemedy *
remedy_new (const DcbBalance *before, const DcbBalance *after, DcbMeasure measure)
{
  g_autoptr (GPtrArray) changes = dcb_variant_changes (before->rules->variant, after->rules->variant);
  const DcbChange *change = changes->pdata[0];
  g_autofree char *headline = NULL;
  double harm = find_harm (before, after, &headline);

  if (harm >= RUINOUS_HARM)
    return NULL;
  return dcb_remedy_copy (&(DcbRemedy){ measure, change->key, change->to, change->text,
                                        harm >= SERIOUS_HARM ? headline : NULL, before->level,
                                        dcb_balance_measure (before, measure), dcb_balance_measure (after, measure) });
}

DcbRemedy *
dcb_remedy_find (const DcbRules *rules, DcbMeasure measure, const char *const *keys, DcbLevel level, guint64 seed,
                 const DcbWork *work)
{
  DcbRandom random = { seed };
  guint64 fresh = dcb_random_next (&random);
  gint64 games = level < DCB_LEVEL_HARD ? MAX (SCREEN_GAMES / rules->words / rules->words, 8) : SCREEN_GAMES_THINKING;
  g_autoptr (DcbBalance) base = dcb_balance_new (rules, level, seed);
  g_autoptr (DcbBalance) before = dcb_balance_new (rules, level, fresh);
  g_autoptr (GArray) candidates = list_candidates (base, keys);
  DcbRemedy *remedy = NULL;

  if (!rank (candidates, measure, games, work))
    return NULL;
  g_array_set_size (candidates, MIN (candidates->len, FINALISTS));
  for (guint i = 0; i < candidates->len; i++)
    {
      Candidate *finalist = &g_array_index (candidates, Candidate, i);
      g_autoptr (DcbBalance) screened = finalist->balance;

      finalist->balance = dcb_balance_new (screened->rules, level, fresh);
    }
  if (!rank (candidates, measure, CONFIRM_TIMES * games, work) ||
      !dcb_balance_play (before, CONFIRM_TIMES * games, work))
    return NULL;
  for (guint i = 0; i < candidates->len && remedy == NULL; i++)
    {
      const Candidate *finalist = &g_array_index (candidates, Candidate, i);

      if (mends (before, finalist->balance, measure) && finalist->trouble < trouble_of (before, measure))
        remedy = remedy_new (before, finalist->balance, measure);
    }
  return remedy;
}

DcbRemedy *
dcb_remedy_copy (const DcbRemedy *remedy)
{
  DcbRemedy *copy = g_memdup2 (remedy, sizeof *remedy);

  copy->key = g_strdup (remedy->key);
  copy->value = g_strdup (remedy->value);
  copy->change = g_strdup (remedy->change);
  copy->price = g_strdup (remedy->price);
  return copy;
}

void
dcb_remedy_free (DcbRemedy *remedy)
{
  if (remedy == NULL)
    return;
  g_free (remedy->key);
  g_free (remedy->value);
  g_free (remedy->change);
  g_free (remedy->price);
  g_free (remedy);
}

static char *
describe_gain (const DcbRemedy *remedy)
{
  g_autofree char *before = dcb_figure_format_value (remedy->before);
  g_autofree char *after = dcb_figure_format (remedy->after);

  if (!dcb_figure_is_known (remedy->after))
    return g_strdup (_ ("Such deals then no longer come up"));
  /* Translators: a measure such as “Routs”, its figures before and after a change, and the level that played. */
  return g_strdup_printf (_ ("%s: %s before, and %s after, with %s"), dcb_measure_name (remedy->measure), before, after,
                          dcb_level_name (remedy->level));
}

/* The editor's line about the setting, or its new choice. NULL for a card's count, and for what is turned off. */
static char *
describe_meaning (const DcbRemedy *remedy)
{
  const DcbSetting *setting = dcb_setting_find (remedy->key);
  const char *help;
  int value;

  if (setting == NULL || !dcb_setting_parse (setting, remedy->value, &value, NULL) ||
      (value == 0 && setting->type != DCB_SETTING_CHOICE))
    return NULL;
  help = _ (setting->type == DCB_SETTING_CHOICE ? setting->choices[value].help : setting->help);
  return g_strconcat (help, g_str_has_suffix (help, ".") ? "" : ".", NULL);
}

char *
dcb_remedy_describe (const DcbRemedy *remedy)
{
  g_autofree char *meaning = describe_meaning (remedy);
  g_autofree char *gain = describe_gain (remedy);
  g_autofree char *effect = meaning != NULL ? g_strjoin ("\n", meaning, gain, NULL) : g_strdup (gain);

  /* Translators: what a change gains, and a verdict that it makes worse. */
  return remedy->price != NULL ? g_strdup_printf (_ ("%s. The price: %s"), effect, remedy->price)
                               : g_steal_pointer (&effect);
}
