#include "dcb-test-rules.h"

#include "dcb-moves.h"
#include "dcb-reasons.h"

static GStrv
split_words (const char *text)
{
  return g_regex_split_simple ("\\s+", text + strspn (text, " "), 0, 0);
}

DcbVariant *
dcb_test_variant (const char *changes)
{
  DcbVariant *variant = dcb_variant_new ();
  g_auto (GStrv) words = split_words (changes);

  for (char **word = words; *word != NULL && **word != '\0'; word++)
    {
      g_auto (GStrv) pair = g_strsplit (*word, "=", 2);
      g_autoptr (GError) error = NULL;

      if (g_str_equal (pair[0], "card"))
        dcb_variant_add_card (variant, pair[1], pair[1], &error);
      else
        dcb_variant_set (variant, pair[0], pair[1], &error);
      g_assert_no_error (error);
    }
  return variant;
}

DcbRules *
dcb_test_rules (const char *changes)
{
  g_autoptr (DcbVariant) variant = dcb_test_variant (changes);
  g_autoptr (GError) error = NULL;
  DcbRules *rules = dcb_rules_new (variant, &error);

  g_assert_no_error (error);
  return rules;
}

static DcbCard
find_card (const DcbRules *rules, const char *id)
{
  int card = dcb_variant_find_card (rules->variant, id);

  g_assert_cmpint (card, >=, 0);
  return card;
}

void
dcb_test_setup (DcbSetup *setup, const DcbRules *rules, const char *deals)
{
  g_auto (GStrv) seats = g_strsplit (deals, ",", -1);
  g_autoptr (GError) error = NULL;

  dcb_setup_deal_unknown (setup, rules);
  for (int seat = 0; seats[seat] != NULL; seat++)
    {
      g_auto (GStrv) ids = split_words (g_strstrip (seats[seat]));

      for (int i = 0; ids[i] != NULL; i++)
        setup->deal[seat][i] = find_card (rules, ids[i]);
      dcb_setup_pick (setup, rules, seat, setup->deal[seat]);
    }
  dcb_setup_check (setup, rules, NULL, &error);
  g_assert_no_error (error);
}

DcbMove
dcb_test_move (const DcbRules *rules, const char *word)
{
  DcbLine line = dcb_grid_parse_line (&rules->board.grid, word, NULL);
  DcbMove play = { .kind = DCB_MOVE_PLAY, .backed = g_str_has_suffix (word, "!") };
  g_auto (GStrv) ids = g_strsplit_set (word, "+!", -1);

  if (line != DCB_NO_LINE)
    return dcb_move_line (line);
  if (g_str_equal (word, "pass"))
    return dcb_move_pass ();
  if (word[0] == '>')
    return dcb_move_refill (find_card (rules, word + 1));
  for (char **id = ids; *id != NULL && **id != '\0'; id++)
    play.cards[play.n_cards++] = find_card (rules, *id);
  return play;
}

void
dcb_test_play (DcbPosition *position, const char *moves)
{
  g_auto (GStrv) words = split_words (moves);

  for (char **word = words; *word != NULL && **word != '\0'; word++)
    {
      DcbMove move = dcb_test_move (position->rules, *word);
      DcbMove pass = dcb_move_pass ();
      g_autoptr (GError) error = NULL;

      if (move.kind == DCB_MOVE_LINE && position->step == DCB_STEP_CARDS)
        dcb_position_apply (position, &pass);
      dcb_position_check (position, &move, &error);
      g_assert_no_error (error);
      dcb_position_apply (position, &move);
    }
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

char *
dcb_test_line_names (const DcbRules *rules, const DcbLines *lines)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  DCB_FOR_EACH_LINE (line, lines, rules->words)
    g_ptr_array_add (names, g_strdup (dcb_grid_line_name (&rules->board.grid, line).text));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return g_strjoinv (" ", (char **) names->pdata);
}

static void
scatter (DcbRandom *random, guint64 *bits, int length, int sparseness)
{
  for (int i = 0; i < length; i++)
    {
      bits[i] = G_MAXUINT64;
      for (int round = 0; round < sparseness; round++)
        bits[i] &= dcb_random_next (random);
    }
}

static gboolean
one_in (DcbRandom *random, int odds)
{
  return dcb_random_below (random, odds) == 0;
}

static int
between (DcbRandom *random, int least, int most)
{
  return least + dcb_random_below (random, most - least + 1);
}

/* Mostly a small number, at which a rule bites. */
static int
up_to (DcbRandom *random, int small, int most)
{
  return between (random, 1, one_in (random, 8) ? most : small);
}

static void
add_random_card (DcbVariant *variant, DcbRandom *random)
{
  int card = dcb_variant_add_card (variant, NULL, "Own", NULL);
  DcbOwnCard *own = &variant->own[card];

  if (one_in (random, 3))
    scatter (random, own->region.word, 2 * DCB_MAX_WORDS, 1);
  for (int count = dcb_random_below (random, 3); count > 0; count--)
    *(one_in (random, 3) ? &own->parts.must_not : &own->parts.must) |= 1U << dcb_random_below (random, DCB_CONDITIONS);
  own->parts.any = one_in (random, 3);
  own->parts.boxes = up_to (random, 3, DCB_MAX_CAP);
  dcb_parts_set_effect (&own->parts, one_in (random, 3) ? DCB_EFFECT_NONE : dcb_random_below (random, DCB_EFFECTS));
  own->colour = dcb_random_below (random, DCB_CARD_COLOURS);
  if (one_in (random, 4))
    dcb_variant_set_card_text (variant, card, "Mind <the> gap & step");
}

