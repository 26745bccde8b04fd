/* Cards made of parts, against conditions judged one line at a time, with none of the engine's masks. */
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-test-rules.h"

static gboolean
ends_on (const DcbGrid *grid, DcbLine line, DcbDot dot)
{
  DcbDot from, to;

  dcb_grid_line_ends (grid, line, &from, &to);
  return (from.column == dot.column && from.row == dot.row) || (to.column == dot.column && to.row == dot.row);
}

static gboolean
is_touched (const DcbGrid *grid, const DcbLines *lines, DcbDot dot)
{
  DCB_FOR_EACH_LINE (line, lines, grid->words)
    if (ends_on (grid, line, dot))
      return TRUE;
  return FALSE;
}

/* The lines of a side's players, or the sides of their boxes. */
static DcbLines
belongings (const DcbPosition *position, int target, gboolean own, gboolean boxes)
{
  const DcbRules *rules = position->rules;
  DcbLines lines = { 0 };

  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      if (own != (seat == target || seat == dcb_rules_partner (rules, target)))
        continue;
      if (!boxes)
        dcb_lines_or (&lines, &lines, &position->owned[seat], rules->words);
      DCB_FOR_EACH_BOX (box, &position->won[seat], boxes ? rules->words : 0)
        {
          DcbLine sides[4];

          dcb_grid_box_sides (&rules->board.grid, box, sides);
          for (int i = 0; i < 4; i++)
            dcb_lines_add (&lines, sides[i]);
        }
    }
  return lines;
}

/* -1 where there is no box. */
static int
count_sides (const DcbPosition *position, int box)
{
  DcbLine sides[4];
  int drawn = 0;

  if (box == DCB_NO_BOX || !dcb_boxes_has (&position->rules->board.boxes, box))
    return -1;
  dcb_grid_box_sides (&position->rules->board.grid, box, sides);
  for (int i = 0; i < 4; i++)
    drawn += dcb_lines_has (&position->drawn, sides[i]);
  return drawn;
}

static gboolean
meets (const DcbPosition *position, DcbCondition condition, int target, DcbLine line)
{
  const DcbGrid *grid = &position->rules->board.grid;
  DcbLines others = { 0 };
  DcbDot from, to;
  int boxes[2];

  dcb_grid_line_ends (grid, line, &from, &to);
  dcb_grid_line_boxes (grid, line, boxes);
  switch (condition)
    {
    case DCB_IF_NORTH:
    case DCB_IF_SOUTH:
    case DCB_IF_EAST:
    case DCB_IF_WEST:
      return dcb_lines_has (&position->rules->region[DCB_CARD_NORTH + condition], line); /* see test-board.c */
    case DCB_IF_HORIZONTAL:
      return from.row == to.row;
    case DCB_IF_VERTICAL:
      return from.column == to.column;
    case DCB_IF_VIRGIN:
      return !is_touched (grid, &position->drawn, from) || !is_touched (grid, &position->drawn, to);
    case DCB_IF_LIKE_LAST:
      return dcb_line_is_vertical (line) == dcb_line_is_vertical (position->last_line);
    case DCB_IF_OUTLINE:
      return (count_sides (position, boxes[0]) < 0) != (count_sides (position, boxes[1]) < 0);
    case DCB_IF_SAFE:
      return count_sides (position, boxes[0]) < 2 && count_sides (position, boxes[1]) < 2;
    case DCB_IF_JOIN_LAST:
      dcb_lines_add (&others, position->last_line);
      break;
    case DCB_IF_JOIN_OWN:
    case DCB_IF_JOIN_OPPONENT:
      others = belongings (position, target, condition == DCB_IF_JOIN_OWN, FALSE);
      break;
    case DCB_IF_BY_OWN_BOX:
    case DCB_IF_BY_OPPONENT_BOX:
      others = belongings (position, target, condition == DCB_IF_BY_OWN_BOX, TRUE);
      break;
    default:
      g_assert_not_reached ();
    }
  return is_touched (grid, &others, from) || is_touched (grid, &others, to);
}

static gboolean
leaves (const DcbPosition *position, DcbCard card, int target, DcbLine line)
{
  const DcbRules *rules = position->rules;
  const DcbCardParts *parts = dcb_variant_card_parts (rules->variant, card);
  DcbLines paint = dcb_grid_move_lines (&dcb_largest_grid, &rules->variant->own[card].region, &rules->board.grid);
  int asked = dcb_lines_any (&paint, rules->words), met = dcb_lines_has (&paint, line);

  DCB_FOR_EACH_BIT (condition, parts->must)
    met += meets (position, condition, target, line);
  DCB_FOR_EACH_BIT (condition, parts->must_not)
    met += !meets (position, condition, target, line);
  asked += __builtin_popcount (parts->must) + __builtin_popcount (parts->must_not);
  if (asked == 0)
    return card == DCB_CARD_FORCE || parts->effect != DCB_EFFECT_NONE;
  return parts->any ? met > 0 : met == asked;
}

