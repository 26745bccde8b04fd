/* What happened between two views of a table, as cards that move. Since it reads only views, no frame can show what
 * the table may not. */
#pragma once

#include "dcb-view.h"

enum
{
  DCB_MOST_PLAYED = DCB_MAX_TABLE + 1,
  DCB_BIG_CAPTURE = 3,     /* boxes in one turn */
  DCB_FLIGHT_LENGTH = 300, /* milliseconds */
  DCB_TURN_LENGTH = 220,
  DCB_NEVER_TURNED = -1,
};

typedef enum
{
  DCB_PILE_TABLE,
  DCB_PILE_HAND,
  DCB_PILE_MIDDLE,
  DCB_PILE_DISCARDS,
} DcbPile;

typedef struct
{
  DcbPile pile;
  int seat;
  int index, places; /* of a hand: DCB_LAST_CARD, or counted from its first; with 0 places, as many as there are now */
} DcbPlace;

#define DCB_LAST_CARD (-1)

typedef struct
{
  DcbCard card; /* for a card that is turned over where it lies, DCB_CARD_UNKNOWN: whichever lies there */
  DcbPlace from, to;
  int leaves, turns; /* milliseconds from now; it lies face down until it turns */
} DcbFlight;

/* An array of DcbFlight. Going back moves no card. */
GArray *dcb_flights_between (const DcbView *before, const DcbView *after);

gboolean dcb_were_cards_played (const DcbPosition *before, const DcbPosition *after);
gboolean dcb_were_tables_laid (const DcbPosition *before, const DcbPosition *after);

/* If boxes were just taken, how many that makes in the turn; otherwise 0. */
int dcb_count_captured (const DcbPosition *before, const DcbPosition *after);

/* The cards of the last play that still do something. Returns how many. */
int dcb_list_cards_in_force (const DcbView *view, DcbCard cards[DCB_MOST_PLAYED]);

/* How many of a kind have been played, and are no longer in force. */
int dcb_count_discarded (const DcbView *view, DcbCard card);
