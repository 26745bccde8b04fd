/* Making cards and painting, and the list of changes that follows them. */
#include "dcb-brush.h"
#include "dcb-card-edits.h"
#include "dcb-design-edits.h"
#include "dcb-library.h"
#include "dcb-ready-cards.h"
#include "dcb-test-work.h"
#include "dcb-warnings.h"

static DcbDesign *
copy_of (const char *name)
{
  g_autoptr (DcbVariant) origin = dcb_variant_built_in (name);

  return dcb_design_new (origin);
}

static int
add_ready (DcbDesign *design, const char *id)
{
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();

  return dcb_design_add_card (design, ready, dcb_variant_find_card (ready, id));
}

static const DcbOwnCard *
own (DcbDesign *design, int card)
{
  return &dcb_design_get_variant (design)->own[card];
}

static void
assert_changes (DcbDesign *design, const char *expected)
{
  GPtrArray *changes = dcb_design_get_differences (design);
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    g_string_append_printf (words, "%s%s", i > 0 ? "; " : "", ((DcbDifference *) changes->pdata[i])->words);
  g_assert_cmpstr (words->str, ==, expected);
}

static void
test_ready_and_built_in_cards_are_sound (void)
{
  g_autoptr (DcbVariant) ready = dcb_ready_cards ();
  g_autoptr (GPtrArray) warnings = dcb_variant_warnings (ready);
  g_autoptr (GPtrArray) entries = dcb_library_built_in ();

  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_cmpstr (((DcbProblem *) warnings->pdata[0])->key, ==, "deck.my-card");
  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (GPtrArray) its = dcb_variant_warnings (((DcbLibraryEntry *) entries->pdata[i])->variant);

      g_assert_cmpstr (its->len > 0 ? ((DcbProblem *) its->pdata[0])->message : NULL, ==, NULL);
    }
}

static void
test_parts (void)
{
  g_autoptr (DcbDesign) design = copy_of ("standard");
  int card = add_ready (design, "shadow");
  DcbCardParts expected = { 1U << DCB_IF_OUTLINE, 1U << DCB_IF_JOIN_LAST, TRUE, DCB_EFFECT_CAP, 2 };

  dcb_design_set_condition (design, card, DCB_IF_JOIN_LAST, DCB_DEMAND_MUST_NOT);
  dcb_design_set_condition (design, card, DCB_IF_OUTLINE, DCB_DEMAND_MUST);
  dcb_design_set_condition (design, card, DCB_IF_SAFE, DCB_DEMAND_MUST);
  dcb_design_set_condition (design, card, DCB_IF_SAFE, DCB_DEMAND_NONE);
  dcb_design_set_match (design, card, TRUE);
  dcb_design_set_boxes (design, card, 7);
  dcb_design_set_effect (design, card, DCB_EFFECT_CAP);
  g_assert_true (dcb_parts_equal (&own (design, card)->parts, &expected));
  dcb_design_set_boxes (design, card, 3);
  dcb_design_set_boxes (design, card, 99);
  g_assert_cmpint (own (design, card)->parts.boxes, ==, DCB_MAX_CAP);
  dcb_design_set_effect (design, card, DCB_EFFECT_SHIELD);
  g_assert_cmpint (own (design, card)->parts.boxes, ==, 0);
  dcb_design_undo (design);
  dcb_design_undo (design);
  g_assert_true (dcb_parts_equal (&own (design, card)->parts, &expected));
}

static void
test_ids_follow_names (void)
{
  g_autoptr (DcbDesign) design = copy_of ("standard");
  int card = add_ready (design, "my-card"), copy;

  dcb_design_rename_card (design, card, "R");
  dcb_design_rename_card (design, card, "Rim");
  g_assert_cmpstr (own (design, card)->id, ==, "rim");
  dcb_design_undo (design);
  g_assert_cmpstr (own (design, card)->id, ==, "my-card");
  dcb_design_redo (design);
  dcb_design_set_card_text (design, card, "Keep\a out");
  dcb_design_set_card_colour (design, card, 4);
  dcb_design_set_value (design, "deck.rim", 5);
  copy = dcb_design_add_card (design, dcb_design_get_variant (design), card);
  copy = dcb_design_add_card (design, dcb_design_get_variant (design), copy);
  g_assert_cmpstr (own (design, copy)->name, ==, "Rim 3");
  g_assert_cmpstr (own (design, copy)->text, ==, "Keep out");
  g_assert_cmpint (own (design, copy)->colour, ==, 4);
  g_assert_cmpint (dcb_design_get_value (design, "deck.rim-3"), ==, 5);
}

