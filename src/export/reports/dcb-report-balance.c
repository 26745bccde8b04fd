/* The tables and charts of a trial and of a balance. */
#include <glib/gi18n.h>

#include "dcb-findings.h"
#include "dcb-library.h"
#include "dcb-report-parts.h"

static void
add_numbered_row (DcbReportTable *table, int number, const char *label, DcbFigure figure)
{
  g_autofree char *id = g_strdup_printf ("%d", number);

  dcb_report_add_row (table, id, label, &figure);
}

static void
add_card_tables (DcbReport *report, const DcbTrial *trial)
{
  const DcbVariant *variant = trial->rules->variant;
  DcbReportTable *table;

  if (dcb_trial_top_force_lead (trial) > 0)
    {
      table = dcb_report_add_table (report, "force_lead", _ ("More forces than any rival"), "wins",
                                    _ ("Wins, of decided games"));
      for (int lead = 1; lead <= dcb_trial_top_force_lead (trial); lead++)
        {
          g_autofree char *label = g_strdup_printf ("+%d", lead);

          add_numbered_row (table, lead, label, dcb_trial_force_lead_wins (trial, lead));
        }
    }
  table = dcb_report_add_table (report, "cards", _ ("Cards"), "played", _ ("Played"));
  dcb_report_add_column (table, "void", _ ("Void"));
  dcb_report_add_column (table, "unplayed", _ ("Unplayed"));
  dcb_report_add_column (table, "worth",
                         trial->rules->traits.even_worth ? _ ("One more, in boxes") : _ ("One more, in points"));
  for (int card = 0; card < variant->n_kinds; card++)
    {
      DcbFigure figures[DCB_N_FATES + 1] = { [DCB_N_FATES] = dcb_trial_card_worth (trial, card) };

      for (int fate = 0; fate < DCB_N_FATES; fate++)
        figures[fate] = dcb_trial_card_fate (trial, card, fate);
      if (variant->deck[card] > 0)
        dcb_report_add_row (table, dcb_variant_card_id (variant, card), dcb_variant_card_name (variant, card), figures);
    }
}

void
dcb_report_add_trial_tables (DcbReport *report, const DcbTrial *trial)
{
  DcbReportTable *table =
      dcb_report_add_table (report, "turn_order", _ ("Turn order"), "wins", _ ("Wins, of decided games"));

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
  DcbReport *report = dcb_report_new (g_strdup_printf ("%s: %s", dcb_variant_display_name (variant), source), variant,
                                      dcb_trial_format_players (trial));
  DcbReportTable *table =
      dcb_report_add_table (report, "players", _ ("Players"), "score", _ ("Score, with ties shared"));
  DcbFigure without = dcb_trial_one_without_force (trial);

  /* Between unequal players, the verdicts would speak of the players more than of the variant. */
  if (dcb_trial_repeats (trial) == 1)
    dcb_report_add_findings (report, dcb_trial_findings (trial));
  for (int player = 0; player < trial->rules->settings.players; player++)
    {
      g_autofree char *name = dcb_contestant_describe (&trial->players[player]);

      add_numbered_row (table, player + 1, name, dcb_trial_score (trial, player));
    }
  table = dcb_report_add_table (report, "measures", _ ("Measures"), "value", _ ("Value"));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figure = dcb_trial_measure (trial, measure);

      if (measure != DCB_MEASURE_SKILL && measure != DCB_MEASURE_CARDLESS)
        dcb_report_add_row (table, dcb_measure_id (measure), dcb_measure_name (measure), &figure);
    }
  dcb_report_add_row (table, "one_without_force", _ ("One player has no force"), &without);
  dcb_report_add_trial_tables (report, trial);
  for (int kind = 0; kind < DCB_N_LAB_CHARTS; kind++)
    dcb_report_add_chart (report, dcb_lab_chart_id (kind), dcb_trial_chart (trial, kind), g_strdup (source));
  return report;
}

DcbReportTable *
dcb_report_add_measures (DcbReport *report, const DcbBalance *balance, const DcbBalance *other)
{
  DcbReportTable *table = dcb_report_add_table (report, "measures", _ ("Measures"), "value",
                                                dcb_variant_display_name (balance->rules->variant));

  if (other != NULL)
    dcb_report_add_column (table, "compared", dcb_variant_display_name (other->rules->variant));
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figures[2] = { dcb_balance_measure (balance, measure),
                               dcb_balance_measure (other != NULL ? other : balance, measure) };

      dcb_report_add_row (table, dcb_measure_id (measure), dcb_measure_name (measure), figures)->players =
          dcb_trial_format_players (dcb_balance_trial (balance, measure));
    }
  for (int kind = 0; kind < DCB_N_LAB_CHARTS; kind++)
    dcb_report_add_chart (report, dcb_lab_chart_id (kind), dcb_balance_chart (balance, other, kind),
                          dcb_balance_chart_caption (balance, kind));
  return table;
}
