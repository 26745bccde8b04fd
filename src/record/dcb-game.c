#include "dcb-game-private.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-foreign.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"

/* Of a new game, apart from its variant's words: 22 own cards with long names and texts stay below this. */
enum
{
  EMPTY_GAME_WEIGHT = 2 << 20,
  ESCAPED = 6 /* the most bytes that one byte of text takes in XML */
};

DcbGame *
dcb_game_new (const DcbRules *rules, const DcbSetup *setup)
{
  DcbGame *game = g_new0 (DcbGame, 1);

  game->rules = dcb_rules_ref (rules);
  game->setup = *setup;
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    game->players[seat] = (DcbGamePlayer){ .name = g_strdup (""), .colour = seat };
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    game->details[detail] = g_strdup ("");
  game->root = g_new0 (DcbNode, 1);
  game->size_bound = EMPTY_GAME_WEIGHT + ESCAPED * strlen (rules->variant->description);
  return game;
}

DcbGame *
dcb_game_new_undealt (const DcbRules *rules)
{
  DcbSetup setup = { 0 };

  dcb_setup_deal_unknown (&setup, rules);
  return dcb_game_new (rules, &setup);
}

void
dcb_game_free (DcbGame *game)
{
  if (game == NULL)
    return;
  dcb_node_free (game->root);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      g_free (game->players[seat].name);
      g_free (game->players[seat].computer);
    }
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    g_free (game->details[detail]);
  dcb_foreign_unref (game->foreign);
  dcb_rules_unref (game->rules);
  g_free (game);
}

gboolean
dcb_game_check_growth (DcbGame *game, gsize growth, GError **error)
{
  game->size_bound += growth;
  if (game->size_bound + game->beside.bytes > DCB_LIMIT_FILE)
    game->size_bound = dcb_game_measure (game);
  return game->size_bound + game->beside.bytes <= DCB_LIMIT_FILE || dcb_fail_limit (error, DCB_LIMIT_FILE);
}

/* Takes the name. */
static gboolean
set_name (DcbGame *game, char **place, char *name, GError **error)
{
  char *old = *place;
  gboolean fits;

  *place = name;
  fits = dcb_text_check (name, DCB_LIMIT_NAME, error) &&
         dcb_game_check_growth (game, ESCAPED * (DCB_LIMIT_NAME + 4), error);
  if (!fits)
    *place = old;
  g_free (fits ? old : name);
  return fits;
}

gboolean
dcb_game_set_detail (DcbGame *game, DcbDetail detail, const char *text, GError **error)
{
  return set_name (game, &game->details[detail], dcb_text_clean (text), error);
}

gboolean
dcb_game_set_player (DcbGame *game, int seat, const char *name, const char *computer, GError **error)
{
  DcbGamePlayer *player = &game->players[seat];
  g_autofree char *level = g_strstrip (dcb_text_clean (computer));
  char *old_level = player->computer;

  if (!dcb_text_check (level, DCB_LIMIT_NAME, error))
    return FALSE;
  player->computer = *level != '\0' ? g_ascii_strdown (level, -1) : NULL;
  game->size_bound += ESCAPED * (strlen (level) + 4);
  if (set_name (game, &player->name, dcb_text_clean (name), error))
    {
      g_free (old_level);
      return TRUE;
    }
  g_free (player->computer);
  player->computer = old_level;
  return FALSE;
}

const char *
dcb_game_player_name (const DcbGame *game, int seat)
{
  static const char *const nameless[DCB_MAX_PLAYERS] = { N_ ("Player 1"), N_ ("Player 2"), N_ ("Player 3"),
                                                         N_ ("Player 4"), N_ ("Player 5"), N_ ("Player 6") };
  const char *name = game->players[seat].name;

  return name[strspn (name, " \t\r\n")] != '\0' ? name : _ (nameless[seat]);
}

gboolean
dcb_game_is_picking (const DcbGame *game)
{
  return dcb_setup_next_picker (&game->setup, game->rules) >= 0;
}

DcbNode *
dcb_game_puzzle_node (const DcbGame *game)
{
  return dcb_game_is_puzzle (game) ? dcb_node_seek (game->root, game->puzzle.after) : dcb_node_last (game->root);
}

void
dcb_game_position (const DcbGame *game, const DcbNode *node, DcbPosition *position)
{
  int length = node->number;
  g_autofree DcbMove *way = g_new0 (DcbMove, length + 1);

  for (; node->parent != NULL; node = node->parent)
    way[node->number] = node->move;
  dcb_position_start (position, game->rules, &game->setup);
  for (int number = 1; number <= length; number++)
    dcb_position_apply (position, &way[number]);
}

