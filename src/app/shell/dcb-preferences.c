#include "dcb-preferences.h"

#include "dcb-compat.h"
#include "dcb-paths.h"

enum
{
  DOUBLINGS_PER_STEP = 2, /* from one effort on the list to the next */
};

GSettings *
dcb_preferences (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autofree char *folder = dcb_path_of (DCB_PATH_SCHEMAS);
      GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
      g_autoptr (GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
      g_autoptr (GSettingsSchema) schema =
          g_settings_schema_source_lookup (own != NULL ? own : system, DCB_APPLICATION_ID, TRUE);

      if (schema == NULL)
        g_error ("The settings schema is missing: run glib-compile-schemas %s", folder);
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

int
dcb_preferences_analysis_doublings (void)
{
  return DOUBLINGS_PER_STEP * ((int) g_settings_get_uint (dcb_preferences (), "analysis-effort") - 1);
}

gboolean
dcb_preferences_has_solved (const char *id)
{
  g_auto (GStrv) solved = g_settings_get_strv (dcb_preferences (), "solved");

  return g_strv_contains ((const char *const *) solved, id);
}

void
dcb_preferences_add_solved (const char *id)
{
  g_auto (GStrv) solved = g_settings_get_strv (dcb_preferences (), "solved");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) more = NULL;

  for (char **other = solved; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      g_strv_builder_add (builder, *other);
  g_strv_builder_add (builder, id);
  more = g_strv_builder_end (builder);
  g_settings_set_strv (dcb_preferences (), "solved", (const char *const *) more);
}

void
dcb_preferences_show (GtkWindow *parent)
{
  static const char *const switches[] = { "always-wait", "preview", "choose-refills", "sound" };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/dcb/shell/dcb-preferences.ui");

  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (dcb_preferences (), switches[i], gtk_builder_get_object (builder, switches[i]), "active",
                     G_SETTINGS_BIND_DEFAULT);
  dcb_present_dialog (GTK_WIDGET (parent), GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}
