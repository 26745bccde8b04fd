/* The whole table in one picture: the board on the left, and a column or two of players on the right. */
#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-moves.h"
#include "dcb-pictures.h"

enum
{
  BOARD = 640,
  GAP = 20,
  HEADING = 44,
  PANEL_WIDTH = 280,
  PANEL_HEIGHT = 164,
  INSET = 12
};

static int
panel_columns (const DcbRules *rules)
{
  return rules->settings.players > 3 && dcb_rules_have_cards (rules) ? 2 : 1;
}

void
dcb_position_picture_size (const DcbRules *rules, int *width, int *height)
{
  *width = BOARD + 2 * GAP + panel_columns (rules) * (PANEL_WIDTH + GAP);
  *height = BOARD + HEADING + 2 * GAP;
}

static void
paint_seat (cairo_t *cr, const DcbTheme *theme, const DcbPosition *position, const DcbPlayers *players, int seat,
            DcbRect panel)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *cards = &position->seats[seat];
  gboolean marked = position->step == DCB_STEP_OVER ? (dcb_position_winners (position) >> seat & 1) != 0
                                                    : dcb_position_chooser (position) == seat;
  g_autofree char *score = rules->settings.teams ? g_strdup_printf ("%d / %d", position->score[seat],
                                                                    dcb_position_team_score (position, seat))
                                                 : g_strdup_printf ("%d", position->score[seat]);
  double left = panel.x + INSET, inner = panel.width - 2 * INSET, taken;
  DcbCard hand[DCB_MAX_DEAL];
  int n_hand = dcb_position_list_hand (position, seat, hand);

  dcb_path_rounded (cr, panel, 10);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, marked ? dcb_theme_player (theme, players->colour[seat]) : theme->rule, 1);
  cairo_set_line_width (cr, marked ? 3 : 1);
  cairo_stroke (cr);
  dcb_paint_emblem (cr, theme, players->colour[seat], left + 10, panel.y + 24, 10);
  dcb_set_colour (cr, theme->ink, 1);
  taken = dcb_paint_text (cr, score, left + inner, panel.y + 24, (DcbTextStyle){ 24, 1, .bold = TRUE }).x;
  dcb_paint_text (cr, players->name[seat], left + 28, panel.y + 24,
                  (DcbTextStyle){ 18, 0, inner - taken - 38, .bold = TRUE });
  if (!dcb_rules_have_cards (rules))
    return;
  dcb_paint_card_row (cr, theme, rules, cards->table, cards->n_table, 0, (DcbRect){ left, panel.y + 44, inner, 70 });
  dcb_paint_card_row (cr, theme, rules, hand, n_hand, 0, (DcbRect){ left, panel.y + 121, inner, 35 });
}

static void
paint_set (cairo_t *cr, const DcbTheme *theme, const DcbPosition *position, const DcbPlayers *players, DcbRect room)
{
  const DcbPlayedSet *set = &position->set;
  gboolean stands = set->verdict == DCB_VERDICT_STANDS;
  g_autofree char *heading =
      g_strdup_printf (stands ? _ ("Played by %s") : _ ("Played by %s, and void"), players->name[set->seat]);
  DcbCard cards[DCB_MAX_TABLE + 1];

  memcpy (cards, set->play.cards, set->play.n_cards);
  cards[set->play.n_cards] = DCB_CARD_FORCE;
  dcb_set_colour (cr, theme->soft_ink, 1);
  dcb_paint_text (cr, heading, room.x, room.y + 8, (DcbTextStyle){ 15, 0, room.width });
  room.y += 22;
  room.height = MIN (room.height - 22, 112);
  dcb_paint_card_row (cr, theme, position->rules, cards, set->play.n_cards + set->play.backed,
                      stands ? 0 : DCB_CARD_LOOK_SPENT, room);
}

void
dcb_paint_position (cairo_t *cr, const DcbTheme *theme, const DcbView *view, const DcbPlayers *players,
                    const DcbOverlay *overlay, const char *title, double width, double height)
{
  const DcbRules *rules = view->known.rules;
  int columns = panel_columns (rules), rows = (rules->settings.players + columns - 1) / columns;
  int panel_height = dcb_rules_have_cards (rules) ? PANEL_HEIGHT : 48;
  int below = 6 + rows * (panel_height + INSET), full_width, full_height;
  DcbPlayers usual;
  double scale;

  dcb_players_init (&usual);
  players = players != NULL ? players : &usual;
  dcb_position_picture_size (rules, &full_width, &full_height);
  scale = MIN (width / full_width, height / full_height);
  cairo_save (cr);
  dcb_set_colour (cr, theme->desk, 1);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);
  cairo_translate (cr, (width - scale * full_width) / 2, (height - scale * full_height) / 2);
  cairo_scale (cr, scale, scale);
  dcb_set_colour (cr, theme->ink, 1);
  dcb_paint_text (cr, title, GAP + 8, GAP + 16, (DcbTextStyle){ 22, 0, full_width - 3 * GAP, .bold = TRUE });
  cairo_translate (cr, GAP, GAP + HEADING);
  dcb_paint_board (cr, theme, view, players, overlay, BOARD, BOARD);
  cairo_translate (cr, BOARD + INSET, 0);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      DcbDot place = { seat % columns, seat / columns };

      paint_seat (cr, theme, &view->known, players, seat,
                  (DcbRect){ place.column * (PANEL_WIDTH + GAP), 8 + place.row * (panel_height + INSET), PANEL_WIDTH,
                             panel_height });
    }
  if (view->known.set.play.n_cards > 0)
    paint_set (cr, theme, &view->known, players, (DcbRect){ 0, below + 4, columns * PANEL_WIDTH, BOARD - below - 10 });
  cairo_restore (cr);
}
