/* How a variant differs from another. Keys are those of DcbProblem: a setting's, "deck.ID" or "shape". */
#pragma once

#include "dcb-variant.h"

typedef struct
{
  char *key;
  char *words; /* "Columns: 6 → 5" */
} DcbDifference;

/* Of DcbDifference. */
GPtrArray *dcb_variant_differences (const DcbVariant *origin, const DcbVariant *variant);

/* Takes back one change. */
void dcb_variant_reset (DcbVariant *variant, const DcbVariant *origin, const char *key);

/* The built-in variant with the fewest differences. */
DcbVariant *dcb_variant_nearest_built_in (const DcbVariant *variant);
