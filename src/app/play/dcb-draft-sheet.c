#include "dcb-draft-sheet.h"

#include "dcb-card-view.h"
#include "dcb-tail-guard.h"

enum
{
  CARD_WIDTH = 82
};

struct _DcbDraftSheet
{
  AdwBin parent_instance;
  GtkFlowBox *stacks;
  DcbCardView *views[DCB_MAX_KINDS]; /* NULL for a kind that was never in the pool */
};

G_DEFINE_FINAL_TYPE (DcbDraftSheet, dcb_draft_sheet, ADW_TYPE_BIN)

static void
on_card (DcbDraftSheet *self, DcbCardView *view)
{
  dcb_card_view_set_selected (view, FALSE);
  /* The second half of a double click would take the next player's card. */
  dcb_tail_guard_raise ();
  gtk_widget_activate_action (GTK_WIDGET (self), "play.draft", "i", dcb_card_view_get_card (view));
}

static gboolean
dcb_draft_sheet_grab_focus (GtkWidget *widget)
{
  DcbDraftSheet *self = DCB_DRAFT_SHEET (widget);

  for (int card = 0; card < DCB_MAX_KINDS; card++)
    if (self->views[card] != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->views[card])))
      return TRUE;
  return FALSE;
}

void
dcb_draft_sheet_update (DcbDraftSheet *self, const DcbPool *pool)
{
  gboolean lost_focus = FALSE;

  for (int card = 0; card < DCB_MAX_KINDS; card++)
    if (self->views[card] != NULL)
      {
        GtkWidget *view = GTK_WIDGET (self->views[card]);
        g_autofree char *count = g_strdup_printf ("×%d", pool->left[card]);

        lost_focus |= pool->left[card] == 0 && gtk_widget_get_focus_child (view) != NULL;
        dcb_card_view_set_badge (self->views[card], count);
        gtk_widget_set_sensitive (view, pool->left[card] > 0);
      }
  if (lost_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

GtkWidget *
dcb_draft_sheet_new (const DcbRules *rules, const DcbPool *pool)
{
  DcbDraftSheet *self = g_object_new (DCB_TYPE_DRAFT_SHEET, NULL);

  DCB_FOR_EACH_BIT (card, pool->kinds)
    {
      GtkWidget *view = dcb_card_view_new_toggle (rules, card, CARD_WIDTH);

      self->views[card] = DCB_CARD_VIEW (view);
      g_signal_connect_swapped (view, "toggled", G_CALLBACK (on_card), self);
      gtk_flow_box_append (self->stacks,
                           g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", view, "focusable", FALSE, NULL));
    }
  gtk_flow_box_set_max_children_per_line (self->stacks, __builtin_popcount (pool->kinds));
  dcb_draft_sheet_update (self, pool);
  return GTK_WIDGET (self);
}

static void
dcb_draft_sheet_class_init (DcbDraftSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = dcb_draft_sheet_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-draft-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbDraftSheet, stacks);
}

static void
dcb_draft_sheet_init (DcbDraftSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
