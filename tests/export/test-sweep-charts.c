/* How a sweep is coloured, ranked and told. */
#include "dcb-report.h"
#include "dcb-sweep-chart.h"
#include "dcb-sweep-ranks.h"
#include "dcb-test-rules.h"

static DcbSweep *
sweep_new (const char *changes, const char *first, const char *second)
{
  g_autoptr (DcbVariant) base = dcb_test_variant (changes);

  return dcb_sweep_new (base, (const char *[]){ first, second, NULL }, DCB_LEVEL_EASY, 1, NULL);
}

/* As if the first player had won so many of a thousand games. The list ends with -1. */
static void
stage (DcbSweep *sweep, const int *wins)
{
  for (int i = 0; wins[i] >= 0; i++)
    {
      sweep->cells[i].games = 1000;
      sweep->cells[i].figures[DCB_MEASURE_FIRST_PLAYER] = dcb_figure_share (wins[i], 1000, 1);
    }
}

static void
test_colour_follows_the_aim (void)
{
  for (int axes = 1; axes <= 2; axes++)
    {
      g_autoptr (DcbSweep) sweep = sweep_new ("", "deck.force=5..9", axes == 2 ? "deal=10" : NULL);
      g_autoptr (DcbChart) chart = NULL;
      g_autofree char *text = NULL;

      stage (sweep, (const int[]){ 469, 987, 500, 13, 600, -1 });
      chart = dcb_sweep_chart (sweep, DCB_MEASURE_FIRST_PLAYER);
      text = dcb_chart_to_text (chart);
      g_assert_nonnull (strstr (text, "\nAim: 48% to 52%\n"));
      g_assert_nonnull (strstr (text, "5: 46.9% (43.8% to 50.0%), a little off; 6: 98.7% (97.8% to 99.2%), ruinous; "
                                      "7: 50.0% (46.9% to 53.1%), on aim, present setting; "
                                      "8: 1.3% (0.8% to 2.2%), ruinous; 9: 60.0% (56.9% to 63.0%), far off"));
    }
}

static void
test_best_cells_lead (void)
{
  g_autoptr (DcbSweep) sweep = sweep_new ("", "deck.force=3..7", NULL);
  g_autoptr (DcbReport) report = NULL;

  stage (sweep, (const int[]){ 700, 500, 987, 600, 800, -1 });
  report = dcb_report_sweep (sweep);
  g_assert_cmpstr (report->sentences->pdata[0], ==,
                   "1. Force cards: 4\nIt misses no aim, as far as these games can tell.");
  g_assert_true (g_str_has_prefix (report->sentences->pdata[1], "2. Force cards: 6\n"));
  g_assert_true (
      g_str_has_suffix (report->sentences->pdata[1], "“First player wins” is 60.0%, and should be 48% to 52%."));
  g_assert_true (g_str_has_prefix (report->sentences->pdata[3], "4. Force cards: 7 (the present setting)\n"));
  g_assert_cmpstr (((DcbReportChart *) report->charts->pdata[0])->id, ==, DCB_SWEEP_OVERALL);
}

static void
test_noise_is_no_reason_to_change (void)
{
  g_autoptr (DcbSweep) sweep = sweep_new ("", "deck.force=6..8", NULL);
  g_autoptr (GArray) ranks = NULL;

  stage (sweep, (const int[]){ 500, 530, 510, -1 });
  ranks = dcb_sweep_rank (sweep);
  g_assert_cmpint (g_array_index (ranks, int, 0), ==, 1);
}

static void
test_twins_are_ranked_once (void)
{
  g_autoptr (DcbSweep) sweep = sweep_new ("columns=3 rows=3 dealing=equal-force", "deck.force=5..8", NULL);
  g_autoptr (GArray) ranks = NULL;

  dcb_sweep_play (sweep, 100, NULL);
  ranks = dcb_sweep_rank (sweep);
  g_assert_cmpuint (ranks->len, ==, 2);
  g_assert_true (g_array_index (ranks, int, 0) == sweep->present || g_array_index (ranks, int, 1) == sweep->present);
}

