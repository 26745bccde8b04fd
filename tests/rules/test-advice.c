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

  for (int round = 0; round < 50; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 4);
      double lopsided = 0, north = 0, total = 0;
      DcbSetup setup;

      /* A draft is chosen, so it has no odds. */
      if (rules->traits.drafts)
        continue;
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

#define CARD "card=x deck.x=3 "
#define TWO_BOXES "columns=3 rows=2 deal=0 table=0 "

static gboolean
says (const GPtrArray *problems, const char *key, const char *message)
{
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal (((DcbProblem *) problems->pdata[i])->key, key) &&
        g_str_equal (((DcbProblem *) problems->pdata[i])->message, message))
      return TRUE;
  return FALSE;
}

/* `mend` is what the fix changes: NULL for a warning with none. */
static void
check_first_warning (DcbVariant *variant, const char *key, const char *words, const char *mend)
{
  g_autoptr (GPtrArray) warnings = dcb_variant_warnings (variant);
  const DcbProblem *first = warnings->len > 0 ? warnings->pdata[0] : NULL;
  g_auto (GStrv) changes = g_strsplit (mend != NULL ? mend : "", " ", -1);
  g_autoptr (GPtrArray) after = NULL;

  g_assert_cmpstr (first != NULL ? first->key : NULL, ==, key);
  if (first == NULL)
    return;
  g_assert_nonnull (strstr (first->message, words));
  g_assert_true ((first->fix != NULL) == (mend != NULL));
  if (first->fix == NULL)
    return;
  for (char **change = changes; *change != NULL; change++)
    g_assert_true (dcb_variant_assign (variant, *change, NULL));
  g_assert_true (dcb_variant_same_rules (first->fix, variant));
  after = dcb_variant_warnings (first->fix);
  g_assert_false (says (after, key, first->message));
}

