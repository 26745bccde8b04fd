#include "dcb-design-private.h"

#include <glib/gi18n.h>

#include "dcb-foreign.h"
#include "dcb-library.h"
#include "dcb-limits.h"
#include "dcb-preamble.h"
#include "dcb-rule-sheet.h"
#include "dcb-warnings.h"

G_DEFINE_FINAL_TYPE (DcbDesign, dcb_design, DCB_TYPE_OPEN_FILE)

static guint declined_signal;

static void
forget_derived (DcbDesign *self)
{
  g_clear_pointer (&self->cropped, dcb_variant_free);
  g_clear_pointer (&self->rules, dcb_rules_unref);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_clear_pointer (&self->changes, g_ptr_array_unref);
}

static void
derive (DcbDesign *self)
{
  const DcbVariant *variant = dcb_design_get_variant (self);

  forget_derived (self);
  self->cropped = dcb_variant_copy (variant);
  dcb_variant_crop (self->cropped);
  self->rules = dcb_rules_new (variant, NULL);
  self->problems = self->rules != NULL ? dcb_variant_warnings (variant) : dcb_variant_errors (variant);
  if (self->rules != NULL)
    dcb_warn_of_changed_forces (self->problems, variant, self->origin);
  self->changes = dcb_variant_differences (self->origin, variant);
}

static void
dcb_design_finalize (GObject *object)
{
  DcbDesign *self = DCB_DESIGN (object);

  forget_derived (self);
  dcb_steps_clear (&self->steps);
  g_clear_pointer (&self->history, g_ptr_array_unref);
  g_free (self->history_path);
  g_free (self->run);
  g_free (self->name_in_file);
  dcb_variant_free (self->origin);
  dcb_foreign_unref (self->foreign);
  G_OBJECT_CLASS (dcb_design_parent_class)->finalize (object);
}

static GBytes *
write_file (DcbOpenFile *open)
{
  DcbDesign *self = DCB_DESIGN (open);

  return dcb_document_write_variant (&(DcbDocument){ .variant = self->cropped, .foreign = self->foreign });
}

static gboolean
write_draft (DcbDesign *self, GError **error)
{
  g_autoptr (GBytes) content = dcb_variant_write (self->cropped);
  g_autoptr (GBytes) origin = dcb_variant_write (self->origin);
  g_autofree char *origin_text = g_strndup (g_bytes_get_data (origin, NULL), g_bytes_get_size (origin));
  g_autofree char *summary = dcb_variant_summary (self->cropped);
  const char *notes[][2] = {
    { "title", dcb_variant_display_name (self->cropped) },
    { "summary", summary },
    { "origin", origin_text },
    { NULL },
  };

  return dcb_open_file_write_draft (DCB_OPEN_FILE (self), DCB_DRAFT_VARIANT, content, notes, error);
}

static gboolean
store (DcbOpenFile *open, GBytes *content, GError **error)
{
  DcbDesign *self = DCB_DESIGN (open);

  if (dcb_open_file_matches (open, content) && !dcb_design_needs_draft_for_history (self))
    dcb_open_file_drop_draft (open);
  else if (!write_draft (self, error))
    return FALSE;
  /* The variant itself is safe, and the next change tries again. */
  dcb_design_store_history (self, NULL);
  return TRUE;
}

static GFile *
add_to_library (GBytes *content, GError **error)
{
  g_autoptr (DcbVariant) variant = dcb_variant_read_draft (content, _ ("Variant"), error);

  return variant != NULL ? dcb_library_add (variant, error) : NULL;
}

