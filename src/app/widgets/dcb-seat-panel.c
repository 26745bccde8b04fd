#include "dcb-seat-panel.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-card-view.h"
#include "dcb-moves.h"
#include "dcb-picture.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"

struct _DcbSeatPanel
{
  GtkWidget parent_instance;
  GtkWidget *emblem, *name, *note, *team, *score, *table, *foot, *hand_row, *hand, *hand_size, *extra;

  DcbRules *rules;
  int colour, points;
  gboolean counts_points, on_turn, compact, selectable;
  int n_table, n_hand;
  DcbCard table_cards[DCB_MAX_TABLE], hand_cards[DCB_MAX_DEAL];
  gboolean spent[DCB_MAX_TABLE];
  DcbCardView *views[DCB_MAX_TABLE];
};

G_DEFINE_FINAL_TYPE (DcbSeatPanel, dcb_seat_panel, GTK_TYPE_WIDGET)

static guint selection_signal;

static void
on_card_toggled (DcbSeatPanel *self)
{
  g_signal_emit (self, selection_signal, 0);
}

/* Every place of the table is laid, with a card or empty, so that the panel keeps its size. */
static void
lay_table (DcbSeatPanel *self)
{
  int places = self->rules != NULL ? self->rules->settings.table : 0;
  int columns = MAX (1, !self->compact && places > 4 ? 3 : places);
  int width = self->compact ? MIN (44, 176 / columns - 6) : places > 3 ? DCB_CARD_SMALL : 65;

  for (GtkWidget *child; (child = gtk_widget_get_first_child (self->table)) != NULL;)
    gtk_grid_remove (GTK_GRID (self->table), child);
  for (int i = 0; i < places; i++)
    {
      GtkWidget *child;

      if (i < self->n_table)
        {
          child = (self->selectable ? dcb_card_view_new_toggle : dcb_card_view_new) (self->rules, self->table_cards[i],
                                                                                     width);
          self->views[i] = DCB_CARD_VIEW (child);
          dcb_card_view_set_spent (self->views[i], self->spent[i]);
          g_signal_connect_object (child, "toggled", G_CALLBACK (on_card_toggled), self, G_CONNECT_SWAPPED);
        }
      else
        child = dcb_card_gap_new (width);
      gtk_grid_attach (GTK_GRID (self->table), child, i % columns, i / columns, 1, 1);
    }
  gtk_widget_set_visible (self->table, places > 0);
}

static void
paint_hand (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *panel)
{
  DcbSeatPanel *self = DCB_SEAT_PANEL (panel);

  dcb_paint_card_row (cr, theme, self->rules, self->hand_cards, self->n_hand, DCB_CARD_LOOK_FLAT,
                      (DcbRect){ 3, 1, width - 4, height - 2 });
}

static void
show_hand (DcbSeatPanel *self)
{
  gboolean has_cards = self->rules != NULL && dcb_rules_have_cards (self->rules);
  gboolean open = self->n_hand > 0 && self->hand_cards[0] != DCB_CARD_UNKNOWN;
  g_autofree char *names = open ? dcb_rules_list_cards (self->rules, self->hand_cards, self->n_hand) : NULL;
  g_autofree char *label =
      open ? g_strdup_printf (_ ("In hand: %s"), names)
           : g_strdup_printf (ngettext ("%d card in hand", "%d cards in hand", self->n_hand), self->n_hand);
  g_autofree char *size = g_strdup_printf ("%d", self->n_hand);

  dcb_widget_set_label (self->hand, label);
  gtk_widget_set_tooltip_text (self->hand_row, label);
  gtk_label_set_text (GTK_LABEL (self->hand_size), size);
  gtk_widget_set_visible (self->hand_size, !open);
  gtk_widget_set_size_request (self->hand, 30, self->compact ? 28 : 40);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->foot),
                                  open && !self->compact ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->hand_row, has_cards);
  gtk_widget_set_valign (gtk_widget_get_parent (self->foot), has_cards ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  gtk_widget_queue_draw (self->hand);
}

