/* The moves of a duel that are worth searching. */
#include "dcb-duel.h"

#include "dcb-card-choice.h"
#include "dcb-duel-cards.h"
#include "dcb-threats.h"

enum
{
  DOTS = 6,
  FEWEST_DEALT = 9,
  MOST_DEALT = 11,
  BUSY_SAFE_LINES = 10, /* with more than these and no box open, cards are idle */
  MOST_LIMITING_CARDS = 2,
};

gboolean
dcb_rules_are_duel (const DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  const DcbSettings learnt = { DOTS,
                               DOTS,
                               .players = 2,
                               .deal = CLAMP (settings->deal, FEWEST_DEALT, MOST_DEALT),
                               .table = DCB_DUEL_TABLE,
                               .max_play = DCB_DUEL_TABLE,
                               .dealing = settings->dealing,
                               .komi = settings->komi,
                               .opening = settings->opening,
                               .hands = settings->hands };
  int standard = 0;

  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    standard += dcb_built_in_cards[card].standard > 0 ? rules->variant->deck[card] : 0;
  /* A draft, or a deck rich in forces, gives hands with more of them than are counted. */
  return memcmp (settings, &learnt, sizeof learnt) == 0 && rules->traits.plain_play && !rules->traits.drafts &&
         rules->n_boxes == (DOTS - 1) * (DOTS - 1) && standard == rules->deck_size &&
         rules->variant->deck[DCB_CARD_FORCE] * settings->deal <= 2 * rules->deck_size;
}

typedef struct
{
  const DcbPosition *position;
  DcbSurvey survey;
  DcbDuelSets own, rival;
  DcbMove *moves;
  int count;
} List;

/* Of lines that give the same boxes: for each cheapest way to bar, the one that is hardest to bar in return. */
DCB_INLINE void
add_gifts (List *list, const DcbLines *lines)
{
  DcbLine best[DCB_DUEL_SETS] = { 0 };
  int hardness[DCB_DUEL_SETS] = { 0 };
  guint found = 0;
  DcbLines added, drawn, claims;
  int fewest;

  DCB_FOR_EACH_LINE (line, lines, 1)
    {
      guint barring;
      int reply;

      dcb_lines_copy (&drawn, &list->position->drawn, 1);
      dcb_lines_add (&drawn, line);
      dcb_board_lines_beside (list->survey.board, &drawn, 3, &claims, 1);
      barring = dcb_duel_sets_barring (&list->own, &claims);
      found |= barring;
      reply = dcb_duel_sets_barring (&list->rival, &claims);
      reply = dcb_duel_fewest_cards (reply) * DCB_DUEL_SETS - __builtin_popcount (reply);
      DCB_FOR_EACH_BIT (set, barring | 1)
        if (reply > hardness[set])
          {
            hardness[set] = reply;
            best[set] = line;
          }
    }
  fewest = dcb_duel_fewest_cards (found);
  dcb_lines_clear (&added, 1);
  DCB_FOR_EACH_BIT (set, found != 0 ? found : 1)
    if (found == 0 || __builtin_popcount (set) == fewest)
      dcb_lines_add (&added, best[set]);
  DCB_FOR_EACH_LINE (line, &added, 1)
    list->moves[list->count++] = dcb_move_line (line);
}

DCB_INLINE void
list_lines (List *list)
{
  const DcbLines *legal = &list->position->legal;
  const DcbSurvey *survey = &list->survey;
  DcbLines lines, unvisited;
  DcbRun run = { 0 };

  dcb_duel_sets_init (&list->rival, list->position, !list->position->turn);
  dcb_lines_and (&lines, legal, &survey->rest, 1);
  if (dcb_lines_any (&lines, 1))
    add_gifts (list, &lines);
  dcb_lines_and (&lines, legal, &survey->free, 1);
  dcb_lines_minus (&lines, &lines, &survey->rest, 1);
  DCB_FOR_EACH_LINE (line, &lines, 1)
    list->moves[list->count++] = dcb_move_line (line);
  dcb_lines_minus (&unvisited, legal, &survey->free, 1);
  while (dcb_survey_next_run (survey, &unvisited, &run, 1))
    {
      dcb_lines_and (&lines, &run.lines, legal, 1);
      add_gifts (list, &lines);
    }
}

