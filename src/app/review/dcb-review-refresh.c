/* Makes the review page show its study. */
#include "dcb-review-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-card-rows.h"
#include "dcb-chains.h"
#include "dcb-collection.h"
#include "dcb-diagram.h"
#include "dcb-library.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

DcbMove
dcb_review_selection (DcbReviewPage *self)
{
  DcbMove play = { .kind = DCB_MOVE_PLAY };

  if (self->view.known.step == DCB_STEP_CARDS)
    play.n_cards =
        dcb_seat_panel_get_selection (self->panels[dcb_position_table_owner (&self->view.known)], play.cards);
  return play;
}

static char *
describe_chains (const DcbPosition *position)
{
  g_autoptr (GArray) chains = dcb_position_chains (position);
  DcbLines lines;
  int safe = dcb_position_safe_lines (position, &lines);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%d safe line.", "%d safe lines.", safe), safe);
  for (int loops = 0; loops < 2; loops++)
    {
      g_autoptr (GString) lengths = g_string_new (NULL);

      for (guint i = 0; i < chains->len; i++)
        if (!g_array_index (chains, DcbChain, i).loop == !loops)
          g_string_append_printf (lengths, "%s%d", lengths->len > 0 ? ", " : "",
                                  g_array_index (chains, DcbChain, i).length);
      if (lengths->len > 0)
        g_string_append_printf (g_string_append_c (text, ' '), loops ? _ ("Loops: %s.") : _ ("Chains: %s."),
                                lengths->str);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_status (DcbReviewPage *self, const DcbMove *play)
{
  const DcbPosition *known = &self->view.known;
  const DcbGame *game = self->study->game;
  const char *name = self->players.name[dcb_position_chooser (known)];

  if (dcb_game_is_picking (game))
    return g_strdup ("");
  if (known->step == DCB_STEP_OVER)
    return dcb_game_describe_result (game, known);
  if (play->n_cards > 0)
    return dcb_position_explain_play (known, play, self->players.name[dcb_rules_next_seat (game->rules, known->turn)]);
  if (dcb_review_option (self, "chains"))
    return describe_chains (known);
  if (known->step == DCB_STEP_LINE)
    return g_strdup_printf (self->study->recording ? _ ("%s to draw. Click the line that was played.")
                                                   : _ ("%s to draw. Click a line to try it."),
                            name);
  return g_strdup_printf (known->step == DCB_STEP_CARDS ? _ ("%s may play cards.") : _ ("%s refills."), name);
}

void
dcb_review_refresh_board (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  DcbMove play = dcb_review_selection (self);
  g_autofree char *status = describe_status (self, &play);
  DcbOverlay overlay = { .chains = dcb_review_option (self, "chains") };

  if (play.n_cards > 0)
    overlay.previewing = dcb_position_judge (known, &play, &overlay.preview) == DCB_VERDICT_STANDS;
  if (self->pointed != DCB_NO_LINE)
    dcb_lines_add (&overlay.lit, self->pointed);
  if (dcb_review_option (self, "numbers"))
    dcb_overlay_add_numbers (&overlay, self->study->cursor);
  if (self->mistakes == NULL)
    dcb_overlay_add_drawings (&overlay, self->study->cursor);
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

static void
offer_refills (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = known->step == DCB_STEP_REFILL && self->study->hands_open ? dcb_position_list_moves (known, moves) : 0;

  dcb_row_clear (self->refills);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *label = dcb_move_label (known->rules, &moves[i]);
      GtkWidget *name =
          g_object_new (GTK_TYPE_LABEL, "label", dcb_variant_card_name (known->rules->variant, moves[i].cards[0]),
                        "single-line-mode", TRUE, NULL);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", name, "focus-on-click", FALSE, NULL);

      dcb_widget_set_label (button, label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", moves[i].cards[0]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "review.refill");
      gtk_box_append (GTK_BOX (self->refills), button);
    }
  if (known->step == DCB_STEP_REFILL && !self->study->hands_open)
    gtk_box_append (GTK_BOX (self->refills), g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open the Hands…"),
                                                           "action-name", "review.open-hands", NULL));
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->refills, GTK_TYPE_SCROLLED_WINDOW),
                          known->step == DCB_STEP_REFILL);
}

