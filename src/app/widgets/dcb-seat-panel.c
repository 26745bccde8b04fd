#include "dcb-seat-panel-private.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-picture.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"

enum
{
  MOST_BACKS = 7,
  CORNER = 12
};

G_DEFINE_FINAL_TYPE (DcbSeatPanel, dcb_seat_panel, GTK_TYPE_WIDGET)

static guint selection_signal, pointed_signal;

static void
on_toggled (DcbSeatPanel *self)
{
  g_signal_emit (self, selection_signal, 0);
}

/* A selected card is seen with the rest of its play, and not by itself. */
static void
on_pointed (DcbSeatPanel *self, int index, DcbCardRow *row)
{
  DcbCardView *view = dcb_card_row_get (row, index);
  gboolean shows =
      view != NULL && !dcb_card_view_get_selected (view) && dcb_card_view_get_card (view) != DCB_CARD_UNKNOWN;

  g_signal_emit (self, pointed_signal, 0, self->seat, shows ? dcb_card_view_get_card (view) : -1);
}

static void
show_table (DcbSeatPanel *self, const DcbPosition *position)
{
  const DcbSeatCards *cards = &position->seats[self->seat];
  DcbCardRow *row = DCB_CARD_ROW (self->table);

  dcb_card_row_show (row, &(DcbRowCards){ position->rules, cards->table, cards->n_table, self->places,
                                          self->selectable & DCB_SEAT_TABLE ? G_MAXUINT32 : 0, TRUE,
                                          .focusable = self->size == DCB_PANEL_FITTED });
  for (int i = 0; i < cards->n_table; i++)
    dcb_card_view_set_spent (dcb_card_row_get (row, i),
                             position->step != DCB_STEP_OVER && dcb_position_card_is_spent (position, cards->table[i]));
  gtk_widget_set_visible (self->table, self->places > 0 && !self->showdown);
  dcb_widget_set_style (self->table, "idle", self->on_turn && !self->table_in_use);
}

/* Forces go last, where nothing overlaps them. To save room in play, like cards lie on each other, and only some of a
 * hidden hand's are shown. Returns how many cards that leaves. */
static int
lay_hand (DcbSeatPanel *self, const DcbCard *hand, int size, DcbCard laid[DCB_MAX_DEAL])
{
  int count = 0;

  for (int forces = 0; forces < 2; forces++)
    for (int i = 0; i < size; i++)
      if ((hand[i] == DCB_CARD_FORCE) == forces &&
          (self->showdown || (self->hand_is_open ? i == 0 || hand[i] != hand[i - 1] : i < MOST_BACKS)))
        laid[count++] = hand[i];
  return count;
}

static void
show_hand (DcbSeatPanel *self, const DcbPosition *position)
{
  DcbCardRow *row = DCB_CARD_ROW (self->hand);
  DcbCard hand[DCB_MAX_DEAL], laid[DCB_MAX_DEAL];
  int size = dcb_position_list_hand (position, self->seat, hand), count = lay_hand (self, hand, size, laid);
  g_autofree char *names = self->hand_is_open ? dcb_rules_list_cards (position->rules, hand, size) : NULL;
  g_autofree char *label = self->hand_is_open
                               ? g_strdup_printf (_ ("In hand: %s"), names)
                               : g_strdup_printf (ngettext ("%d card in hand", "%d cards in hand", size), size);
  gboolean backs = count > 0 && self->selectable & DCB_SEAT_FORCE;

  g_object_set (row, "overlaps", !self->showdown, NULL);
  dcb_card_row_show (row, &(DcbRowCards){ position->rules, laid, count, .toggles = backs ? 1U << (count - 1) : 0 });
  for (int i = 0; i < count; i++)
    {
      int copies = position->seats[self->seat].hand[laid[i]];
      g_autofree char *badge = g_strdup_printf ("%d", copies);
      gboolean counts = !self->showdown && (self->hand_is_open ? copies > 1 : i == count - 1);

      dcb_card_view_set_badge (dcb_card_row_get (row, i), counts ? badge : NULL);
    }
  if (backs)
    dcb_card_view_set_name (dcb_card_row_get (row, count - 1), _ ("Force from My Hand"));
  dcb_widget_set_label (self->hand, label);
  gtk_widget_set_tooltip_text (self->hand, label);
  gtk_widget_set_visible (self->hand, self->places > 0);
}

