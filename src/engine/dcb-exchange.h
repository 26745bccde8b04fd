/* What a line comes to once the boxes that it opens have been taken: the players' one look ahead, which follows
 * values, the goal, a race, caps and an owed line. It plays no cards, and takes the best box at each step. */
#pragma once

#include "dcb-survey.h"
#include "dcb-tempo.h"

enum
{
  DCB_RACE_WON = 10000, /* what it is worth to end a race ahead: more than any board's points */
};

/* Two sides in plain play, for which counting chains is enough. */
DCB_INLINE gboolean
dcb_is_plain_duel (const DcbRules *rules)
{
  return rules->traits.plain_play && dcb_rules_sides (rules) == 2;
}

/* Whether a player can be made to take a box that harms by nothing but opening it. */
DCB_INLINE gboolean
dcb_is_feeding_game (const DcbRules *rules)
{
  return !rules->traits.all_welcome && !rules->settings.sacrifice && rules->settings.must_claim == DCB_MUST_CLAIM_ANY;
}

/* Whether such a box can be opened now. However many lines are safe, the game is then not quiet. */
DCB_INLINE gboolean
dcb_can_feed_now (const DcbPosition *position, int words)
{
  DcbLines feeders;

  if (!dcb_is_feeding_game (position->rules))
    return FALSE;
  dcb_rules_openers (position->rules, &position->drawn, FALSE, &feeders, words);
  return dcb_lines_any (&feeders, words);
}

/* Whether every box harms, and none has to be taken while another line is left. */
DCB_INLINE gboolean
dcb_is_waiting_game (const DcbRules *rules, int words)
{
  return !dcb_is_feeding_game (rules) && dcb_boxes_count (&rules->unwelcome, words) == rules->n_boxes;
}

/* The points of the open boxes beside a line, and how many they are. */
DCB_INLINE int
dcb_points_beside (const DcbRules *rules, const DcbBoxes *open, DcbLine line, int *count)
{
  int after = dcb_line_dot (line);
  int before = after - (dcb_line_is_vertical (line) ? 1 : rules->board.grid.columns);
  gboolean has_before = before >= 0 && dcb_boxes_has (open, before), has_after = dcb_boxes_has (open, after);

  *count = has_before + has_after;
  return (has_before ? rules->worth[before] : 0) + (has_after ? rules->worth[after] : 0);
}

/* The one that gains most at once. */
DCB_INLINE DcbLine
dcb_best_claim (const DcbRules *rules, const DcbBoxes *open, const DcbLines *claims, int words)
{
  DcbLine best = dcb_bits_next (claims->word, 2 * words, 0);
  int most = G_MININT, count;

  if (rules->traits.even_worth)
    return best;
  DCB_FOR_EACH_LINE (line, claims, words)
    {
      int gain = dcb_rules_sign (rules) * dcb_points_beside (rules, open, line, &count);

      best = gain > most ? line : best;
      most = MAX (gain, most);
    }
  return best;
}

/* A turn that is about to draw a line. */
typedef struct
{
  const DcbRules *rules;
  int turns;      /* how many its exchange follows */
  int room;       /* the boxes that end it */
  int own, rival; /* the scores of its side and of the next */
  gboolean claimed, owes_line, forfeits;
  DcbLines drawn;
  DcbLines limited; /* what cards leave for its later lines */
} DcbTurn;

/* The turn that is at its line step. */
void dcb_turn_init (DcbTurn *turn, const DcbPosition *position);

/* The target's turn after a pass, or after a set that stands and leaves those lines. `legal` gets its choice. */
void dcb_turn_init_target (DcbTurn *turn, const DcbPosition *position, const DcbMove *play, const DcbLines *left,
                           DcbLines *legal);

/* What the line adds to the margin of its player. `next_cap`, unless 0, is a card's cap on the next turn. */
int dcb_exchange_value (const DcbTurn *turn, DcbLine line, int next_cap);

/* Drops lines that plainly do no better than those that it keeps. Returns whether those are all worth 0. */
gboolean dcb_exchange_shortlist (const DcbTurn *turn, DcbLines *lines);

/* Lines that change nothing yet, so that the value of one is that of all. */
void dcb_exchange_idle_lines (const DcbTurn *turn, DcbLines *lines);
