/* Where an open game is safe: in its file, in its draft, or in the collection. */
#include "dcb-open-game-private.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-library.h"
#include "dcb-words.h"

/* A file's main line is the game as far as it has been played. A draft also has the moves that Redo would bring back.
 */
static GBytes *
write_file (DcbOpenFile *open)
{
  DcbOpenGame *self = DCB_OPEN_GAME (open);
  g_autoptr (DcbGame) as_played = self->in_play != DCB_AT_THE_END ? dcb_open_game_copy_as_played (self) : NULL;

  return dcb_game_write (as_played != NULL ? as_played : self->game);
}

static gboolean
lives_in_collection (DcbOpenGame *self)
{
  GFile *file = dcb_open_file_get_file (DCB_OPEN_FILE (self));

  return file != NULL && dcb_collection_holds (file);
}

static gboolean
is_back_in_play (DcbOpenGame *self)
{
  return self->played && !dcb_open_game_is_over (self);
}

gboolean
dcb_open_game_is_for_collection (DcbOpenGame *self)
{
  if (self->is_chapter)
    return FALSE;
  return lives_in_collection (self) || (self->filed != NULL && !is_back_in_play (self)) ||
         (self->finished_here && dcb_open_game_is_over (self));
}

static gboolean
has_copy (DcbOpenFile *open, GFile *file, const char *etag)
{
  DcbOpenGame *self = DCB_OPEN_GAME (open);

  return self->filed != NULL && !self->filed_before && g_strcmp0 (self->filed_etag, etag) == 0 &&
         dcb_file_is_same (self->filed, file);
}

static gboolean
copy_matches (DcbOpenGame *self, GBytes *content)
{
  g_autofree char *etag = self->filed != NULL ? dcb_bytes_etag (content) : NULL;

  return etag != NULL && g_strcmp0 (etag, self->filed_etag) == 0;
}

static void
forget_copy (DcbOpenGame *self)
{
  g_clear_object (&self->filed);
  g_clear_pointer (&self->filed_etag, g_free);
  self->filed_before = FALSE;
}

static gboolean
collect (DcbOpenGame *self, GBytes *content, GError **error)
{
  DcbOpenFile *open = DCB_OPEN_FILE (self);

  /* A save that is under way is followed by another store. */
  if (lives_in_collection (self))
    return dcb_open_file_matches (open, content) || dcb_open_file_is_saving (open) ||
           dcb_open_file_save_now (open, content, error);
  if (self->filed_before)
    forget_copy (self);
  if (self->filed != NULL)
    return copy_matches (self, content) || dcb_file_write (self->filed, content, &self->filed_etag, error);
  self->filed = dcb_collection_add (self->game, &self->filed_before, error);
  self->filed_etag = self->filed != NULL ? dcb_bytes_etag (content) : NULL;
  return self->filed != NULL;
}

/* Left in the collection, the finished copy would show every hand. One that somebody else has changed is theirs. */
static void
withdraw (DcbOpenGame *self)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) there = dcb_file_read (self->filed, &etag, NULL);
  gboolean is_own = there != NULL && !self->filed_before && g_strcmp0 (etag, self->filed_etag) == 0;

  if (!is_own || g_file_delete (self->filed, NULL, NULL))
    forget_copy (self);
}

static void
collect_or_report (DcbOpenGame *self, GBytes *content)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  if (collect (self, content, &error))
    self->collection_due = self->collection_told = FALSE;
  if (error == NULL || self->collection_told)
    return;
  body = g_strdup_printf (_ ("It stays on the start page, under Continue.\n\n%s"), error->message);
  self->collection_told = dcb_open_file_report (DCB_OPEN_FILE (self), _ ("Could Not Add the Game to My Games"), body);
}

static char *
summarise (DcbOpenGame *self, gboolean at_the_table)
{
  g_autofree char *result = NULL;
  g_autofree char *round = dcb_game_describe_round (self->game);
  g_autofree char *match = NULL;
  DcbPosition position;

  if (!at_the_table)
    return g_strdup (self->recording ? _ ("A game being recorded") : _ ("A review with unsaved notes"));
  dcb_game_standing (self->game, dcb_open_game_in_play (self), &position);
  result = dcb_game_describe_result (self->game, &position);
  match = dcb_game_describe_match (self->game, &position);
  if (match != NULL && position.step == DCB_STEP_OVER)
    return g_strdup_printf (_ ("After game %d · %s"), self->game->match.n_results + 1, match);
  if (round != NULL)
    return g_strjoin (" · ", round, match != NULL ? match : result, NULL);
  return g_strjoin (" · ", dcb_variant_display_name (self->game->rules->variant), result, NULL);
}

static gboolean
write_draft (DcbOpenGame *self, GBytes *content, GError **error)
{
  gboolean at_the_table = is_back_in_play (self) || self->collection_due || dcb_open_game_match_waits (self);
  g_autoptr (GBytes) whole = self->in_play != DCB_AT_THE_END ? dcb_game_write (self->game) : g_bytes_ref (content);
  g_autofree char *title = dcb_game_display_title (self->game);
  g_autofree char *summary = summarise (self, at_the_table);
  g_autofree char *in_play = g_strdup_printf ("%d", self->in_play);
  g_autofree char *reviewed =
      self->last_review != NULL ? g_strdup_printf ("%d", dcb_game_node_index (self->game, self->last_review)) : NULL;
  g_autofree char *filed = self->filed != NULL ? g_file_get_uri (self->filed) : NULL;
  const char *notes[][2] = {
    { "title", title },
    { "summary", summary },
    { "cursor", at_the_table ? in_play : reviewed },
    { "in-play", at_the_table ? NULL : in_play },
    { "recording", self->recording ? "yes" : NULL },
    { "finished-here", self->finished_here ? "yes" : NULL },
    { "filed", filed },
    { "filed-etag", self->filed_etag },
    { "filed-before", self->filed_before ? "yes" : NULL },
    { NULL },
  };

  return dcb_open_file_write_draft (DCB_OPEN_FILE (self), at_the_table ? DCB_DRAFT_GAME : DCB_DRAFT_STUDY, whole, notes,
                                    error);
}