static void
show_table (DcbSeatPanel *self, const DcbPosition *position, int seat)
{
  const DcbSeatCards *cards = &position->seats[seat];
  gboolean same_game = self->rules == position->rules;
  gboolean refilled = same_game && cards->n_table == self->n_table + 1;
  gboolean same =
      same_game && cards->n_table == self->n_table && memcmp (cards->table, self->table_cards, cards->n_table) == 0;
  dcb_rules_ref (position->rules);
  g_clear_pointer (&self->rules, dcb_rules_unref);
  self->rules = (DcbRules *) position->rules;
  refilled |= same_game && !same && cards->n_table > 0 && position->seats[seat].n_hand < self->n_hand;
  self->n_table = cards->n_table;
  memcpy (self->table_cards, cards->table, sizeof self->table_cards);
  if (!same)
    lay_table (self);
  if (refilled)
    gtk_widget_add_css_class (GTK_WIDGET (self->views[self->n_table - 1]), "dealt");
  for (int i = 0; i < self->n_table; i++)
    {
      self->spent[i] = position->step != DCB_STEP_OVER && dcb_position_card_is_spent (position, cards->table[i]);
      dcb_card_view_set_spent (self->views[i], self->spent[i]);
    }
}

static void
dcb_seat_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbSeatPanel *self = DCB_SEAT_PANEL (widget);
  DcbColour colour = dcb_theme_player (dcb_current_theme (), self->colour);
  GdkRGBA ink = { colour.red, colour.green, colour.blue, 1 };
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (
      &outline, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)), 12);
  if (self->on_turn)
    gtk_snapshot_append_border (snapshot, &outline, (float[]){ 3, 3, 3, 3 }, (GdkRGBA[]){ ink, ink, ink, ink });
  GTK_WIDGET_CLASS (dcb_seat_panel_parent_class)->snapshot (widget, snapshot);
}

static void
dcb_seat_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), DCB_TYPE_SEAT_PANEL);
  dcb_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&DCB_SEAT_PANEL (object)->rules, dcb_rules_unref);
  G_OBJECT_CLASS (dcb_seat_panel_parent_class)->dispose (object);
}

