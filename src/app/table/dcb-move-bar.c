#include "dcb-move-bar.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  MOST_REFILLS_IN_ONE_ROW = 4
};

struct _DcbMoveBar
{
  GtkBox parent_instance;
  GtkWidget *choices, *pass_button, *back_button, *play_button, *refill_area;
  GtkLabel *back_label, *play_label;
  GtkGrid *refills;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (DcbMoveBar, dcb_move_bar, GTK_TYPE_BOX)

static GtkWidget *
new_refill_button (DcbMoveBar *self, const DcbRules *rules, const DcbMove *move)
{
  g_autofree char *label = dcb_move_label (rules, move);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label",
                                  self->compact ? dcb_variant_card_name (rules->variant, move->cards[0]) : label,
                                  "single-line-mode", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", name, "focus-on-click", FALSE, NULL);

  dcb_widget_set_label (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", move->cards[0]);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "move.refill");
  return button;
}

/* In a recorded game any card may turn up, and eight of them need two rows. */
static void
show_refills (DcbMoveBar *self, const DcbPosition *known, gboolean offered)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = offered ? dcb_position_list_moves (known, moves) : 0;
  int columns = self->compact && count > MOST_REFILLS_IN_ONE_ROW ? (count + 1) / 2 : MAX (count, 1);
  int focused = -1;
  GtkWidget *button;

  for (int i = 0; (button = gtk_widget_get_first_child (GTK_WIDGET (self->refills))) != NULL; i++)
    {
      focused = gtk_widget_is_focus (button) ? i : focused;
      gtk_grid_remove (self->refills, button);
    }
  dcb_widget_set_style (GTK_WIDGET (self->refills), "two-rows", count > columns);
  gtk_widget_set_visible (self->refill_area, offered);
  for (int i = 0; i < count; i++)
    {
      button = new_refill_button (self, known->rules, &moves[i]);
      gtk_grid_attach (self->refills, button, i % columns, i / columns, 1, 1);
      if (i == focused)
        gtk_widget_grab_focus (button);
    }
}

/* All three buttons stay while the turn waits, so that none moves under the pointer. */
static void
refresh (DcbMoveBar *self, DcbMoveInput *input)
{
  const DcbView *view = dcb_move_input_get_view (input);
  gboolean waits = dcb_move_input_offers (input, DCB_OFFER_BUTTONS);
  gboolean refills = dcb_move_input_offers (input, DCB_OFFER_REFILL_BUTTONS);
  gboolean selected = dcb_move_input_get_selection (input)->n_cards > 0;
  DcbPlayForecast forecast;

  dcb_move_input_forecast (input, &forecast);
  gtk_widget_set_visible (GTK_WIDGET (self), waits || refills);
  gtk_widget_set_visible (self->choices, waits);
  gtk_widget_set_visible (self->pass_button, dcb_move_input_offers (input, DCB_OFFER_PASS));
  gtk_widget_set_visible (self->back_button, view->known.seats[view->known.turn].n_hand > 0);
  show_refills (self, &view->known, refills);
  if (self->compact)
    return;
  gtk_label_set_text (self->play_label,
                      forecast.outlook == DCB_OUTLOOK_SPENT ? _ ("Discard and Refill") : _ ("Play Cards"));
  dcb_widget_set_label (self->play_button, gtk_label_get_text (self->play_label));
  dcb_widget_set_style (self->back_button, "suggested-action",
                        forecast.outlook == DCB_OUTLOOK_LACKS_FORCE && !forecast.futile &&
                            dcb_move_input_offers (input, DCB_OFFER_BACK));
  dcb_widget_set_style (self->play_button, "suggested-action",
                        selected && !forecast.futile && forecast.outlook != DCB_OUTLOOK_LACKS_FORCE &&
                            forecast.outlook != DCB_OUTLOOK_VOID);
}

static void
make_compact (DcbMoveBar *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self), "roomy");
  g_object_set (self->choices, "homogeneous", FALSE, "hexpand", FALSE, NULL);
  g_object_set (self->back_label, "label", _ ("With Force"), "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
  g_object_set (self->play_label, "label", _ ("Play"), "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
  gtk_widget_set_tooltip_text (self->back_button, _ ("Play Them with a Force from the Hand"));
  dcb_widget_set_label (self->back_button, _ ("With Force"));
}

void
dcb_move_bar_follow (DcbMoveBar *self, DcbMoveInput *input, gboolean compact)
{
  self->compact = compact;
  dcb_widget_set_label (self->back_button, _ ("Back It with a Force from My Hand"));
  dcb_widget_set_label (self->play_button, _ ("Play Cards"));
  if (compact)
    make_compact (self);
  g_signal_connect_object (input, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  if (dcb_move_input_get_view (input)->known.rules != NULL)
    refresh (self, input);
}

static void
dcb_move_bar_class_init (DcbMoveBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/table/dcb-move-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, choices);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, pass_button);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, back_button);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, back_label);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, play_label);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, refill_area);
  gtk_widget_class_bind_template_child (widget_class, DcbMoveBar, refills);
}

static void
dcb_move_bar_init (DcbMoveBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
