/* The pages of a PDF. Blocks are poured into columns as they come, so that a game of any length needs little memory.
 * Sizes are in points. */
#pragma once

#include "dcb-export-job.h"
#include "dcb-paint.h"

/* The page is A4, and the text fits US Letter too. */
enum
{
  DCB_PAGE_WIDTH = 595,
  DCB_PAGE_HEIGHT = 842,
  DCB_PAGE_MARGIN = 50,
  DCB_PAGE_BOTTOM = 752,
  DCB_PAGE_INDENT = 12,
  DCB_PAGE_GAP = 6
};

typedef struct
{
  cairo_t *cr;
  PangoContext *pango;
  const DcbTheme *theme;
  DcbExportJob *job;
  const char *footer;
  gboolean rehearsing; /* pages are counted, and nothing is painted */
  int page;            /* that is being filled, from 1 */
  double width;        /* of a column */
  int depth;           /* of variations: what is added is indented, behind a bar */
  guint n_added;       /* blocks, from the start */

  /* Private. */
  int columns;
  double top;   /* of the columns on this page */
  double space; /* before the next block */
  GArray *blocks;
  double waiting; /* their height */
} DcbBooklet;

/* Paints from the origin. */
typedef void (*DcbBlockPainter) (DcbBooklet *booklet, gpointer data);

typedef struct
{
  double height;
  gboolean leads; /* it stays in one column with the next */
  DcbBlockPainter paint;
  gpointer data;
  GDestroyNotify free_data;
  int *page; /* if not NULL, it is set to where the block lands */

  /* Private. */
  double space;
  int depth;
} DcbBlock;

void dcb_booklet_init (DcbBooklet *booklet, cairo_t *cr, DcbExportJob *job, const char *footer, gboolean rehearsing);
void dcb_booklet_finish (DcbBooklet *booklet);

void dcb_booklet_add (DcbBooklet *booklet, DcbBlock block);

/* At least that much comes before the next block, unless that starts a column. */
void dcb_booklet_space (DcbBooklet *booklet, double height);

/* What follows goes below all that came before, whose columns are made equally long. */
void dcb_booklet_set_columns (DcbBooklet *booklet, int columns);

/* Moves what has been added since then to a new page, unless all of it fits on this one. */
void dcb_booklet_keep_together (DcbBooklet *booklet);

/* Keeps the blocks that came since `n_added` was `first` in one column, unless they would about fill a page's. */
void dcb_booklet_bind (DcbBooklet *booklet, guint first);

/* Ends the columns, and the page too unless that much is left of it. */
void dcb_booklet_make_room (DcbBooklet *booklet, double height);

/* A column's, less the indent. */
double dcb_booklet_free_width (const DcbBooklet *booklet);

/* Text: dcb-booklet-text.c. All of it is plain, may run over any number of pages, and may be NULL. */

typedef enum
{
  DCB_TYPEFACE_TITLE,
  DCB_TYPEFACE_CHAPTER,
  DCB_TYPEFACE_OCCASION,
  DCB_TYPEFACE_HEADING,
  DCB_TYPEFACE_MOVES,
  DCB_TYPEFACE_SIDE_MOVES,
  DCB_TYPEFACE_COMMENT,
  DCB_TYPEFACE_COMPUTER,
  DCB_TYPEFACE_SMALL,
  DCB_TYPEFACE_CAPTION,
  DCB_TYPEFACE_RESULT,
} DcbTypeface;

typedef struct
{
  DcbTypeface typeface;
  const char *bold;   /* comes first, and may be NULL */
  double left, right; /* margins */
  gboolean leads;
  gboolean whole; /* it stays in one column, if it can */
  double least_height;
} DcbParagraph;

void dcb_booklet_write (DcbBooklet *booklet, DcbTypeface typeface, const char *text);
void dcb_booklet_write_paragraph (DcbBooklet *booklet, DcbParagraph paragraph, const char *text);

/* With a player's emblem before it. */
void dcb_booklet_write_seat (DcbBooklet *booklet, int look, DcbParagraph paragraph, const char *text);

/* A move's number, who moved, and what. */
void dcb_booklet_write_row (DcbBooklet *booklet, int number, int look, const char *name, const char *moves,
                            gboolean leads);

/* A line across the column, which stays with what follows if it `leads`. */
void dcb_booklet_add_rule (DcbBooklet *booklet, double thickness, gboolean leads);
