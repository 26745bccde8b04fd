/* A measured number with its 95% interval. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct
{
  double value; /* NAN when nothing was measured */
  double low, high;
  gint64 n;          /* how many games, or cards, it rests on */
  gboolean is_share; /* from 0 to 1, and shown as a percentage */
} DcbFigure;

/* Wilson's interval. `repeats` is how many of the n share one deal, and so count as one; 1 when all are independent. */
DcbFigure dcb_figure_share (double hits, gint64 n, int repeats);
DcbFigure dcb_figure_mean (double sum, double squares, gint64 n, int repeats);

/* From a standard error. */
DcbFigure dcb_figure_around (double value, double error, gint64 n);

static inline gboolean
dcb_figure_is_known (DcbFigure figure)
{
  return isfinite (figure.value);
}

/* For the screen: "54.2% (53.1 to 55.3)", or a dash. */
char *dcb_figure_format (DcbFigure figure);

/* "Ties: 4.2% (3.1 to 5.3)". */
char *dcb_figure_format_named (const char *name, DcbFigure figure);

/* The value alone: "54.2%". */
char *dcb_figure_format_value (DcbFigure figure);
