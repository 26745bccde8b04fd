#include "dcb-lock-picker.h"

#include <glib/gi18n.h>

#include "dcb-changes.h"
#include "dcb-controls.h"
#include "dcb-widgets.h"
#include "dcb-wrap-layout.h"

struct _DcbLockPicker
{
  AdwBin parent_instance;
  GtkWidget *expander, *summary, *deck, *cards, *rules, *givens;
  GtkCheckButton *symmetric, *keep_kinds;
  DcbVariant *variant;
  DcbLocks locks;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (DcbLockPicker, dcb_lock_picker, ADW_TYPE_BIN)

/* With the deck alone, most goals are out of reach. */
static const char *const first_unlocked[] = { "deal", "dealing", "komi", "turn-cap", "opening" };

static const char *
key_of (GtkWidget *padlock)
{
  return g_object_get_data (G_OBJECT (padlock), "key");
}

static gboolean
has_cards (DcbLockPicker *self)
{
  return self->variant->settings.table > 0;
}

/* Adds the names of the unlocked to `names`, and returns whether that was all. */
static gboolean
show_padlocks (DcbLockPicker *self, GtkWidget *box, GString *names)
{
  gboolean all = TRUE;

  for (GtkWidget *padlock = gtk_widget_get_first_child (box); padlock != NULL;
       padlock = gtk_widget_get_next_sibling (padlock))
    {
      GtkWidget *icon = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (padlock)));
      const char *name = gtk_label_get_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)));
      const DcbSetting *setting = dcb_setting_find (key_of (padlock));
      gboolean unlocked = dcb_locks_allow (&self->locks, self->variant, key_of (padlock));
      gboolean matters = has_cards (self) || (setting != NULL && !dcb_setting_is_about_cards (setting));

      gtk_widget_set_visible (padlock, matters);
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (padlock), unlocked);
      gtk_image_set_from_icon_name (GTK_IMAGE (icon), unlocked ? "changes-allow-symbolic" : "changes-prevent-symbolic");
      dcb_widget_set_description (padlock, unlocked ? _ ("May change") : _ ("Locked"));
      if (unlocked && matters)
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
      all &= unlocked;
    }
  return all;
}

static void
show_locks (DcbLockPicker *self)
{
  g_autoptr (GString) names = g_string_new (NULL);

  self->showing = TRUE;
  if (show_padlocks (self, self->cards, names) && has_cards (self))
    g_string_assign (names, _ ("The whole deck"));
  show_padlocks (self, self->rules, names);
  show_padlocks (self, self->givens, names);
  self->showing = FALSE;
  gtk_widget_set_visible (self->deck, has_cards (self));
  gtk_label_set_text (GTK_LABEL (self->summary), names->len > 0 ? names->str : _ ("Everything is locked"));
  dcb_widget_set_description (self->expander, gtk_label_get_text (GTK_LABEL (self->summary)));
}

static void
on_padlock (GtkToggleButton *padlock, DcbLockPicker *self)
{
  if (self->showing)
    return;
  dcb_locks_set (&self->locks, self->variant, key_of (GTK_WIDGET (padlock)), !gtk_toggle_button_get_active (padlock));
  show_locks (self);
}

static void
add_padlock (DcbLockPicker *self, GtkWidget *box, const char *key, const char *name, const char *help)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *padlock = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "tooltip-text", help, NULL);

  gtk_box_append (GTK_BOX (content), gtk_image_new ());
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (padlock, "padlock");
  dcb_widget_set_label (padlock, name);
  g_object_set_data_full (G_OBJECT (padlock), "key", g_strdup (key), g_free);
  g_signal_connect_object (padlock, "toggled", G_CALLBACK (on_padlock), self, 0);
  gtk_box_append (GTK_BOX (box), padlock);
}

static void
rebuild (DcbLockPicker *self)
{
  self->locks.uneven = !gtk_check_button_get_active (self->symmetric);
  dcb_box_clear (GTK_BOX (self->cards));
  for (int card = 0; self->variant != NULL && card < self->variant->n_kinds; card++)
    {
      DcbKnob knob = { .cards = dcb_locks_partners (&self->locks, card) };
      g_autofree char *key = dcb_knob_key (&knob, self->variant);
      g_autofree char *label = dcb_knob_label (&knob, self->variant);
      g_autofree char *name = dcb_text_brief (dcb_variant_card_name (self->variant, card));

      if (g_bit_nth_lsf (knob.cards, -1) == card)
        add_padlock (self, self->cards, key, knob.cards >> card > 1 ? label : name, label);
    }
  if (self->variant != NULL)
    show_locks (self);
}

static gboolean
have_same_cards (const DcbVariant *a, const DcbVariant *b)
{
  gboolean same = a->n_kinds == b->n_kinds;

  DCB_FOR_EACH_OWN_CARD (card, a)
    same = same && dcb_own_card_equal (&a->own[card], &b->own[card]);
  return same;
}

void
dcb_lock_picker_show (DcbLockPicker *self, const DcbVariant *variant)
{
  g_autoptr (DcbVariant) former = self->variant;
  DcbKinds locked = self->locks.locked_cards;

  self->variant = dcb_variant_copy (variant);
  if (former != NULL && have_same_cards (former, variant))
    {
      show_locks (self);
      return;
    }
  self->locks.locked_cards = 0;
  for (int card = 0; former != NULL && card < former->n_kinds; card++)
    {
      int now = dcb_variant_find_card (variant, dcb_variant_card_id (former, card));

      /* A card's id follows its name, and renaming leaves it in its place. */
      now = now < 0 && former->n_kinds == variant->n_kinds ? card : now;
      if (now >= 0 && dcb_kinds_have (locked, card))
        self->locks.locked_cards |= (DcbKinds) 1 << now;
    }
  for (gsize i = 0; former == NULL && i < G_N_ELEMENTS (first_unlocked); i++)
    dcb_locks_set (&self->locks, variant, first_unlocked[i], FALSE);
  rebuild (self);
}

DcbLocks
dcb_lock_picker_get_locks (DcbLockPicker *self)
{
  DcbLocks locks = self->locks;

  locks.may_drop = !gtk_check_button_get_active (self->keep_kinds);
  return locks;
}

void
dcb_lock_picker_unlock (DcbLockPicker *self, const char *key)
{
  dcb_locks_set (&self->locks, self->variant, key, FALSE);
  show_locks (self);
}

void
dcb_lock_picker_fold (DcbLockPicker *self)
{
  gtk_expander_set_expanded (GTK_EXPANDER (self->expander), FALSE);
}

static void
dcb_lock_picker_finalize (GObject *object)
{
  g_clear_pointer (&DCB_LOCK_PICKER (object)->variant, dcb_variant_free);
  G_OBJECT_CLASS (dcb_lock_picker_parent_class)->finalize (object);
}

static void
dcb_lock_picker_class_init (DcbLockPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_lock_picker_finalize;
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-lock-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, expander);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, summary);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, deck);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, cards);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, rules);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, givens);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, symmetric);
  gtk_widget_class_bind_template_child (widget_class, DcbLockPicker, keep_kinds);
  gtk_widget_class_bind_template_callback (widget_class, rebuild);
}

static void
dcb_lock_picker_init (DcbLockPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    add_padlock (self, dcb_setting_is_rule_of_play (setting) ? self->rules : self->givens, setting->key,
                 _ (setting->label), _ (setting->help));
}
