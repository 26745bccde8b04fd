#include "dcb-brush.h"

#include <glib/gi18n.h>

static DcbGrid
grid_of (const DcbVariant *variant)
{
  return dcb_grid_make (variant->settings.columns, variant->settings.rows);
}

static int
on_largest_grid (const DcbGrid *grid, int number)
{
  DcbDot dot = dcb_grid_dot (grid, number);

  return dot.row * DCB_MAX_SIDE + dot.column;
}

/* Whether a touch paints, on a place that has the paint already or has not. */
static gboolean
paints (DcbBrush *brush, gboolean painted)
{
  if (brush->stroke == DCB_STROKE_BEGUN)
    brush->stroke = painted ? DCB_STROKE_ERASES : DCB_STROKE_PAINTS;
  return brush->stroke == DCB_STROKE_NONE ? !painted : brush->stroke == DCB_STROKE_PAINTS;
}

static void
commit (const DcbBrush *brush, DcbDesign *design, DcbVariant *next)
{
  dcb_design_commit (design, next, brush->stroke != DCB_STROKE_NONE ? "stroke" : NULL);
}

static DcbLines *
painted_lines (const DcbBrush *brush, DcbVariant *variant)
{
  return brush->kind == DCB_PAINT_REGION ? &variant->own[brush->card].region : &variant->drawn;
}

static void
paint_lines (DcbLines *painted, const DcbLines *lines, gboolean on)
{
  (on ? dcb_lines_or : dcb_lines_minus) (painted, painted, lines, DCB_MAX_WORDS);
}

/* From here on, boxes are on dcb_largest_grid. */
static DcbLines
sides_of (int box)
{
  DcbLines lines = { 0 };
  DcbLine sides[4];

  dcb_grid_box_sides (&dcb_largest_grid, box, sides);
  for (int i = 0; i < 4; i++)
    dcb_lines_add (&lines, sides[i]);
  return lines;
}

static gboolean
is_box_painted (const DcbBrush *brush, const DcbVariant *variant, int box)
{
  DcbLines sides = sides_of (box);

  if (brush->kind == DCB_PAINT_REGION)
    return dcb_lines_within (&sides, &variant->own[brush->card].region, DCB_MAX_WORDS);
  return brush->kind == DCB_PAINT_SHAPE ? dcb_boxes_has (&variant->cut, box) : variant->worth[box] == brush->points;
}

static void
paint_box (const DcbBrush *brush, DcbVariant *variant, int box, gboolean on)
{
  DcbLines sides = sides_of (box);

  if (brush->kind == DCB_PAINT_REGION)
    paint_lines (painted_lines (brush, variant), &sides, on);
  else if (brush->kind == DCB_PAINT_VALUES && !dcb_boxes_has (&variant->cut, box))
    variant->worth[box] = (gint8) (on ? CLAMP (brush->points, -DCB_MAX_WORTH, DCB_MAX_WORTH) : 1);
  else if (brush->kind == DCB_PAINT_SHAPE && on)
    dcb_boxes_add (&variant->cut, box);
  else if (brush->kind == DCB_PAINT_SHAPE)
    dcb_boxes_remove (&variant->cut, box);
}

void
dcb_brush_touch_box (DcbBrush *brush, DcbDesign *design, int box)
{
  const DcbVariant *variant = dcb_design_get_variant (design);
  DcbGrid grid = grid_of (variant);
  DcbBoxes images = dcb_symmetry_boxes (brush->symmetry, &grid, box);
  DcbVariant *next;
  gboolean on;

  if (brush->kind == DCB_PAINT_VALUES && dcb_boxes_has (&variant->cut, on_largest_grid (&grid, box)))
    {
      dcb_design_decline (design, _ ("A box that is cut out has no value"));
      return;
    }
  on = paints (brush, is_box_painted (brush, variant, on_largest_grid (&grid, box)));
  next = dcb_variant_copy (variant);
  DCB_FOR_EACH_BOX (each, &images, grid.words)
    paint_box (brush, next, on_largest_grid (&grid, each), on);
  commit (brush, design, next);
}

void
dcb_brush_touch_line (DcbBrush *brush, DcbDesign *design, DcbLine line)
{
  DcbGrid grid = grid_of (dcb_design_get_variant (design));
  DcbLines images = dcb_symmetry_lines (brush->symmetry, &grid, line);
  DcbLine touched = dcb_line_from_dot (on_largest_grid (&grid, dcb_line_dot (line)), dcb_line_is_vertical (line));
  DcbVariant *next;
  DcbLines *painted;

  if (brush->kind == DCB_PAINT_VALUES)
    return;
  next = dcb_variant_copy (dcb_design_get_variant (design));
  painted = painted_lines (brush, next);
  images = dcb_grid_move_lines (&grid, &images, &dcb_largest_grid);
  paint_lines (painted, &images, paints (brush, dcb_lines_has (painted, touched)));
  commit (brush, design, next);
}

void
dcb_brush_begin_stroke (DcbBrush *brush, DcbDesign *design)
{
  brush->stroke = DCB_STROKE_BEGUN;
  dcb_design_end_run (design);
}

void
dcb_brush_end_stroke (DcbBrush *brush)
{
  brush->stroke = DCB_STROKE_NONE;
}

static DcbVariant *
cleared (const DcbBrush *brush, const DcbVariant *variant)
{
  DcbVariant *bare = dcb_variant_copy (variant);

  if (brush->kind == DCB_PAINT_VALUES)
    memset (bare->worth, 1, sizeof bare->worth);
  else
    *painted_lines (brush, bare) = (DcbLines){ 0 };
  if (brush->kind == DCB_PAINT_SHAPE)
    bare->cut = (DcbBoxes){ 0 };
  return bare;
}

gboolean
dcb_brush_has_painted (const DcbBrush *brush, const DcbVariant *variant)
{
  g_autoptr (DcbVariant) bare = cleared (brush, variant);

  return !dcb_variant_same_rules (bare, variant);
}

void
dcb_brush_clear (const DcbBrush *brush, DcbDesign *design)
{
  dcb_design_commit (design, cleared (brush, dcb_design_get_variant (design)), NULL);
}
