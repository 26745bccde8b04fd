#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-caveats.h"
#include "dcb-commands.h"
#include "dcb-error.h"
#include "dcb-export-flags.h"
#include "dcb-game-position.h"
#include "dcb-overwrite.h"

static char *move_text;
static char *game_text;
static char *position_text;
static gboolean public;

static const GOptionEntry options[] = {
  { "move", 0, 0, G_OPTION_ARG_STRING, &move_text, N_ ("Picture the position after this move; 0 is the start"), "N" },
  { "game", 0, 0, G_OPTION_ARG_STRING, &game_text, N_ ("Take this game from a file of many, counting from 1"), "N" },
  { "position", 0, 0, G_OPTION_ARG_STRING, &position_text,
    N_ ("Start from the position after this move, or “last”: earlier moves become its set-up"), "N" },
  { "public", 0, 0, G_OPTION_ARG_NONE, &public, N_ ("Leave out all that the public has not seen") },
  DCB_FORCE_OPTION,
  { NULL },
};

/* A variant is pictured, or written as a game, with nothing dealt. */
static DcbGame *
make_empty_game (const DcbVariant *variant)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  return dcb_game_new_undealt (rules);
}

static void
show_progress (double done, gpointer data)
{
  dcb_cli_progress (_ ("Exporting: %d%%"), (int) (100 * done));
}

/* A study stays whole where the format can hold it, and the games of an import can become one. */
static gboolean
takes_all (const DcbDocument *document, const DcbExportFormat *format)
{
  return game_text == NULL && position_text == NULL && format->holds_study &&
         (document->book != NULL || (document->games->len > 1 && g_str_equal (format->extension, "." DCB_BOOK_SUFFIX)));
}

/* The game from where --position says. */
static DcbGame *
take_position (const DcbGame *game, const char *path, GError **error)
{
  const DcbNode *last = dcb_node_last (game->root);
  int move = last->number;
  DcbGame *taken = NULL;

  if (!g_str_equal (position_text, "last") &&
      !dcb_cli_parse_int ("--position", position_text, 0, G_MAXINT, &move, error))
    return NULL;
  if (move > last->number)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: there is no move %d: the last is %d"), path, move, last->number);
  else if ((taken = dcb_game_copy_from (game, dcb_node_seek (last, move), error)) == NULL)
    g_prefix_error (error, "%s: ", path);
  return taken;
}

static GBytes *
convert (DcbDocument *document, const char *path, const DcbExportFormat *format, int number, int move, GError **error)
{
  DcbExportOptions wanted = dcb_cli_export_options;
  DcbBook untitled = { (char *) "", (char *) "", document->games };
  g_autoptr (DcbGame) taken = NULL;
  const DcbGame *game;

  wanted.public = public;
  wanted.progress = show_progress;
  if (takes_all (document, format) || (document->book != NULL && document->games->len == 0))
    return dcb_export_book (document->book != NULL ? document->book : &untitled, format, &wanted, error);
  if (g_str_equal (format->extension, ".dcbv") && document->games->len == 0)
    return public ? dcb_variant_write (document->variant) : dcb_document_write_variant (document);
  if (document->games->len == 0)
    g_ptr_array_add (document->games, make_empty_game (document->variant));
  game = game_text != NULL ? dcb_document_find_game (document, number, path, error) : document->games->pdata[0];
  if (game == NULL)
    return NULL;
  if (game_text == NULL && document->games->len > 1)
    fprintf (stderr, _ ("%s: warning: this is only the first of its %u games; --game picks another\n"), path,
             document->games->len);
  if (position_text != NULL && (taken = take_position (game, path, error)) == NULL)
    return NULL;
  game = taken != NULL ? taken : game;
  wanted.node = move_text != NULL ? dcb_node_seek (game->root, move) : NULL;
  if (move_text == NULL || wanted.node->number == move)
    return dcb_export (game, format, &wanted, error);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: there is no move %d: the last is %d"), path, move, wanted.node->number);
  return NULL;
}

static gboolean
run (const DcbCall *call, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const DcbExportFormat *format = dcb_export_format_find (call->files[1], &cause);
  g_autoptr (DcbDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  int number = 1, move = G_MAXINT;

  if (format == NULL)
    return dcb_cli_wrong_call (error, "%s", cause->message);
  if (move_text != NULL && !format->one_position)
    return dcb_cli_wrong_call (error, _ ("--move is only for pictures: .png and .svg"));
  if (!dcb_cli_check_export_flags (format, error) ||
      !dcb_cli_parse_int ("--move", move_text, 0, G_MAXINT, &move, error) ||
      !dcb_cli_parse_int ("--game", game_text, 1, G_MAXINT, &number, error))
    return FALSE;
  document = dcb_cli_load (call->files[0], error);
  if (document == NULL ||
      ((!takes_all (document, format) || dcb_document_get_skipped (document)->len > 0) &&
       !dcb_cli_check_keeps_games (call->files[1], call->files[0], document, error)) ||
      (g_str_equal (format->extension, ".dcbv") && !dcb_cli_check_holds_no_game (call->files[1], error)))
    return FALSE;
  bytes = convert (document, call->files[0], format, number, move, error);
  dcb_cli_progress_clear ();
  return bytes != NULL && dcb_cli_save (call->files[1], bytes, error);
}

const DcbCommand dcb_command_convert = {
  "convert",
  N_ ("IN OUT"),
  N_ ("Write a game or a study as .dcbg, .dcbs, .dcbv, .txt, .html, .pdf, .png or .svg"),
  2,
  2,
  DCB_TAKES_EXPORT,
  options,
  run
};
