/* A duel is the standard game of two, where all that matters of a hidden hand is how many forces it holds. So a
 * position is valued for every pair of such counts at once, and one search serves every deal. */
#pragma once

#include "dcb-margin.h"
#include "dcb-moves.h"

enum
{
  DCB_DUEL_COUNTS = 4, /* a seat's forces, in hand and on the table; the last stands for any more too */
  DCB_DUEL_CELLS = DCB_DUEL_COUNTS * DCB_DUEL_COUNTS,
  DCB_DUEL_MAX_MOVES = 64,
  DCB_DUEL_TABLE = 3,
};

/* What a point of margin counts for beside the chance of winning. */
#define DCB_DUEL_BOX_WORTH 0.004F

/* To seat 0, for each dcb_duel_cell(). */
typedef struct
{
  float chance[DCB_DUEL_CELLS];
  float boxes[DCB_DUEL_CELLS];
} DcbDuelWorth;

static inline int
dcb_duel_cell (int seat, int own_forces, int rival_forces)
{
  return seat == 0 ? own_forces * DCB_DUEL_COUNTS + rival_forces : rival_forces * DCB_DUEL_COUNTS + own_forces;
}

/* Whether these are the rules that the values were learnt for, near enough. */
gboolean dcb_rules_are_duel (const DcbRules *rules);

/* The moves worth searching in a settled position, for a chooser with forces enough. The first needs none. */
int dcb_duel_list_moves (const DcbPosition *position, DcbMove *moves);

/* How many forces the player on turn needs for the move, those on the table included. */
int dcb_duel_forces_needed (const DcbPosition *position, const DcbMove *move);

/* Makes the move, whether or not the hand has a force to back it, and then settles the position: takes the boxes that
 * must be taken, refills, and passes while cards are idle. */
void dcb_duel_follow (DcbPosition *position, const DcbMove *move);
void dcb_duel_settle (DcbPosition *position);
