#include "dcb-design-edits.h"
#include "dcb-library.h"
#include "dcb-spares.h"
#include "dcb-test-work.h"

static DcbDesign *
hold (DcbDesign *design)
{
  dcb_open_file_hold (DCB_OPEN_FILE (design));
  g_object_unref (design);
  return design;
}

static DcbDesign *
copy_standard (void)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");

  return hold (dcb_design_new (standard));
}

static void
close_design (DcbDesign *design)
{
  dcb_open_file_release (DCB_OPEN_FILE (design));
}

static GFile *
save (DcbDesign *design, gboolean as_copy)
{
  dcb_design_save (design, as_copy, G_OBJECT (design), note_outcome);
  g_assert_true (finish_saves (DCB_OPEN_FILE (design), NULL));
  return g_object_ref (dcb_open_file_get_file (DCB_OPEN_FILE (design)));
}

static DcbAttempt *
attempt_of (const char *settings, const char *level, gint64 games)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant (settings);
  DcbAttempt *attempt = dcb_attempt_new (variant, level, games, 2);

  dcb_attempt_set_figure (attempt, "ties", (DcbAttemptFigure){ 1 / (double) games, 0, 0.75, TRUE });
  return attempt;
}

static const DcbAttempt *
attempt_at (DcbDesign *design, guint index)
{
  g_assert_cmpuint (index, <, dcb_design_get_history (design)->len);
  return dcb_design_get_history (design)->pdata[index];
}

static void
test_rules_have_one_attempt_a_level (void)
{
  DcbDesign *design = copy_standard ();

  dcb_design_add_attempt (design, attempt_of ("turn-cap=3", "medium", 10));
  dcb_design_add_attempt (design, attempt_of ("turn-cap=3", "medium", 1000));
  dcb_design_add_attempt (design, attempt_of ("turn-cap=3", "hard", 50));
  dcb_design_add_attempt (design, attempt_of ("turn-cap=3", "medium", 20));
  g_assert_cmpuint (dcb_design_get_history (design)->len, ==, 2);
  g_assert_cmpint (attempt_at (design, 0)->games, ==, 1000);
  g_assert_cmpstr (attempt_at (design, 1)->level, ==, "hard");
  close_design (design);
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
test_oldest_go_first (void)
{
  g_autoptr (GPtrArray) history = dcb_history_load (NULL);

  for (int i = 1; i <= DCB_HISTORY_MOST + 5; i++)
    {
      g_autofree char *settings = g_strdup_printf ("race=%d", i);

      dcb_history_add (history, attempt_of (settings, "medium", i));
    }
  g_assert_cmpuint (history->len, ==, DCB_HISTORY_MOST);
  g_assert_cmpint (((DcbAttempt *) history->pdata[DCB_HISTORY_MOST - 1])->variant->settings.race, ==, 6);
}

static void
test_follows_the_design (void)
{
  DcbDesign *design = copy_standard ();
  DcbAttempt *tuned = attempt_of ("turn-cap=3", "medium", 3);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) copy = NULL;
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) plain = NULL;

  tuned->from_tuning = TRUE;
  dcb_design_add_attempt (design, tuned);
  close_design (design);
  drafts = dcb_test_list_drafts ();
  g_assert_cmpuint (drafts->len, ==, 1);
  design = hold (dcb_design_resume (drafts->pdata[0], NULL));
  file = save (design, FALSE);
  g_assert_false (g_file_test (dcb_draft_get_history_path (drafts->pdata[0]), G_FILE_TEST_EXISTS));
  dcb_design_add_attempt (design, attempt_of ("komi=1", "medium", 9));
  g_assert_true (dcb_design_is_saved (design));
  saved = dcb_file_read (file, NULL, NULL);
  plain = dcb_variant_write (dcb_design_get_variant (design));
  g_assert_true (g_bytes_equal (saved, plain));
  copy = save (design, TRUE);
  dcb_design_add_attempt (design, attempt_of ("komi=2", "medium", 9));
  close_design (design);

  design = hold (dcb_design_open (copy, NULL));
  g_assert_cmpuint (dcb_design_get_history (design)->len, ==, 3);
  close_design (design);
  design = hold (dcb_design_open (file, NULL));
  g_assert_cmpuint (dcb_design_get_history (design)->len, ==, 2);
  g_assert_true (attempt_at (design, 1)->from_tuning);
  g_assert_cmpfloat (dcb_attempt_get_figure (attempt_at (design, 1), "ties")->value, ==, 1.0 / 3);
  g_assert_true (dcb_attempt_get_figure (attempt_at (design, 1), "ties")->is_share);
  dcb_design_take_rules (design, attempt_at (design, 1)->variant);
  g_assert_cmpint (dcb_design_get_value (design, "turn-cap"), ==, 3);
  g_assert_cmpstr (dcb_design_get_variant (design)->name, ==, "Copy of Standard");
  dcb_design_undo (design);
  g_assert_true (dcb_design_is_saved (design));
  close_design (design);
}