static void
dcb_design_class_init (DcbDesignClass *klass)
{
  DcbOpenFileClass *open_class = DCB_OPEN_FILE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_design_finalize;
  open_class->not_stored = N_ ("The Variant Is Not Being Kept");
  open_class->write = write_file;
  open_class->store = store;
  open_class->create = add_to_library;
  declined_signal =
      g_signal_new ("declined", DCB_TYPE_DESIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("history-changed", DCB_TYPE_DESIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_design_init (DcbDesign *self)
{
  dcb_steps_init (&self->steps, (GDestroyNotify) dcb_variant_free, G_MAXUINT);
}

/* Takes both. */
static DcbDesign *
begin (DcbDesign *self, DcbVariant *variant, DcbVariant *origin)
{
  dcb_steps_add (&self->steps, variant, FALSE);
  self->origin = origin != NULL ? origin : dcb_variant_nearest_built_in (variant);
  dcb_design_load_history (self);
  derive (self);
  return self;
}

DcbDesign *
dcb_design_new (const DcbVariant *origin)
{
  g_autofree char *name = g_strdup_printf (_ ("Copy of %s"), dcb_variant_display_name (origin));
  g_autoptr (DcbVariant) built_in = dcb_variant_built_in (origin->name);
  DcbVariant *variant = dcb_variant_copy (origin);
  DcbDesign *self = g_object_new (DCB_TYPE_DESIGN, NULL);

  if (dcb_text_check (name, DCB_LIMIT_NAME, NULL))
    dcb_variant_set_name (variant, name);
  /* A built-in description would stop being true with the first change. */
  if (built_in != NULL && g_str_equal (built_in->description, origin->description))
    dcb_variant_set_description (variant, "");
  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_VARIANT, NULL, NULL);
  return begin (self, variant, dcb_variant_copy (origin));
}

DcbDesign *
dcb_design_adopt (const DcbVariant *variant)
{
  DcbDesign *self = g_object_new (DCB_TYPE_DESIGN, NULL);

  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_VARIANT, NULL, NULL);
  return begin (self, dcb_variant_copy (variant), NULL);
}

DcbDesign *
dcb_design_open (GFile *file, GError **error)
{
  g_autofree char *etag = NULL;
  g_autoptr (DcbDocument) document = dcb_document_load (file, &etag, error);
  g_autoptr (DcbDraft) draft = document != NULL ? dcb_open_file_find_work (1 << DCB_DRAFT_VARIANT, file, etag) : NULL;
  DcbDesign *self = draft != NULL ? dcb_design_resume (draft, NULL) : NULL;

  if (document == NULL || self != NULL)
    return self;
  self = g_object_new (DCB_TYPE_DESIGN, NULL);
  self->foreign = dcb_foreign_ref (document->foreign);
  self->name_in_file = g_strdup (document->variant->name);
  dcb_open_file_begin (DCB_OPEN_FILE (self), DCB_DRAFT_VARIANT, file, etag);
  return begin (self, dcb_variant_copy (document->variant), NULL);
}

static DcbVariant *
read_origin (DcbDraft *draft)
{
  g_autofree char *text = dcb_draft_dup_note (draft, "origin");
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;

  return bytes != NULL ? dcb_variant_read_draft (bytes, "origin", NULL) : NULL;
}

DcbDesign *
dcb_design_resume (DcbDraft *draft, GError **error)
{
  DcbOpenFile *open = dcb_open_file_find_id (dcb_draft_get_id (draft));
  g_autoptr (DcbDesign) self = NULL;
  g_autoptr (GBytes) content = NULL;
  g_autoptr (DcbDocument) former = NULL;
  DcbVariant *variant;
  GFile *file;

  if (DCB_IS_DESIGN (open))
    return g_object_ref (DCB_DESIGN (open));
  self = g_object_new (DCB_TYPE_DESIGN, NULL);
  content = dcb_open_file_resume (DCB_OPEN_FILE (self), draft, error);
  variant = content != NULL ? dcb_variant_read_draft (content, dcb_draft_get_path (draft), error) : NULL;
  if (variant == NULL)
    return NULL;
  file = dcb_open_file_get_file (DCB_OPEN_FILE (self));
  former = file != NULL ? dcb_document_load (file, NULL, NULL) : NULL;
  self->foreign = former != NULL ? dcb_foreign_ref (former->foreign) : NULL;
  self->name_in_file = former != NULL ? g_strdup (former->variant->name) : NULL;
  return begin (g_steal_pointer (&self), variant, read_origin (draft));
}

const DcbVariant *
dcb_design_get_variant (DcbDesign *self)
{
  return dcb_steps_present (&self->steps);
}

DcbVariant *
dcb_design_dup_variant (DcbDesign *self)
{
  return dcb_variant_copy (dcb_design_get_variant (self));
}

const DcbVariant *
dcb_design_get_origin (DcbDesign *self)
{
  return self->origin;
}

const DcbRules *
dcb_design_get_rules (DcbDesign *self)
{
  return self->rules;
}

GPtrArray *
dcb_design_get_problems (DcbDesign *self)
{
  return self->problems;
}

GPtrArray *
dcb_design_get_differences (DcbDesign *self)
{
  return self->changes;
}

gboolean
dcb_design_has_problem (DcbDesign *self, const char *key)
{
  for (guint i = 0; i < self->problems->len; i++)
    if (g_str_equal (((DcbProblem *) self->problems->pdata[i])->key, key))
      return TRUE;
  return FALSE;
}

gboolean
dcb_design_has_changed (DcbDesign *self, const char *key)
{
  for (guint i = 0; i < self->changes->len; i++)
    if (g_str_equal (((DcbDifference *) self->changes->pdata[i])->key, key))
      return TRUE;
  return FALSE;
}

gboolean
dcb_design_is_saved (DcbDesign *self)
{
  return dcb_open_file_get_file (DCB_OPEN_FILE (self)) != NULL && !dcb_open_file_is_unsaved (DCB_OPEN_FILE (self));
}

static void
settle (DcbDesign *self, const char *run)
{
  g_free (self->run);
  self->run = g_strdup (run);
  dcb_open_file_touch (DCB_OPEN_FILE (self));
  derive (self);
  dcb_open_file_changed (DCB_OPEN_FILE (self), FALSE);
}

void
dcb_design_commit (DcbDesign *self, DcbVariant *next, const char *run)
{
  g_autoptr (DcbVariant) variant = next;
  g_autoptr (GError) error = NULL;

  if (dcb_variant_equal (variant, dcb_design_get_variant (self)))
    return;
  if (!dcb_variant_check_text (variant, &error))
    {
      g_signal_emit_by_name (self, "changed");
      dcb_design_decline (self, error->message);
      return;
    }
  dcb_steps_add (&self->steps, g_steal_pointer (&variant), run != NULL && g_strcmp0 (run, self->run) == 0);
  settle (self, run);
}

void
dcb_design_take_rules (DcbDesign *self, const DcbVariant *variant)
{
  DcbVariant *next = dcb_variant_copy (variant);

  dcb_variant_set_name (next, dcb_design_get_variant (self)->name);
  dcb_variant_set_description (next, dcb_design_get_variant (self)->description);
  dcb_design_commit (self, next, NULL);
}

gboolean
dcb_design_has_rules_of (DcbDesign *self, const DcbVariant *variant)
{
  return dcb_variant_same_rules (self->cropped, variant);
}

void
dcb_design_end_run (DcbDesign *self)
{
  g_clear_pointer (&self->run, g_free);
}

void
dcb_design_decline (DcbDesign *self, const char *reason)
{
  g_signal_emit (self, declined_signal, 0, reason);
}

gboolean
dcb_design_can_undo (DcbDesign *self)
{
  return dcb_steps_can_travel (&self->steps, FALSE);
}

gboolean
dcb_design_can_redo (DcbDesign *self)
{
  return dcb_steps_can_travel (&self->steps, TRUE);
}

void
dcb_design_undo (DcbDesign *self)
{
  dcb_steps_travel (&self->steps, FALSE);
  settle (self, NULL);
}

void
dcb_design_redo (DcbDesign *self)
{
  dcb_steps_travel (&self->steps, TRUE);
  settle (self, NULL);
}

/* `own` is the file that may have the name already. */
static void
take_unused_name (DcbDesign *self, GFile *own)
{
  DcbVariant *next = dcb_design_dup_variant (self);

  g_free (self->name_in_file);
  self->name_in_file = dcb_library_unused_name (next->name, own);
  dcb_variant_set_name (next, self->name_in_file);
  dcb_design_commit (self, next, NULL);
}

void
dcb_design_save (DcbDesign *self, gboolean as_copy, GObject *asker, DcbSaved saved)
{
  DcbOpenFile *open = DCB_OPEN_FILE (self);
  GFile *file = dcb_open_file_get_file (open);
  gboolean has_file = dcb_open_file_is_saving (open) || (file != NULL && g_file_query_exists (file, NULL));
  gboolean is_new = as_copy || !has_file;

  dcb_design_end_run (self);
  if (self->rules != NULL && (is_new || g_strcmp0 (self->name_in_file, self->cropped->name) != 0))
    take_unused_name (self, is_new ? NULL : file);
  /* The library refuses a variant with errors, and says why. */
  if (is_new || self->rules == NULL)
    dcb_open_file_save_new (open, asker, saved);
  else
    dcb_open_file_save (open, asker, saved);
}
