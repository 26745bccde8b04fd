#include "dcb-answer.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-guess.h"
#include "dcb-processors.h"

enum
{
  FEW_LINES = 26,
  FEW_LINES_WITH_CARDS = 13,
  SMALL_MEMORY = 16 << 20,
  MEMORY = 256 << 20,
  MOST_NAMED = 6
};

static gboolean
check_solvable (const DcbPosition *position, GError **error)
{
  if (position->rules->settings.players > 2)
    return dcb_fail (error, DCB_ERROR_LIMIT, _ ("Only a game for two can be solved. Analyse gives an estimate."));
  if (position->lines_left > DCB_SOLVER_MAX_LINES)
    return dcb_fail (
        error, DCB_ERROR_LIMIT,
        _ ("This position is too large to solve: it has more lines left (%d) than the solver can hold (%d). Analyse gives an estimate."),
        position->lines_left, DCB_SOLVER_MAX_LINES);
  return dcb_solver_accepts (position, FALSE, NULL) ||
         dcb_fail (error, DCB_ERROR_INVALID,
                   _ ("A position with unknown cards has no exact result. Fill them in, or let Analyse estimate it."));
}

DcbAnswer *
dcb_answer_new (const DcbGame *game, GError **error)
{
  DcbAnswer *answer;
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  if (!check_solvable (&position, error))
    return NULL;
  answer = g_new0 (DcbAnswer, 1);
  answer->small =
      position.lines_left <= (dcb_position_has_cards_to_play (&position) ? FEW_LINES_WITH_CARDS : FEW_LINES);
  answer->line = dcb_game_copy_line (game, game->root);
  return answer;
}

DcbAnswer *
dcb_answer_copy (const DcbAnswer *answer)
{
  DcbAnswer *copy = g_memdup2 (answer, sizeof *answer);

  copy->line = dcb_game_copy (answer->line);
  copy->solver = NULL;
  return copy;
}

void
dcb_answer_free (DcbAnswer *answer)
{
  if (answer == NULL)
    return;
  dcb_game_free (answer->line);
  g_clear_pointer (&answer->solver, dcb_solver_free);
  g_free (answer);
}

gboolean
dcb_answer_solve (DcbAnswer *answer, const int *stop, GError **error)
{
  DcbGame *game = answer->line;
  DcbNode *node = game->root;
  DcbPosition position;

  dcb_game_position (game, node, &position);
  answer->solver = answer->small ? dcb_solver_new (SMALL_MEMORY, 1) : dcb_solver_new (MEMORY, dcb_count_processors ());
  while (position.step != DCB_STEP_OVER)
    {
      DcbSolution solution;

      if (!dcb_solver_solve (answer->solver, &position, &(DcbSolverOptions){ .stop = stop }, &solution, error))
        return FALSE;
      node = dcb_game_add_move (game, node, &solution.best, DCB_ADD_MAIN, error);
      if (node == NULL)
        return FALSE;
      dcb_position_apply (&position, &solution.best);
    }
  answer->margin = dcb_position_margin (&position, game->setup.first);
  dcb_lines_add (&answer->best, game->root->next->move.line);
  return TRUE;
}

gboolean
dcb_answer_rate (DcbAnswer *answer, const int *stop, GError **error)
{
  g_autoptr (DcbSolver) solver = g_steal_pointer (&answer->solver);
  DcbMove moves[DCB_MAX_MOVES];
  int values[DCB_SOLVER_MAX_LINES];
  DcbPosition position;
  int count;

  dcb_game_position (answer->line, answer->line->root, &position);
  count = dcb_position_list_moves (&position, moves);
  if (!dcb_solver_rate (solver, &position, &(DcbSolverOptions){ .stop = stop }, moves, count, values, error))
    return FALSE;
  for (int i = 0; i < count; i++)
    {
      DcbLine line = moves[i].line;

      dcb_lines_add (&answer->rated, line);
      answer->lead[line] = (gint16) (dcb_position_margin (&position, position.turn) + values[i]);
      if (answer->lead[line] == answer->margin)
        dcb_lines_add (&answer->best, line);
    }
  return TRUE;
}

static char *
describe_result (const DcbAnswer *answer)
{
  const DcbGame *game = answer->line;
  int winner = answer->margin >= 0 ? game->setup.first : !game->setup.first;
  DcbPosition end;

  dcb_game_final_position (game, &end);
  if (answer->margin == 0)
    return g_strdup_printf (_ ("With best play it is a draw, %d–%d."), end.score[0], end.score[1]);
  return g_strdup_printf (_ ("With best play %s wins, %d–%d."), dcb_game_player_name (game, winner), end.score[winner],
                          end.score[!winner]);
}

static char *
describe_best (const DcbAnswer *answer)
{
  const DcbRules *rules = answer->line->rules;
  int count = dcb_lines_count (&answer->best, rules->words), rated = dcb_lines_count (&answer->rated, rules->words);
  g_autoptr (GString) names = g_string_new (NULL);

  if (count > 1 && count == rated)
    return g_strdup (_ ("Every line leads to that."));
  if (count > MOST_NAMED)
    return g_strdup_printf (ngettext ("%d line is best, and is marked.", "%d lines are best, and are marked.", count),
                            count);
  DCB_FOR_EACH_LINE (line, &answer->best, rules->words)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                            dcb_grid_line_name (&rules->board.grid, line).text);
  return g_strdup_printf (rated == 0   ? _ ("One best move is %s.")
                          : count == 1 ? _ ("The only best move is %s.")
                                       : _ ("The best moves are %s."),
                          names->str);
}

char *
dcb_answer_describe (const DcbAnswer *answer)
{
  g_autofree char *result = describe_result (answer);
  g_autofree char *best = describe_best (answer);

  return g_strjoin (" ", result, best, NULL);
}
