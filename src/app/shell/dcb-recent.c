#include "dcb-recent.h"

#include "dcb-portal.h"
#include "dcb-preferences.h"

enum
{
  MOST_RECENT_FILES = 6
};

/* A path on the host, as an address, since settings hold only UTF-8. */
static char *
recall_host (const char *uri)
{
  g_autoptr (GVariant) hosts = g_settings_get_value (dcb_preferences (), "recent-host-files");
  char *host = NULL;

  g_variant_lookup (hosts, uri, "s", &host);
  return host;
}

static gboolean
is_superseded (const char *uri, GFile *file, const char *host)
{
  g_autoptr (GFile) other = g_file_new_for_uri (uri);
  g_autofree char *other_host = recall_host (uri);

  if (g_file_equal (other, file))
    return TRUE;
  return host != NULL && other_host != NULL ? g_str_equal (host, other_host) : dcb_file_may_succeed (file, other);
}

static void
rewrite (GFile *file, gboolean adding)
{
  g_auto (GStrv) old = g_settings_get_strv (dcb_preferences (), "recent-files");
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *host_path = adding ? dcb_file_get_host_path (file) : NULL;
  g_autofree char *host = host_path != NULL ? g_filename_to_uri (host_path, NULL, NULL) : NULL;
  const char *recent[MOST_RECENT_FILES + 1] = { adding ? uri : NULL };
  int count = adding;
  GVariantBuilder hosts;

  g_variant_builder_init (&hosts, G_VARIANT_TYPE ("a{ss}"));
  if (host != NULL)
    g_variant_builder_add (&hosts, "{ss}", uri, host);
  for (char **other = old; *other != NULL && count < MOST_RECENT_FILES; other++)
    {
      g_autofree char *other_host = recall_host (*other);

      if (adding ? is_superseded (*other, file, host) : g_str_equal (*other, uri))
        continue;
      recent[count++] = *other;
      if (other_host != NULL)
        g_variant_builder_add (&hosts, "{ss}", *other, other_host);
    }
  g_settings_set_value (dcb_preferences (), "recent-host-files", g_variant_builder_end (&hosts));
  g_settings_set_strv (dcb_preferences (), "recent-files", recent);
}

void
dcb_recent_add (GFile *file)
{
  rewrite (file, TRUE);
}

void
dcb_recent_remove (GFile *file)
{
  rewrite (file, FALSE);
}

GFile *
dcb_recent_get_folder (GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *host = recall_host (uri);
  g_autoptr (GFile) real = host != NULL ? g_file_new_for_uri (host) : g_object_ref (file);

  return dcb_file_is_lent (real) ? NULL : g_file_get_parent (real);
}
