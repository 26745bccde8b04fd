#include "dcb-projection.h"

#include <math.h>

#include "dcb-exchange.h"
#include "dcb-threats.h"

/* Set by matches against medium and easy players. */
static const float LEAST_DOUBT = 1.5F; /* boxes: a lead of this many at the end counts as three chances in four */

enum
{
  ROUNDS = 10,         /* a game among careful players is followed this far */
  FEEDING_ROUNDS = 2,  /* where boxes fall in every turn, and each line could be any of many */
  CARELESS_ROUNDS = 1, /* after that, nothing can be said */
  SHARP_EYES = 6,      /* how soon, as safe lines get more, a careless player stops overlooking them */
  LEAST_BARRED = 2,    /* boxes */
  BAR = 16,            /* see DcbProjection */
};

/* A game, but for its lines. */
typedef struct
{
  const DcbPosition *position;
  const DcbRules *rules;
  int seat, side, sides;
  int scores[DCB_MAX_PLAYERS]; /* by side */
  int bars[DCB_MAX_PLAYERS];
  guint shielded;
  int room;
  gboolean owes_line, forfeits;
  gboolean eager;    /* whether careful seats bar whenever they can */
  gboolean careless; /* the seat on turn */
  guint64 luck;      /* of this turn */
} Sketch;

/* Apart, so that those of a small board can stay in registers. */
typedef struct
{
  DcbLines drawn;
  DcbLines allowed; /* for the next line */
  DcbLines limited; /* what cards leave for the later lines of this turn */
} Lines;

DCB_INLINE int
side_after (const Sketch *sketch, int side)
{
  return side + 1 == sketch->sides ? 0 : side + 1;
}

/* Opens the run whose points, times `sense`, are most. */
DCB_INLINE DcbLine
open_run (const DcbRules *rules, const DcbLines *drawn, const DcbLines *openers, int sense, int words)
{
  DcbLines unvisited, best;
  int most = G_MININT;
  DcbSurvey survey;
  DcbRun run;

  g_assert (words > 0);
  survey.board = &rules->board;
  dcb_lines_copy (&survey.rest, drawn, words);
  dcb_board_boxes_with (&rules->board, drawn, 2, &survey.links, words);
  dcb_lines_copy (&unvisited, openers, words);
  dcb_lines_copy (&best, openers, words);
  while (dcb_survey_next_run (&survey, &unvisited, &run, words))
    {
      int value = sense * dcb_rules_points (rules, &run.boxes, words);

      if (value > most)
        dcb_survey_openers (&survey, &run, openers, &best, words);
      most = MAX (value, most);
    }
  return dcb_bits_next (best.word, 2 * words, 0);
}

/* Among lines that complete no box. A careless player opens the worst run, and the fewer lines are safe, the more
 * often overlooks them. */
DCB_INLINE DcbLine
choose_quiet_line (const Sketch *sketch, const DcbLines *drawn, const DcbLines *allowed, int words)
{
  const DcbRules *rules = sketch->rules;
  int sense = sketch->owes_line ? dcb_rules_sign (rules) : -dcb_rules_sign (rules);
  int all = dcb_lines_count (allowed, words), safe;
  DcbRandom random = { sketch->luck };
  DcbLines shunned, wanted = { 0 };

  dcb_rules_openers (rules, drawn, !sketch->owes_line, &shunned, words);
  if (sketch->owes_line || !rules->traits.all_welcome)
    {
      dcb_rules_openers (rules, drawn, sketch->owes_line, &wanted, words);
      dcb_lines_minus (&wanted, &wanted, &shunned, words);
      dcb_lines_and (&wanted, &wanted, allowed, words);
      if (dcb_lines_any (&wanted, words))
        return sketch->careless ? dcb_lines_pick (&wanted, &random, words)
                                : open_run (rules, drawn, &wanted, sense, words);
    }
  dcb_lines_minus (&wanted, allowed, &shunned, words);
  safe = dcb_lines_count (&wanted, words);
  if (safe > 0 && !(sketch->careless && dcb_random_below (&random, all + SHARP_EYES * safe * safe) < all - safe))
    return dcb_lines_pick (&wanted, &random, words);
  dcb_lines_and (&shunned, &shunned, allowed, words);
  return open_run (rules, drawn, &shunned, sketch->careless ? -sense : sense, words);
}

DCB_INLINE DcbLine
choose_line (const Sketch *sketch, const Lines *lines, int words)
{
  const DcbRules *rules = sketch->rules;
  DcbLines claims;
  DcbBoxes open;

  dcb_board_boxes_with (&rules->board, &lines->drawn, 3, &open, words);
  dcb_board_undrawn_sides (&rules->board, &lines->drawn, &open, &claims, words);
  dcb_lines_and (&claims, &claims, &lines->allowed, words);
  if (dcb_lines_any (&claims, words))
    return dcb_best_claim (rules, &open, &claims, words);
  return choose_quiet_line (sketch, &lines->drawn, &lines->allowed, words);
}

