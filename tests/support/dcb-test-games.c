#include "dcb-test-games.h"
#include "dcb-spares.h"
#include "dcb-under-way.h"

#include <ftw.h>
#include <locale.h>
#include <stdio.h>

DcbNode *
dcb_test_add_moves (DcbGame *game, DcbNode *node, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      DcbMove move = dcb_test_move (game->rules, *word);
      DcbMove pass = dcb_move_pass ();
      g_autoptr (GError) error = NULL;
      DcbPosition position;

      dcb_game_position (game, node, &position);
      if (move.kind == DCB_MOVE_LINE && position.step == DCB_STEP_CARDS)
        node = dcb_game_add_move (game, node, &pass, DCB_ADD_VARIATION, NULL);
      node = dcb_game_add_move (game, node, &move, DCB_ADD_VARIATION, &error);
      g_assert_no_error (error);
    }
  return node;
}

DcbGame *
dcb_test_game (const char *changes, const char *deals, const char *moves)
{
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbSetup setup = { 0 };
  DcbGame *game;

  dcb_test_setup (&setup, rules, deals);
  game = dcb_game_new (rules, &setup);
  dcb_game_set_player (game, 0, "Red", NULL, NULL);
  dcb_game_set_player (game, 1, "Blue", NULL, NULL);
  dcb_test_add_moves (game, game->root, moves);
  return game;
}

void
dcb_test_evaluate (DcbGame *game, DcbNode *node, DcbEvaluation evaluation)
{
  DcbNotes notes = *dcb_node_notes (node);

  notes.evaluation = evaluation;
  g_assert_true (dcb_game_set_notes (game, node, &notes, NULL));
}

DcbGame *
dcb_test_read_game (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  DcbGame *game = dcb_game_read (bytes, "game", &error);

  g_assert_no_error (error);
  return game;
}

