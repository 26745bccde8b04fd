/* Whole, partial and public copies of a game. */
#include "dcb-foreign.h"
#include "dcb-game-private.h"

/* Everything but the moves, notes, luck and foreign XML. */
static DcbGame *
copy_heading (const DcbGame *game)
{
  DcbGame *copy = g_memdup2 (game, sizeof *game);

  dcb_rules_ref (copy->rules);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      copy->players[seat].name = g_strdup (game->players[seat].name);
      copy->players[seat].computer = g_strdup (game->players[seat].computer);
    }
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    copy->details[detail] = g_strdup (game->details[detail]);
  copy->root = g_new0 (DcbNode, 1);
  copy->n_moves = 0;
  copy->foreign = NULL;
  copy->beside = (DcbBulk){ 0 };
  copy->luck = (DcbLuck){ 0 };
  dcb_game_clear_ending (copy);
  return copy;
}

typedef gboolean (*Filter) (const DcbNode *variation, gconstpointer data);

/* People's secrets are out once the game is over. */
static DcbNotes
public_notes (const DcbNode *node, gboolean over)
{
  DcbNotes notes = over ? dcb_notes_by_person (dcb_node_notes (node)) : dcb_notes_veiled (dcb_node_notes (node));

  notes.secret = 0;
  return notes;
}

/* With a filter, only the variations that it passes are copied, and only people's notes, less their secrets. */
static void
copy_tree (DcbGame *copy, const DcbGame *game, Filter filter, gconstpointer data)
{
  const DcbNode *node = game->root;
  DcbNode *made = copy->root;
  gboolean over = filter != NULL && dcb_game_is_over (game);

  while (node != NULL)
    {
      DcbNotes notes = filter != NULL ? public_notes (node, over) : *dcb_node_notes (node);
      DcbNode *elder = NULL;
      DcbNode *child;

      if (node == game->ended_at)
        copy->ended_at = made;
      made->notes = dcb_notes_copy (&notes);
      made->foreign = filter == NULL ? dcb_foreign_ref (node->foreign) : NULL;
      made->author = filter == NULL ? node->author : DCB_BY_PERSON;
      node = dcb_node_walk (node, game->root);
      while (filter != NULL && node != NULL && node->parent->next != node &&
             ((!over && dcb_node_starts_secret (node)) || !filter (node, data)))
        node = dcb_node_walk_past (node, game->root);
      if (node == NULL)
        break;
      for (; made->parent != NULL && made->number >= node->number; made = made->parent)
        elder = made;
      child = dcb_game_new_node (copy, made, &node->move, node->seat);
      *(elder != NULL ? &elder->sibling : &made->next) = child;
      made = child;
    }
  copy->size_bound = game->size_bound;
}

DcbGame *
dcb_game_copy (const DcbGame *game)
{
  DcbGame *copy = copy_heading (game);

  copy->foreign = dcb_foreign_ref (game->foreign);
  copy->luck = game->luck;
  copy_tree (copy, game, NULL, NULL);
  return copy;
}

DcbGame *
dcb_game_copy_line (const DcbGame *game, const DcbNode *node)
{
  DcbGame *copy = copy_heading (game);
  g_autoptr (GSList) way = NULL;
  DcbNode *last = copy->root;

  copy->puzzle = (DcbPuzzleTerms){ 0 };
  copy->made_as = DCB_MADE_AS_GAME;
  for (; node->parent != NULL; node = node->parent)
    way = g_slist_prepend (way, (gpointer) node);
  for (GSList *step = way; step != NULL; step = step->next)
    {
      node = step->data;
      last->next = dcb_game_new_node (copy, last, &node->move, node->seat);
      last = last->next;
    }
  return copy;
}

/* The cards that a line of play takes from each hand. */
typedef struct
{
  int count[DCB_MAX_PLAYERS][DCB_MAX_KINDS];
} Shown;

