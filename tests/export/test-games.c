#include <cairo.h>

#include "dcb-error.h"
#include "dcb-export.h"
#include "dcb-test-games.h"

#define MOVES "a1-b1 a2-b2 west >east a3-b3"

static GBytes *export(const DcbGame *game, const char *name, DcbExportOptions options)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = dcb_export (game, dcb_export_format_find (name, NULL), &options, &error);

  g_assert_no_error (error);
  return bytes;
}

/* cairo numbers the surfaces in an SVG file through the life of the process. */
static gboolean
same_export (const DcbGame *one, const DcbGame *other, const char *name, gboolean public)
{
  g_autoptr (GRegex) numbers = g_regex_new ("(surface|image|source-|pattern)[0-9]+", G_REGEX_RAW, 0, NULL);
  g_autoptr (GBytes) a = export(one, name, (DcbExportOptions){ .public = public });
  g_autoptr (GBytes) b = export(other, name, (DcbExportOptions){ .public = public });
  g_autofree char *text_a = NULL;
  g_autofree char *text_b = NULL;

  if (!g_str_equal (name, ".svg"))
    return g_bytes_equal (a, b);
  text_a = g_regex_replace_literal (numbers, g_bytes_get_data (a, NULL), (gssize) g_bytes_get_size (a), 0, "", 0, NULL);
  text_b = g_regex_replace_literal (numbers, g_bytes_get_data (b, NULL), (gssize) g_bytes_get_size (b), 0, "", 0, NULL);
  return g_str_equal (text_a, text_b);
}

static void
test_public_hides_hands (void)
{
  g_autoptr (DcbGame) one = dcb_test_game ("deal=4 table=1", "north force force south, west east virgin force", MOVES);
  g_autoptr (DcbGame) other = dcb_test_game ("deal=4 table=1", "north east east west, west south south east", MOVES);

  dcb_game_set_comment (one, one->root->next, DCB_BY_COMPUTER, "Red has two forces", NULL);
  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    {
      g_test_message ("%s", format->extension);
      g_assert_true (same_export (one, other, format->extension, TRUE));
      g_assert_cmpint (same_export (one, other, format->extension, FALSE), ==,
                       g_str_equal (format->extension, ".dcbv"));
    }
}

/* By its name for the screen, which is translated and never empty. */
static void
test_untitled_picture_names_variant (void)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  g_autoptr (DcbGame) untitled = dcb_game_new_undealt (rules);
  g_autoptr (DcbGame) titled = dcb_game_new_undealt (rules);

  dcb_game_set_detail (titled, DCB_DETAIL_TITLE, "Unnamed Variant", NULL);
  g_assert_true (same_export (untitled, titled, ".png", FALSE));
}

static void
test_any_game (void)
{
  static const char *const starts[][2] = {
    { "a.PNG", "\x89PNG" }, { "a.svg", "<?xml" }, { "a.pdf", "%PDF-" }, { "a.html", "<!DOCTYPE html>" }
  };
  DcbRandom random = { 9 };

  for (int round = 0; round < 5; round++)
    {
      g_autoptr (DcbGame) game =
          round == 0 ? dcb_test_game ("", "north east west", "") : dcb_test_random_game (&random, 6);

      for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
        {
          g_autoptr (GBytes) bytes =
              export(game, starts[i][0], (DcbExportOptions){ dcb_test_random_node (game, &random) });

          g_assert_cmpmem (g_bytes_get_data (bytes, NULL), strlen (starts[i][1]), starts[i][1], strlen (starts[i][1]));
        }
    }
  g_assert_null (dcb_export_format_find ("game.doc", NULL));
}

static void
test_picture_shows_its_node (void)
{
  g_autoptr (DcbGame) whole = dcb_test_game ("deal=0 table=0", "", "a1-b1 a2-b2");
  g_autoptr (DcbGame) shorter = dcb_test_game ("deal=0 table=0", "", "a1-b1");
  g_autoptr (GBytes) expected = export(shorter, ".png", (DcbExportOptions){ 0 });
  g_autoptr (GBytes) found = export(whole, ".png", (DcbExportOptions){ whole->root->next });

  g_assert_true (g_bytes_equal (expected, found));
  dcb_game_set_notes (whole, whole->root->next,
                      &(DcbNotes){ .drawings = &(DcbDrawing){ DCB_DRAWING_CIRCLE, 0, 8 }, .n_drawings = 1 }, NULL);
  g_bytes_unref (found);
  found = export(whole, ".png", (DcbExportOptions){ whole->root->next });
  g_assert_false (g_bytes_equal (expected, found));
}

