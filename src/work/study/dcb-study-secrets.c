/* Notes and variations that could give a hand away: marking them as they are made, and hiding them while the hands are
 * closed. Nothing leaves the game. */
#include "dcb-study-private.h"

gboolean
dcb_study_is_veiled (const DcbStudy *self)
{
  return !dcb_gate_is_open (self->open->gate, NULL);
}

DcbNotes
dcb_study_notes (const DcbStudy *self, const DcbNode *node)
{
  return dcb_study_is_veiled (self) ? dcb_notes_veiled (dcb_node_notes (node)) : *dcb_node_notes (node);
}

gboolean
dcb_study_hides (const DcbStudy *self, const DcbNode *node)
{
  return dcb_node_starts_secret (node) && dcb_study_is_veiled (self);
}

DcbNode *
dcb_study_first_shown (const DcbStudy *self, const DcbNode *node)
{
  while (node != NULL && dcb_study_hides (self, node))
    node = node->sibling;
  return (DcbNode *) node;
}

DcbNode *
dcb_study_leave_secrets (const DcbStudy *self, DcbNode *node)
{
  DcbNode *outside = node;

  for (; node->parent != NULL; node = node->parent)
    if (dcb_study_hides (self, node))
      outside = node->parent;
  return outside;
}

gboolean
dcb_node_holds_secrets (const DcbNode *top, gboolean computers_too)
{
  for (const DcbNode *node = top; node != NULL; node = dcb_node_walk (node, top))
    {
      const DcbNotes *notes = dcb_node_notes (node);

      if (notes->secret & DCB_SECRET_NOTES || (dcb_node_starts_secret (node) && node->author == DCB_BY_PERSON))
        return TRUE;
      if (computers_too && (notes->comment[DCB_BY_COMPUTER] != NULL || notes->evaluation.certainty != DCB_UNEVALUATED ||
                            notes->mark_by == DCB_BY_COMPUTER || dcb_node_starts_secret (node)))
        return TRUE;
    }
  return FALSE;
}

gboolean
dcb_study_keep_secret (DcbStudy *self, DcbNode *node, DcbSecrets what, GError **error)
{
  DcbNotes notes;

  while (what == DCB_SECRET_VARIATION && node->parent != NULL && node->parent->next == node)
    node = node->parent;
  if ((what == DCB_SECRET_VARIATION && node->parent == NULL) || !dcb_gate_is_open_by_agreement (self->open->gate))
    return TRUE;
  notes = *dcb_node_notes (node);
  notes.secret |= what;
  return dcb_game_set_notes (self->open->game, node, &notes, error);
}
