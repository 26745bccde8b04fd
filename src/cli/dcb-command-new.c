#include <glib/gi18n.h>

#include "dcb-commands.h"
#include "dcb-library.h"
#include "dcb-overwrite.h"

static char *name;
static char *description;

static const GOptionEntry options[] = {
  { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("Its name; after --set, the default is the file’s"), N_ ("TEXT") },
  { "description", 0, 0, G_OPTION_ARG_STRING, &description, N_ ("Why to play it"), N_ ("TEXT") },
  DCB_FORCE_OPTION,
  { NULL },
};

static gboolean
run (const DcbCall *call, GError **error)
{
  g_autoptr (DcbVariant) variant = dcb_variant_copy (call->rules->variant);
  g_autoptr (GFile) file = g_file_new_for_path (call->files[0]);
  g_autofree char *stem = g_filename_display_basename (call->files[0]);

  /* Changed rules must not pass for the variant that they came from. */
  if (call->variant_changed)
    {
      if (strrchr (stem, '.') != NULL)
        *strrchr (stem, '.') = '\0';
      dcb_variant_set_name (variant, stem);
      dcb_variant_set_description (variant, "");
    }
  if (name != NULL)
    dcb_variant_set_name (variant, name);
  if (description != NULL)
    dcb_variant_set_description (variant, description);
  return dcb_cli_check_holds_no_game (call->files[0], error) && dcb_variant_save (variant, file, NULL, error);
}

const DcbCommand dcb_command_new = {
  "new", N_ ("OUT.dcbv"), N_ ("Write a variant from --variant and --set"), 1, 1, DCB_TAKES_VARIANT, options, run
};