/* Each is off in most variants, so that the shortcuts for plain rules are tried as well. */
static void
add_house_rules (DcbVariant *variant, DcbRandom *random)
{
  DcbSettings *settings = &variant->settings;

  settings->goal = one_in (random, 4);
  settings->race = one_in (random, 5) ? up_to (random, 8, 999) : 0;
  settings->komi = one_in (random, 4) ? settings->komi : 0;
  settings->turn_cap = one_in (random, 4) ? up_to (random, 3, DCB_MAX_CAP) : 0;
  settings->opening = one_in (random, 5) ? up_to (random, 10, 100) : 0;
  settings->hands = one_in (random, 4);
  if (one_in (random, 4))
    for (int box = 0; box < DCB_MAX_DOTS; box++)
      variant->worth[box] = (gint8) (one_in (random, 2) ? between (random, -DCB_MAX_WORTH, DCB_MAX_WORTH) : 1);
  for (int own = one_in (random, 2) ? between (random, 1, 4) : 0; own > 0; own--)
    add_random_card (variant, random);
}

DcbVariant *
dcb_test_random_variant (DcbRandom *random, int largest)
{
  DcbVariant *variant = dcb_variant_new ();
  DcbSettings *settings = &variant->settings;

  for (int i = 0; i < dcb_n_settings; i++)
    {
      const DcbSetting *setting = &dcb_settings[i];

      dcb_setting_set (setting, settings, between (random, setting->least, setting->most));
    }
  settings->columns = 2 + dcb_random_below (random, largest - 1);
  settings->rows = 2 + dcb_random_below (random, largest - 1);
  settings->deal /= 3;
  add_house_rules (variant, random);
  for (int card = 0; card < variant->n_kinds; card++)
    variant->deck[card] = dcb_random_below (random, card == DCB_CARD_FORCE ? 20 : 8);
  if (dcb_random_below (random, 4) == 0)
    scatter (random, variant->cut.word, DCB_MAX_WORDS, 2);
  if (dcb_random_below (random, 4) == 0)
    scatter (random, variant->drawn.word, 2 * DCB_MAX_WORDS, 3);
  dcb_variant_crop (variant);
  return variant;
}

DcbRules *
dcb_test_random_rules (DcbRandom *random, int largest)
{
  DcbRules *rules = NULL;

  while (rules == NULL)
    {
      g_autoptr (DcbVariant) variant = dcb_test_random_variant (random, largest);

      rules = dcb_rules_new (variant, NULL);
    }
  return rules;
}

void
dcb_test_random_start (DcbStart *start, const DcbRules *rules, DcbRandom *random)
{
  int players = rules->settings.players;
  DcbLines drawn, undrawn;
  DcbBoxes complete;

  if (!one_in (random, 4))
    return;
  dcb_lines_or (&drawn, &start->drawn, &rules->board.starting, DCB_MAX_WORDS);
  dcb_lines_minus (&undrawn, &rules->board.lines, &drawn, DCB_MAX_WORDS);
  dcb_lines_remove (&undrawn, dcb_lines_nth (&undrawn, 0, DCB_MAX_WORDS));
  DCB_FOR_EACH_LINE (line, &undrawn, rules->words)
    if (one_in (random, 2))
      g_assert_true (dcb_start_add_line (start, rules, line, between (random, DCB_NOBODY, players - 1), NULL));
  dcb_lines_or (&drawn, &start->drawn, &rules->board.starting, DCB_MAX_WORDS);
  dcb_board_boxes_with (&rules->board, &drawn, 4, &complete, DCB_MAX_WORDS);
  DCB_FOR_EACH_BOX (box, &complete, rules->words)
    g_assert_true (dcb_start_add_box (start, rules, box, dcb_random_below (random, players), NULL));
  start->head_start[dcb_random_below (random, players)] = between (random, -5, 5);
  g_assert_true (dcb_start_check (start, rules, NULL));
}

void
dcb_test_random_setup (DcbSetup *setup, const DcbRules *rules, DcbRandom *random)
{
  dcb_setup_deal (setup, rules, random);
  while (setup->n_pool > 0)
    dcb_setup_draft (setup, rules, setup->pool[dcb_random_below (random, setup->n_pool)]);
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      dcb_random_shuffle (random, setup->deal[seat], rules->settings.deal, rules->settings.table);
      dcb_setup_pick (setup, rules, seat, setup->deal[seat]);
    }
}

DcbMove
dcb_test_random_move (const DcbPosition *position, DcbRandom *random)
{
  DcbMove moves[DCB_MAX_MOVES];
  int count = dcb_position_list_moves (position, moves);

  g_assert_cmpint (count, >, 0);
  return moves[dcb_random_below (random, count)];
}
