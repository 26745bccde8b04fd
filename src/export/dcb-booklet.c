#include "dcb-booklet.h"

enum
{
  GUTTER = 22,
  MOST_INDENTS = 4,
  FULL_WIDTH = DCB_PAGE_WIDTH - 2 * DCB_PAGE_MARGIN,
  FULL_HEIGHT = DCB_PAGE_BOTTOM - DCB_PAGE_MARGIN,
  TALLEST_BUNDLE = FULL_HEIGHT - 70 /* it fits below a heading */
};

#define BLOCK(booklet, index) (&g_array_index ((booklet)->blocks, DcbBlock, index))

static void
clear_block (gpointer data)
{
  DcbBlock *block = data;

  if (block->free_data != NULL)
    block->free_data (block->data);
}

void
dcb_booklet_init (DcbBooklet *booklet, cairo_t *cr, DcbExportJob *job, const char *footer, gboolean rehearsing)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  *booklet = (DcbBooklet){ cr,
                           pango_cairo_create_context (cr),
                           dcb_theme_get (DCB_THEME_PRINT),
                           job,
                           footer,
                           rehearsing,
                           .page = 1,
                           .width = FULL_WIDTH,
                           .columns = 1,
                           .top = DCB_PAGE_MARGIN,
                           .blocks = g_array_new (FALSE, FALSE, sizeof (DcbBlock)) };
  g_array_set_clear_func (booklet->blocks, clear_block);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (booklet->pango, options);
  pango_context_set_round_glyph_positions (booklet->pango, FALSE);
  cairo_font_options_destroy (options);
}

static gboolean
is_fresh (const DcbBooklet *booklet)
{
  return booklet->top == DCB_PAGE_MARGIN;
}

static void
turn_page (DcbBooklet *booklet)
{
  g_autofree char *number = g_strdup_printf ("%d", booklet->page++);

  booklet->top = DCB_PAGE_MARGIN;
  if (booklet->rehearsing)
    return;
  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  dcb_paint_text (booklet->cr, booklet->footer, DCB_PAGE_MARGIN, DCB_PAGE_BOTTOM + 20,
                  (DcbTextStyle){ 7.5, 0, FULL_WIDTH - 2 * GUTTER });
  dcb_paint_text (booklet->cr, number, DCB_PAGE_MARGIN + FULL_WIDTH, DCB_PAGE_BOTTOM + 20, (DcbTextStyle){ 9, 1 });
  cairo_show_page (booklet->cr);
}

static double
indent_of (int depth)
{
  return DCB_PAGE_INDENT * MIN (depth, MOST_INDENTS);
}

double
dcb_booklet_free_width (const DcbBooklet *booklet)
{
  return booklet->width - indent_of (booklet->depth);
}

/* Where a column that starts at that block ends. Only a whole page's column parts blocks that belong together. */
static guint
fill_column (const DcbBooklet *booklet, guint start, double room)
{
  guint end = start, fitting = start;
  double height = 0;

  for (; fitting < booklet->blocks->len; fitting++)
    {
      const DcbBlock *block = BLOCK (booklet, fitting);

      height += block->height + (fitting > start ? block->space : 0);
      if (height > room)
        break;
      if (!block->leads || fitting + 1 == booklet->blocks->len)
        end = fitting + 1;
    }
  return end > start || room < FULL_HEIGHT ? end : MIN (MAX (fitting, start + 1), booklet->blocks->len);
}

static gboolean
all_fit (const DcbBooklet *booklet, double room)
{
  guint end = 0;

  for (int column = 0; column < booklet->columns; column++)
    end = fill_column (booklet, end, room);
  return end == booklet->blocks->len;
}

/* `joined` is how many bars it shares with the block above. */
static void
paint_block (DcbBooklet *booklet, const DcbBlock *block, DcbPoint at, int joined)
{
  cairo_t *cr = booklet->cr;

  dcb_set_colour (cr, booklet->theme->rule, 1);
  for (int bar = 0; bar < MIN (block->depth, MOST_INDENTS); bar++)
    {
      double above = bar < joined ? block->space : 0;

      cairo_rectangle (cr, at.x + indent_of (bar) + DCB_PAGE_GAP, at.y - above, 1, above + block->height);
      cairo_fill (cr);
    }
  if (block->paint == NULL)
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x + indent_of (block->depth), at.y);
  dcb_set_colour (cr, booklet->theme->ink, 1);
  block->paint (booklet, block->data);
  cairo_restore (cr);
}

