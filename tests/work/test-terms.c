/* Handicaps: what is refused, what is dealt, and that they follow their player. */
#include "dcb-next-game.h"
#include "dcb-terms.h"
#include "dcb-test-games.h"

#define FORCES(count)                                                                                                  \
  {                                                                                                                    \
    .fixes_forces = TRUE, .forces = (count)                                                                            \
  }

static int
count_forces (const DcbGame *game, int seat)
{
  int forces = 0;

  for (int i = 0; i < game->rules->settings.deal; i++)
    forces += game->setup.deal[seat][i] == DCB_CARD_FORCE;
  return forces;
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *changes;
    DcbTerms terms;
    const char *message;
  } cases[] = {
    { "deal=0 table=0", { .handicaps = { FORCES (0) } }, "*no cards*" },
    { "deck.force=0", { .handicaps = { FORCES (1) } }, "*has no Forces*" },
    { "dealing=draft", { .handicaps = { FORCES (1) } }, "*choose their own cards*" },
    { "dealing=equal-force", { .handicaps = { FORCES (1) } }, "*same number of Forces" },
    { "deck.force=3", { .handicaps = { FORCES (2), FORCES (2) } }, "*only 3 Forces, and the handicaps need 4" },
    { "", { DCB_MATCH_PAIRS, 1, .handicaps = { FORCES (1) } }, "*plays the same cards*" },
    { "deal=3", { .handicaps = { FORCES (4) } }, "*from 0 to 3 Forces" },
    { "deal=20 deck.force=30", { .handicaps = { FORCES (0), FORCES (0) } }, "*too few other cards*" },
    { "race=5", { .handicaps = { { 5 } } }, "A head start of 5 would end the race to 5*" },
    { "race=5 komi=2", { .handicaps = { { 3 } } }, "*end the race*" },
    { "race=5 players=4 teams=on deal=4", { .handicaps = { { 3 }, { 0 }, { 2 } } }, "A head start of 5*" },
    { "race=5", { .handicaps = { { 4 }, { -9 }, { 99 } } }, "" },
    { "", { .handicaps = { { 100 } } }, "*at most 99*" },
    { "", { DCB_MATCH_PAIRS, 0 }, "*from 1 to 15*" },
    { "", { .minutes = 999, .handicaps = { { .extra_minutes = 1 } } }, "*from 1 to 999 minutes" },
    { "", { .minutes = 1, .increment = 601 }, "*from 0 to 600 seconds" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (cases[i].changes);
      g_autoptr (GError) error = NULL;
      const char *message = dcb_terms_check (&cases[i].terms, rules, &error) ? "" : error->message;

      if (!g_pattern_match_simple (cases[i].message, message))
        g_assert_cmpstr (message, ==, cases[i].message);
    }
}

/* Players are named by their first seat. */
static void
assert_terms_hold (DcbGame *game, const DcbTerms *terms)
{
  g_autofree char *xml = NULL;

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      const DcbHandicap *handicap = &terms->handicaps[*game->players[seat].name - '0'];

      g_assert_cmpint (game->setup.start.head_start[seat], ==, handicap->head_start);
      g_assert_cmpint (game->options.warned >> seat & 1, ==, handicap->warned);
      g_assert_cmpint (game->options.time_left[seat], ==, (gint64) (terms->minutes + handicap->extra_minutes) * 60000);
      g_assert_true (!handicap->fixes_forces || count_forces (game, seat) == handicap->forces);
    }
  g_assert_true (game->options.loses_on_time && game->options.increment == terms->increment);
  game->options.stated = TRUE;
  xml = dcb_test_game_xml (game);
  dcb_game_free (dcb_test_read_game (xml));
}

static DcbTerms
random_terms (const DcbRules *rules, DcbRandom *random)
{
  DcbTerms terms = { .minutes = 5, .increment = 2, .loses_on_time = TRUE };

  for (DcbHandicap *handicap = terms.handicaps; handicap < terms.handicaps + rules->settings.players; handicap++)
    {
      handicap->head_start = dcb_random_below (random, 3);
      handicap->fixes_forces = dcb_terms_forces_inert (rules) == NULL && dcb_random_below (random, 2);
      handicap->forces = dcb_random_below (random, MIN (rules->settings.deal + 1, 4));
      handicap->extra_minutes = dcb_random_below (random, 4);
      handicap->warned = dcb_random_below (random, 2);
    }
  return terms;
}

static void
test_handicaps_follow_their_player (void)
{
  DcbRandom random = { 14 };
  int with_forces = 0;

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 4);
      DcbTerms terms = random_terms (rules, &random);
      g_autoptr (DcbGame) game = NULL;
      g_autoptr (DcbGame) swapped = NULL;
      g_autoptr (DcbGame) rematch = NULL;

      if (rules->traits.drafts || !dcb_terms_check (&terms, rules, NULL))
        continue;
      game = dcb_terms_deal (&terms, rules, round);
      for (int seat = 0; seat < rules->settings.players; seat++)
        dcb_game_set_player (game, seat, (char[]){ (char) ('0' + seat), '\0' }, NULL, NULL);
      assert_terms_hold (game, &terms);
      game->options.time_left[0] = 1;
      swapped = dcb_game_swap_seats (game, NULL);
      g_assert_cmpstr (swapped->players[0].name, ==, "1");
      assert_terms_hold (swapped, &terms);
      rematch = dcb_game_deal_next (swapped, round + 1, NULL);
      assert_terms_hold (rematch, &terms);
      with_forces += game->options.forces.seats != 0;
    }
  g_assert_cmpint (with_forces, >, 50);
}

static void
test_swap_changes_only_forces (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("");
  const DcbTerms terms = { .handicaps = { FORCES (3), FORCES (1) } };
  g_autoptr (DcbGame) game = dcb_terms_deal (&terms, rules, 7);
  g_autoptr (DcbGame) swapped = dcb_game_swap_seats (game, NULL);

  for (int seat = 0; seat < 2; seat++)
    {
      int changed = 0;

      for (int i = 0; i < rules->settings.deal; i++)
        changed += swapped->setup.deal[seat][i] != game->setup.deal[seat][i];
      g_assert_cmpint (changed, ==, 2);
    }
}

int
main (int argc, char **argv)
{
  dcb_test_init_isolated (&argc, &argv);
  g_test_add_func ("/terms/refusals", test_refusals);
  g_test_add_func ("/terms/handicaps-follow-their-player", test_handicaps_follow_their_player);
  g_test_add_func ("/terms/swap-changes-only-forces", test_swap_changes_only_forces);
  return g_test_run ();
}
