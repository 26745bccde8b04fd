#include "dcb-problems.h"
#include "dcb-test-rules.h"

static void
test_errors_and_fixes (void)
{
  static const char *const cases[][3] = {
    { "players=5", "deal", "Deal 8 cards instead" },
    { "players=4 dealing=equal-force", "deal", "Deal 9 cards instead" },
    { "teams=on", "teams", "Seat 4 players" },
    { "deal=2", "table", "Put 2 on the table instead" },
    { "columns=2 rows=2 start=border", "start", "Start with no lines" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbVariant) variant = dcb_test_variant (cases[i][0]);
      g_autoptr (GPtrArray) problems = dcb_variant_errors (variant);
      const DcbProblem *problem = problems->pdata[0];
      g_autoptr (DcbRules) mended = dcb_rules_new (problem->fix, NULL);

      g_assert_null (dcb_rules_new (variant, NULL));
      g_assert_cmpstr (problem->key, ==, cases[i][1]);
      g_assert_cmpstr (problem->fix_label, ==, cases[i][2]);
      g_assert_nonnull (mended);
    }
}

static void
test_refused_values (void)
{
  static const char *const cases[][3] = {
    { "columns", "27", "columns must be a whole number from 2 to 26, not “27”" },
    { "deck.force", "-1", "deck.force must be a whole number from 0 to 99, not “-1”" },
    { "side", "left", "side must be one of half, overlap, edge, not “left”" },
    { "draw", "1", "draw must be one of off, on, not “1”" },
    { "colour", "on", "there is no setting called “colour”" },
    { "deck.unknown", "1", "there is no card called “unknown”" },
  };
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  g_autoptr (DcbVariant) standard = dcb_variant_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (dcb_variant_set (variant, cases[i][0], cases[i][1], &error));
      g_assert_cmpstr (error->message, ==, cases[i][2]);
    }
  g_assert_true (dcb_variant_equal (variant, standard));
  g_assert_true (dcb_variant_set (variant, "draw", " Yes ", NULL));
  g_assert_false (dcb_variant_equal (variant, standard));
}

static void
test_out_of_range (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  g_autoptr (GPtrArray) problems = NULL;

  variant->settings.rows = 99;
  variant->deck[DCB_CARD_FORCE] = 100;
  problems = dcb_variant_errors (variant);
  g_assert_cmpint (problems->len, ==, 2);
  g_assert_cmpstr (((DcbProblem *) problems->pdata[0])->message, ==, "rows must be from 2 to 26, not 99");
}

static void
test_own_cards (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();

  g_assert_cmpstr (dcb_variant_card_id (variant, dcb_variant_add_card (variant, NULL, "Left  Wing!", NULL)), ==,
                   "left-wing");
  g_assert_cmpstr (dcb_variant_card_id (variant, dcb_variant_add_card (variant, NULL, "North", NULL)), ==, "north-2");
  g_assert_cmpstr (dcb_variant_card_id (variant, dcb_variant_add_card (variant, NULL, "🎲", NULL)), ==, "card");
  g_assert_cmpint (dcb_variant_add_card (variant, "force", "", NULL), ==, -1);
  g_assert_cmpint (dcb_variant_add_card (variant, "two words", "", NULL), ==, -1);
  while (dcb_variant_add_card (variant, NULL, "", NULL) >= 0)
    g_assert_cmpint (variant->n_kinds, <=, DCB_MAX_KINDS);
  dcb_variant_remove_card (variant, DCB_BUILT_IN_CARDS);
  g_assert_cmpint (dcb_variant_find_card (variant, "NORTH-2"), ==, DCB_BUILT_IN_CARDS);
}

static gboolean
is_inert (const char *settings, const char *key)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant (settings);

  return dcb_setting_inert (dcb_setting_find (key), &variant->settings) != NULL;
}

static void
test_inert (void)
{
  g_assert_true (is_inert ("sacrifice=on", "must-claim"));
  g_assert_true (is_inert ("deal=3", "draw"));
  g_assert_true (is_inert ("table=0", "surrender"));
  for (int i = 0; i < dcb_n_settings; i++)
    g_assert_false (is_inert ("", dcb_settings[i].key));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/variant/errors-and-fixes", test_errors_and_fixes);
  g_test_add_func ("/variant/refused-values", test_refused_values);
  g_test_add_func ("/variant/out-of-range", test_out_of_range);
  g_test_add_func ("/variant/own-cards", test_own_cards);
  g_test_add_func ("/variant/inert", test_inert);
  return g_test_run ();
}
