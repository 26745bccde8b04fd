/* Guesses deals that fit what a view shows. */
#include "dcb-guess.h"

#include "dcb-tells.h"

enum
{
  TRIES = 64,
  GRAIN = 1 << 16,
};

/* The unseen cards. Forces are counted apart, because what a seat has shown says much about them. */
typedef struct
{
  DcbCard *limits;
  int n_limits;
  int n_forces;
  const DcbTells *tells;
} Pool;

gboolean
dcb_position_hides_cards (const DcbPosition *position)
{
  gboolean unknown = position->n_stock > 0;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    unknown |= position->seats[seat].hand[DCB_CARD_UNKNOWN] > 0;
  return unknown && dcb_position_has_cards_to_play (position);
}

gboolean
dcb_position_has_cards_to_play (const DcbPosition *position)
{
  gboolean tables = position->step == DCB_STEP_REFILL;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    tables |= position->seats[seat].n_table > 0;
  return tables;
}

static int
draw_forces (int cards, int forces, int others, DcbRandom *random)
{
  int drawn = 0;

  for (int i = 0; i < cards && i < forces + others; i++)
    drawn += dcb_random_below (random, forces + others - i) < forces - drawn;
  return drawn;
}

/* Players show their limits and keep their forces, so the hand is not a fair sample of the unseen cards: the whole
 * deal is. It is dealt again, from the unseen cards and the shown ones, until it holds the forces that were shown,
 * and the more often the worse it fits the tells. */
static int
guess_forces (const DcbPosition *position, int seat, const Pool *pool, DcbRandom *random)
{
  const DcbSeatCards *cards = &position->seats[seat];
  const DcbSettings *settings = &position->rules->settings;
  int unknown = cards->hand[DCB_CARD_UNKNOWN];
  int known = cards->forces_shown + cards->hand[DCB_CARD_FORCE];
  int drawn =
      settings->draw ? (position->rules->deck_size - position->n_stock) / settings->players - settings->deal : 0;
  int received = MAX (settings->deal + drawn, unknown + known);

  if (settings->dealing == DCB_DEALING_EQUAL_FORCE)
    return position->rules->equal_forces - known + draw_forces (drawn, pool->n_forces, pool->n_limits, random);
  for (int i = 0; i < TRIES; i++)
    {
      int forces =
          draw_forces (received, pool->n_forces + known, pool->n_limits + received - unknown - known, random) - known;

      if (forces >= 0 && forces <= unknown &&
          (float) dcb_random_below (random, GRAIN) < GRAIN * dcb_tells_fit (pool->tells, seat, known + forces))
        return forces;
    }
  return draw_forces (unknown, pool->n_forces, pool->n_limits, random);
}

static void
guess_hand (DcbPosition *position, int seat, Pool *pool, DcbRandom *random)
{
  DcbSeatCards *cards = &position->seats[seat];
  int unknown = cards->hand[DCB_CARD_UNKNOWN];
  int forces = guess_forces (position, seat, pool, random);

  forces = CLAMP (forces, MAX (0, unknown - pool->n_limits), MIN (unknown, pool->n_forces));
  cards->hand[DCB_CARD_UNKNOWN] = 0;
  cards->hand[DCB_CARD_FORCE] += forces;
  pool->n_forces -= forces;
  dcb_random_shuffle (random, pool->limits, pool->n_limits, unknown - forces);
  for (int i = forces; i < unknown; i++, pool->n_limits--)
    cards->hand[*pool->limits++]++;
}

void
dcb_position_guess_by (DcbPosition *position, const DcbTells *tells, DcbCard stock[DCB_MAX_DECK], DcbRandom *random)
{
  const DcbRules *rules = position->rules;
  Pool pool = { stock, 0, position->unseen[DCB_CARD_FORCE], tells };

  for (int card = 0; card < rules->n_kinds; card++)
    for (int i = 0; card != DCB_CARD_FORCE && i < position->unseen[card]; i++)
      stock[pool.n_limits++] = card;
  for (int seat = 0; seat < rules->settings.players; seat++)
    if (position->seats[seat].hand[DCB_CARD_UNKNOWN] > 0)
      guess_hand (position, seat, &pool, random);
  memset (pool.limits + pool.n_limits, DCB_CARD_FORCE, pool.n_forces);
  dcb_random_shuffle (random, pool.limits, pool.n_limits + pool.n_forces, position->n_stock);
  position->stock = pool.limits;
}

void
dcb_position_guess (DcbPosition *position, DcbCard stock[DCB_MAX_DECK], DcbRandom *random)
{
  static const DcbTells none;

  dcb_position_guess_by (position, &none, stock, random);
}
