#include "dcb-paged-list.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

enum
{
  PROP_HEADING = 1,
  PROP_PAGE_LENGTH,
  USUAL_PAGE_LENGTH = 10
};

struct _DcbPagedList
{
  GtkBox parent_instance;
  GtkLabel *heading, *range;
  GtkWidget *pager, *to_first, *to_previous, *to_next, *to_last;
  GtkListBox *rows;

  DcbRowMaker make_row;
  GEqualFunc equal;
  GPtrArray *entries;
  guint page_length;
  guint first; /* the entry of the top row */
};

G_DEFINE_FINAL_TYPE (DcbPagedList, dcb_paged_list, GTK_TYPE_BOX)

static guint row_activated_signal;

/* Where the entry is from `start` on, or else `end`. */
static guint
find_equal (DcbPagedList *self, gconstpointer entry, GPtrArray *entries, guint start, guint end)
{
  while (start < end && !self->equal (entry, entries->pdata[start]))
    start++;
  return start;
}

static void
insert_rows (DcbPagedList *self, GPtrArray *entries, guint start, guint end, guint first)
{
  for (guint i = start; i < end; i++)
    {
      GtkWidget *row = self->make_row (entries->pdata[i]);

      dcb_widget_mend_toolkit (row);
      gtk_list_box_insert (self->rows, row, (int) (i - first));
    }
}

static void
replace_rows (DcbPagedList *self, GPtrArray *entries, guint first, guint end)
{
  guint next = first;
  GtkListBoxRow *row;

  for (guint old = self->first; (row = gtk_list_box_get_row_at_index (self->rows, (int) (next - first))) != NULL; old++)
    {
      guint place = find_equal (self, self->entries->pdata[old], entries, next, end);

      if (place == end)
        gtk_list_box_remove (self->rows, GTK_WIDGET (row));
      else
        {
          insert_rows (self, entries, next, place, first);
          next = place + 1;
        }
    }
  insert_rows (self, entries, next, end, first);
}

static void
update_pager (DcbPagedList *self, guint end)
{
  /* Translators: the part of a long list that is shown, as in "11–20 of 250". */
  g_autofree char *range = g_strdup_printf (_ ("%u–%u of %u"), self->first + 1, end, self->entries->len);

  gtk_label_set_text (self->range, range);
  gtk_widget_set_visible (self->pager, self->entries->len > self->page_length);
  gtk_widget_set_sensitive (self->to_first, self->first > 0);
  gtk_widget_set_sensitive (self->to_previous, self->first > 0);
  gtk_widget_set_sensitive (self->to_next, end < self->entries->len);
  gtk_widget_set_sensitive (self->to_last, end < self->entries->len);
}

/* The page with that entry, or else the last. */
static void
show_page (DcbPagedList *self, GPtrArray *entries, guint index)
{
  g_autoptr (GPtrArray) former = self->entries;
  guint first = MIN (index, MAX (entries->len, 1) - 1) / self->page_length * self->page_length;
  guint end = MIN (first + self->page_length, entries->len);

  replace_rows (self, entries, first, end);
  self->entries = g_ptr_array_ref (entries);
  self->first = first;
  update_pager (self, end);
  gtk_widget_set_visible (GTK_WIDGET (self), entries->len > 0);
  if (entries->len != former->len)
    gtk_widget_set_size_request (GTK_WIDGET (self), -1, -1);
}

/* Near the end of a scrolled window, a shorter page would take the buttons from under the pointer. */
static void
keep_scroll_position (DcbPagedList *self)
{
  GtkWidget *scrolled = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  double spare =
      gtk_adjustment_get_upper (down) - gtk_adjustment_get_value (down) - gtk_adjustment_get_page_size (down);

  gtk_widget_set_size_request (GTK_WIDGET (self), -1,
                               MAX (gtk_widget_get_height (GTK_WIDGET (self)) - (int) spare, -1));
}

static void
on_turn (DcbPagedList *self, GtkWidget *button)
{
  gboolean forward = button == self->to_next || button == self->to_last;
  gboolean focused = gtk_widget_is_focus (button);
  guint index = forward ? self->entries->len : 0;

  if (button == self->to_next)
    index = self->first + self->page_length;
  else if (button == self->to_previous)
    index = self->first - MIN (self->first, self->page_length);
  keep_scroll_position (self);
  show_page (self, self->entries, index);
  if (focused && !gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (forward ? self->to_previous : self->to_next);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->range));
}

static void
on_row_activated (DcbPagedList *self, GtkListBoxRow *row)
{
  g_signal_emit (self, row_activated_signal, 0, row);
}

void
dcb_paged_list_set_rows (DcbPagedList *self, DcbRowMaker make_row, GEqualFunc equal)
{
  self->make_row = make_row;
  self->equal = equal;
}

void
dcb_paged_list_show (DcbPagedList *self, GPtrArray *entries)
{
  show_page (self, entries, self->first);
}

GtkWidget *
dcb_paged_list_show_at (DcbPagedList *self, GPtrArray *entries, guint index)
{
  show_page (self, entries, index);
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) (index - self->first)));
}

static void
dcb_paged_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  DcbPagedList *self = DCB_PAGED_LIST (object);

  if (id == PROP_PAGE_LENGTH)
    self->page_length = g_value_get_uint (value);
  else
    {
      gtk_label_set_text (self->heading, g_value_get_string (value));
      dcb_widget_set_label (GTK_WIDGET (self), g_value_get_string (value));
      dcb_widget_set_label (GTK_WIDGET (self->rows), g_value_get_string (value));
    }
}

static void
dcb_paged_list_finalize (GObject *object)
{
  g_ptr_array_unref (DCB_PAGED_LIST (object)->entries);
  G_OBJECT_CLASS (dcb_paged_list_parent_class)->finalize (object);
}

static void
dcb_paged_list_class_init (DcbPagedListClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = dcb_paged_list_set_property;
  object_class->finalize = dcb_paged_list_finalize;
  g_object_class_install_property (object_class, PROP_HEADING, g_param_spec_string ("heading", NULL, NULL, "", flags));
  g_object_class_install_property (
      object_class, PROP_PAGE_LENGTH,
      g_param_spec_uint ("page-length", NULL, NULL, 1, G_MAXINT, USUAL_PAGE_LENGTH, flags));
  row_activated_signal = g_signal_new ("row-activated", DCB_TYPE_PAGED_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, GTK_TYPE_LIST_BOX_ROW);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/shell/dcb-paged-list.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, range);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, pager);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, to_first);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, to_previous);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, to_next);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, to_last);
  gtk_widget_class_bind_template_child (widget_class, DcbPagedList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
dcb_paged_list_init (DcbPagedList *self)
{
  self->entries = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_widget_mend_toolkit (self->pager);
}
