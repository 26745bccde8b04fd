/* Settles a choice whose effect shows only much later, such as which cards to hold. Options meet the same deals and the
 * same luck, the worse half is dropped round by round, and the rule of thumb is overruled only on clear evidence. */
#pragma once

#include "dcb-allowance.h"

/* What one option comes to with that luck, from 0 to 1; negative when the allowance ran out meanwhile. */
typedef double (*DcbContestFunc) (gconstpointer data, int option, DcbRandom luck, const DcbAllowance *allowance);

/* Option 0 is the rule of thumb's. Where the allowance is too small for all, the last are left out. */
int dcb_contest_hold (DcbContestFunc try_option, gconstpointer data, int n_options, guint64 seed,
                      DcbAllowance *allowance);
