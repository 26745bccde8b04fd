/* The variant's name, and its settings in groups that can be searched. */
#include "dcb-editor-panels.h"
#include "dcb-setting-group.h"

struct _DcbSettingsPanel
{
  DcbPanel parent_instance;
  GtkWidget *name, *description, *search, *nothing, *groups;
};

G_DEFINE_FINAL_TYPE (DcbSettingsPanel, dcb_settings_panel, DCB_TYPE_PANEL)

static void
on_text (DcbSettingsPanel *self, GtkWidget *entry)
{
  if (!dcb_panel_is_refreshing (DCB_PANEL (self)))
    (entry == self->name ? dcb_design_set_name : dcb_design_set_description) (
        dcb_panel_get_design (DCB_PANEL (self)), gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
on_stop_search (DcbSettingsPanel *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
}

void
dcb_settings_panel_begin_search (DcbSettingsPanel *self)
{
  gtk_widget_grab_focus (self->search);
  gtk_editable_select_region (GTK_EDITABLE (self->search), 0, -1);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSettingsPanel *self = DCB_SETTINGS_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  gboolean found = FALSE;

  if (gtk_widget_get_first_child (self->groups) == NULL)
    for (int group = 0; group < DCB_SETTING_GROUPS; group++)
      gtk_box_append (GTK_BOX (self->groups), dcb_setting_group_view_new (design, group));
  dcb_entry_show (GTK_EDITABLE (self->name), variant->name);
  dcb_entry_show (GTK_EDITABLE (self->description), variant->description);
  for (GtkWidget *group = gtk_widget_get_first_child (self->groups); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    found |= dcb_setting_group_view_refresh (DCB_SETTING_GROUP_VIEW (group),
                                             gtk_editable_get_text (GTK_EDITABLE (self->search)));
  gtk_widget_set_visible (self->nothing, !found);
}

static void
dcb_settings_panel_class_init (DcbSettingsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-settings-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, description);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, search);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, nothing);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, groups);
  gtk_widget_class_bind_template_callback (widget_class, dcb_panel_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_text);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
dcb_settings_panel_init (DcbSettingsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
