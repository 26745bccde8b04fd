/* Who sits where, what they are called, their records, and the terms that are remembered. */
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "dcb-collection.h"
#include "dcb-player.h"
#include "dcb-roster.h"
#include "dcb-seat-terms.h"
#include "dcb-test-games.h"

#define SMALL "deal=0 table=0 columns=3 rows=2"
#define SECOND_WINS "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 c1-c2 b2-c2"
#define TIE "a1-b1 a1-a2 b1-c1 a2-b2 b1-b2 c1-c2 b2-c2"

/* With the key "players" as release 1.0 stored it, and no other. */
static GSettings *
preferences_with (const char *players)
{
  g_autofree char *folder = g_build_filename (g_getenv ("DCB_BUILD"), "data", NULL);
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (source, DCB_APPLICATION_ID, FALSE);
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  GSettings *preferences = g_settings_new_full (schema, memory, NULL);
  g_autoptr (GVariant) value = g_variant_parse (G_VARIANT_TYPE ("a(sis)"), players, NULL, NULL, NULL);

  g_settings_set_value (preferences, "players", value);
  return preferences;
}

/* Like "Anna, Computer=hard". */
static void
assert_dealt (const DcbSeating *seating, const char *changes, const char *expected)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  g_autoptr (DcbGame) game = dcb_seating_deal (seating, &(DcbTerms){ 0 }, rules);
  g_autoptr (GString) found = g_string_new (NULL);

  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      g_string_append_printf (found, "%s%s", seat > 0 ? ", " : "", game->players[seat].name);
      if (game->players[seat].computer != NULL)
        g_string_append_printf (found, "=%s", game->players[seat].computer);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "[]", "", "Red, Blue" },
    { "[('Anna', 0, ''), ('Ben', 1, 'hard')]", "", "Anna, Computer=hard" },
    { "[('Anna', 0, 'easy'), ('', 1, ''), ('Ben', 2, 'easy')]", "players=3", "Computer 1=easy, Blue, Computer 2=easy" },
    { "[('', 4, ''), ('', 1, ''), ('', 2, ''), ('Dora', 3, '')]", "players=4 teams=on",
      "Purple 1, Blue 1, Purple 2, Dora" },
    { "[('blue', 0, ''), ('', 1, '')]", "", "blue, Player 2" },
    { "[('Computer', 0, ''), ('', 1, 'easy')]", "", "Computer, Player 2=easy" },
    { "[('Anna', 0, ''), (' ANNA', 0, '')]", "", "Anna, Blue" },
    { "[('x', 99, 'genius')]", "", "x, Blue" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GSettings) preferences = preferences_with (cases[i][0]);
      g_auto (DcbSeating) seating = { 0 };

      dcb_seating_load (&seating, preferences);
      assert_dealt (&seating, cases[i][1], cases[i][2]);
    }
}

static void
assert_pairs (GSettings *preferences, const char *people, const char *with_computer)
{
  g_auto (DcbSeating) first = { 0 }, second = { 0 };

  dcb_seating_load_pair (&first, preferences, FALSE);
  dcb_seating_load_pair (&second, preferences, TRUE);
  assert_dealt (&first, "", people);
  assert_dealt (&second, "", with_computer);
}

static void
test_pairs (void)
{
  g_autoptr (GSettings) fresh = preferences_with ("[]");
  g_autoptr (GSettings) preferences = preferences_with ("[('Anna', 0, 'hard'), ('Ben', 1, '')]");
  g_auto (DcbSeating) seating = { 0 };

  assert_pairs (fresh, "Red, Blue", "Red, Computer=easy");
  assert_pairs (preferences, "Anna, Ben", "Ben, Computer=hard");
  dcb_seating_load (&seating, preferences);
  dcb_seating_save (&seating, 2, preferences);
  seating.seats[0].level = DCB_PERSON;
  dcb_seating_save (&seating, 2, preferences);
  assert_pairs (preferences, "Anna, Ben", "Anna, Computer=hard");
  /* Watching two computers says nothing of one's own strength. */
  seating.seats[0].level = seating.seats[1].level = DCB_LEVEL_RANDOM;
  dcb_seating_save (&seating, 2, preferences);
  assert_pairs (preferences, "Anna, Ben", "Anna, Computer=hard");
}

static void
test_nobody_sits_twice (void)
{
  g_autoptr (GSettings) preferences = preferences_with ("[('Anna', 0, ''), ('Ben', 1, ''), ('ben', 2, '')]");
  g_autoptr (GError) error = NULL;
  g_auto (DcbSeating) seating = { 0 };

  dcb_seating_load (&seating, preferences);
  g_assert_true (dcb_seating_check (&seating, 2, NULL));
  g_assert_false (dcb_seating_check (&seating, 3, &error));
  g_assert_true (g_str_has_prefix (error->message, "Two players are called ben."));
  dcb_seating_invite (&seating, 0, "Ben");
  assert_dealt (&seating, "", "Ben, Anna");
  g_assert_true (seating.seats[0].colour == 0 && seating.seats[1].colour == 1);
}