/* The card that the move takes from its player's hand, or -1. */
static int
card_shown (const DcbNode *node)
{
  if (node->move.kind == DCB_MOVE_REFILL)
    return node->move.cards[0];
  return node->move.backed ? DCB_CARD_FORCE : -1;
}

static void
count_shown (const DcbNode *last, Shown *shown)
{
  *shown = (Shown){ 0 };
  for (const DcbNode *node = last; node->parent != NULL; node = node->parent)
    if (card_shown (node) >= 0)
      shown->count[node->seat][card_shown (node)]++;
}

/* `data` is what the game itself showed; NULL with a stock, where even the moment at which a card was held is secret.
 */
static gboolean
is_public (const DcbNode *variation, gconstpointer data)
{
  const Shown *seen = data;
  gboolean shows = FALSE;
  Shown shown;

  if (variation->author == DCB_BY_COMPUTER)
    return FALSE;
  for (const DcbNode *node = variation; node != NULL; node = node->next)
    shows |= card_shown (node) >= 0;
  if (!shows || seen == NULL)
    return !shows;
  count_shown (dcb_node_last (variation), &shown);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    for (int card = 0; card < DCB_MAX_KINDS; card++)
      if (shown.count[seat][card] > seen->count[seat][card])
        return FALSE;
  return TRUE;
}

static gboolean
is_a_persons (const DcbNode *variation, gconstpointer data)
{
  return variation->author != DCB_BY_COMPUTER;
}

/* With open hands only picks that are not yet turned up are secret, and the stock that the game has not reached. */
static DcbGame *
copy_open (DcbGame *copy, const DcbGame *game)
{
  DcbSetup *setup = &copy->setup;
  DcbPosition end;

  dcb_game_position (game, dcb_node_last (game->root), &end);
  memset (setup->stock + setup->n_stock - end.n_stock, DCB_CARD_UNKNOWN, end.n_stock);
  if (dcb_game_is_picking (game))
    {
      memset (setup->picked, 0, sizeof setup->picked);
      setup->first = game->options.starter_agreed ? setup->first : 0;
    }
  copy_tree (copy, game, game->rules->settings.draw ? is_public : is_a_persons, NULL);
  copy->size_bound += sizeof (DcbSetup) * strlen ("unknown ");
  return copy;
}

DcbGame *
dcb_game_copy_public (const DcbGame *game)
{
  const DcbSettings *settings = &game->rules->settings;
  DcbGame *copy = copy_heading (game);
  Shown seen;

  copy->has_seed = FALSE;
  copy->seed = 0;
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    copy->players[seat].n_queue = 0;
  if (game->rules->traits.open_hands)
    return copy_open (copy, game);
  dcb_setup_deal_unknown (&copy->setup, game->rules);
  copy->setup.start = game->setup.start;
  copy->setup.n_stock = game->setup.n_stock;
  if (game->options.starter_agreed || !dcb_game_is_picking (game))
    copy->setup.first = game->setup.first;
  if (dcb_game_is_picking (game))
    return copy;
  count_shown (dcb_node_last (game->root), &seen);
  for (int seat = 0; seat < settings->players; seat++)
    {
      int n_table = dcb_setup_count_table (&game->setup, game->rules, seat);
      DcbCard *deal = copy->setup.deal[seat] + n_table;

      dcb_setup_pick (&copy->setup, game->rules, seat, game->setup.reveal[seat]);
      memcpy (copy->setup.deal[seat], game->setup.reveal[seat], n_table);
      /* With a stock, a card that was shown later need not have been dealt. */
      for (int card = 0; !settings->draw && card < game->rules->n_kinds; card++)
        {
          memset (deal, card, seen.count[seat][card]);
          deal += seen.count[seat][card];
        }
    }
  copy_tree (copy, game, is_public, settings->draw ? NULL : &seen);
  copy->size_bound += sizeof (DcbSetup) * strlen ("unknown ");
  return copy;
}
