/* One line a rule: settings, deals, moves, and then who is to do what, or why a move is refused. On 3 × 3 dots. */
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-test-rules.h"

#define TWO "north north north south east, west horizontal force force virgin"
#define FOUR                                                                                                           \
  "north north north south east, west west west south east, vertical vertical vertical south east, horizontal force virgin force south"
#define JOINS "north north north south east, join-own join-opponent force east virgin"
#define TRICKS "north north north south east, cap two shield force near"
#define CAPS "north north north south east, cap lid two force near"
#define OPEN_BOX "a1-b1 c2-c3 a1-a2 b1-b2 "
#define TWO_OPEN "a1-b1 a1-a2 b1-c1 b1-b2 "

typedef struct
{
  const char *name, *settings, *deals, *moves;
  const char *state; /* step, chooser from 1, and scores */
  const char *refused, *reason;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "no-cards-in-first-round", "", TWO, "a1-b1", "line 2 0-0", "pass", "a line must be drawn now" },
  { "last-of-first-round-may-play", "", TWO, "a1-b1 c2-c3", "cards 2 0-0", "a1-a2", "cards must be played or passed now" },
  { "drawn", "", TWO, "a1-b1", "line 2 0-0", "a1-b1", "it is already drawn" },
  { "box-draws-again", "", TWO, OPEN_BOX "a2-b2", "line 1 1-0" },
  { "must-claim", "", TWO, OPEN_BOX "pass", "line 1 0-0", "b3-c3", "a box must be claimed first, with a2-b2" },
  { "sacrifice", "sacrifice=on", TWO, OPEN_BOX "b3-c3", "cards 1 0-0" },
  { "claim-not-started", "must-claim=started", TWO, OPEN_BOX "b3-c3", "cards 1 0-0" },
  { "claim-started", "must-claim=started", TWO, TWO_OPEN "c1-c2 a2-b2", "line 2 0-1", "b3-c3", "a box must be claimed first" },
  { "refill", "", TWO, "a1-b1 c2-c3 west", "refill 2 0-0", ">north", "the hand has no such card" },
  { "limit", "", TWO, "a1-b1 c2-c3 west >virgin", "line 1 0-0", "b3-c3", "West keeps the line in columns a to b" },
  { "force", "", TWO, "a1-b1 a1-a2 force! >virgin", "line 1 0-0", "b3-c3", "Force demands a line that gives a box away" },
  { "no-force-in-hand", "", TWO, "a1-b1 c2-c3 a3-b3", "cards 1 0-0", "north!", "there is no Force in the hand" },
  { "not-on-table", "", TWO, "a1-b1 c2-c3", "cards 2 0-0", "west+west", "the table has too few West cards" },
  { "max-play", "max-play=1", TWO, "a1-b1 c2-c3", "cards 2 0-0", "west+force", "only 1 table card can be played at once" },
  { "no-top-up", "", TWO, "a1-b1 c2-c3 west+horizontal >virgin a3-b3 c1-c2 pass", "line 1 0-0" },
  { "top-up", "refill=top-up", TWO, "a1-b1 c2-c3 west+horizontal >virgin a3-b3 c1-c2 pass", "refill 2 0-0" },
  { "one-line", "", TWO, OPEN_BOX "west! >virgin a2-b2 b3-c3", "cards 1 1-0" },
  { "whole-turn", "duration=turn", TWO, OPEN_BOX "west! >virgin a2-b2", "line 1 1-0", "b3-c3", "West keeps" },
  { "forfeit", "surrender=forfeit", TWO, OPEN_BOX "force! >virgin a2-b2", "cards 1 0-1" },
  { "join-own", "", JOINS, "a1-b1 c2-c3 join-own >east", "line 1 0-0", "b3-c3", "Join Own" },
  { "join-opponent", "", JOINS, "a1-b1 c2-c3 join-opponent >east", "line 1 0-0", "a1-a2", "Join Opponent" },
  { "partners-table", "players=4 teams=on", FOUR, "a1-b1 c2-c3 a3-b3 c1-c2 west!", "refill 2 0-0-0-0" },
  { "not-own-table", "players=4 teams=on", FOUR, "a1-b1 c2-c3 a3-b3 c1-c2", "cards 4 0-0-0-0", "horizontal", "too few" },
  { "over", "columns=2 rows=2", TWO, "a1-b1 a1-a2 b1-b2 a2-b2", "over 2 0-1", "pass", "the game is over" },
  { "worth", "worth.a1=-4", TWO, OPEN_BOX "a2-b2", "line 1 -4-0" },
  { "komi", "komi=3", TWO, "", "line 1 0-3" },
  { "race", "race=2 worth.a1=2", TWO, OPEN_BOX "a2-b2", "over 1 2-0" },
  { "race-by-komi", "race=2 komi=2", TWO, "a1-b1", "over 1 0-2" },
  { "no-extra-turn", "turn-cap=1", TWO, OPEN_BOX "a2-b2", "cards 1 1-0" },
  { "cap-counts-boxes", "turn-cap=2 worth.a1=9", TWO, OPEN_BOX "a2-b2", "line 1 9-0" },
  { "cap-scores-both", "turn-cap=1 sacrifice=on", TWO, "a1-b1 a1-a2 a2-b2 b1-c1 c1-c2 b2-c2 b1-b2", "cards 1 2-0" },
  { "cap-card", "", TRICKS, OPEN_BOX "cap >near a2-b2", "cards 1 1-0" },
  { "cap-card-lasts-one-turn", "", TRICKS, "a1-b1 c2-c3 cap >near a1-a2 b1-b2 a2-b2", "line 1 1-0" },
  { "least-cap", "", CAPS, OPEN_BOX "lid+cap >near a2-b2", "cards 1 1-0" },
  { "higher-cap", "", CAPS, OPEN_BOX "lid >near a2-b2", "line 1 1-0" },
  { "owed-line", "", TRICKS, "a1-b1 c2-c3 two >near a3-b3", "line 1 0-0" },
  { "owed-once", "", TRICKS, "a1-b1 c2-c3 two >near a3-b3 b1-c1", "cards 1 0-0" },
  { "owed-after-boxes", "", TRICKS, OPEN_BOX "two >near a2-b2 b3-c3", "line 1 1-0" },
  { "cap-owes-nothing", "", TRICKS, OPEN_BOX "two+cap >near a2-b2", "cards 1 1-0" },
  { "effect-forfeits-nothing", "surrender=forfeit rows=2 sacrifice=on", TRICKS, "a1-b1 b1-c1 a1-a2 c1-c2 a2-b2 b2-c2 shield >near b1-b2", "over 1 2-0" },
  { "shield", "", TRICKS, "a1-b1 c2-c3 shield >near a1-a2 north >east b3-c3", "cards 2 0-0" },
  { "shield-lapses", "", TRICKS, "a1-b1 c2-c3 shield >near a3-b3 b3-c3 b1-c1 north >east", "line 2 0-0", "a2-a3", "North keeps" },
  { "condition", "", TRICKS, "a1-b1 c2-c3 cap >near a3-b3 b1-c1 near >force", "line 1 0-0", "a1-a2", "near makes the line touch the last one" },
  { "turned-round", "", TRICKS, "a1-b1 c2-c3 cap >near a3-b3 b1-b2 near >force", "line 1 0-0", "b2-b3", "near makes the line run the other way" },
};
/* clang-format on */

