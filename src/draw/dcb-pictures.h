/* Whole pictures. Each fills a rectangle of the given size from the origin; players and overlays may be NULL. */
#pragma once

#include "dcb-overlay.h"
#include "dcb-paint.h"
#include "dcb-view.h"

/* The board alone, with coordinates. */
void dcb_paint_board (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players,
                      const DcbOverlay *overlay, double width, double height);

/* The board with players, scores, tables, hands and the cards in force, on an opaque ground. It keeps the
 * proportions of dcb_position_picture_size(). */
void dcb_paint_position (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players,
                         const DcbOverlay *overlay, const char *title, double width, double height);
void dcb_position_picture_size (const DcbRules *rules, int *width, int *height);

/* Small boards for lists. The variant need not be playable. */
void dcb_paint_thumbnail (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players,
                          double width, double height);
void dcb_paint_variant_thumbnail (cairo_t *cr, const DcbTheme *theme, const DcbVariant *variant, double width,
                                  double height);

/* What Red's double force does to Blue under a DCB_SURRENDER_ value: before and after. Best at 5 to 2. */
void dcb_paint_force_reading (cairo_t *cr, const DcbTheme *theme, int surrender, double width, double height);
