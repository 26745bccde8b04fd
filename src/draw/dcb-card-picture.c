#include "dcb-card-picture.h"

#include <math.h>

#include "dcb-board-geometry.h"
#include "dcb-verdict.h"

/* Each part is drawn on a square of this side, and scaled. */
#define TILE 76.0

static const DcbColour ink = DCB_CARD_INK;
static const DcbColour gold = DCB_CARD_GOLD;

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

static gpointer
make_sample_rules (gpointer data)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();

  variant->settings.columns = variant->settings.rows = 4;
  return dcb_rules_new (variant, NULL);
}

/* A small position that holds just what a condition reads, of the target's own or of a rival's. */
static void
stage_sample (DcbPosition *sample, DcbReads reads, gboolean own)
{
  static GOnce once = G_ONCE_INIT;
  const DcbRules *rules = g_once (&once, make_sample_rules, NULL);
  const DcbGrid *grid = &rules->board.grid;
  const char *drawn = reads & DCB_READS_DRAWN                ? "a1-b1 c1-d1 a2-a3 a4-b4 b3-b4 c3-c4 d2-d3 c4-d4 a2-b2"
                      : reads & DCB_READS_BOX_OWNERS         ? "b2-c2 b3-c3 b2-b3 c2-c3"
                      : reads == 0                           ? ""
                      : reads & DCB_READS_LINE_OWNERS && own ? "b2-b3"
                                                             : "b2-c2";

  *sample = (DcbPosition){ .rules = rules, .drawn = named_lines (grid, drawn) };
  sample->owned[!own] = sample->drawn;
  sample->last_line = (gint16) dcb_lines_nth (&sample->drawn, 0, 1);
  dcb_board_boxes_with (&rules->board, &sample->drawn, 4, &sample->won[!own], 1);
}

/* Returns whether the condition is about what the target owns: the rules themselves say which lines it then leaves. */
static gboolean
try_sample (DcbPosition *sample, DcbCondition condition, gboolean must, DcbLines *left)
{
  DcbLines met;
  gboolean own;

  stage_sample (sample, dcb_conditions[condition].reads, TRUE);
  dcb_position_meeting (sample, condition, 0, &met, 1);
  own = dcb_lines_any (&met, 1);
  stage_sample (sample, dcb_conditions[condition].reads, own);
  dcb_position_meeting (sample, condition, 0, &met, 1);
  dcb_position_undrawn (sample, left, 1);
  if (must)
    dcb_lines_and (left, left, &met, 1);
  else
    dcb_lines_minus (left, left, &met, 1);
  return own;
}

static void
fill_boxes (cairo_t *cr, const DcbGeometry *geometry, const DcbBoxes *boxes)
{
  DCB_FOR_EACH_BOX (box, boxes, 1)
    {
      DcbPoint corner = dcb_geometry_dot (geometry, box);

      cairo_rectangle (cr, corner.x, corner.y, geometry->cell, geometry->cell);
    }
  cairo_fill (cr);
}

/* What lies under the lines: the glow of the last one, and the boxes that matter. */
static void
paint_subject (cairo_t *cr, const DcbGeometry *geometry, const DcbPosition *sample, DcbCondition condition)
{
  DcbBoxes boxes;

  dcb_set_colour (cr, gold, 1);
  if (dcb_conditions[condition].reads & DCB_READS_LAST_LINE)
    stroke_lines (cr, geometry, &sample->drawn, 16);
  dcb_set_colour (cr, ink, 0.2);
  for (int sides = condition == DCB_IF_SAFE ? 2 : 4; sides <= 4; sides++)
    {
      dcb_board_boxes_with (&sample->rules->board, &sample->drawn, sides, &boxes, 1);
      fill_boxes (cr, geometry, &boxes);
    }
}

static void
paint_condition (cairo_t *cr, const DcbTheme *theme, DcbCondition condition, gboolean must, DcbColour hue)
{
  DcbReads reads = dcb_conditions[condition].reads;
  gboolean faint = (reads & DCB_READS_DRAWN) != 0;
  DcbPosition sample;
  DcbLines left;
  gboolean own = try_sample (&sample, condition, must, &left);
  DcbGeometry geometry = dcb_geometry_fit (&sample.rules->board.grid, TILE, TILE, FALSE);
  DcbPoint b2 = dcb_geometry_dot (&geometry, 5);
  double half = geometry.cell / 2;

  paint_subject (cr, &geometry, &sample, condition);
  dcb_set_colour (cr, hue, 1);
  stroke_lines (cr, &geometry, &left, 5.5);
  dcb_set_colour (cr, ink, faint ? 0.35 : 1);
  stroke_lines (cr, &geometry, &sample.drawn, faint ? 2.5 : 5.5);
  dcb_set_colour (cr, ink, 1);
  for (int dot = 0; dot < 16; dot++)
    {
      DcbPoint at = dcb_geometry_dot (&geometry, dot);

      dcb_path_circle (cr, at.x, at.y, 2.2);
    }
  cairo_fill (cr);
  if (condition == DCB_IF_VIRGIN)
    paint_bead (cr, dcb_geometry_dot (&geometry, 6), 7, theme->card, hue);
  else if (reads & DCB_READS_BOX_OWNERS)
    paint_owner (cr, theme, (DcbPoint){ b2.x + half, b2.y + half }, own);
  else if (reads & DCB_READS_LINE_OWNERS)
    paint_owner (cr, theme, (DcbPoint){ b2.x + (own ? 0 : half), b2.y + (own ? half : 0) }, own);
}

