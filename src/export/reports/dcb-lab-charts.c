#include "dcb-lab-charts.h"

#include <glib/gi18n.h>

#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-report-parts.h"

enum
{
  MOST_BARS = 14
};

/* What a chart shows: one trial, or two side by side. */
typedef struct
{
  int count;
  const DcbTrial *trials[2];
  const DcbBalance *balances[2]; /* NULL for a bare trial */
} Subjects;

/* Values from `least` on, in `count` bars that each cover `width`. */
typedef struct
{
  int least, width, count;
} Bins;

/* clang-format off */
static const struct
{
  const char *id, *title, *x_label, *y_label;
} kinds[DCB_N_LAB_CHARTS] = {
  { "course", N_("The Course of a Game"), N_("Lines drawn, in percent"), N_("So far") },
  { "order", N_("Wins by Turn Order"), NULL, N_("Share of games") },
  { "forces", N_("Wins by Force Cards Dealt"), N_("More forces than any rival"), N_("Share of decided games") },
  { "skill", N_("Skill and Cards"), NULL, N_("Score") },
  { "card-worth", N_("What One More Card Is Worth"), NULL, N_("Points of margin") },
  { "cards-played", N_("Cards Played"), NULL, N_("Share of cards dealt") },
  { "card-fates", N_("What Becomes of Each Card"), NULL, N_("Share of cards dealt") },
  { "margins", N_("Winning Margins"), N_("Points"), N_("Share of games") },
  { "turns", N_("Game Length"), N_("Turns"), N_("Share of games") },
  { "lead-changes", N_("Lead Changes"), N_("Changes in a game"), N_("Share of games") },
};
/* clang-format on */

const char *
dcb_lab_chart_id (DcbLabChart kind)
{
  return kinds[kind].id;
}

/* Returns its x. */
static int
add_bar (DcbChart *chart, const char *name)
{
  dcb_chart_add_name (chart, name);
  return (int) chart->x_names->len - 1;
}

static void
mark_even_level (DcbChart *chart, const Subjects *subjects)
{
  double fair = dcb_rules_fair_share (subjects->trials[0]->rules);

  chart->has_reference = fair == dcb_rules_fair_share (subjects->trials[subjects->count - 1]->rules);
  chart->reference = 100 * fair;
}

static void
fill_order (DcbChart *chart, const Subjects *subjects)
{
  const DcbRules *rules = subjects->trials[0]->rules, *last = subjects->trials[subjects->count - 1]->rules;
  int ties;

  rules = dcb_rules_sides (last) > dcb_rules_sides (rules) ? last : rules;
  for (int order = 0; order < dcb_rules_sides (rules); order++)
    add_bar (chart, dcb_rules_order_name (rules, order));
  ties = add_bar (chart, _ ("Ties"));
  for (int i = 0; i < subjects->count; i++)
    {
      const DcbTrial *trial = subjects->trials[i];

      for (int order = 0; order < dcb_rules_sides (trial->rules); order++)
        dcb_chart_plot (
            chart, i, order,
            dcb_figure_share ((double) trial->tally.wins[order], trial->tally.games, dcb_trial_repeats (trial)));
      dcb_chart_plot (chart, i, ties, dcb_trial_ties (trial));
    }
}

static void
fill_forces (DcbChart *chart, const Subjects *subjects)
{
  int top = 0;

  for (int i = 0; i < subjects->count; i++)
    top = MAX (top, dcb_trial_top_force_lead (subjects->trials[i]));
  add_bar (chart, _ ("Has none"));
  for (int lead = 1; lead <= top; lead++)
    {
      g_autofree char *name = g_strdup_printf ("+%d", lead);

      add_bar (chart, name);
    }
  for (int i = 0; i < subjects->count; i++)
    {
      const DcbTrial *trial = subjects->trials[i];

      if (!dcb_rules_have_cards (trial->rules))
        continue;
      dcb_chart_plot (chart, i, 0, dcb_trial_without_force_wins (trial));
      for (int lead = 1; lead <= dcb_trial_top_force_lead (trial); lead++)
        dcb_chart_plot (chart, i, lead, dcb_trial_force_lead_wins (trial, lead));
    }
  mark_even_level (chart, subjects);
}

static void
fill_skill (DcbChart *chart, const Subjects *subjects)
{
  add_bar (chart, _ ("Stronger player"));
  add_bar (chart, _ ("Plays no cards"));
  for (int i = 0; i < subjects->count && subjects->balances[i] != NULL; i++)
    {
      dcb_chart_plot (chart, i, 0, dcb_balance_measure (subjects->balances[i], DCB_MEASURE_SKILL));
      dcb_chart_plot (chart, i, 1, dcb_balance_measure (subjects->balances[i], DCB_MEASURE_CARDLESS));
    }
  mark_even_level (chart, subjects);
}

