#include "dcb-collection.h"
#include "dcb-deal.h"
#include "dcb-redeal.h"
#include "dcb-study.h"
#include "dcb-test-work.h"

#define CARDS "north force east, west south virgin"
#define OPENING "a1-b1 a2-b2 west >virgin a3-b3"
#define ONE_BOX "columns=2 rows=2 deal=0 table=0"

/* Takes the game. */
static DcbStudy *
study_of (DcbGame *game)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, NULL, NULL);

  return dcb_study_new (open);
}

static gboolean
try_move (DcbStudy *study, const char *word)
{
  DcbMove move = dcb_test_move (study->game->rules, word);

  return dcb_study_move (study, &move, NULL);
}

static void
assert_xml (const DcbGame *game, const char *expected)
{
  g_autofree char *xml = dcb_test_game_xml (game);

  g_assert_cmpstr (xml, ==, expected);
}

static void
edit_at_random (DcbStudy *study, DcbRandom *random)
{
  g_autofree char *text = dcb_test_random_text (random);
  const char *texts[DCB_MAX_PLAYERS] = { text, "", text, "", text, "" };
  DcbPosition position;
  DcbMove move;

  if (dcb_random_below (random, 3) == 0)
    dcb_study_go (study, dcb_test_random_node (study->game, random));
  dcb_game_position (study->game, study->cursor, &position);
  switch (dcb_random_below (random, 10))
    {
    case 0:
      dcb_study_comment (study, text, NULL);
      break;
    case 1:
      dcb_study_toggle_mark (study, DCB_MARK_GOOD, NULL);
      break;
    case 2:
      dcb_study_toggle_drawing (study, (DcbDrawing){ DCB_DRAWING_CIRCLE, dcb_random_below (random, 2), 1 }, NULL);
      break;
    case 3:
      dcb_study_promote (study, NULL);
      break;
    case 4:
      dcb_study_delete (study, NULL);
      break;
    case 5:
      dcb_study_set_details (study, texts, texts, NULL);
      break;
    case 6:
      dcb_study_undo (study);
      break;
    default:
      if (position.step == DCB_STEP_OVER)
        break;
      move = dcb_test_random_move (&position, random);
      g_assert_true (dcb_study_move (study, &move, NULL));
    }
}

static void
test_any_edits_undo (void)
{
  DcbRandom random = { 11 };

  for (int round = 0; round < 150; round++)
    {
      g_autoptr (DcbStudy) study = study_of (dcb_test_random_game (&random, 5));
      g_autofree char *original = dcb_test_game_xml (study->game);
      g_autofree char *edited = NULL;
      int undone = 0;

      dcb_study_agree (study);
      for (int i = 0; i < 30; i++)
        {
          edit_at_random (study, &random);
          g_assert_true (dcb_node_seek (study->line_end, study->cursor->number) == study->cursor);
        }
      edited = dcb_test_game_xml (study->game);
      while (dcb_study_undo (study))
        undone++;
      assert_xml (study->game, original);
      g_assert_false (dcb_open_file_is_unsaved (DCB_OPEN_FILE (study->open)));
      while (undone-- > 0)
        dcb_study_redo (study);
      assert_xml (study->game, edited);
    }
}

static void
test_steps (void)
{
  DcbGame *game = dcb_test_game ("deal=3 table=1", CARDS, OPENING);
  DcbNode *side = dcb_test_add_moves (game, game->root->next, "c1-d1");
  g_autoptr (DcbStudy) study = study_of (game);
  static const int walk[][2] = { { DCB_GO_BACK_TURN, 4 },    { DCB_GO_BACK, 3 },   { DCB_GO_BACK_TURN, 1 },
                                 { DCB_GO_FORWARD_TURN, 4 }, { DCB_GO_FIRST, 0 },  { DCB_GO_FORWARD, 1 },
                                 { DCB_GO_LAST, 5 },         { DCB_GO_MARKED, 2 }, { DCB_GO_MAIN_LINE, 4 },
                                 { DCB_GO_ALTERNATIVE, 2 } };

  dcb_game_set_notes (game, side, &(DcbNotes){ { "A Größe" }, DCB_MARK_GOOD }, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (walk); i++)
    {
      g_assert_true (dcb_study_step (study, walk[i][0]));
      g_assert_cmpint (study->cursor->number, ==, walk[i][1]);
    }
  g_assert_true (study->cursor == side && !dcb_study_step (study, DCB_GO_FORWARD));
  dcb_study_seek (study, 0);
  dcb_study_seek (study, 9);
  g_assert_true (study->cursor == side);
  dcb_study_step (study, DCB_GO_FIRST);
  g_assert_false (dcb_study_find_comment (study, "other"));
  g_assert_true (dcb_study_find_comment (study, "GRÖSSE") && study->cursor == side);
}

