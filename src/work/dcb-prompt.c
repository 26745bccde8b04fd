#include "dcb-prompt.h"

#include <glib/gi18n.h>

#include "dcb-moves.h"
#include "dcb-reasons.h"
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
  return g_strdup_printf (position->claimed ? _ ("%s draws again") : _ ("%s to draw"), name);
}

char *
dcb_prompt_title (const DcbMatch *match)
{
  const DcbGame *game = dcb_match_game (match);
  int actor = dcb_match_actor (match);
  const char *name = dcb_game_player_name (game, MAX (actor, 0));
  DcbView view;

  dcb_match_view (match, &view);
  if (dcb_match_computer_turn (match, NULL, NULL))
    return g_strdup_printf (_ ("%s is thinking…"), name);
  switch (dcb_match_stage (match))
    {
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

char *
dcb_prompt_selection (const DcbMatch *match, gboolean backed)
{
  const DcbGame *game = dcb_match_game (match);
  DcbMove play = *dcb_match_selection (match);
  int most = game->rules->settings.max_play;
  DcbView view;

  if (play.n_cards > most)
    return g_strdup_printf (
        ngettext ("Only %d card can be played at once.", "Only %d cards can be played at once.", most), most);
  dcb_match_view (match, &view);
  play.backed = backed;
  return dcb_position_explain_play (&view.known, &play,
                                    dcb_game_player_name (game, dcb_rules_next_seat (game->rules, view.known.turn)));
}

gboolean
dcb_prompt_selection_is_spent (const DcbMatch *match)
{
  const DcbMove *play = dcb_match_selection (match);
  DcbView view;

  dcb_match_view (match, &view);
  for (int i = 0; i < play->n_cards; i++)
    if (!dcb_position_card_is_spent (&view.known, play->cards[i]))
      return FALSE;
  return play->n_cards > 0;
}

char *
dcb_prompt_detail (const DcbMatch *match, gboolean preview)
{
  const DcbGame *game = dcb_match_game (match);
  const DcbNode *node = dcb_match_cursor (match);
  DcbStage stage = dcb_match_stage (match);
  g_autofree char *news = NULL;

  if (stage == DCB_STAGE_PICK)
    return g_strdup (_ ("Table cards lie face up, ready to play. The rest are your hidden hand."));
  if (node->parent == NULL)
    return g_strdup_printf (
        _ ("%s won the toss. Click between two dots to draw a line; whoever closes a box scores it."),
        dcb_game_player_name (game, game->setup.first));
  if (dcb_prompt_selection_is_spent (match))
    return g_strdup (_ ("A spent card can never stand again. Discard it to make room."));
  if (dcb_match_selection (match)->n_cards > 0 && preview)
    return dcb_prompt_selection (match, FALSE);
  /* The verdict matters more than the refill that follows it. */
  news = dcb_game_describe_node (game, node->move.kind == DCB_MOVE_REFILL ? node->parent : node);
  if ((stage != DCB_STAGE_CARDS && stage != DCB_STAGE_QUIET) || dcb_match_computer_turn (match, NULL, NULL))
    return g_steal_pointer (&news);
  return g_strjoin (" ", news, _ ("Select table cards to limit the next line."), NULL);
}

char *
dcb_prompt_curtain (const DcbMatch *match, int seat)
{
  const DcbGame *game = dcb_match_game (match);
  const char *others[DCB_MAX_PLAYERS];
  int count = 0;

  for (int other = 0; other < game->rules->settings.players; other++)
    if (other != seat && !dcb_match_is_computer (match, other, NULL))
      others[count++] = dcb_game_player_name (game, other);
  if (count == 1)
    return g_strdup_printf (_ ("%s, look away"), others[0]);
  return g_strdup_printf (_ ("Everyone but %s, look away"), dcb_game_player_name (game, seat));
}
