/* The leaflet's pictures, each with the words that go beside it. */
#include <glib/gi18n.h>

#include "dcb-board-parts.h"
#include "dcb-card-painter.h"
#include "dcb-card-words.h"
#include "dcb-insets.h"
#include "dcb-leaflet.h"
#include "dcb-moves.h"

enum
{
  GAP = 12,
  BADGE = 7,         /* its radius */
  LARGE_ENTRY = 165, /* the height of a card's, where there are two in a row */
  WORTH_BEGINNING = 200
};

#define THEME dcb_theme_get (DCB_THEME_PRINT)

void
dcb_leaflet_add_board (DcbFlow *flow, const DcbExample *example)
{
  DcbPosition position;
  g_autoptr (GArray) parts = dcb_board_parts (example, &position);
  double width = dcb_flow_get_width (flow), y = 2, row_height = 0;
  DcbGeometry geometry = dcb_inset_fit_board (example->rules, 168, width * 0.55);
  double left = geometry.paper.width + GAP + 2, radius = CLAMP (geometry.cell * 0.24, 4.5, BADGE);
  int columns = width - left > 300 ? 2 : 1;
  double each = (width - left + GAP) / columns;
  cairo_t *cr = dcb_flow_begin (flow);
  DcbPlayers players;

  dcb_players_from_seat (&players, example->rules, example->setup.first);
  cairo_translate (cr, 0, 2);
  dcb_inset_paint_board (cr, &geometry, &position, &players, NULL, 0, TRUE);
  for (guint i = 0; i < parts->len; i++)
    {
      const DcbBoardPart *part = &g_array_index (parts, DcbBoardPart, i);
      const char letter[] = { (char) ('A' + i), '\0' };
      double x = left + each * (i % columns), height;

      dcb_inset_paint_badge (
          cr,
          (DcbPoint){ geometry.origin.x + part->at.x * geometry.cell, geometry.origin.y + part->at.y * geometry.cell },
          radius, DCB_FLOW_HUE, letter);
      if (i % columns == 0)
        {
          y += row_height;
          row_height = 0;
        }
      dcb_inset_paint_badge (cr, (DcbPoint){ x + BADGE, y + BADGE }, BADGE, DCB_FLOW_HUE, letter);
      height = dcb_inset_paint_entry (cr, (DcbPoint){ x + 2 * BADGE + 4, y }, each - GAP - 2 * BADGE - 4, part->name,
                                      part->meaning, 8.5);
      row_height = MAX (row_height, height + 5);
    }
  dcb_flow_end (flow, cr, MAX (geometry.paper.height + 4, y + row_height), FALSE);
}

void
dcb_leaflet_add_seat (DcbFlow *flow, const DcbExample *example)
{
  const DcbRules *rules = example->rules;
  DcbLabelledPile piles[2] = { { _ ("Your table, face up"), rules->settings.table }, { _ ("Your hand") } };
  cairo_t *cr = dcb_flow_begin (flow);
  DcbPosition position;

  dcb_example_position (example, 0, &position);
  memcpy (piles[0].cards, position.seats[0].table, piles[0].count);
  piles[1].count = dcb_position_list_hand (&position, 0, piles[1].cards);
  if (!rules->traits.open_hands)
    memset (piles[1].cards, DCB_CARD_UNKNOWN, sizeof piles[1].cards);
  dcb_flow_end (flow, cr,
                dcb_inset_paint_piles (cr, rules, piles, (DcbPoint){ 1, 4 }, dcb_flow_get_width (flow) - 2) + 6, FALSE);
}

/* What the card leaves to the player on turn; for a Force, as many as it takes to compel. */
static void
card_lines (const DcbPosition *position, DcbCard card, DcbLines *lines)
{
  DcbMove forces = { DCB_MOVE_PLAY, .n_cards = 2, .cards = { DCB_CARD_FORCE, DCB_CARD_FORCE } };

  if (card != DCB_CARD_FORCE)
    dcb_position_card_lines (position, card, position->turn, lines);
  else if (dcb_position_judge (position, &forces, lines) != DCB_VERDICT_STANDS)
    *lines = (DcbLines){ 0 };
}

/* A card is seen best on a board with few lines, of which it leaves about a third. */
static int
rate_showcase (const DcbPosition *position, gconstpointer card)
{
  DcbLines lines;
  int count;

  card_lines (position, *(const DcbCard *) card, &lines);
  count = dcb_lines_count (&lines, position->rules->words);
  return -2000 * position->drew + 1000 * (count > 0 && count < position->lines_left) -
         ABS (100 * count / position->lines_left - 33) + 90 * position->lines_left / position->rules->n_lines;
}

