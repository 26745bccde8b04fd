/* The program's own move lists, sent through all that mail and chat do to text. */
#include "dcb-test-record.h"
#include "dcb-text.h"

enum
{
  NARROWEST = 30
};

/* Each takes the text, and returns another. */
static char *
replace (char *text, const char *old, const char *new)
{
  g_auto (GStrv) parts = g_strsplit (text, old, -1);

  g_free (text);
  return g_strjoinv (new, parts);
}

static char *
surround (const char *before, char *text, const char *after)
{
  char *whole = g_strconcat (before, text, after, NULL);

  g_free (text);
  return whole;
}

static char *
quote (char *text, const char *mark)
{
  g_autofree char *line_start = g_strconcat ("\n", mark, NULL);

  return surround (mark, replace (text, "\n", line_start), "\n");
}

/* At the last space that fits, which flowed text keeps at the end of its line. */
static char *
wrap (char *text, int width, gboolean flowed)
{
  GString *out = g_string_new (NULL);
  int column = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (*at == ' ' && column + 1 + flowed + g_utf8_strlen (at + 1, (gssize) strcspn (at + 1, " \n")) > width &&
          !g_ascii_isspace (at[1]) && at[-1] != '>')
        g_string_append (out, flowed ? " \n" : "\n");
      else
        g_string_append_len (out, at, g_utf8_next_char (at) - at);
      column = out->str[out->len - 1] == '\n' ? 0 : column + 1;
    }
  g_free (text);
  return g_string_free (out, FALSE);
}

static const char *
pick (DcbRandom *random, const char *const *choices)
{
  return choices[dcb_random_below (random, (int) g_strv_length ((char **) choices))];
}

static char *
put_in_letter (char *text, DcbRandom *random)
{
  static const char *const greetings[] = {
    "Hi Bob,\n\n",
    "Dear Bob\n",
    "Play again? Here is the game, with my c4-d4 in it:\n",
    "Hallo,\n\nschön war’s. First of all, the set is yours. PS: look at move 12.\n\n",
    "---------- Forwarded message ----------\nFrom: Anna <anna@example.org>\nDate: Fri, 25 Dec 2026\nSubject: Our game\n\n",
    "On 25.12.2026 at 10:02, Anna wrote:\n",
    NULL,
  };
  static const char *const signatures[] = {
    "\n-- \nSent from my phone\n",
    "-- \nAnna\nTel: 555 1234 {home}\n",
    "\nCheers,\nAnna :)\n",
    "\nPlay again tomorrow?\n\nAnna\n\nPS: a1-b1 was a slip (sorry).\n",
    "\n谢谢\n",
    "\nBest wishes\n[name]\n",
    NULL,
  };

  return surround (pick (random, greetings), text, pick (random, signatures));
}

/* One of the things that lose nothing. */
static char *
dress (char *text, DcbRandom *random)
{
  switch (dcb_random_below (random, 5))
    {
    case 0:
      return quote (text, "> ");
    case 1:
      return quote (quote (text, "> "), ">");
    case 2:
      return surround (pick (random, (const char *[]){ "```\n", "```text\n", NULL }), text, "```\n");
    case 3:
      return surround ("~~~\n", text, "~~~\n");
    default:
      return put_in_letter (text, random);
    }
}

static char *
end_lines (char *text, DcbRandom *random)
{
  return replace (text, "\n", pick (random, (const char *[]){ "\n", "\n", "\r\n", "\u2028", "\u2029", NULL }));
}

/* Much of it could start a heading or a move. */
static char *
make_prose (DcbRandom *random, int most_words)
{
  static const char *const words[] = {
    "the",       "a",          "Friday", "championship", "Anna",  "von",
    "Hohenberg", "well-known", "hand:",  "first",        "play",  "pass",
    "force",     "c3-d3",      "1.",     "(2026)",       "{x}",   "[draft]",
    "größer",    "שלום",       "🎲",      "--",           "Late",  "But",
    "10:30",     "\"so\"",     "rows=4", "west,",        "table", "https://example.org/a",
    "!?",        "\\",         NULL,
  };
  GString *text = g_string_new (NULL);

  for (int count = 1 + dcb_random_below (random, most_words); count > 0; count--)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", pick (random, words));
  return g_string_free (text, FALSE);
}

