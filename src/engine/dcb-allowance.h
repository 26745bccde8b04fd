/* What is left of a budget. */
#pragma once

#include "dcb-player.h"

typedef struct
{
  gint64 effort;
  gint64 deadline; /* by g_get_monotonic_time(); 0 for none */
  gint64 last_look;
  const int *stop;
} DcbAllowance;

static inline DcbAllowance
dcb_allowance_start (const DcbBudget *budget, gint64 own_effort)
{
  DcbAllowance allowance = { budget->effort > 0 ? budget->effort : own_effort, .stop = budget->stop };

  if (budget->seconds > 0)
    {
      allowance.effort = budget->effort > 0 ? budget->effort : G_MAXINT32;
      allowance.last_look = g_get_monotonic_time ();
      allowance.deadline = allowance.last_look + (gint64) (MIN (budget->seconds, 1e9) * G_USEC_PER_SEC);
    }
  allowance.effort = MIN (allowance.effort, G_MAXINT32);
  return allowance;
}

/* The deadline of work that may take half of the time; 0 for none. */
static inline gint64
dcb_allowance_half_time (const DcbAllowance *allowance)
{
  return allowance->deadline != 0 ? (allowance->deadline + allowance->last_look) / 2 : 0;
}

/* After other work, so that it does not count as one slow unit. */
static inline void
dcb_allowance_resume (DcbAllowance *allowance)
{
  allowance->last_look = allowance->deadline != 0 ? g_get_monotonic_time () : 0;
}

/* Whether its time is up, or it has been told to stop. */
static inline gboolean
dcb_allowance_is_cut_short (const DcbAllowance *allowance)
{
  return (allowance->deadline != 0 && g_get_monotonic_time () >= allowance->deadline) ||
         (allowance->stop != NULL && g_atomic_int_get (allowance->stop));
}

/* Takes one unit of effort, unless it is spent, or a unit as slow as the last would end too late. */
static inline gboolean
dcb_allowance_take (DcbAllowance *allowance)
{
  if (allowance->deadline != 0)
    {
      gint64 now = g_get_monotonic_time ();

      if (2 * now - allowance->last_look >= allowance->deadline)
        return FALSE;
      allowance->last_look = now;
    }
  return allowance->effort-- > 0 && (allowance->stop == NULL || !g_atomic_int_get (allowance->stop));
}

/* Does a piece of work. `hand` numbers the threads from 0. */
typedef void (*DcbShareFunc) (gpointer data, int hand, DcbAllowance *share);

/* How many threads it pays to share the allowance among. */
int dcb_allowance_count_hands (const DcbAllowance *allowance, int threads);

/* Spends all of it on that many threads, of which the caller's is the first. */
void dcb_allowance_share (DcbAllowance *allowance, int hands, DcbShareFunc work, gpointer data);
