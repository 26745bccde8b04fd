#include "dcb-variant-card.h"

#include <glib/gi18n.h>

#include "dcb-choices.h"
#include "dcb-help.h"
#include "dcb-library.h"
#include "dcb-picture.h"
#include "dcb-widgets.h"
#include "dcb-wrap-layout.h"

/* The built-in variants that differ only in how they read the inventor's note, by DCB_SURRENDER_ value. */
static const struct
{
  const char *name, *outcome;
} readings[] = {
  { "Standard", N_ ("They must give a box away, or take one that is open") },
  { "As Written", N_ ("They must complete a box, and it is theirs") },
  { "Forfeit", N_ ("They must complete a box, and it is yours") },
};

struct _DcbVariantCard
{
  GtkBox parent_instance;
  DcbPicture *cover;
  GtkLabel *name, *description;
  GtkMenuButton *size_button, *readings_button;
  GtkWidget *rules_button, *change_button;
  DcbVariant *variant;
};

G_DEFINE_FINAL_TYPE (DcbVariantCard, dcb_variant_card, GTK_TYPE_BOX)

static guint resized_signal, reading_signal;

static void
show_size (DcbVariantCard *self)
{
  const DcbSettings *settings = &self->variant->settings;
  g_autofree char *size = g_strdup_printf (_ ("%d × %d dots"), settings->columns, settings->rows);
  g_autoptr (DcbRules) rules = dcb_rules_new (self->variant, NULL);

  gtk_menu_button_set_label (self->size_button, size);
  dcb_widget_set_label (GTK_WIDGET (self->size_button), size);
  gtk_widget_set_sensitive (self->rules_button, rules != NULL);
  dcb_picture_show_cover (self->cover, self->variant);
}

void
dcb_variant_card_show (DcbVariantCard *self, const DcbVariant *variant)
{
  g_autoptr (DcbVariant) reading = dcb_variant_built_in (readings[variant->settings.surrender].name);
  const char *description = dcb_variant_display_description (variant);

  dcb_variant_free (self->variant);
  self->variant = dcb_variant_copy (variant);
  gtk_label_set_text (self->name, dcb_variant_display_name (variant));
  gtk_label_set_text (self->description, description);
  dcb_widget_set_description (GTK_WIDGET (self), dcb_variant_display_name (variant));
  gtk_widget_set_visible (GTK_WIDGET (self->readings_button), dcb_variant_equal (variant, reading));
  show_size (self);
}

const DcbVariant *
dcb_variant_card_get_variant (DcbVariantCard *self)
{
  return self->variant;
}

void
dcb_variant_card_set_narrow (DcbVariantCard *self, gboolean narrow)
{
  gtk_widget_set_visible (GTK_WIDGET (self->cover), !narrow);
  gtk_widget_set_visible (self->change_button, narrow);
}

static void
on_size_changed (DcbVariantCard *self, GtkSpinButton *spin)
{
  dcb_setting_set (dcb_setting_find (gtk_buildable_get_buildable_id (GTK_BUILDABLE (spin))), &self->variant->settings,
                   gtk_spin_button_get_value_as_int (spin));
  show_size (self);
  g_signal_emit (self, resized_signal, 0);
}

static void
offer_sizes (GtkMenuButton *button, gpointer card)
{
  static const char *const keys[] = { "columns", "rows" };
  DcbVariantCard *self = card;
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/setup/dcb-board-size.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      GtkSpinButton *spin = GTK_SPIN_BUTTON (gtk_builder_get_object (builder, keys[i]));

      gtk_spin_button_set_value (spin, dcb_setting_get (dcb_setting_find (keys[i]), &self->variant->settings));
      g_signal_connect_object (spin, "value-changed", G_CALLBACK (on_size_changed), self, G_CONNECT_SWAPPED);
    }
  gtk_menu_button_set_popover (button, GTK_WIDGET (gtk_builder_get_object (builder, "popover")));
}

static void
offer_readings (GtkMenuButton *button, gpointer card)
{
  DcbVariantCard *self = card;
  GtkBox *choices = dcb_choices_begin (
      button,
      _ ("The game comes from a short note by its inventor, which can be read in three ways. When you play two Force cards on your opponent:"));

  for (int i = 0; i < (int) G_N_ELEMENTS (readings); i++)
    {
      g_autoptr (DcbVariant) variant = dcb_variant_built_in (readings[i].name);
      GtkWidget *picture = dcb_picture_new (90, 38, NULL);

      dcb_picture_show_force_reading (DCB_PICTURE (picture), i);
      dcb_choices_add (choices, &(DcbMenuChoice){ dcb_variant_display_name (variant), _ (readings[i].outcome), picture,
                                                  i == self->variant->settings.surrender, "variant.read",
                                                  g_variant_new_string (readings[i].name) });
    }
}

static void
on_reading (GtkWidget *card, const char *action, GVariant *name)
{
  g_signal_emit (card, reading_signal, 0, g_variant_get_string (name, NULL));
}

static void
on_rules (DcbVariantCard *self)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (self->variant, NULL);

  dcb_help_show_rules (GTK_WIDGET (self), rules);
}

static void
dcb_variant_card_finalize (GObject *object)
{
  dcb_variant_free (DCB_VARIANT_CARD (object)->variant);
  G_OBJECT_CLASS (dcb_variant_card_parent_class)->finalize (object);
}

static void
dcb_variant_card_class_init (DcbVariantCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_variant_card_finalize;
  resized_signal =
      g_signal_new ("resized", DCB_TYPE_VARIANT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  reading_signal = g_signal_new ("reading-chosen", DCB_TYPE_VARIANT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  gtk_widget_class_install_action (widget_class, "variant.read", "s", on_reading);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-variant-card.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, cover);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, name);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, description);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, size_button);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, readings_button);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, rules_button);
  gtk_widget_class_bind_template_child (widget_class, DcbVariantCard, change_button);
  gtk_widget_class_bind_template_callback (widget_class, on_rules);
}

static void
dcb_variant_card_init (DcbVariantCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->size_button, offer_sizes, self, NULL);
  gtk_menu_button_set_create_popup_func (self->readings_button, offer_readings, self, NULL);
}