static void
show_head (DcbSeatPanel *self, const DcbPosition *position, const char *name)
{
  int points = position->score[self->seat], count = ABS (points);
  g_autofree char *score = g_strdup_printf ("%d", dcb_position_team_score (position, self->seat));
  /* Translators: a partner's own part of the team's score, which follows it */
  g_autofree char *share = g_strdup_printf (_ ("%d of the team’s"), points);
  const char *in_points = self->on_turn ? ngettext ("%s, %d point, on turn", "%s, %d points, on turn", count)
                                        : ngettext ("%s, %d point", "%s, %d points", count);
  const char *in_boxes = self->on_turn ? ngettext ("%s, %d box, on turn", "%s, %d boxes, on turn", count)
                                       : ngettext ("%s, %d box", "%s, %d boxes", count);
  g_autofree char *label = g_strdup_printf (dcb_position_counts_points (position) ? in_points : in_boxes, name, points);

  dcb_picture_show_emblem (DCB_PICTURE (self->emblem), self->colour);
  gtk_label_set_text (GTK_LABEL (self->name), name);
  /* Numbered players differ only at the end. */
  gtk_label_set_ellipsize (GTK_LABEL (self->name), g_ascii_isdigit (name[MAX (strlen (name), 1) - 1])
                                                       ? PANGO_ELLIPSIZE_MIDDLE
                                                       : PANGO_ELLIPSIZE_END);
  gtk_label_set_text (GTK_LABEL (self->score), score);
  gtk_label_set_text (GTK_LABEL (self->share), share);
  gtk_widget_set_visible (self->share, position->rules->settings.teams);
  dcb_widget_set_label (GTK_WIDGET (self), label);
  dcb_widget_set_style (GTK_WIDGET (self), "lit", self->on_turn);
  dcb_widget_set_style (GTK_WIDGET (self), "showdown", self->showdown);
}

void
dcb_seat_panel_show (DcbSeatPanel *self, const DcbView *view, const DcbPlayers *players, int seat,
                     DcbSeatParts selectable)
{
  const DcbPosition *position = &view->known;
  const DcbSeatCards *cards = &position->seats[seat];
  gboolean over = position->step == DCB_STEP_OVER;

  self->seat = seat;
  self->selectable = selectable;
  self->colour = players != NULL ? players->colour[seat] : seat;
  self->places = dcb_rules_have_cards (position->rules) ? position->rules->settings.table : 0;
  self->on_turn = !over && dcb_position_chooser (position) == seat;
  self->table_in_use = !over && dcb_position_table_owner (position) == seat && dcb_position_cards_have_begun (position);
  self->hand_is_open = cards->n_hand > cards->hand[DCB_CARD_UNKNOWN];
  self->showdown = over && self->hand_is_open && self->places > 0 && self->size == DCB_PANEL_FITTED;
  show_head (self, position, players != NULL ? players->name[seat] : dcb_colour_name (seat));
  show_table (self, position);
  show_hand (self, position);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
fill (GtkSnapshot *snapshot, const graphene_rect_t *bounds, float corner, const graphene_rect_t *part, DcbColour colour,
      float alpha)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, bounds, corner));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ colour.red, colour.green, colour.blue, alpha }, part);
  gtk_snapshot_pop (snapshot);
}

static void
dcb_seat_panel_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbSeatPanel *self = DCB_SEAT_PANEL (widget);
  DcbColour hue = dcb_theme_player (dcb_current_theme (), self->colour);
  GdkRGBA ink = { hue.red, hue.green, hue.blue, 1 };
  graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_rect_t mat;
  GskRoundedRect outline;

  fill (snapshot, &whole, CORNER, &self->head, hue, self->on_turn ? 0.26f : 0.09f);
  graphene_rect_inset_r (&self->mat, -1, -1, &mat);
  if (self->table_in_use && self->places > 0)
    fill (snapshot, &mat, 8, &mat, hue, self->on_turn ? 0.16f : 0.5f);
  if (self->on_turn)
    gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, &whole, CORNER),
                                (float[]){ 2, 2, 2, 2 }, (GdkRGBA[]){ ink, ink, ink, ink });
  GTK_WIDGET_CLASS (dcb_seat_panel_parent_class)->snapshot (widget, snapshot);
}

void
dcb_seat_panel_set_size (DcbSeatPanel *self, DcbPanelSize size)
{
  if (self->size != size)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->size = size;
}

static DcbCardView *
get_force (DcbSeatPanel *self)
{
  return dcb_card_row_get (DCB_CARD_ROW (self->hand), dcb_card_row_count (DCB_CARD_ROW (self->hand)) - 1);
}

