#include "dcb-processors.h"

#include <glib.h>
#include <sched.h>

/* GLib heeds the affinity only from 2.80. A machine can have more processors than the set holds. */
int
dcb_count_processors (void)
{
  cpu_set_t allowed;

  return sched_getaffinity (0, sizeof allowed, &allowed) == 0 ? CPU_COUNT (&allowed) : (int) g_get_num_processors ();
}
