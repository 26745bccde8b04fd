/* Makes the play page show its session. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-card-rows.h"
#include "dcb-clock.h"
#include "dcb-diagram.h"
#include "dcb-draft-sheet.h"
#include "dcb-hand-sheet.h"
#include "dcb-library.h"
#include "dcb-prompt.h"
#include "dcb-result-sheet.h"
#include "dcb-tail-guard.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  NO_SHEET = 0,
  RESULT_SHEET = 1,
  DRAFT_SHEET = 2,   /* those of hands come after these */
  GRAND_WIDTH = 1500 /* of a window in which the cards to pick from are shown larger */
};

typedef struct
{
  DcbStage stage;
  gboolean dealing; /* players are drafting or picking */
  DcbHand hand;
  DcbPool pool;
  gboolean person; /* a person is to act on the public screen */
  DcbView view;
  DcbPlayers players;
} State;

void
dcb_play_refresh_notes (DcbPlayPage *self)
{
  const DcbGame *game = dcb_session_game (self->session);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autoptr (GString) note = g_string_new (NULL);
      DcbLevel level;

      if (game->options.timed)
        {
          g_autofree char *time = dcb_clock_describe (&game->options, seat);

          g_string_append (note, time);
        }
      if (dcb_session_is_computer (self->session, seat, &level))
        {
          g_string_append (note, note->len > 0 ? " · " : "");
          g_string_append_printf (note, _ ("Computer: %s"), dcb_level_name (level));
        }
      dcb_seat_panel_set_note (dcb_table_view_get_panel (self->table, seat), note->len > 0 ? note->str : NULL);
    }
}

static void
offer_hand (DcbSeatPanel *panel, int seat, const char *name, gboolean offered)
{
  GtkWidget *button = g_object_get_data (G_OBJECT (panel), "hand-button");

  if (button == NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s’s hand"), name);

      button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "view-reveal-symbolic", "tooltip-text", label, "has-frame",
                             FALSE, "valign", GTK_ALIGN_CENTER, NULL);
      dcb_widget_set_label (button, label);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", seat);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "play.look");
      g_object_set_data (G_OBJECT (panel), "hand-button", button);
      dcb_seat_panel_set_extra (panel, button);
    }
  gtk_widget_set_visible (button, offered);
}

/* Cards are played from the table in public, or from behind an open hand; a curtain that is down takes nothing. */
static void
pose_move (DcbPlayPage *self, const State *state)
{
  const DcbHand *hand = &state->hand;
  DcbMove play = *dcb_session_selection (self->session);
  DcbOffers offers = dcb_session_game (self->session)->options.preview ? DCB_OFFER_PREVIEW : 0;

  if (!dcb_session_computer_turn (self->session, NULL, NULL))
    offers |= DCB_OFFER_SELECT;
  if (state->person)
    offers |=
        DCB_OFFER_PASS | DCB_OFFER_PLAY | DCB_OFFER_BACK | (state->stage == DCB_STAGE_CARDS ? DCB_OFFER_BUTTONS : 0);
  else if (hand->open && hand->errand == DCB_ERRAND_BACK)
    offers |= DCB_OFFER_PLAY;
  else if (hand->open && hand->errand == DCB_ERRAND_REFILL)
    offers |= DCB_OFFER_REFILL;
  play.backed = hand->errand == DCB_ERRAND_BACK && hand->can_back;
  dcb_move_input_pose (self->input, &state->view, &state->players, offers);
  dcb_move_input_select (self->input, &play);
}

