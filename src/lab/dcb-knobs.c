#include "dcb-knobs.h"

#include "dcb-sweep.h"
#include "dcb-warnings.h"

enum
{
  FEW_VALUES = 7,   /* with no more, each is a game of its own */
  MOST_USUAL = 10,  /* a longer range is searched around the present value */
  FEWEST_COPIES = 2 /* with fewer, a kind is as good as dropped */
};

static void
add_value (DcbKnob *knob, int value, int least, int most)
{
  int at = 0;

  while (at < knob->n_values && knob->values[at] < value)
    at++;
  if (value < least || value > most || (at < knob->n_values && knob->values[at] == value))
    return;
  memmove (&knob->values[at + 1], &knob->values[at], (knob->n_values++ - at) * sizeof (int));
  knob->values[at] = value;
}

static void
add_knob (DcbKnobs *knobs, DcbKnob *knob, int present)
{
  add_value (knob, present, present, present);
  while (knob->values[knob->home] != present)
    knob->home++;
  if (knob->n_values > 1)
    knobs->knobs[knobs->count++] = *knob;
}

static void
add_setting (DcbKnobs *knobs, const DcbSetting *setting)
{
  int now = dcb_setting_get (setting, &knobs->base->variant->settings);
  int around[] = { now - 1, now + 1, now - 2, now + 2, now / 2, now * 2 / 3, now * 3 / 2, now * 2 };
  DcbKnob knob = { setting };
  DcbSweepRange usual;

  dcb_sweep_usual_range (knobs->base->variant, setting->key, &usual);
  for (int value = usual.from; (usual.to - usual.from) / usual.step < MOST_USUAL && value <= usual.to;
       value += usual.step)
    add_value (&knob, value, setting->least, setting->most);
  for (gsize i = 0; i < G_N_ELEMENTS (around) && (now != 0 || knob.n_values == 0); i++)
    add_value (&knob, around[i], setting->least, setting->most);
  add_knob (knobs, &knob, now);
}

/* Partners get the same number of copies more or fewer, so a compass that the designer made uneven stays as uneven. */
static void
add_cards (DcbKnobs *knobs, DcbKinds partners)
{
  static const int tenths[] = { 0, 3, 6, 15, 20, 30, 40, 60 };
  const DcbVariant *variant = knobs->base->variant;
  int fewest = DCB_MAX_COPIES, most = 0, least;
  DcbKnob knob = { 0 };

  for (int card = 0; card < variant->n_kinds; card++)
    if (dcb_kinds_have (partners, card) && variant->deck[card] > 0)
      {
        knob.cards |= (DcbKinds) 1 << card;
        fewest = MIN (fewest, variant->deck[card]);
        most = MAX (most, variant->deck[card]);
      }
  if (knob.cards == 0)
    {
      knob.cards = partners;
      for (int copies = FEWEST_COPIES; copies <= 4 * FEWEST_COPIES; copies *= 2)
        add_value (&knob, copies, 0, DCB_MAX_COPIES);
    }
  least = knobs->locks.may_drop ? 0 : MIN (fewest, FEWEST_COPIES);
  for (gsize i = 0; i < G_N_ELEMENTS (tenths) && most > 0; i++)
    add_value (&knob, (fewest * tenths[i] + 5) / 10 - fewest, least - fewest, DCB_MAX_COPIES - most);
  add_knob (knobs, &knob, 0);
}

DcbKnobs *
dcb_knobs_new (const DcbRules *base, const DcbLocks *locks)
{
  DcbKnobs *knobs = g_new0 (DcbKnobs, 1);

  knobs->base = dcb_rules_ref (base);
  knobs->locks = *locks;
  knobs->warnings = dcb_variant_warnings (base->variant);
  for (int i = 0; i < dcb_n_settings; i++)
    if (locks->free_settings >> i & 1 &&
        (dcb_rules_have_cards (base) || !dcb_setting_is_about_cards (&dcb_settings[i])))
      add_setting (knobs, &dcb_settings[i]);
  for (int card = 0; card < base->n_kinds && dcb_rules_have_cards (base); card++)
    {
      DcbKinds partners = dcb_locks_partners (locks, card);

      if ((partners & locks->locked_cards) == 0 && g_bit_nth_lsf (partners, -1) == card)
        add_cards (knobs, partners);
    }
  return knobs;
}