static void
paint_region (cairo_t *cr, const DcbRules *rules, const DcbLines *region, DcbColour hue)
{
  DcbGeometry geometry = dcb_geometry_fit (&rules->board.grid, TILE, TILE, FALSE);
  double width = MIN (geometry.cell * 0.34, 5.5);

  dcb_set_colour (cr, ink, 0.2);
  stroke_lines (cr, &geometry, &rules->board.lines, width / 3);
  dcb_set_colour (cr, hue, 0.22);
  stroke_lines (cr, &geometry, region, MIN (geometry.cell * 1.02, 14));
  dcb_set_colour (cr, hue, 1);
  stroke_lines (cr, &geometry, region, width);
}

/* A bolt strikes a box that lacks one side. */
static void
paint_force (cairo_t *cr, DcbColour hue, gboolean pale)
{
  static const DcbPoint bolt[] = { { 0.62, 0.02 }, { 0.33, 0.47 }, { 0.48, 0.47 },
                                   { 0.41, 0.8 },  { 0.7, 0.34 },  { 0.54, 0.34 } };
  static const DcbPoint box[] = { { 0.19, 0.3 }, { 0.19, 0.9 }, { 0.81, 0.9 }, { 0.81, 0.3 } };

  dcb_set_colour (cr, pale ? ink : (DcbColour){ 1, 0.96, 0.88 }, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    cairo_line_to (cr, box[i].x * TILE, box[i].y * TILE);
  cairo_set_line_width (cr, 4.5);
  cairo_stroke (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (box); i++)
    dcb_path_circle (cr, box[i].x * TILE, box[i].y * TILE, 4.5);
  cairo_fill (cr);
  dcb_set_colour (cr, pale ? hue : gold, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (bolt); i++)
    cairo_line_to (cr, bolt[i].x * TILE, bolt[i].y * TILE);
  cairo_fill (cr);
}

static void
paint_number (cairo_t *cr, int number, double x, double y, double size)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  dcb_paint_text (cr, text, x, y, (DcbTextStyle){ size, 0.5, .bold = TRUE });
}

/* A box that holds the number, under a lid. */
static void
paint_cap (cairo_t *cr, const DcbTheme *theme, int boxes, DcbColour hue)
{
  dcb_set_colour (cr, ink, 1);
  dcb_stroke_between (cr, (DcbPoint){ 10, 12 }, (DcbPoint){ 66, 12 }, 8);
  dcb_set_colour (cr, hue, 1);
  dcb_path_rounded (cr, (DcbRect){ 14, 21, 48, 48 }, 5);
  cairo_fill (cr);
  dcb_set_colour (cr, theme->card, 1);
  paint_number (cr, boxes, 38, 45, boxes < 10 ? 40 : 31);
}

static void
paint_two_lines (cairo_t *cr, const DcbTheme *theme, DcbColour hue)
{
  for (int line = 0; line < 2; line++)
    {
      double y = 22 + 32 * line;

      dcb_set_colour (cr, hue, 1);
      dcb_stroke_between (cr, (DcbPoint){ 9, y }, (DcbPoint){ 67, y }, 7);
      dcb_path_circle (cr, 38, y, 13);
      cairo_fill (cr);
      dcb_set_colour (cr, ink, 1);
      dcb_path_circle (cr, 9, y, 5.5);
      dcb_path_circle (cr, 67, y, 5.5);
      cairo_fill (cr);
      dcb_set_colour (cr, theme->card, 1);
      paint_number (cr, line + 1, 38, y, 19);
    }
}

static void
paint_shield (cairo_t *cr, const DcbTheme *theme, DcbColour hue)
{
  cairo_move_to (cr, 38, 5);
  cairo_curve_to (cr, 47, 12, 56, 14, 65, 14);
  cairo_curve_to (cr, 67, 44, 58, 62, 38, 72);
  cairo_curve_to (cr, 18, 62, 9, 44, 11, 14);
  cairo_curve_to (cr, 20, 14, 29, 12, 38, 5);
  cairo_close_path (cr);
  dcb_set_colour (cr, hue, 1);
  cairo_fill (cr);
  dcb_set_colour (cr, theme->card, 1);
  cairo_rectangle (cr, 27, 26, 22, 22);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
  for (int y = 26; y <= 48; y += 22)
    for (int x = 27; x <= 49; x += 22)
      dcb_path_circle (cr, x, y, 4);
  cairo_fill (cr);
}

