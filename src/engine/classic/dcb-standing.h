/* A classic position as the net and the search by shape see it. */
#pragma once

#include "dcb-searcher.h"
#include "dcb-shape-moves.h"

enum
{
  DCB_TAKE_ALL = DCB_OPEN_LOOP + 1, /* the only two moves while an offer can be declined */
  DCB_DECLINE,
  DCB_NODES_PER_EFFORT = 8,
  DCB_EFFORT_PER_READING = 3,
};

typedef struct
{
  DcbOffer offer; /* the open boxes */
  DcbShape rest;
  int lead; /* the margin of the side to move, so far */
} DcbStanding;

/* How the game is likely to end for one side. */
typedef struct
{
  float chance, margin;
} DcbLikelyEnd;

typedef struct
{
  DcbLikelyEnd figures;
  int n_moves; /* 0 once there is nothing to play for */
  guint8 moves[DCB_MAX_SHAPE_MOVES];
  float shares[DCB_MAX_SHAPE_MOVES]; /* the chance that each is best */
} DcbOpinion;

void dcb_standing_init (DcbStanding *standing, const DcbPosition *position);
guint64 dcb_standing_key (const DcbStanding *standing);

/* Takes the open boxes, unless they can be declined. */
void dcb_standing_take_gifts (DcbStanding *standing);

/* The turn passes with every move but DCB_TAKE_ALL. Gifts have been taken before, and are taken after. */
void dcb_standing_advance (DcbStanding *standing, int move);

/* The net's, for the side to move. Gifts have been taken. */
void dcb_standing_judge (const DcbStanding *standing, DcbOpinion *opinion);

/* Makes the chance certain, unless the searcher gives up. No box is open. */
gboolean dcb_standing_settle (const DcbStanding *standing, DcbSearcher *searcher, DcbLikelyEnd *figures);

/* About how many nodes that takes for a shape with so many moves. */
gint64 dcb_proof_cost (int n_moves);

/* What a search goes by: the chance, with a little for the margin. */
static inline float
dcb_figures_worth (DcbLikelyEnd figures)
{
  return figures.chance + 0.004F * figures.margin;
}
