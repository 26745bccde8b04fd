/* Searches the upkeep of a table where no learnt values can: refills, and cards played while no box is at stake. */
#pragma once

#include "dcb-query.h"

/* The rule of thumb's move, or one that playouts show to be better. */
DcbMove dcb_upkeep_choose (const DcbQuery *query, const DcbMove *usual, DcbAllowance *allowance);
