/* Learns the values of a duel from self-play, and prints src/engine/duel/dcb-duel-weights.inc.
 *
 * usage: make-duel-weights GAMES
 *
 * In each position every count of forces takes the move that looks best against the rival's likely counts, and the
 * network is drawn towards what those moves lead to. */
#include <math.h>
#include <stdio.h>

#include "dcb-card-choice.h"
#include "dcb-duel-net.h"
#include "dcb-duel-odds.h"
#include "dcb-odds.h"
#include "dcb-threats.h"

static const float RATE = 0.002F, LAST_RATE = 0.00004F;
static const float DECAY = 0.01F;       /* of every weight, beside the rate */
static const float TINY = 1e-12F;       /* keeps sums from the slow numbers near 0 */
static const float FORESIGHT = 0.7F;    /* how much of what is learnt of a position passes to the one before */
static const float BOXES_WEIGHT = 0.5F; /* in the loss, beside the chance */
static const float WHIM = 0.02F;        /* a move that is this much worse is played about a third as often */

enum
{
  BATCH = 256,
  LESSONS_PER_BATCH = 96, /* so each is studied nearly three times */
  MEMORY = 1 << 17,
  LONGEST_GAME = 128,
};

typedef struct
{
  DcbDuelFeatures features;
  DcbDuelWorth target;
} Lesson;

typedef struct
{
  Lesson lesson;
  DcbDuelWorth expected;     /* of the position that followed */
  int left[DCB_DUEL_COUNTS]; /* the forces that each count has there; -1 if it would have moved otherwise */
  int seat;
} Turn;

/* Each feature has a slope beside its rows, so that values that are rarely seen learn from their neighbours. */
typedef struct
{
  float first[DCB_DUEL_ROWS][DCB_DUEL_WIDE];
  float slopes[DCB_DUEL_FEATURES][DCB_DUEL_WIDE];
  float second[DCB_DUEL_WIDE + 1][DCB_DUEL_NARROW];
  float third[DCB_DUEL_NARROW + 1][DCB_DUEL_OUTPUTS];
} Layers;

typedef union
{
  Layers layers;
  float all[sizeof (Layers) / sizeof (float)];
} Parameters;

static Parameters learnt, gradient, mean, spread;
static DcbDuelNet playing;
static Lesson memory[MEMORY];
static int first_rows[DCB_DUEL_FEATURES + 1];
static DcbRandom chance = { 1 };
static gint64 n_lessons, n_batches;
static double squared_error;

static float
uniform (void)
{
  return (float) dcb_random_below (&chance, 1 << 20) / (1 << 20);
}

DCB_INLINE float
place_in_feature (int feature, int row)
{
  int range = first_rows[feature + 1] - first_rows[feature];

  return (float) (2 * (row - first_rows[feature]) - range + 1) / (float) MIN (range, 8);
}

DCB_INLINE void
add_scaled (float *restrict sums, const float *restrict values, float scale, int count)
{
  for (int i = 0; i < count; i++)
    sums[i] += scale * values[i];
}

DCB_INLINE void
pass_back (float (*weights)[DCB_DUEL_NARROW], float (*changes)[DCB_DUEL_NARROW], const float *inputs, int n_inputs,
           const float *errors, float *input_errors)
{
  add_scaled (changes[n_inputs], errors, 1, DCB_DUEL_NARROW);
  for (int input = 0; input < n_inputs; input++)
    {
      float sums[8] = { 0 };

      input_errors[input] = 0;
      if (inputs[input] == 0)
        continue;
      add_scaled (changes[input], errors, inputs[input], DCB_DUEL_NARROW);
      for (int at = 0; at < DCB_DUEL_NARROW; at += 8)
        for (int i = 0; i < 8; i++)
          sums[i] += weights[input][at + i] * errors[at + i];
      input_errors[input] = ((sums[0] + sums[1]) + (sums[2] + sums[3])) + ((sums[4] + sums[5]) + (sums[6] + sums[7]));
    }
}

