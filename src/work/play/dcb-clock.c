#include "dcb-clock.h"

#include <glib/gi18n.h>

enum
{
  SECOND = 1000,
  MINUTE = 60 * SECOND
};

int
dcb_clock_run (DcbClock *clock, DcbGameOptions *options, int seat, gint64 now)
{
  int out_of_time = -1;

  now /= G_TIME_SPAN_MILLISECOND;
  if (clock->running >= 0)
    {
      gint64 *left = &options->time_left[clock->running];
      gint64 after = MAX (*left - (now - clock->since), -DCB_LONGEST_TIME);

      out_of_time = *left >= 0 && after < 0 ? clock->running : -1;
      *left = after;
    }
  *clock = (DcbClock){ options->timed ? seat : -1, now };
  return out_of_time;
}

void
dcb_clock_add_increment (DcbGameOptions *options, int seat)
{
  gint64 *left = &options->time_left[seat];

  if (*left >= 0 || !options->loses_on_time)
    *left = MIN (*left + (gint64) options->increment * SECOND, DCB_LONGEST_TIME);
}

gboolean
dcb_clock_is_low (const DcbGameOptions *options, int seat)
{
  return options->timed && options->time_left[seat] <= CLAMP (options->minutes[seat] * MINUTE / 8, 20 * SECOND, MINUTE);
}

char *
dcb_clock_describe (const DcbGameOptions *options, int seat)
{
  gint64 left = options->time_left[seat];
  int seconds = (int) ((left < 0 ? -left : left + SECOND - 1) / SECOND);

  return g_strdup_printf (left < 0 ? _ ("%d:%02d over time") : "%d:%02d", seconds / 60, seconds % 60);
}
