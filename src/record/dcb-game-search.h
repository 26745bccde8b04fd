/* Searching the collection. Every word must occur in a game's details, tags or people's comments. "#juniors" asks for
 * that tag or, if no game has it, for one that starts so. */
#pragma once

#include "dcb-collection.h"

typedef struct DcbGameSearch DcbGameSearch;

/* The DcbCollected say which tags there are. */
DcbGameSearch *dcb_game_search_new (const char *text, GPtrArray *entries);
void dcb_game_search_free (DcbGameSearch *search);

gboolean dcb_game_search_matches (const DcbGameSearch *search, const DcbCollected *entry);

/* The comment that holds most of the words which the game's details lack; NULL if they lack none. */
const DcbCollectedComment *dcb_game_search_comment (const DcbGameSearch *search, const DcbCollected *entry);

/* One line of that comment, from a little before the match. */
char *dcb_game_search_quote (const DcbGameSearch *search, const DcbCollectedComment *comment);

typedef struct
{
  const char *tag, *key; /* borrowed from the entries */
  int games;
} DcbTagUse;

/* An array of DcbTagUse from one of DcbCollected, most games first. */
GArray *dcb_collection_count_tags (GPtrArray *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbGameSearch, dcb_game_search_free)
