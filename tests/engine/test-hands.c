/* What the searching levels do with their own cards, and what they read of a rival's. */
#include "dcb-card-choice.h"
#include "dcb-playout.h"
#include "dcb-tactics.h"
#include "dcb-tells.h"
#include "dcb-test-rules.h"

/* On 6 × 6 dots, the second player has just opened ten boxes in the north, and has South on the table. */
#define OPEN_CHAIN                                                                                                     \
  "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 e3-f3 f1-f2 f2-f3 a6-b6 a1-a2"
#define TABLES "north east west, south east horizontal"

/* Limits cannot bar here, and boxes are won by a double force, for which one has to be shown. */
#define DOUBLE_FORCES "columns=5 rows=5 deal=5 table=2 deck.force=16 surrender=forfeit open-boxes=claimable"

/* The chance that the second player holds a force, in the deals that the first guesses after the move. */
static double
suspicion (const char *changes, const char *word, gboolean reads)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbMove move = dcb_test_move (rules, word);
  DcbTells tells = { 0 };
  DcbCard stock[DCB_MAX_DECK];
  DcbRandom random = { 1 };
  DcbPosition position;
  DcbSetup setup;
  int holds = 0;

  dcb_test_setup (&setup, rules, TABLES);
  dcb_position_start (&position, rules, &setup);
  dcb_test_play (&position, OPEN_CHAIN);
  if (reads)
    dcb_tells_note (&tells, &position, &move);
  dcb_position_apply (&position, &move);
  for (int i = 0; i < 1000; i++)
    {
      DcbPosition guess = position;

      dcb_position_guess_by (&guess, &tells, stock, &random);
      holds += guess.seats[1].hand[DCB_CARD_FORCE] > 0;
    }
  return holds / 1000.0;
}

static void
test_tells (gconstpointer changes)
{
  double unread = suspicion (changes, "pass", FALSE);

  g_assert_cmpfloat (suspicion (changes, "pass", TRUE), <, unread - 0.05);
  g_assert_cmpfloat (suspicion (changes, "south", TRUE), <, unread - 0.05);
  g_assert_cmpfloat (suspicion (changes, "pass", TRUE), >, 0);
}

/* How often a search left the rule of thumb, and what that gained in playouts that it never saw. */
typedef struct
{
  int count;
  double gain;
} Departures;

static double
play_often (const DcbPosition *position, int seat)
{
  double sum = 0;

  for (int i = 0; i < 200; i++)
    {
      DcbRandom luck = dcb_random_stream (1234, i);
      DcbCard stock[DCB_MAX_DECK];
      DcbView view;

      dcb_view_init (&view, position, seat);
      dcb_position_guess (&view.known, stock, &luck);
      dcb_tactics_play_out (&view.known, 0, &luck);
      sum += dcb_position_reward (&view.known, seat);
    }
  return sum / 200;
}

static void
note (Departures *departures, const DcbPosition *searched, const DcbPosition *usual, int seat)
{
  departures->count++;
  departures->gain += play_often (searched, seat) - play_often (usual, seat);
}

static void
assert_pays (const Departures *departures)
{
  g_test_message ("%d departures gained %.3f", departures->count, departures->gain);
  g_assert_cmpint (departures->count, >=, 3);
  g_assert_cmpfloat (departures->gain, >, 0);
}

