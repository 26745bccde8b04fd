#include "dcb-portal.h"

#include <glib/gi18n.h>
#include <linux/limits.h>
#include <sys/xattr.h>

#include "dcb-files.h"

static GQuark
lapse_quark (void)
{
  return g_quark_from_static_string ("dcb-lapse-error");
}

/* The length of the path up to the end of its ID; 0 unless a name follows one. */
static gsize
measure_document_folder (GFile *file)
{
  g_autofree char *own = g_build_filename (g_get_user_runtime_dir (), "doc/", NULL);
  const char *const mounts[] = { own, "/run/flatpak/doc/" };
  const char *path = g_file_is_native (file) ? g_file_peek_path (file) : "";

  for (gsize i = 0; i < G_N_ELEMENTS (mounts); i++)
    {
      const char *end = g_str_has_prefix (path, mounts[i]) ? strchr (path + strlen (mounts[i]), '/') : NULL;

      if (end != NULL)
        return end - path;
    }
  return 0;
}

gboolean
dcb_file_is_lent (GFile *file)
{
  return measure_document_folder (file) > 0;
}

char *
dcb_file_get_lent_name (GFile *file)
{
  gsize length = measure_document_folder (file);

  return length > 0 ? g_strdup (g_file_peek_path (file) + length + 1) : NULL;
}

gboolean
dcb_file_has_lapsed (GFile *file)
{
  gsize length = measure_document_folder (file);
  g_autofree char *folder = length > 0 ? g_strndup (g_file_peek_path (file), length) : NULL;

  return folder != NULL && !g_file_test (folder, G_FILE_TEST_IS_DIR);
}

gboolean
dcb_file_may_succeed (GFile *file, GFile *former)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *former_name = g_file_get_basename (former);

  return dcb_file_is_lent (file) && g_strcmp0 (name, former_name) == 0 && dcb_file_has_lapsed (former);
}

/* A file that is about to be made in a lent folder has only that folder to tell. */
char *
dcb_file_get_host_path (GFile *file)
{
  char value[PATH_MAX + 1] = ""; /* some releases of the portal end it with a zero, and some do not */
  g_autoptr (GFile) teller = g_object_ref (file);

  while (dcb_file_is_lent (teller))
    {
      g_autoptr (GFile) parent = g_file_get_parent (teller);

      if (getxattr (g_file_peek_path (teller), "user.document-portal.host-path", value, PATH_MAX) > 0)
        return g_strconcat (value, g_file_peek_path (file) + strlen (g_file_peek_path (teller)), NULL);
      g_set_object (&teller, parent);
    }
  return NULL;
}

gboolean
dcb_file_check_not_lapsed (GFile *file, GError **error)
{
  if (!dcb_file_has_lapsed (file))
    return TRUE;
  g_set_error_literal (error, lapse_quark (), 0, _ ("the desktop’s permission to use this file has ended"));
  return FALSE;
}

gboolean
dcb_error_is_lapse (const GError *error)
{
  return error != NULL && error->domain == lapse_quark ();
}

void
dcb_error_relabel (GError *error, GFile *file)
{
  g_autofree char *path = NULL;
  g_autofree char *label = NULL;
  GString *message;

  if (error == NULL || !dcb_file_is_lent (file))
    return;
  path = g_filename_display_name (g_file_peek_path (file));
  label = dcb_file_label (file);
  message = g_string_new (error->message);
  g_string_replace (message, path, label, 0);
  g_free (error->message);
  error->message = g_string_free (message, FALSE);
}