/* `before` holds what the card left a move ago. */
static void
check_card (const DcbPosition *position, DcbCard card, DcbLines *before)
{
  const DcbRules *rules = position->rules;
  DcbLines left;

  dcb_position_card_lines (position, card, position->turn, &left);
  DCB_FOR_EACH_LINE (line, &rules->board.lines, rules->words)
    if (!dcb_lines_has (&position->drawn, line))
      g_assert_cmpint (dcb_lines_has (&left, line), ==, leaves (position, card, position->turn, line));
  g_assert_true (dcb_lines_within (&left, &rules->region[card], rules->words));
  if (dcb_kinds_have (rules->traits.shrinking, card))
    g_assert_true (dcb_lines_within (&left, before, rules->words));
  *before = left;
}

static void
test_lines_and_traits (void)
{
  guint32 tried = 0, tried_turned_round = 0;

  for (int game = 0; game < 250; game++)
    {
      DcbRandom random = dcb_random_stream (3, game);
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, game % 25 == 0 ? 10 : 5);
      DcbLines before[DCB_MAX_KINDS];
      DcbPosition position;
      DcbSetup setup;

      memset (before, 0xFF, sizeof before);
      dcb_test_random_setup (&setup, rules, &random);
      dcb_test_random_start (&setup.start, rules, &random);
      for (dcb_position_start (&position, rules, &setup); position.step != DCB_STEP_OVER;)
        {
          DcbMove move = dcb_test_random_move (&position, &random);

          dcb_position_apply (&position, &move);
          for (int card = 0; card < rules->n_kinds && move.kind == DCB_MOVE_LINE; card++)
            check_card (&position, card, &before[card]);
        }
      DCB_FOR_EACH_OWN_CARD (card, rules->variant)
        {
          tried |= rules->cards[card].parts.must;
          tried_turned_round |= rules->cards[card].parts.must_not;
        }
    }
  g_assert_cmpuint (tried & tried_turned_round, ==, (1U << DCB_CONDITIONS) - 1);
}

static void
test_traits (void)
{
  static const struct
  {
    const char *settings;
    gboolean plain_scoring, plain_turns, open_hands;
    DcbReads reads;
  } cases[] = {
    { "", TRUE, TRUE, FALSE, DCB_READS_DRAWN },
    { "komi=3 opening=9 hands=open deck.virgin=0", TRUE, TRUE, TRUE, 0 },
    { "goal=fewest dealing=draft", FALSE, TRUE, TRUE, DCB_READS_DRAWN },
    { "race=9 turn-cap=2 table=0", FALSE, FALSE, FALSE, 0 },
    { "worth.a1=2 card=x card.x.effect=cap card.x.if=join-last", FALSE, TRUE, FALSE, DCB_READS_DRAWN },
    { "worth.g7=2 card=x card.x.effect=two-lines card.x.if=join-last deck.x=1", TRUE, FALSE, FALSE,
      DCB_READS_DRAWN | DCB_READS_LAST_LINE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (cases[i].settings);

      g_assert_cmpint (rules->traits.plain_scoring, ==, cases[i].plain_scoring);
      g_assert_cmpint (rules->traits.plain_turns, ==, cases[i].plain_turns);
      g_assert_cmpint (rules->traits.open_hands, ==, cases[i].open_hands);
      g_assert_cmpint (rules->traits.reads, ==, cases[i].reads);
    }
}

static void
test_words (void)
{
  static const char *const cases[][3] = {
    { "card.x.if=join-last+not-like-last", "Touch the last line + Crosswise to the last line",
      "x makes the line meet all of these: Touch the last line; Crosswise to the last line" },
    { "card.x.if=north+south card.x.match=any", "Rows 1 to 3 or Rows 4 to 6",
      "x makes the line meet at least one of these: Rows 1 to 3; Rows 4 to 6" },
    { "card.x.effect=cap card.x.boxes=2", "Rival stops at 2 boxes", "x ends the next player’s turn at 2 boxes" },
    { "card.x.if=outline card.x.effect=cap", "On the outline. Rival stops at 1 box",
      "x keeps the line on the board’s outline. x ends the next player’s turn at 1 box" },
    { "rows=2 card.x.if=south", "Row 2", "x keeps the line in row 2" },
    { "columns=2 side=overlap card.x.if=west", "Touch column a", "x keeps an end of the line in column a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *settings = g_strconcat ("card=x ", cases[i][0], NULL);
      g_autoptr (DcbRules) rules = dcb_test_rules (settings);
      g_autofree char *caption = dcb_rules_card_caption (rules, rules->n_kinds - 1);
      g_autofree char *sentence = dcb_rules_explain_card (rules, rules->n_kinds - 1);

      g_assert_cmpstr (caption, ==, cases[i][1]);
      g_assert_cmpstr (sentence, ==, cases[i][2]);
    }
}

static void
test_id_follows_name (void)
{
  static const char *const cases[][2] = {
    { "Rim", "rim" },       { "Rim", "rim" },           { "Top 3 Räume", "top-3-raume" },
    { "North", "north-2" }, { "Unknown", "unknown-2" }, { "🎲", "card" }
  };
  g_autoptr (DcbVariant) variant = dcb_test_variant ("card=x");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      dcb_variant_rename_card (variant, variant->n_kinds - 1, cases[i][0]);
      g_assert_cmpstr (dcb_variant_card_id (variant, variant->n_kinds - 1), ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parts/lines-and-traits", test_lines_and_traits);
  g_test_add_func ("/parts/traits", test_traits);
  g_test_add_func ("/parts/words", test_words);
  g_test_add_func ("/parts/id-follows-name", test_id_follows_name);
  return g_test_run ();
}
