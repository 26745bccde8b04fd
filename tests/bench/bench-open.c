/* How the time and memory to open a game grow with its size, and the time beside xmllint's. Each figure is the least
 * of several runs of a whole process. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "dcb-test-games.h"

enum
{
  RUNS = 7
};

typedef struct
{
  double milliseconds, mebibytes;
} Cost;

static Cost
measure (const char *program, const char *argument, const char *path)
{
  const char *call[] = { program, argument, path, NULL };
  Cost least = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int run = 0; run < RUNS; run++)
    {
      struct rusage usage;
      int status;
      GPid child;

      g_assert_true (g_spawn_async (NULL, (char **) call, NULL,
                                    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                                    NULL, &child, NULL));
      g_assert_true (wait4 (child, &status, 0, &usage) == child && status == 0);
      least.milliseconds = MIN (least.milliseconds, (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                                                        (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3);
      least.mebibytes = MIN (least.mebibytes, usage.ru_maxrss / 1024.0);
    }
  return least;
}

static Cost
report (int moves, double *beside_xmllint)
{
  g_autofree char *cli = g_build_filename (g_getenv ("DCB_BUILD"), "dcb-cli", NULL);
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = dcb_test_huge_game (moves);
  Cost ours, theirs;

  g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL));
  ours = measure (cli, "check", path);
  theirs = measure ("xmllint", "--noout", path);
  g_unlink (path);
  printf ("%6d moves: %6.1f ms, %5.1f MiB; xmllint %6.1f ms, %5.1f MiB\n", moves, ours.milliseconds, ours.mebibytes,
          theirs.milliseconds, theirs.mebibytes);
  *beside_xmllint = MAX (*beside_xmllint, ours.milliseconds / theirs.milliseconds);
  return ours;
}

static int
compare_sizes (void)
{
  double beside_xmllint = 0;
  Cost small = report (DCB_LIMIT_MOVES / 10, &beside_xmllint);
  Cost large = report (DCB_LIMIT_MOVES, &beside_xmllint);
  double time_growth = large.milliseconds / small.milliseconds;
  double memory_growth = large.mebibytes / small.mebibytes;

  printf ("growth: time %.1f×, memory %.1f× (at most 12); time beside xmllint %.2f× (at most 3)\n", time_growth,
          memory_growth, beside_xmllint);
  return time_growth > 12 || memory_growth > 12 || beside_xmllint > 3;
}

int
main (int argc, char **argv)
{
  g_autoptr (GBytes) largest = NULL;

  if (argc < 2 || !g_str_equal (argv[1], "--print-largest"))
    return compare_sizes ();
  largest = dcb_test_huge_game (DCB_LIMIT_MOVES);
  return fwrite (g_bytes_get_data (largest, NULL), g_bytes_get_size (largest), 1, stdout) != 1;
}
