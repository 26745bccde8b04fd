#include "dcb-goals.h"

#include <glib/gi18n.h>

#include "dcb-aims.h"
#include "dcb-error.h"

/* In units of an aim. A cost falls at full rate until there is ROOM to spare, so that a winner does not miss on the
 * next seed, and from there by SPARE_RATE up to MOST_SPARE. */
static const double ROOM = 0.25, SPARE_RATE = 0.1, MOST_SPARE = 4;
static const double RUINOUS = 8;
static const double Z = 1.96;

static const DcbAim luck_aim = { -INFINITY, 0.15, 0.15 };

/* clang-format off */
static const struct
{
  const char *id, *name, *help;
  DcbMeasure measure;
  gboolean needs_cards;
} goals[DCB_N_DEMANDS] = {
  { "fair", N_("Fair seats"), N_("No place in the turn order wins much more than its share"), DCB_MEASURE_FIRST_PLAYER },
  { "close", N_("Close games"), N_("The winner is only a few points ahead, yet ties stay rare"), DCB_MEASURE_MARGIN },
  { "few-routs", N_("Few routs"), N_("Few games end with one side far ahead"), DCB_MEASURE_ROUTS },
  { "early", N_("Early action"), N_("Boxes fall and cards are played from the first quarter of the game"), DCB_MEASURE_QUIET_OPENING },
  { "luck", N_("Little luck of the deal"), N_("The cards that a player is dealt say little about who wins"), DCB_MEASURE_MORE_FORCES, TRUE },
  { "skill", N_("Skill rewarded"), N_("The stronger player wins clearly more often"), DCB_MEASURE_SKILL },
  { "useful", N_("Every card useful"), N_("Every kind of card gets played, and so does a good part of each hand"), DCB_MEASURE_LEAST_USED, TRUE },
  { "few-changes", N_("Few changes"), N_("A change must help a good deal to be worth making"), DCB_N_MEASURES },
  { "cards-matter", N_("Cards that matter"), N_("A player who never plays a card loses clearly"), DCB_MEASURE_CARDLESS, TRUE },
  { "some-skill", N_("More than chance"), N_("The stronger player keeps an edge"), DCB_MEASURE_SKILL },
};

/* The measures of each goal, with their parts in its cost. */
static const struct
{
  DcbGoal goal;
  DcbMeasure measure;
  double part;
} terms[] = {
  { DCB_GOAL_FAIR, DCB_MEASURE_BEST_SEAT, 0.75 },
  { DCB_GOAL_FAIR, DCB_MEASURE_WORST_SEAT, 0.75 },
  { DCB_GOAL_CLOSE, DCB_MEASURE_MARGIN, 2 },
  { DCB_GOAL_CLOSE, DCB_MEASURE_TIES, 1 },
  { DCB_GOAL_FEW_ROUTS, DCB_MEASURE_ROUTS, 1 },
  { DCB_GOAL_EARLY, DCB_MEASURE_QUIET_OPENING, 1 },
  { DCB_GOAL_EARLY, DCB_MEASURE_EARLY_CARDS, 1 },
  { DCB_GOAL_LUCK, DCB_MEASURE_MORE_FORCES, 0.25 },
  { DCB_GOAL_LUCK, DCB_MEASURE_TWO_FORCES, 0.25 },
  { DCB_GOAL_SKILL, DCB_MEASURE_SKILL, 1 },
  { DCB_GOAL_USEFUL, DCB_MEASURE_LEAST_USED, 1 },
  { DCB_GOAL_USEFUL, DCB_MEASURE_CARDS_PLAYED, 0.5 },
  { DCB_GOAL_CARDS_MATTER, DCB_MEASURE_CARDLESS, 1 },
};
/* clang-format on */

const char *
dcb_goal_id (DcbGoal goal)
{
  return goals[goal].id;
}

const char *
dcb_goal_name (DcbGoal goal)
{
  return _ (goals[goal].name);
}

const char *
dcb_goal_help (DcbGoal goal)
{
  return _ (goals[goal].help);
}

gboolean
dcb_goal_applies (DcbGoal goal, const DcbRules *rules)
{
  return !goals[goal].needs_cards || dcb_rules_have_cards (rules);
}

static gboolean
surely_misses (const DcbBalance *balance, DcbMeasure measure)
{
  return dcb_aim_sure_miss (dcb_measure_aim (measure, balance->rules), dcb_balance_measure (balance, measure)) > 0;
}

DcbMeasure
dcb_goal_measure (DcbGoal goal, const DcbBalance *balance)
{
  DcbMeasure usual =
      goal == DCB_GOAL_FAIR && dcb_rules_sides (balance->rules) > 2 ? DCB_MEASURE_BEST_SEAT : goals[goal].measure;

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    if (terms[i].goal == goal && !surely_misses (balance, usual) && surely_misses (balance, terms[i].measure))
      return terms[i].measure;
  return usual;
}

static gboolean
parse_goal (double weights[DCB_N_GOALS], const char *text, GError **error)
{
  gsize length = strcspn (text, "=");
  g_autofree char *id = g_strstrip (g_ascii_strdown (text, (gssize) length));
  g_autoptr (GString) known = g_string_new (NULL);
  int weight = 1;

  for (int goal = 0; goal < DCB_N_GOALS; goal++)
    {
      g_string_append_printf (known, "%s%s", goal > 0 ? ", " : "", goals[goal].id);
      if (!g_str_equal (id, goals[goal].id))
        continue;
      if (text[length] == '=' && !dcb_parse_number (id, text + length + 1, 0, 100, &weight, error))
        return FALSE;
      weights[goal] = weight;
      return TRUE;
    }
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no goal “%s”: the goals are %s"), id, known->str);
}

