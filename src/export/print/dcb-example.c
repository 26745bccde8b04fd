#include "dcb-example.h"

#include "dcb-moves.h"
#include "dcb-self-play.h"
#include "dcb-verdict.h"

enum
{
  SEED = 1,
  LINES_TO_SEARCH = 12000,
  MOST_GAMES = 200,
  STAGED_EVERY = 8,
  LEAST_GAMES = 4,
  FEW_LINES = 3,
};

gboolean
dcb_play_rests_on_force (const DcbPosition *position, const DcbMove *play)
{
  DcbMove bare = { .kind = DCB_MOVE_PLAY };
  DcbLines left;

  for (int i = 0; i < play->n_cards; i++)
    if (play->cards[i] != DCB_CARD_FORCE)
      bare.cards[bare.n_cards++] = play->cards[i];
  return dcb_position_judge (position, play, &left) == DCB_VERDICT_STANDS &&
         dcb_position_judge (position, &bare, &left) == DCB_VERDICT_UNBACKED;
}

static int
rate_play (const DcbPosition *position, const DcbMove *play)
{
  const DcbRules *rules = position->rules;
  DcbKinds kinds = dcb_play_kinds (play);
  gboolean joins = dcb_kinds_have (kinds, DCB_CARD_JOIN_OPPONENT) || dcb_kinds_have (kinds, DCB_CARD_JOIN_OWN);
  DcbLines left;
  int count;

  if (dcb_position_judge (position, play, &left) != DCB_VERDICT_STANDS)
    return -50;
  count = dcb_lines_count (&left, rules->words);
  return 200 + 40 * dcb_play_rests_on_force (position, play) + 15 * play->backed +
         20 * ((kinds & rules->traits.limits) != 0) + 30 * joins + 30 * (kinds >> DCB_BUILT_IN_CARDS != 0) +
         20 * ((kinds & rules->traits.effects) != 0) + 20 * (count < position->lines_left) +
         8 * (count >= 2 && count <= 8) - 3 * play->n_cards;
}

/* `after` follows the last of the turn's lines. */
static int
rate_lines (const DcbPosition *before, const DcbPosition *after, int lines)
{
  const DcbRules *rules = before->rules;
  int seat = before->turn, cap = rules->settings.turn_cap;
  int boxes = dcb_position_count_boxes (after, seat) - dcb_position_count_boxes (before, seat);
  gboolean capped = cap > 0 && boxes >= cap;
  DcbLines claims;

  dcb_position_claims (after, &claims, rules->words);
  return 30 * (boxes > 0) + 6 * (boxes > 1) +
         (capped ? 40 + 15 * (boxes == cap) + 15 * dcb_lines_any (&claims, rules->words) : 0) +
         25 * (after->score[seat] - before->score[seat] != boxes) - 5 * MAX (lines - FEW_LINES, 0) -
         35 * (before->set.play.n_cards > 0) - 400 * (after->step == DCB_STEP_OVER) +
         20 * before->lines_left / rules->n_lines;
}

/* Plays the turn that begins at `*next`, and moves that on to the one after. */
static int
rate_turn (DcbPosition *position, const GArray *moves, guint *next)
{
  DcbPosition before = *position;
  int lines = 0, rating = 0;

  while (*next < moves->len && position->turns == before.turns)
    {
      const DcbMove *move = &g_array_index (moves, DcbMove, (*next)++);

      if (move->kind == DCB_MOVE_PLAY)
        rating += rate_play (position, move);
      dcb_position_apply (position, move);
      if (move->kind == DCB_MOVE_REFILL)
        rating += 10;
      else if (move->kind == DCB_MOVE_LINE)
        lines++;
      if (move->kind == DCB_MOVE_LINE && (position->step != DCB_STEP_LINE || position->turns != before.turns))
        rating += rate_lines (&before, position, lines);
    }
  return rating + 50 * position->set.forfeits;
}

