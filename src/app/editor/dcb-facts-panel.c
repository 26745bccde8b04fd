/* Odds and Rules: the exact odds of the deal, and the rule sheet. */
#include <glib/gi18n.h>

#include "dcb-chart-view.h"
#include "dcb-editor-panels.h"
#include "dcb-odds.h"
#include "dcb-rule-sheet.h"
#include "dcb-widgets.h"

struct _DcbFactsPanel
{
  DcbPanel parent_instance;
  GtkWidget *odds, *headline, *cards, *forces, *sheet;
};

G_DEFINE_FINAL_TYPE (DcbFactsPanel, dcb_facts_panel, DCB_TYPE_PANEL)

static DcbChart *
odds_chart (const char *title, const char *x_label, int colour)
{
  DcbChart *chart = dcb_chart_new (DCB_CHART_BARS, title, x_label, _ ("Share of hands"));

  chart->unit = "%";
  chart->decimals = 2;
  dcb_chart_add_series (chart, NULL, colour);
  return chart;
}

static void
add_bar (DcbChart *chart, const char *name, double odds)
{
  dcb_series_add (dcb_chart_series (chart, 0), (DcbChartPoint){ chart->x_names->len, 100 * odds });
  dcb_chart_add_name (chart, name);
}

static void
show_odds (DcbFactsPanel *self, const DcbRules *rules)
{
  g_autofree char *lopsided = g_strdup_printf (_ ("Exactly one player has no force in %.2f%% of deals"),
                                               100 * dcb_odds_one_without_force (rules));
  DcbChart *cards = odds_chart (_ ("Chance of being dealt at least one"), NULL, 1);
  DcbChart *forces = odds_chart (_ ("Force cards in a hand"), _ ("Force cards dealt"), 0);
  double left = 1;

  for (int card = 0; card < rules->n_kinds; card++)
    if (rules->variant->deck[card] > 0)
      add_bar (cards, dcb_variant_card_name (rules->variant, card), dcb_odds_of_card (rules, card));
  for (int count = 0; count <= rules->settings.deal && left > 0.00005; count++)
    {
      g_autofree char *name = g_strdup_printf ("%d", count);
      double odds = dcb_odds_of_copies (rules, DCB_CARD_FORCE, count);

      add_bar (forces, name, odds);
      left -= odds;
    }
  gtk_label_set_text (GTK_LABEL (self->headline), lopsided);
  dcb_chart_view_set_chart (DCB_CHART_VIEW (self->cards), cards);
  dcb_chart_view_set_chart (DCB_CHART_VIEW (self->forces), forces);
}

static void
show_draft (DcbFactsPanel *self, const DcbRules *rules)
{
  int pool = rules->settings.players * rules->settings.deal;
  g_autofree char *text =
      g_strdup_printf (ngettext ("The players draft their hands from %d card, so the deal has no odds",
                                 "The players draft their hands from %d cards, so the deal has no odds", pool),
                       pool);

  gtk_label_set_text (GTK_LABEL (self->headline), text);
}

/* A row of a list, so that the keyboard and a screen reader can stop at it. */
static void
add_section (DcbFactsPanel *self, const DcbRuleSection *section)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "margin-start",
                                 12, "margin-end", 12, "margin-top", 10, "margin-bottom", 10, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  dcb_box_add_text (GTK_BOX (box), section->title, "heading");
  for (guint i = 0; i < section->sentences->len; i++)
    {
      dcb_box_add_text (GTK_BOX (box), section->sentences->pdata[i], NULL);
      g_string_append_printf (text, "%s\n", (const char *) section->sentences->pdata[i]);
    }
  dcb_widget_set_label (row, section->title);
  dcb_widget_set_description (row, text->str);
  gtk_list_box_append (GTK_LIST_BOX (self->sheet), row);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbFactsPanel *self = DCB_FACTS_PANEL (panel);
  const DcbRules *rules = dcb_design_get_rules (design);
  g_autoptr (GPtrArray) sheet = dcb_rule_sheet (rules);
  gboolean has_forces = rules->variant->deck[DCB_CARD_FORCE] > 0;

  gtk_widget_set_visible (self->odds, dcb_rules_have_cards (rules));
  gtk_widget_set_visible (self->headline, rules->traits.drafts || has_forces);
  gtk_widget_set_visible (self->cards, !rules->traits.drafts);
  gtk_widget_set_visible (self->forces, !rules->traits.drafts && has_forces);
  (rules->traits.drafts ? show_draft : show_odds) (self, rules);
  dcb_list_truncate (GTK_LIST_BOX (self->sheet), 0);
  for (guint i = 0; i < sheet->len; i++)
    add_section (self, sheet->pdata[i]);
}

static void
dcb_facts_panel_class_init (DcbFactsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-facts-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbFactsPanel, odds);
  gtk_widget_class_bind_template_child (widget_class, DcbFactsPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, DcbFactsPanel, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbFactsPanel, forces);
  gtk_widget_class_bind_template_child (widget_class, DcbFactsPanel, sheet);
}

static void
dcb_facts_panel_init (DcbFactsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
