#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-caveats.h"
#include "dcb-commands.h"
#include "dcb-warnings.h"

static void
add_messages (JsonBuilder *json, const char *key, GPtrArray *problems)
{
  dcb_cli_json_array (json, key);
  for (guint i = 0; i < problems->len; i++)
    json_builder_add_string_value (json, ((DcbProblem *) problems->pdata[i])->message);
  json_builder_end_array (json);
}

static void
print_warning (const char *path, const DcbProblem *warning)
{
  printf (_ ("%s: warning: %s\n"), path, warning->message);
  if (warning->fix_label != NULL)
    printf (_ ("%s: to mend it: %s\n"), path, warning->fix_label);
}

static void
add_caveats (const DcbDocument *document, GPtrArray *errors, GPtrArray *warnings)
{
  const GPtrArray *skipped = dcb_document_get_skipped (document);

  for (guint i = 0; i < skipped->len; i++)
    dcb_problems_add (errors, NULL, g_strdup (skipped->pdata[i]));
  if (dcb_document_get_doubt (document) != NULL)
    dcb_problems_add (warnings, NULL, g_strdup (dcb_document_get_doubt (document)));
}

static gboolean
check_file (const char *path, JsonBuilder *json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = dcb_cli_load_quietly (path, &error);
  g_autoptr (GPtrArray) errors = dcb_problems_new ();
  g_autoptr (GPtrArray) warnings = document != NULL ? dcb_variant_warnings (document->variant) : dcb_problems_new ();

  if (document != NULL)
    add_caveats (document, errors, warnings);
  else
    dcb_problems_add (errors, NULL, g_strdup (error->message));
  for (guint i = 0; i < errors->len; i++)
    fprintf (stderr, "%s\n", ((DcbProblem *) errors->pdata[i])->message);
  if (json != NULL)
    {
      json_builder_begin_object (json);
      dcb_cli_json_string (json, "path", path);
      dcb_cli_json_boolean (json, "ok", errors->len == 0);
      add_messages (json, "errors", errors);
      add_messages (json, "warnings", warnings);
      json_builder_end_object (json);
    }
  else if (document != NULL && errors->len == 0)
    {
      for (guint i = 0; i < warnings->len; i++)
        print_warning (path, warnings->pdata[i]);
      printf (document->games->len > 0 ? _ ("%s: a valid game\n") : _ ("%s: a valid variant\n"), path);
    }
  return errors->len == 0;
}

static gboolean
run (const DcbCall *call, GError **error)
{
  JsonBuilder *json = call->json ? dcb_cli_json_begin () : NULL;
  gboolean valid = TRUE;

  if (json != NULL)
    dcb_cli_json_array (json, "files");
  for (int i = 0; i < call->n_files; i++)
    valid &= check_file (call->files[i], json);
  if (json != NULL)
    dcb_cli_json_print (json_builder_end_array (json));
  return valid;
}

const DcbCommand dcb_command_check = {
  "check", N_ ("FILE…"), N_ ("Validate games and variants, and warn of odd settings"), 1, G_MAXINT, DCB_TAKES_JSON,
  NULL,    run
};
