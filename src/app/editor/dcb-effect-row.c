#include "dcb-effect-row.h"

#include <glib/gi18n.h>

#include "dcb-number-entry.h"
#include "dcb-widgets.h"

struct _DcbEffectRow
{
  GtkBox parent_instance;
  GtkWidget *choice, *title, *help, *boxes;
  DcbEffect effect;
};

G_DEFINE_FINAL_TYPE (DcbEffectRow, dcb_effect_row, GTK_TYPE_BOX)

static guint chosen_signal, boxes_chosen_signal;

static void
on_chosen (DcbEffectRow *self)
{
  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (self->choice)))
    g_signal_emit (self, chosen_signal, 0, self->effect);
}

static void
on_boxes (DcbEffectRow *self)
{
  g_signal_emit (self, boxes_chosen_signal, 0, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->boxes)));
}

void
dcb_effect_row_show (DcbEffectRow *self, const DcbCardParts *parts)
{
  gboolean counts = parts->effect == self->effect && dcb_effects[self->effect].counts_boxes;

  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->choice), parts->effect == self->effect);
  /* Its room is kept, so that no row moves from under the pointer. */
  gtk_widget_set_child_visible (self->boxes, counts);
  gtk_widget_set_sensitive (self->boxes, counts);
  if (counts)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->boxes), parts->boxes);
}

static void
dcb_effect_row_class_init (DcbEffectRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal =
      g_signal_new ("chosen", DCB_TYPE_EFFECT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  boxes_chosen_signal = g_signal_new ("boxes-chosen", DCB_TYPE_EFFECT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-effect-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbEffectRow, choice);
  gtk_widget_class_bind_template_child (widget_class, DcbEffectRow, title);
  gtk_widget_class_bind_template_child (widget_class, DcbEffectRow, help);
  gtk_widget_class_bind_template_child (widget_class, DcbEffectRow, boxes);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_boxes);
}

static void
dcb_effect_row_init (DcbEffectRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_number_entry_set_up (self->boxes, 1, DCB_MAX_CAP, FALSE);
}

GtkWidget *
dcb_effect_row_new (DcbEffect effect, DcbEffectRow *sibling)
{
  DcbEffectRow *self = g_object_new (DCB_TYPE_EFFECT_ROW, NULL);
  const DcbEffectInfo *info = &dcb_effects[effect];

  self->effect = effect;
  gtk_check_button_set_group (GTK_CHECK_BUTTON (self->choice),
                              sibling != NULL ? GTK_CHECK_BUTTON (sibling->choice) : NULL);
  gtk_label_set_text (GTK_LABEL (self->title), _ (info->label));
  gtk_label_set_text (GTK_LABEL (self->help), _ (info->help));
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->choice), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  dcb_widget_set_label (self->choice, _ (info->label));
  dcb_widget_set_description (self->choice, _ (info->help));
  gtk_widget_set_visible (self->boxes, info->counts_boxes);
  return GTK_WIDGET (self);
}
