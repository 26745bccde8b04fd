#include "dcb-result-words.h"

#include <glib/gi18n.h>

#include "dcb-reasons.h"

char *
dcb_game_list_players (const DcbGame *game, guint seats)
{
  const char *names[DCB_MAX_PLAYERS];
  int count = 0;

  DCB_FOR_EACH_BIT (seat, seats)
    names[count++] = dcb_game_player_name (game, (int) seat);
  return dcb_list_words (names, count);
}

/* Each side's value, with those of the seats in `first` before the others. */
static char *
format_sides (const DcbRules *rules, const int values[DCB_MAX_PLAYERS], guint first)
{
  int sides = dcb_rules_sides (rules);
  GString *text = g_string_new (NULL);
  const char *dash = "–";

  for (int seat = 0; seat < sides; seat++)
    if (values[seat] < 0)
      dash = " : "; /* which cannot be taken for a minus */
  for (int early = 1; early >= 0; early--)
    for (int seat = 0; seat < sides; seat++)
      if ((int) (first >> seat & 1) == early)
        g_string_append_printf (text, "%s%d", text->len > 0 ? dash : "", values[seat]);
  return g_string_free (text, FALSE);
}

char *
dcb_position_format_score (const DcbPosition *position)
{
  int scores[DCB_MAX_PLAYERS] = { 0 };

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    scores[seat] = dcb_position_team_score (position, seat);
  return format_sides (position->rules, scores, dcb_position_winners (position));
}

static char *
describe_win (DcbEndingKind ending, const char *winners, int count, const char *score)
{
  switch (ending)
    {
    case DCB_ENDING_RESIGNATION:
      return g_strdup_printf (ngettext ("%s won by resignation, %s", "%s won by resignation, %s", count), winners,
                              score);
    case DCB_ENDING_AGREEMENT:
      return g_strdup_printf (ngettext ("%s won by agreement, %s", "%s won by agreement, %s", count), winners, score);
    case DCB_ENDING_TIME:
      return g_strdup_printf (ngettext ("%s won on time, %s", "%s won on time, %s", count), winners, score);
    default:
      /* Translators: the winner or winners, and the score */
      return g_strdup_printf (ngettext ("%s won, %s", "%s won, %s", count), winners, score);
    }
}

char *
dcb_game_describe_result (const DcbGame *game, const DcbPosition *position)
{
  guint winners = dcb_position_winners (position);
  g_autofree char *score = dcb_position_format_score (position);
  g_autofree char *names = NULL;

  if (winners == 0 || winners == dcb_rules_all_seats (game->rules))
    return g_strdup_printf (winners == 0 ? _ ("Unfinished, %s") : _ ("A tie, %s"), score);
  names = dcb_game_list_players (game, winners);
  return describe_win (position->ending, names, __builtin_popcount (winners), score);
}

char *
dcb_game_describe_ending (const DcbGame *game)
{
  DcbEnding ending = dcb_game_ending (game);

  if (dcb_ending_has_loser (ending.kind))
    return g_strdup_printf (ending.kind == DCB_ENDING_TIME ? _ ("%s ran out of time.") : _ ("%s resigned."),
                            dcb_game_player_name (game, ending.seat));
  return ending.kind == DCB_ENDING_AGREEMENT ? g_strdup (_ ("The game was stopped early.")) : NULL;
}

char *
dcb_game_describe_round (const DcbGame *game)
{
  const DcbMatch *match = &game->match;

  if (match->kind == DCB_MATCH_NONE)
    return NULL;
  return g_strdup_printf (_ ("Game %d of %d"), match->n_results + 1, dcb_match_count_games (match, game->rules));
}

static char *
describe_leaders (const DcbMatchScore *score, const char *names, const char *figures)
{
  int count = __builtin_popcount (score->leaders);

  if (score->over && score->by_points)
    return g_strdup_printf (ngettext ("%s won the match on points, %s", "%s won the match on points, %s", count), names,
                            figures);
  if (score->over)
    return g_strdup_printf (ngettext ("%s won the match %s", "%s won the match %s", count), names, figures);
  if (score->by_points)
    return g_strdup_printf (ngettext ("%s leads the match on points, %s", "%s lead the match on points, %s", count),
                            names, figures);
  return g_strdup_printf (ngettext ("%s leads the match %s", "%s lead the match %s", count), names, figures);
}

char *
dcb_game_describe_match (const DcbGame *game, const DcbPosition *now)
{
  DcbMatchScore score = dcb_match_score (&game->match, game->rules, now);
  g_autofree char *names = NULL;
  g_autofree char *figures = NULL;

  if (game->match.kind == DCB_MATCH_NONE || score.games == 0)
    return NULL;
  figures = format_sides (game->rules, score.by_points ? score.points : score.wins, score.leaders);
  if (score.leaders == dcb_rules_all_seats (game->rules))
    return g_strdup_printf (score.over ? _ ("The match is a tie, %s") : _ ("The match is level at %s"), figures);
  names = dcb_game_list_players (game, score.leaders);
  return describe_leaders (&score, names, figures);
}
