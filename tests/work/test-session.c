#include "dcb-session.h"
#include "dcb-test-match.h"

static DcbSession *
session_after (const char *settings, const char *moves, GFile *file)
{
  return dcb_session_new (dcb_test_game (settings, DEALS, moves), file, NULL,
                          &(DcbSessionOptions){ .clock_minutes = 5 });
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = dcb_draft_list ();

  return drafts->len;
}

static void
test_resume (void)
{
  DcbSession *session = session_after (SMALL, "a1-b1 c4-d4 b2-c2", NULL);
  g_autoptr (GPtrArray) drafts = NULL;
  g_autoptr (GPtrArray) same_drafts = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *time = NULL;

  dcb_match_undo (session->match);
  dcb_session_tick (session, TRUE, 0);
  dcb_match_ask_to_look (session->match, 0);
  dcb_session_tick (session, TRUE, 61 * G_TIME_SPAN_SECOND);
  dcb_match_open_hand (session->match);
  dcb_session_tick (session, TRUE, G_TIME_SPAN_HOUR);
  g_assert_true (dcb_session_keep (session, NULL));
  g_assert_cmpint (count_drafts (), ==, 0);
  dcb_session_free (session);

  drafts = dcb_draft_list ();
  same_drafts = dcb_draft_list ();
  g_assert_false (dcb_draft_was_interrupted (drafts->pdata[0]));
  session = dcb_session_resume (drafts->pdata[0], NULL);
  g_assert_cmpint (moves_made (session->match), ==, 2);
  g_assert_true (dcb_match_can_redo (session->match));
  g_assert_false (session->preview);
  time = dcb_clock_describe (&session->clock, 0);
  g_assert_cmpstr (time, ==, "3:59");
  g_assert_null (dcb_session_resume (same_drafts->pdata[0], &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  dcb_draft_discard (same_drafts->pdata[0]);
  dcb_session_free (session);
  g_assert_cmpint (count_drafts (), ==, 1);
}

static void
test_saved_game_needs_no_draft (void)
{
  g_autoptr (GFile) file = dcb_test_file ("game.dcbg", NULL);
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1", file);

  g_assert_true (dcb_session_keep (session, NULL));
  g_assert_false (g_file_test (dcb_draft_get_path (session->draft), G_FILE_TEST_EXISTS));
  g_assert_true (draw (session->match, "c4-d4"));
  g_assert_true (dcb_session_keep (session, NULL));
  g_assert_true (g_file_test (dcb_draft_get_path (session->draft), G_FILE_TEST_EXISTS));
}

static void
test_finished_game_is_collected_once (void)
{
  g_autoptr (DcbSession) session = session_after ("columns=2 rows=2 deal=6", "a1-b1 a1-a2 b1-b2 a2-b2", NULL);
  g_autoptr (DcbGame) kept = NULL;
  g_autoptr (GFile) first = NULL;

  g_assert_true (dcb_session_keep (session, NULL));
  first = g_object_ref (session->kept);
  dcb_match_undo (session->match);
  g_assert_true (dcb_session_keep (session, NULL));
  dcb_match_redo (session->match);
  g_assert_true (dcb_session_keep (session, NULL));
  g_assert_true (g_file_equal (first, session->kept));
  g_assert_false (g_file_test (dcb_draft_get_path (session->draft), G_FILE_TEST_EXISTS));
  kept = dcb_game_load (first, NULL, NULL);
  g_assert_true (dcb_game_is_over (kept));

  g_assert_true (dcb_game_set_comment (kept, kept->root, DCB_BY_PERSON, "Annotated elsewhere", NULL));
  g_assert_true (dcb_game_save (kept, first, NULL, NULL));
  g_assert_true (dcb_session_keep (session, NULL));
  g_clear_pointer (&kept, dcb_game_free);
  kept = dcb_game_load (first, NULL, NULL);
  g_assert_cmpstr (dcb_node_notes (kept->root)->comment[DCB_BY_PERSON], ==, "Annotated elsewhere");
}

static void
test_damaged_draft_stays (void)
{
  g_autoptr (DcbDraft) draft = dcb_draft_new (DCB_DRAFT_GAME);
  g_autoptr (GBytes) damage = g_bytes_new_static ("<game><vari", 11);
  g_autoptr (GError) error = NULL;

  g_assert_true (dcb_draft_store (draft, damage, NULL));
  g_assert_null (dcb_session_resume (draft, &error));
  g_assert_true (g_str_has_prefix (error->message, dcb_draft_get_path (draft)));
  g_assert_cmpint (count_drafts (), ==, 1);
}

static void
test_blocked_folder (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1", NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "dots-cards-boxes", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (g_file_set_contents (folder, "not a folder", -1, NULL));
  g_assert_false (dcb_session_keep (session, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/session/resume", test_resume);
  dcb_test_add_isolated ("/session/saved", test_saved_game_needs_no_draft);
  dcb_test_add_isolated ("/session/collected", test_finished_game_is_collected_once);
  dcb_test_add_isolated ("/session/damaged", test_damaged_draft_stays);
  dcb_test_add_isolated ("/session/blocked", test_blocked_folder);
  return g_test_run ();
}
