#include "dcb-symbols.h"

enum
{
  REACH = 12 /* of the units below, from the middle */
};

/* Strokes of a round pen: M moves to a point, L draws a line, C a curve, and Z closes; O is a circle with its radius.
 */
static const char *const strokes[DCB_N_SYMBOLS] = {
  [DCB_SYMBOL_NONE] = "",
  [DCB_SYMBOL_PENCIL] = "M-7 7 L-6 2 L3 -7 L7 -3 L-2 6 Z M0 -4 L4 0",
  [DCB_SYMBOL_DOWN] = "M0 -7 L0 7 M-6 1 L0 7 L6 1",
  [DCB_SYMBOL_RINGS] = "O-3 0 5 O3 0 5",
  [DCB_SYMBOL_GEM] = "M-4 -6 L4 -6 L8 -1 L0 8 L-8 -1 Z M-8 -1 L8 -1",
  [DCB_SYMBOL_TURNS] = "M-7 -4 L7 -4 M4 -7 L7 -4 L4 -1 M7 4 L-7 4 M-4 1 L-7 4 L-4 7",
  [DCB_SYMBOL_STAR] = "M0 -8 L2.4 -2.4 L8 0 L2.4 2.4 L0 8 L-2.4 2.4 L-8 0 L-2.4 -2.4 Z",
  [DCB_SYMBOL_JOINT] = "M-5 -5 L-5 5 L5 5 O-5 -5 1 O-5 5 1.6 O5 5 1 O5 -5 0.6",
  [DCB_SYMBOL_NOTE] = "M-6 -7 L6 -7 L6 7 L-6 7 Z M-2.5 -2.5 L2.5 -2.5 M-2.5 2 L1 2",
  [DCB_SYMBOL_RETURN] = "M-3 -7 L-7 -3 L-3 1 M-7 -3 L2 -3 C9 -3 9 6 2 6 L-3 6",
  [DCB_SYMBOL_OPEN_LOCK] = "M-7 0 L3 0 L3 7 L-7 7 Z M0 0 L0 -4 C0 -9 7 -9 7 -4 L7 -3",
  [DCB_SYMBOL_SCALES] = "M0 -7 L0 7 M-3 7 L3 7 M-6 -4 L6 -4 M-6 -4 L-8.5 2 L-3.5 2 Z M6 -4 L8.5 2 L3.5 2 Z",
  [DCB_SYMBOL_GIFT] = "M-6 -2 L6 -2 L6 7 L-6 7 Z M0 7 L0 -2 C-9 -4 -3 -12 0 -2 C3 -12 9 -4 0 -2",
  [DCB_SYMBOL_EQUALS] = "M-6 -3 L6 -3 M-6 3 L6 3",
  [DCB_SYMBOL_STOPWATCH] = "O0 1.5 6.5 M0 1.5 L2.5 -1.5 M-2 -8 L2 -8",
  [DCB_SYMBOL_FLAG] = "M-5 8 L-5 -7 L7 -3 L-5 1",
  [DCB_SYMBOL_EYE] = "M-9 0 C-4 -7 4 -7 9 0 C4 7 -4 7 -9 0 Z O0 0 1.5",
  [DCB_SYMBOL_NARROW_GAP] = "M-9 0 L-3 0 M-6.5 -4 L-3 0 L-6.5 4 M9 0 L3 0 M6.5 -4 L3 0 L6.5 4 M0 -8 L0 8",
};

/* Returns what follows the stroke. */
static const char *
follow_stroke (cairo_t *cr, const char *text)
{
  char verb = *text, *rest = (char *) text + 1;
  double at[6];

  for (gsize i = 0; i < G_N_ELEMENTS (at); i++)
    at[i] = g_ascii_strtod (rest, &rest);
  if (verb == 'M')
    cairo_move_to (cr, at[0], at[1]);
  else if (verb == 'L')
    cairo_line_to (cr, at[0], at[1]);
  else if (verb == 'C')
    cairo_curve_to (cr, at[0], at[1], at[2], at[3], at[4], at[5]);
  else if (verb == 'O')
    dcb_path_circle (cr, at[0], at[1], at[2]);
  else
    cairo_close_path (cr);
  return rest + strspn (rest, " ");
}

void
dcb_paint_symbol (cairo_t *cr, DcbSymbol symbol, DcbPoint middle, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, radius / REACH, radius / REACH);
  for (const char *text = strokes[symbol]; *text != '\0';)
    text = follow_stroke (cr, text);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.9);
  cairo_stroke (cr);
  cairo_restore (cr);
}
