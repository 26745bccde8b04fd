#include "dcb-hand-sheet.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"

struct _DcbHandSheet
{
  AdwBin parent_instance;
  GtkLabel *heading;
  GtkLabel *advice;
  GtkWidget *cards_area;
  GtkBox *cards;
  GtkWidget *queue_area;
  GtkBox *queue;
  GtkBox *buttons;
  GtkCheckButton *chooses;
  DcbRules *rules;
  DcbErrand errand;
  GtkWidget *first_focus;
};

G_DEFINE_FINAL_TYPE (DcbHandSheet, dcb_hand_sheet, ADW_TYPE_BIN)

#define WORDS "dcb-sheet-words"

const char *
dcb_sheet_get_words (GtkWidget *sheet)
{
  return g_object_get_data (G_OBJECT (sheet), WORDS);
}

static GtkWidget *
add_button (GtkBox *box, const char *label, const char *action, gboolean suggested)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);

  gtk_widget_add_css_class (button, "pill");
  if (suggested)
    gtk_widget_add_css_class (button, "suggested-action");
  gtk_box_append (box, button);
  return button;
}

GtkWidget *
dcb_curtain_new (const char *heading, const char *owner, DcbErrand errand)
{
  static const char *const styles[] = { "card", "sheet", "curtain", NULL };
  static const char *const heading_styles[] = { "title-1", NULL };
  g_autofree char *note = g_strdup_printf (_ ("The next screen is for %s alone."), owner);
  g_autofree char *heading_sentence = g_strconcat (heading, ".", NULL);
  GtkBox *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "valign", GTK_ALIGN_CENTER,
                    "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);
  GtkWidget *curtain = g_object_new (ADW_TYPE_BIN, "child", column, "css-classes", styles, NULL);

  gtk_box_append (column, g_object_new (GTK_TYPE_IMAGE, "icon-name", "view-conceal-symbolic", "pixel-size",
                                        errand == DCB_ERRAND_PICK ? 96 : 32, NULL));
  gtk_box_append (column, g_object_new (GTK_TYPE_LABEL, "label", heading, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                        "css-classes", heading_styles, NULL));
  gtk_box_append (column, g_object_new (GTK_TYPE_LABEL, "label", note, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (column, GTK_WIDGET (buttons));
  add_button (buttons, _ ("Show My Hand"), "play.open-hand", TRUE);
  if (errand == DCB_ERRAND_BACK || errand == DCB_ERRAND_LOOK)
    add_button (buttons, _ ("Cancel"), "play.close-hand", FALSE);
  dcb_widget_set_label (GTK_WIDGET (column), _ ("Curtain"));
  g_object_set_data_full (G_OBJECT (curtain), WORDS,
                          g_strjoin (" ", heading_sentence, note, _ ("Press Tab, then Enter, to show the hand."), NULL),
                          g_free);
  return curtain;
}

void
dcb_curtain_take_focus (GtkWidget *curtain)
{
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (curtain)));
}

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
  if (self->errand == DCB_ERRAND_PICK)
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

static void
fill_queue (DcbHandSheet *self, const DcbHand *hand)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->queue))) != NULL)
    gtk_box_remove (self->queue, child);
  for (int i = 0; i < hand->n_queue; i++)
    {
      g_autofree char *place = g_strdup_printf ("%d", i + 1);

      child = dcb_card_view_new_toggle (self->rules, hand->queue[i],
                                        self->errand == DCB_ERRAND_PICK ? DCB_CARD_SMALL : DCB_CARD_MEDIUM);
      dcb_card_view_set_badge (DCB_CARD_VIEW (child), place);
      g_signal_connect_swapped (child, "toggled", G_CALLBACK (on_queued_card), self);
      gtk_box_append (self->queue, child);
    }
}

void
dcb_hand_sheet_update (DcbHandSheet *self, const DcbHand *hand)
{
  int index = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
       card != NULL && self->errand == DCB_ERRAND_PICK; card = gtk_widget_get_next_sibling (card))
    dcb_card_view_set_selected (DCB_CARD_VIEW (card), (hand->picked >> index++ & 1) != 0);
  if (gtk_widget_get_visible (self->queue_area))
    fill_queue (self, hand);
}

