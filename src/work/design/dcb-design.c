#include "dcb-design.h"

#include <glib/gi18n.h>

#include "dcb-library.h"
#include "dcb-limits.h"
#include "dcb-preamble.h"
#include "dcb-rule-sheet.h"
#include "dcb-warnings.h"

struct _DcbDesign
{
  GObject parent_instance;
  GPtrArray *history; /* of DcbVariant */
  guint at;
  char *run;
  DcbVariant *origin;
  DcbVariant *safe; /* a state that needs no draft: as saved, or as copied; may be NULL */
  GFile *file;
  char *etag;
  DcbDraft *draft;
  gboolean draft_failed;

  DcbVariant *cropped; /* these follow from the present variant */
  DcbRules *rules;
  GPtrArray *problems, *changes;
};

G_DEFINE_FINAL_TYPE (DcbDesign, dcb_design, G_TYPE_OBJECT)

static guint changed_signal, trouble_signal;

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
  self->changes = dcb_variant_differences (self->origin, variant);
}

static void
dcb_design_finalize (GObject *object)
{
  DcbDesign *self = DCB_DESIGN (object);

  forget_derived (self);
  g_ptr_array_unref (self->history);
  g_free (self->run);
  dcb_variant_free (self->origin);
  dcb_variant_free (self->safe);
  g_clear_object (&self->file);
  g_free (self->etag);
  dcb_draft_unref (self->draft);
  G_OBJECT_CLASS (dcb_design_parent_class)->finalize (object);
}

