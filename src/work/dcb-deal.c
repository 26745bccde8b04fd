#include "dcb-deal.h"

#include "dcb-guess.h"
#include "dcb-under-way.h"

void
dcb_game_date_today (DcbGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  dcb_game_set_detail (game, DCB_DETAIL_DATE, today, NULL);
}

DcbGame *
dcb_game_deal (const DcbRules *rules, guint64 seed)
{
  DcbRandom random = dcb_random_stream (seed, 0);
  DcbSetup setup;
  DcbGame *game;

  dcb_setup_deal (&setup, rules, &random);
  game = dcb_game_new (rules, &setup);
  game->has_seed = TRUE;
  game->seed = seed;
  dcb_game_date_today (game);
  return game;
}

void
dcb_game_ready_to_play_on (DcbGame *game, guint64 seed)
{
  DcbRandom random = dcb_random_stream (seed, 0);
  DcbCard stock[DCB_MAX_DECK];
  DcbSetup known = game->setup;
  DcbPosition position;
  gboolean unknown = memchr (known.stock, DCB_CARD_UNKNOWN, known.n_stock) != NULL;

  dcb_game_date_today (game);
  game->made_as = DCB_MADE_AS_PRACTICE;
  game->puzzle = (DcbPuzzleTerms){ 0 };
  game->options.starter_agreed = TRUE;
  dcb_position_start (&position, game->rules, &known);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    unknown |= position.seats[seat].hand[DCB_CARD_UNKNOWN] > 0;
  if (!unknown || game->n_moves > 0 || dcb_game_is_picking (game))
    return;
  /* Only the unknown places of the stock are filled. */
  position.n_stock = 0;
  for (int i = 0; i < known.n_stock; i++)
    position.n_stock += known.stock[i] == DCB_CARD_UNKNOWN;
  dcb_position_guess (&position, stock, &random);
  for (int i = 0; i < known.n_stock; i++)
    if (known.stock[i] == DCB_CARD_UNKNOWN)
      known.stock[i] = *position.stock++;
  position.stock = known.stock;
  position.n_stock = known.n_stock;
  dcb_setup_take_position (&game->setup, &position);
}

void
dcb_game_apply_handicaps (DcbGame *game, guint64 seed)
{
  DcbGameOptions *options = &game->options;
  DcbRandom random = dcb_random_stream (seed, 2);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    options->time_left[seat] = options->minutes[seat] * (G_TIME_SPAN_MINUTE / G_TIME_SPAN_MILLISECOND);
  dcb_fixed_forces_apply (&options->forces, game->rules, &game->setup, &random);
  /* The seed alone no longer gives this deal. */
  game->has_seed &= options->forces.seats == 0;
}

guint
dcb_shift_seats (guint seats, int players, int shift)
{
  return (seats << shift | seats >> (players - shift)) & ((1U << players) - 1);
}

void
dcb_game_take_players (DcbGame *game, const DcbGame *from, int shift)
{
  const DcbGameOptions *before = &from->options;
  DcbGameOptions *options = &game->options;
  int players = game->rules->settings.players;

  *options = *before;
  options->choosing_refills = dcb_shift_seats (before->choosing_refills, players, shift);
  options->warned = dcb_shift_seats (before->warned, players, shift);
  options->forces.seats = dcb_shift_seats (before->forces.seats, players, shift);
  for (int old = 0; old < players; old++)
    {
      int seat = (old + shift) % players;

      dcb_game_set_player (game, seat, from->players[old].name, from->players[old].computer, NULL);
      game->players[seat].colour = from->players[old].colour;
      game->setup.start.head_start[seat] = from->setup.start.head_start[old];
      options->forces.count[seat] = before->forces.count[old];
      options->minutes[seat] = before->minutes[old];
    }
  if (before->minutes[0] == 0)
    options->timed = options->loses_on_time = options->increment = 0;
  if (!dcb_fixed_forces_check (&options->forces, game->rules, NULL))
    options->forces = (DcbFixedForces){ 0 };
}

void
dcb_game_agree_on_starter (DcbGame *game, int seat)
{
  game->setup.first = seat;
  game->options.starter_agreed = TRUE;
}

guint64
dcb_fresh_seed (void)
{
  return (guint64) g_random_int () << 21 ^ g_random_int ();
}
