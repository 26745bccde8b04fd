/* The worked turn, the leaflet's pages, and cards as picture files. */
#include "dcb-card-files.h"
#include "dcb-files.h"
#include "dcb-print.h"
#include "dcb-reasons.h"
#include "dcb-test-games.h"
#include "dcb-test-rules.h"
#include "dcb-worked-turn.h"

static void
check_legal (const DcbExample *example)
{
  DcbPosition position;

  g_assert_true (dcb_setup_check (&example->setup, example->rules, NULL, NULL));
  dcb_example_position (example, 0, &position);
  for (guint i = 0; i < example->moves->len; i++)
    {
      g_assert_true (dcb_position_check (&position, dcb_example_move (example, i), NULL));
      g_assert_true (i != example->first || (position.step == DCB_STEP_LINE && !position.drew));
      dcb_position_apply (&position, dcb_example_move (example, i));
    }
  g_assert_cmpint (position.step, ==, DCB_STEP_OVER);
}

/* Every line is named, and was among those that the step before marked. */
static void
check_told (const DcbExample *example)
{
  DcbPlayers players;
  g_autoptr (GPtrArray) steps = dcb_worked_turn (example, &players);
  const DcbLines *marked = NULL;

  g_assert_cmpuint (steps->len, >=, 2);
  for (guint i = 0; i < steps->len; i++)
    {
      const DcbWorkedStep *step = steps->pdata[i];

      for (guint line = 0; line < step->n_lines; line++)
        {
          DcbLine drawn = dcb_example_move (example, step->first_line + line)->line;

          g_assert_nonnull (strstr (step->text->str, dcb_grid_line_name (&example->rules->board.grid, drawn).text));
          g_assert_true (marked == NULL || dcb_lines_has (marked, drawn));
          marked = NULL;
        }
      marked = step->marks_lines ? &step->marked : marked;
    }
}

static void
test_any_variant_has_a_legal_turn (void)
{
  for (int i = 0; i < 24; i++)
    {
      DcbRandom random = dcb_random_stream (16, i);
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 7);
      g_autoptr (DcbExample) example = dcb_example_new (rules);
      g_autoptr (DcbPrintout) printout =
          i % 3 == 0 ? dcb_printout_new (rules, 200 + 20 * i, 150 + 30 * i, (DcbPrintOptions){ 0 }) : NULL;

      check_legal (example);
      check_told (example);
      g_assert_true (printout == NULL || dcb_printout_count_pages (printout) >= 2);
    }
}