/* With the game as it is, and as a puzzle. */
static DcbBook *
make_study (const char *deals)
{
  DcbBook *book = dcb_book_new ("Endings");

  for (int i = 0; i < 2; i++)
    g_ptr_array_add (book->chapters, dcb_test_game ("columns=3 rows=3 deal=4 table=1", deals, MOVES));
  ((DcbGame *) book->chapters->pdata[1])->puzzle = (DcbPuzzleTerms){ DCB_CHECKED_BY_SOLVER, 2 };
  return book;
}

static void
test_public_study_hides_hands (void)
{
  g_autoptr (DcbBook) one = make_study ("north force force south, west east virgin force");
  g_autoptr (DcbBook) other = make_study ("north east east west, west south south east");

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    for (int round = 0; format->holds_study && round < 4; round++)
      {
        DcbExportOptions options = { .public = round & 1, .worksheet = round / 2, .numbers = TRUE, .chains = TRUE };
        g_autoptr (GBytes) a = dcb_export_book (one, format, &options, NULL);
        g_autoptr (GBytes) b = dcb_export_book (other, format, &options, NULL);

        g_test_message ("%s, round %d", format->extension, round);
        g_assert_cmpint (g_bytes_equal (a, b), ==, options.public);
      }
}

static void
test_pictures_show_overlays (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("deal=0 table=0", "", "a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2");

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    if (format->options & DCB_OPTION_NUMBERS)
      {
        g_autoptr (GBytes) plain = export(game, format->extension, (DcbExportOptions){ 0 });
        g_autoptr (GBytes) numbered = export(game, format->extension, (DcbExportOptions){ .numbers = TRUE });
        g_autoptr (GBytes) chained = export(game, format->extension, (DcbExportOptions){ .chains = TRUE });

        g_assert_cmpuint (g_bytes_get_size (numbered), >, g_bytes_get_size (plain));
        g_assert_cmpuint (g_bytes_get_size (chained), >, g_bytes_get_size (plain));
      }
}

typedef struct
{
  double done;
  int reports, stop_at, stop;
} Watch;

static void
note_progress (double done, gpointer data)
{
  Watch *watch = data;

  g_assert_true (done >= watch->done && done <= 1);
  watch->done = done;
  if (++watch->reports == watch->stop_at)
    watch->stop = TRUE;
}

static void
test_stops_at_any_point (void)
{
  g_autoptr (DcbBook) book = make_study ("north force force south, west east virgin force");

  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    for (int stop_at = 1; format->holds_study; stop_at++)
      {
        Watch watch = { .stop_at = stop_at };
        DcbExportOptions options = { .stop = &watch.stop, .progress = note_progress, .progress_data = &watch };
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes = dcb_export_book (book, format, &options, &error);

        if (!watch.stop)
          {
            g_assert_true (bytes != NULL && stop_at > 2);
            break;
          }
        g_assert_null (bytes);
        g_assert_error (error, DCB_ERROR, DCB_ERROR_STOPPED);
      }
}

/* Any move of any game may be where a puzzle is posed, and may ask for a diagram. */
static void
test_any_study (void)
{
  g_autoptr (DcbBook) book = dcb_book_new (NULL);
  DcbRandom random = { 17 };

  for (int chapter = 0; chapter < 12; chapter++)
    {
      DcbGame *game = dcb_test_random_game (&random, 5);

      dcb_game_set_notes (game, dcb_test_random_node (game, &random), &(DcbNotes){ .diagram = TRUE }, NULL);
      if (chapter % 4 > 0 && !dcb_game_is_picking (game))
        game->puzzle =
            (DcbPuzzleTerms){ DCB_CHECKED_BY_LINE, dcb_random_below (&random, dcb_node_last (game->root)->number + 1) };
      g_ptr_array_add (book->chapters, game);
    }
  for (const DcbExportFormat *format = dcb_export_formats; format->extension != NULL; format++)
    for (int round = 0; round < 2; round++)
      {
        DcbExportOptions options = { .public = round, .no_computer = !round, .chains = round };
        g_autoptr (GError) error = NULL;
        g_autoptr (GBytes) bytes = dcb_export_book (book, format, &options, &error);

        g_assert_cmpint (bytes != NULL, ==, format->holds_study);
        g_assert_cmpint (error == NULL, ==, format->holds_study);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/public-hides-hands", test_public_hides_hands);
  g_test_add_func ("/export/untitled-picture-names-variant", test_untitled_picture_names_variant);
  g_test_add_func ("/export/any-game", test_any_game);
  g_test_add_func ("/export/picture-shows-its-node", test_picture_shows_its_node);
  g_test_add_func ("/export/public-study-hides-hands", test_public_study_hides_hands);
  g_test_add_func ("/export/pictures-show-overlays", test_pictures_show_overlays);
  g_test_add_func ("/export/stops-at-any-point", test_stops_at_any_point);
  g_test_add_func ("/export/any-study", test_any_study);
  return g_test_run ();
}
