#include "dcb-move-rows.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-comment-view.h"
#include "dcb-moves.h"
#include "dcb-words.h"

enum
{
  SNIPPET = 80 /* characters */
};

static void
add_row (DcbMoveRows *self, const DcbTurnRow *turn, const DcbNode *node, DcbMoveRowKind kind, gboolean branches)
{
  g_array_append_vals (self->rows, &(DcbMoveRow){ turn, node, kind, branches }, 1);
}

/* Moves that are tried at the end of a game hang from a copy of its last one. If that is a pass, it is no news. */
static gboolean
only_repeats (const DcbTurnRow *turn)
{
  const DcbNode *node = turn->first;

  return turn->starts_variation && node == turn->last && node->next != NULL && turn->pieces->kind >= DCB_PIECE_PASS &&
         dcb_move_equal (&node->move, &node->parent->next->move) && !dcb_notes_have_remarks (dcb_node_notes (node));
}

static void
list_rows (DcbMoveRows *self, const DcbGame *game)
{
  gboolean branches = FALSE;

  g_array_set_size (self->rows, 0);
  add_row (self, NULL, game->root, DCB_ROW_START, FALSE);
  for (const DcbTurnRow *turn = self->reading->turns; turn < self->reading->turns + self->reading->n_turns; turn++)
    {
      branches |= turn->starts_variation;
      if (turn->last != self->repeated && only_repeats (turn))
        continue;
      if (turn->last == self->opened)
        {
          add_row (self, turn, turn->first, DCB_ROW_OPEN_TURN, branches);
          for (const DcbNode *node = turn->first; node != turn->last->next; node = node->next)
            add_row (self, turn, node, DCB_ROW_MOVE, FALSE);
        }
      else if (turn->first != self->unfolded && turn->last->next != NULL && dcb_node_is_suggestion (turn->first))
        {
          add_row (self, turn, turn->first, DCB_ROW_BETTER_LINE, branches);
          while (turn->last->next != NULL)
            turn++;
        }
      else
        add_row (self, turn, turn->first, DCB_ROW_TURN, branches);
      branches = FALSE;
    }
}

static gboolean
is_current (const DcbMoveRow *row, const DcbNode *cursor, const DcbNode *turn_end)
{
  if (row->kind == DCB_ROW_START || row->kind == DCB_ROW_MOVE)
    return row->node == cursor;
  return row->kind != DCB_ROW_OPEN_TURN && row->turn->last == turn_end;
}

void
dcb_move_rows_update (DcbMoveRows *self, const DcbStudy *study, DcbStudyChange change)
{
  const DcbNode *end = dcb_node_turn_end (study->cursor), *first = study->cursor;
  DcbReadFlags flags = dcb_study_is_veiled (study) ? DCB_READ_VEILED : DCB_READ_ALL;
  gboolean commented = dcb_node_notes (study->subject)->comment[DCB_BY_PERSON] != NULL;
  /* Only a comment's first letter can change the rows. */
  gboolean edited =
      change == DCB_STUDY_TYPED ? commented != self->commented : self->revision != dcb_open_game_revision (study->open);
  gboolean outdated = self->reading == NULL || edited || self->flags != flags;
  const DcbNode *opened, *unfolded, *repeated;

  while (first->parent != NULL && first->parent->next == first)
    first = first->parent;
  opened = study->grain == DCB_IN_OPEN_TURN && end->parent != NULL && end != first && !dcb_node_starts_turn (end)
               ? end
               : NULL;
  unfolded = first->author == DCB_BY_COMPUTER && dcb_node_turn_end (first) != end ? first : NULL;
  repeated = first == end && end->parent != NULL ? end : NULL;
  if (self->rows == NULL)
    self->rows = g_array_new (FALSE, FALSE, sizeof (DcbMoveRow));
  if (outdated)
    {
      dcb_reading_free (self->reading);
      self->reading = dcb_reading_new (study->game, flags);
    }
  self->revision = dcb_open_game_revision (study->open);
  self->flags = flags;
  self->commented = commented;
  if (outdated || opened != self->opened || unfolded != self->unfolded || repeated != self->repeated)
    {
      self->opened = opened;
      self->unfolded = unfolded;
      self->repeated = repeated;
      list_rows (self, study->game);
    }
  for (self->current = 0; !is_current (dcb_move_rows_at (self, self->current), study->cursor, end);)
    self->current++;
}

void
dcb_move_rows_clear (DcbMoveRows *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->reading, dcb_reading_free);
}

static gboolean
is_whole_turn (const DcbMoveRow *row)
{
  return row->turn != NULL && row->kind != DCB_ROW_MOVE;
}

static int
count_parts (const DcbMoveRow *row)
{
  return is_whole_turn (row) ? row->turn->n_pieces : 1;
}

static const DcbNode *
part_node (const DcbMoveRow *row, int part)
{
  return is_whole_turn (row) ? row->turn->pieces[part].first : row->node;
}