DcbNode *
dcb_game_new_node (DcbGame *game, DcbNode *parent, const DcbMove *move, int seat)
{
  DcbNode *node = g_new (DcbNode, 1);

  *node = (DcbNode){ .parent = parent, .move = *move, .number = parent->number + 1, .seat = seat };
  game->n_moves++;
  game->size_bound += move->n_cards > 0 ? DCB_CARDS_WEIGHT : DCB_LINE_WEIGHT;
  return node;
}

static void
link_node (DcbNode *node, int rank)
{
  DcbNode **place = &node->parent->next;

  for (; rank > 0 && *place != NULL; rank--)
    place = &(*place)->sibling;
  node->sibling = *place;
  *place = node;
}

/* Returns the rank that it had. */
static int
unlink_node (DcbNode *node)
{
  DcbNode **place = &node->parent->next;
  int rank = 0;

  for (; *place != node; rank++)
    place = &(*place)->sibling;
  *place = g_steal_pointer (&node->sibling);
  return rank;
}

static int
move_node (DcbNode *node, int rank)
{
  int old_rank = unlink_node (node);

  link_node (node, rank);
  return old_rank;
}

static int
count_nodes (const DcbNode *top)
{
  int count = 0;

  for (const DcbNode *node = top; node != NULL; node = dcb_node_walk (node, top))
    count++;
  return count;
}

static gboolean
check_depth (const DcbNode *top, GError **error)
{
  g_autoptr (GByteArray) depths = g_byte_array_new (); /* by move number, along the way to the node in hand */
  guint8 depth = dcb_node_depth (top);

  g_byte_array_append (depths, &depth, 1);
  for (const DcbNode *node = dcb_node_walk (top, top); node != NULL; node = dcb_node_walk (node, top))
    {
      g_byte_array_set_size (depths, node->number - top->number);
      depth = depths->data[depths->len - 1] + (node->parent->next != node);
      if (depth > DCB_LIMIT_DEPTH)
        return dcb_fail_limit (error, DCB_LIMIT_DEPTH);
      g_byte_array_append (depths, &depth, 1);
    }
  return TRUE;
}

/* After lines below `top` have changed places. What that does to the file's size has no simple bound. */
static gboolean
check_rearranged (DcbGame *game, const DcbNode *top, GError **error)
{
  return check_depth (top, error) && dcb_game_check_growth (game, DCB_LIMIT_FILE, error);
}

static gboolean
check_count (const DcbGame *game, GError **error)
{
  return game->n_moves + game->beside.moves <= DCB_LIMIT_MOVES || dcb_fail_limit (error, DCB_LIMIT_MOVES);
}

gboolean
dcb_game_fits (DcbGame *game, GError **error)
{
  return check_count (game, error) && dcb_game_check_growth (game, 0, error);
}

static gboolean
make_main (DcbGame *game, DcbNode *node, GError **error)
{
  int old_rank = move_node (node, 0);

  if (old_rank == 0 || check_rearranged (game, node->parent, error))
    return TRUE;
  move_node (node, old_rank);
  return FALSE;
}

static gboolean
check_dealt (const DcbGame *game, GError **error)
{
  return !dcb_game_is_picking (game) ||
         dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("the players have not all picked their table cards yet"));
}

DcbNode *
dcb_game_add_move (DcbGame *game, DcbNode *parent, const DcbMove *move, DcbAddition how, GError **error)
{
  DcbNode *node = dcb_node_find_move (parent, move);
  gboolean displaces = how == DCB_ADD_MAIN && parent->next != NULL;
  DcbPosition position;

  if (node != NULL)
    return how != DCB_ADD_MAIN || make_main (game, node, error) ? node : NULL;
  dcb_game_position (game, parent, &position);
  if (!check_dealt (game, error) || !dcb_position_check (&position, move, error))
    return NULL;
  node = dcb_game_new_node (game, parent, move, dcb_position_chooser (&position));
  node->author = how == DCB_ADD_ANALYSIS && parent->next != NULL ? DCB_BY_COMPUTER : DCB_BY_PERSON;
  link_node (node, how == DCB_ADD_MAIN ? 0 : G_MAXINT);
  if (check_count (game, error) &&
      (dcb_node_depth (node) <= DCB_LIMIT_DEPTH || dcb_fail_limit (error, DCB_LIMIT_DEPTH)) &&
      (displaces ? check_rearranged (game, parent, error) : dcb_game_check_growth (game, DCB_LINE_WEIGHT, error)))
    return node;
  dcb_game_delete (game, node);
  return NULL;
}

