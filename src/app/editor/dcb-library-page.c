#include "dcb-library-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-editor-page.h"
#include "dcb-focus-keeper.h"
#include "dcb-folder-watch.h"
#include "dcb-history.h"
#include "dcb-library-import.h"
#include "dcb-library-row.h"
#include "dcb-menus.h"
#include "dcb-paged-list.h"
#include "dcb-task.h"
#include "dcb-variant-clipboard.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  UNSAVED,
  OWN,
  BUILT_IN,
  N_SECTIONS
};

struct _DcbLibraryPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  GtkWidget *menu_button, *search, *lists, *nothing;
  DcbPagedList *sections[N_SECTIONS];
  GPtrArray *items[N_SECTIONS]; /* of DcbLibraryItem; NULL until they are read */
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
  GPtrArray *items[N_SECTIONS];
  GFile *changed;
} Listing;

static void
deleted_free (gpointer data)
{
  dcb_history_forget (((Deleted *) data)->file);
  g_object_unref (((Deleted *) data)->file);
  g_bytes_unref (((Deleted *) data)->bytes);
  g_free (data);
}

static void
clear_items (GPtrArray *items[N_SECTIONS])
{
  for (int section = 0; section < N_SECTIONS; section++)
    g_clear_pointer (&items[section], g_ptr_array_unref);
}

static GPtrArray *
matching_items (DcbLibraryPage *self, int section)
{
  return dcb_library_items_matching (self->items[section], gtk_editable_get_text (GTK_EDITABLE (self->search)));
}

static void
filter (DcbLibraryPage *self, gboolean from_the_top)
{
  guint total = 0;

  for (int section = 0; section < N_SECTIONS; section++)
    {
      g_autoptr (GPtrArray) matching = matching_items (self, section);

      if (from_the_top)
        dcb_paged_list_show_at (self->sections[section], matching, 0);
      else
        dcb_paged_list_show (self->sections[section], matching);
      total += matching->len;
    }
  gtk_widget_set_visible (self->nothing, total == 0);
}

static void
on_search_changed (DcbLibraryPage *self)
{
  if (self->items[OWN] != NULL)
    filter (self, TRUE);
}

/* The focus follows only from within the lists, so that it is never taken from the search field. */
static void
turn_to_file (DcbLibraryPage *self, GFile *file, gboolean focus)
{
  g_autoptr (GPtrArray) matching = matching_items (self, OWN);

  for (guint i = 0; i < matching->len; i++)
    if (g_file_equal (((DcbLibraryItem *) matching->pdata[i])->file, file))
      {
        GtkWidget *row = dcb_paged_list_show_at (self->sections[OWN], matching, i);

        if (focus)
          gtk_widget_grab_focus (row);
      }
}

static gboolean
list_folder (gpointer data, GCancellable *cancellable, GError **error)
{
  Listing *listing = data;

  listing->items[UNSAVED] = dcb_library_items_unsaved ();
  listing->items[OWN] = dcb_library_items_own (cancellable);
  listing->items[BUILT_IN] = dcb_library_items_built_in ();
  return TRUE;
}

static void
listing_free (gpointer data)
{
  clear_items (((Listing *) data)->items);
  g_clear_object (&((Listing *) data)->changed);
  g_free (data);
}

static void
show_listing (GObject *page, gpointer data, const GError *error)
{
  DcbLibraryPage *self = DCB_LIBRARY_PAGE (page);
  Listing *listing = data;
  gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self->sections[OWN])) != NULL;
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  clear_items (self->items);
  for (int section = 0; section < N_SECTIONS; section++)
    self->items[section] = g_steal_pointer (&listing->items[section]);
  filter (self, FALSE);
  dcb_widget_veil (self->lists, FALSE);
  if (listing->changed != NULL)
    turn_to_file (self, listing->changed, focused);
  dcb_focus_keeper_finish (keeper);
}

