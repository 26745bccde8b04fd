/* Paints a box of a scene: its owner, its chain and its worth. */
#include <math.h>

#include "dcb-board-painter.h"

static void
fill_box (const DcbBoardPainter *painter, DcbPoint corner, double inset, DcbColour colour, double alpha)
{
  double gap = painter->cell * inset;

  dcb_set_colour (painter->cr, colour, alpha);
  dcb_path_rounded (painter->cr,
                    (DcbRect){ corner.x + gap, corner.y + gap, painter->cell - 2 * gap, painter->cell - 2 * gap }, gap);
  cairo_fill (painter->cr);
}

static void
paint_won (const DcbBoardPainter *painter, int box, DcbPoint corner)
{
  const DcbBoxLook *look = &painter->scene->box[box];
  cairo_t *cr = painter->cr;
  double grown = 1 - look->wet / 255.0;
  double flash = look->wet > 0 ? sin (G_PI * grown) : 0;
  gboolean tiny = painter->cell < 9;

  fill_box (painter, corner, 0, dcb_theme_player (painter->theme, look->colour),
            grown * (tiny ? 0.6 : 0.2 + 0.025 * dcb_board_painter_tremor (painter, box, 0)) + 0.3 * flash);
  if (tiny || grown <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, corner.x + painter->cell / 2, corner.y + painter->cell / 2);
  cairo_rotate (cr, 0.09 * dcb_board_painter_tremor (painter, box, 1));
  dcb_paint_emblem (cr, painter->theme, look->colour, 0, 0, painter->cell * 0.23 * (grown + 0.7 * flash * grown));
  cairo_restore (cr);
}

static void
paint_cut (const DcbBoardPainter *painter, DcbPoint corner)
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
paint_chain (const DcbBoardPainter *painter, int box, DcbPoint corner)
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
paint_worth (const DcbBoardPainter *painter, const DcbBoxLook *look, DcbPoint corner)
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

void
dcb_board_paint_box (const DcbBoardPainter *painter, int box)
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
