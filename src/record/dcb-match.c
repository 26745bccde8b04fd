#include "dcb-match.h"

#include "dcb-ending.h"

const char *const dcb_match_ids[] = { "best-of", "pairs", NULL };

DcbMatchResult
dcb_match_result (const DcbPosition *end)
{
  const DcbRules *rules = end->rules;
  DcbMatchResult result = { dcb_position_winners (end) };
  int welcome = 0, unwelcome = 0;

  for (int seat = 0; seat < rules->settings.players; seat++)
    result.points[seat] = end->score[seat];
  if (end->retired == 0)
    return result;
  dcb_position_open_points (end, &welcome, &unwelcome);
  result.points[__builtin_ctz (result.winners)] += welcome;
  result.points[__builtin_ctz (end->retired)] += unwelcome;
  return result;
}

static void
count_result (DcbMatchScore *score, const DcbRules *rules, const DcbMatchResult *result)
{
  score->games++;
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      score->wins[seat] += result->winners != dcb_rules_all_seats (rules) && result->winners >> seat & 1;
      DCB_FOR_EACH_BIT (member, dcb_rules_side_of (rules, seat))
        score->points[seat] += result->points[member];
    }
}

/* Those of the seats whose value, times the sign, is highest. */
static guint
best_of (guint seats, const int *values, int sign)
{
  int best = G_MININT;
  guint found = 0;

  DCB_FOR_EACH_BIT (seat, seats)
    best = MAX (best, sign * values[seat]);
  DCB_FOR_EACH_BIT (seat, seats)
    found |= (guint) (sign * values[seat] == best) << seat;
  return found;
}

static gboolean
is_out_of_reach (const DcbMatchScore *score, const DcbRules *rules, int games_left)
{
  int leader = __builtin_ctz (score->leaders);

  DCB_FOR_EACH_BIT (seat, dcb_rules_all_seats (rules) & ~dcb_rules_side_of (rules, leader))
    if (score->wins[seat] + games_left >= score->wins[leader])
      return FALSE;
  return TRUE;
}

DcbMatchScore
dcb_match_score (const DcbMatch *match, const DcbRules *rules, const DcbPosition *now)
{
  DcbMatchScore score = { 0 };
  int games_left;

  for (int i = 0; i < match->n_results; i++)
    count_result (&score, rules, &match->results[i]);
  if (now != NULL && now->step == DCB_STEP_OVER)
    {
      DcbMatchResult result = dcb_match_result (now);

      count_result (&score, rules, &result);
    }
  games_left = dcb_match_count_games (match, rules) - score.games;
  score.leaders = best_of (dcb_rules_all_seats (rules), score.wins, 1);
  score.over = games_left <= 0 || is_out_of_reach (&score, rules, games_left);
  if (match->kind == DCB_MATCH_PAIRS)
    {
      guint on_points = best_of (score.leaders, score.points, dcb_rules_sign (rules));

      score.by_points = on_points != score.leaders;
      score.leaders = on_points;
    }
  return score;
}

gboolean
dcb_match_repeats_deal (const DcbMatch *match, const DcbRules *rules)
{
  return match->kind == DCB_MATCH_PAIRS && (match->n_results + 1) % dcb_rules_sides (rules) != 0;
}
