#include "dcb-moves.h"
#include "dcb-study-corrections.h"
#include "dcb-test-work.h"

#define CLASSIC "columns=3 rows=3 deal=0 table=0"
#define CARDS "columns=4 rows=4 deal=4 table=2"
#define HANDS "north force east south, west south virgin vertical"

/* Takes the game. */
static DcbStudy *
study_of (DcbGame *game)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, NULL, NULL);
  DcbStudy *study = dcb_study_new (open);

  dcb_study_agree (study);
  return study;
}

static char *
correct (DcbStudy *study, DcbCorrectionKind kind, int number, const char *word)
{
  DcbMove move = dcb_test_move (study->game->rules, word != NULL ? word : "pass");
  g_autoptr (GError) error = NULL;
  char *report = NULL;

  if (dcb_study_correct (study, kind, dcb_node_seek (study->game->root, number), &move, &report, &error))
    return report;
  return g_strconcat ("Refused: ", error->message, NULL);
}

static void
assert_corrects (DcbStudy *study, DcbCorrectionKind kind, int number, const char *word, const char *pattern)
{
  g_autofree char *report = correct (study, kind, number, word);

  if (!g_pattern_match_simple (pattern, report))
    g_assert_cmpstr (report, ==, pattern);
}

static void
assert_line (const DcbGame *game, const DcbNode *first, const char *words)
{
  g_auto (GStrv) each = g_strsplit (words, " ", -1);

  for (char **word = each; *word != NULL; word++, first = first->next)
    {
      DcbMove move = dcb_test_move (game->rules, *word);

      g_assert_nonnull (first);
      if (!dcb_move_equal (&first->move, &move))
        g_error ("move %d is not %s", first->number, *word);
    }
  g_assert_null (first);
}

static void
test_replace_keeps_the_rest (void)
{
  DcbGame *game = dcb_test_game (CLASSIC, "", "a1-b1 b1-c1 a3-b3 b3-c3");
  DcbNode *third = dcb_node_seek (game->root, 3);
  g_autoptr (DcbStudy) study = NULL;

  dcb_game_set_comment (game, third, DCB_BY_PERSON, "Mine", NULL);
  dcb_game_set_comment (game, third, DCB_BY_COMPUTER, "Stale", NULL);
  dcb_test_add_moves (game, third, "c2-c3 c1-c2");
  dcb_game_set_ending (game, (DcbEnding){ DCB_ENDING_RESIGNATION, 1 }, NULL);
  study = study_of (game);
  assert_corrects (study, DCB_REPLACE_MOVE, 2, "a1-a2", "The rest of the game is kept.");
  assert_line (game, game->root->next, "a1-b1 a1-a2 a3-b3 b3-c3");
  third = dcb_node_seek (game->root, 3);
  g_assert_true (study->cursor == third->parent && third->parent->sibling == NULL);
  g_assert_cmpstr (third->notes->comment[DCB_BY_PERSON], ==, "Mine");
  g_assert_null (third->notes->comment[DCB_BY_COMPUTER]);
  assert_line (game, third->next->sibling, "c2-c3 c1-c2");
  g_assert_cmpint (dcb_game_ending (game).kind, ==, DCB_ENDING_RESIGNATION);
  assert_corrects (study, DCB_REPLACE_MOVE, 2, "a1-a2", "Refused: That is the move*");
  assert_corrects (study, DCB_REPLACE_MOVE, 2, "a1-b1", "Refused: a1-b1*");

  /* The variation has this line, and so stays with the record as it was. */
  assert_corrects (study, DCB_REPLACE_MOVE, 2, "c1-c2", "The rest of the game is kept.*as a variation, for its notes.");
  assert_line (game, game->root->next->next->sibling, "a1-a2 a3-b3 b3-c3");
}

