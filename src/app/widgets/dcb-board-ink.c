#include "dcb-board-ink.h"

/* Milliseconds. */
enum
{
  LINE_DRIES = 150,
  BOX_DRIES = 260,
  NEXT_BOX = 70,
  LONGEST_CHAIN = 600,
};

enum
{
  MOST_MIXED_LINES = 3
};

/* Whether the line is the last that a box lacks. */
static gboolean
closes_box (const DcbScene *scene, const guint8 *waiting, DcbLine line)
{
  int boxes[2];

  dcb_grid_line_boxes (&scene->grid, line, boxes);
  for (int side = 0; side < 2; side++)
    if (boxes[side] != DCB_NO_BOX && scene->box[boxes[side]].state == DCB_BOX_WON)
      {
        DcbLine sides[4];

        dcb_grid_box_sides (&scene->grid, boxes[side], sides);
        if (waiting[sides[0]] + waiting[sides[1]] + waiting[sides[2]] + waiting[sides[3]] == 1)
          return TRUE;
      }
  return FALSE;
}

/* The scene does not say in what order they were drawn, but a chain can fall only from its end. */
static void
order_lines (const DcbScene *scene, guint8 *waiting, DcbLine *lines, int count)
{
  for (int done = 0; done < count; done++)
    {
      int found = done;
      DcbLine line;

      while (found < count - 1 && !closes_box (scene, waiting, lines[found]))
        found++;
      line = lines[found];
      lines[found] = lines[done];
      lines[done] = line;
      waiting[line] = FALSE;
    }
}

double
dcb_ink_add (DcbWetInk *ink, const DcbScene *former, const DcbScene *next, double now)
{
  guint8 waiting[DCB_LINE_IDS] = { 0 };
  DcbLine lines[DCB_LINE_IDS];
  gboolean mixed = FALSE;
  double gap, length = 0;
  int count = 0;

  for (DcbLine line = 0; line < DCB_LINE_IDS; line++)
    if (next->line[line].state == DCB_LINE_DRAWN && former->line[line].state != DCB_LINE_DRAWN)
      {
        lines[count++] = line;
        waiting[line] = TRUE;
        mixed |= next->line[line].colour != next->line[lines[0]].colour || next->line[line].colour == DCB_NO_COLOUR;
      }
  if (count == 0 || (mixed && count > MOST_MIXED_LINES))
    return 0;
  order_lines (next, waiting, lines, count);
  gap = MIN (NEXT_BOX, (double) LONGEST_CHAIN / count);
  for (int i = 0; i < count; i++)
    {
      int boxes[2];

      ink->line_dry[lines[i]] = (float) (now + i * gap + LINE_DRIES);
      length = MAX (length, i * gap + LINE_DRIES);
      dcb_grid_line_boxes (&next->grid, lines[i], boxes);
      for (int side = 0; side < 2; side++)
        if (boxes[side] != DCB_NO_BOX && next->box[boxes[side]].state == DCB_BOX_WON)
          {
            ink->box_dry[boxes[side]] = (float) (now + i * gap + BOX_DRIES);
            length = i * gap + BOX_DRIES;
          }
    }
  return length;
}

static guint8
wetness (const DcbMotion *motion, double dry, double length)
{
  double left = dry > 0 ? 1 - dcb_motion_progress (motion, dry - length, length) : 0;

  return (guint8) (255 * left * left);
}

void
dcb_ink_wet_scene (const DcbWetInk *ink, const DcbMotion *motion, DcbScene *scene)
{
  for (DcbLine line = 0; line < DCB_LINE_IDS; line++)
    if (scene->line[line].state == DCB_LINE_DRAWN)
      scene->line[line].wet = wetness (motion, ink->line_dry[line], LINE_DRIES);
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    if (scene->box[box].state == DCB_BOX_WON)
      scene->box[box].wet = wetness (motion, ink->box_dry[box], BOX_DRIES);
}
