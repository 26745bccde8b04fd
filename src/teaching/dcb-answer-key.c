#include "dcb-answer-key.h"

#include "dcb-advice.h"
#include "dcb-annotate.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"

enum
{
  MOST_WIDENED = 2 /* a line and its cards */
};

static gboolean
is_right (const DcbNode *node)
{
  DcbMark mark = dcb_node_notes (node)->mark;

  return node == node->parent->next || mark == DCB_MARK_GOOD || mark == DCB_MARK_BRILLIANT;
}

/* Makes the move, if it is a legal line that wins a box and keeps the turn. */
static gboolean
take (DcbPosition *position, const DcbMove *move)
{
  int seat = position->turn, claimed = position->claimed;

  if (move->kind != DCB_MOVE_LINE || !dcb_position_check (position, move, NULL))
    return FALSE;
  dcb_position_apply (position, move);
  return position->step == DCB_STEP_OVER || (position->turn == seat && position->claimed > claimed);
}

/* The node further on in the author's run of captures that has this move. */
static DcbNode *
find_in_run (DcbNode *node, DcbPosition position, const DcbMove *move)
{
  for (node = node->next; node != NULL && take (&position, &node->move); node = node->next)
    if (dcb_move_equal (&node->move, move))
      return node;
  return NULL;
}

static gboolean
can_come_first (const DcbNode *first, const DcbNode *later, DcbPosition position)
{
  if (!take (&position, &later->move))
    return FALSE;
  for (const DcbNode *node = first; node != later; node = node->next)
    if (!take (&position, &node->move))
      return FALSE;
  for (const DcbNode *node = later->next; node != NULL; node = node->next)
    {
      if (!dcb_position_check (&position, &node->move, NULL))
        return FALSE;
      dcb_position_apply (&position, &node->move);
    }
  return TRUE;
}

/* The variations on the way were for positions that now never come. */
static void
bring_forward (DcbGame *game, DcbNode *first, DcbNode *later)
{
  DcbMove move = later->move;

  for (DcbNode *node = later; node != first; node = node->parent)
    {
      node->move = node->parent->move;
      while (node->sibling != NULL)
        dcb_game_delete (game, node->sibling);
    }
  first->move = move;
}

DcbNode *
dcb_answer_follow (DcbGame *game, DcbNode *node, const DcbPosition *position, const DcbMove *move)
{
  DcbNode *foreseen = dcb_node_find_move (node, move), *later;

  if (foreseen != NULL)
    return is_right (foreseen) ? foreseen : NULL;
  later = find_in_run (node, *position, move);
  if (later == NULL || !can_come_first (node->next, later, *position))
    return NULL;
  bring_forward (game, node->next, later);
  return node->next;
}

const char *
dcb_answer_words (const DcbNode *node)
{
  const char *const *comments = dcb_node_notes (node)->comment;

  return comments[DCB_BY_PERSON] != NULL ? comments[DCB_BY_PERSON] : comments[DCB_BY_COMPUTER];
}

static gboolean
add_equals (DcbGame *game, DcbNode *node, GArray *estimates, GError **error)
{
  DcbJudgement judgement = { DCB_ESTIMATED };

  for (guint i = 0; i < estimates->len; i++)
    if (dcb_move_equal (&g_array_index (estimates, DcbEstimate, i).move, &node->next->move))
      judgement.best = dcb_estimate_prospect (&g_array_index (estimates, DcbEstimate, i));
  for (guint i = 0; i < estimates->len; i++)
    {
      const DcbEstimate *estimate = &g_array_index (estimates, DcbEstimate, i);
      DcbNode *equal;

      judgement.played = dcb_estimate_prospect (estimate);
      judgement.certainty = dcb_estimate_certainty (estimate);
      if (dcb_judgement_mark (game->rules, &judgement) != DCB_MARK_NONE ||
          dcb_node_find_move (node, &estimate->move) != NULL)
        continue;
      equal = dcb_game_add_move (game, node, &estimate->move, DCB_ADD_ANALYSIS, error);
      if (equal == NULL ||
          !dcb_game_set_notes (game, equal, &(DcbNotes){ .mark = DCB_MARK_GOOD, .mark_by = DCB_BY_COMPUTER }, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_answer_widen (DcbGame *game, const DcbAnalysisOptions *options, GError **error)
{
  DcbNode *node = dcb_game_puzzle_node (game);
  int learner = node->next->seat;

  for (int i = 0; i < MOST_WIDENED && node->next != NULL && node->next->seat == learner; i++, node = node->next)
    {
      g_autoptr (DcbAdvice) advice = NULL;
      DcbPosition position;
      DcbView view;

      dcb_game_position (game, node, &position);
      dcb_view_init (&view, &position, learner);
      advice = dcb_advice_new (&view, options, error);
      if (advice == NULL ||
          !add_equals (game, node, position.step == DCB_STEP_LINE ? advice->lines : advice->cards, error))
        return FALSE;
    }
  return TRUE;
}

void
dcb_answer_strip_analysis (DcbGame *game, DcbNode *posed)
{
  for (DcbNode *node = posed; node != NULL; node = dcb_node_walk (node, posed))
    {
      DcbNotes notes = dcb_notes_by_person (dcb_node_notes (node));

      notes.secret = 0;
      for (DcbNode *child = node->next, *after; child != NULL; child = after)
        {
          after = child->sibling;
          if (dcb_node_is_suggestion (child))
            dcb_game_delete (game, child);
        }
      node->author = DCB_BY_PERSON;
      dcb_game_set_notes (game, node, &notes, NULL);
    }
}
