#include "dcb-tune.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-goals.h"
#include "dcb-library.h"

enum
{
  SCREEN_PART = 4, /* every neighbour plays this part of the games */
  FINALISTS = 5,   /* and this many play them all */
  CONFIRM_TIMES = 4,
};

static const double SEARCH_SHARE = 0.85; /* of the progress */

typedef struct
{
  DcbBalance *balance;
  double cost;
} Candidate;

typedef struct
{
  const DcbTuneOptions *options;
  const DcbVariant *base;
  Candidate best;
  int tried;
} Search;

static void
candidate_clear (gpointer candidate)
{
  dcb_balance_free (((Candidate *) candidate)->balance);
}

static int
cheapest_first (gconstpointer a, gconstpointer b)
{
  double gap = ((const Candidate *) a)->cost - ((const Candidate *) b)->cost;

  return (gap > 0) - (gap < 0);
}

static gboolean
weigh (const Search *search, Candidate *candidate, gint64 games, const DcbWork *work)
{
  if (!dcb_balance_play (candidate->balance, games, work))
    return FALSE;
  candidate->cost = dcb_goals_cost (search->options, search->base, candidate->balance);
  return TRUE;
}

/* A change that leaves an unplayable variant, or one with no cards, is no candidate. */
static void
propose (const Search *search, GArray *candidates, const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  Candidate candidate = { 0 };

  if (rules == NULL || !dcb_rules_have_cards (rules) ||
      dcb_variant_same_rules (variant, search->best.balance->rules->variant))
    return;
  candidate.balance = dcb_balance_new (rules, search->options->level, search->options->seed);
  g_array_append_val (candidates, candidate);
}

static GArray *
list_neighbours (const Search *search)
{
  const DcbVariant *now = search->best.balance->rules->variant;
  g_autoptr (DcbVariant) variant = dcb_variant_copy (now);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  g_array_set_clear_func (candidates, candidate_clear);
  for (int card = 0; card < now->n_kinds; card++)
    {
      int copies = now->deck[card];
      int counts[] = { copies + 2, copies + 6, copies > 2 ? copies - 2 : -1, 0 };

      for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
        {
          variant->deck[card] = counts[i];
          if (counts[i] >= 0 && counts[i] <= DCB_MAX_COPIES)
            propose (search, candidates, variant);
        }
      variant->deck[card] = copies;
    }
  for (const char *const *key = search->options->unlocked; key != NULL && *key != NULL; key++)
    {
      const DcbSetting *setting = dcb_setting_find (*key);
      int was = dcb_setting_get (setting, &now->settings);

      for (int value = MAX (setting->least, was - 2); value <= MIN (setting->most, was + 2); value++)
        {
          dcb_setting_set (setting, &variant->settings, value);
          if (dcb_setting_inert (setting, &variant->settings) == NULL)
            propose (search, candidates, variant);
        }
      variant->settings = now->settings;
    }
  return candidates;
}

static gboolean
weigh_all (const Search *search, GArray *candidates, gint64 games, const DcbWork *work)
{
  DcbWorkPart part;

  for (guint i = 0; i < candidates->len; i++)
    if (!weigh (search, &g_array_index (candidates, Candidate, i), games,
                dcb_work_part (&part, work, (double) i / candidates->len, (i + 1.0) / candidates->len)))
      return FALSE;
  g_array_sort (candidates, cheapest_first);
  return TRUE;
}

/* Makes the one change that helps most. FALSE when none does, or when stopped. */
static gboolean
improve (Search *search, const DcbWork *work)
{
  g_autoptr (GArray) candidates = list_neighbours (search);
  gint64 games = search->options->games;
  Candidate former = search->best;
  DcbWorkPart part;

  if (candidates->len == 0 ||
      !weigh_all (search, candidates, MAX (1, games / SCREEN_PART), dcb_work_part (&part, work, 0, 0.7)))
    return FALSE;
  search->tried += (int) candidates->len;
  g_array_set_size (candidates, MIN (candidates->len, FINALISTS));
  if (!weigh_all (search, candidates, games, dcb_work_part (&part, work, 0.7, 1)) ||
      g_array_index (candidates, Candidate, 0).cost >= former.cost)
    return FALSE;
  search->best = g_array_index (candidates, Candidate, 0);
  g_array_index (candidates, Candidate, 0) = former;
  return TRUE;
}

