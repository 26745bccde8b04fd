/* What an open game stores in its draft and its file, and when. */
#include "dcb-clock.h"
#include "dcb-draft-spare.h"
#include "dcb-spares.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

static void
test_clock (void)
{
  DcbClock clock = { -1 };
  DcbGameOptions options = { .timed = TRUE, .time_left = { 300000, 300000 } };
  g_autofree char *left = NULL;
  g_autofree char *over = NULL;

  dcb_clock_run (&clock, &options, 0, 0);
  g_assert_cmpint (dcb_clock_run (&clock, &options, -1, 61 * G_TIME_SPAN_SECOND), ==, -1);
  dcb_clock_run (&clock, &options, 1, G_TIME_SPAN_HOUR);
  g_assert_cmpint (dcb_clock_run (&clock, &options, 1, G_TIME_SPAN_HOUR + 312 * G_TIME_SPAN_SECOND), ==, 1);
  g_assert_cmpint (dcb_clock_run (&clock, &options, 1, G_TIME_SPAN_HOUR + 312 * G_TIME_SPAN_SECOND + 1000), ==, -1);
  left = dcb_clock_describe (&options, 0);
  over = dcb_clock_describe (&options, 1);
  g_assert_cmpstr (left, ==, "3:59");
  g_assert_cmpstr (over, ==, "0:12 over time");
}

static DcbOpenGame *
open_timed (const char *moves)
{
  DcbGame *game = dcb_test_game (SMALL, DEALS, moves);

  game->options = (DcbGameOptions){ .timed = TRUE, .time_left = { 300000, 300000 } };
  return dcb_open_game_new (game, NULL, NULL);
}

static void
test_resume (void)
{
  DcbSession *session = sit_down (open_timed ("a1-b1 c4-d4 b2-c2"), &(DcbSessionDefaults){ 0 });
  const DcbGameOptions *options = &dcb_session_game (session)->options;
  gint64 left;

  dcb_session_undo (session);
  dcb_session_ask_to_look (session, 0);
  left = options->time_left[0];
  /* Nobody is charged behind a curtain. */
  dcb_session_run_clock (session, g_get_monotonic_time () + G_TIME_SPAN_HOUR);
  g_assert_cmpint (options->time_left[0], ==, left);
  dcb_session_close_hand (session);
  dcb_session_run_clock (session, g_get_monotonic_time () + G_TIME_SPAN_MINUTE);
  g_assert_cmpint (options->time_left[0], <=, left - 60000);
  g_assert_cmpint (count_drafts (), ==, 0);
  dcb_session_ask_to_look (session, 0);
  dcb_session_hide (session);
  left = options->time_left[0];
  dcb_open_file_release (DCB_OPEN_FILE (dcb_session_open_game (session)));
  g_object_unref (session);

  session = dcb_session_for (resume_only_draft (), &usual);
  g_object_unref (dcb_session_open_game (session));
  g_assert_cmpint (moves_made (session), ==, 3);
  g_assert_true (dcb_session_can_redo (session));
  g_assert_false (dcb_session_game (session)->options.preview);
  g_assert_cmpint (dcb_session_game (session)->options.time_left[0], ==, left);
  g_object_unref (session);
}

/* As another program would find it. */
static void
test_open_draft_is_locked (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game (SMALL, DEALS, "a1-b1"), NULL, NULL), &usual);
  g_autoptr (DcbDraft) draft =
      dcb_draft_named (DCB_DRAFT_GAME, dcb_open_file_get_id (DCB_OPEN_FILE (dcb_session_open_game (session))));
  g_autoptr (GError) error = NULL;

  g_assert_null (dcb_draft_resume (draft, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  dcb_draft_discard (draft);
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 1);
}

