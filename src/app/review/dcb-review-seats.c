/* The players' panels. Where they do not all fit, the one on turn stays whole and the others show their tops, like a
 * fan of cards. */
#include "dcb-review-parts.h"

#include "dcb-card-rows.h"
#include "dcb-grid-cell.h"
#include "dcb-widgets.h"

enum
{
  MOST_FULL_PANELS = 3 /* in a wide window */
};

struct _DcbReviewSeats
{
  DcbReviewPart parent_instance;
  GtkWidget *scroller, *discard_area, *discards;
  GtkGrid *seats;
  DcbSeatPanel *panels[DCB_MAX_PLAYERS];
  DcbSeatsShape shape;
};

G_DEFINE_FINAL_TYPE (DcbReviewSeats, dcb_review_seats, DCB_TYPE_REVIEW_PART)

static void
attach (DcbReviewPart *part, const DcbReview *review)
{
  DcbReviewSeats *self = DCB_REVIEW_SEATS (part);

  for (int seat = 0; seat < review->study->game->rules->settings.players; seat++)
    {
      GtkWidget *panel = dcb_seat_panel_new ();
      GtkWidget *frame = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", panel, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

      self->panels[seat] = DCB_SEAT_PANEL (panel);
      gtk_widget_add_css_class (frame, "review-seat");
      gtk_grid_attach (self->seats, frame, 0, seat, 1, 1);
    }
}

static void
refresh (DcbReviewPart *part, DcbStudyChange change)
{
  DcbReviewSeats *self = DCB_REVIEW_SEATS (part);
  const DcbPosition *known = &DCB_VIEW_OF (self)->known;
  gboolean full = self->shape == DCB_SEATS_ROOMY_COLUMN && known->rules->settings.players <= MOST_FULL_PANELS;
  int acting = known->step == DCB_STEP_LINE ? known->turn : dcb_position_table_owner (known);
  int abreast = self->shape == DCB_SEATS_IN_PAIRS ? 2 : 1;

  if (change == DCB_STUDY_TYPED)
    return;
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      GtkWidget *frame = gtk_widget_get_ancestor (GTK_WIDGET (self->panels[seat]), GTK_TYPE_SCROLLED_WINDOW);

      dcb_move_to_cell (frame, seat % abreast, seat / abreast);
      dcb_seat_panel_set_size (self->panels[seat], abreast > 1 ? DCB_PANEL_FITTED
                                                   : full      ? DCB_PANEL_USUAL
                                                               : DCB_PANEL_COMPACT);
      dcb_move_input_show_seat (DCB_REVIEW_OF (self)->input, self->panels[seat], seat);
      dcb_widget_set_style (frame, "paired", abreast > 1 && dcb_rules_have_cards (known->rules));
      gtk_widget_set_can_focus (frame, known->step == DCB_STEP_CARDS && seat == acting);
      gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (frame), GTK_POLICY_NEVER,
                                      seat == acting || abreast > 1 ? GTK_POLICY_NEVER : GTK_POLICY_EXTERNAL);
    }
  /* A scrolled window with nothing to choose in it would be a nameless stop for Tab. */
  gtk_widget_set_can_focus (self->scroller, known->step == DCB_STEP_CARDS);
  gtk_widget_set_visible (self->discard_area, dcb_show_discards (self->discards, DCB_VIEW_OF (self)));
}

void
dcb_review_seats_set_shape (DcbReviewSeats *self, DcbSeatsShape shape)
{
  self->shape = shape;
  dcb_review_part_refresh (DCB_REVIEW_PART (self), DCB_STUDY_UPDATED);
}

static void
dcb_review_seats_class_init (DcbReviewSeatsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbReviewPartClass *part_class = DCB_REVIEW_PART_CLASS (klass);

  part_class->attach = attach;
  part_class->refresh = refresh;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/review/dcb-review-seats.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbReviewSeats, scroller);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewSeats, seats);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewSeats, discard_area);
  gtk_widget_class_bind_template_child (widget_class, DcbReviewSeats, discards);
}

static void
dcb_review_seats_init (DcbReviewSeats *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
