/* Puts what the lab's figures show into sentences. */
#include "dcb-findings.h"

#include <glib/gi18n.h>

static const double DECISIVE_FORCES = 1.4; /* of the fair share */
static const double RARE_USE = 0.03;
static const double MANY_TIES = 0.15;

static void
finding_free (gpointer data)
{
  DcbBalanceFinding *finding = data;

  g_free (finding->headline);
  g_free (finding->detail);
  g_free (finding);
}

const char *
dcb_rules_order_name (const DcbRules *rules, int order)
{
  static const char *const players[DCB_MAX_PLAYERS] = {
    N_ ("First player"),  N_ ("Second player"), N_ ("Third player"),
    N_ ("Fourth player"), N_ ("Fifth player"),  N_ ("Sixth player")
  };
  static const char *const teams[DCB_MAX_PLAYERS] = { N_ ("First team"), N_ ("Second team"), N_ ("Third team") };

  return _ (rules->settings.teams ? teams[order] : players[order]);
}

char *
dcb_trial_describe (const DcbTrial *trial)
{
  g_autofree char *players = dcb_trial_describe_players (trial);
  g_autofree char *games = g_strdup_printf ("%'" G_GINT64_FORMAT, trial->tally.games);

  return g_strdup_printf (ngettext ("%s game, %s", "%s games, %s", trial->tally.games), games, players);
}

static void
add (GPtrArray *findings, const DcbTrial *trial, DcbMeasure measure, const char *name, DcbFigure figure, DcbTone tone,
     const char *headline)
{
  g_autofree char *source = dcb_trial_describe (trial);
  g_autofree char *value = dcb_figure_format (figure);
  DcbBalanceFinding finding = { measure, tone, g_strdup (headline) };

  /* Translators: what was measured, its value, and then as in “100 games, Medium in every seat”. */
  finding.detail = g_strdup_printf (_ ("%s: %s. %s."), name != NULL ? name : dcb_measure_name (measure), value, source);
  g_ptr_array_add (findings, g_memdup2 (&finding, sizeof finding));
}

static int
in_hundred (DcbFigure figure)
{
  return (int) lround (100 * figure.value);
}

static char *
say_seat_wins (const DcbRules *rules, int order, int wins)
{
  if (rules->settings.teams || order > 1)
    /* Translators: the name is as in “Third player” or “First team”. */
    return g_strdup_printf (ngettext ("%s wins %d game in 100", "%s wins %d games in 100", wins),
                            dcb_rules_order_name (rules, order), wins);
  if (order == 0)
    return g_strdup_printf (
        ngettext ("The first player wins %d game in 100", "The first player wins %d games in 100", wins), wins);
  return g_strdup_printf (
      ngettext ("The second player wins %d game in 100", "The second player wins %d games in 100", wins), wins);
}

static void
judge_seats (GPtrArray *findings, const DcbTrial *trial)
{
  double fair = dcb_rules_fair_share (trial->rules);
  g_autofree char *headline = NULL;
  DcbTone tone = DCB_TONE_NEUTRAL;
  int best = dcb_trial_best_order (trial);
  DcbFigure wins = dcb_trial_order_wins (trial, best);

  if (!dcb_figure_is_known (wins))
    return;
  if (wins.high <= fair * (1 + DCB_AIM_SEAT_GAP))
    {
      tone = DCB_TONE_GOOD;
      headline = g_strdup (_ ("The seats are fair"));
    }
  else if (wins.low <= fair)
    headline = g_strdup (_ ("No seat has shown an advantage yet"));
  else
    {
      tone = wins.low > fair * (1 + DCB_AIM_SEAT_GAP) ? DCB_TONE_BAD : DCB_TONE_NEUTRAL;
      headline = say_seat_wins (trial->rules, best, in_hundred (wins));
    }
  add (findings, trial, DCB_MEASURE_FIRST_PLAYER, dcb_rules_order_name (trial->rules, best), wins, tone, headline);
}

static void
judge_forces (GPtrArray *findings, const DcbTrial *trial)
{
  const DcbRules *rules = trial->rules;
  double fair = dcb_rules_fair_share (rules);
  DcbMeasure measure = trial->tally.force_lead_games[2] > 0 ? DCB_MEASURE_TWO_FORCES : DCB_MEASURE_MORE_FORCES;
  DcbFigure wins = dcb_trial_measure (trial, measure);

  if (rules->settings.dealing == DCB_DEALING_EQUAL_FORCE && rules->equal_forces > 0)
    {
      DcbBalanceFinding finding = { measure, DCB_TONE_GOOD, g_strdup (_ ("Nobody is dealt more force cards")),
                                    g_strdup_printf (ngettext ("Every player starts with %d.",
                                                               "Every player starts with %d of them.",
                                                               rules->equal_forces),
                                                     rules->equal_forces) };

      g_ptr_array_add (findings, g_memdup2 (&finding, sizeof finding));
    }
  else if (wins.low > fair * DECISIVE_FORCES)
    add (findings, trial, measure, NULL, wins, DCB_TONE_BAD, _ ("Force cards decide this game"));
  else if (wins.low > fair * DCB_AIM_TWO_FORCES)
    add (findings, trial, measure, NULL, wins, DCB_TONE_BAD, _ ("Extra force cards are a big advantage"));
  else if (wins.high <= fair * DCB_AIM_TWO_FORCES)
    add (findings, trial, measure, NULL, wins, DCB_TONE_GOOD,
         rules->traits.drafts ? _ ("Extra force cards matter little") : _ ("The deal of force cards matters little"));
  else if (dcb_figure_is_known (wins))
    add (findings, trial, measure, NULL, wins, DCB_TONE_NEUTRAL,
         wins.low > fair ? _ ("Extra force cards help") : _ ("It is too early to tell what force cards are worth"));
}

