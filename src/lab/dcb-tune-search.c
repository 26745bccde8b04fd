/* A beam search. Each round turns one or two more knobs of the best points so far, or crosses two of them, and sifts
 * what that gives by ever more games. */
#include "dcb-tune-stages.h"

enum
{
  BEAM = 4,
  MOST_STEPS = 100, /* in a round, as are the next three; the first takes every step */
  LEAPS = 40,       /* for changes that help only together */
  PROMISING = 21,
  WELL_PLAYED = 6,
  FEWEST_ROUNDS = 3, /* after these, a round without progress is the last */
};

static const double FIRST_LOOK = 1.0 / 32, SECOND_LOOK = 1.0 / 8, LAST_LOOK = 3.0 / 8;

typedef struct
{
  DcbJudge *judge;
  const DcbTuneOptions *options;
  DcbRandom random;
  GHashTable *seen;  /* of points, as GBytes */
  GArray *promising; /* of DcbRunner, as are the rest: those of the last round */
  GArray *played;    /* all that had the last look */
  DcbSearched *found;
} Search;

static GArray *
runners_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (DcbRunner));
}

static DcbRunner *
runner_at (const GArray *runners, guint index)
{
  return &g_array_index (runners, DcbRunner, index);
}

static int
cheapest_first (gconstpointer a, gconstpointer b)
{
  double gap = ((const DcbRunner *) a)->cost - ((const DcbRunner *) b)->cost;

  return (gap > 0) - (gap < 0);
}

gboolean
dcb_runners_have (const GArray *runners, const DcbTunePoint *point)
{
  for (guint i = 0; i < runners->len; i++)
    if (memcmp (&runner_at (runners, i)->point, point, sizeof *point) == 0)
      return TRUE;
  return FALSE;
}

GArray *
dcb_runners_pick (const DcbKnobs *knobs, GArray *runners, guint count)
{
  GArray *picked = runners_new ();

  g_array_sort (runners, cheapest_first);
  for (int apart = 2; apart >= 1; apart--)
    for (guint i = 0; i < runners->len && picked->len < count; i++)
      {
        gboolean is_new = TRUE;

        for (guint j = 0; j < picked->len; j++)
          is_new &= dcb_knobs_distance (knobs, &runner_at (runners, i)->point, &runner_at (picked, j)->point) >= apart;
        if (is_new)
          g_array_append_vals (picked, runner_at (runners, i), 1);
      }
  g_array_sort (picked, cheapest_first);
  return picked;
}

static double
hope_of (DcbJudge *judge, const DcbTunePoint *point, const DcbScore *score)
{
  return dcb_judge_total (judge, score).hope + dcb_judge_price (judge, point);
}

void
dcb_runners_sift (DcbJudge *judge, GArray *runners, DcbLook look, guint count)
{
  g_autoptr (GArray) kept = runners_new ();

  for (guint i = 0; i < runners->len; i++)
    {
      DcbRunner *runner = runner_at (runners, i);

      runner->cost = hope_of (judge, &runner->point, dcb_judge_score_mirror (judge, &runner->point, look));
    }
  g_array_sort (runners, cheapest_first);
  /* The other two trials are only for those whose mirror leaves them a chance. */
  for (guint i = 0;
       i < runners->len && (kept->len < count || runner_at (runners, i)->cost < runner_at (kept, count - 1)->cost); i++)
    {
      DcbRunner runner = *runner_at (runners, i);

      runner.cost = hope_of (judge, &runner.point, dcb_judge_score (judge, &runner.point, look));
      g_array_sort (g_array_append_val (kept, runner), cheapest_first);
    }
  g_array_append_vals (g_array_set_size (runners, 0), kept->data, MIN (count, kept->len));
}

static gboolean
has_seen (const Search *search, const DcbTunePoint *point)
{
  g_autoptr (GBytes) key = g_bytes_new_static (point, sizeof *point);

  return g_hash_table_contains (search->seen, key);
}

static void
propose (Search *search, GArray *runners, DcbTunePoint point)
{
  if (dcb_tune_point_count_changes (&point) > search->options->rounds || has_seen (search, &point) ||
      !dcb_judge_admit (search->judge, &point) || !g_hash_table_add (search->seen, g_bytes_new (&point, sizeof point)))
    return;
  g_array_append_vals (runners, &(DcbRunner){ point }, 1);
}

/* Every other value of one knob: all of them for the best point, and as many as there is room for of the rest. */
static void
propose_steps (Search *search, GArray *runners, const GArray *beam)
{
  const DcbKnobs *knobs = search->judge->knobs;
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (DcbTunePoint));

  for (guint parent = 0; parent < beam->len; parent++)
    for (int i = 0; i < knobs->count; i++)
      for (int notch = 0; notch < knobs->knobs[i].n_values; notch++)
        {
          DcbTunePoint point = runner_at (beam, parent)->point;

          point.turns[i] = (gint8) (notch - knobs->knobs[i].home);
          if (parent == 0)
            propose (search, runners, point);
          else
            g_array_append_val (others, point);
        }
  for (guint room = MAX (MOST_STEPS, runners->len + MOST_STEPS / 3); others->len > 0 && runners->len < room;)
    {
      int index = dcb_random_below (&search->random, (int) others->len);

      propose (search, runners, g_array_index (others, DcbTunePoint, index));
      g_array_remove_index_fast (others, index);
    }
}

