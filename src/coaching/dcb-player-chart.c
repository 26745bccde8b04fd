/* A player's errors a game, over time. */
#include <glib/gi18n.h>

#include "dcb-dates.h"
#include "dcb-player-record.h"

enum
{
  MOST_POINTS = 50,
  SMOOTHED = 5 /* points in the running mean */
};

static int
count_points (const DcbPlayerRecord *record)
{
  return (int) MIN (record->outings->len, MOST_POINTS);
}

/* The first game of a point; one past the last game for the point after the last. */
static const DcbOuting *
first_of (const DcbPlayerRecord *record, int index)
{
  return &g_array_index (record->outings, DcbOuting, (gsize) index * record->outings->len / count_points (record));
}

static double
mean_errors (const DcbOuting *first, const DcbOuting *end)
{
  double sum = 0;

  for (const DcbOuting *outing = first; outing < end; outing++)
    sum += outing->errors;
  return sum / (double) (end - first);
}

DcbChart *
dcb_player_record_chart (const DcbPlayerRecord *record)
{
  int points = count_points (record), hue = dcb_look_hue (record->colour);
  DcbSeries *each, *smooth = NULL;
  DcbChart *chart;

  if (points == 0)
    return NULL;
  chart = dcb_chart_new (DCB_CHART_LINE, _ ("Errors a Game"), _ ("Games, Oldest First"), _ ("Errors"));
  chart->decimals = 1;
  chart->has_reference = TRUE;
  each = dcb_chart_add_series (
      chart, (int) record->outings->len > points ? _ ("Mean of several games") : _ ("Each game"), hue);
  if (points >= DCB_GAMES_FOR_TREND)
    smooth = dcb_chart_add_series (chart, _ ("Running mean"), hue == 1 ? 0 : 1);
  for (int i = 0; i < points; i++)
    {
      const DcbOuting *first = first_of (record, i), *end = first_of (record, i + 1);
      g_autofree char *date = dcb_date_format (first->entry->day);

      dcb_chart_add_name (chart, date);
      dcb_series_add (each, (DcbChartPoint){ i, mean_errors (first, end) });
      if (smooth != NULL && i + 1 >= SMOOTHED)
        dcb_series_add (smooth, (DcbChartPoint){ i, mean_errors (first_of (record, i + 1 - SMOOTHED), end) });
    }
  return chart;
}

const DcbOuting *
dcb_player_record_charted (const DcbPlayerRecord *record, int index)
{
  const DcbOuting *worst = first_of (record, index);

  for (const DcbOuting *outing = worst; outing < first_of (record, index + 1); outing++)
    if (outing->errors > worst->errors)
      worst = outing;
  return worst;
}