static void
test_heat_map (void)
{
  g_autoptr (DcbSweep) sweep = sweep_new ("columns=3 rows=3", "deal=2,4,6", "table=2,3");
  g_autoptr (DcbChart) chart = NULL;

  dcb_sweep_play (sweep, 100, NULL);
  chart = dcb_sweep_chart (sweep, DCB_MEASURE_TURNS);
  g_assert_cmpint (chart->kind, ==, DCB_CHART_HEAT);
  g_assert_false (chart->graded);
  g_assert_cmpint (sweep->present, ==, -1);
  g_assert_cmpint (dcb_chart_series (chart, 0)->points->len, ==, 3);
  /* Two cards cannot fill a table of three. */
  g_assert_cmpfloat (dcb_chart_point (chart, 1, 0)->x, ==, 1);
  g_assert_cmpfloat (dcb_chart_point (chart, 1, 0)->y, ==, sweep->cells[4].figures[DCB_MEASURE_TURNS].value);
}

/* A third of the wins is fair among three, and far from it between two. */
static void
test_each_cell_has_its_own_aim (void)
{
  g_autoptr (DcbSweep) sweep = sweep_new ("", "players=2,3", NULL);
  g_autoptr (DcbChart) chart = NULL;

  stage (sweep, (const int[]){ 333, 333, -1 });
  chart = dcb_sweep_chart (sweep, DCB_MEASURE_FIRST_PLAYER);
  g_assert_cmpfloat (dcb_chart_point (chart, 0, 0)->miss, >, DCB_MISS_SERIOUS);
  g_assert_cmpfloat (dcb_chart_point (chart, 0, 1)->miss, ==, 0);
  g_assert_cmpfloat (chart->aim_least, ==, chart->aim_most);
}

static void
test_best_seat_is_shown_for_three (void)
{
  for (int players = 2; players <= 3; players++)
    {
      g_autoptr (DcbSweep) sweep =
          sweep_new (players == 2 ? "columns=3 rows=3" : "columns=3 rows=3 players=3", "deal=4,6", NULL);

      dcb_sweep_play (sweep, 100, NULL);
      g_assert_cmpint (dcb_sweep_shows (sweep, DCB_MEASURE_BEST_SEAT), ==, players == 3);
      for (const DcbSweepCell *cell = sweep->cells; cell < sweep->cells + 2; cell++)
        g_assert_cmpfloat (cell->figures[DCB_MEASURE_BEST_SEAT].value, >=,
                           MAX (cell->fair_share, cell->figures[DCB_MEASURE_FIRST_PLAYER].value));
    }
}

static void
test_released_columns_stay (void)
{
  static const char *const released[] = { "first_player", "two_forces", "more_forces",  "without_force",
                                          "skill",        "cardless",   "least_used",   "ties",
                                          "margin",       "turns",      "lead_changes", "best_seat" };
  g_autoptr (DcbSweep) sweep = sweep_new ("", "deal=4", NULL);
  g_autoptr (DcbReport) report = dcb_report_sweep (sweep);
  const DcbReportTable *table = report->tables->pdata[0];

  for (gsize i = 0; i < G_N_ELEMENTS (released); i++)
    g_assert_cmpstr (table->column_ids->pdata[i], ==, released[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/colour-follows-the-aim", test_colour_follows_the_aim);
  g_test_add_func ("/sweep/best-cells-lead", test_best_cells_lead);
  g_test_add_func ("/sweep/noise-is-no-reason-to-change", test_noise_is_no_reason_to_change);
  g_test_add_func ("/sweep/twins-are-ranked-once", test_twins_are_ranked_once);
  g_test_add_func ("/sweep/heat-map", test_heat_map);
  g_test_add_func ("/sweep/each-cell-has-its-own-aim", test_each_cell_has_its_own_aim);
  g_test_add_func ("/sweep/best-seat", test_best_seat_is_shown_for_three);
  g_test_add_func ("/sweep/released-columns-stay", test_released_columns_stay);
  return g_test_run ();
}
