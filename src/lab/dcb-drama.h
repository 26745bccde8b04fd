/* Whole-number counts of how games unfold, which say whether they are worth playing. */
#pragma once

#include "dcb-story.h"

enum
{
  DCB_STAGES = 20,       /* equal parts of a game's lines */
  DCB_COMEBACK_PART = 10 /* of all points: the least that a winner must have been behind */
};

/* The sums that one total over another needs for its interval. */
typedef struct
{
  gint64 part, whole, part_squares, products, whole_squares;
} DcbRatio;

typedef enum
{
  DCB_RATIO_SETTLED,      /* boxes won when the winner took the lead for good, of all that were won */
  DCB_RATIO_QUIET,        /* lines before the first box or set that bites, of all */
  DCB_RATIO_CHOICE,       /* turns with a real choice, of all */
  DCB_RATIO_LONGEST_TURN, /* its lines, for each game */
  DCB_N_RATIOS
} DcbRatioKind;

typedef enum
{
  DCB_TRACK_BOXES,
  DCB_TRACK_CARDS,
  DCB_TRACK_SETTLED, /* games whose winner took the lead for good */
  DCB_N_TRACKS
} DcbTrack;

typedef struct
{
  gint64 games; /* fewer than its tally's where a shard is from before these were counted */
  gint64 routs, comebacks, early_cards;
  DcbRatio ratios[DCB_N_RATIOS];
  gint64 tracks[DCB_N_TRACKS][DCB_STAGES]; /* by the stage in which they came */
} DcbDrama;

void dcb_drama_count (DcbDrama *drama, const DcbStory *story, const DcbPosition *end);
