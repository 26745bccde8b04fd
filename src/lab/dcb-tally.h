/* Counts over many games. They are whole numbers, so tallies add up to the same in any order. A side is a team, or a
 * player where there are none. dcb-statistics.h makes figures of them. */
#pragma once

#include "dcb-drama.h"
#include "dcb-self-play.h"

enum
{
  DCB_SPREAD_SIZE = DCB_MAX_WORTH * DCB_MAX_DOTS, /* more than any board has lines, or points and komi */
  DCB_MAX_FORCE_LEAD = 2 * DCB_MAX_DEAL,
};

typedef enum
{
  DCB_SPREAD_MARGIN, /* the best side's lead over the second, in points */
  DCB_SPREAD_TURNS,
  DCB_SPREAD_LEAD_CHANGES,
  DCB_N_SPREADS
} DcbSpread;

typedef struct
{
  gint64 games, ties;
  gint64 wins[DCB_MAX_PLAYERS];           /* outright, by turn order; partners both count */
  gint64 wins_by_player[DCB_MAX_PLAYERS]; /* in the trial's order */
  gint64 tie_points[DCB_MAX_PLAYERS];     /* by player: a tie shares 60 among its sides */
  gint64 one_without_force;               /* exactly one player was dealt none */
  gint64 without_force_wins, without_force_ties;
  gint64 force_lead_games[DCB_MAX_FORCE_LEAD + 1]; /* by how many more forces one side was dealt than any other */
  gint64 force_lead_wins[DCB_MAX_FORCE_LEAD + 1];
  gint64 force_lead_ties[DCB_MAX_FORCE_LEAD + 1];
  gint64 stood[DCB_MAX_KINDS], voided[DCB_MAX_KINDS], unplayed[DCB_MAX_KINDS]; /* cards */
  /* For a regression of seat 1's lead in points on its lead in copies of each card. */
  gint64 lead, lead_squares;
  gint64 copies[DCB_MAX_KINDS], copies_squares[DCB_MAX_KINDS], copies_by_lead[DCB_MAX_KINDS];
  DcbDrama drama;
  gint64 spread[DCB_N_SPREADS][DCB_SPREAD_SIZE];  /* games by value */
  gint64 example[DCB_N_SPREADS][DCB_SPREAD_SIZE]; /* the first game with that value, counted from 1; 0 for none */
} DcbTally;

enum
{
  DCB_TIE_POINTS = 60
};

/* The trial's first player sat `rotation` seats on from seat 0. */
void dcb_tally_count (DcbTally *tally, const DcbPlayedGame *game, gint64 index, int rotation);
void dcb_tally_add (DcbTally *tally, const DcbTally *more);

static inline gboolean
dcb_tally_has_drama (const DcbTally *tally)
{
  return tally->drama.games == tally->games;
}

static inline gint64
dcb_sum (const gint64 *numbers, int count)
{
  gint64 sum = 0;

  for (int i = 0; i < count; i++)
    sum += numbers[i];
  return sum;
}
