/* Verdicts on the seats, the luck of the deal, skill and the need for cards. */
#include <glib/gi18n.h>

#include "dcb-judging.h"
#include "dcb-reasons.h"

static const double DECISIVE_MISS = 1;

static char *
say_seat_wins (const DcbRules *rules, int order, int wins)
{
  if (rules->settings.teams)
    /* Translators: the name is as in “First team”. */
    return g_strdup_printf (ngettext ("%s wins %d game in 100", "%s wins %d games in 100", wins),
                            dcb_rules_order_name (rules, order), wins);
  if (order == 0)
    return g_strdup_printf (
        ngettext ("The first player wins %d game in 100", "The first player wins %d games in 100", wins), wins);
  return g_strdup_printf (
      ngettext ("The second player wins %d game in 100", "The second player wins %d games in 100", wins), wins);
}

static char *
say_seats_win (const DcbTrial *trial)
{
  int sides = dcb_rules_sides (trial->rules), best = dcb_trial_best_order (trial);
  g_auto (GStrv) wins = g_new0 (char *, sides + 1);
  g_autofree char *list = NULL;

  if (sides == 2)
    return say_seat_wins (trial->rules, best, dcb_in_hundred (dcb_trial_order_wins (trial, best)));
  for (int order = 0; order < sides; order++)
    wins[order] = g_strdup_printf ("%d", dcb_in_hundred (dcb_trial_order_wins (trial, order)));
  list = dcb_list_words ((const char *const *) wins, sides);
  /* Translators: a list of three numbers or more, such as “39, 11 and 50”. */
  return g_strdup_printf (_ ("In turn order, the seats win %s games in 100"), list);
}

char *
dcb_trial_format_seats (const DcbTrial *trial, int order)
{
  int sides = dcb_rules_sides (trial->rules);
  g_auto (GStrv) seats = g_new0 (char *, sides + 1);

  for (int i = 0; i < (sides == 2 ? 1 : sides); i++)
    seats[i] = dcb_figure_format (dcb_trial_order_wins (trial, sides == 2 ? order : i));
  return g_strjoinv ("; ", seats);
}

static char *
list_seats (const DcbTrial *trial)
{
  int best = dcb_trial_best_order (trial);
  g_autofree char *figures = dcb_trial_format_seats (trial, best);

  return g_strdup_printf (
      _ ("%s: %s"), dcb_rules_sides (trial->rules) == 2 ? dcb_rules_order_name (trial->rules, best) : _ ("Turn order"),
      figures);
}

/* The seat that is further from its fair share. */
static DcbMeasure
seat_measure (const DcbTrial *trial)
{
  double best = dcb_trial_measure (trial, DCB_MEASURE_BEST_SEAT).value;
  double worst = dcb_trial_measure (trial, DCB_MEASURE_WORST_SEAT).value;

  if (dcb_rules_sides (trial->rules) == 2)
    return DCB_MEASURE_FIRST_PLAYER;
  return best + worst >= 2 * dcb_rules_fair_share (trial->rules) ? DCB_MEASURE_BEST_SEAT : DCB_MEASURE_WORST_SEAT;
}

static void
judge_seats (const DcbJudging *judging)
{
  const DcbTrial *trial = judging->trial;
  DcbBalanceFinding *finding = dcb_judging_add_measure (judging, seat_measure (trial));
  double fair = dcb_rules_fair_share (trial->rules);
  gboolean leans = dcb_trial_measure (trial, DCB_MEASURE_BEST_SEAT).low > fair ||
                   dcb_trial_measure (trial, DCB_MEASURE_WORST_SEAT).high < fair;

  if (finding == NULL)
    return;
  finding->subject = DCB_MEASURE_FIRST_PLAYER;
  g_free (finding->detail);
  finding->detail = list_seats (trial);
  finding->headline = finding->tone == DCB_TONE_GOOD ? g_strdup (_ ("The seats are fair"))
                      : leans                        ? say_seats_win (trial)
                                                     : g_strdup (_ ("No seat has shown an advantage yet"));
}

static const char *
say_forces (const DcbTrial *trial, const DcbBalanceFinding *finding)
{
  if (finding->tone == DCB_TONE_BAD)
    return finding->miss > DECISIVE_MISS ? _ ("Force cards decide this game")
                                         : _ ("Extra force cards are a big advantage");
  if (finding->tone == DCB_TONE_GOOD)
    return trial->rules->traits.drafts ? _ ("Extra force cards matter little")
                                       : _ ("The deal of force cards matters little");
  return dcb_trial_measure (trial, finding->measure).low > dcb_rules_fair_share (trial->rules)
             ? _ ("Extra force cards help")
             : _ ("It is too early to tell what force cards are worth");
}

static void
judge_forces (const DcbJudging *judging)
{
  const DcbRules *rules = judging->trial->rules;
  DcbMeasure measure = judging->trial->tally.force_lead_games[2] > 0 ? DCB_MEASURE_TWO_FORCES : DCB_MEASURE_MORE_FORCES;
  DcbBalanceFinding *finding;

  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE && rules->equal_forces > 0)
    finding = dcb_judging_add (judging, measure, g_strdup (_ ("Nobody is dealt more force cards")),
                               g_strdup_printf (ngettext ("Every player starts with %d",
                                                          "Every player starts with %d of them", rules->equal_forces),
                                                rules->equal_forces));
  else if ((finding = dcb_judging_add_measure (judging, measure)) != NULL)
    finding->headline = g_strdup (say_forces (judging->trial, finding));
  if (finding != NULL)
    finding->subject = DCB_MEASURE_MORE_FORCES;
}

static void
judge_without_force (const DcbJudging *judging)
{
  DcbBalanceFinding *finding = dcb_judging_add_measure (judging, DCB_MEASURE_WITHOUT_FORCE);
  int wins;

  if (finding == NULL)
    return;
  wins = dcb_in_hundred (dcb_trial_without_force_wins (judging->trial));
  finding->headline = g_strdup_printf (ngettext ("The only player without a force wins %d game in 100",
                                                 "The only player without a force wins %d games in 100", wins),
                                       wins);
}

/* With a headline for each tone. */
static void
judge_score (const DcbJudging *judging, const DcbTrial *trial, DcbMeasure measure, const char *const *headlines)
{
  DcbBalanceFinding *finding =
      dcb_judging_add_measure (&(DcbJudging){ judging->findings, judging->topic, trial }, measure);

  if (finding != NULL)
    finding->headline = g_strdup (headlines[finding->tone]);
}

void
dcb_judging_add_fairness (const DcbJudging *judging, const DcbBalance *balance)
{
  judge_seats (judging);
  if (dcb_rules_have_cards (judging->trial->rules))
    {
      judge_forces (judging);
      judge_without_force (judging);
    }
  if (balance != NULL)
    {
      judge_score (judging, &balance->skill, DCB_MEASURE_SKILL,
                   (const char *[]){ _ ("Skill pays"), _ ("It is not yet clear how much skill pays"),
                                     _ ("Skill counts for little") });
      judge_score (judging, &balance->cardless, DCB_MEASURE_CARDLESS,
                   (const char *[]){ _ ("The cards matter"), _ ("It is not yet clear how much the cards matter"),
                                     _ ("A player can do nearly as well without the cards") });
    }
}
