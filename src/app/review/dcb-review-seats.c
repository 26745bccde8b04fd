/* The players' panels. Where they do not all fit, the one on turn stays whole and the others show their tops, like a
 * fan of cards. */
#include "dcb-review-private.h"

#include "dcb-compat.h"

enum
{
  MOST_FULL_PANELS = 3 /* in a wide window */
};

static void
on_selection_changed (DcbReviewPage *self)
{
  dcb_review_refresh_board (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->status));
}

void
dcb_review_add_seats (DcbReviewPage *self)
{
  for (int seat = 0; seat < self->study->game->rules->settings.players; seat++)
    {
      GtkWidget *panel = dcb_seat_panel_new ();
      GtkWidget *frame = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", panel, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

      self->panels[seat] = DCB_SEAT_PANEL (panel);
      g_signal_connect_swapped (panel, "selection-changed", G_CALLBACK (on_selection_changed), self);
      gtk_widget_add_css_class (frame, "review-seat");
      gtk_box_append (self->seats, frame);
    }
}

void
dcb_review_show_seats (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  gboolean roomy = self->wide && known->rules->settings.players <= MOST_FULL_PANELS;
  int acting = known->step == DCB_STEP_LINE ? known->turn : dcb_position_table_owner (known);

  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      GtkWidget *frame = gtk_widget_get_ancestor (GTK_WIDGET (self->panels[seat]), GTK_TYPE_SCROLLED_WINDOW);
      gboolean selectable = known->step == DCB_STEP_CARDS && seat == acting;

      dcb_seat_panel_set_size (self->panels[seat], roomy ? DCB_PANEL_USUAL : DCB_PANEL_COMPACT);
      dcb_seat_panel_show (self->panels[seat], &self->view, &self->players, seat);
      dcb_seat_panel_set_selectable (self->panels[seat], selectable);
      gtk_widget_set_can_focus (frame, selectable);
      gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (frame), GTK_POLICY_NEVER,
                                      seat == acting ? GTK_POLICY_NEVER : GTK_POLICY_EXTERNAL);
    }
  /* A scrolled window with nothing to choose in it would be a nameless stop for Tab. */
  gtk_widget_set_can_focus (gtk_widget_get_ancestor (GTK_WIDGET (self->seats), GTK_TYPE_SCROLLED_WINDOW),
                            known->step == DCB_STEP_CARDS);
}

DcbMove
dcb_review_selection (DcbReviewPage *self)
{
  DcbMove play = { .kind = DCB_MOVE_PLAY };

  if (self->view.known.step == DCB_STEP_CARDS)
    play.n_cards =
        dcb_seat_panel_get_selection (self->panels[dcb_position_table_owner (&self->view.known)], play.cards);
  return play;
}

void
dcb_review_toggle_card (DcbReviewPage *self, int index)
{
  if (self->view.known.step == DCB_STEP_CARDS)
    dcb_seat_panel_toggle (self->panels[dcb_position_table_owner (&self->view.known)], index);
}
