#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-annotate.h"
#include "dcb-commands.h"
#include "dcb-export.h"
#include "dcb-overwrite.h"
#include "dcb-summary.h"
#include "dcb-words.h"

static char *seed_text;
static char *effort_text;

static const GOptionEntry options[] = {
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed and effort give the same analysis"), N_ ("N") },
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort_text,
    N_ ("Playouts for each estimate; the default suits the board’s size"), N_ ("N") },
  DCB_FORCE_OPTION,
  { NULL },
};

static gboolean
show_progress (const DcbFinding *finding, gpointer data, GError **error)
{
  dcb_cli_progress (_ ("Analysing: %d of %d"), finding->done, finding->total);
  return TRUE;
}

static void
add_player (JsonBuilder *json, const DcbPlayerSummary *player)
{
  json_builder_begin_object (json);
  dcb_cli_json_int (json, "moves", player->moves);
  dcb_cli_json_double (json, "lost", player->lost);
  for (int mark = DCB_MARK_DUBIOUS; mark <= DCB_MARK_BLUNDER; mark++)
    dcb_cli_json_int (json, dcb_marks[mark].id, player->marks[mark]);
  if (player->has_luck)
    {
      dcb_cli_json_double (json, "luck", player->luck);
      dcb_cli_json_double (json, "luck_error", player->luck_error);
    }
  json_builder_end_object (json);
}

static void
print_json (const DcbGame *game, const DcbSummary *summary)
{
  JsonBuilder *json = dcb_cli_json_begin ();

  dcb_cli_json_array (json, "evaluations");
  for (const DcbNode *node = game->root; node != NULL; node = node->next)
    {
      const DcbEvaluation *evaluation = &dcb_node_notes (node)->evaluation;

      json_builder_begin_object (json);
      dcb_cli_json_double (json, "value", evaluation->value);
      dcb_cli_json_boolean (json, "exact", evaluation->certainty == DCB_EXACT);
      dcb_cli_json_double (json, "loss", evaluation->loss);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  dcb_cli_json_array (json, "players");
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    add_player (json, &summary->players[seat]);
  dcb_cli_json_print (json_builder_end_array (json));
}

static void
print_text (const DcbGame *game, const DcbSummary *summary)
{
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      const char *sentence = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];
      g_autofree char *label = dcb_move_label (game->rules, &node->move);

      if (sentence != NULL)
        printf ("%4d. %s: %s%s  %s\n", node->number, dcb_game_player_name (game, node->seat), label,
                dcb_node_error (game, node) != DCB_MARK_NONE ? dcb_marks[dcb_node_error (game, node)].symbol
                                                             : dcb_marks[DCB_MARK_GOOD].symbol,
                sentence);
    }
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_summary_describe (summary, game, seat);

      puts (text);
    }
}

/* As a game file, unless the name asks for another picture or account of the game. */
static GBytes *
write_game (const DcbGame *game, const char *path, GError **error)
{
  const DcbExportFormat *format = dcb_export_format_find (path, NULL);

  if (format == NULL || g_str_equal (format->extension, ".dcbv"))
    return dcb_game_write (game);
  return dcb_export (game, format, &(DcbExportOptions){ 0 }, error);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  DcbAnalysisOptions how = { .stop = &dcb_cli_interrupted };
  g_autoptr (DcbGame) game = NULL;
  g_autoptr (GBytes) bytes = NULL;
  DcbSummary summary = { 0 };
  gboolean finished;
  int effort = 0;

  if (!dcb_cli_parse_seed (seed_text, &how.seed, error) ||
      !dcb_cli_parse_int ("--effort", effort_text, 1, 100000000, &effort, error) ||
      (game = dcb_cli_load_game_for (call->files[0], call->files[1], error)) == NULL ||
      !dcb_cli_check_folder (call->files[1], error))
    return FALSE;
  how.effort = effort;
  finished = dcb_analysis_annotate (game, &how, show_progress, NULL, error) &&
             dcb_summary_weigh_deal (&summary, game, &how, error);
  dcb_cli_progress_clear ();
  if (!finished)
    return FALSE;
  bytes = write_game (game, call->files[1], error);
  if (bytes == NULL || !dcb_cli_save (call->files[1], bytes, error))
    return FALSE;
  dcb_summary_count (&summary, game, game->root);
  (call->json ? print_json : print_text) (game, &summary);
  return TRUE;
}

const DcbCommand dcb_command_analyse = { "analyse",
                                         N_ ("GAME OUT"),
                                         N_ ("Write a game with evaluations, marks and better moves"),
                                         2,
                                         2,
                                         DCB_TAKES_JSON | DCB_TAKES_INTERRUPT,
                                         options,
                                         run };
