/* Painting on a design's board. Lines and boxes are numbered on the variant's present grid. */
#pragma once

#include "dcb-design.h"
#include "dcb-symmetry.h"

typedef enum
{
  DCB_PAINT_SHAPE,  /* a box is cut out, and a line drawn at the start */
  DCB_PAINT_VALUES, /* a box gets the brush's points; lines take none */
  DCB_PAINT_REGION, /* a line, or a box's four sides, join the card's region */
} DcbPaintKind;

typedef enum
{
  DCB_STROKE_NONE,
  DCB_STROKE_BEGUN,
  DCB_STROKE_PAINTS,
  DCB_STROKE_ERASES
} DcbStroke;

typedef struct
{
  DcbPaintKind kind;
  DcbSymmetry symmetry;
  int points;   /* for values */
  DcbCard card; /* for a region: one of the variant's own */
  DcbStroke stroke;
} DcbBrush;

/* These paint the place and its images or, if it has that paint already, wipe them. */
void dcb_brush_touch_box (DcbBrush *brush, DcbDesign *design, int box);
void dcb_brush_touch_line (DcbBrush *brush, DcbDesign *design, DcbLine line);

/* All touches of a stroke do as its first did, so that crossing a mirror undoes nothing, and they undo as one. */
void dcb_brush_begin_stroke (DcbBrush *brush, DcbDesign *design);
void dcb_brush_end_stroke (DcbBrush *brush);

/* Of the brush's kind of paint. */
gboolean dcb_brush_has_painted (const DcbBrush *brush, const DcbVariant *variant);
void dcb_brush_clear (const DcbBrush *brush, DcbDesign *design);
