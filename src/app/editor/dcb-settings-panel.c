#include <glib/gi18n.h>

#include "dcb-editor-panels.h"
#include "dcb-setting-row.h"

struct _DcbSettingsPanel
{
  DcbPanel parent_instance;
  GtkWidget *name, *description, *game, *deck_title, *deal, *deck, *fold, *rest;
};

G_DEFINE_FINAL_TYPE (DcbSettingsPanel, dcb_settings_panel, DCB_TYPE_PANEL)

/* Any other setting of the table is folded away. */
static const char *const game_keys[] = { "columns", "rows", "start", "players", "teams", "sacrifice", NULL };
static const char *const deal_keys[] = { "deal", "table", NULL };

static void
on_text (DcbSettingsPanel *self, GtkWidget *entry)
{
  if (!dcb_panel_is_refreshing (DCB_PANEL (self)))
    (entry == self->name ? dcb_design_set_name : dcb_design_set_description) (
        dcb_panel_get_design (DCB_PANEL (self)), gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static DcbSettingRow *
row_at (GtkWidget *list, int index)
{
  return DCB_SETTING_ROW (gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), index));
}

static GtkWidget *
list_for (DcbSettingsPanel *self, const char *key)
{
  return g_strv_contains (game_keys, key) ? self->game : g_strv_contains (deal_keys, key) ? self->deal : self->rest;
}

static void
fill_once (DcbSettingsPanel *self, GtkWidget *list, DcbDesign *design)
{
  if (row_at (list, 0) != NULL)
    return;
  for (int i = 0; i < dcb_n_settings; i++)
    if (list_for (self, dcb_settings[i].key) == list)
      gtk_list_box_append (GTK_LIST_BOX (list), dcb_setting_row_new (design, dcb_settings[i].key));
}

static void
match_deck (DcbSettingsPanel *self, DcbDesign *design)
{
  const DcbVariant *variant = dcb_design_get_variant (design);

  for (int card = 0; card <= variant->n_kinds; card++)
    {
      g_autofree char *key = card < variant->n_kinds ? dcb_variant_card_key (variant, card) : NULL;
      DcbSettingRow *row;

      while ((row = row_at (self->deck, card)) != NULL && g_strcmp0 (dcb_setting_row_get_key (row), key) != 0)
        gtk_list_box_remove (GTK_LIST_BOX (self->deck), GTK_WIDGET (row));
      if (row == NULL && key != NULL)
        gtk_list_box_append (GTK_LIST_BOX (self->deck), dcb_setting_row_new (design, key));
    }
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSettingsPanel *self = DCB_SETTINGS_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  GtkWidget *lists[] = { self->game, self->deal, self->deck, self->rest };
  int size = dcb_variant_deck_size (variant);
  g_autofree char *title = g_strdup_printf (ngettext ("Deck of %d Card", "Deck of %d Cards", size), size);

  fill_once (self, self->game, design);
  fill_once (self, self->deal, design);
  if (gtk_expander_get_expanded (GTK_EXPANDER (self->fold)))
    fill_once (self, self->rest, design);
  match_deck (self, design);
  dcb_entry_show (GTK_EDITABLE (self->name), variant->name);
  dcb_entry_show (GTK_EDITABLE (self->description), variant->description);
  gtk_label_set_text (GTK_LABEL (self->deck_title), title);
  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (int i = 0; row_at (lists[list], i) != NULL; i++)
      dcb_setting_row_refresh (row_at (lists[list], i));
}

static void
dcb_settings_panel_class_init (DcbSettingsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-settings-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, description);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, game);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, deck_title);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, deal);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, deck);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, fold);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingsPanel, rest);
  gtk_widget_class_bind_template_callback (widget_class, dcb_panel_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_text);
}

static void
dcb_settings_panel_init (DcbSettingsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
