#include "dcb-relink.h"

#include "dcb-open-book.h"
#include "dcb-open-file-private.h"
#include "dcb-portal.h"

typedef struct
{
  GFile *file;
  const char *etag;
  GFile *former;
} Arrival;

static gboolean
follows (const Arrival *arrival, GFile *file, const char *etag)
{
  return file != NULL && g_strcmp0 (etag, arrival->etag) == 0 &&
         ((arrival->former != NULL && g_file_equal (file, arrival->former)) ||
          dcb_file_may_succeed (arrival->file, file));
}

/* One that cannot be stored stays as it is, under Continue. */
static void
relink_draft (DcbDraft *draft, gpointer data)
{
  const Arrival *arrival = data;
  g_autofree char *etag = dcb_draft_dup_note (draft, "etag");
  g_autofree char *uri = dcb_draft_dup_note (draft, "file");
  g_autoptr (GFile) file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  g_autoptr (GBytes) content = follows (arrival, file, etag) ? dcb_draft_resume (draft, NULL) : NULL;
  g_autofree char *new_uri = NULL;

  if (content == NULL)
    return;
  new_uri = g_file_get_uri (arrival->file);
  dcb_draft_set_note (draft, "file", new_uri);
  dcb_draft_store (draft, content, NULL);
}

void
dcb_relink_drafts (GFile *file, const char *etag, GFile *former)
{
  if (former != NULL || dcb_file_is_lent (file))
    dcb_draft_foreach (relink_draft, &(Arrival){ file, etag, former });
}

/* Positions have no file, and variants only those of the library. */
void
dcb_relink_open_files (GFile *file, const char *etag, GFile *former)
{
  g_autoptr (GPtrArray) open = dcb_open_file_list (DCB_TYPE_OPEN_GAME);

  g_ptr_array_extend_and_steal (open, dcb_open_file_list (DCB_TYPE_OPEN_BOOK));
  for (guint i = 0; i < open->len; i++)
    if (follows (&(Arrival){ file, etag, former }, PRIVATE (open->pdata[i])->file, PRIVATE (open->pdata[i])->etag))
      dcb_open_file_relink (open->pdata[i], file);
}

void
dcb_open_file_relink (DcbOpenFile *self, GFile *file)
{
  g_set_object (&PRIVATE (dcb_open_file_get_whole (self))->file, file);
  dcb_open_file_flush (self, NULL);
}
