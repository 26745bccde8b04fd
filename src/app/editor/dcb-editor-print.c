#include "dcb-editor-print.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-library.h"
#include "dcb-print.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define RULES "dcb-rules"
#define PRINTOUT "dcb-printout"

typedef struct
{
  GFile *file;
  GBytes *bytes; /* NULL for a PDF, which is made from these: */
  DcbRules *rules;
  DcbPaper paper;
} Export;

static void
keep_rules (gpointer holder, const DcbRules *rules)
{
  g_object_set_data_full (holder, RULES, dcb_rules_ref (rules), (GDestroyNotify) dcb_rules_unref);
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  DcbPrintout *printout =
      dcb_printout_new (g_object_get_data (G_OBJECT (operation), RULES), gtk_print_context_get_width (context),
                        gtk_print_context_get_height (context), TRUE);

  g_object_set_data_full (G_OBJECT (operation), PRINTOUT, printout, (GDestroyNotify) dcb_printout_free);
  gtk_print_operation_set_n_pages (operation, dcb_printout_count_pages (printout));
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  dcb_printout_paint_page (g_object_get_data (G_OBJECT (operation), PRINTOUT),
                           gtk_print_context_get_cairo_context (context), page);
}

static void
on_print_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  dcb_tell (parent, _ ("Could Not Print"), error != NULL ? error->message : "");
}

void
dcb_editor_print (GtkWidget *parent, const DcbRules *rules)
{
  g_autoptr (GtkPrintOperation) operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", dcb_variant_display_name (rules->variant), "unit",
                    GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  keep_rules (operation, rules);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (dcb_window_of (parent)),
                           NULL);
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
    export->bytes = dcb_print_pdf (export->rules, export->paper, TRUE);
  return dcb_file_write (export->file, export->bytes, NULL, error);
}

static void
on_exported (gpointer parent, gpointer data, const GError *error)
{
  if (dcb_window_of (parent) == NULL)
    return;
  if (error != NULL)
    dcb_tell (parent, _ ("Could Not Export"), error->message);
  else
    dcb_window_toast (parent, _ ("Exported"));
}

static void
start_export (GtkWidget *parent, Export export)
{
  dcb_task_run (parent, NULL, write_export, on_exported, g_memdup2 (&export, sizeof export), export_free);
}

void
dcb_editor_export_bytes (GtkWidget *parent, GFile *file, GBytes *bytes)
{
  start_export (parent, (Export){ g_object_ref (file), g_bytes_ref (bytes) });
}

static void
on_pdf_chosen (gpointer parent, GFile *file)
{
  gboolean letter = g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER);

  start_export (parent, (Export){ g_object_ref (file), NULL, dcb_rules_ref (g_object_get_data (parent, RULES)),
                                  letter ? DCB_PAPER_LETTER : DCB_PAPER_A4 });
}

static void
on_variant_chosen (gpointer parent, GFile *file)
{
  g_autoptr (GBytes) bytes = dcb_variant_write (((DcbRules *) g_object_get_data (parent, RULES))->variant);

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
