#include "dcb-terms.h"

#include <glib/gi18n.h>

#include "dcb-deal.h"
#include "dcb-error.h"
#include "dcb-fixed-forces.h"

const char *
dcb_terms_forces_inert (const DcbRules *rules)
{
  if (!dcb_rules_have_cards (rules))
    return _ ("This variant has no cards, so nobody can be given Forces");
  if (rules->variant->deck[DCB_CARD_FORCE] == 0)
    return _ ("This variant’s deck has no Forces to give");
  if (rules->traits.drafts)
    return _ ("In this variant the players choose their own cards, so nobody can be given Forces");
  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE)
    return _ ("This variant deals everyone the same number of Forces");
  return NULL;
}

static DcbFixedForces
fixed_forces (const DcbTerms *terms, const DcbRules *rules)
{
  DcbFixedForces fixed = { 0 };

  for (int seat = 0; seat < rules->settings.players; seat++)
    if (terms->handicaps[seat].fixes_forces)
      {
        fixed.seats |= 1U << seat;
        fixed.count[seat] = terms->handicaps[seat].forces;
      }
  return fixed;
}

static gboolean
check_forces (const DcbTerms *terms, const DcbRules *rules, GError **error)
{
  DcbFixedForces fixed = fixed_forces (terms, rules);
  const char *inert = dcb_terms_forces_inert (rules);

  if (fixed.seats != 0 && inert != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, "%s", inert);
  if (fixed.seats != 0 && terms->match == DCB_MATCH_PAIRS)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("With swapped seats everyone plays the same cards, so nobody can be given Forces"));
  return dcb_fixed_forces_check (&fixed, rules, error);
}

static gboolean
check_head_start (const DcbTerms *terms, const DcbRules *rules, int seat, GError **error)
{
  const DcbSettings *settings = &rules->settings;
  int partner = dcb_rules_partner (rules, seat);
  int points = terms->handicaps[seat].head_start;

  if (ABS (points) > DCB_MAX_HEAD_START)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A head start can be at most %d points"), DCB_MAX_HEAD_START);
  points += partner != seat ? terms->handicaps[partner].head_start : 0;
  /* Anyone may turn out to move last, and get the komi. */
  if (settings->race > 0 && points > 0 && points + MAX (settings->komi, 0) >= settings->race)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A head start of %d would end the race to %d before it began"),
                     points, settings->race);
  return TRUE;
}

static gboolean
check_clock (const DcbTerms *terms, int seat, GError **error)
{
  int extra = terms->handicaps[seat].extra_minutes;

  if (terms->minutes < 0 || extra < 0 || extra > DCB_MAX_MINUTES - terms->minutes)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A clock can hold from 1 to %d minutes"), DCB_MAX_MINUTES);
  if (terms->increment < 0 || terms->increment > DCB_MAX_INCREMENT)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A turn can add from 0 to %d seconds"), DCB_MAX_INCREMENT);
  return TRUE;
}

gboolean
dcb_terms_check (const DcbTerms *terms, const DcbRules *rules, GError **error)
{
  if (terms->match != DCB_MATCH_NONE && (terms->match_length < 1 || terms->match_length > DCB_MAX_MATCH_LENGTH))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A match can have from 1 to %d deals"), DCB_MAX_MATCH_LENGTH);
  for (int seat = 0; seat < rules->settings.players; seat++)
    if (!check_head_start (terms, rules, seat, error) || (terms->minutes != 0 && !check_clock (terms, seat, error)))
      return FALSE;
  return check_forces (terms, rules, error);
}

DcbGame *
dcb_terms_deal (const DcbTerms *terms, const DcbRules *rules, guint64 seed)
{
  DcbGame *game = dcb_game_deal (rules, seed);
  DcbGameOptions *options = &game->options;

  if (terms->match != DCB_MATCH_NONE)
    game->match = (DcbMatch){ terms->match, terms->match_length };
  options->timed = terms->minutes > 0;
  options->increment = options->timed ? terms->increment : 0;
  options->loses_on_time = options->timed && terms->loses_on_time;
  options->forces = fixed_forces (terms, rules);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbHandicap *handicap = &terms->handicaps[seat];

      game->setup.start.head_start[seat] = handicap->head_start;
      options->warned |= handicap->warned ? 1U << seat : 0;
      options->minutes[seat] = options->timed ? terms->minutes + handicap->extra_minutes : 0;
    }
  dcb_game_apply_handicaps (game, seed);
  return game;
}
