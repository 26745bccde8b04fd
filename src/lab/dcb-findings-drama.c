/* Verdicts on whether the games are close, lively and full of choices. */
#include <glib/gi18n.h>

#include "dcb-judging.h"

static int
mean_a_game (const DcbTrial *trial, gint64 sum)
{
  return (int) lround ((double) sum / (double) trial->tally.games);
}

/* For the measures of which more is better; NULL for the others, and where “only” would be too kind. */
static char *
lament_figure (const DcbTrial *trial, DcbMeasure measure)
{
  int n = dcb_in_hundred (dcb_trial_measure (trial, measure));

  if (n == 0)
    return NULL;
  if (measure == DCB_MEASURE_COMEBACKS)
    return g_strdup_printf (ngettext ("Only %d game in 100 has a comeback", "Only %d games in 100 have a comeback", n),
                            n);
  if (measure == DCB_MEASURE_CHOICE)
    return g_strdup_printf (
        ngettext ("Only %d turn in 100 holds a real choice", "Only %d turns in 100 hold a real choice", n), n);
  if (measure == DCB_MEASURE_CARDS_PLAYED)
    return g_strdup_printf (ngettext ("Only %d card in 100 gets played", "Only %d cards in 100 get played", n), n);
  return NULL;
}

static char *
state_figure (const DcbTrial *trial, DcbMeasure measure)
{
  DcbFigure figure = dcb_trial_measure (trial, measure);
  const DcbRatio *quiet = &trial->tally.drama.ratios[DCB_RATIO_QUIET];
  int n = figure.is_share ? dcb_in_hundred (figure) : (int) lround (figure.value);

  switch (measure)
    {
    case DCB_MEASURE_ROUTS:
      return g_strdup_printf (ngettext ("%d game in 100 is a rout", "%d games in 100 are routs", n), n);
    case DCB_MEASURE_COMEBACKS:
      return g_strdup_printf (ngettext ("%d game in 100 has a comeback", "%d games in 100 have a comeback", n), n);
    case DCB_MEASURE_SETTLED:
      return g_strdup_printf (_ ("The winner is settled once %d%% of the boxes have fallen"), n);
    case DCB_MEASURE_QUIET_OPENING:
      n = mean_a_game (trial, quiet->part);
      return g_strdup_printf (
          ngettext ("Nothing happens for %d line of %d", "Nothing happens for the first %d lines of %d", n), n,
          mean_a_game (trial, quiet->whole));
    case DCB_MEASURE_LONGEST_TURN:
      return g_strdup_printf (ngettext ("The longest turn lasts %d line", "The longest turn lasts %d lines", n), n);
    case DCB_MEASURE_CHOICE:
      return g_strdup_printf (ngettext ("%d turn in 100 holds a real choice", "%d turns in 100 hold a real choice", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("%d card in 100 gets played", "%d cards in 100 get played", n), n);
    }
}

/* Where few cards are played at all, the least used kind is not to blame. */
static void
judge_least_used (const DcbJudging *judging)
{
  const DcbTrial *trial = judging->trial;
  const DcbBalanceFinding *all = dcb_findings_find (judging->findings, DCB_MEASURE_CARDS_PLAYED);
  DcbBalanceFinding *finding =
      all != NULL && all->tone != DCB_TONE_BAD ? dcb_judging_add_measure (judging, DCB_MEASURE_LEAST_USED) : NULL;

  if (finding == NULL)
    return;
  if (finding->tone == DCB_TONE_NEUTRAL)
    g_ptr_array_remove (judging->findings, finding);
  else if (finding->tone == DCB_TONE_GOOD)
    finding->headline = g_strdup (_ ("Every kind of card gets played"));
  else
    finding->headline =
        g_strdup_printf (_ ("%s is hardly ever played"),
                         dcb_variant_card_name (trial->rules->variant, dcb_trial_least_used_card (trial)));
}

static void
judge_ties (const DcbJudging *judging)
{
  DcbBalanceFinding *finding = dcb_judging_add_measure (judging, DCB_MEASURE_TIES);

  if (finding != NULL && finding->tone == DCB_TONE_BAD)
    finding->headline = g_strdup (_ ("Many games end in a tie"));
  else if (finding != NULL)
    g_ptr_array_remove (judging->findings, finding);
}

void
dcb_judging_add_drama (const DcbJudging *judging)
{
  static const struct
  {
    DcbMeasure measure;
    const char *praise;
  } subjects[] = {
    { DCB_MEASURE_ROUTS, N_ ("Routs are rare") },
    { DCB_MEASURE_COMEBACKS, N_ ("Whoever falls behind can come back") },
    { DCB_MEASURE_SETTLED, N_ ("The lead stays in doubt until late") },
    { DCB_MEASURE_QUIET_OPENING, N_ ("The action starts early") },
    { DCB_MEASURE_LONGEST_TURN, N_ ("Nobody waits through a long turn") },
    { DCB_MEASURE_CHOICE, N_ ("Most turns hold a real choice") },
    { DCB_MEASURE_CARDS_PLAYED, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      DcbBalanceFinding *finding = dcb_judging_add_measure (judging, subjects[i].measure);

      if (finding == NULL)
        continue;
      if (finding->tone == DCB_TONE_GOOD && subjects[i].praise != NULL)
        finding->headline = g_strdup (_ (subjects[i].praise));
      else if (finding->tone == DCB_TONE_BAD)
        finding->headline = lament_figure (judging->trial, finding->measure);
      if (finding->headline == NULL)
        finding->headline = state_figure (judging->trial, finding->measure);
    }
  judge_least_used (judging);
  judge_ties (judging);
}
