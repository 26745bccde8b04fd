#include "dcb-deal-view.h"

#include <glib/gi18n.h>

#include "dcb-card-spread.h"
#include "dcb-card-view.h"
#include "dcb-moves.h"
#include "dcb-page.h"
#include "dcb-picture.h"
#include "dcb-pictures.h"
#include "dcb-widgets.h"

struct _DcbDealView
{
  AdwBin parent_instance;
  GtkOrientable *halves;
  DcbPicture *board;
  GtkWidget *hands_area, *hands;
  DcbView view; /* the page's session keeps its rules alive */
  DcbPlayers players;
  int chooser;
  gboolean with_chooser;
};

G_DEFINE_FINAL_TYPE (DcbDealView, dcb_deal_view, ADW_TYPE_BIN)

static gboolean
board_matters (const DcbPosition *position)
{
  return !position->rules->traits.even_worth || position->lines_left < position->rules->n_lines;
}

gboolean
dcb_deal_is_worth_showing (const DcbView *view)
{
  return view->known.rules->traits.open_hands || board_matters (&view->known);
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
  DcbCardSpread *cards = DCB_CARD_SPREAD (gtk_builder_get_object (builder, "cards"));
  DcbCard held[DCB_MAX_DEAL];
  int count = dcb_position_list_hand (&self->view.known, seat, held);

  dcb_picture_show_emblem (DCB_PICTURE (gtk_builder_get_object (builder, "emblem")), self->players.colour[seat]);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "name")), self->players.name[seat]);
  g_object_set (gtk_builder_get_object (builder, "partner"), "label", partner, "visible", rules->settings.teams, NULL);
  dcb_widget_set_label (hand, label);
  dcb_widget_set_style (hand, "lit", lit);
  dcb_card_spread_set_limits (cards, card_width, 2 * card_width);
  for (int i = 0; i < rules->settings.deal; i++)
    dcb_card_spread_append (cards, i < count ? dcb_card_view_new_fitted (rules, held[i], DCB_CARD_NAMED)
                                             : dcb_card_gap_new (DCB_CARD_FITTED));
  return g_object_ref (hand);
}

/* On a narrow page the hands lie under the board, and in its place if it is the usual empty one. */
static void
lay_out (DcbDealView *self)
{
  const DcbRules *rules = self->view.known.rules;
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), DCB_TYPE_PAGE)));
  int columns = !narrow && rules->settings.players > 3 && rules->settings.deal <= 7 ? 2 : 1, place = 0;

  gtk_orientable_set_orientation (self->halves, narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (GTK_WIDGET (self->board), !narrow || board_matters (&self->view.known));
  gtk_widget_set_visible (self->hands_area, rules->traits.open_hands);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (self->hands)) != NULL;)
    gtk_grid_remove (GTK_GRID (self->hands), child);
  for (int seat = 0; rules->traits.open_hands && seat < rules->settings.players; seat++)
    if (seat != self->chooser || self->with_chooser)
      {
        g_autoptr (GtkWidget) hand = make_hand (self, seat, seat == self->chooser,
                                                rules->settings.players == 2 ? DCB_CARD_MEDIUM : DCB_CARD_SMALL);

        gtk_grid_attach (GTK_GRID (self->hands), hand, place % columns, place / columns, 1, 1);
        place++;
      }
}

void
dcb_deal_view_show (DcbDealView *self, const DcbView *view, const DcbPlayers *players, int chooser,
                    gboolean with_chooser)
{
  if (self->view.known.rules == NULL)
    g_signal_connect_object (gtk_widget_get_ancestor (GTK_WIDGET (self), DCB_TYPE_PAGE), "notify::narrow",
                             G_CALLBACK (lay_out), self, G_CONNECT_SWAPPED);
  self->view = *view;
  self->players = *players;
  self->chooser = chooser;
  self->with_chooser = with_chooser;
  dcb_picture_set_owner_painter (self->board, paint_board, GTK_WIDGET (self));
  lay_out (self);
}

static void
dcb_deal_view_class_init (DcbDealViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DCB_TYPE_CARD_SPREAD);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-deal-view.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, halves);
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, board);
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, hands_area);
  gtk_widget_class_bind_template_child (widget_class, DcbDealView, hands);
}

static void
dcb_deal_view_init (DcbDealView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
