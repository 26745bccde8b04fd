#include "dcb-summary.h"

#include "dcb-annotate.h"
#include "dcb-margin.h"
#include "dcb-self-play.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  LEAST_GAMES = 20
};

void
dcb_summary_count (DcbSummary *summary, const DcbGame *game, const DcbNode *through)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      DcbPlayerSummary *player = &summary->players[seat];

      *player =
          (DcbPlayerSummary){ .has_luck = player->has_luck, .luck = player->luck, .luck_error = player->luck_error };
      if (game->luck.weighed && seat < game->rules->settings.players && dcb_game_is_over (game))
        *player = (DcbPlayerSummary){ .has_luck = TRUE,
                                      .luck = game->luck.points[seat],
                                      .luck_error = game->luck.error[seat] };
    }
  for (const DcbNode *node = dcb_node_last (through); node->parent != NULL; node = node->parent)
    {
      const DcbEvaluation *evaluation = &dcb_node_notes (node)->evaluation;
      const DcbJudgement *judgement = &dcb_node_notes (node)->judgement[DCB_SIGHT_PLAYER];
      DcbPlayerSummary *player = &summary->players[node->seat];
      DcbMark error = dcb_node_counted_error (game, node);

      if (evaluation->certainty == DCB_UNEVALUATED)
        continue;
      player->moves++;
      player->marks[error]++;
      player->fine += dcb_node_verdict (game, node) == DCB_MARK_GOOD;
      /* An error that the author has forgiven costs nothing. */
      if (error == DCB_MARK_NONE && dcb_node_error (game, node) != DCB_MARK_NONE)
        continue;
      player->lost += evaluation->loss;
      player->chance_lost += judgement->best.chance - judgement->played.chance;
    }
}

gboolean
dcb_line_is_analysed (const DcbNode *line_end)
{
  const DcbNode *node = line_end;

  while (node->parent != NULL && dcb_node_notes (node)->evaluation.certainty != DCB_UNEVALUATED)
    node = node->parent;
  return node->parent == NULL && node != line_end;
}

const char *
dcb_summary_caveat (const DcbNode *line_end)
{
  return dcb_line_is_analysed (line_end) ? NULL : _ ("Some of these moves have not been analysed.");
}

gboolean
dcb_game_has_luck (const DcbGame *game)
{
  /* Drafted cards are a choice, not luck, and nobody dealt those of a position from the middle of a game. */
  if (!dcb_rules_have_cards (game->rules) || game->rules->traits.drafts || dcb_start_is_under_way (&game->setup.start))
    return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, game->rules->settings.deal) != NULL)
      return FALSE;
  return memchr (game->setup.stock, DCB_CARD_UNKNOWN, game->setup.n_stock) == NULL;
}

/* Plays the game's deal or a fresh one, with the same first player and starting position, and adds the margins, times
 * `sign`. */
static void
add_margins (const DcbGame *game, int sign, DcbRandom *random, double *margins)
{
  DcbContestant seats[DCB_MAX_PLAYERS];
  DcbPlayedGame played = { .setup = game->setup };

  if (sign < 0)
    dcb_setup_deal (&played.setup, game->rules, random);
  played.setup.first = game->setup.first;
  played.setup.start = game->setup.start;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      seats[seat] = (DcbContestant){ DCB_LEVEL_MEDIUM };
      played.setup.picked[seat] = FALSE; /* a pick is a choice, not luck */
    }
  dcb_self_play (&played, game->rules, seats, random, NULL, NULL);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    margins[seat] += sign * dcb_position_margin (&played.end, seat);
}

