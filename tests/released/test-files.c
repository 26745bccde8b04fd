/* What a release has stored opens whole for ever. Never change a file of a release's folder. The window's
 * test_released.py opens whole home folders. */
#include "dcb-design.h"
#include "dcb-library.h"
#include "dcb-session.h"
#include "dcb-study.h"
#include "dcb-test-drafts.h"
#include "dcb-test-games.h"
#include "dcb-text.h"

static char *
frozen_path (const char *name)
{
  return g_build_filename (g_getenv ("DCB_SOURCE"), "tests/released", name, NULL);
}

static char *
frozen_text (const char *name)
{
  g_autofree char *path = frozen_path (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* Writing it again gives the same bytes, so nothing was dropped or misread. */
static void
check_file (const char *name)
{
  g_autofree char *text = frozen_text (name);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, name, &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  if (g_str_has_suffix (name, ".dcbv"))
    again = dcb_variant_write (document->variant);
  else if (document->book != NULL)
    again =
        g_str_has_suffix (name, ".txt") ? dcb_book_write_text (document->book, NULL) : dcb_book_write (document->book);
  else if (g_str_has_suffix (name, ".txt"))
    again = dcb_game_write_text (document->games->pdata[0], NULL);
  else
    again = dcb_game_write (document->games->pdata[0]);
  g_assert_cmpmem (g_bytes_get_data (again, NULL), g_bytes_get_size (again), text, strlen (text));
}

/* Move lists name a built-in variant in place of its rules. */
static void
check_built_in (const char *name)
{
  g_autofree char *path = frozen_path (name);
  g_autoptr (DcbVariant) frozen = dcb_library_find (path, NULL);
  g_autoptr (DcbVariant) today = dcb_variant_built_in (frozen->name);

  g_assert_true (today != NULL && dcb_variant_same_rules (today, frozen));
}

static void
check_folder (gconstpointer folder)
{
  g_autofree char *path = frozen_path (folder);
  g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
  const char *entry;
  int count = 0;

  for (; (entry = g_dir_read_name (entries)) != NULL; count++)
    {
      g_autofree char *name = g_build_filename (folder, entry, NULL);

      (g_str_has_suffix (folder, "built-in") ? check_built_in : check_file) (name);
    }
  g_assert_cmpint (count, >=, 3);
}

static DcbDraft *
restore_draft (const char *kind)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "dots-cards-boxes/drafts", kind, NULL);
  g_autoptr (GPtrArray) drafts = NULL;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  for (int part = 0; part < 2; part++)
    {
      const char *file = part == 0 ? "draft.xml" : "draft.notes";
      g_autofree char *name = g_build_filename ("1.0/drafts", kind, file, NULL);
      g_autofree char *text = frozen_text (name);
      g_autofree char *path = g_build_filename (folder, file, NULL);

      g_assert_true (g_file_set_contents (path, text, -1, NULL));
    }
  drafts = dcb_test_list_drafts ();
  return dcb_draft_ref (drafts->pdata[0]);
}

static void
test_game_draft (void)
{
  g_autoptr (DcbDraft) draft = restore_draft ("games");
  g_autoptr (DcbOpenGame) open = dcb_open_game_resume (draft, NULL);
  g_autoptr (DcbSession) session = dcb_session_for (open, &(DcbSessionDefaults){ 0 });
  const DcbGameOptions *options = &dcb_session_game (session)->options;

  g_assert_cmpint (dcb_session_game (session)->n_moves, ==, 5);
  g_assert_cmpint (dcb_session_cursor (session)->number, ==, 4);
  g_assert_cmpint (options->choosing_refills & 3, ==, 3);
  g_assert_true (options->preview && options->timed);
  g_assert_cmpint (options->time_left[1] * G_TIME_SPAN_MILLISECOND, ==, 5 * G_TIME_SPAN_MINUTE);
}

static void
test_study_draft (void)
{
  g_autoptr (DcbDraft) draft = restore_draft ("studies");
  g_autoptr (DcbOpenGame) open = dcb_open_game_resume (draft, NULL);
  g_autoptr (DcbStudy) study = dcb_study_new (open);

  g_assert_cmpstr (dcb_node_notes (study->cursor)->comment[DCB_BY_PERSON], ==, "Not saved yet");
}

static void
test_variant_draft (void)
{
  g_autoptr (DcbDraft) draft = restore_draft ("variants");
  g_autoptr (DcbDesign) design = dcb_design_resume (draft, NULL);

  g_assert_cmpint (dcb_design_get_variant (design)->settings.players, ==, 5);
  g_assert_cmpstr (dcb_design_get_origin (design)->name, ==, "Standard");
}

int
main (int argc, char **argv)
{
  static const char *const folders[] = { "1.0/games",   "1.0/variants", "1.0/built-in", "1.1/games",
                                         "1.1/studies", "1.1/variants", "1.1/built-in" };

  dcb_test_init_isolated (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_strconcat ("/released/", folders[i], NULL);

      g_test_add_data_func (path, folders[i], check_folder);
    }
  g_test_add_func ("/released/game-draft", test_game_draft);
  g_test_add_func ("/released/study-draft", test_study_draft);
  g_test_add_func ("/released/variant-draft", test_variant_draft);
  return g_test_run ();
}
