/* An example's turn, told step by step. Each sentence is read off the positions before and after a move. */
#pragma once

#include "dcb-example.h"
#include "dcb-theme.h"

typedef struct
{
  char *label; /* NULL for no pile */
  int count;
  DcbCard cards[DCB_MAX_DEAL];
} DcbLabelledPile;

typedef struct
{
  char *title;
  GString *text;
  gboolean has_board;
  DcbPosition position;
  gboolean marks_lines; /* `marked` are those that may be drawn next */
  int drawer;           /* the seat that draws those, or this step's lines */
  DcbLines marked;
  guint first_line, n_lines; /* the example's moves that are drawn in this step */
  DcbLabelledPile piles[2];
} DcbWorkedStep;

/* Red in that seat, then Blue and so on round the table. */
void dcb_players_from_seat (DcbPlayers *players, const DcbRules *rules, int seat);

/* Of DcbWorkedStep. Fills in the players that it speaks of. */
GPtrArray *dcb_worked_turn (const DcbExample *example, DcbPlayers *players);
