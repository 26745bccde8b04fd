/* Paints a scene as ink and wash on paper. */
#include <math.h>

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
} Painter;

/* From -1 to 1, and always the same for a part: the unsteadiness of a hand. */
static double
tremor (const Painter *painter, int part, int which)
{
  DcbRandom random = dcb_random_stream (part, which);

  return painter->theme->plain ? 0 : dcb_random_below (&random, 201) / 100.0 - 1;
}

static gboolean
in_clip (const Painter *painter, DcbPoint from, DcbPoint to, double reach)
{
  return to.x + reach >= painter->left && from.x - reach <= painter->right && to.y + reach >= painter->top &&
         from.y - reach <= painter->bottom;
}

static void
paint_paper (const Painter *painter)
{
  cairo_t *cr = painter->cr;
  const DcbTheme *theme = painter->theme;
  DcbRect paper = painter->geometry->paper;
  double radius = MIN (12, MIN (paper.width, paper.height) / 12);
  double lettering = painter->geometry->lettering;

  if (painter->left > paper.x + radius && painter->right < paper.x + paper.width - radius &&
      painter->top > paper.y + radius && painter->bottom < paper.y + paper.height - radius)
    {
      dcb_set_colour (cr, theme->paper, 1);
      cairo_paint (cr);
      return;
    }
  if (!theme->plain && lettering > 0)
    dcb_paint_shadow (cr, paper, radius, lettering / 2.6);
  dcb_path_rounded (cr, paper, radius);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, theme->rule, theme->plain ? 1 : 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
paint_coordinates (const Painter *painter)
{
  const DcbGeometry *geometry = painter->geometry;
  DcbTextStyle style = { geometry->lettering * 0.92, 0.5 };
  double inset = geometry->lettering * 0.95;

  dcb_set_colour (painter->cr, painter->theme->soft_ink, 1);
  for (int i = 0; i < geometry->grid.columns + geometry->grid.rows; i++)
    {
      int row = i - geometry->grid.columns;
      DcbPoint at = { geometry->origin.x + i * painter->cell, geometry->paper.y + inset };
      char text[12] = { (char) ('a' + i) };

      if (row >= 0)
        {
          at = (DcbPoint){ geometry->paper.x + inset, geometry->origin.y + row * painter->cell };
          g_snprintf (text, sizeof text, "%d", row + 1);
        }
      if (in_clip (painter, at, at, geometry->lettering))
        dcb_paint_text (painter->cr, text, at.x, at.y, style);
    }
}

static void
fill_box (const Painter *painter, DcbPoint corner, double inset, DcbColour colour, double alpha)
{
  double gap = painter->cell * inset;

  dcb_set_colour (painter->cr, colour, alpha);
  dcb_path_rounded (painter->cr,
                    (DcbRect){ corner.x + gap, corner.y + gap, painter->cell - 2 * gap, painter->cell - 2 * gap }, gap);
  cairo_fill (painter->cr);
}

static void
paint_won (const Painter *painter, int box, DcbPoint corner)
{
  const DcbBoxLook *look = &painter->scene->box[box];
  cairo_t *cr = painter->cr;
  double grown = 1 - look->wet / 255.0;
  double flash = look->wet > 0 ? sin (G_PI * grown) : 0;
  gboolean tiny = painter->cell < 9;

  fill_box (painter, corner, 0, dcb_theme_player (painter->theme, look->colour),
            grown * (tiny ? 0.6 : 0.2 + 0.025 * tremor (painter, box, 0)) + 0.3 * flash);
  if (tiny || grown <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, corner.x + painter->cell / 2, corner.y + painter->cell / 2);
  cairo_rotate (cr, 0.09 * tremor (painter, box, 1));
  dcb_paint_emblem (cr, painter->theme, look->colour, 0, 0, painter->cell * 0.23 * (grown + 0.7 * flash * grown));
  cairo_restore (cr);
}

static void
paint_cut (const Painter *painter, DcbPoint corner)
{
  double near = painter->cell * 0.4, far = painter->cell * 0.6;

  dcb_set_colour (painter->cr, painter->theme->rule, 1);
  dcb_stroke_between (painter->cr, (DcbPoint){ corner.x + near, corner.y + near },
                      (DcbPoint){ corner.x + far, corner.y + far }, painter->nib / 3);
  dcb_stroke_between (painter->cr, (DcbPoint){ corner.x + far, corner.y + near },
                      (DcbPoint){ corner.x + near, corner.y + far }, painter->nib / 3);
}

/* A thread through the middle of the chain, with a bead on one box for its length. A loop's bead is ringed, and
 * a short chain is faint and thin, so that the long ones can be counted at a glance. */
static void
paint_chain (const Painter *painter, int box, DcbPoint corner)
{
  static const DcbPoint towards[4] = { { 0, -0.5 }, { 0, 0.5 }, { -0.5, 0 }, { 0.5, 0 } };
  const DcbBoxLook *look = &painter->scene->box[box];
  cairo_t *cr = painter->cr;
  gboolean faint = look->state == DCB_BOX_SHORT_CHAIN;
  DcbColour colour = faint ? painter->theme->rule : painter->theme->player[look->state == DCB_BOX_LOOP ? 4 : 3];
  DcbPoint middle = { corner.x + painter->cell / 2, corner.y + painter->cell / 2 };
  char text[12];
  fill_box (painter, corner, 0, colour, 0.12);
  dcb_set_colour (cr, dcb_colour_mix (painter->theme->paper, colour, 0.55), 1);
  for (int i = 0; i < 4; i++)
    if (look->links >> i & 1)
      dcb_stroke_between (
          cr, middle, (DcbPoint){ middle.x + towards[i].x * painter->cell, middle.y + towards[i].y * painter->cell },
          painter->cell * (faint ? 0.06 : 0.12));
  if (look->length == 0)
    return;
  dcb_path_circle (cr, middle.x, middle.y, painter->cell * (faint ? 0.18 : 0.25));
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, painter->theme->ink, 1);
  cairo_set_line_width (cr, look->state == DCB_BOX_LOOP ? painter->nib / 3 : 0);
  cairo_stroke (cr);
  g_snprintf (text, sizeof text, "%d", look->length);
  dcb_paint_text (cr, text, middle.x, middle.y,
                  (DcbTextStyle){ painter->cell * (faint ? 0.22 : 0.28), 0.5, .bold = !faint });
}

