#include "dcb-refutation.h"

#include <glib/gi18n.h>

#include "dcb-plans.h"
#include "dcb-reasons.h"

static void
extend (DcbRefutation *refutation, DcbPosition *position, DcbMove move)
{
  g_array_append_val (refutation->moves, move);
  dcb_position_apply (position, &move);
}

static void
say_if_void (GPtrArray *sentences, const DcbPosition *position, const DcbMove *move, const char *rival)
{
  DcbLines left;

  if (move->kind == DCB_MOVE_PLAY && dcb_position_judge (position, move, &left) != DCB_VERDICT_STANDS)
    g_ptr_array_add (sentences, dcb_position_explain_play (position, move, rival));
}

/* Makes the best of the learner's turn, with cards only where they help. */
static void
finish_turn (DcbRefutation *refutation, DcbPuzzle *puzzle, DcbPosition *position, GPtrArray *sentences)
{
  while (position->step != DCB_STEP_OVER && position->turn == dcb_puzzle_seat (puzzle))
    {
      DcbMove move = dcb_puzzle_best_move (puzzle, position), pass = dcb_move_pass ();
      g_autofree char *cards = dcb_rules_list_play (position->rules, &move);
      DcbPosition passed = *position;

      if (move.kind == DCB_MOVE_PLAY)
        {
          dcb_position_apply (&passed, &pass);
          if (dcb_puzzle_reach (puzzle, &passed) == dcb_puzzle_reach (puzzle, position))
            move = pass;
          else
            g_ptr_array_add (sentences, g_strdup_printf (_ ("Your best try after it is %s."), cards));
        }
      extend (refutation, position, move);
    }
}

static char *
describe_last_line (const DcbPosition *position, const DcbMove *play, const char *rival)
{
  DcbName line = dcb_grid_line_name (&position->rules->board.grid, position->last_line);
  g_autofree char *cards = dcb_rules_list_play (position->rules, play);

  if (play->kind != DCB_MOVE_PLAY)
    return g_strdup_printf (_ ("%s draws %s."), rival, line.text);
  return g_strdup_printf (dcb_play_bars (position, play)
                              ? _ ("%s draws %s and plays %s, which keeps you from the open boxes.")
                              : _ ("%s draws %s and plays %s."),
                          rival, line.text, cards);
}

/* Plays the opponent's turn, and tells of it. */
static void
answer (DcbRefutation *refutation, DcbPuzzle *puzzle, DcbPosition *position, const char *rival, GPtrArray *sentences)
{
  int seat = position->turn, before = position->score[seat];
  char *ending = NULL;

  while (position->step != DCB_STEP_OVER && position->turn == seat)
    {
      DcbMove move = dcb_puzzle_best_move (puzzle, position);

      if (position->step == DCB_STEP_CARDS)
        ending = describe_last_line (position, &move, rival);
      extend (refutation, position, move);
    }
  if (ending == NULL && position->step != DCB_STEP_OVER)
    ending = describe_last_line (position, &(DcbMove){ .kind = DCB_MOVE_PASS }, rival);
  if (position->score[seat] > before)
    g_ptr_array_add (
        sentences, g_strdup_printf (ngettext ("%s takes %d box.", "%s takes %d boxes.", position->score[seat] - before),
                                    rival, position->score[seat] - before));
  if (ending != NULL)
    g_ptr_array_add (sentences, ending);
}

static char *
describe_loss (DcbPuzzle *puzzle, const DcbPosition *position)
{
  int goal = dcb_puzzle_boxes (puzzle), reach = dcb_puzzle_reach (puzzle, position);

  if (reach == 0)
    return g_strdup_printf (
        ngettext ("You needed %d box, and now win none.", "You needed %d boxes, and now win none.", goal), goal);
  return g_strdup_printf (
      ngettext ("You needed %d box, and now win %d at best.", "You needed %d boxes, and now win %d at best.", goal),
      goal, reach);
}

DcbRefutation *
dcb_refutation_new (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *tried, int n_tried,
                    const char *rival)
{
  DcbRefutation *refutation = g_new0 (DcbRefutation, 1);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  DcbPosition ahead = *position;

  refutation->moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  refutation->wrong_line = tried->kind == DCB_MOVE_LINE ? tried->line : DCB_NO_LINE;
  for (int i = 0; i < n_tried; i++)
    {
      say_if_void (sentences, &ahead, &tried[i], rival);
      extend (refutation, &ahead, tried[i]);
    }
  finish_turn (refutation, puzzle, &ahead, sentences);
  answer (refutation, puzzle, &ahead, rival, sentences);
  refutation->answered = refutation->moves->len;
  g_ptr_array_add (sentences, describe_loss (puzzle, &ahead));
  g_ptr_array_add (sentences, NULL);
  refutation->words = g_strjoinv (" ", (char **) sentences->pdata);
  while (!dcb_puzzle_is_past_hope (puzzle, &ahead))
    extend (refutation, &ahead, dcb_puzzle_best_move (puzzle, &ahead));
  return refutation;
}

void
dcb_refutation_free (DcbRefutation *refutation)
{
  g_array_unref (refutation->moves);
  g_free (refutation->words);
  g_free (refutation);
}
