/* The editor’s sample board, on which cards can be tried and played. */
#include <glib/gi18n.h>

#include "dcb-card-view.h"
#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-focus-keeper.h"
#include "dcb-move-input.h"
#include "dcb-reasons.h"
#include "dcb-sandbox.h"

enum
{
  NO_CARD = -1
};

struct _DcbSandboxPanel
{
  DcbPanel parent_instance;
  GtkWidget *verdict, *board, *status, *play, *strip, *cards;
  DcbSandbox sandbox;
  DcbMoveInput *input;
  guint64 scatterings;
  int featured;
  gboolean newly_featured;
};

G_DEFINE_FINAL_TYPE (DcbSandboxPanel, dcb_sandbox_panel, DCB_TYPE_PANEL)

/* It may be NULL even in a handler: a button that a key presses acts a moment later, when the variant may have an
 * error. */
static const DcbRules *
rules_of (DcbSandboxPanel *self)
{
  return dcb_design_get_rules (dcb_panel_get_design (DCB_PANEL (self)));
}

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
show_status (DcbSandboxPanel *self, const DcbView *view)
{
  const DcbPlayers *players = dcb_move_input_get_players (self->input);
  const DcbPosition *known = &view->known;
  g_autoptr (GString) text = g_string_new (_ ("The board is full"));
  gboolean scored = FALSE;

  if (known->lines_left > 0)
    g_string_printf (text, _ ("%s draws next"), players->name[dcb_sandbox_drawer (view)]);
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    scored |= known->score[seat] != 0;
  for (int seat = 0; scored && seat < known->rules->settings.players; seat++)
    g_string_append_printf (text, " · %s %d", players->name[seat], known->score[seat]);
  gtk_label_set_text (GTK_LABEL (self->status), text->str);
}

/* A new card that finds no line on the sample board must not seem broken. */
static char *
explain_play (const DcbPosition *known, const DcbMove *play, const char *drawer)
{
  g_autofree char *verdict = dcb_position_explain_play (known, play, drawer);
  gboolean follows_the_game = FALSE;
  DcbLines left;

  for (int i = 0; i < play->n_cards; i++)
    follows_the_game |= known->rules->cards[play->cards[i]].changing != 0;
  if (follows_the_game && known->lines_left > 0 && dcb_position_judge (known, play, &left) == DCB_VERDICT_IMPOSSIBLE)
    return g_strjoin (" ", verdict, _ ("Try it after another line."), NULL);
  return g_steal_pointer (&verdict);
}

static char *
explain (DcbSandboxPanel *self, const DcbView *view, gboolean too_many)
{
  const char *drawer = dcb_move_input_get_players (self->input)->name[dcb_sandbox_drawer (view)];
  const DcbMove *play = dcb_move_input_get_selection (self->input);
  char *text = play->n_cards > 0 ? explain_play (&view->known, play, drawer) : dcb_sandbox_explain_turn (view, drawer);

  if (text != NULL)
    return text;
  if (too_many)
    return g_strdup (_ ("These rules do not allow so many cards in one play."));
  return g_strdup (gtk_widget_get_visible (self->strip)
                       ? _ ("Select cards to see which lines they leave. Draw lines to try a situation.")
                       : _ ("These rules have no cards. Draw lines to try the board."));
}

static void
show_sandbox (DcbSandboxPanel *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  DcbCard cards[DCB_MAX_KINDS + 1];
  int count = list_selected (self, cards);
  g_autofree char *verdict = NULL;
  DcbOverlay overlay = { 0 };
  gboolean allowed;
  DcbLines left;
  DcbView view;
  DcbMove play;

  dcb_sandbox_view (&self->sandbox, rules_of (self), &view);
  allowed = dcb_sandbox_play (&play, rules_of (self), cards, count);
  if (!allowed || view.known.step != DCB_STEP_CARDS)
    play.n_cards = 0;
  dcb_move_input_pose (self->input, &view, NULL, DCB_OFFER_PREVIEW);
  dcb_move_input_select (self->input, &play);
  verdict = explain (self, &view, !allowed && count > 0);
  gtk_label_set_text (GTK_LABEL (self->verdict), verdict);
  show_status (self, &view);
  dcb_move_input_show_board (self->input, DCB_BOARD_VIEW (self->board), &overlay);
  gtk_widget_action_set_enabled (widget, "sandbox.back", self->sandbox.n_steps > 0);
  gtk_widget_action_set_enabled (widget, "sandbox.clear", self->sandbox.n_steps > 0);
  gtk_widget_action_set_enabled (widget, "sandbox.play",
                                 play.n_cards > 0 && view.known.lines_left > 0 &&
                                     dcb_position_judge (&view.known, &play, &left) == DCB_VERDICT_STANDS);
}

