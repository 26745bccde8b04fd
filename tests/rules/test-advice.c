/* What the editor tells a designer: odds, warnings and the rule sheet. */
#include <math.h>

#include "dcb-odds.h"
#include "dcb-rule-sheet.h"
#include "dcb-test-rules.h"
#include "dcb-warnings.h"

static void
test_standard_odds (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");

  g_assert_cmpfloat_with_epsilon (dcb_odds_one_without_force (rules), 266276.0 / 1124097, 1e-12);
  g_assert_cmpfloat_with_epsilon (dcb_odds_of_card (rules, DCB_CARD_JOIN_OWN), 0, 1e-12);
}

static void
test_odds_match_deals (void)
{
  enum
  {
    DEALS = 4000
  };
  DcbRandom random = { 1 };

  for (int round = 0; round < 40; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 4);
      double lopsided = 0, north = 0, total = 0;
      DcbSetup setup;

      for (int deal = 0; deal < DEALS; deal++)
        {
          int without = 0;

          dcb_setup_deal (&setup, rules, &random);
          for (int seat = 0; seat < rules->settings.players; seat++)
            without += memchr (setup.deal[seat], DCB_CARD_FORCE, rules->settings.deal) == NULL;
          lopsided += without == 1;
          north += memchr (setup.deal[1], DCB_CARD_NORTH, rules->settings.deal) != NULL;
        }
      for (int copies = 0; copies <= rules->settings.deal; copies++)
        total += dcb_odds_of_copies (rules, DCB_CARD_FORCE, copies);
      g_assert_cmpfloat_with_epsilon (total, 1, 1e-9);
      g_assert_cmpfloat_with_epsilon (lopsided / DEALS, dcb_odds_one_without_force (rules), 0.035);
      g_assert_cmpfloat_with_epsilon (north / DEALS, dcb_odds_of_card (rules, DCB_CARD_NORTH), 0.035);
    }
}

static void
test_warnings (void)
{
  static const struct
  {
    const char *changes, *key, *words;
  } cases[] = {
    { "" },
    { "deal=0 table=0 sacrifice=on" },
    { "surrender=complete must-claim=started" },
    { "deck.force=1 backup=never" },
    { "players=5" },
    { "deck.force=1", "deck.force", "never be doubled" },
    { "deal=3 max-play=1", "deck.force", "never be doubled" },
    { "dealing=equal-force deal=5", "deck.force", "never be doubled" },
    { "dealing=equal-force deck.force=1", "deck.force", "nobody a force" },
    { "surrender=complete", "surrender", "nothing new" },
    { "table=0", "deal", "never be played" },
    { "deal=21 draw=on", "draw", "no stock" },
    { "start=border side=edge", "deck.north", "always void" },
    { "rows=2 start=border deck.north=0 deck.south=0 deck.horizontal=0", "deck.vertical", "never limits" },
    { "columns=2 rows=2 players=3", "players", "more players than boxes" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbVariant) variant = dcb_test_variant (cases[i].changes);
      g_autoptr (GPtrArray) warnings = dcb_variant_warnings (variant);
      const DcbProblem *first = warnings->len > 0 ? warnings->pdata[0] : NULL;
      g_autoptr (GPtrArray) after = NULL;

      g_test_message ("%s", cases[i].changes);
      g_assert_cmpstr (first != NULL ? first->key : NULL, ==, cases[i].key);
      if (first == NULL || cases[i].words == NULL)
        continue;
      g_assert_nonnull (strstr (first->message, cases[i].words));
      after = first->fix != NULL ? dcb_variant_warnings (first->fix) : dcb_problems_new ();
      for (guint left = 0; left < after->len; left++)
        g_assert_cmpstr (((DcbProblem *) after->pdata[left])->message, !=, first->message);
    }
}

static char *
sheet_text (const DcbRules *rules)
{
  g_autoptr (GPtrArray) sheet = dcb_rule_sheet (rules);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < sheet->len; i++)
    {
      const DcbRuleSection *section = sheet->pdata[i];

      g_string_append_printf (text, "%s\n", section->title);
      for (guint line = 0; line < section->sentences->len; line++)
        g_string_append_printf (text, "%s\n", (char *) section->sentences->pdata[line]);
    }
  return g_string_free (text, FALSE);
}

static void
test_sheet_tells_every_setting (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("players=4 deal=6 table=4");
  g_autoptr (DcbRules) base = dcb_rules_new (variant, NULL);
  g_autofree char *usual = sheet_text (base);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    for (int value = setting->least; value <= setting->most; value++)
      {
        g_autoptr (DcbRules) rules = NULL;
        g_autofree char *text = NULL;

        variant->settings = base->settings;
        dcb_setting_set (setting, &variant->settings, value);
        rules = dcb_rules_new (variant, NULL);
        if (rules == NULL || value == dcb_setting_get (setting, &base->settings))
          continue;
        text = sheet_text (rules);
        g_assert_cmpstr (text, !=, usual);
      }
}

static void
test_classic_sheet_has_no_cards (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=0 table=0 sacrifice=on");
  g_autofree char *text = sheet_text (rules);

  g_assert_null (strstr (text, "card"));
  g_assert_nonnull (strstr (text, "You may leave a box"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/standard", test_standard_odds);
  g_test_add_func ("/odds/match-deals", test_odds_match_deals);
  g_test_add_func ("/warnings/cases", test_warnings);
  g_test_add_func ("/sheet/every-setting", test_sheet_tells_every_setting);
  g_test_add_func ("/sheet/classic", test_classic_sheet_has_no_cards);
  return g_test_run ();
}
