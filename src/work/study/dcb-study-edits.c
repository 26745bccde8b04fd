/* What a person can change in a study. */
#include "dcb-study-private.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

gboolean
dcb_study_edit (DcbStudy *self, DcbStudyChange change, gconstpointer run, DcbGameEdit make, gconstpointer data,
                GError **error)
{
  gboolean made;

  self->change = change;
  self->open->last_review = self->cursor;
  made = dcb_open_game_edit (self->open, self->cursor, run, make, &(DcbStudyEdit){ self, data }, error);
  self->change = DCB_STUDY_UPDATED;
  return made;
}

static gboolean
set_notes (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const DcbStudyEdit *notes = data;

  return dcb_game_set_notes (open->game, notes->study->subject, notes->data, error);
}

/* Hidden notes cannot be changed unseen, and those that are written with the hands open become hidden ones. */
static gboolean
write_notes (DcbStudy *self, DcbStudyChange change, DcbNotes *notes, GError **error)
{
  if (notes->secret & DCB_SECRET_NOTES && !dcb_study_hands_are_open (self, error))
    return FALSE;
  if (dcb_gate_is_open_by_agreement (self->open->gate))
    notes->secret |= DCB_SECRET_NOTES;
  return dcb_study_edit (self, change, change == DCB_STUDY_TYPED ? self->subject : NULL, set_notes, notes, error);
}

gboolean
dcb_study_comment (DcbStudy *self, const char *text, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->subject);

  notes.comment[DCB_BY_PERSON] = text;
  return write_notes (self, DCB_STUDY_TYPED, &notes, error);
}

gboolean
dcb_study_toggle_mark (DcbStudy *self, DcbMark mark, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->subject);
  DcbNotes shown = dcb_study_notes (self, self->subject);

  if (shown.mark != DCB_MARK_NONE && shown.mark_by == DCB_BY_COMPUTER)
    notes.rejected |= DCB_REMARK_MARK;
  notes.mark = shown.mark == mark ? DCB_MARK_NONE : mark;
  notes.mark_by = DCB_BY_PERSON;
  return write_notes (self, DCB_STUDY_EDITED, &notes, error);
}

gboolean
dcb_study_toggle_drawing (DcbStudy *self, DcbDrawing drawing, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->subject);
  g_autofree DcbDrawing *drawings = g_new (DcbDrawing, notes.n_drawings + 1);
  gboolean removes = FALSE;
  int count = 0;

  /* Another pen in the same place replaces the old one. */
  for (const DcbDrawing *old = notes.drawings; old != NULL && old < notes.drawings + notes.n_drawings; old++)
    if (old->kind != drawing.kind || old->at != drawing.at || old->to != drawing.to)
      drawings[count++] = *old;
    else
      removes |= old->pen == drawing.pen;
  if (!removes)
    drawings[count++] = drawing;
  notes.drawings = drawings;
  notes.n_drawings = count;
  return write_notes (self, DCB_STUDY_EDITED, &notes, error);
}

gboolean
dcb_study_clear_drawings (DcbStudy *self, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->subject);

  notes.n_drawings = 0;
  return write_notes (self, DCB_STUDY_EDITED, &notes, error);
}

gboolean
dcb_study_toggle_diagram (DcbStudy *self, GError **error)
{
  DcbNotes notes = *dcb_node_notes (self->subject);

  notes.diagram = !notes.diagram;
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_notes, &notes, error);
}

gboolean
dcb_study_check_puzzle_stays (DcbStudy *self, int number, GError **error)
{
  return !dcb_game_is_puzzle (self->game) || number > dcb_game_puzzle_node (self->game)->number ||
         dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("The moves that lead to a puzzle’s position cannot be changed"));
}

/* The number of the first move on the way to the node that is not the main line's. */
static int
find_parting (const DcbNode *node)
{
  int number = G_MAXINT;

  for (; node->parent != NULL; node = node->parent)
    number = node != node->parent->next ? node->number : number;
  return number;
}

static gboolean
promote (DcbOpenGame *open, gconstpointer data, GError **error)
{
  if (!dcb_game_promote (open->game, ((const DcbStudyEdit *) data)->study->cursor, error))
    return FALSE;
  open->in_play = DCB_AT_THE_END;
  return TRUE;
}

gboolean
dcb_study_promote (DcbStudy *self, GError **error)
{
  return dcb_node_depth (self->cursor) == 0 ||
         (dcb_study_hands_are_open (self, error) &&
          dcb_study_check_puzzle_stays (self, find_parting (self->cursor), error) &&
          dcb_study_edit (self, DCB_STUDY_EDITED, NULL, promote, NULL, error));
}

gboolean
dcb_study_is_at_played_move (DcbStudy *self)
{
  const DcbNode *node = dcb_study_first_move (self);

  return node->parent != NULL && node->number <= self->open->in_play && dcb_node_depth (node) == 0;
}

static gboolean
leaves_place_to_secret (const DcbNode *node)
{
  return node->parent->next == node && node->sibling != NULL && dcb_node_starts_secret (node->sibling);
}