static void
test_draft_listed_before_it_changed (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game (SMALL, DEALS, "a1-b1 c4-d4"), NULL, NULL), &usual);
  g_autoptr (GPtrArray) listed = NULL;

  dcb_session_undo (session);
  get_up (session);
  listed = dcb_test_list_drafts ();
  session = sit_down (resume_only_draft (), &usual);
  g_assert_true (draw (session, "a2-b2") && draw (session, "a3-b3"));
  get_up (session);
  session = sit_down (dcb_open_game_resume (listed->pdata[0], NULL), &usual);
  g_assert_cmpint (moves_made (session), ==, 5);
  get_up (session);
}

static void
test_saved_as_it_is_seen (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbGame) saved = NULL;

  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 0);
  session = sit_down (open_file (file), &usual);
  g_assert_true (draw (session, "c4-d4") && draw (session, "a2-b2"));
  dcb_session_undo (session);
  dcb_session_undo (session);
  dcb_session_set_preview (session, FALSE);
  g_assert_true (save_game (dcb_session_open_game (session), NULL, NULL));
  g_assert_true (dcb_session_can_redo (session));
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 0);

  saved = dcb_game_load (file, NULL, NULL);
  g_assert_cmpint (dcb_node_last (saved->root)->number, ==, 1);
  g_assert_cmpint (dcb_node_last (saved->root->next->sibling)->number, ==, 5);
  g_assert_true (saved->options.stated && !saved->options.preview);
}

static void
test_file_leads_to_its_draft (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbDraft) draft =
      dcb_draft_named (DCB_DRAFT_GAME, dcb_open_file_get_id (DCB_OPEN_FILE (dcb_session_open_game (session))));

  g_assert_true (draw (session, "c4-d4"));
  get_up (session);
  session = sit_down (open_file (file), &usual);
  g_assert_cmpint (moves_made (session), ==, 3);
  g_assert_true (draw (session, "a2-b2"));
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 1);

  /* Changed from outside, it is another game. */
  g_object_unref (file_after (SMALL, "a1-a2"));
  session = sit_down (open_file (file), &usual);
  g_assert_cmpint (moves_made (session), ==, 1);
  get_up (session);

  g_object_unref (file_after (SMALL, "a1-b1"));
  dcb_draft_spare_drop (dcb_draft_get_id (draft));
  dcb_spares_settle ();
  g_assert_true (g_file_set_contents (dcb_draft_get_path (draft), "<game><vari", -1, NULL));
  session = sit_down (open_file (file), &usual);
  g_assert_cmpint (moves_made (session), ==, 1);
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 1);
}

static void
test_undone_to_the_start (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbGame) saved = NULL;

  dcb_session_undo (session);
  g_assert_true (save_game (dcb_session_open_game (session), NULL, NULL));
  get_up (session);
  saved = dcb_game_load (file, NULL, NULL);
  g_assert_cmpint (saved->n_moves, ==, 0);
  session = sit_down (resume_only_draft (), &usual);
  g_assert_true (moves_made (session) == 0 && dcb_session_can_redo (session));
  get_up (session);
}

