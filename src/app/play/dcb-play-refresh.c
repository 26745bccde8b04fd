/* Makes the play page show its match. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-card-rows.h"
#include "dcb-hand-sheet.h"
#include "dcb-prompt.h"
#include "dcb-result-sheet.h"
#include "dcb-widgets.h"

enum
{
  NO_SHEET = 0,
  RESULT_SHEET = 1,
  GRAND_WIDTH = 1500 /* of a window in which the cards to pick from are shown larger */
};

typedef struct
{
  DcbStage stage;
  DcbHand hand;
  gboolean person; /* a person is to act on the public screen */
  gboolean selecting;
} State;

void
dcb_play_refresh_notes (DcbPlayPage *self)
{
  dcb_session_tick (self->session, self->shown, g_get_monotonic_time ());
  for (int seat = 0; seat < self->view.known.rules->settings.players; seat++)
    {
      g_autoptr (GString) note = g_string_new (NULL);
      DcbLevel level;

      if (self->session->clock.on)
        {
          g_autofree char *time = dcb_clock_describe (&self->session->clock, seat);

          g_string_append (note, time);
        }
      if (dcb_match_is_computer (self->match, seat, &level))
        {
          g_string_append (note, note->len > 0 ? " · " : "");
          g_string_append_printf (note, _ ("Computer: %s"), dcb_level_name (level));
        }
      dcb_seat_panel_set_note (dcb_table_view_get_panel (self->table, seat), note->len > 0 ? note->str : NULL);
    }
}

static void
offer_hand (DcbPlayPage *self, DcbSeatPanel *panel, int seat, gboolean offered)
{
  GtkWidget *button = g_object_get_data (G_OBJECT (panel), "hand-button");

  if (button == NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s’s hand"), self->players.name[seat]);

      button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-reveal-symbolic", "tooltip-text", _ ("My Hand"),
                             "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
      dcb_widget_set_label (button, label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", seat);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "play.look");
      g_object_set_data (G_OBJECT (panel), "hand-button", button);
      dcb_seat_panel_set_extra (panel, button);
    }
  gtk_widget_set_visible (button, offered);
}

static void
show_table (DcbPlayPage *self, const State *state)
{
  const DcbPosition *known = &self->view.known;
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);
  DcbMove play = *dcb_match_selection (self->match);

  play.backed = state->hand.errand == DCB_ERRAND_BACK && state->hand.can_back;
  if (play.n_cards > 0 && self->session->preview)
    overlay->previewing = dcb_position_judge (known, &play, &overlay->preview) == DCB_VERDICT_STANDS;
  if (self->hint != NULL && self->hinted.kind == DCB_MOVE_LINE)
    dcb_lines_add (&overlay->lit, self->hinted.line);
  dcb_table_view_show (self->table, &self->view, &self->players, overlay, state->selecting);
  dcb_board_view_set_mode (dcb_table_view_get_board (self->table),
                           state->person ? DCB_BOARD_MODE_PLAY : DCB_BOARD_MODE_LOOK);
  gtk_widget_set_visible (GTK_WIDGET (self->table), state->stage != DCB_STAGE_PICK);
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      DcbSeatPanel *panel = dcb_table_view_get_panel (self->table, seat);

      dcb_seat_panel_set_on_turn (panel, seat == dcb_match_actor (self->match));
      if (state->selecting && seat == dcb_position_table_owner (known))
        dcb_seat_panel_set_selection (panel, play.cards, play.n_cards);
      offer_hand (self, panel, seat,
                  dcb_rules_have_cards (known->rules) && known->seats[seat].n_hand > 0 &&
                      state->stage != DCB_STAGE_OVER && !dcb_match_is_computer (self->match, seat, NULL));
    }
  dcb_play_refresh_notes (self);
}

static void
show_banner (DcbPlayPage *self)
{
  g_autofree char *title = dcb_prompt_title (self->match);
  g_autofree char *detail =
      self->hint != NULL ? g_strdup (self->hint) : dcb_prompt_detail (self->match, self->session->preview);
  int actor = dcb_match_actor (self->match);

  gtk_label_set_text (self->prompt, title);
  dcb_page_show_detail (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), actor >= 0);
  dcb_picture_show_emblem (self->emblem, self->players.colour[MAX (actor, 0)]);
  gtk_widget_set_visible (GTK_WIDGET (self->in_force),
                          dcb_show_cards_in_force (GTK_WIDGET (self->in_force), &self->view));
}

