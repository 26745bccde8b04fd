#include "dcb-chains.h"
#include "dcb-coach.h"
#include "dcb-plans.h"
#include "dcb-player.h"
#include "dcb-syllabus.h"
#include "dcb-test-games.h"

#define SMALL "columns=4 rows=4 deal=4 table=3"
#define BLUE ", east horizontal virgin force"
#define ARMED "south west vertical force" BLUE
#define UNARMED "south west vertical east" BLUE
#define TOP_CHAIN "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 pass "

static char *
advise (const DcbGame *game)
{
  const DcbNode *cursor = dcb_node_last (game->root);
  DcbPosition position;
  DcbView view;
  DcbLine line;
  char *words;

  dcb_game_position (game, cursor, &position);
  dcb_view_init (&view, &position, position.step == DCB_STEP_OVER ? DCB_EYES_ALL : 0);
  words = dcb_coach_advise (game, cursor, &view);
  line = dcb_coach_line (game, cursor, &view);
  if (line != DCB_NO_LINE)
    {
      g_assert_true (dcb_lines_has (&position.legal, line));
      g_assert_nonnull (strstr (words, dcb_grid_line_name (&game->rules->board.grid, line).text));
    }
  return words;
}

typedef struct
{
  const char *name, *changes, *deals, *moves, *words;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "first", SMALL, ARMED, "", "Click between two dots" },
  { "box", SMALL, UNARMED, "a1-b1 d3-d4 a1-a2 b1-b2 pass", "Close it with a2-b2 to win 1 box." },
  { "chain", SMALL, UNARMED, TOP_CHAIN "a4-b4 a1-a2 pass", "Close it with b1-b2, and go on: 3 boxes" },
  { "again", SMALL, UNARMED, TOP_CHAIN "a4-b4 a1-a2 b1-b2", "Go on with c1-c2: 2 more boxes" },
  { "limited", SMALL, ARMED, "a1-b1 b2-c2 east >force", "Blue played East, so you must draw a marked line. Line c1-d1 is safe" },
  { "their-waste", SMALL, "south west vertical force, north south east west", "a1-b1 b2-c2 north+south >west", "Blue played North and South, to no effect." },
  { "shut-out", SMALL, ARMED, TOP_CHAIN "a4-b4 a1-a2 east! d3-d4", "Play South and Force to prevent it." },
  { "barred", SMALL, UNARMED, TOP_CHAIN "a4-b4 a1-a2 east!", "You cannot reach the open box." },
  { "plan", SMALL, ARMED, "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 pass", "Click South and Force, then draw a1-a2: it opens 3 boxes" },
  { "guard", SMALL, ARMED, TOP_CHAIN "a1-a2", "Blue is about to take 3 boxes. Play South and Force" },
  { "no-force", SMALL, UNARMED, TOP_CHAIN "a1-a2", "South would keep Blue from the open box, but only with a Force" },
  { "no-guard", SMALL, "north north vertical force" BLUE, TOP_CHAIN "a1-a2", "None of your cards" },
  { "one-box", SMALL, ARMED, "a1-b1 a1-a2 b1-b2", "That is little for a Force" },
  { "praise", SMALL, ARMED, TOP_CHAIN "a1-a2 south! a4-b4 pass", "Well played: your cards shut Blue out. A box has three" },
  { "gift", SMALL, UNARMED, "a1-b1 a1-a2 b1-b2 a2-b2 d3-d4 pass", "Line b1-b2 gave a box its third side, when b1-c1 was safe." },
  { "lacked-force", SMALL, UNARMED, TOP_CHAIN "a1-a2 south >east", "Without a Force, South had no effect." },
  { "squeeze", SMALL, "north vertical west force" BLUE, "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 d3-d4 c2-d2",
    "Play North and Force: every line left to Blue then gives you 3 boxes" },
  { "quiet", SMALL, ARMED, "a1-b1 d3-d4 b3-c3", "Pass, and keep them" },
  { "few-safe", "columns=4 rows=3 deal=0 table=0", "", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2", "Only 7 safe lines are left" },
  { "no-safe", "columns=4 rows=3 deal=0 table=0", "", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 b2-b3 c3-d3",
    "You have no safe line, so give away as little as you can: a3-b3 opens 1 box." },
  { "lost", "columns=2 rows=2 deal=0 table=0", "", "a1-b1 a1-a2 b1-b2 a2-b2", "Not this time" },
  { "house-rules", SMALL " goal=fewest", ARMED, "", NULL },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *one = data;
  g_autoptr (DcbGame) game = dcb_test_game (one->changes, one->deals, one->moves);
  g_autofree char *words = advise (game);

  if (one->words == NULL)
    g_assert_cmpstr (words, ==, NULL);
  else if (words == NULL || strstr (words, one->words) == NULL)
    g_assert_cmpstr (words, ==, one->words);
}