static void
set_prose (char **text, DcbRandom *random, int most_words)
{
  g_free (*text);
  *text = make_prose (random, most_words);
}

/* A random game with long texts, which wrap at single spaces as people's do. */
static DcbGame *
make_wordy_game (DcbRandom *random)
{
  DcbGame *game = dcb_test_random_game (random, 7);
  DcbVariant *variant = (DcbVariant *) game->rules->variant;

  set_prose (&variant->name, random, 10);
  set_prose (&variant->description, random, 50);
  if (dcb_random_below (random, 2) == 0)
    variant->description = surround ("Two paragraphs.\nDate: none.\n", variant->description, "");
  DCB_FOR_EACH_OWN_CARD (card, variant)
    {
      set_prose (&variant->own[card].name, random, 10);
      if (*variant->own[card].text != '\0')
        set_prose (&variant->own[card].text, random, 15);
    }
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    set_prose (&game->details[detail], random, 20);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    set_prose (&game->players[seat].name, random, 10);
  for (int count = 0; count < 4; count++)
    {
      g_autofree char *comment = make_prose (random, 40);
      DcbNode *node = dcb_test_random_node (game, random);

      g_assert_true (dcb_game_set_notes (game, node, &(DcbNotes){ { comment } }, NULL));
    }
  return game;
}

static char *
write_text (const DcbGame *game)
{
  g_autoptr (GBytes) bytes = dcb_game_write_text (game, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static DcbGame *
read_message (const char *message)
{
  g_autoptr (GBytes) bytes = g_bytes_new (message, strlen (message));
  g_autoptr (GError) error = NULL;
  DcbGame *game = dcb_game_read (bytes, "message", &error);

  if (game == NULL)
    g_error ("%s\n%s", message, error->message);
  return game;
}

/* A comment's own line breaks cannot be told from a wrap's, so below the headings any white space is one space. */
static char *
write_evenly (const DcbGame *game)
{
  char *text = write_text (game);
  char *to = strstr (text, "\n\n");

  for (const char *at = to; at != NULL && *at != '\0'; at++)
    if (!g_ascii_isspace (*at))
      *to++ = *at;
    else if (to[-1] != ' ')
      *to++ = ' ';
  if (to != NULL)
    *to = '\0';
  return text;
}

static void
assert_survives (const DcbGame *game, char *message)
{
  g_autoptr (DcbGame) read = read_message (message);
  g_autofree char *expected = write_evenly (game);
  g_autofree char *found = write_evenly (read);

  if (!g_str_equal (found, expected))
    g_error ("%s\nreads as\n%s", message, found);
  g_free (message);
}

static void
test_dressed (void)
{
  DcbRandom random = { 1 };

  for (int round = 0; round < 600; round++)
    {
      g_autoptr (DcbGame) game = round % 2 == 0 ? dcb_test_random_game (&random, 6) : make_wordy_game (&random);
      g_autofree char *message = write_text (game);
      g_autoptr (DcbGame) read = NULL;

      for (int layers = 1 + round % 3; layers > 0; layers--)
        message = dress (message, &random);
      message = end_lines (message, &random);
      read = read_message (message);
      assert_same_game (game, read);
    }
}

/* Each answer stands below a line of the list, outside its quotation. */
static void
test_answered (void)
{
  static const char *const answers[] = { "\nd1-d2?\nBob\n\n", "\npass was better.\n\n", "\n??\n\n", NULL };
  DcbRandom random = { 6 };

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 6);
      g_autofree char *between = g_strconcat ("\n", pick (&random, answers), "> 2. ", NULL);
      char *message = quote (write_text (game), "> ");

      if (strstr (message, "\n> 1. ") != NULL)
        message = surround ("", replace (message, "\n> 2. ", between), pick (&random, answers));
      assert_survives (game, message);
    }
}

static void
test_every_width (void)
{
  DcbRandom random = { 2 };

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (DcbGame) game = make_wordy_game (&random);

      for (int width = NARROWEST; width <= 130; width++)
        assert_survives (game, wrap (write_text (game), width, round % 2));
    }
}

static void
test_wrapped_and_dressed (void)
{
  DcbRandom random = { 3 };

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (DcbGame) game = make_wordy_game (&random);
      char *message = write_text (game);

      for (int layers = dcb_random_below (&random, 3); layers > 0; layers--)
        message = dress (message, &random);
      message = wrap (message, NARROWEST + dcb_random_below (&random, 50), round % 2);
      for (int layers = dcb_random_below (&random, 3); layers > 0; layers--)
        message = dress (message, &random);
      assert_survives (game, end_lines (message, &random));
    }
}

