#include "dcb-next-game.h"

#include "dcb-deal.h"
#include "dcb-redeal.h"

gboolean
dcb_game_match_goes_on (const DcbGame *game)
{
  DcbPosition end;

  if (game->match.kind == DCB_MATCH_NONE)
    return FALSE;
  dcb_game_final_position (game, &end);
  return end.step == DCB_STEP_OVER && !dcb_match_score (&game->match, game->rules, &end).over;
}

int
dcb_game_next_starter (const DcbGame *game)
{
  return dcb_rules_next_seat (game->rules, dcb_setup_starter (&game->setup, game->rules));
}

/* One seat back, so that the next player comes to the seat that starts. */
static int
swapping_shift (const DcbGame *game)
{
  return game->rules->settings.players - 1;
}

DcbGame *
dcb_game_swap_seats (const DcbGame *game, GError **error)
{
  return dcb_game_redeal (game, game->rules, swapping_shift (game), error);
}

static DcbGame *
deal_afresh (const DcbGame *game, guint64 seed)
{
  DcbGame *next = dcb_game_deal (game->rules, seed);

  dcb_game_take_players (next, game, 0);
  dcb_game_agree_on_starter (next, dcb_game_next_starter (game));
  dcb_game_apply_handicaps (next, seed);
  return next;
}

static void
continue_match (DcbGame *next, const DcbGame *game, int shift)
{
  int players = game->rules->settings.players;
  DcbMatch *match = &next->match;
  DcbPosition end;

  dcb_game_final_position (game, &end);
  *match = game->match;
  match->results[match->n_results++] = dcb_match_result (&end);
  for (DcbMatchResult *result = match->results; result < match->results + match->n_results; result++)
    {
      DcbMatchResult before = *result;

      result->winners = dcb_shift_seats (before.winners, players, shift);
      for (int seat = 0; seat < players; seat++)
        result->points[(seat + shift) % players] = before.points[seat];
    }
}

DcbGame *
dcb_game_deal_next (const DcbGame *game, guint64 seed, GError **error)
{
  gboolean goes_on = dcb_game_match_goes_on (game);
  gboolean swaps = goes_on && dcb_match_repeats_deal (&game->match, game->rules);
  DcbGame *next = swaps ? dcb_game_swap_seats (game, error) : deal_afresh (game, seed);

  if (next == NULL)
    return NULL;
  if (goes_on)
    continue_match (next, game, swaps ? swapping_shift (game) : 0);
  else
    next->match = (DcbMatch){ game->match.kind, game->match.length };
  return next;
}
