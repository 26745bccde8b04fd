/* What a line comes to once the boxes that it opens have been taken: the players' one look ahead, which follows
 * values, the goal, a race, caps and an owed line. It plays no cards, and takes the best box at each step. */
#pragma once

#include "dcb-position.h"
#include "dcb-tempo.h"

enum
{
  DCB_RACE_WON = 10000, /* what it is worth to end a race ahead: more than any board's points */
};

/* A turn that is about to draw a line. */
typedef struct
{
  const DcbRules *rules;
  int room;       /* the boxes that end it */
  int own, rival; /* the scores of its side and of the next */
  gboolean claimed, owes_line, forfeits;
  DcbLines drawn;
  DcbLines limited; /* what cards leave for its later lines */
} DcbTurn;

/* The turn that is at its line step. */
void dcb_turn_init (DcbTurn *turn, const DcbPosition *position);

/* The target's turn after a pass, or after a set that stands and leaves those lines. `legal` gets its choice. */
void dcb_turn_init_target (DcbTurn *turn, const DcbPosition *position, const DcbMove *play, const DcbLines *left,
                           DcbLines *legal);

/* What the line adds to the margin of its player. `next_cap`, unless 0, is a card's cap on the next turn. */
int dcb_exchange_value (const DcbTurn *turn, DcbLine line, int next_cap);

/* Drops lines that plainly do no better than those that it keeps. Returns whether those are all worth 0. */
gboolean dcb_exchange_shortlist (const DcbTurn *turn, DcbLines *lines);

/* Lines that change nothing yet, so that the value of one is that of all. */
void dcb_exchange_idle_lines (const DcbTurn *turn, DcbLines *lines);
