/* The undrawn lines of a position as strings and coins: each line is a string, which ties the boxes on its two sides
 * (coins) to each other or to the ground. A set of strings is one word, whatever the board. */
#pragma once

#include "dcb-solver.h"

enum
{
  DCB_MAX_COINS = 2 * DCB_SOLVER_MAX_LINES,
  DCB_GROUND = DCB_MAX_COINS,
};

/* Strings are numbered from the centre of the board outwards. */
typedef struct
{
  int n_coins;
  guint64 all;
  DcbLine line[DCB_SOLVER_MAX_LINES];
  guint8 ends[DCB_SOLVER_MAX_LINES][2]; /* the first is never the ground */
  guint64 tied[DCB_MAX_COINS + 1];      /* each coin's strings; none for the ground */
  guint8 of_line[DCB_LINE_IDS];
} DcbStrings;

/* The boxes that one player could take in a row, and what that would leave. */
typedef struct
{
  guint64 rest;
  int boxes;
  int handout; /* the fewest of them to leave so as to end the turn without another move: 2, 4, or 0 for no way */
} DcbHarvest;

void dcb_strings_init (DcbStrings *strings, const DcbPosition *position);
DcbHarvest dcb_strings_harvest (const DcbStrings *strings, guint64 uncut);

/* 0 for the ground. */
DCB_INLINE int
dcb_strings_degree (const DcbStrings *strings, guint64 uncut, int coin)
{
  return __builtin_popcountll (strings->tied[coin] & uncut);
}

DCB_INLINE int
dcb_strings_across (const DcbStrings *strings, int string, int coin)
{
  return strings->ends[string][strings->ends[string][0] == coin];
}

/* The strings of the coins that have exactly that many. */
DCB_INLINE guint64
dcb_strings_beside (const DcbStrings *strings, guint64 uncut, int degree)
{
  guint64 beside = 0;

  for (int coin = 0; coin < strings->n_coins; coin++)
    beside |= dcb_strings_degree (strings, uncut, coin) == degree ? strings->tied[coin] : 0;
  return beside & uncut;
}

/* Of a coin's strings to the ground, any one stands for all. */
DCB_INLINE guint64
dcb_strings_without_twins (const DcbStrings *strings, guint64 moves)
{
  guint64 grounded = 0;

  DCB_FOR_EACH_BIT (string, moves)
    if (strings->ends[string][1] == DCB_GROUND)
      {
        moves &= ~(grounded & strings->tied[strings->ends[string][0]]);
        grounded |= (guint64) 1 << string;
      }
  return moves;
}
