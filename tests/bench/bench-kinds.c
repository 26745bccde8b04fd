/* What share of the errors in computer games gets a kind.
 * bench-kinds [VARIANT [GAMES [FOLDER]]] plays easy against medium, analyses at the window's Quick effort, and keeps
 * the games in the folder. */
#include "dcb-error-kinds.h"
#include "dcb-grades.h"
#include "dcb-library.h"
#include "dcb-self-play.h"
#include "dcb-summary.h"

static DcbGame *
play (const DcbRules *rules, int number)
{
  const DcbContestant seats[] = { { DCB_LEVEL_EASY }, { DCB_LEVEL_MEDIUM } };
  DcbRandom random = dcb_random_stream (1, number);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  DcbPlayedGame played = { 0 };
  DcbGame *game;
  DcbNode *node;

  dcb_setup_deal (&played.setup, rules, &random);
  dcb_self_play (&played, rules, seats, &random, moves, NULL);
  game = dcb_game_new (rules, &played.setup);
  node = game->root;
  for (guint i = 0; i < moves->len; i++)
    node = dcb_game_add_move (game, node, &g_array_index (moves, DcbMove, i), DCB_ADD_MAIN, NULL);
  return game;
}

static void
count_kinds (const DcbGame *game, int *counts)
{
  DcbPosition position;

  dcb_game_position (game, game->root, &position);
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      if (dcb_node_error (game, node) != DCB_MARK_NONE)
        counts[dcb_node_error_kind (node, &position)]++;
      dcb_position_apply (&position, &node->move);
    }
}

static void
keep (DcbGame *game, const DcbAnalysisOptions *options, const char *path)
{
  g_autoptr (GFile) folder = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GFile) file = NULL;
  DcbSummary summary = { 0 };

  dcb_summary_weigh_deal (&summary, game, options, NULL);
  dcb_summary_store_luck (&summary, game);
  bytes = dcb_game_write (game);
  file = dcb_file_create (folder, "game", ".dcbg", bytes, NULL);
  g_assert_nonnull (file);
}

int
main (int argc, char **argv)
{
  const DcbAnalysisOptions quick = { .doublings = -2 };
  g_autoptr (DcbVariant) variant = dcb_library_find (argc > 1 ? argv[1] : "standard", NULL);
  g_autoptr (DcbRules) rules = variant != NULL ? dcb_rules_new (variant, NULL) : NULL;
  int games = argc > 2 ? (int) g_ascii_strtoll (argv[2], NULL, 10) : 30;
  int counts[DCB_ERROR_KINDS] = { 0 }, errors = 0;

  g_assert_true (rules != NULL && rules->settings.players == 2);
  for (int number = 0; number < games; number++)
    {
      g_autoptr (DcbGame) game = play (rules, number);

      g_assert_true (dcb_analysis_annotate (game, &quick, NULL, NULL, NULL));
      count_kinds (game, counts);
      if (argc > 3)
        keep (game, &quick, argv[3]);
    }
  for (int kind = 0; kind < DCB_ERROR_KINDS; kind++)
    {
      errors += counts[kind];
      g_print ("%-20s %d\n", dcb_error_kinds[kind].id, counts[kind]);
    }
  g_print ("%d of %d errors in %d games have a kind\n", errors - counts[DCB_KIND_OTHER], errors, games);
  return 0;
}
