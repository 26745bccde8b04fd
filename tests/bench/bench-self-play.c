/* Games a second, beside the hard-wired baseline when its program is the argument; and two threads against one. */
#include <stdio.h>

#include "dcb-bench.h"
#include "dcb-test-rules.h"

enum
{
  ROUNDS = 5 /* the best of them counts, since a busy machine only ever slows a round */
};

/* Its last line is its rate, in CPU time. */
static double
baseline_rate (const char *program, const char *mode, const char *games)
{
  const char *arguments[] = { program, mode, games, NULL };
  g_autofree char *output = NULL;

  if (program == NULL || !g_spawn_sync (NULL, (char **) arguments, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL) ||
      strchr (g_strchomp (output), '\n') == NULL)
    return 0;
  return g_ascii_strtod (strrchr (output, '\n'), NULL);
}

static void
compare (const DcbRules *rules, const char *level, const char *baseline, const char *mode, const char *games)
{
  double ours = 0, theirs = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      double rate = dcb_bench_games_a_second (rules, level, 60000, 1, CLOCK_PROCESS_CPUTIME_ID);
      double other = baseline_rate (baseline, mode, games);

      ours = MAX (ours, rate);
      theirs = MAX (theirs, other);
    }
  printf ("%s: %.0f games/s", level, ours);
  if (theirs > 0)
    printf ("; baseline %s: %.0f games/s; ratio %.2f (aim: 0.33)", mode, theirs, ours / theirs);
  putchar ('\n');
}

int
main (int argc, char **argv)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  double best[2] = { 0 };

  compare (rules, "random", argv[1], "random", "150000");
  compare (rules, "medium", argv[1], "probe", "10000");
  for (int i = 0; i < 2 * ROUNDS; i++)
    {
      double rate = dcb_bench_games_a_second (rules, "medium", 100000, 1 + i % 2, CLOCK_MONOTONIC);

      best[i % 2] = MAX (best[i % 2], rate);
    }
  printf ("medium by the wall clock: %.0f games/s on one thread, %.0f on two; ratio %.2f (aim: 1.8)\n", best[0],
          best[1], best[1] / best[0]);
  return 0;
}