static void
test_tried_moves_leave_the_game (void)
{
  g_autoptr (DcbStudy) study = study_of (dcb_test_game ("deal=3 table=1", CARDS, OPENING));
  DcbNode *end = study->cursor;

  g_assert_false (try_move (study, "a1-b1"));
  g_assert_cmpint (study->game->n_moves, ==, 5);
  g_assert_true (try_move (study, "c1-d1") && dcb_node_depth (study->cursor) == 1 && study->cursor->number == 7);
  dcb_study_seek (study, 1);
  g_assert_true (try_move (study, "a2-b2"));
  g_assert_cmpint (study->game->n_moves, ==, 8);
  g_assert_true (try_move (study, "e1-f1") && dcb_node_last (study->game->root) == end);
  dcb_study_go (study, end);
  dcb_study_agree (study);
  g_assert_true (dcb_study_set_recording (study, TRUE, NULL));
  g_assert_true (try_move (study, "e1-f1") && dcb_node_last (study->game->root) == study->cursor);
}

static void
test_unfinished_is_public (void)
{
  g_autoptr (DcbStudy) study = study_of (dcb_test_game ("deal=3 table=1", CARDS, OPENING));
  g_autoptr (DcbStudy) public = study_of (dcb_game_copy_public (study->game));
  DcbView view;

  g_assert_false (dcb_study_set_eyes (study, 0, NULL));
  dcb_study_view (study, &view);
  g_assert_cmpint (view.known.seats[0].hand[DCB_CARD_UNKNOWN], ==, 2);
  g_assert_false (try_move (study, "north!"));
  g_assert_true (try_move (public, "north!"));
  dcb_study_agree (study);
  dcb_study_view (study, &view);
  g_assert_cmpint (view.known.seats[0].hand[DCB_CARD_FORCE], ==, 1);
  g_assert_true (try_move (study, "north!"));
}

static void
test_stock_is_hidden (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deal=2 table=2 draw=on");
  g_autoptr (DcbGame) dealt = dcb_game_deal (rules, 1);
  DcbSetup setup = dealt->setup;
  g_autoptr (DcbStudy) study = NULL;
  g_autoptr (DcbStudy) public = NULL;

  /* Every hand is empty. */
  for (int seat = 0; seat < 2; seat++)
    {
      memcpy (setup.reveal[seat], setup.deal[seat], 2);
      setup.picked[seat] = TRUE;
    }
  study = study_of (dcb_game_new (rules, &setup));
  public = study_of (dcb_game_copy_public (study->game));
  g_assert_false (dcb_study_hands_are_open (study, NULL));
  g_assert_true (dcb_study_hands_are_open (public, NULL));
}

static void
test_typing_and_toggles (void)
{
  g_autoptr (DcbStudy) study = study_of (dcb_test_game (ONE_BOX, "", "a1-b1"));

  dcb_study_comment (study, "H", NULL);
  dcb_study_comment (study, "Hi", NULL);
  g_assert_true (dcb_study_undo (study) && !dcb_study_can_undo (study) && study->cursor->notes == NULL);
  g_assert_true (dcb_study_redo (study));
  dcb_study_toggle_drawing (study, (DcbDrawing){ DCB_DRAWING_ARROW, 0, 0, 3 }, NULL);
  dcb_study_toggle_drawing (study, (DcbDrawing){ DCB_DRAWING_ARROW, 1, 0, 3 }, NULL);
  g_assert_true (study->cursor->notes->n_drawings == 1 && study->cursor->notes->drawings[0].pen == 1);
  dcb_study_toggle_drawing (study, (DcbDrawing){ DCB_DRAWING_ARROW, 1, 0, 3 }, NULL);
  g_assert_cmpint (study->cursor->notes->n_drawings, ==, 0);
}

/* As a page does. Takes the reference. */
static DcbStudy *
begin_review (DcbOpenGame *open)
{
  DcbStudy *study = dcb_study_new (open);

  dcb_open_file_hold (DCB_OPEN_FILE (open));
  g_object_unref (open);
  return study;
}

static void
end_review (DcbStudy *study)
{
  dcb_study_close (study);
  dcb_open_file_release (DCB_OPEN_FILE (study->open));
  g_object_unref (study);
}

static void
test_keeping (void)
{
  DcbStudy *study = begin_review (dcb_open_game_new (dcb_test_game (ONE_BOX, "", ""), NULL, NULL));
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (DcbGame) theirs = NULL;
  GFile *file;

  g_assert_true (dcb_study_set_recording (study, TRUE, NULL));
  g_assert_true (try_move (study, "a1-b1") && try_move (study, "a1-a2") && try_move (study, "a2-b2"));
  end_review (study);
  study = begin_review (resume_only_draft ());
  g_assert_true (try_move (study, "b1-b2"));
  end_review (study);
  g_assert_cmpint (count_drafts (), ==, 0);
  entries = dcb_collection_list (NULL);
  g_assert_cmpint (entries->len, ==, 1);
  file = ((DcbCollected *) entries->pdata[0])->file;

  /* A game of the collection that has changed meanwhile is not overwritten. */
  theirs = dcb_game_load (file, NULL, NULL);
  study = begin_review (open_file (file));
  dcb_game_set_detail (theirs, DCB_DETAIL_TITLE, "Theirs", NULL);
  dcb_game_save (theirs, file, NULL, NULL);
  g_assert_true (dcb_study_comment (study, "Mine", NULL));
  end_review (study);
  study = begin_review (resume_only_draft ());
  g_assert_cmpstr (study->cursor->notes->comment[DCB_BY_PERSON], ==, "Mine");
  end_review (study);
}