static void
test_lines_out_of_place (void)
{
  g_autoptr (DcbStudy) study = study_of (dcb_test_game (CLASSIC, "", "a1-b1 b1-c1 a3-b3 b3-c3"));
  const DcbGame *game = study->game;

  assert_corrects (study, DCB_REPLACE_MOVE, 2, "b3-c3", "*Move 4 drew the same line, so it is now b1-c1.");
  assert_line (game, game->root->next, "a1-b1 b3-c3 a3-b3 b1-c1");
  assert_corrects (study, DCB_INSERT_MOVE, 0, "a3-b3", "*Move 3 of the record drew the same line, so it is left out.");
  assert_line (game, game->root->next, "a3-b3 a1-b1 b3-c3 b1-c1");
  assert_corrects (study, DCB_DELETE_MOVE, 1, NULL, "The rest of the game is kept.");
  assert_line (game, game->root->next, "a1-b1 b3-c3 b1-c1");
  g_assert_cmpint (game->n_moves, ==, 3);
}

static void
test_cards_come_and_go (void)
{
  g_autoptr (DcbStudy) study = study_of (
      dcb_test_game (CARDS, HANDS, "a1-b1 c1-d1 pass a4-b4 pass c4-d4 south >vertical a3-a4 pass d1-d2 vertical"));
  const DcbGame *game = study->game;

  /* Vertical is still needed for a later refill. */
  assert_corrects (study, DCB_INSERT_MOVE, 2, "west",
                   "The rest of the game is kept. Move 4, Refill Virgin, is a guess*");
  g_assert_true (dcb_study_undo (study));
  assert_corrects (study, DCB_DELETE_MOVE, 7, NULL, "*Move 12 of the record, Vertical, no longer fits: *");
  assert_line (game, game->root->next, "a1-b1 c1-d1 pass a4-b4 pass c4-d4 pass a3-a4 pass d1-d2");
  assert_line (game, dcb_node_seek (game->root, 7)->sibling, "south >vertical a3-a4 pass d1-d2 vertical");
  assert_corrects (study, DCB_DELETE_MOVE, 3, NULL, "Refused: *only be replaced");
  assert_corrects (study, DCB_INSERT_MOVE, 4, "b2-c2", "The rest of the game is kept.*");
  assert_line (game, game->root->next, "a1-b1 c1-d1 pass a4-b4 pass b2-c2 pass c4-d4 pass a3-a4 pass d1-d2");
}

static void
test_tables_and_hands (void)
{
  g_autoptr (DcbGame) known = dcb_test_game (CARDS, HANDS, "a1-b1 c1-d1 south >virgin a4-b4");
  g_autoptr (DcbStudy) study = study_of (dcb_game_copy_public (known));
  g_autoptr (GError) error = NULL;
  g_autofree char *report = NULL;
  DcbSetup wrong = known->setup;

  wrong.deal[1][2] = known->setup.deal[0][0];
  g_assert_false (dcb_study_correct_cards (study, &wrong, &report, &error));
  g_assert_true (g_str_has_prefix (error->message, "With these cards, move 4 could not have been made: "));
  g_assert_false (dcb_study_can_undo (study));
  g_assert_true (dcb_study_correct_cards (study, &known->setup, &report, NULL));
  g_assert_cmpmem (study->game->setup.deal, sizeof wrong.deal, known->setup.deal, sizeof wrong.deal);
  assert_line (study->game, study->game->root->next, "a1-b1 c1-d1 south >virgin a4-b4");

  /* It was Vertical that lay there, and was played. */
  wrong = known->setup;
  wrong.deal[1][1] = wrong.reveal[1][1] = known->setup.deal[1][3];
  assert_corrects (study, DCB_REPLACE_MOVE, 5, "a3-a4", "");
  g_free (report);
  g_assert_true (dcb_study_correct_cards (study, &wrong, &report, NULL));
  g_assert_true (g_str_has_suffix (report, "Move 3 now plays Vertical."));
  assert_corrects (study, DCB_REPLACE_MOVE, 3, "b1-c1", "The rest of the game is kept.");
  assert_line (study->game, study->game->root->next, "a1-b1 b1-c1 vertical >virgin a3-a4");
}

