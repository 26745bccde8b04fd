#include <glib.h>
#include <sched.h>

#include "dcb-processors.h"

static void
test_affinity (void)
{
  cpu_set_t allowed, some;
  int count = 0;

  g_assert_cmpint (sched_getaffinity (0, sizeof allowed, &allowed), ==, 0);
  CPU_ZERO (&some);
  for (int processor = 0; processor < CPU_SETSIZE; processor++)
    if (CPU_ISSET (processor, &allowed))
      {
        CPU_SET (processor, &some);
        g_assert_cmpint (sched_setaffinity (0, sizeof some, &some), ==, 0);
        g_assert_cmpint (dcb_count_processors (), ==, ++count);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/processors/affinity", test_affinity);
  return g_test_run ();
}
