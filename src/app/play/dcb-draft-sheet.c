#include "dcb-draft-sheet.h"

#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-tail-guard.h"

enum
{
  CARD_WIDTH = 78,
  MOST_IN_ONE_ROW = 11,
  MOST_SMALL_IN_ONE_ROW = 16
};

struct _DcbDraftSheet
{
  AdwBin parent_instance;
  GtkGrid *stacks;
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
  int count = __builtin_popcount (pool->kinds), place = 0;
  int columns = count > MOST_SMALL_IN_ONE_ROW ? (count + 1) / 2 : count;
  int width = count <= MOST_IN_ONE_ROW
                  ? CARD_WIDTH
                  : MAX (DCB_CARD_SMALL, CARD_WIDTH * MOST_IN_ONE_ROW / MAX (columns, MOST_IN_ONE_ROW + 2) - 4);

  DCB_FOR_EACH_BIT (card, pool->kinds)
    {
      GtkWidget *view = dcb_card_view_new_toggle (rules, card, width);

      self->views[card] = DCB_CARD_VIEW (view);
      self->counts[card] = g_object_new (GTK_TYPE_LABEL, "css-classes", count_styles, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      g_signal_connect_swapped (view, "toggled", G_CALLBACK (on_card), self);
      gtk_grid_attach (self->stacks, view, place % columns, place / columns * 2, 1, 1);
      gtk_grid_attach (self->stacks, GTK_WIDGET (self->counts[card]), place % columns, place / columns * 2 + 1, 1, 1);
      place++;
    }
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
