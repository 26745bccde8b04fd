#include "dcb-prompt.h"

#include <glib/gi18n.h>

#include "dcb-selection.h"
#include "dcb-session-evening.h"
#include "dcb-stakes.h"
#include "dcb-verdict.h"
#include "dcb-words.h"

static char *
line_title (const DcbPosition *position, const char *name)
{
  DcbLines claims;

  dcb_position_claims (position, &claims, DCB_MAX_WORDS);
  if (position->set.forfeits)
    return g_strdup_printf (_ ("%s must forfeit a box"), name);
  if (dcb_lines_within (&position->legal, &claims, position->rules->words))
    return g_strdup_printf (_ ("%s must claim a box"), name);
  if (position->set.binds)
    return g_strdup_printf (_ ("%s to draw one of the marked lines"), name);
  return g_strdup_printf (position->drew ? _ ("%s draws again") : _ ("%s to draw"), name);
}

char *
dcb_prompt_title (DcbSession *session)
{
  const DcbGame *game = dcb_session_game (session);
  int actor = dcb_session_actor (session);
  const char *name = dcb_game_player_name (game, MAX (actor, 0));
  DcbView view;

  dcb_session_view (session, &view);
  if (dcb_session_is_paused (session))
    return g_strdup (_ ("Paused"));
  if (dcb_session_computer_turn (session, NULL, NULL))
    return g_strdup_printf (_ ("%s is thinking…"), name);
  switch (dcb_session_stage (session))
    {
    case DCB_STAGE_DRAFT:
      return g_strdup_printf (_ ("%s takes a card"), name);
    case DCB_STAGE_PICK:
      return g_strdup_printf (_ ("%s picks table cards"), name);
    case DCB_STAGE_LINE:
      return line_title (&view.known, name);
    case DCB_STAGE_CARDS:
      if (game->rules->settings.teams)
        return g_strdup_printf (_ ("%s to play %s’s cards or pass"), name,
                                dcb_game_player_name (game, dcb_position_table_owner (&view.known)));
      return g_strdup_printf (_ ("%s to play cards or pass"), name);
    case DCB_STAGE_REFILL:
      return g_strdup_printf (_ ("%s refills the table"), name);
    default:
      return dcb_game_describe_result (game, &view.known);
    }
}

/* The last card taken, and those that computers took just before it. */
static char *
draft_detail (DcbSession *session)
{
  const DcbGame *game = dcb_session_game (session);
  GString *text = g_string_new (NULL);
  DcbDrafted drafted;

  for (int ago = 0; dcb_setup_drafted (&game->setup, game->rules, ago, &drafted); ago++)
    {
      gboolean is_computer = dcb_session_is_computer (session, drafted.seat, NULL);
      g_autofree char *news = g_strdup_printf (_ ("%s took %s."), dcb_game_player_name (game, drafted.seat),
                                               dcb_variant_card_name (game->rules->variant, drafted.card));

      if (ago == 0 || is_computer)
        g_string_prepend (g_string_prepend (text, ago > 0 ? " " : ""), news);
      if (!is_computer)
        break;
    }
  if (text->len == 0)
    g_string_append (text, _ ("Take one each, round the table and back again. Every hand stays face up."));
  return g_string_free (text, FALSE);
}

static char *
start_detail (const DcbGame *game)
{
  const char *name = dcb_game_player_name (game, game->setup.first);
  g_autofree char *points = dcb_game_describe_starting_points (game);
  g_autofree char *starter =
      g_strdup_printf (game->options.starter_agreed ? _ ("%s starts.") : _ ("%s won the toss."), name);

  g_autofree char *opening = g_strjoin (" ", starter, points, NULL);

  /* Whoever plays a second game knows this. */
  if (game->options.starter_agreed)
    return g_steal_pointer (&opening);
  return g_strjoin (" ", opening, _ ("Click between two dots to draw a line. Whoever closes a box scores it."),
                    dcb_rules_have_cards (game->rules) ? _ ("Cards wait for your next turn.") : NULL, NULL);
}

/* The last line or play. A pass or a refill is no news. */
static char *
news_detail (const DcbGame *game, const DcbNode *node)
{
  while (node->move.kind == DCB_MOVE_REFILL || node->move.kind == DCB_MOVE_PASS)
    node = node->parent;
  return dcb_game_describe_node (game, node);
}

/* How the turn stands, or what a person can do with cards now; or NULL. */
static char *
turn_detail (DcbSession *session)
{
  DcbView view;

  dcb_session_view (session, &view);
  if (view.known.step == DCB_STEP_LINE && view.known.claimed > 1)
    return g_strdup_printf (
        ngettext ("That makes %d box this turn.", "That makes %d boxes this turn.", view.known.claimed),
        view.known.claimed);
  if (dcb_session_computer_turn (session, NULL, NULL))
    return NULL;
  if (view.known.step == DCB_STEP_CARDS)
    return g_strdup (dcb_cards_are_at_stake (&view) ? _ ("Your cards could win or save a box: click one to see.")
                                                    : _ ("Click table cards to limit the next line."));
  if (!dcb_position_cards_have_begun (&view.known) && dcb_rules_have_cards (view.known.rules))
    return g_strdup (_ ("Cards wait for your next turn."));
  if (dcb_selection_can_arm (&view) && !view.known.set.binds &&
      view.known.turns < 2 * view.known.rules->settings.players)
    return g_strdup (_ ("To limit the next line, click table cards before you draw."));
  return NULL;
}

char *
dcb_prompt_detail (DcbSession *session)
{
  const DcbGame *game = dcb_session_game (session);
  const DcbNode *node = dcb_session_cursor (session);
  DcbStage stage = dcb_session_stage (session);
  g_autofree char *news = NULL;
  g_autofree char *more = NULL;

  if (stage == DCB_STAGE_DRAFT)
    return draft_detail (session);
  if (stage == DCB_STAGE_PICK)
    return g_strdup (game->rules->traits.open_hands
                         ? _ ("Table cards are ready to play. The rest are your hand, which everyone can see.")
                         : _ ("Table cards lie face up, ready to play. The rest are your hidden hand."));
  if (dcb_session_ended_early (session))
    return dcb_game_describe_ending (game);
  if (node->parent == NULL)
    return start_detail (game);
  news = news_detail (game, node);
  more = turn_detail (session);
  return g_strjoin (" ", news, more, NULL);
}

char *
dcb_prompt_curtain (DcbSession *session, int seat)
{
  const DcbGame *game = dcb_session_game (session);
  const char *others[DCB_MAX_PLAYERS];
  int count = 0;

  for (int other = 0; other < game->rules->settings.players; other++)
    if (other != seat && !dcb_session_is_computer (session, other, NULL))
      others[count++] = dcb_game_player_name (game, other);
  if (count == 1)
    return g_strdup_printf (_ ("%s, look away"), others[0]);
  return g_strdup_printf (_ ("Everyone but %s, look away"), dcb_game_player_name (game, seat));
}
