#include "dcb-variant-clipboard.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-files.h"
#include "dcb-task.h"
#include "dcb-text.h"
#include "dcb-window.h"

typedef struct
{
  GtkWidget *page;
  DcbVariantPasted pasted;
  GBytes *text;
  DcbVariant *variant;
} Pasting;

void
dcb_copy_variant (GtkWidget *widget, const DcbVariant *variant)
{
  g_autofree char *text = dcb_variant_write_text (variant);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  dcb_window_toast (widget, _ ("Copied the variant as text"));
}

static void
pasting_free (gpointer data)
{
  Pasting *pasting = data;

  g_object_unref (pasting->page);
  g_bytes_unref (pasting->text);
  dcb_variant_free (pasting->variant);
  g_free (pasting);
}

static gboolean
parse (gpointer data, GCancellable *cancellable, GError **error)
{
  Pasting *pasting = data;

  pasting->variant = dcb_variant_read (pasting->text, _ ("Clipboard"), error);
  return pasting->variant != NULL;
}

static void
on_parsed (GObject *page, gpointer data, const GError *error)
{
  Pasting *pasting = data;

  if (!dcb_page_is_shown (DCB_PAGE (page)))
    return;
  if (error != NULL)
    dcb_tell (pasting->page, _ ("Could Not Paste the Variant"), error->message);
  else
    pasting->pasted (pasting->page, pasting->variant);
}

static void
on_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Pasting *pasting = data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text != NULL)
    {
      pasting->text = g_bytes_new_take (text, strlen (text));
      dcb_task_run (G_OBJECT (pasting->page), NULL, parse, on_parsed, pasting, pasting_free);
      return;
    }
  if (dcb_page_is_shown (DCB_PAGE (pasting->page)))
    dcb_window_toast (pasting->page, _ ("There is no text on the clipboard"));
  pasting_free (pasting);
}

void
dcb_paste_variant (GtkWidget *page, DcbVariantPasted pasted)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_read,
                                 g_memdup2 (&(Pasting){ g_object_ref (page), pasted }, sizeof (Pasting)));
}
