/* The play page's commands and their keys. */
#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-help.h"
#include "dcb-prompt.h"
#include "dcb-routes.h"
#include "dcb-seating.h"
#include "dcb-window.h"

#define ZOOM_STEP 1.5

static void
attempt (DcbPlayPage *self, gboolean (*command) (DcbMatch *match, GError **error))
{
  g_autoptr (GError) error = NULL;

  command (self->match, &error);
  dcb_play_conclude (self, error);
}

static gboolean
play_unbacked (DcbMatch *match, GError **error)
{
  return dcb_match_play (match, FALSE, error);
}

static gboolean
play_backed (DcbMatch *match, GError **error)
{
  return dcb_match_play (match, TRUE, error);
}

static void
on_void_answer (GtkWidget *page, const char *response)
{
  if (g_str_equal (response, "play"))
    attempt (DCB_PLAY_PAGE (page), play_unbacked);
}

static void
play (DcbPlayPage *self)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "play", _ ("_Play Anyway"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  g_autofree char *reason = dcb_prompt_selection (self->match, FALSE);
  DcbLines left;

  if (self->session->preview && !dcb_prompt_selection_is_spent (self->match) &&
      dcb_position_judge (&self->view.known, dcb_match_selection (self->match), &left) != DCB_VERDICT_STANDS)
    dcb_ask (GTK_WIDGET (self), _ ("These Cards Would Be Wasted"), reason, responses, on_void_answer);
  else
    attempt (self, play_unbacked);
}

static void
play_with_force (DcbPlayPage *self)
{
  attempt (self, play_backed);
}

static void
pass (DcbPlayPage *self)
{
  attempt (self, dcb_match_pass);
}

static void
claim (DcbPlayPage *self)
{
  attempt (self, dcb_match_claim);
}

static void
on_undo_answer (GtkWidget *page, const char *response)
{
  if (!g_str_equal (response, "allow"))
    return;
  dcb_match_undo (DCB_PLAY_PAGE (page)->match);
  dcb_play_changed (DCB_PLAY_PAGE (page));
}

static void
undo (DcbPlayPage *self)
{
  const DcbResponse responses[] = { { "refuse", _ ("_Refuse") }, { "allow", _ ("_Allow") }, { NULL } };
  int seat = dcb_match_undo_needs (self->match);
  g_autofree char *question = g_strdup_printf (_ ("%s, do you allow this undo?"), self->players.name[MAX (seat, 0)]);

  if (seat < 0)
    on_undo_answer (GTK_WIDGET (self), "allow");
  else
    dcb_ask (GTK_WIDGET (self), question, _ ("It puts a card that everyone has seen back into a hand."), responses,
             on_undo_answer);
}

/* The person who is to act, or else the next one. */
static void
look_at_own_hand (DcbPlayPage *self)
{
  const DcbRules *rules = self->view.known.rules;
  int seat = dcb_match_actor (self->match);

  if (seat < 0 || !dcb_rules_have_cards (rules))
    return;
  for (int i = 0; i < rules->settings.players && dcb_match_is_computer (self->match, seat, NULL); i++)
    seat = dcb_rules_next_seat (rules, seat);
  gtk_widget_activate_action (GTK_WIDGET (self), "play.look", "i", seat);
}

static void
close_hand (DcbPlayPage *self)
{
  DcbHand hand;

  dcb_match_hand (self->match, &hand);
  if (hand.errand == DCB_ERRAND_NONE)
    dcb_match_select (self->match, NULL, 0);
  dcb_match_close_hand (self->match);
  dcb_play_changed (self);
}

static void
confirm_pick (DcbPlayPage *self)
{
  if (dcb_match_confirm_pick (self->match))
    dcb_play_changed (self);
}

/* One key for whatever the suggested button does. */
static void
go_ahead (DcbPlayPage *self)
{
  gtk_widget_activate_action (
      GTK_WIDGET (self), dcb_match_stage (self->match) == DCB_STAGE_PICK ? "play.confirm-pick" : "play.play", NULL);
}

static void
show_rules (DcbPlayPage *self)
{
  dcb_help_show_rules (GTK_WIDGET (self), self->view.known.rules);
}

static void
toggle_moves (DcbPlayPage *self)
{
  gtk_toggle_button_set_active (self->moves_button, !gtk_toggle_button_get_active (self->moves_button));
}

static void
zoom (DcbPlayPage *self, double factor)
{
  DcbBoardView *board = dcb_table_view_get_board (self->table);

  dcb_board_view_set_zoom (board, dcb_board_view_get_zoom (board) * factor);
}

static void
zoom_in (DcbPlayPage *self)
{
  zoom (self, ZOOM_STEP);
}