static void
judge_without_force (GPtrArray *findings, const DcbTrial *trial)
{
  DcbFigure wins = dcb_trial_without_force_wins (trial);
  double least = dcb_rules_fair_share (trial->rules) * (2 - DCB_AIM_TWO_FORCES);
  g_autofree char *headline = NULL;

  if (!dcb_figure_is_known (wins))
    return;
  headline = g_strdup_printf (ngettext ("The only player without a force wins %d game in 100",
                                        "The only player without a force wins %d games in 100", in_hundred (wins)),
                              in_hundred (wins));
  add (findings, trial, DCB_MEASURE_WITHOUT_FORCE, NULL, wins,
       wins.high < least   ? DCB_TONE_BAD
       : wins.low >= least ? DCB_TONE_GOOD
                           : DCB_TONE_NEUTRAL,
       headline);
}

static void
judge_skill (GPtrArray *findings, const DcbTrial *trial)
{
  DcbFigure score = dcb_trial_score (trial, 0);
  double clear = dcb_rules_fair_share (trial->rules) * 1.3;
  g_autofree char *headline = NULL;

  if (!dcb_figure_is_known (score))
    return;
  headline = g_strdup_printf (ngettext ("The stronger player wins %d game in 100",
                                        "The stronger player wins %d games in 100", in_hundred (score)),
                              in_hundred (score));
  add (findings, trial, DCB_MEASURE_SKILL, NULL, score,
       score.low >= clear   ? DCB_TONE_GOOD
       : score.high < clear ? DCB_TONE_BAD
                            : DCB_TONE_NEUTRAL,
       headline);
}

static void
judge_cardless (GPtrArray *findings, const DcbTrial *trial)
{
  DcbFigure score = dcb_trial_score (trial, 0);
  double aim = dcb_rules_fair_share (trial->rules) * DCB_AIM_CARDLESS;

  if (score.high <= aim)
    add (findings, trial, DCB_MEASURE_CARDLESS, NULL, score, DCB_TONE_GOOD, _ ("The cards matter"));
  else if (score.low > aim)
    add (findings, trial, DCB_MEASURE_CARDLESS, NULL, score, DCB_TONE_BAD,
         _ ("A player can do nearly as well without the cards"));
  else if (dcb_figure_is_known (score))
    add (findings, trial, DCB_MEASURE_CARDLESS, NULL, score, DCB_TONE_NEUTRAL,
         _ ("It is not yet clear how much the cards matter"));
}

static void
judge_rest (GPtrArray *findings, const DcbTrial *trial)
{
  int card = dcb_trial_least_used_card (trial);
  DcbFigure use = dcb_trial_measure (trial, DCB_MEASURE_LEAST_USED);
  DcbFigure ties = dcb_trial_ties (trial);

  if (use.high < RARE_USE)
    {
      g_autofree char *headline =
          g_strdup_printf (_ ("%s is hardly ever played"), dcb_variant_card_name (trial->rules->variant, card));

      add (findings, trial, DCB_MEASURE_LEAST_USED, NULL, use, DCB_TONE_BAD, headline);
    }
  else if (use.low >= RARE_USE)
    add (findings, trial, DCB_MEASURE_LEAST_USED, NULL, use, DCB_TONE_GOOD, _ ("Every kind of card gets played"));
  if (ties.low > MANY_TIES)
    add (findings, trial, DCB_MEASURE_TIES, NULL, ties, DCB_TONE_BAD, _ ("Many games end in a tie"));
}

static GPtrArray *
judge (const DcbTrial *trial, const DcbBalance *balance)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);

  judge_seats (findings, trial);
  if (dcb_rules_have_cards (trial->rules))
    {
      judge_forces (findings, trial);
      judge_without_force (findings, trial);
    }
  if (balance != NULL)
    {
      judge_skill (findings, &balance->skill);
      judge_cardless (findings, &balance->cardless);
    }
  judge_rest (findings, trial);
  return findings;
}

GPtrArray *
dcb_balance_findings (const DcbBalance *balance)
{
  return judge (&balance->mirror, balance);
}

GPtrArray *
dcb_trial_findings (const DcbTrial *trial)
{
  return judge (trial, NULL);
}