static void
test_goes_with_its_variant (void)
{
  DcbDesign *design = copy_standard ();
  g_autoptr (GFile) file = save (design, FALSE);
  g_autofree char *path = dcb_history_path (file);

  dcb_design_add_attempt (design, attempt_of ("komi=1", "medium", 9));
  close_design (design);
  dcb_history_forget (file);
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  g_bytes_unref (dcb_library_delete (file, NULL));
  dcb_history_forget (file);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

/* As after a power cut, with no spare: whatever is left of the file, every attempt that loads is whole. */
static void
test_cut_short (void)
{
  g_autoptr (GPtrArray) history = dcb_history_load (NULL);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "cut.history", NULL);
  g_autofree char *text = NULL;
  gsize length = 0;
  guint former = 0;

  dcb_history_add (history, attempt_of ("komi=1", "medium", 9));
  dcb_history_add (history, attempt_of ("komi=2", "medium", 9));
  g_assert_true (dcb_history_store (history, path, NULL) && g_file_get_contents (path, &text, &length, NULL));
  dcb_spare_drop ("cut.history");
  dcb_spares_settle ();
  for (gsize kept = 0; kept <= length; kept += 7)
    {
      g_autoptr (GPtrArray) left = NULL;

      g_assert_true (dcb_replace_without_sync (path, text, kept, NULL));
      left = dcb_history_load (path);
      g_assert_cmpuint (left->len, >=, former);
      former = left->len;
      for (guint i = 0; i < left->len; i++)
        g_assert_cmpint (((DcbAttempt *) left->pdata[i])->variant->settings.komi, ==, 2 - (int) i);
    }
  g_assert_cmpuint (former, ==, 2);
}

static void
test_emptied (void)
{
  g_autoptr (GPtrArray) history = dcb_history_load (NULL);
  g_autoptr (GPtrArray) left = NULL;
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "emptied.history", NULL);

  dcb_history_add (history, attempt_of ("komi=1", "medium", 9));
  g_assert_true (dcb_history_store (history, path, NULL));
  dcb_spares_settle ();
  g_assert_true (dcb_replace_without_sync (path, "", 0, NULL));
  left = dcb_history_load (path);
  g_assert_cmpuint (left->len, ==, 1);
  g_ptr_array_set_size (history, 0);
  g_assert_true (dcb_history_store (history, path, NULL));
  g_assert_null (dcb_spare_read ("emptied.history"));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/history/one-attempt-a-level", test_rules_have_one_attempt_a_level);
  dcb_test_add_isolated ("/history/oldest-go-first", test_oldest_go_first);
  dcb_test_add_isolated ("/history/follows-the-design", test_follows_the_design);
  dcb_test_add_isolated ("/history/goes-with-its-variant", test_goes_with_its_variant);
  dcb_test_add_isolated ("/history/cut-short", test_cut_short);
  dcb_test_add_isolated ("/history/emptied", test_emptied);
  return g_test_run ();
}
