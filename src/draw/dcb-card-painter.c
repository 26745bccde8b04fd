/* A card is laid out on 100 by 140 units, and scaled. Nothing here clips: cairo 1.16 crashes when it replays a recorded
 * clip into an area that misses it, as it does for a translucent widget that is repainted in part. */
#include "dcb-card-painter.h"

#include <math.h>

#include "dcb-card-picture.h"
#include "dcb-card-words.h"

enum
{
  WIDTH = 100,
  HEIGHT = 140,
  CORNER = 9,
  EDGE = 5,
  NAMED_FROM = 35,
  CAPTIONED_FROM = 64,
  TEXT_FROM = 110,
  LEAST_LETTERS = 7 /* pixels */
};

static const DcbColour ink = DCB_CARD_INK;
static const DcbColour gold = DCB_CARD_GOLD;
static const DcbColour night = DCB_RGB (0x27385C);

DcbColour
dcb_card_colour (int colour)
{
  static const DcbColour colours[DCB_CARD_COLOURS] = {
    DCB_RGB (0x44546E), DCB_RGB (0xB5307A), DCB_RGB (0xB3261E), DCB_RGB (0xB85C00), DCB_RGB (0x6B7000),
    DCB_RGB (0x1E7D32), DCB_RGB (0x00796F), DCB_RGB (0x1B5FC1), DCB_RGB (0x7B3FB5),
  };

  return colours[colour];
}

static DcbColour
card_hue (const DcbRules *rules, DcbCard card)
{
  static const DcbColour built_in[DCB_BUILT_IN_CARDS] = {
    DCB_RGB (0x2A64A8), DCB_RGB (0xB8481C), DCB_RGB (0x96690A), DCB_RGB (0x2C7A4B), DCB_RGB (0x0F7482),
    DCB_RGB (0x6B4BA6), DCB_RGB (0xAD3A6E), DCB_RGB (0x7A4A2B), DCB_RGB (0x5B6F1E), DCB_RGB (0x7C1623),
  };

  return dcb_variant_card_is_own (rules->variant, card) ? dcb_card_colour (rules->variant->own[card].colour)
                                                        : built_in[card];
}

/* On paper a dark card would waste ink, and show through its back. */
static gboolean
is_printed (const DcbTheme *theme)
{
  return theme == dcb_theme_get (DCB_THEME_PRINT);
}

/* Paper has no tooltip, so there words get as small as they must. */
static DcbTextStyle
fitted (const DcbTheme *theme, double pixels, double size, double height)
{
  return (DcbTextStyle){ size, 0.5, WIDTH - 8, .height = height,
                         .least_size = is_printed (theme) ? 0 : LEAST_LETTERS * WIDTH / pixels };
}

/* The caption and the designer's text, from the foot up. Returns where they begin. */
static double
paint_words (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, double pixels)
{
  g_autofree char *caption = dcb_rules_card_caption (rules, card);
  const char *text = dcb_rules_card_text (rules, card);
  DcbTextStyle style = fitted (theme, pixels, pixels < 90 ? 12.5 : 11, 42);
  double height, top = HEIGHT - 4;

  if (*text != '\0' && pixels >= TEXT_FROM)
    {
      DcbTextStyle aside = fitted (theme, pixels, 7.5, 20);

      aside.italic = TRUE;
      height = dcb_measure_text (cr, text, aside).y;
      dcb_set_colour (cr, ink, 0.8);
      dcb_paint_text (cr, text, WIDTH / 2.0, top - height / 2, aside);
      top -= height + 1;
      style.size = 10;
      style.height = 30;
    }
  height = MAX (dcb_measure_text (cr, caption, style).y, top - 106);
  dcb_set_colour (cr, card == DCB_CARD_FORCE && !is_printed (theme) ? theme->card : ink, 1);
  dcb_paint_text (cr, caption, WIDTH / 2.0, top - height / 2, style);
  return top - height;
}

