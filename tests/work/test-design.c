#include "dcb-brush.h"
#include "dcb-card-edits.h"
#include "dcb-design-edits.h"
#include "dcb-library.h"
#include "dcb-problems.h"
#include "dcb-ready-cards.h"
#include "dcb-setting-search.h"
#include "dcb-test-work.h"
#include "dcb-text.h"

static DcbDesign *
copy_standard (void)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");

  return dcb_design_new (standard);
}

static int
add_blank_card (DcbDesign *design)
{
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();

  return dcb_design_add_card (design, ready, dcb_variant_find_card (ready, "my-card"));
}

static void
paint_at_random (DcbDesign *design, DcbPaintKind kind, DcbCard card, DcbRandom *random)
{
  const DcbSettings *settings = &dcb_design_get_variant (design)->settings;
  DcbGrid grid = dcb_grid_make (settings->columns, settings->rows);
  DcbBrush brush = { kind, dcb_random_below (random, DCB_SYMMETRIES), dcb_random_below (random, 23) - 11, card };
  int column = dcb_random_below (random, grid.columns - 1), row = dcb_random_below (random, grid.rows - 1);
  int choice = dcb_random_below (random, 9);

  if (choice == 0)
    dcb_brush_clear (&brush, design);
  else if (choice < 5)
    dcb_brush_touch_box (&brush, design, dcb_grid_box (&grid, column, row));
  else
    dcb_brush_touch_line (&brush, design, dcb_grid_line (&grid, column, row, choice % 2));
}

static void
edit_card_at_random (DcbDesign *design, DcbCard card, DcbRandom *random)
{
  g_autofree char *text = dcb_test_random_text (random);
  int choice = dcb_random_below (random, 13), number = dcb_random_below (random, 180);

  if (choice < 3)
    dcb_design_set_condition (design, card, number % DCB_CONDITIONS, choice);
  else if (choice == 3)
    dcb_design_set_match (design, card, number % 2);
  else if (choice == 4)
    dcb_design_set_effect (design, card, number % DCB_EFFECTS);
  else if (choice == 5)
    dcb_design_set_boxes (design, card, number % 30);
  else if (choice == 6)
    dcb_design_set_card_colour (design, card, number % DCB_CARD_COLOURS);
  else if (choice < 9)
    (choice == 7 ? dcb_design_rename_card : dcb_design_set_card_text) (design, card, text);
  else if (choice == 9)
    dcb_design_remove_card (design, card);
  else if (choice == 10)
    dcb_design_add_card (design, dcb_design_get_variant (design), card);
  else
    paint_at_random (design, DCB_PAINT_REGION, card, random);
}

static void
reset_at_random (DcbDesign *design, DcbRandom *random)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_ref (dcb_design_get_differences (design));
  const DcbDifference *change = changes->len > 0 ? changes->pdata[dcb_random_below (random, (int) changes->len)] : NULL;

  if (change == NULL)
    return;
  dcb_design_reset (design, change->key);
  g_assert_false (dcb_design_has_changed (design, change->key));
}

static void
edit_at_random (DcbDesign *design, DcbRandom *random)
{
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbSetting *setting = &dcb_settings[dcb_random_below (random, dcb_n_settings)];
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();
  int card = dcb_random_below (random, variant->n_kinds), choice = dcb_random_below (random, 20);
  int least = MAX (setting->least, -5) - 1, model = ready->n_kinds - 1 - dcb_random_below (random, 8);
  g_autofree char *key = dcb_variant_card_key (variant, card);
  g_autofree char *text = dcb_test_random_text (random);

  if (choice < 5)
    dcb_design_set_value (design, setting->key, least + dcb_random_below (random, MIN (setting->most, 10) + 2 - least));
  else if (choice < 7)
    dcb_design_set_value (design, key, dcb_random_below (random, 12));
  else if (choice < 10)
    paint_at_random (design, choice == 7 ? DCB_PAINT_VALUES : DCB_PAINT_SHAPE, 0, random);
  else if (choice == 10)
    reset_at_random (design, random);
  else if (choice == 11)
    dcb_design_fix (design, 0);
  else if (choice == 12)
    (card % 2 ? dcb_design_set_name : dcb_design_set_description) (design, text);
  else if (choice == 13 || !dcb_variant_card_is_own (variant, variant->n_kinds - 1))
    dcb_design_add_card (design, ready, model);
  else
    edit_card_at_random (design, dcb_variant_card_is_own (variant, card) ? card : variant->n_kinds - 1, random);
}

