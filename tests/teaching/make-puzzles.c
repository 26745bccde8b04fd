/* make-puzzles FOLDER: finds the puzzles by self-play. The same build of the players gives the same files. */
#include "dcb-files.h"
#include "dcb-library.h"
#include "dcb-self-play.h"
#include "dcb-solver.h"

#include <stdio.h>

enum
{
  SAMPLE_GAMES = 40,
  MOST_NODES = 150000, /* to rate every move of a puzzle, so that the window never has to wait for the solver */
  LEAST_AT_STAKE = 2,  /* boxes between the best moves and the rest */
  LEAST_BOXES = 3,
};

/* What a puzzle is to be like. They get harder by longer endings, more cards and less obvious kinds of move. */
typedef struct
{
  const char *variant;
  int dots, deal;
  DcbStep step;
  int least_lines, most_lines;
  gboolean subtle; /* the medium player must get it wrong */
} Recipe;

/* clang-format off */
static const Recipe recipes[] = {
  { "standard", 4, 4, DCB_STEP_CARDS, 4, 5 },
  { "standard", 4, 4, DCB_STEP_CARDS, 6, 7 },
  { "classic", 4, 0, DCB_STEP_LINE, 6, 9 },
  { "standard", 5, 4, DCB_STEP_CARDS, 7, 8 },
  { "standard", 4, 4, DCB_STEP_LINE, 7, 8 },
  { "standard", 5, 5, DCB_STEP_CARDS, 8, 9 },
  { "classic", 5, 0, DCB_STEP_LINE, 12, 15 },
  { "forfeit", 4, 4, DCB_STEP_CARDS, 6, 8 },
  { "standard", 5, 5, DCB_STEP_LINE, 8, 10 },
  { "standard", 4, 4, DCB_STEP_CARDS, 7, 9, TRUE },
  { "standard", 6, 5, DCB_STEP_CARDS, 10, 11 },
  { "standard", 4, 5, DCB_STEP_REFILL, 7, 9, TRUE },
  { "classic", 4, 0, DCB_STEP_LINE, 12, 14, TRUE },
  { "standard", 5, 4, DCB_STEP_LINE, 8, 10, TRUE },
  { "standard", 5, 5, DCB_STEP_CARDS, 9, 11, TRUE },
  { "forfeit", 5, 4, DCB_STEP_LINE, 9, 11, TRUE },
  { "standard", 6, 4, DCB_STEP_CARDS, 11, 12, TRUE },
  { "classic", 5, 0, DCB_STEP_LINE, 19, 22, TRUE },
  { "standard", 5, 5, DCB_STEP_LINE, 11, 12, TRUE },
  { "standard", 6, 5, DCB_STEP_REFILL, 11, 13, TRUE },
  { "standard", 5, 4, DCB_STEP_CARDS, 13, 15, TRUE },
  { "standard", 6, 4, DCB_STEP_LINE, 13, 15, TRUE },
  { "classic", 6, 0, DCB_STEP_LINE, 29, 32, TRUE },
  { "standard", 6, 4, DCB_STEP_CARDS, 15, 18, TRUE },
};
/* clang-format on */

static DcbRules *
make_rules (const char *name, int dots, int deal)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (name);
  DcbSettings before = variant->settings;

  variant->settings.columns = variant->settings.rows = dots;
  variant->settings.deal = MIN (deal, before.deal);
  /* Changed rules must not pass for the variant that they came from. */
  if (memcmp (&before, &variant->settings, sizeof before) != 0)
    {
      g_autofree char *changed = g_strdup_printf ("%s Puzzle", variant->name);

      dcb_variant_set_name (variant, changed);
      dcb_variant_set_description (variant, "");
    }
  return dcb_rules_new (variant, NULL);
}

static DcbGame *
play (const DcbRules *rules, const DcbLevel *levels, DcbRandom *random)
{
  static const char *const names[] = { "Red", "Blue", "Green" };
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  DcbContestant seats[DCB_MAX_PLAYERS];
  DcbPlayedGame played;
  DcbGame *game;
  DcbNode *node;

  for (int seat = 0; seat < rules->settings.players; seat++)
    seats[seat] = (DcbContestant){ levels[seat] };
  dcb_setup_deal (&played.setup, rules, random);
  dcb_self_play (&played, rules, seats, random, moves, NULL);
  game = dcb_game_new (rules, &played.setup);
  for (int seat = 0; seat < MIN (rules->settings.players, (int) G_N_ELEMENTS (names)); seat++)
    dcb_game_set_player (game, seat, names[seat], dcb_level_id (levels[seat]), NULL);
  node = game->root;
  for (guint i = 0; i < moves->len; i++)
    node = dcb_game_add_move (game, node, &g_array_index (moves, DcbMove, i), DCB_ADD_MAIN, NULL);
  return game;
}

