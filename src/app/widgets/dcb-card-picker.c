#include "dcb-card-picker.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-widgets.h"
#include "dcb-wrap-layout.h"

enum
{
  KINDS_IN_A_ROW = 4
};

struct _DcbCardPicker
{
  GtkWidget parent_instance;
  GtkMenuButton *add; /* the last child; the others are the cards */
  DcbRules *rules;
  char *name;
  DcbCard cards[DCB_MAX_DECK];
  int count, most;
  gboolean unknown;
};

G_DEFINE_FINAL_TYPE (DcbCardPicker, dcb_card_picker, GTK_TYPE_WIDGET)

static guint changed_signal;

/* `format` has the card's name, and then the pile's. */
static GtkWidget *
card_button_new (DcbCardPicker *self, DcbCard card, const char *format, int width, GCallback clicked)
{
  const char *name = card == DCB_CARD_UNKNOWN ? _ ("Unknown card") : dcb_variant_card_name (self->rules->variant, card);
  g_autofree char *label = g_strdup_printf (format, name, self->name);
  GtkWidget *face = dcb_card_view_new (self->rules, card, width);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", face, "tooltip-text", label, "css-classes",
                                    (const char *[]){ "flat", "card-button", NULL }, NULL);

  gtk_widget_set_can_target (face, FALSE);
  dcb_widget_set_label (button, label);
  g_object_set_data (G_OBJECT (button), "card", GINT_TO_POINTER (card));
  g_signal_connect_object (button, "clicked", clicked, self, G_CONNECT_SWAPPED);
  return button;
}

static void
on_remove (DcbCardPicker *self, GtkWidget *button)
{
  GtkWidget *next = gtk_widget_get_next_sibling (button);
  int index = 0;

  for (GtkWidget *before = button; (before = gtk_widget_get_prev_sibling (before)) != NULL;)
    index++;
  memmove (self->cards + index, self->cards + index + 1, --self->count - index);
  gtk_widget_set_visible (GTK_WIDGET (self->add), TRUE);
  if (gtk_widget_has_focus (button))
    gtk_widget_grab_focus (next);
  gtk_widget_unparent (button);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
append (DcbCardPicker *self, DcbCard card)
{
  /* Translators: a card, and a pile such as “Red’s table” */
  GtkWidget *button = card_button_new (self, card, _ ("Remove %s from %s"), DCB_CARD_SMALL, G_CALLBACK (on_remove));

  self->cards[self->count++] = card;
  gtk_widget_insert_before (button, GTK_WIDGET (self), GTK_WIDGET (self->add));
  return button;
}

static void
on_add (DcbCardPicker *self, GObject *kind)
{
  GtkWidget *added;

  if (self->count >= self->most)
    return;
  added = append (self, GPOINTER_TO_INT (g_object_get_data (kind, "card")));
  if (self->count == self->most)
    {
      gtk_menu_button_popdown (self->add);
      gtk_widget_grab_focus (added);
      gtk_widget_set_visible (GTK_WIDGET (self->add), FALSE);
    }
  g_signal_emit (self, changed_signal, 0);
}

/* Only when they are first wanted, since a page may have a dozen pickers. */
static void
list_kinds (GtkMenuButton *add, gpointer data)
{
  DcbCardPicker *self = data;
  GtkGrid *grid;
  GtkWidget *scroller;
  int place = 0;

  if (gtk_menu_button_get_popover (add) != NULL)
    return;
  grid = GTK_GRID (gtk_grid_new ());
  for (int card = 0; card <= DCB_CARD_UNKNOWN; card++)
    if (card == DCB_CARD_UNKNOWN ? self->unknown : card < self->rules->n_kinds && self->rules->variant->deck[card] > 0)
      {
        /* Translators: a card, and a pile such as “Red’s table” */
        gtk_grid_attach (grid, card_button_new (self, card, _ ("Add %s to %s"), DCB_CARD_MEDIUM, G_CALLBACK (on_add)),
                         place % KINDS_IN_A_ROW, place / KINDS_IN_A_ROW, 1, 1);
        place++;
      }
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                           "propagate-natural-height", TRUE, "max-content-height", 360, NULL);
  gtk_menu_button_set_popover (add, g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL));
}

void
dcb_card_picker_show (DcbCardPicker *self, const DcbPickerCards *cards)
{
  /* Translators: a pile such as “Red’s table” */
  g_autofree char *label = g_strdup_printf (_ ("Add a Card to %s"), cards->name);
  gboolean same_pile =
      cards->rules == self->rules && g_strcmp0 (cards->name, self->name) == 0 && cards->unknown == self->unknown;

  self->most = cards->most;
  if (!same_pile)
    {
      g_clear_pointer (&self->rules, dcb_rules_unref);
      self->rules = dcb_rules_ref (cards->rules);
      g_free (self->name);
      self->name = g_strdup (cards->name);
      self->unknown = cards->unknown;
      gtk_menu_button_set_popover (self->add, NULL);
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->add), label);
      dcb_widget_set_label (GTK_WIDGET (self->add), label);
      dcb_widget_set_label (gtk_widget_get_first_child (GTK_WIDGET (self->add)), label);
      dcb_widget_set_label (GTK_WIDGET (self), self->name);
    }
  if (!same_pile || cards->count != self->count ||
      (cards->count > 0 && memcmp (cards->cards, self->cards, cards->count) != 0))
    {
      for (; self->count > 0; self->count--)
        gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));
      for (int i = 0; i < cards->count; i++)
        append (self, cards->cards[i]);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->add), self->count < self->most);
}

const DcbCard *
dcb_card_picker_get_cards (DcbCardPicker *self, int *count)
{
  *count = self->count;
  return self->cards;
}

static void
dcb_card_picker_dispose (GObject *object)
{
  DcbCardPicker *self = DCB_CARD_PICKER (object);

  dcb_widget_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->rules, dcb_rules_unref);
  g_clear_pointer (&self->name, g_free);
  G_OBJECT_CLASS (dcb_card_picker_parent_class)->dispose (object);
}

static void
dcb_card_picker_class_init (DcbCardPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_card_picker_dispose;
  gtk_widget_class_set_layout_manager_type (widget_class, DCB_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_css_name (widget_class, "card-picker");
  changed_signal =
      g_signal_new ("changed", DCB_TYPE_CARD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_card_picker_init (DcbCardPicker *self)
{
  self->add = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_menu_button_set_create_popup_func (self->add, list_kinds, self, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->add), GTK_WIDGET (self));
}
