#include "dcb-hand-sheet.h"

#include <glib/gi18n.h>

#include "dcb-card-explainer.h"
#include "dcb-card-spread.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"
#include "dcb-wrap-layout.h"

/* In play the sheet covers part of the table, and so stays low. */
static const struct
{
  int widest_card, wanted_height;
} sizes[] = {
  [DCB_ERRAND_PICK] = { 150, 200 },
  [DCB_ERRAND_REFILL] = { 80, 190 },
  [DCB_ERRAND_LOOK] = { 76, 120 },
  [DCB_ERRAND_BACK] = { 56, 90 },
};

struct _DcbHandSheet
{
  AdwBin parent_instance;
  GtkLabel *heading, *queue_heading, *advice, *progress;
  DcbCardSpread *cards, *queue; /* only one is shown at a time */
  GtkStack *explainer;
  GtkWidget *pick_bar, *queue_advice;
  GtkToggleButton *order_button;
  GtkCheckButton *chooses;
  GtkBox *buttons;
  DcbRules *rules;
  DcbHand hand;
  GtkWidget *first_focus;
};

G_DEFINE_FINAL_TYPE (DcbHandSheet, dcb_hand_sheet, ADW_TYPE_BIN)

static int
index_of (GtkWidget *child)
{
  int index = 0;

  while ((child = gtk_widget_get_prev_sibling (child)) != NULL)
    index++;
  return index;
}

static void
on_card (DcbHandSheet *self, GtkWidget *card)
{
  if (self->hand.errand == DCB_ERRAND_PICK)
    gtk_widget_activate_action (GTK_WIDGET (self), "play.toggle-pick", "i", index_of (card));
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "move.refill", "i", dcb_card_view_get_card (DCB_CARD_VIEW (card)));
}

static void
on_queued_card (DcbHandSheet *self, GtkWidget *card)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.bring-forward", "i", index_of (card));
  gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->queue)));
}

static void
on_chooses_toggled (DcbHandSheet *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "play.choose-refills", "i",
                              gtk_check_button_get_active (self->chooses));
}

static gboolean
offers_refills (DcbHandSheet *self)
{
  return self->rules->settings.deal > self->rules->settings.table && self->hand.errand != DCB_ERRAND_BACK &&
         !self->hand.is_computers;
}

static gboolean
shows_queue (DcbHandSheet *self)
{
  if (self->hand.errand == DCB_ERRAND_PICK)
    return gtk_toggle_button_get_active (self->order_button);
  return self->hand.errand == DCB_ERRAND_LOOK && offers_refills (self) && self->hand.n_queue > 0;
}

static void
show_queue (DcbHandSheet *self)
{
  gboolean queued = shows_queue (self), picking = self->hand.errand == DCB_ERRAND_PICK;

  if (picking)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->heading), !queued);
      gtk_widget_set_visible (GTK_WIDGET (self->advice), !queued);
      gtk_widget_set_visible (GTK_WIDGET (self->queue_heading), queued);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->cards), !queued);
  gtk_widget_set_visible (GTK_WIDGET (self->explainer), picking && !queued);
  gtk_widget_set_visible (GTK_WIDGET (self->queue), queued);
  gtk_widget_set_visible (self->queue_advice, queued);
  gtk_widget_set_visible (GTK_WIDGET (self->chooses), offers_refills (self) && (queued || !picking));
  dcb_widget_unparent_children (GTK_WIDGET (self->queue));
  for (int i = 0; queued && i < self->hand.n_queue; i++)
    {
      g_autofree char *place = g_strdup_printf ("%d", i + 1);
      GtkWidget *card = dcb_card_view_new_fitted (self->rules, self->hand.queue[i], DCB_CARD_TOGGLE);

      dcb_card_view_set_badge (DCB_CARD_VIEW (card), place);
      g_signal_connect_swapped (card, "toggled", G_CALLBACK (on_queued_card), self);
      dcb_card_spread_append (self->queue, card);
    }
}

/* The cards are dealt once, and not again when they come back into view. */
static void
on_order_toggled (DcbHandSheet *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->cards), "fresh-deal");
  gtk_widget_grab_focus (GTK_WIDGET (self->order_button));
  show_queue (self);
}

static void
show_pick (DcbHandSheet *self)
{
  int picked = __builtin_popcount (self->hand.picked), index = 0;
  g_autofree char *progress =
      g_strdup_printf (ngettext ("%d of %d picked", "%d of %d picked", picked), picked, self->rules->settings.table);

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    dcb_card_view_set_selected (DCB_CARD_VIEW (card), (self->hand.picked >> index++ & 1) != 0);
  gtk_label_set_text (self->progress, progress);
  dcb_widget_set_style (GTK_WIDGET (self->cards), "complete", picked == self->rules->settings.table);
}

void
dcb_hand_sheet_update (DcbHandSheet *self, const DcbHand *hand)
{
  self->hand = *hand;
  if (hand->errand == DCB_ERRAND_PICK)
    show_pick (self);
  show_queue (self);
}

static char *
make_heading (const DcbRules *rules, DcbErrand errand, const char *owner)
{
  int table = rules->settings.table;

  if (errand == DCB_ERRAND_PICK)
    return g_strdup_printf (ngettext ("%s, pick %d card to lay face up", "%s, pick %d cards to lay face up", table),
                            owner, table);
  return g_strdup_printf (
      errand == DCB_ERRAND_REFILL ? _ ("%s, click the card that refills your table") : _ ("%s’s hand"), owner);
}

