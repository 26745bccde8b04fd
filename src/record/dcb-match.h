/* A match, as one of its games knows it: its length and the games before. Seats are those of this game, so a player's
 * results move with the player. */
#pragma once

#include "dcb-rules.h"

typedef enum
{
  DCB_MATCH_NONE,
  DCB_MATCH_BEST_OF,
  DCB_MATCH_PAIRS, /* each deal is played once from every side's seats: twice, for two sides */
} DcbMatchKind;

enum
{
  DCB_MAX_MATCH_LENGTH = 15,
  DCB_MAX_MATCH_GAMES = DCB_MAX_MATCH_LENGTH * DCB_MAX_PLAYERS
};

typedef struct
{
  guint winners; /* a bit for each seat */
  int points[DCB_MAX_PLAYERS];
} DcbMatchResult;

typedef struct
{
  DcbMatchKind kind;
  int length; /* games, or for pairs deals */
  int n_results;
  DcbMatchResult results[DCB_MAX_MATCH_GAMES];
} DcbMatch;

/* The most games that it can take. */
static inline int
dcb_match_count_games (const DcbMatch *match, const DcbRules *rules)
{
  return match->length * (match->kind == DCB_MATCH_PAIRS ? dcb_rules_sides (rules) : 1);
}
