/* How every part of a board looks. A plain value: two scenes can be compared to find what needs painting again. */
#pragma once

#include "dcb-board-geometry.h"
#include "dcb-overlay.h"
#include "dcb-view.h"

enum
{
  DCB_NO_COLOUR = DCB_N_LOOKS
};

typedef enum
{
  DCB_LINE_ABSENT,
  DCB_LINE_FREE,
  DCB_LINE_BARRED,
  DCB_LINE_PERMITTED,
  DCB_LINE_PREVIEW,
  DCB_LINE_DRAWN,
} DcbLineState;

typedef enum
{
  DCB_LINE_LAST = 1 << 0,
  DCB_LINE_LIT = 1 << 1,
  DCB_LINE_GHOST = 1 << 2, /* what a click would draw, in `colour` */
  DCB_LINE_FOCUS = 1 << 3,
  DCB_LINE_VALUED = 1 << 4,
  DCB_LINE_TAGGED = 1 << 5,  /* carries its owner's emblem */
  DCB_LINE_PLANNED = 1 << 6, /* would be left to a later player */
  DCB_LINE_DIM = 1 << 7,     /* would not */
} DcbLineFlags;

/* In both looks, `wet` falls from 255 to 0 as the part appears. */
typedef struct
{
  guint8 state, flags, colour, wet;
  guint8 heat;  /* from the worst value at 0 to the best at 255 */
  guint8 pen;   /* 1 + the DcbPen that highlights it */
  guint16 wash; /* 1 + the look of the player whom it is left to */
  gint16 value;
  guint8 chance;
  char badge;
  guint16 number;
} DcbLineLook;

typedef enum
{
  DCB_BOX_ABSENT,
  DCB_BOX_CUT,
  DCB_BOX_EMPTY,
  DCB_BOX_WON,
  DCB_BOX_SHORT_CHAIN,
  DCB_BOX_CHAIN,
  DCB_BOX_LOOP
} DcbBoxState;

typedef struct
{
  guint8 state, colour, wet, pen;
  guint16 links;  /* in a chain: a bit for each undrawn side, in the order of dcb_grid_box_sides() */
  guint16 length; /* of its chain, on the one box that shows it */
  gint16 bonus;   /* its points beyond the usual one */
} DcbBoxLook;

typedef struct
{
  DcbGrid grid;
  gboolean shaped;
  DcbLineLook line[DCB_LINE_IDS];
  DcbBoxLook box[DCB_MAX_DOTS];
  guint8 dot[DCB_MAX_DOTS]; /* whether a line of the board ends there */
  int n_shapes;             /* arrows and circles; the last place is for one that is being drawn */
  DcbBoardShape shapes[DCB_MAX_BOARD_SHAPES + 1];
} DcbScene;

/* Players and overlay may be NULL. */
void dcb_scene_from_view (DcbScene *scene, const DcbView *view, const DcbPlayers *players, const DcbOverlay *overlay);
void dcb_scene_from_variant (DcbScene *scene, const DcbVariant *variant, const DcbOverlay *overlay, gboolean mark_cuts);

/* Ignores a shape that is off the grid. */
void dcb_scene_add_shape (DcbScene *scene, const DcbBoardShape *shape);

/* The pixels in which two scenes on the same grid may differ. */
cairo_region_t *dcb_scene_difference (const DcbScene *a, const DcbScene *b, const DcbGeometry *geometry);

/* Only what lies in the clip costs time. */
void dcb_paint_scene (cairo_t *cr, const DcbTheme *theme, const DcbScene *scene, const DcbGeometry *geometry);
