#include "dcb-library-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-controls.h"
#include "dcb-editor-page.h"
#include "dcb-focus-keeper.h"
#include "dcb-library-row.h"
#include "dcb-task.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbLibraryPage
{
  DcbPage parent_instance;
  GtkWidget *menu_button, *search, *drafts, *own, *built_in, *nothing;
  GCancellable *listing;
  GPtrArray *deleted; /* of Deleted, the latest last */
};

G_DEFINE_FINAL_TYPE (DcbLibraryPage, dcb_library_page, DCB_TYPE_PAGE)

typedef struct
{
  GFile *file;
  GBytes *bytes;
} Deleted;
typedef struct
{
  GPtrArray *entries, *drafts;
} Listing;

static void
deleted_free (gpointer data)
{
  g_object_unref (((Deleted *) data)->file);
  g_bytes_unref (((Deleted *) data)->bytes);
  g_free (data);
}

static void
filter (DcbLibraryPage *self)
{
  GtkWidget *lists[] = { self->drafts, self->own, self->built_in };
  int total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      int shown = 0;

      for (GtkWidget *row = gtk_widget_get_first_child (lists[i]); row != NULL; row = gtk_widget_get_next_sibling (row))
        {
          gtk_widget_set_visible (row, dcb_library_row_matches (DCB_LIBRARY_ROW (row),
                                                                gtk_editable_get_text (GTK_EDITABLE (self->search))));
          shown += gtk_widget_get_visible (row);
        }
      gtk_widget_set_visible (gtk_widget_get_parent (lists[i]), shown > 0);
      total += shown;
    }
  gtk_widget_set_visible (self->nothing, total == 0);
}

static void
add_entries (GtkWidget *list, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    gtk_list_box_append (GTK_LIST_BOX (list), dcb_library_row_new (entries->pdata[i]));
}

static gboolean
list_folder (gpointer data, GCancellable *cancellable, GError **error)
{
  *(Listing *) data = (Listing){ dcb_library_list (), dcb_draft_list () };
  return TRUE;
}

static void
listing_free (gpointer data)
{
  g_clear_pointer (&((Listing *) data)->entries, g_ptr_array_unref);
  g_clear_pointer (&((Listing *) data)->drafts, g_ptr_array_unref);
  g_free (data);
}

static void
show_listing (GObject *page, gpointer data, const GError *error)
{
  DcbLibraryPage *self = DCB_LIBRARY_PAGE (page);
  const Listing *listing = data;
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  dcb_list_truncate (GTK_LIST_BOX (self->own), 0);
  dcb_list_truncate (GTK_LIST_BOX (self->drafts), 0);
  add_entries (self->own, listing->entries);
  for (guint i = 0; i < listing->drafts->len; i++)
    if (dcb_draft_get_kind (listing->drafts->pdata[i]) == DCB_DRAFT_VARIANT)
      gtk_list_box_append (GTK_LIST_BOX (self->drafts), dcb_library_row_new_for_draft (listing->drafts->pdata[i]));
  filter (self);
  dcb_focus_keeper_finish (keeper);
}

void
dcb_library_page_reload (DcbLibraryPage *self)
{
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->listing), list_folder, show_listing, g_new0 (Listing, 1),
                listing_free);
}

static void
undo_delete (DcbLibraryPage *self)
{
  const Deleted *last = self->deleted->len > 0 ? self->deleted->pdata[self->deleted->len - 1] : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) restored = last != NULL ? dcb_library_restore (last->file, last->bytes, &error) : NULL;

  if (error != NULL)
    dcb_tell (GTK_WIDGET (self), _ ("Could Not Save"), error->message);
  if (restored == NULL)
    return;
  g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
  dcb_window_toast (GTK_WIDGET (self), _ ("The variant is back"));
  dcb_library_page_reload (self);
}

void
dcb_library_page_delete (DcbLibraryPage *self, GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”"), name);
  GBytes *bytes = dcb_library_delete (file, &error);
  AdwToast *toast;

  dcb_library_page_reload (self);
  if (bytes == NULL)
    {
      dcb_tell (GTK_WIDGET (self), _ ("Could Not Delete"), error->message);
      return;
    }
  g_ptr_array_add (self->deleted, g_memdup2 (&(Deleted){ g_object_ref (file), bytes }, sizeof (Deleted)));
  toast = dcb_window_toast (GTK_WIDGET (self), message);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, 0);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_delete), self, G_CONNECT_SWAPPED);
}

static gboolean
copy_in (gpointer file, GCancellable *cancellable, GError **error)
{
  g_autoptr (DcbVariant) variant = dcb_variant_load (file, NULL, error);
  g_autoptr (GFile) copy = variant != NULL ? dcb_library_add (variant, error) : NULL;

  return copy != NULL;
}

static void
on_imported (GObject *page, gpointer file, const GError *error)
{
  if (dcb_window_of (GTK_WIDGET (page)) == NULL)
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (page), _ ("Could Not Import"), error->message);
  else
    dcb_window_toast (GTK_WIDGET (page), _ ("Added to your variants"));
  dcb_library_page_reload (DCB_LIBRARY_PAGE (page));
}

static void
import (GtkWidget *page, GFile *file)
{
  dcb_task_run (G_OBJECT (page), NULL, copy_in, on_imported, g_object_ref (file), g_object_unref);
}

static gboolean
take_file (DcbPage *page, GFile *file)
{
  import (GTK_WIDGET (page), file);
  return TRUE;
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");

  if (g_str_equal (action, "library.new"))
    dcb_window_push (widget, dcb_editor_page_new (dcb_design_new (standard)));
  else if (g_str_equal (action, "library.import"))
    dcb_choose_file_to_open (widget, _ ("Import Variant"), _ ("Games and Variants"), "dcbv dcbg", import);
  else if (g_str_equal (action, "library.undo"))
    undo_delete (DCB_LIBRARY_PAGE (widget));
  else
    gtk_widget_grab_focus (DCB_LIBRARY_PAGE (widget)->search);
}

static void
on_row (DcbLibraryPage *self, GtkWidget *row)
{
  gtk_widget_activate_action (row, "row.edit", NULL);
}

static void
shown (DcbPage *page)
{
  dcb_library_page_reload (DCB_LIBRARY_PAGE (page));
}

static void
closed (DcbPage *page)
{
  g_cancellable_cancel (DCB_LIBRARY_PAGE (page)->listing);
}

static void
dcb_library_page_finalize (GObject *object)
{
  g_clear_object (&DCB_LIBRARY_PAGE (object)->listing);
  g_ptr_array_unref (DCB_LIBRARY_PAGE (object)->deleted);
  G_OBJECT_CLASS (dcb_library_page_parent_class)->finalize (object);
}

static void
dcb_library_page_class_init (DcbLibraryPageClass *klass)
{
  static const char *const actions[] = { "library.new", "library.import", "library.undo", "library.search" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_library_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "variants";
  DCB_PAGE_CLASS (klass)->shown = shown;
  DCB_PAGE_CLASS (klass)->closed = closed;
  DCB_PAGE_CLASS (klass)->take_file = take_file;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, drafts);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, own);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, built_in);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, nothing);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_row);
}

static void
dcb_library_page_init (DcbLibraryPage *self)
{
  g_autoptr (GPtrArray) built_in = dcb_library_built_in ();

  self->deleted = g_ptr_array_new_with_free_func (deleted_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("Variants"));
  dcb_page_complete_menu (GTK_MENU_BUTTON (self->menu_button));
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>z", "library.undo");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>f", "library.search");
  add_entries (self->built_in, built_in);
  filter (self);
}
