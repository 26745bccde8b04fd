/* The measures of drama against a plain count, which reads each replayed game from the board alone. */
#include "dcb-balance.h"
#include "dcb-shard.h"
#include "dcb-test-rules.h"

typedef struct
{
  int lines, boxes, cards; /* so far */
  int turn;
  int points[DCB_MAX_PLAYERS]; /* by side, without komi; more is better */
  gboolean scored, bites, chose;
} Moment;

typedef struct
{
  double part[DCB_N_MEASURES], whole[DCB_N_MEASURES];
  double tracks[DCB_N_TRACKS][DCB_STAGES + 1];
} Count;

static int
count_boxes_with (const DcbPosition *position, int least_sides, DcbLine more)
{
  const DcbBoard *board = &position->rules->board;
  DcbLines drawn = position->drawn;
  int count = 0;

  if (more != DCB_NO_LINE)
    dcb_lines_add (&drawn, more);
  DCB_FOR_EACH_BOX (box, &board->boxes, position->rules->words)
    {
      int sides = dcb_lines_has (&drawn, dcb_line_from_dot (box, FALSE)) +
                  dcb_lines_has (&drawn, dcb_line_from_dot (box, TRUE)) +
                  dcb_lines_has (&drawn, dcb_line_from_dot (box + 1, TRUE)) +
                  dcb_lines_has (&drawn, dcb_line_from_dot (box + board->grid.columns, FALSE));

      count += sides >= least_sides;
    }
  return count;
}

static gboolean
adds_boxes_with (const DcbPosition *position, int sides, DcbLine line)
{
  return count_boxes_with (position, sides, line) > count_boxes_with (position, sides, DCB_NO_LINE);
}

static gboolean
box_is_open (const DcbPosition *position)
{
  return count_boxes_with (position, 3, DCB_NO_LINE) > count_boxes_with (position, 4, DCB_NO_LINE);
}

static int
count_safe (const DcbPosition *position, const DcbLines *lines)
{
  int safe = 0;

  DCB_FOR_EACH_LINE (line, lines, position->rules->words)
    safe += !adds_boxes_with (position, 3, line) && !adds_boxes_with (position, 4, line);
  return safe;
}

static gboolean
is_real_choice (const DcbPosition *position, const DcbMove *move)
{
  int allowed = dcb_lines_count (&position->legal, position->rules->words);

  if (position->step == DCB_STEP_CARDS)
    return box_is_open (position);
  return position->step == DCB_STEP_LINE && !adds_boxes_with (position, 4, move->line) && allowed > 1 &&
         2 * count_safe (position, &position->legal) < allowed;
}

static gboolean
bites (const DcbPosition *position, const DcbMove *move)
{
  DcbLines left;

  return move->kind == DCB_MOVE_PLAY && dcb_position_judge (position, move, &left) == DCB_VERDICT_STANDS &&
         (box_is_open (position) || count_safe (position, &left) == 0);
}

/* Of Moment: the start, and one after each move. */
static GArray *
list_moments (const DcbGame *game, DcbPosition *position)
{
  GArray *moments = g_array_new (FALSE, TRUE, sizeof (Moment));
  Moment now = { 0 };
  DcbPosition start;

  dcb_game_position (game, game->root, &start);
  *position = start;
  g_array_append_val (moments, now);
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      DcbPosition before = *position;

      dcb_position_apply (position, &node->move);
      now.turn = before.turns;
      now.chose = is_real_choice (&before, &node->move);
      now.lines += node->move.kind == DCB_MOVE_LINE;
      now.boxes += count_boxes_with (position, 4, DCB_NO_LINE) - count_boxes_with (&before, 4, DCB_NO_LINE);
      now.cards += node->move.kind == DCB_MOVE_PLAY ? node->move.n_cards + node->move.backed : 0;
      now.bites = bites (&before, &node->move);
      now.scored = memcmp (before.score, position->score, sizeof before.score) != 0;
      for (int side = 0; side < dcb_rules_sides (game->rules); side++)
        now.points[side] = dcb_rules_sign (game->rules) *
                           (dcb_position_team_score (position, side) - dcb_position_team_score (&start, side));
      g_array_append_val (moments, now);
    }
  return moments;
}

static int
lead_of (const Moment *moment, int side, int sides)
{
  int lead = G_MAXINT;

  for (int other = 0; other < sides; other++)
    lead = other != side ? MIN (lead, moment->points[side] - moment->points[other]) : lead;
  return lead;
}

static void
add (Count *count, DcbMeasure measure, double part, double whole)
{
  count->part[measure] += part;
  count->whole[measure] += whole;
}

