#include "dcb-fixed-forces.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

gboolean
dcb_fixed_forces_check (const DcbFixedForces *fixed, const DcbRules *rules, GError **error)
{
  int deal = rules->settings.deal, in_deck = rules->variant->deck[DCB_CARD_FORCE];
  int forces = 0, others = 0;

  if (fixed->seats != 0 && (!dcb_rules_have_cards (rules) || rules->settings.dealing != DCB_DEALING_RANDOM))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("Forces can be given only where cards are dealt at random"));
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      if ((fixed->seats >> seat & 1) == 0)
        continue;
      if (fixed->count[seat] < 0 || fixed->count[seat] > deal)
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("A player can be dealt from 0 to %d Forces"), deal);
      forces += fixed->count[seat];
      others += deal - fixed->count[seat];
    }
  if (forces > in_deck)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     ngettext ("The deck has only %d Force, and the handicaps need %d",
                               "The deck has only %d Forces, and the handicaps need %d", in_deck),
                     in_deck, forces);
  if (others > rules->deck_size - in_deck)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("The deck has too few other cards to deal so few Forces"));
  return TRUE;
}

typedef struct
{
  const DcbFixedForces *fixed;
  const DcbRules *rules;
  DcbSetup *setup;
  DcbRandom *random;
  int n_aside;
  DcbCard aside[DCB_MAX_DECK]; /* neither dealt nor in the stock */
} Dealer;

static void
set_aside (Dealer *dealer)
{
  const DcbRules *rules = dealer->rules;
  int used[DCB_MAX_KINDS] = { 0 };

  for (int seat = 0; seat < rules->settings.players; seat++)
    for (int i = 0; i < rules->settings.deal; i++)
      used[dealer->setup->deal[seat][i]]++;
  for (int i = 0; i < dealer->setup->n_stock; i++)
    used[dealer->setup->stock[i]]++;
  for (int i = 0; i < rules->deck_size; i++)
    if (used[rules->deck[i]]-- <= 0)
      dealer->aside[dealer->n_aside++] = rules->deck[i];
}

/* How many Forces a fixed seat holds beyond its count. */
static int
surplus (const Dealer *dealer, int seat)
{
  return dcb_count_forces (dealer->setup->deal[seat], dealer->rules->settings.deal) - dealer->fixed->count[seat];
}

/* Keeps one of all the Forces, or all the other cards, that it is shown, each as likely as the next. */
typedef struct
{
  gboolean force;
  int seen;
  DcbCard *place;
} Choice;

static void
consider (Dealer *dealer, Choice *choice, DcbCard *cards, int count)
{
  for (int i = 0; i < count; i++)
    if ((cards[i] == DCB_CARD_FORCE) == choice->force && dcb_random_below (dealer->random, ++choice->seen) == 0)
      choice->place = &cards[i];
}

static DcbCard *
find_spare (Dealer *dealer, gboolean force)
{
  const DcbSettings *settings = &dealer->rules->settings;
  Choice choice = { force };

  for (int seat = 0; seat < settings->players; seat++)
    if (dealer->fixed->seats >> seat & 1 && (force ? 1 : -1) * surplus (dealer, seat) > 0)
      consider (dealer, &choice, dealer->setup->deal[seat], settings->deal);
  if (choice.place != NULL)
    return choice.place;
  consider (dealer, &choice, dealer->aside, dealer->n_aside);
  consider (dealer, &choice, dealer->setup->stock, dealer->setup->n_stock);
  if (choice.place != NULL)
    return choice.place;
  for (int seat = 0; seat < settings->players; seat++)
    if ((dealer->fixed->seats >> seat & 1) == 0)
      consider (dealer, &choice, dealer->setup->deal[seat], settings->deal);
  return choice.place;
}

void
dcb_fixed_forces_apply (const DcbFixedForces *fixed, const DcbRules *rules, DcbSetup *setup, DcbRandom *random)
{
  Dealer dealer = { fixed, rules, setup, random };

  if (fixed->seats == 0)
    return;
  set_aside (&dealer);
  for (int seat = 0; seat < rules->settings.players; seat++)
    while (fixed->seats >> seat & 1 && surplus (&dealer, seat) != 0)
      {
        Choice given = { surplus (&dealer, seat) > 0 };
        DcbCard *taken = find_spare (&dealer, !given.force);
        DcbCard card;

        consider (&dealer, &given, setup->deal[seat], rules->settings.deal);
        g_return_if_fail (taken != NULL && given.place != NULL);
        card = *taken;
        *taken = *given.place;
        *given.place = card;
      }
}
