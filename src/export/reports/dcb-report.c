/* What each report holds. */
#include "dcb-report.h"

#include <glib/gi18n.h>

#include "dcb-findings.h"
#include "dcb-library.h"

static void
row_free (gpointer data)
{
  DcbReportRow *row = data;

  g_free (row->id);
  g_free (row->label);
  g_free (row->players);
  g_free (row->note);
  g_array_unref (row->figures);
  g_free (row);
}

static void
table_free (gpointer data)
{
  DcbReportTable *table = data;

  g_ptr_array_unref (table->column_ids);
  g_ptr_array_unref (table->column_labels);
  g_ptr_array_unref (table->rows);
  g_free (table);
}

static void
chart_free (gpointer data)
{
  DcbReportChart *chart = data;

  g_free (chart->id);
  dcb_chart_free (chart->chart);
  g_free (chart->caption);
  g_free (chart);
}

void
dcb_report_free (DcbReport *report)
{
  if (report == NULL)
    return;
  g_free (report->title);
  g_free (report->variant);
  g_free (report->players);
  g_ptr_array_unref (report->sentences);
  g_ptr_array_unref (report->tables);
  g_ptr_array_unref (report->charts);
  g_clear_pointer (&report->changes, g_ptr_array_unref);
  g_free (report);
}

/* Takes the title and the players. */
static DcbReport *
report_new (char *title, const DcbVariant *variant, char *players)
{
  DcbReport report = { title,
                       g_strdup (variant->name),
                       players,
                       g_ptr_array_new_with_free_func (g_free),
                       g_ptr_array_new_with_free_func (table_free),
                       g_ptr_array_new_with_free_func (chart_free) };

  return g_memdup2 (&report, sizeof report);
}

static void
add_column (DcbReportTable *table, const char *id, const char *label)
{
  g_ptr_array_add (table->column_ids, (char *) id);
  g_ptr_array_add (table->column_labels, g_strdup (label));
}

static DcbReportTable *
add_table (DcbReport *report, const char *id, const char *title, const char *column_id, const char *column_label)
{
  DcbReportTable *table = g_new (DcbReportTable, 1);

  *table = (DcbReportTable){ id, title, g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free),
                             g_ptr_array_new_with_free_func (row_free) };
  add_column (table, column_id, column_label);
  g_ptr_array_add (report->tables, table);
  return table;
}

static DcbReportRow *
add_row (DcbReportTable *table, const char *id, const char *label, const DcbFigure *figures)
{
  DcbReportRow *row = g_new (DcbReportRow, 1);

  *row = (DcbReportRow){ g_strdup (id), g_strdup (label), .figures = g_array_new (FALSE, FALSE, sizeof (DcbFigure)) };
  g_array_append_vals (row->figures, figures, table->column_ids->len);
  g_ptr_array_add (table->rows, row);
  return row;
}

static void
add_numbered_row (DcbReportTable *table, int number, const char *label, DcbFigure figure)
{
  g_autofree char *id = g_strdup_printf ("%d", number);

  add_row (table, id, label, &figure);
}

/* Takes the chart, which may be NULL, and the caption. */
static void
add_chart (DcbReport *report, const char *id, DcbChart *chart, char *caption)
{
  if (chart != NULL)
    g_ptr_array_add (report->charts,
                     g_memdup2 (&(DcbReportChart){ g_strdup (id), chart, caption }, sizeof (DcbReportChart)));
  else
    g_free (caption);
}

/* Takes the findings. */
static void
add_findings (DcbReport *report, GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const DcbBalanceFinding *finding = findings->pdata[i];

      g_ptr_array_add (report->sentences, g_strconcat (finding->headline, "\n", finding->detail, NULL));
    }
  g_ptr_array_unref (findings);
}

