#include "dcb-solver.h"

#include "dcb-error.h"
#include "dcb-searcher.h"

#include <glib/gi18n.h>

enum
{
  SOLO_NODES = 2000, /* a test that takes fewer is not worth starting threads for */
  FIRST_TRY_NODES = 16,
};

/* Does the position, or the move in it, reach the goal? */
typedef struct
{
  const DcbPosition *position;
  const DcbMove *move;
  int goal;
} Test;

typedef struct
{
  DcbSearcher searcher;
  GThread *thread;
  Test test;
  int answer;
  char apart[64]; /* keeps the next one's counters out of this cache line */
} Worker;

struct DcbSolver
{
  DcbSearch search;
  DcbRules *rules;       /* those that the table's entries are for */
  guint64 earlier_nodes; /* that calls before this one have put into the table */
  int n_workers;
  Worker *workers;
};

DcbSolver *
dcb_solver_new (gsize memory, int threads)
{
  DcbSolver *solver = g_new0 (DcbSolver, 1);

  dcb_bounds_table_init (&solver->search.table, memory);
  solver->n_workers = MAX (threads, 1);
  solver->workers = g_new0 (Worker, solver->n_workers);
  return solver;
}

void
dcb_solver_free (DcbSolver *solver)
{
  dcb_bounds_table_release (&solver->search.table);
  g_clear_pointer (&solver->rules, dcb_rules_unref);
  g_free (solver->workers);
  g_free (solver);
}

void
dcb_solver_clear (DcbSolver *solver)
{
  if (solver->rules != NULL)
    dcb_bounds_table_clear (&solver->search.table);
  solver->earlier_nodes = 0;
  solver->search.progress.nodes = 0;
  g_clear_pointer (&solver->rules, dcb_rules_unref);
}

static gboolean
has_unknown_cards (const DcbPosition *position)
{
  if (position->seats[0].hand[DCB_CARD_UNKNOWN] > 0 || position->seats[1].hand[DCB_CARD_UNKNOWN] > 0)
    return TRUE;
  return position->n_stock > 0 &&
         (position->stock == NULL || memchr (position->stock, DCB_CARD_UNKNOWN, position->n_stock) != NULL);
}

static gboolean
cards_count (const DcbPosition *position, gboolean ignore_cards)
{
  return !ignore_cards && dcb_rules_have_cards (position->rules) && position->step != DCB_STEP_OVER;
}

gboolean
dcb_solver_accepts (const DcbPosition *position, gboolean ignore_cards, GError **error)
{
  if (position->rules->settings.players != 2)
    return dcb_fail (error, DCB_ERROR_LIMIT, _ ("Only games of two players can be solved"));
  if (position->lines_left > DCB_SOLVER_MAX_LINES)
    return dcb_fail (error, DCB_ERROR_LIMIT,
                     ngettext ("%d line is undrawn, and the solver takes at most %d",
                               "%d lines are undrawn, and the solver takes at most %d", position->lines_left),
                     position->lines_left, DCB_SOLVER_MAX_LINES);
  if (cards_count (position, ignore_cards) && has_unknown_cards (position))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("A game with unknown cards cannot be solved"));
  return TRUE;
}

static gboolean
begin (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, GError **error)
{
  DcbSearch *search = &solver->search;

  search->options = options != NULL ? *options : (DcbSolverOptions){ 0 };
  search->options.ignore_cards = !cards_count (position, search->options.ignore_cards);
  solver->earlier_nodes += search->progress.nodes;
  search->progress = (DcbSolverProgress){ 0 };
  search->next_report = 0;
  search->stopped = FALSE;
  if (!dcb_solver_accepts (position, search->options.ignore_cards, error))
    return FALSE;
  if (solver->rules != position->rules)
    {
      dcb_solver_clear (solver);
      solver->rules = dcb_rules_ref (position->rules);
    }
  dcb_search_prepare (search, position);
  for (int i = 0; i < solver->n_workers; i++)
    solver->workers[i].searcher = (DcbSearcher){ .search = search, .reports = i == 0 };
  return TRUE;
}

static gboolean
end (const DcbSolver *solver, GError **error)
{
  return !solver->search.stopped ||
         dcb_fail (error, DCB_ERROR_STOPPED, _ ("The search was stopped before it found the value"));
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  DcbSearcher *searcher = &worker->searcher;
  DcbSearch *search = searcher->search;
  const Test *test = &worker->test;

  if (test->move != NULL)
    worker->answer = dcb_search_move (searcher, test->position, search->strings.all, test->move, test->goal);
  else
    worker->answer = dcb_search_position (searcher, test->position, search->strings.all, test->goal);
  if (!searcher->gave_up)
    g_atomic_int_set (&search->answered, TRUE);
  __atomic_add_fetch (&search->progress.nodes, searcher->nodes - searcher->counted, __ATOMIC_RELAXED);
  searcher->counted = searcher->nodes;
  return NULL;
}