static void
test_upkeep (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (DOUBLE_FORCES);
  Departures early = { 0 }, shown = { 0 };
  DcbRandom random = { 2 };

  for (int game = 0; game < 8; game++)
    {
      DcbPosition position, usual;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      for (dcb_position_start (&position, rules, &setup); 2 * position.lines_left > rules->n_lines;)
        {
          DcbBudget budget = { dcb_random_next (&random), 300 };
          DcbMove thumb = dcb_tactics_choose (&position, 0, &random), move = thumb;
          int seat = position.turn;
          DcbView view;

          dcb_view_init (&view, &position, seat);
          if (position.step != DCB_STEP_LINE)
            move = dcb_player_choose (DCB_LEVEL_HARD, &view, &budget);
          usual = position;
          dcb_position_apply (&position, &move);
          dcb_position_apply (&usual, &thumb);
          if (move.kind == DCB_MOVE_PLAY && thumb.kind == DCB_MOVE_PASS)
            note (&early, &position, &usual, seat);
          if (move.kind == DCB_MOVE_REFILL && move.cards[0] == DCB_CARD_FORCE && thumb.cards[0] != DCB_CARD_FORCE)
            note (&shown, &position, &usual, seat);
        }
    }
  assert_pays (&early);
  assert_pays (&shown);
}

static void
test_picks (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (DOUBLE_FORCES);
  Departures departures = { 0 };
  DcbRandom random = { 3 };

  for (int game = 0; game < 20; game++)
    {
      DcbPosition searched, usual;
      DcbSetup setup;

      dcb_test_random_setup (&setup, rules, &random);
      dcb_player_pick (DCB_LEVEL_MEDIUM, rules, setup.deal[0], game, setup.reveal[0]);
      dcb_position_start (&usual, rules, &setup);
      dcb_player_pick (DCB_LEVEL_EXPERT, rules, setup.deal[0], game, setup.reveal[0]);
      dcb_position_start (&searched, rules, &setup);
      if (searched.seats[0].table[0] != usual.seats[0].table[0])
        note (&departures, &searched, &usual, 0);
    }
  assert_pays (&departures);
}

/* The first seat drafts at that level, the second by the rule of thumb. */
static double
draft_and_play (const DcbRules *rules, DcbLevel level, int deal)
{
  DcbRandom random = dcb_random_stream (4, deal);
  DcbPosition position;
  DcbSetup setup;

  dcb_setup_deal (&setup, rules, &random);
  while (setup.n_pool > 0)
    {
      DcbLevel drafter = dcb_setup_next_drafter (&setup, rules) == 0 ? level : DCB_LEVEL_MEDIUM;

      dcb_setup_draft (&setup, rules, dcb_player_draft (drafter, rules, &setup, deal));
    }
  for (int seat = 0; seat < 2; seat++)
    dcb_setup_pick (&setup, rules, seat, setup.deal[seat]);
  dcb_position_start (&position, rules, &setup);
  return play_often (&position, 0);
}

static void
test_drafts (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=5 rows=5 dealing=draft deal=2 table=2 deck.force=20");
  Departures departures = { 0 };

  for (int deal = 0; deal < 40; deal++)
    {
      double gain = draft_and_play (rules, DCB_LEVEL_EXPERT, deal) - draft_and_play (rules, DCB_LEVEL_MEDIUM, deal);

      departures.count += gain != 0;
      departures.gain += gain;
    }
  assert_pays (&departures);
}

static void
test_draft_ignores_the_stock (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=4 rows=4 dealing=draft deal=3 table=1 draw=on");
  DcbRandom random = { 5 };
  DcbSetup setup, twin;

  for (int i = 0; i < 10; i++)
    {
      dcb_setup_deal (&setup, rules, &random);
      twin = setup;
      twin.first = !setup.first;
      dcb_random_shuffle (&random, twin.stock, twin.n_stock, twin.n_stock);
      g_assert_cmpint (dcb_player_draft (DCB_LEVEL_EXPERT, rules, &setup, i), ==,
                       dcb_player_draft (DCB_LEVEL_EXPERT, rules, &twin, i));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/hands/tells/duel", "", test_tells);
  g_test_add_data_func ("/hands/tells/by-thumb", "deal=5 deck.force=12", test_tells);
  g_test_add_func ("/hands/upkeep", test_upkeep);
  g_test_add_func ("/hands/picks", test_picks);
  g_test_add_func ("/hands/drafts", test_drafts);
  g_test_add_func ("/hands/draft-ignores-the-stock", test_draft_ignores_the_stock);
  return g_test_run ();
}
