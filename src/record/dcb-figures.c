#include "dcb-figures.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-settings.h"
#include "dcb-values.h"

const char *const dcb_figure_ids[] = { "value", "loss", "chance", "best-value", "best-chance", "eyes", NULL };
const char *const dcb_certainty_ids[] = { "estimate", "exact", "proved", NULL };

static const char *const sight_ids[] = { "player", "open", NULL };
static const char *const public_ids[] = { "public", NULL };

static void
spell (DcbFigures *figures, DcbFigureKey figure, double number)
{
  g_ascii_formatd (figures->text[figure], sizeof figures->text[figure], "%.6g", number);
}

DcbFigures
dcb_evaluation_spell (const DcbEvaluation *evaluation)
{
  DcbFigures figures = { 0 };

  spell (&figures, DCB_FIGURE_VALUE, evaluation->value);
  if (evaluation->loss != 0)
    spell (&figures, DCB_FIGURE_LOSS, evaluation->loss);
  if (evaluation->has_chance)
    {
      spell (&figures, DCB_FIGURE_CHANCE, evaluation->chance);
      g_strlcpy (figures.text[DCB_FIGURE_EYES], public_ids[0], sizeof figures.text[0]);
    }
  return figures;
}

DcbFigures
dcb_judgement_spell (const DcbJudgement *judgement, DcbSight sight)
{
  DcbFigures figures = { 0 };

  spell (&figures, DCB_FIGURE_VALUE, judgement->played.value);
  spell (&figures, DCB_FIGURE_CHANCE, judgement->played.chance);
  if (dcb_judgement_has_better (judgement))
    {
      spell (&figures, DCB_FIGURE_BEST_VALUE, judgement->best.value);
      spell (&figures, DCB_FIGURE_BEST_CHANCE, judgement->best.chance);
    }
  g_strlcpy (figures.text[DCB_FIGURE_EYES], sight_ids[sight], sizeof figures.text[0]);
  return figures;
}

static gboolean
parse_chance (const char *text, double *chance, GError **error)
{
  return (dcb_parse_boxes (text, chance, NULL) && *chance >= 0 && *chance <= 1) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a chance: write one from 0 to 1, like 0.62"), text);
}

static gboolean
check_absent (const char *const *texts, DcbFigureKey figure, GError **error)
{
  return texts[figure] == NULL ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” does not belong among these figures"), dcb_figure_ids[figure]);
}

static const char *
or_empty (const char *text)
{
  return text != NULL ? text : "";
}

gboolean
dcb_parse_evaluation (DcbCertainty certainty, const char *const *texts, DcbNotes *notes, GError **error)
{
  DcbEvaluation *evaluation = &notes->evaluation;

  *evaluation = (DcbEvaluation){ certainty, .has_chance = texts[DCB_FIGURE_CHANCE] != NULL };
  return dcb_parse_boxes (or_empty (texts[DCB_FIGURE_VALUE]), &evaluation->value, error) &&
         (texts[DCB_FIGURE_LOSS] == NULL || dcb_parse_boxes (texts[DCB_FIGURE_LOSS], &evaluation->loss, error)) &&
         (!evaluation->has_chance || parse_chance (texts[DCB_FIGURE_CHANCE], &evaluation->chance, error)) &&
         dcb_parse_choice ("eyes", texts[DCB_FIGURE_EYES], public_ids, error) >= 0 &&
         check_absent (texts, DCB_FIGURE_BEST_VALUE, error) && check_absent (texts, DCB_FIGURE_BEST_CHANCE, error);
}

static gboolean
parse_prospect (const char *value, const char *chance, DcbProspect *prospect, GError **error)
{
  return dcb_parse_boxes (or_empty (value), &prospect->value, error) &&
         parse_chance (or_empty (chance), &prospect->chance, error);
}

int
dcb_parse_judgement (DcbCertainty certainty, const char *const *texts, DcbNotes *notes, GError **error)
{
  int sight = dcb_parse_choice ("eyes", texts[DCB_FIGURE_EYES], sight_ids, error);
  DcbJudgement judgement = { certainty };

  if (sight < 0 || !check_absent (texts, DCB_FIGURE_LOSS, error) ||
      !parse_prospect (texts[DCB_FIGURE_VALUE], texts[DCB_FIGURE_CHANCE], &judgement.played, error))
    return -1;
  judgement.best = judgement.played;
  if ((texts[DCB_FIGURE_BEST_VALUE] != NULL || texts[DCB_FIGURE_BEST_CHANCE] != NULL) &&
      !parse_prospect (texts[DCB_FIGURE_BEST_VALUE], texts[DCB_FIGURE_BEST_CHANCE], &judgement.best, error))
    return -1;
  notes->judgement[sight] = judgement;
  return sight;
}
