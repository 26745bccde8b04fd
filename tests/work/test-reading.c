/* Studies: stepping by turns, claiming, and what is hidden with the hands. */
#include "dcb-study.h"
#include "dcb-test-work.h"
#include "dcb-turns.h"

#define CARDS "north force east, west south virgin"
#define OPENING "a1-b1 a2-b2 west >virgin a3-b3 pass"

/* Takes the game. */
static DcbStudy *
review (DcbGame *game)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, NULL, NULL);

  return dcb_study_new (open);
}

static void
try_moves (DcbStudy *study, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (int i = 0; words[i] != NULL; i++)
    {
      DcbMove move = dcb_test_move (study->game->rules, words[i]);

      g_assert_true (dcb_study_move (study, &move, NULL));
    }
}

static void
assert_at (const DcbStudy *study, int cursor, int subject, DcbGrain grain)
{
  g_assert_cmpint (study->cursor->number, ==, cursor);
  g_assert_cmpint (study->subject->number, ==, subject);
  g_assert_cmpint (study->grain, ==, grain);
}

static void
test_subject (void)
{
  g_autoptr (DcbStudy) study = review (dcb_test_game ("deal=3 table=1", CARDS, OPENING));

  assert_at (study, 6, 5, DCB_AT_TURN);
  dcb_study_step (study, DCB_GO_BACK_TURN);
  assert_at (study, 4, 3, DCB_AT_TURN);
  dcb_study_toggle_mark (study, DCB_MARK_GOOD, NULL);
  dcb_study_open_turn (study, TRUE);
  dcb_study_step (study, DCB_GO_BACK);
  assert_at (study, 2, 2, DCB_IN_OPEN_TURN);
  dcb_study_comment (study, "Why here?", NULL);
  dcb_study_seek_turn (study, 2);
  assert_at (study, 4, 2, DCB_AT_TURN);
  g_assert_cmpint (dcb_study_other_note (study)->number, ==, 3);
  /* The notes stay on show even when their reason to be has gone. */
  dcb_study_comment (study, "", NULL);
  assert_at (study, 4, 2, DCB_AT_TURN);
  dcb_study_comment (study, "Why not?", NULL);
  dcb_study_toggle_mark (study, DCB_MARK_DUBIOUS, NULL);
  dcb_study_undo (study);
  assert_at (study, 4, 2, DCB_AT_TURN);
  dcb_study_step (study, DCB_GO_FIRST);
  dcb_study_step (study, DCB_GO_MARKED);
  assert_at (study, 4, 3, DCB_AT_TURN);
  dcb_study_find_comment (study, "why");
  assert_at (study, 2, 2, DCB_IN_OPEN_TURN);
}

static void
test_claim (void)
{
  g_autoptr (DcbStudy) study = review (
      dcb_test_game ("columns=5 rows=2 deal=0 table=0", "", "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 e1-e2"));

  dcb_study_seek (study, 8);
  try_moves (study, "a1-a2");
  g_assert_cmpint (dcb_study_claimable (study), ==, 4);
  g_assert_true (dcb_study_claim (study, NULL));
  g_assert_true (study->cursor->number == 13 && dcb_node_depth (study->cursor) == 1);
  dcb_study_undo (study);
  g_assert_true (study->cursor->number == 9 && study->game->n_moves == 10);
}

static gboolean
write_sentence (DcbGame *game, gconstpointer sentence, GPtrArray *detached, GError **error)
{
  return dcb_game_set_comment (game, game->root->next, DCB_BY_COMPUTER, sentence, error);
}

/* The game as it is reopened after notes were made both before and after the players agreed. */
static DcbGame *
game_with_secrets (void)
{
  g_autoptr (DcbStudy) study = review (dcb_test_game ("deal=3 table=1", CARDS, OPENING));
  g_autofree char *xml = NULL;

  dcb_study_comment (study, "Harmless", NULL);
  dcb_study_agree (study);
  dcb_study_annotate (study, NULL, write_sentence, "Hush, says the computer", NULL);
  dcb_study_seek (study, 2);
  dcb_study_comment (study, "Hush, Blue has South", NULL);
  dcb_study_toggle_mark (study, DCB_MARK_GOOD, NULL);
  dcb_study_seek (study, 1);
  try_moves (study, "c1-d1 e5-f5");
  dcb_study_step (study, DCB_GO_FIRST);
  dcb_study_step (study, DCB_GO_LAST);
  try_moves (study, "e6-f6");
  xml = dcb_test_game_xml (study->game);
  return dcb_test_read_game (xml);
}

