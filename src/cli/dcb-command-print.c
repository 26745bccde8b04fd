#include <glib/gi18n.h>

#include "dcb-commands.h"
#include "dcb-print.h"

enum
{
  MOST_BOARD_PAGES = 100
};

static char *paper, *boards, *seed;
static gboolean no_backs;

static const GOptionEntry options[] = {
  { "paper", 0, 0, G_OPTION_ARG_STRING, &paper, N_ ("a4 (the default) or letter"), N_ ("SIZE") },
  { "no-backs", 0, 0, G_OPTION_ARG_NONE, &no_backs, N_ ("Leave out the cards’ backs, for printing on one side") },
  { "boards", 0, 0, G_OPTION_ARG_STRING, &boards, N_ ("How many pages of boards to print"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Another number gives the boards other openings"), "N" },
  { NULL },
};

static gboolean
run (const DcbCall *call, GError **error)
{
  gboolean letter = paper != NULL && g_ascii_strcasecmp (paper, "letter") == 0;
  g_autofree char *name = g_ascii_strdown (call->files[0], -1);
  g_autoptr (GBytes) pdf = NULL;
  DcbPrintOptions chosen = { !no_backs, .seed = 1 };

  if (paper != NULL && !letter && g_ascii_strcasecmp (paper, "a4") != 0)
    return dcb_cli_wrong_call (error, _ ("--paper must be a4 or letter, not “%s”"), paper);
  /* Or "print mine.dcbv" would write over the variant. */
  if (!g_str_has_suffix (name, ".pdf"))
    return dcb_cli_wrong_call (error, _ ("the file to write must end in .pdf; choose the rules with --variant"));
  if (!dcb_cli_parse_int ("--boards", boards, 1, MOST_BOARD_PAGES, &chosen.board_pages, error) ||
      !dcb_cli_parse_seed (seed, &chosen.seed, error))
    return FALSE;
  pdf = dcb_print_pdf (call->rules, letter ? DCB_PAPER_LETTER : DCB_PAPER_A4, chosen);
  return dcb_cli_save (call->files[0], pdf, error);
}

const DcbCommand dcb_command_print = { "print",
                                       N_ ("OUT.pdf"),
                                       N_ ("Write cards, boards and the rule sheet for play on paper"),
                                       1,
                                       1,
                                       DCB_TAKES_VARIANT,
                                       options,
                                       run };
