/* What can be said for certain of a move, under the rules in force and from one view. */
#pragma once

#include "dcb-position.h"

typedef enum
{
  DCB_DEED_TAKES,
  DCB_DEED_DOUBLE_DEAL,
  DCB_DEED_DECLINES, /* leaves a box that it could have completed, otherwise than that */
  DCB_DEED_SAFE,
  DCB_DEED_OPENS_BOX,
  DCB_DEED_HARD_HEARTED, /* opens a pair in the middle, where boxes may be declined */
  DCB_DEED_HALF_HEARTED, /* at an end */
  DCB_DEED_OPENS_CHAIN,
  DCB_DEED_OPENS_LOOP,
} DcbDeed;

typedef struct
{
  DcbDeed deed;
  int points;                  /* of the boxes that it completes */
  int haul;                    /* the boxes that this turn can go on to take, these included */
  int open;                    /* the boxes that lie open before it */
  int opens;                   /* how many it adds to them */
  int gift_points;             /* their points */
  int next_cap;                /* the most that the next turn may take; 0 for no limit */
  int safe_before, safe_after; /* lines; none before it if the cards allow none */
  int long_before, long_after; /* long chains, loops aside */
  int longest_before, longest_after;
  gboolean ends_lines; /* the same player draws no more in this turn */
  gboolean wins_race;
} DcbLineFacts;

void dcb_line_facts_init (DcbLineFacts *facts, const DcbPosition *position, DcbLine line);

/* Its `opens` alone. */
int dcb_count_opened (const DcbPosition *position, DcbLine line);

typedef struct
{
  DcbVerdict verdict; /* a pass stands */
  int open;           /* boxes */
  int haul;           /* how many of them the next player can take */
  gboolean bars;      /* some are open, and no line that is left completes one */
  gboolean must_take; /* every line that is left does */
  int must_open;      /* the fewest boxes that the next player can add to those open */
  int lines;          /* that are left */
  int safe, safe_left;
  int forces; /* spent */
} DcbPlayFacts;

/* For a play or a pass. */
void dcb_play_facts_init (DcbPlayFacts *facts, const DcbPosition *position, const DcbMove *play);

/* How many Forces the seat can still play; -1 if the view does not tell. */
int dcb_count_own_forces (const DcbPosition *position, int seat);

/* Whether the view shows that no other side has a Force, or can draw one. */
gboolean dcb_rivals_lack_forces (const DcbPosition *position, int seat);

/* The longest chain or loop that can be opened so that the card, if it stands, keeps the next player from it. */
int dcb_longest_guarded (const DcbPosition *position, DcbCard card);

/* Whether two sides take turns, any box may be declined, and no card is left to upset the count of chains. */
gboolean dcb_control_decides (const DcbPosition *position);
