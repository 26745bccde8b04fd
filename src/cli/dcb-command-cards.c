#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-card-files.h"
#include "dcb-commands.h"

static gboolean sheet, svg;

static const GOptionEntry options[] = {
  { "sheet", 0, 0, G_OPTION_ARG_NONE, &sheet, N_ ("Put the whole deck on one sheet, for a virtual tabletop") },
  { "svg", 0, 0, G_OPTION_ARG_NONE, &svg, N_ ("Write single pictures as SVG, not PNG") },
  { NULL },
};

static void
print_json (const DcbCardFiles *written)
{
  JsonBuilder *json = dcb_cli_json_begin ();
  guint last = written->files->len - 1;

  if (sheet)
    {
      dcb_cli_json_int (json, "columns", written->columns);
      dcb_cli_json_int (json, "rows", written->rows);
    }
  dcb_cli_json_int (json, "card_width", written->width);
  dcb_cli_json_int (json, "card_height", written->height);
  dcb_cli_json_string (json, "back", g_array_index (written->files, DcbCardFile, last).name);
  dcb_cli_json_array (json, "faces");
  for (guint i = 0; i < last; i++)
    {
      const DcbCardFile *file = &g_array_index (written->files, DcbCardFile, i);

      json_builder_begin_object (json);
      dcb_cli_json_string (json, "file", file->name);
      dcb_cli_json_int (json, "cards", file->cards);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  dcb_cli_json_print (json);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_path (call->files[0]);
  g_autoptr (DcbCardFiles) written = NULL;
  g_autofree char *text = NULL;

  if (sheet && svg)
    return dcb_cli_wrong_call (error, _ ("a sheet is always PNG; leave out --sheet or --svg"));
  written = dcb_card_files_write (call->rules,
                                  sheet ? DCB_CARD_FILES_SHEETS
                                  : svg ? DCB_CARD_FILES_SVG
                                        : DCB_CARD_FILES_PNG,
                                  folder, error);
  if (written == NULL)
    return FALSE;
  text = dcb_card_files_describe (written);
  if (call->json)
    print_json (written);
  else
    puts (text);
  return TRUE;
}

const DcbCommand dcb_command_cards = { "cards",
                                       N_ ("FOLDER"),
                                       N_ ("Write the cards as pictures, or as a sheet for virtual tabletops"),
                                       1,
                                       1,
                                       DCB_TAKES_JSON | DCB_TAKES_VARIANT,
                                       options,
                                       run };
