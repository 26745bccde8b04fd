#include "dcb-own-puzzle.h"

#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-task.h"

typedef struct
{
  DcbGame *game;
  const int *stop;
  DcbExercise *exercise;
  DcbPuzzleReady ready;
} Preparation;

static gboolean
prepare (gpointer data, GCancellable *cancellable, GError **error)
{
  Preparation *preparation = data;

  preparation->exercise = dcb_exercise_new_own (g_steal_pointer (&preparation->game), preparation->stop, error);
  return preparation->exercise != NULL;
}

static void
on_prepared (GObject *owner, gpointer data, const GError *error)
{
  Preparation *preparation = data;

  preparation->ready (owner, g_steal_pointer (&preparation->exercise), error);
}

static void
preparation_free (gpointer data)
{
  Preparation *preparation = data;

  dcb_game_free (preparation->game);
  g_clear_pointer (&preparation->exercise, dcb_exercise_free);
  g_free (preparation);
}

void
dcb_own_puzzle_prepare (DcbOpenGame *puzzle, GObject *owner, GCancellable *cancellable, DcbPuzzleReady ready)
{
  Preparation preparation = { dcb_game_copy (dcb_open_game_get_game (puzzle)), dcb_task_stop_flag (cancellable), NULL,
                              ready };

  dcb_task_run (owner, cancellable, prepare, on_prepared, g_memdup2 (&preparation, sizeof preparation),
                preparation_free);
}

DcbOpenGame *
dcb_own_puzzle_next (DcbOpenGame *puzzle)
{
  DcbOpenBook *book = dcb_open_book_of (puzzle);

  return book != NULL ? dcb_open_book_find_puzzle (book, dcb_open_book_find (book, puzzle) + 1) : NULL;
}

char *
dcb_own_puzzle_describe (DcbOpenGame *puzzle)
{
  DcbOpenBook *open = dcb_open_book_of (puzzle);
  const DcbBook *book = open != NULL ? dcb_open_book_get_book (open) : NULL;
  g_autofree char *place = NULL;
  int number = 0;

  if (book == NULL)
    return g_strdup (dcb_variant_display_name (dcb_open_game_get_game (puzzle)->rules->variant));
  for (int i = dcb_open_book_find (open, puzzle); i >= 0; i--)
    number += dcb_game_is_puzzle (book->chapters->pdata[i]);
  place = g_strdup_printf (_ ("Puzzle %d of %d"), number, dcb_book_count_puzzles (book));
  return g_strjoin (" · ", place, dcb_book_display_title (book), NULL);
}
