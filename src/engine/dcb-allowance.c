#include "dcb-allowance.h"

enum
{
  MOST_HANDS = 16,
  LEAST_SHARE = 500, /* of effort: less is not worth starting a thread for */
  LEAST_TIME = 2000, /* microseconds, likewise */
};

typedef struct
{
  DcbShareFunc work;
  gpointer data;
  int number;
  GThread *thread;
  DcbAllowance share;
} Hand;

int
dcb_allowance_count_hands (const DcbAllowance *allowance, int threads)
{
  if (allowance->deadline != 0 && allowance->deadline - allowance->last_look < LEAST_TIME)
    return 1;
  return (int) CLAMP (MIN (threads, allowance->effort / LEAST_SHARE), 1, MOST_HANDS);
}

/* The share is copied, so that threads write to no common cache line. */
static gpointer
run (gpointer data)
{
  const Hand *hand = data;
  DcbAllowance share = hand->share;

  hand->work (hand->data, hand->number, &share);
  return NULL;
}

void
dcb_allowance_share (DcbAllowance *allowance, int hands, DcbShareFunc work, gpointer data)
{
  Hand crew[MOST_HANDS];

  for (int i = hands - 1; i >= 0; i--)
    {
      crew[i] = (Hand){ work, data, i, NULL, *allowance };
      crew[i].share.effort /= hands;
      if (i > 0)
        crew[i].thread = g_thread_try_new ("search", run, &crew[i], NULL);
      else
        run (&crew[i]);
    }
  for (int i = 1; i < hands; i++)
    g_clear_pointer (&crew[i].thread, g_thread_join);
  allowance->effort = 0;
}