static void
play_out (const DcbVariant *variant, DcbRandom *random)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  DcbPosition position;
  DcbSetup setup;
  int boxes = 0;
  gboolean raced = FALSE;

  dcb_test_random_setup (&setup, rules, random);
  dcb_position_start (&position, rules, &setup);
  while (position.step != DCB_STEP_OVER)
    {
      DcbMove move = dcb_test_random_move (&position, random);

      dcb_position_apply (&position, &move);
    }
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      boxes += dcb_position_count_boxes (&position, seat);
      raced |= rules->settings.race > 0 && dcb_position_team_score (&position, seat) >= rules->settings.race;
    }
  g_assert_true (boxes == rules->n_boxes || raced);
}

static gboolean
save_design (DcbDesign *design, gboolean as_copy, GError **error)
{
  dcb_design_save (design, as_copy, G_OBJECT (design), note_outcome);
  return finish_saves (DCB_OPEN_FILE (design), error);
}

static void
check_text_reads_back (const DcbVariant *variant)
{
  g_autofree char *text = dcb_variant_write_text (variant);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbVariant) pasted = dcb_variant_read (bytes, "pasted", &error);

  if (pasted == NULL || !dcb_variant_equal (pasted, variant))
    g_error ("%s does not read back: %s", text, error != NULL ? error->message : "it differs");
}

static void
check_resets_reach_origin (DcbDesign *design, DcbRandom *random)
{
  for (int resets = 0; dcb_design_get_differences (design)->len > 0; resets++)
    {
      g_assert_cmpint (resets, <, 100);
      reset_at_random (design, random);
    }
  g_assert_true (dcb_variant_same_rules (dcb_design_get_variant (design), dcb_design_get_origin (design)));
}

/* Returns whether it was accepted. */
static gboolean
check_state (DcbDesign *design, gboolean on_disk, DcbRandom *random)
{
  const DcbRules *rules = dcb_design_get_rules (design);
  g_autoptr (DcbVariant) reloaded = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (rules == NULL)
    {
      g_assert_false (save_design (design, FALSE, &error));
      g_assert_cmpstr (error->message, ==, ((DcbProblem *) dcb_design_get_problems (design)->pdata[0])->message);
      return FALSE;
    }
  if (on_disk)
    g_assert_true (save_design (design, FALSE, NULL));
  bytes = on_disk ? dcb_file_read (dcb_open_file_get_file (DCB_OPEN_FILE (design)), NULL, NULL)
                  : dcb_variant_write (dcb_design_get_rules (design)->variant);
  reloaded = dcb_variant_read (bytes, "saved", &error);
  g_assert_no_error (error);
  g_assert_true (dcb_variant_equal (reloaded, dcb_design_get_rules (design)->variant));
  check_text_reads_back (reloaded);
  play_out (reloaded, random);
  return TRUE;
}

static void
test_random_states (void)
{
  static const char *const origins[] = { "standard", "tricks", "treasure", "courtyard", "draft", "balanced" };
  DcbRandom random = { 4 };
  int accepted = 0;

  for (int round = 0; round < 75; round++)
    {
      g_autoptr (DcbVariant) origin = dcb_variant_built_in (origins[round % G_N_ELEMENTS (origins)]);
      g_autoptr (DcbDesign) design = dcb_design_new (origin);
      g_autoptr (DcbVariant) first = dcb_variant_copy (dcb_design_get_variant (design));
      g_autoptr (DcbVariant) last = NULL;

      /* A save waits for the disk, so most states make the round trip in memory. */
      for (int edit = 1; edit <= 40; edit++)
        {
          edit_at_random (design, &random);
          accepted += check_state (design, edit % 20 == 0, &random);
        }
      last = dcb_variant_copy (dcb_design_get_variant (design));
      while (round % 5 == 0 && dcb_design_can_undo (design))
        dcb_design_undo (design);
      g_assert_true (dcb_variant_equal (dcb_design_get_variant (design), round % 5 == 0 ? first : last));
      while (dcb_design_can_redo (design))
        dcb_design_redo (design);
      g_assert_true (dcb_variant_equal (dcb_design_get_variant (design), last));
      check_resets_reach_origin (design, &random);
    }
  g_test_message ("%d of 3000 states accepted", accepted);
  g_assert_cmpint (accepted, >, 1000);
  g_assert_cmpint (accepted, <, 2800);
}