static void
add_card_tables (DcbReport *report, const DcbTrial *trial)
{
  const DcbVariant *variant = trial->rules->variant;
  DcbReportTable *table;

  if (dcb_trial_top_force_lead (trial) > 0)
    {
      table = add_table (report, "force_lead", _ ("More forces than any rival"), "wins", _ ("Wins, of decided games"));
      for (int lead = 1; lead <= dcb_trial_top_force_lead (trial); lead++)
        {
          g_autofree char *label = g_strdup_printf ("+%d", lead);

          add_numbered_row (table, lead, label, dcb_trial_force_lead_wins (trial, lead));
        }
    }
  table = add_table (report, "cards", _ ("Cards"), "played", _ ("Played"));
  add_column (table, "void", _ ("Void"));
  add_column (table, "unplayed", _ ("Unplayed"));
  add_column (table, "worth", trial->rules->traits.even_worth ? _ ("One more, in boxes") : _ ("One more, in points"));
  for (int card = 0; card < variant->n_kinds; card++)
    {
      DcbFigure figures[DCB_N_FATES + 1] = { [DCB_N_FATES] = dcb_trial_card_worth (trial, card) };

      for (int fate = 0; fate < DCB_N_FATES; fate++)
        figures[fate] = dcb_trial_card_fate (trial, card, fate);
      if (variant->deck[card] > 0)
        add_row (table, dcb_variant_card_id (variant, card), dcb_variant_card_name (variant, card), figures);
    }
}

static void
add_trial_tables (DcbReport *report, const DcbTrial *trial)
{
  DcbReportTable *table = add_table (report, "turn_order", _ ("Turn order"), "wins", _ ("Wins, of decided games"));

  for (int order = 0; order < dcb_rules_sides (trial->rules); order++)
    add_numbered_row (table, order + 1, dcb_rules_order_name (trial->rules, order),
                      dcb_trial_order_wins (trial, order));
  if (dcb_rules_have_cards (trial->rules))
    add_card_tables (report, trial);
}

DcbReport *
dcb_report_trial (const DcbTrial *trial)
{
  g_autofree char *source = dcb_trial_describe (trial);
  const DcbVariant *variant = trial->rules->variant;
  DcbReport *report = report_new (g_strdup_printf ("%s: %s", dcb_variant_display_name (variant), source), variant,
                                  dcb_trial_format_players (trial));
  DcbReportTable *table = add_table (report, "players", _ ("Players"), "score", _ ("Score, with ties shared"));
  DcbFigure without = dcb_trial_one_without_force (trial);

  /* Between unequal players, the verdicts would speak of the players more than of the variant. */
  if (dcb_trial_repeats (trial) == 1)
    add_findings (report, dcb_trial_findings (trial));
  for (int player = 0; player < trial->rules->settings.players; player++)
    {
      g_autofree char *name = dcb_contestant_describe (&trial->players[player]);

      add_numbered_row (table, player + 1, name, dcb_trial_score (trial, player));
    }
  table = add_table (report, "measures", _ ("Measures"), "value", _ ("Value"));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figure = dcb_trial_measure (trial, measure);

      if (measure != DCB_MEASURE_SKILL && measure != DCB_MEASURE_CARDLESS)
        add_row (table, dcb_measure_id (measure), dcb_measure_name (measure), &figure);
    }
  add_row (table, "one_without_force", _ ("One player has no force"), &without);
  add_trial_tables (report, trial);
  for (int kind = 0; kind < DCB_N_LAB_CHARTS; kind++)
    add_chart (report, dcb_lab_chart_id (kind), dcb_trial_chart (trial, kind), g_strdup (source));
  return report;
}

static DcbReportTable *
add_measures (DcbReport *report, const DcbBalance *balance, const DcbBalance *other)
{
  DcbReportTable *table =
      add_table (report, "measures", _ ("Measures"), "value", dcb_variant_display_name (balance->rules->variant));

  if (other != NULL)
    add_column (table, "compared", dcb_variant_display_name (other->rules->variant));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figures[2] = { dcb_balance_measure (balance, measure),
                               dcb_balance_measure (other != NULL ? other : balance, measure) };

      add_row (table, dcb_measure_id (measure), dcb_measure_name (measure), figures)->players =
          dcb_trial_format_players (dcb_balance_trial (balance, measure));
    }
  for (int kind = 0; kind < DCB_N_LAB_CHARTS; kind++)
    add_chart (report, dcb_lab_chart_id (kind), dcb_balance_chart (balance, other, kind),
               dcb_balance_chart_caption (balance, kind));
  return table;
}

