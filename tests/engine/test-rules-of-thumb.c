/* The medium and easy players with more than two sides, and under house rules. */
#include "dcb-card-choice.h"
#include "dcb-moves.h"
#include "dcb-novice.h"
#include "dcb-self-play.h"
#include "dcb-survey.h"
#include "dcb-tactics.h"
#include "dcb-test-rules.h"

/* On 5 × 3 dots, a chain of three and one of five. The first seat is next, with two players, three or six. */
#define BOARD "columns=5 rows=3 "
#define CHAINS "a1-b1 b1-c1 a2-b2 b2-c2 c2-d2 d1-d2 a3-b3 b3-c3 c3-d3 d3-e3 e2-e3 e1-e2 "
#define SHORT_CHAIN "a1-a2 b1-b2 c1-c2 c1-d1"
#define LONG_CHAIN "a2-a3 b2-b3 c2-c3 d2-d3 d2-e2 d1-e1"

#define THREE BOARD "players=3 deal=0 table=0 "
#define THREE_WITH_CARDS BOARD "players=3 deal=2 table=1 "
#define ONE_FORCE "north force, west west, west west"
#define WAITING "goal=fewest must-claim=started "
#define PARTY "players=6 columns=9 rows=8 start=border deal=7"

static const struct Scene
{
  const char *name, *changes, *deals, *moves;
  int head_starts[DCB_MAX_PLAYERS];
  const char *choices;
} scenes[] = {
  { "gives-more-to-who-has-less", THREE, "", CHAINS, { 7, 0, 3 }, LONG_CHAIN },
  { "gives-less-to-who-has-more", THREE, "", CHAINS, { 7, 3, 0 }, SHORT_CHAIN },
  { "adds-up-partners", BOARD "players=6 teams=on deal=0 table=0", "", CHAINS, { 0, 0, 0, 7, 0, 3 }, LONG_CHAIN },
  { "keeps-a-rival-from-the-goal", THREE "race=8", "", CHAINS, { 7, 0, 3 }, LONG_CHAIN },
  { "feeds-who-has-fewest", THREE "goal=fewest", "", CHAINS, { 4, 2, 0 }, SHORT_CHAIN },
  { "hands-back-to-get-the-last-chain",
    "columns=5 rows=4 players=3 deal=0 table=0 sacrifice=on",
    "",
    "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a4-b4 b4-c4 c4-d4 d4-e4 a1-a2 b1-b2 c1-c2",
    { 0, 0, 1 },
    "e1-e2" },
  { "bars-the-leader", THREE_WITH_CARDS, ONE_FORCE, CHAINS "a2-a3", { 7, 3, 0 }, "north!" },
  { "lets-the-last-have-it", THREE_WITH_CARDS, ONE_FORCE, CHAINS "a2-a3", { 9, 0, 5 }, "pass" },
  { "shepherds-the-target",
    THREE_WITH_CARDS,
    "virgin west, west west, east east",
    "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3",
    { 0 },
    "virgin" },
  { "takes-no-box-for-the-sake-of-a-bar",
    BOARD "goal=fewest sacrifice=on turn-cap=1 deal=2 table=1 backup=never",
    "north north, west west",
    "a1-b1 a1-a2 b1-b2 e2-e3 d3-e3 c3-d3 pass",
    { 0 },
    "b1-c1 c1-d1 d1-e1 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c1-c2 d1-d2 e1-e2 a2-a3 b2-b3 c2-c3 d2-d3" },
  { "keeps-two-forces-for-more",
    WAITING "deal=2 table=1",
    "force force, west west",
    "a1-b1 a1-a2 b1-b2",
    { 0 },
    "pass" },
  { "spends-them-on-most", BOARD WAITING "deal=2 table=1", "force force, west west", CHAINS "a2-a3", { 0 }, "force!" },
};

static void
set_up (DcbPosition *position, DcbSetup *setup, const DcbRules *rules, const struct Scene *scene)
{
  dcb_test_setup (setup, rules, scene->deals);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    setup->start.head_start[seat] = scene->head_starts[seat];
  dcb_position_start (position, rules, setup);
  dcb_test_play (position, scene->moves);
}

