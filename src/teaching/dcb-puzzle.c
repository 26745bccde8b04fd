#include "dcb-puzzle.h"

#include "dcb-error.h"
#include "dcb-solver.h"

#include <glib/gi18n.h>

enum
{
  TABLE_BYTES = 8 << 20,
  MOST_NODES = 2000000,
};

struct DcbPuzzle
{
  DcbSolver *solver;
  int seat;
  int boxes;
  int score; /* the seat's at the end */
  DcbMoveKind first;
};

DcbPuzzle *
dcb_puzzle_new (const DcbGame *game, GError **error)
{
  g_autoptr (DcbPuzzle) puzzle = g_new0 (DcbPuzzle, 1);
  DcbPosition position;
  DcbSolution solution;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  if (position.step == DCB_STEP_OVER || dcb_game_is_picking (game))
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("A puzzle needs a game that is under way"));
      return NULL;
    }
  if (!game->rules->traits.plain_scoring)
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("A puzzle needs a game that is won by the most boxes"));
      return NULL;
    }
  puzzle->solver = dcb_solver_new (TABLE_BYTES, 1);
  if (!dcb_solver_solve (puzzle->solver, &position, &(DcbSolverOptions){ .nodes = MOST_NODES }, &solution, error))
    return NULL;
  puzzle->seat = position.turn;
  puzzle->boxes = (dcb_position_boxes_left (&position) + solution.value) / 2;
  puzzle->score = position.score[puzzle->seat] + puzzle->boxes;
  puzzle->first = solution.best.kind;
  return g_steal_pointer (&puzzle);
}

void
dcb_puzzle_free (DcbPuzzle *puzzle)
{
  g_clear_pointer (&puzzle->solver, dcb_solver_free);
  g_free (puzzle);
}

int
dcb_puzzle_seat (const DcbPuzzle *puzzle)
{
  return puzzle->seat;
}

int
dcb_puzzle_boxes (const DcbPuzzle *puzzle)
{
  return puzzle->boxes;
}

char *
dcb_puzzle_goal (const DcbPuzzle *puzzle)
{
  int boxes = puzzle->boxes;

  if (puzzle->first == DCB_MOVE_LINE)
    return g_strdup_printf (ngettext ("Find the line that wins %d box", "Find the line that wins %d boxes", boxes),
                            boxes);
  if (puzzle->first == DCB_MOVE_REFILL)
    return g_strdup_printf (
        ngettext ("Choose the refill that wins %d box", "Choose the refill that wins %d boxes", boxes), boxes);
  if (puzzle->first == DCB_MOVE_PASS)
    return g_strdup_printf (ngettext ("Play cards or pass to win %d box", "Play cards or pass to win %d boxes", boxes),
                            boxes);
  return g_strdup_printf (ngettext ("Play cards to win %d box", "Play cards to win %d boxes", boxes), boxes);
}

DcbPuzzleState
dcb_puzzle_state (DcbPuzzle *puzzle, const DcbPosition *position)
{
  int needed = puzzle->score - position->score[puzzle->seat], value = 0;

  if (needed <= 0)
    return DCB_PUZZLE_SOLVED;
  if (!dcb_solver_value (puzzle->solver, position, NULL, &value, NULL))
    g_return_val_if_reached (DCB_PUZZLE_FAILED);
  value = position->turn == puzzle->seat ? value : -value;
  return (dcb_position_boxes_left (position) + value) / 2 >= needed ? DCB_PUZZLE_OPEN : DCB_PUZZLE_FAILED;
}

gboolean
dcb_puzzle_keeps_goal (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move)
{
  DcbPosition next = *position;

  dcb_position_apply (&next, move);
  return dcb_puzzle_state (puzzle, &next) != DCB_PUZZLE_FAILED;
}

DcbMove
dcb_puzzle_best_move (DcbPuzzle *puzzle, const DcbPosition *position)
{
  DcbSolution solution = { 0, dcb_move_pass () };

  if (!dcb_solver_solve (puzzle->solver, position, NULL, &solution, NULL))
    g_return_val_if_reached (solution.best);
  return solution.best;
}
