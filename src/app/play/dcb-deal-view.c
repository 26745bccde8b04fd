#include "dcb-deal-view.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-moves.h"
#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-widgets.h"

struct _DcbDealView
{
  AdwBin parent_instance;
  DcbPicture *board;
  GtkWidget *hands_area, *hands;
  DcbView view; /* the page's session keeps its rules alive */
  DcbPlayers players;
};

G_DEFINE_FINAL_TYPE (DcbDealView, dcb_deal_view, ADW_TYPE_BIN)

gboolean
dcb_deal_is_worth_showing (const DcbView *view)
{
  const DcbRules *rules = view->known.rules;

  return rules->traits.open_hands || !rules->traits.even_worth || view->known.lines_left < rules->n_lines;
}

static void
paint_board (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *owner)
{
  DcbDealView *self = DCB_DEAL_VIEW (owner);
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);

  overlay->hide_permitted = TRUE;
  dcb_paint_board (cr, theme, &self->view, &self->players, overlay, width, height);
}

static GtkWidget *
make_hand (DcbDealView *self, int seat, gboolean lit, int card_width)
{
  const DcbRules *rules = self->view.known.rules;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/play/dcb-deal-hand.ui");
  g_autofree char *label = g_strdup_printf (_ ("%s’s hand"), self->players.name[seat]);
  GtkWidget *hand = GTK_WIDGET (gtk_builder_get_object (builder, "hand"));
  /* Translators: under a player's name; %s is the partner */
  g_autofree char *partner = g_strdup_printf (_ ("with %s"), self->players.name[dcb_rules_partner (rules, seat)]);
  GtkFlowBox *cards = GTK_FLOW_BOX (gtk_builder_get_object (builder, "cards"));
  DcbCard held[DCB_MAX_DEAL];
  int count = dcb_position_list_hand (&self->view.known, seat, held);

  dcb_picture_show_emblem (DCB_PICTURE (gtk_builder_get_object (builder, "emblem")), self->players.colour[seat]);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), self->players.name[seat]);
  g_object_set (gtk_builder_get_object (builder, "partner"), "label", partner, "visible", rules->settings.teams, NULL);
  dcb_widget_set_label (hand, label);
  dcb_widget_set_style (hand, "lit", lit);
  gtk_flow_box_set_max_children_per_line (cards, rules->settings.deal);
  for (int i = 0; i < rules->settings.deal; i++)
    gtk_flow_box_append (
        cards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE, "child",
                             i < count ? dcb_card_view_new (rules, held[i], card_width) : dcb_card_gap_new (card_width),
                             NULL));
  return g_object_ref (hand);
}

void
dcb_deal_view_show (DcbDealView *self, const DcbView *view, const DcbPlayers *players, int chooser,
                    gboolean with_chooser)
{
  const DcbRules *rules = view->known.rules;
  gboolean roomy = with_chooser && rules->settings.players == 2 && rules->settings.deal <= 7;
  int columns = rules->settings.players > 3 && rules->settings.deal <= 7 ? 2 : 1, place = 0;

  self->view = *view;
  self->players = *players;
  dcb_picture_set_owner_painter (self->board, paint_board, GTK_WIDGET (self));
  gtk_widget_set_visible (self->hands_area, rules->traits.open_hands);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (self->hands)) != NULL;)
    gtk_grid_remove (GTK_GRID (self->hands), child);
  for (int seat = 0; rules->traits.open_hands && seat < rules->settings.players; seat++)
    if (seat != chooser || with_chooser)
      {
        g_autoptr (GtkWidget) hand = make_hand (self, seat, seat == chooser, roomy ? DCB_CARD_MEDIUM : DCB_CARD_SMALL);

        gtk_grid_attach (GTK_GRID (self->hands), hand, place % columns, place / columns, 1, 1);
        place++;
      }
}

static void
dcb_deal_view_class_init (DcbDealViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-deal-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, board);
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, hands_area);
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, hands);
}

static void
dcb_deal_view_init (DcbDealView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