static void
assert_choices (const struct Scene *scene, DcbLevel level, int seeds)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (scene->changes);
  g_auto (GStrv) choices = g_strsplit (scene->choices, " ", -1);
  DcbPosition position;
  DcbSetup setup;
  DcbView view;

  set_up (&position, &setup, rules, scene);
  dcb_view_init (&view, &position, dcb_position_chooser (&position));
  for (int seed = 0; seed < seeds; seed++)
    {
      DcbMove move = dcb_player_choose (level, &view, &(DcbBudget){ seed });
      int found = 0;

      for (char **choice = choices; *choice != NULL; choice++)
        found += dcb_move_equal (&move, (DcbMove[]){ dcb_test_move (rules, *choice) });
      if (found != 1)
        g_test_fail_printf ("%s: %s chooses otherwise with seed %d", scene->name, dcb_level_id (level), seed);
    }
}

static void
test_scene (gconstpointer scene)
{
  assert_choices (scene, DCB_LEVEL_MEDIUM, 16);
}

static void
test_easy_does_not_help_its_target (void)
{
  static const struct Scene helpful[] = {
    { "a bar from boxes that harm",
      BOARD "goal=fewest deal=1 table=1 backup=never",
      "north, west",
      CHAINS "a2-a3",
      { 0 },
      "pass" },
    { "a forfeit of a box that harms",
      BOARD WAITING "surrender=forfeit deal=1 table=1 backup=never",
      "force, west",
      CHAINS "a2-a3",
      { 0 },
      "pass" },
    { "a line to open a chain with",
      BOARD "deal=1 table=1 card=encore card.encore.effect=two-lines deck.encore=2",
      "encore, encore",
      CHAINS,
      { 0 },
      "pass" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (helpful); i++)
    assert_choices (&helpful[i], DCB_LEVEL_EASY, 64);
}

static int
list_spare_lines (const DcbPosition *position, DcbLines *spare)
{
  DcbLines claims;

  dcb_position_claims (position, &claims, 1);
  dcb_lines_minus (spare, &position->legal, &claims, 1);
  return dcb_lines_count (spare, 1);
}

/* NOLINTBEGIN(misc-no-recursion): a level for each of a few lines */

static gboolean
runs_out_first (const DcbPosition *position)
{
  DcbLines spare;

  list_spare_lines (position, &spare);
  DCB_FOR_EACH_LINE (line, &spare, 1)
    {
      DcbPosition after;

      dcb_position_copy (&after, position);
      dcb_position_apply (&after, (DcbMove[]){ dcb_move_line (line) });
      if (runs_out_first (&after))
        return FALSE;
    }
  return TRUE;
}

/* NOLINTEND(misc-no-recursion) */

static void
test_counts_out_a_waiting_game (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (WAITING "columns=5 rows=5 deal=0 table=0");
  DcbRandom random = { 1 };
  int won = 0;

  for (int i = 0; i < 40; i++)
    {
      DcbPosition position;
      DcbSetup setup;
      DcbLines spare;

      dcb_test_random_setup (&setup, rules, &random);
      for (dcb_position_start (&position, rules, &setup); list_spare_lines (&position, &spare) > 10;)
        dcb_position_apply (&position, (DcbMove[]){ dcb_move_line (dcb_lines_pick (&spare, &random, 1)) });
      if (runs_out_first (&position))
        continue;
      dcb_position_apply (&position, (DcbMove[]){ dcb_tactics_choose (&position, 0, &random) });
      g_assert_true (runs_out_first (&position));
      won++;
    }
  g_assert_cmpint (won, >, 20);
}

/* A force is drafted, and laid on the table, where making the target complete a box pays. */
static void
test_forces_suit_the_rules (void)
{
  static const struct
  {
    const char *changes;
    gboolean compels;
  } cases[] = {
    { WAITING, TRUE },
    { "players=3 surrender=forfeit", TRUE },
    { "surrender=forfeit open-boxes=claimable", TRUE },
    { "goal=fewest", FALSE },
    { WAITING "surrender=forfeit", FALSE },
    { "surrender=complete", FALSE },
  };
  static const DcbCard deal[] = { DCB_CARD_NORTH, DCB_CARD_SOUTH, DCB_CARD_EAST, DCB_CARD_FORCE, DCB_CARD_FORCE };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes =
          g_strconcat ("deal=5 dealing=draft backup=never deck.force=30 ", cases[i].changes, NULL);
      g_autoptr (DcbRules) rules = dcb_test_rules (changes);
      DcbRandom random = { i };
      DcbCard table[DCB_MAX_TABLE];
      DcbSetup setup;

      dcb_setup_deal (&setup, rules, &random);
      g_assert_cmpint (dcb_choose_draft (rules, &setup, &random) == DCB_CARD_FORCE, ==, cases[i].compels);
      dcb_choose_table (rules, deal, &random, table);
      g_assert_cmpint (memchr (table, DCB_CARD_FORCE, rules->settings.table) != NULL, ==, cases[i].compels);
    }
}

