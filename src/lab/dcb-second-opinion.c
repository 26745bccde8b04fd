#include "dcb-second-opinion.h"

#include <glib/gi18n.h>

#include "dcb-judging.h"

/* How far two intervals lie apart; not above 0 where they meet, or one is unknown. */
static double
distance (DcbFigure a, DcbFigure b)
{
  return fmax (0, fmax (a.low - b.high, b.low - a.high));
}

static double
distance_of_seats (const DcbTrial *a, const DcbTrial *b)
{
  double most = 0;

  for (int order = 0; order < dcb_rules_sides (a->rules); order++)
    most = fmax (most, distance (dcb_trial_order_wins (a, order), dcb_trial_order_wins (b, order)));
  return most;
}

/* Figures must differ beyond chance, and so that a designer would act otherwise: only one sees a problem, or both see
 * uneven seats, but not the same. */
static gboolean
disagree (const DcbBalanceFinding *own, gboolean other_is_bad, const DcbBalance *balance, const DcbBalance *stronger)
{
  gboolean alike = (own->tone == DCB_TONE_BAD) == other_is_bad;

  if (own->subject == DCB_MEASURE_FIRST_PLAYER)
    return distance_of_seats (&balance->mirror, &stronger->mirror) >
           (alike ? dcb_measure_aim (own->measure, balance->rules).unit : 0);
  return !alike &&
         distance (dcb_balance_measure (balance, own->measure), dcb_balance_measure (stronger, own->measure)) > 0;
}

/* Takes the remark. */
static void
add_remark (DcbBalanceFinding *finding, char *remark)
{
  char *others = finding->others != NULL ? g_strjoin (". ", finding->others, remark, NULL) : g_strdup (remark);

  g_free (finding->others);
  g_free (remark);
  finding->others = others;
}

/* What the `quoted` level found on a finding that is the `speaker`'s. */
static char *
quote (const DcbBalanceFinding *finding, const DcbBalance *speaker, const DcbBalance *quoted)
{
  g_autofree char *value = finding->subject == DCB_MEASURE_FIRST_PLAYER
                               ? dcb_trial_format_seats (&quoted->mirror, dcb_trial_best_order (&speaker->mirror))
                               : dcb_figure_format (dcb_balance_measure (quoted, finding->measure));

  /* Translators: a level of the computer players, and its figure. */
  return g_strdup_printf (_ ("With %s: %s"), dcb_level_name (quoted->level), value);
}

static void
swap (DcbBalanceFinding *a, DcbBalanceFinding *b)
{
  DcbBalanceFinding kept = *a;

  *a = *b;
  *b = kept;
}

/* A problem that only the stronger level has words for, such as many ties, joins the others of its topic. */
static void
adopt_problems (GPtrArray *findings, GPtrArray *others, const DcbBalance *balance, const DcbBalance *stronger)
{
  for (guint i = others->len; i-- > 0;)
    {
      DcbBalanceFinding *other = others->pdata[i];
      int place = (int) findings->len;

      if (other->tone != DCB_TONE_BAD || dcb_findings_find (findings, other->subject) != NULL ||
          distance (dcb_balance_measure (balance, other->measure), dcb_balance_measure (stronger, other->measure)) == 0)
        continue;
      while (place > 0 && ((DcbBalanceFinding *) findings->pdata[place - 1])->topic > other->topic)
        place--;
      other->disputed = other->by_check = TRUE;
      add_remark (other, quote (other, stronger, balance));
      g_ptr_array_insert (findings, place, g_ptr_array_steal_index (others, i));
    }
}

void
dcb_findings_check (GPtrArray *findings, const DcbBalance *balance, const DcbBalance *stronger)
{
  g_autoptr (GPtrArray) others = dcb_balance_findings (stronger);

  for (guint i = 0; i < findings->len; i++)
    {
      DcbBalanceFinding *own = findings->pdata[i], *other = dcb_findings_find (others, own->subject);
      DcbFigure figure = dcb_balance_measure (stronger, own->measure);
      /* Some findings are made only when they are bad. */
      double miss =
          other != NULL ? other->miss : dcb_aim_sure_miss (dcb_measure_aim (own->measure, balance->rules), figure);

      if (own->source == NULL || !dcb_figure_is_known (figure))
        continue;
      own->disputed = disagree (own, miss > 0, balance, stronger);
      if (own->disputed && other != NULL && miss > own->miss)
        {
          other->disputed = other->by_check = TRUE;
          swap (own, other);
        }
      add_remark (own, own->by_check ? quote (own, stronger, balance) : quote (own, balance, stronger));
    }
  adopt_problems (findings, others, balance, stronger);
}

static char *
say_certain (const DcbPerfectPlay *perfect)
{
  int margin = ABS (perfect->margin);

  if (margin == 0)
    return g_strdup (_ ("Perfect play ends in a tie"));
  return g_strdup_printf (perfect->margin > 0
                              ? ngettext ("With perfect play the first player wins by %d point",
                                          "With perfect play the first player wins by %d points", margin)
                              : ngettext ("With perfect play the second player wins by %d point",
                                          "With perfect play the second player wins by %d points", margin),
                          margin);
}

static char *
say_sampled (const DcbPerfectPlay *perfect)
{
  return g_strdup_printf (
      perfect->peeks
          ? _ ("Of %d starts that the solver played with every card in sight, the first player wins %d and the second %d")
          : _ ("Of %d starts that the solver played, the first player wins %d and the second %d"),
      perfect->starts, perfect->wins[0], perfect->wins[1]);
}

void
dcb_findings_check_seats (GPtrArray *findings, const DcbBalance *balance, const DcbPerfectPlay *perfect)
{
  DcbBalanceFinding *seats = dcb_findings_find (findings, DCB_MEASURE_FIRST_PLAYER);
  DcbFigure wins = dcb_perfect_play_wins (perfect, 0);
  double miss = dcb_aim_sure_miss (dcb_measure_aim (DCB_MEASURE_FIRST_PLAYER, balance->rules), wins);
  char *said;

  if (perfect->starts == 0 || seats == NULL)
    return;
  said = perfect->certain ? say_certain (perfect) : say_sampled (perfect);
  if (perfect->peeks || miss <= seats->miss)
    {
      add_remark (seats, said);
      return;
    }
  g_free (seats->headline);
  seats->headline = said;
  seats->tone = DCB_TONE_BAD;
  seats->miss = miss;
  seats->by_check = TRUE;
  seats->disputed |= distance (wins, dcb_trial_order_wins (&balance->mirror, 0)) > 0;
}
