/* What the workshop's card does: its conditions and its effect, as their tables offer them. */
#include <glib/gi18n.h>

#include "dcb-brush.h"
#include "dcb-card-edits.h"
#include "dcb-condition-row.h"
#include "dcb-editor-panels.h"
#include "dcb-effect-row.h"

struct _DcbCardRulesPanel
{
  DcbPanel parent_instance;
  GtkWidget *match, *all, *any, *conditions, *region, *region_label, *choices, *fixed_choices, *changing_choices,
      *effects;
  GtkWidget *condition_rows[DCB_CONDITIONS]; /* each NULL until the card first has it */
  GtkWidget *condition_choices[DCB_CONDITIONS];
  GtkWidget *effect_rows[DCB_EFFECTS];
  DcbCard card;
};

G_DEFINE_FINAL_TYPE (DcbCardRulesPanel, dcb_card_rules_panel, DCB_TYPE_PANEL)

static void
on_demanded (DcbCardRulesPanel *self, int condition, int demand)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    dcb_design_set_condition (design, self->card, condition, demand);
}

static void
on_condition_chosen (DcbCardRulesPanel *self, GtkWidget *choice)
{
  gtk_popover_popdown (GTK_POPOVER (self->choices));
  for (int condition = 0; condition < DCB_CONDITIONS; condition++)
    if (self->condition_choices[condition] == choice)
      {
        on_demanded (self, condition, DCB_DEMAND_MUST);
        if (self->condition_rows[condition] != NULL)
          gtk_widget_grab_focus (self->condition_rows[condition]);
      }
}

static void
on_region_chosen (DcbCardRulesPanel *self)
{
  gtk_popover_popdown (GTK_POPOVER (self->choices));
  gtk_widget_activate_action (GTK_WIDGET (self), "workshop.paint", NULL);
}

static void
on_remove_region (DcbCardRulesPanel *self)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    dcb_brush_clear (&(DcbBrush){ DCB_PAINT_REGION, .card = self->card }, design);
}

static void
on_match (DcbCardRulesPanel *self)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    dcb_design_set_match (design, self->card, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->any)));
}

static void
on_effect (DcbCardRulesPanel *self, int effect)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    dcb_design_set_effect (design, self->card, effect);
}

static void
on_boxes (DcbCardRulesPanel *self, int boxes)
{
  DcbDesign *design = dcb_panel_edited_design (DCB_PANEL (self));

  if (design != NULL)
    dcb_design_set_boxes (design, self->card, boxes);
}

/* They stand in the table's order, after the region's row. */
static void
show_conditions (DcbCardRulesPanel *self, const DcbCardParts *parts)
{
  for (int condition = 0, place = 1; condition < DCB_CONDITIONS; condition++)
    {
      gboolean has = (parts->must | parts->must_not) >> condition & 1;
      GtkWidget **row = &self->condition_rows[condition];

      gtk_widget_set_sensitive (self->condition_choices[condition], !has);
      if (has && *row == NULL)
        {
          *row = dcb_condition_row_new (condition);
          g_signal_connect_object (*row, "demanded", G_CALLBACK (on_demanded), self, G_CONNECT_SWAPPED);
          gtk_list_box_insert (GTK_LIST_BOX (self->conditions), *row, place);
        }
      if (*row == NULL)
        continue;
      dcb_condition_row_show (DCB_CONDITION_ROW (*row), parts);
      place++;
    }
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbCardRulesPanel *self = DCB_CARD_RULES_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbOwnCard *own = &variant->own[self->card];
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  DcbLines paint = dcb_grid_move_lines (&dcb_largest_grid, &own->region, &grid);
  int painted = dcb_lines_count (&paint, grid.words);
  int conditions = __builtin_popcount (own->parts.must) + __builtin_popcount (own->parts.must_not) + (painted > 0);
  g_autofree char *region = g_strdup_printf (
      ngettext ("Must be the %d painted line", "Must be one of the %d painted lines", painted), painted);

  gtk_widget_set_visible (self->region, painted > 0);
  gtk_label_set_text (GTK_LABEL (self->region_label), region);
  gtk_widget_set_visible (self->match, conditions > 1);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (own->parts.any ? self->any : self->all), TRUE);
  show_conditions (self, &own->parts);
  for (int effect = 0; effect < DCB_EFFECTS; effect++)
    dcb_effect_row_show (DCB_EFFECT_ROW (self->effect_rows[effect]), &own->parts);
}

void
dcb_card_rules_panel_set_card (DcbCardRulesPanel *self, DcbCard card)
{
  self->card = card;
}

static void
dcb_card_rules_panel_class_init (DcbCardRulesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-card-rules-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, match);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, all);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, any);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, conditions);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, region);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, region_label);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, choices);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, fixed_choices);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, changing_choices);
  gtk_widget_class_bind_template_child (widget_class, DcbCardRulesPanel, effects);
  gtk_widget_class_bind_template_callback (widget_class, on_match);
  gtk_widget_class_bind_template_callback (widget_class, on_remove_region);
}

static GtkWidget *
add_choice (DcbCardRulesPanel *self, GtkWidget *column, const char *label, GCallback chosen)
{
  GtkWidget *choice = g_object_new (GTK_TYPE_BUTTON, "label", label, "has-frame", FALSE, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (choice)), "xalign", 0.0, "wrap", TRUE, NULL);
  g_signal_connect_object (choice, "clicked", chosen, self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (column), choice);
  return choice;
}

static void
dcb_card_rules_panel_init (DcbCardRulesPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int condition = 0; condition < DCB_CONDITIONS; condition++)
    self->condition_choices[condition] =
        add_choice (self, dcb_conditions[condition].reads == 0 ? self->fixed_choices : self->changing_choices,
                    _ (dcb_conditions[condition].label), G_CALLBACK (on_condition_chosen));
  add_choice (self, self->fixed_choices, _ ("Lie in a region that you paint…"), G_CALLBACK (on_region_chosen));
  for (int effect = 0; effect < DCB_EFFECTS; effect++)
    {
      GtkWidget *row = dcb_effect_row_new (effect, DCB_EFFECT_ROW (self->effect_rows[0]));

      g_signal_connect_object (row, "chosen", G_CALLBACK (on_effect), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (row, "boxes-chosen", G_CALLBACK (on_boxes), self, G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (self->effects), row);
      self->effect_rows[effect] = row;
    }
}
