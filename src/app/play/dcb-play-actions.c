/* The play page's commands and their keys. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-go.h"
#include "dcb-help.h"
#include "dcb-saver.h"
#include "dcb-window.h"

#define ZOOM_STEP 1.5

/* In another window, the game may have gone on while the question was up. */
static gboolean
question_still_stands (DcbPlayPage *self)
{
  return self->asked_at == dcb_open_game_revision (dcb_session_open_game (self->session));
}

static void
ask (DcbPlayPage *self, const char *heading, const char *body, const DcbResponse *responses, DcbAnswered answered)
{
  self->asked_at = dcb_open_game_revision (dcb_session_open_game (self->session));
  dcb_ask (GTK_WIDGET (self), heading, body, responses, answered);
}

static void
on_void_answer (GtkWidget *page, const char *response)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "play") && question_still_stands (self) &&
      !dcb_session_play (self->session, self->asked.backed, &error))
    dcb_page_refuse (DCB_PAGE (self), error, NULL, NULL);
}

static void
play_or_warn (DcbPlayPage *self, const DcbMove *play, GError **error)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "play", _ ("_Play Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  g_autofree char *reason = dcb_move_input_warn (self->input, play);

  self->asked = *play;
  if (reason != NULL)
    ask (self, _ ("These Cards Would Be Wasted"), reason, responses, on_void_answer);
  else
    dcb_session_play (self->session, play->backed, error);
}

static void
on_gift_answer (GtkWidget *page, const char *response)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (response, "draw") && question_still_stands (self) &&
      !dcb_session_draw (self->session, self->asked.line, &error))
    dcb_page_refuse (DCB_PAGE (self), error, NULL, NULL);
}

static void
warn_of_gift (DcbPlayPage *self, DcbLine line)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") }, { "draw", _ ("_Draw Anyway") }, { NULL } };
  const DcbGame *game = dcb_session_game (self->session);
  g_autofree char *reason = g_strdup_printf (
      _ ("%s is the third side of a box, so %s could take it. You still have a line that gives nothing away."),
      dcb_grid_line_name (&game->rules->board.grid, line).text,
      dcb_game_player_name (game, dcb_rules_next_seat (game->rules, dcb_session_actor (self->session))));

  self->asked = dcb_move_line (line);
  ask (self, _ ("Give a Box Away?"), reason, responses, on_gift_answer);
}

/* A Force that the table shows is simply played. With a hand open for backing, this is "Play Without". */
static void
play_cards (DcbPlayPage *self, const DcbMove *move, GError **error)
{
  DcbMove play = *move;
  DcbHand hand;

  dcb_session_hand (self->session, self, &hand);
  play.backed &= hand.errand != DCB_ERRAND_BACK;
  if (play.backed && !dcb_selection_holds_force (dcb_move_input_get_view (self->input)))
    dcb_session_ask_to_back (self->session);
  else
    play_or_warn (self, &play, error);
}

static void
on_move_chosen (DcbPlayPage *self, const DcbMove *move, GError **error)
{
  if (move->kind == DCB_MOVE_LINE && dcb_session_warns_of (self->session, move->line))
    warn_of_gift (self, move->line);
  else if (move->kind == DCB_MOVE_LINE)
    dcb_session_draw (self->session, move->line, error);
  else if (move->kind == DCB_MOVE_PASS)
    dcb_session_pass (self->session, error);
  else if (move->kind == DCB_MOVE_REFILL)
    dcb_session_refill (self->session, move->cards[0], error);
  else
    play_cards (self, move, error);
}

static void
on_selected (DcbPlayPage *self)
{
  DcbMove play = *dcb_move_input_get_selection (self->input);

  dcb_session_select (self->session, &play);
}

static void
take_back (DcbPlayPage *self)
{
  (self->asked.kind == DCB_MOVE_PASS ? dcb_session_reclaim_cards : dcb_session_undo) (self->session);
}

static void
on_undo_answer (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "allow") && question_still_stands (DCB_PLAY_PAGE (page)))
    take_back (DCB_PLAY_PAGE (page));
}

static void
undo (DcbPlayPage *self, int only_the_pass)
{
  const DcbResponse responses[] = { { "refuse", _ ("_Refuse") }, { "allow", _ ("_Allow") }, { NULL } };
  int seat = dcb_session_undo_needs (self->session);
  g_autofree char *question = g_strdup_printf (_ ("%s, do you allow this undo?"),
                                               dcb_game_player_name (dcb_session_game (self->session), MAX (seat, 0)));

  self->asked = only_the_pass ? dcb_move_pass () : dcb_move_line (DCB_NO_LINE);
  if (seat < 0)
    take_back (self);
  else
    ask (self, question, _ ("It hides cards again that everyone has seen."), responses, on_undo_answer);
}

