#include "dcb-perfect-play.h"

enum
{
  NODES = 1500000,
  MEMORY = 16 << 20,
  FEWEST_STARTS = 20, /* fewer tell nothing */
  MOST_STARTS = 200,
  MOST_LINES = 36, /* beyond these the budget would be spent in vain */
  MOST_LINES_WITH_CARDS = 17,
};

static gboolean
may_reach (const DcbRules *rules)
{
  return rules->settings.players == 2 && rules->n_lines - rules->settings.opening <=
                                             (dcb_rules_have_cards (rules) ? MOST_LINES_WITH_CARDS : MOST_LINES);
}

/* The first player's margin at the end. */
static gboolean
solve_start (DcbSolver *solver, const DcbTrial *trial, int index, const DcbSolverOptions *options, int *margin)
{
  g_autoptr (DcbGame) game = dcb_trial_replay (trial, index, options->stop);
  DcbPosition start;

  if (game == NULL)
    return FALSE;
  dcb_game_position (game, game->root, &start);
  if (!dcb_solver_value (solver, &start, options, margin, NULL))
    return FALSE;
  *margin += dcb_position_margin (&start, start.turn);
  return TRUE;
}

gboolean
dcb_perfect_play_find (DcbPerfectPlay *perfect, const DcbRules *rules, guint64 seed, const DcbWork *work)
{
  g_autofree DcbTrial *trial = g_new (DcbTrial, 1);
  gboolean cards = dcb_rules_have_cards (rules), certain = !cards && rules->settings.opening == 0;
  int fewest = certain ? 1 : FEWEST_STARTS, most = certain ? 1 : MOST_STARTS;
  g_autoptr (DcbSolver) solver = may_reach (rules) ? dcb_solver_new (MEMORY, 1) : NULL;
  DcbPerfectPlay found = { .certain = certain, .peeks = cards && (!rules->traits.open_hands || rules->settings.draw) };
  gint64 nodes = NODES;

  /* Its players only draft and pick. */
  dcb_trial_init (trial, rules, dcb_level_id (DCB_LEVEL_MEDIUM), seed, NULL);
  while (solver != NULL && found.starts < most && nodes > 0)
    {
      /* A first start that takes far more than its share foretells the rest. */
      DcbSolverOptions options = { found.starts == 0 ? MIN (nodes, 4 * nodes / fewest) : nodes,
                                   .stop = work != NULL ? work->stop : NULL };

      if (!solve_start (solver, trial, found.starts, &options, &found.margin))
        break;
      nodes -= (gint64) dcb_solver_nodes (solver);
      found.wins[found.margin < 0] += found.margin != 0;
      found.starts++;
    }
  *perfect = found.starts >= fewest ? found : (DcbPerfectPlay){ 0 };
  return !dcb_work_is_stopped (work);
}

DcbFigure
dcb_perfect_play_wins (const DcbPerfectPlay *perfect, int order)
{
  DcbFigure wins = dcb_figure_share (perfect->wins[order], perfect->wins[0] + perfect->wins[1], 1);

  if (perfect->certain)
    wins.low = wins.high = wins.value;
  return wins;
}
