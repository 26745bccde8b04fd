/* What is shown on a board besides the position. A plain value; all zero shows nothing extra. */
#pragma once

#include "dcb-bits.h"
#include "dcb-theme.h"

enum
{
  DCB_MAX_BOARD_SHAPES = 256
};

typedef enum
{
  DCB_BOARD_SHAPE_ARROW,  /* from a dot to a dot */
  DCB_BOARD_SHAPE_CIRCLE, /* round a dot */
  DCB_BOARD_SHAPE_LINE,
  DCB_BOARD_SHAPE_BOX,
} DcbBoardShapeKind;

typedef struct
{
  DcbBoardShapeKind kind;
  DcbPen pen;
  int at; /* a dot's number, a DcbLine or a box */
  int to; /* an arrow's head */
} DcbBoardShape;

typedef struct
{
  gboolean hide_permitted; /* do not mark the lines that the rules leave */
  gboolean previewing;     /* mark `preview` in their place */
  gboolean chains;         /* chains and loops, with their lengths */
  gboolean planning;       /* mark `preview` as left to `target` later, besides the lines that the rules leave now */
  gboolean ghost_lit;      /* show the lit lines as the player on turn would draw them */
  gboolean hide_ghost;     /* the pointer shows no line */
  int target;              /* a seat */
  DcbLines preview;
  DcbLines lit;                 /* a hint, or a line named in a comment */
  DcbLines valued;              /* the lines of the heat map */
  gint16 value[DCB_LINE_IDS];   /* in points; more is better for the player to move */
  guint8 chance[DCB_LINE_IDS];  /* that player's, of winning, in per cent */
  guint16 number[DCB_LINE_IDS]; /* move numbers; 0 for none */
  char badge[DCB_LINE_IDS];     /* a letter on the line, which tells two highlights apart without colour; 0 for none */
  int n_shapes;
  DcbBoardShape shapes[DCB_MAX_BOARD_SHAPES];
} DcbOverlay;

/* Shapes beyond DCB_MAX_BOARD_SHAPES are not shown. */
static inline void
dcb_overlay_add_shape (DcbOverlay *overlay, DcbBoardShape shape)
{
  if (overlay->n_shapes < DCB_MAX_BOARD_SHAPES)
    overlay->shapes[overlay->n_shapes++] = shape;
}
