#pragma once

/* How many processors this program may use, which under taskset or Slurm is fewer than the machine has. */
int dcb_count_processors (void);
