/* How a variant differs from another. Keys are those of DcbProblem, and like "card.ID.colour" for one part of an own
 * card. A card that is the same in all that bears on play is taken to be renamed. */
#pragma once

#include "dcb-variant.h"

typedef struct
{
  char *key;
  char *words; /* "Columns: 6 → 5" */
} DcbDifference;

/* Of DcbDifference. */
GPtrArray *dcb_variant_differences (const DcbVariant *origin, const DcbVariant *variant);

/* Takes back one change. FALSE if that would bring back a card for which there is no room. */
gboolean dcb_variant_reset (DcbVariant *variant, const DcbVariant *origin, const char *key);

/* The built-in variant with the fewest differences. */
DcbVariant *dcb_variant_nearest_built_in (const DcbVariant *variant);