static void
test_warnings (void)
{
  static const struct
  {
    const char *changes, *key, *words, *mend;
  } cases[] = {
    { "" },
    { "deal=0 table=0 sacrifice=on" },
    { "surrender=complete must-claim=started" },
    { "deck.force=1 backup=never" },
    { "players=5" },
    { "deck.force=1", "deck.force", "has only one", "deck.force=2" },
    { "deal=3 max-play=1", "max-play", "holds only one card", "max-play=2" },
    { "deal=1 table=1", "backup", "holds only one card", "backup=never" },
    { "dealing=equal-force deal=5", "deck.force", "at 7 in 42 cards, an equal share rounds to one", "deck.force=15" },
    { "dealing=equal-force deck.force=1", "deck.force", "nobody a force", "deck.force=7" },
    { "surrender=complete", "surrender", "nothing new", "must-claim=started" },
    { "table=0", "deal", "never be played", "deal=0" },
    { "deal=21 draw=on", "draw", "no stock", "draw=off" },
    { "start=border side=edge", "deck.north", "always void", "deck.north=0" },
    { "rows=2 start=border deck.north=0 deck.south=0 deck.horizontal=0", "deck.vertical", "never limits",
      "deck.vertical=0" },
    { "columns=2 rows=2 players=3", "players", "more players than boxes" },

    { "goal=fewest surrender=forfeit", "surrender", "only hurts", "surrender=offer-or-complete" },
    { "goal=fewest surrender=forfeit deal=0 table=0" },
    { "race=25" },
    { "race=26", "race", "pass 25 points", "race=13" },
    { "race=26 komi=1" },
    { "race=26 worth.a1=2 worth.b1=-9", "race", "pass 25 points", "race=13" },
    { TWO_BOXES "race=1 worth.a1=-1 worth.b1=-1", "race", "pass 0 points", "race=0" },
    { "race=5 komi=4" },
    { "race=5 komi=5", "komi", "first line", "komi=0" },
    { TWO_BOXES "komi=-2" },
    { TWO_BOXES "komi=-3", "komi", "outweighs", "komi=0" },
    { TWO_BOXES "worth.a1=0 worth.b1=0", "worth", "worth 0", "worth.a1=1 worth.b1=1" },
    { "turn-cap=24" },
    { "turn-cap=25", "turn-cap", "only 25 boxes", "turn-cap=0" },
    { "opening=34" },
    { "opening=35", "opening", "at most 34", "opening=17" },
    { "rows=2 start=border deal=0 table=0", "start", "2 boxes open", "start=empty" },
    { "columns=3 rows=3 start=border deal=0 table=0", "start", "no safe line", "start=empty" },

    { CARD, "deck.x", "no condition", "deck.x=0" },
    { CARD "card.x.effect=shield" },
    { CARD "card.x.if=north+south card.x.match=any" },
    { CARD "card.x.if=north+south", "deck.x", "No line can meet", "card.x.match=any" },
    { CARD "card.x.if=horizontal+vertical", "deck.x", "No line can meet", "card.x.if=horizontal" },
    { CARD "card.x.if=safe+not-safe", "deck.x", "No line can meet", "card.x.if=safe" },
    { CARD "card.x.if=join-last+not-join-own+not-join-opponent", "deck.x", "No line can meet", "card.x.match=any" },
    { CARD "card.x.if=safe+not-safe card.x.match=any", "deck.x", "never limits", "card.x.if=safe" },
    { CARD "card.x.if=horizontal+vertical+safe card.x.match=any", "deck.x", "never limits",
      "card.x.if=horizontal+safe" },
    { CARD "card.x.if=outline start=border", "deck.x", "leaves no line", "deck.x=0" },
    { CARD "card.x.effect=cap card.x.boxes=2 turn-cap=3" },
    { CARD "card.x.effect=cap card.x.boxes=3 turn-cap=3", "deck.x", "ends at 3 boxes anyway", "card.x.boxes=2" },
    { CARD "card.x.effect=cap turn-cap=1", "deck.x", "ends at 1 box anyway", "deck.x=0" },
    { CARD "card.x.effect=cap card.x.boxes=25", "deck.x", "only 25 boxes", "card.x.boxes=24" },
    { CARD "card.x.effect=shield deal=0 table=0", "table", "own cards", "deal=10 table=3" },
    { "dealing=equal-force card=x deck.x=6 card.x.effect=shield", "deck.force", "at 7 in 48 cards", "deck.force=8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbVariant) variant = dcb_test_variant (cases[i].changes);

      g_test_message ("%s", cases[i].changes);
      check_first_warning (variant, cases[i].key, cases[i].words, cases[i].mend);
    }
}

static void
test_warnings_of_paint_and_names (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("worth.a1=5 " CARD "card.x.effect=shield");
  g_autoptr (GPtrArray) open = NULL;
  g_autoptr (GPtrArray) twins = NULL;
  int card = dcb_variant_find_card (variant, "x");
  DcbLine sides[4];

  dcb_boxes_add (&variant->cut, 0);
  check_first_warning (variant, "worth", "cut out", "worth.a1=1");

  dcb_grid_box_sides (&dcb_largest_grid, dcb_grid_box (&dcb_largest_grid, 2, 2), sides);
  for (int i = 0; i < 3; i++)
    dcb_lines_add (&variant->drawn, sides[i]);
  open = dcb_variant_warnings (variant);
  g_assert_true (says (open, "shape", "The starting lines leave 1 box open, at c3, for whoever moves first"));
  dcb_lines_remove (&variant->drawn, sides[0]);
  g_assert_true (dcb_variant_equal (((DcbProblem *) open->pdata[0])->fix, variant));

  dcb_variant_rename_card (variant, card, "North");
  twins = dcb_variant_warnings (variant);
  g_assert_true (says (twins, "deck.north-2", "Two cards are called North, so nobody can tell which one is meant"));
  g_assert_cmpstr (dcb_variant_card_name (((DcbProblem *) twins->pdata[0])->fix, card), ==, "North 2");
}

/* Every fix gives a variant that can be played, without that warning; and no opening beats the bound that is named. */
static void
test_fixes_mend (void)
{
  DcbRandom random = { 7 };
  int fixes = 0;

  for (int round = 0; round < 400; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);
      g_autoptr (GPtrArray) warnings = dcb_variant_warnings (rules->variant);
      DcbStart start = { 0 };

      dcb_start_open (&start, rules, &random);
      for (guint i = 0; i < warnings->len; i++)
        {
          const DcbProblem *warning = warnings->pdata[i];
          g_autoptr (GPtrArray) errors = warning->fix != NULL ? dcb_variant_errors (warning->fix) : NULL;
          g_autoptr (GPtrArray) after = warning->fix != NULL ? dcb_variant_warnings (warning->fix) : NULL;

          if (g_str_equal (warning->key, "opening"))
            g_assert_cmpint (dcb_lines_count (&start.drawn, rules->words), <, rules->settings.opening);
          if (warning->fix != NULL && (errors->len > 0 || says (after, warning->key, warning->message)))
            g_error ("“%s” does not mend “%s”", warning->fix_label, warning->message);
          fixes += warning->fix != NULL;
        }
    }
  g_assert_cmpint (fixes, >, 200);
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
  g_test_add_func ("/warnings/paint-and-names", test_warnings_of_paint_and_names);
  g_test_add_func ("/warnings/fixes-mend", test_fixes_mend);
  g_test_add_func ("/sheet/every-setting", test_sheet_tells_every_setting);
  g_test_add_func ("/sheet/classic", test_classic_sheet_has_no_cards);
  return g_test_run ();
}
