/* A page of boards to play on. */
#pragma once

#include <cairo.h>

#include "dcb-start.h"

/* As many as leave room for a pencil, up to two by three, each with a line for the scores. Where the variant has an
 * opening, each gets its own from the seed and the page's number. */
void dcb_paint_paper_boards (cairo_t *cr, const DcbRules *rules, double width, double height, guint64 seed, int page);
