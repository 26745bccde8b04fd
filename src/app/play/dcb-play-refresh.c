/* Makes the play page show its session. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-clock.h"
#include "dcb-coach.h"
#include "dcb-diagram.h"
#include "dcb-library.h"
#include "dcb-prompt.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

void
dcb_play_refresh_clocks (DcbPlayPage *self)
{
  const DcbGame *game = dcb_session_game (self->session);
  gboolean runs = game->options.timed && dcb_session_stage (self->session) != DCB_STAGE_OVER;

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *time = runs ? dcb_clock_describe (&game->options, seat) : NULL;

      dcb_seat_panel_set_clock (dcb_table_view_get_panel (self->table, seat), time,
                                dcb_clock_is_low (&game->options, seat));
    }
}

/* At the end, whether the hand was a bluff. */
static char *
describe_seat (DcbPlayPage *self, const DcbPlayState *state, int seat)
{
  const DcbPosition *known = &state->view.known;
  const DcbSeatCards *cards = &known->seats[seat];
  int forces = cards->hand[DCB_CARD_FORCE];
  DcbLevel level;

  if (state->stage == DCB_STAGE_OVER && cards->n_hand > 0 && cards->hand[DCB_CARD_UNKNOWN] == 0 &&
      !known->rules->traits.open_hands && known->rules->variant->deck[DCB_CARD_FORCE] > 0)
    return forces == 0 ? g_strdup (_ ("No Force in hand"))
                       : g_strdup_printf (ngettext ("%d Force in hand", "%d Forces in hand", forces), forces);
  if (dcb_session_is_computer (self->session, seat, &level))
    return g_strdup_printf (g_str_has_prefix (state->players.name[seat], _ ("Computer")) ? "%s" : _ ("Computer: %s"),
                            dcb_level_name (level));
  return NULL;
}

/* Cards are played from the table in public, or from behind an open hand; a curtain that is down takes nothing. */
static void
pose_move (DcbPlayPage *self, const DcbPlayState *state)
{
  const DcbHand *hand = &state->hand;
  DcbMove play = *dcb_session_selection (self->session);
  DcbOffers offers = dcb_session_game (self->session)->options.preview ? DCB_OFFER_PREVIEW : 0;

  if (hand->errand == DCB_ERRAND_BACK)
    offers |= DCB_OFFER_SELECT;
  if (state->person)
    offers |= DCB_OFFER_ARM | DCB_OFFER_SELECT | DCB_OFFER_BUTTONS | DCB_OFFER_PASS | DCB_OFFER_PLAY | DCB_OFFER_BACK;
  else if (hand->open && hand->errand == DCB_ERRAND_BACK)
    offers |= DCB_OFFER_PLAY;
  else if (hand->open && hand->errand == DCB_ERRAND_REFILL)
    offers |= DCB_OFFER_REFILL;
  play.backed |= hand->errand == DCB_ERRAND_BACK && hand->can_back;
  dcb_move_input_pose (self->input, &state->view, &state->players, offers);
  dcb_move_input_select (self->input, &play);
}

static void
show_table (DcbPlayPage *self, const DcbPlayState *state)
{
  const DcbPosition *known = &state->view.known;
  const DcbGame *game = dcb_session_game (self->session);
  DcbLine hinted;

  /* First, since only a table that is in view moves its cards. */
  gtk_widget_set_visible (GTK_WIDGET (self->table), !state->dealing);
  g_free (self->status);
  self->status = dcb_game_describe_effects (game, known);
  dcb_table_view_set_status (self->table, self->status);
  dcb_table_view_keep_in_view (self->table, state->hand.errand == DCB_ERRAND_REFILL ? state->hand.seat : -1);
  if (dcb_session_hint (self->session, &hinted) == NULL && game->options.coached)
    hinted = dcb_coach_line (game, dcb_session_cursor (self->session), &state->view);
  dcb_table_view_show (self->table, self->input, hinted, state->person);
  for (int seat = 0; seat < known->rules->settings.players; seat++)
    {
      DcbSeatPanel *panel = dcb_table_view_get_panel (self->table, seat);
      g_autofree char *note = describe_seat (self, state, seat);
      gboolean may_look = dcb_rules_have_cards (known->rules) && known->seats[seat].n_hand > 0 &&
                          state->stage != DCB_STAGE_OVER && dcb_session_may_look (self->session, seat);

      dcb_seat_panel_set_note (panel, note);
      dcb_seat_panel_offer_look (panel, may_look ? "play.look" : NULL);
    }
  dcb_play_refresh_clocks (self);
}