static void
test_saves_go_in_order (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbOpenFile) open = g_object_ref (DCB_OPEN_FILE (dcb_session_open_game (session)));
  g_autoptr (DcbGame) saved = NULL;
  static const char *const lines[] = { "c4-d4", "a2-b2", "a4-b4" };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_assert_true (draw (session, lines[i]));
      dcb_open_file_save (open, G_OBJECT (open), note_outcome);
    }
  get_up (session);
  g_assert_true (finish_saves (open, NULL));
  saved = dcb_game_load (file, NULL, NULL);
  g_assert_cmpint (dcb_node_last (saved->root)->number, ==, 7);
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
test_changed_file_is_another_game (void)
{
  g_autoptr (GFile) file = file_after (SMALL, "a1-b1");
  g_autoptr (GFile) link = dcb_test_file ("link.dcbg", NULL);
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbOpenGame) same = NULL;
  g_autoptr (DcbOpenGame) other = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_make_symbolic_link (link, "game.dcbg", NULL, NULL));
  same = open_file (link);
  g_assert_true (same == dcb_session_open_game (session));
  g_object_unref (file_after (SMALL, "a1-a2"));
  other = open_file (file);
  g_assert_true (other != same);
  g_assert_false (save_game (same, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  get_up (session);
}

static void
test_damaged_draft_stays (void)
{
  g_autoptr (DcbDraft) draft = dcb_draft_new (DCB_DRAFT_GAME);
  g_autoptr (GBytes) damage = g_bytes_new_static ("<game><vari", 11);
  g_autoptr (GError) error = NULL;

  g_assert_true (dcb_draft_store (draft, damage, NULL));
  g_assert_null (dcb_open_game_resume (draft, &error));
  g_assert_true (g_str_has_prefix (error->message, dcb_draft_get_path (draft)));
  g_assert_cmpint (count_drafts (), ==, 1);
}

static gboolean
count_trouble (DcbOpenFile *open, const char *heading, const char *body, int *count)
{
  ++*count;
  return TRUE;
}

static void
test_blocked_folder (void)
{
  g_autoptr (GFile) blocker = dcb_test_file (".local/share/dots-cards-boxes", "not a folder");
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1");
  DcbOpenFile *open = DCB_OPEN_FILE (dcb_session_open_game (session));
  g_autoptr (GError) error = NULL;
  int troubles = 0;

  g_signal_connect (open, "trouble", G_CALLBACK (count_trouble), &troubles);
  g_assert_true (draw (session, "c4-d4") && draw (session, "a2-b2"));
  g_assert_cmpint (troubles, ==, 1);
  g_assert_false (dcb_open_file_flush (open, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
  g_assert_true (g_file_delete (blocker, NULL, NULL) && dcb_open_file_flush (open, NULL));
}

/* A large game is stored a moment after typing, unless the program is told to end first. */
static void
test_typing_in_a_large_game (void)
{
  g_autoptr (GBytes) huge = dcb_test_huge_game (20000);
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (dcb_game_read (huge, "huge", NULL), NULL, NULL);
  g_autoptr (DcbStudy) study = dcb_study_new (open);
  g_autoptr (DcbDraft) draft = dcb_draft_named (DCB_DRAFT_STUDY, dcb_open_file_get_id (DCB_OPEN_FILE (open)));
  g_autofree char *stored = NULL;

  dcb_open_file_hold (DCB_OPEN_FILE (open));
  g_assert_true (dcb_study_comment (study, "Last words", NULL));
  g_assert_false (g_file_test (dcb_draft_get_path (draft), G_FILE_TEST_EXISTS));
  dcb_open_file_flush_all ();
  g_assert_true (g_file_get_contents (dcb_draft_get_path (draft), &stored, NULL, NULL));
  g_assert_nonnull (strstr (stored, "Last words"));
  dcb_open_file_release (DCB_OPEN_FILE (open));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/open-game/clock", test_clock);
  dcb_test_add_isolated ("/open-game/resume", test_resume);
  dcb_test_add_isolated ("/open-game/locked", test_open_draft_is_locked);
  dcb_test_add_isolated ("/open-game/listed-before-it-changed", test_draft_listed_before_it_changed);
  dcb_test_add_isolated ("/open-game/saved-as-seen", test_saved_as_it_is_seen);
  dcb_test_add_isolated ("/open-game/file-leads-to-draft", test_file_leads_to_its_draft);
  dcb_test_add_isolated ("/open-game/undone-to-the-start", test_undone_to_the_start);
  dcb_test_add_isolated ("/open-game/saves-in-order", test_saves_go_in_order);
  dcb_test_add_isolated ("/open-game/changed-file", test_changed_file_is_another_game);
  dcb_test_add_isolated ("/open-game/damaged", test_damaged_draft_stays);
  dcb_test_add_isolated ("/open-game/blocked", test_blocked_folder);
  dcb_test_add_isolated ("/open-game/large", test_typing_in_a_large_game);
  return g_test_run ();
}