static void
show_table (DcbPlayPage *self, const State *state)
{
  const DcbPosition *known = &state->view.known;
  DcbLine hinted;

  dcb_session_hint (self->session, &hinted);
  dcb_table_view_show (self->table, self->input, hinted, state->person);
  gtk_widget_set_visible (GTK_WIDGET (self->table), !state->dealing);
  gtk_widget_set_visible (GTK_WIDGET (self->deal), state->dealing && dcb_deal_is_worth_showing (&state->view));
  if (gtk_widget_get_visible (GTK_WIDGET (self->deal)))
    dcb_deal_view_show (self->deal, &state->view, &state->players, dcb_session_actor (self->session),
                        state->stage == DCB_STAGE_DRAFT);
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      DcbSeatPanel *panel = dcb_table_view_get_panel (self->table, seat);

      dcb_seat_panel_set_on_turn (panel, seat == dcb_session_actor (self->session));
      offer_hand (panel, seat, state->players.name[seat],
                  dcb_rules_have_cards (known->rules) && known->seats[seat].n_hand > 0 &&
                      state->stage != DCB_STAGE_OVER && dcb_session_may_look (self->session, seat));
    }
  dcb_play_refresh_notes (self);
}

static void
show_title (DcbPlayPage *self)
{
  const DcbGame *game = dcb_session_game (self->session);
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *reminders = dcb_rules_describe_reminders (game->rules);
  g_autofree char *subtitle = g_strjoin (" · ", dcb_variant_display_name (game->rules->variant), reminders, NULL);

  if (!g_str_equal (title, adw_window_title_get_title (self->title)))
    dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
show_banner (DcbPlayPage *self, const State *state)
{
  g_autofree char *title = dcb_prompt_title (self->session);
  g_autofree char *verdict = dcb_move_input_explain (self->input);
  g_autofree char *news = dcb_prompt_detail (self->session);
  g_autofree char *status = dcb_game_describe_effects (dcb_session_game (self->session), &state->view.known);
  const char *hint = dcb_session_hint (self->session, NULL);
  int actor = dcb_session_actor (self->session);

  gtk_label_set_text (self->prompt, title);
  gtk_label_set_text (self->status, status != NULL ? status : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), status);
  gtk_widget_set_visible (GTK_WIDGET (self->status), status != NULL);
  dcb_page_show_detail (self->detail, hint != NULL ? hint : verdict != NULL ? verdict : news);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), actor >= 0);
  dcb_picture_show_emblem (self->emblem, state->players.colour[MAX (actor, 0)]);
  gtk_widget_set_visible (GTK_WIDGET (self->in_force),
                          dcb_show_cards_in_force (GTK_WIDGET (self->in_force), &state->view));
}

static void
show_commands (DcbPlayPage *self, const State *state)
{
  DcbPage *page = DCB_PAGE (self);
  const DcbHand *hand = &state->hand;
  gboolean selected = dcb_session_selection (self->session)->n_cards > 0;
  int boxes = state->person ? dcb_session_claimable (self->session) : 0;
  g_autofree char *claim = g_strdup_printf (ngettext ("Claim %d Box", "Claim %d Boxes", boxes), boxes);

  gtk_button_set_label (self->claim_button, claim);
  dcb_page_offer (page, "play.claim", GTK_WIDGET (self->claim_button), boxes > 0);
  dcb_page_offer (page, "play.reclaim", GTK_WIDGET (self->wait_button),
                  state->person && !selected && dcb_session_passed_over (self->session) >= 0);
  dcb_page_enable (page, "play.play-backed", hand->errand == DCB_ERRAND_BACK && hand->can_back);
  dcb_page_enable (page, "play.confirm-pick",
                   hand->errand == DCB_ERRAND_PICK && hand->open &&
                       __builtin_popcount (hand->picked) == state->view.known.rules->settings.table);
  dcb_page_enable (page, "play.undo", dcb_session_can_undo (self->session));
  dcb_page_enable (page, "play.redo", dcb_session_can_redo (self->session));
  dcb_page_enable (page, "play.hint", state->person);
  dcb_page_enable (page, "play.review", !state->dealing);
  dcb_page_set_option (page, "play.preview", dcb_session_game (self->session)->options.preview);
}

