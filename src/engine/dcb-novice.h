/* The two weakest players. */
#pragma once

#include "dcb-position.h"

/* Uniform among the distinct legal moves. */
DcbMove dcb_random_choose (const DcbPosition *position, DcbRandom *random);

/* A beginner: takes every box that helps and offers those that harm, overlooks the last safe lines, opens a chain
 * without counting it, and plays cards as soon as they seem to do some harm. Reads the chooser's hand and no other. */
DcbMove dcb_easy_choose (const DcbPosition *position, DcbRandom *random);
