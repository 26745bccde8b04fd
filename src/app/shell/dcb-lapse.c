#include "dcb-lapse.h"

#include <glib/gi18n.h>

#include "dcb-recent.h"

void
dcb_ask_about_lapse (GtkWidget *parent, GFile *file, gboolean saving, DcbAnswered answered)
{
  const DcbResponse cancel = { "cancel", _ ("_Cancel") }, save_as = { "save-as", _ ("Save _As…") };
  const DcbResponse choose = { "choose", _ ("Choose the _File…"), ADW_RESPONSE_SUGGESTED };
  const DcbResponse to_open[] = { cancel, choose, { NULL } }, to_save[] = { cancel, save_as, choose, { NULL } };
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  g_autofree char *body = g_strdup_printf (
      saving
          ? _ ("The desktop’s permission to use “%s” has ended, as it does when you log out. Choose the file again to save your work in it.")
          : _ ("The desktop’s permission to use “%s” has ended, as it does when you log out. Choose the file again to open it, with any unsaved work."),
      name);

  dcb_ask (parent, _ ("Where Is the File?"), body, saving ? to_save : to_open, answered);
}

void
dcb_choose_file_again (GtkWidget *parent, GFile *file, DcbFileChosen chosen)
{
  g_autofree char *name = g_filename_display_basename (g_file_peek_path (file));
  /* Translators: the title of a file chooser, with a file's name */
  g_autofree char *title = g_strdup_printf (_ ("Open “%s” Again"), name);
  g_autoptr (GFile) folder = dcb_recent_get_folder (file);

  dcb_choose_file_in (parent, title, folder, chosen);
}
