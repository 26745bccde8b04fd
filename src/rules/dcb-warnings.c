/* Finds rules that are legal but odd. */
#include "dcb-warnings.h"

#include <glib/gi18n.h>

#include "dcb-position.h"

static DcbVariant *
warn (GPtrArray *warnings, const DcbVariant *variant, const char *key, char *message, const char *fix_label)
{
  DcbProblem *problem = dcb_problems_add (warnings, key, message);

  return fix_label != NULL ? dcb_problem_offer_fix (problem, variant, g_strdup (fix_label)) : NULL;
}

static void
check_limit (GPtrArray *warnings, const DcbVariant *variant, const DcbRules *rules, DcbCard card)
{
  g_autofree char *key = dcb_variant_card_key (variant, card);
  const char *name = dcb_variant_card_name (variant, card);
  DcbPosition start = { .rules = rules, .last_line = DCB_NO_LINE, .drawn = rules->board.starting };
  DcbLines undrawn, left = rules->region[card];

  dcb_lines_minus (&undrawn, &rules->board.lines, &rules->board.starting, rules->words);
  if (dcb_kinds_have (rules->traits.shrinking, card))
    dcb_position_card_lines (&start, card, 0, &left);
  if (!dcb_lines_meet (&left, &undrawn, rules->words))
    warn (warnings, variant, key, g_strdup_printf (_ ("%s leaves no line on this board, so it is always void"), name),
          _ ("Take it out of the deck"))
        ->deck[card] = 0;
  else if (!dcb_kinds_have (rules->traits.changing | rules->traits.effects, card) &&
           dcb_lines_within (&undrawn, &left, rules->words))
    warn (warnings, variant, key, g_strdup_printf (_ ("%s never limits anything on this board"), name),
          _ ("Take it out of the deck"))
        ->deck[card] = 0;
}

/* The most forces that one play can hold. */
static int
most_forces (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  gboolean has_hand = settings->deal > settings->table;
  int held = rules->variant->deck[DCB_CARD_FORCE];

  if (settings->dealing == DCB_DEALING_EQUAL_FORCE)
    held = (settings->draw && has_hand ? held - rules->equal_forces * settings->players : 0) +
           rules->equal_forces * (settings->teams && has_hand ? 2 : 1);
  return MIN (held, MIN (settings->max_play, settings->table) + has_hand);
}

static void
check_forces (GPtrArray *warnings, const DcbVariant *variant, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;

  if (most_forces (rules) == 0)
    warn (warnings, variant, "deck.force", g_strdup (_ ("An equal deal gives nobody a force")), _ ("Deal at random"))
        ->settings.dealing = DCB_DEALING_RANDOM;
  else if (most_forces (rules) == 1 && settings->backup != DCB_BACKUP_NEVER)
    warn (warnings, variant, "deck.force", g_strdup (_ ("A force can never be doubled, so it can only back a limit")),
          _ ("Let one force work alone"))
        ->settings.backup = DCB_BACKUP_NEVER;
  else if (settings->surrender == DCB_SURRENDER_COMPLETE && !settings->sacrifice &&
           settings->must_claim == DCB_MUST_CLAIM_ANY)
    warn (warnings, variant, "surrender",
          g_strdup (_ ("A double force asks nothing new, since an open box must be claimed anyway")),
          _ ("Claim only once started"))
        ->settings.must_claim = DCB_MUST_CLAIM_STARTED;
}

static void
check_cards (GPtrArray *warnings, const DcbVariant *variant, const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;

  if (rules->n_lines <= settings->players)
    warn (warnings, variant, "columns", g_strdup (_ ("The board is full before anyone may play a card")), NULL);
  for (int card = 0; card < rules->n_kinds; card++)
    if (dcb_kinds_have (rules->traits.limits, card) && variant->deck[card] > 0)
      check_limit (warnings, variant, rules, card);
  if (variant->deck[DCB_CARD_FORCE] > 0)
    check_forces (warnings, variant, rules);
  if (settings->draw && settings->deal > settings->table && rules->deck_size == settings->players * settings->deal)
    warn (warnings, variant, "draw", g_strdup (_ ("The whole deck is dealt, so there is no stock to draw from")),
          _ ("Turn drawing off"))
        ->settings.draw = FALSE;
}

GPtrArray *
dcb_variant_warnings (const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  GPtrArray *warnings = dcb_problems_new ();

  if (rules == NULL)
    return warnings;
  if (!rules->settings.teams && rules->settings.players > 2 && rules->n_boxes < rules->settings.players)
    warn (warnings, variant, "players", g_strdup (_ ("There are more players than boxes")), NULL);
  if (dcb_rules_have_cards (rules))
    check_cards (warnings, variant, rules);
  else if (rules->settings.deal > 0)
    warn (warnings, variant, "deal",
          g_strdup (_ ("Cards are dealt, but with none on the table they can never be played")), _ ("Deal no cards"))
        ->settings.deal = 0;
  return warnings;
}
