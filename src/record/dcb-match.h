/* A match, as one of its games knows it: its length and the games before. Seats are those of this game, so a player's
 * results move with the player. */
#pragma once

#include "dcb-position.h"

typedef enum
{
  DCB_MATCH_NONE,
  DCB_MATCH_BEST_OF,
  DCB_MATCH_PAIRS, /* each deal is played once from every side's seats: twice, for two sides */
} DcbMatchKind;

/* As files and JSON have them, from best of on, and then NULL. */
extern const char *const dcb_match_ids[];

static inline const char *
dcb_match_id (DcbMatchKind kind)
{
  return dcb_match_ids[kind - DCB_MATCH_BEST_OF];
}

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

/* Over the games that are finished. Partners have the same of everything. */
typedef struct
{
  int games;
  int wins[DCB_MAX_PLAYERS]; /* a game that every side ties counts for nobody */
  int points[DCB_MAX_PLAYERS];
  gboolean over;
  gboolean by_points; /* the leaders of a match of pairs are level in games */
  guint leaders;      /* a bit for each seat; its winners, once it is over */
} DcbMatchScore;

/* Whoever resigned or ran out of time is counted as doing as badly as possible with the boxes that were still open, so
 * that giving up never saves points. */
DcbMatchResult dcb_match_result (const DcbPosition *end);

/* Counts the game that is at `now` too, if it is over. `now` may be NULL. */
DcbMatchScore dcb_match_score (const DcbMatch *match, const DcbRules *rules, const DcbPosition *now);

/* Whether the game after this one has the same deal. */
gboolean dcb_match_repeats_deal (const DcbMatch *match, const DcbRules *rules);