static void
dcb_design_class_init (DcbDesignClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_design_finalize;
  changed_signal = g_signal_new ("changed", DCB_TYPE_DESIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  trouble_signal =
      g_signal_new ("trouble", DCB_TYPE_DESIGN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
dcb_design_init (DcbDesign *self)
{
  self->history = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
}

/* Takes all three. */
static DcbDesign *
begin (DcbVariant *variant, DcbVariant *origin, DcbDraft *draft)
{
  DcbDesign *self = g_object_new (DCB_TYPE_DESIGN, NULL);

  g_ptr_array_add (self->history, variant);
  self->origin = origin != NULL ? origin : dcb_variant_nearest_built_in (variant);
  self->draft = draft;
  derive (self);
  return self;
}

static void
mark_safe (DcbDesign *self)
{
  dcb_variant_free (self->safe);
  self->safe = dcb_variant_copy (self->cropped);
}

DcbDesign *
dcb_design_new (const DcbVariant *origin)
{
  g_autofree char *name = g_strdup_printf (_ ("Copy of %s"), dcb_variant_display_name (origin));
  g_autoptr (DcbVariant) built_in = dcb_variant_built_in (origin->name);
  DcbVariant *variant = dcb_variant_copy (origin);
  DcbDesign *self;

  if (dcb_text_check (name, DCB_LIMIT_NAME, NULL))
    dcb_variant_set_name (variant, name);
  /* A built-in description would stop being true with the first change. */
  if (built_in != NULL && g_str_equal (built_in->description, origin->description))
    dcb_variant_set_description (variant, "");
  self = begin (variant, dcb_variant_copy (origin), dcb_draft_new (DCB_DRAFT_VARIANT));
  mark_safe (self);
  return self;
}

DcbDesign *
dcb_design_open (GFile *file, GError **error)
{
  g_autofree char *etag = NULL;
  DcbVariant *variant = dcb_variant_load (file, &etag, error);
  DcbDesign *self;

  if (variant == NULL)
    return NULL;
  self = begin (variant, NULL, dcb_draft_new (DCB_DRAFT_VARIANT));
  self->file = g_object_ref (file);
  self->etag = g_steal_pointer (&etag);
  mark_safe (self);
  return self;
}

DcbDesign *
dcb_design_resume (DcbDraft *draft, GError **error)
{
  g_autoptr (GBytes) content = dcb_draft_resume (draft, error);
  DcbVariant *variant = content != NULL ? dcb_variant_read_draft (content, dcb_draft_get_path (draft), error) : NULL;
  g_autofree char *uri = dcb_draft_dup_note (draft, "file");
  g_autofree char *origin = dcb_draft_dup_note (draft, "origin");
  g_autoptr (GBytes) origin_bytes = g_bytes_new (origin, origin != NULL ? strlen (origin) : 0);
  DcbDesign *self;

  if (variant == NULL)
    return NULL;
  self = begin (variant, origin != NULL ? dcb_variant_read_draft (origin_bytes, "origin", NULL) : NULL,
                dcb_draft_ref (draft));
  self->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  self->etag = dcb_draft_dup_note (draft, "etag");
  return self;
}

const DcbVariant *
dcb_design_get_variant (DcbDesign *self)
{
  return self->history->pdata[self->at];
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

GFile *
dcb_design_get_file (DcbDesign *self)
{
  return self->file;
}

static gboolean
is_safe (DcbDesign *self)
{
  return self->safe != NULL && dcb_variant_equal (self->safe, self->cropped);
}

gboolean
dcb_design_is_saved (DcbDesign *self)
{
  return self->file != NULL && is_safe (self);
}

gboolean
dcb_design_keep (DcbDesign *self, GError **error)
{
  g_autoptr (GBytes) content = dcb_variant_write (self->cropped);
  g_autoptr (GBytes) origin = dcb_variant_write (self->origin);
  g_autofree char *origin_text = g_strndup (g_bytes_get_data (origin, NULL), g_bytes_get_size (origin));
  g_autofree char *summary = dcb_variant_summary (self->cropped);
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;

  if (is_safe (self))
    {
      dcb_draft_discard (self->draft);
      return TRUE;
    }
  dcb_draft_set_note (self->draft, "title", dcb_variant_display_name (self->cropped));
  dcb_draft_set_note (self->draft, "summary", summary);
  dcb_draft_set_note (self->draft, "origin", origin_text);
  dcb_draft_set_note (self->draft, "file", uri);
  dcb_draft_set_note (self->draft, "etag", self->etag);
  return dcb_draft_store (self->draft, content, error);
}

void
dcb_design_close (DcbDesign *self)
{
  dcb_draft_close (self->draft);
}

static void
settle (DcbDesign *self, const char *run)
{
  g_autoptr (GError) error = NULL;
  gboolean told = self->draft_failed;

  g_free (self->run);

  self->run = g_strdup (run);
  derive (self);
  self->draft_failed = !dcb_design_keep (self, &error);
  g_signal_emit (self, changed_signal, 0);
  if (error != NULL && !told)
    g_signal_emit (self, trouble_signal, 0, error->message);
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
      g_signal_emit (self, changed_signal, 0);
      g_signal_emit (self, trouble_signal, 0, error->message);
      return;
    }
  if (run == NULL || g_strcmp0 (run, self->run) != 0)
    self->at++;
  g_ptr_array_set_size (self->history, (int) self->at);
  g_ptr_array_add (self->history, g_steal_pointer (&variant));
  settle (self, run);
}

gboolean
dcb_design_can_undo (DcbDesign *self)
{
  return self->at > 0;
}

gboolean
dcb_design_can_redo (DcbDesign *self)
{
  return self->at + 1 < self->history->len;
}

void
dcb_design_undo (DcbDesign *self)
{
  self->at -= dcb_design_can_undo (self);
  settle (self, NULL);
}

void
dcb_design_redo (DcbDesign *self)
{
  self->at += dcb_design_can_redo (self);
  settle (self, NULL);
}

gboolean
dcb_design_save_copy (DcbDesign *self, GError **error)
{
  g_autoptr (GFile) file = dcb_library_add (self->cropped, error);

  if (file == NULL)
    return FALSE;
  g_set_object (&self->file, file);
  g_clear_pointer (&self->etag, g_free);
  /* Only for its etag. */
  g_bytes_unref (dcb_file_read (file, &self->etag, NULL));
  mark_safe (self);
  settle (self, NULL);
  return TRUE;
}

gboolean
dcb_design_save (DcbDesign *self, GError **error)
{
  g_autoptr (DcbDocument) former = NULL;
  g_autoptr (GBytes) bytes = NULL;

  /* The library refuses a variant with errors, and says why. */
  if (self->rules == NULL || self->file == NULL || !g_file_query_exists (self->file, NULL))
    return dcb_design_save_copy (self, error);
  /* What other programs have added to the file stays in it. */
  former = dcb_document_load (self->file, NULL, NULL);
  bytes = former != NULL
              ? dcb_document_write_variant (&(DcbDocument){ .variant = self->cropped, .foreign = former->foreign })
              : dcb_variant_write (self->cropped);
  if (!dcb_file_write (self->file, bytes, &self->etag, error))
    return FALSE;
  mark_safe (self);
  settle (self, NULL);
  return TRUE;
}
