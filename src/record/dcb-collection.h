/* The user's finished and imported games: .dcbg files in one folder, which alone says what they are. */
#pragma once

#include "dcb-files.h"
#include "dcb-view.h"

/* A person's comment. */
typedef struct
{
  int node;   /* its dcb_game_node_index() */
  int number; /* of its move */
  char *text;
  char *words; /* case-folded */
} DcbCollectedComment;

/* What a list shows of a game. All of it is public, and the text is for the screen. */
typedef struct
{
  GFile *file;
  char *error; /* why the file is broken; the game's details, players and end then mean nothing */
  char *title;
  char *names[DCB_MAX_PLAYERS + 1];
  char *computers[DCB_MAX_PLAYERS];  /* levels; NULL for people */
  char *identities[DCB_MAX_PLAYERS]; /* by dcb_player_identity() */
  int colours[DCB_MAX_PLAYERS];
  char *variant;
  char *result;
  char *event;
  char *date;      /* the game's as it is spelt, or else the file's */
  guint32 day;     /* of that, or the file's if it is no date: see dcb-dates.h */
  gint64 modified; /* in microseconds */
  GStrv tags;
  GStrv tag_keys;
  GArray *comments; /* of DcbCollectedComment */
  char *words;      /* all else that can be searched for, case-folded */
  GBytes *scouted;  /* see dcb_collection_survey(); may be NULL */
  DcbView end;      /* it keeps its rules alive */
} DcbCollected;

/* How somebody has done in finished games. */
typedef struct
{
  int won, lost, tied;
} DcbRecord;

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

/* Adds a game unless it has been imported before, which `found` tells. Returns its file either way. */
GFile *dcb_collection_import (const DcbGame *game, gboolean *found, GError **error);

/* Of DcbCollected, newest first. It reads every game that its cache does not know: for a worker thread. Cancelling
 * leaves it short. */
GPtrArray *dcb_collection_list (GCancellable *cancellable);

/* The same, with what a room above has to say of each game. The scout runs on any thread and its bytes are cached, so a
 * program may have only one. */
typedef GBytes *(*DcbScout) (const DcbGame *game);
GPtrArray *dcb_collection_survey (DcbScout scout, GCancellable *cancellable);

int dcb_collected_newest_first (const DcbCollected *one, const DcbCollected *other);

/* What makes a player the same in two games: for a computer its level, whatever the game called it, and for a person
 * the name in any letter case. */
char *dcb_player_identity (const char *name, const char *computer);
gboolean dcb_names_match (const char *one, const char *other);

/* An array of DcbRivalry from one of DcbCollected, most games first. */
GArray *dcb_collection_tally (GPtrArray *entries);

/* Counts the game for that seat, if it is finished. */
void dcb_record_count (DcbRecord *record, const DcbCollected *entry, int seat);

/* "Won 3, lost 1, tied 0"; NULL for one without games. */
char *dcb_record_describe (DcbRecord record);
