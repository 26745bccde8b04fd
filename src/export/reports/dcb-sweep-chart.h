/* The charts of a sweep: bars for one axis and a heat map for two, coloured by how far each value is from its aim. A
 * point's cell is x + series * (values on the first axis). */
#pragma once

#include "dcb-chart.h"
#include "dcb-sweep.h"

/* Its id in a report; the others go by their measures'. */
#define DCB_SWEEP_OVERALL "overall"

DcbChart *dcb_sweep_chart (const DcbSweep *sweep, DcbMeasure measure);

/* Of dcb_sweep_cell_miss(). */
DcbChart *dcb_sweep_overall_chart (const DcbSweep *sweep);
