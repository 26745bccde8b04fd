/* A study's life, its secrecy and its history. */
#include "dcb-study.h"

#include "dcb-files.h"

/* Undo keeps whole copies, which no edit can get wrong. This holds ten thousand of a usual game, and some twenty of
 * the largest. */
enum
{
  MOST_HISTORY = 256 << 20
};

typedef struct
{
  DcbGame *game;
  int cursor;
  gsize weight;
} Snapshot;

static gboolean
has_secrets (const DcbGame *game)
{
  DcbPosition end;

  dcb_game_position (game, dcb_node_last (game->root), &end);
  if (end.step == DCB_STEP_OVER || !dcb_rules_have_cards (game->rules))
    return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (end.seats[seat].n_hand > end.seats[seat].hand[DCB_CARD_UNKNOWN])
      return TRUE;
  return FALSE;
}

DcbStudy *
dcb_study_new (DcbGame *game, GFile *file, const char *etag)
{
  DcbStudy *study = g_new0 (DcbStudy, 1);

  study->game = game;
  study->hands_open = !has_secrets (game);
  study->eyes = study->hands_open ? DCB_EYES_ALL : DCB_EYES_PUBLIC;
  study->etag = g_strdup (etag);
  study->draft = dcb_draft_new (DCB_DRAFT_STUDY);
  g_set_object (&study->file, file);
  if (file != NULL && etag == NULL)
    g_bytes_unref (dcb_file_read (file, &study->etag, NULL));
  dcb_study_go (study, dcb_game_is_over (game) ? game->root : dcb_node_last (game->root));
  return study;
}

static void
forget (DcbStudy *study, GQueue *history, gsize most_weight)
{
  while (history->length > 0 && study->history_weight > most_weight)
    {
      g_autofree Snapshot *oldest = g_queue_pop_head (history);

      study->history_weight -= oldest->weight;
      dcb_game_free (oldest->game);
    }
}

void
dcb_study_free (DcbStudy *study)
{
  forget (study, &study->undo, 0);
  forget (study, &study->redo, 0);
  dcb_game_free (study->game);
  dcb_draft_unref (study->draft);
  g_clear_object (&study->file);
  g_bytes_unref (study->saved);
  g_free (study->etag);
  g_free (study);
}

void
dcb_study_view (const DcbStudy *study, DcbView *view)
{
  DcbPosition position;

  dcb_game_position (study->game, study->cursor, &position);
  dcb_view_init (view, &position, study->hands_open ? study->eyes : DCB_EYES_PUBLIC);
}

void
dcb_study_open_hands (DcbStudy *study)
{
  study->hands_open = TRUE;
  study->eyes = DCB_EYES_ALL;
}

/* Takes the game. */
static void
remember (DcbStudy *study, GQueue *history, DcbGame *game, int cursor)
{
  Snapshot snapshot = { game, cursor, sizeof *game };

  for (const DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    {
      snapshot.weight += sizeof *node;
      for (int by = 0; node->notes != NULL && by < DCB_AUTHORS; by++)
        snapshot.weight +=
            sizeof (DcbNotes) + (node->notes->comment[by] != NULL ? strlen (node->notes->comment[by]) : 0);
    }
  study->history_weight += snapshot.weight;
  g_queue_push_tail (history, g_memdup2 (&snapshot, sizeof snapshot));
}

gboolean
dcb_study_edit (DcbStudy *study, gconstpointer run, DcbEditFunc edit, gconstpointer data, GError **error)
{
  g_autoptr (DcbGame) before = run == NULL || run != study->open_edit ? dcb_game_copy (study->game) : NULL;
  int cursor = dcb_game_node_index (study->game, study->cursor);

  if (!study->touched)
    study->saved = dcb_game_write (study->game);
  study->touched = TRUE;
  if (!edit (study, data, error))
    return FALSE;
  if (before != NULL)
    remember (study, &study->undo, g_steal_pointer (&before), cursor);
  forget (study, &study->redo, 0);
  forget (study, &study->undo, MOST_HISTORY);
  study->open_edit = run;
  study->line_end = dcb_node_last (study->line_end);
  study->revision++;
  return TRUE;
}

void
dcb_study_let_go (DcbStudy *study, DcbNode *detached)
{
  if (dcb_node_seek (study->line_end, detached->number) == detached)
    dcb_study_go (study, dcb_node_seek (study->cursor, MIN (study->cursor->number, detached->number - 1)));
  dcb_node_free (detached);
}

static gboolean
travel (DcbStudy *study, GQueue *from, GQueue *to)
{
  g_autofree Snapshot *snapshot = g_queue_pop_tail (from);

  if (snapshot == NULL)
    return FALSE;
  remember (study, to, study->game, dcb_game_node_index (study->game, study->cursor));
  study->history_weight -= snapshot->weight;
  study->game = snapshot->game;
  study->open_edit = NULL;
  study->revision++;

  dcb_study_go (study, dcb_game_node_at (study->game, snapshot->cursor));
  return TRUE;
}

gboolean
dcb_study_undo (DcbStudy *study)
{
  return travel (study, &study->undo, &study->redo);
}

gboolean
dcb_study_redo (DcbStudy *study)
{
  return travel (study, &study->redo, &study->undo);
}
