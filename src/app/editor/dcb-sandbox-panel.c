/* The editor’s sample board, on which cards can be tried. */
#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-focus-keeper.h"
#include "dcb-move-input.h"
#include "dcb-sandbox.h"

struct _DcbSandboxPanel
{
  DcbPanel parent_instance;
  GtkWidget *verdict, *back, *clear, *board, *strip, *cards;
  DcbLine lines[DCB_LINE_IDS]; /* on dcb_largest_grid, so that they outlast a resize */
  int n_lines;
  DcbMoveInput *input;
};

G_DEFINE_FINAL_TYPE (DcbSandboxPanel, dcb_sandbox_panel, DCB_TYPE_PANEL)

static int
list_selected (DcbSandboxPanel *self, DcbCard cards[DCB_MAX_KINDS + 1])
{
  int count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (self->cards); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (dcb_card_view_get_selected (DCB_CARD_VIEW (child)))
      cards[count++] = dcb_card_view_get_card (DCB_CARD_VIEW (child));
  return count;
}

static void
show_sandbox (DcbSandboxPanel *self)
{
  const DcbRules *rules = dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)));
  const char *hint;
  DcbCard cards[DCB_MAX_KINDS + 1];
  int count = list_selected (self, cards);
  g_autofree char *verdict = NULL;
  DcbOverlay overlay = { 0 };
  DcbView view;
  DcbMove play;

  /* A button that a key presses acts a moment later, when the variant may have an error. */
  if (rules == NULL)
    return;
  hint = dcb_rules_have_cards (rules) ? _ ("Select cards to see which lines they leave. Draw lines to try a situation.")
                                      : _ ("These rules have no cards. Draw lines to try the board.");
  dcb_sandbox_view (&view, rules, self->lines, self->n_lines);
  if (!dcb_sandbox_play (&play, rules, cards, count))
    play.n_cards = 0;
  if (play.n_cards == 0 && count > 0)
    hint = _ ("These rules do not allow so many cards in one play.");
  dcb_move_input_pose (self->input, &view, NULL, DCB_OFFER_PREVIEW);
  dcb_move_input_select (self->input, &play);
  verdict = dcb_move_input_explain (self->input);
  gtk_label_set_text (GTK_LABEL (self->verdict), verdict != NULL ? verdict : hint);
  gtk_widget_set_sensitive (self->back, self->n_lines > 0);
  gtk_widget_set_sensitive (self->clear, self->n_lines > 0);
  dcb_move_input_show_board (self->input, DCB_BOARD_VIEW (self->board), &overlay);
}

static void
on_toggled (DcbSandboxPanel *self)
{
  show_sandbox (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->verdict)));
}

static void
on_line (DcbSandboxPanel *self, const DcbMove *move)
{
  const DcbRules *rules = dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)));
  DcbCard cards[DCB_MAX_KINDS + 1];
  DcbLine line = move->line;
  DcbDot dot;

  if (rules == NULL || self->n_lines == DCB_LINE_IDS)
    return;
  dot = dcb_grid_dot (&rules->board.grid, dcb_line_dot (line));
  self->lines[self->n_lines++] = dcb_grid_line (&dcb_largest_grid, dot.column, dot.row, dcb_line_is_vertical (line));
  show_sandbox (self);
  if (list_selected (self, cards) > 0)
    dcb_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->verdict)));
}

static void
on_erase (DcbSandboxPanel *self, GtkWidget *button)
{
  DcbFocusKeeper *keeper = dcb_focus_keeper_new (GTK_WIDGET (self));

  self->n_lines = button == self->back ? MAX (0, self->n_lines - 1) : 0;
  show_sandbox (self);
  dcb_focus_keeper_finish (keeper);
}

/* One of each limit in the deck, and two forces. What was selected stays so. */
static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSandboxPanel *self = DCB_SANDBOX_PANEL (panel);
  const DcbRules *rules = dcb_design_get_rules (design);
  int selected[DCB_MAX_KINDS] = { 0 };
  DcbCard cards[DCB_MAX_KINDS + 1];

  for (int i = list_selected (self, cards) - 1; i >= 0; i--)
    selected[cards[i]]++;
  gtk_widget_set_visible (self->strip, dcb_rules_have_cards (rules));
  dcb_box_clear (GTK_BOX (self->cards));
  for (int card = 0; dcb_rules_have_cards (rules) && card < rules->n_kinds; card++)
    for (int copy = 0; copy < MIN (rules->variant->deck[card], card == DCB_CARD_FORCE ? 2 : 1); copy++)
      {
        GtkWidget *view = dcb_card_view_new_toggle (rules, card, DCB_CARD_SMALL);

        dcb_card_view_set_selected (DCB_CARD_VIEW (view), copy < selected[card]);
        g_signal_connect_object (view, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
        gtk_box_append (GTK_BOX (self->cards), view);
      }
  show_sandbox (self);
}

static void
dcb_sandbox_panel_finalize (GObject *object)
{
  g_object_unref (DCB_SANDBOX_PANEL (object)->input);
  G_OBJECT_CLASS (dcb_sandbox_panel_parent_class)->finalize (object);
}

static void
dcb_sandbox_panel_class_init (DcbSandboxPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_sandbox_panel_finalize;
  DCB_PANEL_CLASS (klass)->refresh = refresh;
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-sandbox-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, back);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, clear);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, board);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, strip);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, cards);
  gtk_widget_class_bind_template_callback (widget_class, on_erase);
}

static void
dcb_sandbox_panel_init (DcbSandboxPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->input = dcb_move_input_new (NULL);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (on_line), self, G_CONNECT_SWAPPED);
}