/* Texts keep such characters, which may be their own, so this game has none. */
static void
test_odd_spaces (void)
{
  DcbRandom random = { 4 };

  for (int round = 0; round < 200; round++)
    {
      g_autoptr (DcbGame) wordy = dcb_test_random_game (&random, 6);
      g_autoptr (DcbVariant) variant = dcb_variant_copy (wordy->rules->variant);
      g_autoptr (DcbRules) rules = NULL;
      g_autoptr (DcbGame) game = NULL;
      char *message;

      dcb_variant_set_name (variant, "Standard");
      dcb_variant_set_description (variant, "");
      DCB_FOR_EACH_OWN_CARD (card, variant)
        *variant->own[card].name = *variant->own[card].text = '\0';
      rules = dcb_rules_new (variant, NULL);
      game = dcb_game_new (rules, &wordy->setup);
      if (round % 4 > 0)
        dcb_test_add_random_moves (game, game->root, G_MAXINT, DCB_ADD_MAIN, &random);
      message = wrap (write_text (game), NARROWEST + round / 4, FALSE);
      message = replace (replace (message, "Variant: ", "Variant:"), ":", "\u202F:");
      message = replace (message, "-", pick (&random, (const char *[]){ "-\u200B", "\u2011", NULL }));
      message = dress (message, &random);
      assert_survives (game,
                       replace (message, " ", pick (&random, (const char *[]){ "\u00A0", " \u200B", "\u2009", NULL })));
    }
}

/* Spoils a key or a move on any line that the writer began, in a list that has been through the mail. */
static void
test_typos_are_refused (void)
{
  static const char *const slips[][2] = {
    { "\nDate:", "\nDat:" },     { "\nEvent:", "\nEvnet:" },    { "\nEvent:", "\nEvent" },
    { "Title:", "Titel:" },      { "Title:", "Title" },         { "\nVariant:", "\nVarient:" },
    { "\nCalled:", "\nCaled:" }, { "\nSeed:", "\nSeed" },       { "\nPlayer:", "\nPalyer:" },
    { "\nDeal:", "\nDael:" },    { "\nDeal:", "\nDeal;" },      { "\nTable:", "\nTabel" },
    { "\nFirst:", "\nFrist:" },  { "\nQueue: ", "\nQueue: x" }, { "\n1. ", "\n1. x" },
    { "\n3. ", "\nx3. " },
  };
  DcbRandom random = { 5 };
  int refused = 0;

  for (int round = 0; round < 1600; round++)
    {
      g_autoptr (DcbGame) game = make_wordy_game (&random);
      const char *const *slip = slips[round % G_N_ELEMENTS (slips)];
      g_autofree char *text = write_text (game);
      char *place = strstr (strchr (slip[0], '.') != NULL ? strstr (text, "\nFirst:") : text, slip[0]);
      g_autofree char *message = NULL;
      g_autofree char *pattern = NULL;
      int line = 1;

      if (place == NULL || (strchr (slip[0], '.') != NULL && strchr (text, '{') == NULL))
        continue;
      *place = '\0';
      /* The bell marks the place through the wrapping. */
      message = g_strconcat (text, *slip[1] == '\n' ? "\n\a" : "\a", slip[1] + (*slip[1] == '\n'),
                             place + strlen (slip[0]), NULL);
      message = dress (wrap (message, NARROWEST + dcb_random_below (&random, 150), FALSE), &random);
      for (const char *at = message; *at != '\a'; at++)
        line += *at == '\n';
      message = replace (message, "\a", "");
      pattern = g_strdup_printf ("f:%d: *", line);
      assert_refused (message, pattern);
      refused++;
    }
  g_assert_cmpint (refused, >, 1000);
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/mail/dressed", test_dressed);
  g_test_add_func ("/mail/answered", test_answered);
  g_test_add_func ("/mail/every-width", test_every_width);
  g_test_add_func ("/mail/wrapped-and-dressed", test_wrapped_and_dressed);
  g_test_add_func ("/mail/odd-spaces", test_odd_spaces);
  g_test_add_func ("/mail/typos-are-refused", test_typos_are_refused);
  return g_test_run ();
}