/* Draws the line, and takes at once what is sure to follow. Returns whether the turn goes on. */
DCB_INLINE gboolean
draw (Sketch *sketch, Lines *lines, DcbLine line, int words)
{
  const DcbRules *rules = sketch->rules;
  gboolean owed = sketch->owes_line;
  DcbBoxes before, won;
  int count;

  dcb_board_boxes_with (&rules->board, &lines->drawn, 4, &before, words);
  for (int i = 0; i / 2 < words; i++)
    lines->drawn.word[i] |= (guint64) (i == line >> 6) << (line & 63);
  count = dcb_board_count_with (&rules->board, &lines->drawn, 4, words) - dcb_boxes_count (&before, words);
  if (count == 0)
    {
      sketch->owes_line = FALSE;
      return owed;
    }
  if (!sketch->forfeits && sketch->room > rules->n_boxes)
    dcb_board_harvest (&rules->board, &lines->drawn, &lines->limited, words);
  dcb_board_boxes_with (&rules->board, &lines->drawn, 4, &won, words);
  for (int i = 0; i < words; i++)
    won.word[i] ^= before.word[i];
  sketch->scores[sketch->forfeits ? (sketch->side + sketch->sides - 1) % sketch->sides : sketch->side] +=
      dcb_rules_points (rules, &won, words);
  sketch->room -= count;
  return !sketch->forfeits && sketch->room > 0;
}

/* A seat bars its target from more than a box or so: to get them itself, to have them go to a side with fewer points,
 * or because they would end the race. An eager one always does, and hopes that they come round. */
DCB_INLINE gboolean
wants_to_bar (const Sketch *sketch, int gain)
{
  const DcbRules *rules = sketch->rules;
  int target = side_after (sketch, sketch->side), heir = side_after (sketch, target);

  if (rules->settings.race > 0 && dcb_rules_sign (rules) > 0 && sketch->scores[target] + gain >= rules->settings.race)
    return TRUE;
  return gain >= LEAST_BARRED * dcb_rules_mean_stake (rules) &&
         (sketch->eager || heir == sketch->side ||
          dcb_rules_sign (rules) * (sketch->scores[heir] - sketch->scores[target]) < 0);
}

/* The seat's table is taken to stay as it is. */
DCB_INLINE void
consider_bar (Sketch *sketch, Lines *lines, int words)
{
  const DcbRules *rules = sketch->rules;
  const DcbSeatCards *owner = &sketch->position->seats[dcb_rules_partner (rules, sketch->seat)];
  DcbLines claims;

  if (sketch->shielded >> dcb_rules_next_seat (rules, sketch->seat) & 1)
    return;
  dcb_board_lines_beside (&rules->board, &lines->drawn, 3, &claims, words);
  for (int i = 0; i < owner->n_table && dcb_lines_any (&claims, words); i++)
    {
      const DcbLines *region = &rules->region[owner->table[i]];

      if (dcb_lines_meet (region, &claims, words) || !dcb_lines_meet (region, &lines->allowed, words))
        continue;
      if (!wants_to_bar (sketch, dcb_rules_offer_gain (rules, &lines->drawn, words)))
        return;
      sketch->bars[sketch->seat] -= BAR;
      dcb_lines_and (&lines->allowed, &lines->allowed, region, words);
      if (rules->settings.duration == DCB_DURATION_TURN)
        dcb_lines_copy (&lines->limited, region, words);
      return;
    }
}

DCB_INLINE void
pass_turn (Sketch *sketch, Lines *lines, int words)
{
  const DcbRules *rules = sketch->rules;

  dcb_lines_copy (&lines->limited, &rules->board.lines, words);
  if (!sketch->careless && sketch->bars[sketch->seat] >= BAR)
    consider_bar (sketch, lines, words);
  sketch->seat = dcb_rules_next_seat (rules, sketch->seat);
  sketch->side = side_after (sketch, sketch->side);
  sketch->shielded &= ~(1U << sketch->seat);
  sketch->room = rules->settings.turn_cap > 0 ? rules->settings.turn_cap : 2 * DCB_MAX_DOTS;
  sketch->owes_line = sketch->forfeits = FALSE;
}

DCB_INLINE gboolean
race_is_over (const Sketch *sketch)
{
  for (int side = 0; sketch->rules->settings.race > 0 && side < sketch->sides; side++)
    if (sketch->scores[side] >= sketch->rules->settings.race)
      return TRUE;
  return FALSE;
}

/* Like a chance of beating every rival. The more boxes are left, the less a lead is worth. */
DCB_INLINE float
prospects (const Sketch *sketch, int own, int boxes_left)
{
  const DcbRules *rules = sketch->rules;
  float doubt = (float) dcb_rules_mean_stake (rules) * (LEAST_DOUBT + sqrtf ((float) boxes_left)), product = 2;

  for (int side = 0; side < sketch->sides; side++)
    {
      float lead = (float) (dcb_rules_sign (rules) * (sketch->scores[own] - sketch->scores[side]));

      product *= 0.5F + 0.5F * lead / (fabsf (lead) + doubt);
    }
  return product;
}