/* Of the first seat, which moves first as often as any. */
static double
score (const char *changes, DcbContestant first, DcbLevel others, int games)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbContestant seats[DCB_MAX_PLAYERS] = { first };
  double sum = 0;

  for (int seat = 1; seat < rules->settings.players; seat++)
    seats[seat].level = others;
  for (int i = 0; i < games; i++)
    {
      DcbRandom random = dcb_random_stream (1, i);
      DcbPlayedGame game;
      guint winners;

      dcb_setup_deal (&game.setup, rules, &random);
      g_assert_true (dcb_self_play (&game, rules, seats, &random, NULL, NULL));
      winners = dcb_position_winners (&game.end);
      sum += (double) (winners & 1) / __builtin_popcount (winners);
    }
  return sum / games;
}

static void
test_three_players_use_every_card (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("players=3 columns=7 rows=7");
  const DcbContestant seats[] = { { DCB_LEVEL_MEDIUM }, { DCB_LEVEL_MEDIUM }, { DCB_LEVEL_MEDIUM } };
  int dealt[DCB_MAX_KINDS] = { 0 }, stood[DCB_MAX_KINDS] = { 0 };

  for (int i = 0; i < 400; i++)
    {
      DcbRandom random = dcb_random_stream (1, i);
      DcbPlayedGame game;

      dcb_setup_deal (&game.setup, rules, &random);
      g_assert_true (dcb_self_play (&game, rules, seats, &random, NULL, NULL));
      for (int seat = 0; seat < rules->settings.players; seat++)
        for (int place = 0; place < rules->settings.deal; place++)
          dealt[game.setup.deal[seat][place]]++;
      for (int card = 0; card < rules->n_kinds; card++)
        stood[card] += game.story.played[card] - game.story.voided[card];
    }
  for (int card = 0; card < rules->n_kinds; card++)
    {
      g_test_message ("%s: %d of %d", dcb_variant_card_id (rules->variant, card), stood[card], dealt[card]);
      g_assert_cmpint (100 * stood[card], >=, 3 * dealt[card]);
    }
}

/* Under a cap a bar is cheap, and a bait looks good even where no bar will follow it. */
static void
test_traps_under_a_cap (void)
{
  static const char *const variants[] = { "turn-cap=3 start=corner worth.a1=-2",
                                          "turn-cap=2 worth.a2=-4 worth.b1=-8 worth.b2=-7" };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    g_assert_cmpfloat (score (variants[i], (DcbContestant){ DCB_LEVEL_MEDIUM }, DCB_LEVEL_EASY, 200), >=, 0.62);
}

/* The benchmark tries many more variants; this is enough to notice a rule that is no longer understood. */
static void
test_many_sides (void)
{
  static const char *const variants[] = { "players=3",
                                          "players=3 goal=fewest",
                                          "players=3 turn-cap=2",
                                          "players=3 surrender=forfeit",
                                          "players=3 goal=fewest must-claim=started",
                                          "players=3 goal=fewest sacrifice=on backup=never worth.b1=-3" };
  const DcbContestant medium = { DCB_LEVEL_MEDIUM }, cardless = { DCB_LEVEL_MEDIUM, TRUE };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    g_assert_cmpfloat (score (variants[i], medium, DCB_LEVEL_EASY, 600), >=, 0.42);
  g_assert_cmpfloat (score ("players=3 columns=7 rows=7", cardless, DCB_LEVEL_MEDIUM, 1500), <, 0.31);
  g_assert_cmpfloat (score (PARTY, (DcbContestant){ DCB_LEVEL_EASY }, DCB_LEVEL_MEDIUM, 600), <, 0.14);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/rules-of-thumb/", scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
  g_test_add_func ("/rules-of-thumb/easy-does-not-help-its-target", test_easy_does_not_help_its_target);
  g_test_add_func ("/rules-of-thumb/counts-out-a-waiting-game", test_counts_out_a_waiting_game);
  g_test_add_func ("/rules-of-thumb/forces-suit-the-rules", test_forces_suit_the_rules);
  g_test_add_func ("/rules-of-thumb/three-players-use-every-card", test_three_players_use_every_card);
  g_test_add_func ("/rules-of-thumb/traps-under-a-cap", test_traps_under_a_cap);
  g_test_add_func ("/rules-of-thumb/many-sides", test_many_sides);
  return g_test_run ();
}
