/* A card is laid out on 100 by 140 units, and scaled. */
#include "dcb-card-painter.h"

#include <math.h>

#include "dcb-board-geometry.h"
#include "dcb-reasons.h"

enum
{
  WIDTH = 100,
  HEIGHT = 140,
  CORNER = 9,
  NAMED_FROM = 38,
  CAPTIONED_FROM = 64
};

/* A card is a thing on the desk, so its inks stay the same in every theme. */
static const DcbColour ink = DCB_RGB (0x2B2733);
static const DcbColour gold = DCB_RGB (0xF4C552);
static const DcbColour night = DCB_RGB (0x27385C);
static const DcbColour hues[DCB_BUILT_IN_CARDS + 1] = {
  DCB_RGB (0x2A64A8), DCB_RGB (0xB8481C), DCB_RGB (0x96690A), DCB_RGB (0x2C7A4B),
  DCB_RGB (0x0F7482), DCB_RGB (0x6B4BA6), DCB_RGB (0xAD3A6E), DCB_RGB (0x7A4A2B),
  DCB_RGB (0x5B6F1E), DCB_RGB (0x7C1623), DCB_RGB (0x44546E),
};

/* Cards that mean the same on every board, or that depend on the position, show an example on 4 by 4 dots. */
typedef struct
{
  const char *drawn;
  const char *left;
} Example;