/* A gold coin for a prize, a dark plate for a trap, and a bare ring for nothing. It gives the middle of its box to an
 * owner's emblem or a chain's thread. */
static void
paint_worth (const Painter *painter, const DcbBoxLook *look, DcbPoint corner)
{
  static const DcbColour gold = DCB_RGB (0xF4C552), bronze = DCB_RGB (0x96690A), dark = DCB_RGB (0x2B2733);
  const DcbTheme *theme = painter->theme;
  cairo_t *cr = painter->cr;
  int worth = look->bonus + 1;
  gboolean aside = look->state != DCB_BOX_EMPTY;
  double radius = painter->cell * (aside ? 0.165 : painter->cell < 40 ? 0.33 : 0.25);
  DcbPoint at = { corner.x + painter->cell * (aside ? 0.745 : 0.5), corner.y + painter->cell * (aside ? 0.255 : 0.5) };
  char text[12];

  dcb_path_rounded (cr, (DcbRect){ at.x - radius, at.y - radius, 2 * radius, 2 * radius },
                    worth < 0 ? radius / 3 : radius);
  dcb_set_colour (cr, worth > 0 ? gold : worth < 0 ? dark : theme->paper, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, worth > 0 ? bronze : theme->soft_ink, 1);
  cairo_set_line_width (cr, radius / 10);
  cairo_stroke (cr);
  g_snprintf (text, sizeof text, "%s%d", worth < 0 ? "−" : "", ABS (worth));
  dcb_set_colour (cr, worth > 0 ? dark : worth < 0 ? (DcbColour){ 1, 1, 1 } : theme->soft_ink, 1);
  if (radius >= 3.5)
    dcb_paint_text (cr, text, at.x, at.y, (DcbTextStyle){ radius * (worth < 0 ? 1.2 : 1.4), 0.5, .bold = TRUE });
}

static void
paint_box (const Painter *painter, int box)
{
  const DcbBoxLook *look = &painter->scene->box[box];
  DcbPoint corner = dcb_geometry_dot (painter->geometry, box);

  if (look->state == DCB_BOX_CUT)
    paint_cut (painter, corner);
  else if (look->state == DCB_BOX_WON)
    paint_won (painter, box, corner);
  else if (look->state >= DCB_BOX_SHORT_CHAIN)
    paint_chain (painter, box, corner);
  else if (look->state == DCB_BOX_EMPTY && painter->scene->shaped)
    fill_box (painter, corner, 0, painter->theme->rule, 0.3);
  if (look->pen != 0)
    fill_box (painter, corner, 0.1, painter->theme->pen[look->pen - 1], 0.4);
  if (look->bonus != 0)
    paint_worth (painter, look, corner);
}

