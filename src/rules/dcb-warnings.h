/* Rules that are legal but odd. */
#pragma once

#include "dcb-problems.h"

/* Of DcbProblem; empty for a variant that has errors. */
GPtrArray *dcb_variant_warnings (const DcbVariant *variant);
