#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-library.h"

static void
add_entry (JsonBuilder *json, const DcbLibraryEntry *entry)
{
  json_builder_begin_object (json);
  dcb_cli_json_string (json, "id", entry->id);
  dcb_cli_json_boolean (json, "built_in", entry->file == NULL);
  dcb_cli_json_boolean (json, "ok", entry->variant != NULL);
  if (entry->file != NULL)
    dcb_cli_json_string (json, "path", g_file_peek_path (entry->file));
  if (entry->variant != NULL)
    {
      dcb_cli_json_string (json, "name", entry->variant->name);
      dcb_cli_json_string (json, "description", entry->variant->description);
    }
  else
    dcb_cli_json_string (json, "error", entry->error);
  json_builder_end_object (json);
}

static void
print_entry (const DcbLibraryEntry *entry)
{
  const DcbSettings *settings = entry->variant != NULL ? &entry->variant->settings : NULL;

  if (settings == NULL)
    printf (_ ("%-16s broken: %s\n"), entry->id, entry->error);
  else
    printf (_ ("%-16s %s (%d × %d dots, %d players)\n"), entry->id, dcb_variant_display_name (entry->variant),
            settings->columns, settings->rows, settings->players);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();
  JsonBuilder *json;

  g_ptr_array_extend_and_steal (entries, dcb_library_list ());
  if (!call->json)
    {
      for (guint i = 0; i < entries->len; i++)
        print_entry (entries->pdata[i]);
      return TRUE;
    }
  json = dcb_cli_json_begin ();
  dcb_cli_json_array (json, "variants");
  for (guint i = 0; i < entries->len; i++)
    add_entry (json, entries->pdata[i]);
  dcb_cli_json_print (json_builder_end_array (json));
  return TRUE;
}

const DcbCommand dcb_command_variants = { "variants", NULL, N_ ("List the built-in variants and your own"),
                                          0,          0,    DCB_TAKES_JSON,
                                          NULL,       run };
