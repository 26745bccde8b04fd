#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "dcb-test-record.h"

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_changed_underneath (void)
{
  g_autoptr (GFile) file = dcb_test_file ("game.dcbg", "a1-b1");
  g_autofree char *etag = NULL;
  g_autoptr (DcbGame) game = dcb_game_load (file, &etag, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (dcb_game_save (game, file, &etag, NULL));
  g_assert_true (dcb_game_save (game, file, &etag, NULL));
  g_object_unref (dcb_test_file ("game.dcbg", "theirs"));
  g_assert_false (dcb_game_save (game, file, &etag, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (file, "theirs");
  g_file_delete (file, NULL, NULL);
  g_assert_true (dcb_game_save (game, file, &etag, NULL));
}

/* A limit on file size stands in for a full disk. */
static void
test_failed_save (void)
{
  g_autoptr (GFile) file = dcb_test_file ("saves/game.dcbg", "old");
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_malloc0 (1 << 20), 1 << 20);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1 << 10, usual.rlim_max });
  dcb_file_write (file, bytes, NULL, &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_nonnull (strstr (error->message, "game.dcbg was not saved"));
  assert_holds (file, "old");
  g_assert_true (g_file_delete (file, NULL, NULL) && g_file_delete (folder, NULL, NULL));
}

static void
test_links_and_permissions (void)
{
  g_autoptr (GFile) file = dcb_test_file ("real", "old");
  g_autoptr (GFile) link = dcb_test_file ("link", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  GStatBuf status;

  g_chmod (g_file_peek_path (file), 0600);
  g_assert_true (g_file_make_symbolic_link (link, "real", NULL, NULL));
  g_assert_true (dcb_file_write (link, bytes, NULL, NULL));
  assert_holds (file, "new");
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

/* Root may use any group, and others one that they are in. */
static gid_t
find_other_group (void)
{
  gid_t groups[256];

  for (int i = getgroups (G_N_ELEMENTS (groups), groups) - 1; i >= 0; i--)
    if (groups[i] != getegid ())
      return groups[i];
  return getegid () + 1;
}

static void
test_keeps_owners (void)
{
  g_autoptr (GFile) file = dcb_test_file ("club.dcbg", "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  uid_t owner = geteuid () == 0 ? 1 : geteuid ();
  gid_t group = find_other_group ();
  GStatBuf status;

  if (chown (g_file_peek_path (file), owner, group) != 0)
    {
      g_test_skip ("this user has no second group");
      return;
    }
  g_chmod (g_file_peek_path (file), 0660);
  g_assert_true (dcb_file_write (file, bytes, NULL, NULL));
  assert_holds (file, "new");
  g_stat (g_file_peek_path (file), &status);
  g_assert_cmpuint (status.st_uid, ==, owner);
  g_assert_cmpuint (status.st_gid, ==, group);
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

static void
assert_attribute_kept (const char *name, const void *value, gsize size)
{
  g_autoptr (GFile) file = dcb_test_file ("club.dcbg", "old");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  char found[64];
  gssize found_size;

  if (setxattr (g_file_peek_path (file), name, value, size, 0) != 0)
    {
      g_test_skip ("this file system lacks the attribute");
      return;
    }
  g_assert_true (dcb_file_write (file, bytes, NULL, NULL));
  assert_holds (file, "new");
  found_size = getxattr (g_file_peek_path (file), name, found, sizeof found);
  g_assert_cmpmem (found, found_size, value, size);
}

static void
test_keeps_extended_attributes (void)
{
  assert_attribute_kept ("user.xdg.tags", "club\0night", 10);
}

/* As the kernel stores it: a version, then the kind, rights and id of the owner, user 1, group, mask and others. */
static void
test_keeps_access_list (void)
{
  static const char list[] = "\2\0\0\0"
                             "\1\0\6\0\xFF\xFF\xFF\xFF"
                             "\2\0\6\0\1\0\0\0"
                             "\4\0\4\0\xFF\xFF\xFF\xFF"
                             "\x10\0\6\0\xFF\xFF\xFF\xFF"
                             "\x20\0\0\0\xFF\xFF\xFF\xFF";

  assert_attribute_kept ("system.posix_acl_access", list, sizeof list - 1);
}

static void
test_not_files (void)
{
  static const char *const cases[][2] = { { "pipe", "not a regular file" },
                                          { "folder", "is a folder" },
                                          { "missing", "no such file" } };
  g_autoptr (GFile) pipe = dcb_test_file ("pipe", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);

  g_assert_cmpint (mkfifo (g_file_peek_path (pipe), 0600), ==, 0);
  g_object_unref (dcb_test_file ("folder/file", ""));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) file = dcb_test_file (cases[i][0], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (dcb_document_load (file, NULL, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
  g_assert_false (dcb_file_write (pipe, bytes, NULL, NULL));
}

static void
test_variant_keeps_foreign_xml (void)
{
  g_autoptr (GFile) file = dcb_test_file ("mine.dcbv", "<variant xmlns:x='urn:x' x:stars='5'/>");
  g_autoptr (DcbVariant) variant = dcb_variant_load (file, NULL, NULL);
  g_autofree char *text = NULL;

  g_assert_true (dcb_variant_save (variant, file, NULL, NULL));
  variant->settings.players = 5;
  g_assert_false (dcb_variant_save (variant, file, NULL, NULL));
  g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL);
  g_assert_true (strstr (text, "x:stars=\"5\"") != NULL && strstr (text, "players=\"2\"") != NULL);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/files/changed-underneath", test_changed_underneath);
  dcb_test_add_isolated ("/files/failed-save", test_failed_save);
  dcb_test_add_isolated ("/files/links-and-permissions", test_links_and_permissions);
  dcb_test_add_isolated ("/files/keeps-owners", test_keeps_owners);
  dcb_test_add_isolated ("/files/keeps-extended-attributes", test_keeps_extended_attributes);
  dcb_test_add_isolated ("/files/keeps-access-list", test_keeps_access_list);
  dcb_test_add_isolated ("/files/not-files", test_not_files);
  dcb_test_add_isolated ("/files/variant-keeps-foreign-xml", test_variant_keeps_foreign_xml);
  return g_test_run ();
}
