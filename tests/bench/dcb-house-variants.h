/* Random variants that a group might play: each has a house rule, and at least 16 boxes. */
#pragma once

#include "dcb-rules.h"

/* The one of that number. Even ones draw on every setting at once; odd ones stay close to Standard. */
DcbRules *dcb_house_variant (guint64 seed, int number, int sides);

/* How it differs from Standard, in one line. */
char *dcb_house_variant_describe (const DcbRules *rules);
