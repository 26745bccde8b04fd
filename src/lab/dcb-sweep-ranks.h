/* Which cells of a sweep come nearest to the aims of a good game. */
#pragma once

#include "dcb-sweep.h"

/* The sum of the misses that the intervals bear out, in the units of dcb-aims.h. Measures of one fault, such as those
 * of the seats, count once. NAN for a cell that has not been played. */
double dcb_sweep_cell_miss (const DcbSweepCell *cell);

enum
{
  DCB_SWEEP_LEADERS = 3 /* as many as are worth naming */
};

/* Of int: the cells that have been played, the best first. Of those that gave the same games, only one. */
GArray *dcb_sweep_rank (const DcbSweep *sweep);

/* "Force cards: 10, Dealing: Draft", and a sentence or two on how it meets the aims. */
char *dcb_sweep_name_cell (const DcbSweep *sweep, int cell);
char *dcb_sweep_judge_cell (const DcbSweep *sweep, int index);

/* Whether the measure says anything in this sweep that no other does. */
gboolean dcb_sweep_shows (const DcbSweep *sweep, DcbMeasure measure);

/* How the present setting compares with the best of the ranks, in a sentence; NULL if it has not been played. */
char *dcb_sweep_judge_present (const DcbSweep *sweep, GArray *ranks);
