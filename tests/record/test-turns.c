#include "dcb-test-games.h"
#include "dcb-turns.h"

#define CARDS "north force east, west south virgin"
#define CORRIDOR "columns=5 rows=2 deal=0 table=0 sacrifice=on"
#define WALLS "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 "

/* "seat: numbers label", a line for each turn and a dot for each level of variations. */
static void
assert_reading (const DcbGame *game, DcbReadFlags flags, int from, const char *expected)
{
  g_autoptr (DcbReading) reading = dcb_reading_new (game, flags);
  g_autoptr (GString) text = g_string_new (NULL);

  for (const DcbTurnRow *turn = reading->turns + from; turn < reading->turns + reading->n_turns; turn++)
    {
      g_autofree char *numbers = turn->first == turn->last
                                     ? g_strdup_printf ("%d", turn->first->number)
                                     : g_strdup_printf ("%d–%d", turn->first->number, turn->last->number);
      g_autofree char *label = dcb_turn_row_label (game->rules, turn, flags);

      g_string_append_printf (text, "%.*s%d: %s %s\n", turn->depth, "....", turn->seat, numbers, label);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_captures_fold (void)
{
  g_autoptr (DcbGame) game = dcb_test_game (CORRIDOR, "", WALLS "a1-a2 b1-b2 c1-c2 d1-d2 e1-e2");
  DcbNode *third = dcb_node_seek (game->root, 12);

  assert_reading (game, DCB_READ_ALL, 8, "0: 9 a1-a2\n1: 10–13 +4 boxes\n");
  dcb_test_add_moves (game, third->parent, "e1-e2 d1-d2");
  assert_reading (game, DCB_READ_ALL, 9, "1: 10–13 +2 boxes, d1-d2 (1 box), +1 box\n.1: 12 e1-e2\n.0: 13 +2 boxes\n");
  assert_reading (game, DCB_READ_MAIN_LINE, 9, "1: 10–13 +4 boxes\n");
}

static void
test_quiet_moves (void)
{
  g_autoptr (DcbGame) game = dcb_test_game ("deal=3 table=1", CARDS, "a1-b1 a2-b2 west >virgin a3-b3 pass");
  DcbNode *pass = dcb_node_last (game->root);

  assert_reading (game, DCB_READ_ALL, 0, "0: 1 a1-b1\n1: 2–4 a2-b2, West\n0: 5–6 a3-b3\n");
  dcb_game_set_notes (game, pass, &(DcbNotes){ .evaluation = { DCB_EXACT } }, NULL);
  assert_reading (game, DCB_READ_ALL, 2, "0: 5–6 a3-b3\n");
  dcb_game_set_notes (game, pass, &(DcbNotes){ .mark = DCB_MARK_MISTAKE, .mark_by = DCB_BY_COMPUTER }, NULL);
  dcb_test_add_moves (game, pass->parent, "north")->author = DCB_BY_COMPUTER;
  assert_reading (game, DCB_READ_ALL, 2, "0: 5–6 a3-b3, Pass?\n.0: 6 North\n");
  game->options.choosing_refills = 1 << 1;
  assert_reading (game, DCB_READ_VEILED, 1, "1: 2–4 a2-b2, West, Refill Virgin\n0: 5–6 a3-b3\n");
}

static int
count_won (const DcbPosition *position)
{
  int boxes = 0;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    boxes += dcb_position_count_boxes (position, seat);
  return boxes;
}

static void
check_turn (const DcbGame *game, const DcbTurnRow *turn)
{
  DcbPosition before, last, after;
  int boxes = 0;

  dcb_game_position (game, turn->first->parent, &before);
  dcb_game_position (game, turn->last->parent, &last);
  dcb_game_position (game, turn->last, &after);
  g_assert_cmpint (turn->seat, ==, before.turn);
  g_assert_cmpint (last.turns, ==, before.turns);
  g_assert_true (turn->last->next == NULL || after.turns == before.turns + 1);
  g_assert_cmpint (turn->boxes, ==, count_won (&after) - count_won (&before));
  g_assert_cmpint (turn->depth, ==, dcb_node_depth (turn->first));
  g_assert_cmpint (turn->n_pieces, >, 0);
  for (int i = 0; i < turn->n_pieces; i++)
    boxes += turn->pieces[i].boxes;
  g_assert_cmpint (boxes, ==, turn->boxes);
}

static gboolean
stands_alone (const DcbTurnRow *turn, const DcbNode *node)
{
  for (int i = 0; i < turn->n_pieces; i++)
    if (turn->pieces[i].first == node)
      return turn->pieces[i].last == node && turn->pieces[i].stands_out;
  return FALSE;
}

/* Under any rules, the turns are those that the referee counts, and no move or note is lost. */
static void
test_random_games (void)
{
  DcbRandom random = { 17 };

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (DcbGame) game = dcb_test_random_game (&random, 5);
      g_autoptr (DcbReading) reading = dcb_reading_new (game, DCB_READ_ALL);
      int moves = 0;

      for (int i = 0; i < reading->n_turns; i++)
        {
          const DcbTurnRow *turn = &reading->turns[i];

          check_turn (game, turn);
          for (const DcbNode *node = turn->first; node != turn->last->next; node = node->next, moves++)
            {
              g_assert_cmpint (dcb_reading_find (reading, node), ==, i);
              g_assert_true (!dcb_notes_have_remarks (dcb_node_notes (node)) || stands_alone (turn, node));
            }
        }
      g_assert_cmpint (moves, ==, game->n_moves);
    }
}

static void
test_flags_in_files (void)
{
  static const char *const refused[][2] = {
    { "a1-b1 [rejected]", "rejected must be one of mark, sentence, line" },
    { "a1-b1 [secret hand]", "secret must be one of notes, variation, not “hand”" },
    { "a1-b1 [diagram big]", "“[diagram big]” is not" },
  };
  g_autoptr (DcbGame) game = dcb_test_read_game ("a1-b1 {Hm} [Diagram] [rejected line, mark] [secret notes]");
  g_autofree char *xml = dcb_test_game_xml (game);

  g_assert_nonnull (strstr (xml, "<diagram/>"));
  g_assert_nonnull (strstr (xml, "<rejected what=\"mark line\"/>"));
  g_assert_nonnull (strstr (xml, "<secret what=\"notes\"/>"));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (refused[i][0], strlen (refused[i][0]));
      g_autoptr (GError) error = NULL;

      g_assert_null (dcb_game_read (text, "game.txt", &error));
      g_assert_nonnull (strstr (error->message, refused[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/turns/captures-fold", test_captures_fold);
  g_test_add_func ("/turns/quiet-moves", test_quiet_moves);
  g_test_add_func ("/turns/random-games", test_random_games);
  g_test_add_func ("/turns/flags-in-files", test_flags_in_files);
  return g_test_run ();
}
