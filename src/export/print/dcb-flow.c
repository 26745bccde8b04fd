#include "dcb-flow.h"

enum
{
  MARGIN = 42,
  FOOT = 50,
  GUTTER = 22,
  INDENT = 13,
  BLEED = 8,      /* how far a block's strokes may reach beyond it */
  TALLEST = 8000, /* block */
  UNBROKEN = 8,   /* a paragraph of more lines may be split */
};

typedef struct
{
  cairo_surface_t *picture;
  double height;
  gboolean leads;
  int page;
  DcbPoint at;
} Block;

struct DcbFlow
{
  double width, height;
  int columns;
  GArray *blocks;
  guint placed; /* the blocks from here on wait for their columns to end */
  int page;
  double top; /* of those columns */
};

static void
block_clear (gpointer data)
{
  cairo_surface_destroy (((Block *) data)->picture);
}

DcbFlow *
dcb_flow_new (double width, double height)
{
  DcbFlow flow = { width, height, 1, g_array_new (FALSE, FALSE, sizeof (Block)), .top = MARGIN };

  g_array_set_clear_func (flow.blocks, block_clear);
  return g_memdup2 (&flow, sizeof flow);
}

void
dcb_flow_free (DcbFlow *flow)
{
  g_array_unref (flow->blocks);
  g_free (flow);
}

double
dcb_flow_get_width (const DcbFlow *flow)
{
  return MAX ((flow->width - 2 * MARGIN + GUTTER) / flow->columns - GUTTER, 4 * INDENT);
}

static double
page_room (const DcbFlow *flow)
{
  return MAX (flow->height - FOOT - MARGIN, 1);
}

double
dcb_flow_get_room (const DcbFlow *flow, double least)
{
  double left = page_room (flow) + MARGIN - flow->top;

  return left < least ? page_room (flow) : left;
}

/* The first block of a run needs room for all that it leads or, if no page can hold them, for the next. */
static double
needed_height (const DcbFlow *flow, guint index)
{
  const Block *first = &g_array_index (flow->blocks, Block, index), *last = first + (flow->blocks->len - 1 - index);
  double height = first->height;

  if (!first->leads || first == last || (index > 0 && first[-1].leads))
    return MIN (height, page_room (flow));
  for (const Block *block = first; block->leads && block < last; block++)
    height += block[1].height;
  return height <= page_room (flow) ? height : MIN (first->height + first[1].height, page_room (flow));
}

/* Fills the page's columns to that length. Returns the first block that is left over. */
static guint
fill_columns (DcbFlow *flow, double length, double *longest)
{
  guint index = flow->placed;

  *longest = 0;
  for (int column = 0; column < flow->columns; column++)
    for (double y = 0; index < flow->blocks->len && y + needed_height (flow, index) <= length + 0.01; index++)
      {
        Block *block = &g_array_index (flow->blocks, Block, index);

        block->page = flow->page;
        block->at = (DcbPoint){ MARGIN + column * (dcb_flow_get_width (flow) + GUTTER), flow->top + y };
        y += MIN (block->height, page_room (flow));
        *longest = MAX (*longest, y);
      }
  return index;
}

static void
place_blocks (DcbFlow *flow)
{
  double longest, length = 0;
  guint left_over;

  while ((left_over = fill_columns (flow, page_room (flow) + MARGIN - flow->top, &longest)) < flow->blocks->len)
    {
      flow->placed = left_over;
      flow->page++;
      flow->top = MARGIN;
    }
  while (fill_columns (flow, length, &longest) < flow->blocks->len)
    length += 2;
  flow->placed = flow->blocks->len;
  flow->top += longest;
}

double
dcb_flow_set_columns (DcbFlow *flow, int columns)
{
  place_blocks (flow);
  flow->columns = columns;
  return dcb_flow_get_width (flow);
}

cairo_t *
dcb_flow_begin (DcbFlow *flow)
{
  cairo_surface_t *picture = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, dcb_flow_get_width (flow) + 2 * BLEED, TALLEST });
  cairo_t *cr = cairo_create (picture);

  cairo_surface_destroy (picture);
  cairo_translate (cr, BLEED, BLEED);
  return cr;
}

void
dcb_flow_end (DcbFlow *flow, cairo_t *cr, double height, gboolean leads)
{
  Block block = { cairo_surface_reference (cairo_get_target (cr)), height, leads };

  cairo_destroy (cr);
  g_array_append_val (flow->blocks, block);
}

void
dcb_flow_add_heading (DcbFlow *flow, const char *text)
{
  cairo_t *cr = dcb_flow_begin (flow);
  double width = dcb_flow_get_width (flow), y = 9;

  dcb_set_colour (cr, DCB_FLOW_HUE, 1);
  y += dcb_paint_text (cr, text, 0, y, dcb_flow_style (13, width, TRUE)).y + 1;
  dcb_stroke_between (cr, (DcbPoint){ 0, y }, (DcbPoint){ width, y }, 0.9);
  dcb_flow_end (flow, cr, y + 5, TRUE);
}

void
dcb_flow_add_paragraph (DcbFlow *flow, const char *marker, const char *text, gboolean leads)
{
  double left = marker != NULL ? INDENT : 0, y = 0;
  cairo_t *cr = dcb_flow_begin (flow);
  g_auto (GStrv) lines =
      dcb_wrap_text (cr, text, dcb_flow_style (DCB_FLOW_LETTERS, dcb_flow_get_width (flow) - left, FALSE));

  dcb_set_colour (cr, DCB_FLOW_HUE, 1);
  if (marker != NULL)
    dcb_paint_text (cr, marker, 0, 0, dcb_flow_style (DCB_FLOW_LETTERS, 0, TRUE));
  for (int i = 0; lines[i] != NULL; i++)
    {
      if (i % UNBROKEN == 0 && i > 0)
        {
          dcb_flow_end (flow, cr, y, FALSE);
          cr = dcb_flow_begin (flow);
          y = 0;
        }
      cairo_set_source_rgb (cr, 0, 0, 0);
      y += dcb_paint_text (cr, lines[i], left, y, dcb_flow_style (DCB_FLOW_LETTERS, 0, FALSE)).y;
    }
  dcb_flow_end (flow, cr, y + 3, leads);
}

int
dcb_flow_finish (DcbFlow *flow)
{
  place_blocks (flow);
  return flow->page + 1;
}

void
dcb_flow_paint_page (const DcbFlow *flow, cairo_t *cr, int page, const char *footer)
{
  g_autofree char *number = g_strdup_printf ("%d / %d", page + 1, flow->page + 1);
  double y = flow->height - FOOT + 18;

  for (guint i = 0; i < flow->blocks->len; i++)
    {
      const Block *block = &g_array_index (flow->blocks, Block, i);
      double scale = MIN (1, page_room (flow) / MAX (block->height, 1));

      if (block->page != page)
        continue;
      cairo_save (cr);
      cairo_translate (cr, block->at.x, block->at.y);
      cairo_scale (cr, scale, scale);
      cairo_set_source_surface (cr, block->picture, -BLEED, -BLEED);
      cairo_paint (cr);
      cairo_restore (cr);
    }
  dcb_set_colour (cr, dcb_theme_get (DCB_THEME_PRINT)->soft_ink, 1);
  dcb_paint_text (cr, footer, MARGIN, y, (DcbTextStyle){ 8, 0, flow->width - 3 * MARGIN, .height = 20 });
  dcb_paint_text (cr, number, flow->width - MARGIN, y, (DcbTextStyle){ 8, 1 });
}
