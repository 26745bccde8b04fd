#include "dcb-board-input.h"

#include <math.h>

DcbSpotKind
dcb_spot_kind (const DcbScene *scene, DcbSpot spot)
{
  int number;

  if (spot.x < 0 || spot.y < 0 || spot.x > 2 * scene->grid.columns - 2 || spot.y > 2 * scene->grid.rows - 2)
    return DCB_SPOT_NONE;
  number = dcb_spot_number (&scene->grid, spot);
  if ((spot.x + spot.y) % 2 == 1)
    return scene->line[number].state != DCB_LINE_ABSENT ? DCB_SPOT_LINE : DCB_SPOT_NONE;
  if (spot.x % 2 == 1)
    return scene->box[number].state != DCB_BOX_ABSENT ? DCB_SPOT_BOX : DCB_SPOT_NONE;
  return scene->dot[number] ? DCB_SPOT_DOT : DCB_SPOT_NONE;
}

int
dcb_spot_number (const DcbGrid *grid, DcbSpot spot)
{
  int dot = spot.y / 2 * grid->columns + spot.x / 2;

  return (spot.x + spot.y) % 2 == 1 ? dcb_line_from_dot (dot, spot.y % 2) : dot;
}

DcbPoint
dcb_spot_middle (const DcbGeometry *geometry, DcbSpot spot)
{
  return (DcbPoint){ geometry->origin.x + spot.x * geometry->cell / 2,
                     geometry->origin.y + spot.y * geometry->cell / 2 };
}

DcbSpot
dcb_spot_at (const DcbScene *scene, const DcbGeometry *geometry, DcbPoint point, DcbSpotKind kinds)
{
  double x = (point.x - geometry->origin.x) / geometry->cell, y = (point.y - geometry->origin.y) / geometry->cell;
  double across = fabs (x - round (x)), down = fabs (y - round (y));
  DcbSpot dot = { 2 * (int) round (x), 2 * (int) round (y) };
  DcbSpot box = { 2 * (int) floor (x) + 1, 2 * (int) floor (y) + 1 };
  DcbSpot spot = across < down ? (DcbSpot){ dot.x, box.y } : (DcbSpot){ box.x, dot.y };

  /* A dot is never taken for one of its four lines, nor the middle of a box for one of its sides. */
  if (hypot (across, down) < (kinds == DCB_SPOT_DOT ? 0.4 : kinds == DCB_SPOT_LINE ? 0.1 : 0.24))
    spot = dot;
  else if (MIN (across, down) > (kinds & DCB_SPOT_BOX ? 0.18 : 0.4) || dcb_spot_kind (scene, spot) == DCB_SPOT_NONE)
    spot = box;
  return dcb_spot_kind (scene, spot) & kinds ? spot : DCB_NO_SPOT;
}

DcbSpot
dcb_spot_step (const DcbScene *scene, DcbSpot from, int across, int down, DcbSpotKind kinds)
{
  /* Going up and down keeps to one column of dots, so that the way back is the same. */
  int lean = from.x % 2 == 1 ? -1 : 1;

  for (int steps = 1; steps < DCB_SPOT_SIDE; steps++)
    for (int tries = 0; tries < (down != 0 ? 2 * DCB_SPOT_SIDE : 1); tries++)
      {
        int aside = (tries + 1) / 2 * (tries % 2 == 1 ? lean : -lean);
        DcbSpot spot = { from.x + steps * across + aside, from.y + steps * down };

        if (dcb_spot_kind (scene, spot) & kinds)
          return spot;
      }
  return from;
}

DcbSpot
dcb_spot_next_permitted (const DcbScene *scene, DcbSpot from, gboolean forward)
{
  int count = DCB_SPOT_SIDE * DCB_SPOT_SIDE, place = from.y * DCB_SPOT_SIDE + from.x;

  for (int steps = 0; steps < count; steps++)
    {
      DcbSpot spot;
      int state;

      place = (place + (forward ? 1 : count - 1)) % count;
      spot = (DcbSpot){ place % DCB_SPOT_SIDE, place / DCB_SPOT_SIDE };
      if (dcb_spot_kind (scene, spot) != DCB_SPOT_LINE)
        continue;
      state = scene->line[dcb_spot_number (&scene->grid, spot)].state;
      if (state != DCB_LINE_DRAWN && state != DCB_LINE_BARRED)
        return spot;
    }
  return from;
}

gboolean
dcb_press_repeats (DcbLastPress *last, guint32 time, DcbPoint place, int interval, int distance)
{
  gboolean repeats = last->pressed && time - last->time <= (guint32) interval &&
                     fabs (place.x - last->place.x) <= distance && fabs (place.y - last->place.y) <= distance;

  *last = (DcbLastPress){ TRUE, time, place };
  return repeats;
}
