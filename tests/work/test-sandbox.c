/* The editor's sample board. */
#include "dcb-sandbox.h"
#include "dcb-test-rules.h"

#define TRICKS                                                                                                         \
  "card=ration card.ration.effect=cap card=encore card.encore.effect=two-lines card=shield card.shield.effect=shield "

/* Returns what the sandbox then says of the turn. */
static char *
take_steps (DcbSandbox *sandbox, const DcbRules *rules, const char *steps, DcbView *view)
{
  g_auto (GStrv) words = g_strsplit (steps, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      DcbMove move = dcb_test_move (rules, *word);

      dcb_sandbox_add (sandbox, rules, &move);
    }
  dcb_sandbox_view (sandbox, rules, view);
  return dcb_sandbox_explain_turn (view, "X");
}

static void
test_preview (void)
{
  static const DcbCard cards[] = { DCB_CARD_NORTH, DCB_CARD_WEST, DCB_CARD_VERTICAL, DCB_CARD_FORCE, DCB_CARD_EAST };
  g_autoptr (DcbRules) large = dcb_test_rules ("columns=26 rows=26");
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  DcbSandbox sandbox = { 0 };
  DcbLines left;
  DcbView view;
  DcbMove play;

  g_assert_null (take_steps (&sandbox, large, "a1-a2 u21-u22", &view));
  dcb_sandbox_view (&sandbox, rules, &view);
  g_assert_cmpint (view.known.lines_left, ==, 59);
  g_assert_false (dcb_sandbox_play (&play, rules, cards, 5));
  g_assert_true (dcb_sandbox_play (&play, rules, cards, 4));
  g_assert_true (play.backed);
  g_assert_cmpint (dcb_position_judge (&view.known, &play, &left), ==, DCB_VERDICT_STANDS);
  g_assert_cmpint (dcb_lines_count (&left, rules->words), ==, 5);
  dcb_sandbox_take_back (&sandbox, rules);
  g_assert_cmpint (sandbox.n_steps, ==, 0);
}

static void
test_turns (void)
{
  static const struct
  {
    const char *changes, *steps;
    int drawer, score;
    const char *said;
  } cases[] = {
    { "", "a1-b1 a1-a2 a2-b2 b1-b2", 1, 1 },
    { "turn-cap=1", "a1-b1 a1-a2 a2-b2 b1-b2", 0, 1 },
    { "turn-cap=2", "a1-b1 a1-a2 a2-b2 b1-b2", 1, 1, "X has won 1 of 2 boxes this turn." },
    { "race=1 komi=2 worth.a1=5 dealing=draft opening=9", "a1-b1 a1-a2 a2-b2 b1-b2 e5-e6", 0, 7 },
    { "", "north+west+vertical!", 0, 0, "Played: North, West, Vertical and Force. X is left 6 lines." },
    { "", "a1-b1 a1-a2 a2-b2 ration", 1, 0, "Played: ration. X has won 0 of 1 box this turn." },
    { "", "a1-b1 a1-a2 a2-b2 ration b1-b2", 0, 1 },
    { "", "encore", 0, 0, "Played: encore. X owes a second line." },
    { "", "encore a1-b1", 0, 0, "Played: encore." },
    { "", "encore a1-b1 c3-d3", 1, 0 },
    { "players=4 teams=on", "a1-b1 north! b1-c1 encore", 2, 0, "Played: encore. X owes a second line." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changes = g_strconcat (TRICKS, cases[i].changes, NULL);
      g_autoptr (DcbRules) rules = dcb_test_rules (changes);
      DcbSandbox sandbox = { 0 };
      DcbView view;
      g_autofree char *said = take_steps (&sandbox, rules, cases[i].steps, &view);

      g_test_message ("%s", cases[i].steps);
      g_assert_cmpstr (said, ==, cases[i].said);
      g_assert_cmpint (dcb_sandbox_drawer (&view), ==, cases[i].drawer);
      g_assert_cmpint (view.known.score[1], ==, cases[i].score);
    }
}

static void
test_shield (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (TRICKS);
  g_autoptr (DcbRules) without = dcb_test_rules ("");
  DcbMove north = dcb_test_move (rules, "north");
  DcbSandbox sandbox = { 0 };
  DcbLines left;
  DcbView view;

  g_free (take_steps (&sandbox, rules, "a1-b1 shield b1-c1", &view));
  g_assert_cmpint (dcb_position_judge (&view.known, &north, &left), ==, DCB_VERDICT_SHIELDED);
  dcb_sandbox_view (&sandbox, without, &view);
  g_assert_cmpint (dcb_position_judge (&view.known, &north, &left), ==, DCB_VERDICT_STANDS);
  g_free (take_steps (&sandbox, rules, "c1-d1 d1-e1", &view));
  g_assert_cmpint (dcb_position_judge (&view.known, &north, &left), ==, DCB_VERDICT_STANDS);
}

static void
test_scatter (void)
{
  g_autoptr (DcbRules) standard = dcb_test_rules ("");
  DcbRandom random = { 3 };
  DcbSandbox sandbox = { 0 };
  DcbView view;

  for (guint64 seed = 1; seed <= 100; seed++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 6);

      dcb_sandbox_scatter (&sandbox, standard, seed);
      dcb_sandbox_view (&sandbox, standard, &view);
      g_assert_true (view.known.score[0] == 1 && view.known.score[1] == 1 && view.known.lines_left == 45);
      dcb_sandbox_scatter (&sandbox, rules, seed);
      dcb_sandbox_view (&sandbox, rules, &view);
      g_assert_cmpint (view.known.lines_left, ==, rules->n_lines - sandbox.n_steps);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/preview", test_preview);
  g_test_add_func ("/sandbox/turns", test_turns);
  g_test_add_func ("/sandbox/shield", test_shield);
  g_test_add_func ("/sandbox/scatter", test_scatter);
  return g_test_run ();
}