static void
test_turn_shows_the_variant (void)
{
  static const char *const cases[][2] = {
    { "", "Without a Force the play would be void" },
    { "players=5 deal=6", "Without a Force the play would be void" },
    { "turn-cap=3 opening=20", "With 3 boxes in this turn Red has reached the cap" },
    { "surrender=forfeit", "It is forfeited: Red scores" },
    { "players=4 teams=on", "Red plays from the table of Green" },
    { "table=0 deal=0 worth.c3=5", "That is worth" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (cases[i][0]);
      g_autoptr (DcbExample) example = dcb_example_new (rules);
      DcbPlayers players;
      g_autoptr (GPtrArray) steps = dcb_worked_turn (example, &players);
      gboolean told = FALSE;

      for (guint step = 0; step < steps->len; step++)
        told |= strstr (((DcbWorkedStep *) steps->pdata[step])->text->str, cases[i][1]) != NULL;
      if (!told)
        g_test_fail_printf ("“%s” lacks “%s”", cases[i][0], cases[i][1]);
    }
}

static cairo_surface_t *
load (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  cairo_surface_t *picture = cairo_image_surface_create_from_png (g_file_peek_path (file));

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

static guint
hash_cell (cairo_surface_t *picture, const DcbCardFiles *grid, int cell)
{
  int left = cell % grid->columns * grid->width, top = cell / grid->columns * grid->height;
  guint hash = 0;

  for (int y = top; y < top + grid->height; y += 3)
    {
      const guint32 *row =
          (guint32 *) (cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture));

      for (int x = left; x < left + grid->width; x += 3)
        hash = hash * 31 + (row[x] & 0xFFFFFF);
    }
  return hash;
}

static void
test_sheets_hold_every_copy (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("deck.force=37");
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_data_dir (), "deep", "deck", NULL);
  g_autoptr (DcbCardFiles) grid = dcb_card_files_write (rules, DCB_CARD_FILES_SHEETS, folder, NULL);
  g_autofree char *text = dcb_card_files_describe (grid);
  cairo_surface_t *sheets[] = { load (folder, "sheet-1.png"), load (folder, "sheet-2.png") };
  cairo_surface_t *back = load (folder, "back.png");

  g_assert_cmpstr (text, ==,
                   "sheet-1.png: 10 columns (width), 7 rows (height), 69 cards (number)\n"
                   "sheet-2.png: 10 columns (width), 7 rows (height), 3 cards (number)\n"
                   "back.png: the back of every card");
  for (int i = 1; i < rules->deck_size; i++)
    g_assert_cmpint (hash_cell (sheets[i / 69], grid, i % 69) == hash_cell (sheets[(i - 1) / 69], grid, (i - 1) % 69),
                     ==, rules->deck[i] == rules->deck[i - 1]);
  for (int i = 0; i < 2; i++)
    {
      g_assert_cmpint (cairo_image_surface_get_width (sheets[i]), ==, 10 * grid->width);
      g_assert_cmpint (cairo_image_surface_get_height (sheets[i]), ==, 7 * grid->height);
      g_assert_cmpint (10 * grid->width, <=, 4096);
      g_assert_cmpuint (hash_cell (sheets[i], grid, 69), ==, hash_cell (back, grid, 0));
      cairo_surface_destroy (sheets[i]);
    }
  cairo_surface_destroy (back);
}

static void
test_names_are_harmless_and_distinct (void)
{
  static const char *const names[] = { "../../up", "Up?", "back", "***", "Ёж 北" };
  g_autoptr (DcbVariant) variant = dcb_test_variant ("deal=3");
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_data_dir (), "cards", NULL);
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbCardFiles) written = NULL;
  g_autofree char *text = NULL;

  memset (variant->deck, 0, sizeof variant->deck);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    variant->deck[dcb_variant_add_card (variant, NULL, names[i], NULL)] = (int) i + 1;
  rules = dcb_rules_new (variant, NULL);
  written = dcb_card_files_write (rules, DCB_CARD_FILES_SVG, folder, NULL);
  text = dcb_card_files_describe (written);
  g_assert_cmpstr (text, ==,
                   "01-up.svg: 1 copy\n02-up.svg: 2 copies\n03-back.svg: 3 copies\n04-untitled.svg: 4 copies\n"
                   "05-ёж-北.svg: 5 copies\nback.svg: the back of every card");
}

static void
test_refusals (void)
{
  g_autoptr (DcbRules) cardless = dcb_test_rules ("table=0 deal=0");
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  g_autoptr (GFile) file = dcb_test_file ("taken", "mine");
  g_autoptr (GBytes) kept = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (dcb_card_files_write (cardless, DCB_CARD_FILES_PNG, file, &error));
  g_assert_nonnull (strstr (error->message, "without cards"));
  g_clear_error (&error);
  g_assert_null (dcb_card_files_write (rules, DCB_CARD_FILES_PNG, file, &error));
  g_assert_nonnull (strstr (error->message, "taken: the folder could not be made"));
  kept = dcb_file_read (file, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), "mine", 4);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/paper/any-variant-has-a-legal-turn", test_any_variant_has_a_legal_turn);
  dcb_test_add_isolated ("/paper/turn-shows-the-variant", test_turn_shows_the_variant);
  dcb_test_add_isolated ("/paper/sheets-hold-every-copy", test_sheets_hold_every_copy);
  dcb_test_add_isolated ("/paper/names-are-harmless-and-distinct", test_names_are_harmless_and_distinct);
  dcb_test_add_isolated ("/paper/refusals", test_refusals);
  return g_test_run ();
}