/* The same game, but for the cards that Blue has not shown. */
static DcbGame *
with_other_hand (const DcbGame *game, DcbCard card)
{
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  DcbSetup setup = game->setup;
  DcbGame *twin;
  DcbNode *end;

  for (int i = 0; i < game->rules->settings.deal; i++)
    setup.deal[1][i] = public->setup.deal[1][i] == DCB_CARD_UNKNOWN ? card : public->setup.deal[1][i];
  twin = dcb_game_new (game->rules, &setup);
  dcb_game_set_player (twin, 1, "Blue", "easy", NULL);
  end = twin->root;
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    end = dcb_game_add_move (twin, end, &node->move, DCB_ADD_MAIN, NULL);
  return twin;
}

static void
test_whole_games (void)
{
  for (guint64 seed = 0; seed < 12; seed++)
    {
      g_autoptr (DcbGame) game = dcb_test_game ("columns=5 rows=5 deal=7 table=3 deck.force=9 deck.virgin=9",
                                                "north west south east vertical force force, "
                                                "east horizontal south vertical virgin north force",
                                                "");
      DcbNode *cursor = game->root;
      DcbPosition position;

      dcb_game_position (game, cursor, &position);
      while (TRUE)
        {
          g_autoptr (DcbGame) twin = with_other_hand (game, seed % 2 ? DCB_CARD_FORCE : DCB_CARD_VIRGIN);
          g_autofree char *words = advise (game);
          g_autofree char *twins = advise (twin);
          DcbView view;
          DcbMove move;

          g_test_message ("%s", words != NULL ? words : "-");
          g_assert_cmpstr (words, ==, twins);
          if (position.turn == 0 || position.step == DCB_STEP_OVER)
            {
              g_assert_nonnull (words);
              g_assert_cmpint (g_utf8_strlen (words, -1), <=, DCB_COACH_MOST_CHARACTERS);
            }
          if (position.step == DCB_STEP_OVER)
            break;
          dcb_view_init (&view, &position, position.turn);
          move = dcb_player_choose (position.turn == 0 ? seed % 3 : DCB_LEVEL_EASY, &view,
                                    &(DcbBudget){ .seed = 1000 * seed + cursor->number });
          cursor = dcb_game_add_move (game, cursor, &move, DCB_ADD_MAIN, NULL);
          dcb_position_apply (&position, &move);
        }
    }
}

/* What a learner does who takes the coach at its word. */
static DcbMove
obey (const DcbGame *game, const DcbNode *cursor, const DcbView *view, DcbRandom *random)
{
  g_autofree char *words = dcb_coach_advise (game, cursor, view);
  DcbLine line = dcb_coach_line (game, cursor, view);
  DcbLines safe;
  int n_safe;
  DcbPlan plan;

  if (view->known.step == DCB_STEP_REFILL)
    return dcb_player_choose (DCB_LEVEL_RANDOM, view, &(DcbBudget){ .seed = dcb_random_below (random, 1000) });
  if (view->known.step == DCB_STEP_CARDS)
    return strstr (words, "Play ") != NULL &&
                   (dcb_plan_bar (&view->known, &plan) || dcb_plan_squeeze (&view->known, &plan))
               ? plan.play
               : dcb_move_pass ();
  if (line != DCB_NO_LINE)
    return dcb_move_line (line);
  n_safe = dcb_position_safe_lines (&view->known, &safe);
  return dcb_move_line (dcb_lines_nth (&safe, dcb_random_below (random, n_safe), 1));
}

static void
test_obeying_wins (void)
{
  int wins = 0;

  for (guint64 seed = 0; seed < 100; seed++)
    {
      g_autoptr (DcbGame) game = dcb_syllabus_load (DCB_COACHED_GAME);
      DcbRandom random = dcb_random_stream (seed, 0);
      DcbNode *cursor = game->root;
      DcbPosition position;

      for (dcb_game_position (game, cursor, &position); position.step != DCB_STEP_OVER;)
        {
          DcbView view;
          DcbMove move;

          dcb_view_init (&view, &position, position.turn);
          move = position.turn == 0
                     ? obey (game, cursor, &view, &random)
                     : dcb_player_choose (DCB_LEVEL_EASY, &view, &(DcbBudget){ .seed = 1000 * seed + cursor->number });
          cursor = dcb_game_add_move (game, cursor, &move, DCB_ADD_MAIN, NULL);
          g_assert_nonnull (cursor);
          dcb_position_apply (&position, &move);
        }
      wins += dcb_position_winners (&position) == 1;
    }
  g_test_message ("%d wins", wins);
  g_assert_cmpint (wins, >=, 80);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/coach/says/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/coach/whole-games", test_whole_games);
  g_test_add_func ("/coach/obeying-wins", test_obeying_wins);
  return g_test_run ();
}
