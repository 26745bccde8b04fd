#include "dcb-export-flags.h"

#include <glib/gi18n.h>

#include "dcb-command.h"

DcbExportOptions dcb_cli_export_options;

const GOptionEntry dcb_cli_export_flags[] = {
  { "no-computer", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.no_computer,
    N_ ("Leave out the computer’s sentences, marks and lines") },
  { "no-summary", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.no_summary,
    N_ ("Leave out the graph and the summary") },
  { "no-auto-diagrams", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.no_automatic_diagrams,
    N_ ("Place diagrams only where the author asks") },
  { "numbers", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.numbers, N_ ("Show move numbers on the boards") },
  { "chains", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.chains, N_ ("Show chains and loops on the boards") },
  { "worksheet", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_export_options.worksheet,
    N_ ("Print the puzzles as a worksheet, with their answers") },
  { NULL },
};

/* In the order of the flags. */
static const DcbExportOption meanings[] = { DCB_OPTION_COMPUTER, DCB_OPTION_SUMMARY, DCB_OPTION_DIAGRAMS,
                                            DCB_OPTION_NUMBERS,  DCB_OPTION_CHAINS,  DCB_OPTION_WORKSHEET };

G_STATIC_ASSERT (G_N_ELEMENTS (meanings) + 1 == G_N_ELEMENTS (dcb_cli_export_flags));

static gboolean
refuse (gsize flag, GError **error)
{
  g_autoptr (GString) heeding = g_string_new (NULL);

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    if (format->options & meanings[flag])
      g_string_append_printf (heeding, "%s%s", heeding->len > 0 ? ", " : "", format->extension);
  /* Translators: a flag, and a list of extensions */
  return dcb_cli_wrong_call (error, _ ("--%s is only for %s"), dcb_cli_export_flags[flag].long_name, heeding->str);
}

gboolean
dcb_cli_check_export_flags (const DcbExportFormat *format, GError **error)
{
  guint heeded = format != NULL ? format->options : 0;

  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (*(gboolean *) dcb_cli_export_flags[i].arg_data && !(heeded & meanings[i]))
      return refuse (i, error);
  return TRUE;
}
