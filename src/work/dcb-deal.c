#include "dcb-deal.h"

DcbGame *
dcb_game_deal (const DcbRules *rules, guint64 seed)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  DcbRandom random = dcb_random_stream (seed, 0);
  DcbSetup setup;
  DcbGame *game;

  dcb_setup_deal (&setup, rules, &random);
  game = dcb_game_new (rules, &setup);
  game->has_seed = TRUE;
  game->seed = seed;
  dcb_game_set_detail (game, DCB_DETAIL_DATE, today, NULL);
  return game;
}

void
dcb_game_apply_handicaps (DcbGame *game, guint64 seed)
{
  DcbGameOptions *options = &game->options;
  DcbRandom random = dcb_random_stream (seed, 2);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    options->time_left[seat] = options->minutes[seat] * (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND);
  dcb_fixed_forces_apply (&options->forces, game->rules, &game->setup, &random);
}

DcbGame *
dcb_game_deal_again (const DcbGame *game, guint64 seed)
{
  DcbGame *again = dcb_game_deal (game->rules, seed);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      dcb_game_set_player (again, seat, game->players[seat].name, game->players[seat].computer, NULL);
      again->players[seat].colour = game->players[seat].colour;
      again->setup.start.head_start[seat] = game->setup.start.head_start[seat];
    }
  return again;
}

guint64
dcb_fresh_seed (void)
{
  return (guint64) g_random_int () << 21 ^ g_random_int ();
}