/* Whatever one study does to the tree, the other's cursor and the table stay on nodes that exist. */
static void
test_shared_game (void)
{
  DcbRandom random = { 5 };

  for (int round = 0; round < 60; round++)
    {
      g_autoptr (DcbSession) session = session_after (SMALL, "a1-b1 c4-d4 west >north a1-a2");
      g_autoptr (DcbStudy) one = dcb_study_new (dcb_session_open_game (session));
      g_autoptr (DcbStudy) other = dcb_study_new (one->open);

      for (int i = 0; i < 30; i++)
        {
          dcb_study_agree (one);
          edit_at_random (dcb_random_below (&random, 2) ? one : other, &random);
          if (dcb_random_below (&random, 8) == 0)
            dcb_session_undo (session);
          g_assert_true (dcb_node_seek (one->line_end, one->cursor->number) == one->cursor);
          g_assert_true (dcb_node_seek (other->line_end, other->cursor->number) == other->cursor);
          g_assert_true (dcb_node_seek (other->cursor, 0) == one->game->root);
          g_assert_true (dcb_session_cursor (session) == dcb_open_game_in_play (one->open));
        }
    }
}

/* As an analysis does: it comments on the first move, and takes away an outdated alternative to the second. */
static gboolean
write_finding (DcbGame *game, gconstpointer sentence, GPtrArray *detached, GError **error)
{
  DcbNode *outdated = game->root->next->next->sibling;

  if (outdated != NULL)
    {
      dcb_game_detach (game, outdated);
      g_ptr_array_add (detached, outdated);
    }
  return dcb_game_set_comment (game, game->root->next, DCB_BY_COMPUTER, sentence, error);
}

static void
test_annotating (void)
{
  g_autoptr (DcbStudy) study = study_of (dcb_test_game ("deal=3 table=1", CARDS, OPENING));
  g_autoptr (GError) error = NULL;
  g_autofree char *before = NULL;

  dcb_study_go (study, study->game->root->next);
  g_assert_true (try_move (study, "c3-d3"));
  before = dcb_test_game_xml (study->game);
  g_assert_false (dcb_study_annotate (study, study, write_finding, "Blue holds a Force", &error));
  g_assert_error (error, DCB_GATE_ERROR, DCB_GATE_ERROR_CLOSED);
  assert_xml (study->game, before);

  dcb_study_agree (study);
  g_assert_true (dcb_study_annotate (study, study, write_finding, "Blue holds a Force", NULL));
  g_assert_true (study->cursor == study->game->root->next);
  g_assert_true (dcb_study_annotate (study, study, write_finding, "Red holds none", NULL));
  g_assert_cmpstr (study->cursor->notes->comment[DCB_BY_COMPUTER], ==, "Red holds none");
  g_assert_true (dcb_study_undo (study));
  assert_xml (study->game, before);
}

static void
test_redeal (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("deal=3 table=1", CARDS, OPENING);
  g_autoptr (DcbGame) public = dcb_game_copy_public (game);
  g_autoptr (DcbRules) drawing = dcb_test_rules ("deal=3 table=2 draw=on");
  g_autoptr (DcbRules) forceless = dcb_test_rules ("deal=3 deck.force=0");
  g_autoptr (DcbGame) again = dcb_game_redeal (game, drawing, 1, NULL);
  g_autoptr (DcbGame) third = dcb_game_redeal (again, drawing, 0, NULL);

  g_assert_cmpmem (again->setup.deal, sizeof again->setup.deal, game->setup.deal, sizeof game->setup.deal);
  g_assert_cmpmem (again->setup.stock, again->setup.n_stock, third->setup.stock, third->setup.n_stock);
  g_assert_true (dcb_game_is_picking (again) && g_str_equal (again->players[0].name, "Blue"));
  g_assert_null (dcb_game_redeal (game, forceless, 0, NULL));
  g_assert_null (dcb_game_redeal (public, game->rules, 0, NULL));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/study/any-edits-undo", test_any_edits_undo);
  dcb_test_add_isolated ("/study/steps", test_steps);
  dcb_test_add_isolated ("/study/tried-moves-leave-the-game", test_tried_moves_leave_the_game);
  dcb_test_add_isolated ("/study/unfinished-is-public", test_unfinished_is_public);
  dcb_test_add_isolated ("/study/stock-is-hidden", test_stock_is_hidden);
  dcb_test_add_isolated ("/study/typing-and-toggles", test_typing_and_toggles);
  dcb_test_add_isolated ("/study/keeping", test_keeping);
  dcb_test_add_isolated ("/study/shared-game", test_shared_game);
  dcb_test_add_isolated ("/study/annotating", test_annotating);
  dcb_test_add_isolated ("/study/redeal", test_redeal);
  return g_test_run ();
}
