/* One line a rule: settings, the lines so far, Blue's play, and what comes of it. On 3 × 3 dots. */
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-test-rules.h"

#define BASE "columns=3 rows=3 deal=7 table=6 deck.join-own=2 deck.join-opponent=2 "
#define DEALS "south south south south south east east, north west horizontal force force virgin force"

/* After each of these Blue is at the cards step. */
#define CORNER "a1-b1 a1-a2"               /* the box at a1 has two sides */
#define OPEN_BOX "a1-b1 c2-c3 a1-a2 b1-b2" /* it has three */
#define ALL_UNSAFE "a1-b1 a1-a2 b1-c1 c1-c2 a2-a3 a3-b3 b3-c3 c2-c3"

typedef struct
{
  const char *name, *settings, *lines, *play, *verdict, *permitted, *words;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "limit", "", CORNER, "north", "stands", "a2-b2 b1-b2 b1-c1 b2-c2 c1-c2", "Red is left 5 lines." },
  { "stacked", "", CORNER, "north+horizontal", "stands", "a2-b2 b1-c1 b2-c2" },
  { "virgin", "", CORNER, "virgin+north+west", "unbacked" },
  { "edge", "side=edge", CORNER, "north", "stands", "b1-c1" },
  { "lone-force", "", CORNER, "force", "lone-force" },
  { "lone-force-never", "backup=never", CORNER, "force", "stands", "a2-b2 b1-b2" },
  { "double-force-offers", "", CORNER, "force+force", "stands", "a2-b2 b1-b2", "Red is left 2 lines, and each gives a box away." },
  { "double-force-from-hand", "", CORNER, "force!", "stands", "a2-b2 b1-b2" },
  { "double-force-completes", "", OPEN_BOX, "force+force", "stands", "a2-b2", "Red is left 1 line, which completes a box." },
  { "double-force-nothing-to-give", "", "a1-b1 b3-c3", "force+force", "impossible", NULL, "No effect: Force demands a line that gives a box away, and there is none." },
  { "double-force-as-written", "surrender=complete", CORNER, "force+force", "impossible" },
  { "offering-limit-unbacked", "", CORNER, "north+west", "unbacked" },
  { "offering-limit-backed", "", CORNER, "north+west!", "stands", "a2-b2 b1-b2" },
  { "completing-limit-unbacked", "", OPEN_BOX, "north+west", "unbacked" },
  { "completing-limit-backed", "", OPEN_BOX, "north+west+force", "stands", "a2-b2" },
  { "barred", "side=edge", OPEN_BOX, "north!", "stands", "b1-c1", "Red is left 1 line, and cannot reach an open box." },
  { "claimable", "side=edge open-boxes=claimable", OPEN_BOX, "north!", "stands", "a2-b2 b1-c1" },
  { "impossible", "side=edge", CORNER, "north+west", "impossible", NULL, "No effect: no line fits all of these cards." },
  { "inevitable-always", "", ALL_UNSAFE, "horizontal", "unbacked" },
  { "inevitable", "backup=unless-inevitable", ALL_UNSAFE, "horizontal", "stands", "a2-b2 b2-c2" },
  { "not-yet-inevitable", "backup=unless-inevitable", CORNER, "north+west", "unbacked" },
  { "forfeit", "surrender=forfeit", OPEN_BOX, "force+force", "stands", "a2-b2", "Red is left 1 line, which forfeits a box." },
};
/* clang-format on */

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autofree char *settings = g_strconcat (BASE, expected->settings, NULL);
  g_autoptr (DcbRules) rules = dcb_test_rules (settings);
  DcbMove play = dcb_test_move (rules, expected->play);
  g_autofree char *permitted = NULL;
  g_autofree char *words = NULL;
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, DEALS);
  dcb_position_start (&position, rules, &setup);
  dcb_test_play (&position, expected->lines);
  words = dcb_position_explain_play (&position, &play, "Red");
  if (expected->words != NULL)
    g_assert_cmpstr (words, ==, expected->words);
  dcb_test_play (&position, expected->play);
  g_assert_cmpstr (dcb_verdict_id (position.set.verdict), ==, expected->verdict);
  permitted = dcb_test_line_names (rules, &position.permitted);
  if (expected->permitted != NULL)
    g_assert_cmpstr (permitted, ==, expected->permitted);
  else
    g_assert_cmpint (dcb_lines_count (&position.permitted, rules->words), ==, position.lines_left);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/verdicts/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}
