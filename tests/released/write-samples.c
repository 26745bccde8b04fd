/* write-samples FOLDER: many random games, studies and variants, for freeze.py to choose from. */
#include "dcb-test-games.h"
#include "dcb-text.h"

enum
{
  SAMPLES = 1500,
  LARGEST_BOARD = 4
};

static void
keep (GBytes *content, const char *folder, int number, const char *extension)
{
  g_autoptr (GBytes) bytes = content;
  g_autofree char *path = g_strdup_printf ("%s/random-%d.%s", folder, number, extension);

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);
  for (int number = 1; number <= SAMPLES; number++)
    {
      DcbRandom random = dcb_random_stream (1, number);
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, LARGEST_BOARD);
      g_autoptr (DcbBook) book = dcb_test_random_book (&random);

      dcb_test_add_random_terms (game, &random);
      keep (dcb_game_write (game), argv[1], number, "dcbg");
      keep (dcb_variant_write (game->rules->variant), argv[1], number, "dcbv");
      if (book->chapters->len == 2)
        keep (dcb_book_write (book), argv[1], number, "dcbs");
    }
  return 0;
}
