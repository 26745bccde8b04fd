/* Writes findings into a game. */
#include "dcb-annotate.h"

#include "dcb-moves.h"
#include "dcb-swing.h"

/* The last move of a line that the analysis adds has a comment and no figures of its own, which tells it from one that
 * a person has appended or analysed. Release 1.0 evaluated each of its one or two moves instead. */
static gboolean
ends_suggestion (const DcbNode *last, const DcbNode *first)
{
  const DcbNotes *notes = dcb_node_notes (last);

  if (notes->evaluation.certainty != DCB_UNEVALUATED && !notes->evaluation.has_chance)
    return last == first || (last->parent == first && last->move.kind == DCB_MOVE_PLAY);
  return notes->comment[DCB_BY_COMPUTER] != NULL && (last == first || notes->evaluation.certainty == DCB_UNEVALUATED);
}

gboolean
dcb_node_is_suggestion (const DcbNode *node)
{
  if (node->author != DCB_BY_COMPUTER || node->parent == NULL || node == node->parent->next)
    return FALSE;
  for (const DcbNode *step = node;; step = step->next)
    {
      DcbNotes personal = dcb_notes_by_person (dcb_node_notes (step));

      if (!dcb_notes_are_empty (&personal) || step->foreign != NULL || (step != node && step->sibling != NULL))
        return FALSE;
      if (step->next == NULL)
        return ends_suggestion (step, node);
    }
}

const DcbNode *
dcb_node_suggestion (const DcbGame *game, const DcbNode *node)
{
  if (node->parent == NULL || dcb_node_error (game, node) == DCB_MARK_NONE)
    return NULL;
  for (const DcbNode *other = node->parent->next; other != NULL; other = other->sibling)
    if (other != node && other->author == DCB_BY_COMPUTER && other != node->parent->next)
      return other;
  return NULL;
}

void
dcb_game_drop_suggestion (DcbGame *game, DcbNode *first, GPtrArray *detached)
{
  dcb_game_detach (game, first);
  if (detached != NULL)
    g_ptr_array_add (detached, first);
  else
    dcb_node_free (first);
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
      if (other != node && dcb_node_is_suggestion (other) && !shows_better_moves (other, finding))
        dcb_game_drop_suggestion (game, other, detached);
    }
}

/* A better line belongs to the position, whichever of its moves the author rejected it at. */
static gboolean
is_line_rejected (const DcbNode *parent)
{
  for (const DcbNode *other = parent->next; other != NULL; other = other->sibling)
    if (dcb_node_notes (other)->rejected & DCB_REMARK_LINE)
      return TRUE;
  return FALSE;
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
      const DcbJudgement *judgement = &finding->judgement[DCB_SIGHT_PLAYER];
      DcbNotes notes = { .comment[DCB_BY_COMPUTER] = i + 1 == finding->n_better ? finding->outcome : NULL };

      if (i == 0)
        {
          notes.evaluation = finding->after_better;
          notes.judgement[DCB_SIGHT_PLAYER] = (DcbJudgement){ judgement->certainty, judgement->best, judgement->best };
        }
      parent = dcb_game_add_move (game, parent, &finding->better[i], DCB_ADD_ANALYSIS, error);
      if (parent == NULL || !dcb_game_set_notes (game, parent, &notes, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
dcb_analysis_apply (DcbGame *game, DcbNode *node, const DcbFinding *finding, GPtrArray *detached, GError **error)
{
  DcbNotes notes = *dcb_node_notes (node);

  notes.evaluation = finding->evaluation;
  memcpy (notes.judgement, finding->judgement, sizeof notes.judgement);
  notes.comment[DCB_BY_COMPUTER] = notes.rejected & DCB_REMARK_SENTENCE ? NULL : finding->sentence;
  if (!(notes.rejected & DCB_REMARK_MARK) && (notes.mark == DCB_MARK_NONE || notes.mark_by == DCB_BY_COMPUTER))
    {
      notes.mark = finding->mark;
      notes.mark_by = finding->mark != DCB_MARK_NONE ? DCB_BY_COMPUTER : DCB_BY_PERSON;
    }
  if (!dcb_game_set_notes (game, node, &notes, error))
    return FALSE;
  if (node->parent == NULL)
    return TRUE;
  remove_outdated (game, node, finding, detached);
  return finding->n_better == 0 || is_line_rejected (node->parent) || suggest (game, node->parent, finding, error);
}

GPtrArray *
dcb_analysis_mistakes (const DcbGame *game, const DcbNode *through, int seat)
{
  GPtrArray *mistakes = g_ptr_array_new ();

  for (DcbNode *node = dcb_node_last (through); node->parent != NULL; node = node->parent)
    if ((seat < 0 || node->seat == seat) && dcb_node_error (game, node) != DCB_MARK_NONE &&
        dcb_node_counted_error (game, node) >= DCB_MARK_MISTAKE)
      g_ptr_array_insert (mistakes, 0, node);
  return mistakes;
}

/* A fine move weighs as much as a mistake. */
static double
weight_of (const DcbGame *game, const DcbNode *node)
{
  const DcbJudgement *judgement = &dcb_node_notes (node)->judgement[DCB_SIGHT_PLAYER];
  DcbMark verdict = dcb_node_verdict (game, node);

  if (verdict == DCB_MARK_GOOD)
    return DCB_MARK_MISTAKE;
  return verdict != DCB_MARK_NONE ? verdict + (judgement->best.chance - judgement->played.chance) / 2 : 0;
}

static int
by_falling_weight (gconstpointer a, gconstpointer b, gpointer game)
{
  double gap = weight_of (game, *(DcbNode *const *) b) - weight_of (game, *(DcbNode *const *) a);

  return (gap > 0) - (gap < 0);
}

static int
by_number (gconstpointer a, gconstpointer b)
{
  return (*(DcbNode *const *) a)->number - (*(DcbNode *const *) b)->number;
}

GPtrArray *
dcb_analysis_turning_points (const DcbGame *game, const DcbNode *through, guint most)
{
  GPtrArray *points = g_ptr_array_new ();
  DcbNode *largest = dcb_swing_find (game, through);

  for (DcbNode *node = dcb_node_last (through); node->parent != NULL; node = node->parent)
    if (weight_of (game, node) > 0)
      g_ptr_array_add (points, node);
  g_ptr_array_sort_with_data (points, by_falling_weight, (gpointer) game);
  if (largest != NULL && dcb_node_notes (largest)->comment[DCB_BY_COMPUTER] != NULL)
    {
      g_ptr_array_remove (points, largest);
      g_ptr_array_insert (points, 0, largest);
    }
  g_ptr_array_set_size (points, (int) MIN (points->len, most));
  g_ptr_array_sort (points, by_number);
  return points;
}
