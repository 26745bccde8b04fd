/* Chooses the command of dcb-cli, parses its options and turns its result into an exit status. */
#include <errno.h>
#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-export-flags.h"

#define ADDRESS(name) &dcb_command_##name,

enum
{
  EXIT_BAD_INPUT = 1,
  EXIT_WRONG_CALL = 2
};

static const DcbCommand *const commands[] = { DCB_COMMANDS (ADDRESS) };

static gboolean json;
static char *variant_name;
static char **changes;

static const GOptionEntry json_options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the result as one JSON object") },
  { NULL },
};

static const GOptionEntry variant_options[] = {
  { "variant", 0, 0, G_OPTION_ARG_FILENAME, &variant_name, N_ ("Start from this variant; the default is standard"),
    N_ ("NAME|FILE") },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &changes, N_ ("Change a setting, as in columns=5 or deck.force=10"),
    N_ ("KEY=VALUE") },
  { NULL },
};

static void
print_usage (FILE *out)
{
  fprintf (out, "%s\n\n%s\n", _ ("Usage: dcb-cli COMMAND [OPTION…] [FILE…]"), _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (out, "  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (out, "\n%s\n",
           _ ("“dcb-cli COMMAND --help” lists a command’s options, and “dcb-cli --version” prints the version."));
}

static DcbRules *
make_rules (GError **error)
{
  g_autoptr (DcbVariant) variant = dcb_cli_find_variant (variant_name != NULL ? variant_name : "standard", error);

  for (char **change = changes; variant != NULL && change != NULL && *change != NULL; change++)
    {
      gboolean formed =
          strchr (*change, '=') != NULL || dcb_cli_wrong_call (error, _ ("--set takes KEY=VALUE, not “%s”"), *change);

      if (!formed || !dcb_variant_assign (variant, *change, error))
        return NULL;
    }
  return variant != NULL ? dcb_rules_new (variant, error) : NULL;
}

static void
on_interrupt (int number)
{
  g_atomic_int_set (&dcb_cli_interrupted, TRUE);
}

static gboolean
parse_arguments (const DcbCommand *command, GStrv *arguments, GError **error)
{
  const char *wanted = command->arguments != NULL && *command->arguments != '\0' ? _ (command->arguments) : "";
  g_autoptr (GOptionContext) context = g_option_context_new (wanted);
  int count;

  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->takes & DCB_TAKES_VARIANT)
    g_option_context_add_main_entries (context, variant_options, GETTEXT_PACKAGE);
  if (command->takes & DCB_TAKES_EXPORT)
    g_option_context_add_main_entries (context, dcb_cli_export_flags, GETTEXT_PACKAGE);
  if (command->takes & DCB_TAKES_JSON)
    g_option_context_add_main_entries (context, json_options, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;
  /* GLib leaves "--" in place when what follows it looks like an option. */
  count = (int) g_strv_length (*arguments);
  for (int i = 1; i < count; i++)
    if (g_str_equal ((*arguments)[i], "--"))
      {
        g_free ((*arguments)[i]);
        memmove (*arguments + i, *arguments + i + 1, (count-- - i) * sizeof (char *));
        break;
      }
  if (count - 1 < command->least_files)
    return dcb_cli_wrong_call (error, _ ("too few arguments: it takes %s"), wanted);
  if (command->most_files >= 0 && count - 1 > command->most_files)
    return dcb_cli_wrong_call (error, _ ("“%s” is one argument too many"), (*arguments)[command->most_files + 1]);
  return TRUE;
}

static gboolean
run (const DcbCommand *command, char **argv, GError **error)
{
  g_auto (GStrv) arguments = g_strdupv (argv);
  g_autoptr (DcbRules) rules = NULL;
  DcbCall call;

  if (!parse_arguments (command, &arguments, error))
    return FALSE;
  if (command->takes & DCB_TAKES_VARIANT)
    {
      rules = make_rules (error);
      if (rules == NULL)
        return FALSE;
    }
  if (command->takes & DCB_TAKES_INTERRUPT)
    sigaction (SIGINT, &(struct sigaction){ .sa_handler = on_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART }, NULL);
  call = (DcbCall){ arguments + 1, (int) g_strv_length (arguments) - 1,     json,
                    rules,         variant_name != NULL || changes != NULL, changes != NULL };
  return command->run (&call, error);
}

static int
run_and_report (const DcbCommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("dcb-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;
  gboolean done;

  g_set_prgname (program);
  done = run (command, argv, &error);
  dcb_cli_progress_clear ();
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      fprintf (stderr, _ ("The result could not be written: %s\n"), g_strerror (errno));
      return EXIT_BAD_INPUT;
    }
  if (error != NULL && error->domain == G_OPTION_ERROR)
    {
      fprintf (stderr, _ ("%s: %s\nTry “%s --help”.\n"), program, error->message, program);
      return EXIT_WRONG_CALL;
    }
  if (error != NULL)
    fprintf (stderr, "%s\n", error->message);
  return done ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

int
main (int argc, char **argv)
{
  const char *word = argc > 1 ? argv[1] : "";

  setlocale (LC_ALL, "");
  /* With no locale set, names and messages would lose every letter outside ASCII. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, DCB_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* Only paths are ever opened, so do not start the desktop's file services. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  /* A limit on file size then fails the write, as a full disk does, instead of killing the program halfway. */
  signal (SIGXFSZ, SIG_IGN);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (word, commands[i]->name))
      return run_and_report (commands[i], argv + 1);
  if (g_str_equal (word, "--version"))
    return puts ("dcb-cli " DCB_VERSION) < 0;
  if (g_str_equal (word, "--help") || g_str_equal (word, "-h") || g_str_equal (word, "help"))
    {
      print_usage (stdout);
      return EXIT_SUCCESS;
    }
  if (argc > 1)
    fprintf (stderr, _ ("dcb-cli: there is no command called “%s”\n\n"), word);
  print_usage (stderr);
  return EXIT_WRONG_CALL;
}
