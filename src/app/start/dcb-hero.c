/* Paints the start page's picture. */
#include "dcb-hero.h"

#include "dcb-card-painter.h"
#include "dcb-pictures.h"

static void
paint_game (cairo_t *cr, const DcbTheme *theme, const DcbRules *rules, double size)
{
  static const char *const lines[] = { "a1-b1", "a1-a2", "b1-b2", "a2-b2", "c3-d3", "c3-c4",
                                       "d3-d4", "c4-d4", "c1-d1", "a3-a4", "b2-c2", "b3-b4" };
  DcbSetup setup;
  DcbPosition position;
  DcbView view;

  dcb_setup_deal_unknown (&setup, rules);
  dcb_position_start (&position, rules, &setup);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      DcbMove move = dcb_move_line (dcb_grid_parse_line (&rules->board.grid, lines[i], NULL));

      dcb_position_apply (&position, &move);
    }
  dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
  dcb_paint_thumbnail (cr, theme, &view, NULL, size, size);
}

static void
paint (cairo_t *cr, const DcbTheme *theme, double width, double room, gpointer rules)
{
  static const struct
  {
    DcbCard card;
    double place;
  } cards[] = {
    { DCB_CARD_UNKNOWN, -2 },
    { DCB_CARD_NORTH, -1 },
    { DCB_CARD_VERTICAL, 2 },
    { DCB_CARD_FORCE, 1 },
  };
  double height = MIN (room, width / 3.1), card_width = height * 0.5;

  cairo_translate (cr, 0, (room - height) / 2);
  for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      double place = cards[i].place;

      cairo_save (cr);
      cairo_translate (cr, width / 2 + (place > 0 ? 1 : -1) * height * 0.4 + place * card_width * 0.8,
                       height * (0.48 + 0.02 * place * place));
      cairo_rotate (cr, place * 0.11);
      dcb_paint_card (cr, theme, rules, cards[i].card, DCB_CARD_LOOK_PLAIN, -card_width / 2,
                      -card_width * DCB_CARD_ASPECT / 2, card_width);
      cairo_restore (cr);
    }
  cairo_translate (cr, (width - height) / 2, 0);
  paint_game (cr, theme, rules, height);
}

void
dcb_hero_show (DcbPicture *picture)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();

  variant->settings.columns = variant->settings.rows = 4;
  dcb_picture_set_painter (picture, paint, dcb_rules_new (variant, NULL), (GDestroyNotify) dcb_rules_unref);
}
