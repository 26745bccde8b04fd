#include "dcb-paths.h"

char *
dcb_path_of (DcbPath which)
{
  static const char *const built[] = { "data", "po", "help/C" };
  static const char *const installed[] = { "glib-2.0/schemas", "locale", ("help/C/" GETTEXT_PACKAGE) };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *build_file = g_build_filename (folder, "build.ninja", NULL);

  if (g_file_test (build_file, G_FILE_TEST_EXISTS))
    return g_build_filename (folder, built[which], NULL);
  return g_build_filename (DCB_DATADIR, installed[which], NULL);
}
