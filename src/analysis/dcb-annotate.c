/* Writes findings into a game. */
#include "dcb-annotate.h"

#include "dcb-moves.h"

/* The analysis evaluates each move that it adds, which tells them from those that a person appends. */
static gboolean
is_computers (const DcbNode *node)
{
  DcbNotes personal = dcb_notes_by_person (dcb_node_notes (node));

  return dcb_node_notes (node)->evaluation.certainty != DCB_UNEVALUATED && dcb_notes_are_empty (&personal) &&
         node->foreign == NULL;
}

gboolean
dcb_node_is_suggestion (const DcbNode *node)
{
  const DcbNode *next = node->next;

  if (node->author != DCB_BY_COMPUTER || node->parent == NULL || node == node->parent->next || !is_computers (node))
    return FALSE;
  return next == NULL ||
         (next->move.kind == DCB_MOVE_PLAY && next->next == NULL && next->sibling == NULL && is_computers (next));
}

DcbMark
dcb_node_error (const DcbGame *game, const DcbNode *node)
{
  const DcbEvaluation *evaluation = &dcb_node_notes (node)->evaluation;

  return evaluation->certainty == DCB_UNEVALUATED ? DCB_MARK_NONE : dcb_analysis_mark (game->rules, evaluation->loss);
}

static gboolean
shows_better_moves (const DcbNode *suggestion, const DcbFinding *finding)
{
  for (int i = 0; i < finding->n_better; i++, suggestion = suggestion->next)
    if (suggestion == NULL || !dcb_move_equal (&suggestion->move, &finding->better[i]))
      return FALSE;
  return suggestion == NULL;
}

static void
remove_outdated (DcbGame *game, const DcbNode *node, const DcbFinding *finding, GPtrArray *detached)
{
  /* The suggestion may be there for another move in the same position. */
  for (const DcbNode *other = node->parent->next; finding->n_better == 0 && other != NULL; other = other->sibling)
    if (dcb_node_error (game, other) != DCB_MARK_NONE)
      return;
  for (DcbNode *other = node->parent->next, *after; other != NULL; other = after)
    {
      after = other->sibling;
      if (other == node || !dcb_node_is_suggestion (other) || shows_better_moves (other, finding))
        continue;
      if (detached == NULL)
        {
          dcb_game_delete (game, other);
          continue;
        }
      dcb_game_detach (game, other);
      g_ptr_array_add (detached, other);
    }
}

static gboolean
suggest (DcbGame *game, DcbNode *parent, const DcbFinding *finding, GError **error)
{
  const DcbNode *there = dcb_node_find_move (parent, &finding->better[0]);

  /* A person's line that starts with the better move shows it well enough. */
  if (there != NULL && !dcb_node_is_suggestion (there))
    return TRUE;
  for (int i = 0; i < finding->n_better; i++)
    {
      parent = dcb_game_add_move (game, parent, &finding->better[i], DCB_ADD_ANALYSIS, error);
      if (parent == NULL || !dcb_game_set_evaluation (game, parent, finding->after_better, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_analysis_apply (DcbGame *game, DcbNode *node, const DcbFinding *finding, GPtrArray *detached, GError **error)
{
  DcbNotes notes = *dcb_node_notes (node);

  notes.evaluation = finding->evaluation;
  notes.comment[DCB_BY_COMPUTER] = finding->sentence;
  if (notes.mark == DCB_MARK_NONE || notes.mark_by == DCB_BY_COMPUTER)
    {
      notes.mark = finding->mark;
      notes.mark_by = finding->mark != DCB_MARK_NONE ? DCB_BY_COMPUTER : DCB_BY_PERSON;
    }
  if (!dcb_game_set_notes (game, node, &notes, error))
    return FALSE;
  if (node->parent != NULL)
    remove_outdated (game, node, finding, detached);
  return finding->n_better == 0 || suggest (game, node->parent, finding, error);
}
