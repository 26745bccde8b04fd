/* Keeps what was tried in a design with the design. */
#include <glib/gi18n.h>

#include "dcb-design-private.h"

/* NULL for a design that has neither a file nor a draft. */
static char *
locate_history (DcbDesign *self)
{
  DcbOpenFile *open = DCB_OPEN_FILE (self);
  g_autoptr (DcbDraft) draft = dcb_draft_named (DCB_DRAFT_VARIANT, dcb_open_file_get_id (open));

  if (dcb_open_file_get_file (open) != NULL)
    return dcb_history_path (dcb_open_file_get_file (open));
  return dcb_open_file_is_unsaved (open) ? g_strdup (dcb_draft_get_history_path (draft)) : NULL;
}

void
dcb_design_load_history (DcbDesign *self)
{
  self->history_path = locate_history (self);
  self->history = dcb_history_load (self->history_path);
}

gboolean
dcb_design_store_history (DcbDesign *self, GError **error)
{
  g_autofree char *path = locate_history (self);

  if (path != NULL && g_strcmp0 (path, self->history_path) != 0 && !dcb_history_store (self->history, path, error))
    return FALSE;
  g_free (self->history_path);
  self->history_path = g_steal_pointer (&path);
  return TRUE;
}

gboolean
dcb_design_needs_draft_for_history (DcbDesign *self)
{
  for (guint i = 0; i < self->history->len; i++)
    if (((DcbAttempt *) self->history->pdata[i])->from_tuning)
      return dcb_open_file_get_file (DCB_OPEN_FILE (self)) == NULL;
  return FALSE;
}

const GPtrArray *
dcb_design_get_history (DcbDesign *self)
{
  return self->history;
}

static void
settle_history (DcbDesign *self)
{
  DcbOpenFile *open = DCB_OPEN_FILE (self);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->history_path, g_free);
  if (dcb_design_needs_draft_for_history (self) && !dcb_open_file_is_unsaved (open))
    dcb_open_file_changed (open, FALSE);
  if (!dcb_design_store_history (self, &error) && !self->told_of_history)
    {
      g_autofree char *notice = g_strdup_printf (_ ("The history is not being kept: %s"), error->message);

      self->told_of_history = dcb_open_file_report (open, NULL, notice);
    }
  g_signal_emit_by_name (self, "history-changed");
}

void
dcb_design_add_attempt (DcbDesign *self, DcbAttempt *attempt)
{
  if (dcb_history_add (self->history, attempt))
    settle_history (self);
}

void
dcb_design_clear_history (DcbDesign *self)
{
  g_ptr_array_set_size (self->history, 0);
  settle_history (self);
}