static DcbTunePoint
any_point (Search *search, const GArray *runners)
{
  return runner_at (runners, dcb_random_below (&search->random, (int) runners->len))->point;
}

/* Rules change a game more than counts do, so a knob that is none gets a second draw. */
static void
turn_at_random (Search *search, DcbTunePoint *point)
{
  const DcbKnobs *knobs = search->judge->knobs;
  int index = dcb_random_below (&search->random, knobs->count);

  if (knobs->knobs[index].setting == NULL)
    index = dcb_random_below (&search->random, knobs->count);
  point->turns[index] =
      (gint8) (dcb_random_below (&search->random, knobs->knobs[index].n_values) - knobs->knobs[index].home);
}

static void
propose_leaps (Search *search, GArray *runners, const GArray *beam)
{
  guint room = runners->len + LEAPS;

  for (int draw = 0; draw < 10 * LEAPS && runners->len < room; draw++)
    {
      DcbTunePoint point = any_point (search, beam);

      if (draw % 2 == 0 && search->promising->len > 0)
        {
          DcbTunePoint mate = any_point (search, search->promising);

          for (int i = 0; i < DCB_MAX_KNOBS; i++)
            if (mate.turns[i] != 0 && (point.turns[i] == 0 || dcb_random_below (&search->random, 2) == 0))
              point.turns[i] = mate.turns[i];
        }
      else
        for (int turns = 2 + dcb_random_below (&search->random, 2); turns > 0; turns--)
          turn_at_random (search, &point);
      propose (search, runners, point);
    }
}

static void
play_well (Search *search, DcbRunner runner)
{
  const DcbScore *score =
      dcb_judge_score (search->judge, &runner.point, dcb_tune_look (search->options, DCB_STAGE_SEARCH, LAST_LOOK));

  if (dcb_work_is_stopped (search->judge->work))
    return;
  runner.cost = dcb_judge_total (search->judge, score).cost + dcb_judge_price (search->judge, &runner.point);
  g_array_append_val (search->played, runner);
  for (int goal = 0; goal < DCB_N_DEMANDS && score->goals[DCB_GOAL_CARDS_MATTER].standing != DCB_STANDING_MISSED;
       goal++)
    search->found->met[goal] |= score->goals[goal].standing == DCB_STANDING_MET;
}

static void
keep_leader (Search *search)
{
  DcbTunePoint leader = runner_at (search->played, 0)->point;
  g_autoptr (DcbRules) rules = dcb_knobs_compile (search->judge->knobs, &leader);
  g_autoptr (DcbBalance) balance = NULL;

  if (memcmp (&leader, &search->found->leader, sizeof leader) == 0)
    return;
  balance = dcb_judge_play (search->judge, rules, dcb_tune_look (search->options, DCB_STAGE_SEARCH, LAST_LOOK));
  if (balance->games == 0)
    return;
  dcb_balance_free (search->found->leading);
  search->found->leading = g_steal_pointer (&balance);
  search->found->leader = leader;
}

/* Returns by how much the best cost has fallen. */
static double
play_round (Search *search)
{
  const DcbKnobs *knobs = search->judge->knobs;
  g_autoptr (GArray) beam = dcb_runners_pick (knobs, search->played, BEAM);
  g_autoptr (GArray) runners = runners_new ();
  g_autoptr (GArray) best = NULL;

  propose_steps (search, runners, beam);
  propose_leaps (search, runners, beam);
  search->found->tried += (int) runners->len;
  if (runners->len == 0)
    return 0;
  dcb_runners_sift (search->judge, runners, dcb_tune_scouting_look (search->options, FIRST_LOOK), PROMISING);
  dcb_runners_sift (search->judge, runners, dcb_tune_scouting_look (search->options, SECOND_LOOK), PROMISING * 2 / 3);
  g_array_append_vals (g_array_set_size (search->promising, 0), runners->data, runners->len);
  best = dcb_runners_pick (knobs, runners, WELL_PLAYED);
  for (guint i = 0; i < best->len; i++)
    play_well (search, *runner_at (best, i));
  g_array_sort (search->played, cheapest_first);
  keep_leader (search);
  return runner_at (beam, 0)->cost - runner_at (search->played, 0)->cost;
}

DcbSearched *
dcb_tune_search (DcbJudge *judge, const DcbTuneOptions *options)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GArray) promising = runners_new ();
  Search search = { judge, options, { options->seed }, seen, promising, runners_new (), g_new0 (DcbSearched, 1) };
  DcbRunner base = { 0 };
  double worth_going_on = dcb_judge_price_of_a_change (judge) / 2;

  g_hash_table_add (seen, g_bytes_new (&base.point, sizeof base.point));
  search.found->base = dcb_judge_play (judge, judge->knobs->base, dcb_tune_look (options, DCB_STAGE_SEARCH, LAST_LOOK));
  play_well (&search, base);
  for (int round = 1; round <= options->rounds && !dcb_work_is_stopped (judge->work); round++)
    if (play_round (&search) < worth_going_on && round >= FEWEST_ROUNDS)
      break;
  for (guint i = 0; i < search.played->len; i++)
    if (dcb_tune_point_count_changes (&runner_at (search.played, i)->point) == 0)
      g_array_set_size (search.played, i);
  search.found->better = search.played;
  return search.found;
}

void
dcb_searched_free (DcbSearched *searched)
{
  g_array_unref (searched->better);
  dcb_balance_free (searched->base);
  dcb_balance_free (searched->leading);
  g_free (searched);
}
