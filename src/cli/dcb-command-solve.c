#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-error.h"
#include "dcb-processors.h"
#include "dcb-solver.h"
#include "dcb-words.h"

enum
{
  MOST_THREADS = 256,
  DEFAULT_MIB = 256,
  PROGRAM_MIB = 15, /* of --memory, for the program itself and its libraries */
  SEARCH_KIB = 256, /* likewise, for each thread's stack */
};

static char *threads_text;
static char *memory_text;
static char *time_text;

static const GOptionEntry options[] = {
  { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_text, N_ ("How many threads to use; one for each core by default"),
    N_ ("N") },
  { "memory", 0, 0, G_OPTION_ARG_STRING, &memory_text, N_ ("The most memory to use, 256 MiB by default"), N_ ("MIB") },
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("Give up after this long"), N_ ("SECONDS") },
  { NULL },
};

/* On the value as the command gives it: points less the opponent's, whichever score wins. */
typedef struct
{
  int sign, low, high;
} Bounds;

static void
show_progress (const DcbSolverProgress *progress, gpointer data)
{
  Bounds *bounds = data;

  bounds->low = bounds->sign > 0 ? progress->low : -progress->high;
  bounds->high = bounds->sign > 0 ? progress->high : -progress->low;
  dcb_cli_progress (_ ("Solving: the value is between %d and %d; positions searched: %.0f"), bounds->low, bounds->high,
                    (double) progress->nodes);
}

static DcbGame *
choose_game (const DcbCall *call, GError **error)
{
  if (call->n_files > 0 && call->variant_given)
    dcb_cli_wrong_call (error, _ ("A game has its own variant: give either a game, or --variant and --set"));
  else if (call->n_files > 0)
    return dcb_cli_load_game (call->files[0], error);
  else if (call->rules->settings.opening > 0)
    dcb_fail (error, DCB_ERROR_INVALID,
              _ ("A variant with an opening starts from random lines: give a game file, or add --set opening=0"));
  else if (dcb_rules_have_cards (call->rules))
    dcb_fail (error, DCB_ERROR_INVALID,
              _ ("A variant with cards needs a dealt game: give a game file, or try --variant classic"));
  else
    return dcb_game_new_undealt (call->rules);
  return NULL;
}

static void
print_value (const DcbPosition *position, const char *name, int value)
{
  const DcbRules *rules = position->rules;
  int left = dcb_position_boxes_left (position);

  if (rules->traits.even_worth && rules->settings.race == 0)
    printf (ngettext ("Value: %+d. %s is to move, and wins %d of the %d box left.\n",
                      "Value: %+d. %s is to move, and wins %d of the %d boxes left.\n", left),
            value, name, (left + value) / 2, left);
  else if (value == 0)
    printf (_ ("Value: 0. %s is to move, and from here scores as many points as the opponent.\n"), name);
  else
    printf (
        value > 0
            ? ngettext ("Value: %+d. %s is to move, and from here scores %d point more than the opponent.\n",
                        "Value: %+d. %s is to move, and from here scores %d points more than the opponent.\n", value)
            : ngettext ("Value: %+d. %s is to move, and from here scores %d point less than the opponent.\n",
                        "Value: %+d. %s is to move, and from here scores %d points less than the opponent.\n", -value),
        value, name, ABS (value));
  if (dcb_rules_sign (rules) < 0)
    puts (_ ("The fewest points win, so a lower value is better."));
}

static void
print_solution (const DcbCall *call, const DcbGame *game, const DcbPosition *position, const DcbSolution *solution,
                guint64 nodes)
{
  int value = dcb_rules_sign (game->rules) * solution->value;
  gboolean over = position->step == DCB_STEP_OVER;
  g_autofree char *best = (call->json ? dcb_move_to_xml : dcb_move_label) (game->rules, &solution->best);

  if (call->json)
    {
      JsonBuilder *json = dcb_cli_json_begin ();

      dcb_cli_json_int (json, "value", value);
      if (over)
        json_builder_add_null_value (json_builder_set_member_name (json, "best"));
      else
        dcb_cli_json_string (json, "best", best);
      dcb_cli_json_int (json, "nodes", (gint64) nodes);
      dcb_cli_json_print (json);
      return;
    }
  if (over)
    {
      puts (_ ("The game is over, so the value is 0."));
      return;
    }
  print_value (position, dcb_game_player_name (game, position->turn), value);
  printf (_ ("Best move: %s\n"), best);
  printf (_ ("Positions searched: %.0f\n"), (double) nodes);
}

static gboolean
run (const DcbCall *call, GError **error)
{
  int threads = MIN (dcb_count_processors (), MOST_THREADS), memory = DEFAULT_MIB;
  Bounds latest = { 0 };
  DcbSolverOptions limits = { .stop = &dcb_cli_interrupted, .progress = show_progress, .data = &latest };
  g_autoptr (DcbGame) game = NULL;
  gint64 spare_kib;
  double seconds = 0;
  g_autoptr (DcbSolver) solver = NULL;
  DcbPosition position;
  DcbSolution solution;
  gboolean solved;

  if (!dcb_cli_parse_int ("--threads", threads_text, 1, MOST_THREADS, &threads, error) ||
      !dcb_cli_parse_int ("--memory", memory_text, 1, 1 << 17, &memory, error) ||
      !dcb_cli_parse_seconds ("--time", time_text, &seconds, error) || (game = choose_game (call, error)) == NULL)
    return FALSE;
  if (game->setup.n_pool > 0)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("The players are still drafting, so there is no position to solve"));
  if (dcb_game_is_picking (game))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("The players have yet to pick their table cards, so there is no position to solve"));
  dcb_game_position (game, dcb_node_last (game->root), &position);
  if (!dcb_solver_accepts (&position, FALSE, error))
    return FALSE;
  latest.sign = dcb_rules_sign (game->rules);
  if (seconds > 0)
    limits.deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  spare_kib = (gint64) MAX (memory - PROGRAM_MIB, 1) << 10;
  threads = (int) MIN (threads, spare_kib / 2 / SEARCH_KIB);
  solver = dcb_solver_new ((gsize) (spare_kib - threads * SEARCH_KIB) << 10, threads);
  solved = dcb_solver_solve (solver, &position, &limits, &solution, NULL);
  dcb_cli_progress_clear ();
  if (!solved)
    return dcb_fail (
        error, DCB_ERROR_STOPPED,
        g_atomic_int_get (&dcb_cli_interrupted)
            ? _ ("Stopped before the position was solved; its value is between %d and %d")
            : _ ("Gave up: the time ran out before the position was solved; its value is between %d and %d"),
        latest.low, latest.high);
  print_solution (call, game, &position, &solution, dcb_solver_nodes (solver));
  return TRUE;
}

const DcbCommand dcb_command_solve = { "solve",
                                       N_ ("[GAME]"),
                                       N_ ("Find the exact value and best move of a position, for two players"),
                                       0,
                                       1,
                                       DCB_TAKES_JSON | DCB_TAKES_VARIANT | DCB_TAKES_INTERRUPT,
                                       options,
                                       run };
