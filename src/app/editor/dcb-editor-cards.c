#include "dcb-editor-cards.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-library.h"
#include "dcb-task.h"
#include "dcb-window.h"

#define EXPORT "dcb-card-export"

typedef struct
{
  DcbRules *rules;
  DcbCardFormat format;
  GFile *place;  /* the folder that was chosen */
  GFile *folder; /* the new one in it */
  DcbCardFiles *written;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  dcb_rules_unref (export->rules);
  g_clear_object (&export->place);
  g_clear_object (&export->folder);
  g_clear_pointer (&export->written, dcb_card_files_free);
  g_free (export);
}

static gboolean
write_cards (gpointer data, GCancellable *cancellable, GError **error)
{
  Export *export = data;
  g_autofree char *stem = dcb_file_stem (dcb_variant_display_name (export->rules->variant));

  /* Nobody was asked about replacing files, so none is. */
  for (int number = 1; export->folder == NULL || g_file_query_exists (export->folder, NULL); number++)
    {
      g_clear_object (&export->folder);
      export->folder = dcb_file_numbered (export->place, stem, number, "");
    }
  export->written = dcb_card_files_write (export->rules, export->format, export->folder, error);
  return export->written != NULL;
}

static void
tell_files (GtkWidget *parent, const Export *export)
{
  g_autofree char *name = g_file_get_basename (export->folder);
  g_autofree char *files = dcb_card_files_describe (export->written);
  g_autofree char *where = g_strdup_printf (
      export->format == DCB_CARD_FILES_SHEETS
          ? _ ("They are in the new folder “%s”. Import each sheet as a custom deck, with these numbers.")
          : _ ("They are in the new folder “%s”, one picture for each kind."),
      name);
  g_autofree char *body = g_strconcat (where, "\n\n", files, NULL);

  dcb_tell (parent, _ ("Cards Exported"), body);
}

static void
on_written (GObject *parent, gpointer data, const GError *error)
{
  if (dcb_window_outlasted (GTK_WIDGET (parent), error))
    return;
  if (error != NULL)
    dcb_tell (GTK_WIDGET (parent), _ ("Could Not Export"), error->message);
  else
    tell_files (GTK_WIDGET (parent), data);
}

static void
on_place_chosen (GtkWidget *parent, GFile *place)
{
  Export *export = g_object_steal_data (G_OBJECT (parent), EXPORT);

  if (export == NULL)
    return;
  export->place = g_object_ref (place);
  dcb_task_run (G_OBJECT (parent), NULL, write_cards, on_written, export, export_free);
}

void
dcb_editor_export_cards (GtkWidget *parent, const DcbRules *rules, DcbCardFormat format)
{
  Export export = { dcb_rules_ref (rules), format };

  g_object_set_data_full (G_OBJECT (parent), EXPORT, g_memdup2 (&export, sizeof export), export_free);
  dcb_choose_folder (parent, format == DCB_CARD_FILES_SHEETS ? _ ("Export Tabletop Sheet") : _ ("Export Card Pictures"),
                     on_place_chosen);
}
