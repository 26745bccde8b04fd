/* What was tried in this design, to go back to or to compare. */
#include <glib/gi18n.h>

#include "dcb-attempt-views.h"
#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-focus-keeper.h"
#include "dcb-widgets.h"

enum
{
  MOST_COMPARED = 4
};

struct _DcbHistoryPanel
{
  DcbPanel parent_instance;
  GtkWidget *empty, *filled, *compare, *hint, *scroller, *list, *comparison;
  GArray *rows; /* of DcbAttemptRow, as in the history while `up_to_date` */
  gboolean up_to_date, watching;
};

G_DEFINE_FINAL_TYPE (DcbHistoryPanel, dcb_history_panel, DCB_TYPE_PANEL)

static const DcbAttemptRow *
row_at (DcbHistoryPanel *self, guint index)
{
  return &g_array_index (self->rows, DcbAttemptRow, index);
}

/* Of DcbAttempt. */
static GPtrArray *
list_ticked (DcbHistoryPanel *self)
{
  const GPtrArray *history = dcb_design_get_history (dcb_panel_get_design (DCB_PANEL (self)));
  GPtrArray *ticked = g_ptr_array_new ();

  for (guint i = 0; self->up_to_date && i < self->rows->len; i++)
    if (gtk_check_button_get_active (row_at (self, i)->tick))
      g_ptr_array_add (ticked, history->pdata[i]);
  return ticked;
}

static void
show_view (DcbHistoryPanel *self)
{
  g_autoptr (GPtrArray) ticked = list_ticked (self);
  const DcbVariant *origin = dcb_design_get_origin (dcb_panel_get_design (DCB_PANEL (self)));
  gboolean comparing = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->compare));

  gtk_widget_set_sensitive (self->compare, ticked->len > 0 && ticked->len <= MOST_COMPARED);
  gtk_label_set_text (GTK_LABEL (self->hint), comparing ? _ ("▲ marks a figure that misses its aim.")
                                                        : _ ("Tick up to four to see them side by side."));
  if (comparing == gtk_widget_get_visible (self->list))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller)), 0);
  gtk_widget_set_visible (self->list, !comparing);
  adw_bin_set_child (ADW_BIN (self->comparison), comparing ? dcb_attempts_table_new (ticked, origin) : NULL);
}

static void
go_back_action (GtkWidget *panel, const char *action, GVariant *parameter)
{
  const GPtrArray *history = dcb_design_get_history (dcb_panel_get_design (DCB_PANEL (panel)));
  guint index = g_variant_get_uint32 (parameter);

  if (DCB_HISTORY_PANEL (panel)->up_to_date && index < history->len)
    dcb_panel_take_rules (DCB_PANEL (panel), ((DcbAttempt *) history->pdata[index])->variant);
}

static void
rebuild (DcbHistoryPanel *self, DcbDesign *design)
{
  const GPtrArray *history = dcb_design_get_history (design);
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  dcb_list_truncate (GTK_LIST_BOX (self->list), 0);
  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < history->len; i++)
    {
      DcbAttemptRow row = dcb_attempt_row_new (history->pdata[i], dcb_design_get_origin (design));

      g_signal_connect_object (row.tick, "toggled", G_CALLBACK (show_view), self, G_CONNECT_SWAPPED);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row.go_back), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row.go_back), "history.go-back");
      gtk_list_box_append (GTK_LIST_BOX (self->list), row.row);
      g_array_append_val (self->rows, row);
    }
  self->up_to_date = TRUE;
  gtk_widget_set_visible (self->empty, history->len == 0);
  gtk_widget_set_visible (self->filled, history->len > 0);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->compare), FALSE);
  show_view (self);
  dcb_focus_keeper_finish (keeper);
}

static void
on_history_changed (DcbHistoryPanel *self)
{
  self->up_to_date = FALSE;
  dcb_panel_refresh (DCB_PANEL (self));
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbHistoryPanel *self = DCB_HISTORY_PANEL (panel);
  const GPtrArray *history = dcb_design_get_history (design);

  if (!self->watching)
    g_signal_connect_object (design, "history-changed", G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
  self->watching = TRUE;
  if (!self->up_to_date)
    rebuild (self, design);
  for (guint i = 0; i < history->len; i++)
    {
      gboolean in_use = dcb_design_has_rules_of (design, ((DcbAttempt *) history->pdata[i])->variant);

      gtk_button_set_label (row_at (self, i)->go_back, in_use ? _ ("In Use") : _ ("Apply"));
      dcb_widget_set_style (GTK_WIDGET (row_at (self, i)->go_back), "flat", in_use);
      dcb_widget_set_style (row_at (self, i)->row, "in-use", in_use);
    }
}

static void
on_clear_answer (GtkWidget *panel, const char *response)
{
  if (g_str_equal (response, "clear"))
    dcb_design_clear_history (dcb_panel_get_design (DCB_PANEL (panel)));
}

static void
on_clear (GtkWidget *panel)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "clear", _ ("C_lear"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };

  dcb_ask (panel, _ ("Clear the History?"),
           _ ("What was tried cannot be brought back. The variant itself stays as it is."), responses, on_clear_answer);
}

static void
dcb_history_panel_finalize (GObject *object)
{
  g_array_unref (DCB_HISTORY_PANEL (object)->rows);
  G_OBJECT_CLASS (dcb_history_panel_parent_class)->finalize (object);
}

static void
dcb_history_panel_class_init (DcbHistoryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_history_panel_finalize;
  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "history.go-back", "u", go_back_action);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-history-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, filled);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, compare);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, list);
  gtk_widget_class_bind_template_child (widget_class, DcbHistoryPanel, comparison);
  gtk_widget_class_bind_template_callback (widget_class, show_view);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
dcb_history_panel_init (DcbHistoryPanel *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (DcbAttemptRow));
  gtk_widget_init_template (GTK_WIDGET (self));
}
