/* What holds in every game of every variant. */
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-test-rules.h"
#include "dcb-view.h"

enum
{
  GAMES = 600
};

typedef void (*Property) (const DcbPosition *position, const DcbSetup *setup, DcbRandom *random);

static void
cards_are_conserved (const DcbPosition *position, const DcbSetup *setup, DcbRandom *random)
{
  const DcbRules *rules = position->rules;
  int found[DCB_MAX_KINDS] = { 0 };

  for (int i = 0; i < position->n_stock; i++)
    found[position->stock[i]]++;
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      DcbCard hand[DCB_MAX_DEAL];

      g_assert_cmpint (dcb_position_list_hand (position, seat, hand), ==, cards->n_hand);
      g_assert_cmpint (cards->n_table, <=, rules->settings.table);
      for (int i = 0; i < cards->n_hand; i++)
        found[hand[i]]++;
      for (int i = 0; i < cards->n_table; i++)
        found[cards->table[i]]++;
    }
  for (int card = 0; card < rules->n_kinds; card++)
    g_assert_cmpint (found[card] + position->discards[card] + position->unseen[card], ==, rules->variant->deck[card]);
}

/* Side by side, with none of the engine's shifts. */
static void
boxes_are_conserved (const DcbPosition *position, const DcbSetup *setup, DcbRandom *random)
{
  const DcbRules *rules = position->rules;
  int points[DCB_MAX_PLAYERS] = { 0 };

  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    {
      int owner = dcb_position_box_owner (position, box);
      DcbDot dot = dcb_grid_dot (&rules->board.grid, box);
      int drawn = 0;
      DcbLine sides[4];

      dcb_grid_box_sides (&rules->board.grid, box, sides);
      for (int i = 0; i < 4; i++)
        drawn += dcb_lines_has (&position->drawn, sides[i]);
      g_assert_cmpint (owner >= 0, ==, drawn == 4);
      g_assert_true (owner >= 0 || position->step != DCB_STEP_OVER || rules->settings.race > 0);
      if (owner >= 0)
        points[owner] += rules->variant->worth[dot.row * DCB_MAX_SIDE + dot.column];
    }
  for (int seat = 0; seat < rules->settings.players; seat++)
    g_assert_cmpint (position->score[seat], ==,
                     points[seat] + setup->start.head_start[seat] +
                         (dcb_rules_next_seat (rules, seat) == setup->first ? rules->settings.komi : 0));
}

static void
listed_moves_are_the_legal_ones (const DcbPosition *position, const DcbSetup *setup, DcbRandom *random)
{
  DcbMove moves[DCB_MAX_MOVES];
  int count = dcb_position_list_moves (position, moves);
  DcbMove guess = { .kind = dcb_random_below (random, 4) };
  int listed = 0;

  g_assert_cmpint (count > 0, ==, position->step != DCB_STEP_OVER);
  g_assert_cmpint (dcb_position_winners (position) != 0, ==, position->step == DCB_STEP_OVER);
  if (guess.kind == DCB_MOVE_LINE)
    guess.line = dcb_lines_nth (&position->rules->board.lines, dcb_random_below (random, position->rules->n_lines),
                                position->rules->words);
  guess.n_cards = guess.kind == DCB_MOVE_PLAY ? dcb_random_below (random, 3) : guess.kind == DCB_MOVE_REFILL;
  guess.backed = guess.kind == DCB_MOVE_PLAY && dcb_random_below (random, 2);
  for (int i = 0; i < guess.n_cards; i++)
    guess.cards[i] = dcb_random_below (random, position->rules->n_kinds);
  for (int i = 0; i < count; i++)
    listed += dcb_move_equal (&moves[i], &guess);
  g_assert_cmpint (listed, ==, dcb_position_check (position, &guess, NULL));
  if (count > 0)
    g_assert_true (dcb_position_check (position, &moves[dcb_random_below (random, count)], NULL));
}

static void
views_keep_secrets (const DcbPosition *position, const DcbSetup *setup, DcbRandom *random)
{
  int eyes = dcb_random_below (random, position->rules->settings.players + 1) - 1;
  DcbPosition other = *position;
  DcbView seen, seen_otherwise;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    if (seat != eyes && !position->rules->traits.open_hands)
      dcb_random_shuffle (random, other.seats[seat].hand, DCB_BUILT_IN_CARDS, DCB_BUILT_IN_CARDS);
  dcb_random_shuffle (random, other.unseen, DCB_BUILT_IN_CARDS, DCB_BUILT_IN_CARDS);
  other.stock = position->rules->deck;
  dcb_view_init (&seen, position, eyes);
  dcb_view_init (&seen_otherwise, &other, eyes);
  g_assert_cmpmem (&seen, sizeof seen, &seen_otherwise, sizeof seen_otherwise);
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    for (int card = 0; card < position->rules->n_kinds; card++)
      g_assert_true (position->seats[seat].hand[card] == 0 || dcb_position_may_hold (&seen.known, seat, card));
}

static void
check_games (gconstpointer data)
{
  Property property = *(const Property *) data;

  for (int game = 0; game < GAMES; game++)
    {
      DcbRandom random = dcb_random_stream (1, game);
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, game % 30 == 0 ? DCB_MAX_SIDE : 9);
      DcbPosition position;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      dcb_test_random_start (&setup.start, rules, &random);
      g_assert_true (dcb_setup_check (&setup, rules, NULL, NULL));
      dcb_position_start (&position, rules, &setup);
      for (int moves = 0; position.step != DCB_STEP_OVER; moves++)
        {
          DcbMove move = dcb_test_random_move (&position, &random);

          g_assert_cmpint (moves, <, 3 * rules->n_lines);
          dcb_position_apply (&position, &move);
          property (&position, &setup, &random);
        }
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = { cards_are_conserved, boxes_are_conserved, listed_moves_are_the_legal_ones,
                                         views_keep_secrets };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/properties/cards", &properties[0], check_games);
  g_test_add_data_func ("/properties/boxes", &properties[1], check_games);
  g_test_add_data_func ("/properties/moves", &properties[2], check_games);
  g_test_add_data_func ("/properties/views", &properties[3], check_games);
  return g_test_run ();
}
