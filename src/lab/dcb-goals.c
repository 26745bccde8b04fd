/* Scores how far a variant is from a tuning's goals. */
#include "dcb-goals.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-findings.h"
#include "dcb-sweep.h"

static const struct
{
  const char *id, *name;
} goals[DCB_N_GOALS] = {
  { "fair", N_ ("Fair seats") },         { "luck", N_ ("Little luck of the deal") },
  { "skill", N_ ("Skill rewarded") },    { "useful", N_ ("Every card useful") },
  { "few-changes", N_ ("Few changes") },
};

const char *
dcb_goal_name (DcbGoal goal)
{
  return _ (goals[goal].name);
}

static gboolean
parse_goal (DcbTuneOptions *options, const char *text, GError **error)
{
  gsize length = strcspn (text, "=");
  g_autofree char *id = g_strstrip (g_ascii_strdown (text, (gssize) length));
  int weight = 1;

  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    if (g_str_equal (id, goals[goal].id))
      {
        if (text[length] == '=' && !dcb_parse_number (id, text + length + 1, 0, 100, &weight, error))
          return FALSE;
        options->weights[goal] = weight;
        return TRUE;
      }
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no goal “%s”: the goals are %s"), id,
                   "fair, luck, skill, useful, few-changes");
}

gboolean
dcb_tune_parse_goals (DcbTuneOptions *options, const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  memset (options->weights, 0, sizeof options->weights);
  for (char **item = items; *item != NULL; item++)
    if (!parse_goal (options, *item, error))
      return FALSE;
  return TRUE;
}

static void
change_free (gpointer data)
{
  DcbChange *change = data;

  g_free (change->key);
  g_free (change->from);
  g_free (change->to);
  g_free (change->text);
  g_free (change);
}

static void
add_change (GPtrArray *changes, const DcbVariant *variant, const char *key, const DcbSetting *setting, int from, int to)
{
  g_autofree char *label = dcb_variant_key_label (variant, key);
  g_autofree char *before = dcb_setting_display (setting, from);
  g_autofree char *after = dcb_setting_display (setting, to);
  DcbChange change;

  if (from == to)
    return;
  /* Translators: a setting, its old value and its new one. */
  change = (DcbChange){ g_strdup (key), dcb_setting_format (setting, from), dcb_setting_format (setting, to),
                        g_strdup_printf (_ ("%s: %s → %s"), label, before, after) };
  g_ptr_array_add (changes, g_memdup2 (&change, sizeof change));
}

GPtrArray *
dcb_variant_changes (const DcbVariant *from, const DcbVariant *to)
{
  static const DcbSetting copies = { .type = DCB_SETTING_NUMBER };
  GPtrArray *changes = g_ptr_array_new_with_free_func (change_free);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    add_change (changes, from, setting->key, setting, dcb_setting_get (setting, &from->settings),
                dcb_setting_get (setting, &to->settings));
  for (int card = 0; card < from->n_kinds; card++)
    {
      g_autofree char *key = dcb_variant_card_key (from, card);

      add_change (changes, from, key, &copies, from->deck[card], to->deck[card]);
    }
  return changes;
}

static double
seat_cost (const DcbTrial *trial)
{
  double gap = 0;

  if (trial->tally.ties == trial->tally.games)
    return 1 / DCB_AIM_SEAT_GAP;
  for (int order = 0; order < dcb_rules_sides (trial->rules); order++)
    gap = fmax (gap, fabs (dcb_trial_order_wins (trial, order).value / dcb_rules_fair_share (trial->rules) - 1));
  return gap / DCB_AIM_SEAT_GAP;
}

/* By how closely the margin follows the cards that were dealt, less what chance alone would show. */
static double
luck_cost (const DcbTrial *trial)
{
  const DcbTally *tally = &trial->tally;
  double explained = 0;

  for (int card = 0; card < trial->rules->n_kinds && tally->lead_squares > 0; card++)
    if (tally->copies_squares[card] > 0)
      explained += pow ((double) tally->copies_by_lead[card], 2) / (double) tally->copies_squares[card] /
                       (double) tally->lead_squares -
                   1 / (double) tally->games;
  return sqrt (MAX (0, explained)) / 0.15;
}

/* The kinds that stand less than half as often as the average limit, by how far they fall short. */
static double
useless_cost (const DcbTrial *trial)
{
  const DcbTally *tally = &trial->tally;
  double stood = 0, held = 0, cost = 0;

  for (int card = 0; card < trial->rules->n_kinds; card++)
    if (card != DCB_CARD_FORCE)
      {
        stood += (double) tally->stood[card];
        held += (double) (tally->stood[card] + tally->voided[card] + tally->unplayed[card]);
      }
  for (int card = 0; card < trial->rules->n_kinds; card++)
    if (trial->rules->variant->deck[card] > 0)
      cost += fmax (0, 1 - dcb_trial_card_fate (trial, card, DCB_FATE_STOOD).value / fmax (0.05, stood / held / 2));
  return cost;
}

static double
change_cost (const DcbVariant *from, const DcbVariant *to)
{
  g_autoptr (GPtrArray) changes = dcb_variant_changes (from, to);
  double cost = 0.25 * changes->len;

  for (int card = 0; card < from->n_kinds; card++)
    cost += 0.02 * ABS (to->deck[card] - from->deck[card]);
  return cost;
}

/* Above 0 when a player does too well without cards. */
static double
cardless_excess (const DcbBalance *balance)
{
  return dcb_balance_measure (balance, DCB_MEASURE_CARDLESS).value / dcb_rules_fair_share (balance->rules) -
         DCB_AIM_CARDLESS;
}

gboolean
dcb_balance_cards_matter (const DcbBalance *balance)
{
  return cardless_excess (balance) <= 0;
}

double
dcb_goals_cost (const DcbTuneOptions *options, const DcbVariant *base, const DcbBalance *balance)
{
  double costs[DCB_N_GOALS] = {
    seat_cost (&balance->mirror),
    luck_cost (&balance->mirror),
    (1 - dcb_balance_measure (balance, DCB_MEASURE_SKILL).value) / 0.04,
    useless_cost (&balance->mirror),
    change_cost (base, balance->rules->variant),
  };
  /* So high that no goal can buy it off. */
  double penalty = dcb_balance_cards_matter (balance) ? 0 : 50 + 100 * cardless_excess (balance);
  double cost = 0;

  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    cost += options->weights[goal] * (costs[goal] + penalty);
  return cost;
}
