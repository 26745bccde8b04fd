/* What the list of moves shows: a row for each turn, and one for each move of the turn that is open. */
#pragma once

#include "dcb-study.h"
#include "dcb-turns.h"

typedef enum
{
  DCB_ROW_START,
  DCB_ROW_TURN,
  DCB_ROW_BETTER_LINE, /* its first turn, which stands for the whole of a computer's line */
  DCB_ROW_OPEN_TURN,   /* above its moves */
  DCB_ROW_MOVE,
} DcbMoveRowKind;

typedef struct
{
  const DcbTurnRow *turn; /* NULL for the start */
  const DcbNode *node;    /* the move, or the turn's first */
  DcbMoveRowKind kind;
  gboolean branches; /* a variation starts here */
} DcbMoveRow;

/* All zero before the first update. */
typedef struct
{
  GArray *rows;
  int current;

  /* Private; the nodes are only compared. */
  DcbReading *reading;
  guint revision;
  DcbReadFlags flags;
  gboolean commented; /* the subject was */
  const DcbNode *unfolded, *opened, *repeated;
} DcbMoveRows;

/* Borrows the study's nodes: call it again as soon as that changes. */
void dcb_move_rows_update (DcbMoveRows *self, const DcbStudy *study, DcbStudyChange change);
void dcb_move_rows_clear (DcbMoveRows *self);

static inline const DcbMoveRow *
dcb_move_rows_at (const DcbMoveRows *self, int index)
{
  return &g_array_index (self->rows, DcbMoveRow, index);
}

static inline gboolean
dcb_move_row_can_open (const DcbMoveRow *row)
{
  return row->turn != NULL && row->kind != DCB_ROW_MOVE && row->turn->first != row->turn->last;
}

/* The worst of its marks. */
DcbMark dcb_move_row_mark (const DcbMoveRow *row, const DcbStudy *study);

/* "17. 5 boxes, c3-d3?!, North" */
char *dcb_move_row_caption (const DcbMoveRow *row, const DcbStudy *study);

/* The same with the start of a comment, as Pango markup. */
char *dcb_move_row_markup (const DcbMoveRow *row, const DcbStudy *study);

/* The move whose words lie at that byte of the markup's text; NULL for none. */
const DcbNode *dcb_move_row_move_at (const DcbMoveRow *row, const DcbStudy *study, int index);
