#include "dcb-tails.h"

enum
{
  JITTER = 40,               /* pixels */
  LONGEST_REPEAT_WAIT = 2500 /* after that, the key's release has gone to another program */
};

void
dcb_tails_guard (DcbTails *tails)
{
  tails->click.guarded = tails->click.surface != NULL;
  tails->key.guarded = TRUE;
}

gboolean
dcb_tails_click (DcbTails *tails, guint32 time, guint interval, gconstpointer surface, double x, double y)
{
  const DcbLastAct *last = &tails->click;
  /* Places on two surfaces cannot be compared, as when a dialog has closed under the pointer. */
  gboolean near = surface != last->surface || (ABS (x - last->x) <= JITTER && ABS (y - last->y) <= JITTER);
  gboolean tail = last->guarded && near && time - last->time <= interval;

  tails->click = (DcbLastAct){ .guarded = tail, .time = time, .surface = surface, .x = x, .y = y };
  return tail;
}

gboolean
dcb_tails_key (DcbTails *tails, guint32 time, guint interval, guint code)
{
  const DcbLastAct *last = &tails->key;
  gboolean tail =
      last->guarded && code == last->code && time - last->time <= (last->down ? LONGEST_REPEAT_WAIT : interval);

  tails->key = (DcbLastAct){ .guarded = tail, .down = TRUE, .time = time, .code = code };
  return tail;
}

void
dcb_tails_release_click (DcbTails *tails, guint32 time)
{
  tails->click.time = time;
}

void
dcb_tails_release_key (DcbTails *tails, guint32 time, guint code)
{
  if (code != tails->key.code)
    return;
  tails->key.down = FALSE;
  tails->key.time = time;
}
