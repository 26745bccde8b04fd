/* The pages of a game's PDF, filled from the top down. */
#pragma once

#include <cairo.h>

#include "dcb-diagram.h"

/* In points. The page is A4, and the text fits US Letter too. */
enum
{
  DCB_PAGE_WIDTH = 595,
  DCB_PAGE_HEIGHT = 842,
  DCB_PAGE_MARGIN = 56,
  DCB_PAGE_BOTTOM = 750,
  DCB_PAGE_INDENT = 14,
  DCB_PAGE_GAP = 7
};

typedef struct
{
  cairo_t *cr;
  const DcbGame *game;
  const DcbTheme *theme;
  DcbPlayers players;
  double y;
  int page;
  int diagrams;
  GPtrArray *turning_points; /* of DcbNode */
} DcbBooklet;

void dcb_booklet_finish_page (DcbBooklet *booklet);
void dcb_booklet_make_room (DcbBooklet *booklet, double height);

/* Plain text, which may run over any number of pages, and may be NULL. */
void dcb_booklet_write (DcbBooklet *booklet, double left, const char *font, const char *text);

/* At the present height, which it leaves as it is. */
void dcb_booklet_paint_board (DcbBooklet *booklet, double left, double size, const DcbNode *node,
                              const DcbOverlay *overlay);

/* In dcb-booklet-analysis.c. The charts and each player's summary, if the game has been analysed. */
void dcb_booklet_write_overview (DcbBooklet *booklet);

/* The position before the move and the end of the better line, side by side, with all that is said of them. */
void dcb_booklet_write_turning_point (DcbBooklet *booklet, const DcbNode *node);
