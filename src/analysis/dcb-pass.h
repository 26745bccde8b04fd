/* One look at each of many moves, on all threads. */
#pragma once

#include "dcb-examine.h"

/* The moments, of DcbMoment, are taken from the last. Those that can be solved go to one thread in that order, with one
 * solver, and each of the rest is on its own, so the findings do not depend on the threads. They reach `found` on the
 * calling thread, in any order. */
gboolean dcb_pass_run (GPtrArray *moments, const DcbAnalysisOptions *options, DcbFindingFunc found, gpointer data,
                       GError **error);
