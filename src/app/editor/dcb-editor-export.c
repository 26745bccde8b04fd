#include "dcb-editor-export.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-print.h"
#include "dcb-library.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define RULES "dcb-rules"

typedef struct
{
  GFile *file;
  GBytes *bytes; /* NULL for a PDF, which is made from these: */
  DcbRules *rules;
  DcbPaper paper;
} Export;

static void
keep_rules (GtkWidget *holder, const DcbRules *rules)
{
  g_object_set_data_full (G_OBJECT (holder), RULES, dcb_rules_ref (rules), (GDestroyNotify) dcb_rules_unref);
}

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_pointer (&export->rules, dcb_rules_unref);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_object_unref (export->file);
  g_free (export);
}

static gboolean
write_export (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;

  if (export->bytes == NULL)
    export->bytes = dcb_print_pdf (export->rules, export->paper, dcb_editor_print_options ());
  return dcb_file_write (export->file, export->bytes, NULL, error);
}

static void
on_exported (GObject *parent, gpointer data, const GError *error)
{
  g_autofree char *name = dcb_file_short_label (((Export *) data)->file);
  g_autofree char *done = g_strdup_printf (_ ("Exported “%s”"), name);

  if (dcb_window_outlasted (GTK_WIDGET (parent), error))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (parent), _ ("Could Not Export"), error->message);
  else
    dcb_window_toast (GTK_WIDGET (parent), done);
}

static void
start_export (GtkWidget *parent, Export export)
{
  dcb_task_run (G_OBJECT (parent), NULL, write_export, on_exported, g_memdup2 (&export, sizeof export), export_free);
}

void
dcb_editor_export_bytes (GtkWidget *parent, GFile *file, GBytes *bytes)
{
  start_export (parent, (Export){ g_object_ref (file), g_bytes_ref (bytes) });
}

static void
on_pdf_chosen (GtkWidget *parent, GFile *file)
{
  gboolean letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  start_export (parent,
                (Export){ g_object_ref (file), NULL, dcb_rules_ref (g_object_get_data (G_OBJECT (parent), RULES)),
                          letter ? DCB_PAPER_LETTER : DCB_PAPER_A4 });
}

static void
on_variant_chosen (GtkWidget *parent, GFile *file)
{
  g_autoptr (GBytes) bytes = dcb_variant_write (((DcbRules *) g_object_get_data (G_OBJECT (parent), RULES))->variant);

  dcb_editor_export_bytes (parent, file, bytes);
}

void
dcb_editor_export_pdf (GtkWidget *parent, const DcbRules *rules)
{
  keep_rules (parent, rules);
  dcb_choose_file_to_save (parent, _ ("Export for Printing"), dcb_variant_display_name (rules->variant), "pdf",
                           on_pdf_chosen);
}

void
dcb_editor_export_variant (GtkWidget *parent, const DcbRules *rules)
{
  keep_rules (parent, rules);
  dcb_choose_file_to_save (parent, _ ("Export Variant"), dcb_variant_display_name (rules->variant), "dcbv",
                           on_variant_chosen);
}
