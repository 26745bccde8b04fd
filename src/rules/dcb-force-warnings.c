/* Finds why Forces fall short of what they should do. */
#include <glib/gi18n.h>

#include "dcb-warnings-private.h"

#define FORCES "deck.force"

static gboolean
has_hand (const DcbSettings *settings)
{
  return settings->deal > settings->table;
}

/* The most forces that could ever come together for one play, and the most that a play has room for. */
static int
forces_at_hand (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  int forces = rules->variant->deck[DCB_CARD_FORCE];

  if (settings->dealing != DCB_DEALING_EQUAL_FORCE)
    return forces;
  return (settings->draw && has_hand (settings) ? forces - rules->equal_forces * settings->players : 0) +
         rules->equal_forces * (settings->teams && has_hand (settings) ? 2 : 1);
}

static int
room_for_forces (const DcbSettings *settings)
{
  return MIN (settings->max_play, settings->table) + has_hand (settings);
}

static void
offer_forces (DcbProblem *problem, const DcbVariant *variant, int forces)
{
  g_autoptr (DcbVariant) mended = dcb_variant_copy (variant);

  mended->deck[DCB_CARD_FORCE] = forces;
  dcb_problem_offer_playable (
      problem, mended,
      g_strdup_printf (ngettext ("Put %d Force in the deck", "Put %d Forces in the deck", forces), forces));
}

/* Offers the nearest number of Forces with which an equal deal gives everyone that share, if there is one. */
static void
offer_share (DcbProblem *problem, const DcbVariant *variant, int share)
{
  g_autoptr (DcbVariant) trial = dcb_variant_copy (variant);
  int step = dcb_variant_equal_forces (variant) < share ? 1 : -1;

  for (int *forces = &trial->deck[DCB_CARD_FORCE]; *forces >= 0 && *forces <= DCB_MAX_COPIES; *forces += step)
    if (dcb_variant_equal_forces (trial) == share)
      {
        offer_forces (problem, variant, *forces);
        return;
      }
}

static void
warn_of_small_share (const DcbInspection *inspection)
{
  const DcbRules *rules = inspection->rules;
  DcbProblem *problem = dcb_problems_add (
      inspection->warnings, FORCES,
      g_strdup_printf (
          rules->equal_forces == 0
              ? _ ("An equal deal gives nobody a force: with Forces at %d in %d cards, each share rounds to none")
              : _ ("A force can never be doubled: with Forces at %d in %d cards, an equal share rounds to one"),
          rules->variant->deck[DCB_CARD_FORCE], rules->deck_size));

  offer_share (problem, inspection->variant, MIN (2, rules->settings.deal));
}

static void
warn_of_small_play (const DcbInspection *inspection)
{
  char *message = g_strdup (_ ("A force can never be doubled, since a play holds only one card"));

  if (inspection->rules->settings.table > 1)
    dcb_warn (inspection, "max-play", message, g_strdup (_ ("Allow two cards in one play")))->settings.max_play = 2;
  else
    dcb_warn (inspection, "backup", message, g_strdup (_ ("Let one force work alone")))->settings.backup =
        DCB_BACKUP_NEVER;
}

void
dcb_inspect_forces (const DcbInspection *inspection)
{
  const DcbSettings *settings = &inspection->rules->settings;
  int needed = settings->backup == DCB_BACKUP_NEVER ? 1 : 2;

  if (room_for_forces (settings) < needed)
    warn_of_small_play (inspection);
  else if (forces_at_hand (inspection->rules) < needed && settings->dealing == DCB_DEALING_EQUAL_FORCE)
    warn_of_small_share (inspection);
  else if (forces_at_hand (inspection->rules) < needed)
    offer_forces (dcb_problems_add (inspection->warnings, FORCES,
                                    g_strdup (_ ("A force can never be doubled, since the deck has only one"))),
                  inspection->variant, needed);
  else if (settings->surrender == DCB_SURRENDER_COMPLETE && !settings->sacrifice &&
           settings->must_claim == DCB_MUST_CLAIM_ANY)
    dcb_warn (inspection, "surrender",
              g_strdup (_ ("A double force asks nothing new, since an open box must be claimed anyway")),
              g_strdup (_ ("Claim only once started")))
        ->settings.must_claim = DCB_MUST_CLAIM_STARTED;
}

static gboolean
deals_forces_alike (const DcbVariant *a, const DcbVariant *b)
{
  return a->settings.dealing == b->settings.dealing && a->settings.deal == b->settings.deal &&
         a->settings.players == b->settings.players && a->deck[DCB_CARD_FORCE] == b->deck[DCB_CARD_FORCE];
}

void
dcb_warn_of_changed_forces (GPtrArray *warnings, const DcbVariant *variant, const DcbVariant *origin)
{
  int was = dcb_variant_equal_forces (origin), is = dcb_variant_equal_forces (variant);

  if (variant->settings.dealing != DCB_DEALING_EQUAL_FORCE || variant->settings.table == 0 || was == is ||
      !deals_forces_alike (variant, origin))
    return;
  for (guint i = warnings->len; i > 0; i--)
    if (g_str_equal (((DcbProblem *) warnings->pdata[i - 1])->key, FORCES))
      g_ptr_array_remove_index (warnings, i - 1);
  offer_share (
      dcb_problems_add (
          warnings, FORCES,
          g_strdup_printf (
              ngettext (
                  "Everyone now gets %d Force instead of %d: the deck went from %d cards to %d, and Equal Forces rounds each share",
                  "Everyone now gets %d Forces instead of %d: the deck went from %d cards to %d, and Equal Forces rounds each share",
                  is),
              is, was, dcb_variant_deck_size (origin), dcb_variant_deck_size (variant))),
      variant, was);
}
