/* What a PDF says of one game, position or puzzle. */
#pragma once

#include "dcb-booklet.h"

/* dcb-booklet-diagram.c */

typedef struct
{
  const DcbGame *game;
  const DcbNode *node;
  DcbOverlay *overlay; /* it is taken */
  const char *caption;
  gboolean small;
  gboolean leads; /* what follows belongs to it */
} DcbPlate;

/* Whether its diagrams need the page's whole width. */
gboolean dcb_booklet_is_wide (const DcbGame *game);

/* A board with its caption. */
void dcb_booklet_add_board (DcbBooklet *booklet, DcbPlate plate);

/* Each player's score and cards as those eyes see them, and what binds the next move. `pictured` shows the cards too.
 */
void dcb_booklet_add_seats (DcbBooklet *booklet, const DcbGame *game, const DcbNode *node, int eyes, gboolean pictured,
                            gboolean leads);

/* Both, for the position after a node, with its drawings and who is to move. Only the start has the hands. */
void dcb_booklet_add_diagram (DcbBooklet *booklet, const DcbExportChapter *chapter, const DcbNode *node);

/* The end of the line that starts there, with its lines numbered in order. Nothing, if it draws none. */
void dcb_booklet_add_outcome (DcbBooklet *booklet, const DcbGame *game, const DcbNode *first, const char *caption);

/* Each player's emblem, name and colour. */
void dcb_booklet_add_players (DcbBooklet *booklet, const DcbGame *game);

/* dcb-booklet-game.c */

/* All that goes below its heading. */
void dcb_booklet_write_game (DcbBooklet *booklet, const DcbExportChapter *chapter);

/* The rows alone, with their notes. Returns the last position that had a diagram. */
const DcbNode *dcb_booklet_write_turns (DcbBooklet *booklet, const DcbExportChapter *chapter);

/* dcb-booklet-analysis.c */

/* The charts and each player's summary, if the game has been analysed. */
void dcb_booklet_write_overview (DcbBooklet *booklet, const DcbGame *game);

/* The position before a turning point, with the move and the better one. */
void dcb_booklet_add_choice (DcbBooklet *booklet, const DcbGame *game, const DcbNode *node);

/* dcb-booklet-puzzles.c */

/* Puzzles stand two abreast. `free_columns` is 0 for the first of a run. */
void dcb_booklet_begin_puzzle (DcbBooklet *booklet, const DcbGame *game, int *free_columns);

/* Its position, who is to move, and the goal. On a worksheet it has lines to write on. */
void dcb_booklet_write_puzzle (DcbBooklet *booklet, const DcbExportChapter *chapter);
void dcb_booklet_write_worksheet (DcbBooklet *booklet);

/* Of all the job's puzzles, each under its number. */
void dcb_booklet_write_answers (DcbBooklet *booklet);
