/* Shared by the files that find warnings: on the board and the score, on cards, and on Forces. */
#pragma once

#include "dcb-rules.h"
#include "dcb-warnings.h"

/* A fix is a copy of `variant`, which unlike the one in the rules still has what lies off its board. */
typedef struct
{
  GPtrArray *warnings;
  const DcbVariant *variant;
  const DcbRules *rules;
} DcbInspection;

/* Takes the message and the label. Returns the copy of the variant that the caller is to mend. */
static inline DcbVariant *
dcb_warn (const DcbInspection *inspection, const char *key, char *message, char *fix_label)
{
  return dcb_problem_offer_fix (dcb_problems_add (inspection->warnings, key, message), inspection->variant, fix_label);
}

void dcb_inspect_cards (const DcbInspection *inspection);
void dcb_inspect_forces (const DcbInspection *inspection);