/* The search picked its winner for doing well on one seed, so only another can tell how good it is. */
static DcbTuneOutcome
confirm (const Search *search, DcbTuning *tuning, const DcbWork *work)
{
  const DcbTuneOptions *options = search->options;
  DcbRandom fresh = { options->seed };
  guint64 seed = dcb_random_next (&fresh);
  g_autoptr (DcbBalance) before = dcb_balance_new (tuning->before->rules, options->level, seed);
  g_autoptr (DcbBalance) after = dcb_balance_new (tuning->after->rules, options->level, seed);
  DcbWorkPart part;

  if (!dcb_balance_play (before, CONFIRM_TIMES * options->games, dcb_work_part (&part, work, 0, 0.5)) ||
      !dcb_balance_play (after, CONFIRM_TIMES * options->games, dcb_work_part (&part, work, 0.5, 1)))
    return DCB_TUNE_STOPPED;
  dcb_balance_free (tuning->before);
  dcb_balance_free (tuning->after);
  tuning->before = g_steal_pointer (&before);
  tuning->after = g_steal_pointer (&after);
  tuning->before_cost = dcb_goals_cost (options, search->base, tuning->before);
  tuning->after_cost = dcb_goals_cost (options, search->base, tuning->after);
  if (tuning->changes->len == 0)
    return DCB_TUNE_UNCHANGED;
  return tuning->after_cost < tuning->before_cost && dcb_balance_cards_matter (tuning->after) ? DCB_TUNE_CONFIRMED
                                                                                              : DCB_TUNE_UNCONFIRMED;
}

static void
name_winner (DcbTuning *tuning, const DcbVariant *base)
{
  g_autofree char *stem = g_utf8_substring (dcb_variant_display_name (base), 0,
                                            MIN (200, g_utf8_strlen (dcb_variant_display_name (base), -1)));
  g_autofree char *name = g_strdup_printf (_ ("%s, Tuned"), stem);
  g_autoptr (GString) description = g_string_new (NULL);

  for (guint i = 0; i < tuning->changes->len; i++)
    g_string_append_printf (description, "%s%s", i > 0 ? "\n" : "", ((DcbChange *) tuning->changes->pdata[i])->text);
  dcb_variant_set_name (tuning->winner, name);
  dcb_variant_set_description (tuning->winner, description->str);
}

static gboolean
check_options (const DcbRules *rules, const DcbTuneOptions *options, GError **error)
{
  double weight = 0;

  for (int goal = 0; goal < DCB_GOAL_FEW_CHANGES; goal++)
    weight += options->weights[goal];
  for (const char *const *key = options->unlocked; key != NULL && *key != NULL; key++)
    if (dcb_setting_find (*key) == NULL)
      return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no setting “%s” to unlock"), *key);
  if (!dcb_rules_have_cards (rules))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("this variant has no cards on the table, so it has no deck to tune"));
  if (options->games < 1)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("tuning needs at least one game"));
  return weight > 0 || dcb_fail (error, DCB_ERROR_INVALID, _ ("tuning needs a goal other than few changes"));
}

DcbTuning *
dcb_tune (const DcbRules *rules, const DcbTuneOptions *options, const DcbWork *work, GError **error)
{
  Search search = { options, rules->variant, { NULL, NAN } };
  double step = SEARCH_SHARE / (options->rounds + 0.1);
  DcbTuning *tuning;
  DcbWorkPart part;
  gboolean going;

  if (!check_options (rules, options, error))
    return NULL;
  tuning = g_new0 (DcbTuning, 1);
  search.best.balance = dcb_balance_new (rules, options->level, options->seed);
  going = weigh (&search, &search.best, options->games, dcb_work_part (&part, work, 0, 0.1 * step));
  tuning->before = dcb_balance_copy (search.best.balance);
  tuning->before_cost = search.best.cost;
  for (int round = 0; going && round < options->rounds; round++)
    going = improve (&search, dcb_work_part (&part, work, (round + 0.1) * step, (round + 1.1) * step));
  tuning->after = search.best.balance;
  tuning->after_cost = search.best.cost;
  tuning->tried = search.tried;
  tuning->winner = dcb_variant_copy (tuning->after->rules->variant);
  tuning->changes = dcb_variant_changes (rules->variant, tuning->winner);
  name_winner (tuning, rules->variant);
  tuning->outcome = confirm (&search, tuning, dcb_work_part (&part, work, SEARCH_SHARE, 1));
  return tuning;
}

void
dcb_tuning_free (DcbTuning *tuning)
{
  if (tuning == NULL)
    return;
  dcb_variant_free (tuning->winner);
  g_ptr_array_unref (tuning->changes);
  dcb_balance_free (tuning->before);
  dcb_balance_free (tuning->after);
  g_free (tuning);
}

const char *
dcb_tune_outcome_id (DcbTuneOutcome outcome)
{
  static const char *const ids[] = { "confirmed", "unconfirmed", "unchanged", "stopped" };

  return ids[outcome];
}

const char *
dcb_tune_outcome_text (DcbTuneOutcome outcome)
{
  static const char *const texts[] = {
    N_ ("These changes come closer to the goals, on fresh seeds too."),
    N_ ("These changes did well in the search, but fresh seeds did not bear that out."),
    N_ ("No change that was tried comes closer to the goals. Unlocking more rules may help."),
    N_ ("The search was stopped. These are the best changes so far, not confirmed on fresh seeds."),
  };

  return _ (texts[outcome]);
}