static void
count_contest (Count *count, const Moment *first, const Moment *last, int sides)
{
  const Moment *settled = first;
  int winner = -1, points = 0, behind = 0;

  for (int side = 0; side < sides; side++)
    {
      winner = lead_of (last, side, sides) > 0 ? side : winner;
      points += ABS (last->points[side]);
    }
  for (const Moment *moment = first; winner >= 0 && moment <= last; moment++)
    if (moment->scored)
      {
        behind = MAX (behind, -lead_of (moment, winner, sides));
        settled = lead_of (moment, winner, sides) <= 0 ? first : settled == first ? moment : settled;
      }
  add (count, DCB_MEASURE_ROUTS, winner >= 0 && lead_of (last, winner, sides) >= (double) points / sides, 1);
  add (count, DCB_MEASURE_COMEBACKS, winner >= 0 && behind >= points / 10.0, 1);
  add (count, DCB_MEASURE_SETTLED, winner >= 0 ? settled->boxes : last->boxes, last->boxes);
  for (int stages = 1; stages <= DCB_STAGES; stages++)
    count->tracks[DCB_TRACK_SETTLED][stages] += winner >= 0 && settled->lines * DCB_STAGES <= stages * last->lines;
}

static void
count_pace (Count *count, const Moment *first, const Moment *last)
{
  int quiet = 0, longest = 0, lines_before_turn = 0, choices = 0, counted_turn = -1;
  gboolean early = FALSE, bitten = FALSE;

  for (const Moment *moment = first + 1; moment <= last; moment++)
    {
      quiet = moment->boxes == 0 && !bitten ? moment->lines : quiet;
      bitten |= moment->bites;
      early |= moment->bites && moment->lines <= last->lines / 4.0;
      lines_before_turn = moment->turn != moment[-1].turn ? moment[-1].lines : lines_before_turn;
      longest = MAX (longest, moment->lines - lines_before_turn);
      choices += moment->chose && counted_turn != moment->turn;
      counted_turn = moment->chose ? moment->turn : counted_turn;
      for (int stages = DCB_STAGES; moment->lines * DCB_STAGES <= stages * last->lines; stages--)
        {
          count->tracks[DCB_TRACK_BOXES][stages] += moment->boxes - moment[-1].boxes;
          count->tracks[DCB_TRACK_CARDS][stages] += moment->cards - moment[-1].cards;
        }
    }
  add (count, DCB_MEASURE_QUIET_OPENING, quiet, last->lines);
  add (count, DCB_MEASURE_LONGEST_TURN, longest, 1);
  add (count, DCB_MEASURE_CHOICE, choices, last->turn + 1);
  add (count, DCB_MEASURE_EARLY_CARDS, early, 1);
}

static void
count_game (Count *count, const DcbGame *game)
{
  DcbPosition end;
  g_autoptr (GArray) moments = list_moments (game, &end);
  const Moment *first = &g_array_index (moments, Moment, 0), *last = first + moments->len - 1;
  int kept = 0;

  count_contest (count, first, last, dcb_rules_sides (game->rules));
  count_pace (count, first, last);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    kept += end.seats[seat].n_hand + end.seats[seat].n_table;
  add (count, DCB_MEASURE_CARDS_PLAYED, last->cards, last->cards + kept);
}

static void
assert_figure (DcbFigure figure, double part, double whole)
{
  g_assert_cmpint (dcb_figure_is_known (figure), ==, whole > 0);
  if (whole > 0)
    g_assert_cmpfloat_with_epsilon (figure.value, part / whole, 1e-12);
}

static void
check_plain_count (const DcbRules *rules, const char *players, int games)
{
  g_autofree DcbTrial *trial = g_new (DcbTrial, 1);
  Count count = { 0 };

  g_assert_true (dcb_trial_init (trial, rules, players, 5, NULL) && dcb_trial_play (trial, 0, games, &(DcbWork){ 2 }));
  for (int index = 0; index < games; index++)
    {
      g_autoptr (DcbGame) game = dcb_trial_replay (trial, index, NULL);

      count_game (&count, game);
    }
  if (!dcb_rules_have_cards (rules))
    count.whole[DCB_MEASURE_CARDS_PLAYED] = count.whole[DCB_MEASURE_EARLY_CARDS] = 0;
  for (DcbMeasure measure = DCB_MEASURE_ROUTS; measure < DCB_N_MEASURES; measure++)
    assert_figure (dcb_trial_measure (trial, measure), count.part[measure], count.whole[measure]);
  for (int stages = 0; stages <= DCB_STAGES; stages++)
    {
      double wholes[DCB_N_TRACKS] = { count.whole[DCB_MEASURE_SETTLED], count.whole[DCB_MEASURE_CARDS_PLAYED], games };

      for (DcbTrack track = 0; track < DCB_N_TRACKS; track++)
        assert_figure (dcb_trial_track (trial, track, stages), count.tracks[track][stages], wholes[track]);
    }
}

static void
test_named_rules (void)
{
  static const char *const changes[] = {
    "",
    "table=0 deal=0 sacrifice=on",
    "turn-cap=3 opening=20",
    "players=3 race=9",
    "players=4 teams=on",
    "goal=fewest komi=-3",
    "surrender=forfeit draw=on",
    "worth.c3=-9 worth.b2=0",
    "columns=9 rows=8",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_rules (changes[i]);

      check_plain_count (rules, "medium", rules->words == 1 ? 30 : 3);
      check_plain_count (rules, rules->words == 1 ? "hard:4" : "easy", 2);
    }
}

