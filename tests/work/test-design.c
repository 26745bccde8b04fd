#include "dcb-design-edits.h"
#include "dcb-library.h"
#include "dcb-problems.h"
#include "dcb-sandbox.h"
#include "dcb-test-work.h"

static DcbDesign *
copy_standard (void)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");

  return dcb_design_new (standard);
}

static void
edit_at_random (DcbDesign *design, DcbRandom *random)
{
  const DcbVariant *variant = dcb_design_get_variant (design);
  const DcbSetting *setting = &dcb_settings[dcb_random_below (random, dcb_n_settings)];
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  int column = dcb_random_below (random, grid.columns - 1), row = dcb_random_below (random, grid.rows - 1);
  int card = dcb_random_below (random, variant->n_kinds), choice = dcb_random_below (random, 16);
  DcbCard subject = dcb_random_below (random, 2) ? variant->n_kinds - 1 : 0;
  g_autofree char *key = dcb_variant_card_key (variant, card);
  g_autofree char *text = dcb_test_random_text (random);

  if (choice < 4)
    dcb_design_set_value (design, setting->key, dcb_random_below (random, MIN (setting->most, 10) + 2));
  else if (choice < 6)
    dcb_design_set_value (design, key, dcb_random_below (random, 12));
  else if (choice < 8)
    dcb_design_toggle_box (design, subject, dcb_grid_box (&grid, column, row));
  else if (choice < 10)
    dcb_design_toggle_line (design, subject, dcb_grid_line (&grid, column, row, choice % 2));
  else if (choice == 10)
    dcb_design_add_card (design);
  else if (choice == 11)
    dcb_design_reset (design, card % 2 ? key : setting->key);
  else if (choice == 12)
    dcb_design_fix (design, 0);
  else if (card < DCB_BUILT_IN_CARDS)
    (choice == 13 ? dcb_design_set_name : dcb_design_set_description) (design, text);
  else if (choice == 13)
    dcb_design_remove_card (design, card);
  else
    dcb_design_rename_card (design, card, text);
}

static void
play_out (const DcbVariant *variant, DcbRandom *random)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  DcbPosition position;
  DcbSetup setup;
  int boxes = 0;

  dcb_test_random_setup (&setup, rules, random);
  dcb_position_start (&position, rules, &setup);
  while (position.step != DCB_STEP_OVER)
    {
      DcbMove move = dcb_test_random_move (&position, random);

      dcb_position_apply (&position, &move);
    }
  for (int seat = 0; seat < rules->settings.players; seat++)
    boxes += position.score[seat];
  g_assert_cmpint (boxes, ==, rules->n_boxes);
}

static gboolean
save_design (DcbDesign *design, gboolean as_copy, GError **error)
{
  dcb_design_save (design, as_copy, G_OBJECT (design), note_outcome);
  return finish_saves (DCB_OPEN_FILE (design), error);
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
  play_out (reloaded, random);
  return TRUE;
}

static void
test_random_states (void)
{
  DcbRandom random = { 4 };
  int accepted = 0;

  for (int round = 0; round < 75; round++)
    {
      g_autoptr (DcbDesign) design = copy_standard ();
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

  dcb_open_file_hold (DCB_OPEN_FILE (design));
  dcb_design_toggle_box (design, dcb_design_add_card (design), 7);
  dcb_design_set_value (design, "players", 5);
  dcb_open_file_release (DCB_OPEN_FILE (design));
  drafts = dcb_draft_list ();
  g_assert_cmpuint (drafts->len, ==, 1);
  resumed = dcb_design_resume (drafts->pdata[0], NULL);
  g_assert_true (dcb_variant_equal (dcb_design_get_variant (resumed), dcb_design_get_variant (design)));
  g_assert_cmpstr (dcb_design_get_origin (resumed)->name, ==, "Standard");
  g_assert_null (dcb_design_get_rules (resumed));
  dcb_design_fix (resumed, 0);
  g_assert_cmpint (dcb_design_get_value (resumed, "deal"), ==, 9);
  g_assert_true (save_design (resumed, FALSE, NULL));
  left = dcb_draft_list ();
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
  dcb_design_clear (design, 0);
  dcb_design_remove_card (design, DCB_BUILT_IN_CARDS);
  dcb_design_add_card (design);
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
      g_autoptr (DcbVariant) saved = NULL;

      dcb_design_set_name (design, names[i]);
      g_assert_true (save_design (design, FALSE, NULL));
      g_assert_true (g_file_has_parent (dcb_open_file_get_file (DCB_OPEN_FILE (design)), folder));
      g_assert_true (dcb_design_rename_file (dcb_open_file_get_file (DCB_OPEN_FILE (design)), names[i / 2], NULL));
      saved = dcb_variant_load (dcb_open_file_get_file (DCB_OPEN_FILE (design)), NULL, NULL);
      g_assert_cmpstr (saved->name, ==, names[i / 2]);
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

static void
test_new_cards_have_names_of_their_own (void)
{
  g_autoptr (DcbDesign) design = copy_standard ();
  int first = dcb_design_add_card (design), last;

  dcb_design_add_card (design);
  dcb_design_remove_card (design, first);
  last = dcb_design_add_card (design);
  g_assert_cmpstr (dcb_variant_card_name (dcb_design_get_variant (design), first), ==, "Card 2");
  g_assert_cmpstr (dcb_variant_card_name (dcb_design_get_variant (design), last), ==, "Card 3");
}

static void
test_sandbox (void)
{
  static const DcbCard cards[] = { DCB_CARD_NORTH, DCB_CARD_WEST, DCB_CARD_VERTICAL, DCB_CARD_FORCE, DCB_CARD_EAST };
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  DcbLine lines[] = { dcb_grid_line (&dcb_largest_grid, 0, 0, TRUE), dcb_grid_line (&dcb_largest_grid, 20, 20, TRUE) };
  DcbLines left;
  DcbView view;
  DcbMove play;

  dcb_sandbox_view (&view, rules, lines, G_N_ELEMENTS (lines));
  g_assert_cmpint (view.known.lines_left, ==, 59);
  g_assert_false (dcb_sandbox_play (&play, rules, cards, 5));
  g_assert_true (dcb_sandbox_play (&play, rules, cards, 4));
  g_assert_true (play.backed);
  g_assert_cmpint (dcb_position_judge (&view.known, &play, &left), ==, DCB_VERDICT_STANDS);
  g_assert_cmpint (dcb_lines_count (&left, rules->words), ==, 5);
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
  dcb_test_add_isolated ("/design/card-names", test_new_cards_have_names_of_their_own);
  dcb_test_add_isolated ("/design/sandbox", test_sandbox);
  return g_test_run ();
}
