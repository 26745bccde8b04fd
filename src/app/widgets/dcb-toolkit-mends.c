#include "dcb-toolkit-mends.h"

#include "dcb-widgets.h"

/* GTK 4.8 tries to move the focus into a closed expander's child, which is in no window. */
static void
hide_closed_child (GtkExpander *expander)
{
  GtkWidget *child = gtk_expander_get_child (expander);

  if (child != NULL)
    g_object_bind_property (expander, "expanded", child, "visible", G_BINDING_SYNC_CREATE);
}

static void
name_outright (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  dcb_widget_set_label (widget, name);
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) name = NULL;

  g_object_get (item, "text", &text, NULL);
  name = g_string_new (text);
  g_string_replace (name, "_", "", 1);
  name_outright (item, name->str);
}

void
dcb_widget_mend_toolkit (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the widgets nest */
{
  GtkWidget *first = gtk_widget_get_first_child (widget);

  if (GTK_IS_EXPANDER (widget))
    hide_closed_child (GTK_EXPANDER (widget));
  /* GTK 4.8 leaves the focusable part of a drop-down unnamed, and reads out a label with a mnemonic twice. */
  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (first), GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL, -1);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (first) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    name_outright (widget, gtk_label_get_text (GTK_LABEL (first)));
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else
    for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
      dcb_widget_mend_toolkit (child);
}

#if GTK_CHECK_VERSION(4, 14, 0)
static gboolean
on_any_widget_shown (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_POPOVER_MENU (g_value_get_object (values)))
    dcb_widget_mend_toolkit (g_value_get_object (values));
  return TRUE;
}
#endif

void
dcb_toolkit_mends_init (void)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  /* GTK 4.22 leaves the items of menus unnamed. */
  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER_MENU));
  g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, on_any_widget_shown, NULL, NULL);
#endif
}
