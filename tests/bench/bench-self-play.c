/* Games a second, beside the hard-wired baseline, whose program is the argument; all house rules against
 * none; two threads against one; and memory after few games and many. */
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

  g_assert_true (g_spawn_sync (NULL, (char **) arguments, NULL, 0, NULL, NULL, &output, NULL, NULL, NULL));
  return g_ascii_strtod (strrchr (g_strchomp (output), '\n'), NULL);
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
  printf ("%s: %.0f games/s; baseline %s: %.0f games/s; ratio %.2f (aim: 0.33)\n", level, ours, mode, theirs,
          ours / theirs);
}

/* Every house rule at once. The race and the opening leave the game nearly as long as Standard's. */
#define HOUSE_RULES                                                                                                    \
  "worth.c3=7 worth.a1=4 worth.e5=4 worth.c1=-3 worth.a3=0 goal=fewest race=20 komi=2 turn-cap=3 opening=2 "           \
  "dealing=draft hands=open card=shadow card.shadow.if=join-last+not-like-last deck.shadow=4 "                         \
  "card=homely card.homely.if=by-own-box+safe card.homely.match=any deck.homely=4 "                                    \
  "card=ration card.ration.effect=cap card.ration.boxes=2 deck.ration=4 "                                              \
  "card=encore card.encore.effect=two-lines deck.encore=4 card=shield card.shield.effect=shield deck.shield=4"

static double
moves_a_game (const DcbRules *rules)
{
  const DcbContestant seats[DCB_MAX_PLAYERS] = { { DCB_LEVEL_RANDOM } };
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  const int games = 2000;

  for (int i = 0; i < games; i++)
    {
      DcbRandom random = dcb_random_stream (1, i);
      DcbPlayedGame game;

      dcb_setup_deal (&game.setup, rules, &random);
      dcb_self_play (&game, rules, seats, &random, moves, NULL);
    }
  return (double) moves->len / games;
}

static void
compare_house_rules (const DcbRules *standard)
{
  g_autoptr (DcbRules) house = dcb_test_rules (HOUSE_RULES);
  double best[2] = { 0 };

  for (int i = 0; i < 2 * ROUNDS; i++)
    {
      double rate = dcb_bench_games_a_second (i % 2 ? house : standard, "random", 60000, 1, CLOCK_PROCESS_CPUTIME_ID);

      best[i % 2] = MAX (best[i % 2], rate);
    }
  printf ("random with all house rules: %.0f games/s of %.1f moves; Standard: %.0f of %.1f; ratio %.2f (aim: 0.5)\n",
          best[1], moves_a_game (house), best[0], moves_a_game (standard), best[1] / best[0]);
}

/* Not by getrusage(), whose peak may be that of the parent process. */
static double
peak_mebibytes_after (const DcbRules *rules, gint64 games)
{
  g_autofree char *status = NULL;
  const char *peak;

  dcb_bench_games_a_second (rules, "medium", games, 2, CLOCK_MONOTONIC);
  peak = g_file_get_contents ("/proc/self/status", &status, NULL, NULL) ? strstr (status, "VmHWM:") : NULL;
  return peak != NULL ? g_ascii_strtod (peak + strlen ("VmHWM:"), NULL) / 1024 : 0;
}

static void
compare_memory (const DcbRules *rules)
{
  double few = peak_mebibytes_after (rules, 10000), many = peak_mebibytes_after (rules, 1000000);

  printf ("peak memory: %.1f MiB after 10,000 games, %.1f after a million more; ratio %.2f (aim: 1)\n", few, many,
          many / few);
}

int
main (int argc, char **argv)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  double best[2] = { 0 };

  compare_memory (rules);
  compare (rules, "random", argv[1], "random", "150000");
  compare_house_rules (rules);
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
