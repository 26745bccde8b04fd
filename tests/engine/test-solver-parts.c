/* The parts of the solver that only positions too large for minimax reach. */
#include "dcb-searcher.h"
#include "dcb-shape-key.h"
#include "dcb-test-rules.h"
#include "dcb-verdict.h"

static void
test_table_keeps_bounds (void)
{
  static const DcbBounds stored[] = { { -3, 5 }, { 127, 127 }, { -127, -127 }, { 128, 128 }, { -128, -128 } };
  static const DcbBounds read[] = { { -3, 5 }, { 127, 127 }, { -127, -127 }, { 126, 128 }, { -128, -126 } };
  DcbBoundsTable table;

  dcb_bounds_table_init (&table, 32 << 20 | 1 << 20);
  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++)
    dcb_bounds_table_store (&table, dcb_hash_add (1, i + 2), stored[i], 1);
  dcb_bounds_table_clear (&table);
  g_assert_cmpint (dcb_bounds_table_narrow (&table, dcb_hash_add (1, 2), (DcbBounds){ -9, 9 }).low, ==, -9);
  dcb_bounds_table_release (&table);

  dcb_bounds_table_init (&table, 40 << 20);
  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++)
    dcb_bounds_table_store (&table, dcb_hash_add (1, i + 2), stored[i], 1);
  g_assert_cmpuint (dcb_bounds_table_room (&table), <, G_MAXINT64);
  dcb_bounds_table_grow (&table);
  g_assert_cmpuint (table.n_buckets * DCB_BUCKET_ENTRIES * sizeof (guint64), ==, 40 << 20);
  for (gsize i = 0; i < G_N_ELEMENTS (stored); i++)
    {
      DcbBounds found = dcb_bounds_table_narrow (&table, dcb_hash_add (1, i + 2), (DcbBounds){ -128, 128 });

      g_assert_cmpint (found.low, ==, read[i].low);
      g_assert_cmpint (found.high, ==, read[i].high);
    }
  dcb_bounds_table_release (&table);
}

/* Each joint's chains, with what lies at their other ends, summed so that numbering does not count. */
static guint64
signature (const DcbShape *shape)
{
  guint64 sum = shape->summary.loose_key + shape->summary.gifts + shape->summary.boxes;

  DCB_FOR_EACH_BIT (joint, shape->summary.joints)
    {
      guint64 chains = 0;

      g_assert_cmpuint (joint, <, (guint) dcb_shape_blocks (shape) * DCB_BLOCK_JOINTS);
      for (int side = 0; side < 4; side++)
        {
          int port = dcb_port_on_side (dcb_joint_port ((int) joint), side), to = shape->to[port];

          g_assert_true (to >= DCB_PORT_GROUND || shape->to[to] == port);
          chains += dcb_hash_add (shape->length[port] << 8,
                                  to >= DCB_PORT_GROUND ? to : __builtin_popcount (dcb_shape_sides (shape, to)));
        }
      sum += dcb_hash_add (chains, 1);
    }
  return sum;
}

static guint64
key_of (const DcbShape *shape)
{
  return dcb_shape_key (shape, shape->summary.joints, dcb_shape_blocks (shape));
}

/* Takes a board with more than two blocks of joints apart, and compares the shape with one built afresh each time. */
static void
test_moves_on_large_shapes (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=7 rows=7 start=border deal=0 table=0");
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int moves = 0, same_keys = 0;
  DcbPosition position;
  DcbStrings strings;
  DcbSetup setup;

  dcb_setup_deal_unknown (&setup, rules);
  dcb_position_start (&position, rules, &setup);
  dcb_lines_remove (&position.drawn, dcb_grid_parse_line (&rules->board.grid, "a1-b1", NULL));
  dcb_lines_remove (&position.drawn, dcb_grid_parse_line (&rules->board.grid, "f7-g7", NULL));
  dcb_strings_init (&strings, &position);
  for (int seed = 0; seed < 300; seed++)
    {
      DcbRandom random = { seed };
      guint64 uncut = strings.all;
      DcbShape shape, fresh;

      dcb_shape_init (&shape, &strings, uncut, TRUE);
      g_assert_cmpint (dcb_shape_blocks (&shape), ==, DCB_MAX_BLOCKS);
      while (shape.summary.joints != 0)
        {
          int port = dcb_random_below (&random, dcb_shape_blocks (&shape) * DCB_BLOCK_PORTS);
          gpointer key, earlier;
          DcbHarvest harvest;

          if (!(shape.summary.joints & dcb_port_joint_bit (port)) || shape.to[port] == DCB_PORT_NONE)
            continue;
          harvest = dcb_strings_harvest (&strings, uncut ^ (guint64) 1 << shape.string[port]);
          uncut = harvest.rest;
          g_assert_cmpint (dcb_shape_open (&shape, port), ==, harvest.boxes);
          dcb_shape_pack (&shape);
          dcb_shape_init (&fresh, &strings, uncut, TRUE);
          g_assert_cmpuint (signature (&shape), ==, signature (&fresh));
          key = GSIZE_TO_POINTER (key_of (&shape));
          earlier = g_hash_table_lookup (seen, key);
          g_assert_true (earlier == NULL || earlier == GSIZE_TO_POINTER (signature (&shape)));
          g_hash_table_insert (seen, key, GSIZE_TO_POINTER (signature (&shape)));
          same_keys += key_of (&shape) == key_of (&fresh);
          moves++;
        }
    }
  /* Joints of equal colour may be numbered either way, which costs time but never a wrong value. */
  g_assert_cmpint (same_keys, >, moves * 3 / 4);
}

/* Another thread decides a position two levels above the one in hand. */
static void
test_overtaken (void)
{
  static const guint64 tags[] = { 1, 2 };
  g_autofree DcbSearch *search = g_new0 (DcbSearch, 1);
  DcbSearcher searcher = { search, .allowance = G_MAXINT64, .has_company = TRUE };
  DcbSearchNode nodes[3];

  dcb_bounds_table_init (&search->table, 0);
  for (int depth = 0; depth < 3; depth++)
    {
      g_assert_true (dcb_search_node_open (&nodes[depth], &searcher, 100 + depth, (DcbBounds){ -10, 10 }, 0));
      dcb_search_node_queue (&nodes[depth], &searcher, 2, TRUE);
      g_assert_cmpint (dcb_search_node_next (&nodes[depth], &searcher, tags), ==, 0);
    }
  dcb_bounds_table_store (&search->table, nodes[1].key, (DcbBounds){ -10, -4 }, 1);
  dcb_searcher_poll (&searcher);
  g_assert_cmpint (dcb_search_node_next (&nodes[2], &searcher, tags), ==, -1);
  dcb_search_node_close (&nodes[2], &searcher);
  g_assert_cmpint (dcb_bounds_table_narrow (&search->table, nodes[2].key, (DcbBounds){ -10, 10 }).high, ==, 10);
  nodes[1].best = 10; /* what an abandoned search returns means nothing */
  g_assert_cmpint (dcb_search_node_next (&nodes[1], &searcher, tags), ==, -1);
  g_assert_cmpint (dcb_search_node_close (&nodes[1], &searcher), ==, -4);
  g_assert_cmpint (dcb_search_node_next (&nodes[0], &searcher, tags), ==, 1);
  dcb_bounds_table_release (&search->table);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver-parts/table-keeps-bounds", test_table_keeps_bounds);
  g_test_add_func ("/solver-parts/moves-on-large-shapes", test_moves_on_large_shapes);
  g_test_add_func ("/solver-parts/overtaken", test_overtaken);
  return g_test_run ();
}
