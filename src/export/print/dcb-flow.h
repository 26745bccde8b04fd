/* Pours blocks of text and pictures into the columns of as many pages as they need. Sizes are in points. */
#pragma once

#include "dcb-paint.h"

typedef struct DcbFlow DcbFlow;

#define DCB_FLOW_LETTERS 9.5
#define DCB_FLOW_HUE ((DcbColour) DCB_RGB (0x27385C))

DcbFlow *dcb_flow_new (double width, double height);
void dcb_flow_free (DcbFlow *flow);

/* What follows goes below all that came before, whose columns are made equally long. Returns a column's width. */
double dcb_flow_set_columns (DcbFlow *flow, int columns);
double dcb_flow_get_width (const DcbFlow *flow);

/* The height left below the last columns, or a whole page's if that is under `least`. */
double dcb_flow_get_room (const DcbFlow *flow, double least);

/* A block is painted from the origin, and never split: one that is taller than a page is made smaller. Ending it
 * destroys the context. A block that `leads` stays in one column with the next. */
cairo_t *dcb_flow_begin (DcbFlow *flow);
void dcb_flow_end (DcbFlow *flow, cairo_t *cr, double height, gboolean leads);

void dcb_flow_add_heading (DcbFlow *flow, const char *text);

/* Plain text of any length. `marker`, which may be NULL, hangs before it. */
void dcb_flow_add_paragraph (DcbFlow *flow, const char *marker, const char *text, gboolean leads);

/* Once all is added. Returns the number of pages. */
int dcb_flow_finish (DcbFlow *flow);
void dcb_flow_paint_page (const DcbFlow *flow, cairo_t *cr, int page, const char *footer);

/* For text inside a block: from the top left, and never cut short. */
static inline DcbTextStyle
dcb_flow_style (double size, double width, gboolean bold)
{
  return (DcbTextStyle){ size, 0, width, G_MAXINT16, bold, .from_top = TRUE };
}
