#include "dcb-booklet.h"

#include "dcb-pictures.h"

void
dcb_booklet_finish_page (DcbBooklet *booklet)
{
  g_autofree char *number = g_strdup_printf ("%d", ++booklet->page);

  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  dcb_paint_text (booklet->cr, number, DCB_PAGE_WIDTH / 2.0, DCB_PAGE_BOTTOM + 24,
                  (DcbTextStyle){ .size = 9, .align = 0.5 });
  cairo_show_page (booklet->cr);
  booklet->y = DCB_PAGE_MARGIN;
}

void
dcb_booklet_make_room (DcbBooklet *booklet, double height)
{
  if (booklet->y + height > DCB_PAGE_BOTTOM)
    dcb_booklet_finish_page (booklet);
}

void
dcb_booklet_write (DcbBooklet *booklet, double left, const char *font, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (booklet->cr);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  g_autoptr (PangoLayoutIter) lines = NULL;

  if (text == NULL || *text == '\0')
    return;
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_width (layout, pango_units_from_double (DCB_PAGE_WIDTH - DCB_PAGE_MARGIN - left));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  lines = pango_layout_get_iter (layout);
  do
    {
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      dcb_booklet_make_room (booklet, pango_units_to_double (box.height));
      dcb_set_colour (booklet->cr, booklet->theme->ink, 1);
      cairo_move_to (booklet->cr, left + pango_units_to_double (box.x),
                     booklet->y + pango_units_to_double (pango_layout_iter_get_baseline (lines) - box.y));
      pango_cairo_show_layout_line (booklet->cr, pango_layout_iter_get_line_readonly (lines));
      booklet->y += 1.15 * pango_units_to_double (box.height);
    }
  while (pango_layout_iter_next_line (lines));
  booklet->y += DCB_PAGE_GAP;
}

void
dcb_booklet_paint_board (DcbBooklet *booklet, double left, double size, const DcbNode *node, const DcbOverlay *overlay)
{
  DcbView view;

  dcb_view_from_game (&view, booklet->game, node, DCB_EYES_PUBLIC);
  cairo_save (booklet->cr);
  cairo_translate (booklet->cr, left, booklet->y);
  dcb_paint_board (booklet->cr, booklet->theme, &view, &booklet->players, overlay, size, size);
  cairo_restore (booklet->cr);
  booklet->diagrams++;
}
