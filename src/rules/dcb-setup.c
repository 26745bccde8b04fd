/* Deals, picks and checks the cards before the first line. */
#include "dcb-setup.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

static int
stock_size (const DcbRules *rules)
{
  return rules->settings.draw ? rules->deck_size - rules->settings.players * rules->settings.deal : 0;
}

static void
begin (DcbSetup *setup, const DcbRules *rules)
{
  memset (setup, 0, G_STRUCT_OFFSET (DcbSetup, stock));
  setup->n_stock = stock_size (rules);
  for (int seat = 0; seat < rules->settings.players; seat++)
    setup->picked[seat] = !dcb_rules_have_cards (rules);
}

/* Moves the dealt cards into the pool. */
static void
turn_up (DcbSetup *setup, const DcbRules *rules, DcbRandom *random)
{
  const DcbSettings *settings = &rules->settings;
  guint8 counts[DCB_MAX_KINDS] = { 0 };

  for (int seat = 0; seat < settings->players; seat++)
    for (int i = 0; i < settings->deal; i++)
      {
        counts[setup->deal[seat][i]]++;
        setup->deal[seat][i] = DCB_CARD_UNKNOWN;
      }
  for (int card = 0; card < rules->n_kinds; card++)
    for (int copy = 0; copy < counts[card]; copy++)
      setup->pool[setup->n_pool++] = card;
  setup->first_drafter = dcb_random_below (random, settings->players);
}

void
dcb_setup_deal (DcbSetup *setup, const DcbRules *rules, DcbRandom *random)
{
  const DcbSettings *settings = &rules->settings;
  gboolean equal = settings->dealing == DCB_DEALING_EQUAL_FORCE;
  int forces = equal ? rules->equal_forces : 0;
  int each = settings->deal - forces;
  DcbCard *pile = setup->stock;

  begin (setup, rules);
  memcpy (pile, rules->deck, rules->deck_size);
  dcb_random_shuffle (random, pile, rules->deck_size - (equal ? rules->variant->deck[DCB_CARD_FORCE] : 0),
                      each * settings->players);
  for (int seat = 0; seat < settings->players; seat++)
    {
      memcpy (setup->deal[seat], pile + seat * each, each);
      memset (setup->deal[seat] + each, DCB_CARD_FORCE, forces);
    }
  setup->first = dcb_random_below (random, settings->players);
  /* Equally dealt forces came off the end of the pile, which the stock's size leaves out. */
  memmove (pile, pile + each * settings->players, setup->n_stock);
  dcb_random_shuffle (random, pile, setup->n_stock, setup->n_stock);
  if (rules->traits.drafts)
    turn_up (setup, rules, random);
  if (settings->opening > 0)
    dcb_start_open (&setup->start, rules, random);
}

static int
count_drafted (const DcbSetup *setup, const DcbRules *rules)
{
  return rules->settings.players * rules->settings.deal - setup->n_pool;
}

/* Who takes the card with that many taken before it: every other round runs backwards. */
static int
drafter (const DcbSetup *setup, int players, int taken)
{
  int place = taken % players;

  return (setup->first_drafter + (taken / players % 2 == 0 ? place : players - 1 - place)) % players;
}

int
dcb_setup_next_drafter (const DcbSetup *setup, const DcbRules *rules)
{
  return setup->n_pool > 0 ? drafter (setup, rules->settings.players, count_drafted (setup, rules)) : -1;
}

void
dcb_setup_draft (DcbSetup *setup, const DcbRules *rules, DcbCard card)
{
  DcbCard *place = memchr (setup->pool, card, setup->n_pool);
  int taken = count_drafted (setup, rules);

  g_return_if_fail (place != NULL);

  setup->deal[drafter (setup, rules->settings.players, taken)][taken / rules->settings.players] = card;
  memmove (place, place + 1, setup->pool + --setup->n_pool - place);
  setup->pool[setup->n_pool] = 0;
  if (setup->n_pool == 0)
    setup->first_drafter = 0; /* files keep it no longer */
}