static gboolean
delete_move (DcbOpenGame *open, gconstpointer data, GError **error)
{
  DcbStudy *self = ((const DcbStudyEdit *) data)->study;
  DcbNode *node = dcb_study_first_move (self);
  DcbNode *main = node->parent->next;
  DcbNotes notes = *dcb_node_notes (main);

  notes.rejected |= DCB_REMARK_LINE;
  if (node != main && node->author == DCB_BY_COMPUTER && !dcb_game_set_notes (open->game, main, &notes, error))
    return FALSE;
  if (leaves_place_to_secret (node) && !dcb_study_keep_secret (self, node, DCB_SECRET_VARIATION, error))
    return FALSE;
  if (dcb_study_is_at_played_move (self))
    open->in_play = DCB_AT_THE_END;
  dcb_game_detach (open->game, node);
  dcb_open_game_let_go (open, node);
  return TRUE;
}

gboolean
dcb_study_delete (DcbStudy *self, GError **error)
{
  const DcbNode *node = dcb_study_first_move (self);

  if (node->parent == NULL)
    return TRUE;
  if (dcb_node_depth (node) == 0 && !dcb_study_check_puzzle_stays (self, node->number, error))
    return FALSE;
  /* Nothing hidden is lost, or brought to light, without the players' word. */
  if ((dcb_study_is_at_played_move (self) || leaves_place_to_secret (node) || dcb_node_holds_secrets (node, FALSE)) &&
      !dcb_study_hands_are_open (self, error))
    return FALSE;
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, delete_move, NULL, error);
}

typedef struct
{
  const char *const *details;
  const char *const *names;
} Details;

static gboolean
write_details (DcbGame *game, const Details *wanted, GError **error)
{
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (!dcb_game_set_detail (game, detail, wanted->details[detail], error))
      return FALSE;
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    if (!dcb_game_set_player (game, seat, wanted->names[seat], game->players[seat].computer, error))
      return FALSE;
  return TRUE;
}

/* A copy goes first, so that a refusal halfway changes nothing. */
static gboolean
set_details (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const Details *details = ((const DcbStudyEdit *) data)->data;
  g_autoptr (DcbGame) trial = dcb_game_copy (open->game);

  return write_details (trial, details, error) && write_details (open->game, details, error);
}

gboolean
dcb_study_set_details (DcbStudy *self, const char *const details[DCB_DETAILS], const char *const *names, GError **error)
{
  return dcb_study_edit (self, DCB_STUDY_EDITED, NULL, set_details, &(Details){ details, names }, error);
}

typedef struct
{
  DcbAnnotate annotate;
  gconstpointer data;
  DcbNode *judged;
} Annotation;

static gboolean
add_annotation (DcbOpenGame *open, gconstpointer data, GError **error)
{
  const Annotation *annotation = ((const DcbStudyEdit *) data)->data;

  return dcb_open_game_run_amendment (open, annotation->annotate, annotation->data, error);
}

gboolean
dcb_study_annotate (DcbStudy *self, gconstpointer run, DcbAnnotate annotate, gconstpointer data, GError **error)
{
  return dcb_study_hands_are_open (self, error) &&
         dcb_study_edit (self, DCB_STUDY_UPDATED, run, add_annotation, &(Annotation){ annotate, data }, error);
}

/* What the author adopts is as secret as it was. */
static gboolean
overrule (DcbOpenGame *open, gconstpointer data, GError **error)
{
  DcbStudy *self = ((const DcbStudyEdit *) data)->study;
  DcbNode *judged = ((const Annotation *) ((const DcbStudyEdit *) data)->data)->judged;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  DcbNotes before = dcb_notes_by_person (dcb_node_notes (judged));
  g_autofree char *comment = g_strdup (before.comment[DCB_BY_PERSON]);
  DcbNode *parent = judged->parent;
  DcbNotes after;

  for (DcbNode *other = parent != NULL ? parent->next : NULL; other != NULL; other = other->sibling)
    if (dcb_node_starts_secret (other))
      g_ptr_array_add (lines, other);
  if (!add_annotation (open, data, error))
    return FALSE;
  after = dcb_notes_by_person (dcb_node_notes (judged));
  if (after.mark != before.mark || g_strcmp0 (after.comment[DCB_BY_PERSON], comment) != 0)
    dcb_study_keep_secret (self, judged, DCB_SECRET_NOTES, NULL);
  for (DcbNode *other = parent != NULL ? parent->next : NULL; other != NULL; other = other->sibling)
    if (!dcb_node_starts_secret (other) && g_ptr_array_find (lines, other, NULL))
      dcb_study_keep_secret (self, other, DCB_SECRET_VARIATION, NULL);
  return TRUE;
}

gboolean
dcb_study_overrule (DcbStudy *self, DcbNode *judged, DcbAnnotate annotate, gconstpointer data, GError **error)
{
  return dcb_study_hands_are_open (self, error) &&
         dcb_study_edit (self, DCB_STUDY_EDITED, NULL, overrule, &(Annotation){ annotate, data, judged }, error);
}

gboolean
dcb_study_can_undo (DcbStudy *self)
{
  return self->open->undo.length > 0;
}

gboolean
dcb_study_can_redo (DcbStudy *self)
{
  return self->open->redo.length > 0;
}

static gboolean
travel (DcbStudy *self, gboolean forward)
{
  gboolean travelled;

  self->change = DCB_STUDY_EDITED;
  travelled = dcb_open_game_travel (self->open, forward, &self->cursor, &self->line_end);
  self->change = DCB_STUDY_UPDATED;
  return travelled;
}

gboolean
dcb_study_undo (DcbStudy *self)
{
  return travel (self, FALSE);
}

gboolean
dcb_study_redo (DcbStudy *self)
{
  return travel (self, TRUE);
}
