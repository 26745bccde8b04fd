/* Reading and replacing whole files safely. */
#include "dcb-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "dcb-error.h"
#include "dcb-portal.h"

enum
{
  LONGEST_STEM = 100 /* bytes */
};

char *
dcb_file_label (GFile *file)
{
  g_autoptr (GFile) here = g_file_new_for_path (".");
  g_autofree char *relative = g_file_get_relative_path (here, file);
  g_autofree char *lent_name = dcb_file_get_lent_name (file);
  g_autofree char *host_path = dcb_file_get_host_path (file);

  if (lent_name != NULL)
    return g_filename_display_name (host_path != NULL ? host_path : lent_name);
  if (relative != NULL)
    return g_filename_display_name (relative);
  return g_file_is_native (file) ? g_filename_display_name (g_file_peek_path (file)) : g_file_get_parse_name (file);
}

char *
dcb_file_short_label (GFile *file)
{
  g_autofree char *label = dcb_file_label (file);

  return g_path_get_basename (label);
}

char *
dcb_file_stem (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *stem = g_string_new (NULL);
  gboolean gap = FALSE;

  for (const char *at = valid; *at != '\0' && stem->len < LONGEST_STEM; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);
      gboolean wanted = g_unichar_isalnum (letter) || (stem->len > 0 && !gap && g_unichar_ismark (letter));

      if (wanted && gap && stem->len > 0)
        g_string_append_c (stem, '-');
      if (wanted)
        g_string_append_unichar (stem, g_unichar_tolower (letter));
      gap = !wanted;
    }
  return g_string_free (stem->len > 0 ? stem : g_string_assign (stem, "untitled"), FALSE);
}

static gboolean
fail_with_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  return FALSE;
}

static gboolean
check_regular (GFileInfo *info, GError **error)
{
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, _ ("this is a folder, not a file"));
  else if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                         _ ("this is not a regular file, but a pipe, a device or a broken link"));
  return g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR;
}

/* A file's time can be too coarse to show a change, so our tag is a digest of the content. */
char *
dcb_bytes_etag (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_MD5, bytes);
}

static GBytes *
read_file (GFile *file, GError **error)
{
  enum
  {
    CHUNK = 1 << 16
  };
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type,standard::size", 0, NULL, error);
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GByteArray) data = NULL;
  gssize count = 1;

  if (info == NULL || !check_regular (info, error) ||
      (g_file_info_get_size (info) > DCB_LIMIT_FILE && !dcb_fail_limit (error, DCB_LIMIT_FILE)))
    return NULL;
  stream = g_file_read (file, NULL, error);
  data = g_byte_array_sized_new (g_file_info_get_size (info) + CHUNK);
  /* The size that was reported may be wrong, or the file may be growing. */
  while (stream != NULL && count > 0 && data->len <= DCB_LIMIT_FILE)
    {
      guint length = data->len;

      g_byte_array_set_size (data, length + CHUNK);
      count = g_input_stream_read (G_INPUT_STREAM (stream), data->data + length, CHUNK, NULL, error);
      g_byte_array_set_size (data, length + MAX (count, 0));
    }
  if (stream == NULL || count < 0 || (data->len > DCB_LIMIT_FILE && !dcb_fail_limit (error, DCB_LIMIT_FILE)))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
dcb_file_read (GFile *file, char **etag, GError **error)
{
  g_autofree char *label = dcb_file_label (file);
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = dcb_file_check_not_lapsed (file, &cause) ? read_file (file, &cause) : NULL;

  dcb_error_relabel (cause, file);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("%s: there is no such file"), label);
  else if (bytes == NULL)
    g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", label);
  else if (etag != NULL)
    *etag = dcb_bytes_etag (bytes);
  return bytes;
}

/* A file that has gone is no reason not to save. */
static gboolean
check_unchanged (GFile *file, const char *etag, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (file, NULL);
  g_autofree char *found = bytes != NULL ? dcb_bytes_etag (bytes) : NULL;

  if (g_strcmp0 (found, etag) == 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("it has been changed by another program or window"));
  return FALSE;
}

static gboolean
write_all (int descriptor, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      gssize count = write (descriptor, data, left);

      if (count < 0 && errno != EINTR)
        return FALSE;
      data += MAX (count, 0);
      left -= MAX (count, 0);
    }
  return g_fsync (descriptor) == 0;
}

/* An attribute that we may not read or set is no reason to lose the save; a full disk is. */
static gboolean
copy_extended_attributes (const char *from, int descriptor)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize length = listxattr (from, names, XATTR_LIST_MAX);

  /* The folder's default access list must not let in those whom the old file kept out. */
  fremovexattr (descriptor, "system.posix_acl_access");
  for (const char *name = names; name - names < length; name += strlen (name) + 1)
    {
      /* The others of that kind vouch for the old content. */
      gboolean wanted = !g_str_has_prefix (name, "security.") || g_str_equal (name, "security.selinux");
      gssize size = wanted ? getxattr (from, name, value, XATTR_SIZE_MAX) : -1;

      if (size >= 0 && fsetxattr (descriptor, name, value, size, 0) != 0 && (errno == ENOSPC || errno == EDQUOT))
        return FALSE;
    }
  return TRUE;
}

