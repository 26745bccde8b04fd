/* Paints a line of a scene: its guide, its ink and its label. */
#include "dcb-board-painter.h"

static DcbPoint
along (DcbPoint from, DcbPoint to, double part)
{
  return (DcbPoint){ from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part };
}

/* An undrawn line: dashes where it may be drawn now, dots where it would be left, and otherwise a faint rule. */
static void
paint_pencil (const DcbBoardPainter *painter, const DcbLineLook *look, DcbPoint from, DcbPoint to)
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

void
dcb_board_paint_guide (const DcbBoardPainter *painter, DcbLine line)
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
path_stroke (const DcbBoardPainter *painter, DcbLine line, DcbPoint from, double length)
{
  cairo_t *cr = painter->cr;
  double end = painter->nib * 0.4, belly = painter->nib * 0.58;
  double early = painter->nib * 0.26 * dcb_board_painter_tremor (painter, line, 2),
         late = painter->nib * 0.26 * dcb_board_painter_tremor (painter, line, 3);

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

void
dcb_board_paint_ink (const DcbBoardPainter *painter, DcbLine line)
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
paint_plate (const DcbBoardPainter *painter, DcbPoint at, const char *text, DcbColour ground, DcbColour edge,
             gboolean bold)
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
paint_prospect (const DcbBoardPainter *painter, DcbPoint at, const DcbLineLook *look)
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

void
dcb_board_paint_label (const DcbBoardPainter *painter, DcbLine line)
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
