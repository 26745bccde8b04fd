/* Importing, tagging and analysing many games, beside whatever else is done to them. */
#include "dcb-batch.h"
#include "dcb-compile.h"
#include "dcb-open-game-outside.h"
#include "dcb-study.h"
#include "dcb-test-drafts.h"
#include "dcb-test-games.h"

#define SMALL "columns=3 rows=3 deal=3 table=2"
#define DEALS "north east force, west south virgin"

static const DcbAnalysisOptions quick = { .effort = 32, .threads = 1 };

/* A game of its own for each seed. */
static GFile *
collect (guint64 seed, int moves)
{
  g_autoptr (DcbGame) game = dcb_test_game (SMALL, DEALS, "");

  dcb_test_add_random_moves (game, game->root, moves, DCB_ADD_MAIN, &(DcbRandom){ seed });
  return dcb_collection_add (game, &(gboolean){ FALSE }, NULL);
}

static GPtrArray *
collect_some (int count)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < count; i++)
    g_ptr_array_add (files, collect (i + 1, G_MAXINT));
  return files;
}

/* Takes the batch. `skipped` is a pattern for its messages, each of which ends in a bar. */
static void
assert_outcome (DcbBatch *batch, const char *outcome, const char *skipped)
{
  g_autoptr (GString) messages = g_string_new (NULL);
  g_autofree char *words = NULL;

  while (!batch->ended)
    g_main_context_iteration (NULL, TRUE);
  words = dcb_batch_describe (batch);
  for (guint i = 0; i < batch->skipped->len; i++)
    g_string_append_printf (messages, "%s|", (const char *) batch->skipped->pdata[i]);
  if (!g_pattern_match_simple (skipped, messages->str))
    g_assert_cmpstr (messages->str, ==, skipped);
  g_assert_cmpstr (words, ==, outcome);
  g_object_unref (batch);
}

static DcbAnalysisState
state_of (GFile *file)
{
  g_autoptr (DcbGame) game = dcb_game_load (file, NULL, NULL);

  return dcb_game_analysis_state (game);
}

static void
assert_holds (GFile *file, const char *text)
{
  g_autofree char *content = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &content, NULL, NULL, NULL));
  if (strstr (content, text) == NULL)
    g_assert_cmpstr (content, ==, text);
}

static void
test_import (void)
{
  static const char *const files[][2] = {
    { "club/1.TXT", "Player: Anna\nPlayer: Ben\na1-b1" },
    { "club/2.dcbg", "<game><vari" },
    { "club/10.pgn", "[Size \"2\"]\n\n;b[haa]\n\n[Size \"2\"]\n[Red \"X\"]\n\n;b[haa];r[haa]\n;b[vaa]\n\n"
                     "[Size \"99\"]\n[Red \"Y\"]\n;b[haa]\n[Size \"2\"]\n;b[vaa]\n" },
    { "club/more/3.txt", "Player: Anna\nPlayer: Ben\na1-b1" },
    { "club/more/rules.txt", "Variant: Quick" },
    { "club/photo.png", "no game" },
    { "club/.hidden/4.txt", "a1-a2" },
  };
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) loop = dcb_test_file ("club/more/loop", NULL);
  g_autoptr (GPtrArray) entries = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GFile) file = dcb_test_file (files[i][0], NULL), folder = g_file_get_parent (file);

      g_file_make_directory_with_parents (folder, NULL, NULL);
      g_assert_true (g_file_set_contents (g_file_peek_path (file), files[i][1], -1, NULL));
    }
  g_assert_true (g_file_make_symbolic_link (loop, "..", NULL, NULL));
  g_ptr_array_add (sources, dcb_test_file ("club", NULL));
  g_ptr_array_add (sources, dcb_test_file ("missing.txt", NULL));
  g_ptr_array_add (sources, dcb_test_file ("rules.dcbv", "<variant/>"));
  assert_outcome (
      dcb_batch_import_files (sources), "Imported 4 new games · 1 was here already · 5 skipped",
      "*2.dcbg:1: *|*10.pgn:8: game 2: move 2: *|*10.pgn:11: game 3: *Size*|*missing.txt: there is no such file|"
      "*rules.dcbv: it holds no game|");
  assert_outcome (dcb_batch_import_files (sources), "Imported 0 new games · 5 were here already · 5 skipped", "*");
  entries = dcb_collection_list (NULL);
  g_assert_cmpint (entries->len, ==, 4);
}