static void
test_secrets_are_hidden (void)
{
  g_autoptr (DcbStudy) study = review (game_with_secrets ());
  g_autoptr (DcbGame) public = dcb_game_copy_public (study->game);
  g_autofree char *shared = dcb_test_game_xml (public);
  g_autoptr (DcbReading) reading = dcb_reading_new (study->game, DCB_READ_VEILED);

  g_assert_true (strstr (shared, "Harmless") != NULL && strstr (shared, "Hush") == NULL && public->n_moves == 6);
  g_assert_cmpint (reading->n_turns, ==, 3);
  g_assert_false (dcb_study_find_comment (study, "hush") || dcb_study_step (study, DCB_GO_MARKED));
  g_assert_true (dcb_study_find_comment (study, "harmless"));
  dcb_study_seek (study, 2);
  g_assert_false (dcb_study_step (study, DCB_GO_ALTERNATIVE));
  g_assert_false (dcb_study_comment (study, "Over it", NULL) || dcb_study_toggle_mark (study, DCB_MARK_BLUNDER, NULL));
  dcb_study_agree (study);
  g_assert_cmpstr (dcb_study_notes (study, study->subject).comment[DCB_BY_PERSON], ==, "Hush, Blue has South");
  g_assert_true (dcb_study_step (study, DCB_GO_ALTERNATIVE) && study->line_end->number == 4);
}

static void
test_tried_moves_pass_secrets_by (void)
{
  g_autoptr (DcbStudy) study = review (game_with_secrets ());
  int moves = study->game->n_moves;

  try_moves (study, "e6-f6");
  g_assert_cmpint (study->game->n_moves, ==, moves + 2);
  dcb_study_seek (study, 1);
  try_moves (study, "c1-d1");
  g_assert_true (study->cursor->number == 2 && study->line_end == study->cursor);
  g_assert_true (dcb_study_delete (study, NULL));
  g_assert_cmpint (study->game->n_moves, ==, moves + 2);
}

static void
test_closing_leaves_a_secret (void)
{
  g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4 pass a1-a2 pass");
  g_autoptr (DcbStudy) study = dcb_study_new (dcb_session_open_game (session));

  dcb_study_agree (study);
  dcb_study_seek (study, 3);
  try_moves (study, "b2-c2 b3-c3");
  while (moves_made (session) > 3)
    dcb_session_undo (session);
  g_assert_true (dcb_study_is_veiled (study) && study->cursor->number == 3 && dcb_node_depth (study->line_end) == 0);
  /* The game takes the secret line's first move, and does not go on with it. */
  g_assert_true (draw (session, "b2-c2"));
  g_assert_cmpint (dcb_node_last (study->game->root)->number, <=, 5);
  dcb_study_agree (study);
  dcb_study_seek (study, 0);
  dcb_study_step (study, DCB_GO_LAST);
  dcb_study_seek (study, 4);
  g_assert_true (dcb_study_step (study, DCB_GO_ALTERNATIVE) && dcb_study_step (study, DCB_GO_ALTERNATIVE));
  g_assert_true (dcb_node_starts_secret (study->cursor) && study->line_end->number == 6);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/reading/subject", test_subject);
  dcb_test_add_isolated ("/reading/claim", test_claim);
  dcb_test_add_isolated ("/reading/secrets-are-hidden", test_secrets_are_hidden);
  dcb_test_add_isolated ("/reading/tried-moves-pass-secrets-by", test_tried_moves_pass_secrets_by);
  dcb_test_add_isolated ("/reading/closing-leaves-a-secret", test_closing_leaves_a_secret);
  return g_test_run ();
}
