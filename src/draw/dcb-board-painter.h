/* What the files that paint a scene share. Others call dcb_paint_scene(). */
#pragma once

#include "dcb-random.h"
#include "dcb-scene.h"

typedef struct
{
  cairo_t *cr;
  const DcbTheme *theme;
  const DcbScene *scene;
  const DcbGeometry *geometry;
  double cell;
  double nib;                      /* the width of a drawn line */
  double left, top, right, bottom; /* of the clip */
} DcbBoardPainter;

/* From -1 to 1, and always the same for a part: the unsteadiness of a hand. */
static inline double
dcb_board_painter_tremor (const DcbBoardPainter *painter, int part, int which)
{
  DcbRandom random = dcb_random_stream (part, which);

  return painter->theme->plain ? 0 : dcb_random_below (&random, 201) / 100.0 - 1;
}

/* The layers, from the bottom up. A guide is a line's highlight and pencil marks. */
void dcb_board_paint_box (const DcbBoardPainter *painter, int box);
void dcb_board_paint_guide (const DcbBoardPainter *painter, DcbLine line);
void dcb_board_paint_ink (const DcbBoardPainter *painter, DcbLine line);
void dcb_board_paint_label (const DcbBoardPainter *painter, DcbLine line);
