#include <glib/gi18n.h>
#include <locale.h>

#include "dcb-application.h"
#include "dcb-paths.h"

int
main (int argc, char **argv)
{
  g_autofree char *translations = dcb_path_of (DCB_PATH_LOCALE);
  g_autoptr (GApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name (_ ("Dots, Cards and Boxes"));
  application = dcb_application_new ();
  return g_application_run (application, argc, argv);
}