gboolean
dcb_setup_drafted (const DcbSetup *setup, const DcbRules *rules, int ago, DcbDrafted *drafted)
{
  int earlier = count_drafted (setup, rules) - 1 - ago;

  if (setup->n_pool == 0 || earlier < 0)
    return FALSE;
  drafted->seat = drafter (setup, rules->settings.players, earlier);
  drafted->card = setup->deal[drafted->seat][earlier / rules->settings.players];
  return TRUE;
}

void
dcb_setup_undraft (DcbSetup *setup, const DcbRules *rules)
{
  DcbDrafted last;

  if (!dcb_setup_drafted (setup, rules, 0, &last))
    return;
  setup->deal[last.seat][dcb_setup_count_dealt (setup, rules, last.seat) - 1] = DCB_CARD_UNKNOWN;
  setup->pool[setup->n_pool++] = last.card;
  dcb_cards_sort (setup->pool, setup->n_pool);
}

int
dcb_setup_count_dealt (const DcbSetup *setup, const DcbRules *rules, int seat)
{
  int players = rules->settings.players;
  int taken, count;

  if (setup->n_pool == 0)
    return rules->settings.deal - setup->start.spent.from_deal[seat];
  taken = count_drafted (setup, rules);
  count = taken / players;
  for (int earlier = count * players; earlier < taken; earlier++)
    if (drafter (setup, players, earlier) == seat)
      return count + 1;
  return count;
}

int
dcb_setup_count_table (const DcbSetup *setup, const DcbRules *rules, int seat)
{
  return rules->settings.table - setup->start.spent.from_table[seat];
}

int
dcb_setup_count_stock (const DcbSetup *setup, const DcbRules *rules)
{
  return stock_size (rules) - setup->start.spent.from_stock;
}

void
dcb_setup_lay_cards (DcbSetup *setup, const DcbRules *rules, int seat, const DcbCard *table, int n_table,
                     const DcbCard *hand, int n_hand)
{
  DcbCard deal[DCB_MAX_DEAL] = { 0 };

  g_return_if_fail (n_table <= rules->settings.table && n_hand <= rules->settings.deal - rules->settings.table);

  for (int i = 0; i < n_table + n_hand; i++)
    deal[i] = i < n_table ? table[i] : hand[i - n_table];
  memcpy (setup->deal[seat], deal, sizeof deal);
  memset (setup->reveal[seat], 0, sizeof setup->reveal[seat]);
  setup->start.spent.from_deal[seat] = rules->settings.deal - n_table - n_hand;
  setup->start.spent.from_table[seat] = rules->settings.table - n_table;
  dcb_setup_pick (setup, rules, seat, deal);
}

void
dcb_setup_lay_stock (DcbSetup *setup, const DcbRules *rules, const DcbCard *stock, int count)
{
  g_return_if_fail (count <= stock_size (rules));

  for (int i = 0; i < count; i++)
    setup->stock[i] = stock[i];
  setup->n_stock = count;
  setup->start.spent.from_stock = stock_size (rules) - count;
}

int
dcb_setup_list_hand (const DcbSetup *setup, const DcbRules *rules, int seat, DcbCard hand[DCB_MAX_DEAL])
{
  guint8 held[DCB_MAX_KINDS + 1];
  int count = 0;

  dcb_setup_count_hand (setup, rules, seat, held);
  /* From the end, since a table that was laid out comes first. */
  for (int i = dcb_setup_count_dealt (setup, rules, seat) - 1; i >= 0; i--)
    if (held[setup->deal[seat][i]] > 0)
      {
        memmove (hand + 1, hand, count++);
        hand[0] = setup->deal[seat][i];
        held[hand[0]]--;
      }
  return count;
}

int
dcb_setup_starter (const DcbSetup *setup, const DcbRules *rules)
{
  return (setup->first + 2 * rules->settings.players - setup->start.turns) % rules->settings.players;
}

void
dcb_setup_deal_unknown (DcbSetup *setup, const DcbRules *rules)
{
  begin (setup, rules);
  for (int seat = 0; seat < rules->settings.players; seat++)
    memset (setup->deal[seat], DCB_CARD_UNKNOWN, rules->settings.deal);
  memset (setup->stock, DCB_CARD_UNKNOWN, setup->n_stock);
}