/* Luck goes by the turn, so that every move that is tried meets the same. */
DCB_INLINE float
play_on (Sketch sketch, const DcbTurn *turn, const DcbLines *first, DcbLine line, gboolean careless_rivals, int words)
{
  const DcbRules *rules = sketch.rules;
  int own = sketch.position->turn % sketch.sides;
  int rounds = dcb_is_feeding_game (rules) ? FEEDING_ROUNDS : careless_rivals ? CARELESS_ROUNDS : ROUNDS;
  int turns = rounds * sketch.sides + (sketch.side == own);
  Lines lines = { 0 };

  dcb_lines_copy (&lines.drawn, &turn->drawn, words);
  dcb_lines_copy (&lines.limited, &turn->limited, words);
  dcb_lines_copy (&lines.allowed, first, words);
  for (;; line = DCB_NO_LINE)
    {
      gboolean goes_on;

      sketch.careless = careless_rivals && sketch.side != own;
      goes_on = draw (&sketch, &lines, line != DCB_NO_LINE ? line : choose_line (&sketch, &lines, words), words);
      dcb_lines_minus (&lines.allowed, &rules->board.lines, &lines.drawn, words);
      if (!dcb_lines_any (&lines.allowed, words) || race_is_over (&sketch))
        return prospects (&sketch, own, 0);
      if (!goes_on && --turns == 0)
        return prospects (&sketch, own, rules->n_boxes - dcb_board_count_with (&rules->board, &lines.drawn, 4, words));
      if (!goes_on)
        pass_turn (&sketch, &lines, words);
      else if (dcb_lines_meet (&lines.allowed, &lines.limited, words))
        dcb_lines_and (&lines.allowed, &lines.allowed, &lines.limited, words);
      sketch.luck += !goes_on;
    }
}

DCB_INLINE float
average (const DcbProjection *projection, const DcbMove *move, const DcbLines *left, int words)
{
  const DcbPosition *position = projection->position;
  const DcbRules *rules = position->rules;
  gboolean draws = move->kind == DCB_MOVE_LINE;
  Sketch sketch = { position, rules, draws ? position->turn : dcb_rules_next_seat (rules, position->turn) };
  int spent = dcb_bar_needs_force (rules) ? dcb_play_forces (move) : move->n_cards;
  DcbLines legal;
  DcbTurn turn;
  float sum = 0;

  if (draws)
    dcb_turn_init (&turn, position);
  else
    dcb_turn_init_target (&turn, position, move, left, &legal);
  sketch.sides = dcb_rules_sides (rules);
  sketch.side = sketch.seat % sketch.sides;
  for (int side = 0; side < sketch.sides; side++)
    sketch.scores[side] = dcb_position_team_score (position, side);
  sketch.shielded = position->shielded | (guint) dcb_play_effects (rules, move).shields << position->turn;
  sketch.room = turn.room;
  sketch.owes_line = turn.owes_line;
  sketch.forfeits = turn.forfeits;
  for (int i = 0; i < projection->games; i++)
    {
      sketch.eager = i % 4 == 2;
      sketch.luck = dcb_random_stream (projection->seed, i).state;
      for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
        sketch.bars[seat] = projection->bars[seat] + (int) (sketch.luck >> 4 * seat & (BAR - 1));
      sketch.bars[position->turn] -= BAR * spent;
      sum += play_on (sketch, &turn, draws ? left : &legal, draws ? move->line : DCB_NO_LINE, i % 2 == 1, words);
    }
  return sum / (float) projection->games;
}

DCB_HOT float
dcb_projection_after (const DcbProjection *projection, const DcbMove *move, const DcbLines *left)
{
  if (projection->position->rules->words == 1)
    return average (projection, move, left, 1);
  if (projection->position->rules->words == 2)
    return average (projection, move, left, 2);
  return average (projection, move, left, dcb_rules_words (projection->position->rules));
}

/* Every other one is against careless rivals. A feeding game needs a projection in every turn, so it gets few. */
static int
count_games (const DcbRules *rules)
{
  if (dcb_is_feeding_game (rules))
    return dcb_rules_sides (rules) == 2 ? 1 : 2;
  return dcb_rules_sides (rules) == 2 || rules->traits.plain_play ? 2 : rules->settings.race > 0 ? 8 : 4;
}

void
dcb_projection_init (DcbProjection *projection, const DcbPosition *position, gboolean cardless, DcbRandom *random)
{
  const DcbRules *rules = position->rules;

  *projection = (DcbProjection){ position, dcb_random_next (random), count_games (rules) };
  for (int seat = 0; rules->settings.open_boxes == DCB_OPEN_BOXES_RESTRICTED && seat < rules->settings.players; seat++)
    if (seat == position->turn || dcb_bars_are_public (position, seat))
      projection->bars[seat] = seat == position->turn && cardless ? 0 : BAR * dcb_seat_most_bars (position, seat);
    else
      projection->bars[seat] = (int) (BAR * dcb_likely_forces (position, seat));
}
