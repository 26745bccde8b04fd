/* Shared by the board view's three files: its painting, its pointer and its keys. */
#pragma once

#include "dcb-board-ink.h"
#include "dcb-board-input.h"
#include "dcb-board-tiles.h"
#include "dcb-board-view.h"

typedef enum
{
  DCB_DRAG_NONE,
  DCB_DRAG_LINE,
  DCB_DRAG_SWEEP,
  DCB_DRAG_SHAPE,
  DCB_DRAG_PAN
} DcbDragKind;

typedef struct
{
  DcbDragKind kind;
  DcbPoint start;    /* on the board */
  DcbPoint scrolled; /* the scroll position at the start */
  DcbSpot first;
  gboolean repeats; /* it began with the second press of a double click */
  gboolean moved;
  DcbPen pen;
  guint64 swept[DCB_SPOT_SIDE]; /* a bit for each spot that a sweep has chosen */
} DcbDrag;

struct _DcbBoardView
{
  GtkWidget parent_instance;

  DcbScene scene; /* without the ghost and the focus */
  DcbPlayers players;
  int ghost_colour; /* -1 for no ghost */
  DcbBoardMode mode;
  gboolean shapes_allowed;
  DcbPen pen;

  DcbGeometry geometry;
  DcbTiles *tiles;
  double zoom, pinched_from;
  DcbPoint pivot;           /* the place in the widget that the next zoom keeps still; negative for its middle */
  GtkAdjustment *scroll[2]; /* by GtkOrientation, as are the bars */
  GtkWidget *bars[2];

  DcbMotion motion;
  DcbWetInk ink;

  DcbPoint pointer;
  DcbSpot hover;
  DcbLine pointed; /* as "line-pointed" last said */
  DcbSpot anchor;  /* the tail of the arrow that is being drawn */
  DcbDrag drag;
  DcbLastPress last_press;

  DcbSpot cursor;
  gboolean cursor_shown;
  GtkWidget *targets[DCB_SPOT_SIDE][DCB_SPOT_SIDE]; /* by y and x */
};

/* What can be chosen in the present mode. */
DcbSpotKind dcb_board_view_kinds (DcbBoardView *self);

/* Both emit what the choice means. A shape from one dot to another is an arrow. */
void dcb_board_view_choose (DcbBoardView *self, DcbSpot spot);
void dcb_board_view_draw_shape (DcbBoardView *self, DcbSpot from, DcbSpot to, DcbPen pen);

void dcb_board_view_hover (DcbBoardView *self, DcbSpot spot);

/* After a change to the hover, the cursor or the focus. */
void dcb_board_view_repoint (DcbBoardView *self);

DcbPoint dcb_board_view_scrolled (DcbBoardView *self);

void dcb_board_view_init_pointer (DcbBoardView *self);
void dcb_board_view_init_keys (DcbBoardView *self);
void dcb_board_view_update_targets (DcbBoardView *self, gboolean rename);
void dcb_board_view_allocate_targets (DcbBoardView *self);
gboolean dcb_board_view_grab_focus (GtkWidget *widget);
gboolean dcb_board_view_move_focus (GtkWidget *widget, GtkDirectionType direction);
