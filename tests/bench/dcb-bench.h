/* What the lab's benchmarks share. */
#pragma once

#include <time.h>

#include "dcb-trial.h"

static inline double
dcb_bench_seconds (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static inline double
dcb_bench_games_a_second (const DcbRules *rules, const char *players, int games, int threads, clockid_t clock)
{
  g_autofree DcbTrial *trial = g_new (DcbTrial, 1);
  double started = dcb_bench_seconds (clock);

  dcb_trial_init (trial, rules, players, 1, NULL);
  dcb_trial_play (trial, 0, games, &(DcbWork){ threads });
  return games / (dcb_bench_seconds (clock) - started);
}
