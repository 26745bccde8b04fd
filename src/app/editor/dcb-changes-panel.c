/* The bar that lists how the variant differs from its origin, with a button to reset each difference, and its
 * warnings, wherever their settings are. */
#include <glib/gi18n.h>

#include "dcb-editor-panels.h"
#include "dcb-library.h"
#include "dcb-problem-box.h"
#include "dcb-widgets.h"

struct _DcbChangesPanel
{
  DcbPanel parent_instance;
  GtkWidget *origin, *strip, *changes, *warnings_button, *warnings;
};

G_DEFINE_FINAL_TYPE (DcbChangesPanel, dcb_changes_panel, DCB_TYPE_PANEL)

static void
on_change_clicked (GObject *button, DcbDesign *design)
{
  g_autofree char *key = g_strdup (g_object_get_data (button, "key"));

  dcb_design_reset (design, key);
}

static void
show_warnings (DcbChangesPanel *self, DcbDesign *design)
{
  GtkMenuButton *button = GTK_MENU_BUTTON (self->warnings_button);
  guint count = dcb_design_get_problems (design)->len;
  g_autofree char *label =
      g_strdup_printf (dcb_design_get_rules (design) != NULL ? ngettext ("%u Warning", "%u Warnings", count)
                                                             : ngettext ("%u Error", "%u Errors", count),
                       count);

  if (count == 0)
    gtk_menu_button_popdown (button);
  gtk_widget_set_visible (self->warnings_button, count > 0);
  gtk_menu_button_set_label (button, label);
  dcb_widget_set_style (self->warnings_button, "errors", dcb_design_get_rules (design) == NULL);
  dcb_widget_set_label (self->warnings_button, label);
  dcb_box_show_problems (GTK_BOX (self->warnings), design, NULL);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbChangesPanel *self = DCB_CHANGES_PANEL (panel);
  GPtrArray *changes = dcb_design_get_differences (design);
  g_autofree char *origin = g_strdup_printf (changes->len > 0 ? _ ("Differs from %s:") : _ ("The same rules as %s"),
                                             dcb_variant_display_name (dcb_design_get_origin (design)));

  gtk_label_set_text (GTK_LABEL (self->origin), origin);
  show_warnings (self, design);
  /* Empty, it would be a stop for Tab with nothing to see. */
  gtk_widget_set_visible (self->strip, changes->len > 0);
  dcb_box_clear (GTK_BOX (self->changes));
  for (guint i = 0; i < changes->len; i++)
    {
      const DcbDifference *change = changes->pdata[i];
      GtkWidget *chip = gtk_button_new_with_label (change->words);

      gtk_widget_add_css_class (chip, "chip");
      gtk_widget_set_tooltip_text (chip, _ ("Reset"));
      dcb_widget_set_description (chip, _ ("Reset"));
      g_object_set_data_full (G_OBJECT (chip), "key", g_strdup (change->key), g_free);
      g_signal_connect_object (chip, "clicked", G_CALLBACK (on_change_clicked), design, 0);
      gtk_box_append (GTK_BOX (self->changes), chip);
    }
}

static void
dcb_changes_panel_class_init (DcbChangesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-changes-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbChangesPanel, origin);
  gtk_widget_class_bind_template_child (widget_class, DcbChangesPanel, strip);
  gtk_widget_class_bind_template_child (widget_class, DcbChangesPanel, changes);
  gtk_widget_class_bind_template_child (widget_class, DcbChangesPanel, warnings_button);
  gtk_widget_class_bind_template_child (widget_class, DcbChangesPanel, warnings);
}

static void
dcb_changes_panel_init (DcbChangesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
