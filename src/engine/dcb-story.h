/* How a game unfolds, noted move by move. Inline, as it runs beside every move of self-play. A side is a team, or a
 * player where there are none. */
#pragma once

#include "dcb-margin.h"

/* What one line brought, with the cards that followed it. */
typedef struct
{
  guint8 boxes, cards;
} DcbBeat;

typedef struct
{
  int lines;
  int turns_with_choice; /* see dcb_story_offers_choice() */
  int longest_turn;      /* in lines */
  int first_bite;        /* how many lines had been drawn when a set first bit; 0 if none has */
  int lead_changes;      /* how often the sole lead passed from one side to another */

  /* These go by the points won from boxes, or a handicap would pass for suspense. More is better. */
  int won[DCB_MAX_PLAYERS];
  int deepest[DCB_MAX_PLAYERS]; /* the most that a side has been behind */
  int ahead;                    /* the sole leader, or -1 */
  int lead_taken;               /* how many lines had been drawn when that side got there */

  int played[DCB_MAX_KINDS]; /* cards, backing forces included */
  int voided[DCB_MAX_KINDS]; /* those of them that were in a void set */

  int last_leader; /* on the scoreboard, or -1 */
  int turn_lines;
  gboolean turn_has_choice;

  DcbBeat beats[2 * DCB_MAX_DOTS]; /* the first `lines` of them */
} DcbStory;

static inline void
dcb_story_begin (DcbStory *story)
{
  memset (story, 0, G_STRUCT_OFFSET (DcbStory, beats));
  story->ahead = story->last_leader = -1;
}

/* A real choice is one that can go wrong. Cards are one while a box is open. A line is one unless it takes a box, is
 * the only one allowed, or at least half of those allowed are safe. */
DCB_INLINE gboolean
dcb_story_offers_choice (const DcbPosition *position, const DcbMove *move, int words)
{
  const DcbBoard *board = &position->rules->board;
  DcbLines taking, safe;
  int allowed;

  if (position->step == DCB_STEP_REFILL)
    return FALSE;
  dcb_board_lines_beside (board, &position->drawn, 3, &taking, words);
  if (position->step == DCB_STEP_CARDS)
    return dcb_lines_any (&taking, words);
  dcb_board_safe_lines (board, &position->drawn, &safe, words);
  dcb_lines_and (&safe, &safe, &position->legal, words);
  allowed = dcb_lines_count (&position->legal, words);
  return allowed > 1 && 2 * dcb_lines_count (&safe, words) < allowed && !dcb_lines_has (&taking, move->line);
}

/* -1 if the best is shared. */
DCB_INLINE int
dcb_sole_leader (const int *points, int sides, int *best)
{
  int leader = 0;

  *best = points[0];
  for (int side = 1; side < sides; side++)
    {
      leader = points[side] > *best ? side : points[side] == *best ? -1 : leader;
      *best = MAX (*best, points[side]);
    }
  return leader;
}

/* Any side may lead after a score: a box can harm its winner. */
DCB_INLINE void
dcb_story_note_score (DcbStory *story, const DcbPosition *position, int scorer, int points)
{
  const DcbRules *rules = position->rules;
  int scores[DCB_MAX_PLAYERS] = { 0 }, sides = dcb_rules_sides (rules), best, leader;

  story->won[scorer < sides ? scorer : scorer - sides] += dcb_rules_sign (rules) * points;
  leader = dcb_sole_leader (story->won, sides, &best);
  story->lead_taken = leader != story->ahead ? story->lines : story->lead_taken;
  story->ahead = leader;
  for (int side = 0; side < sides; side++)
    {
      story->deepest[side] = MAX (story->deepest[side], best - story->won[side]);
      scores[side] = dcb_rules_sign (rules) * dcb_position_team_score (position, side);
    }
  leader = dcb_sole_leader (scores, sides, &best);
  if (leader >= 0)
    {
      story->lead_changes += story->last_leader >= 0 && story->last_leader != leader;
      story->last_leader = leader;
    }
}

/* Whether the set that was just played stands with a box at stake: one is open, or its target has no safe line. Others
 * only change what is on the table. */
DCB_INLINE gboolean
dcb_story_set_bites (const DcbPosition *position, int words)
{
  DcbLines taking, safe;

  dcb_board_lines_beside (&position->rules->board, &position->drawn, 3, &taking, words);
  dcb_board_safe_lines (&position->rules->board, &position->drawn, &safe, words);
  return position->set.verdict == DCB_VERDICT_STANDS &&
         (dcb_lines_any (&taking, words) || !dcb_lines_meet (&safe, &position->permitted, words));
}

DCB_INLINE void
dcb_story_note_play (DcbStory *story, const DcbPosition *position, int words)
{
  const DcbPlayedSet *set = &position->set;
  int count = set->play.n_cards + set->play.backed;
  gboolean stands = set->verdict == DCB_VERDICT_STANDS;

  for (int i = 0; i < count; i++)
    {
      DcbCard card = i < set->play.n_cards ? set->play.cards[i] : DCB_CARD_FORCE;

      story->played[card]++;
      story->voided[card] += !stands;
    }
  story->beats[story->lines - 1].cards = (guint8) count;
  if (story->first_bite == 0 && dcb_story_set_bites (position, words))
    story->first_bite = story->lines;
}

/* Makes the move, and notes it. */
DCB_INLINE void
dcb_story_apply (DcbStory *story, DcbPosition *position, const DcbMove *move, int words)
{
  int scorer = position->set.forfeits ? position->set.seat : position->turn;
  int points = position->score[scorer], boxes = dcb_boxes_count (&position->won[scorer], words);
  gboolean same_turn = position->step != DCB_STEP_LINE || position->drew;
  gboolean had_choice = same_turn && story->turn_has_choice;

  story->turn_has_choice = had_choice || dcb_story_offers_choice (position, move, words);
  story->turns_with_choice += story->turn_has_choice - had_choice;
  dcb_position_apply (position, move);
  if (move->kind == DCB_MOVE_PLAY)
    dcb_story_note_play (story, position, words);
  if (move->kind != DCB_MOVE_LINE)
    return;
  story->beats[story->lines++] = (DcbBeat){ (guint8) (dcb_boxes_count (&position->won[scorer], words) - boxes) };
  story->turn_lines = same_turn * story->turn_lines + 1;
  story->longest_turn = MAX (story->longest_turn, story->turn_lines);
  if (position->score[scorer] != points)
    dcb_story_note_score (story, position, scorer, position->score[scorer] - points);
}
