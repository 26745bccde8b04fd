/* Small strokes that the painters share. */
#include "dcb-paint.h"

#include <math.h>

void
dcb_set_colour (cairo_t *cr, DcbColour colour, double alpha)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

DcbColour
dcb_colour_mix (DcbColour a, DcbColour b, double part)
{
  return (DcbColour){ a.red + (b.red - a.red) * part, a.green + (b.green - a.green) * part,
                      a.blue + (b.blue - a.blue) * part };
}

void
dcb_path_rounded (cairo_t *cr, DcbRect rect, double radius)
{
  radius = MIN (radius, MIN (rect.width, rect.height) / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + rect.width - radius, rect.y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.width - radius, rect.y + rect.height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, rect.x + radius, rect.y + rect.height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + radius, rect.y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
dcb_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
dcb_stroke_between (cairo_t *cr, DcbPoint from, DcbPoint to, double width)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

void
dcb_paint_arrow (cairo_t *cr, DcbPoint from, DcbPoint to, double width)
{
  double length = hypot (to.x - from.x, to.y - from.y);
  double neck = MAX (0, length - 2.8 * width);

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, width / 2, G_PI_2, 3 * G_PI_2);
  cairo_line_to (cr, neck, -width / 2);
  cairo_line_to (cr, neck, -1.6 * width);
  cairo_line_to (cr, length, 0);
  cairo_line_to (cr, neck, 1.6 * width);
  cairo_line_to (cr, neck, width / 2);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
dcb_paint_shadow (cairo_t *cr, DcbRect rect, double radius, double spread)
{
  cairo_set_source_rgba (cr, 0.1, 0.06, 0, 0.05);
  for (int layer = 1; layer <= 4; layer++)
    {
      double grow = spread * layer / 6;

      dcb_path_rounded (cr,
                        (DcbRect){ rect.x - grow, rect.y - grow / 2, rect.width + 2 * grow, rect.height + 2 * grow },
                        radius + grow);
      cairo_fill (cr);
    }
}

static void
set_font (PangoLayout *layout, DcbTextStyle style)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Cantarell,Sans");
  pango_font_description_set_weight (font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size (font, MAX (style.size, 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

static DcbRect
extents (PangoLayout *layout)
{
  PangoRectangle box;

  pango_layout_get_extents (layout, NULL, &box);
  return (DcbRect){ pango_units_to_double (box.x), pango_units_to_double (box.y), pango_units_to_double (box.width),
                    pango_units_to_double (box.height) };
}

/* Words are broken, and then cut in the middle, where names differ least, only at the least size. */
static void
fit (PangoLayout *layout, DcbTextStyle style)
{
  double least = MIN (MAX (style.least_size, 1), style.size);

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  while (extents (layout).width > style.width || extents (layout).height > style.height)
    {
      if (style.size <= least)
        {
          pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
          pango_layout_set_height (layout, (int) (style.height * PANGO_SCALE));
          pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
          return;
        }
      style.size = MAX (style.size * 0.92, least);
      set_font (layout, style);
    }
}

static PangoLayout *
lay_out (cairo_t *cr, const char *text, DcbTextStyle style)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Pictures are scaled and laid on any ground, so letters must not depend on the pixel grid. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  cairo_font_options_destroy (options);
  set_font (layout, style);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_single_paragraph_mode (layout, style.lines <= 1);
  if (style.width <= 0)
    return layout;
  pango_layout_set_width (layout, (int) (style.width * PANGO_SCALE));
  pango_layout_set_alignment (layout, style.align == 0.5 ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  if (style.height > 0)
    {
      fit (layout, style);
      return layout;
    }
  pango_layout_set_height (layout, -MAX (style.lines, 1));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  for (int tries = 0; style.shrink && tries < 4 && pango_layout_is_ellipsized (layout); tries++)
    {
      style.size *= 0.9;
      set_font (layout, style);
    }
  return layout;
}

DcbPoint
dcb_paint_text (cairo_t *cr, const char *text, double x, double y, DcbTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  DcbRect box = extents (layout);

  cairo_move_to (cr, x - box.x - box.width * style.align, style.from_top ? y : y - box.height / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  return (DcbPoint){ box.width, box.height };
}

DcbPoint
dcb_measure_text (cairo_t *cr, const char *text, DcbTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, text, style);
  DcbRect box = extents (layout);

  return (DcbPoint){ box.width, box.height };
}

GStrv
dcb_wrap_text (cairo_t *cr, const char *text, DcbTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (cr, "", style);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_text (layout, text, -1);
  for (GSList *item = pango_layout_get_lines_readonly (layout); item != NULL; item = item->next)
    {
      const PangoLayoutLine *line = item->data;
      g_autofree char *words = g_strndup (pango_layout_get_text (layout) + line->start_index, line->length);

      g_strv_builder_add (lines, words);
    }
  return g_strv_builder_end (lines);
}