static const Example examples[DCB_BUILT_IN_CARDS] = {
  [DCB_CARD_HORIZONTAL] = { "", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3 a4-b4 b4-c4 c4-d4" },
  [DCB_CARD_VERTICAL] = { "", "a1-a2 a2-a3 a3-a4 b1-b2 b2-b3 b3-b4 c1-c2 c2-c3 c3-c4 d1-d2 d2-d3 d3-d4" },
  [DCB_CARD_VIRGIN] = { "a1-b1 c1-d1 a2-a3 a4-b4 b3-b4 c3-c4 d2-d3 c4-d4 a2-b2", "c1-c2 c2-c3 b2-c2 c2-d2" },
  [DCB_CARD_JOIN_OPPONENT] = { "b2-c2", "a2-b2 c2-d2 b1-b2 b2-b3 c1-c2 c2-c3" },
  [DCB_CARD_JOIN_OWN] = { "b2-b3", "b1-b2 b3-b4 a2-b2 b2-c2 a3-b3 b3-c3" },
};

/* On paper a dark card would waste ink, and show through its back. */
static gboolean
is_printed (const DcbTheme *theme)
{
  return theme == dcb_theme_get (DCB_THEME_PRINT);
}

static void
stroke_lines (cairo_t *cr, const DcbGeometry *geometry, const DcbLines *lines, double width)
{
  DCB_FOR_EACH_LINE (line, lines, geometry->grid.words)
    {
      DcbPoint from, to;

      dcb_geometry_line (geometry, line, &from, &to);
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
    }
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static DcbLines
named_lines (const DcbGrid *grid, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);
  DcbLines lines = { 0 };

  for (int i = 0; words[i] != NULL; i++)
    dcb_lines_add (&lines, dcb_grid_parse_line (grid, words[i], NULL));
  return lines;
}

static void
paint_bead (cairo_t *cr, DcbPoint at, double radius, DcbColour ground, DcbColour edge)
{
  dcb_path_circle (cr, at.x, at.y, radius);
  dcb_set_colour (cr, ground, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, edge, 1);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

/* Another's line bears a cross, and one's own a tick. */
static void
paint_owner (cairo_t *cr, const DcbTheme *theme, DcbPoint at, gboolean own)
{
  paint_bead (cr, at, 8.5, own ? ink : theme->card, ink);
  dcb_set_colour (cr, own ? theme->card : ink, 1);
  dcb_stroke_between (cr, (DcbPoint){ at.x + 3.5, at.y - 3.5 }, (DcbPoint){ at.x - (own ? 1 : 3.5), at.y + 3.5 }, 2.4);
  dcb_stroke_between (cr, (DcbPoint){ at.x - 3.5, at.y - (own ? -0.5 : 3.5) },
                      (DcbPoint){ at.x + (own ? -1 : 3.5), at.y + 3.5 }, 2.4);
}

static void
paint_example (cairo_t *cr, const DcbTheme *theme, DcbCard card, double side)
{
  DcbGrid grid = dcb_grid_make (4, 4);
  DcbGeometry geometry = dcb_geometry_fit (&grid, side, side, FALSE);
  DcbLines drawn = named_lines (&grid, examples[card].drawn), left = named_lines (&grid, examples[card].left);
  DcbPoint b2 = dcb_geometry_dot (&geometry, 5);

  dcb_set_colour (cr, hues[card], 1);
  stroke_lines (cr, &geometry, &left, 5.5);
  dcb_set_colour (cr, ink, card == DCB_CARD_VIRGIN ? 0.35 : 1);
  stroke_lines (cr, &geometry, &drawn, card == DCB_CARD_VIRGIN ? 2.5 : 5.5);
  dcb_set_colour (cr, ink, 1);
  for (int dot = 0; dot < 16; dot++)
    {
      DcbPoint at = dcb_geometry_dot (&geometry, dot);

      dcb_path_circle (cr, at.x, at.y, 2.2);
    }
  cairo_fill (cr);
  if (card == DCB_CARD_VIRGIN)
    paint_bead (cr, dcb_geometry_dot (&geometry, 6), 7, theme->card, hues[card]);
  else if (card == DCB_CARD_JOIN_OPPONENT)
    paint_owner (cr, theme, (DcbPoint){ b2.x + geometry.cell / 2, b2.y }, FALSE);
  else if (card == DCB_CARD_JOIN_OWN)
    paint_owner (cr, theme, (DcbPoint){ b2.x, b2.y + geometry.cell / 2 }, TRUE);
}

static void
paint_region (cairo_t *cr, const DcbRules *rules, DcbCard card, DcbColour hue, double side)
{
  DcbGeometry geometry = dcb_geometry_fit (&rules->board.grid, side, side, FALSE);
  double width = MIN (geometry.cell * 0.34, 5.5);

  dcb_set_colour (cr, ink, 0.2);
  stroke_lines (cr, &geometry, &rules->board.lines, width / 3);
  dcb_set_colour (cr, hue, 0.22);
  stroke_lines (cr, &geometry, &rules->region[card], MIN (geometry.cell * 1.02, 14));
  dcb_set_colour (cr, hue, 1);
  stroke_lines (cr, &geometry, &rules->region[card], width);
}

/* A bolt strikes a box that lacks one side. */
static void
paint_force (cairo_t *cr, double side, gboolean pale)
{
  static const DcbPoint bolt[] = { { 0.62, 0.02 }, { 0.33, 0.47 }, { 0.48, 0.47 },
                                   { 0.41, 0.8 },  { 0.7, 0.34 },  { 0.54, 0.34 } };
  static const DcbPoint box[] = { { 0.19, 0.3 }, { 0.19, 0.9 }, { 0.81, 0.9 }, { 0.81, 0.3 } };

  dcb_set_colour (cr, pale ? ink : (DcbColour){ 1, 0.96, 0.88 }, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    cairo_line_to (cr, box[i].x * side, box[i].y * side);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    dcb_path_circle (cr, box[i].x * side, box[i].y * side, 4.5);
  cairo_fill (cr);
  dcb_set_colour (cr, pale ? hues[DCB_CARD_FORCE] : gold, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (bolt); i++)
    cairo_line_to (cr, bolt[i].x * side, bolt[i].y * side);
  cairo_fill (cr);
}

static void
paint_face (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, double pixels)
{
  DcbColour hue = hues[MIN (card, DCB_BUILT_IN_CARDS)];
  gboolean force = card == DCB_CARD_FORCE, captioned = pixels >= CAPTIONED_FROM;
  double band = captioned ? 27 : 34, side = captioned ? 76 : 90;

  dcb_set_colour (cr, force ? dcb_colour_mix (hue, ink, 0.55) : hue, 1);
  cairo_rectangle (cr, 0, 0, WIDTH, band);
  cairo_fill (cr);
  if (pixels >= NAMED_FROM)
    {
      dcb_set_colour (cr, force ? gold : (DcbColour){ 1, 1, 1 }, 1);
      dcb_paint_text (cr, dcb_variant_card_name (rules->variant, card), WIDTH / 2.0, band / 2,
                      (DcbTextStyle){ captioned ? 16 : 20, 0.5, WIDTH - 6, .bold = TRUE, .shrink = TRUE });
    }
  if (captioned)
    {
      g_autofree char *caption = dcb_rules_card_caption (rules, card);

      dcb_set_colour (cr, force && !is_printed (theme) ? theme->card : ink, 1);
      dcb_paint_text (cr, caption, WIDTH / 2.0, 121,
                      (DcbTextStyle){ pixels < 90 ? 12.5 : 11, 0.5, WIDTH - 8, 2, .shrink = TRUE });
    }
  cairo_translate (cr, (WIDTH - side) / 2, band + (captioned ? 2 : 7));
  if (force)
    paint_force (cr, side, is_printed (theme));
  else if (card < DCB_BUILT_IN_CARDS && examples[card].left != NULL)
    paint_example (cr, theme, card, side);
  else
    paint_region (cr, rules, card, hue, side);
}

/* A lattice of dots with three finished boxes, the same either way up. */
static void
paint_back (cairo_t *cr, gboolean pale)
{
  dcb_set_colour (cr, pale ? (DcbColour){ 1, 1, 1 } : night, 1);
  cairo_paint (cr);
  /* A white edge keeps fanned cards apart. */
  cairo_set_source_rgb (cr, 1, 0.99, 0.96);
  dcb_path_rounded (cr, (DcbRect){ 0, 0, WIDTH, HEIGHT }, CORNER);
  cairo_set_line_width (cr, 9);
  cairo_stroke (cr);
  dcb_set_colour (cr, pale ? night : gold, 0.8);
  dcb_path_rounded (cr, (DcbRect){ 10, 10, WIDTH - 20, HEIGHT - 20 }, 4);
  cairo_set_line_width (cr, 1.6);
  cairo_stroke (cr);
  for (int row = 0; row < 6; row++)
    for (int column = 0; column < 4; column++)
      dcb_path_circle (cr, 20 + 20 * column, 20 + 20 * row, 2.4);
  cairo_fill (cr);
  dcb_set_colour (cr, pale ? night : gold, 1);
  cairo_set_line_width (cr, 3);
  for (int step = -1; step <= 1; step++)
    cairo_rectangle (cr, 40 + 20 * step, 60 - 20 * step, 20, 20);
  cairo_stroke (cr);
  for (int step = -1; step <= 1; step++)
    dcb_path_emblem (cr, step == 0, 50 + 20 * step, 70 - 20 * step, 5);
  cairo_fill (cr);
}

void
dcb_paint_card (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, DcbCardLook look, double x,
                double y, double width)
{
  static const DcbRect whole = { 0, 0, WIDTH, HEIGHT };
  double scale = MAX (width, 1) / WIDTH;
  gboolean selected = (look & DCB_CARD_LOOK_SELECTED) != 0;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (!theme->plain && !(look & DCB_CARD_LOOK_FLAT))
    dcb_paint_shadow (cr, whole, CORNER, 3 / scale);
  cairo_save (cr);
  dcb_path_rounded (cr, whole, CORNER);
  cairo_clip (cr);
  dcb_set_colour (cr, card == DCB_CARD_FORCE && !is_printed (theme) ? hues[card] : theme->card, 1);
  cairo_paint (cr);
  if (card == DCB_CARD_UNKNOWN)
    paint_back (cr, is_printed (theme));
  else
    paint_face (cr, theme, rules, card, width);
  cairo_restore (cr);
  if (look & DCB_CARD_LOOK_SPENT)
    {
      dcb_path_rounded (cr, whole, CORNER);
      cairo_set_source_rgba (cr, 0.72, 0.7, 0.66, 0.62);
      cairo_fill (cr);
      dcb_set_colour (cr, ink, 0.75);
      dcb_stroke_between (cr, (DcbPoint){ 14, 122 }, (DcbPoint){ 86, 42 }, 5);
    }
  dcb_path_rounded (cr, whole, CORNER);
  dcb_set_colour (cr, selected ? theme->accent : theme->ink, selected || theme->plain ? 1 : 0.3);
  cairo_set_line_width (cr, (selected ? 3.5 : 0.8) / scale);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
dcb_paint_card_row (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, const DcbCard *cards, int count,
                    DcbCardLook look, DcbRect room)
{
  double width = room.height / DCB_CARD_ASPECT;
  double step = count > 1
                    ? CLAMP ((room.width - width) / (count - 1), 0, width * (cards[0] == DCB_CARD_UNKNOWN ? 0.45 : 1.1))
                    : 0;

  for (int i = 0; i < count; i++)
    dcb_paint_card (cr, theme, rules, cards[i], look, room.x + i * step, room.y, width);
}
