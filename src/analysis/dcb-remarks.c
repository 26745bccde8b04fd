#include "dcb-remarks.h"

#include "dcb-annotate.h"

DcbNode *
dcb_node_judged (const DcbGame *game, const DcbNode *node)
{
  const DcbNode *first = node;

  while (first->parent != NULL && first->parent->next == first)
    first = first->parent;
  if (first->parent == NULL || !dcb_node_is_suggestion (first))
    return (DcbNode *) node;
  for (DcbNode *other = first->parent->next; other != NULL; other = other->sibling)
    if (dcb_node_suggestion (game, other) == first)
      return other;
  return (DcbNode *) node;
}

/* One that a person has written into is no longer the computer's to lose. */
static DcbNode *
better_line (const DcbGame *game, const DcbNode *node)
{
  const DcbNode *line = dcb_node_suggestion (game, node);

  return line != NULL && dcb_node_is_suggestion (line) ? (DcbNode *) line : NULL;
}

static gboolean
has_computers_mark (const DcbNotes *notes)
{
  return notes->mark != DCB_MARK_NONE && notes->mark_by == DCB_BY_COMPUTER;
}

DcbRemarks
dcb_node_remarks (const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  gboolean errs = !(notes->rejected & DCB_REMARK_MARK) && dcb_node_error (game, node) != DCB_MARK_NONE;

  return (has_computers_mark (notes) || errs ? DCB_REMARK_MARK : 0) |
         (notes->comment[DCB_BY_COMPUTER] != NULL ? DCB_REMARK_SENTENCE : 0) |
         (better_line (game, node) != NULL ? DCB_REMARK_LINE : 0);
}

/* What has been adopted counts as rejected too, or the next analysis would say it a second time. */
gboolean
dcb_game_adopt (DcbGame *game, DcbNode *node, DcbRemarks remarks, GError **error)
{
  DcbNode *line = remarks & DCB_REMARK_LINE ? better_line (game, node) : NULL;
  DcbNotes notes = *dcb_node_notes (node);
  const char *own = notes.comment[DCB_BY_PERSON];
  g_autofree char *joined = NULL;

  remarks &= dcb_node_remarks (game, node);
  if (remarks & DCB_REMARK_MARK)
    {
      notes.mark = has_computers_mark (&notes) ? notes.mark : dcb_node_error (game, node);
      notes.mark_by = DCB_BY_PERSON;
    }
  if (remarks & DCB_REMARK_SENTENCE)
    {
      const char *sentence = g_steal_pointer (&notes.comment[DCB_BY_COMPUTER]);

      joined = own != NULL ? g_strconcat (own, "\n\n", sentence, NULL) : g_strdup (sentence);
      notes.comment[DCB_BY_PERSON] = joined;
    }
  notes.rejected |= remarks & ~DCB_REMARK_LINE;
  if (!dcb_game_set_notes (game, node, &notes, error))
    return FALSE;
  if (line != NULL)
    line->author = DCB_BY_PERSON;
  return TRUE;
}

gboolean
dcb_game_reject (DcbGame *game, DcbNode *node, DcbRemarks remarks, GPtrArray *detached, GError **error)
{
  DcbNotes notes = *dcb_node_notes (node);
  DcbNode *line;

  remarks = remarks & DCB_REMARK_MARK ? DCB_REMARKS_ALL : remarks;
  line = remarks & DCB_REMARK_LINE ? better_line (game, node) : NULL;
  if (remarks & DCB_REMARK_MARK && has_computers_mark (&notes))
    notes.mark = DCB_MARK_NONE;
  if (remarks & DCB_REMARK_SENTENCE)
    notes.comment[DCB_BY_COMPUTER] = NULL;
  notes.rejected |= remarks;
  if (!dcb_game_set_notes (game, node, &notes, error))
    return FALSE;
  if (line != NULL)
    dcb_game_drop_suggestion (game, line, detached);
  return TRUE;
}

gboolean
dcb_game_unreject (DcbGame *game, DcbNode *node, GError **error)
{
  DcbNotes notes = *dcb_node_notes (node);

  notes.rejected = 0;
  if (notes.mark == DCB_MARK_NONE)
    {
      notes.mark = dcb_node_error (game, node);
      notes.mark_by = DCB_BY_COMPUTER;
    }
  return dcb_game_set_notes (game, node, &notes, error);
}