void
dcb_library_page_reload (DcbLibraryPage *self, GFile *changed)
{
  Listing *listing = g_new0 (Listing, 1);

  g_set_object (&listing->changed, changed);
  dcb_task_run (G_OBJECT (self), dcb_task_renew (&self->listing), list_folder, show_listing, listing, listing_free);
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
  dcb_library_page_reload (self, restored);
}

void
dcb_library_page_delete (DcbLibraryPage *self, GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”"), name);
  GBytes *bytes = dcb_open_file_check_closed (file, &error) ? dcb_library_delete (file, &error) : NULL;
  AdwToast *toast;

  dcb_library_page_reload (self, NULL);
  if (bytes == NULL)
    {
      dcb_tell (GTK_WIDGET (self), _ ("Could Not Delete"), error->message);
      return;
    }
  g_ptr_array_add (self->deleted, g_memdup2 (&(Deleted){ g_object_ref (file), bytes }, sizeof (Deleted)));
  toast = dcb_window_toast_lasting (GTK_WIDGET (self), message);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_delete), self, G_CONNECT_SWAPPED);
}

static gboolean
take_file (DcbPage *page, GFile *file)
{
  dcb_library_import_file (GTK_WIDGET (page), file);
  return TRUE;
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");

  if (g_str_equal (action, "library.new"))
    dcb_window_push (widget, dcb_editor_page_new (dcb_design_new (standard)));
  else if (g_str_equal (action, "library.import"))
    dcb_choose_file_to_open (widget, _ ("Import Variant"), _ ("Games and Variants"), "dcbv dcbg",
                             dcb_library_import_file);
  else if (g_str_equal (action, "library.paste"))
    dcb_paste_variant (widget, dcb_library_import_variant);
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
reload (DcbPage *page)
{
  dcb_library_page_reload (DCB_LIBRARY_PAGE (page), NULL);
}

static void
shown (DcbPage *page)
{
  /* What is listed may be out of date, and would move under the pointer. */
  dcb_widget_veil (DCB_LIBRARY_PAGE (page)->lists, TRUE);
  reload (page);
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
  clear_items (DCB_LIBRARY_PAGE (object)->items);
  g_ptr_array_unref (DCB_LIBRARY_PAGE (object)->deleted);
  G_OBJECT_CLASS (dcb_library_page_parent_class)->finalize (object);
}

static void
dcb_library_page_class_init (DcbLibraryPageClass *klass)
{
  static const char *const actions[] = { "library.new", "library.import", "library.paste", "library.undo",
                                         "library.search" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_library_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "variants";
  DCB_PAGE_CLASS (klass)->narrow_below = 620;
  DCB_PAGE_CLASS (klass)->shown = shown;
  DCB_PAGE_CLASS (klass)->closed = closed;
  DCB_PAGE_CLASS (klass)->take_file = take_file;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  g_type_ensure (DCB_TYPE_PAGED_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, lists);
  gtk_widget_class_bind_template_child (widget_class, DcbLibraryPage, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row);
}

static void
dcb_library_page_init (DcbLibraryPage *self)
{
  g_autoptr (GFile) folder = dcb_library_folder ();
  GtkWidget *list;

  self->deleted = g_ptr_array_new_with_free_func (deleted_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("Variants"));
  dcb_menu_button_offer_main (GTK_MENU_BUTTON (self->menu_button), self->menu);
  dcb_page_watch_folder (DCB_PAGE (self), folder, reload);
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>z", "library.undo");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>f", "library.search");
  dcb_page_add_shortcut (DCB_PAGE (self), "<Control>v", "library.paste");
  list = gtk_widget_get_first_child (self->lists);
  for (int section = 0; section < N_SECTIONS; section++, list = gtk_widget_get_next_sibling (list))
    {
      self->sections[section] = DCB_PAGED_LIST (list);
      dcb_paged_list_set_rows (self->sections[section], dcb_library_row_new, dcb_library_item_equal);
    }
}