static const char *
explain_pick (const DcbRules *rules)
{
  if (rules->settings.teams)
    return _ ("Your partner plays them, to limit where the next player may draw.");
  return rules->settings.deal > rules->settings.table && rules->variant->deck[DCB_CARD_FORCE] > 0
             ? _ ("Play them after a line, to limit where the next player may draw. A Force in your hand may join them.")
             : _ ("After drawing a line, you can play them to limit where the next player may draw.");
}

static GtkWidget *
add_button (DcbHandSheet *self, const char *label, const char *action, gboolean suggested)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "hexpand", TRUE, "css-classes",
                    (const char *[]){ "pill", suggested ? "suggested-action" : NULL, NULL }, NULL);

  gtk_box_append (self->buttons, button);
  return button;
}

static void
add_buttons (DcbHandSheet *self, const DcbHand *hand)
{
  if (hand->errand == DCB_ERRAND_PICK)
    {
      add_button (self, _ ("Pick for Me"), "play.suggest-pick", FALSE);
      add_button (self, _ ("Done"), "play.confirm-pick", TRUE);
    }
  else if (hand->errand == DCB_ERRAND_BACK)
    {
      self->first_focus = add_button (self, _ ("Cancel"), "play.close-hand", FALSE);
      add_button (self, _ ("Play Without"), "move.play", FALSE);
      if (hand->can_back)
        self->first_focus = add_button (self, _ ("Play with the Force"), "play.play-backed", TRUE);
    }
  else if (hand->errand == DCB_ERRAND_LOOK)
    self->first_focus = add_button (self, _ ("Close Hand"), "play.close-hand", TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->buttons), hand->errand != DCB_ERRAND_REFILL);
}

static void
add_cards (DcbHandSheet *self, const DcbHand *hand)
{
  gboolean picking = hand->errand == DCB_ERRAND_PICK;
  DcbCardUse use = picking || hand->errand == DCB_ERRAND_REFILL ? DCB_CARD_TOGGLE : DCB_CARD_NAMED;

  dcb_card_spread_set_limits (self->cards, sizes[hand->errand].widest_card, sizes[hand->errand].wanted_height);
  dcb_card_spread_set_limits (self->queue, sizes[hand->errand].widest_card, sizes[hand->errand].wanted_height);
  dcb_widget_set_style (GTK_WIDGET (self->cards), "fresh-deal", picking);
  for (int i = 0; i < hand->n_cards; i++)
    {
      GtkWidget *card = dcb_card_view_new_fitted (self->rules, hand->cards[i], use);

      if (picking)
        dcb_explain_card_in (self->explainer, self->rules, DCB_CARD_VIEW (card));
      g_signal_connect_swapped (card, "toggled", G_CALLBACK (on_card), self);
      dcb_card_spread_append (self->cards, card);
    }
  self->first_focus = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
}

GtkWidget *
dcb_hand_sheet_new (const DcbRules *rules, const DcbHand *hand, const char *owner, const char *advice)
{
  DcbHandSheet *self = g_object_new (DCB_TYPE_HAND_SHEET, NULL);
  g_autofree char *heading = make_heading (rules, hand->errand, owner);
  g_autofree char *cards = dcb_rules_list_cards (rules, hand->cards, hand->n_cards);

  self->rules = dcb_rules_ref (rules);
  if (advice == NULL && hand->errand == DCB_ERRAND_PICK)
    advice = explain_pick (rules);
  dcb_sheet_take_words (GTK_WIDGET (self), g_strjoin (". ", heading, cards, advice, NULL));
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->advice, advice != NULL ? advice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->advice), advice != NULL);
  gtk_widget_set_visible (self->pick_bar, hand->errand == DCB_ERRAND_PICK);
  gtk_check_button_set_active (self->chooses, hand->chooses_refills);
  add_cards (self, hand);
  add_buttons (self, hand);
  dcb_hand_sheet_update (self, hand);
  gtk_widget_set_visible (GTK_WIDGET (self->order_button), offers_refills (self));
  return GTK_WIDGET (self);
}

static gboolean
dcb_hand_sheet_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DCB_HAND_SHEET (widget)->first_focus);
}

/* GTK would have Tab enter it by grabbing the focus, and so pass over all that comes before the first focus. */
static gboolean
dcb_hand_sheet_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (gtk_widget_get_first_child (widget), direction);
}

static void
dcb_hand_sheet_finalize (GObject *object)
{
  dcb_rules_unref (DCB_HAND_SHEET (object)->rules);
  G_OBJECT_CLASS (dcb_hand_sheet_parent_class)->finalize (object);
}

static void
dcb_hand_sheet_class_init (DcbHandSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_hand_sheet_finalize;
  widget_class->grab_focus = dcb_hand_sheet_grab_focus;
  widget_class->focus = dcb_hand_sheet_focus;
  g_type_ensure (DCB_TYPE_CARD_SPREAD);
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-hand-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, queue_heading);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, advice);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, progress);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, queue);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, explainer);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, pick_bar);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, queue_advice);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, order_button);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, chooses);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_chooses_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_order_toggled);
}

static void
dcb_hand_sheet_init (DcbHandSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
