/* Finds the cards in a deck that can never do what they say. */
#include <glib/gi18n.h>

#include "dcb-position.h"
#include "dcb-warnings-private.h"

typedef enum
{
  LIMIT_SOUND,
  LIMIT_LEAVES_NOTHING,
  LIMIT_BARS_NOTHING
} LimitFlaw;

/* The last line is always somebody's. */
static gboolean
joins_nobodys_last_line (const DcbCardParts *parts)
{
  guint32 owners = 1U << DCB_IF_JOIN_OWN | 1U << DCB_IF_JOIN_OPPONENT;

  return !parts->any && (parts->must >> DCB_IF_JOIN_LAST & 1) && (parts->must_not & owners) == owners;
}

static LimitFlaw
find_flaw (const DcbRules *rules, DcbCard card)
{
  const DcbCardRule *rule = &rules->cards[card];
  DcbPosition start = { .rules = rules, .last_line = DCB_NO_LINE, .drawn = rules->board.starting };
  DcbLines undrawn, left = rules->region[card];
  int words = dcb_rules_words (rules);

  if (!dcb_kinds_have (rules->traits.limits, card))
    return LIMIT_SOUND;
  if ((rule->parts.must & rule->parts.must_not) != 0)
    return rule->parts.any ? LIMIT_BARS_NOTHING : LIMIT_LEAVES_NOTHING;
  dcb_lines_minus (&undrawn, &rules->board.lines, &rules->board.starting, words);
  if (dcb_kinds_have (rules->traits.shrinking, card))
    dcb_position_card_lines (&start, card, 0, &left);
  if (!dcb_lines_meet (&left, &undrawn, words) || joins_nobodys_last_line (&rule->parts))
    return LIMIT_LEAVES_NOTHING;
  return (rule->parts.any || rule->changing == 0) && dcb_lines_within (&undrawn, &rule->fixed, words)
             ? LIMIT_BARS_NOTHING
             : LIMIT_SOUND;
}

static int
count_conditions (const DcbCardRule *rule)
{
  return __builtin_popcount (rule->parts.must) + __builtin_popcount (rule->parts.must_not) + rule->painted;
}

static char *
explain_flaw (const DcbRules *rules, DcbCard card, LimitFlaw flaw)
{
  const char *name = dcb_variant_card_name (rules->variant, card);
  int conditions = count_conditions (&rules->cards[card]);

  if (conditions == 0)
    return g_strdup_printf (_ ("%s has no condition, paint or effect, so it is always void"), name);
  if (flaw == LIMIT_LEAVES_NOTHING)
    return g_strdup_printf (conditions > 1 ? _ ("No line can meet all the conditions of %s, so it is always void")
                                           : _ ("%s leaves no line on this board, so it is always void"),
                            name);
  return g_strdup_printf (conditions > 1 ? _ ("Every line meets the conditions of %s, so it never limits anything")
                                         : _ ("%s never limits anything on this board"),
                          name);
}

/* Takes the label, and offers those parts as the fix if the card is sound with them. */
static gboolean
offer_parts (DcbProblem *problem, const DcbVariant *variant, DcbCard card, DcbCardParts parts, char *label)
{
  g_autoptr (DcbVariant) mended = dcb_variant_copy (variant);
  g_autoptr (DcbRules) rules = NULL;

  mended->own[card].parts = parts;
  rules = dcb_rules_new (mended, NULL);
  if (find_flaw (rules, card) != LIMIT_SOUND)
    {
      g_free (label);
      return FALSE;
    }
  dcb_problem_offer_fix (problem, mended, label);
  return TRUE;
}

static gboolean
offer_fewer_conditions (DcbProblem *problem, const DcbVariant *variant, DcbCard card)
{
  for (int condition = DCB_CONDITIONS - 1; condition >= 0; condition--)
    for (int must = FALSE; must <= TRUE; must++)
      {
        DcbCardParts parts = variant->own[card].parts;
        guint32 *conditions = must ? &parts.must : &parts.must_not;

        if (!(*conditions >> condition & 1))
          continue;
        *conditions &= ~(1U << condition);
        if (offer_parts (problem, variant, card, parts,
                         g_strdup_printf (must ? _ ("Drop “Must: %s”") : _ ("Drop “Must Not: %s”"),
                                          _ (dcb_conditions[condition].label))))
          return TRUE;
      }
  return FALSE;
}

