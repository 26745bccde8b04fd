#include "dcb-open-book.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-foreign.h"
#include "dcb-open-game-private.h"

/* All that the study's own edits change. Chapters are shared between these, and so keep their later notes. */
typedef struct
{
  char *title, *description;
  GPtrArray *chapters;  /* of DcbOpenGame */
  DcbOpenGame *renamed; /* one of them, whose title is to be `name`; or NULL */
  char *name;
} Contents;

/* A chapter's bulk, as it was at that revision. */
typedef struct
{
  guint revision;
  DcbBulk bulk;
} Measure;

struct _DcbOpenBook
{
  DcbOpenFile parent_instance;
  DcbBook *book; /* it borrows the chapters' games */
  GPtrArray *chapters;
  GQueue undo, redo; /* of Contents */
};

G_DEFINE_FINAL_TYPE (DcbOpenBook, dcb_open_book, DCB_TYPE_OPEN_FILE)

static void
contents_free (Contents *contents)
{
  g_free (contents->title);
  g_free (contents->description);
  g_ptr_array_unref (contents->chapters);
  g_free (contents->name);
  g_free (contents);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Contents, contents_free)

static Contents *
contents_now (DcbOpenBook *self, DcbOpenGame *renamed)
{
  Contents now = { g_strdup (self->book->title), g_strdup (self->book->description),
                   g_ptr_array_new_with_free_func (g_object_unref), renamed,
                   renamed != NULL ? g_strdup (renamed->game->details[DCB_DETAIL_TITLE]) : NULL };

  for (guint i = 0; i < self->chapters->len; i++)
    g_ptr_array_add (now.chapters, g_object_ref (self->chapters->pdata[i]));
  return g_memdup2 (&now, sizeof now);
}

static DcbBulk
measure (DcbOpenGame *chapter)
{
  Measure *known = g_object_get_data (G_OBJECT (chapter), "measure");

  if (known == NULL || known->revision != chapter->revision)
    {
      known = g_memdup2 (&(Measure){ chapter->revision, dcb_chapter_bulk (chapter->game) }, sizeof *known);
      g_object_set_data_full (G_OBJECT (chapter), "measure", known, g_free);
    }
  return known->bulk;
}

static DcbBulk
measure_all_but (const DcbBook *cover, GPtrArray *chapters, gconstpointer left_out)
{
  DcbBulk all = dcb_book_cover_bulk (cover);

  for (guint i = 0; i < chapters->len; i++)
    if (chapters->pdata[i] != left_out)
      all = dcb_bulk_add (all, measure (chapters->pdata[i]), 1);
  return all;
}

static void
touch_part (DcbOpenFile *open, DcbOpenFile *part)
{
  DcbOpenBook *self = DCB_OPEN_BOOK (open);

  DCB_OPEN_GAME (part)->game->beside = measure_all_but (self->book, self->chapters, part);
}

static void
list_games (DcbOpenBook *self)
{
  g_ptr_array_set_size (self->book->chapters, 0);
  for (guint i = 0; i < self->chapters->len; i++)
    g_ptr_array_add (self->book->chapters, DCB_OPEN_GAME (self->chapters->pdata[i])->game);
}

static gboolean
check_none_is_lost (DcbOpenBook *self, const Contents *wanted, GError **error)
{
  for (guint i = 0; i < self->chapters->len; i++)
    if (dcb_open_file_is_held (self->chapters->pdata[i]) &&
        !g_ptr_array_find (wanted->chapters, self->chapters->pdata[i], NULL))
      return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("It is open in another window. Close it there first."));
  return TRUE;
}

static gboolean
rename_chapter (const Contents *wanted, GError **error)
{
  DcbOpenGame *chapter = wanted->renamed;

  dcb_open_file_touch (DCB_OPEN_FILE (chapter));
  if (!dcb_game_set_detail (chapter->game, DCB_DETAIL_TITLE, wanted->name, error))
    return FALSE;
  chapter->revision++;
  return TRUE;
}

