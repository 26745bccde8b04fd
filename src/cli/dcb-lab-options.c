#include "dcb-lab-options.h"

#include <errno.h>
#include <stdio.h>

#include "dcb-error.h"
#include "dcb-shard.h"

enum
{
  MOST_THREADS = 1024
};

DcbLabFlags dcb_lab_flags;

static void
show_progress (double done, gpointer data)
{
  dcb_cli_progress (_ ("%.0f%% done; Ctrl-C stops and reports"), floor (100 * done));
}

static gboolean
check_report (const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) nothing = dcb_report_write (NULL, path, &cause);

  if (nothing == NULL)
    return dcb_cli_wrong_call (error, "%s", cause->message);
  return dcb_cli_check_folder (path, error) && dcb_cli_check_holds_no_game (path, error);
}

gboolean
dcb_lab_begin (DcbLabRun *run, gint64 default_games, GError **error)
{
  const DcbLabFlags *flags = &dcb_lab_flags;
  g_autoptr (GError) cause = NULL;

  *run = (DcbLabRun){ default_games, 1, DCB_LEVEL_MEDIUM, { 0, &dcb_cli_interrupted, show_progress } };
  if (flags->games != NULL && !g_ascii_string_to_signed (flags->games, 10, 1, DCB_MAX_GAMES, &run->games, NULL))
    return dcb_cli_wrong_call (error, _ ("--games must be a whole number from 1 to %.0f, not “%s”"),
                               (double) DCB_MAX_GAMES, flags->games);
  if (flags->level != NULL && !dcb_level_parse (flags->level, &run->level, &cause))
    return dcb_cli_wrong_call (error, "%s", cause->message);
  for (char **path = flags->reports; path != NULL && *path != NULL; path++)
    if (!check_report (*path, error))
      return FALSE;
  return dcb_cli_parse_seed (flags->seed, &run->seed, error) &&
         dcb_cli_parse_int ("--threads", flags->threads, 1, MOST_THREADS, &run->work.threads, error);
}

static gboolean
write_charts (const DcbReport *report, const char *folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (folder);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return dcb_fail (error, DCB_ERROR_INVALID, "%s: %s", name, g_strerror (errno));
  for (guint i = 0; i < report->charts->len; i++)
    {
      const DcbReportChart *entry = report->charts->pdata[i];
      g_autofree char *path = g_strconcat (folder, G_DIR_SEPARATOR_S, entry->id, ".svg", NULL);
      g_autoptr (GBytes) svg = dcb_chart_to_svg (entry->chart);

      if (!dcb_cli_save (path, svg, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_lab_finish (const DcbReport *report, JsonBuilder *json, GError **error)
{
  dcb_cli_progress_clear ();
  if (json != NULL)
    {
      dcb_report_add_json (report, json);
      dcb_cli_json_print (json);
    }
  else
    {
      g_autofree char *text = dcb_report_to_text (report);

      fputs (text, stdout);
    }
  for (char **path = dcb_lab_flags.reports; path != NULL && *path != NULL; path++)
    {
      g_autoptr (GBytes) bytes = dcb_report_write (report, *path, error);

      if (bytes == NULL || !dcb_cli_save (*path, bytes, error))
        return FALSE;
    }
  if (dcb_lab_flags.charts != NULL && !write_charts (report, dcb_lab_flags.charts, error))
    return FALSE;
  return !g_atomic_int_get (&dcb_cli_interrupted) ||
         dcb_fail (error, DCB_ERROR_STOPPED, _ ("Interrupted: the figures are of the games that were finished."));
}

DcbRules *
dcb_lab_named_rules (const DcbCall *call)
{
  g_autoptr (DcbVariant) variant = dcb_variant_copy (call->rules->variant);
  g_autofree char *stem = g_utf8_substring (variant->name, 0, MIN (200, g_utf8_strlen (variant->name, -1)));
  g_autofree char *name = g_strconcat (stem, "*", NULL);

  if (call->variant_changed)
    dcb_variant_set_name (variant, name);
  return dcb_rules_new (variant, NULL);
}
