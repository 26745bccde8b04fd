/* Any file is either refused with a message, or writes and reads back equal in every format. */
#include "dcb-files.h"
#include "dcb-fuzz.h"
#include "dcb-text.h"

static DcbGame *
read_back (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  DcbGame *game = dcb_game_read (bytes, "written", &error);

  g_assert_no_error (error);
  return game;
}

static void
check_xml (const DcbGame *game)
{
  GBytes *xml = dcb_game_write (game);
  g_autoptr (DcbGame) again = read_back (xml);

  g_assert_cmpint (again->n_moves, ==, game->n_moves);
  dcb_assert_same_bytes (xml, dcb_game_write (again));
}

static void
check_game (const DcbGame *game)
{
  g_autoptr (DcbGame) public_game = dcb_game_copy_public (game);
  GBytes *text = dcb_game_write_text (game, NULL);
  g_autoptr (DcbGame) from_text = read_back (text);

  dcb_assert_same_bytes (text, dcb_game_write_text (from_text, NULL));
  check_xml (game);
  check_xml (public_game);
}

static void
check_book (const DcbBook *book, GBytes *written)
{
  g_autoptr (GBytes) bytes = written;
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbBook) again = dcb_book_read (bytes, "written", &error);

  g_assert_no_error (error);
  dcb_assert_same_bytes (dcb_book_write_text (book, NULL), dcb_book_write_text (again, NULL));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (DcbDocument) document = dcb_document_read (bytes, "input", &error);
  g_autoptr (GBytes) variant_xml = NULL;
  g_autoptr (DcbVariant) variant = NULL;

  if (document == NULL)
    {
      g_assert_true (g_str_has_prefix (error->message, "input:") && g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  for (guint i = 0; i < document->games->len; i++)
    check_game (document->games->pdata[i]);
  if (document->book != NULL)
    {
      check_book (document->book, dcb_book_write (document->book));
      check_book (document->book, dcb_book_write_text (document->book, NULL));
    }
  variant_xml = dcb_variant_write (document->variant);
  variant = dcb_variant_read (variant_xml, "written", &error);
  g_assert_no_error (error);
  g_assert_true (dcb_variant_equal (variant, document->variant));
  return 0;
}
