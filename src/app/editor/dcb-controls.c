#include "dcb-controls.h"

enum
{
  LONGEST_CHOICE = 24
};

void
dcb_entry_show (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

void
dcb_label_show (GtkWidget *label, const char *text)
{
  gtk_label_set_text (GTK_LABEL (label), text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

GtkWidget *
dcb_box_add_text (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return label;
}

void
dcb_box_clear (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

void
dcb_list_truncate (GtkListBox *list, int rows)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, rows)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

gboolean
dcb_drop_down_show (GtkDropDown *drop_down, GPtrArray *labels)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
  guint listed = g_list_model_get_n_items (model);
  gboolean same = listed == labels->len;

  for (guint i = 0; same && i < listed; i++)
    same = g_str_equal (labels->pdata[i], gtk_string_list_get_string (GTK_STRING_LIST (model), i));
  if (!same)
    gtk_string_list_splice (GTK_STRING_LIST (model), 0, listed, (const char *const *) labels->pdata);
  return !same;
}

char *
dcb_text_brief (const char *text)
{
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, LONGEST_CHOICE));

  return g_strdelimit (g_strconcat (start, length > LONGEST_CHOICE ? "…" : "", NULL), "\r\n", ' ');
}

GtkWidget *
dcb_widget_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || !gtk_widget_is_ancestor (focus, widget))
    return NULL;
  g_object_ref (focus);
  gtk_root_set_focus (root, NULL);
  return focus;
}