/* A force on the table is known already, so it goes first. */
DCB_INLINE DcbMove
back (const List *list, guint set)
{
  const DcbSeatCards *cards = &list->position->seats[list->position->turn];
  guint forces = ((1U << cards->n_table) - 1) & ~list->own.limits;
  DcbMove play = dcb_move_play_from (cards->table, set | (forces & -forces));

  play.backed = forces == 0;
  return play;
}

/* How much a set hurts: by the boxes that it wins, or else by how few safe lines it leaves. */
DCB_INLINE int
rate_set (const List *list, guint set)
{
  const DcbSurvey *survey = &list->survey;
  DcbDuelLines left = list->own.left[set];
  DcbLines lines, cheapest;

  if (!dcb_duel_any (left) || dcb_duel_meet (left, &survey->claims))
    return G_MININT;
  if (dcb_duel_meet (left, &survey->free))
    return survey->offer > 0 ? 0 : -dcb_duel_count (dcb_duel_common (left, dcb_duel_lines (&survey->free)));
  lines.word[0] = left.across;
  lines.word[1] = left.down;
  return dcb_survey_cheapest (survey, &lines, FALSE, &cheapest, 1);
}

/* The sets that hurt more than any part of them does. */
DCB_INLINE void
list_plays (List *list)
{
  const DcbSeatCards *cards = &list->position->seats[list->position->turn];
  int hurts[DCB_DUEL_SETS] = { rate_set (list, 0) };

  list->moves[list->count++] = dcb_move_pass ();
  for (guint set = 1; set < DCB_DUEL_SETS; set++)
    {
      int parts = G_MININT;

      DCB_FOR_EACH_BIT (place, set)
        parts = MAX (parts, hurts[set ^ 1U << place]);
      hurts[set] = rate_set (list, set);
      if (hurts[set] <= parts)
        hurts[set] = parts;
      else if (hurts[set] < 0 && __builtin_popcount (set) <= MOST_LIMITING_CARDS)
        list->moves[list->count++] = dcb_move_play_from (cards->table, set);
      else if (hurts[set] >= 0 && (cards->n_hand > 0 || !back (list, set).backed))
        list->moves[list->count++] = back (list, set);
    }
}

DCB_HOT int
dcb_duel_list_moves (const DcbPosition *position, DcbMove *moves)
{
  List list = { .position = position, .moves = moves };

  dcb_survey_init (&list.survey, &position->rules->board, &position->drawn, 1);
  dcb_duel_sets_init (&list.own, position, position->turn);
  if (position->step == DCB_STEP_LINE)
    list_lines (&list);
  else
    list_plays (&list);
  return list.count;
}

int
dcb_duel_forces_needed (const DcbPosition *position, const DcbMove *move)
{
  if (move->kind != DCB_MOVE_PLAY)
    return 0;
  return MIN (move->backed ? dcb_seat_table_forces (&position->seats[position->turn]) + 1 : dcb_play_forces (move),
              DCB_DUEL_COUNTS - 1);
}

/* The move that needs no search, if there is one. */
DCB_INLINE gboolean
find_routine (const DcbPosition *position, DcbMove *move)
{
  DcbLines claims, lines;

  if (position->step == DCB_STEP_REFILL)
    {
      *move = dcb_move_refill (dcb_choose_refill (position, &(DcbRandom){ position->drawn.word[0] }));
      return TRUE;
    }
  dcb_position_claims (position, &claims, 1);
  if (position->step == DCB_STEP_LINE)
    {
      dcb_lines_and (&claims, &claims, &position->legal, 1);
      *move = dcb_move_line (dcb_bits_next (claims.word, 2, 0));
      return move->line >= 0;
    }
  *move = dcb_move_pass ();
  dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, &lines, 1);
  return !dcb_lines_any (&claims, 1) && position->lines_left - dcb_lines_count (&lines, 1) > BUSY_SAFE_LINES;
}

DCB_HOT void
dcb_duel_settle (DcbPosition *position)
{
  DcbMove move;

  while (position->step != DCB_STEP_OVER && find_routine (position, &move))
    dcb_position_apply (position, &move);
}

void
dcb_duel_follow (DcbPosition *position, const DcbMove *move)
{
  guint8 *hand = position->seats[position->turn].hand;

  if (move->backed && hand[DCB_CARD_FORCE] == 0)
    hand[DCB_CARD_FORCE] = 1;
  dcb_position_apply (position, move);
  dcb_duel_settle (position);
}
