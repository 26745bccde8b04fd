/* The user's finished and imported games: .dcbg files in one folder, with no index to go stale. */
#pragma once

#include "dcb-files.h"
#include "dcb-view.h"

/* What a list shows of a game. All of it is public, and the text is for the screen. */
typedef struct
{
  GFile *file;
  char *error; /* why the file is broken; only `file`, `title`, `date` and `words` then mean anything */
  char *title;
  char *names[DCB_MAX_PLAYERS + 1];
  char *computers[DCB_MAX_PLAYERS]; /* levels; NULL for people */
  int colours[DCB_MAX_PLAYERS];
  char *variant;
  char *result;
  char *date; /* the game's, or else the file's */
  guint64 modified;
  char *words; /* all that can be searched for, case-folded */
  DcbView end; /* it keeps its rules alive */
} DcbCollected;

/* How two players have done against each other in finished games, by who came out ahead. */
typedef struct
{
  const char *names[2], *computers[2]; /* borrowed from the entries */
  int wins[2];
  int ties;
} DcbRivalry;

/* It may not exist yet. */
GFile *dcb_collection_folder (void);
gboolean dcb_collection_holds (GFile *file);

/* A new file, unless the very same game is there under its name already, which `found` tells. */
GFile *dcb_collection_add (const DcbGame *game, gboolean *found, GError **error);

/* Adds those of the DcbGame that have not been imported before. Returns how many, or -1. */
int dcb_collection_import (GPtrArray *games, GCancellable *cancellable, GError **error);

/* Of DcbCollected, newest first. It reads every game: for a worker thread. Cancelling leaves it short. */
GPtrArray *dcb_collection_list (GCancellable *cancellable);

/* Whether every word of the search occurs in it. */
gboolean dcb_collected_matches (const DcbCollected *entry, const char *search);
int dcb_collected_newest_first (const DcbCollected *one, const DcbCollected *other);

/* What makes a player the same in two games: for a computer its level, whatever the game called it, and for a person
 * the name in any letter case. */
char *dcb_player_identity (const char *name, const char *computer);
gboolean dcb_names_match (const char *one, const char *other);

/* An array of DcbRivalry from one of DcbCollected, most games first. */
GArray *dcb_collection_tally (GPtrArray *entries);
