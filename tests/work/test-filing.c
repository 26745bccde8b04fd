/* How an open game gets into the collection, and out again. */
#include "dcb-collection.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

#define ONE_BOX "columns=2 rows=2 deal=6"
#define NEARLY_OVER "a1-b1 a1-a2 b1-b2 pass"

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
test_copy_is_open_with_its_game (void)
{
  DcbSession *session = finish_new_game ();
  g_autoptr (GFile) copy = only_collected ();
  g_autoptr (GError) error = NULL;

  g_assert_false (dcb_open_file_check_closed (copy, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_BUSY);
  get_up (session);
  g_assert_true (dcb_open_file_check_closed (copy, NULL));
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
  dcb_test_add_isolated ("/filing/filed-once", test_filed_once);
  dcb_test_add_isolated ("/filing/notes", test_notes_reach_file_and_collection);
  dcb_test_add_isolated ("/filing/changed-copy", test_changed_copy_is_left_alone);
  dcb_test_add_isolated ("/filing/twin", test_twin_leaves_the_first_alone);
  dcb_test_add_isolated ("/filing/deleted-copy", test_deleted_copy_is_saved_again);
  dcb_test_add_isolated ("/filing/copy-is-open", test_copy_is_open_with_its_game);
  dcb_test_add_isolated ("/filing/edit-beside-table", test_edit_beside_a_shown_table);
  dcb_test_add_isolated ("/filing/collected-undone", test_collected_game_undone_to_the_start);
  dcb_test_add_isolated ("/filing/computers", test_computers_move_while_shown);
  return g_test_run ();
}
