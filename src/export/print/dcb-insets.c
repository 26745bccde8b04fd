#include "dcb-insets.h"

#include "dcb-card-painter.h"
#include "dcb-flow.h"
#include "dcb-scene.h"

enum
{
  GAP = 12,
  PILE_HEIGHT = 60,
  LEAST_CELL = 15,
  LARGEST_CELL = 36
};

#define THEME dcb_theme_get (DCB_THEME_PRINT)

void
dcb_inset_paint_badge (cairo_t *cr, DcbPoint at, double radius, DcbColour colour, const char *text)
{
  dcb_path_circle (cr, at.x, at.y, radius);
  dcb_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, THEME->paper, 1);
  cairo_set_line_width (cr, radius / 7);
  cairo_stroke (cr);
  dcb_paint_text (cr, text, at.x, at.y, (DcbTextStyle){ radius * 1.3, 0.5, .bold = TRUE });
}

double
dcb_inset_paint_entry (cairo_t *cr, DcbPoint at, double width, const char *title, const char *text, double size)
{
  double height;

  dcb_set_colour (cr, DCB_FLOW_HUE, 1);
  height = dcb_paint_text (cr, title, at.x, at.y, dcb_flow_style (size + 0.5, width, TRUE)).y;
  dcb_set_colour (cr, THEME->ink, 1);
  return height + dcb_paint_text (cr, text, at.x, at.y + height, dcb_flow_style (size, width, FALSE)).y;
}

DcbGeometry
dcb_inset_fit_board (const DcbRules *rules, double usual, double largest)
{
  const DcbGrid *grid = &rules->board.grid;
  int dots = MAX (grid->columns, grid->rows);
  double side = MIN (MAX (usual, LEAST_CELL * dots), largest);
  double lettering = MIN (side / dots * 0.6, 7), cell = MIN ((side - 3 * lettering) / (dots - 0.4), LARGEST_CELL);
  double margin = 1.5 * lettering + 0.3 * cell;

  return (DcbGeometry){ *grid,
                        cell,
                        { margin, margin },
                        { 0, 0, cell * (grid->columns - 1) + 2 * margin, cell * (grid->rows - 1) + 2 * margin },
                        lettering };
}

/* The painter's strokes suit pixels. Painted larger and scaled down, they are as fine as print allows. */
static void
paint_finely (cairo_t *cr, const DcbScene *scene, const DcbGeometry *geometry)
{
  DcbGeometry large = { geometry->grid,
                        2 * geometry->cell,
                        { 2 * geometry->origin.x, 2 * geometry->origin.y },
                        { 0, 0, 2 * geometry->paper.width, 2 * geometry->paper.height },
                        2 * geometry->lettering };

  cairo_save (cr);
  cairo_scale (cr, 0.5, 0.5);
  dcb_paint_scene (cr, THEME, scene, &large);
  cairo_restore (cr);
}

void
dcb_inset_paint_board (cairo_t *cr, const DcbGeometry *geometry, const DcbPosition *position, const DcbPlayers *players,
                       const DcbLines *marked, int drawer, gboolean values)
{
  g_autofree DcbScene *scene = g_new (DcbScene, 1);
  DcbOverlay quiet = { .hide_permitted = TRUE };
  DcbView view;

  dcb_view_init (&view, position, DCB_EYES_PUBLIC);
  if (!(position->rules->traits.reads & DCB_READS_LAST_LINE))
    view.known.last_line = DCB_NO_LINE;
  dcb_scene_from_view (scene, &view, players, &quiet);
  DCB_FOR_EACH_BOX (box, &position->rules->board.boxes, position->rules->words)
    scene->box[box].bonus = (gint16) (values ? scene->box[box].bonus : 0);
  if (marked != NULL)
    DCB_FOR_EACH_LINE (line, marked, position->rules->words)
      scene->line[line] = (DcbLineLook){ DCB_LINE_PERMITTED, .wash = 1 + players->colour[drawer] };
  paint_finely (cr, scene, geometry);
}

double
dcb_inset_paint_piles (cairo_t *cr, const DcbRules *rules, const DcbLabelledPile *piles, DcbPoint at, double width)
{
  double card = PILE_HEIGHT / DCB_CARD_ASPECT, height = 0;

  for (int i = 0; i < 2; i++)
    {
      gboolean shares = i == 0 && piles[1].count > 0;
      double most = shares ? 0.6 * width : width, room = MIN (card * (1.1 * piles[i].count - 0.1), most);
      DcbPoint label;

      if (piles[i].count == 0)
        continue;
      dcb_paint_card_row (cr, THEME, rules, piles[i].cards, piles[i].count, 0,
                          (DcbRect){ at.x, at.y, room, PILE_HEIGHT });
      dcb_set_colour (cr, THEME->soft_ink, 1);
      label = dcb_paint_text (cr, piles[i].label, at.x, at.y + PILE_HEIGHT + 2, dcb_flow_style (8, most, FALSE));
      height = MAX (height, PILE_HEIGHT + 2 + label.y);
      room = MAX (room, label.x) + GAP;
      at.x += room;
      width -= room;
    }
  return height;
}