static gboolean
offer_other_match (DcbProblem *problem, const DcbVariant *variant, DcbCard card)
{
  DcbCardParts parts = variant->own[card].parts;

  parts.any = !parts.any;
  return offer_parts (problem, variant, card, parts,
                      g_strdup (parts.any ? _ ("Ask for any one of them") : _ ("Ask for all of them")));
}

static void
offer_removal (DcbProblem *problem, const DcbVariant *variant, DcbCard card)
{
  g_autoptr (DcbVariant) without = dcb_variant_copy (variant);

  without->deck[card] = 0;
  dcb_problem_offer_playable (problem, without, g_strdup (_ ("Take it out of the deck")));
}

static void
check_limit (const DcbInspection *inspection, DcbCard card, const char *key)
{
  const DcbVariant *variant = inspection->variant;
  LimitFlaw flaw = find_flaw (inspection->rules, card);
  DcbProblem *problem;

  if (flaw == LIMIT_SOUND)
    return;
  problem = dcb_problems_add (inspection->warnings, key, explain_flaw (inspection->rules, card, flaw));
  if (!dcb_variant_card_is_own (variant, card) ||
      !(offer_other_match (problem, variant, card) || offer_fewer_conditions (problem, variant, card)))
    offer_removal (problem, variant, card);
}

static void
check_cap (const DcbInspection *inspection, DcbCard card, const char *key)
{
  const DcbRules *rules = inspection->rules;
  const char *name = dcb_variant_card_name (rules->variant, card);
  int most = dcb_least_cap (rules->settings.turn_cap, rules->n_boxes);
  DcbProblem *problem;

  if (rules->cards[card].parts.boxes < most)
    return;
  problem = dcb_problems_add (
      inspection->warnings, key,
      g_strdup_printf (most < rules->n_boxes
                           ? ngettext ("%s never shortens a turn, since every turn ends at %d box anyway",
                                       "%s never shortens a turn, since every turn ends at %d boxes anyway", most)
                           : ngettext ("%s never shortens a turn, since the board has only %d box",
                                       "%s never shortens a turn, since the board has only %d boxes", most),
                       name, most));
  if (most == 1)
    offer_removal (problem, inspection->variant, card);
  else
    dcb_problem_offer_fix (
        problem, inspection->variant,
        g_strdup_printf (ngettext ("Make it stop at %d box", "Make it stop at %d boxes", most - 1), most - 1))
        ->own[card]
        .parts.boxes = most - 1;
}

/* Whether a card in the deck, before that one, has the name. */
static gboolean
is_name_in_deck (const DcbVariant *variant, int before, const char *name)
{
  for (int card = 0; card < before; card++)
    if (variant->deck[card] > 0 && g_str_equal (dcb_variant_card_name (variant, card), name))
      return TRUE;
  return FALSE;
}

static void
check_name (const DcbInspection *inspection, DcbCard card, const char *key)
{
  const DcbVariant *variant = inspection->variant;
  const char *name = dcb_variant_card_name (variant, card);
  g_autofree char *numbered = g_strdup (name);

  if (!is_name_in_deck (variant, card, name))
    return;
  for (int number = 2; is_name_in_deck (variant, variant->n_kinds, numbered); number++)
    {
      g_free (numbered);
      numbered = g_strdup_printf ("%s %d", name, number);
    }
  dcb_variant_rename_card (
      dcb_warn (inspection, key,
                g_strdup_printf (_ ("Two cards are called %s, so nobody can tell which one is meant"), name),
                g_strdup_printf (_ ("Call this one %s"), numbered)),
      card, numbered);
}

void
dcb_inspect_cards (const DcbInspection *inspection)
{
  const DcbVariant *variant = inspection->variant;

  for (int card = 0; card < variant->n_kinds; card++)
    {
      g_autofree char *key = dcb_variant_card_key (variant, card);

      if (variant->deck[card] == 0)
        continue;
      check_limit (inspection, card, key);
      if (!dcb_variant_card_is_own (variant, card))
        continue;
      check_cap (inspection, card, key);
      check_name (inspection, card, key);
    }
}
