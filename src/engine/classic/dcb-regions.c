#include "dcb-regions.h"

#include "dcb-nimstring.h"
#include "dcb-survey.h"

enum
{
  TABLE_BYTES_PER_EFFORT = 64,
  MOST_TABLE_BYTES = 32 << 20,
  NIMBERS = 64,
};

/* Joints that short chains join; or a short chain that touches none. */
typedef struct
{
  DcbShape shape;
  DcbLine openers[DCB_BLOCK_PORTS]; /* for a loose chain, the first */
  int nimber;
} Region;

typedef struct
{
  const DcbPosition *position;
  DcbSurvey survey;
  DcbLines unvisited; /* the lines that are in no long chain, and in no region so far */
  int words;
} Surveyor;

/* The chain that holds a line, which may be that line alone. */
static DcbRun
chain_of (Surveyor *surveyor, DcbLine line)
{
  DcbRun run = { 0 };

  if (dcb_lines_has (&surveyor->survey.free, line))
    dcb_lines_add (&run.lines, line);
  else
    dcb_survey_follow (&surveyor->survey, line, &surveyor->unvisited, &run, surveyor->words);
  dcb_lines_remove (&surveyor->unvisited, line);
  return run;
}

static DcbBoxes
joints_of (const Surveyor *surveyor, const DcbRun *run)
{
  DcbBoxes joints = surveyor->survey.board->boxes, touched = { 0 };

  for (int i = 0; i < surveyor->words; i++)
    joints.word[i] &= ~surveyor->survey.links.word[i];
  dcb_board_boxes_touching (surveyor->survey.board, &run->lines, &joints, &touched, surveyor->words);
  return touched;
}

static DcbLine
opener_of (const Surveyor *surveyor, const DcbRun *run)
{
  DcbLines lines = { 0 };

  dcb_survey_openers (&surveyor->survey, run, &run->lines, &lines, surveyor->words);
  return dcb_lines_nth (&lines, 0, surveyor->words);
}

static int
add_port (Region *region, int joint, int length, DcbLine opener)
{
  int port = dcb_port_on_side (joint, __builtin_ctz (~dcb_shape_sides (&region->shape, joint)));

  dcb_shape_link (&region->shape, port, DCB_PORT_GROUND, MIN (length, DCB_LONG_CHAIN));
  region->shape.string[port] = port;
  region->openers[port] = opener;
  return port;
}

/* Adds the joints that short chains lead to from a first one. FALSE if they are more than a block. */
static gboolean
grow_region (Surveyor *surveyor, Region *region, int first_box)
{
  int boxes[DCB_BLOCK_JOINTS] = { first_box }, count = 1;

  for (int joint = 0; joint < count; joint++)
    {
      DcbBoxes box = { 0 };
      DcbLines sides = { 0 };

      dcb_boxes_add (&box, boxes[joint]);
      dcb_board_undrawn_sides (surveyor->survey.board, &surveyor->position->drawn, &box, &sides, surveyor->words);
      DCB_FOR_EACH_LINE (side, &sides, surveyor->words)
        {
          gboolean fresh = dcb_lines_has (&surveyor->unvisited, side);
          DcbRun run = chain_of (surveyor, side);
          DcbBoxes ends = joints_of (surveyor, &run);
          int port, other = 0, far;

          if (!fresh && run.length < DCB_LONG_CHAIN)
            continue;
          port = add_port (region, joint, run.length, opener_of (surveyor, &run));
          dcb_boxes_remove (&ends, boxes[joint]);
          far = dcb_bits_next (ends.word, surveyor->words, 0);
          if (run.length >= DCB_LONG_CHAIN || far < 0)
            continue;
          while (other < count && boxes[other] != far)
            other++;
          if (other == DCB_BLOCK_JOINTS)
            return FALSE;
          boxes[other] = far;
          count += other == count;
          far = add_port (region, other, run.length, region->openers[port]);
          region->shape.to[port] = far;
          region->shape.to[far] = port;
        }
    }
  region->shape.summary.joints = (1U << count) - 1;
  return TRUE;
}

