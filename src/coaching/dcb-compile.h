/* Studies and tables made from the collection. */
#pragma once

#include "dcb-player-record.h"

enum
{
  DCB_PRACTICE_PUZZLES = 12
};

/* These two read games: for a worker thread. Neither holds a hand of an unfinished game. */

/* A chapter for each GFile. Fails on one that cannot be read, and as soon as they pass the limits of a file. */
DcbBook *dcb_compile_games (GPtrArray *files, const char *title, GCancellable *cancellable, GError **error);

/* Puzzles from a player's errors of a DcbErrorKind or DCB_ANY_KIND: the worst and the latest first. Those whose
 * dcb_puzzle_key() is among the `solved`, the latest last, only fill up the set. Fails if there are none. */
DcbBook *dcb_compile_practice (const DcbPlayerRecord *record, int kind, const char *title, const char *const *solved,
                               GError **error);

/* dcb-games-csv.c. A row for each player of each of the DcbCollected. */
char *dcb_games_to_csv (GPtrArray *entries);
