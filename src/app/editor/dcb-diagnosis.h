/* The head of the Balance panel: a variant's largest problem, the setting that would help, and how the check stands.
 * Its button activates "balance.try-remedy". */
#pragma once

#include <adwaita.h>

#include "dcb-assessment.h"

#define DCB_TYPE_DIAGNOSIS (dcb_diagnosis_get_type ())
G_DECLARE_FINAL_TYPE (DcbDiagnosis, dcb_diagnosis, DCB, DIAGNOSIS, AdwBin)

/* The findings are the assessment's. */
void dcb_diagnosis_show (DcbDiagnosis *self, const DcbAssessment *assessment, GPtrArray *findings);

/* What it shows, a sentence a line. */
char *dcb_diagnosis_to_text (DcbDiagnosis *self);