static DcbRules *
small_rules (const char *changes)
{
  g_autofree char *settings =
      g_strconcat ("columns=3 rows=3 deal=5 deck.join-own=1 deck.join-opponent=1 "
                   "card=cap card.cap.effect=cap deck.cap=1 card=lid card.lid.effect=cap card.lid.boxes=2 deck.lid=1 "
                   "card=two card.two.effect=two-lines deck.two=1 card=shield card.shield.effect=shield deck.shield=1 "
                   "card=near card.near.if=join-last+not-like-last deck.near=1 ",
                   changes, NULL);

  return dcb_test_rules (settings);
}

static void
test_case (gconstpointer data)
{
  static const char *const steps[] = { "line", "cards", "refill", "over" };
  const Case *expected = data;
  g_autoptr (DcbRules) rules = small_rules (expected->settings);
  g_autoptr (GString) state = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  DcbPosition position;
  DcbSetup setup;
  DcbMove refused;

  dcb_test_setup (&setup, rules, expected->deals);
  dcb_position_start (&position, rules, &setup);
  dcb_test_play (&position, expected->moves);
  g_string_printf (state, "%s %d", steps[position.step], dcb_position_chooser (&position) + 1);
  for (int seat = 0; seat < rules->settings.players; seat++)
    g_string_append_printf (state, "%c%d", seat > 0 ? '-' : ' ', position.score[seat]);
  g_assert_cmpstr (state->str, ==, expected->state);
  if (expected->refused == NULL)
    return;
  refused = dcb_test_move (rules, expected->refused);
  g_assert_false (dcb_position_check (&position, &refused, &error));
  g_assert_nonnull (strstr (error->message, expected->reason));
}

static gboolean
is_in_force (const char *moves, const char *id)
{
  g_autoptr (DcbRules) rules = small_rules ("");
  DcbPosition position;
  DcbSetup setup;

  dcb_test_setup (&setup, rules, TRICKS);
  dcb_position_start (&position, rules, &setup);
  dcb_test_play (&position, moves);
  return dcb_position_card_is_in_force (&position, dcb_variant_find_card (rules->variant, id));
}

static void
test_cards_in_force (void)
{
  g_assert_true (is_in_force (OPEN_BOX "cap+two+shield >near", "cap"));
  g_assert_true (is_in_force (OPEN_BOX "cap+two+shield >near", "two"));
  g_assert_false (is_in_force (OPEN_BOX "cap+two+shield >near", "shield"));
  g_assert_false (is_in_force ("a1-b1 c2-c3 two >near a3-b3", "two"));
  g_assert_false (is_in_force ("a1-b1 c2-c3 cap >near a3-b3 b1-c1", "cap"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/turns/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/turns/cards-in-force", test_cards_in_force);
  return g_test_run ();
}
