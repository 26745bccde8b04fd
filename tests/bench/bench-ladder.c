/* Each level against the one below, on random variants with house rules. docs/measurements.md gives the method. */
#include <stdio.h>

#include "dcb-files.h"
#include "dcb-house-variants.h"
#include "dcb-library.h"
#include "dcb-self-play.h"

static const double SETTLED = 0.9; /* of the deals */

enum
{
  TEST_DEALS = 30
};

static gint64 seed = 1;
static int first, n_variants = 20, n_games = 120, n_sides = 2;
static char *level_name, *built_in, *folder;
static gboolean quiet;

static const GOptionEntry options[] = {
  { "level", 0, 0, G_OPTION_ARG_STRING, &level_name, "The stronger player (medium)", "LEVEL" },
  { "sides", 0, 0, G_OPTION_ARG_INT, &n_sides, "Players or teams in each variant (2)", "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Chooses the variants and the deals (1)", "N" },
  { "first", 0, 0, G_OPTION_ARG_INT, &first, "The number of the first variant (0)", "N" },
  { "variants", 0, 0, G_OPTION_ARG_INT, &n_variants, "How many variants (20)", "N" },
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games on each (120)", "N" },
  { "built-in", 0, 0, G_OPTION_ARG_STRING, &built_in, "Play this variant instead", "NAME" },
  { "save", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Write the variants that fall short there", "FOLDER" },
  { "quiet", 0, 0, G_OPTION_ARG_NONE, &quiet, "List only those" },
  { NULL },
};

/* A bit for each winning seat. One side has a level of its own. */
static guint
play (const DcbRules *rules, DcbRandom deal, int side, DcbLevel level, DcbLevel others)
{
  DcbContestant seats[DCB_MAX_PLAYERS] = { 0 };
  DcbPlayedGame game;

  for (int seat = 0; seat < rules->settings.players; seat++)
    seats[seat].level = seat % dcb_rules_sides (rules) == side ? level : others;
  dcb_setup_deal (&game.setup, rules, &deal);
  dcb_self_play (&game, rules, seats, &deal, NULL, NULL);
  return dcb_position_winners (&game.end);
}

/* Each deal is played from every side, and those who tie share the win. */
static double
score (const DcbRules *rules, guint64 deals, int games, DcbLevel level, DcbLevel others)
{
  int sides = dcb_rules_sides (rules), count = (games + sides - 1) / sides * sides;
  double sum = 0;

  g_assert (sides > 0);
  for (int i = 0; i < count; i++)
    {
      guint winners =
          play (rules, dcb_random_stream (deals, i / sides), i % sides, level, others) & ((1U << sides) - 1);

      sum += winners >> i % sides & 1 ? 1.0 / __builtin_popcount (winners) : 0;
    }
  return sum / count;
}

/* 62% with two sides and 42% with three; with more, the same odds against each rival as with three. */
static double
aim (const DcbRules *rules)
{
  int sides = dcb_rules_sides (rules);

  return sides == 2 ? 0.62 : 0.42 / (0.42 + 0.29 * (sides - 1));
}

/* Whether some level reaches the aim even against `random`. */
static gboolean
has_room (const DcbRules *rules, guint64 deals)
{
  for (DcbLevel level = DCB_LEVEL_EASY; level <= DCB_LEVEL_HARD; level++)
    if (score (rules, deals, TEST_DEALS * dcb_rules_sides (rules), level, DCB_LEVEL_RANDOM) >= aim (rules))
      return TRUE;
  return FALSE;
}

/* Whether the seat and the cards give the same result, whichever of the two levels sits in every seat. */
static gboolean
is_settled_by_deal (const DcbRules *rules, guint64 deals, DcbLevel level)
{
  int changed = 0;

  for (int i = 0; i < TEST_DEALS && changed <= (1 - SETTLED) * TEST_DEALS; i++)
    {
      DcbRandom deal = dcb_random_stream (deals, i);

      changed += play (rules, deal, 0, level, level) != play (rules, deal, 0, level - 1, level - 1);
    }
  return changed <= (1 - SETTLED) * TEST_DEALS;
}

static void
save (const DcbRules *rules, int number)
{
  g_autofree char *name = g_strdup_printf ("%d.dcbv", number);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;

  if (!dcb_variant_save (rules->variant, file, NULL, &error))
    g_printerr ("%s\n", error->message);
}

typedef struct
{
  int played, met;          /* all variants */
  int skilful, skilful_met; /* those where skill can matter */
  double sum, least;        /* of their scores */
} Totals;

/* The two tests of skill come first, on deals of their own, and neither sets the two levels against each other. */
static void
try_variant (const DcbRules *rules, int number, DcbLevel level, Totals *totals)
{
  DcbRandom random = dcb_random_stream (~(guint64) seed, number);
  guint64 test_deals = dcb_random_next (&random), deals = dcb_random_next (&random);
  const char *excuse = !has_room (rules, test_deals)                   ? "no room"
                       : is_settled_by_deal (rules, test_deals, level) ? "settled"
                                                                       : NULL;
  double result = score (rules, deals, n_games, level, level - 1);
  gboolean met = result >= aim (rules), short_of_aim = !met && excuse == NULL;
  g_autofree char *description = dcb_house_variant_describe (rules);

  totals->played++;
  totals->met += met;
  if (excuse == NULL)
    {
      totals->skilful++;
      totals->skilful_met += met;
      totals->sum += result;
      totals->least = MIN (totals->least, result);
    }
  if (short_of_aim || !quiet)
    printf ("%4d %5.1f%% %-7s %s\n", number, 100 * result, excuse != NULL ? excuse : met ? "" : "SHORT", description);
  if (short_of_aim && folder != NULL)
    save (rules, number);
}

static gboolean
read_options (int *argc, char ***argv, DcbLevel *level, DcbRules **rules, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (DcbVariant) variant = NULL;
  const char *fault = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, argc, argv, error) ||
      (level_name != NULL && !dcb_level_parse (level_name, level, error)))
    return FALSE;
  variant = built_in != NULL ? dcb_variant_built_in (built_in) : NULL;
  if (*level == DCB_LEVEL_RANDOM)
    fault = "--level: there is no level below random";
  else if (n_sides < 2 || n_sides > DCB_MAX_PLAYERS)
    fault = "--sides must be from 2 to 6";
  else if (first < 0 || n_variants < 1 || n_games < 1)
    fault = "--variants and --games must be 1 or more, and --first 0 or more";
  else if (built_in != NULL && variant == NULL)
    fault = "--built-in: `dcb-cli variants` lists the names";
  if (fault != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);
  else if (variant != NULL)
    *rules = dcb_rules_new (variant, NULL);
  return fault == NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (DcbRules) named = NULL;
  g_autoptr (GError) error = NULL;
  DcbLevel level = DCB_LEVEL_MEDIUM;
  Totals totals = { .least = 1 };

  if (!read_options (&argc, &argv, &level, &named, &error))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  if (named != NULL)
    try_variant (named, 0, level, &totals);
  for (int i = 0; named == NULL && i < n_variants; i++)
    {
      g_autoptr (DcbRules) rules = dcb_house_variant (seed, first + i, n_sides);

      try_variant (rules, first + i, level, &totals);
      fflush (stdout);
    }
  printf ("%s against %s: the aim is met on %d of %d variants, and on %d of the %d where skill can matter",
          dcb_level_id (level), dcb_level_id (level - 1), totals.met, totals.played, totals.skilful_met,
          totals.skilful);
  if (totals.skilful > 0)
    printf (" (mean %.1f%%, least %.1f%%)", 100 * totals.sum / totals.skilful, 100 * totals.least);
  putchar ('\n');
  return 0;
}