/* The card of that id in the trial's deck, or -1. */
static int
card_in_play (const DcbTrial *trial, const char *id)
{
  int card = dcb_variant_find_card (trial->rules->variant, id);

  return card >= 0 && dcb_rules_have_cards (trial->rules) && trial->rules->variant->deck[card] > 0 ? card : -1;
}

static void
plot_card (DcbChart *chart, const Subjects *subjects, DcbLabChart kind, const char *id, int x)
{
  for (int i = 0; i < subjects->count; i++)
    {
      const DcbTrial *trial = subjects->trials[i];
      int card = card_in_play (trial, id);

      if (card >= 0 && kind == DCB_LAB_CHART_CARD_WORTH)
        dcb_chart_plot (chart, i, x, dcb_trial_card_worth (trial, card));
      else if (card >= 0)
        for (int fate = 0; fate < (kind == DCB_LAB_CHART_CARD_FATES ? DCB_N_FATES : 1); fate++)
          dcb_chart_plot (chart, i + fate, x, dcb_trial_card_fate (trial, card, fate));
    }
}

static void
fill_cards (DcbChart *chart, const Subjects *subjects, DcbLabChart kind)
{
  for (int i = 0; i < subjects->count; i++)
    {
      const DcbVariant *variant = subjects->trials[i]->rules->variant;

      for (int card = 0; card < variant->n_kinds; card++)
        {
          const char *id = dcb_variant_card_id (variant, card);

          if (card_in_play (subjects->trials[i], id) >= 0 && (i == 0 || card_in_play (subjects->trials[0], id) < 0))
            plot_card (chart, subjects, kind, id, add_bar (chart, dcb_variant_card_name (variant, card)));
        }
    }
}

static Bins
make_bins (const Subjects *subjects, DcbSpread spread)
{
  int least = G_MAXINT, most = 0;
  gboolean alternate = spread == DCB_SPREAD_MARGIN;
  int width;

  for (int i = 0; i < subjects->count; i++)
    {
      least = MIN (least, dcb_trial_quantile (subjects->trials[i], spread, 0));
      most = MAX (most, dcb_trial_quantile (subjects->trials[i], spread, 1));
      alternate &= dcb_rules_sides (subjects->trials[i]->rules) == 2 && subjects->trials[i]->rules->settings.race == 0;
    }
  width = (most - least) / MOST_BARS + 1;
  /* Between two sides that share out every box, only every other margin can occur. */
  width += alternate && width % 2 != 0;
  return (Bins){ least, width, (most - least) / width + 1 };
}

/* The least and greatest values in a bar that some game had, so that "1–2" reads "1" where 2 cannot be. */
static char *
name_bin (const Subjects *subjects, DcbSpread spread, int from, int width)
{
  int least = -1, most = -1;

  for (int value = from; value < MIN (from + width, DCB_SPREAD_SIZE); value++)
    if (subjects->trials[0]->tally.spread[spread][value] +
            subjects->trials[subjects->count - 1]->tally.spread[spread][value] >
        0)
      {
        least = least < 0 ? value : least;
        most = value;
      }
  return least == most ? g_strdup_printf ("%d", MAX (from, least)) : g_strdup_printf ("%d–%d", least, most);
}

static void
fill_spread (DcbChart *chart, const Subjects *subjects, DcbSpread spread)
{
  Bins bins = make_bins (subjects, spread);

  for (int bin = 0; bin < bins.count; bin++)
    {
      int from = bins.least + bin * bins.width;
      g_autofree char *name = name_bin (subjects, spread, from, bins.width);

      add_bar (chart, name);
      for (int i = 0; i < subjects->count; i++)
        dcb_chart_plot (chart, i, bin,
                        dcb_trial_spread_share (subjects->trials[i], spread, from, from + bins.width - 1));
    }
}

/* A second variant's lines are dashed. */
static void
add_track (DcbChart *chart, const Subjects *subjects, int subject, DcbTrack track)
{
  static const char *const names[DCB_N_TRACKS] = { N_ ("Boxes won"), N_ ("Cards played"), N_ ("Winner settled") };
  static const int colours[DCB_N_TRACKS] = { 1, 0, 2 };
  const DcbTrial *trial = subjects->trials[subject];
  /* Translators: a line of a chart, and the variant that it is of. */
  g_autofree char *named =
      g_strdup_printf (_ ("%s (%s)"), _ (names[track]), dcb_variant_display_name (trial->rules->variant));
  int series = (int) chart->series->len;

  if (!dcb_figure_is_known (dcb_trial_track (trial, track, 0)))
    return;
  dcb_chart_add_series (chart, subject > 0 ? named : _ (names[track]), colours[track]);
  for (int stages = 0; stages <= DCB_STAGES; stages++)
    {
      dcb_chart_plot (chart, series, 100 * stages / DCB_STAGES, dcb_trial_track (trial, track, stages));
      dcb_chart_point (chart, series, stages)->estimate = subject > 0;
    }
}