static void
test_needs_the_hands_open (void)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (dcb_test_game (CARDS, HANDS, "a1-b1 c1-d1"), NULL, NULL);
  g_autoptr (DcbStudy) study = dcb_study_new (open);
  DcbEnding resignation = { DCB_ENDING_RESIGNATION, 0 };

  assert_corrects (study, DCB_REPLACE_MOVE, 1, "a2-b2", "Refused: This game is not finished*");
  g_assert_false (dcb_study_set_ending (study, resignation, NULL));
  dcb_study_agree (study);
  g_assert_true (dcb_study_set_ending (study, resignation, NULL) && dcb_open_game_is_over (open));
  g_assert_true (dcb_study_set_ending (study, (DcbEnding){ DCB_ENDING_NONE }, NULL) && !dcb_open_game_is_over (open));
}

/* A comment makes the computer's line one to keep, but no less telling of a hand. */
static void
test_secrets_stay (void)
{
  DcbGame *game = dcb_test_game (CARDS, HANDS, "a1-b1 c1-d1 pass a4-b4");
  DcbNode *line = dcb_test_add_moves (game, dcb_node_seek (game->root, 2), "south >vertical");
  g_autoptr (DcbStudy) study = NULL;

  line->parent->author = DCB_BY_COMPUTER;
  dcb_game_set_comment (game, line, DCB_BY_PERSON, "Why not", NULL);
  study = study_of (game);
  assert_corrects (study, DCB_REPLACE_MOVE, 1, "a2-b2", "The rest of the game is kept.");
  assert_line (game, dcb_node_seek (game->root, 3)->sibling, "south >vertical");
  g_assert_true (dcb_node_starts_secret (dcb_node_seek (game->root, 3)->sibling));
}

static gboolean
try_move (DcbStudy *study, const char *word)
{
  DcbMove move = dcb_test_move (study->game->rules, word);

  return dcb_study_move (study, &move, NULL);
}

static void
test_a_puzzle_keeps_its_position (void)
{
  DcbGame *game = dcb_test_game (CARDS, HANDS, "a1-b1 c1-d1 pass");
  DcbNode *other_way = dcb_test_add_moves (game, game->root->next, "c4-d4");
  g_autoptr (DcbOpenGame) open = NULL;
  g_autoptr (DcbStudy) study = NULL;

  game->puzzle = (DcbPuzzleTerms){ DCB_CHECKED_BY_LINE, 3 };
  open = dcb_open_game_new (game, NULL, NULL);
  study = dcb_study_new (open);
  g_assert_false (dcb_study_delete (study, NULL));
  g_assert_true (try_move (study, "a4-b4") && try_move (study, "b4-c4"));
  assert_line (game, dcb_game_puzzle_node (game)->next, "a4-b4 pass b4-c4");
  assert_corrects (study, DCB_DELETE_MOVE, 2, NULL, "Refused: The moves that lead to a puzzle’s position*");
  dcb_study_go (study, other_way);
  g_assert_false (dcb_study_promote (study, NULL));
  assert_corrects (study, DCB_REPLACE_MOVE, 4, "a3-b3", "The rest of the game is kept.");
}

static void
test_a_position_is_its_readers (void)
{
  DcbGame *game = dcb_test_game (CARDS, HANDS, "");
  g_autoptr (DcbOpenGame) open = NULL;
  g_autoptr (DcbStudy) study = NULL;

  game->made_as = DCB_MADE_AS_POSITION;
  open = dcb_open_game_new (game, NULL, NULL);
  study = dcb_study_new (open);
  g_assert_true (dcb_study_hands_are_open (study, NULL) && !dcb_open_game_can_play (open));
  g_assert_true (try_move (study, "a4-b4") && try_move (study, "b4-c4") && dcb_study_comment (study, "Mine", NULL));
  assert_line (game, game->root->next, "a4-b4 b4-c4");
  g_assert_cmpint (game->n_moves, ==, 2);
  g_assert_cmpint (study->subject->notes->secret, ==, 0);
}

