/* What makes a variant unplayable, and how to mend it. */
#pragma once

#include "dcb-variant.h"

typedef struct
{
  char *key; /* the setting that it stands beside: a setting's key, "deck.ID", "shape" or "worth" */
  char *message;
  char *fix_label; /* "Deal 8 cards instead"; NULL, as is the fix, when there is none */
  DcbVariant *fix; /* the variant once mended */
} DcbProblem;

/* Of DcbProblem; empty when the variant can be played. */
GPtrArray *dcb_variant_errors (const DcbVariant *variant);

/* For those who list problems. The message and the label are taken. */
GPtrArray *dcb_problems_new (void);
DcbProblem *dcb_problems_add (GPtrArray *problems, const char *key, char *message);

/* Returns the copy of the variant that the caller is to mend. */
DcbVariant *dcb_problem_offer_fix (DcbProblem *problem, const DcbVariant *variant, char *label);

/* Offers a copy of `mended` unless that has errors, as when it leaves too few cards to deal. Takes the label. */
void dcb_problem_offer_playable (DcbProblem *problem, const DcbVariant *mended, char *label);
