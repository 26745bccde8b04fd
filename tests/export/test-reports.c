#include "dcb-report.h"
#include "dcb-test-rules.h"

static DcbBalance *
play (const DcbRules *rules, gint64 games)
{
  DcbBalance *balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);

  g_assert_true (dcb_balance_play (balance, games, &(DcbWork){ 1 }));
  return balance;
}

/* The bars of each series hold every game once, and a bar's game belongs in it. */
static void
check_spread (const DcbBalance *balance, const DcbBalance *other, DcbLabChart kind)
{
  g_autoptr (DcbChart) chart = dcb_balance_chart (balance, other, kind);

  for (int series = 0; series < 2; series++)
    {
      double total = 0;

      for (int x = 0; x < (int) chart->x_names->len; x++)
        {
          double share = dcb_chart_point (chart, series, x)->y;
          gint64 index = dcb_balance_chart_game (balance, other, kind, series, x);
          g_autoptr (DcbGame) game =
              index >= 0 ? dcb_trial_replay (&(series == 0 ? balance : other)->mirror, index, NULL) : NULL;
          DcbPosition end;

          total += share;
          g_assert_true ((share > 0) == (game != NULL));
          if (game == NULL || kind != DCB_LAB_CHART_TURNS)
            continue;
          dcb_game_position (game, dcb_node_last (game->root), &end);
          g_assert_cmpint (end.turns + 1, >=, g_ascii_strtoll (chart->x_names->pdata[x], NULL, 10));
        }
      g_assert_cmpfloat_with_epsilon (total, 100, 1e-6);
    }
}

static void
test_any_two_variants (void)
{
  DcbRandom random = { 1 };

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (DcbRules) first = dcb_test_random_rules (&random, 6);
      g_autoptr (DcbRules) second = dcb_test_random_rules (&random, 6);
      g_autoptr (DcbBalance) balance = play (first, i);
      g_autoptr (DcbBalance) other = play (second, i);
      g_autoptr (DcbReport) report = dcb_report_assessment (&(DcbAssessment){ balance, .sought = -1 }, other);
      g_autofree char *csv = dcb_report_to_csv (report);
      g_autofree char *text = i < 3 ? dcb_report_to_html (report) : dcb_report_to_text (report);

      g_assert_null (strstr (csv, "nan"));
      g_assert_null (strstr (text, "nan%"));
      for (int kind = DCB_LAB_CHART_MARGINS; i > 0 && kind < DCB_N_LAB_CHARTS; kind++)
        check_spread (balance, other, kind);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reports/any-two-variants", test_any_two_variants);
  return g_test_run ();
}