char *
dcb_test_game_xml (const DcbGame *game)
{
  g_autoptr (GBytes) bytes = dcb_game_write (game);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
dcb_test_random_text (DcbRandom *random)
{
  static const char *const pieces[] = { "<b>", "&amp;", "\"",         "'",        "]]>",   "{",    "}",
                                        "\\",  "\\n",   "\\r",        "\n",       "\r\n",  "\t",   " ",
                                        "(",   ")",     "[computer]", "Player: ", "c3-d3", "שלום", "🎲",
                                        "é",   "word",  "</script>",  "%s",       "&#38;" };
  GString *text = g_string_new (NULL);

  for (int count = dcb_random_below (random, 6); count > 0; count--)
    g_string_append (text, pieces[dcb_random_below (random, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

DcbNode *
dcb_test_random_node (const DcbGame *game, DcbRandom *random)
{
  return dcb_game_node_at (game, dcb_random_below (random, game->n_moves + 1));
}

DcbNotes *
dcb_test_random_notes (const DcbRules *rules, DcbRandom *random)
{
  g_autofree char *personal = dcb_test_random_text (random);
  g_autofree char *computed = dcb_test_random_text (random);
  int dots = rules->settings.columns * rules->settings.rows;
  DcbDrawing drawings[] = {
    { DCB_DRAWING_ARROW, dcb_random_below (random, 4), 1, dots - 1 },
    { DCB_DRAWING_CIRCLE, 1, dcb_random_below (random, dots) },
    { DCB_DRAWING_LINE, 2, dcb_lines_nth (&rules->board.lines, 1, rules->words) },
    { DCB_DRAWING_BOX, 0, 0 },
  };
  DcbNotes notes = { { personal, computed }, .drawings = drawings };

  notes.mark = dcb_random_below (random, DCB_MARKS);
  notes.mark_by = dcb_random_below (random, DCB_AUTHORS);
  notes.evaluation.certainty = dcb_random_below (random, DCB_CERTAINTIES);
  notes.evaluation.value = dcb_random_below (random, 9000) / 7.0 - 600;
  notes.evaluation.loss = dcb_random_below (random, 3) / 3.0;
  notes.evaluation.has_chance = dcb_random_below (random, 2) == 1;
  notes.evaluation.chance = dcb_random_below (random, 8) / 7.0;
  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    notes.judgement[sight] =
        (DcbJudgement){ dcb_random_below (random, DCB_CERTAINTIES),
                        { dcb_random_below (random, 2) / -3.0, dcb_random_below (random, 2) / 3.0 },
                        { 0, dcb_random_below (random, 2) / 3.0 } };
  notes.n_drawings = dcb_random_below (random, 5);
  notes.diagram = strlen (personal) % 3 == 1;
  notes.rejected = strlen (computed) % (2 * DCB_REMARKS_ALL);
  notes.secret = (strlen (personal) + strlen (computed)) % 8;
  return dcb_notes_copy (&notes);
}

DcbNode *
dcb_test_add_random_moves (DcbGame *game, DcbNode *node, int count, DcbAddition how, DcbRandom *random)
{
  DcbPosition position;

  for (dcb_game_position (game, node, &position); count > 0 && position.step != DCB_STEP_OVER; count--)
    {
      DcbMove move = dcb_test_random_move (&position, random);

      node = dcb_game_add_move (game, node, &move, how, NULL);
      g_assert_nonnull (node);
      dcb_position_apply (&position, &move);
    }
  return node;
}

static void
scribble (char **text, DcbRandom *random)
{
  g_free (*text);
  *text = dcb_test_random_text (random);
}

/* One time in four, starts from where some random moves lead. */
static void
start_later (DcbSetup *setup, const DcbRules *rules, DcbRandom *random)
{
  DcbSetup earlier = *setup;
  DcbPosition position;

  dcb_position_start (&position, rules, &earlier);
  for (int moves = dcb_random_below (random, 4) == 0 ? dcb_random_below (random, 2 * position.lines_left) : 0;
       moves > 0 && position.step != DCB_STEP_OVER; moves--)
    {
      DcbMove move = dcb_test_random_move (&position, random);

      dcb_position_apply (&position, &move);
      if (position.step == DCB_STEP_LINE)
        dcb_setup_take_position (setup, &position);
    }
}

DcbGame *
dcb_test_random_game (DcbRandom *random, int largest)
{
  g_autoptr (DcbRules) nameless = dcb_test_random_rules (random, largest);
  g_autoptr (DcbVariant) variant = dcb_variant_copy (nameless->variant);
  g_autoptr (DcbRules) rules = NULL;
  DcbSetup setup = { 0 };
  DcbGame *game;

  scribble (&variant->name, random);
  scribble (&variant->description, random);
  DCB_FOR_EACH_OWN_CARD (card, variant)
    {
      scribble (&variant->own[card].name, random);
      scribble (&variant->own[card].text, random);
    }
  rules = dcb_rules_new (variant, NULL);
  dcb_test_random_setup (&setup, rules, random);
  dcb_test_random_start (&setup.start, rules, random);
  start_later (&setup, rules, random);
  game = dcb_game_new (rules, &setup);
  game->seed = dcb_random_next (random);
  game->has_seed = TRUE;
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    scribble (&game->details[detail], random);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      DcbGamePlayer *player = &game->players[seat];

      scribble (&player->name, random);
      player->computer = dcb_random_below (random, 3) == 0 ? g_strdup ("hard") : NULL;
      player->colour = (seat + (int) (game->seed & 1)) % DCB_PLAYER_COLOURS;
      player->n_queue = dcb_setup_list_hand (&setup, rules, seat, player->queue);
    }
  dcb_test_add_random_moves (game, game->root, game->seed % 5 == 0 ? (int) (game->seed >> 8) & 15 : G_MAXINT,
                             DCB_ADD_MAIN, random);
  for (int round = 0; round < 8; round++)
    {
      g_autoptr (DcbNotes) notes = dcb_test_random_notes (rules, random);

      dcb_test_add_random_moves (game, dcb_test_random_node (game, random), 4,
                                 round % 3 == 0 ? DCB_ADD_ANALYSIS : DCB_ADD_VARIATION, random);
      g_assert_true (dcb_game_set_notes (game, dcb_test_random_node (game, random), notes, NULL));
    }
  if (!dcb_game_is_over (game))
    {
      DcbEnding ending = { DCB_ENDING_RESIGNATION + dcb_random_below (random, DCB_ENDINGS - 1) };

      ending.seat = dcb_random_below (random, rules->settings.players);
      g_assert_true (dcb_game_set_ending (game, ending, NULL));
    }
  return game;
}

static void
add_random_match (DcbMatch *match, const DcbRules *rules, DcbRandom *random)
{
  match->kind = dcb_random_below (random, DCB_MATCH_PAIRS + 1);
  match->length = 1 + dcb_random_below (random, DCB_MAX_MATCH_LENGTH);
  while (match->kind != DCB_MATCH_NONE && !dcb_match_score (match, rules, NULL).over)
    {
      DcbMatchResult *result = &match->results[match->n_results++];

      result->winners = dcb_rules_side_of (rules, dcb_random_below (random, rules->settings.players));
      for (int seat = 0; seat < rules->settings.players; seat++)
        result->points[seat] = dcb_random_below (random, 40) - 10;
    }
  match->n_results = dcb_random_below (random, MAX (match->n_results, 1));
}

void
dcb_test_add_random_terms (DcbGame *game, DcbRandom *random)
{
  const DcbRules *rules = game->rules;
  DcbGameOptions *options = &game->options;
  guint64 bits = dcb_random_next (random);

  *options = (DcbGameOptions){ .stated = TRUE,
                               .preview = (bits & 1) != 0,
                               .coached = (bits & 2) != 0,
                               .starter_agreed = (bits & 4) != 0,
                               .timed = (bits & 8) != 0,
                               .loses_on_time = (bits & 24) == 24,
                               .choosing_refills = bits >> 8 & dcb_rules_all_seats (rules),
                               .warned = bits >> 16 & dcb_rules_all_seats (rules),
                               .forces = { bits >> 24 & 3, { 1, 0 } } };
  options->increment = options->timed ? dcb_random_below (random, 3) : 0;
  for (int seat = 0; options->timed && seat < rules->settings.players; seat++)
    {
      options->minutes[seat] = 1 + dcb_random_below (random, DCB_MAX_MINUTES);
      options->time_left[seat] = dcb_random_below (random, 600000);
    }
  if (!dcb_fixed_forces_check (&options->forces, rules, NULL))
    options->forces = (DcbFixedForces){ 0 };
  add_random_match (&game->match, rules, random);
  game->luck = (DcbLuck){ (bits & 32) != 0, { 1.25, -1.25 }, { 0.5, 0.5 } };
}

GBytes *
dcb_test_huge_game (int moves)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=26 rows=26 deal=0 table=0 sacrifice=on");
  GString *xml = g_string_new (
      "<game><variant><board columns='26' rows='26'/><rules deal='0' table='0' sacrifice='on'/></variant>\n<player name='Red'/><player name='Blue'/><moves>\n");
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (DcbName));
  int length = MIN (moves, rules->n_lines);
  int spare = moves - length;

  DCB_FOR_EACH_LINE (line, &rules->board.lines, rules->words)
    {
      DcbName name = dcb_grid_line_name (&rules->board.grid, line);

      g_array_append_val (names, name);
    }
  for (int i = 0; i < length; i++)
    {
      int count = MIN (spare, MIN (length - i, 20 + moves / 1000));

      g_string_append_printf (xml, "<line at='%s'><variation>\n", g_array_index (names, DcbName, i).text);
      for (int j = 1; j <= count; j++)
        g_string_append_printf (xml, "<line at='%s'/>\n", g_array_index (names, DcbName, length - j).text);
      g_string_append (xml, "</variation></line>\n");
      spare -= count;
    }
  g_assert_cmpint (spare, ==, 0);
  return g_string_free_to_bytes (g_string_append (xml, "</moves></game>\n"));
}

static char *home;

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  return remove (path);
}

static void
remove_home (void)
{
  dcb_spares_settle ();
  nftw (home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but leaks. */
void
dcb_test_init_isolated (int *argc, char ***argv)
{
  static const char *const folders[] = { "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME" };

  home = g_dir_make_tmp ("dcb-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  g_assert_cmpint (atexit (remove_home), ==, 0);
  g_setenv ("HOME", home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    g_unsetenv (folders[i]);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  setlocale (LC_ALL, "");
  g_test_init (argc, argv, NULL);
}

static void
run_in_empty_home (gconstpointer test)
{
  remove_home ();
  g_assert_cmpint (mkdir (home, 0700), ==, 0);
  ((GTestFunc) test) ();
}

void
dcb_test_add_isolated (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_empty_home);
}

GFile *
dcb_test_file (const char *name, const char *content)
{
  GFile *file = g_file_new_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  if (content != NULL)
    g_assert_true (g_file_set_contents (g_file_peek_path (file), content, -1, NULL));
  return file;
}

DcbBook *
dcb_test_random_book (DcbRandom *random)
{
  DcbBook *book = dcb_book_new (NULL);
  g_autofree char *title = dcb_test_random_text (random);
  g_autofree char *description = dcb_test_random_text (random);

  g_assert_true (dcb_book_describe (book, title, description, NULL));
  for (int left = dcb_random_below (random, 6); left > 0; left--)
    {
      DcbGame *game = dcb_test_random_game (random, 5);

      if (!dcb_game_is_picking (game) && dcb_random_below (random, 2) == 0)
        {
          game->puzzle.check = DCB_CHECKED_BY_SOLVER + dcb_random_below (random, 3);
          game->puzzle.after = dcb_random_below (random, dcb_node_last (game->root)->number + 1);
          game->puzzle.turns = dcb_random_below (random, 3);
        }
      game->made_as = dcb_game_is_picking (game) ? DCB_MADE_AS_GAME : dcb_random_below (random, 3);
      g_ptr_array_add (book->chapters, game);
    }
  return book;
}