static void
paint_face (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, double pixels)
{
  DcbColour hue = card_hue (rules, card);
  gboolean force = card == DCB_CARD_FORCE, captioned = pixels >= CAPTIONED_FROM;
  double band = captioned ? 27 : 34;
  double top = band + (captioned ? 2 : 7),
         bottom = captioned ? paint_words (cr, theme, rules, card, pixels) - 1 : top + 90;
  DcbTextStyle name = fitted (theme, pixels, captioned ? 16 : 20, band);

  dcb_set_colour (cr, force ? dcb_colour_mix (hue, ink, 0.55) : hue, 1);
  dcb_path_rounded (cr, (DcbRect){ 0, 0, WIDTH, band }, CORNER);
  cairo_rectangle (cr, 0, CORNER, WIDTH, band - CORNER);
  cairo_fill (cr);
  name.bold = TRUE;
  name.least_size = MIN (name.least_size, 13);
  dcb_set_colour (cr, force ? gold : (DcbColour){ 1, 1, 1 }, 1);
  if (pixels >= NAMED_FROM)
    dcb_paint_text (cr, dcb_variant_card_name (rules->variant, card), WIDTH / 2.0, band / 2, name);
  dcb_paint_card_picture (cr, theme, rules, card, hue, (DcbRect){ 3, top, WIDTH - 6, bottom - top },
                          is_printed (theme));
}

/* A lattice of dots with three finished boxes, the same either way up. */
static void
paint_back (cairo_t *cr, gboolean pale)
{
  /* A white edge keeps fanned cards apart. */
  dcb_set_colour (cr, pale ? (DcbColour){ 1, 1, 1 } : night, 1);
  dcb_path_rounded (cr, (DcbRect){ EDGE, EDGE, WIDTH - 2 * EDGE, HEIGHT - 2 * EDGE }, CORNER - EDGE);
  cairo_fill (cr);
  dcb_set_colour (cr, pale ? night : gold, 0.8);
  dcb_path_rounded (cr, (DcbRect){ 10, 10, WIDTH - 20, HEIGHT - 20 }, 4);
  cairo_set_line_width (cr, 1.6);
  cairo_stroke (cr);
  for (int row = 0; row < 6; row++)
    for (int column = 0; column < 4; column++)
      dcb_path_circle (cr, 20 + 20 * column, 20 + 20 * row, 2.4);
  cairo_fill (cr);
  dcb_set_colour (cr, pale ? night : gold, 1);
  cairo_set_line_width (cr, 3);
  for (int step = -1; step <= 1; step++)
    cairo_rectangle (cr, 40 + 20 * step, 60 - 20 * step, 20, 20);
  cairo_stroke (cr);
  for (int step = -1; step <= 1; step++)
    dcb_path_emblem (cr, step == 0, 50 + 20 * step, 70 - 20 * step, 5);
  cairo_fill (cr);
}

void
dcb_paint_card (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, DcbCard card, DcbCardLook look, double x,
                double y, double width)
{
  static const DcbRect whole = { 0, 0, WIDTH, HEIGHT };
  double scale = MAX (width, 1) / WIDTH;
  gboolean selected = (look & DCB_CARD_LOOK_SELECTED) != 0;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (!theme->plain && !(look & DCB_CARD_LOOK_FLAT))
    dcb_paint_shadow (cr, whole, CORNER, 3 / scale);
  dcb_path_rounded (cr, whole, CORNER);
  dcb_set_colour (cr, card == DCB_CARD_FORCE && !is_printed (theme) ? card_hue (rules, card) : theme->card, 1);
  cairo_fill (cr);
  cairo_save (cr);
  if (card == DCB_CARD_UNKNOWN)
    paint_back (cr, is_printed (theme));
  else
    paint_face (cr, theme, rules, card, width);
  cairo_restore (cr);
  if (look & DCB_CARD_LOOK_SPENT)
    {
      dcb_path_rounded (cr, whole, CORNER);
      cairo_set_source_rgba (cr, 0.72, 0.7, 0.66, 0.62);
      cairo_fill (cr);
      dcb_set_colour (cr, ink, 0.75);
      dcb_stroke_between (cr, (DcbPoint){ 14, 122 }, (DcbPoint){ 86, 42 }, 5);
    }
  dcb_path_rounded (cr, whole, CORNER);
  dcb_set_colour (cr, theme->ink, selected || theme->plain ? 1 : 0.3);
  cairo_set_line_width (cr, (selected ? 4.5 : 0.8) / scale);
  cairo_stroke_preserve (cr);
  dcb_set_colour (cr, gold, 1);
  cairo_set_line_width (cr, selected ? 2.5 / scale : 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
dcb_paint_card_row (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, const DcbCard *cards, int count,
                    DcbCardLook look, DcbRect room)
{
  double width = room.height / DCB_CARD_ASPECT;
  double step = count > 1
                    ? CLAMP ((room.width - width) / (count - 1), 0, width * (cards[0] == DCB_CARD_UNKNOWN ? 0.45 : 1.1))
                    : 0;

  for (int i = 0; i < count; i++)
    dcb_paint_card (cr, theme, rules, cards[i], look, room.x + i * step, room.y, width);
}
