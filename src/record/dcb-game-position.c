#include "dcb-game-position.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-under-way.h"

const DcbNode *
dcb_game_last_line_step (const DcbGame *game, const DcbNode *node)
{
  DcbPosition position;

  for (; node->parent != NULL; node = node->parent)
    {
      dcb_game_position (game, node, &position);
      if (position.step == DCB_STEP_LINE)
        break;
    }
  return node;
}

gboolean
dcb_game_looks_like_problem (const DcbGame *game)
{
  if (dcb_rules_have_cards (game->rules) || game->n_moves == 0 || !dcb_start_is_empty (&game->setup.start))
    return FALSE;
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (*game->details[detail] != '\0')
      return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (*game->players[seat].name != '\0')
      return FALSE;
  for (const DcbNode *node = game->root; node != NULL; node = node->next)
    if (node->sibling != NULL || dcb_node_notes (node)->comment[DCB_BY_PERSON] != NULL)
      return FALSE;
  return !dcb_game_is_over (game);
}

static gboolean
copy_notes (DcbGame *copy, DcbNode *made, const DcbNode *node, GError **error)
{
  DcbNotes notes = dcb_notes_by_person (dcb_node_notes (node));

  return dcb_notes_are_empty (&notes) || dcb_game_set_notes (copy, made, &notes, error);
}

/* Adds what follows `top`, less the computer's variations. */
static gboolean
copy_moves (DcbGame *copy, const DcbNode *top, GError **error)
{
  const DcbNode *node = dcb_node_walk (top, top);
  DcbNode *made = copy->root;

  while (node != NULL)
    {
      if (node->author == DCB_BY_COMPUTER)
        {
          node = dcb_node_walk_past (node, top);
          continue;
        }
      while (made->number >= node->number - top->number)
        made = made->parent;
      made = dcb_game_add_move (copy, made, &node->move, DCB_ADD_VARIATION, error);
      if (made == NULL || !copy_notes (copy, made, node, error))
        return FALSE;
      node = dcb_node_walk (node, top);
    }
  return copy_notes (copy, copy->root, top, error);
}

/* It stays the main line, where it was a variation. */
static gboolean
follow_line (DcbGame *copy, const DcbNode *top, const DcbNode *node, GError **error)
{
  DcbNode *made = copy->root;

  for (int number = top->number + 1; made != NULL && number <= node->number; number++)
    made = dcb_game_add_move (copy, made, &dcb_node_seek (node, number)->move, DCB_ADD_VARIATION, error);
  return made != NULL && dcb_game_promote (copy, made, error);
}

DcbGame *
dcb_game_copy_from (const DcbGame *game, const DcbNode *node, GError **error)
{
  const DcbNode *top = dcb_game_last_line_step (game, node);
  g_autoptr (DcbGame) copy = NULL;
  DcbPosition position;

  dcb_game_position (game, node, &position);
  if (dcb_game_is_picking (game) || position.step == DCB_STEP_OVER)
    {
      dcb_fail (error, DCB_ERROR_INVALID,
                position.step == DCB_STEP_OVER ? _ ("The game is over there, so it leaves no position to take")
                                               : _ ("There is no position to take until the table cards are picked"));
      return NULL;
    }
  dcb_game_position (game, top, &position);
  copy = dcb_game_copy_line (game, game->root);
  dcb_setup_take_position (&copy->setup, &position);
  if (dcb_game_looks_like_problem (game))
    memset (copy->setup.start.owned, 0, sizeof copy->setup.start.owned);
  copy->has_seed = FALSE;
  copy->seed = 0;
  copy->options = (DcbGameOptions){ .starter_agreed = TRUE };
  copy->match = (DcbMatch){ 0 };
  copy->made_as = DCB_MADE_AS_POSITION;
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    copy->players[seat].n_queue = 0;
  if (!copy_moves (copy, top, error) || !follow_line (copy, top, node, error))
    return NULL;
  if (dcb_game_ending (game).kind != DCB_ENDING_NONE && dcb_node_depth (node) == 0)
    dcb_game_set_ending (copy, dcb_game_ending (game), NULL);
  return g_steal_pointer (&copy);
}