DcbReport *
dcb_report_balance (const DcbBalance *balance, const DcbBalance *other)
{
  const DcbVariant *variant = balance->rules->variant;
  DcbReport *report = report_new (g_strdup_printf (_ ("The balance of %s"), dcb_variant_display_name (variant)),
                                  variant, dcb_trial_format_players (&balance->mirror));

  add_findings (report, dcb_balance_findings (balance));
  add_measures (report, balance, other);
  add_trial_tables (report, &balance->mirror);
  return report;
}

static void
add_cell (DcbReportTable *table, const DcbSweep *sweep, int index)
{
  const DcbSweepCell *cell = &sweep->cells[index];
  g_autofree char *id = dcb_sweep_cell_id (sweep, index);
  DcbReportRow *row = add_row (table, id, id, cell->figures);

  if (cell->games == 0)
    row->note = g_strdup (cell->problem != NULL ? cell->problem : _ ("stopped before this one was played"));
}

static void
add_sweep_chart (DcbReport *report, const DcbSweep *sweep, DcbMeasure measure, const char *source)
{
  gboolean known = FALSE;

  for (int i = 0; i < sweep->n_cells; i++)
    known |= dcb_figure_is_known (sweep->cells[i].figures[measure]);
  if (known)
    add_chart (report, dcb_measure_id (measure), dcb_sweep_chart (sweep, measure),
               g_strdup_printf ("%s. %s", dcb_measure_help (measure), source));
}

DcbReport *
dcb_report_sweep (const DcbSweep *sweep)
{
  DcbReport *report = report_new (g_strdup_printf (_ ("A sweep of %s"), dcb_variant_display_name (sweep->base)),
                                  sweep->base, g_strdup (dcb_level_id (sweep->level)));
  DcbReportTable *table = add_table (report, "sweep", _ ("Variants"), dcb_measure_id (0), dcb_measure_name (0));
  g_autofree char *source = NULL;
  gboolean many_sides = FALSE;
  gint64 games = 0;

  for (int measure = 1; measure < DCB_N_MEASURES; measure++)
    add_column (table, dcb_measure_id (measure), dcb_measure_name (measure));
  for (int i = 0; i < sweep->n_cells; i++)
    {
      add_cell (table, sweep, i);
      games = MAX (games, sweep->cells[i].games);
      many_sides |= sweep->cells[i].games > 0 && sweep->cells[i].fair_share < 0.5;
    }
  source = g_strdup_printf (ngettext ("%.0f game of each variant by %s players, all on the same seed",
                                      "%.0f games of each variant by %s players, all on the same seed", games),
                            (double) games, dcb_level_name (sweep->level));
  g_ptr_array_add (report->sentences, g_strdup (source));
  /* Between two sides the first player's share says it all; with more, it can be even while the others are not. */
  if (many_sides)
    add_sweep_chart (report, sweep, DCB_MEASURE_BEST_SEAT, source);
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    if (measure != DCB_MEASURE_BEST_SEAT)
      add_sweep_chart (report, sweep, measure, source);
  return report;
}

DcbReport *
dcb_report_tuning (const DcbTuning *tuning)
{
  const DcbVariant *base = tuning->before->rules->variant;
  DcbReport *report = report_new (g_strdup_printf (_ ("Tuning %s"), dcb_variant_display_name (base)), base,
                                  dcb_trial_format_players (&tuning->before->mirror));
  DcbReportTable *table = add_measures (report, tuning->before, tuning->after);

  report->outcome = dcb_tune_outcome_id (tuning->outcome);
  report->changes = g_ptr_array_ref (tuning->changes);
  g_ptr_array_set_size (table->column_ids, 0);
  g_ptr_array_set_size (table->column_labels, 0);
  add_column (table, "before", _ ("Before"));
  add_column (table, "after", _ ("After"));
  /* Each chart has a series for either variant, and those share a name. */
  for (guint i = 0; i < report->charts->len; i++)
    for (int series = 0; series < 2; series++)
      dcb_series_rename (dcb_chart_series (((DcbReportChart *) report->charts->pdata[i])->chart, series),
                         table->column_labels->pdata[series]);
  g_ptr_array_add (report->sentences,
                   g_strconcat (dcb_tune_outcome_text (tuning->outcome), tuning->changes->len > 0 ? "\n" : "",
                                tuning->winner->description, NULL));
  add_findings (report, dcb_balance_findings (tuning->after));
  return report;
}