static void
announce_verdict (DcbSandboxPanel *self)
{
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->verdict)));
}

static void
on_toggled (DcbSandboxPanel *self)
{
  if (rules_of (self) == NULL)
    return;
  show_sandbox (self);
  announce_verdict (self);
}

/* Only cards that have been played can refuse a line. */
static void
on_line (DcbSandboxPanel *self, const DcbMove *move)
{
  const DcbPosition *known = &dcb_move_input_get_view (self->input)->known;
  g_autoptr (GError) error = NULL;
  DcbCard cards[DCB_MAX_KINDS + 1];

  if (rules_of (self) == NULL)
    return;
  if (known->step == DCB_STEP_LINE && !dcb_position_check (known, move, &error))
    gtk_label_set_text (GTK_LABEL (self->verdict), error->message);
  else
    {
      dcb_sandbox_add (&self->sandbox, rules_of (self), move);
      show_sandbox (self);
    }
  if (error != NULL || list_selected (self, cards) > 0)
    announce_verdict (self);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbSandboxPanel *self = DCB_SANDBOX_PANEL (widget);
  const DcbRules *rules = rules_of (self);
  DcbFocusKeeper *keeper;

  if (rules == NULL)
    return;
  keeper = dcb_focus_keeper_new (widget);
  if (g_str_equal (action, "sandbox.play"))
    dcb_sandbox_add (&self->sandbox, rules, dcb_move_input_get_selection (self->input));
  else if (g_str_equal (action, "sandbox.back"))
    dcb_sandbox_take_back (&self->sandbox, rules);
  else if (g_str_equal (action, "sandbox.scatter"))
    dcb_sandbox_scatter (&self->sandbox, rules, ++self->scatterings);
  else
    self->sandbox.n_steps = 0;
  show_sandbox (self);
  if (g_str_equal (action, "sandbox.play"))
    gtk_widget_grab_focus (self->board);
  dcb_focus_keeper_finish (keeper);
  announce_verdict (self);
}

static void
add_card (DcbSandboxPanel *self, const DcbRules *rules, DcbCard card, gboolean selected)
{
  GtkWidget *view = dcb_card_view_new_toggle (rules, card, DCB_CARD_SMALL);

  dcb_card_view_set_selected (DCB_CARD_VIEW (view), selected);
  g_signal_connect_object (view, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->cards), view);
}

/* One of each card in the deck, and two forces. What was selected stays so. */
static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbSandboxPanel *self = DCB_SANDBOX_PANEL (panel);
  const DcbRules *rules = dcb_design_get_rules (design);
  int selected[DCB_MAX_KINDS] = { 0 };
  DcbCard cards[DCB_MAX_KINDS + 1];

  for (int i = list_selected (self, cards) - 1; i >= 0 && !self->newly_featured; i--)
    selected[cards[i]]++;
  dcb_box_clear (GTK_BOX (self->cards));
  if (self->featured != NO_CARD)
    add_card (self, rules, self->featured, self->newly_featured || selected[self->featured] > 0);
  for (int card = 0; dcb_rules_have_cards (rules) && card < rules->n_kinds; card++)
    for (int copy = 0;
         card != self->featured && copy < MIN (rules->variant->deck[card], card == DCB_CARD_FORCE ? 2 : 1); copy++)
      add_card (self, rules, card, copy < selected[card]);
  gtk_widget_set_visible (self->strip, gtk_widget_get_first_child (self->cards) != NULL);
  gtk_widget_set_visible (self->play, gtk_widget_get_visible (self->strip));
  if (self->newly_featured && self->scatterings == 0)
    dcb_sandbox_scatter (&self->sandbox, rules, ++self->scatterings);
  self->newly_featured = FALSE;
  show_sandbox (self);
}

void
dcb_sandbox_panel_feature (DcbSandboxPanel *self, DcbCard card)
{
  self->newly_featured |= self->featured != card;
  self->featured = card;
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
  static const char *const actions[] = { "sandbox.play", "sandbox.back", "sandbox.scatter", "sandbox.clear" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_sandbox_panel_finalize;
  DCB_PANEL_CLASS (klass)->refresh = refresh;
  DCB_PANEL_CLASS (klass)->needs_rules = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-sandbox-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, board);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, status);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, play);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, strip);
  gtk_widget_class_bind_template_child (widget_class, DcbSandboxPanel, cards);
}

static void
dcb_sandbox_panel_init (DcbSandboxPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->featured = NO_CARD;
  self->input = dcb_move_input_new (NULL);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (on_line), self, G_CONNECT_SWAPPED);
}