DCB_HOT static void
study (const Lesson *lesson)
{
  const DcbDuelFeatures *features = &lesson->features;
  Layers *changes = &gradient.layers;
  DcbDuelLayers layers, errors;

  dcb_duel_net_run (&playing, features, &layers);
  for (int cell = 0; cell < DCB_DUEL_CELLS; cell++)
    {
      int at = dcb_duel_cell (features->heir, cell / DCB_DUEL_COUNTS, cell % DCB_DUEL_COUNTS);
      float win = features->heir == 0 ? lesson->target.chance[at] : 1 - lesson->target.chance[at];
      float gain = (features->heir == 0 ? 1.0F : -1.0F) * lesson->target.boxes[at] - (float) features->lead;

      errors.outputs[cell] = layers.outputs[cell] - win;
      errors.outputs[DCB_DUEL_CELLS + cell] =
          BOXES_WEIGHT * (layers.outputs[DCB_DUEL_CELLS + cell] - gain / DCB_DUEL_BOX_SCALE);
      squared_error += errors.outputs[cell] * errors.outputs[cell] / (DCB_DUEL_CELLS * BATCH);
    }
  pass_back (playing.third, changes->third, layers.narrow, DCB_DUEL_NARROW, errors.outputs, errors.narrow);
  pass_back (playing.second, changes->second, layers.wide, DCB_DUEL_WIDE, errors.narrow, errors.wide);
  for (int feature = 0; feature < DCB_DUEL_FEATURES; feature++)
    add_scaled (changes->first[features->rows[feature]], errors.wide, 1, DCB_DUEL_WIDE);
}

DCB_INLINE void
publish (void)
{
  const Layers *layers = &learnt.layers;

  for (int feature = 0; feature < DCB_DUEL_FEATURES; feature++)
    for (int row = first_rows[feature]; row < first_rows[feature + 1]; row++)
      {
        float place = place_in_feature (feature, row);

        for (int i = 0; i < DCB_DUEL_WIDE; i++)
          {
            float weight = DCB_DUEL_GRAIN * (layers->first[row][i] + place * layers->slopes[feature][i]);

            playing.first[row][i] = (gint16) (int) (weight + copysignf (0.5F, weight));
          }
      }
  memcpy (playing.second, layers->second, sizeof playing.second);
  memcpy (playing.third, layers->third, sizeof playing.third);
}

/* By Kingma and Ba's Adam. */
DCB_HOT static void
update (float rate)
{
  for (int feature = 0; feature < DCB_DUEL_FEATURES; feature++)
    for (int row = first_rows[feature]; row < first_rows[feature + 1]; row++)
      add_scaled (gradient.layers.slopes[feature], gradient.layers.first[row], place_in_feature (feature, row),
                  DCB_DUEL_WIDE);
  for (gsize i = 0; i < G_N_ELEMENTS (learnt.all); i++)
    {
      mean.all[i] += 0.1F * (gradient.all[i] + TINY - mean.all[i]);
      spread.all[i] += 0.002F * (gradient.all[i] * gradient.all[i] + TINY - spread.all[i]);
      learnt.all[i] -= rate * (mean.all[i] / (sqrtf (spread.all[i]) + 0.01F) + DECAY * learnt.all[i]);
      gradient.all[i] = 0;
    }
  publish ();
}

static void
remember (const Lesson *lesson, float rate)
{
  memory[n_lessons++ % MEMORY] = *lesson;
  if (n_lessons % LESSONS_PER_BATCH != 0 || n_lessons < MEMORY / 8)
    return;
  for (int i = 0; i < BATCH; i++)
    study (&memory[dcb_random_below (&chance, (int) MIN (n_lessons, MEMORY))]);
  n_batches++;
  update (rate * (float) MIN (n_batches, 500) / 500);
}