/* Until cairo_restore(), a tile's units fill the square of that side around the point. */
static void
enter_tile (cairo_t *cr, DcbPoint middle, double side)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x - side / 2, middle.y - side / 2);
  cairo_scale (cr, side / TILE, side / TILE);
}

static void
paint_effect (cairo_t *cr, const DcbTheme *theme, const DcbCardParts *parts, DcbColour hue, DcbPoint middle,
              double side)
{
  enter_tile (cr, middle, side);
  switch (parts->effect)
    {
    case DCB_EFFECT_CAP:
      paint_cap (cr, theme, parts->boxes, hue);
      break;
    case DCB_EFFECT_TWO_LINES:
      paint_two_lines (cr, theme, hue);
      break;
    case DCB_EFFECT_SHIELD:
      paint_shield (cr, theme, hue);
      break;
    default:
      break;
    }
  cairo_restore (cr);
}

enum
{
  THE_REGION = DCB_CONDITIONS,
  THE_EFFECT
};

typedef struct
{
  int shows; /* a DcbCondition, or one of the above */
  gboolean must;
} Tile;

static int
list_tiles (const DcbRules *rules, DcbCard card, Tile *tiles)
{
  const DcbCardRule *rule = &rules->cards[card];
  const DcbCardParts *parts = &rule->parts;
  guint32 fixed = (parts->must | parts->must_not) & ~rule->changing;
  /* A direction alone means the same on every board, and is plainer on a small one. */
  gboolean is_direction = !rule->painted && (parts->must & parts->must_not & fixed) == 0 &&
                          (fixed == 1U << DCB_IF_HORIZONTAL || fixed == 1U << DCB_IF_VERTICAL);
  guint32 sampled = rule->changing | (is_direction ? fixed : 0);
  gboolean owes_region =
      dcb_kinds_have (rules->traits.limits, card) && !is_direction && (fixed != 0 || rule->painted || sampled == 0);
  int count = 0;

  if (owes_region && (rule->painted || fixed == 0))
    {
      tiles[count++] = (Tile){ THE_REGION };
      owes_region = FALSE;
    }
  /* In the caption's order. One region stands for all the conditions that never change. */
  for (int must = TRUE; must >= FALSE; must--)
    DCB_FOR_EACH_BIT (condition, must ? parts->must : parts->must_not)
      if (sampled >> condition & 1)
        tiles[count++] = (Tile){ (int) condition, must };
      else if (owes_region)
        {
          tiles[count++] = (Tile){ THE_REGION };
          owes_region = FALSE;
        }
  if (parts->effect != DCB_EFFECT_NONE)
    tiles[count++] = (Tile){ THE_EFFECT };
  return count;
}

/* A plus where both conditions must be met, and a slash where either will do. */
static void
paint_joint (cairo_t *cr, DcbPoint at, double reach, gboolean any)
{
  dcb_set_colour (cr, ink, 1);
  dcb_stroke_between (cr, (DcbPoint){ at.x + (any ? reach : 0), at.y - reach * (any ? 3 : 1) },
                      (DcbPoint){ at.x - (any ? reach : 0), at.y + reach * (any ? 3 : 1) }, reach * 0.7);
  if (!any)
    dcb_stroke_between (cr, (DcbPoint){ at.x - reach, at.y }, (DcbPoint){ at.x + reach, at.y }, reach * 0.7);
}

void
dcb_paint_card_picture (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, DcbColour hue,
                        DcbRect room, gboolean pale)
{
  const DcbCardRule *rule = &rules->cards[card];
  Tile tiles[2 * DCB_CONDITIONS + 2];
  int count = list_tiles (rules, card, tiles);
  int columns = (int) ceil (sqrt (MAX (count, 1))), rows = (MAX (count, 1) + columns - 1) / columns;
  double side = MIN (room.width / (columns + 0.12 * (columns - 1)), room.height / rows), step = side * 1.12;
  DcbPoint middle = { room.x + room.width / 2, room.y + room.height / 2 };

  if (card == DCB_CARD_FORCE)
    {
      enter_tile (cr, middle, side);
      paint_force (cr, hue, pale);
      cairo_restore (cr);
    }
  for (int i = 0; i < count; i++)
    {
      int row = i / columns, in_row = MIN (columns, count - row * columns);
      DcbPoint at = { middle.x + (i % columns - (in_row - 1) / 2.0) * step,
                      middle.y + (row - (rows - 1) / 2.0) * side };

      if (tiles[i].shows == THE_EFFECT)
        {
          paint_effect (cr, theme, &rule->parts, hue, at, side * 0.92);
          continue;
        }
      enter_tile (cr, at, side);
      if (tiles[i].shows == THE_REGION)
        paint_region (cr, rules, &rule->fixed, hue);
      else
        paint_condition (cr, theme, tiles[i].shows, tiles[i].must, hue);
      cairo_restore (cr);
      if (i % columns > 0)
        paint_joint (cr, (DcbPoint){ at.x - step / 2, at.y }, side * 0.06, rule->parts.any);
    }
}
