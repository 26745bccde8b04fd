/* Makes the review page show its study. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-card-rows.h"
#include "dcb-diagram.h"
#include "dcb-library.h"
#include "dcb-moves.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  MOST_REFILLS_IN_ONE_ROW = 4
};

void
dcb_review_refresh_board (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  DcbMove play = dcb_review_selection (self);
  g_autofree char *status = dcb_review_describe_status (self, &play);
  DcbOverlay overlay = { .chains = dcb_review_option (self, "chains") };

  if (play.n_cards > 0)
    overlay.previewing = dcb_position_judge (known, &play, &overlay.preview) == DCB_VERDICT_STANDS;
  if (self->pointed != DCB_NO_LINE)
    dcb_lines_add (&overlay.lit, self->pointed);
  if (dcb_review_option (self, "numbers"))
    dcb_overlay_add_numbers (&overlay, self->study->cursor);
  if (self->mistakes == NULL)
    dcb_overlay_add_drawings (&overlay, self->study->cursor);
  else if (dcb_review_mistake (self)->move.kind == DCB_MOVE_LINE)
    dcb_overlay_add_shape (&overlay,
                           (DcbBoardShape){ DCB_BOARD_SHAPE_LINE, DCB_PEN_RED, dcb_review_mistake (self)->move.line });
  for (guint i = 0; self->advice != NULL && i < self->advice->lines->len; i++)
    {
      const DcbEstimate *estimate = &g_array_index (self->advice->lines, DcbEstimate, i);

      dcb_lines_add (&overlay.valued, estimate->move.line);
      overlay.value[estimate->move.line] = (gint16) lround (estimate->boxes);
    }
  dcb_board_view_show (self->board, &self->view, &self->players, &overlay);
  gtk_label_set_text (self->status, status);
  dcb_review_enable (self, "pass", known->step == DCB_STEP_CARDS);
  dcb_review_enable (self, "play", play.n_cards > 0);
  dcb_review_enable (self, "play-backed",
                     play.n_cards > 0 && dcb_position_may_hold (known, known->turn, DCB_CARD_FORCE));
}

static GtkWidget *
new_refill_button (const DcbRules *rules, const DcbMove *move)
{
  g_autofree char *label = dcb_move_label (rules, move);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", dcb_variant_card_name (rules->variant, move->cards[0]),
                                  "single-line-mode", TRUE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", name, "focus-on-click", FALSE, NULL);

  dcb_widget_set_label (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", move->cards[0]);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.refill");
  return button;
}

/* In a recorded game any card may turn up, and eight of them need two rows. */
static void
offer_refills (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  GtkGrid *grid = GTK_GRID (self->refills);
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = known->step == DCB_STEP_REFILL && self->study->hands_open ? dcb_position_list_moves (known, moves) : 0;
  int columns = count > MOST_REFILLS_IN_ONE_ROW ? (count + 1) / 2 : MOST_REFILLS_IN_ONE_ROW;
  int focused = -1;
  GtkWidget *button;

  for (int i = 0; (button = gtk_widget_get_first_child (self->refills)) != NULL; i++)
    {
      focused = gtk_widget_is_focus (button) ? i : focused;
      gtk_grid_remove (grid, button);
    }
  dcb_widget_set_style (self->refills, "review-two-rows", count > columns);
  for (int i = 0; i < count; i++)
    {
      button = new_refill_button (known->rules, &moves[i]);
      gtk_grid_attach (grid, button, i % columns, i / columns, 1, 1);
      if (i == focused)
        gtk_widget_grab_focus (button);
    }
  if (known->step == DCB_STEP_REFILL && !self->study->hands_open)
    gtk_grid_attach (
        grid, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open the Hands…"), "action-name", "review.open-hands", NULL),
        0, 0, 1, 1);
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->refills, GTK_TYPE_SCROLLED_WINDOW),
                          known->step == DCB_STEP_REFILL);
}

static void
show_position (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  const DcbStudy *study = self->study;
  g_autofree char *sentence = dcb_game_describe_node (study->game, study->cursor);

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), sentence);
  dcb_review_show_seats (self);
  gtk_widget_set_visible (self->in_force, dcb_show_cards_in_force (self->in_force, &self->view));
  gtk_widget_set_visible (self->discard_area, dcb_show_discards (self->discards, &self->view));
  gtk_widget_set_visible (self->card_moves, known->step == DCB_STEP_CARDS);
  gtk_widget_set_visible (self->back_button, known->seats[known->turn].n_hand > 0);
  offer_refills (self);
  gtk_range_set_range (self->slider, 0, MAX (study->line_end->number, 1));
  gtk_range_set_value (self->slider, study->cursor->number);
}

