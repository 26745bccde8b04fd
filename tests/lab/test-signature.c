/* Pins what seeds play to one number, so that the version of play in shards rises when it must, and only then. */
#include "dcb-library.h"
#include "dcb-moves.h"
#include "dcb-play-version.h"
#include "dcb-shard.h"

typedef struct
{
  const char *variant, *changes, *players;
  int games;
} Run;

/* Every level has its own effort somewhere, since that is what a shard's players get. */
static const Run plain_runs[] = {
  { "standard", "", "random", 60 },
  { "standard", "", "easy,medium", 120 },
  { "standard", "", "medium,medium:no-cards", 40 },
  { "standard", "", "hard,expert:200", 4 },
  { "standard", "columns=9 rows=9", "medium,hard:8", 2 },
  { "standard", "draw=on duration=turn deck.join-opponent=3 deck.join-own=3", "medium,easy", 40 },
  { "quick", "", "expert,hard", 2 },
  { "classic", "", "random,easy", 40 },
  { "classic", "", "medium", 60 },
  { "classic", "", "hard,expert:200", 4 },
  { "as-written", "", "medium,easy", 40 },
  { "balanced", "", "medium", 40 },
  { "courtyard", "", "medium,hard:16", 4 },
  { "equal-forces", "", "medium", 40 },
  { "forfeit", "", "medium,hard:16", 4 },
  { "line-ownership", "", "medium,easy", 40 },
  { "open-boxes", "", "medium", 40 },
  { "sacrifice", "", "medium,hard:16", 4 },
  { "three-players", "", "easy,medium,hard:16", 6 },
  { "partners", "", "medium,hard:16", 4 },
  { "partners", "", "medium,easy", 40 },
  { "party", "", "medium", 20 },
};

static const Run house_runs[] = {
  { "misere", "", "medium,easy", 20 },
  { "misere", "", "hard:16,expert:50", 2 },
  { "treasure", "", "medium,easy", 20 },
  { "treasure", "sacrifice=on", "medium,hard:8", 2 },
  { "draft", "", "medium,random", 20 },
  { "draft", "", "medium,hard:16", 2 },
  { "tricks", "", "medium,easy", 20 },
  { "tricks", "duration=turn hands=open", "medium,hard:16", 2 },
  { "standard", "race=9 komi=-2 opening=12", "medium,easy", 20 },
  { "standard", "goal=fewest", "medium,easy", 20 },
  { "classic", "goal=fewest turn-cap=2", "medium,easy", 10 },
  { "partners", "turn-cap=1", "medium,easy", 10 },
  { "three-players", "turn-cap=3 worth.c3=-5", "medium", 10 },
};

static void
add_number (GChecksum *sum, gint64 number)
{
  gint64 bytes = GINT64_TO_LE (number);

  g_checksum_update (sum, (const guchar *) &bytes, sizeof bytes);
}

/* By name, so that neither a file format nor the numbering of cards and lines is part of the signature. */
static void
add_name (GChecksum *sum, const char *name)
{
  g_checksum_update (sum, (const guchar *) name, (gssize) strlen (name) + 1);
}

static void
add_cards (GChecksum *sum, const DcbGame *game, const DcbCard *cards, int count)
{
  for (int i = 0; i < count; i++)
    add_name (sum, dcb_variant_card_id (game->rules->variant, cards[i]));
}

static void
add_game (GChecksum *sum, const DcbGame *game)
{
  const DcbSettings *settings = &game->rules->settings;

  add_number (sum, game->setup.first);
  for (int seat = 0; seat < settings->players; seat++)
    {
      add_cards (sum, game, game->setup.deal[seat], settings->deal);
      add_cards (sum, game, game->setup.reveal[seat], settings->table);
    }
  add_cards (sum, game, game->setup.stock, game->setup.n_stock);
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      const DcbMove *move = &node->move;

      add_name (sum, move->kind == DCB_MOVE_LINE ? dcb_grid_line_name (&game->rules->board.grid, move->line).text
                                                 : dcb_move_kind_id (move->kind));
      add_cards (sum, game, move->cards, move->n_cards);
      add_number (sum, move->backed);
    }
}

static DcbRules *
make_rules (const char *name, const char *changes)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in (name);
  g_auto (GStrv) words = g_strsplit (changes, " ", -1);

  for (char **word = words; *word != NULL; word++)
    g_assert_true (dcb_variant_assign (variant, *word, NULL));
  return dcb_rules_new (variant, NULL);
}

/* Every move of every game, and then the counts of a shard, which finds its games by another path. */
static void
add_run (GChecksum *sum, DcbShard *shard)
{
  const DcbTally *tally = &shard->trial.tally;

  for (gint64 index = 0; index < shard->games; index++)
    {
      g_autoptr (DcbGame) game = dcb_trial_replay (&shard->trial, index, NULL);

      add_game (sum, game);
    }
  g_assert_true (dcb_shard_set_part (shard, "2/2", NULL));
  g_assert_true (dcb_shard_play (shard, &(DcbWork){ 2 }));
  add_number (sum, tally->games);
  add_number (sum, tally->lead);
  add_number (sum, tally->lead_squares);
  for (int seat = 0; seat < shard->rules->settings.players; seat++)
    {
      add_number (sum, tally->wins[seat]);
      add_number (sum, tally->wins_by_player[seat]);
    }
}

static guint32
compute_signature (const Run *runs, gsize count)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *digits = NULL;

  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (DcbRules) rules = make_rules (runs[i].variant, runs[i].changes);
      g_autoptr (GError) error = NULL;
      g_autoptr (DcbShard) shard = dcb_shard_new (rules, runs[i].players, 1 + i, runs[i].games, &error);

      g_assert_no_error (error);
      add_run (sum, shard);
    }
  digits = g_strndup (g_checksum_get_string (sum), 8);
  return g_ascii_strtoull (digits, NULL, 16);
}

static gboolean
signatures_equal (DcbPlaySignature a, DcbPlaySignature b)
{
  return a.plain == b.plain && a.house == b.house;
}

static void
test_signature (void)
{
  DcbPlaySignature signature = { compute_signature (plain_runs, G_N_ELEMENTS (plain_runs)),
                                 compute_signature (house_runs, G_N_ELEMENTS (house_runs)) };

  /* A version that plays as the one before would only keep good shards apart. */
  for (int version = 1; version < DCB_PLAY_VERSION; version++)
    g_assert_false (signatures_equal (dcb_play_signatures[version], dcb_play_signatures[version - 1]));
  if (!signatures_equal (signature, dcb_play_signatures[DCB_PLAY_VERSION - 1]))
    g_test_fail_printf (
        "Seeds no longer play the games of version %d. If that is meant, raise the version: add { 0x%08X, 0x%08X } to "
        "the end of dcb_play_signatures in src/lab/dcb-play-version.h, and see docs/players.md.",
        DCB_PLAY_VERSION, signature.plain, signature.house);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/signature/play", test_signature);
  return g_test_run ();
}
