/* Works out how every part of a board looks in a position. */
#include "dcb-scene.h"

#include <math.h>

#include "dcb-chains.h"

static void
lay_board (DcbScene *scene, const DcbBoard *board, const DcbVariant *variant)
{
  const DcbGrid *grid = &board->grid;

  memset (scene, 0, sizeof *scene);
  scene->grid = *grid;
  scene->shaped = dcb_boxes_count (&board->boxes, grid->words) < (grid->columns - 1) * (grid->rows - 1);
  DCB_FOR_EACH_BOX (box, &board->boxes, grid->words)
    {
      DcbDot dot = dcb_grid_dot (grid, box);

      scene->box[box].state = DCB_BOX_EMPTY;
      scene->box[box].bonus = (gint16) (variant->worth[dcb_grid_box (&dcb_largest_grid, dot.column, dot.row)] - 1);
      scene->dot[box] = scene->dot[box + 1] = scene->dot[box + grid->columns] = scene->dot[box + grid->columns + 1] =
          TRUE;
    }
  DCB_FOR_EACH_LINE (line, &board->lines, grid->words)
    {
      scene->line[line].state = dcb_lines_has (&board->starting, line) ? DCB_LINE_DRAWN : DCB_LINE_FREE;
      scene->line[line].colour = DCB_NO_COLOUR;
    }
}

/* Gives the undrawn lines in the set that state, and bars the others. */
static void
single_out (DcbScene *scene, const DcbLines *lines, DcbLineState state)
{
  for (DcbLine line = 0; line < 128 * scene->grid.words; line++)
    if (scene->line[line].state != DCB_LINE_ABSENT && scene->line[line].state != DCB_LINE_DRAWN)
      scene->line[line].state = dcb_lines_has (lines, line) ? state : DCB_LINE_BARRED;
}

/* The chance comes first, and the margin tells equal chances apart. */
static int
worth_of (const DcbOverlay *overlay, DcbLine line)
{
  return 64 * overlay->chance[line] +
         CLAMP (overlay->value[line], -G_MAXINT8, G_MAXINT8) * (overlay->chance[line] % 100 == 0 ? 16 : 1);
}

static void
lay_values (DcbScene *scene, const DcbOverlay *overlay)
{
  int worst = G_MAXINT, best = G_MININT;

  DCB_FOR_EACH_LINE (line, &overlay->valued, scene->grid.words)
    {
      worst = MIN (worst, worth_of (overlay, line));
      best = MAX (best, worth_of (overlay, line));
    }
  DCB_FOR_EACH_LINE (line, &overlay->valued, scene->grid.words)
    {
      scene->line[line].flags |= DCB_LINE_VALUED;
      scene->line[line].value = overlay->value[line];
      scene->line[line].chance = overlay->chance[line];
      scene->line[line].heat = best == worst ? 255 : 255 * (worth_of (overlay, line) - worst) / (best - worst);
    }
}

static void
lay_overlay (DcbScene *scene, const DcbOverlay *overlay)
{
  if (overlay->previewing)
    single_out (scene, &overlay->preview, DCB_LINE_PREVIEW);
  DCB_FOR_EACH_LINE (line, &overlay->lit, scene->grid.words)
    scene->line[line].flags |= DCB_LINE_LIT;
  for (DcbLine line = 0; line < 128 * scene->grid.words; line++)
    {
      scene->line[line].number = overlay->number[line];
      scene->line[line].badge = overlay->badge[line];
    }
  lay_values (scene, overlay);
  for (int i = 0; i < overlay->n_shapes; i++)
    dcb_scene_add_shape (scene, &overlay->shapes[i]);
}