void
dcb_seat_panel_get_selection (DcbSeatPanel *self, DcbMove *play)
{
  DcbCardView *view;

  if (self->selectable & DCB_SEAT_TABLE)
    *play = (DcbMove){ .kind = DCB_MOVE_PLAY, .backed = play->backed };
  for (int i = 0; (view = dcb_card_row_get (DCB_CARD_ROW (self->table), i)) != NULL; i++)
    if (dcb_card_view_get_selected (view))
      play->cards[play->n_cards++] = dcb_card_view_get_card (view);
  if (self->selectable & DCB_SEAT_FORCE)
    play->backed = dcb_card_view_get_selected (get_force (self));
}

void
dcb_seat_panel_set_selection (DcbSeatPanel *self, const DcbMove *play)
{
  int wanted[DCB_MAX_KINDS + 1] = { 0 };
  DcbCardView *view;

  for (int i = 0; i < play->n_cards && self->selectable & DCB_SEAT_TABLE; i++)
    wanted[play->cards[i]]++;
  /* Of two like cards, the one that is already selected stays so. */
  for (int selected = TRUE; selected >= FALSE; selected--)
    for (int i = 0; (view = dcb_card_row_get (DCB_CARD_ROW (self->table), i)) != NULL; i++)
      if (dcb_card_view_get_selected (view) == selected)
        dcb_card_view_set_selected (view, wanted[dcb_card_view_get_card (view)]-- > 0);
  if (self->selectable & DCB_SEAT_FORCE)
    dcb_card_view_set_selected (get_force (self), play->backed);
}

void
dcb_seat_panel_toggle (DcbSeatPanel *self, int index)
{
  DcbCardView *view = dcb_card_row_get (DCB_CARD_ROW (self->table), index);

  if (view == NULL || !(self->selectable & DCB_SEAT_TABLE))
    return;
  dcb_card_view_set_selected (view, !dcb_card_view_get_selected (view));
  on_toggled (self);
}

void
dcb_seat_panel_set_note (DcbSeatPanel *self, const char *note)
{
  gtk_label_set_text (GTK_LABEL (self->note), note != NULL ? note : "");
  gtk_widget_set_visible (self->note, note != NULL);
  dcb_widget_set_description (GTK_WIDGET (self), note);
}

void
dcb_seat_panel_set_clock (DcbSeatPanel *self, const char *time, gboolean low)
{
  if (g_strcmp0 (time, gtk_label_get_text (GTK_LABEL (self->clock))) != 0)
    gtk_label_set_text (GTK_LABEL (self->clock), time != NULL ? time : "");
  gtk_widget_set_visible (self->clock, time != NULL);
  dcb_widget_set_style (self->clock, "low", low);
}

void
dcb_seat_panel_offer_look (DcbSeatPanel *self, const char *action)
{
  g_autofree char *label = g_strdup_printf (_ ("%s’s hand"), gtk_label_get_text (GTK_LABEL (self->name)));

  gtk_widget_set_tooltip_text (self->look, label);
  dcb_widget_set_label (self->look, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->look), "i", self->seat);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->look), action);
  gtk_widget_set_visible (self->look, action != NULL);
}

DcbCardRow *
dcb_seat_panel_get_table (DcbSeatPanel *self)
{
  return DCB_CARD_ROW (self->table);
}

DcbCardRow *
dcb_seat_panel_get_hand (DcbSeatPanel *self)
{
  return DCB_CARD_ROW (self->hand);
}

static void
dcb_seat_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), DCB_TYPE_SEAT_PANEL);
  G_OBJECT_CLASS (dcb_seat_panel_parent_class)->dispose (object);
}

static void
dcb_seat_panel_class_init (DcbSeatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_seat_panel_dispose;
  widget_class->snapshot = dcb_seat_panel_snapshot;
  dcb_seat_panel_init_layout (widget_class);
  selection_signal =
      g_signal_new ("selection-changed", DCB_TYPE_SEAT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", DCB_TYPE_SEAT_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                 G_TYPE_INT, G_TYPE_INT);
  g_type_ensure (DCB_TYPE_CARD_ROW);
  gtk_widget_class_set_css_name (widget_class, "seatpanel");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/widgets/dcb-seat-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, name);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, note);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, share);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, clock);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, score);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, table);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, hand);
  gtk_widget_class_bind_template_child (widget_class, DcbSeatPanel, look);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
dcb_seat_panel_init (DcbSeatPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->size = DCB_PANEL_USUAL;
  dcb_widget_follow_theme (GTK_WIDGET (self));
}

GtkWidget *
dcb_seat_panel_new (void)
{
  return g_object_new (DCB_TYPE_SEAT_PANEL, NULL);
}
