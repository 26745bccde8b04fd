#include "dcb-library.h"
#include "dcb-test-record.h"

static void
test_built_in (void)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  g_autoptr (DcbVariant) standard = dcb_variant_new ();
  g_autoptr (DcbVariant) written = dcb_library_find (" AS written", NULL);
  g_autoptr (DcbVariant) expected = dcb_test_variant ("surrender=complete must-claim=started");
  DcbRandom random = { 8 };

  g_assert_cmpint (entries->len, ==, 20);
  g_assert_true (dcb_variant_same_rules (written, expected));
  for (guint i = 0; i < entries->len; i++)
    {
      const DcbLibraryEntry *entry = entries->pdata[i];
      g_autoptr (DcbVariant) by_name = dcb_variant_built_in (entry->variant->name);
      g_autoptr (DcbRules) rules = dcb_rules_new (by_name, NULL);
      g_autoptr (DcbGame) game = NULL;
      DcbSetup setup = { 0 };

      g_assert_cmpint (dcb_variant_same_rules (entry->variant, standard), ==, i == 0);
      g_assert_cmpstr (dcb_variant_display_description (entry->variant), !=, "");
      dcb_test_random_setup (&setup, rules, &random);
      game = dcb_game_new (rules, &setup);
      dcb_test_add_random_moves (game, game->root, G_MAXINT, DCB_ADD_MAIN, &random);
      g_assert_true (dcb_game_is_over (game));
    }
}

/* A script for release 1.0 may name a variant that has since got a built-in namesake. */
static void
test_earlier_namesake_wins (void)
{
  static const char *const names[] = { "Misère", "Close Call", "Trio" };
  g_autoptr (DcbVariant) mine = dcb_test_variant ("columns=3");
  g_autoptr (GFile) folder = dcb_library_folder ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *stem = dcb_file_stem (names[i]);
      g_autoptr (DcbVariant) built_in = dcb_variant_built_in (names[i]);
      g_autoptr (DcbVariant) before = NULL;
      g_autoptr (DcbVariant) after = NULL;
      g_autoptr (GBytes) bytes = NULL;

      dcb_variant_set_name (mine, names[i]);
      bytes = dcb_variant_write (mine);
      g_object_unref (dcb_library_add (mine, NULL));
      before = dcb_library_find (names[i], NULL);
      g_assert_true (dcb_variant_equal (before, built_in));
      g_object_unref (dcb_file_create (folder, stem, ".dcbv", bytes, NULL));
      after = dcb_library_find (names[i], NULL);
      g_assert_true (dcb_variant_equal (after, mine));
    }
}

static void
test_hostile_names (void)
{
  g_autoptr (GString) emoji = g_string_new (NULL);
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  g_autoptr (GPtrArray) entries = NULL;
  const char *names[] = { "../x", "x", "x", "a/b", "a b", "<b>&", "", ".", "..", "Standard", "line\nbreak", NULL };

  for (int i = 0; i < 500; i++)
    g_string_append (emoji, "🎲");
  names[G_N_ELEMENTS (names) - 1] = emoji->str;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = NULL;
      g_autoptr (DcbVariant) read = NULL;

      dcb_variant_set_name (variant, names[i]);
      file = dcb_library_add (variant, NULL);
      g_assert_true (g_file_has_parent (file, folder));
      read = dcb_variant_load (file, NULL, NULL);
      g_assert_true (dcb_variant_equal (read, variant));
      g_assert_cmpstr (dcb_variant_display_name (read), !=, "");
    }
  entries = dcb_library_list ();
  g_assert_cmpint (entries->len, ==, G_N_ELEMENTS (names));
}

static void
test_broken_file_and_undo (void)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant ("columns=9");
  g_autoptr (DcbVariant) found = NULL;
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) broken = g_bytes_new_static ("<variant", 8);
  g_autoptr (GBytes) deleted = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  dcb_variant_set_name (variant, "Wide Été");
  file = dcb_library_add (variant, NULL);
  g_object_unref (dcb_file_create (folder, "broken", ".dcbv", broken, NULL));
  deleted = dcb_library_delete (file, NULL);
  g_assert_null (dcb_library_find ("wide-été", NULL));
  g_object_unref (dcb_library_restore (file, deleted, NULL));
  found = dcb_library_find ("WIDE ÉTÉ", NULL);
  g_assert_true (dcb_variant_equal (found, variant));
  entries = dcb_library_list ();
  g_assert_cmpint (entries->len, ==, 2);
  g_assert_nonnull (strstr (
      ((DcbLibraryEntry *) entries->pdata[!g_str_equal (((DcbLibraryEntry *) entries->pdata[0])->id, "broken")])->error,
      "broken.dcbv:1: "));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/library/built-in", test_built_in);
  dcb_test_add_isolated ("/library/hostile-names", test_hostile_names);
  dcb_test_add_isolated ("/library/broken-file-and-undo", test_broken_file_and_undo);
  dcb_test_add_isolated ("/library/earlier-namesake-wins", test_earlier_namesake_wins);
  return g_test_run ();
}
