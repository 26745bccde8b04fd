/* The analysis's targets: bench-analysis [seeds|exact|levels [GAMES [THREADS [FOLDER]]]]. The folder gets the games. */
#include <stdio.h>

#include "dcb-annotate.h"
#include "dcb-bench.h"
#include "dcb-files.h"
#include "dcb-summary.h"
#include "dcb-test-rules.h"

#define CLASSIC "deal=0 table=0 sacrifice=on"

enum
{
  EXACT_LINES = 40
};

static int threads = 2;
static const char *folder;

typedef struct
{
  int games;
  double wall, longest, processor;
} Times;

static DcbGame *
play (const DcbRules *rules, const char *players, int number)
{
  g_autofree DcbTrial *trial = g_new (DcbTrial, 1);

  dcb_trial_init (trial, rules, players, 1, NULL);
  return dcb_trial_replay (trial, (gint64) number * dcb_trial_repeats (trial), NULL);
}

static DcbGame *
analyse (const DcbGame *played, guint64 seed, const char *name, Times *times)
{
  double wall = -dcb_bench_seconds (CLOCK_MONOTONIC), processor = -dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID);
  DcbAnalysisOptions options = { seed, .threads = threads };
  DcbGame *game = dcb_game_copy (played);

  if (!dcb_summary_weigh_deal (&(DcbSummary){ 0 }, game, &options, NULL) ||
      !dcb_analysis_annotate (game, &options, NULL, NULL, NULL))
    g_error ("The analysis failed");
  wall += dcb_bench_seconds (CLOCK_MONOTONIC);
  processor += dcb_bench_seconds (CLOCK_PROCESS_CPUTIME_ID);
  *times = (Times){ times->games + 1, times->wall + wall, MAX (times->longest, wall), times->processor + processor };
  if (folder != NULL)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s-%d.dcbg", folder, name, times->games);
      g_autoptr (GBytes) bytes = dcb_game_write (game);

      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL);
    }
  return game;
}

static void
print_times (const Times *times)
{
  printf ("  an analysis on %d threads takes %.1f s, at most %.1f s, and %.1f s of processor time\n", threads,
          times->wall / times->games, times->longest, times->processor / times->games);
}

static void
compare_seeds (int games)
{
  static const char *const pairs[] = { "medium,hard", "easy,medium", "hard" };
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  int both = 0, one = 0, same = 0;
  Times times = { 0 };

  for (int i = 0; i < games; i++)
    {
      g_autoptr (DcbGame) played = play (rules, pairs[i % G_N_ELEMENTS (pairs)], i);
      g_autoptr (DcbGame) first = analyse (played, 0, "seeds", &times);
      g_autoptr (DcbGame) second = analyse (played, 100, "seeds", &times);

      for (const DcbNode *a = first->root, *b = second->root; a != NULL; a = a->next, b = b->next)
        {
          DcbMark marks[] = { dcb_node_notes (a)->mark, dcb_node_notes (b)->mark };
          int marked = (marks[0] != DCB_MARK_NONE) + (marks[1] != DCB_MARK_NONE);

          both += marked == 2;
          one += marked == 1;
          same += marked == 2 && marks[0] == marks[1];
        }
    }
  printf ("Standard, %d games: %d moves are marked under both seeds, %d of them alike, and %d under one only\n", games,
          both, same, one);
  printf ("  the other seed marks %.1f%% of a seed's marked moves (target 90%%), and both mark %.1f%% of those that "
          "either does\n",
          100.0 * 2 * both / MAX (2 * both + one, 1), 100.0 * both / MAX (both + one, 1));
  print_times (&times);
}

static void
count_exact (int games)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (CLASSIC);
  int positions = 0, exact = 0;
  Times times = { 0 };

  for (int i = 0; i < games; i++)
    {
      g_autoptr (DcbGame) played = play (rules, "medium,hard", i);
      g_autoptr (DcbGame) game = analyse (played, 0, "classic", &times);

      for (const DcbNode *node = dcb_node_seek (game->root, rules->n_lines - EXACT_LINES); node != NULL;
           node = node->next)
        {
          positions++;
          exact += dcb_node_notes (node)->evaluation.certainty == DCB_EXACT;
        }
    }
  printf ("Classic, %d games: %d of the %d positions from %d lines out are exact (target: all)\n", games, exact,
          positions, EXACT_LINES);
  print_times (&times);
}

static void
compare_levels (int games)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");

  printf ("Standard, %d games of each level against itself; for each player and game (target: falling):\n", games);
  for (DcbLevel level = DCB_LEVEL_EASY; level <= DCB_LEVEL_EXPERT; level++)
    {
      double errors = 0, chance = 0, lost = 0;
      Times times = { 0 };

      for (int i = 0; i < games; i++)
        {
          g_autoptr (DcbGame) played = play (rules, dcb_level_id (level), i);
          g_autoptr (DcbGame) game = analyse (played, 0, dcb_level_id (level), &times);
          DcbSummary summary = { 0 };

          dcb_summary_count (&summary, game, game->root);
          for (const DcbPlayerSummary *player = summary.players; player < summary.players + 2; player++)
            {
              errors += player->moves - player->marks[DCB_MARK_NONE];
              chance += player->chance_lost;
              lost += player->lost;
            }
        }
      printf ("%-6s %.2f errors, which cost %.0f%% in winning chances and %.1f boxes\n", dcb_level_id (level),
              errors / games / 2, 100 * chance / games / 2, lost / games / 2);
      print_times (&times);
    }
}

int
main (int argc, char **argv)
{
  const char *part = argc > 1 ? argv[1] : NULL;
  int games = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : 30;

  threads = argc > 3 ? (int) g_ascii_strtoll (argv[3], NULL, 10) : threads;
  folder = argc > 4 ? argv[4] : NULL;
  setvbuf (stdout, NULL, _IOLBF, 0);
  if (part == NULL || g_str_equal (part, "seeds"))
    compare_seeds (games);
  if (part == NULL || g_str_equal (part, "exact"))
    count_exact (games);
  if (part == NULL || g_str_equal (part, "levels"))
    compare_levels (games);
  return 0;
}
