/* What an open game stores, where, and when. */
#include "dcb-clock.h"
#include "dcb-collection.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

#define ONE_BOX "columns=2 rows=2 deal=6"
#define NEARLY_OVER "a1-b1 a1-a2 b1-b2 pass"

static const DcbSessionDefaults usual = { .preview = TRUE };

/* As a page does. Takes the open game. */
static DcbSession *
sit_down (DcbOpenGame *open, const DcbSessionDefaults *defaults)
{
  DcbSession *session = dcb_session_for (open, defaults);

  dcb_open_file_hold (DCB_OPEN_FILE (open));
  dcb_session_show (session);
  g_object_unref (open);
  return session;
}

static void
get_up (DcbSession *session)
{
  dcb_session_hide (session);
  dcb_open_file_release (DCB_OPEN_FILE (dcb_session_open_game (session)));
  g_object_unref (session);
}

static GFile *
file_after (const char *settings, const char *moves)
{
  g_autoptr (DcbGame) game = dcb_test_game (settings, DEALS, moves);
  g_autofree char *xml = dcb_test_game_xml (game);

  return dcb_test_file ("game.dcbg", xml);
}

static DcbOpenGame *
resume_only_draft (void)
{
  g_autoptr (GPtrArray) drafts = dcb_draft_list ();

  g_assert_cmpint (drafts->len, ==, 1);
  return dcb_open_game_resume (drafts->pdata[0], NULL);
}

static guint
count_collected (void)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);

  return entries->len;
}

static const char *
first_comment (const DcbGame *game)
{
  return dcb_node_notes (game->root)->comment[DCB_BY_PERSON];
}

static void
test_clock (void)
{
  DcbClock clock = { -1 };
  DcbGameOptions options;
  g_autofree char *left = NULL;
  g_autofree char *over = NULL;

  dcb_clock_set (&options, 5);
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

static void
test_resume (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game (SMALL, DEALS, "a1-b1 c4-d4 b2-c2"), NULL, NULL),
                                  &(DcbSessionDefaults){ .clock_minutes = 5 });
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
  g_assert_cmpint (moves_made (session), ==, 2);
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
  listed = dcb_draft_list ();
  session = sit_down (resume_only_draft (), &usual);
  g_assert_true (draw (session, "a2-b2") && draw (session, "a3-b3"));
  get_up (session);
  session = sit_down (dcb_open_game_resume (listed->pdata[0], NULL), &usual);
  g_assert_cmpint (moves_made (session), ==, 4);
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
  g_assert_cmpint (dcb_node_last (saved->root->next->sibling)->number, ==, 4);
  g_assert_true (saved->options.stated && !saved->options.preview);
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
  g_assert_cmpint (dcb_node_last (saved->root)->number, ==, 6);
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
test_filed_once (void)
{
  g_autoptr (GFile) file = file_after (ONE_BOX, NEARLY_OVER);
  DcbSession *session = sit_down (open_file (file), &usual);

  g_assert_true (draw (session, "a2-b2"));
  g_assert_cmpint (count_collected (), ==, 1);
  dcb_session_undo (session);
  g_assert_cmpint (count_collected (), ==, 0);
  get_up (session);
  session = sit_down (resume_only_draft (), &usual);
  g_assert_true (draw (session, "a2-b2"));
  get_up (session);
  g_assert_cmpint (count_collected (), ==, 1);
  g_assert_cmpint (count_drafts (), ==, 0);
}

static void
test_notes_reach_file_and_collection (void)
{
  g_autoptr (GFile) file = file_after (ONE_BOX, NEARLY_OVER);
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbStudy) study = NULL;
  g_autoptr (DcbGame) saved = NULL;
  g_autoptr (DcbGame) collected = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  g_assert_true (draw (session, "a2-b2"));
  study = dcb_study_new (dcb_session_open_game (session));
  g_assert_true (dcb_study_comment (study, "Well played", NULL) && save_game (study->open, NULL, NULL));
  get_up (session);
  entries = dcb_collection_list (NULL);
  g_assert_cmpint (entries->len, ==, 1);
  saved = dcb_game_load (file, NULL, NULL);
  collected = dcb_game_load (((DcbCollected *) entries->pdata[0])->file, NULL, NULL);
  g_assert_cmpstr (first_comment (saved), ==, "Well played");
  g_assert_cmpstr (first_comment (collected), ==, "Well played");
}

