#include "dcb-tails.h"

enum
{
  ENTER = 36,
  TAB = 23
};

static const char window[] = "window", dialog[] = "dialog";

/* Whether a second click is a tail, when the first has changed the screen. */
static gboolean
second_click (guint32 start, guint32 gap, gconstpointer surface, double jitter)
{
  DcbTails tails = { 0 };

  g_assert_false (dcb_tails_click (&tails, start, DCB_TAIL_MS, surface, 100, 100));
  dcb_tails_release_click (&tails, start + 900);
  dcb_tails_guard (&tails);
  return dcb_tails_click (&tails, start + 900 + gap, DCB_TAIL_MS, window, 100 + jitter, 100 - jitter);
}

static void
test_clicks (void)
{
  for (guint32 gap = 0; gap <= 400; gap += 20)
    for (int jitter = -30; jitter <= 30; jitter++)
      g_assert_true (second_click (5000, gap, window, jitter));
  g_assert_true (second_click (G_MAXUINT32 - 1000, 300, window, 0));
  g_assert_true (second_click (5000, 300, dialog, 500));
  g_assert_false (second_click (5000, 601, window, 0));
  g_assert_false (second_click (5000, 10, window, 41));
}

static void
test_only_after_a_change (void)
{
  DcbTails tails = { 0 };

  dcb_tails_guard (&tails);
  g_assert_false (dcb_tails_click (&tails, 10, DCB_TAIL_MS, window, 0, 0));
  g_assert_false (dcb_tails_click (&tails, 20, DCB_TAIL_MS, window, 0, 0));
  dcb_tails_guard (&tails);
  for (guint32 time = 400; time < 3000; time += 400)
    g_assert_true (dcb_tails_click (&tails, time, DCB_TAIL_MS, window, 0, 0));
  g_assert_false (dcb_tails_click (&tails, 4000, DCB_TAIL_MS, window, 0, 0));
  g_assert_false (dcb_tails_click (&tails, 4010, DCB_TAIL_MS, window, 0, 0));
}

static void
test_keys (void)
{
  DcbTails tails = { 0 };

  g_assert_false (dcb_tails_key (&tails, 0, DCB_TAIL_MS, ENTER));
  dcb_tails_guard (&tails);
  /* Held, on a desktop that is slow to repeat. */
  for (guint32 time = 2000; time < 9000; time += 30)
    g_assert_true (dcb_tails_key (&tails, time, DCB_TAIL_MS, ENTER));
  dcb_tails_release_key (&tails, 9000, ENTER);
  g_assert_true (dcb_tails_key (&tails, 9400, DCB_TAIL_MS, ENTER));
  dcb_tails_release_key (&tails, 9450, ENTER);
  g_assert_false (dcb_tails_key (&tails, 10100, DCB_TAIL_MS, ENTER));
  dcb_tails_release_key (&tails, 10150, ENTER);

  dcb_tails_guard (&tails);
  g_assert_false (dcb_tails_key (&tails, 10200, DCB_TAIL_MS, TAB));
  g_assert_false (dcb_tails_key (&tails, 10250, DCB_TAIL_MS, ENTER));
  /* Its release has gone to another program. */
  dcb_tails_guard (&tails);
  g_assert_false (dcb_tails_key (&tails, 20000, DCB_TAIL_MS, ENTER));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tails/clicks", test_clicks);
  g_test_add_func ("/tails/only-after-a-change", test_only_after_a_change);
  g_test_add_func ("/tails/keys", test_keys);
  return g_test_run ();
}