static gboolean
medium_finds (const DcbPosition *position, const DcbMove *moves, const int *values, int count, int best)
{
  DcbView view;

  dcb_view_init (&view, position, position->turn);
  for (int seed = 0; seed < 8; seed++)
    {
      DcbMove move = dcb_player_choose (DCB_LEVEL_MEDIUM, &view, &(DcbBudget){ seed });

      for (int i = 0; i < count; i++)
        if (values[i] == best && dcb_move_equal (&moves[i], &move))
          return TRUE;
    }
  return FALSE;
}

/* 0 unless at most a third of the moves are best, and they win clearly more than the others. */
static int
appeal (DcbSolver *solver, const Recipe *recipe, const DcbPosition *position)
{
  DcbMove moves[DCB_MAX_MOVES];
  int values[DCB_MAX_CARD_MOVES], count = dcb_position_list_moves (position, moves);
  int best = -DCB_MOST_BOXES, second = -DCB_MOST_BOXES, n_best = 0, left = dcb_position_boxes_left (position);

  if (position->step != recipe->step || position->turn != 0 || position->lines_left < recipe->least_lines ||
      position->lines_left > recipe->most_lines || count < 2)
    return 0;
  dcb_solver_clear (solver);
  if (!dcb_solver_rate (solver, position, &(DcbSolverOptions){ MOST_NODES }, moves, count, values, NULL))
    return 0;
  for (int i = 0; i < count; i++)
    best = MAX (best, values[i]);
  for (int i = 0; i < count; i++)
    {
      n_best += values[i] == best;
      second = values[i] < best ? MAX (second, values[i]) : second;
    }
  if (n_best > MAX (count / 3, 1) || best - second < 2 * LEAST_AT_STAKE || (left + best) / 2 < LEAST_BOXES ||
      (recipe->step == DCB_STEP_CARDS && values[0] == best))
    return 0;
  if (medium_finds (position, moves, values, count, best) == recipe->subtle)
    return 0;
  return 100 + MIN (best - second, 10) + MIN (count, 10) - 4 * n_best;
}

/* The most appealing of the first few that turn up. */
static DcbGame *
find_puzzle (const Recipe *recipe)
{
  static const DcbLevel levels[][2] = { { DCB_LEVEL_MEDIUM, DCB_LEVEL_MEDIUM }, { DCB_LEVEL_EASY, DCB_LEVEL_MEDIUM } };
  g_autoptr (DcbRules) rules = make_rules (recipe->variant, recipe->dots, recipe->deal);
  g_autoptr (DcbSolver) solver = dcb_solver_new (1 << 20, 1);
  DcbGame *puzzle = NULL;
  int most = 0;

  for (int i = 0; i < SAMPLE_GAMES || puzzle == NULL; i++)
    {
      DcbRandom random = dcb_random_stream (recipe - recipes, i);
      g_autoptr (DcbGame) game = play (rules, levels[i % 2], &random);

      for (const DcbNode *node = game->root; node->next != NULL; node = node->next)
        {
          DcbPosition position;
          int found;

          dcb_game_position (game, node, &position);
          if ((found = appeal (solver, recipe, &position)) <= most)
            continue;
          most = found;
          g_clear_pointer (&puzzle, dcb_game_free);
          puzzle = dcb_game_copy_line (game, node);
        }
    }
  dcb_game_set_player (puzzle, 0, "Red", NULL, NULL);
  dcb_game_set_player (puzzle, 1, "Blue", dcb_level_id (DCB_LEVEL_EXPERT), NULL);
  return puzzle;
}

static gboolean
save (const DcbGame *game, const char *folder, const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  puts (name);
  return dcb_game_save (game, file, NULL, error);
}

static gboolean
make_puzzles (const char *folder, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (DcbGame) game = find_puzzle (&recipes[i]);
      g_autofree char *name = g_strdup_printf ("%02d.dcbg", (int) i + 1);

      if (!save (game, folder, name, error))
        return FALSE;
    }
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 2)
    {
      fputs ("usage: make-puzzles FOLDER\n", stderr);
      return 2;
    }
  if (make_puzzles (argv[1], &error))
    return 0;
  fprintf (stderr, "%s\n", error->message);
  return 1;
}