/* The play that shows most, once it shows a Force at work or the game is nearly over; until then a pass. */
static DcbMove
choose_showy_play (const DcbPosition *position)
{
  DcbMove moves[DCB_MAX_CARD_MOVES], best = dcb_move_pass ();
  int count = dcb_position_list_moves (position, moves), highest = 0;
  gboolean late = position->lines_left * 4 < position->rules->n_lines;

  for (int i = 1; i < count; i++)
    if ((late || dcb_play_rests_on_force (position, &moves[i])) && rate_play (position, &moves[i]) > highest)
      {
        best = moves[i];
        highest = rate_play (position, &best);
      }
  return best;
}

/* Under some rules the computers hardly play a card. This game from the same deal has their lines, and more plays. */
static void
stage_game (const DcbRules *rules, const DcbSetup *setup, GArray *moves)
{
  DcbPosition position;

  g_array_set_size (moves, 0);
  dcb_position_start (&position, rules, setup);
  while (position.step != DCB_STEP_OVER)
    {
      DcbView view;
      DcbMove move;

      dcb_view_init (&view, &position, dcb_position_chooser (&position));
      move = position.step == DCB_STEP_CARDS
                 ? choose_showy_play (&position)
                 : dcb_player_choose (DCB_LEVEL_MEDIUM, &view, &(DcbBudget){ .seed = moves->len });
      g_array_append_val (moves, move);
      dcb_position_apply (&position, &move);
    }
}

/* Takes the game's best turn for the example, if it beats the best so far. */
static void
consider_game (DcbExample *example, int number, int *best)
{
  gboolean staged = number % STAGED_EVERY == 1 && dcb_rules_have_cards (example->rules);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (DcbMove));
  g_autofree DcbPlayedGame *game = g_new0 (DcbPlayedGame, 1);
  DcbRandom random = dcb_random_stream (SEED, number);
  DcbContestant seats[DCB_MAX_PLAYERS];
  DcbPosition position;

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    seats[seat] = (DcbContestant){ DCB_LEVEL_MEDIUM };
  dcb_setup_deal (&game->setup, example->rules, &random);
  dcb_self_play (game, example->rules, seats, &random, moves, NULL);
  if (staged)
    stage_game (example->rules, &game->setup, moves);
  dcb_position_start (&position, example->rules, &game->setup);
  for (guint next = 0; next < moves->len;)
    {
      guint first = next;
      int rating = rate_turn (&position, moves, &next) - 60 * staged;

      if (rating <= *best)
        continue;
      *best = rating;
      g_clear_pointer (&example->moves, g_array_unref);
      *example = (DcbExample){ example->rules, game->setup, g_array_ref (moves), first, next };
    }
}

DcbExample *
dcb_example_new (const DcbRules *rules)
{
  DcbExample *example = g_new0 (DcbExample, 1);
  int games = CLAMP (LINES_TO_SEARCH / rules->n_lines, LEAST_GAMES, MOST_GAMES);
  int best = G_MININT;

  example->rules = rules;
  for (int number = 0; number < games; number++)
    consider_game (example, number, &best);
  return example;
}

void
dcb_example_free (DcbExample *example)
{
  g_array_unref (example->moves);
  g_free (example);
}

void
dcb_example_position (const DcbExample *example, guint moves, DcbPosition *position)
{
  dcb_position_start (position, example->rules, &example->setup);
  for (guint i = 0; i < moves; i++)
    dcb_position_apply (position, dcb_example_move (example, i));
}

void
dcb_example_find (const DcbExample *example, DcbPositionJudge judge, gconstpointer data, DcbPosition *best)
{
  DcbPosition position;
  int highest = G_MININT;

  dcb_example_position (example, 0, &position);
  *best = position;
  for (guint i = 0; i < example->moves->len; i++)
    {
      int rating = position.step == DCB_STEP_LINE ? judge (&position, data) : G_MININT;

      if (rating > highest)
        {
          highest = rating;
          *best = position;
        }
      dcb_position_apply (&position, dcb_example_move (example, i));
    }
}
