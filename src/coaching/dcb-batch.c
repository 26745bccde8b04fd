#include "dcb-batch-private.h"

#include <glib/gi18n.h>

#include "dcb-tags.h"
#include "dcb-task.h"

G_DEFINE_FINAL_TYPE (DcbBatch, dcb_batch, G_TYPE_OBJECT)

static guint ended_signal;

DcbBatch *
dcb_batch_new (DcbBatchKind kind, guint total)
{
  DcbBatch *self = g_object_new (DCB_TYPE_BATCH, NULL);

  self->kind = kind;
  self->total = (int) total;
  return self;
}

void
dcb_batch_end (DcbBatch *self)
{
  self->ended = TRUE;
  g_signal_emit (self, ended_signal, 0);
}

void
dcb_batch_stop (DcbBatch *self)
{
  g_cancellable_cancel (self->stop);
}

int
dcb_batch_count_done (DcbBatch *self)
{
  return g_atomic_int_get (&self->done);
}

double
dcb_batch_fraction (DcbBatch *self)
{
  double done = dcb_batch_count_done (self) + g_atomic_int_get (&self->thousandths) / 1000.0;

  return MIN (done / MAX (g_atomic_int_get (&self->total), 1), 1);
}

static char *
describe_outcome (DcbBatch *self)
{
  int changed = (int) self->changed->len, skipped = (int) self->skipped->len, unneeded = self->unneeded;
  GString *text = g_string_new (NULL);

  g_string_printf (text,
                   self->kind == DCB_BATCH_IMPORT ? ngettext ("Imported %d new game", "Imported %d new games", changed)
                   : self->kind == DCB_BATCH_TAG
                       ? ngettext ("Changed the tags of %d game", "Changed the tags of %d games", changed)
                       : ngettext ("Analysed %d game", "Analysed %d games", changed),
                   changed);
  if (unneeded > 0 && self->kind != DCB_BATCH_TAG)
    g_string_append_printf (g_string_append (text, " · "),
                            self->kind == DCB_BATCH_IMPORT
                                ? ngettext ("%d was here already", "%d were here already", unneeded)
                                : ngettext ("%d was analysed already", "%d were analysed already", unneeded),
                            unneeded);
  if (skipped > 0)
    g_string_append_printf (g_string_append (text, " · "), ngettext ("%d skipped", "%d skipped", skipped), skipped);
  if (self->warnings->len > 0)
    g_string_append_printf (g_string_append (text, " · "), ngettext ("%u warning", "%u warnings", self->warnings->len),
                            self->warnings->len);
  return g_string_free (text, FALSE);
}

char *
dcb_batch_describe (DcbBatch *self)
{
  int total = g_atomic_int_get (&self->total), number = MIN (dcb_batch_count_done (self) + 1, total);

  if (self->ended)
    return describe_outcome (self);
  if (self->kind == DCB_BATCH_IMPORT)
    return g_strdup (_ ("Importing…"));
  return g_strdup_printf (self->kind == DCB_BATCH_TAG ? _ ("Tagging game %d of %d…") : _ ("Analysing game %d of %d…"),
                          number, total);
}

/* The terms, and what is prepared, are the tags to add and those to remove. */
static gpointer
prepare_tags (DcbBatch *batch, const DcbGame *game, gconstpointer terms, GError **error)
{
  const char *const *tags = terms;
  g_autofree char *changed = dcb_tags_change (game->details[DCB_DETAIL_TAGS], tags[0], tags[1]);

  return changed != NULL ? g_strdupv ((char **) tags) : NULL;
}

static gboolean
amend_tags (DcbGame *game, gconstpointer prepared, GPtrArray *detached, GError **error)
{
  const char *const *tags = prepared;
  g_autofree char *changed = dcb_tags_change (game->details[DCB_DETAIL_TAGS], tags[0], tags[1]);

  return changed == NULL || dcb_game_set_detail (game, DCB_DETAIL_TAGS, changed, error);
}

DcbBatch *
dcb_batch_tag (GPtrArray *files, const char *added, const char *removed)
{
  static const DcbBatchChange change = { prepare_tags, amend_tags, (GDestroyNotify) g_strfreev,
                                         (GDestroyNotify) g_strfreev };

  return dcb_batch_amend (DCB_BATCH_TAG, files, &change,
                          g_strdupv ((char **) (const char *[]){ added, removed, NULL }));
}

static void
dcb_batch_finalize (GObject *object)
{
  DcbBatch *self = DCB_BATCH (object);

  g_ptr_array_unref (self->changed);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->warnings);
  g_object_unref (self->stop);
  G_OBJECT_CLASS (dcb_batch_parent_class)->finalize (object);
}

static void
dcb_batch_class_init (DcbBatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_batch_finalize;
  ended_signal = g_signal_new ("ended", DCB_TYPE_BATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_batch_init (DcbBatch *self)
{
  self->changed = g_ptr_array_new_with_free_func (g_object_unref);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->skipped = g_ptr_array_new_with_free_func (g_free);
  self->stop = g_cancellable_new ();
  /* It must first be asked for on the main thread. */
  dcb_task_stop_flag (self->stop);
}
