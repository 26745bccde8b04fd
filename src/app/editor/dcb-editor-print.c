#include "dcb-editor-print.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-export.h"
#include "dcb-library.h"
#include "dcb-window.h"

#define RULES "dcb-rules"
#define PRINTOUT "dcb-printout"
#define PARENT "dcb-parent"
#define UNPRINTED "dcb-unprinted-rules"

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
on_failure_answered (GtkWidget *parent, const char *response)
{
  if (g_str_equal (response, "pdf"))
    dcb_editor_export_pdf (parent, g_object_get_data (G_OBJECT (parent), UNPRINTED));
}

static void
offer_pdf (GtkWidget *parent, const DcbRules *rules, const GError *error)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "pdf", _ ("_Export a PDF…"), ADW_RESPONSE_SUGGESTED },
                                    { NULL } };
  g_autofree char *body =
      g_strjoin ("\n\n", error->domain == G_DBUS_ERROR ? _ ("This desktop offers no print service.") : error->message,
                 _ ("You can export the pages as a PDF, and print that with another program."), NULL);

  g_object_set_data_full (G_OBJECT (parent), UNPRINTED, dcb_rules_ref (rules), (GDestroyNotify) dcb_rules_unref);
  dcb_ask (parent, _ ("Could Not Print"), body, responses, on_failure_answered);
}

/* GTK never ends an asynchronous run that finds no print portal, so this one waits, in a main loop of GTK's. */
static void
run_operation (gpointer data)
{
  g_autoptr (GtkPrintOperation) operation = data;
  GtkWidget *parent = g_object_get_data (data, PARENT);
  g_autoptr (GtkWindow) window = NULL;
  g_autoptr (GError) error = NULL;

  if (!g_set_object (&window, GTK_WINDOW (dcb_window_of (parent))))
    return;
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error != NULL && dcb_window_of (parent) != NULL && gtk_widget_get_visible (GTK_WIDGET (window)))
    offer_pdf (parent, g_object_get_data (data, RULES), error);
}

void
dcb_editor_print (GtkWidget *parent, const DcbRules *rules)
{
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", dcb_variant_display_name (rules->variant), "unit",
                    GTK_UNIT_POINTS, "use-full-page", TRUE, "embed-page-setup", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), RULES, dcb_rules_ref (rules), (GDestroyNotify) dcb_rules_unref);
  g_object_set_data_full (G_OBJECT (operation), PARENT, g_object_ref (parent), g_object_unref);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), NULL);
  /* Once the key or the menu that asked has been dealt with. */
  g_idle_add_once (run_operation, operation);
}