static GtkWidget *
make_sheet (DcbPlayPage *self, const State *state)
{
  const DcbHand *hand = &state->hand;
  const char *owner = state->players.name[hand->seat];
  g_autofree char *words = NULL;

  if (state->stage == DCB_STAGE_DRAFT)
    return dcb_draft_sheet_new (state->view.known.rules, &state->pool);
  if (hand->errand == DCB_ERRAND_NONE)
    return dcb_result_sheet_new (self->session);
  if (!hand->open)
    {
      words = dcb_prompt_curtain (self->session, hand->seat);
      return dcb_curtain_new (words, owner, hand->errand);
    }
  if (hand->errand == DCB_ERRAND_BACK && !hand->can_back)
    words = g_strdup (_ ("You hold no Force, and nobody else need know."));
  else if (hand->errand == DCB_ERRAND_BACK)
    words = dcb_move_input_explain (self->input);
  return dcb_hand_sheet_new (state->view.known.rules, hand, owner, words);
}

static void
show_sheet (DcbPlayPage *self, const State *state)
{
  const DcbHand *hand = &state->hand;
  int key = state->stage == DCB_STAGE_OVER ? RESULT_SHEET : state->stage == DCB_STAGE_DRAFT ? DRAFT_SHEET : NO_SHEET;
  GtkWidget *sheet = adw_bin_get_child (self->sheet);
  gboolean grand = state->dealing && gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))) >=
                                         GRAND_WIDTH * dcb_widget_text_scale (GTK_WIDGET (self));

  if (hand->errand != DCB_ERRAND_NONE)
    key = ((int) hand->errand * DCB_MAX_PLAYERS + hand->seat) * 2 + hand->open;
  if (key == self->sheet_key)
    {
      if (key == DRAFT_SHEET)
        dcb_draft_sheet_update (DCB_DRAFT_SHEET (sheet), &state->pool);
      else if (hand->open)
        dcb_hand_sheet_update (DCB_HAND_SHEET (sheet), hand);
      return;
    }
  if (key > RESULT_SHEET || self->sheet_key > RESULT_SHEET)
    dcb_tail_guard_raise ();
  self->sheet_key = key;
  sheet = key != NO_SHEET ? make_sheet (self, state) : NULL;
  adw_bin_set_child (self->sheet, sheet);
  dcb_widget_set_style (GTK_WIDGET (self->sheet), "grand", grand);
  dcb_widget_set_style (GTK_WIDGET (self->deal), "grand", grand);
  gtk_widget_set_visible (GTK_WIDGET (self->sheet), sheet != NULL);
  gtk_widget_set_vexpand (GTK_WIDGET (self->sheet),
                          state->dealing && !gtk_widget_get_visible (GTK_WIDGET (self->deal)));
  gtk_widget_set_visible (self->strip, sheet == NULL);
  if (sheet == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (dcb_table_view_get_board (self->table)));
  else if (hand->open || key == DRAFT_SHEET)
    gtk_widget_grab_focus (sheet);
  else if (key != RESULT_SHEET)
    dcb_curtain_take_focus (sheet);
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
  State state = { dcb_session_stage (self->session) };
  DcbOpenGame *open = dcb_session_open_game (self->session);

  dcb_session_view (self->session, &state.view);
  dcb_session_hand (self->session, self, &state.hand);
  dcb_players_from_game (&state.players, dcb_session_game (self->session));
  dcb_session_pool (self->session, &state.pool);
  state.dealing = dcb_game_is_picking (dcb_session_game (self->session));
  state.person = !state.dealing && !dcb_session_computer_turn (self->session, NULL, NULL) &&
                 state.stage != DCB_STAGE_OVER && state.hand.errand == DCB_ERRAND_NONE;
  pose_move (self, &state);
  show_title (self);
  show_table (self, &state);
  show_banner (self, &state);
  gtk_widget_set_visible (self->discard_area, dcb_show_discards (GTK_WIDGET (self->discards), &state.view));
  show_commands (self, &state);
  show_sheet (self, &state);
  if (gtk_widget_get_visible (GTK_WIDGET (self->moves)))
    dcb_move_list_show (self->moves, dcb_session_game (self->session), dcb_open_game_edition (open),
                        dcb_session_cursor (self->session));
  rescue_focus (self);
}
