/* What the analysis found in one game of the collection, in a few plain bytes that are cached with its entry. */
#pragma once

#include "dcb-collection.h"
#include "dcb-error-kinds.h"

/* A move of the game itself that counts as an error, after the author's word. */
typedef struct
{
  guint16 number;
  guint8 seat;
  guint8 mark; /* DcbMark */
  guint8 kind; /* DcbErrorKind */
  guint8 has_better;
  float fall; /* in its player's chance of winning */
  float loss; /* in points */
} DcbLapse;

typedef enum
{
  DCB_NOT_FOR_ANALYSIS, /* it is broken or has no moves */
  DCB_KEPT_SECRET,      /* it is unfinished, and nothing else is told of it */
  DCB_NOT_ANALYSED,
  DCB_LUCK_NOT_WEIGHED, /* otherwise it is analysed */
  DCB_ANALYSED
} DcbAnalysisState;

typedef struct
{
  DcbAnalysisState state;
  gboolean is_practice; /* or anything else that is no game of its players' own */
  DcbLuck luck;
  int n_lapses; /* none unless it is analysed */
  DcbLapse lapses[];
} DcbScorecard;

DcbAnalysisState dcb_game_analysis_state (const DcbGame *game);

/* As dcb_collection_list(), with scorecards. */
GPtrArray *dcb_collection_list_scored (GCancellable *cancellable);

/* Never NULL. */
const DcbScorecard *dcb_collected_scorecard (const DcbCollected *entry);

static inline gboolean
dcb_scorecard_is_analysed (const DcbScorecard *card)
{
  return card->state >= DCB_LUCK_NOT_WEIGHED;
}

/* The errors of the seats that have a bit: how many, and the points that they cost. */
int dcb_scorecard_count (const DcbScorecard *card, guint seats, double *lost);