static void
add_row (DcbDuelWorth *to, int seat, int forces, const DcbDuelWorth *from, int left, float scale)
{
  for (int rival = 0; rival < DCB_DUEL_COUNTS; rival++)
    {
      to->chance[dcb_duel_cell (seat, forces, rival)] += scale * from->chance[dcb_duel_cell (seat, left, rival)];
      to->boxes[dcb_duel_cell (seat, forces, rival)] += scale * from->boxes[dcb_duel_cell (seat, left, rival)];
    }
}

/* Moves as the true hand would, but for whims. */
static void
take_turn (DcbPosition *position, const DcbDuelOdds *odds, float whim, Turn *turn)
{
  int seat = position->turn, own = MIN (dcb_seat_forces (position, seat), DCB_DUEL_COUNTS - 1);
  DcbMove moves[DCB_DUEL_MAX_MOVES];
  DcbDuelWorth worths[DCB_DUEL_MAX_MOVES];
  int count = dcb_duel_list_moves (position, moves), best[DCB_DUEL_COUNTS] = { 0 }, made = 0;
  float belief[DCB_DUEL_COUNTS], most[DCB_DUEL_COUNTS] = { 0 }, liked = 0;
  DcbPosition after;

  *turn = (Turn){ .seat = seat };
  dcb_duel_describe (position, &turn->lesson.features);
  dcb_duel_belief (position, !seat, odds, belief);
  for (int i = 0; i < count; i++)
    {
      dcb_position_copy (&after, position);
      dcb_duel_follow (&after, &moves[i]);
      dcb_duel_net_value (&playing, &after, &worths[i]);
      for (int forces = dcb_duel_forces_needed (position, &moves[i]); forces < DCB_DUEL_COUNTS; forces++)
        {
          float value = dcb_duel_utility (&worths[i], seat, forces - dcb_play_forces (&moves[i]), belief);
          float liking = forces == own ? value - whim * logf (-logf (uniform () + 1e-7F)) : 0;

          if (i == 0 || value > most[forces])
            {
              most[forces] = value;
              best[forces] = i;
            }
          if (forces == own && (i == 0 || liking > liked))
            {
              liked = liking;
              made = i;
            }
        }
    }
  for (int forces = 0; forces < DCB_DUEL_COUNTS; forces++)
    {
      int left = forces - dcb_play_forces (&moves[best[forces]]);

      add_row (&turn->lesson.target, seat, forces, &worths[best[forces]], left, 1);
      turn->left[forces] = best[forces] == made ? left : -1;
    }
  turn->expected = worths[made];
  dcb_duel_follow (position, &moves[made]);
}

/* Tables are of every quality, and the first lines are often drawn as by a player who does not think about them. */
static void
open_game (DcbPosition *position, const DcbRules *rules, DcbSetup *setup)
{
  int careless = dcb_random_below (&chance, 26);

  dcb_setup_deal (setup, rules, &chance);
  for (int seat = 0; seat < 2; seat++)
    {
      DcbCard table[DCB_MAX_TABLE];

      dcb_random_shuffle (&chance, setup->deal[seat], rules->settings.deal, DCB_DUEL_TABLE);
      dcb_choose_table (rules, setup->deal[seat], &chance, table);
      dcb_setup_pick (setup, rules, seat, uniform () < 0.35F ? setup->deal[seat] : table);
    }
  dcb_position_start (position, rules, setup);
  while (rules->n_lines - position->lines_left < careless || position->step != DCB_STEP_LINE)
    {
      DcbMove move = dcb_move_pass ();
      DcbLines safe;

      dcb_board_safe_lines (&rules->board, &position->drawn, &safe, 1);
      dcb_lines_and (&safe, &safe, &position->legal, 1);
      if (position->step == DCB_STEP_LINE && !dcb_lines_any (&safe, 1))
        break;
      if (position->step == DCB_STEP_LINE)
        move = dcb_move_line (dcb_lines_pick (&safe, &chance, 1));
      else if (position->step == DCB_STEP_REFILL)
        move = dcb_move_refill (dcb_choose_refill (position, &chance));
      else if (uniform () < 0.04F)
        move = dcb_move_play_from (position->seats[position->turn].table, 1);
      dcb_position_apply (position, &move);
    }
}

