#include "dcb-condition-row.h"

#include <glib/gi18n.h>

#include "dcb-card-edits.h"
#include "dcb-widgets.h"

struct _DcbConditionRow
{
  GtkListBoxRow parent_instance;
  GtkWidget *must, *must_not, *label, *remove;
  DcbCondition condition;
};

G_DEFINE_FINAL_TYPE (DcbConditionRow, dcb_condition_row, GTK_TYPE_LIST_BOX_ROW)

static guint demanded_signal;

/* The two buttons are no group, since a card from a file may have both. */
static void
on_demand (DcbConditionRow *self, GtkWidget *button)
{
  if (button != self->remove)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  g_signal_emit (self, demanded_signal, 0, self->condition,
                 button == self->must       ? DCB_DEMAND_MUST
                 : button == self->must_not ? DCB_DEMAND_MUST_NOT
                                            : DCB_DEMAND_NONE);
}

void
dcb_condition_row_show (DcbConditionRow *self, const DcbCardParts *parts)
{
  gtk_widget_set_visible (GTK_WIDGET (self), (parts->must | parts->must_not) >> self->condition & 1);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->must), parts->must >> self->condition & 1);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->must_not), parts->must_not >> self->condition & 1);
}

static gboolean
dcb_condition_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DCB_CONDITION_ROW (widget)->must);
}

static void
dcb_condition_row_class_init (DcbConditionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = dcb_condition_row_grab_focus;
  demanded_signal = g_signal_new ("demanded", DCB_TYPE_CONDITION_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-condition-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbConditionRow, must);
  gtk_widget_class_bind_template_child (widget_class, DcbConditionRow, must_not);
  gtk_widget_class_bind_template_child (widget_class, DcbConditionRow, label);
  gtk_widget_class_bind_template_child (widget_class, DcbConditionRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_demand);
}

static void
dcb_condition_row_init (DcbConditionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
name_button (GtkWidget *button, char *label)
{
  dcb_widget_set_label (button, label);
  g_free (label);
}

GtkWidget *
dcb_condition_row_new (DcbCondition condition)
{
  DcbConditionRow *self = g_object_new (DCB_TYPE_CONDITION_ROW, NULL);
  const char *label = _ (dcb_conditions[condition].label);

  self->condition = condition;
  gtk_label_set_text (GTK_LABEL (self->label), label);
  name_button (self->must, g_strdup_printf (_ ("Must: %s"), label));
  name_button (self->must_not, g_strdup_printf (_ ("Must Not: %s"), label));
  name_button (self->remove, g_strdup_printf (_ ("Remove: %s"), label));
  gtk_widget_set_tooltip_text (self->remove, _ ("Remove the Condition"));
  return GTK_WIDGET (self);
}
