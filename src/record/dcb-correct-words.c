/* What a correction has done, in a player's words. */
#include <glib/gi18n.h>

#include "dcb-correct.h"
#include "dcb-words.h"

static char *
label_at (const DcbGame *game, int number)
{
  return dcb_move_label (game->rules, &dcb_node_seek (game->root, number)->move);
}

static void
tell_of_the_rest (GPtrArray *sentences, const DcbCorrected *corrected, const DcbGame *before)
{
  g_autofree char *misfit = corrected->misfit > 0 ? label_at (before, corrected->misfit) : NULL;

  if (corrected->kept > 0 && misfit == NULL)
    g_ptr_array_add (sentences, g_strdup (_ ("The rest of the game is kept.")));
  else if (corrected->kept > 0)
    g_ptr_array_add (sentences,
                     g_strdup_printf (ngettext ("%d later move is kept.", "%d later moves are kept.", corrected->kept),
                                      corrected->kept));
  if (misfit != NULL)
    /* Translators: a move's number, the move, and the reason why it is not legal */
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Move %d of the record, %s, no longer fits: %s."),
                                                 corrected->misfit, misfit, corrected->reason));
  if (corrected->old_line_kept)
    g_ptr_array_add (sentences,
                     g_strdup (misfit != NULL ? _ ("The record as it was is kept as a variation.")
                                              : _ ("The record as it was is kept as a variation, for its notes.")));
}

static void
tell_of_changes (GPtrArray *sentences, const DcbCorrected *corrected)
{
  g_autofree char *exchanged = corrected->exchanged > 0 ? label_at (corrected->game, corrected->exchanged) : NULL;
  g_autofree char *recast = corrected->recast > 0 ? label_at (corrected->game, corrected->recast) : NULL;
  g_autofree char *assumed = corrected->assumed > 0 ? label_at (corrected->game, corrected->assumed) : NULL;

  if (exchanged != NULL)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Move %d drew the same line, so it is now %s."),
                                                 corrected->exchanged, exchanged));
  if (recast != NULL)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Move %d now plays %s."), corrected->recast, recast));
  if (corrected->dropped > 0)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Move %d of the record drew the same line, so it is left out."),
                                                 corrected->dropped));
  if (assumed != NULL)
    g_ptr_array_add (sentences, g_strdup_printf (_ ("Move %d, %s, is a guess: replace it if it is wrong."),
                                                 corrected->assumed, assumed));
}

static char *
result_of (const DcbGame *game)
{
  DcbPosition end;

  dcb_game_final_position (game, &end);
  return dcb_game_describe_result (game, &end);
}

char *
dcb_corrected_describe (const DcbCorrected *corrected, const DcbGame *before)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *was = result_of (before), *is = result_of (corrected->game);

  tell_of_the_rest (sentences, corrected, before);
  tell_of_changes (sentences, corrected);
  if (corrected->lost_ending)
    g_ptr_array_add (sentences, g_strdup (_ ("The game no longer ends early.")));
  if (!g_str_equal (was, is))
    /* Translators: %s is "Red won, 14–11" or "Unfinished, 3–2" */
    g_ptr_array_add (sentences, g_strdup_printf (_ ("The result is now: %s."), is));
  if (corrected->lost_analysis)
    g_ptr_array_add (sentences, g_strdup (_ ("The computer’s notes on what has changed are gone.")));
  g_ptr_array_add (sentences, NULL);
  return g_strjoinv (" ", (char **) sentences->pdata);
}