static void
show_commands (DcbPlayPage *self, const State *state)
{
  const DcbSettings *settings = &self->view.known.rules->settings;
  int selected = dcb_match_selection (self->match)->n_cards;
  gboolean playable = selected > 0 && selected <= settings->max_play;
  gboolean spent = dcb_prompt_selection_is_spent (self->match);
  int boxes = state->person ? dcb_match_claimable (self->match) : 0;
  g_autofree char *claim = g_strdup_printf (ngettext ("Claim %d Box", "Claim %d Boxes", boxes), boxes);

  gtk_button_set_label (self->claim_button, claim);
  gtk_button_set_label (self->play_button, spent ? _ ("Discard and Refill") : _ ("Play Cards"));
  dcb_page_offer (DCB_PAGE (self), "play.claim", GTK_WIDGET (self->claim_button), boxes > 0);
  dcb_page_offer (DCB_PAGE (self), "play.reclaim", GTK_WIDGET (self->wait_button),
                  state->person && selected == 0 && dcb_match_passed_over (self->match) >= 0);
  dcb_page_offer (DCB_PAGE (self), "play.pass", NULL, state->selecting && state->person);
  gtk_widget_set_visible (self->pass_button, state->selecting && state->stage == DCB_STAGE_CARDS);
  /* Whether the hand holds a force must make no difference here; its size is public. */
  dcb_page_offer (DCB_PAGE (self), "play.back", self->back_button,
                  state->person && playable && !spent && self->view.known.seats[self->view.known.turn].n_hand > 0);
  dcb_page_offer (DCB_PAGE (self), "play.play", NULL, playable);
  gtk_widget_set_visible (GTK_WIDGET (self->play_button), state->selecting && state->stage == DCB_STAGE_CARDS);
  dcb_page_offer (DCB_PAGE (self), "play.play-backed", NULL,
                  state->hand.errand == DCB_ERRAND_BACK && state->hand.can_back);
  dcb_page_offer (DCB_PAGE (self), "play.refill", NULL, state->hand.errand == DCB_ERRAND_REFILL && state->hand.open);
  dcb_page_offer (DCB_PAGE (self), "play.confirm-pick", NULL,
                  __builtin_popcount (state->hand.picked) == settings->table);
  dcb_page_offer (DCB_PAGE (self), "play.undo", NULL, dcb_match_can_undo (self->match));
  dcb_page_offer (DCB_PAGE (self), "play.redo", NULL, dcb_match_can_redo (self->match));
  dcb_page_offer (DCB_PAGE (self), "play.hint", NULL, state->person);
  dcb_page_offer (DCB_PAGE (self), "play.review", NULL, state->stage != DCB_STAGE_PICK);
}

static GtkWidget *
make_sheet (DcbPlayPage *self, const DcbHand *hand)
{
  const char *owner = self->players.name[hand->seat];
  g_autofree char *words = NULL;

  if (hand->errand == DCB_ERRAND_NONE)
    return dcb_result_sheet_new (&self->view, &self->players);
  if (!hand->open)
    {
      words = dcb_prompt_curtain (self->match, hand->seat);
      return dcb_curtain_new (words, owner, hand->errand);
    }
  if (hand->errand == DCB_ERRAND_BACK && !hand->can_back)
    words = g_strdup (_ ("You hold no Force, and nobody else need know."));
  else if (hand->errand == DCB_ERRAND_BACK && self->session->preview)
    words = dcb_prompt_selection (self->match, TRUE);
  return dcb_hand_sheet_new (self->view.known.rules, hand, owner, words);
}

static void
show_sheet (DcbPlayPage *self, const State *state)
{
  const DcbHand *hand = &state->hand;
  int key = state->stage == DCB_STAGE_OVER ? RESULT_SHEET : NO_SHEET;
  GtkWidget *sheet = adw_bin_get_child (self->sheet);

  if (hand->errand != DCB_ERRAND_NONE)
    key = ((int) hand->errand * DCB_MAX_PLAYERS + hand->seat) * 2 + hand->open;
  if (key == self->sheet_key)
    {
      if (hand->open)
        dcb_hand_sheet_update (DCB_HAND_SHEET (sheet), hand);
      return;
    }
  self->sheet_key = key;
  sheet = key != NO_SHEET ? make_sheet (self, hand) : NULL;
  adw_bin_set_child (self->sheet, sheet);
  dcb_widget_set_style (GTK_WIDGET (self->sheet), "grand",
                        state->stage == DCB_STAGE_PICK &&
                            gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))) >=
                                GRAND_WIDTH * dcb_widget_text_scale (GTK_WIDGET (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), sheet != NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->sheet), state->stage == DCB_STAGE_PICK);
  gtk_widget_set_visible (self->strip, sheet == NULL);
  if (!self->shown)
    return;
  if (sheet == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (dcb_table_view_get_board (self->table)));
  else if (hand->open)
    gtk_widget_grab_focus (sheet);
  else
    gtk_widget_child_focus (sheet, GTK_DIR_TAB_FORWARD);
}

/* A button or card that had the focus may just have gone. */
static void
rescue_focus (DcbPlayPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->sheet_key == NO_SHEET &&
      (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus) ||
       !gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (dcb_table_view_get_board (self->table)));
}

void
dcb_play_refresh (DcbPlayPage *self)
{
  State state = { dcb_match_stage (self->match) };
  gboolean computer = dcb_match_computer_turn (self->match, NULL, NULL);

  dcb_match_view (self->match, &self->view);
  dcb_match_hand (self->match, &state.hand);
  state.person = !computer && state.stage != DCB_STAGE_OVER && state.hand.errand == DCB_ERRAND_NONE;
  state.selecting = !computer && (state.stage == DCB_STAGE_CARDS || state.stage == DCB_STAGE_QUIET);
  show_table (self, &state);
  show_banner (self);
  gtk_widget_set_visible (self->discard_area, dcb_show_discards (GTK_WIDGET (self->discards), &self->view));
  show_commands (self, &state);
  show_sheet (self, &state);
  if (gtk_widget_get_visible (GTK_WIDGET (self->moves)))
    dcb_move_list_show (self->moves, dcb_match_game (self->match), dcb_match_cursor (self->match));
  if (self->shown)
    rescue_focus (self);
}