static GHashTable *
collect_comments (const DcbGame *game)
{
  GHashTable *comments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    if (dcb_node_notes (node)->comment[DCB_BY_PERSON] != NULL)
      g_hash_table_add (comments, g_strdup (node->notes->comment[DCB_BY_PERSON]));
  return comments;
}

static gboolean
correct_at_random (DcbStudy *study, DcbRandom *random)
{
  const DcbGame *game = study->game;
  DcbNode *node = dcb_node_seek (game->root, dcb_random_below (random, dcb_node_last (game->root)->number + 1));
  int kind = node->parent != NULL ? dcb_random_below (random, DCB_DELETE_MOVE + 3) : DCB_INSERT_MOVE;
  g_autofree DcbMove *moves = g_new0 (DcbMove, DCB_MAX_MOVES);
  g_autofree char *report = NULL;
  DcbSetup setup = game->setup;
  DcbPosition position;

  if (kind == DCB_DELETE_MOVE + 1)
    return dcb_study_set_ending (study, (DcbEnding){ dcb_random_below (random, DCB_ENDINGS), 1 }, NULL);
  if (kind == DCB_DELETE_MOVE + 2)
    {
      memset (setup.deal[0], DCB_CARD_UNKNOWN, dcb_setup_count_dealt (&setup, game->rules, 0));
      return dcb_study_correct_cards (study, &setup, &report, NULL);
    }
  dcb_game_position (game, kind == DCB_INSERT_MOVE ? node : node->parent, &position);
  return position.step != DCB_STEP_OVER &&
         dcb_study_correct (study, kind, node,
                            &moves[dcb_random_below (random, dcb_position_list_moves (&position, moves))], &report,
                            NULL);
}

/* Each result must also be a file that opens, and keep every comment. */
static void
test_any_corrections_undo (void)
{
  DcbRandom random = { 5 };
  int made = 0;

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (DcbStudy) study = study_of (dcb_test_random_game (&random, 5));
      g_autofree char *original = dcb_test_game_xml (study->game);
      g_autoptr (GHashTable) comments = collect_comments (study->game);
      g_autofree char *corrected = NULL, *undone = NULL, *redone = NULL;

      for (int step = 0; step < 6 && !dcb_game_is_picking (study->game); step++)
        {
          g_autoptr (DcbGame) reopened = NULL;
          g_autoptr (GHashTable) kept = NULL;

          made += correct_at_random (study, &random);
          g_free (corrected);
          corrected = dcb_test_game_xml (study->game);
          reopened = dcb_test_read_game (corrected);
          kept = collect_comments (reopened);
          g_assert_cmpint (reopened->n_moves, ==, study->game->n_moves);
          g_assert_cmpuint (g_hash_table_size (kept), ==, g_hash_table_size (comments));
        }
      while (dcb_study_undo (study))
        ;
      undone = dcb_test_game_xml (study->game);
      g_assert_cmpstr (undone, ==, original);
      while (dcb_study_redo (study))
        ;
      redone = dcb_test_game_xml (study->game);
      g_assert_cmpstr (redone, ==, corrected != NULL ? corrected : original);
    }
  g_assert_cmpint (made, >, 400);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/corrections/replace-keeps-the-rest", test_replace_keeps_the_rest);
  dcb_test_add_isolated ("/corrections/lines-out-of-place", test_lines_out_of_place);
  dcb_test_add_isolated ("/corrections/cards-come-and-go", test_cards_come_and_go);
  dcb_test_add_isolated ("/corrections/tables-and-hands", test_tables_and_hands);
  dcb_test_add_isolated ("/corrections/needs-the-hands-open", test_needs_the_hands_open);
  dcb_test_add_isolated ("/corrections/secrets-stay", test_secrets_stay);
  dcb_test_add_isolated ("/corrections/a-puzzle-keeps-its-position", test_a_puzzle_keeps_its_position);
  dcb_test_add_isolated ("/corrections/a-position-is-its-readers", test_a_position_is_its_readers);
  dcb_test_add_isolated ("/corrections/any-corrections-undo", test_any_corrections_undo);
  return g_test_run ();
}