void
dcb_setup_pick (DcbSetup *setup, const DcbRules *rules, int seat, const DcbCard *cards)
{
  for (int i = 0; i < dcb_setup_count_table (setup, rules, seat); i++)
    setup->reveal[seat][i] = cards[i];
  setup->picked[seat] = TRUE;
}

int
dcb_setup_next_picker (const DcbSetup *setup, const DcbRules *rules)
{
  for (int seat = 0; seat < rules->settings.players; seat++)
    if (!setup->picked[seat])
      return seat;
  return -1;
}

gboolean
dcb_setup_count_hand (const DcbSetup *setup, const DcbRules *rules, int seat, guint8 hand[DCB_MAX_KINDS + 1])
{
  memset (hand, 0, DCB_MAX_KINDS + 1);
  for (int i = 0; i < rules->settings.deal - setup->start.spent.from_deal[seat]; i++)
    hand[setup->deal[seat][i]]++;
  for (int i = 0; setup->picked[seat] && i < dcb_setup_count_table (setup, rules, seat); i++)
    {
      DcbCard card = setup->reveal[seat][i];
      DcbCard taken = hand[card] > 0 ? card : DCB_CARD_UNKNOWN;

      if (card == DCB_CARD_UNKNOWN || hand[taken] == 0)
        return FALSE;
      hand[taken]--;
    }
  return TRUE;
}

static gboolean
within_deck (const DcbRules *rules, const int *used, GError **error)
{
  for (int card = 0; card < rules->n_kinds; card++)
    if (used[card] > rules->variant->deck[card])
      return dcb_fail (error, DCB_ERROR_INVALID, _ ("there are more %s cards (%d) than the deck has (%d)"),
                       dcb_variant_card_name (rules->variant, card), used[card], rules->variant->deck[card]);
  return TRUE;
}

static gboolean
check_seat (const DcbSetup *setup, const DcbRules *rules, int seat, int *used, GError **error)
{
  guint8 held[DCB_MAX_KINDS + 1];

  if (!dcb_setup_count_hand (setup, rules, seat, held))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("player %d’s table cards must be known cards from that player’s deal"), seat + 1);
  for (int i = 0; setup->picked[seat] && i < dcb_setup_count_table (setup, rules, seat); i++)
    held[setup->reveal[seat][i]]++;
  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE)
    {
      int missing = rules->equal_forces - held[DCB_CARD_FORCE] - setup->start.spent.forces[seat];

      /* Any more came from the stock. */
      if (setup->start.spent.from_stock > 0)
        missing = MAX (missing, 0);
      if (missing < 0 || missing > held[DCB_CARD_UNKNOWN])
        return dcb_fail (error, DCB_ERROR_INVALID,
                         ngettext ("player %d must be dealt exactly %d force card",
                                   "player %d must be dealt exactly %d force cards", rules->equal_forces),
                         seat + 1, rules->equal_forces);
      used[DCB_CARD_FORCE] += missing;
    }
  for (int card = 0; card < rules->n_kinds; card++)
    used[card] += held[card];
  return within_deck (rules, used, error);
}

gboolean
dcb_setup_check (const DcbSetup *setup, const DcbRules *rules, int *seat, GError **error)
{
  int used[DCB_MAX_KINDS + 1] = { 0 };
  int stock = dcb_setup_count_stock (setup, rules);
  int unwanted;

  if (seat == NULL)
    seat = &unwanted;
  for (int card = 0; card < rules->n_kinds; card++)
    used[card] = setup->start.spent.discards[card];
  for (*seat = 0; *seat < rules->settings.players; ++*seat)
    if (!check_seat (setup, rules, *seat, used, error))
      return FALSE;
  *seat = -1;
  if (setup->n_stock != stock)
    return dcb_fail (error, DCB_ERROR_INVALID,
                     ngettext ("the stock must hold %d card, not %d", "the stock must hold %d cards, not %d", stock),
                     stock, setup->n_stock);
  for (int i = 0; i < setup->n_pool; i++)
    used[setup->pool[i]]++;
  for (int i = 0; i < setup->n_stock; i++)
    used[setup->stock[i]]++;
  return within_deck (rules, used, error);
}
