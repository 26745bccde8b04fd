#include "dcb-lab-history.h"

#include "dcb-play-version.h"

static void
record (DcbDesign *design, const DcbBalance *balance, gboolean from_tuning)
{
  DcbAttempt *attempt;

  if (balance->games == 0)
    return;
  attempt = dcb_attempt_new (balance->rules->variant, dcb_level_id (balance->level), balance->games, DCB_PLAY_VERSION);
  attempt->from_tuning = from_tuning;
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    {
      DcbFigure figure = dcb_balance_measure (balance, measure);

      dcb_attempt_set_figure (attempt, dcb_measure_id (measure),
                              (DcbAttemptFigure){ figure.value, figure.low, figure.high, figure.is_share });
    }
  dcb_design_add_attempt (design, attempt);
}

void
dcb_design_record_balance (DcbDesign *design, const DcbBalance *balance)
{
  record (design, balance, FALSE);
}

void
dcb_design_record_candidate (DcbDesign *design, const DcbBalance *balance)
{
  record (design, balance, TRUE);
}

DcbFigure
dcb_attempt_measure (const DcbAttempt *attempt, DcbMeasure measure)
{
  const DcbAttemptFigure *figure = dcb_attempt_get_figure (attempt, dcb_measure_id (measure));

  return figure != NULL ? (DcbFigure){ figure->value, figure->low, figure->high, attempt->games, figure->is_share }
                        : (DcbFigure){ NAN, NAN, NAN };
}
