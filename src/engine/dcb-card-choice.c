#include "dcb-card-choice.h"

#include "dcb-exchange.h"
#include "dcb-threats.h"

enum
{
  WORTHWHILE_COVER = 5, /* a table card is exchanged to be able to bar from this many more lines */
  SHEPHERD_RATING = 9,  /* as in rate_trick() */
};

/* The cards on a table so far. */
typedef struct
{
  DcbKinds kinds;
  DcbLines common; /* the lines that they all leave */
} Table;

/* In quarters of the undrawn lines, where a table's first limit gets about ten and its third about four. */
static int
rate_trick (const DcbRules *rules, DcbCard card)
{
  const DcbCardParts *parts = &rules->cards[card].parts;

  switch (parts->effect)
    {
    case DCB_EFFECT_CAP:
      return dcb_rules_sign (rules) > 0 &&
                     dcb_least_cap (parts->boxes, rules->settings.turn_cap) != rules->settings.turn_cap
                 ? 12
                 : 0;
    case DCB_EFFECT_SHIELD:
      return 7;
    case DCB_EFFECT_TWO_LINES:
      return dcb_kinds_have (rules->traits.limits, card)
                 ? 8
                 : 5; /* by itself it lets the target open a chain and take it */
    default:
      return 8;
    }
}

/* Whether it pays to make the target complete a box: it harms, or is forfeited. Two sides that can bar without a force
 * do better by that, unless one force compels. */
DCB_INLINE gboolean
compelling_pays (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;

  if (dcb_rules_sign (rules) < 0)
    return !dcb_is_feeding_game (rules) && settings->surrender != DCB_SURRENDER_FORFEIT;
  return settings->surrender == DCB_SURRENDER_FORFEIT && (!dcb_is_plain_duel (rules) || rules->traits.drafts) &&
         (dcb_rules_sides (rules) > 2 || settings->open_boxes == DCB_OPEN_BOXES_CLAIMABLE ||
          dcb_forces_compel (rules, 1));
}

/* Whether a card will come to leave mostly safe lines. What a careless target gives away goes to a third side. */
DCB_INLINE gboolean
will_shepherd (const DcbRules *rules, DcbCard card)
{
  return dcb_rules_sides (rules) > 2 && rules->traits.all_welcome &&
         (rules->cards[card].parts.must & (1U << DCB_IF_VIRGIN | 1U << DCB_IF_SAFE)) != 0;
}

/* How useful a card would be on the table. A limit counts by the lines that it alone keeps the target from, and less
 * by all that it does. A force stays in the hand, unless one has to be on the table to compel. */
DCB_INLINE int
rate_card (const DcbRules *rules, DcbCard card, const DcbLines *left, const Table *table, const DcbLines *undrawn,
           int words)
{
  gboolean first = !dcb_kinds_have (table->kinds, card);
  DcbLines barred;
  int rating;

  if (card == DCB_CARD_FORCE)
    return first && compelling_pays (rules) ? 5 * dcb_lines_count (undrawn, words) : 0;
  if (!dcb_lines_any (left, words) && !(rules->cards[card].reads & DCB_READS_LAST_LINE))
    return -1;
  if (dcb_card_is_trick (rules, card))
    return 1 + (first ? rate_trick (rules, card) * dcb_lines_count (undrawn, words) / 4 : 0);
  dcb_lines_minus (&barred, undrawn, left, words);
  if (first && !dcb_lines_any (&barred, words) && will_shepherd (rules, card))
    return SHEPHERD_RATING * dcb_lines_count (undrawn, words) / 4;
  rating = 1 + dcb_lines_count (&barred, words);
  dcb_lines_and (&barred, &barred, &table->common, words);
  return rating + 4 * dcb_lines_count (&barred, words);
}

/* Before the first line. */
DCB_INLINE void
lay_card (const DcbRules *rules, Table *table, DcbCard card)
{
  if (card == DCB_CARD_UNKNOWN)
    return;
  table->kinds |= (DcbKinds) 1 << card;
  dcb_lines_and (&table->common, &table->common, &rules->region[card], dcb_rules_words (rules));
}

DCB_HOT DcbCard
dcb_choose_draft (const DcbRules *rules, const DcbSetup *setup, DcbRandom *random)
{
  int seat = dcb_setup_next_drafter (setup, rules), words = dcb_rules_words (rules);
  int forces = 0, best_rating = G_MININT;
  Table taken = { 0, rules->board.lines };
  DcbCard best = 0;

  for (int i = 0; i < dcb_setup_count_dealt (setup, rules, seat); i++)
    {
      lay_card (rules, &taken, setup->deal[seat][i]);
      forces += setup->deal[seat][i] == DCB_CARD_FORCE;
    }
  /* A force that bars needs a limit to back. */
  if ((compelling_pays (rules) || (dcb_bar_needs_force (rules) && 2 * forces < rules->settings.deal - 1)) &&
      memchr (setup->pool, DCB_CARD_FORCE, setup->n_pool) != NULL)
    return DCB_CARD_FORCE;
  for (int i = 0; i < setup->n_pool; i++)
    {
      DcbCard card = setup->pool[i];
      int rating = rate_card (rules, card, &rules->region[card], &taken, &rules->board.lines, words) * 256 +
                   dcb_random_below (random, 256);

      best = rating > best_rating ? card : best;
      best_rating = MAX (rating, best_rating);
    }
  return best;
}