/* What it was before goes to that history. */
static gboolean
become (DcbOpenBook *self, const Contents *wanted, GQueue *history, GError **error)
{
  g_autoptr (DcbBook) cover = dcb_book_new (NULL);
  g_autoptr (Contents) before = contents_now (self, wanted->renamed);

  cover->foreign = dcb_foreign_ref (self->book->foreign);
  dcb_open_file_touch (DCB_OPEN_FILE (self));
  if (!dcb_book_describe (cover, wanted->title, wanted->description, error) ||
      !dcb_bulk_check (measure_all_but (cover, wanted->chapters, NULL), wanted->chapters->len, error) ||
      !check_none_is_lost (self, wanted, error) || (wanted->renamed != NULL && !rename_chapter (wanted, error)))
    return FALSE;
  dcb_book_describe (self->book, cover->title, cover->description, NULL);
  g_ptr_array_unref (self->chapters);
  self->chapters = g_ptr_array_ref (wanted->chapters);
  list_games (self);
  g_queue_push_tail (history, g_steal_pointer (&before));
  return TRUE;
}

static gboolean
edit (DcbOpenBook *self, const Contents *wanted, GError **error)
{
  if (!become (self, wanted, &self->undo, error))
    return FALSE;
  g_queue_clear_full (&self->redo, (GDestroyNotify) contents_free);
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
  return TRUE;
}

gboolean
dcb_open_book_describe (DcbOpenBook *self, const char *title, const char *description, GError **error)
{
  g_autoptr (Contents) wanted = contents_now (self, NULL);

  return edit (self, &(Contents){ (char *) title, (char *) description, wanted->chapters }, error);
}

gboolean
dcb_open_book_insert (DcbOpenBook *self, guint index, GPtrArray *games, GError **error)
{
  g_autoptr (Contents) wanted = contents_now (self, NULL);

  if (!dcb_bulk_check ((DcbBulk){ 0 }, self->chapters->len + games->len, error))
    return FALSE;
  for (guint i = 0; i < games->len; i++)
    g_ptr_array_insert (wanted->chapters, (int) (MIN (index, self->chapters->len) + i),
                        dcb_open_game_new_chapter (dcb_game_copy (games->pdata[i]), DCB_OPEN_FILE (self)));
  return edit (self, wanted, error);
}

gboolean
dcb_open_book_remove (DcbOpenBook *self, guint index, GError **error)
{
  g_autoptr (Contents) wanted = contents_now (self, NULL);

  g_ptr_array_remove_index (wanted->chapters, index);
  return edit (self, wanted, error);
}

void
dcb_open_book_move (DcbOpenBook *self, guint from, guint to)
{
  g_autoptr (Contents) wanted = contents_now (self, NULL);

  g_ptr_array_insert (wanted->chapters, (int) to, g_ptr_array_steal_index (wanted->chapters, from));
  edit (self, wanted, NULL);
}

gboolean
dcb_open_book_rename (DcbOpenBook *self, guint index, const char *title, GError **error)
{
  g_autoptr (Contents) wanted = contents_now (self, NULL);

  wanted->renamed = self->chapters->pdata[index];
  wanted->name = g_strdup (title);
  return edit (self, wanted, error);
}

gboolean
dcb_open_book_can_travel (DcbOpenBook *self, gboolean forward)
{
  return (forward ? self->redo : self->undo).length > 0;
}

gboolean
dcb_open_book_travel (DcbOpenBook *self, gboolean forward, GError **error)
{
  GQueue *history = forward ? &self->redo : &self->undo;

  if (!become (self, g_queue_peek_tail (history), forward ? &self->undo : &self->redo, error))
    return FALSE;
  contents_free (g_queue_pop_tail (history));
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
  return TRUE;
}

static void
take_book (DcbOpenBook *self, DcbBook *book)
{
  self->book = book;
  g_ptr_array_set_free_func (book->chapters, NULL);
  for (guint i = 0; i < book->chapters->len; i++)
    g_ptr_array_add (self->chapters, dcb_open_game_new_chapter (book->chapters->pdata[i], DCB_OPEN_FILE (self)));
}

DcbOpenBook *
dcb_open_book_new (DcbBook *book, GFile *file, const char *etag)
{
  g_autoptr (DcbDraft) draft = file != NULL ? dcb_open_file_find_work (1 << DCB_DRAFT_BOOK, file, etag) : NULL;
  DcbOpenBook *self = draft != NULL ? dcb_open_book_resume (draft, NULL) : NULL;

  if (self != NULL)
    {
      dcb_book_free (book);
      return self;
    }
  self = g_object_new (DCB_TYPE_OPEN_BOOK, NULL);
  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_BOOK, file, etag);
  take_book (self, book);
  return self;
}