static void
show_notes (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  const DcbNotes *notes = dcb_node_notes (study->cursor);
  const DcbGrid *grid = &study->game->rules->board.grid;

  dcb_move_tree_show (self->tree, study->game, study->revision, study->cursor);
  if (!self->typing)
    dcb_comment_view_show (self->comment, grid, notes->comment[DCB_BY_PERSON]);
  dcb_comment_view_show (self->computer_comment, grid, notes->comment[DCB_BY_COMPUTER]);
  gtk_widget_set_visible (self->computer_comment_area, notes->comment[DCB_BY_COMPUTER] != NULL);
  /* Behind its tab, the analysis covers that comment. */
  gtk_label_set_text (self->verdict, notes->comment[DCB_BY_COMPUTER] != NULL ? notes->comment[DCB_BY_COMPUTER] : "");
  gtk_widget_set_visible (GTK_WIDGET (self->verdict), notes->comment[DCB_BY_COMPUTER] != NULL && !self->wide);
  dcb_review_set_option (self, "mark", notes->mark);
  dcb_review_enable (self, "mark", study->cursor->parent != NULL);
  dcb_review_enable (self, "delete", study->cursor->parent != NULL);
  dcb_review_enable (self, "promote", dcb_node_depth (study->cursor) > 0);
  dcb_review_enable (self, "clear-drawings", notes->n_drawings > 0);
}

static char *
describe_state (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  GString *text = g_string_new (dcb_variant_display_name (study->game->rules->variant));
  g_autofree char *eyes = dcb_review_name_eyes (self, self->view.eyes);

  if (self->view.eyes != DCB_EYES_ALL && dcb_rules_have_cards (study->game->rules))
    g_string_append_printf (text, " · %s", eyes);
  if (self->unsaved && !dcb_study_is_for_collection (study))
    g_string_append_printf (text, " · %s", _ ("Not saved"));
  return g_string_free (text, FALSE);
}

static void
show_game (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  const DcbGame *game = study->game;
  gboolean over = dcb_game_is_over (game);
  g_autofree char *title = g_strdelimit (dcb_game_display_title (game), "\r\n", ' ');
  g_autofree char *subtitle = g_strdelimit (describe_state (self), "\r\n", ' ');

  if (!g_str_equal (title, dcb_page_get_title (DCB_PAGE (self))))
    dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  dcb_review_set_option (self, "eyes", self->view.eyes);
  dcb_review_set_option (self, "recording", study->recording);
  dcb_review_enable (self, "undo", study->undo.length > 0);
  dcb_review_enable (self, "redo", study->redo.length > 0);
  dcb_review_enable (self, "public", study->hands_open && dcb_rules_have_cards (game->rules));
  dcb_review_enable (self, "redeal", study->hands_open && dcb_rules_have_cards (game->rules));
  dcb_review_enable (self, "recording", !over);
  dcb_review_enable (self, "play-on", !over && !dcb_game_is_picking (game));
  dcb_review_enable (self, "play-here", self->view.known.step != DCB_STEP_OVER && !dcb_game_is_picking (game));
  gtk_widget_set_sensitive (GTK_WIDGET (self->comment), !dcb_game_is_picking (game));
}

/* A button or card that had the focus may just have gone. */
static void
rescue_focus (DcbReviewPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus == NULL || gtk_widget_get_root (focus) == NULL || !gtk_widget_is_visible (focus) ||
      !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->slider));
}

void
dcb_review_refresh (DcbReviewPage *self)
{
  self->refreshing = TRUE;
  dcb_study_view (self->study, &self->view);
  dcb_review_show_players (self);
  show_game (self);
  if (!self->typing)
    show_position (self);
  show_notes (self);
  dcb_review_refresh_analysis (self);
  dcb_review_refresh_advice (self);
  if (!self->typing)
    dcb_review_refresh_charts (self);
  dcb_review_refresh_board (self);
  self->refreshing = FALSE;
  if (self->shown)
    rescue_focus (self);
}
