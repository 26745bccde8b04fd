/* A quick sweep for the one setting that best mends a problem. */
#pragma once

#include "dcb-balance.h"

typedef struct
{
  DcbMeasure measure;
  char *key, *value; /* as --set takes them */
  char *change;      /* translated: "Boxes in One Turn: Off → 3" */
  char *price;       /* the headline of a verdict that it makes seriously worse; or NULL */
  DcbLevel level;
  DcbFigure before, after; /* on fresh seeds. Where all get as many forces, nothing is measured after. */
} DcbRemedy;

/* It changes one of `keys` or, with NULL, anything but the players, the board's size and the goal, and does more good
 * than harm to the other verdicts. NULL when no setting does that, or when stopped. */
DcbRemedy *dcb_remedy_find (const DcbRules *rules, DcbMeasure measure, const char *const *keys, DcbLevel level,
                            guint64 seed, const DcbWork *work);
DcbRemedy *dcb_remedy_copy (const DcbRemedy *remedy);
void dcb_remedy_free (DcbRemedy *remedy);

/* A line on what the setting means; then "Routs: 79.6% before, and 0.6% (0.3 to 1.0) after, with Medium", and any
 * price. */
char *dcb_remedy_describe (const DcbRemedy *remedy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbRemedy, dcb_remedy_free)
