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
dcb_puzzle_goal (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  int needed = puzzle->boxes - dcb_puzzle_won (puzzle, position), left = dcb_position_boxes_left (position);

  if (needed == left)
    return g_strdup_printf (ngettext ("Win the %d box that is left", "Win all %d boxes that are left", left), left);
  return g_strdup_printf (ngettext ("Win %d of the %d box that is left", "Win %d of the %d boxes that are left", left),
                          needed, left);
}

int
dcb_puzzle_won (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  return puzzle->boxes - (puzzle->score - position->score[puzzle->seat]);
}

int
dcb_puzzle_reach (DcbPuzzle *puzzle, const DcbPosition *position)
{
  int value = 0;

  if (!dcb_solver_value (puzzle->solver, position, NULL, &value, NULL))
    g_return_val_if_reached (0);
  value = position->turn == puzzle->seat ? value : -value;
  return dcb_puzzle_won (puzzle, position) + (dcb_position_boxes_left (position) + value) / 2;
}

gboolean
dcb_puzzle_is_past_hope (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  return dcb_puzzle_won (puzzle, position) + dcb_position_boxes_left (position) < puzzle->boxes;
}

DcbPuzzleState
dcb_puzzle_state (DcbPuzzle *puzzle, const DcbPosition *position)
{
  if (dcb_puzzle_won (puzzle, position) >= puzzle->boxes)
    return DCB_PUZZLE_SOLVED;
  return dcb_puzzle_reach (puzzle, position) >= puzzle->boxes ? DCB_PUZZLE_OPEN : DCB_PUZZLE_FAILED;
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
