/* Games that end by resignation, agreement or time. */
#include "dcb-game-private.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-preamble.h"

DcbEnding
dcb_game_ending (const DcbGame *game)
{
  return game->ended_at != NULL && game->ended_at == dcb_node_last (game->root) ? game->ending : (DcbEnding){ 0 };
}

gboolean
dcb_game_set_ending (DcbGame *game, DcbEnding ending, GError **error)
{
  if (!dcb_game_check_ready (game, error))
    return FALSE;
  if (dcb_game_is_over (game))
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("the game is over already, so it cannot end early"));
  game->ending = (DcbEnding){ ending.kind, dcb_ending_has_loser (ending.kind) ? ending.seat : 0 };
  game->ended_at = dcb_node_last (game->root);
  if (dcb_game_check_growth (game, DCB_CARDS_WEIGHT, error))
    return TRUE;
  dcb_game_clear_ending (game);
  return FALSE;
}

void
dcb_game_clear_ending (DcbGame *game)
{
  game->ended_at = NULL;
}

void
dcb_game_apply_ending (const DcbGame *game, const DcbNode *node, DcbPosition *position)
{
  if (node == game->ended_at && dcb_game_ending (game).kind != DCB_ENDING_NONE)
    dcb_position_end (position, game->ending);
}

void
dcb_game_standing (const DcbGame *game, const DcbNode *node, DcbPosition *position)
{
  dcb_game_position (game, node, position);
  dcb_game_apply_ending (game, node, position);
}

void
dcb_game_final_position (const DcbGame *game, DcbPosition *position)
{
  dcb_game_standing (game, dcb_node_last (game->root), position);
}

gboolean
dcb_game_is_over (const DcbGame *game)
{
  DcbPosition end;

  dcb_game_final_position (game, &end);
  return end.step == DCB_STEP_OVER;
}
