/* Small strokes that the painters share. */
#pragma once

#include <pango/pangocairo.h>

#include "dcb-theme.h"

typedef struct
{
  double x, y;
} DcbPoint;
typedef struct
{
  double x, y, width, height;
} DcbRect;

/* Members left zero give one line of regular text, with its left end and its middle at the point. */
typedef struct
{
  double size;
  double align; /* the part of the text's width that lies left of the point */
  double width; /* if not 0, the text wraps or is cut short to fit */
  int lines;    /* how many lines it may wrap to */
  gboolean bold;
  gboolean from_top; /* the point is at the top of the text */
  gboolean shrink;   /* smaller letters are tried before cutting */
  gboolean italic;
  double height;     /* if not 0, in place of `lines`: the letters shrink until the text fits in this and the width */
  double least_size; /* with a height: below this, it is cut short instead */
} DcbTextStyle;

void dcb_set_colour (cairo_t *cr, DcbColour colour, double alpha);

/* From `a` at 0 to `b` at 1. */
DcbColour dcb_colour_mix (DcbColour a, DcbColour b, double part);

void dcb_path_rounded (cairo_t *cr, DcbRect rect, double radius);
void dcb_path_circle (cairo_t *cr, double x, double y, double radius);
void dcb_stroke_between (cairo_t *cr, DcbPoint from, DcbPoint to, double width);
void dcb_paint_arrow (cairo_t *cr, DcbPoint from, DcbPoint to, double width);

/* A soft shadow under a rounded rectangle, reaching `spread` beyond it. */
void dcb_paint_shadow (cairo_t *cr, DcbRect rect, double radius, double spread);

/* Plain text, never markup, in the current source. Both return the size that it takes. */
DcbPoint dcb_paint_text (cairo_t *cr, const char *text, double x, double y, DcbTextStyle style);
DcbPoint dcb_measure_text (cairo_t *cr, const char *text, DcbTextStyle style);

/* Every line that the text wraps to at the style's width. */
GStrv dcb_wrap_text (cairo_t *cr, const char *text, DcbTextStyle style);
