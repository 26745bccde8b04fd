#include "dcb-widgets.h"

#include <adwaita.h>

#include "dcb-board-view.h"
#include "dcb-card-view.h"
#include "dcb-chart-view.h"
#include "dcb-picture.h"
#include "dcb-seat-panel.h"
#include "dcb-widgets-resources.h"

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
dcb_widgets_init (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  /* Naming the resource is what makes the linker take it from the static library. */
  g_resources_register (dcb_widgets_get_resource ());
  gtk_css_provider_load_from_resource (style, "/dcb/widgets/widgets.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_type_ensure (DCB_TYPE_BOARD_VIEW);
  g_type_ensure (DCB_TYPE_CARD_VIEW);
  g_type_ensure (DCB_TYPE_CHART_VIEW);
  g_type_ensure (DCB_TYPE_PICTURE);
  g_type_ensure (DCB_TYPE_SEAT_PANEL);
#if GTK_CHECK_VERSION(4, 14, 0)
  /* GTK 4.22 leaves the items of menus unnamed. */
  g_type_class_unref (g_type_class_ref (GTK_TYPE_POPOVER_MENU));
  g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, on_any_widget_shown, NULL, NULL);
#endif
}

const DcbTheme *
dcb_current_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  if (adw_style_manager_get_high_contrast (style))
    return dcb_theme_get (dark ? DCB_THEME_CONTRAST_DARK : DCB_THEME_CONTRAST);
  return dcb_theme_get (dark ? DCB_THEME_DARK : DCB_THEME_LIGHT);
}

void
dcb_widget_follow_theme (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
}

void
dcb_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
dcb_widget_set_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
dcb_widget_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

cairo_t *
dcb_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot)
{
  return gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

void
dcb_widget_mend_toolkit (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the widgets nest */
{
  GtkWidget *first = gtk_widget_get_first_child (widget);

  /* GTK 4.8 tries to move the focus into a closed expander's child, which is in no window. */
  if (GTK_IS_EXPANDER (widget) && gtk_expander_get_child (GTK_EXPANDER (widget)) != NULL)
    g_object_bind_property (widget, "expanded", gtk_expander_get_child (GTK_EXPANDER (widget)), "visible",
                            G_BINDING_SYNC_CREATE);
  if (GTK_IS_DROP_DOWN (widget))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (first), GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL, -1);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (first) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      dcb_widget_set_label (widget, gtk_label_get_text (GTK_LABEL (first)));
    }
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    {
      g_autofree char *text = NULL;
      g_autoptr (GString) name = NULL;

      g_object_get (widget, "text", &text, NULL);
      name = g_string_new (text);
      g_string_replace (name, "_", "", 1);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      dcb_widget_set_label (widget, name->str);
    }
  else
    for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
      dcb_widget_mend_toolkit (child);
}
