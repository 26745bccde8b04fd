#include "dcb-print-boards.h"

#include "dcb-scene.h"

enum
{
  MARGIN = 24,
  LEAST_CELL = 34,
  SCORES = 26, /* the height of their line */
  MOST_COLUMNS = 2,
  MOST_ROWS = 3
};

/* An emblem for each player, and room for a name and a score. */
static void
paint_scores (cairo_t *cr, const DcbTheme *theme, int players, DcbRect room)
{
  double each = room.width / players;

  for (int seat = 0; seat < players; seat++)
    {
      double x = room.x + seat * each;

      dcb_paint_emblem (cr, theme, seat, x + 6, room.y + 13, 4.5);
      dcb_set_colour (cr, theme->soft_ink, 1);
      dcb_stroke_between (cr, (DcbPoint){ x + 13, room.y + 18 }, (DcbPoint){ x + each - 4, room.y + 18 }, 0.4);
    }
}

void
dcb_paint_paper_boards (cairo_t *cr, const DcbRules *rules, double width, double height, guint64 seed, int page)
{
  const DcbTheme *theme = dcb_theme_get (DCB_THEME_PRINT);
  const DcbGrid *grid = &rules->board.grid;
  int columns = CLAMP ((int) (width - 2 * MARGIN) / (grid->columns * LEAST_CELL), 1, MOST_COLUMNS),
      rows = CLAMP ((int) (height - 2 * MARGIN) / (grid->rows * LEAST_CELL + SCORES), 1, MOST_ROWS);
  DcbPoint each = { (width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows };
  DcbGeometry geometry = dcb_geometry_fit (grid, each.x, each.y - SCORES, TRUE);
  double scores = MIN (MAX (geometry.paper.width, 44.0 * rules->settings.players), each.x - 8);
  g_autofree DcbScene *scene = g_new (DcbScene, 1);

  for (int i = 0; i < columns * rows; i++)
    {
      DcbRandom random = dcb_random_stream (seed, (guint64) page * columns * rows + i);
      DcbDot place = { i % columns, i / columns };
      DcbStart start = { 0 };

      dcb_start_open (&start, rules, &random);
      dcb_scene_from_variant (scene, rules->variant, NULL, FALSE);
      DCB_FOR_EACH_LINE (line, &start.drawn, rules->words)
        scene->line[line].state = DCB_LINE_DRAWN;
      cairo_save (cr);
      cairo_translate (cr, MARGIN + place.column * each.x, MARGIN + place.row * each.y);
      dcb_paint_scene (cr, theme, scene, &geometry);
      paint_scores (cr, theme, rules->settings.players,
                    (DcbRect){ (each.x - scores) / 2, geometry.paper.y + geometry.paper.height, scores, SCORES });
      cairo_restore (cr);
    }
}
