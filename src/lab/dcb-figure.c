/* Computes and formats a measured number with its 95% interval. */
#include "dcb-figure.h"

#include <glib/gi18n.h>

static const double Z = 1.959964;

DcbFigure
dcb_figure_share (double hits, gint64 n, int repeats)
{
  double trials = (double) n / repeats;
  double share, middle, reach;

  if (n <= 0)
    return (DcbFigure){ NAN, NAN, NAN, 0, TRUE };
  share = CLAMP (hits / (double) n, 0, 1);
  middle = (trials * share + Z * Z / 2) / (trials + Z * Z);
  reach = Z * sqrt (trials * share * (1 - share) + Z * Z / 4) / (trials + Z * Z);
  return (DcbFigure){ share, CLAMP (middle - reach, 0, share), CLAMP (middle + reach, share, 1), n, TRUE };
}

DcbFigure
dcb_figure_around (double value, double error, gint64 n)
{
  /* Student's t, to second order, which is near enough from five games on. */
  double freedom = (double) MAX (1, n - 1);
  double t = Z + 2.372 / freedom + 2.823 / (freedom * freedom);

  return (DcbFigure){ value, value - t * error, value + t * error, n };
}

DcbFigure
dcb_figure_mean (double sum, double squares, gint64 n, int repeats)
{
  double count = (double) n;

  if (n < 2)
    return (DcbFigure){ n > 0 ? sum : NAN, NAN, NAN, n };
  return dcb_figure_around (sum / count, sqrt (MAX (0, squares - sum * sum / count) / (count - 1) * repeats / count),
                            n);
}

char *
dcb_figure_format_value (DcbFigure figure)
{
  if (!dcb_figure_is_known (figure))
    return g_strdup ("–");
  /* Translators: a percentage. */
  return figure.is_share ? g_strdup_printf (_ ("%.1f%%"), 100 * figure.value) : g_strdup_printf ("%.2f", figure.value);
}

char *
dcb_figure_format (DcbFigure figure)
{
  g_autofree char *value = dcb_figure_format_value (figure);
  double scale = figure.is_share ? 100 : 1;
  int decimals = figure.is_share ? 1 : 2;
  g_autofree char *low = g_strdup_printf ("%.*f", decimals, scale * figure.low);
  g_autofree char *high = g_strdup_printf ("%.*f", decimals, scale * figure.high);

  if (!dcb_figure_is_known (figure) || !isfinite (figure.low))
    return g_steal_pointer (&value);
  /* Translators: a figure and the two ends of its interval. */
  return g_strdup_printf (_ ("%s (%s to %s)"), value, low, high);
}

char *
dcb_figure_format_named (const char *name, DcbFigure figure)
{
  g_autofree char *value = dcb_figure_format (figure);

  return g_strdup_printf (_ ("%s: %s"), name, value);
}