static void
show_deal (DcbPlayPage *self, const DcbPlayState *state)
{
  AdwBin *head = state->dealing ? self->dealing_head : self->table_head;
  g_autoptr (GtkWidget) banner = g_object_ref (self->banner);

  if (adw_bin_get_child (head) == NULL)
    {
      adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (banner)), NULL);
      adw_bin_set_child (head, banner);
    }
  gtk_widget_set_visible (self->dealing, state->dealing);
  /* An open hand has its own heading. */
  gtk_widget_set_visible (GTK_WIDGET (self->dealing_head), !state->hand.open);
  gtk_widget_set_visible (GTK_WIDGET (self->deal), state->dealing && dcb_deal_is_worth_showing (&state->view));
  if (gtk_widget_get_visible (GTK_WIDGET (self->deal)))
    dcb_deal_view_show (self->deal, &state->view, &state->players, dcb_session_actor (self->session),
                        state->stage == DCB_STAGE_DRAFT);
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

void
dcb_play_refresh_detail (DcbPlayPage *self)
{
  const DcbGame *game = dcb_session_game (self->session);
  const char *hint = dcb_session_hint (self->session, NULL);
  g_autofree char *detail = dcb_move_input_explain_card (self->input);

  if (detail == NULL)
    detail = hint != NULL ? g_strdup (hint) : dcb_move_input_explain (self->input);
  if (detail == NULL && game->options.coached)
    detail = dcb_coach_advise (game, dcb_session_cursor (self->session), dcb_move_input_get_view (self->input));
  if (detail == NULL)
    detail = dcb_prompt_detail (self->session);
  dcb_page_show_detail (self->detail, detail);
}

static void
show_banner (DcbPlayPage *self, const DcbPlayState *state)
{
  g_autofree char *title = dcb_prompt_title (self->session);
  int actor = dcb_session_actor (self->session);

  /* The result says it all, unless a coach has a last word. */
  gtk_widget_set_visible (GTK_WIDGET (self->table_head),
                          actor >= 0 || dcb_session_game (self->session)->options.coached);
  gtk_label_set_text (self->prompt, title);
  dcb_play_refresh_detail (self);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->prompt)), actor >= 0);
  dcb_picture_show_emblem (self->emblem, state->players.colour[MAX (actor, 0)]);
}

static void
show_commands (DcbPlayPage *self, const DcbPlayState *state)
{
  DcbPage *page = DCB_PAGE (self);
  const DcbHand *hand = &state->hand;
  int passed = hand->errand == DCB_ERRAND_NONE ? dcb_session_passed_over (self->session) : -1;
  g_autofree char *reclaim = g_strdup_printf (_ ("%s: Play Cards After All"), state->players.name[MAX (passed, 0)]);
  int boxes = state->person ? dcb_session_claimable (self->session) : 0;
  g_autofree char *claim = g_strdup_printf (ngettext ("Claim %d Box", "Claim %d Boxes", boxes), boxes);

  gtk_button_set_label (self->claim_button, claim);
  dcb_page_offer (page, "play.claim", GTK_WIDGET (self->claim_button), boxes > 0);
  gtk_label_set_text (self->reclaim_label, reclaim);
  dcb_widget_set_label (self->reclaim_button, reclaim);
  dcb_page_offer (page, "play.reclaim", self->reclaim_button, passed >= 0);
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

/* A button or card that had the focus may just have gone. */
static void
rescue_focus (DcbPlayPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->sheet == NULL && (focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus) ||
                              !gtk_widget_is_ancestor (focus, GTK_WIDGET (self))))
    gtk_widget_grab_focus (GTK_WIDGET (dcb_table_view_get_board (self->table)));
}

void
dcb_play_refresh (DcbPlayPage *self)
{
  DcbPlayState state = { dcb_session_stage (self->session) };
  DcbOpenGame *open = dcb_session_open_game (self->session);

  dcb_session_view (self->session, &state.view);
  dcb_session_hand (self->session, self, &state.hand);
  dcb_players_from_game (&state.players, dcb_session_game (self->session));
  state.dealing = dcb_game_is_picking (dcb_session_game (self->session));
  state.person = !state.dealing && !dcb_session_computer_turn (self->session, NULL, NULL) &&
                 state.stage != DCB_STAGE_OVER && state.hand.errand == DCB_ERRAND_NONE;
  pose_move (self, &state);
  show_title (self);
  show_deal (self, &state);
  show_table (self, &state);
  show_banner (self, &state);
  show_commands (self, &state);
  dcb_play_show_sheet (self, &state);
  if (gtk_widget_get_visible (GTK_WIDGET (self->moves)))
    dcb_move_list_show (self->moves, dcb_session_game (self->session), dcb_open_game_edition (open),
                        dcb_session_cursor (self->session));
  rescue_focus (self);
}
