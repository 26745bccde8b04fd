#include "dcb-refutation.h"

#include <glib/gi18n.h>

#include "dcb-answer-key.h"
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
  int seat = position->turn, taken = -dcb_position_count_boxes (position, seat);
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
  taken += dcb_position_count_boxes (position, seat);
  if (taken > 0)
    g_ptr_array_add (sentences,
                     g_strdup_printf (ngettext ("%s takes %d box.", "%s takes %d boxes.", taken), rival, taken));
  if (ending != NULL)
    g_ptr_array_add (sentences, ending);
}

static DcbRefutation *
begin (const DcbMove *tried, int n_tried)
{
  DcbRefutation *refutation = g_new0 (DcbRefutation, 1);

  refutation->moves = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (DcbMove)), tried, n_tried);
  refutation->wrong_line = tried->kind == DCB_MOVE_LINE ? tried->line : DCB_NO_LINE;
  return refutation;
}

DcbRefutation *
dcb_refutation_by_author (const DcbNode *foreseen, const DcbMove *tried, int n_tried)
{
  DcbRefutation *refutation = begin (tried, n_tried);
  g_autoptr (GStrvBuilder) sentences = g_strv_builder_new ();
  g_auto (GStrv) all = NULL;

  for (const DcbNode *node = foreseen; node != NULL; node = node->next)
    {
      if (node != foreseen)
        g_array_append_val (refutation->moves, node->move);
      if (dcb_answer_words (node) != NULL)
        g_strv_builder_add (sentences, dcb_answer_words (node));
    }
  all = g_strv_builder_end (sentences);
  refutation->answered = refutation->moves->len;
  refutation->words = *all != NULL ? g_strjoinv (" ", all) : g_strdup (_ ("There is a better move."));
  return refutation;
}

DcbRefutation *
dcb_refutation_new (DcbPuzzle *puzzle, const DcbPosition *position, const DcbMove *tried, int n_tried,
                    const char *rival, const DcbNode *foreseen)
{
  DcbRefutation *refutation = begin (tried, n_tried);
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  DcbPosition ahead = *position;

  if (foreseen != NULL && dcb_answer_words (foreseen) != NULL)
    g_ptr_array_add (sentences, g_strdup (dcb_answer_words (foreseen)));
  for (int i = 0; i < n_tried; i++)
    {
      say_if_void (sentences, &ahead, &tried[i], rival);
      dcb_position_apply (&ahead, &tried[i]);
    }
  finish_turn (refutation, puzzle, &ahead, sentences);
  answer (refutation, puzzle, &ahead, rival, sentences);
  refutation->answered = refutation->moves->len;
  g_ptr_array_add (sentences, dcb_puzzle_describe_loss (puzzle, &ahead));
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
