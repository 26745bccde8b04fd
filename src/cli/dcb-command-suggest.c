#include <glib/gi18n.h>
#include <stdio.h>
#include <time.h>

#include "dcb-commands.h"
#include "dcb-error.h"
#include "dcb-player.h"
#include "dcb-tells.h"
#include "dcb-way.h"
#include "dcb-words.h"

/* The part of --time that is left for printing and leaving. */
static const double TIME_SPARE = 0.05;

static char *player, *seed, *seconds, *effort;

static const GOptionEntry options[] = {
  { "player", 0, 0, G_OPTION_ARG_STRING, &player, N_ ("random, easy, medium, hard or expert; the default is expert"),
    N_ ("NAME") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("Decides between equal moves; the default is 1"), "N" },
  { "time", 0, 0, G_OPTION_ARG_STRING, &seconds, N_ ("Think for at most this long"), N_ ("SECONDS") },
  { "effort", 0, 0, G_OPTION_ARG_STRING, &effort,
    N_ ("Think for this many playouts, so that the same seed gives the same move"), "N" },
  { NULL },
};

static gboolean
read_options (DcbLevel *level, DcbBudget *budget, GError **error)
{
  g_autoptr (GError) cause = NULL;
  int playouts = 0;

  if (player != NULL && !dcb_level_parse (player, level, &cause))
    return dcb_cli_wrong_call (error, "%s", cause->message);
  if (!dcb_cli_parse_seed (seed, &budget->seed, error) ||
      !dcb_cli_parse_seconds ("--time", seconds, &budget->seconds, error) ||
      !dcb_cli_parse_int ("--effort", effort, 1, G_MAXINT, &playouts, error))
    return FALSE;
  budget->effort = playouts;
  if (seconds != NULL)
    budget->threads = dcb_level_budget (*level, 0).threads;
  if (seconds == NULL && effort == NULL)
    *budget = dcb_level_budget (*level, budget->seed);
  return TRUE;
}

static gboolean
run (const DcbCall *call, GError **error)
{
  gint64 started = g_get_monotonic_time () - (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
  g_autofree char *name = g_filename_display_name (call->files[0]);
  DcbLevel level = DCB_LEVEL_EXPERT;
  DcbBudget budget = { .seed = 1, .stop = &dcb_cli_interrupted };
  g_autoptr (DcbGame) game = read_options (&level, &budget, error) ? dcb_cli_load_game (call->files[0], error) : NULL;
  g_autofree char *reason = NULL;
  g_autofree char *element = NULL;
  g_autofree DcbMove *way = NULL;
  const DcbNode *last;
  DcbPosition position;
  JsonBuilder *json;
  DcbView view;
  DcbMove move;

  if (game == NULL)
    return FALSE;
  if (dcb_game_is_picking (game))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("%s: the players are still picking their table cards, so there is no move to suggest"), name);
  last = dcb_node_last (game->root);
  dcb_game_position (game, last, &position);
  if (position.step == DCB_STEP_OVER)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: the game is over, so there is no move to suggest"), name);
  way = dcb_node_way (last);
  dcb_view_init (&view, &position, dcb_position_chooser (&position));
  dcb_tells_read (&view.tells, game->rules, &game->setup, way, last->number);
  /* Starting the program and reading the file count too. */
  if (budget.seconds > 0)
    budget.seconds =
        MAX (1e-6, budget.seconds * (1 - TIME_SPARE) - (double) (g_get_monotonic_time () - started) / G_USEC_PER_SEC);
  if (level == DCB_LEVEL_EXPERT && !call->json)
    reason = dcb_player_hint (&view, &budget, &move);
  else
    move = dcb_player_choose (level, &view, &budget);
  element = dcb_move_to_xml (game->rules, &move);
  if (!call->json)
    return printf ("%s\n%s%s", element, reason != NULL ? reason : "", reason != NULL ? "\n" : "") > 0;
  json = dcb_cli_json_begin ();
  dcb_cli_json_string (json, "move", element);
  dcb_cli_json_int (json, "seat", dcb_position_chooser (&position) + 1);
  dcb_cli_json_print (json);
  return TRUE;
}

const DcbCommand dcb_command_suggest = { "suggest", N_ ("GAME"), N_ ("Give the computer’s next move"),
                                         1,         1,           DCB_TAKES_JSON | DCB_TAKES_INTERRUPT,
                                         options,   run };
