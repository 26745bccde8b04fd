#include "dcb-sweep-ranks.h"

#include <glib/gi18n.h>

/* The first of the measures that show the same fault. */
static DcbMeasure
fault_of (DcbMeasure measure)
{
  if (measure == DCB_MEASURE_BEST_SEAT || measure == DCB_MEASURE_WORST_SEAT)
    return DCB_MEASURE_FIRST_PLAYER;
  if (measure == DCB_MEASURE_MORE_FORCES || measure == DCB_MEASURE_WITHOUT_FORCE)
    return DCB_MEASURE_TWO_FORCES;
  return measure == DCB_MEASURE_ROUTS ? DCB_MEASURE_MARGIN : measure;
}

static double
miss_of (const DcbSweepCell *cell, DcbMeasure measure)
{
  return dcb_aim_sure_miss (cell->aims[measure], cell->figures[measure]);
}

double
dcb_sweep_cell_miss (const DcbSweepCell *cell)
{
  double faults[DCB_N_MEASURES] = { 0 }, sum = 0;

  if (cell->games == 0)
    return NAN;
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    faults[fault_of (measure)] = fmax (faults[fault_of (measure)], miss_of (cell, measure));
  for (int fault = 0; fault < DCB_N_MEASURES; fault++)
    sum += faults[fault];
  return sum;
}

/* A change that gains nothing comes after the present setting. */
static int
compare_cells (gconstpointer a, gconstpointer b, gpointer data)
{
  const DcbSweep *sweep = data;
  int one = *(const int *) a, other = *(const int *) b;
  double gap = dcb_sweep_cell_miss (&sweep->cells[one]) - dcb_sweep_cell_miss (&sweep->cells[other]);

  return gap != 0 ? (gap > 0) - (gap < 0) : (other == sweep->present) - (one == sweep->present);
}

/* As when a count of Forces rounds to the same deal. */
static gboolean
played_alike (const DcbSweepCell *one, const DcbSweepCell *other)
{
  return dcb_sweep_cell_miss (one) == dcb_sweep_cell_miss (other) &&
         one->figures[DCB_MEASURE_MARGIN].value == other->figures[DCB_MEASURE_MARGIN].value &&
         one->figures[DCB_MEASURE_TURNS].value == other->figures[DCB_MEASURE_TURNS].value;
}

GArray *
dcb_sweep_rank (const DcbSweep *sweep)
{
  GArray *ranks = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < sweep->n_cells; cell++)
    if (sweep->cells[cell].games > 0)
      g_array_append_val (ranks, cell);
  g_array_sort_with_data (ranks, compare_cells, (gpointer) sweep);
  for (int rank = (int) ranks->len - 1; rank > 0; rank--)
    if (played_alike (&sweep->cells[g_array_index (ranks, int, rank)],
                      &sweep->cells[g_array_index (ranks, int, rank - 1)]))
      g_array_remove_index (ranks, rank);
  return ranks;
}

gboolean
dcb_sweep_shows (const DcbSweep *sweep, DcbMeasure measure)
{
  /* Between two sides the first player's share says it all; with more, it can be even while the others are not. */
  gboolean needs_three = measure == DCB_MEASURE_BEST_SEAT || measure == DCB_MEASURE_WORST_SEAT;

  for (const DcbSweepCell *cell = sweep->cells; cell < sweep->cells + sweep->n_cells; cell++)
    if (dcb_figure_is_known (cell->figures[measure]) && (!needs_three || cell->fair_share < 0.5))
      return TRUE;
  return FALSE;
}

char *
dcb_sweep_name_cell (const DcbSweep *sweep, int cell)
{
  GString *name = g_string_new (NULL);

  for (int axis = 0; axis < sweep->n_axes; axis++)
    {
      g_string_append (name, axis > 0 ? ", " : "");
      g_string_append_printf (name, _ ("%s: %s"), sweep->axes[axis].label,
                              sweep->axes[axis].value_labels[dcb_sweep_cell_value (sweep, cell, axis)]);
    }
  return g_string_free (name, FALSE);
}

char *
dcb_sweep_judge_cell (const DcbSweep *sweep, int index)
{
  const DcbSweepCell *cell = &sweep->cells[index];
  g_autofree char *value = NULL, *aim = NULL;
  int missed = 0, worst = -1;

  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    if (miss_of (cell, measure) > 0 && dcb_sweep_shows (sweep, measure))
      {
        missed++;
        worst = worst < 0 || miss_of (cell, measure) > miss_of (cell, worst) ? measure : worst;
      }
  if (worst < 0)
    return g_strdup (_ ("It misses no aim, as far as these games can tell."));
  value = dcb_figure_format_value (cell->figures[worst]);
  aim = dcb_aim_describe (cell->aims[worst], cell->figures[worst].is_share);
  /* Translators: the distance from all aims; and a measure's name, its value, and its aim, as in “at most 25%”. */
  return g_strdup_printf (ngettext ("Distance %.1f. It misses %d aim: “%s” is %s, and should be %s.",
                                    "Distance %.1f. It misses %d aims, and this most: “%s” is %s, and should be %s.",
                                    missed),
                          dcb_sweep_cell_miss (cell), missed, dcb_measure_name (worst), value, aim);
}

char *
dcb_sweep_judge_present (const DcbSweep *sweep, GArray *ranks)
{
  double present = sweep->present >= 0 ? dcb_sweep_cell_miss (&sweep->cells[sweep->present]) : NAN;

  if (sweep->present < 0)
    return g_strdup (_ ("The present setting is not among these"));
  if (isnan (present))
    return NULL;
  if (present - dcb_sweep_cell_miss (&sweep->cells[g_array_index (ranks, int, 0)]) < 1)
    return g_strdup (_ ("None of these does much better than the present setting"));
  return g_strdup_printf (_ ("The present setting’s distance is %.1f"), present);
}