/* Only root may give a file away, but any member may give it to the group. */
static gboolean
copy_owners (const GStatBuf *old, int descriptor)
{
  return fchown (descriptor, old->st_uid, old->st_gid) == 0 || fchown (descriptor, (uid_t) -1, old->st_gid) == 0 ||
         errno != EDQUOT;
}

static gboolean
copy_access (const char *from, int descriptor)
{
  GStatBuf old;

  if (g_stat (from, &old) != 0)
    return TRUE;
  if (!copy_owners (&old, descriptor) || !copy_extended_attributes (from, descriptor))
    return FALSE;
  fchmod (descriptor, old.st_mode & 0777);
  return TRUE;
}

/* GIO writes in place when the folder is read-only or the file has a second link, and so can leave half a file;
 * g_file_set_contents() forgets the file's permissions, and fails on a long name. */
static gboolean
replace_local (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (real != NULL ? real : path);
  g_autofree char *temporary = g_build_filename (folder, ".dcb-saving-XXXXXX", NULL);
  int descriptor, failure = 0;

  if (real != NULL && g_access (real, W_OK) != 0)
    return fail_with_errno (error, errno);
  descriptor = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return fail_with_errno (error, errno);
  if ((real != NULL && !copy_access (real, descriptor)) || !write_all (descriptor, bytes))
    failure = errno;
  if (close (descriptor) != 0 && failure == 0)
    failure = errno;
  if (failure == 0 && g_rename (temporary, real != NULL ? real : path) != 0)
    failure = errno;
  if (failure != 0)
    g_unlink (temporary);
  return failure == 0 || fail_with_errno (error, failure);
}

static gboolean
write_file (GFile *file, GBytes *bytes, const char *etag, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (file, "standard::type", 0, NULL, NULL);

  if (info != NULL && (!check_regular (info, error) || (etag != NULL && !check_unchanged (file, etag, error))))
    return FALSE;
  if (g_file_is_native (file))
    return replace_local (g_file_peek_path (file), bytes, error);
  return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL, FALSE, 0, NULL,
                                  NULL, error);
}

gboolean
dcb_file_write (GFile *file, GBytes *bytes, char **etag, GError **error)
{
  g_autofree char *label = dcb_file_label (file);

  if (!dcb_file_check_not_lapsed (file, error) || !write_file (file, bytes, etag != NULL ? *etag : NULL, error))
    {
      /* Translators: this comes before the cause of an error */
      g_prefix_error (error, _ ("%s was not saved: "), label);
      return FALSE;
    }
  if (etag != NULL)
    {
      g_free (*etag);
      *etag = dcb_bytes_etag (bytes);
    }
  return TRUE;
}

/* The portal can lend one file under several addresses. */
static gboolean
have_same_host_path (GFile *one, GFile *other)
{
  g_autofree char *first = dcb_file_get_host_path (one);
  g_autofree char *second = first != NULL ? dcb_file_get_host_path (other) : NULL;

  return second != NULL && g_str_equal (first, second);
}

gboolean
dcb_file_is_same (GFile *one, GFile *other)
{
  g_autoptr (GFileInfo) first = g_file_query_info (one, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  g_autoptr (GFileInfo) second = g_file_query_info (other, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
  const char *id = first != NULL ? g_file_info_get_attribute_string (first, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

  return g_file_equal (one, other) || have_same_host_path (one, other) ||
         (id != NULL && second != NULL &&
          g_strcmp0 (id, g_file_info_get_attribute_string (second, G_FILE_ATTRIBUTE_ID_FILE)) == 0);
}

GFile *
dcb_file_numbered (GFile *folder, const char *stem, int number, const char *extension)
{
  g_autofree char *name =
      number > 1 ? g_strdup_printf ("%s-%d%s", stem, number, extension) : g_strconcat (stem, extension, NULL);

  return g_file_get_child (folder, name);
}

GFile *
dcb_file_create (GFile *folder, const char *stem, const char *extension, GBytes *bytes, GError **error)
{
  if (g_mkdir_with_parents (g_file_peek_path (folder), 0777) != 0)
    {
      int number = errno;
      g_autofree char *label = dcb_file_label (folder);

      fail_with_errno (error, number);
      g_prefix_error (error, "%s: ", label);
      return NULL;
    }
  for (int number = 1;; number++)
    {
      g_autoptr (GFile) file = dcb_file_numbered (folder, stem, number, extension);
      /* Claiming the name first keeps two windows from choosing the same one. */
      int descriptor = g_open (g_file_peek_path (file), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

      if (descriptor < 0 && errno == EEXIST)
        continue;
      if (descriptor >= 0)
        close (descriptor);
      if (dcb_file_write (file, bytes, NULL, error))
        return g_steal_pointer (&file);
      if (descriptor >= 0)
        g_file_delete (file, NULL, NULL);
      return NULL;
    }
}