static void
dcb_seat_panel_class_init (DcbSeatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_seat_panel_dispose;
  widget_class->snapshot = dcb_seat_panel_snapshot;
  selection_signal =
      g_signal_new ("selection-changed", DCB_TYPE_SEAT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "seatpanel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/widgets/dcb-seat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, note);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, team);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, score);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, table);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, foot);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, hand_row);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, hand);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, hand_size);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, extra);
}

static void
dcb_seat_panel_init (DcbSeatPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The name expands inside the panel, which must not make the panel take room from the board. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  gtk_widget_set_size_request (GTK_WIDGET (self), 190, -1);
  /* The hand is fanned from the left in any language, and its size stands beside it. */
  gtk_widget_set_direction (self->hand_row, GTK_TEXT_DIR_LTR);
  dcb_picture_set_owner_painter (DCB_PICTURE (self->hand), paint_hand, GTK_WIDGET (self));
  dcb_widget_follow_theme (GTK_WIDGET (self));
}

GtkWidget *
dcb_seat_panel_new (void)
{
  return g_object_new (DCB_TYPE_SEAT_PANEL, NULL);
}

void
dcb_seat_panel_show (DcbSeatPanel *self, const DcbView *view, const DcbPlayers *players, int seat)
{
  const DcbPosition *position = &view->known;
  g_autofree char *score = g_strdup_printf ("%d", position->score[seat]);
  g_autofree char *team = g_strdup_printf (_ ("Team: %d"), dcb_position_team_score (position, seat));

  self->colour = players != NULL ? players->colour[seat] : seat;
  self->points = position->score[seat];
  self->counts_points = dcb_position_counts_points (position);
  dcb_picture_show_emblem (DCB_PICTURE (self->emblem), self->colour);
  gtk_label_set_text (GTK_LABEL (self->name), players != NULL ? players->name[seat] : dcb_colour_name (seat));
  gtk_label_set_text (GTK_LABEL (self->score), score);
  gtk_label_set_text (GTK_LABEL (self->team), team);
  gtk_widget_set_visible (self->team, position->rules->settings.teams);
  show_table (self, position, seat);
  self->n_hand = dcb_position_list_hand (position, seat, self->hand_cards);
  show_hand (self);
  dcb_seat_panel_set_on_turn (self, position->step != DCB_STEP_OVER && dcb_position_chooser (position) == seat);
}

void
dcb_seat_panel_set_on_turn (DcbSeatPanel *self, gboolean on_turn)
{
  int count = ABS (self->points);
  const char *in_points = on_turn ? ngettext ("%s, %d point, on turn", "%s, %d points, on turn", count)
                                  : ngettext ("%s, %d point", "%s, %d points", count);
  const char *in_boxes = on_turn ? ngettext ("%s, %d box, on turn", "%s, %d boxes, on turn", count)
                                 : ngettext ("%s, %d box", "%s, %d boxes", count);
  g_autofree char *label = g_strdup_printf (self->counts_points ? in_points : in_boxes,
                                            gtk_label_get_text (GTK_LABEL (self->name)), self->points);

  self->on_turn = on_turn;
  dcb_widget_set_label (GTK_WIDGET (self), label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dcb_seat_panel_set_size (DcbSeatPanel *self, DcbPanelSize size)
{
  DcbCard cards[DCB_MAX_TABLE];
  int count = dcb_seat_panel_get_selection (self, cards);

  dcb_widget_set_style (GTK_WIDGET (self), "grand", size == DCB_PANEL_GRAND);
  if (self->compact == (size == DCB_PANEL_COMPACT))
    return;
  self->compact = !self->compact;
  dcb_widget_set_style (GTK_WIDGET (self), "compact", self->compact);
  lay_table (self);
  show_hand (self);
  dcb_seat_panel_set_selection (self, cards, count);
}

void
dcb_seat_panel_set_selectable (DcbSeatPanel *self, gboolean selectable)
{
  if (self->selectable == !!selectable)
    return;
  self->selectable = !!selectable;
  lay_table (self);
}

int
dcb_seat_panel_get_selection (DcbSeatPanel *self, DcbCard cards[DCB_MAX_TABLE])
{
  int count = 0;

  for (int i = 0; i < self->n_table; i++)
    if (dcb_card_view_get_selected (self->views[i]))
      cards[count++] = self->table_cards[i];
  return count;
}

void
dcb_seat_panel_set_selection (DcbSeatPanel *self, const DcbCard *cards, int count)
{
  int wanted[DCB_MAX_KINDS + 1] = { 0 };

  for (int i = 0; i < count; i++)
    wanted[cards[i]]++;
  /* Of two like cards, the one that is already selected stays so. */
  for (int i = 0; i < self->n_table; i++)
    if (dcb_card_view_get_selected (self->views[i]))
      dcb_card_view_set_selected (self->views[i], wanted[self->table_cards[i]]-- > 0);
  for (int i = 0; i < self->n_table; i++)
    if (!dcb_card_view_get_selected (self->views[i]))
      dcb_card_view_set_selected (self->views[i], wanted[self->table_cards[i]]-- > 0);
}

void
dcb_seat_panel_toggle (DcbSeatPanel *self, int index)
{
  if (!self->selectable || index < 0 || index >= self->n_table)
    return;
  dcb_card_view_set_selected (self->views[index], !dcb_card_view_get_selected (self->views[index]));
  on_card_toggled (self);
}

void
dcb_seat_panel_set_note (DcbSeatPanel *self, const char *note)
{
  gtk_label_set_text (GTK_LABEL (self->note), note != NULL ? note : "");
  gtk_widget_set_visible (self->note, note != NULL);
}

void
dcb_seat_panel_set_extra (DcbSeatPanel *self, GtkWidget *extra)
{
  adw_bin_set_child (ADW_BIN (self->extra), extra);
}
