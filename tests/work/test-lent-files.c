/* Files of the document portal, which ordinary folders stand in for. tests/window/test_portal.py has the real one. */
#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "dcb-portal.h"
#include "dcb-relink.h"
#include "dcb-test-work.h"

/* Moves the file to that place under the portal's folder. The document that it was in lapses. */
static GFile *
lend (GFile *file, const char *place)
{
  g_autofree char *name = g_build_filename ("run", "doc", place, NULL);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  GFile *lent = dcb_test_file (name, NULL);

  g_assert_cmpint (g_rename (g_file_peek_path (file), g_file_peek_path (lent)), ==, 0);
  if (dcb_file_is_lent (file))
    g_assert_cmpint (g_rmdir (folder), ==, 0);
  return lent;
}

static void
assert_label (GFile *file, const char *expected)
{
  g_autofree char *label = dcb_file_label (file);

  g_assert_cmpstr (label, ==, expected);
}

static void
test_name_alone (void)
{
  g_autoptr (GFile) file = dcb_test_file ("run/doc/503679f/club/game.dcbg", NULL);
  g_autoptr (GFile) own = dcb_test_file ("run/documents/503679f/game.dcbg", NULL);
  g_autoptr (GFile) sandboxed = g_file_new_for_path ("/run/flatpak/doc/503679f/game.dcbg");
  g_autoptr (GError) missing = NULL, looping = NULL;

  g_assert_true (dcb_file_is_lent (sandboxed) && !dcb_file_is_lent (own));
  assert_label (file, "club/game.dcbg");
  g_assert_null (dcb_file_read (file, NULL, &missing));
  g_assert_cmpstr (missing->message, ==, "club/game.dcbg: there is no such file");
  g_assert_false (dcb_error_is_lapse (missing));
  g_assert_true (g_file_make_symbolic_link (file, "game.dcbg", NULL, NULL));
  g_assert_null (g_file_read (file, NULL, &looping));
  g_assert_nonnull (strstr (looping->message, "503679f"));
  dcb_error_relabel (looping, file);
  g_assert_true (strstr (looping->message, "503679f") == NULL && strstr (looping->message, "club/game.dcbg") != NULL);
}

static gboolean
set_host_path (GFile *file, const char *path, gboolean with_zero)
{
  return setxattr (g_file_peek_path (file), "user.document-portal.host-path", path, strlen (path) + with_zero, 0) == 0;
}

static void
test_host_path (void)
{
  g_autoptr (GFile) file = dcb_test_file ("run/doc/1/game.dcbg", "");
  g_autoptr (GFile) in_folder = dcb_test_file ("run/doc/2/club/game.dcbg", NULL);
  g_autoptr (GFile) folder = g_file_get_parent (in_folder);
  g_autoptr (GFile) own = dcb_test_file ("game.dcbg", "");

  if (!set_host_path (file, "/media/club/game.dcbg", TRUE))
    {
      g_test_skip ("the temporary folder has no extended attributes");
      return;
    }
  g_assert_true (set_host_path (folder, "/media/club", FALSE) && set_host_path (own, "/media/club/game.dcbg", FALSE));
  assert_label (file, "/media/club/game.dcbg");
  assert_label (in_folder, "/media/club/game.dcbg");
  g_assert_true (dcb_file_is_same (file, in_folder) && !dcb_file_is_same (file, own));
}

/* As the window does. */
static DcbSession *
open_again (GFile *file, GFile *former)
{
  g_autofree char *etag = NULL;

  g_bytes_unref (dcb_file_read (file, &etag, NULL));
  dcb_relink_drafts (file, etag, former);
  dcb_relink_open_files (file, etag, former);
  return sit_down (open_file (file), &usual);
}

static int
count_moves_in (GFile *file, GFile *former)
{
  DcbSession *session = open_again (file, former);
  int moves = moves_made (session);

  get_up (session);
  return moves;
}

/* A game of one move, with a second in its draft. */
static GFile *
lend_and_play (void)
{
  g_autoptr (GFile) own = file_after ("deal=6 table=0", "a1-b1");
  GFile *file = lend (own, "1/game.dcbg");
  DcbSession *session = open_again (file, NULL);

  g_assert_true (draw (session, "c4-d4"));
  get_up (session);
  return file;
}

static void
test_draft_follows (void)
{
  g_autoptr (GFile) first = lend_and_play ();
  g_autoptr (GFile) own = file_after ("deal=6 table=0", "a1-b1");
  g_autoptr (GFile) copy = lend (own, "2/game.dcbg");
  g_autoptr (GFile) second = NULL, renamed = NULL, other = NULL, namesake = NULL;

  g_assert_cmpint (count_moves_in (copy, NULL), ==, 1);
  second = lend (first, "3/game.dcbg");
  other = file_after ("deal=6 table=0", "a1-a2");
  namesake = lend (other, "4/game.dcbg");
  g_assert_cmpint (count_moves_in (namesake, first), ==, 1);
  g_assert_cmpint (count_moves_in (second, NULL), >, 1);
  renamed = lend (second, "5/renamed.dcbg");
  g_assert_cmpint (count_moves_in (renamed, NULL), ==, 1);
  g_assert_cmpint (count_moves_in (renamed, second), >, 1);
  g_assert_cmpint (count_drafts (), ==, 1);
}

static void
test_saving (void)
{
  g_autoptr (GFile) first = lend_and_play ();
  g_autoptr (GFile) second = lend (first, "2/game.dcbg");
  g_autoptr (GFile) other = file_after (SMALL, "a1-a2");
  DcbSession *session = sit_down (resume_only_draft (), &usual);
  DcbOpenGame *open = dcb_session_open_game (session);
  g_autoptr (GError) lapse = NULL, mismatch = NULL;

  g_assert_false (save_game (open, NULL, &lapse));
  g_assert_true (dcb_error_is_lapse (lapse) && g_str_has_prefix (lapse->message, "game.dcbg was not saved: "));
  dcb_open_file_relink (DCB_OPEN_FILE (open), other);
  g_assert_false (save_game (open, NULL, &mismatch));
  g_assert_error (mismatch, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  /* Opened in another window, the file finds the game that is open. */
  dcb_open_file_relink (DCB_OPEN_FILE (open), first);
  g_assert_cmpint (count_moves_in (second, NULL), >, 1);
  g_assert_true (save_game (open, NULL, NULL));
  get_up (session);
  g_assert_cmpint (count_drafts (), ==, 0);
  g_assert_cmpint (count_moves_in (second, NULL), >, 1);
}

int
main (int argc, char **argv)
{
  g_autofree char *runtime = NULL;

  dcb_test_init_isolated (&argc, &argv);
  runtime = g_build_filename (g_get_home_dir (), "run", NULL);
  g_setenv ("XDG_RUNTIME_DIR", runtime, TRUE);
  dcb_test_add_isolated ("/lent-files/name-alone", test_name_alone);
  dcb_test_add_isolated ("/lent-files/host-path", test_host_path);
  dcb_test_add_isolated ("/lent-files/draft-follows", test_draft_follows);
  dcb_test_add_isolated ("/lent-files/saving", test_saving);
  return g_test_run ();
}
