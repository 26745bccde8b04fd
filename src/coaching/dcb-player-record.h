/* One player over many games: results, errors, luck, and the kinds of error that recur. */
#pragma once

#include "dcb-chart.h"
#include "dcb-scorecard.h"

enum
{
  DCB_ANY_KIND = -1,
  DCB_GAMES_FOR_TREND = 10 /* analysed ones: with fewer, nothing is said to be changing */
};

/* An analysed game, and the player's part in it. */
typedef struct
{
  const DcbCollected *entry;
  int seat;
  int errors;
  guint16 of_kind[DCB_ERROR_KINDS];
} DcbOuting;

/* Some of the games, such as those against one opponent. */
typedef struct
{
  char *name;
  const char *identity; /* of a player; borrowed */
  DcbRecord results;
  int games, analysed, errors;
} DcbGameGroup;

/* The latest games beside those before them. */
typedef struct
{
  enum
  {
    DCB_TOO_FEW_GAMES,
    DCB_NO_CLEAR_CHANGE,
    DCB_GETTING_RARER,
    DCB_GETTING_COMMONER
  } verdict;
  int latest;         /* how many games */
  double before, now; /* errors a game */
} DcbErrorTrend;

typedef struct
{
  DcbErrorKind kind;
  int errors, games;
  double lost;
  DcbErrorTrend trend;
} DcbHabit;

typedef struct
{
  GPtrArray *entries; /* of DcbCollected: the whole collection, from which the rest borrows */
  DcbGameGroup all;
  int colour;
  int hidden, unanalysed;
  GPtrArray *wanted;            /* of GFile: those that are not analysed, or whose luck is not weighed */
  GArray *outings;              /* of DcbOuting, oldest first */
  GArray *opponents, *variants; /* of DcbGameGroup, most games first */
  GArray *habits;               /* of DcbHabit, commonest first and those of no kind last */
  int marks[DCB_MARKS];
  DcbErrorTrend trend;
  double lost, rivals_lost; /* points through errors in a game: the player's, and an opponent's */
  int weighed;              /* the games that have luck */
  double luck, luck_error;  /* in points a game, over those */
} DcbPlayerRecord;

/* Over those of the entries, from dcb_collection_list_scored(), that match the search. It keeps the array. A player
 * who had several seats in a game is taken at the first. */
DcbPlayerRecord *dcb_player_record_new (GPtrArray *entries, const char *identity, const char *search);
void dcb_player_record_free (DcbPlayerRecord *record);

/* Everyone in the DcbCollected, as DcbGameGroup: people first, and those with the most games. */
GArray *dcb_collection_players (GPtrArray *entries);

/* A person's name, or "Computer: Hard". */
char *dcb_name_player (const char *name, const char *computer);

/* An error, with the game that it was made in. */
typedef struct
{
  const DcbCollected *entry;
  DcbLapse lapse;
  int age; /* how many analysed games have come since */
} DcbPastError;

/* An array of those of a DcbErrorKind or DCB_ANY_KIND, the latest game first. */
GArray *dcb_player_record_errors (const DcbPlayerRecord *record, int kind);

/* dcb-player-chart.c. NULL without analysed games. Where those are many, a point is the mean of several. */
DcbChart *dcb_player_record_chart (const DcbPlayerRecord *record);

/* The game of that point, or the one of them with the most errors. */
const DcbOuting *dcb_player_record_charted (const DcbPlayerRecord *record, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbPlayerRecord, dcb_player_record_free)