static char *
make_heading (const DcbRules *rules, DcbErrand errand, const char *owner)
{
  int table = rules->settings.table;

  if (errand == DCB_ERRAND_PICK)
    return g_strdup_printf (ngettext ("%s, pick %d card for your table", "%s, pick %d cards for your table", table),
                            owner, table);
  return g_strdup_printf (
      errand == DCB_ERRAND_REFILL ? _ ("%s, click the card that refills your table") : _ ("%s’s hand"), owner);
}

static void
add_buttons (DcbHandSheet *self, const DcbHand *hand)
{
  if (hand->errand == DCB_ERRAND_PICK)
    {
      add_button (self->buttons, _ ("Pick for Me"), "play.suggest-pick", FALSE);
      add_button (self->buttons, _ ("Done"), "play.confirm-pick", TRUE);
    }
  else if (hand->errand == DCB_ERRAND_BACK)
    {
      self->first_focus = add_button (self->buttons, _ ("Cancel"), "play.close-hand", FALSE);
      add_button (self->buttons, _ ("Play Without"), "move.play", FALSE);
      if (hand->can_back)
        self->first_focus = add_button (self->buttons, _ ("Play with the Force"), "play.play-backed", TRUE);
    }
  else if (hand->errand == DCB_ERRAND_LOOK)
    self->first_focus = add_button (self->buttons, _ ("Close Hand"), "play.close-hand", TRUE);
}

GtkWidget *
dcb_hand_sheet_new (const DcbRules *rules, const DcbHand *hand, const char *owner, const char *advice)
{
  DcbHandSheet *self = g_object_new (DCB_TYPE_HAND_SHEET, NULL);
  g_autofree char *heading = make_heading (rules, hand->errand, owner);
  g_autofree char *cards = dcb_rules_list_cards (rules, hand->cards, hand->n_cards);
  gboolean choosing = hand->errand == DCB_ERRAND_PICK || hand->errand == DCB_ERRAND_REFILL;
  gboolean refills =
      rules->settings.deal > rules->settings.table && hand->errand != DCB_ERRAND_BACK && !hand->is_computers;
  gboolean queued = refills && hand->errand != DCB_ERRAND_REFILL && hand->n_queue > 0;
  int width = hand->errand == DCB_ERRAND_PICK && hand->n_cards <= 10 ? 82 : DCB_CARD_MEDIUM;

  self->rules = dcb_rules_ref (rules);
  self->errand = hand->errand;
  g_object_set_data_full (G_OBJECT (self), WORDS, g_strjoin (". ", heading, cards, advice, NULL), g_free);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->advice, advice != NULL ? advice : "");
  gtk_widget_set_visible (GTK_WIDGET (self->advice), advice != NULL);
  gtk_widget_set_visible (self->cards_area, choosing || !queued);
  gtk_widget_set_visible (self->queue_area, queued);
  gtk_widget_set_visible (GTK_WIDGET (self->chooses), refills);
  gtk_check_button_set_active (self->chooses, hand->chooses_refills);
  for (int i = 0; i < hand->n_cards; i++)
    {
      GtkWidget *card = (choosing ? dcb_card_view_new_toggle : dcb_card_view_new) (rules, hand->cards[i], width);

      g_signal_connect_swapped (card, "toggled", G_CALLBACK (on_card), self);
      gtk_box_append (self->cards, card);
    }
  self->first_focus = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
  add_buttons (self, hand);
  dcb_hand_sheet_update (self, hand);
  return GTK_WIDGET (self);
}

static gboolean
dcb_hand_sheet_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DCB_HAND_SHEET (widget)->first_focus);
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
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-hand-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, heading);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, advice);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, cards_area);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, queue_area);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, queue);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, buttons);
  gtk_widget_class_bind_template_child (widget_class, DcbHandSheet, chooses);
  gtk_widget_class_bind_template_callback (widget_class, on_chooses_toggled);
}

static void
dcb_hand_sheet_init (DcbHandSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