static void
test_any_rules (void)
{
  DcbRandom random = { 7 };

  for (int i = 0; i < 120; i++)
    {
      g_autoptr (DcbRules) rules = dcb_test_random_rules (&random, 5);

      check_plain_count (rules, dcb_level_id (i % 3), 6);
    }
}

/* Random players do not mind the score, so they play the same games. */
static void
test_komi_earns_no_drama (void)
{
  g_autoptr (DcbRules) even = dcb_test_rules (""), handicapped = dcb_test_rules ("komi=12");
  g_autofree DcbTrial *trials = g_new (DcbTrial, 2);

  for (int i = 0; i < 2; i++)
    g_assert_true (dcb_trial_init (&trials[i], i ? handicapped : even, "random", 1, NULL) &&
                   dcb_trial_play (&trials[i], 0, 200, NULL));
  g_assert_cmpint (trials[0].tally.wins[1], <, trials[1].tally.wins[1]);
  g_assert_cmpmem (&trials[0].tally.drama, sizeof (DcbDrama), &trials[1].tally.drama, sizeof (DcbDrama));
}

/* The truth is that of a run so long that its own error is small. */
static void
test_intervals (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("columns=3 rows=4 race=4");
  g_autofree DcbTrial *all = g_new (DcbTrial, 1), *trial = g_new (DcbTrial, 1);
  static const DcbMeasure ratios[] = { DCB_MEASURE_SETTLED, DCB_MEASURE_QUIET_OPENING, DCB_MEASURE_CHOICE,
                                       DCB_MEASURE_LONGEST_TURN };
  int covered[G_N_ELEMENTS (ratios)] = { 0 };

  g_assert_true (dcb_trial_init (all, rules, "easy", 0, NULL) && dcb_trial_play (all, 0, 40000, NULL));
  for (int seed = 1; seed <= 400; seed++)
    {
      g_assert_true (dcb_trial_init (trial, rules, "easy", seed, NULL) && dcb_trial_play (trial, 0, 100, NULL));
      for (gsize i = 0; i < G_N_ELEMENTS (ratios); i++)
        {
          DcbFigure figure = dcb_trial_measure (trial, ratios[i]);
          double truth = dcb_trial_measure (all, ratios[i]).value;

          covered[i] += figure.low <= truth && truth <= figure.high;
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (ratios); i++)
    g_assert_cmpfloat_with_epsilon (covered[i], 380, 14);
}

/* By way of its JSON, from which a member may be taken. */
static DcbShard *
play_shard (const DcbRules *rules, const char *part, const char *without)
{
  g_autoptr (DcbShard) shard = dcb_shard_new (rules, "medium", 3, 500, NULL);
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  g_assert_true (dcb_shard_set_part (shard, part, NULL) && dcb_shard_play (shard, NULL));
  dcb_shard_write (shard, json);
  root = json_builder_get_root (json_builder_end_object (json));
  json_object_remove_member (json_node_get_object (root), without);
  text = json_to_string (root, FALSE);
  bytes = g_bytes_new_take (text, strlen (text));
  return dcb_shard_read (bytes, part, NULL);
}

static DcbShard *
merge_two (const DcbRules *rules, const char *without)
{
  g_autoptr (DcbMerger) merger = dcb_merger_new ();

  g_assert_true (dcb_merger_add (merger, play_shard (rules, "2/2", without), NULL));
  g_assert_true (dcb_merger_add (merger, play_shard (rules, "1/2", ""), NULL));
  return dcb_merger_finish (merger, NULL);
}

static void
test_shards (void)
{
  g_autoptr (DcbRules) rules = dcb_test_rules ("turn-cap=4");
  g_autoptr (DcbShard) whole = play_shard (rules, "1/1", "");
  g_autoptr (DcbShard) merged = merge_two (rules, "");
  g_autoptr (DcbShard) mixed = merge_two (rules, "drama");

  g_assert_cmpint (whole->trial.tally.drama.games, ==, 500);
  g_assert_cmpmem (&whole->trial.tally, sizeof (DcbTally), &merged->trial.tally, sizeof (DcbTally));
  /* Half of the games would pass for all of them. */
  g_assert_false (dcb_figure_is_known (dcb_trial_measure (&mixed->trial, DCB_MEASURE_ROUTS)));
  g_assert_false (dcb_figure_is_known (dcb_trial_measure (&mixed->trial, DCB_MEASURE_SETTLED)));
  g_assert_false (dcb_figure_is_known (dcb_trial_track (&mixed->trial, DCB_TRACK_BOXES, DCB_STAGES)));
  g_assert_cmpfloat (dcb_trial_mean (&mixed->trial, DCB_SPREAD_MARGIN).value, ==,
                     dcb_trial_mean (&whole->trial, DCB_SPREAD_MARGIN).value);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drama/named-rules", test_named_rules);
  g_test_add_func ("/drama/any-rules", test_any_rules);
  g_test_add_func ("/drama/komi-earns-no-drama", test_komi_earns_no_drama);
  g_test_add_func ("/drama/intervals", test_intervals);
  g_test_add_func ("/drama/shards", test_shards);
  return g_test_run ();
}
