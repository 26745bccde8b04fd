/* Rules that are legal but odd, or that defeat themselves. Each warning says its cause, and its fix mends that. */
#pragma once

#include "dcb-problems.h"

/* Of DcbProblem; empty for a variant that has errors. */
GPtrArray *dcb_variant_warnings (const DcbVariant *variant);

/* Equal Forces rounds each player's share, so other cards can change it unasked. If they have, since `origin`, this
 * says so in place of any other warning on the Forces. */
void dcb_warn_of_changed_forces (GPtrArray *warnings, const DcbVariant *variant, const DcbVariant *origin);