/* The person who is to act, or else the next one. */
static void
look_at_own_hand (DcbPlayPage *self)
{
  const DcbRules *rules = dcb_session_game (self->session)->rules;
  int seat = dcb_session_actor (self->session);

  if (seat < 0 || !dcb_rules_have_cards (rules))
    return;
  dcb_session_ask_to_look (self->session, dcb_session_first_person (self->session, seat));
}

static void
open_hand (DcbPlayPage *self)
{
  dcb_session_open_hand (self->session, self);
}

static void
close_hand (DcbPlayPage *self)
{
  DcbHand hand;

  dcb_session_hand (self->session, self, &hand);
  if (hand.errand == DCB_ERRAND_NONE)
    dcb_session_select (self->session, NULL);
  else
    dcb_session_close_hand (self->session);
}

static void
show_rules (DcbPlayPage *self)
{
  dcb_help_show_rules (GTK_WIDGET (self), dcb_session_game (self->session)->rules);
}

static void
toggle_moves (DcbPlayPage *self)
{
  gtk_toggle_button_set_active (self->moves_button, !gtk_toggle_button_get_active (self->moves_button));
}

static void
zoom (DcbPlayPage *self, int in)
{
  DcbBoardView *board = dcb_table_view_get_board (self->table);

  dcb_board_view_set_zoom (board, dcb_board_view_get_zoom (board) * (in ? ZOOM_STEP : 1 / ZOOM_STEP));
}

static void
review (DcbPlayPage *self)
{
  dcb_go_with_open_game (GTK_WIDGET (self), "go.review", dcb_session_open_game (self->session));
}

static void
claim (DcbSession *session, int unused, GError **error)
{
  dcb_session_claim (session, error);
}

void
dcb_play_add_actions (DcbPlayPage *self)
{
  static const DcbAction on_page[] = {
    { "play.undo", "<Control>z", G_CALLBACK (undo), FALSE },
    { "play.reclaim", "w", G_CALLBACK (undo), TRUE },
    { "play.my-hand", "m", G_CALLBACK (look_at_own_hand) },
    { "play.open-hand", NULL, G_CALLBACK (open_hand) },
    { "play.close-hand", "Escape", G_CALLBACK (close_hand) },
    { "play.rules", "r", G_CALLBACK (show_rules) },
    { "play.moves", "F9", G_CALLBACK (toggle_moves) },
    { "play.zoom-in", NULL, G_CALLBACK (zoom), TRUE },
    { "play.zoom-out", NULL, G_CALLBACK (zoom), FALSE },
    { "play.review", NULL, G_CALLBACK (review) },
    { "play.save", "<Control>s", G_CALLBACK (dcb_page_save_game) },
    { "play.save-as", "<Control><Shift>s", G_CALLBACK (dcb_page_save_game_as) },
    { NULL },
  };
  static const DcbAction on_session[] = {
    { "play.play-backed", NULL, G_CALLBACK (dcb_session_play), TRUE },
    { "play.claim", "c", G_CALLBACK (claim) },
    { "play.redo", "<Control><Shift>z|<Control>y", G_CALLBACK (dcb_session_redo) },
    { "play.hint", "h", G_CALLBACK (dcb_session_ask_hint) },
    { "play.draft", NULL, G_CALLBACK (dcb_session_draft), .kind = DCB_ACTION_NUMBERED },
    { "play.suggest-draft", NULL, G_CALLBACK (dcb_session_suggest_draft) },
    { "play.suggest-pick", NULL, G_CALLBACK (dcb_session_suggest_pick) },
    { "play.confirm-pick", "<Control>Return", G_CALLBACK (dcb_session_confirm_pick) },
    { "play.look", NULL, G_CALLBACK (dcb_session_ask_to_look), .kind = DCB_ACTION_NUMBERED },
    { "play.toggle-pick", NULL, G_CALLBACK (dcb_session_toggle_pick), .kind = DCB_ACTION_NUMBERED },
    { "play.bring-forward", NULL, G_CALLBACK (dcb_session_bring_forward), .kind = DCB_ACTION_NUMBERED },
    { "play.choose-refills", NULL, G_CALLBACK (dcb_session_choose_refills), .kind = DCB_ACTION_NUMBERED },
    { "play.preview", NULL, G_CALLBACK (dcb_session_set_preview), TRUE, DCB_ACTION_SWITCH },
    { NULL },
  };

  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), on_page);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self->session), on_session);
  g_signal_connect_object (self->input, "move-chosen", G_CALLBACK (on_move_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
}