static void
count_call (int *calls)
{
  ++*calls;
}

static void
test_no_room_for_a_card (void)
{
  g_autoptr (DcbDesign) design = copy_of ("courtyard");
  int declined = 0;

  g_signal_connect_swapped (design, "declined", G_CALLBACK (count_call), &declined);
  dcb_design_remove_card (design, dcb_variant_find_card (dcb_design_get_variant (design), "cloister"));
  while (add_ready (design, "rim") >= 0)
    g_assert_cmpint (declined, ==, 0);
  dcb_design_reset (design, "deck.cloister");
  g_assert_cmpint (declined, ==, 2);
  g_assert_cmpint (dcb_design_get_variant (design)->n_kinds, ==, DCB_MAX_KINDS);
}

static void
test_mark_follows_its_card (void)
{
  g_autoptr (DcbDesign) design = copy_of ("tricks");
  DcbCardMark mark = { 0 };
  int card = dcb_variant_find_card (dcb_design_get_variant (design), "shield");

  dcb_card_mark_set (&mark, dcb_design_get_variant (design), card);
  dcb_design_rename_card (design, card, "Wall");
  g_assert_true (dcb_card_mark_follow (&mark, dcb_design_get_variant (design)));
  dcb_design_remove_card (design, card - 1);
  g_assert_true (dcb_card_mark_follow (&mark, dcb_design_get_variant (design)));
  g_assert_cmpstr (own (design, mark.card)->name, ==, "Wall");
  dcb_design_remove_card (design, mark.card);
  g_assert_false (dcb_card_mark_follow (&mark, dcb_design_get_variant (design)));
  g_free (mark.id);
}

static void
test_each_change_is_listed_and_reset_alone (void)
{
  g_autoptr (DcbDesign) design = copy_of ("tricks");
  int shadow = dcb_variant_find_card (dcb_design_get_variant (design), "shadow"), ration = shadow + 1;

  dcb_design_rename_card (design, shadow, "Ghost");
  dcb_design_set_value (design, "deck.ghost", 4);
  dcb_design_set_card_colour (design, shadow, 0);
  dcb_design_set_card_text (design, shadow, "Boo");
  dcb_design_set_condition (design, ration, DCB_IF_SAFE, DCB_DEMAND_MUST);
  dcb_brush_touch_box (&(DcbBrush){ DCB_PAINT_REGION, .card = ration }, design, 0);
  dcb_design_set_boxes (design, ration, 3);
  dcb_brush_touch_box (&(DcbBrush){ DCB_PAINT_VALUES, .points = 2 }, design, 0);
  dcb_design_set_value (design, "turn-cap", 4);
  dcb_design_set_value (design, "komi", -3);
  assert_changes (design, "Komi: 0 → -3; Boxes in One Turn: Off → 4; Box values changed; Ghost: 3 → 4; "
                          "Shadow renamed to Ghost; Ghost: Purple → Slate; Ghost: text changed; "
                          "Ration: conditions changed; Ration: region changed; Ration: Cap 2 → Cap 3");
  for (guint left = dcb_design_get_differences (design)->len; left > 0; left--)
    {
      g_autoptr (GPtrArray) changes = g_ptr_array_ref (dcb_design_get_differences (design));

      g_assert_cmpuint (changes->len, ==, left);
      dcb_design_reset (design, ((DcbDifference *) changes->pdata[left / 2])->key);
    }
  dcb_design_remove_card (design, ration);
  assert_changes (design, "Ration removed");
  dcb_design_reset (design, "deck.ration");
  g_assert_true (dcb_variant_same_rules (dcb_design_get_variant (design), dcb_design_get_origin (design)));
}

