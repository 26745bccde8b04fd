#include "dcb-prompt.h"

#include <glib/gi18n.h>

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
    case DCB_STAGE_QUIET:
      return g_strdup_printf (_ ("%s to draw; %s may still play cards"), name,
                              dcb_game_player_name (game, view.known.turn));
    case DCB_STAGE_CARDS:
      if (game->rules->settings.teams)
        return g_strdup_printf (_ ("%s to play cards from %s’s table, or pass"), name,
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
  g_autofree char *toss = g_strdup_printf (
      _ ("%s won the toss. Click between two dots to draw a line; whoever closes a box scores it."), name);

  return g_strjoin (" ", toss, points, NULL);
}

char *
dcb_prompt_detail (DcbSession *session)
{
  const DcbGame *game = dcb_session_game (session);
  const DcbNode *node = dcb_session_cursor (session);
  DcbStage stage = dcb_session_stage (session);
  g_autofree char *news = NULL;

  if (stage == DCB_STAGE_DRAFT)
    return draft_detail (session);
  if (stage == DCB_STAGE_PICK)
    return g_strdup (game->rules->traits.open_hands
                         ? _ ("Table cards are ready to play. The rest are your hand, which everyone can see.")
                         : _ ("Table cards lie face up, ready to play. The rest are your hidden hand."));
  if (node->parent == NULL)
    return start_detail (game);
  /* The verdict matters more than the refill that follows it. */
  news = dcb_game_describe_node (game, node->move.kind == DCB_MOVE_REFILL ? node->parent : node);
  if ((stage != DCB_STAGE_CARDS && stage != DCB_STAGE_QUIET) || dcb_session_computer_turn (session, NULL, NULL))
    return g_steal_pointer (&news);
  return g_strjoin (" ", news, _ ("Select table cards to limit the next line."), NULL);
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
