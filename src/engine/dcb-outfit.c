#include "dcb-outfit.h"

#include "dcb-card-choice.h"
#include "dcb-contest.h"
#include "dcb-duel-net.h"
#include "dcb-guess.h"
#include "dcb-levels.h"
#include "dcb-playout.h"
#include "dcb-threats.h"

enum
{
  GAME_WORK =
      160000, /* for all of a game's picks, and as much for its draft, in lines of plain play on a small board */
  SMALLEST_CONTEST = 36, /* playouts */
  WEIGHED_LINE = 12,     /* what a line costs in those where it has to be weighed */
  MAX_TABLES = 1 + DCB_MAX_TABLE * DCB_MAX_DEAL,
};

typedef struct
{
  const DcbRules *rules;
  DcbSetup setup; /* only what the seat knows */
  int seat;
  gboolean learnt;
  DcbCard options[MAX_TABLES][DCB_MAX_TABLE]; /* tables, or single cards of the pool */
  int n_options;
} Outfit;

/* How many playouts a game's picks may take together, or its draft. */
static gint64
count_affordable (const DcbRules *rules)
{
  gboolean plain = rules->traits.plain_play && dcb_rules_sides (rules) == 2;

  return GAME_WORK / (rules->n_lines + rules->settings.players * rules->settings.deal) / rules->words /
         (plain ? 1 : WEIGHED_LINE);
}

/* Deals what the setup leaves unknown, and lets everyone pick by the rule of thumb. */
static void
complete (DcbSetup *setup, const DcbRules *rules, DcbRandom *luck)
{
  DcbCard unseen[DCB_MAX_DECK], table[DCB_MAX_TABLE];
  DcbPosition position;

  dcb_position_start (&position, rules, setup);
  dcb_position_guess (&position, unseen, luck);
  memcpy (setup->stock, position.stock, setup->n_stock);
  setup->first = dcb_random_below (luck, rules->settings.players);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      dcb_position_list_hand (&position, seat, setup->deal[seat]);
      dcb_choose_table (rules, setup->deal[seat], luck, table);
      dcb_setup_pick (setup, rules, seat, table);
    }
}

static double
play (const Outfit *outfit, const DcbSetup *setup, DcbRandom *luck, const DcbAllowance *allowance)
{
  DcbPosition position;
  DcbDuelWorth worth;

  dcb_position_start (&position, outfit->rules, setup);
  if (!outfit->learnt)
    return dcb_play_out (&position, 0, luck, allowance) ? dcb_position_reward (&position, outfit->seat) : -1;
  dcb_duel_net_value (&dcb_duel_learnt_net, &position, &worth);
  return worth.chance[dcb_duel_cell (0, MIN (dcb_seat_forces (&position, 0), DCB_DUEL_COUNTS - 1),
                                     MIN (dcb_seat_forces (&position, 1), DCB_DUEL_COUNTS - 1))];
}

static double
try_draft (gconstpointer data, int option, DcbRandom luck, const DcbAllowance *allowance)
{
  const Outfit *outfit = data;
  DcbSetup setup = outfit->setup;

  dcb_setup_draft (&setup, outfit->rules, outfit->options[option][0]);
  while (setup.n_pool > 0)
    dcb_setup_draft (&setup, outfit->rules, dcb_choose_draft (outfit->rules, &setup, &luck));
  complete (&setup, outfit->rules, &luck);
  return play (outfit, &setup, &luck, allowance);
}

DcbCard
dcb_search_draft (DcbLevel level, const DcbRules *rules, const DcbSetup *setup, guint64 seed)
{
  g_autofree Outfit *outfit = g_new0 (Outfit, 1);
  DcbCard usual = dcb_choose_draft (rules, setup, &(DcbRandom){ seed });
  int cards = rules->settings.players * rules->settings.deal;
  gint64 affordable = count_affordable (rules), each = MAX (affordable / cards, SMALLEST_CONTEST);
  DcbAllowance allowance = { MIN (each, dcb_levels[level].own_effort) };

  /* Where not every card can have a contest, the first have, when the choice is widest. */
  if ((cards - setup->n_pool + 1) * each > affordable)
    return usual;
  outfit->rules = rules;
  outfit->seat = dcb_setup_next_drafter (setup, rules);
  dcb_setup_deal_unknown (&outfit->setup, rules);
  memcpy (outfit->setup.deal, setup->deal, sizeof setup->deal);
  memcpy (outfit->setup.pool, setup->pool, sizeof setup->pool);
  outfit->setup.n_pool = setup->n_pool;
  outfit->setup.first_drafter = setup->first_drafter;
  outfit->options[outfit->n_options++][0] = usual;
  /* Own cards and forces come first, since the rule of thumb knows least about their worth. */
  for (int card = rules->n_kinds - 1; card >= 0; card--)
    if (card != usual && memchr (setup->pool, card, setup->n_pool) != NULL)
      outfit->options[outfit->n_options++][0] = card;
  return outfit->options[dcb_contest_hold (try_draft, outfit, outfit->n_options, seed, &allowance)][0];
}

static double
try_table (gconstpointer data, int option, DcbRandom luck, const DcbAllowance *allowance)
{
  const Outfit *outfit = data;
  DcbSetup setup = outfit->setup;

  complete (&setup, outfit->rules, &luck);
  dcb_setup_pick (&setup, outfit->rules, outfit->seat, outfit->options[option]);
  return play (outfit, &setup, &luck, allowance);
}

/* The tables that differ from the first in one card, its last picked first. */
static void
list_tables (Outfit *outfit, const DcbCard *deal)
{
  const DcbSettings *settings = &outfit->rules->settings;
  const DcbCard *usual = outfit->options[0];
  int spare[DCB_MAX_KINDS] = { 0 };

  for (int i = 0; i < settings->deal; i++)
    spare[deal[i]]++;
  for (int place = 0; place < settings->table; place++)
    spare[usual[place]]--;
  outfit->n_options = 1;
  for (int place = settings->table - 1; place >= 0; place--)
    for (int card = outfit->rules->n_kinds - 1; card >= 0; card--)
      if (spare[card] > 0 && card != usual[place] && memchr (usual, usual[place], place) == NULL)
        {
          memcpy (outfit->options[outfit->n_options], usual, settings->table);
          outfit->options[outfit->n_options++][place] = card;
        }
}

void
dcb_search_table (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table)
{
  g_autofree Outfit *outfit = g_new0 (Outfit, 1);
  DcbAllowance allowance = { MIN (count_affordable (rules) / rules->settings.players,
                                  2 * dcb_levels[level].own_effort) };
  int best = 0;

  outfit->rules = rules;
  outfit->learnt = dcb_levels[level].learnt && dcb_rules_are_duel (rules);
  dcb_choose_table (rules, deal, &(DcbRandom){ seed }, outfit->options[0]);
  if (memchr (deal, DCB_CARD_UNKNOWN, rules->settings.deal) == NULL)
    {
      dcb_setup_deal_unknown (&outfit->setup, rules);
      memcpy (outfit->setup.deal[0], deal, rules->settings.deal);
      list_tables (outfit, deal);
      best = dcb_contest_hold (try_table, outfit, outfit->n_options, seed, &allowance);
    }
  memcpy (table, outfit->options[best], rules->settings.table);
}
