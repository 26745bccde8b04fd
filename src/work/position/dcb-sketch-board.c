/* A sketch's lines, boxes and board. */
#include "dcb-sketch-private.h"

#include "dcb-under-way.h"

void
dcb_sketch_begin_stroke (DcbSketch *self)
{
  self->stroke = (DcbSketchStroke){ .on = TRUE };
}

void
dcb_sketch_end_stroke (DcbSketch *self)
{
  self->stroke = (DcbSketchStroke){ 0 };
}

static DcbBoxes
complete_boxes (const DcbStart *start, const DcbRules *rules)
{
  DcbBoxes complete;
  DcbLines drawn;

  dcb_lines_or (&drawn, &start->drawn, &rules->board.starting, DCB_MAX_WORDS);
  dcb_board_boxes_with (&rules->board, &drawn, 4, &complete, DCB_MAX_WORDS);
  return complete;
}

static int
box_owner (const DcbStart *start, int box)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (dcb_boxes_has (&start->won[seat], box))
      return seat;
  return DCB_NOBODY;
}

static void
give_box (DcbStart *start, int box, int seat)
{
  for (int other = 0; other < DCB_MAX_PLAYERS; other++)
    dcb_boxes_remove (&start->won[other], box);
  if (seat != DCB_NOBODY)
    dcb_boxes_add (&start->won[seat], box);
}

static void
draw_line (DcbStart *start, const DcbRules *rules, DcbLine line, int seat)
{
  DcbBoxes before = complete_boxes (start, rules), after;

  if (!dcb_start_add_line (start, rules, line, seat, NULL))
    return;
  after = complete_boxes (start, rules);
  DCB_FOR_EACH_BOX (box, &after, rules->words)
    if (!dcb_boxes_has (&before, box))
      give_box (start, box, seat);
  if (rules->traits.reads & DCB_READS_LAST_LINE)
    {
      start->turn.has_last_line = TRUE;
      start->turn.last_line = line;
    }
}

static void
rub_out (DcbStart *start, const DcbRules *rules, DcbLine line)
{
  int boxes[2];

  if (!dcb_lines_has (&start->drawn, line))
    return;
  dcb_lines_remove (&start->drawn, line);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    dcb_lines_remove (&start->owned[seat], line);
  dcb_grid_line_boxes (&rules->board.grid, line, boxes);
  for (int side = 0; side < 2; side++)
    if (boxes[side] != DCB_NO_BOX)
      give_box (start, boxes[side], DCB_NOBODY);
  if (start->turn.last_line == line)
    start->turn.has_last_line = start->turn.last_line = 0;
}

void
dcb_sketch_touch_line (DcbSketch *self, DcbLine line, int seat)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  DcbSetup setup = game->setup;

  if (!self->stroke.decided)
    self->stroke.draws = !dcb_lines_has (&setup.start.drawn, line);
  self->stroke.decided = self->stroke.on;
  if (self->stroke.draws)
    draw_line (&setup.start, game->rules, line, seat);
  else
    rub_out (&setup.start, game->rules, line);
  dcb_sketch_commit (self, game->rules, &setup);
}

void
dcb_sketch_touch_box (DcbSketch *self, int box, int seat)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  DcbSetup setup = game->setup;
  int owner = box_owner (&setup.start, box);
  int next = owner + 1 < game->rules->settings.players ? owner + 1 : DCB_NOBODY;
  DcbLine sides[4];

  if (!dcb_boxes_has (&game->rules->board.boxes, box))
    return;
  if (!self->stroke.decided)
    self->stroke.box_owner = seat == DCB_NOBODY ? next : seat != owner ? seat : DCB_NOBODY;
  self->stroke.decided = self->stroke.on;
  dcb_grid_box_sides (&game->rules->board.grid, box, sides);
  for (int side = 0; side < 4 && self->stroke.box_owner != DCB_NOBODY; side++)
    draw_line (&setup.start, game->rules, sides[side], seat);
  give_box (&setup.start, box, self->stroke.box_owner);
  dcb_sketch_commit (self, game->rules, &setup);
}

void
dcb_sketch_clear (DcbSketch *self)
{
  const DcbRules *rules = dcb_sketch_get_game (self)->rules;
  DcbSetup setup = { 0 };

  dcb_sketch_blank (&setup, rules);
  dcb_sketch_commit (self, rules, &setup);
}

/* Places keep their distance from the north-west corner. */
static void
carry_board (DcbStart *start, const DcbRules *rules, const DcbGame *from)
{
  const DcbGrid *old_grid = &from->rules->board.grid, *grid = &rules->board.grid;
  const DcbStart *old = &from->setup.start;
  DcbBoxes complete;

  for (int seat = DCB_MAX_PLAYERS - 1; seat >= DCB_NOBODY; seat--)
    {
      DcbLines lines = dcb_grid_move_lines (old_grid, seat != DCB_NOBODY ? &old->owned[seat] : &old->drawn, grid);

      DCB_FOR_EACH_LINE (line, &lines, rules->words)
        dcb_start_add_line (start, rules, line, seat < rules->settings.players ? seat : DCB_NOBODY, NULL);
    }
  complete = complete_boxes (start, rules);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      DcbBoxes won = dcb_grid_move_boxes (old_grid, &old->won[seat], grid);

      DCB_FOR_EACH_BOX (box, &won, rules->words)
        if (dcb_boxes_has (&complete, box))
          give_box (start, box, seat);
    }
}

static gboolean
change_rules (DcbSketch *self, const DcbVariant *variant, GError **error)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, error);
  DcbSetup setup = { 0 };

  if (rules == NULL)
    return FALSE;
  dcb_sketch_blank (&setup, rules);
  carry_board (&setup.start, rules, game);
  dcb_sketch_carry_cards (&setup, rules, game);
  dcb_sketch_commit (self, rules, &setup);
  return TRUE;
}

static gboolean
has_plain_board (const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  if (rules == NULL || !rules->traits.even_worth || dcb_lines_any (&variant->drawn, DCB_MAX_WORDS))
    return FALSE;
  for (int card = 0; card < rules->n_kinds; card++)
    if (rules->cards[card].painted)
      return FALSE;
  return rules->n_boxes == (variant->settings.columns - 1) * (variant->settings.rows - 1);
}

gboolean
dcb_sketch_set_variant (DcbSketch *self, const DcbVariant *variant, GError **error)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  g_autoptr (DcbVariant) sized = dcb_variant_copy (variant);

  sized->settings.columns = game->rules->settings.columns;
  sized->settings.rows = game->rules->settings.rows;
  if (dcb_lines_any (&game->setup.start.drawn, DCB_MAX_WORDS) && has_plain_board (variant) &&
      change_rules (self, sized, NULL))
    return TRUE;
  return change_rules (self, variant, error);
}

gboolean
dcb_sketch_resize (DcbSketch *self, int columns, int rows, GError **error)
{
  g_autoptr (DcbVariant) sized = dcb_variant_copy (dcb_sketch_get_game (self)->rules->variant);

  sized->settings.columns = columns;
  sized->settings.rows = rows;
  return change_rules (self, sized, error);
}
