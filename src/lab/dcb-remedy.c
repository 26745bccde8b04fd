#include "dcb-remedy.h"

#include <glib/gi18n.h>

#include "dcb-changes.h"
#include "dcb-findings.h"
#include "dcb-sweep.h"

enum
{
  SCREEN_GAMES = 200,
  SCREEN_GAMES_THINKING = 30,
  FINALISTS = 3,
  CONFIRM_TIMES = 8,
  MOST_VALUES = 9, /* of a setting with more, only the nearest are tried */
  OWN_WEIGHT = 2,  /* of the problem, against each other one */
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

static DcbRemedy *
remedy_new (const DcbBalance *before, const DcbBalance *after, DcbMeasure measure)
{
  g_autoptr (GPtrArray) changes = dcb_variant_changes (before->rules->variant, after->rules->variant);
  const DcbChange *change = changes->pdata[0];

  return dcb_remedy_copy (&(DcbRemedy){ measure, change->key, change->to, change->text, before->level,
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
  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *finalist = &g_array_index (candidates, Candidate, i);

      if (mends (before, finalist->balance, measure) && finalist->trouble < trouble_of (before, measure))
        return remedy_new (before, finalist->balance, measure);
    }
  return NULL;
}

DcbRemedy *
dcb_remedy_copy (const DcbRemedy *remedy)
{
  DcbRemedy *copy = g_memdup2 (remedy, sizeof *remedy);

  copy->key = g_strdup (remedy->key);
  copy->value = g_strdup (remedy->value);
  copy->change = g_strdup (remedy->change);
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
  g_free (remedy);
}

char *
dcb_remedy_describe (const DcbRemedy *remedy)
{
  g_autofree char *before = dcb_figure_format_value (remedy->before);
  g_autofree char *after = dcb_figure_format (remedy->after);

  if (!dcb_figure_is_known (remedy->after))
    return g_strdup (_ ("Such deals then no longer come up"));
  /* Translators: a measure such as “Routs”, its figures before and after a change, and the level that played. */
  return g_strdup_printf (_ ("%s: %s before, and %s after, with %s"), dcb_measure_name (remedy->measure), before, after,
                          dcb_level_name (remedy->level));
}
