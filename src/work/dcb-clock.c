#include "dcb-clock.h"

#include <glib/gi18n.h>

void
dcb_clock_init (DcbClock *clock, int minutes)
{
  *clock = (DcbClock){ .on = minutes > 0, .running = -1 };
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    clock->left[seat] = minutes * G_TIME_SPAN_MINUTE;
}

void
dcb_clock_run (DcbClock *clock, int seat, gint64 now)
{
  if (clock->running >= 0)
    clock->left[clock->running] -= now - clock->since;
  clock->running = clock->on ? seat : -1;
  clock->since = now;
}

char *
dcb_clock_describe (const DcbClock *clock, int seat)
{
  gint64 left = clock->left[seat];
  int seconds = (int) ((left < 0 ? -left : left + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND);

  return g_strdup_printf (left < 0 ? _ ("%d:%02d over time") : "%d:%02d", seconds / 60, seconds % 60);
}

char *
dcb_clock_to_text (const DcbClock *clock)
{
  GString *text;

  if (!clock->on)
    return NULL;
  text = g_string_new (NULL);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    g_string_append_printf (text, "%" G_GINT64_FORMAT ";", clock->left[seat]);
  return g_string_free (text, FALSE);
}

void
dcb_clock_from_text (DcbClock *clock, const char *text)
{
  const gint64 longest = 1000 * G_TIME_SPAN_DAY;
  g_auto (GStrv) times = g_strsplit (text != NULL ? text : "", ";", -1);

  dcb_clock_init (clock, 0);
  clock->on = g_strv_length (times) > DCB_MAX_PLAYERS;
  for (int seat = 0; clock->on && seat < DCB_MAX_PLAYERS; seat++)
    clock->on = g_ascii_string_to_signed (times[seat], 10, -longest, longest, &clock->left[seat], NULL);
}