/* With what goes before it, and its mark. */
static char *
part_label (const DcbMoveRow *row, const DcbStudy *study, int part)
{
  const DcbNode *node = part_node (row, part);
  const char *mark = dcb_marks[dcb_study_notes (study, node).mark].symbol;
  g_autofree char *label = NULL;

  if (row->kind == DCB_ROW_START)
    return g_strdup (_ ("Start"));
  label = is_whole_turn (row) ? dcb_piece_label (study->game->rules, &row->turn->pieces[part])
                              : dcb_move_label (study->game->rules, &node->move);
  return part > 0 ? g_strconcat (", ", label, mark, NULL) : g_strdup_printf ("%d. %s%s", node->number, label, mark);
}

char *
dcb_move_row_caption (const DcbMoveRow *row, const DcbStudy *study)
{
  GString *text = g_string_new (NULL);

  for (int part = 0; part < count_parts (row); part++)
    {
      g_autofree char *label = part_label (row, study, part);

      g_string_append (text, label);
    }
  return g_string_free (text, FALSE);
}

static char *
preview_line (const DcbRules *rules, const DcbTurnRow *turn)
{
  GString *text = g_string_new (NULL);

  while (turn->last->next != NULL && text->len < SNIPPET)
    {
      g_autofree char *label = dcb_turn_row_label (rules, ++turn, DCB_READ_ALL);

      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", label);
    }
  return g_string_free (text, FALSE);
}

/* People's words come before the computer's. */
static char *
snippet_of (const DcbMoveRow *row, const DcbStudy *study)
{
  if (is_whole_turn (row) && row->kind == DCB_ROW_BETTER_LINE)
    return preview_line (study->game->rules, row->turn);
  for (int by = 0; row->kind != DCB_ROW_OPEN_TURN && by < DCB_AUTHORS; by++)
    for (int part = 0; part < count_parts (row); part++)
      {
        const char *comment = dcb_study_notes (study, part_node (row, part)).comment[by];

        if (comment != NULL)
          return dcb_comment_excerpt (comment, SNIPPET);
      }
  return g_strdup ("");
}

DcbMark
dcb_move_row_mark (const DcbMoveRow *row, const DcbStudy *study)
{
  DcbMark mark = DCB_MARK_NONE;

  for (int part = 0; part < count_parts (row); part++)
    {
      DcbMark own = dcb_study_notes (study, part_node (row, part)).mark;

      mark = MAX (mark, own);
    }
  return mark;
}

/* Signs for a branch, drawings and a diagram. */
static char *
lead_of (const DcbMoveRow *row, const DcbStudy *study)
{
  gboolean drawn = FALSE, pictured = FALSE;

  for (int part = 0; row->kind != DCB_ROW_OPEN_TURN && part < count_parts (row); part++)
    {
      DcbNotes notes = dcb_study_notes (study, part_node (row, part));

      drawn |= notes.n_drawings > 0;
      pictured |= notes.diagram;
    }
  return g_strconcat (row->branches ? "↳ " : "", drawn ? "✎ " : "", pictured ? "▦ " : "", NULL);
}

char *
dcb_move_row_markup (const DcbMoveRow *row, const DcbStudy *study)
{
  gboolean strong = row->kind != DCB_ROW_MOVE && (row->turn == NULL || row->turn->depth == 0);
  g_autofree char *lead = lead_of (row, study);
  g_autofree char *snippet = snippet_of (row, study);
  g_autofree char *tail = g_markup_printf_escaped ("</span>  <span alpha='70%%'>%s</span>", snippet);
  GString *text = g_string_new (lead);

  g_string_append_printf (text, "<span weight='%s'>", strong ? "bold" : "normal");
  for (int part = 0; part < count_parts (row); part++)
    {
      const DcbNode *node = part_node (row, part);
      g_autofree char *label = part_label (row, study, part);
      gboolean singled_out = node == study->subject && row->kind != DCB_ROW_OPEN_TURN && count_parts (row) > 1;
      int gap = part > 0 ? (int) strlen (", ") : 0;
      g_autofree char *markup =
          g_markup_printf_escaped (singled_out ? "%s<u>%s</u>" : "%s%s", gap > 0 ? ", " : "", label + gap);

      g_string_append (text, markup);
    }
  return g_string_free (g_string_append (text, tail), FALSE);
}

const DcbNode *
dcb_move_row_move_at (const DcbMoveRow *row, const DcbStudy *study, int index)
{
  g_autofree char *lead = lead_of (row, study);

  index -= (int) strlen (lead);
  for (int part = 0; index >= 0 && part < count_parts (row); part++)
    {
      g_autofree char *label = part_label (row, study, part);

      index -= (int) strlen (label);
      if (index < 0)
        return is_whole_turn (row) ? row->turn->pieces[part].last : row->node;
    }
  return NULL;
}
