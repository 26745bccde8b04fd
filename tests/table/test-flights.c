#include "dcb-board-ink.h"
#include "dcb-flights.h"
#include "dcb-sounds.h"
#include "dcb-test-games.h"

#define SMALL "columns=4 rows=4 deal=6"
#define DEALS "north vertical force east south force, west horizontal virgin north south east"
#define OPEN_CHAIN "a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 a3-a4 pass"

typedef struct
{
  DcbGame *game;
  DcbView before, after;
} Change;

static Change
change_by (const char *moves, const char *more)
{
  Change change = { dcb_test_game (SMALL, DEALS, moves) };
  DcbNode *node = dcb_node_last (change.game->root);
  DcbPosition position;

  dcb_game_position (change.game, node, &position);
  dcb_view_init (&change.before, &position, DCB_EYES_PUBLIC);
  dcb_game_position (change.game, dcb_test_add_moves (change.game, node, more), &position);
  dcb_view_init (&change.after, &position, DCB_EYES_PUBLIC);
  return change;
}

static void
assert_flights (const DcbView *before, const DcbView *after, const char *expected)
{
  static const char *const piles[] = { "table", "hand", "middle", "discards" };
  g_autoptr (GArray) flights = dcb_flights_between (before, after);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < flights->len; i++)
    {
      const DcbFlight *flight = &g_array_index (flights, DcbFlight, i);

      g_string_append_printf (text, "%s%s %s>%s%d%s", i > 0 ? ", " : "",
                              dcb_variant_card_name (after->known.rules->variant, flight->card),
                              piles[flight->from.pile], piles[flight->to.pile], flight->to.index,
                              flight->turns != DCB_NEVER_TURNED ? " turned" : "");
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_cards_move (void)
{
  static const char *const cases[][3] = {
    { "a1-b1", "c4-d4 pass", "" },
    { "a1-b1", "c4-d4 west >north",
      "West table>middle0, Horizontal table>table0, Virgin table>table1, North hand>table2 turned" },
    { "a1-b1 c4-d4 virgin", ">north", "North hand>table2 turned" },
    { "a1-b1 c4-d4 west >north", "a2-b2 pass", "West middle>discards0" },
    { "a1-b1 c4-d4 a2-b2", "force", "Force table>discards0" },
    { "a1-b1 c4-d4 a2-b2", "vertical+force", "Vertical table>middle0, Force table>middle1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Change change = change_by (cases[i][0], cases[i][1]);

      assert_flights (&change.before, &change.after, cases[i][2]);
      assert_flights (&change.after, &change.before, "");
      dcb_game_free (change.game);
    }
}

static void
test_sounds (void)
{
  static const char *const cases[][3] = {
    { "a1-b1", "c4-d4 pass", "line" },
    { "a1-b1", "c4-d4 west >north", "cards" },
    { OPEN_CHAIN, "b3-b4", "box" },
    { OPEN_CHAIN " b3-b4", "c3-c4", "box-2" },
    { OPEN_CHAIN " b3-b4 c3-c4", "d3-d4", "capture" },
    { OPEN_CHAIN, "b3-b4 c3-c4 d3-d4", "capture" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Change change = change_by (cases[i][0], cases[i][1]);

      g_assert_cmpstr (dcb_sound_name (&change.before.known, &change.after.known), ==, cases[i][2]);
      g_assert_null (dcb_sound_name (&change.after.known, &change.before.known));
      dcb_game_free (change.game);
    }
}

static void
test_chain_falls_from_its_open_end (void)
{
  Change change = change_by ("a4-b4 b4-c4 c4-d4 a3-b3 b3-c3 c3-d3 d3-d4 pass", "c3-c4 b3-b4 a3-a4");
  const DcbGrid *grid = &change.game->rules->board.grid;
  g_autofree DcbScene *scenes = g_new (DcbScene, 2);
  g_autofree DcbWetInk *ink = g_new0 (DcbWetInk, 1);

  dcb_scene_from_view (&scenes[0], &change.before, NULL, NULL);
  dcb_scene_from_view (&scenes[1], &change.after, NULL, NULL);
  g_assert_cmpfloat (dcb_ink_add (ink, &scenes[0], &scenes[1], 0), >, 0);
  g_assert_cmpfloat (ink->box_dry[dcb_grid_box (grid, 2, 2)], <, ink->box_dry[dcb_grid_box (grid, 1, 2)]);
  g_assert_cmpfloat (ink->box_dry[dcb_grid_box (grid, 1, 2)], <, ink->box_dry[dcb_grid_box (grid, 0, 2)]);
  g_assert_cmpfloat (dcb_ink_add (ink, &scenes[1], &scenes[0], 0), ==, 0);
  dcb_game_free (change.game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/flights/cards", test_cards_move);
  g_test_add_func ("/flights/sounds", test_sounds);
  g_test_add_func ("/flights/chain", test_chain_falls_from_its_open_end);
  return g_test_run ();
}