/* Sets that many workers on one test, each for at most `nodes`. FALSE if none of them found the answer. */
static gboolean
try_test (DcbSolver *solver, Test test, int n_workers, guint64 nodes, int *answer)
{
  solver->search.answered = FALSE;
  for (int i = n_workers - 1; i >= 0; i--)
    {
      Worker *worker = &solver->workers[i];

      worker->test = test;
      dcb_searcher_allow (&worker->searcher, nodes);
      worker->searcher.has_company = n_workers > 1;
      if (i == 0)
        work (worker);
      else if ((worker->thread = g_thread_try_new ("solver", work, worker, NULL)) == NULL)
        worker->searcher.gave_up = TRUE;
    }
  for (int i = 0; i < n_workers; i++)
    {
      g_clear_pointer (&solver->workers[i].thread, g_thread_join);
      if (!solver->workers[i].searcher.gave_up)
        *answer = solver->workers[i].answer;
    }
  return solver->search.answered;
}

/* The same, with as many workers as pay, and with a pause whenever the table has to grow. */
static gboolean
run_test (DcbSolver *solver, Test test, guint64 nodes, int *answer)
{
  DcbSearch *search = &solver->search;
  int n_workers = nodes > SOLO_NODES ? solver->n_workers : 1;

  if (n_workers > 1 && try_test (solver, test, 1, SOLO_NODES, answer))
    return TRUE;
  while (!search->stopped)
    {
      guint64 used = solver->earlier_nodes + search->progress.nodes, room = dcb_bounds_table_room (&search->table);

      if (used < room)
        {
          guint64 share = (room - used) / n_workers + 1;

          if (try_test (solver, test, n_workers, MIN (nodes, share), answer))
            return TRUE;
          if (nodes <= share || search->stopped)
            break;
        }
      dcb_bounds_table_grow (&search->table);
    }
  return FALSE;
}

/* Closes in on the value with one test after another, starting from a guess. */
static int
find_value (DcbSolver *solver, const DcbPosition *position, const DcbMove *move, int guess)
{
  DcbSolverProgress *known = &solver->search.progress;
  /* If all boxes get won, the value has the parity of their points. */
  int step = position->rules->settings.race > 0 ? 1 : 2;
  int answer = 0;

  known->high = dcb_position_stake (position);
  known->low = -known->high;
  guess += (guess ^ known->high) & (step - 1);
  while (known->low < known->high && !solver->search.stopped)
    {
      int goal = CLAMP (guess, known->low + step, known->high);

      if (!run_test (solver, (Test){ position, move, goal }, G_MAXINT64, &answer))
        break;
      *(answer >= goal ? &known->low : &known->high) = guess = answer;
    }
  return known->low;
}

/* The proof of the value lies in the table, so one move can be confirmed at little cost, while refuting another may
 * cost much. All get the same small allowance, which grows until one succeeds. */
static DcbMove
find_best (DcbSolver *solver, const DcbPosition *position, int value)
{
  DcbMove moves[DCB_MAX_MOVES];
  int count = dcb_position_list_moves (position, moves), answer = 0;

  for (guint64 nodes = FIRST_TRY_NODES; count > 1 && !solver->search.stopped; nodes *= 4)
    {
      int remaining = 0;

      for (int i = 0; i < count; i++)
        if (!run_test (solver, (Test){ position, &moves[i], value }, nodes, &answer))
          moves[remaining++] = moves[i];
        else if (answer >= value)
          return moves[i];
      count = remaining;
    }
  return count > 0 ? moves[0] : dcb_move_pass ();
}

gboolean
dcb_solver_value (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, int *value,
                  GError **error)
{
  if (!begin (solver, position, options, error))
    return FALSE;
  *value = find_value (solver, position, NULL, 0);
  return end (solver, error);
}

gboolean
dcb_solver_solve (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options,
                  DcbSolution *solution, GError **error)
{
  if (!dcb_solver_value (solver, position, options, &solution->value, error))
    return FALSE;
  solution->best = find_best (solver, position, solution->value);
  return end (solver, error);
}

gboolean
dcb_solver_prove (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, int goal,
                  gboolean *reached, DcbMove *move, GError **error)
{
  int answer = 0;

  if (!begin (solver, position, options, error))
    return FALSE;
  *reached = run_test (solver, (Test){ position, NULL, goal }, G_MAXINT64, &answer) && answer >= goal;
  if (*reached && move != NULL)
    *move = find_best (solver, position, goal);
  return end (solver, error);
}

gboolean
dcb_solver_rate (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options, const DcbMove *moves,
                 int n_moves, int *values, GError **error)
{
  if (!begin (solver, position, options, error))
    return FALSE;
  for (int i = 0; i < n_moves; i++)
    values[i] = find_value (solver, position, &moves[i], i > 0 ? values[i - 1] : 0);
  return end (solver, error);
}

DcbSearch *
dcb_solver_lend (DcbSolver *solver, const DcbPosition *position, const DcbSolverOptions *options)
{
  begin (solver, position, options, NULL);
  solver->search.answered = FALSE;
  if (solver->earlier_nodes >= dcb_bounds_table_room (&solver->search.table))
    dcb_bounds_table_grow (&solver->search.table);
  return &solver->search;
}

guint64
dcb_solver_nodes (const DcbSolver *solver)
{
  return solver->search.progress.nodes;
}