static void
test_draft_keeps_even_errors (void)
{
  g_autoptr (DcbDesign) design = copy_standard ();
  g_autoptr (DcbDesign) resumed = NULL;
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GPtrArray) left = NULL;
  int card;

  dcb_open_file_hold (DCB_OPEN_FILE (design));
  card = add_blank_card (design);
  dcb_brush_touch_box (&(DcbBrush){ DCB_PAINT_REGION, .card = card }, design, 7);
  dcb_brush_touch_box (&(DcbBrush){ DCB_PAINT_VALUES, .points = -4 }, design, 7);
  dcb_design_set_condition (design, card, DCB_IF_SAFE, DCB_DEMAND_MUST_NOT);
  dcb_design_set_effect (design, card, DCB_EFFECT_CAP);
  dcb_design_set_card_colour (design, card, 3);
  dcb_design_set_card_text (design, card, "<b>Mind & go");
  dcb_design_set_value (design, "players", 5);
  dcb_open_file_release (DCB_OPEN_FILE (design));
  drafts = dcb_test_list_drafts ();
  g_assert_cmpuint (drafts->len, ==, 1);
  resumed = dcb_design_resume (drafts->pdata[0], NULL);
  g_assert_true (dcb_variant_equal (dcb_design_get_variant (resumed), dcb_design_get_variant (design)));
  g_assert_cmpstr (dcb_design_get_origin (resumed)->name, ==, "Standard");
  g_assert_null (dcb_design_get_rules (resumed));
  dcb_design_fix (resumed, 0);
  g_assert_cmpint (dcb_design_get_value (resumed, "deal"), ==, 9);
  g_assert_true (save_design (resumed, FALSE, NULL));
  left = dcb_test_list_drafts ();
  g_assert_cmpuint (left->len, ==, 0);
}