/* Fills one set of columns, and returns where the longest ends. */
static double
pour (DcbBooklet *booklet, double room)
{
  double bottom = booklet->top;
  guint index = 0;

  for (int column = 0; column < booklet->columns; column++)
    {
      DcbPoint at = { DCB_PAGE_MARGIN + column * (booklet->width + GUTTER), booklet->top };

      for (guint start = index, end = fill_column (booklet, start, room); index < end; index++)
        {
          const DcbBlock *block = BLOCK (booklet, index);

          at.y += index > start ? block->space : 0;
          if (block->page != NULL)
            *block->page = booklet->page;
          if (!booklet->rehearsing)
            paint_block (booklet, block, at, index > start ? block[-1].depth : 0);
          at.y += block->height;
          booklet->waiting -= block->height;
        }
      bottom = MAX (bottom, at.y);
    }
  g_array_remove_range (booklet->blocks, 0, index);
  return bottom;
}

static void
pour_page (DcbBooklet *booklet)
{
  pour (booklet, DCB_PAGE_BOTTOM - booklet->top);
  turn_page (booklet);
}

void
dcb_booklet_add (DcbBooklet *booklet, DcbBlock block)
{
  block.space = booklet->space;
  block.depth = booklet->depth;
  booklet->space = 0;
  booklet->waiting += block.height;
  booklet->n_added++;
  g_array_append_val (booklet->blocks, block);
  while (booklet->waiting > (booklet->columns + 1) * FULL_HEIGHT)
    pour_page (booklet);
}

void
dcb_booklet_space (DcbBooklet *booklet, double height)
{
  booklet->space = MAX (booklet->space, height);
}

void
dcb_booklet_bind (DcbBooklet *booklet, guint first)
{
  guint end = booklet->blocks->len, start = end - MIN (booklet->n_added - first, end);
  double height = 0;

  for (guint i = start; i < end; i++)
    height += BLOCK (booklet, i)->space + BLOCK (booklet, i)->height;
  for (guint i = start; i < end && height <= TALLEST_BUNDLE; i++)
    BLOCK (booklet, i)->leads = i + 1 < end;
}

static void
end_columns (DcbBooklet *booklet)
{
  double room;

  if (booklet->blocks->len == 0)
    return;
  booklet->top += is_fresh (booklet) ? 0 : BLOCK (booklet, 0)->space;
  while (!all_fit (booklet, DCB_PAGE_BOTTOM - booklet->top))
    pour_page (booklet);
  room = DCB_PAGE_BOTTOM - booklet->top;
  while (booklet->columns > 1 && room > DCB_PAGE_GAP && all_fit (booklet, room - DCB_PAGE_GAP))
    room -= DCB_PAGE_GAP;
  booklet->top = pour (booklet, room);
}

void
dcb_booklet_set_columns (DcbBooklet *booklet, int columns)
{
  end_columns (booklet);
  booklet->top += is_fresh (booklet) ? 0 : booklet->space;
  booklet->space = 0;
  booklet->columns = columns;
  booklet->width = (double) (FULL_WIDTH - (columns - 1) * GUTTER) / columns;
}

void
dcb_booklet_keep_together (DcbBooklet *booklet)
{
  if (!is_fresh (booklet) && booklet->blocks->len > 0 &&
      !all_fit (booklet, DCB_PAGE_BOTTOM - booklet->top - BLOCK (booklet, 0)->space))
    turn_page (booklet);
}

void
dcb_booklet_make_room (DcbBooklet *booklet, double height)
{
  end_columns (booklet);
  if (!is_fresh (booklet) && booklet->top + height > DCB_PAGE_BOTTOM)
    turn_page (booklet);
}

void
dcb_booklet_finish (DcbBooklet *booklet)
{
  dcb_booklet_make_room (booklet, DCB_PAGE_HEIGHT);
  g_array_unref (booklet->blocks);
  g_object_unref (booklet->pango);
}
