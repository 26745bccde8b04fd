/* The cards that the workshop offers to start from. */
#pragma once

#include "dcb-variant.h"

/* A variant whose own cards they are, with translated names. The first is blank. */
DcbVariant *dcb_ready_cards (void);
