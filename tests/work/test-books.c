#include "dcb-open-book.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

static void
add (DcbOpenBook *book, DcbGame *game, const char *title)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_game_free);

  dcb_game_set_detail (game, DCB_DETAIL_TITLE, title, NULL);
  g_ptr_array_add (games, game);
  g_assert_true (dcb_open_book_insert (book, G_MAXUINT, games, NULL));
}

static DcbOpenBook *
book_of_three (void)
{
  DcbOpenBook *book = dcb_open_book_new (dcb_book_new ("Club"), NULL, NULL);

  dcb_open_file_hold (DCB_OPEN_FILE (book));
  add (book, dcb_test_game (SMALL, DEALS, "a1-b1"), "A");
  add (book, dcb_test_game (SMALL, DEALS, "a2-b2"), "B");
  add (book, dcb_test_game (SMALL, DEALS, "a3-b3"), "C");
  return book;
}

static void
assert_titles (DcbOpenBook *open, const char *expected)
{
  const DcbBook *book = dcb_open_book_get_book (open);
  g_autoptr (GString) titles = g_string_new (book->title);

  for (guint i = 0; i < book->chapters->len; i++)
    g_string_append_printf (titles, " %s", ((DcbGame *) book->chapters->pdata[i])->details[DCB_DETAIL_TITLE]);
  g_assert_cmpstr (titles->str, ==, expected);
}

static const char *
comment_in (DcbOpenBook *book, int index)
{
  return dcb_node_notes (dcb_open_game_get_game (dcb_open_book_chapter (book, index))->root)->comment[DCB_BY_PERSON];
}

static void
test_edits_undo (void)
{
  g_autoptr (DcbOpenBook) book = book_of_three ();
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_open_book_chapter (book, 1));

  dcb_open_book_move (book, 0, 2);
  g_assert_true (dcb_open_book_rename (book, 1, "See", NULL) && dcb_open_book_describe (book, "Night", "", NULL));
  g_assert_true (dcb_study_comment (study, "Later", NULL));
  dcb_open_file_hold (DCB_OPEN_FILE (study->open));
  g_assert_false (dcb_open_book_remove (book, 0, NULL));
  dcb_open_file_release (DCB_OPEN_FILE (study->open));
  g_assert_true (dcb_open_book_remove (book, 0, NULL));
  assert_titles (book, "Night See A");
  for (int i = 0; i < 4; i++)
    g_assert_true (dcb_open_book_travel (book, FALSE, NULL));
  assert_titles (book, "Club A B C");
  g_assert_cmpstr (comment_in (book, 1), ==, "Later");
  while (dcb_open_book_can_travel (book, TRUE))
    g_assert_true (dcb_open_book_travel (book, TRUE, NULL));
  assert_titles (book, "Night See A");
  dcb_open_file_release (DCB_OPEN_FILE (book));
}

static DcbOpenBook *
open_book (GFile *file)
{
  g_autofree char *etag = NULL;
  g_autoptr (DcbDocument) document = dcb_document_load (file, &etag, NULL);

  return dcb_open_book_new (dcb_document_steal_book (document), file, etag);
}

static void
test_chapters_are_kept_together (void)
{
  g_autoptr (GFile) file = dcb_test_file ("club.dcbs", NULL);
  g_autoptr (DcbOpenBook) book = book_of_three ();
  g_autoptr (DcbOpenBook) same = NULL;
  g_autoptr (DcbOpenBook) resumed = NULL;
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_open_book_chapter (book, 2));
  DcbOpenFile *chapter = DCB_OPEN_FILE (study->open);

  dcb_open_file_hold (chapter);
  dcb_open_file_release (DCB_OPEN_FILE (book));
  g_assert_true (dcb_study_hands_are_open (study, NULL) && !dcb_open_game_can_play (study->open));
  g_assert_true (dcb_study_comment (study, "Saved", NULL) && save_game (study->open, file, NULL));
  g_assert_false (dcb_open_file_is_unsaved (chapter));
  same = open_book (file);
  g_assert_true (same == book);
  g_assert_true (dcb_study_comment (study, "Only stored", NULL) && dcb_open_file_is_unsaved (chapter));
  dcb_open_file_release (chapter);

  g_assert_cmpuint (count_drafts (), ==, 1);
  resumed = open_book (file);
  g_assert_true (resumed != book);
  assert_titles (resumed, "Club A B C");
  g_assert_cmpstr (comment_in (resumed, 2), ==, "Only stored");
}

static void
test_limits_hold_for_the_whole (void)
{
  g_autoptr (GBytes) huge = dcb_test_huge_game (DCB_LIMIT_MOVES - 5);
  g_autoptr (DcbOpenBook) book = book_of_three ();
  g_autoptr (DcbStudy) first = dcb_study_new (dcb_open_book_chapter (book, 0));
  g_autoptr (DcbStudy) second = dcb_study_new (dcb_open_book_chapter (book, 1));
  DcbMove one = dcb_test_move (first->game->rules, "c1-d1"), other = dcb_test_move (first->game->rules, "c4-d4");
  g_autoptr (GError) error = NULL;

  add (book, dcb_game_read (huge, "f", NULL), "Huge");
  g_assert_true (dcb_study_move (first, &one, NULL) && dcb_study_undo (first));
  g_assert_true (dcb_study_move (second, &one, NULL) && dcb_study_move (second, &other, NULL));
  g_assert_false (dcb_study_move (first, &other, &error));
  g_assert_nonnull (strstr (error->message, "200,000"));
  g_assert_false (dcb_study_redo (first));
  g_assert_true (dcb_book_check (dcb_open_book_get_book (book), NULL));
  dcb_open_file_release (DCB_OPEN_FILE (book));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/books/edits-undo", test_edits_undo);
  dcb_test_add_isolated ("/books/chapters-are-kept-together", test_chapters_are_kept_together);
  dcb_test_add_isolated ("/books/limits-hold-for-the-whole", test_limits_hold_for_the_whole);
  return g_test_run ();
}