static void
test_import_warns (void)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (DcbBatch) batch = NULL;

  g_ptr_array_add (sources, dcb_test_file ("coins.dbl", "3,3\n(0,1)-(1,1)"));
  g_ptr_array_add (sources, dcb_test_file ("dots.dbl", "3,3\n(0,0)-(1,0)"));
  batch = dcb_batch_import_files (sources);
  assert_outcome (g_object_ref (batch), "Imported 2 new games · 1 warning", "");
  g_assert_true (g_pattern_match_simple ("*coins.dbl: warning: *Dabble*", batch->warnings->pdata[0]));
}

static char *
list_order (void)
{
  g_autoptr (GPtrArray) entries = dcb_collection_list (NULL);
  GString *order = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    g_string_append (order, g_file_peek_path (((DcbCollected *) entries->pdata[i])->file));
  return g_string_free (order, FALSE);
}

static void
test_tag (void)
{
  g_autoptr (GPtrArray) files = collect_some (3);
  g_autofree char *before = NULL, *after = NULL, *endless = g_strnfill (DCB_LIMIT_NAME, 'x');
  DcbBatch *other;

  for (guint i = 0; i < files->len; i++)
    g_file_set_attribute_uint64 (files->pdata[i], G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000000 - 10 * i, 0, NULL, NULL);
  before = list_order ();
  assert_outcome (dcb_batch_tag (files, "a, b", ""), "Changed the tags of 3 games", "");
  assert_outcome (dcb_batch_tag (files, "A", "c"), "Changed the tags of 0 games", "");
  other = dcb_batch_tag (files, "c", "");
  assert_outcome (dcb_batch_tag (files, "", "a"), "Changed the tags of 3 games", "");
  assert_outcome (other, "Changed the tags of 3 games", "");
  assert_outcome (dcb_batch_tag (files, endless, ""), "Changed the tags of 0 games · 3 skipped",
                  "Red vs Blue: *4 KiB*");
  for (guint i = 0; i < files->len; i++)
    assert_holds (files->pdata[i], "tags=\"b, c\"");
  after = list_order ();
  g_assert_cmpstr (after, ==, before);
}

static void
test_analyse (void)
{
  g_autoptr (GPtrArray) files = collect_some (2);
  g_autoptr (DcbGame) game = NULL;

  g_ptr_array_insert (files, 0, collect (9, 3));
  g_ptr_array_insert (files, 0, dcb_test_file ("broken.dcbg", "<game"));
  assert_outcome (dcb_batch_analyse (files, quick, FALSE), "Analysed 2 games · 2 skipped",
                  "*broken.dcbg:1: *|Red vs Blue: it is unfinished, and its hands are hidden|");
  g_ptr_array_remove_range (files, 0, 2);
  g_assert_cmpint (state_of (files->pdata[1]), ==, DCB_ANALYSED);
  assert_outcome (dcb_batch_analyse (files, quick, FALSE), "Analysed 0 games · 2 were analysed already", "");
  assert_outcome (dcb_batch_analyse (files, quick, TRUE), "Analysed 2 games", "");

  game = dcb_game_load (files->pdata[0], NULL, NULL);
  game->luck = (DcbLuck){ 0 };
  dcb_game_set_comment (game, game->root, DCB_BY_COMPUTER, "From before", NULL);
  dcb_game_save (game, files->pdata[0], NULL, NULL);
  assert_outcome (dcb_batch_analyse (files, quick, FALSE), "Analysed 1 game · 1 was analysed already", "");
  assert_holds (files->pdata[0], "<deal-luck");
  assert_holds (files->pdata[0], "From before");
}

static void
test_stop (void)
{
  g_autoptr (GPtrArray) files = collect_some (3);
  g_autoptr (DcbBatch) batch = dcb_batch_analyse (files, quick, FALSE);

  while (dcb_batch_count_done (batch) == 0)
    g_main_context_iteration (NULL, TRUE);
  dcb_batch_stop (batch);
  while (!batch->ended)
    g_main_context_iteration (NULL, TRUE);
  /* The second game was in hand, and has all of its analysis or none. */
  g_assert_cmpint (state_of (files->pdata[0]), ==, DCB_ANALYSED);
  g_assert_cmpint (state_of (files->pdata[1]), ==, batch->changed->len == 2 ? DCB_ANALYSED : DCB_NOT_ANALYSED);
  g_assert_cmpint (state_of (files->pdata[2]), ==, DCB_NOT_ANALYSED);
  g_assert_cmpint (batch->skipped->len, ==, 0);
}

/* Returns once its one game has been read. Nothing is written until the main loop runs. */
static DcbBatch *
analyse_but_wait (GPtrArray *files)
{
  DcbBatch *batch = dcb_batch_analyse (files, quick, FALSE);

  while (dcb_batch_fraction (batch) == 0)
    g_usleep (1000);
  return batch;
}

