/* Whole games between computer players, as fast as they can be played. */
#pragma once

#include "dcb-player.h"
#include "dcb-story.h"

typedef struct
{
  DcbLevel level;
  gboolean cardless; /* never plays a card */
  gint64 effort;     /* for each move; 0 for the level's own */
} DcbContestant;

typedef struct
{
  DcbSetup setup;
  DcbPosition end;
  DcbStory story;
} DcbPlayedGame;

/* Plays the dealt `game->setup` with a contestant for each seat, and fills in the rest. `moves`, of DcbMove, and `stop`
 * may be NULL. Returns FALSE when it was stopped. */
gboolean dcb_self_play (DcbPlayedGame *game, const DcbRules *rules, const DcbContestant *seats, DcbRandom *random,
                        GArray *moves, const int *stop);