DcbNode *
dcb_game_repeat_move (DcbGame *game, DcbNode *node, GError **error)
{
  DcbNode *twin = node->sibling;

  while (twin != NULL && !dcb_move_equal (&twin->move, &node->move))
    twin = twin->sibling;
  if (twin != NULL)
    return twin;
  twin = dcb_game_new_node (game, node->parent, &node->move, node->seat);
  link_node (twin, G_MAXINT);
  if (check_count (game, error) && check_rearranged (game, node->parent, error))
    return twin;
  dcb_game_delete (game, twin);
  return NULL;
}

gboolean
dcb_game_promote (DcbGame *game, DcbNode *node, GError **error)
{
  g_autofree int *ranks = g_new0 (int, node->number + 1);

  if (dcb_node_depth (node) == 0)
    return TRUE;
  for (DcbNode *step = node; step->parent != NULL; step = step->parent)
    ranks[step->number] = move_node (step, 0);
  if (check_rearranged (game, game->root, error))
    return TRUE;
  for (DcbNode *step = node; step->parent != NULL; step = step->parent)
    move_node (step, ranks[step->number]);
  return FALSE;
}

void
dcb_game_detach (DcbGame *game, DcbNode *node)
{
  if (game->ended_at != NULL && game->ended_at->number >= node->number &&
      dcb_node_seek (game->ended_at, node->number) == node)
    dcb_game_clear_ending (game);
  unlink_node (node);
  game->n_moves -= count_nodes (node);
}

void
dcb_game_delete (DcbGame *game, DcbNode *node)
{
  dcb_game_detach (game, node);
  dcb_node_free (node);
}

void
dcb_game_end_at (DcbGame *game, DcbNode *node)
{
  DcbNode *twin;

  while (node->parent == NULL && node->next != NULL)
    dcb_game_delete (game, node->next);
  if (node->next == NULL)
    return;
  twin = dcb_game_new_node (game, node->parent, &node->move, node->seat);
  link_node (twin, G_MAXINT);
  twin->next = g_steal_pointer (&node->next);
  for (DcbNode *child = twin->next; child != NULL; child = child->sibling)
    child->parent = twin;
  if (!check_count (game, NULL) || !check_rearranged (game, node->parent, NULL))
    dcb_game_delete (game, twin);
}

gsize
dcb_notes_weight (const DcbNotes *notes)
{
  enum
  {
    ELEMENT = 48
  };
  gsize weight =
      ELEMENT * notes->n_drawings + ELEMENT + (notes->evaluation.certainty != DCB_UNEVALUATED ? 3 * ELEMENT : 0);

  weight += ELEMENT * (notes->diagram + (notes->rejected != 0) + (notes->secret != 0));
  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    weight += notes->judgement[sight].certainty != DCB_UNEVALUATED ? 4 * ELEMENT : 0;
  for (int by = 0; by < DCB_AUTHORS; by++)
    for (const char *at = notes->comment[by]; at != NULL && *at != '\0'; at++)
      weight += (at == notes->comment[by] ? ELEMENT : 0) + (*at <= '>' && *at != ' ' && *at > 0 ? ESCAPED : 1);
  return weight;
}

gboolean
dcb_game_set_notes (DcbGame *game, DcbNode *node, const DcbNotes *notes, GError **error)
{
  DcbNotes wanted = notes != NULL ? *notes : (DcbNotes){ 0 };
  DcbNotes *old = node->notes;
  const DcbNotes *set;

  if (!check_dealt (game, error))
    return FALSE;
  if (node->parent == NULL)
    {
      wanted.mark = DCB_MARK_NONE;
      memset (wanted.judgement, 0, sizeof wanted.judgement);
    }
  node->notes = dcb_notes_copy (&wanted);
  set = dcb_node_notes (node);
  if (dcb_text_check (set->comment[DCB_BY_PERSON], DCB_LIMIT_COMMENT, error) &&
      dcb_text_check (set->comment[DCB_BY_COMPUTER], DCB_LIMIT_COMMENT, error) &&
      dcb_game_check_growth (game, dcb_notes_weight (set), error))
    {
      dcb_notes_free (old);
      return TRUE;
    }
  dcb_notes_free (node->notes);
  node->notes = old;
  return FALSE;
}

gboolean
dcb_game_set_comment (DcbGame *game, DcbNode *node, DcbAuthor by, const char *text, GError **error)
{
  DcbNotes notes = *dcb_node_notes (node);

  notes.comment[by] = text;
  return dcb_game_set_notes (game, node, &notes, error);
}
