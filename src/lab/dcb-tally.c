/* Counts the outcomes of many games. */
#include "dcb-tally.h"

/* What a game came to, by side. */
typedef struct
{
  int sides;
  int points[DCB_MAX_PLAYERS]; /* turned round where the fewest win */
  int total;
  int forces[DCB_MAX_PLAYERS];
  guint winners;
  gboolean tied;
} Outcome;

/* By how much the greatest exceeds the next. */
static int
lead_of (const int *values, int count, int *leader)
{
  int second = G_MININT;

  *leader = 0;
  for (int i = 1; i < count; i++)
    {
      second = MAX (second, MIN (values[i], values[*leader]));
      *leader = values[i] > values[*leader] ? i : *leader;
    }
  return values[*leader] - second;
}

static void
keep_earlier (gint64 *example, gint64 other)
{
  if (other != 0 && (*example == 0 || other < *example))
    *example = other;
}

static void
count_spread (DcbTally *tally, DcbSpread spread, int value, gint64 index)
{
  tally->spread[spread][value]++;
  keep_earlier (&tally->example[spread][value], index + 1);
}

static void
count_winners (DcbTally *tally, const DcbPlayedGame *game, const Outcome *outcome, int rotation)
{
  int players = game->end.rules->settings.players;
  int sharing = __builtin_popcount (outcome->winners & ((1U << outcome->sides) - 1));

  g_assert (players > 0);
  tally->games++;
  tally->ties += outcome->tied;
  for (guint rest = outcome->winners; rest != 0; rest &= rest - 1)
    {
      int seat = __builtin_ctz (rest);
      int player = (seat + players - rotation) % players;

      tally->wins[(seat + players - game->setup.first) % players] += !outcome->tied;
      tally->wins_by_player[player] += !outcome->tied;
      tally->tie_points[player] += outcome->tied ? DCB_TIE_POINTS / sharing : 0;
    }
}

static void
count_cards (DcbTally *tally, const DcbPlayedGame *game, Outcome *outcome)
{
  const DcbRules *rules = game->end.rules;
  int copies[DCB_MAX_KINDS] = { 0 };
  gint64 lead = outcome->sides * outcome->points[0] - outcome->total;
  int n_without = 0, without = 0;

  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &game->end.seats[seat];
      int side = seat % outcome->sides;
      int forces = 0;

      for (int i = 0; i < rules->settings.deal; i++)
        {
          copies[game->setup.deal[seat][i]] += side == 0 ? outcome->sides - 1 : -1;
          forces += game->setup.deal[seat][i] == DCB_CARD_FORCE;
        }
      outcome->forces[side] += forces;
      n_without += forces == 0;
      without = forces == 0 ? seat : without;
      for (int card = 0; card < rules->n_kinds; card++)
        tally->unplayed[card] += cards->hand[card];
      for (int i = 0; i < cards->n_table; i++)
        tally->unplayed[cards->table[i]]++;
    }
  if (n_without == 1)
    {
      tally->one_without_force++;
      tally->without_force_ties += outcome->tied;
      tally->without_force_wins += !outcome->tied && outcome->winners >> without & 1;
    }
  tally->lead += lead;
  tally->lead_squares += lead * lead;
  for (int card = 0; card < rules->n_kinds; card++)
    {
      tally->stood[card] += game->story.played[card] - game->story.voided[card];
      tally->voided[card] += game->story.voided[card];
      tally->copies[card] += copies[card];
      tally->copies_squares[card] += copies[card] * copies[card];
      tally->copies_by_lead[card] += copies[card] * lead;
    }
}

void
dcb_tally_count (DcbTally *tally, const DcbPlayedGame *game, gint64 index, int rotation)
{
  Outcome outcome = { dcb_rules_sides (game->end.rules), .winners = dcb_position_winners (&game->end) };
  int leader, lead;

  for (int side = 0; side < outcome.sides; side++)
    {
      outcome.points[side] = dcb_rules_sign (game->end.rules) * dcb_position_team_score (&game->end, side);
      outcome.total += outcome.points[side];
    }
  lead = lead_of (outcome.points, outcome.sides, &leader);
  outcome.tied = lead == 0;
  count_spread (tally, DCB_SPREAD_MARGIN, lead, index);
  count_spread (tally, DCB_SPREAD_TURNS, game->end.turns + 1, index);
  count_spread (tally, DCB_SPREAD_LEAD_CHANGES, game->story.lead_changes, index);
  dcb_drama_count (&tally->drama, &game->story, &game->end);
  count_winners (tally, game, &outcome, rotation);
  count_cards (tally, game, &outcome);
  lead = lead_of (outcome.forces, outcome.sides, &leader);
  tally->force_lead_games[lead]++;
  tally->force_lead_ties[lead] += outcome.tied;
  tally->force_lead_wins[lead] += !outcome.tied && outcome.winners >> leader & 1;
}

void
dcb_tally_add (DcbTally *tally, const DcbTally *more)
{
  /* All that comes before the examples is a sum. Unsigned, so that numbers from a damaged file cannot overflow. Most
   * of a spread is never written, and so takes no memory. */
  for (gsize at = 0; at < G_STRUCT_OFFSET (DcbTally, example); at += sizeof (gint64))
    if (G_STRUCT_MEMBER (guint64, more, at) != 0)
      G_STRUCT_MEMBER (guint64, tally, at) += G_STRUCT_MEMBER (guint64, more, at);
  for (int spread = 0; spread < DCB_N_SPREADS; spread++)
    for (int value = 0; value < DCB_SPREAD_SIZE; value++)
      keep_earlier (&tally->example[spread][value], more->example[spread][value]);
}