void
dcb_knobs_free (DcbKnobs *knobs)
{
  dcb_rules_unref (knobs->base);
  g_ptr_array_unref (knobs->warnings);
  g_free (knobs);
}

static int
value_at (const DcbKnobs *knobs, const DcbTunePoint *point, int index)
{
  return knobs->knobs[index].values[knobs->knobs[index].home + point->turns[index]];
}

static gboolean
has_key (gconstpointer problem, gconstpointer key)
{
  return g_str_equal (((const DcbProblem *) problem)->key, key);
}

static gboolean
earns_a_warning (const DcbKnobs *knobs, const DcbVariant *variant)
{
  g_autoptr (GPtrArray) warnings = dcb_variant_warnings (variant);

  for (guint i = 0; i < warnings->len; i++)
    if (!g_ptr_array_find_with_equal_func (knobs->warnings, ((DcbProblem *) warnings->pdata[i])->key, has_key, NULL))
      return TRUE;
  return FALSE;
}

/* The other cards are then still in the deck, but never in a hand. */
static gboolean
deals_only_forces (const DcbVariant *variant)
{
  return variant->settings.dealing == DCB_DEALING_EQUAL_FORCE &&
         dcb_variant_equal_forces (variant) >= variant->settings.deal;
}

DcbRules *
dcb_knobs_compile (const DcbKnobs *knobs, DcbTunePoint *point)
{
  const DcbVariant *base = knobs->base->variant;
  g_autoptr (DcbVariant) variant = dcb_variant_copy (base);
  g_autoptr (DcbRules) rules = NULL;

  for (int i = 0; i < knobs->count; i++)
    {
      if (knobs->knobs[i].setting != NULL)
        dcb_setting_set (knobs->knobs[i].setting, &variant->settings, value_at (knobs, point, i));
      for (int card = 0; card < variant->n_kinds; card++)
        variant->deck[card] += dcb_kinds_have (knobs->knobs[i].cards, card) ? value_at (knobs, point, i) : 0;
    }
  for (int i = 0; i < knobs->count; i++)
    if (knobs->knobs[i].setting != NULL && dcb_setting_inert (knobs->knobs[i].setting, &variant->settings) != NULL)
      {
        point->turns[i] = 0;
        dcb_setting_set (knobs->knobs[i].setting, &variant->settings, value_at (knobs, point, i));
      }
  dcb_variant_crop (variant);
  rules = dcb_rules_new (variant, NULL);
  if (rules == NULL || dcb_rules_have_cards (rules) != dcb_rules_have_cards (knobs->base) ||
      (deals_only_forces (variant) && !deals_only_forces (base)) || earns_a_warning (knobs, variant))
    return NULL;
  return g_steal_pointer (&rules);
}

int
dcb_tune_point_count_changes (const DcbTunePoint *point)
{
  int count = 0;

  for (int i = 0; i < DCB_MAX_KNOBS; i++)
    count += point->turns[i] != 0;
  return count;
}

int
dcb_knobs_distance (const DcbKnobs *knobs, const DcbTunePoint *a, const DcbTunePoint *b)
{
  int distance = 0;

  for (int i = 0; i < knobs->count; i++)
    {
      const DcbKnob *knob = &knobs->knobs[i];
      gboolean is_fine = knob->setting == NULL || knob->n_values > FEW_VALUES;

      if (ABS (a->turns[i] - b->turns[i]) > is_fine || (a->turns[i] == 0) != (b->turns[i] == 0))
        distance += knob->setting != NULL ? 2 : 1;
    }
  return distance;
}

int
dcb_knobs_count_copies (const DcbKnobs *knobs, const DcbTunePoint *point)
{
  int copies = 0;

  for (int i = 0; i < knobs->count; i++)
    copies += __builtin_popcount (knobs->knobs[i].cards) * ABS (value_at (knobs, point, i));
  return copies;
}
