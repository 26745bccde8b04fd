/* A player's record in translated plain text. */
#pragma once

#include "dcb-player-record.h"

/* One of the record's main figures. */
typedef struct
{
  char *figure; /* a dash where there is none */
  char *words;
} DcbHeadline;

DcbHeadline dcb_headline_results (const DcbPlayerRecord *record);
DcbHeadline dcb_headline_errors (const DcbPlayerRecord *record);

/* Both in points a game, so that they can be compared. */
DcbHeadline dcb_headline_skill (const DcbPlayerRecord *record);
DcbHeadline dcb_headline_luck (const DcbPlayerRecord *record);

/* What the figures leave out, or rest on too little of; NULL for nothing. */
char *dcb_player_record_caveat (const DcbPlayerRecord *record);

/* "Won 3, lost 1, tied 0 · 2.5 errors a game". */
char *dcb_game_group_describe (const DcbGameGroup *group);

/* "7 errors · 5 games · 21 points lost", and any trend. */
char *dcb_habit_describe (const DcbHabit *habit);