static void
zoom_out (DcbPlayPage *self)
{
  zoom (self, 1 / ZOOM_STEP);
}

static void
rematch (DcbPlayPage *self)
{
  dcb_window_replace (
      GTK_WIDGET (self),
      dcb_play_page_new (dcb_game_deal_again (dcb_match_game (self->match), dcb_fresh_seed ()), NULL, NULL));
}

/* A finished game moves on to review, whose notes go to its copy in the collection; an unfinished one waits beneath. */
static void
review (DcbPlayPage *self)
{
  g_autoptr (GFile) kept = NULL;
  DcbWindow *window = dcb_window_of (GTK_WIDGET (self));
  DcbGame *game = dcb_game_copy (dcb_match_game (self->match));

  if (dcb_match_stage (self->match) == DCB_STAGE_OVER && self->session->kept != NULL)
    {
      kept = g_object_ref (self->session->kept);
      dcb_window_go_back (GTK_WIDGET (window));
    }
  dcb_route_review (GTK_WIDGET (window), game, kept, NULL);
}

static void
toggle_card (DcbPlayPage *self, int index)
{
  dcb_seat_panel_toggle (dcb_table_view_get_panel (self->table, dcb_position_table_owner (&self->view.known)), index);
}

static void
refill (DcbPlayPage *self, int card)
{
  g_autoptr (GError) error = NULL;

  dcb_match_refill (self->match, card, &error);
  dcb_play_conclude (self, error);
}

/* An action is the one of these four that it has. Those on the match need nothing but a refresh afterwards. */
static const struct
{
  const char *name;
  const char *keys;
  void (*on_page) (DcbPlayPage *self);
  void (*on_match) (DcbMatch *match);
  void (*on_page_with) (DcbPlayPage *self, int number);
  void (*on_match_with) (DcbMatch *match, int number);
} actions[] = {
  { "play.go-ahead", "<Control>Return", go_ahead },
  { "play.play", NULL, play },
  { "play.play-backed", NULL, play_with_force },
  { "play.pass", "p", pass },
  { "play.claim", "c", claim },
  { "play.undo", "<Control>z", undo },
  { "play.my-hand", "m", look_at_own_hand },
  { "play.close-hand", "Escape", close_hand },
  { "play.confirm-pick", NULL, confirm_pick },
  { "play.rules", "r", show_rules },
  { "play.hint", "h", dcb_play_ask_hint },
  { "play.moves", "F9", toggle_moves },
  { "play.zoom-in", NULL, zoom_in },
  { "play.zoom-out", NULL, zoom_out },
  { "play.rematch", NULL, rematch },
  { "play.review", NULL, review },
  { "play.save", "<Control>s", dcb_play_save },
  { "play.save-as", "<Control><Shift>s", dcb_play_save_as },
  { "play.redo", "<Control><Shift>z|<Control>y", .on_match = dcb_match_redo },
  { "play.reclaim", "w", .on_match = dcb_match_reclaim_cards },
  { "play.back", "f", .on_match = dcb_match_ask_to_back },
  { "play.open-hand", .on_match = dcb_match_open_hand },
  { "play.suggest-pick", .on_match = dcb_match_suggest_pick },
  { "play.toggle-card", .on_page_with = toggle_card },
  { "play.refill", .on_page_with = refill },
  { "play.look", .on_match_with = dcb_match_ask_to_look },
  { "play.toggle-pick", .on_match_with = dcb_match_toggle_pick },
  { "play.bring-forward", .on_match_with = dcb_match_bring_forward },
  { "play.choose-refills", .on_match_with = dcb_match_choose_refills },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (DcbPlayPage) self = g_object_ref (DCB_PLAY_PAGE (widget));
  gsize i = 0;

  if (!self->shown)
    return;
  while (!g_str_equal (actions[i].name, name))
    i++;
  if (actions[i].on_page != NULL)
    actions[i].on_page (self);
  else if (actions[i].on_page_with != NULL)
    actions[i].on_page_with (self, g_variant_get_int32 (parameter));
  else
    {
      if (actions[i].on_match != NULL)
        actions[i].on_match (self->match);
      else
        actions[i].on_match_with (self->match, g_variant_get_int32 (parameter));
      dcb_play_changed (self);
    }
}

void
dcb_play_install_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name,
                                     actions[i].on_page != NULL || actions[i].on_match != NULL ? NULL : "i", activate);
  for (int i = 0; i < DCB_MAX_TABLE; i++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + i, 0, "play.toggle-card", "i", i);
}

void
dcb_play_add_shortcuts (DcbPlayPage *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      dcb_page_add_shortcut (DCB_PAGE (self), actions[i].keys, actions[i].name);
}