void
dcb_scene_add_shape (DcbScene *scene, const DcbBoardShape *shape)
{
  guint dots = scene->grid.columns * scene->grid.rows;
  guint at = shape->at;

  if ((guint) shape->pen >= DCB_N_PENS || at >= (shape->kind == DCB_BOARD_SHAPE_LINE ? DCB_LINE_IDS : dots))
    return;
  if (shape->kind == DCB_BOARD_SHAPE_LINE)
    scene->line[at].pen = 1 + shape->pen;
  else if (shape->kind == DCB_BOARD_SHAPE_BOX)
    scene->box[at].pen = scene->box[at].state != DCB_BOX_ABSENT ? 1 + shape->pen : 0;
  else if (scene->n_shapes <= DCB_MAX_BOARD_SHAPES &&
           (shape->kind == DCB_BOARD_SHAPE_CIRCLE || (guint) shape->to < dots))
    scene->shapes[scene->n_shapes++] = *shape;
}

static void
lay_chains (DcbScene *scene, const DcbPosition *position)
{
  g_autoptr (GArray) chains = dcb_position_chains (position);

  for (guint i = 0; i < chains->len; i++)
    {
      const DcbChain *chain = &g_array_index (chains, DcbChain, i);
      int place = 0;

      DCB_FOR_EACH_BOX (box, &chain->boxes, scene->grid.words)
        {
          DcbLine sides[4];

          dcb_grid_box_sides (&scene->grid, box, sides);
          for (int side = 0; side < 4; side++)
            scene->box[box].links |= !dcb_lines_has (&position->drawn, sides[side]) << side;
          scene->box[box].state = chain->loop                      ? DCB_BOX_LOOP
                                  : chain->length < DCB_LONG_CHAIN ? DCB_BOX_SHORT_CHAIN
                                                                   : DCB_BOX_CHAIN;
          scene->box[box].length = place++ == chain->length / 2 ? chain->length : 0;
        }
    }
}

static void
lay_permitted (DcbScene *scene, const DcbPosition *position)
{
  const DcbLines *lines = position->step == DCB_STEP_LINE ? &position->legal : &position->permitted;
  gboolean binding = position->step == DCB_STEP_LINE || (position->step == DCB_STEP_REFILL && position->set.binds);

  if (binding && dcb_lines_count (lines, scene->grid.words) < position->lines_left)
    single_out (scene, lines, DCB_LINE_PERMITTED);
}

static guint8
look_of (const DcbPlayers *players, int seat)
{
  return players != NULL ? players->colour[seat] : seat;
}

/* Washes the marked lines in the hue of the player who may draw them. */
static void
lay_washes (DcbScene *scene, const DcbPosition *position, const DcbPlayers *players, const DcbOverlay *overlay)
{
  gboolean planning = overlay != NULL && overlay->planning;
  int drawer = position->step == DCB_STEP_LINE ? position->turn : dcb_rules_next_seat (position->rules, position->turn);

  for (DcbLine line = 0; line < 128 * scene->grid.words; line++)
    {
      DcbLineLook *look = &scene->line[line];

      if (look->state == DCB_LINE_ABSENT || look->state == DCB_LINE_DRAWN)
        continue;
      if (planning && dcb_lines_has (&overlay->preview, line))
        {
          look->flags |= DCB_LINE_PLANNED;
          look->wash = 1 + look_of (players, overlay->target);
        }
      else if (planning)
        look->flags |= DCB_LINE_DIM;
      else if (look->state == DCB_LINE_PERMITTED || look->state == DCB_LINE_PREVIEW)
        look->wash = 1 + look_of (players, drawer);
      if (look->flags & DCB_LINE_LIT && overlay != NULL && overlay->ghost_lit)
        {
          look->flags |= DCB_LINE_GHOST;
          look->colour = look_of (players, drawer);
        }
    }
}

