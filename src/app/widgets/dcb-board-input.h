/* What presses and keys mean on a board, as plain functions that need no display. */
#pragma once

#include "dcb-scene.h"

/* A dot, line or box, counted in half cells: dots have even x and y, boxes odd ones, and lines one of each. */
typedef struct
{
  int x, y;
} DcbSpot;

enum
{
  DCB_SPOT_SIDE = 2 * DCB_MAX_SIDE - 1
};

#define DCB_NO_SPOT ((DcbSpot){ -1, -1 })

typedef enum
{
  DCB_SPOT_NONE = 0,
  DCB_SPOT_DOT = 1,
  DCB_SPOT_LINE = 2,
  DCB_SPOT_BOX = 4
} DcbSpotKind;

static inline gboolean
dcb_spot_equal (DcbSpot a, DcbSpot b)
{
  return a.x == b.x && a.y == b.y;
}

/* DCB_SPOT_NONE where the board has nothing. */
DcbSpotKind dcb_spot_kind (const DcbScene *scene, DcbSpot spot);

/* The number of its dot or box, or its DcbLine. */
int dcb_spot_number (const DcbGrid *grid, DcbSpot spot);
DcbPoint dcb_spot_middle (const DcbGeometry *geometry, DcbSpot spot);

/* What a point means when those kinds can be chosen; DCB_NO_SPOT for nothing. */
DcbSpot dcb_spot_at (const DcbScene *scene, const DcbGeometry *geometry, DcbPoint point, DcbSpotKind kinds);

/* Where an arrow key leads: along the row, or to the next row, whose lines run the other way. */
DcbSpot dcb_spot_step (const DcbScene *scene, DcbSpot from, int across, int down, DcbSpotKind kinds);

/* The next line, or the one before, that may be drawn; round from the end to the start. */
DcbSpot dcb_spot_next_permitted (const DcbScene *scene, DcbSpot from, gboolean forward);

typedef struct
{
  gboolean pressed;
  guint32 time;
  DcbPoint place;
} DcbLastPress;

/* Notes a press, and tells whether it repeats the last, as in a double click. Times are the events' milliseconds. */
gboolean dcb_press_repeats (DcbLastPress *last, guint32 time, DcbPoint place, int interval, int distance);
