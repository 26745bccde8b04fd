#include "dcb-player-record.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-game-search.h"
#include "dcb-player.h"

enum
{
  MOST_LATEST = 30 /* games that a trend sets against all before them */
};

#define CLEAR_CHANGE 2.0 /* standard errors */

char *
dcb_name_player (const char *name, const char *computer)
{
  DcbLevel level;

  if (computer == NULL)
    return g_strdup (name);
  return g_strdup_printf (_ ("Computer: %s"),
                          dcb_level_parse (computer, &level, NULL) ? dcb_level_name (level) : computer);
}

/* Groups as they are being gathered. */
typedef struct
{
  GArray *groups;
  GHashTable *places; /* from a borrowed key to an index, plus one */
} Grouping;

static void
group_clear (gpointer group)
{
  g_free (((DcbGameGroup *) group)->name);
}

static Grouping
begin_grouping (void)
{
  Grouping grouping = { g_array_new (FALSE, TRUE, sizeof (DcbGameGroup)), g_hash_table_new (g_str_hash, g_str_equal) };

  g_array_set_clear_func (grouping.groups, group_clear);
  return grouping;
}

/* A new one has no name yet. */
static DcbGameGroup *
group_for (const Grouping *grouping, const char *key)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (grouping->places, key));

  if (place == 0)
    {
      place = g_array_set_size (grouping->groups, grouping->groups->len + 1)->len;
      g_hash_table_insert (grouping->places, (gpointer) key, GUINT_TO_POINTER (place));
    }
  return &g_array_index (grouping->groups, DcbGameGroup, place - 1);
}

static DcbGameGroup *
group_for_seat (const Grouping *grouping, const DcbCollected *entry, int seat)
{
  DcbGameGroup *group = group_for (grouping, entry->identities[seat]);

  if (group->name == NULL)
    group->name = dcb_name_player (entry->names[seat], entry->computers[seat]);
  group->identity = entry->identities[seat];
  return group;
}

static int
most_games_first (gconstpointer a, gconstpointer b)
{
  return ((const DcbGameGroup *) b)->games - ((const DcbGameGroup *) a)->games;
}

/* A computer's identity starts with a control character. */
static int
people_first (gconstpointer a, gconstpointer b)
{
  int order =
      g_ascii_iscntrl (*((const DcbGameGroup *) a)->identity) - g_ascii_iscntrl (*((const DcbGameGroup *) b)->identity);

  return order != 0 ? order : most_games_first (a, b);
}

static GArray *
end_grouping (const Grouping *grouping, GCompareFunc order)
{
  g_hash_table_unref (grouping->places);
  g_array_sort (grouping->groups, order);
  return grouping->groups;
}

/* The first that is theirs, or -1. */
static int
seat_of (const DcbCollected *entry, const char *identity)
{
  for (int seat = 0; entry->names[seat] != NULL; seat++)
    if (g_str_equal (entry->identities[seat], identity))
      return seat;
  return -1;
}

/* Against the whole table, or against one `rival` by who came out ahead. */
static void
count_game (DcbGameGroup *group, const DcbCollected *entry, int seat, int rival)
{
  const DcbScorecard *card = dcb_collected_scorecard (entry);
  double lost;

  group->games++;
  group->analysed += dcb_scorecard_is_analysed (card);
  group->errors += dcb_scorecard_count (card, 1U << seat, &lost);
  if (rival < 0)
    dcb_record_count (&group->results, entry, seat);
  else if (entry->end.known.step == DCB_STEP_OVER)
    {
      int lead = dcb_position_compare_seats (&entry->end.known, seat, rival);

      ++*(lead > 0 ? &group->results.won : lead < 0 ? &group->results.lost : &group->results.tied);
    }
}

GArray *
dcb_collection_players (GPtrArray *entries)
{
  Grouping players = begin_grouping ();

  for (guint i = 0; i < entries->len; i++)
    {
      const DcbCollected *entry = entries->pdata[i];

      for (int seat = 0; entry->names[seat] != NULL; seat++)
        if (seat_of (entry, entry->identities[seat]) == seat)
          count_game (group_for_seat (&players, entry, seat), entry, seat, -1);
    }
  return end_grouping (&players, people_first);
}