static void
test_file_has_one_owner (void)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");
  g_autoptr (GFile) file = dcb_library_add (standard, NULL);
  g_autoptr (DcbDesign) design = dcb_design_open (file, NULL);
  g_autoptr (DcbDesign) reopened = NULL;
  g_autoptr (GError) error = NULL;

  dcb_open_file_hold (DCB_OPEN_FILE (design));
  dcb_design_set_value (design, "rows", 4);
  g_assert_false (dcb_design_rename_file (file, "Ours", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  dcb_open_file_release (DCB_OPEN_FILE (design));
  reopened = dcb_design_open (file, NULL);
  g_assert_cmpint (dcb_design_get_value (reopened, "rows"), ==, 4);
  g_assert_true (save_design (reopened, FALSE, NULL));
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
test_differences_and_resets (void)
{
  g_autoptr (DcbVariant) origin = dcb_variant_built_in ("courtyard");
  g_autoptr (DcbDesign) design = dcb_design_new (origin);

  dcb_design_set_value (design, "columns", 4);
  dcb_design_set_value (design, "deck.force", 2);
  dcb_brush_clear (&(DcbBrush){ DCB_PAINT_SHAPE }, design);
  dcb_design_remove_card (design, dcb_variant_find_card (origin, "cloister"));
  add_blank_card (design);
  g_assert_cmpuint (dcb_design_get_differences (design)->len, ==, 5);
  g_assert_cmpstr (((DcbDifference *) dcb_design_get_differences (design)->pdata[0])->words, ==, "Columns: 7 → 4");
  for (int i = 0; i < 5; i++)
    dcb_design_reset (design, ((DcbDifference *) dcb_design_get_differences (design)->pdata[0])->key);
  g_assert_true (dcb_variant_same_rules (dcb_design_get_variant (design), origin));
}

static void
test_names_overwrite_nothing (void)
{
  g_autofree char *dots = g_strnfill (500, '.');
  g_auto (GStrv) gaps = g_strsplit (dots, ".", -1);
  g_autofree char *emoji = g_strjoinv ("🎲", gaps);
  const char *names[] = { "../x", "a/b", "<b>&", "", emoji, "Standard", "../x" };
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autoptr (GPtrArray) entries = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (DcbDesign) design = copy_standard ();
      g_autofree char *new_name = g_strdup_printf ("%s%zu", names[i / 2], i);
      g_autoptr (DcbVariant) saved = NULL;

      dcb_design_set_name (design, names[i]);
      g_assert_true (save_design (design, FALSE, NULL));
      g_assert_true (g_file_has_parent (dcb_open_file_get_file (DCB_OPEN_FILE (design)), folder));
      g_assert_true (dcb_design_rename_file (dcb_open_file_get_file (DCB_OPEN_FILE (design)), new_name, NULL));
      saved = dcb_variant_load (dcb_open_file_get_file (DCB_OPEN_FILE (design)), NULL, NULL);
      g_assert_cmpstr (saved->name, ==, new_name);
    }
  entries = dcb_library_list ();
  g_assert_cmpuint (entries->len, ==, G_N_ELEMENTS (names));
}

static void
test_changed_file_is_noticed (void)
{
  g_autoptr (GFile) file = dcb_test_file ("mine.dcbv", "<variant name='Mine'/>");
  g_autoptr (DcbDesign) design = dcb_design_open (file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDesign) same = NULL;

  dcb_open_file_hold (DCB_OPEN_FILE (design));
  same = dcb_design_open (file, NULL);
  g_assert_true (same == design && dcb_design_is_saved (design));
  dcb_design_set_value (design, "rows", 4);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "<variant name='Theirs'/>", -1, NULL));
  g_assert_false (save_design (design, FALSE, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_assert_true (save_design (design, TRUE, NULL));
  g_assert_false (g_file_equal (file, dcb_open_file_get_file (DCB_OPEN_FILE (design))));
  g_assert_true (dcb_design_is_saved (design));
  dcb_open_file_release (DCB_OPEN_FILE (design));
}

static const char *
save_as (DcbDesign *design, const char *name, gboolean as_copy)
{
  dcb_design_set_name (design, name);
  g_assert_true (save_design (design, as_copy, NULL));
  g_assert_true (dcb_design_is_saved (design));
  return dcb_design_get_variant (design)->name;
}

static void
test_no_two_share_a_name (void)
{
  g_autoptr (DcbDesign) first = copy_standard ();
  g_autoptr (DcbDesign) second = copy_standard ();
  g_autoptr (DcbDesign) pasted = NULL;
  g_autoptr (DcbVariant) added = NULL;
  g_autoptr (GFile) beside = NULL;
  g_autoptr (GFile) namesake = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (save_as (first, "Moat", FALSE), ==, "Moat");
  g_assert_cmpstr (save_as (first, "MOAT", FALSE), ==, "MOAT");
  g_assert_cmpstr (save_as (second, "Misère", FALSE), ==, "Misère 2");
  g_assert_cmpstr (save_as (second, "Moat", FALSE), ==, "Moat 2");
  g_assert_cmpstr (save_as (second, "Moat", TRUE), ==, "Moat 3");
  pasted = dcb_design_adopt (dcb_design_get_variant (first));
  g_assert_cmpstr (dcb_design_get_variant (pasted)->name, ==, "MOAT");
  g_assert_false (dcb_design_is_saved (pasted));
  beside = dcb_library_add_beside (dcb_design_get_variant (pasted), NULL);
  added = dcb_variant_load (beside, NULL, NULL);
  g_assert_cmpstr (added->name, ==, "MOAT 4");
  g_assert_false (dcb_design_rename_file (beside, "moat", &error));
  g_assert_cmpstr (error->message, ==, "There is already a variant called “moat”.");
  namesake = dcb_library_find_namesake (" moat");
  g_assert_true (g_file_equal (namesake, dcb_open_file_get_file (DCB_OPEN_FILE (first))));
  g_assert_null (dcb_library_find_namesake ("Standard"));
}

static void
assert_found (DcbDesign *design, const char *search, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (int group = 0; group < DCB_SETTING_GROUPS; group++)
    {
      g_autoptr (GPtrArray) keys = dcb_setting_group_keys (group, dcb_design_get_variant (design));

      for (guint i = 0; i < keys->len; i++)
        if (dcb_design_key_matches (design, keys->pdata[i], search))
          g_string_append_printf (found, "%s ", (char *) keys->pdata[i]);
    }
  g_assert_cmpstr (g_strchomp (found->str), ==, expected);
}

static void
test_search (void)
{
  g_autoptr (DcbVariant) tricks = dcb_variant_built_in ("tricks");
  g_autoptr (DcbDesign) design = dcb_design_new (tricks);

  assert_found (design, "KOM", "komi");
  assert_found (design, "extra turn", "turn-cap");
  assert_found (design, "score", "goal race komi surrender");
  assert_found (design, "misere", "goal");
  assert_found (design, "icelandic", "start");
  assert_found (design, "equal-force", "dealing");
  assert_found (design, "max-play", "max-play");
  assert_found (design, "deck.ration", "deck.ration");
  assert_found (design, "last line", "deck.shadow");
  assert_found (design, "zebra", "");
  for (int i = 0; i < dcb_n_settings; i++)
    g_assert_true (dcb_design_key_matches (design, dcb_settings[i].key, dcb_settings[i].label));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/design/random-states", test_random_states);
  dcb_test_add_isolated ("/design/draft", test_draft_keeps_even_errors);
  dcb_test_add_isolated ("/design/one-owner", test_file_has_one_owner);
  dcb_test_add_isolated ("/design/differences", test_differences_and_resets);
  dcb_test_add_isolated ("/design/names", test_names_overwrite_nothing);
  dcb_test_add_isolated ("/design/changed-file", test_changed_file_is_noticed);
  dcb_test_add_isolated ("/design/no-two-share-a-name", test_no_two_share_a_name);
  dcb_test_add_isolated ("/design/search", test_search);
  return g_test_run ();
}