static void
fill_course (DcbChart *chart, const Subjects *subjects)
{
  chart->kind = DCB_CHART_LINE;
  chart->is_share = TRUE;
  for (int subject = 0; subject < subjects->count; subject++)
    for (DcbTrack track = 0; track < DCB_N_TRACKS; track++)
      add_track (chart, subjects, subject, track);
}

static void
add_bar_series (DcbChart *chart, const Subjects *subjects, DcbLabChart kind)
{
  const char *fates[DCB_N_FATES] = { _ ("Played"), _ ("Void"), _ ("Unplayed") };

  for (int i = 0; i < (kind == DCB_LAB_CHART_CARD_FATES ? DCB_N_FATES : subjects->count); i++)
    dcb_chart_add_series (
        chart,
        kind == DCB_LAB_CHART_CARD_FATES ? fates[i] : dcb_variant_display_name (subjects->trials[i]->rules->variant),
        i < 2 ? 1 - i : i);
}

static DcbChart *
make_chart (const Subjects *subjects, DcbLabChart kind)
{
  g_autoptr (DcbChart) chart =
      dcb_chart_new (DCB_CHART_BARS, _ (kinds[kind].title),
                     kinds[kind].x_label != NULL ? _ (kinds[kind].x_label) : NULL, _ (kinds[kind].y_label));

  if (kind == (subjects->count == 1 ? DCB_LAB_CHART_CARDS_PLAYED : DCB_LAB_CHART_CARD_FATES))
    return NULL;
  chart->decimals = kind == DCB_LAB_CHART_CARD_WORTH ? 2 : 1;
  if (kind != DCB_LAB_CHART_COURSE)
    add_bar_series (chart, subjects, kind);
  if (kind == DCB_LAB_CHART_COURSE)
    fill_course (chart, subjects);
  else if (kind == DCB_LAB_CHART_ORDER)
    fill_order (chart, subjects);
  else if (kind == DCB_LAB_CHART_FORCES)
    fill_forces (chart, subjects);
  else if (kind == DCB_LAB_CHART_SKILL)
    fill_skill (chart, subjects);
  else if (kind < DCB_LAB_CHART_MARGINS)
    fill_cards (chart, subjects, kind);
  else
    fill_spread (chart, subjects, kind - DCB_LAB_CHART_MARGINS);
  for (guint i = 0; i < chart->series->len; i++)
    if (dcb_chart_series (chart, (int) i)->points->len > 0)
      return g_steal_pointer (&chart);
  return NULL;
}

static Subjects
subjects_of (const DcbBalance *balance, const DcbBalance *other)
{
  return (Subjects){ other != NULL ? 2 : 1,
                     { &balance->mirror, other != NULL ? &other->mirror : NULL },
                     { balance, other } };
}

DcbChart *
dcb_balance_chart (const DcbBalance *balance, const DcbBalance *other, DcbLabChart kind)
{
  Subjects subjects = subjects_of (balance, other);

  return make_chart (&subjects, kind);
}

DcbChart *
dcb_trial_chart (const DcbTrial *trial, DcbLabChart kind)
{
  return make_chart (&(Subjects){ 1, { trial } }, kind);
}

char *
dcb_balance_chart_caption (const DcbBalance *balance, DcbLabChart kind)
{
  g_autofree char *first = dcb_trial_describe (kind == DCB_LAB_CHART_SKILL ? &balance->skill : &balance->mirror);
  g_autofree char *second = dcb_trial_describe (&balance->cardless);

  if (kind != DCB_LAB_CHART_SKILL || balance->cardless.tally.games == 0)
    return g_steal_pointer (&first);
  return g_strdup_printf ("%s; %s", first, second);
}

gint64
dcb_balance_chart_game (const DcbBalance *balance, const DcbBalance *other, DcbLabChart kind, int series, int x)
{
  Subjects subjects = subjects_of (balance, other);
  DcbSpread spread = kind - DCB_LAB_CHART_MARGINS;
  Bins bins;

  if (kind < DCB_LAB_CHART_MARGINS || series < 0 || series >= subjects.count || x < 0)
    return -1;
  bins = make_bins (&subjects, spread);
  for (int value = bins.least + x * bins.width; value < MIN (bins.least + (x + 1) * bins.width, DCB_SPREAD_SIZE);
       value++)
    if (subjects.trials[series]->tally.example[spread][value] > 0)
      return subjects.trials[series]->tally.example[spread][value] - 1;
  return -1;
}