static guint
rivals_of (const DcbCollected *entry, int seat)
{
  return dcb_rules_all_seats (entry->end.known.rules) & ~dcb_rules_side_of (entry->end.known.rules, seat);
}

/* The means are sums so far, and the error of the luck a sum of squares. */
static void
add_outing (DcbPlayerRecord *record, const DcbCollected *entry, int seat, DcbHabit *habits)
{
  const DcbScorecard *card = dcb_collected_scorecard (entry);
  DcbOuting outing = { entry, seat };
  double rivals_lost;

  for (const DcbLapse *lapse = card->lapses; lapse < card->lapses + card->n_lapses; lapse++)
    if (lapse->seat == seat)
      {
        outing.errors++;
        habits[lapse->kind].games += outing.of_kind[lapse->kind]++ == 0;
        habits[lapse->kind].errors++;
        habits[lapse->kind].lost += lapse->loss;
        record->marks[lapse->mark]++;
        record->lost += lapse->loss;
      }
  g_array_append_val (record->outings, outing);
  dcb_scorecard_count (card, rivals_of (entry, seat), &rivals_lost);
  record->rivals_lost += rivals_lost / __builtin_popcount (rivals_of (entry, seat));
  record->weighed += card->luck.weighed;
  record->luck += card->luck.points[seat];
  record->luck_error += card->luck.error[seat] * card->luck.error[seat];
}

typedef struct
{
  double mean, variance;
} Spread;

static Spread
spread_of (const DcbOuting *outings, int count, int kind)
{
  double sum = 0, squares = 0;

  for (int i = 0; i < count; i++)
    {
      double errors = kind == DCB_ANY_KIND ? outings[i].errors : outings[i].of_kind[kind];

      sum += errors;
      squares += errors * errors;
    }
  return (Spread){ sum / count, (squares - sum * sum / count) / (count - 1) };
}

/* Errors come in clusters, so the games' own spread counts; but it is never taken for less than chance would give. */
static DcbErrorTrend
find_trend (const GArray *all, int kind)
{
  const DcbOuting *outings = (const DcbOuting *) all->data;
  int count = (int) all->len, latest = MIN (count / 2, MOST_LATEST), earlier = count - latest;
  Spread before, now;
  double by_chance, error;

  if (count < DCB_GAMES_FOR_TREND)
    return (DcbErrorTrend){ DCB_TOO_FEW_GAMES };
  before = spread_of (outings, earlier, kind);
  now = spread_of (outings + earlier, latest, kind);
  by_chance = (before.mean * earlier + now.mean * latest) / count;
  error = sqrt (MAX (before.variance, by_chance) / earlier + MAX (now.variance, by_chance) / latest);
  return (DcbErrorTrend){ fabs (now.mean - before.mean) <= CLEAR_CHANGE * error ? DCB_NO_CLEAR_CHANGE
                          : now.mean < before.mean                              ? DCB_GETTING_RARER
                                                                                : DCB_GETTING_COMMONER,
                          latest, before.mean, now.mean };
}

static int
commonest_first (gconstpointer a, gconstpointer b)
{
  const DcbHabit *one = a, *other = b;

  if (one->kind == DCB_KIND_OTHER || other->kind == DCB_KIND_OTHER)
    return one->kind == DCB_KIND_OTHER ? 1 : -1;
  return one->errors != other->errors ? other->errors - one->errors
                                      : (other->lost > one->lost) - (other->lost < one->lost);
}

