/* Why a sketch is impossible, in a player's words and with the place. What a file would refuse is what counts: the
 * commonest faults only get better words here. */
#include "dcb-sketch.h"

#include <glib/gi18n.h>

#include "dcb-under-way.h"

void
dcb_sketch_fault_free (DcbSketchFault *fault)
{
  if (fault != NULL)
    g_free (fault->reason);
  g_free (fault);
}

static char *
find_in_board (const DcbPosition *position, const char *const *names, DcbSketchFault *fault)
{
  const DcbRules *rules = position->rules;
  int count = 0, first = 0;
  DcbBoxes complete;

  dcb_board_boxes_with (&rules->board, &position->drawn, 4, &complete, dcb_rules_words (rules));
  DCB_FOR_EACH_BOX (box, &complete, rules->words)
    if (dcb_position_box_owner (position, box) < 0)
      {
        dcb_boxes_add (&fault->boxes, box);
        first = count++ == 0 ? box : first;
      }
  if (position->lines_left == 0)
    return g_strdup (_ ("Every line is drawn, so the game would be over. Rub one out."));
  if (count == 1)
    return g_strdup_printf (_ ("Box %s is complete, but nobody has won it. Give it to a player, or rub out a side."),
                            dcb_grid_dot_name (&rules->board.grid, first).text);
  if (count > 1)
    return g_strdup_printf (
        ngettext (
            "%d box, from %s on, is complete, but nobody has won it. Give it to a player, or rub out a side.",
            "%d boxes, from %s on, are complete, but nobody has won them. Give each to a player, or rub out a side.",
            count),
        count, dcb_grid_dot_name (&rules->board.grid, first).text);
  for (int seat = 0; rules->settings.race > 0 && seat < rules->settings.players; seat++)
    if (dcb_position_team_score (position, seat) >= rules->settings.race)
      return g_strdup_printf (_ ("%s has reached the %d points of the race, so the game would be over."), names[seat],
                              rules->settings.race);
  return NULL;
}

static int
count_copies (const DcbCard *cards, int count, DcbCard card)
{
  int copies = 0;

  for (int i = 0; i < count; i++)
    copies += cards[i] == card;
  return copies;
}

static char *
find_in_cards (const DcbSetup *setup, const DcbRules *rules, const char *const *names, DcbSketchFault *fault)
{
  for (int card = 0; card < rules->n_kinds; card++)
    {
      int loose = setup->start.spent.discards[card] + count_copies (setup->stock, setup->n_stock, card), held = 0;
      guint seats = 0;

      for (int seat = 0; seat < rules->settings.players; seat++)
        {
          int copies = count_copies (setup->deal[seat], dcb_setup_count_dealt (setup, rules, seat), card);

          held += copies;
          seats |= (guint) (copies > 0) << seat;
        }
      if (loose + held <= rules->variant->deck[card])
        continue;
      fault->seats = seats;
      fault->middle = loose > 0;
      return g_strdup_printf (_ ("There are more %s cards here (%d) than the deck has (%d)."),
                              dcb_variant_card_name (rules->variant, card), loose + held, rules->variant->deck[card]);
    }
  for (int seat = 0; seat < rules->settings.players && dcb_rules_have_cards (rules); seat++)
    if (dcb_setup_count_table (setup, rules, seat) == 0 && dcb_setup_count_dealt (setup, rules, seat) > 0)
      {
        fault->seats = 1U << seat;
        return g_strdup_printf (_ ("%s has cards in hand, so the table would have been refilled. Put a card on it."),
                                names[seat]);
      }
  return NULL;
}

static char *
find_as_file (const DcbSetup *setup, const DcbRules *rules, DcbSketchFault *fault)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *capital = NULL;
  int seat = -1;

  if (dcb_start_check (&setup->start, rules, &error) && dcb_setup_check (setup, rules, &seat, &error) &&
      dcb_setup_check_spent (setup, rules, &seat, &error) && dcb_setup_check_turn (setup, rules, &error))
    return NULL;
  fault->seats = seat >= 0 ? 1U << seat : 0;
  fault->middle = seat < 0;
  capital = g_utf8_strup (error->message, g_utf8_next_char (error->message) - error->message);
  return g_strconcat (capital, g_utf8_next_char (error->message), ".", NULL);
}

DcbSketchFault *
dcb_sketch_find_fault (DcbSketch *self, const char *const *names)
{
  const DcbGame *game = dcb_sketch_get_game (self);
  DcbSketchFault fault = { NULL };
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  fault.reason = find_in_board (&position, names, &fault);
  if (fault.reason == NULL)
    fault.reason = find_in_cards (&game->setup, game->rules, names, &fault);
  if (fault.reason == NULL)
    fault.reason = find_as_file (&game->setup, game->rules, &fault);
  return fault.reason != NULL ? g_memdup2 (&fault, sizeof fault) : NULL;
}
