#include "dcb-board-input.h"
#include "dcb-test-rules.h"

static void
test_double_click (void)
{
  static const struct
  {
    DcbPoint place;
    guint32 time;
    gboolean repeats;
  } presses[] = {
    { { 0, 0 }, 100, FALSE },
    { { 3, 2 }, 250, TRUE },
    { { 3, 2 }, 600, TRUE }, /* the third of a triple click */
    { { 3, 2 }, 1001, FALSE },
    { { 60, 2 }, 1010, FALSE }, /* quick, but on another line */
    { { 60, 2 }, G_MAXUINT32 - 50, FALSE },
    { { 60, 2 }, 50, TRUE }, /* the clock of events wraps round */
  };
  DcbLastPress last = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    g_assert_cmpint (dcb_press_repeats (&last, presses[i].time, presses[i].place, 400, 5), ==, presses[i].repeats);
}

static void
test_points (void)
{
  static const struct
  {
    DcbPoint cells;
    DcbSpotKind kinds;
    DcbSpot spot;
  } cases[] = {
    { { 0.5, 0.3 }, DCB_SPOT_LINE, { 1, 0 } },
    { { 0.8, 1.5 }, DCB_SPOT_LINE, { 2, 3 } },
    { { 0.5, -0.2 }, DCB_SPOT_LINE, { 1, 0 } },
    { { 1, 1 }, DCB_SPOT_LINE, { -1, -1 } },
    { { 0.5, 0.5 }, DCB_SPOT_LINE, { -1, -1 } },
    { { 5.5, 0 }, DCB_SPOT_LINE, { -1, -1 } },
    { { 0.5, 0.3 }, DCB_SPOT_LINE | DCB_SPOT_BOX, { 1, 1 } },
    { { 1.2, 0.9 }, DCB_SPOT_DOT, { 2, 2 } },
  };
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  DcbGeometry geometry = { dcb_grid_make (6, 6), 1 };
  DcbScene scene;

  dcb_scene_from_variant (&scene, variant, NULL, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_true (dcb_spot_equal (dcb_spot_at (&scene, &geometry, cases[i].cells, cases[i].kinds), cases[i].spot));
}

static int
count_reachable (const DcbScene *scene)
{
  static DcbSpot queue[DCB_SPOT_SIDE * DCB_SPOT_SIDE];
  gboolean seen[DCB_SPOT_SIDE][DCB_SPOT_SIDE] = { 0 };
  int count = 1;

  queue[0] = dcb_spot_step (scene, DCB_NO_SPOT, 0, 1, DCB_SPOT_LINE);
  seen[queue[0].y][queue[0].x] = TRUE;
  for (int i = 0; i < count; i++)
    for (int key = 0; key < 4; key++)
      {
        DcbSpot next = dcb_spot_step (scene, queue[i], (key == 0) - (key == 1), (key == 2) - (key == 3), DCB_SPOT_LINE);

        if (!seen[next.y][next.x])
          queue[count++] = next;
        seen[next.y][next.x] = TRUE;
      }
  return count;
}

static void
test_arrows_reach_every_line (void)
{
  DcbRandom random = { 3 };

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, round < 90 ? 7 : DCB_MAX_SIDE);
      DcbScene scene;

      dcb_scene_from_variant (&scene, rules->variant, NULL, FALSE);
      g_assert_cmpint (count_reachable (&scene), ==, dcb_lines_count (&rules->board.lines, rules->words));
    }
}

static void
test_next_permitted (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  DcbOverlay overlay = { .previewing = TRUE };
  DcbGrid grid = dcb_grid_make (6, 6);
  DcbScene scene;

  dcb_lines_add (&overlay.preview, dcb_grid_parse_line (&grid, "b1-c1", NULL));
  dcb_lines_add (&overlay.preview, dcb_grid_parse_line (&grid, "f5-f6", NULL));
  dcb_scene_from_variant (&scene, variant, &overlay, FALSE);
  g_assert_true (dcb_spot_equal (dcb_spot_next_permitted (&scene, (DcbSpot){ 3, 0 }, TRUE), (DcbSpot){ 10, 9 }));
  g_assert_true (dcb_spot_equal (dcb_spot_next_permitted (&scene, (DcbSpot){ 10, 9 }, TRUE), (DcbSpot){ 3, 0 }));
  g_assert_true (dcb_spot_equal (dcb_spot_next_permitted (&scene, (DcbSpot){ 1, 0 }, FALSE), (DcbSpot){ 10, 9 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/double-click", test_double_click);
  g_test_add_func ("/board/points", test_points);
  g_test_add_func ("/board/arrows", test_arrows_reach_every_line);
  g_test_add_func ("/board/next-permitted", test_next_permitted);
  return g_test_run ();
}
