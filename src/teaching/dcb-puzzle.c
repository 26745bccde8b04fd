#include "dcb-puzzle.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-solver.h"

enum
{
  TABLE_BYTES = 8 << 20,
  OWN_TABLE_BYTES = 64 << 20, /* a user's puzzle may be far larger, and none of its search should be lost */
  MOST_NODES = 2000000,
  MOST_NODES_FOR_ALL_MOVES = 8000000,
};

struct DcbPuzzle
{
  DcbSolver *solver;
  int seat;
  int margin; /* the seat's at the end */
  gboolean counts_boxes;
  int least_margin; /* what that would be if everything that is left went against the seat */
};

/* A learner may try any first move, and should not have to wait for the answer to it. */
static gboolean
look_at_all_moves (DcbPuzzle *puzzle, const DcbPosition *position, const int *stop, GError **error)
{
  g_autofree DcbMove *moves = g_new (DcbMove, DCB_MAX_MOVES);
  int count = dcb_position_list_moves (position, moves);
  g_autofree int *values = g_new (int, count);

  return dcb_solver_rate (puzzle->solver, position,
                          &(DcbSolverOptions){ .nodes = MOST_NODES_FOR_ALL_MOVES, .stop = stop }, moves, count, values,
                          error);
}

DcbPuzzle *
dcb_puzzle_new (const DcbGame *game, const int *stop, GError **error)
{
  g_autoptr (DcbPuzzle) puzzle = g_new0 (DcbPuzzle, 1);
  gboolean own = dcb_game_is_puzzle (game);
  g_autoptr (GError) cause = NULL;
  DcbPosition position;
  DcbSolution solution;

  dcb_game_position (game, dcb_game_puzzle_node (game), &position);
  if (position.step == DCB_STEP_OVER || dcb_game_is_picking (game))
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("A puzzle needs a game that is under way"));
      return NULL;
    }
  puzzle->solver = dcb_solver_new (own ? OWN_TABLE_BYTES : TABLE_BYTES, 1);
  if (!dcb_solver_solve (puzzle->solver, &position, &(DcbSolverOptions){ .nodes = MOST_NODES, .stop = stop }, &solution,
                         &cause) ||
      (own && !look_at_all_moves (puzzle, &position, stop, &cause)))
    {
      dcb_fail (error, cause->code, "%s",
                cause->code == DCB_ERROR_STOPPED ? _ ("Too much of the game is left for the solver") : cause->message);
      return NULL;
    }
  puzzle->seat = position.turn;
  puzzle->margin = dcb_position_margin (&position, puzzle->seat) + solution.value;
  puzzle->counts_boxes = game->rules->traits.plain_scoring;
  puzzle->least_margin = dcb_position_margin (&position, puzzle->seat) - dcb_position_stake (&position);
  if (puzzle->margin > puzzle->least_margin)
    return g_steal_pointer (&puzzle);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("Against best play, the player to move wins nothing more whatever they do"));
  return NULL;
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

static int
in_its_terms (const DcbPuzzle *puzzle, int margin)
{
  return puzzle->counts_boxes ? (margin - puzzle->least_margin) / 2 : margin;
}

int
dcb_puzzle_target (const DcbPuzzle *puzzle)
{
  return in_its_terms (puzzle, puzzle->margin);
}

static int
worst_margin (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  return dcb_position_margin (position, puzzle->seat) - dcb_position_stake (position);
}

int
dcb_puzzle_reach (DcbPuzzle *puzzle, const DcbPosition *position)
{
  int value = 0;

  if (!dcb_solver_value (puzzle->solver, position, NULL, &value, NULL))
    g_return_val_if_reached (0);
  return in_its_terms (puzzle, dcb_position_margin (position, puzzle->seat) +
                                   (position->turn == puzzle->seat ? value : -value));
}

gboolean
dcb_puzzle_is_past_hope (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  return dcb_position_margin (position, puzzle->seat) + dcb_position_stake (position) < puzzle->margin;
}

DcbPuzzleState
dcb_puzzle_state (DcbPuzzle *puzzle, const DcbPosition *position)
{
  if (worst_margin (puzzle, position) >= puzzle->margin)
    return DCB_PUZZLE_SOLVED;
  return dcb_puzzle_reach (puzzle, position) >= dcb_puzzle_target (puzzle) ? DCB_PUZZLE_OPEN : DCB_PUZZLE_FAILED;
}

gboolean
dcb_puzzle_keeps_goal (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move)
{
  DcbPosition next = *position;

  dcb_position_apply (&next, move);
  return dcb_puzzle_state (puzzle, &next) != DCB_PUZZLE_FAILED;
}

gboolean
dcb_puzzle_is_best (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *move)
{
  DcbPosition next = *position;

  dcb_position_apply (&next, move);
  return dcb_puzzle_reach (puzzle, &next) == dcb_puzzle_reach (puzzle, position);
}

DcbMove
dcb_puzzle_best_move (DcbPuzzle *puzzle, const DcbPosition *position)
{
  DcbSolution solution = { 0, dcb_move_pass () };

  if (!dcb_solver_solve (puzzle->solver, position, NULL, &solution, NULL))
    g_return_val_if_reached (solution.best);
  return solution.best;
}

static char *
name_margin_goal (int margin)
{
  int points = ABS (margin);

  if (margin == 0)
    return g_strdup (_ ("Hold the game to a tie"));
  return g_strdup_printf (margin > 0
                              ? ngettext ("Win by %d point", "Win by %d points", points)
                              : ngettext ("Lose by no more than %d point", "Lose by no more than %d points", points),
                          points);
}

char *
dcb_puzzle_goal (const DcbPuzzle *puzzle, const DcbPosition *position)
{
  int needed = (puzzle->margin - worst_margin (puzzle, position)) / 2, left = dcb_position_boxes_left (position);

  if (!puzzle->counts_boxes)
    return name_margin_goal (puzzle->margin);
  if (needed == left)
    return g_strdup_printf (ngettext ("Win the %d box that is left", "Win all %d boxes that are left", left), left);
  return g_strdup_printf (ngettext ("Win %d of the %d box that is left", "Win %d of the %d boxes that are left", left),
                          needed, left);
}

char *
dcb_puzzle_describe_loss (DcbPuzzle *puzzle, const DcbPosition *position)
{
  int goal = dcb_puzzle_target (puzzle), reach = dcb_puzzle_reach (puzzle, position);

  if (!puzzle->counts_boxes)
    return g_strdup_printf (ngettext ("At best you now end %d point short of the goal.",
                                      "At best you now end %d points short of the goal.", goal - reach),
                            goal - reach);
  if (reach == 0)
    return g_strdup_printf (
        ngettext ("You needed %d box, and now win none.", "You needed %d boxes, and now win none.", goal), goal);
  return g_strdup_printf (
      ngettext ("You needed %d box, and now win %d at best.", "You needed %d boxes, and now win %d at best.", goal),
      goal, reach);
}