static void
learn_from_game (const DcbRules *rules, const DcbDuelOdds *odds, float rate)
{
  static Turn turns[LONGEST_GAME];
  float whim = 2 * WHIM * uniform ();
  DcbPosition position;
  DcbSetup setup;
  int count = 0;

  open_game (&position, rules, &setup);
  while (position.step != DCB_STEP_OVER)
    take_turn (&position, odds, whim, &turns[count++]);
  for (int i = count - 1; i >= 0; i--)
    {
      Turn *turn = &turns[i];

      for (int forces = 0; i + 1 < count && forces < DCB_DUEL_COUNTS; forces++)
        if (turn->left[forces] >= 0)
          {
            add_row (&turn->lesson.target, turn->seat, forces, &turn[1].lesson.target, turn->left[forces], FORESIGHT);
            add_row (&turn->lesson.target, turn->seat, forces, &turn->expected, turn->left[forces], -FORESIGHT);
          }
      remember (&turn->lesson, rate);
    }
}

static void
print_layer (float (*rows)[DCB_DUEL_NARROW], int count)
{
  printf ("{\n");
  for (int row = 0; row < count; row++)
    for (int i = 0; i < DCB_DUEL_NARROW; i++)
      printf ("%s%.4fF%s", i == 0 ? "{" : "", rows[row][i], i + 1 < DCB_DUEL_NARROW ? "," : "},\n");
  printf ("},\n");
}

static void
print_weights (gint64 games)
{
  printf ("/* Printed by \"make-duel-weights %" G_GINT64_FORMAT "\". */\n{\n", games);
  for (int row = 0; row < DCB_DUEL_ROWS; row++)
    for (int i = 0; i < DCB_DUEL_WIDE; i++)
      printf ("%s%d%s", i == 0 ? "{" : "", playing.first[row][i], i + 1 < DCB_DUEL_WIDE ? "," : "},\n");
  printf ("},\n");
  print_layer (playing.second, G_N_ELEMENTS (playing.second));
  print_layer (playing.third, G_N_ELEMENTS (playing.third));
}

int
main (int argc, char **argv)
{
  g_autoptr (DcbVariant) variant = dcb_variant_new ();
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);
  DcbDuelOdds odds = { 0 };
  gint64 games = 0, reported = 0;

  if (argc != 2 || !g_ascii_string_to_signed (argv[1], 10, 1, G_MAXINT, &games, NULL))
    {
      g_printerr ("usage: make-duel-weights GAMES\n");
      return 2;
    }
  dcb_duel_first_rows (first_rows);
  g_assert_cmpint (first_rows[DCB_DUEL_FEATURES], ==, DCB_DUEL_ROWS);
  for (int forces = 0; forces <= rules->settings.deal; forces++)
    odds.of[forces] = (float) dcb_odds_of_copies (rules, DCB_CARD_FORCE, forces);
  for (gsize i = 0; i < G_N_ELEMENTS (learnt.all); i++)
    learnt.all[i] = (uniform () - 0.5F) * (i < offsetof (Layers, second) / sizeof (float) ? 0.12F : 0.35F);
  update (0);
  for (gint64 game = 1; game <= games; game++)
    {
      learn_from_game (rules, &odds, LAST_RATE + (RATE - LAST_RATE) * (float) (games - game) / (float) games);
      if (game * 20 / games > (game - 1) * 20 / games && n_batches > reported)
        {
          g_printerr ("%" G_GINT64_FORMAT " games: chances are off by %.4f\n", game,
                      sqrt (squared_error / (double) (n_batches - reported)));
          reported = n_batches;
          squared_error = 0;
        }
    }
  print_weights (games);
  return 0;
}