static void
test_changed_copy_is_left_alone (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game (ONE_BOX, DEALS, NEARLY_OVER), NULL, NULL), &usual);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (DcbGame) theirs = NULL;
  g_autoptr (DcbGame) after = NULL;
  GFile *copy;

  g_assert_true (draw (session, "a2-b2"));
  entries = dcb_collection_list (NULL);
  copy = ((DcbCollected *) entries->pdata[0])->file;
  theirs = dcb_game_load (copy, NULL, NULL);
  g_assert_true (dcb_game_set_comment (theirs, theirs->root, DCB_BY_PERSON, "Annotated elsewhere", NULL));
  g_assert_true (dcb_game_save (theirs, copy, NULL, NULL));
  dcb_session_undo (session);
  dcb_session_redo (session);
  get_up (session);
  after = dcb_game_load (copy, NULL, NULL);
  g_assert_cmpstr (first_comment (after), ==, "Annotated elsewhere");
}

static DcbSession *
finish_new_game (void)
{
  DcbSession *session = sit_down (dcb_open_game_new (dcb_test_game (ONE_BOX, DEALS, NEARLY_OVER), NULL, NULL), &usual);

  g_assert_true (draw (session, "a2-b2"));
  return session;
}

static GFile *
only_collected (void)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);

  g_assert_cmpint (entries->len, ==, 1);
  return g_object_ref (((DcbCollected *) entries->pdata[0])->file);
}

static void
test_twin_leaves_the_first_alone (void)
{
  DcbSession *session;

  get_up (finish_new_game ());
  session = finish_new_game ();
  g_assert_cmpint (count_collected (), ==, 1);
  dcb_session_undo (session);
  g_assert_cmpint (count_collected (), ==, 1);
  get_up (session);
}

static void
test_deleted_copy_is_saved_again (void)
{
  DcbSession *session = finish_new_game ();
  g_autoptr (GFile) copy = only_collected ();

  g_assert_true (g_file_delete (copy, NULL, NULL));
  g_assert_true (dcb_open_game_save_in_collection (dcb_session_open_game (session), NULL));
  g_assert_cmpint (count_collected (), ==, 1);
  get_up (session);
}

static void
test_edit_beside_a_shown_table (void)
{
  DcbSession *session = finish_new_game ();
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_session_open_game (session));
  int moves = moves_made (session);

  dcb_study_go (study, dcb_node_seek (dcb_session_game (session)->root, 2));
  g_assert_true (dcb_study_delete (study, NULL));
  g_assert_cmpint (moves_made (session), ==, 1);
  g_assert_cmpint (count_collected (), ==, 1);
  dcb_study_undo (study);
  g_assert_cmpint (moves_made (session), ==, moves);
  get_up (session);
  g_assert_cmpint (count_collected (), ==, 1);
}

static void
test_collected_game_undone_to_the_start (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL, DEALS, "a1-b1");
  gboolean found;
  g_autoptr (GFile) file = dcb_collection_add (game, &found, NULL);
  DcbSession *session = sit_down (open_file (file), &usual);
  g_autoptr (DcbGame) after = NULL;

  dcb_session_undo (session);
  get_up (session);
  after = dcb_game_load (file, NULL, NULL);
  g_assert_cmpint (after->n_moves, ==, game->n_moves);
  g_assert_cmpint (count_drafts (), ==, 1);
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

static void
test_computers_move_while_shown (void)
{
  DcbGame *game = dcb_test_game ("columns=3 rows=3 deal=6", DEALS, "");
  DcbSession *session;

  for (int seat = 0; seat < 2; seat++)
    dcb_game_set_player (game, seat, "", "easy", NULL);
  session = sit_down (dcb_open_game_new (game, NULL, NULL), &usual);
  while (dcb_session_stage (session) != DCB_STAGE_OVER)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (count_collected (), ==, 1);
  get_up (session);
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
  dcb_test_add_isolated ("/open-game/undone-to-the-start", test_undone_to_the_start);
  dcb_test_add_isolated ("/open-game/saves-in-order", test_saves_go_in_order);
  dcb_test_add_isolated ("/open-game/changed-file", test_changed_file_is_another_game);
  dcb_test_add_isolated ("/open-game/filed-once", test_filed_once);
  dcb_test_add_isolated ("/open-game/notes", test_notes_reach_file_and_collection);
  dcb_test_add_isolated ("/open-game/changed-copy", test_changed_copy_is_left_alone);
  dcb_test_add_isolated ("/open-game/twin", test_twin_leaves_the_first_alone);
  dcb_test_add_isolated ("/open-game/deleted-copy", test_deleted_copy_is_saved_again);
  dcb_test_add_isolated ("/open-game/edit-beside-table", test_edit_beside_a_shown_table);
  dcb_test_add_isolated ("/open-game/collected-undone", test_collected_game_undone_to_the_start);
  dcb_test_add_isolated ("/open-game/damaged", test_damaged_draft_stays);
  dcb_test_add_isolated ("/open-game/blocked", test_blocked_folder);
  dcb_test_add_isolated ("/open-game/large", test_typing_in_a_large_game);
  dcb_test_add_isolated ("/open-game/computers", test_computers_move_while_shown);
  return g_test_run ();
}
