/* A variant's picture in a gallery, as on the lid of a box: a game under way on its board, its seats or its most
 * telling cards, and signs for what is special about it. All of it follows from the variant. */
#pragma once

#include "dcb-paint.h"
#include "dcb-variant.h"

/* Width over height, at its best. */
#define DCB_COVER_ASPECT 1.5

/* The variant need not be playable. */
void dcb_paint_variant_cover (cairo_t *cr, const DcbTheme *theme, const DcbVariant *variant, double width,
                              double height);