/* Returns its height. */
static double
paint_card_entry (cairo_t *cr, const DcbExample *example, DcbCard card, double width)
{
  const DcbRules *rules = example->rules;
  double card_width = MIN (width * 0.36, 84), height = card_width * DCB_CARD_ASPECT;
  int copies = rules->variant->deck[card];
  g_autofree char *title = g_strdup_printf (ngettext ("%d in the deck", "%d in the deck", copies), copies);
  g_autofree char *meaning = dcb_rules_explain_card (rules, card);
  g_autofree char *sentence = g_strconcat (meaning, ".", NULL);

  dcb_paint_card (cr, THEME, rules, card, 0, 0, 0, card_width);
  if (card == DCB_CARD_FORCE || dcb_kinds_have (rules->traits.limits, card))
    {
      DcbGeometry geometry = dcb_inset_fit_board (rules, height, width - card_width - 6);
      DcbSetup bare = example->setup;
      DcbPosition position;
      DcbPlayers players;
      DcbLines lines;

      bare.start = (DcbStart){ 0 };
      if (card == DCB_CARD_FORCE || dcb_kinds_have (rules->traits.changing, card))
        dcb_example_find (example, rate_showcase, &card, &position);
      else
        dcb_position_start (&position, rules, &bare);
      card_lines (&position, card, &lines);
      dcb_players_from_seat (&players, rules, (position.turn + rules->settings.players - 1) % rules->settings.players);
      cairo_save (cr);
      cairo_translate (cr, card_width + 6, 0);
      dcb_inset_paint_board (cr, &geometry, &position, &players, &lines, position.turn, FALSE);
      cairo_restore (cr);
      height = MAX (height, geometry.paper.height);
    }
  return height + 3 + dcb_inset_paint_entry (cr, (DcbPoint){ 0, height + 3 }, width, title, sentence, 9);
}

/* Two, if the cards then end on the page that they begin on, or if the board needs the room. */
static int
count_card_columns (const DcbFlow *flow, const DcbRules *rules)
{
  int kinds = 0, rows;

  for (int card = 0; card < rules->n_kinds; card++)
    kinds += rules->variant->deck[card] > 0;
  rows = (kinds + 1) / 2;
  return rows * LARGE_ENTRY < dcb_flow_get_room (flow, WORTH_BEGINNING) || rules->board.grid.columns > 10 ? 2 : 3;
}

void
dcb_leaflet_add_cards (DcbFlow *flow, const DcbExample *example)
{
  const DcbRules *rules = example->rules;
  int columns = count_card_columns (flow, rules);
  double each = (dcb_flow_get_width (flow) + GAP) / columns;

  for (int card = 0, last = rules->deck[0]; last >= 0;)
    {
      cairo_t *cr = dcb_flow_begin (flow);
      double height = 0;

      cairo_translate (cr, 0, 3);
      for (int column = 0; column < columns && last >= 0; column++)
        {
          double own = paint_card_entry (cr, example, last, each - GAP);

          height = MAX (height, own);
          cairo_translate (cr, each, 0);
          card += rules->variant->deck[last];
          last = card < rules->deck_size ? rules->deck[card] : -1;
        }
      dcb_flow_end (flow, cr, height + GAP, FALSE);
    }
}

static void
number_lines (cairo_t *cr, const DcbGeometry *geometry, const DcbExample *example, const DcbWorkedStep *step,
              const DcbPlayers *players)
{
  for (guint i = 0; i < step->n_lines; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      DcbPoint from, to;

      dcb_geometry_line (geometry, dcb_example_move (example, step->first_line + i)->line, &from, &to);
      dcb_inset_paint_badge (cr, (DcbPoint){ (from.x + to.x) / 2, (from.y + to.y) / 2 },
                             CLAMP (geometry->cell * 0.28, 4, BADGE),
                             dcb_theme_player (THEME, players->colour[step->drawer]), number);
    }
}

void
dcb_leaflet_add_turn (DcbFlow *flow, const DcbExample *example)
{
  DcbPlayers players;
  g_autoptr (GPtrArray) steps = dcb_worked_turn (example, &players);
  double width = dcb_flow_get_width (flow);
  DcbGeometry geometry = dcb_inset_fit_board (example->rules, 130, width / 2);
  double left = geometry.paper.width + GAP + 2 * BADGE + 8;

  for (guint i = 0; i < steps->len; i++)
    {
      const DcbWorkedStep *step = steps->pdata[i];
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      cairo_t *cr = dcb_flow_begin (flow);
      double y = 0, picture = geometry.paper.height;

      cairo_translate (cr, 0, 4);
      if (step->has_board)
        dcb_inset_paint_board (cr, &geometry, &step->position, &players, step->marks_lines ? &step->marked : NULL,
                               step->drawer, TRUE);
      else
        picture = dcb_inset_paint_piles (cr, example->rules, step->piles, (DcbPoint){ 0 }, geometry.paper.width);
      number_lines (cr, &geometry, example, step, &players);
      dcb_set_colour (cr, DCB_FLOW_HUE, 1);
      dcb_paint_text (cr, number, left - 8, -3, (DcbTextStyle){ 20, 1, .bold = TRUE, .from_top = TRUE });
      y += dcb_inset_paint_entry (cr, (DcbPoint){ left, y }, width - left, step->title, step->text->str,
                                  DCB_FLOW_LETTERS) +
           5;
      if (step->has_board)
        y += dcb_inset_paint_piles (cr, example->rules, step->piles, (DcbPoint){ left, y }, width - left);
      dcb_flow_end (flow, cr, MAX (y, picture) + 9, i + 1 < steps->len);
    }
}
