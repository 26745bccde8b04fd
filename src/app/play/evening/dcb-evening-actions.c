#include "dcb-evening-actions.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-compat.h"
#include "dcb-deal.h"
#include "dcb-go.h"
#include "dcb-next-game.h"
#include "dcb-result-words.h"
#include "dcb-session-evening.h"
#include "dcb-window.h"

#define SESSION_KEY "dcb-evening-session"

static DcbSession *
session_of (gpointer page)
{
  return g_object_get_data (page, SESSION_KEY);
}

/* A response is a seat's number, from 1. */
static void
on_resign_answer (GtkWidget *page, const char *response)
{
  if (g_ascii_isdigit (*response))
    dcb_session_resign (session_of (page), g_ascii_digit_value (*response) - 1);
}

static const char *
resignation_outcome (const DcbRules *rules)
{
  if (dcb_rules_sides (rules) > 2)
    return rules->settings.teams
               ? _ ("The game ends for everyone. That team loses, and the best score of the other teams wins.")
               : _ ("The game ends for everyone, and the best score of the other players wins.");
  return rules->settings.teams ? _ ("The game ends, and the other team wins.")
                               : _ ("The game ends, and the other player wins.");
}

static char *
resign_label (const DcbGame *game, int seat)
{
  g_autofree char *words = g_strdup_printf (_ ("%s Resigns"), dcb_game_player_name (game, seat));
  GString *label = g_string_new (words);

  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
resign (DcbPage *page)
{
  static const char *const numbers[DCB_MAX_PLAYERS] = { "1", "2", "3", "4", "5", "6" };
  const DcbGame *game = dcb_session_game (session_of (page));
  guint seats = dcb_session_may_resign (session_of (page));
  gboolean several = __builtin_popcount (seats) > 1;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  DcbResponse responses[DCB_MAX_PLAYERS + 2] = { { "cancel", _ ("_Cancel") } };

  DCB_FOR_EACH_BIT (seat, seats)
    {
      char *label = several ? resign_label (game, (int) seat) : g_strdup (_ ("_Resign"));

      g_ptr_array_add (labels, label);
      responses[labels->len] = (DcbResponse){ numbers[seat], label, ADW_RESPONSE_DESTRUCTIVE };
    }
  dcb_ask (GTK_WIDGET (page), several ? _ ("Who Resigns?") : _ ("Resign This Game?"), resignation_outcome (game->rules),
           responses, on_resign_answer);
}

char *
dcb_evening_describe_lead (DcbSession *session)
{
  guint winners = dcb_session_sure_winners (session);
  g_autofree char *names = dcb_game_list_players (dcb_session_game (session), winners);

  return g_strdup_printf (
      ngettext ("%s can no longer be caught.", "%s can no longer be caught.", __builtin_popcount (winners)), names);
}

static gboolean
clocks_can_run (DcbSession *session)
{
  return dcb_session_game (session)->options.timed && dcb_session_stage (session) != DCB_STAGE_OVER;
}

/* People pause behind a dialog, which stops the clocks and lets nobody move. */
static void
toggle_pause (DcbPage *page)
{
  DcbSession *session = session_of (page);

  if (dcb_session_can_pause (session))
    dcb_session_set_paused (session, !dcb_session_is_paused (session));
  else
    dcb_ask (GTK_WIDGET (page), _ ("Paused"), _ ("The clocks stand still until you go on."),
             (const DcbResponse[]){ { "resume", _ ("Resume") }, { NULL } }, NULL);
}

/* The next game has its draft before this one gives its up, so that a crash between them loses no match. */
static void
deal_next (DcbPage *page, int unused, GError **error)
{
  DcbOpenGame *finished = dcb_session_open_game (session_of (page));
  DcbWindow *window = dcb_window_of (GTK_WIDGET (page));
  DcbGame *next = dcb_game_deal_next (dcb_open_game_get_game (finished), dcb_fresh_seed (), error);

  if (next == NULL)
    return;
  dcb_open_file_hold (DCB_OPEN_FILE (finished));
  dcb_go_with_game (GTK_WIDGET (page), "go.play-instead", next, NULL, NULL);
  if (dcb_window_get_page (window) != page && dcb_page_flush (dcb_window_get_page (window), NULL))
    dcb_open_game_hand_on_match (finished);
  dcb_open_file_release (DCB_OPEN_FILE (finished));
}

static void
swap_seats (DcbPage *page, int unused, GError **error)
{
  DcbGame *swapped = dcb_game_swap_seats (dcb_session_game (session_of (page)), error);

  if (swapped != NULL)
    dcb_go_with_game (GTK_WIDGET (page), "go.play-instead", swapped, NULL, NULL);
}

void
dcb_evening_add_actions (DcbPage *page, DcbSession *session)
{
  static const DcbAction on_page[] = {
    { "evening.resign", "<Control>r", G_CALLBACK (resign) },
    { "evening.pause", "k|Pause", G_CALLBACK (toggle_pause) },
    { "evening.next", NULL, G_CALLBACK (deal_next) },
    { "evening.swap-seats", NULL, G_CALLBACK (swap_seats) },
    { NULL },
  };
  static const DcbAction on_session[] = {
    { "evening.end", "<Control>e", G_CALLBACK (dcb_session_agree_to_end) },
    { "evening.play-on", NULL, G_CALLBACK (dcb_session_decline_end) },
    { NULL },
  };

  g_object_set_data (G_OBJECT (page), SESSION_KEY, session);
  dcb_page_add_actions (page, G_OBJECT (page), on_page);
  dcb_page_add_actions (page, G_OBJECT (session), on_session);
}

void
dcb_evening_refresh_actions (DcbPage *page, DcbSession *session)
{
  gboolean over = dcb_session_stage (session) == DCB_STAGE_OVER;

  dcb_page_enable (page, "evening.resign", dcb_session_may_resign (session) != 0);
  dcb_page_enable (page, "evening.end", dcb_session_sure_winners (session) != 0);
  dcb_page_enable (page, "evening.pause", dcb_session_can_pause (session) || clocks_can_run (session));
  dcb_page_enable (page, "evening.next", over);
  dcb_page_enable (page, "evening.swap-seats", over && !dcb_game_match_goes_on (dcb_session_game (session)));
}