/* Six panels are taller than a small window. */
static void
scroll_to_seat (DcbReviewPage *self, int seat)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self->seats), GTK_TYPE_VIEWPORT);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->panels[seat]), GTK_WIDGET (self->seats), &bounds))
    gtk_adjustment_clamp_page (scroll, bounds.origin.y, bounds.origin.y + 1.15 * bounds.size.height);
}

static void
show_position (DcbReviewPage *self)
{
  const DcbPosition *known = &self->view.known;
  const DcbStudy *study = self->study;
  g_autofree char *sentence = dcb_game_describe_node (study->game, study->cursor);

  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->sentence), sentence);
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      dcb_seat_panel_show (self->panels[seat], &self->view, &self->players, seat);
      dcb_seat_panel_set_selectable (self->panels[seat],
                                     known->step == DCB_STEP_CARDS && seat == dcb_position_table_owner (known));
    }
  gtk_widget_set_visible (self->in_force, dcb_show_cards_in_force (self->in_force, &self->view));
  gtk_widget_set_visible (self->discard_area, dcb_show_discards (self->discards, &self->view));
  gtk_widget_set_visible (self->card_moves, known->step == DCB_STEP_CARDS);
  gtk_widget_set_visible (self->back_button, known->seats[known->turn].n_hand > 0);
  offer_refills (self);
  scroll_to_seat (self, known->step == DCB_STEP_LINE ? known->turn : dcb_position_table_owner (known));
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
  dcb_review_set_option (self, "mark", notes->mark);
  dcb_review_enable (self, "mark", study->cursor->parent != NULL);
  dcb_review_enable (self, "delete", study->cursor->parent != NULL);
  dcb_review_enable (self, "promote", dcb_node_depth (study->cursor) > 0);
  dcb_review_enable (self, "clear-drawings", notes->n_drawings > 0);
}

static void
add_eyes (DcbReviewPage *self, const char *label, int eyes)
{
  g_autoptr (GString) plain = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (plain, "_", "__", 0);
  item = g_menu_item_new (plain->str, NULL);
  g_menu_item_set_action_and_target (item, "review.eyes", "i", eyes);
  g_menu_append_item (self->eyes_menu, item);
}

static void
show_players (DcbReviewPage *self)
{
  const DcbGame *game = self->study->game;
  DcbPlayers before = self->players;

  dcb_players_from_game (&self->players, game);
  if (!dcb_rules_have_cards (game->rules) || memcmp (&before, &self->players, sizeof before) == 0)
    return;
  g_menu_remove_all (self->eyes_menu);
  add_eyes (self, _ ("As the Public Saw It"), DCB_EYES_PUBLIC);
  add_eyes (self, _ ("All Hands Open"), DCB_EYES_ALL);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *label = g_strdup_printf (_ ("As %s Saw It"), self->players.name[seat]);

      add_eyes (self, label, seat);
    }
}

static void
show_game (DcbReviewPage *self)
{
  const DcbStudy *study = self->study;
  const DcbGame *game = study->game;
  gboolean over = dcb_game_is_over (game);
  gboolean warns = self->unsaved && (study->file == NULL || !dcb_collection_holds (study->file));
  g_autofree char *title = g_strdelimit (dcb_game_display_title (game), "\r\n", ' ');
  g_autofree char *subtitle = g_strdelimit (
      g_strjoin (" · ", dcb_variant_display_name (game->rules->variant), warns ? _ ("Not saved") : NULL, NULL), "\r\n",
      ' ');

  if (!g_str_equal (title, dcb_page_get_title (DCB_PAGE (self))))
    dcb_page_set_title (self, title);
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

void
dcb_review_refresh (DcbReviewPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus;

  self->refreshing = TRUE;
  dcb_study_view (self->study, &self->view);
  show_players (self);
  show_game (self);
  if (!self->typing)
    show_position (self);
  show_notes (self);
  dcb_review_refresh_analysis (self);
  dcb_review_refresh_charts (self);
  dcb_review_refresh_board (self);
  self->refreshing = FALSE;
  /* A button or card that had the focus may just have gone. */
  focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  if (focus == NULL || gtk_widget_get_root (focus) == NULL || !gtk_widget_is_visible (focus) ||
      !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->slider));
}
