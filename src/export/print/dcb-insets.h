/* The small pictures that the leaflet's figures are made of. */
#pragma once

#include "dcb-board-geometry.h"
#include "dcb-worked-turn.h"

void dcb_inset_paint_badge (cairo_t *cr, DcbPoint at, double radius, DcbColour colour, const char *text);

/* A bold line and plain text below it. Returns their height. */
double dcb_inset_paint_entry (cairo_t *cr, DcbPoint at, double width, const char *title, const char *text, double size);

/* A board at the origin: of the usual size or, if its cells would be too small, up to the largest. */
DcbGeometry dcb_inset_fit_board (const DcbRules *rules, double usual, double largest);

/* `marked`, which may be NULL, are dashed in the colour of the seat `drawer`. `values` are the boxes'. */
void dcb_inset_paint_board (cairo_t *cr, const DcbGeometry *geometry, const DcbPosition *position,
                            const DcbPlayers *players, const DcbLines *marked, int drawer, gboolean values);

/* Two piles side by side, each above its label. Returns their height. */
double dcb_inset_paint_piles (cairo_t *cr, const DcbRules *rules, const DcbLabelledPile *piles, DcbPoint at,
                              double width);
