/* Holds Close Call and Trio to their rules, and to what docs/balance.md recommends them for. */
#include "dcb-aims.h"
#include "dcb-balance.h"
#include "dcb-library.h"
#include "dcb-test-rules.h"

#define CARDS                                                                                                          \
  "deck.north=3 deck.south=3 deck.east=3 deck.west=3 deck.horizontal=3 deck.vertical=3 deck.virgin=0 deck.force=12 "   \
  "deal=8 dealing=equal-force "

static void
check_rules (const DcbLibraryEntry *entry, const char *id, const char *changes)
{
  g_autoptr (DcbVariant) expected = dcb_test_variant (changes);

  g_assert_cmpstr (entry->id, ==, id);
  g_assert_true (dcb_variant_same_rules (entry->variant, expected));
  g_assert_cmpint (dcb_variant_equal_forces (entry->variant), ==, 3);
}

/* Move lists name a built-in variant in place of its rules, so these can never change. */
static void
test_rules_and_order (void)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();

  check_rules (entries->pdata[1], "close-call", CARDS "turn-cap=3 opening=24");
  check_rules (entries->pdata[2], "trio", CARDS "players=3 columns=7 rows=7 turn-cap=5 opening=36");
}

/* With enough games that whole intervals meet the aims, so that it is not the seed that passes. */
static DcbBalance *
play_and_check_aims (const char *id, gint64 games)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (id);
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  DcbBalance *balance = dcb_balance_new (rules, DCB_LEVEL_MEDIUM, 1);

  g_assert_true (dcb_balance_play (balance, games, NULL));
  for (DcbMeasure measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figure = dcb_balance_measure (balance, measure);

      if (dcb_figure_is_known (figure) && !dcb_aim_is_surely_met (dcb_measure_aim (measure, rules), figure))
        g_test_fail_printf ("%s has a %s of %g to %g", id, dcb_measure_id (measure), figure.low, figure.high);
    }
  return balance;
}

static void
test_close_call (void)
{
  g_autoptr (DcbBalance) balance = play_and_check_aims ("close-call", 8000);

  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_FIRST_PLAYER).low, >=, 0.48);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_FIRST_PLAYER).high, <=, 0.52);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_MARGIN).high, <=, 4);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_LEAD_CHANGES).low, >=, 1.5);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_TIES).high, <=, 0.1);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_SKILL).low, >=, 0.75);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_CARDLESS).high, <=, 0.2);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_LEAST_USED).low, >=, 0.35);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_EARLY_CARDS).low, >=, 0.9);
}

static void
test_trio (void)
{
  g_autoptr (DcbBalance) balance = play_and_check_aims ("trio", 3000);

  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_BEST_SEAT).high, <=, 0.37);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_CARDLESS).high, <=, 0.15);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_CARDS_PLAYED).low, >=, 0.5);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_LEAST_USED).low, >=, 0.35);
  g_assert_cmpfloat (dcb_balance_measure (balance, DCB_MEASURE_EARLY_CARDS).low, >=, 0.75);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/recommended/rules-and-order", test_rules_and_order);
  g_test_add_func ("/recommended/close-call", test_close_call);
  g_test_add_func ("/recommended/trio", test_trio);
  return g_test_run ();
}