static gboolean
find_regions (const DcbPosition *position, GArray *regions)
{
  Surveyor surveyor = { position, .words = dcb_rules_words (position->rules) };

  dcb_survey_init (&surveyor.survey, &position->rules->board, &position->drawn, surveyor.words);
  surveyor.unvisited = surveyor.survey.undrawn;
  for (DcbLine line; (line = dcb_bits_next (surveyor.unvisited.word, 2 * surveyor.words, 0)) >= 0;)
    {
      DcbRun run = chain_of (&surveyor, line);
      DcbBoxes ends = joints_of (&surveyor, &run);
      int first = dcb_bits_next (ends.word, surveyor.words, 0);
      Region region;

      if (run.length >= DCB_LONG_CHAIN)
        continue;
      dcb_shape_clear (&region.shape, TRUE);
      if (first < 0)
        {
          g_assert (run.length > 0); /* a safe line is a side of some joint */
          dcb_shape_add_loose (&region.shape, run.length, FALSE);
          region.openers[0] = opener_of (&surveyor, &run);
        }
      else
        {
          dcb_lines_or (&surveyor.unvisited, &surveyor.unvisited, &run.lines, surveyor.words);
          if (!grow_region (&surveyor, &region, first))
            return FALSE;
        }
      g_array_append_val (regions, region);
    }
  return TRUE;
}

/* A line, and what it changes the board's nimber by. */
typedef struct
{
  DcbLine line;
  int boxes; /* that it gives away */
  int change;
} Option;

static gboolean
list_options (DcbNimSearch *search, const Region *region, GArray *options)
{
  const DcbShape *shape = &region->shape;

  if (shape->summary.joints == 0)
    g_array_append_val (options, ((Option){ region->openers[0], __builtin_ctzll (shape->summary.gifts) + 1, 1 }));
  for (int port = 0; port < DCB_BLOCK_PORTS; port++)
    if (shape->to[port] != DCB_PORT_NONE && port < shape->to[port] && shape->length[port] < DCB_LONG_CHAIN)
      {
        int after = dcb_shape_nimber_after (search, shape, port);

        if (after == DCB_NO_NIMBER)
          return FALSE;
        g_array_append_val (options, ((Option){ region->openers[port], shape->length[port], after ^ region->nimber }));
      }
  return TRUE;
}

/* The less the better. A safe line that undoes a change is the reply to it, in whatever region it lies. */
static int
cost_of (const Option *option, int sum, const int *safe_changes)
{
  if (sum != 0)
    return option->change == sum ? option->boxes : G_MAXINT;
  return option->boxes == 0 ? safe_changes[option->change] : G_MAXINT;
}

static void
choose_lines (GArray *options, int sum, DcbLines *lines)
{
  const Option *all = (const Option *) options->data;
  int safe_changes[NIMBERS] = { 0 }, least = G_MAXINT - 1;

  for (guint i = 0; i < options->len; i++)
    safe_changes[all[i].change] += all[i].boxes == 0;
  for (guint i = 0; i < options->len; i++)
    least = MIN (least, cost_of (&all[i], sum, safe_changes));
  for (guint i = 0; i < options->len; i++)
    if (cost_of (&all[i], sum, safe_changes) == least)
      dcb_lines_add (lines, all[i].line);
}

DcbControl
dcb_fight_for_control (const DcbPosition *position, DcbAllowance *allowance, DcbLines *lines)
{
  g_autoptr (GArray) regions = g_array_new (FALSE, FALSE, sizeof (Region));
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (Option));
  DcbNimSearch search = { .allowance = allowance };
  gboolean known = find_regions (position, regions);
  int sum = 0;

  *lines = (DcbLines){ 0 };
  if (!known)
    return DCB_CONTROL_UNKNOWN;
  dcb_bounds_table_init (&search.table, MIN (allowance->effort * TABLE_BYTES_PER_EFFORT, MOST_TABLE_BYTES));
  for (guint i = 0; i < regions->len && known; i++)
    {
      Region *region = &g_array_index (regions, Region, i);

      region->nimber = dcb_shape_nimber (&search, &region->shape);
      known = region->nimber != DCB_NO_NIMBER && list_options (&search, region, options);
      sum ^= region->nimber;
    }
  dcb_bounds_table_release (&search.table);
  if (!known)
    return DCB_CONTROL_UNKNOWN;
  choose_lines (options, sum, lines);
  return sum != 0 ? DCB_CONTROL_WON : DCB_CONTROL_LOST;
}