gboolean
dcb_summary_weigh_deal (DcbSummary *summary, const DcbGame *game, const DcbAnalysisOptions *options, GError **error)
{
  double sums[DCB_MAX_PLAYERS] = { 0 }, squares[DCB_MAX_PLAYERS] = { 0 };
  gboolean going = TRUE;
  DcbPosition start;
  int wanted, games;

  dcb_game_position (game, game->root, &start);
  wanted = (int) MAX (dcb_analysis_look (options, &start).effort, LEAST_GAMES);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    summary->players[seat].has_luck = FALSE;
  if (!dcb_game_has_luck (game))
    return TRUE;
  for (games = 0; games < wanted && (going = dcb_analysis_check (options, error)); games++)
    {
      DcbRandom random = dcb_random_stream (options->seed, games);
      double gains[DCB_MAX_PLAYERS] = { 0 };

      add_margins (game, 1, &random, gains);
      add_margins (game, -1, &random, gains);
      for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
        {
          sums[seat] += gains[seat];
          squares[seat] += gains[seat] * gains[seat];
        }
    }
  for (int seat = 0; games >= LEAST_GAMES && seat < game->rules->settings.players; seat++)
    {
      DcbPlayerSummary *player = &summary->players[seat];
      double mean = sums[seat] / games;

      player->has_luck = TRUE;
      player->luck = dcb_margin_to_points (mean);
      player->luck_error = dcb_margin_to_points (sqrt (MAX (squares[seat] / games - mean * mean, 0) / (games - 1)));
    }
  return going;
}

void
dcb_summary_store_luck (const DcbSummary *summary, DcbGame *game)
{
  for (int seat = 0; summary->players[0].has_luck && seat < game->rules->settings.players; seat++)
    {
      game->luck.weighed = TRUE;
      game->luck.points[seat] = summary->players[seat].luck;
      game->luck.error[seat] = summary->players[seat].luck_error;
    }
}

static void
append_luck (GString *text, const DcbRules *rules, const DcbPlayerSummary *player)
{
  int size = (int) lround (fabs (player->luck));

  g_string_append_c (text, ' ');
  if (size == 0 || fabs (player->luck) < 2 * player->luck_error)
    g_string_append (text, _ ("The deal was about average."));
  else if (player->luck > 0)
    g_string_append_printf (
        text,
        rules->traits.plain_scoring
            ? ngettext ("The deal was lucky, by about %d box.", "The deal was lucky, by about %d boxes.", size)
            : ngettext ("The deal was lucky, by about %d point.", "The deal was lucky, by about %d points.", size),
        size);
  else
    g_string_append_printf (
        text,
        rules->traits.plain_scoring
            ? ngettext ("The deal was unlucky, by about %d box.", "The deal was unlucky, by about %d boxes.", size)
            : ngettext ("The deal was unlucky, by about %d point.", "The deal was unlucky, by about %d points.", size),
        size);
}

char *
dcb_summary_describe (const DcbSummary *summary, const DcbGame *game, int seat)
{
  const DcbPlayerSummary *player = &summary->players[seat];
  const char *name = dcb_game_player_name (game, seat);
  int lost = (int) lround (player->lost), percent = (int) lround (100 * player->chance_lost);
  GString *text = g_string_new (NULL);

  if (player->moves == 0)
    g_string_append_printf (text, _ ("No move by %s has been analysed."), name);
  else if (player->marks[DCB_MARK_NONE] == player->moves)
    g_string_append_printf (text, _ ("%s made no error that the analysis could find."), name);
  else
    {
      g_string_append_printf (
          text,
          game->rules->traits.plain_scoring
              ? ngettext ("%s lost about %d box through errors.", "%s lost about %d boxes through errors.", lost)
              : ngettext ("Errors cost %s about %d point.", "Errors cost %s about %d points.", lost),
          name, lost);
      if (percent > 0)
        g_string_append_printf (
            g_string_append_c (text, ' '),
            ngettext ("Through that player’s eyes, the chances given away add up to %d percentage point.",
                      "Through that player’s eyes, the chances given away add up to %d percentage points.", percent),
            percent);
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Dubious moves: %d, mistakes: %d, blunders: %d."),
                              player->marks[DCB_MARK_DUBIOUS], player->marks[DCB_MARK_MISTAKE],
                              player->marks[DCB_MARK_BLUNDER]);
    }
  if (player->fine > 0)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Fine moves: %d."), player->fine);
  if (player->has_luck)
    append_luck (text, game->rules, player);
  return g_string_free (text, FALSE);
}
