#include "dcb-errors-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-error-row.h"
#include "dcb-game-access.h"
#include "dcb-menus.h"
#include "dcb-paged-list.h"

struct _DcbErrorsPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  AdwStatusPage *notice;
  GtkWidget *body;
  GtkLabel *advice;
  DcbPagedList *list;

  char *identity, *name, *search;
  DcbErrorKind kind;
  DcbPlayerRecord *record; /* NULL until the games are read, like the next */
  GArray *errors;
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (DcbErrorsPage, dcb_errors_page, DCB_TYPE_PAGE)

static gboolean
same_error (gconstpointer a, gconstpointer b)
{
  const DcbPastError *one = a, *other = b;

  return g_file_equal (one->entry->file, other->entry->file) && one->lapse.number == other->lapse.number &&
         one->entry->modified == other->entry->modified;
}

static void
enable_practice (DcbErrorsPage *self, gboolean enabled)
{
  dcb_page_enable (DCB_PAGE (self), "errors.practise", enabled);
  dcb_page_enable (DCB_PAGE (self), "errors.keep", enabled);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), !enabled);
  gtk_widget_set_visible (self->body, enabled);
}

static void
show_errors (DcbPage *page, GPtrArray *entries)
{
  DcbErrorsPage *self = DCB_ERRORS_PAGE (page);
  /* The list compares its old entries with the new. */
  g_autoptr (DcbPlayerRecord) old = self->record;
  g_autoptr (GArray) old_errors G_GNUC_UNUSED = self->errors;
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autofree char *count = NULL, *subtitle = NULL;

  self->record = dcb_player_record_new (entries, self->identity, self->search);
  self->errors = dcb_player_record_errors (self->record, self->kind);
  for (guint i = 0; i < self->errors->len; i++)
    g_ptr_array_add (rows, &g_array_index (self->errors, DcbPastError, i));
  count = g_strdup_printf (ngettext ("%d error", "%d errors", rows->len), (int) rows->len);
  subtitle = g_strjoin (" · ", self->name, count, NULL);
  adw_window_title_set_subtitle (self->title, subtitle);
  adw_status_page_set_title (self->notice, _ ("No Such Errors Are Left"));
  enable_practice (self, rows->len > 0);
  if (old == NULL && rows->len > 0 && dcb_page_is_shown (page))
    gtk_widget_grab_focus (dcb_paged_list_show_at (self->list, rows, 0));
  else
    dcb_paged_list_show (self->list, rows);
}

static void
open_error (DcbErrorsPage *self, DcbErrorRow *row)
{
  dcb_review_collected (DCB_PAGE (self), dcb_error_row_get_file (row), dcb_error_row_get_number (row));
}

static void
practise (DcbErrorsPage *self, gboolean keep)
{
  dcb_practise (DCB_PAGE (self), dcb_player_record_new (self->record->entries, self->identity, self->search),
                self->kind, self->name, keep ? "go.study" : "go.solve");
}

static const DcbAction actions[] = {
  { "errors.practise", "F5", G_CALLBACK (practise), FALSE },
  { "errors.keep", NULL, G_CALLBACK (practise), TRUE },
  { NULL },
};

DcbPage *
dcb_errors_page_new (const char *identity, const char *name, const char *search, DcbErrorKind kind)
{
  DcbErrorsPage *self = g_object_new (DCB_TYPE_ERRORS_PAGE, NULL);

  self->identity = g_strdup (identity);
  self->name = g_strdup (name);
  self->search = g_strdup (search);
  self->kind = kind;
  adw_window_title_set_title (self->title, _ (dcb_error_kinds[kind].name));
  dcb_page_set_title (DCB_PAGE (self), _ (dcb_error_kinds[kind].name));
  gtk_label_set_text (self->advice, _ (dcb_error_kinds[kind].advice));
  return DCB_PAGE (self);
}

static void
dcb_errors_page_shown (DcbPage *page)
{
  dcb_list_games (page, &DCB_ERRORS_PAGE (page)->reading, show_errors);
}

static void
dcb_errors_page_closed (DcbPage *page)
{
  g_cancellable_cancel (DCB_ERRORS_PAGE (page)->reading);
}

static void
dcb_errors_page_finalize (GObject *object)
{
  DcbErrorsPage *self = DCB_ERRORS_PAGE (object);

  g_free (self->identity);
  g_free (self->name);
  g_free (self->search);
  dcb_player_record_free (self->record);
  g_clear_pointer (&self->errors, g_array_unref);
  g_clear_object (&self->reading);
  G_OBJECT_CLASS (dcb_errors_page_parent_class)->finalize (object);
}

static void
dcb_errors_page_class_init (DcbErrorsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_errors_page_finalize;
  page_class->help_topic = "coaching";
  page_class->narrow_below = 500;
  page_class->shown = dcb_errors_page_shown;
  page_class->closed = dcb_errors_page_closed;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-errors-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, notice);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, body);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, advice);
  gtk_widget_class_bind_template_child (widget_class, DcbErrorsPage, list);
  gtk_widget_class_bind_template_callback (widget_class, open_error);
}

static void
dcb_errors_page_init (DcbErrorsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
  dcb_paged_list_set_rows (self->list, dcb_error_row_new, same_error);
  enable_practice (self, FALSE);
}
