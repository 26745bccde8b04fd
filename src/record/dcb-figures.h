/* Evaluations and judgements as named figures, which XML and move lists share. */
#pragma once

#include "dcb-notes.h"

typedef enum
{
  DCB_FIGURE_VALUE,
  DCB_FIGURE_LOSS,
  DCB_FIGURE_CHANCE,
  DCB_FIGURE_BEST_VALUE,
  DCB_FIGURE_BEST_CHANCE,
  DCB_FIGURE_EYES,
  DCB_FIGURES
} DcbFigureKey;

/* Ends in NULL. */
extern const char *const dcb_figure_ids[];

/* A move list's words for DcbCertainty, from DCB_ESTIMATED on. Ends in NULL. */
extern const char *const dcb_certainty_ids[];

/* The text of each figure; empty for one that is left out. */
typedef struct
{
  char text[DCB_FIGURES][G_ASCII_DTOSTR_BUF_SIZE];
} DcbFigures;

DcbFigures dcb_evaluation_spell (const DcbEvaluation *evaluation);
DcbFigures dcb_judgement_spell (const DcbJudgement *judgement, DcbSight sight);

/* `texts` has DCB_FIGURES entries, with NULL for a figure that is left out. The second returns its sight, or -1. */
gboolean dcb_parse_evaluation (DcbCertainty certainty, const char *const *texts, DcbNotes *notes, GError **error);
int dcb_parse_judgement (DcbCertainty certainty, const char *const *texts, DcbNotes *notes, GError **error);