static void
test_new_cards_keep_equal_forces (void)
{
  g_autoptr (DcbDesign) design = copy_of ("balanced");
  const DcbProblem *warning;

  add_ready (design, "rim");
  g_assert_cmpuint (dcb_design_get_problems (design)->len, ==, 0);
  add_ready (design, "shield");
  g_assert_cmpuint (dcb_design_get_problems (design)->len, ==, 1);
  warning = dcb_design_get_problems (design)->pdata[0];
  g_assert_true (
      g_str_has_prefix (warning->message, "Everyone now gets 1 Force instead of 2: the deck went from 42 cards to 48"));
  dcb_design_fix (design, 0);
  assert_changes (design, "Force: 7 → 8; Rim added; Shield added");
  g_assert_cmpint (dcb_design_get_rules (design)->equal_forces, ==, 2);
  g_assert_cmpuint (dcb_design_get_problems (design)->len, ==, 0);
}

static void
assert_boxes (const DcbGrid *grid, DcbBoxes boxes, const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);

  DCB_FOR_EACH_BOX (box, &boxes, grid->words)
    g_string_append_printf (names, "%s ", dcb_grid_dot_name (grid, box).text);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
test_symmetries (void)
{
  static const struct
  {
    DcbSymmetry symmetry;
    const char *size, *boxes, *lines; /* the images of b1 and of a1-b1 */
  } cases[] = {
    { DCB_SYMMETRY_NONE, "", "b1", "a1-b1" },
    { DCB_SYMMETRY_WEST_EAST, "", "b1 d1", "a1-b1 e1-f1" },
    { DCB_SYMMETRY_NORTH_SOUTH, "", "b1 b5", "a1-b1 a6-b6" },
    { DCB_SYMMETRY_BOTH_MIRRORS, "", "b1 d1 b5 d5", "a1-b1 a6-b6 e1-f1 e6-f6" },
    { DCB_SYMMETRY_HALF_TURN, "", "b1 d5", "a1-b1 e6-f6" },
    { DCB_SYMMETRY_QUARTER_TURNS, "", "b1 e2 a4 d5", "a1-b1 a5-a6 e6-f6 f1-f2" },
    { DCB_SYMMETRY_EIGHTFOLD, "", "b1 d1 a2 e2 a4 e4 b5 d5", "a1-a2 a1-b1 a5-a6 a6-b6 e1-f1 e6-f6 f1-f2 f5-f6" },
    { DCB_SYMMETRY_WEST_EAST, "columns=4", "b1", "a1-b1 c1-d1" },
    { DCB_SYMMETRY_QUARTER_TURNS, "rows=3", "b1 d2", "a1-b1 e3-f3" },
    { DCB_SYMMETRY_EIGHTFOLD, "rows=3", "b1 d1 b2 d2", "a1-b1 a3-b3 e1-f1 e3-f3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (cases[i].size);
      const DcbGrid *grid = &rules->board.grid;
      DcbLines lines = dcb_symmetry_lines (cases[i].symmetry, grid, dcb_grid_line (grid, 0, 0, FALSE));
      g_autofree char *names = dcb_test_line_names (rules, &lines);

      assert_boxes (grid, dcb_symmetry_boxes (cases[i].symmetry, grid, 1), cases[i].boxes);
      g_assert_cmpstr (names, ==, cases[i].lines);
    }
}

static void
test_values (void)
{
  g_autoptr (DcbDesign) design = copy_of ("standard");
  DcbBrush brush = { DCB_PAINT_VALUES, DCB_SYMMETRY_BOTH_MIRRORS, -20 };
  int declined = 0;

  g_signal_connect_swapped (design, "declined", G_CALLBACK (count_call), &declined);
  dcb_brush_touch_box (&(DcbBrush){ DCB_PAINT_SHAPE }, design, 4);
  dcb_brush_touch_box (&brush, design, 4);
  dcb_brush_touch_line (&brush, design, 0);
  g_assert_cmpint (declined, ==, 1);
  assert_changes (design, "Shape changed");
  dcb_brush_touch_box (&brush, design, 0);
  assert_boxes (&dcb_largest_grid, dcb_variant_boxes_worth (dcb_design_get_variant (design), -9), "a1 a5 e5");
  brush.points = 0;
  dcb_brush_touch_box (&brush, design, 0);
  assert_boxes (&dcb_largest_grid, dcb_variant_boxes_worth (dcb_design_get_variant (design), 0), "a1 a5 e5");
  dcb_brush_touch_box (&brush, design, 0);
  g_assert_false (dcb_brush_has_painted (&brush, dcb_design_get_variant (design)));
  dcb_design_undo (design);
  g_assert_true (dcb_brush_has_painted (&brush, dcb_design_get_variant (design)));
  dcb_brush_clear (&brush, design);
  assert_changes (design, "Shape changed");
}

static void
sweep_top_row (DcbBrush *brush, DcbDesign *design)
{
  dcb_brush_begin_stroke (brush, design);
  for (int box = 0; box < 5; box++)
    dcb_brush_touch_box (brush, design, box);
  dcb_brush_end_stroke (brush);
}

static void
test_stroke_crosses_a_mirror (void)
{
  g_autoptr (DcbDesign) design = copy_of ("standard");
  DcbBrush brush = { DCB_PAINT_SHAPE, DCB_SYMMETRY_WEST_EAST };

  sweep_top_row (&brush, design);
  assert_boxes (&dcb_largest_grid, dcb_design_get_variant (design)->cut, "a1 b1 c1 d1 e1");
  sweep_top_row (&brush, design);
  assert_changes (design, "");
  dcb_design_undo (design);
  assert_boxes (&dcb_largest_grid, dcb_design_get_variant (design)->cut, "a1 b1 c1 d1 e1");
  dcb_design_undo (design);
  g_assert_false (dcb_design_can_undo (design));
}

static void
test_lines_and_regions (void)
{
  g_autoptr (DcbDesign) design = copy_of ("standard");
  DcbBrush brush = { DCB_PAINT_REGION, DCB_SYMMETRY_HALF_TURN, .card = add_ready (design, "my-card") };
  g_autofree char *region = NULL;
  g_autofree char *drawn = NULL;
  const DcbRules *rules;

  dcb_brush_touch_box (&brush, design, 0);
  dcb_brush_touch_line (&brush, design, dcb_line_from_dot (0, TRUE));
  brush.kind = DCB_PAINT_SHAPE;
  dcb_brush_touch_line (&brush, design, dcb_line_from_dot (7, TRUE));
  rules = dcb_design_get_rules (design);
  region = dcb_test_line_names (rules, &rules->region[brush.card]);
  drawn = dcb_test_line_names (rules, &rules->board.starting);
  g_assert_cmpstr (region, ==, "a1-b1 a2-b2 b1-b2 e5-e6 e5-f5 e6-f6");
  g_assert_cmpstr (drawn, ==, "b2-b3 e4-e5");
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  dcb_test_add_isolated ("/workshop/sound-cards", test_ready_and_built_in_cards_are_sound);
  dcb_test_add_isolated ("/workshop/parts", test_parts);
  dcb_test_add_isolated ("/workshop/ids", test_ids_follow_names);
  dcb_test_add_isolated ("/workshop/no-room", test_no_room_for_a_card);
  dcb_test_add_isolated ("/workshop/mark", test_mark_follows_its_card);
  dcb_test_add_isolated ("/workshop/changes", test_each_change_is_listed_and_reset_alone);
  dcb_test_add_isolated ("/workshop/equal-forces", test_new_cards_keep_equal_forces);
  dcb_test_add_isolated ("/paint/symmetries", test_symmetries);
  dcb_test_add_isolated ("/paint/values", test_values);
  dcb_test_add_isolated ("/paint/stroke", test_stroke_crosses_a_mirror);
  dcb_test_add_isolated ("/paint/lines-and-regions", test_lines_and_regions);
  return g_test_run ();
}