void
dcb_scene_from_view (DcbScene *scene, const DcbView *view, const DcbPlayers *players, const DcbOverlay *overlay)
{
  const DcbPosition *position = &view->known;
  const DcbRules *rules = position->rules;
  gboolean owners_matter = (rules->traits.reads & DCB_READS_LINE_OWNERS) != 0;

  lay_board (scene, &rules->board, rules->variant);
  DCB_FOR_EACH_LINE (line, &position->drawn, rules->words)
    scene->line[line].state = DCB_LINE_DRAWN;
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      guint8 colour = look_of (players, seat);

      DCB_FOR_EACH_LINE (line, &position->owned[seat], rules->words)
        scene->line[line] = (DcbLineLook){ DCB_LINE_DRAWN, owners_matter ? DCB_LINE_TAGGED : 0, colour };
      DCB_FOR_EACH_BOX (box, &position->won[seat], rules->words)
        scene->box[box] = (DcbBoxLook){ DCB_BOX_WON, colour, .bonus = scene->box[box].bonus };
    }
  if (position->last_line != DCB_NO_LINE)
    scene->line[position->last_line].flags |= DCB_LINE_LAST;
  if (overlay == NULL || !overlay->hide_permitted)
    lay_permitted (scene, position);
  if (overlay != NULL && overlay->chains)
    lay_chains (scene, position);
  if (overlay != NULL)
    lay_overlay (scene, overlay);
  lay_washes (scene, position, players, overlay);
}

void
dcb_scene_from_variant (DcbScene *scene, const DcbVariant *variant, const DcbOverlay *overlay, gboolean mark_cuts)
{
  DcbBoard board;

  dcb_board_init (&board, variant);
  lay_board (scene, &board, variant);
  for (int row = 0; mark_cuts && row < board.grid.rows - 1; row++)
    for (int column = 0; column < board.grid.columns - 1; column++)
      if (!dcb_boxes_has (&board.boxes, dcb_grid_box (&board.grid, column, row)))
        scene->box[dcb_grid_box (&board.grid, column, row)].state = DCB_BOX_CUT;
  if (overlay != NULL)
    lay_overlay (scene, overlay);
}

/* Adds the rectangle between two dots, and as far round it as any mark reaches. */
static void
add_span (cairo_region_t *region, const DcbGeometry *geometry, int first, int second)
{
  DcbPoint a = dcb_geometry_dot (geometry, first), b = dcb_geometry_dot (geometry, second);
  double reach = geometry->cell * 0.36 + 3;
  cairo_rectangle_int_t area = { (int) floor (MIN (a.x, b.x) - reach), (int) floor (MIN (a.y, b.y) - reach),
                                 (int) ceil (fabs (a.x - b.x) + 2 * reach) + 1,
                                 (int) ceil (fabs (a.y - b.y) + 2 * reach) + 1 };

  cairo_region_union_rectangle (region, &area);
}

static void
add_shapes (cairo_region_t *region, const DcbGeometry *geometry, const DcbScene *scene, int from)
{
  for (const DcbBoardShape *shape = scene->shapes + from; shape < scene->shapes + scene->n_shapes; shape++)
    add_span (region, geometry, shape->at, shape->kind == DCB_BOARD_SHAPE_ARROW ? shape->to : shape->at);
}

cairo_region_t *
dcb_scene_difference (const DcbScene *a, const DcbScene *b, const DcbGeometry *geometry)
{
  cairo_region_t *region = cairo_region_create ();
  int columns = a->grid.columns, dots = columns * a->grid.rows;
  int same = 0;

  if (a->shaped != b->shaped)
    add_span (region, geometry, 0, dots - 1);
  for (int dot = 0; dot < dots; dot++)
    {
      if (a->dot[dot] != b->dot[dot] || memcmp (&a->box[dot], &b->box[dot], sizeof a->box[dot]) != 0)
        add_span (region, geometry, dot, dot + (dot % columns < columns - 1) + columns);
      for (int vertical = 0; vertical < 2; vertical++)
        {
          DcbLine line = dcb_line_from_dot (dot, vertical);

          if (memcmp (&a->line[line], &b->line[line], sizeof a->line[line]) != 0)
            add_span (region, geometry, dot, dot + (vertical ? columns : 1));
        }
    }
  while (same < MIN (a->n_shapes, b->n_shapes) &&
         memcmp (&a->shapes[same], &b->shapes[same], sizeof a->shapes[same]) == 0)
    same++;
  add_shapes (region, geometry, a, same);
  add_shapes (region, geometry, b, same);
  return region;
}