static void
collect (const char *moves, const char *date, const char *first, const char *second, const char *second_computer)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL, "", moves);

  dcb_game_set_player (game, 0, first, NULL, NULL);
  dcb_game_set_player (game, 1, second, second_computer, NULL);
  dcb_game_set_detail (game, DCB_DETAIL_DATE, date, NULL);
  g_object_unref (dcb_collection_add (game, &(gboolean){ FALSE }, NULL));
}

static void
assert_record (const DcbRoster *roster, const char *person, int level, const char *expected)
{
  g_autofree char *found = dcb_record_describe (dcb_roster_record (roster, person, level));

  g_assert_cmpstr (found, ==, expected);
}

static void
assert_people (const DcbRoster *roster, GSettings *preferences, const char *expected)
{
  g_auto (GStrv) people = dcb_roster_list_people (roster, preferences);
  g_autofree char *found = g_strjoinv (", ", people);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_records (void)
{
  g_autoptr (GSettings) preferences = preferences_with ("[('Dora', 0, ''), ('Emil', 1, 'easy'), ('Finn', 2, '')]");
  g_autoptr (DcbRoster) roster = NULL;
  g_auto (DcbSeating) seating = { 0 };

  collect (SECOND_WINS, "2001-01-01", "Anna", "Ben", NULL);
  collect (SECOND_WINS, "2001-01-02", "Anna", "Ben", "hard");
  collect (TIE, "2001-01-03", "Red", "anna", NULL);
  collect ("a1-b1", "2001-01-04", "Anna", "Cleo", NULL);
  roster = dcb_roster_read (NULL);
  assert_record (roster, "ANNA", DCB_PERSON, "Won 0, lost 2, tied 1");
  assert_record (roster, "Ben", DCB_PERSON, "Won 1, lost 0, tied 0");
  assert_record (roster, "Anna", DCB_LEVEL_HARD, "Won 1, lost 0, tied 0");
  assert_record (roster, "Ben", DCB_LEVEL_EASY, NULL);
  assert_record (roster, "Cleo", DCB_PERSON, NULL);
  dcb_seating_load (&seating, preferences);
  dcb_seating_save (&seating, 2, preferences);
  assert_people (roster, preferences, "Dora, anna, Ben");
  dcb_roster_forget (preferences, "dora");
  assert_people (NULL, preferences, "");
}

static void
test_handicaps_stay_with_their_player (void)
{
  g_autoptr (GSettings) preferences = preferences_with ("[('Anna', 0, ''), ('Ben', 1, '')]");
  DcbTerms saved = { DCB_MATCH_PAIRS, 2, 5, 3, TRUE, { { 4, TRUE, 0, 2, TRUE }, { 1 } } }, loaded;
  g_auto (DcbSeating) seating = { 0 };

  dcb_seating_load (&seating, preferences);
  g_settings_set_int (preferences, "clock-minutes", 7);
  dcb_terms_load (&loaded, &seating, preferences);
  g_assert_true (loaded.match == DCB_MATCH_NONE && loaded.minutes == 7 && !loaded.loses_on_time);
  dcb_terms_save (&saved, &seating, preferences);
  dcb_terms_load (&loaded, &seating, preferences);
  g_assert_cmpmem (&loaded, sizeof loaded, &saved, sizeof saved);
  seating.seats[1].level = DCB_LEVEL_EASY;
  dcb_terms_load (&loaded, &seating, preferences);
  g_assert_true (loaded.handicaps[0].head_start == 4 && loaded.handicaps[1].head_start == 0);
  dcb_seating_invite (&seating, 0, "Cleo");
  dcb_terms_load (&loaded, &seating, preferences);
  g_assert_null (dcb_handicap_summarise (&loaded.handicaps[0]));
}

static void
test_terms_fit_the_game (void)
{
  g_autoptr (GSettings) preferences = preferences_with ("[('', 0, 'easy')]");
  g_autoptr (DcbRules) rules = dcb_test_rules ("goal=fewest dealing=equal-force");
  g_auto (DcbSeating) seating = { 0 };
  g_autofree char *summary = NULL;
  DcbTerms terms = { .handicaps = { { 2, TRUE, 3, 5, TRUE }, { 0 }, { 1 } } };

  dcb_seating_load (&seating, preferences);
  terms = dcb_terms_fit (&terms, &seating, rules);
  summary = dcb_handicap_summarise (&terms.handicaps[0]);
  g_assert_cmpstr (summary, ==, "Head start of 2 points");
  g_assert_true (terms.handicaps[0].head_start == -2 && terms.handicaps[2].head_start == 0);
  g_assert_true (dcb_terms_check (&terms, rules, NULL));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/seating/names", test_names);
  g_test_add_func ("/seating/pairs", test_pairs);
  g_test_add_func ("/seating/nobody-sits-twice", test_nobody_sits_twice);
  dcb_test_add_isolated ("/roster/records", test_records);
  g_test_add_func ("/terms/handicaps-stay-with-their-player", test_handicaps_stay_with_their_player);
  g_test_add_func ("/terms/fit-the-game", test_terms_fit_the_game);
  return g_test_run ();
}
