#include "dcb-setting-row.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-number-entry.h"
#include "dcb-problem-box.h"
#include "dcb-reasons.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbSettingRow
{
  GtkListBoxRow parent_instance;
  GtkWidget *card, *title, *help, *controls, *edit, *reset, *problems, *control;
  DcbDesign *design;
  char *key;
  const DcbSetting *setting; /* NULL for a card */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (DcbSettingRow, dcb_setting_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_reset (DcbSettingRow *self)
{
  gtk_widget_grab_focus (self->control);
  dcb_design_reset (self->design, self->key);
}

static void
on_control (DcbSettingRow *self)
{
  int value;

  if (self->refreshing)
    return;
  if (GTK_IS_SWITCH (self->control))
    value = gtk_switch_get_active (GTK_SWITCH (self->control));
  else if (GTK_IS_DROP_DOWN (self->control))
    value = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));
  else
    value = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->control));
  dcb_design_set_value (self->design, self->key, value);
}

static GtkWidget *
make_spinner (int least, int most, gboolean zero_is_off)
{
  GtkWidget *spinner = gtk_spin_button_new (NULL, 1, 0);

  dcb_number_entry_set_up (spinner, least, most, zero_is_off);
  return spinner;
}

static void
add_control (DcbSettingRow *self)
{
  const DcbSetting *setting = self->setting;
  const char *labels[G_N_ELEMENTS (setting->choices) + 1] = { NULL };
  const char *signal = "value-changed";

  if (setting == NULL)
    self->control = make_spinner (0, DCB_MAX_COPIES, FALSE);
  else if (setting->type == DCB_SETTING_NUMBER)
    self->control = make_spinner (setting->least, setting->most, setting->zero_is_off);
  else if (setting->type == DCB_SETTING_SWITCH)
    {
      self->control = gtk_switch_new ();
      signal = "notify::active";
    }
  else
    {
      for (int i = 0; i <= setting->most; i++)
        labels[i] = _ (setting->choices[i].label);
      self->control = gtk_drop_down_new_from_strings (labels);
      signal = "notify::selected";
    }
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  dcb_widget_mend_toolkit (self->control);
  gtk_box_append (GTK_BOX (self->controls), self->control);
  g_signal_connect_object (self->control, signal, G_CALLBACK (on_control), self, G_CONNECT_SWAPPED);
}

/* GTK asks the display for the pointer whenever a tooltip is set, so only one that has changed is. */
static void
name_button (GtkWidget *button, char *label)
{
  if (g_strcmp0 (label, gtk_widget_get_tooltip_text (button)) != 0)
    gtk_widget_set_tooltip_text (button, label);
  dcb_widget_set_label (button, label);
  g_free (label);
}

static void
show_words (DcbSettingRow *self, const char *title, const char *help, const char *inert)
{
  gtk_label_set_text (GTK_LABEL (self->title), title);
  dcb_widget_set_label (self->control, title);
  name_button (self->reset, g_strdup_printf (_ ("Reset %s"), title));
  gtk_widget_set_sensitive (self->control, inert == NULL);
  gtk_widget_set_sensitive (self->title, inert == NULL);
  /* A screen reader can then say why, and Tab would leave the list at a row in which nothing takes the focus. */
  gtk_widget_set_focusable (GTK_WIDGET (self), inert != NULL);
  dcb_widget_set_label (GTK_WIDGET (self), inert != NULL ? title : "");
  dcb_widget_set_description (GTK_WIDGET (self), inert);
  if (inert == NULL && help == NULL)
    return;
  gtk_label_set_text (GTK_LABEL (self->help), inert != NULL ? inert : help);
  dcb_widget_set_description (self->control, inert != NULL ? inert : help);
}

/* While the variant has errors, the card keeps its last picture. */
static void
show_card (DcbSettingRow *self, DcbCard card)
{
  const DcbVariant *variant = dcb_design_get_variant (self->design);
  const DcbRules *rules = dcb_design_get_rules (self->design);
  const char *name = dcb_variant_card_name (variant, card);
  g_autofree char *caption = rules != NULL ? dcb_rules_card_caption (rules, card) : NULL;

  show_words (self, name, caption, dcb_setting_inert (dcb_setting_find ("dealing"), &variant->settings));
  gtk_widget_set_visible (self->card, TRUE);
  gtk_widget_set_opacity (self->card, variant->deck[card] > 0 ? 1 : 0.4);
  if (rules != NULL)
    adw_bin_set_child (ADW_BIN (self->card), dcb_card_view_new (rules, card, DCB_CARD_TINY));
  if (!dcb_variant_card_is_own (variant, card))
    return;
  gtk_widget_set_visible (self->edit, TRUE);
  name_button (self->edit, g_strdup_printf (_ ("Edit %s"), name));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->edit), "i", card);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->edit), "editor.open-card");
}

void
dcb_setting_row_refresh (DcbSettingRow *self)
{
  const DcbVariant *variant = dcb_design_get_variant (self->design);
  const DcbSetting *setting = self->setting;
  int value = dcb_design_get_value (self->design, self->key);
  gboolean changed = dcb_design_has_changed (self->design, self->key);

  self->refreshing = TRUE;
  if (GTK_IS_SWITCH (self->control))
    gtk_switch_set_active (GTK_SWITCH (self->control), value);
  else if (GTK_IS_DROP_DOWN (self->control))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), value);
  else
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control), value);
  self->refreshing = FALSE;
  if (setting == NULL)
    show_card (self, dcb_variant_key_card (variant, self->key));
  else
    show_words (self, _ (setting->label),
                _ (setting->type == DCB_SETTING_CHOICE ? setting->choices[value].help : setting->help),
                dcb_setting_inert (setting, &variant->settings));
  /* Its room is kept, so that no text wraps anew and moves the control from under the pointer. */
  gtk_widget_set_child_visible (self->reset, changed);
  gtk_widget_set_sensitive (self->reset, changed);
  dcb_box_show_problems (GTK_BOX (self->problems), self->design, self->key);
}

static void
dcb_setting_row_finalize (GObject *object)
{
  g_object_unref (DCB_SETTING_ROW (object)->design);
  g_free (DCB_SETTING_ROW (object)->key);
  G_OBJECT_CLASS (dcb_setting_row_parent_class)->finalize (object);
}

static void
dcb_setting_row_class_init (DcbSettingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_setting_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-setting-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, controls);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, card);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, title);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, help);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, edit);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, reset);
  gtk_widget_class_bind_template_child (widget_class, DcbSettingRow, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
dcb_setting_row_init (DcbSettingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
dcb_setting_row_new (DcbDesign *design, const char *key)
{
  DcbSettingRow *self = g_object_new (DCB_TYPE_SETTING_ROW, NULL);

  self->design = g_object_ref (design);
  self->key = g_strdup (key);
  self->setting = dcb_setting_find (key);
  add_control (self);
  if (self->setting != NULL && self->setting->type == DCB_SETTING_CHOICE)
    gtk_widget_set_tooltip_text (self->control, _ (self->setting->help));
  return GTK_WIDGET (self);
}

const char *
dcb_setting_row_get_key (DcbSettingRow *self)
{
  return self->key;
}