DcbOpenBook *
dcb_open_book_resume (DcbDraft *draft, GError **error)
{
  DcbOpenFile *open = dcb_open_file_find_id (dcb_draft_get_id (draft));
  g_autoptr (DcbOpenBook) self = NULL;
  g_autoptr (GBytes) content = NULL;
  DcbBook *book;

  if (DCB_IS_OPEN_BOOK (open))
    return g_object_ref (DCB_OPEN_BOOK (open));
  self = g_object_new (DCB_TYPE_OPEN_BOOK, NULL);
  content = dcb_open_file_resume (DCB_OPEN_FILE (self), draft, error);
  book = content != NULL ? dcb_book_read (content, dcb_draft_get_path (draft), error) : NULL;
  if (book == NULL)
    return NULL;
  take_book (self, book);
  return g_steal_pointer (&self);
}

DcbOpenBook *
dcb_open_book_of (DcbOpenGame *chapter)
{
  DcbOpenFile *whole = dcb_open_file_get_whole (DCB_OPEN_FILE (chapter));

  return DCB_IS_OPEN_BOOK (whole) ? DCB_OPEN_BOOK (whole) : NULL;
}

const DcbBook *
dcb_open_book_get_book (DcbOpenBook *self)
{
  return self->book;
}

DcbOpenGame *
dcb_open_book_chapter (DcbOpenBook *self, int index)
{
  return index >= 0 && index < (int) self->chapters->len ? self->chapters->pdata[index] : NULL;
}

int
dcb_open_book_find (DcbOpenBook *self, DcbOpenGame *chapter)
{
  guint index;

  return g_ptr_array_find (self->chapters, chapter, &index) ? (int) index : -1;
}

DcbOpenGame *
dcb_open_book_find_puzzle (DcbOpenBook *self, int from)
{
  while (from < (int) self->chapters->len && !dcb_game_is_puzzle (self->book->chapters->pdata[from]))
    from++;
  return dcb_open_book_chapter (self, from);
}

static GBytes *
write_book (DcbOpenFile *open)
{
  return dcb_book_write (DCB_OPEN_BOOK (open)->book);
}

static gboolean
store (DcbOpenFile *open, GBytes *content, GError **error)
{
  const DcbBook *book = DCB_OPEN_BOOK (open)->book;
  g_autofree char *summary = dcb_book_summarise (book);
  const char *notes[][2] = { { "title", dcb_book_display_title (book) }, { "summary", summary }, { NULL } };

  if (!dcb_open_file_matches (open, content))
    return dcb_open_file_write_draft (open, DCB_DRAFT_BOOK, content, notes, error);
  dcb_open_file_drop_draft (open);
  return TRUE;
}

/* A chapter's pages hear of all changes this way, their own too. */
static void
tell_chapters (DcbOpenBook *self)
{
  g_autoptr (GPtrArray) chapters = g_ptr_array_ref (self->chapters);

  for (guint i = 0; i < chapters->len; i++)
    g_signal_emit_by_name (chapters->pdata[i], "changed");
}

static gboolean
pass_on_trouble (DcbOpenBook *self, const char *heading, const char *body)
{
  for (guint i = 0; i < self->chapters->len; i++)
    if (dcb_open_file_report (self->chapters->pdata[i], heading, body))
      return TRUE;
  return FALSE;
}

static void
dcb_open_book_finalize (GObject *object)
{
  DcbOpenBook *self = DCB_OPEN_BOOK (object);

  g_queue_clear_full (&self->undo, (GDestroyNotify) contents_free);
  g_queue_clear_full (&self->redo, (GDestroyNotify) contents_free);
  g_ptr_array_unref (self->chapters);
  dcb_book_free (self->book);
  G_OBJECT_CLASS (dcb_open_book_parent_class)->finalize (object);
}

static void
dcb_open_book_class_init (DcbOpenBookClass *klass)
{
  DcbOpenFileClass *file_class = DCB_OPEN_FILE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_open_book_finalize;
  file_class->not_stored = N_ ("The Study Is Not Being Kept");
  file_class->write = write_book;
  file_class->store = store;
  file_class->touch_part = touch_part;
}

static void
dcb_open_book_init (DcbOpenBook *self)
{
  self->chapters = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect (self, "changed", G_CALLBACK (tell_chapters), NULL);
  g_signal_connect (self, "trouble", G_CALLBACK (pass_on_trouble), NULL);
}