gboolean
dcb_goals_parse (double weights[DCB_N_GOALS], const char *text, GError **error)
{
  g_auto (GStrv) items = g_strsplit (text, ",", -1);

  memset (weights, 0, DCB_N_GOALS * sizeof *weights);
  for (char **item = items; *item != NULL; item++)
    if (!parse_goal (weights, *item, error))
      return FALSE;
  return TRUE;
}

const char *
dcb_standing_id (DcbGoalStanding standing)
{
  static const char *const ids[] = { "met", "borderline", "missed" };

  return ids[standing];
}

const char *
dcb_standing_name (DcbGoalStanding standing)
{
  static const char *const names[] = { NC_ ("goal", "Met"), NC_ ("goal", "Borderline"), NC_ ("goal", "Missed") };

  return g_dpgettext2 (NULL, "goal", names[standing]);
}

/* Of a miss in units, which is negative for room to spare. What holds unasked earns nothing by more than enough. */
static double
cost_of (DcbGoal goal, double miss)
{
  double spare = goal < DCB_N_GOALS ? SPARE_RATE * CLAMP (miss + MOST_SPARE, 0, MOST_SPARE - ROOM) : 0;

  return spare + fmax (0, miss + ROOM);
}

static void
add_term (DcbScore *score, DcbGoal goal, double part, DcbAim aim, DcbFigure figure)
{
  DcbGoalScore *sum = &score->goals[goal];
  double miss = fmax (aim.least - figure.value, figure.value - aim.most) / aim.unit;
  double error = isfinite (figure.low) ? (figure.high - figure.low) / (2 * Z) / aim.unit : RUINOUS;
  double swing = part * (cost_of (goal, miss + Z * error) - cost_of (goal, miss - Z * error)) / (2 * Z);
  DcbGoalStanding standing = dcb_aim_is_surely_met (aim, figure)   ? DCB_STANDING_MET
                             : dcb_aim_sure_miss (aim, figure) > 0 ? DCB_STANDING_MISSED
                                                                   : DCB_STANDING_BORDERLINE;

  sum->cost += part * cost_of (goal, miss);
  sum->hope += part * cost_of (goal, miss - error);
  /* The figures of one goal tend to err together. */
  sum->variance = pow (sqrt (sum->variance) + swing, 2);
  sum->standing = MAX (sum->standing, standing);
}

/* How closely the margin follows the cards that were dealt, less what chance alone would show. */
static DcbFigure
luck_of_the_deal (const DcbTrial *trial)
{
  const DcbTally *tally = &trial->tally;
  double explained = 0;

  for (int card = 0; card < trial->rules->n_kinds && tally->lead_squares > 0; card++)
    if (tally->copies_squares[card] > 0)
      explained += pow ((double) tally->copies_by_lead[card], 2) / (double) tally->copies_squares[card] /
                       (double) tally->lead_squares -
                   1 / (double) tally->games;
  return dcb_figure_around (sqrt (MAX (0, explained)), 1.2 / sqrt ((double) tally->games), tally->games);
}

void
dcb_score_add_trial (DcbScore *score, const DcbBalance *balance, const DcbTrial *trial)
{
  const DcbRules *rules = balance->rules;
  double fair = dcb_rules_fair_share (rules);

  if (trial->tally.games == 0)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    if (dcb_balance_trial (balance, terms[i].measure) == trial && dcb_goal_applies (terms[i].goal, rules))
      {
        DcbFigure figure = dcb_trial_measure (trial, terms[i].measure);

        if (dcb_figure_is_known (figure))
          add_term (score, terms[i].goal, terms[i].part, dcb_measure_aim (terms[i].measure, rules), figure);
      }
  if (trial == &balance->skill)
    add_term (score, DCB_GOAL_SOME_SKILL, 1, (DcbAim){ 1.1 * fair, INFINITY, 0.1 * fair },
              dcb_trial_measure (trial, DCB_MEASURE_SKILL));
  if (trial == &balance->mirror && dcb_rules_have_cards (rules))
    add_term (score, DCB_GOAL_LUCK, 0.5, luck_aim, luck_of_the_deal (trial));
  /* A game that nobody wins is not what anyone means by fair. */
  if (trial == &balance->mirror && trial->tally.ties == trial->tally.games)
    score->goals[DCB_GOAL_FAIR] = (DcbGoalScore){ 2 * RUINOUS, 2 * RUINOUS, 0, DCB_STANDING_MISSED };
}

DcbScore
dcb_balance_score (const DcbBalance *balance)
{
  DcbScore score = { 0 };

  dcb_score_add_trial (&score, balance, &balance->mirror);
  dcb_score_add_trial (&score, balance, &balance->skill);
  dcb_score_add_trial (&score, balance, &balance->cardless);
  for (int goal = 0; goal < DCB_N_DEMANDS && balance->games == 0; goal++)
    score.goals[goal].standing = DCB_STANDING_BORDERLINE;
  return score;
}

gboolean
dcb_balance_cards_matter (const DcbBalance *balance)
{
  return dcb_aim_miss (dcb_measure_aim (DCB_MEASURE_CARDLESS, balance->rules),
                       dcb_balance_measure (balance, DCB_MEASURE_CARDLESS).value) == 0;
}
