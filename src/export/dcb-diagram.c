/* Turns a game's players and notes into what the painters take. */
#include "dcb-diagram.h"

#include "dcb-words.h"

G_STATIC_ASSERT ((int) DCB_DRAWING_BOX == (int) DCB_BOARD_SHAPE_BOX && (int) DCB_INKS == (int) DCB_N_PENS);

void
dcb_players_from_game (DcbPlayers *players, const DcbGame *game)
{
  dcb_players_init (players);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    dcb_players_set (players, seat, dcb_game_player_name (game, seat), game->players[seat].colour);
  dcb_players_join_teams (players, &game->rules->settings);
}

void
dcb_view_from_game (DcbView *view, const DcbGame *game, const DcbNode *node, int eyes)
{
  DcbPosition position;

  dcb_game_standing (game, node, &position);
  dcb_view_init (view, &position, eyes);
}

void
dcb_overlay_add_drawings (DcbOverlay *overlay, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);

  for (int i = 0; i < notes->n_drawings; i++)
    {
      const DcbDrawing *drawing = &notes->drawings[i];

      dcb_overlay_add_shape (overlay, (DcbBoardShape){ drawing->kind, drawing->pen, drawing->at, drawing->to });
    }
}

DcbDrawing
dcb_drawing_from_shape (const DcbBoardShape *shape)
{
  return (DcbDrawing){ shape->kind, shape->pen, shape->at, shape->kind == DCB_BOARD_SHAPE_ARROW ? shape->to : 0 };
}

void
dcb_overlay_add_numbers (DcbOverlay *overlay, const DcbNode *node)
{
  for (; node->parent != NULL; node = node->parent)
    if (node->move.kind == DCB_MOVE_LINE)
      overlay->number[node->move.line] = node->number;
}

char *
dcb_node_caption (const DcbGame *game, const DcbNode *node)
{
  g_autofree char *label = dcb_move_label (game->rules, &node->move);

  return g_strdup_printf ("%d. %s%s", node->number, label, dcb_marks[dcb_node_notes (node)->mark].symbol);
}
