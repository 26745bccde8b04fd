#include "dcb-editor-print.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-library.h"
#include "dcb-window.h"

#define RULES "dcb-rules"
#define PRINTOUT "dcb-printout"

DcbPrintOptions
dcb_editor_print_options (void)
{
  return (DcbPrintOptions){ .backs = TRUE, .seed = g_random_int () };
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  DcbPrintout *printout =
      dcb_printout_new (g_object_get_data (G_OBJECT (operation), RULES), gtk_print_context_get_width (context),
                        gtk_print_context_get_height (context), dcb_editor_print_options ());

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

  g_object_set_data_full (G_OBJECT (operation), RULES, dcb_rules_ref (rules), (GDestroyNotify) dcb_rules_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (dcb_window_of (parent)),
                           NULL);
}