DCB_HOT void
dcb_choose_table (const DcbRules *rules, const DcbCard *deal, DcbRandom *random, DcbCard *table)
{
  Table laid = { 0, rules->board.lines };
  int words = dcb_rules_words (rules);
  guint picked = 0;

  for (int n = 0; n < rules->settings.table; n++)
    {
      int best = 0, best_rating = G_MININT;

      for (int i = 0; i < rules->settings.deal; i++)
        {
          int rating = deal[i] == DCB_CARD_UNKNOWN
                           ? -2
                           : rate_card (rules, deal[i], &rules->region[deal[i]], &laid, &rules->board.lines, words);

          rating = picked >> i & 1 ? G_MININT : rating * 256 + dcb_random_below (random, 256);
          best = rating > best_rating ? i : best;
          best_rating = MAX (rating, best_rating);
        }
      picked |= 1U << best;
      table[n] = deal[best];
      lay_card (rules, &laid, table[n]);
    }
}

DCB_INLINE DcbCard
choose_refill (const DcbPosition *position, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  int seat = dcb_position_table_owner (position);
  int target = dcb_rules_next_seat (rules, position->turn);
  const DcbSeatCards *owner = &position->seats[seat];
  int best_rating = G_MININT;
  DcbLines undrawn, left;
  Table table = { 0 };
  DcbCard best = 0;

  dcb_position_undrawn (position, &undrawn, words);
  dcb_lines_copy (&table.common, &undrawn, words);
  for (int i = 0; i < owner->n_table; i++)
    {
      table.kinds |= (DcbKinds) 1 << owner->table[i];
      if (!dcb_card_is_trick (rules, owner->table[i]))
        dcb_position_narrow (position, owner->table[i], target, &table.common, words);
    }
  for (int card = 0; card < rules->n_kinds; card++)
    if (owner->hand[card] > 0 || (owner->hand[DCB_CARD_UNKNOWN] > 0 && dcb_position_may_hold (position, seat, card)))
      {
        int rating;

        dcb_lines_copy (&left, &undrawn, words);
        dcb_position_narrow (position, card, target, &left, words);
        rating = rate_card (rules, card, &left, &table, &undrawn, words) * 256 + dcb_random_below (random, 256);
        best = rating > best_rating ? card : best;
        best_rating = MAX (rating, best_rating);
      }
  return best;
}

DCB_HOT DcbCard
dcb_choose_refill (const DcbPosition *position, DcbRandom *random)
{
  if (position->rules->words == 1)
    return choose_refill (position, random, 1);
  return choose_refill (position, random, dcb_rules_words (position->rules));
}

/* A table whose limits all leave the same lines cannot bar a chain that opens there. While it costs nothing, this
 * plays the card that a refill would best replace; otherwise it passes. */
DCB_INLINE DcbMove
mend_table (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[position->turn];
  DcbMove best = dcb_move_pass ();
  DcbLines common, others;
  int least;

  dcb_lines_copy (&common, &position->permitted, words);
  for (int i = 0; i < owner->n_table; i++)
    dcb_lines_and (&common, &common, &rules->region[owner->table[i]], words);
  least = dcb_lines_count (&common, words) - WORTHWHILE_COVER;
  if (least < 0 || rules->settings.teams || !dcb_bar_needs_force (rules) || dcb_rules_sign (rules) < 0 ||
      !dcb_seat_can_bar (position, position->turn))
    return best;
  for (int spare = 0; spare < owner->n_table; spare++)
    {
      if (owner->table[spare] == DCB_CARD_FORCE || dcb_card_is_trick (rules, owner->table[spare]))
        continue;
      dcb_lines_copy (&others, &position->permitted, words);
      for (int i = 0; i < owner->n_table; i++)
        if (i != spare)
          dcb_lines_and (&others, &others, &rules->region[owner->table[i]], words);
      for (int card = 0; card < rules->n_kinds; card++)
        {
          dcb_lines_and (&common, &others, &rules->region[card], words);
          if (owner->hand[card] > 0 && dcb_lines_count (&common, words) <= least &&
              dcb_lines_meet (&position->permitted, &rules->region[card], words))
            {
              least = dcb_lines_count (&common, words) - 1;
              best = dcb_move_play_from (owner->table, 1U << spare);
            }
        }
    }
  return best;
}

DCB_HOT DcbMove
dcb_mend_table (const DcbPosition *position)
{
  if (position->rules->words == 1)
    return mend_table (position, 1);
  return mend_table (position, dcb_rules_words (position->rules));
}