static DcbPoint
along (DcbPoint from, DcbPoint to, double part)
{
  return (DcbPoint){ from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part };
}

/* An undrawn line: dashes where it may be drawn now, dots where it would be left, and otherwise a faint rule. */
static void
paint_pencil (const Painter *painter, const DcbLineLook *look, DcbPoint from, DcbPoint to)
{
  const DcbTheme *theme = painter->theme;
  cairo_t *cr = painter->cr;
  gboolean dashed = look->state == DCB_LINE_PERMITTED;
  gboolean dotted =
      look->flags & DCB_LINE_PLANNED || (look->state == DCB_LINE_PREVIEW && !(look->flags & DCB_LINE_DIM));
  double dash[2] = { dashed ? painter->cell * 0.1 : 0, painter->cell * (dashed ? 0.105 : 0.13) };

  if (!dashed && !dotted)
    {
      dcb_set_colour (cr, theme->rule, look->state == DCB_LINE_FREE && !(look->flags & DCB_LINE_DIM) ? 0.85 : 0.25);
      dcb_stroke_between (cr, along (from, to, 0.16), along (from, to, 0.84), CLAMP (painter->nib / 5, 0.6, 1.6));
      return;
    }
  if (!(look->flags & DCB_LINE_DIM))
    {
      dcb_set_colour (cr, look->wash != 0 ? dcb_theme_player (theme, look->wash - 1) : theme->accent,
                      theme->dark ? 0.3 : 0.2);
      dcb_stroke_between (cr, along (from, to, 0.22), along (from, to, 0.78), painter->nib * 1.9);
    }
  dcb_set_colour (cr, theme->accent, theme->plain ? 1 : 0.75);
  cairo_set_dash (cr, dash, 2, 0);
  dcb_stroke_between (cr, along (from, to, 0.24), along (from, to, 0.77),
                      MAX (1.2, painter->nib * (dashed ? 0.32 : 0.48)));
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Highlights and guides, which lie under the ink. */
static void
paint_guide (const Painter *painter, DcbLine line)
{
  const DcbLineLook *look = &painter->scene->line[line];
  const DcbTheme *theme = painter->theme;
  cairo_t *cr = painter->cr;
  DcbPoint from, to;

  dcb_geometry_line (painter->geometry, line, &from, &to);
  if (look->pen != 0 || look->flags & (DCB_LINE_LAST | DCB_LINE_LIT))
    {
      DcbColour colour = look->flags & DCB_LINE_LIT ? theme->pen[DCB_PEN_BLUE]
                         : look->pen != 0           ? theme->pen[look->pen - 1]
                                                    : theme->highlight;
      double reach = painter->nib * 1.35;

      dcb_set_colour (cr, colour, 0.55);
      dcb_path_rounded (
          cr, (DcbRect){ from.x - reach, from.y - reach, to.x - from.x + 2 * reach, to.y - from.y + 2 * reach }, reach);
      cairo_fill_preserve (cr);
      /* Without a rim, a pale glow is lost in greyscale. */
      dcb_set_colour (cr, dcb_colour_mix (colour, theme->ink, 0.5), 0.9);
      cairo_set_line_width (cr, CLAMP (painter->nib / 5, 1, 2));
      cairo_stroke (cr);
    }
  if (look->state != DCB_LINE_DRAWN)
    paint_pencil (painter, look, from, to);
}

/* A stroke of a pen: slightly bowed, and fuller in the middle than at the dots. */
static void
path_stroke (const Painter *painter, DcbLine line, DcbPoint from, double length)
{
  cairo_t *cr = painter->cr;
  double end = painter->nib * 0.4, belly = painter->nib * 0.58;
  double early = painter->nib * 0.26 * tremor (painter, line, 2),
         late = painter->nib * 0.26 * tremor (painter, line, 3);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  if (dcb_line_is_vertical (line))
    cairo_rotate (cr, G_PI_2);
  cairo_move_to (cr, 0, -end);
  cairo_curve_to (cr, length / 3, early - belly, 2 * length / 3, late - belly, length, -end);
  cairo_line_to (cr, length, end);
  cairo_curve_to (cr, 2 * length / 3, late + belly, length / 3, early + belly, 0, end);
  cairo_close_path (cr);
  cairo_restore (cr);
}

static void
paint_ink (const Painter *painter, DcbLine line)
{
  const DcbLineLook *look = &painter->scene->line[line];
  const DcbTheme *theme = painter->theme;
  gboolean drawn = look->state == DCB_LINE_DRAWN;
  DcbPoint from, to;

  if (!drawn && !(look->flags & DCB_LINE_GHOST))
    return;
  dcb_geometry_line (painter->geometry, line, &from, &to);
  dcb_set_colour (painter->cr, look->colour == DCB_NO_COLOUR ? theme->ink : dcb_theme_player (theme, look->colour),
                  drawn                            ? 1
                  : look->state == DCB_LINE_BARRED ? 0.15
                                                   : 0.5);
  path_stroke (painter, line, from, painter->cell * (1 - look->wet / 255.0));
  cairo_fill (painter->cr);
}

static void
paint_dot (const Painter *painter, int dot)
{
  DcbPoint at = dcb_geometry_dot (painter->geometry, dot);

  dcb_set_colour (painter->cr, painter->theme->ink, 1);
  dcb_path_circle (painter->cr, at.x, at.y, painter->nib * 0.78);
  cairo_fill (painter->cr);
}

static void
paint_plate (const Painter *painter, DcbPoint at, const char *text, DcbColour ground, DcbColour edge, gboolean bold)
{
  cairo_t *cr = painter->cr;
  double size = MIN (painter->cell * 0.24, 18);
  double width = MIN (size * MAX (1.4, 0.5 + 0.58 * g_utf8_strlen (text, -1)), painter->cell * 0.68);

  dcb_path_rounded (cr, (DcbRect){ at.x - width / 2, at.y - size * 0.7, width, size * 1.4 }, size);
  dcb_set_colour (cr, ground, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, edge, 1);
  cairo_set_line_width (cr, size / (bold ? 7 : 12));
  cairo_stroke (cr);
  dcb_set_colour (cr, painter->theme->ink, 1);
  dcb_paint_text (cr, text, at.x, at.y, (DcbTextStyle){ size * 0.9, 0.5, .bold = bold });
}

/* The chance over the margin. Where there is room for one only, it is the chance, unless that is certain. */
static void
paint_prospect (const Painter *painter, DcbPoint at, const DcbLineLook *look)
{
  const DcbTheme *theme = painter->theme;
  DcbColour heat = dcb_colour_mix (theme->player[0], theme->player[5], look->heat / 255.0);
  DcbColour ground = dcb_colour_mix (theme->paper, heat, 0.4);
  gboolean best = look->heat == 255;
  double size = MIN (painter->cell * 0.2, 15);
  cairo_t *cr = painter->cr;
  char margin[16], chance[16];

  g_snprintf (margin, sizeof margin, "%s%d", look->value > 0 ? "+" : look->value < 0 ? "−" : "", ABS (look->value));
  g_snprintf (chance, sizeof chance, "%d%%", look->chance);
  if (size < 8)
    {
      paint_plate (painter, at, look->chance % 100 == 0 ? margin : chance, ground, best ? theme->ink : heat, best);
      return;
    }
  dcb_path_rounded (cr, (DcbRect){ at.x - size * 1.4, at.y - size * 1.15, size * 2.8, size * 2.3 }, size * 0.6);
  dcb_set_colour (cr, ground, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, best ? theme->ink : heat, 1);
  cairo_set_line_width (cr, size / (best ? 6 : 12));
  cairo_stroke (cr);
  dcb_set_colour (cr, theme->ink, 1);
  dcb_paint_text (cr, chance, at.x, at.y - size * 0.47,
                  (DcbTextStyle){ size * 0.92, 0.5, size * 2.6, .bold = TRUE, .shrink = TRUE });
  dcb_paint_text (cr, margin, at.x, at.y + size * 0.53, (DcbTextStyle){ size * 0.85, 0.5 });
}

static void
paint_label (const Painter *painter, DcbLine line)
{
  const DcbLineLook *look = &painter->scene->line[line];
  const DcbTheme *theme = painter->theme;
  cairo_t *cr = painter->cr;
  DcbPoint from, to, middle;
  char text[16];

  dcb_geometry_line (painter->geometry, line, &from, &to);
  middle = along (from, to, 0.5);
  if (look->flags & DCB_LINE_VALUED)
    paint_prospect (painter, middle, look);
  else if (look->badge != '\0')
    paint_plate (painter, middle, (char[]){ look->badge, '\0' }, theme->paper, theme->ink, TRUE);
  else if (look->number != 0)
    {
      g_snprintf (text, sizeof text, "%d", look->number);
      paint_plate (painter, middle, text, theme->paper,
                   look->colour == DCB_NO_COLOUR ? theme->ink : dcb_theme_player (theme, look->colour), FALSE);
    }
  else if (look->flags & DCB_LINE_TAGGED && painter->cell >= 14 && look->wet == 0)
    {
      dcb_path_emblem (cr, look->colour, middle.x, middle.y, painter->nib * 1.15);
      dcb_set_colour (cr, theme->paper, 1);
      cairo_fill_preserve (cr);
      dcb_set_colour (cr, dcb_theme_player (theme, look->colour), 1);
      cairo_set_line_width (cr, painter->nib / 3);
      cairo_stroke (cr);
    }
  if (look->flags & DCB_LINE_FOCUS)
    {
      double reach = painter->nib * 1.7;

      dcb_path_rounded (
          cr, (DcbRect){ from.x - reach, from.y - reach, to.x - from.x + 2 * reach, to.y - from.y + 2 * reach }, reach);
      dcb_set_colour (cr, theme->ink, 0.9);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
}

static void
paint_shape (const Painter *painter, const DcbBoardShape *shape)
{
  DcbPoint at = dcb_geometry_dot (painter->geometry, shape->at);

  dcb_set_colour (painter->cr, painter->theme->pen[shape->pen], 0.8);
  if (shape->kind == DCB_BOARD_SHAPE_ARROW)
    dcb_paint_arrow (painter->cr, at, dcb_geometry_dot (painter->geometry, shape->to), painter->cell * 0.12);
  else
    {
      dcb_path_circle (painter->cr, at.x, at.y, painter->cell * 0.25);
      cairo_set_line_width (painter->cr, painter->cell * 0.07);
      cairo_stroke (painter->cr);
    }
}

/* One layer: every dot, box or line whose marks may reach into the clip. */
static void
paint_layer (const Painter *painter, void (*paint) (const Painter *, int), gboolean lines)
{
  const DcbScene *scene = painter->scene;
  DcbPoint origin = painter->geometry->origin;
  double reach = 0.36 + 3 / painter->cell;
  int west = (int) MAX (0, floor ((painter->left - origin.x) / painter->cell - reach));
  int north = (int) MAX (0, floor ((painter->top - origin.y) / painter->cell - reach));
  int east = (int) MIN (scene->grid.columns - 1, (painter->right - origin.x) / painter->cell + reach);
  int south = (int) MIN (scene->grid.rows - 1, (painter->bottom - origin.y) / painter->cell + reach);

  for (int row = north; row <= south; row++)
    for (int column = west; column <= east; column++)
      {
        int dot = row * scene->grid.columns + column;

        if (!lines && (paint == paint_box || scene->dot[dot]))
          paint (painter, dot);
        for (int vertical = 0; lines && vertical < 2; vertical++)
          if (scene->line[dcb_line_from_dot (dot, vertical)].state != DCB_LINE_ABSENT)
            paint (painter, dcb_line_from_dot (dot, vertical));
      }
}

void
dcb_paint_scene (cairo_t *cr, const DcbTheme *theme, const DcbScene *scene, const DcbGeometry *geometry)
{
  Painter painter = { cr, theme, scene, geometry, geometry->cell };

  painter.nib = MIN (MIN (geometry->cell * 0.17, 1.5 + geometry->cell * 0.07), 15);
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_clip_extents (cr, &painter.left, &painter.top, &painter.right, &painter.bottom);
  paint_paper (&painter);
  if (geometry->lettering > 0)
    paint_coordinates (&painter);
  paint_layer (&painter, paint_box, FALSE);
  paint_layer (&painter, paint_guide, TRUE);
  paint_layer (&painter, paint_ink, TRUE);
  paint_layer (&painter, paint_dot, FALSE);
  paint_layer (&painter, paint_label, TRUE);
  for (int i = 0; i < scene->n_shapes; i++)
    paint_shape (&painter, &scene->shapes[i]);
  cairo_restore (cr);
}
