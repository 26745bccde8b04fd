/* What each frame of the table's animations costs in processor time, in a window of 1366 × 768; and whether an idle
 * window draws. The first frame of a move includes making it, storing it and laying the table out again. */
#include <stdio.h>
#include <time.h>

#include "dcb-median.h"
#include "dcb-test-window.h"

enum
{
  ROUNDS = 5,
  MOST_FRAMES = 200,
  IDLE_SECONDS = 3,
  AIM = 16, /* milliseconds */
};

#define TWO "north vertical force east south force west virgin, west horizontal virgin north south east east force"
#define ROWS                                                                                                           \
  "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 e3-f3 f1-f2 f2-f3 "                   \
  "a4-b4 b4-c4 c4-d4 d4-e4 e4-f4 "
#define OPENED ROWS "a1-a2 pass"
#define LAST_ROW                                                                                                       \
  OPENED " b1-b2 c1-c2 d1-d2 e1-e2 e2-f2 e2-e3 d2-d3 c2-c3 b2-b3 a2-a3 a3-a4 b3-b4 c3-c4 d3-d4 e3-e4 f3-f4 "           \
         "b5-c5 c5-d5 d5-e5 e5-f5 a6-b6 b6-c6 c6-d6 d6-e6 e6-f6 a4-a5 a5-a6 f4-f5 pass"

static const struct
{
  const char *name, *settings, *moves; /* with no moves, the players are still to pick */
  const char *steps[5];                /* the last is measured */
} scenes[] = {
  { "two tables are dealt", "", NULL, { "pick" } },
  { "six tables are dealt", "players=6 deal=6", NULL, { "pick" } },
  { "a quiet line", "deal=8", "a1-b1 f5-f6 pass", { "?c3-d3", "c3-d3" } },
  { "two cards are played", "deal=8", "a1-b1 f5-f6 pass", { "move.card-1", "move.card-2", "?c3-d3", "c3-d3" } },
  { "a chain of ten is taken", "deal=8", OPENED, { "play.claim" } },
  { "the hands are turned over", "deal=8", LAST_ROW, { "play.claim" } },
};

typedef struct
{
  clock_t last;
  int count;
  double times[MOST_FRAMES][ROUNDS];
  int round;
} Reel;

static void
time_frame (const DcbTestTable *table, gpointer data)
{
  Reel *reel = data;

  reel->times[reel->count++][reel->round] = 1000.0 * (double) (clock () - reel->last) / CLOCKS_PER_SEC;
  reel->last = clock ();
}

static DcbGame *
game_for (gsize scene)
{
  g_autoptr (DcbRules) rules = NULL;
  DcbRandom random = { 1 };
  DcbSetup setup;

  if (scenes[scene].moves != NULL)
    return dcb_test_game (scenes[scene].settings, TWO, scenes[scene].moves);
  rules = dcb_test_rules (scenes[scene].settings);
  dcb_setup_deal (&setup, rules, &random);
  return dcb_game_new (rules, &setup);
}

/* Each frame counts with its median over the rounds. */
static gboolean
measure (gsize scene)
{
  Reel reel = { 0 };
  double worst = 0, sum = 0;

  for (; reel.round < ROUNDS; reel.round++)
    {
      DcbTestTable table = dcb_test_table_open (game_for (scene), 1366, 768);

      for (const char *const *step = scenes[scene].steps; *step != NULL; step++)
        {
          reel.count = 0;
          reel.last = clock ();
          dcb_test_table_do (&table, *step);
          dcb_test_table_film (&table, time_frame, &reel);
        }
      dcb_test_table_close (&table);
    }
  for (int frame = 1; frame < reel.count; frame++)
    {
      worst = MAX (worst, dcb_median (reel.times[frame], ROUNDS));
      sum += dcb_median (reel.times[frame], ROUNDS);
    }
  printf ("%-26s the move %5.1f ms; then %2d frames of %4.1f ms, at most %4.1f (%.2f of the aim)\n", scenes[scene].name,
          dcb_median (reel.times[0], ROUNDS), reel.count - 1, sum / (reel.count - 1), worst, worst / AIM);
  return worst < AIM;
}

static void
count_frame (int *frames)
{
  (*frames)++;
}

static gboolean
end_wait (gpointer over)
{
  *(gboolean *) over = TRUE;
  return G_SOURCE_REMOVE;
}

static int
count_idle_frames (void)
{
  DcbTestTable table = dcb_test_table_open (dcb_test_game ("deal=8", TWO, OPENED), 1366, 768);
  gboolean over = FALSE;
  int frames = 0;

  dcb_test_table_do (&table, "play.claim");
  dcb_test_table_film (&table, NULL, NULL);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (table.window), "after-paint", G_CALLBACK (count_frame),
                            &frames);
  g_timeout_add_seconds (IDLE_SECONDS, end_wait, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (table.window), &frames);
  dcb_test_table_close (&table);
  printf ("an idle window drew %d frames in %d seconds\n", frames, IDLE_SECONDS);
  return frames;
}

int
main (int argc, char **argv)
{
  gboolean met = TRUE;

  dcb_test_window_init (&argc, &argv, 1000.0 / 60);
  for (gsize scene = 0; scene < G_N_ELEMENTS (scenes); scene++)
    met &= measure (scene);
  return count_idle_frames () == 0 && met ? 0 : 1;
}