static void
conclude (DcbPlayerRecord *record, DcbHabit *habits)
{
  record->lost /= MAX (record->outings->len, 1);
  record->rivals_lost /= MAX (record->outings->len, 1);
  record->luck /= MAX (record->weighed, 1);
  record->luck_error = sqrt (record->luck_error) / MAX (record->weighed, 1);
  record->trend = find_trend (record->outings, DCB_ANY_KIND);
  for (int kind = 0; kind < DCB_ERROR_KINDS; kind++)
    if (habits[kind].errors > 0)
      {
        habits[kind].kind = kind;
        habits[kind].trend = find_trend (record->outings, kind);
        g_array_append_val (record->habits, habits[kind]);
      }
  g_array_sort (record->habits, commonest_first);
}

static void
count_state (DcbPlayerRecord *record, const DcbCollected *entry)
{
  DcbAnalysisState state = dcb_collected_scorecard (entry)->state;

  record->hidden += state == DCB_KEPT_SECRET;
  record->unanalysed += state == DCB_NOT_ANALYSED;
  if (state == DCB_NOT_ANALYSED || state == DCB_LUCK_NOT_WEIGHED)
    g_ptr_array_insert (record->wanted, 0, entry->file);
}

DcbPlayerRecord *
dcb_player_record_new (GPtrArray *entries, const char *identity, const char *search)
{
  g_autoptr (DcbGameSearch) filter = dcb_game_search_new (search, entries);
  DcbPlayerRecord *record = g_new0 (DcbPlayerRecord, 1);
  Grouping opponents = begin_grouping (), variants = begin_grouping ();
  DcbHabit habits[DCB_ERROR_KINDS] = { 0 };

  record->entries = g_ptr_array_ref (entries);
  record->wanted = g_ptr_array_new ();
  record->outings = g_array_new (FALSE, FALSE, sizeof (DcbOuting));
  record->habits = g_array_new (FALSE, FALSE, sizeof (DcbHabit));
  for (guint i = entries->len; i-- > 0;)
    {
      const DcbCollected *entry = entries->pdata[i];
      int seat = seat_of (entry, identity);
      DcbGameGroup *variant;

      if (seat < 0 || dcb_collected_scorecard (entry)->is_practice || !dcb_game_search_matches (filter, entry))
        continue;
      record->colour = entry->colours[seat];
      count_game (&record->all, entry, seat, -1);
      count_state (record, entry);
      variant = group_for (&variants, entry->variant);
      if (variant->name == NULL)
        variant->name = g_strdup (entry->variant);
      count_game (variant, entry, seat, -1);
      DCB_FOR_EACH_BIT (rival, rivals_of (entry, seat))
        if (seat_of (entry, entry->identities[rival]) == (int) rival)
          count_game (group_for_seat (&opponents, entry, (int) rival), entry, seat, (int) rival);
      if (dcb_scorecard_is_analysed (dcb_collected_scorecard (entry)))
        add_outing (record, entry, seat, habits);
    }
  record->opponents = end_grouping (&opponents, most_games_first);
  record->variants = end_grouping (&variants, most_games_first);
  conclude (record, habits);
  return record;
}

void
dcb_player_record_free (DcbPlayerRecord *record)
{
  if (record == NULL)
    return;
  g_ptr_array_unref (record->entries);
  g_ptr_array_unref (record->wanted);
  g_array_unref (record->outings);
  g_array_unref (record->opponents);
  g_array_unref (record->variants);
  g_array_unref (record->habits);
  g_free (record);
}

GArray *
dcb_player_record_errors (const DcbPlayerRecord *record, int kind)
{
  GArray *errors = g_array_new (FALSE, FALSE, sizeof (DcbPastError));

  for (guint age = 0; age < record->outings->len; age++)
    {
      const DcbOuting *outing = &g_array_index (record->outings, DcbOuting, record->outings->len - 1 - age);
      const DcbScorecard *card = dcb_collected_scorecard (outing->entry);

      for (const DcbLapse *lapse = card->lapses; lapse < card->lapses + card->n_lapses; lapse++)
        if (lapse->seat == outing->seat && (kind == DCB_ANY_KIND || lapse->kind == kind))
          g_array_append_vals (errors, &(DcbPastError){ outing->entry, *lapse, (int) age }, 1);
    }
  return errors;
}
