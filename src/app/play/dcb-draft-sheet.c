#include "dcb-draft-sheet.h"

#include <glib/gi18n.h>

#include "dcb-card-explainer.h"
#include "dcb-card-spread.h"
#include "dcb-tail-guard.h"

enum
{
  WIDEST_CARD = 92,
  WANTED_HEIGHT = 220
};

struct _DcbDraftSheet
{
  AdwBin parent_instance;
  DcbCardSpread *stacks;
  GtkStack *explainer;
  DcbCardView *views[DCB_MAX_KINDS]; /* NULL for a kind that was never in the pool */
  GtkLabel *counts[DCB_MAX_KINDS];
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
        g_autofree char *count = g_strdup_printf (ngettext ("%d left", "%d left", pool->left[card]), pool->left[card]);

        lost_focus |= pool->left[card] == 0 && gtk_widget_get_focus_child (view) != NULL;
        dcb_card_view_set_remark (self->views[card], count);
        gtk_label_set_text (self->counts[card], pool->left[card] > 0 ? count : "");
        gtk_widget_set_sensitive (view, pool->left[card] > 0);
      }
  if (lost_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

GtkWidget *
dcb_draft_sheet_new (const DcbRules *rules, const DcbPool *pool)
{
  static const char *const count_styles[] = { "caption", "numeric", NULL };
  DcbDraftSheet *self = g_object_new (DCB_TYPE_DRAFT_SHEET, NULL);

  dcb_card_spread_set_limits (self->stacks, WIDEST_CARD, WANTED_HEIGHT);
  DCB_FOR_EACH_BIT (card, pool->kinds)
    {
      GtkWidget *view = dcb_card_view_new_fitted (rules, card, DCB_CARD_TOGGLE);
      GtkBox *stack = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

      self->views[card] = DCB_CARD_VIEW (view);
      self->counts[card] = g_object_new (GTK_TYPE_LABEL, "css-classes", count_styles, "ellipsize", PANGO_ELLIPSIZE_END,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      dcb_explain_card_in (self->explainer, rules, self->views[card]);
      g_signal_connect_swapped (view, "toggled", G_CALLBACK (on_card), self);
      gtk_widget_set_vexpand (view, TRUE);
      gtk_box_append (stack, view);
      gtk_box_append (stack, GTK_WIDGET (self->counts[card]));
      dcb_card_spread_append (self->stacks, GTK_WIDGET (stack));
    }
  dcb_draft_sheet_update (self, pool);
  return GTK_WIDGET (self);
}

static void
dcb_draft_sheet_class_init (DcbDraftSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = dcb_draft_sheet_grab_focus;
  g_type_ensure (DCB_TYPE_CARD_SPREAD);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-draft-sheet.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbDraftSheet, stacks);
  gtk_widget_class_bind_template_child (widget_class, DcbDraftSheet, explainer);
}

static void
dcb_draft_sheet_init (DcbDraftSheet *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