static void
test_changed_meanwhile (void)
{
  g_autoptr (GPtrArray) files = collect_some (1);
  g_autoptr (DcbGame) game = dcb_game_load (files->pdata[0], NULL, NULL), other = dcb_test_game (SMALL, DEALS, "");
  DcbBatch *batch = analyse_but_wait (files);

  dcb_game_set_comment (game, game->root, DCB_BY_PERSON, "Theirs", NULL);
  dcb_game_save (game, files->pdata[0], NULL, NULL);
  assert_outcome (batch, "Analysed 1 game", "");
  assert_holds (files->pdata[0], "Theirs");
  g_assert_cmpint (state_of (files->pdata[0]), ==, DCB_ANALYSED);

  dcb_game_save (game, files->pdata[0], NULL, NULL);
  batch = analyse_but_wait (files);
  dcb_test_add_random_moves (other, other->root, G_MAXINT, DCB_ADD_MAIN, &(DcbRandom){ 5 });
  dcb_game_save (other, files->pdata[0], NULL, NULL);
  assert_outcome (batch, "Analysed 0 games · 1 skipped", "*were changed during the analysis|");
  g_assert_cmpint (state_of (files->pdata[0]), ==, DCB_NOT_ANALYSED);

  batch = analyse_but_wait (files);
  g_file_delete (files->pdata[0], NULL, NULL);
  assert_outcome (batch, "Analysed 0 games · 1 skipped", "*");
  g_assert_false (g_file_query_exists (files->pdata[0], NULL));
}

static DcbStudy *
review (GFile *file)
{
  g_autofree char *etag = NULL;
  DcbGame *game = dcb_game_load (file, &etag, NULL);
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, file, etag);

  dcb_open_file_hold (DCB_OPEN_FILE (open));
  return dcb_study_new (open);
}

static void
test_open_meanwhile (void)
{
  g_autoptr (GPtrArray) files = collect_some (1);
  DcbBatch *batch = analyse_but_wait (files);
  g_autoptr (DcbStudy) study = review (files->pdata[0]);
  g_autoptr (GPtrArray) drafts = NULL;

  dcb_study_comment (study, "Mine", NULL);
  assert_outcome (batch, "Analysed 1 game", "");
  g_assert_cmpint (dcb_game_analysis_state (study->game), ==, DCB_ANALYSED);
  g_assert_cmpint (state_of (files->pdata[0]), ==, DCB_ANALYSED);
  dcb_study_comment (study, "Mine, and more", NULL);
  assert_outcome (dcb_batch_tag (files, "a", ""), "Changed the tags of 1 game", "");
  dcb_study_toggle_drawing (study, (DcbDrawing){ DCB_DRAWING_CIRCLE }, NULL);
  dcb_study_close (study);
  dcb_open_file_release (DCB_OPEN_FILE (study->open));
  assert_holds (files->pdata[0], "Mine, and more");
  assert_holds (files->pdata[0], "<circle");
  assert_holds (files->pdata[0], "tags=\"a\"");
  drafts = dcb_test_list_drafts ();
  g_assert_cmpint (drafts->len, ==, 0);
}

static void
test_compile (void)
{
  g_autoptr (GPtrArray) files = collect_some (1);
  g_autoptr (DcbBook) book = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (files, collect (9, 2));
  book = dcb_compile_games (files, "Both", NULL, NULL);
  g_assert_cmpint (book->chapters->len, ==, 2);
  g_assert_cmpint (((DcbGame *) book->chapters->pdata[0])->setup.deal[0][2], ==, DCB_CARD_FORCE);
  g_assert_cmpint (((DcbGame *) book->chapters->pdata[1])->setup.deal[0][2], ==, DCB_CARD_UNKNOWN);
  while (files->len <= DCB_LIMIT_CHAPTERS)
    g_ptr_array_add (files, g_object_ref (files->pdata[0]));
  g_assert_null (dcb_compile_games (files, "Too many", NULL, &error));
  g_assert_nonnull (strstr (error->message, "chapters"));
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/batch/import", test_import);
  dcb_test_add_isolated ("/batch/import-warns", test_import_warns);
  dcb_test_add_isolated ("/batch/tag", test_tag);
  dcb_test_add_isolated ("/batch/analyse", test_analyse);
  dcb_test_add_isolated ("/batch/stop", test_stop);
  dcb_test_add_isolated ("/batch/changed-meanwhile", test_changed_meanwhile);
  dcb_test_add_isolated ("/batch/open-meanwhile", test_open_meanwhile);
  dcb_test_add_isolated ("/batch/compile", test_compile);
  return g_test_run ();
}