static gboolean
needs_draft (DcbOpenGame *self, GBytes *content)
{
  DcbOpenFile *open = DCB_OPEN_FILE (self);

  /* A file has no place for moves that were taken back to the very start. */
  if (self->in_play == 0 || self->collection_due || dcb_open_game_match_waits (self))
    return TRUE;
  if (copy_matches (self, content) && !is_back_in_play (self))
    return FALSE;
  /* An example that has only been looked at needs no draft, but a new game does. */
  return !dcb_open_file_matches (open, content) || (self->played && dcb_open_file_get_file (open) == NULL);
}

static gboolean
store (DcbOpenFile *open, GBytes *content, GError **error)
{
  DcbOpenGame *self = DCB_OPEN_GAME (open);

  self->collection_due &= dcb_open_game_is_over (self);
  if (self->collection_due)
    collect_or_report (self, content);
  if (!needs_draft (self, content))
    dcb_open_file_drop_draft (open);
  else if (!write_draft (self, content, error))
    return FALSE;
  if (self->filed != NULL && is_back_in_play (self))
    withdraw (self);
  return TRUE;
}

static gboolean
update_collection (DcbOpenGame *self, GError **error)
{
  g_autoptr (GBytes) content = write_file (DCB_OPEN_FILE (self));

  if (!collect (self, content, error))
    return FALSE;
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
  return TRUE;
}

gboolean
dcb_open_game_save_in_collection (DcbOpenGame *self, GError **error)
{
  if (self->filed != NULL && !g_file_query_exists (self->filed, NULL))
    forget_copy (self);
  return update_collection (self, error);
}

/* Whatever goes wrong here, such as a file that has changed, leaves the work in the draft. */
static void
put_away (DcbOpenFile *open)
{
  DcbOpenGame *self = DCB_OPEN_GAME (open);
  gboolean has_news = dcb_open_file_is_unsaved (open) || self->finished_here;

  /* With every move taken back, the file would lose them all. */
  if (has_news && self->in_play != 0 && dcb_open_game_is_for_collection (self) && !update_collection (self, NULL) &&
      dcb_open_file_is_unsaved (open) && !self->collection_told)
    dcb_open_file_report (open, NULL, _ ("My Games could not be updated, so your work waits on the start page"));
}

void
dcb_open_game_init_storing (DcbOpenFileClass *klass)
{
  klass->not_stored = N_ ("The Game Is Not Being Kept");
  klass->write = write_file;
  klass->store = store;
  klass->has_copy = has_copy;
  klass->put_away = put_away;
}

static int
number_note (DcbDraft *draft, const char *key, int fallback)
{
  g_autofree char *text = dcb_draft_dup_note (draft, key);
  gint64 number;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &number, NULL) ? (int) number : fallback;
}

static gboolean
has_note (DcbDraft *draft, const char *key)
{
  g_autofree char *text = dcb_draft_dup_note (draft, key);

  return text != NULL;
}

/* Release 1.0 had these in the notes, with the clocks in microseconds. */
static void
migrate_options (DcbGameOptions *options, DcbDraft *draft)
{
  const gint64 longest = DCB_LONGEST_TIME * G_TIME_SPAN_MILLISECOND;
  g_autofree char *clock = dcb_draft_dup_note (draft, "clock");
  g_auto (GStrv) times = g_strsplit (clock != NULL ? clock : "", ";", -1);

  *options = (DcbGameOptions){ .stated = TRUE,
                               .preview = number_note (draft, "preview", TRUE) != 0,
                               .choosing_refills = number_note (draft, "choosing-refills", 0),
                               .timed = g_strv_length (times) > DCB_MAX_PLAYERS };
  for (int seat = 0; options->timed && seat < DCB_MAX_PLAYERS; seat++)
    {
      options->timed = g_ascii_string_to_signed (times[seat], 10, -longest, longest, &options->time_left[seat], NULL);
      options->time_left[seat] /= G_TIME_SPAN_MILLISECOND;
    }
}

void
dcb_open_game_read_notes (DcbOpenGame *self, DcbDraft *draft)
{
  g_autofree char *filed = dcb_draft_dup_note (draft, "filed");

  self->played = dcb_draft_get_kind (draft) == DCB_DRAFT_GAME;
  self->in_play = number_note (draft, self->played ? "cursor" : "in-play", DCB_AT_THE_END);
  if (dcb_open_game_in_play (self)->next == NULL)
    self->in_play = DCB_AT_THE_END;
  if (!self->played)
    self->last_review = dcb_game_node_at (self->game, number_note (draft, "cursor", G_MAXINT));
  self->recording = has_note (draft, "recording");
  self->collection_due = self->played && dcb_open_game_is_over (self);
  self->match_waits = self->collection_due;
  self->finished_here = has_note (draft, "finished-here") || self->collection_due || self->recording;
  self->filed = filed != NULL ? g_file_new_for_uri (filed) : NULL;
  self->filed_etag = filed != NULL ? dcb_draft_dup_note (draft, "filed-etag") : NULL;
  self->filed_before = has_note (draft, "filed-before");
  if (!self->game->options.stated && has_note (draft, "preview"))
    migrate_options (&self->game->options, draft);
}
