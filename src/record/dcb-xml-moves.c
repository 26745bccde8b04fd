/* <moves> and all within it. */
#include "dcb-xml.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-figures.h"
#include "dcb-foreign.h"
#include "dcb-note-flags.h"
#include "dcb-values.h"

/* Before the first move or note, when any <position> has been read. */
static gboolean
begin_play (DcbXmlReader *reader, GError **error)
{
  if (reader->builder == NULL &&
      (reader->has_position || dcb_preamble_finish_game (&reader->preamble, reader->game, &reader->line, error)) &&
      dcb_game_check_ready (reader->game, error))
    reader->builder = dcb_builder_new (reader->game);
  return reader->builder != NULL;
}

static int
read_author (const DcbXmlReader *reader, GError **error)
{
  return dcb_parse_choice ("by", dcb_xml_attribute (reader, "by"), dcb_author_ids, error);
}

static gboolean
read_move (const DcbXmlReader *reader, DcbMove *move, GError **error)
{
  const DcbRules *rules = reader->game->rules;
  const char *at;

  switch (reader->frame->element->kind)
    {
    case DCB_MOVE_LINE:
      at = dcb_xml_attribute (reader, "at");
      *move = dcb_move_line (dcb_grid_parse_line (&rules->board.grid, at != NULL ? at : "", error));
      return move->line != DCB_NO_LINE;
    case DCB_MOVE_PLAY:
      return dcb_parse_play (rules->variant, dcb_xml_attribute (reader, "table"), dcb_xml_attribute (reader, "hand"),
                             move, error);
    case DCB_MOVE_REFILL:
      return dcb_parse_refill (rules->variant, dcb_xml_attribute (reader, "card"), move, error);
    default:
      *move = dcb_move_pass ();
      return TRUE;
    }
}

static gboolean
add_move (DcbXmlReader *reader, GError **error)
{
  int number = dcb_builder_expect (reader->builder, reader->frame->element->kind);
  const char *mark = dcb_xml_attribute (reader, "mark");
  int by = read_author (reader, error);
  DcbMove move;
  DcbNode *node = by >= 0 && read_move (reader, &move, error) ? dcb_builder_add (reader->builder, &move, error) : NULL;
  DcbNotes *notes = &dcb_builder_notes (reader->builder)->notes;

  if (node == NULL || (mark != NULL && !dcb_parse_mark (mark, &notes->mark, error)))
    return dcb_builder_blame (number, error);
  notes->mark_by = by;
  reader->frame->foreign = &node->foreign;
  return TRUE;
}

static gboolean
start_move (DcbXmlReader *reader, GError **error)
{
  return begin_play (reader, error) && add_move (reader, error);
}

static DcbGathered *
gathered (const DcbXmlReader *reader)
{
  return reader->frame->parent == &dcb_xml_moves ? dcb_builder_start_notes (reader->builder)
                                                 : dcb_builder_notes (reader->builder);
}

static gboolean
start_comment (DcbXmlReader *reader, GError **error)
{
  reader->frame->value = read_author (reader, error);
  reader->frame->tag = reader->frame->value;
  return reader->frame->value >= 0 && begin_play (reader, error);
}

static gboolean
end_comment (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_gathered_add_comment (gathered (reader), reader->frame->value, text, error);
}

static gboolean
start_drawing (DcbXmlReader *reader, GError **error)
{
  DcbXmlFrame *frame = reader->frame;
  int pen = dcb_parse_choice ("pen", dcb_xml_attribute (reader, "pen"), dcb_pen_ids, error);
  DcbDrawing drawing = { frame->element->kind, pen };

  if (pen < 0 || !begin_play (reader, error) ||
      !dcb_parse_drawing (&reader->game->rules->board.grid, dcb_xml_attribute (reader, frame->element->attributes[1]),
                          dcb_xml_attribute (reader, "to"), &drawing, error))
    return FALSE;
  dcb_gathered_add_drawing (gathered (reader), &drawing);
  reader->drawings_size += strlen ("<shade at='a1'/>");
  frame->tag = gathered (reader)->drawings->len - 1;
  return TRUE;
}

static gboolean
start_flag (DcbXmlReader *reader, GError **error)
{
  DcbNoteFlag flag = reader->frame->element->kind;

  return begin_play (reader, error) &&
         dcb_note_flag_parse (&gathered (reader)->notes, flag,
                              flag != DCB_FLAG_DIAGRAM ? dcb_xml_attribute (reader, "what") : NULL, error);
}

/* DCB_UNEVALUATED on error. */
static DcbCertainty
read_figures (DcbXmlReader *reader, const char **texts, GError **error)
{
  static const char *const answers[] = { "no", "yes", "false", "true", "off", "on", NULL };
  int exact = dcb_parse_choice ("exact", dcb_xml_attribute (reader, "exact"), answers, error);
  int proved = exact >= 0 ? dcb_parse_choice ("proved", dcb_xml_attribute (reader, "proved"), answers, error) : -1;

  if (proved < 0 || !begin_play (reader, error) || read_author (reader, error) < 0)
    return DCB_UNEVALUATED;
  for (int figure = 0; figure < DCB_FIGURES; figure++)
    texts[figure] = dcb_xml_attribute (reader, dcb_figure_ids[figure]);
  return exact % 2 == 1 ? DCB_EXACT : proved % 2 == 1 ? DCB_PROVED : DCB_ESTIMATED;
}

static gboolean
start_evaluation (DcbXmlReader *reader, GError **error)
{
  const char *texts[DCB_FIGURES];
  DcbCertainty certainty = read_figures (reader, texts, error);

  return certainty != DCB_UNEVALUATED && dcb_parse_evaluation (certainty, texts, &gathered (reader)->notes, error);
}

static gboolean
start_judgement (DcbXmlReader *reader, GError **error)
{
  const char *texts[DCB_FIGURES];
  DcbCertainty certainty = read_figures (reader, texts, error);
  int sight =
      certainty != DCB_UNEVALUATED ? dcb_parse_judgement (certainty, texts, &gathered (reader)->notes, error) : -1;

  reader->frame->tag = MAX (sight, 0);
  return sight >= 0;
}

static gboolean
start_variation (DcbXmlReader *reader, GError **error)
{
  int by = read_author (reader, error);

  reader->frame->foreign = &reader->frame->own_foreign;
  return by >= 0 && dcb_builder_open (reader->builder, by, error);
}

/* A variation's foreign XML lives with its first move, which did not exist at its start. */
static gboolean
end_variation (DcbXmlReader *reader, const char *text, GError **error)
{
  DcbNode *first = dcb_builder_close (reader->builder);
  DcbForeign *found = reader->frame->foreign_here;

  if (first != NULL && found != NULL)
    {
      DcbForeign *foreign = dcb_foreign_ensure (&first->foreign, "variation", 0);

      foreign->attributes = g_steal_pointer (&found->attributes);
      foreign->children = g_steal_pointer (&found->children);
    }
  return TRUE;
}

static gboolean
start_moves (DcbXmlReader *reader, GError **error)
{
  dcb_field_set (&reader->preamble.first, dcb_xml_attribute (reader, "first"), reader->line);
  reader->preamble.unchecked = reader->drafting;
  reader->game = dcb_preamble_begin_game (&reader->preamble, &reader->line, error);
  if (reader->game == NULL)
    return FALSE;
  reader->frame->foreign = &reader->game->root->foreign;
  return TRUE;
}

static gboolean
end_moves (DcbXmlReader *reader, const char *text, GError **error)
{
  return reader->has_position || begin_play (reader, error);
}

static const DcbXmlElement comment = {
  "comment", { "by" }, .has_text = TRUE, .start = start_comment, .end = end_comment
};
static const DcbXmlElement evaluation = {
  "evaluation", { "value", "loss", "chance", "eyes", "exact", "proved", "by" }, .once = TRUE, .start = start_evaluation
};
static const DcbXmlElement judgement = { "judgement",
                                         { "value", "chance", "best-value", "best-chance", "eyes", "exact", "proved",
                                           "by" },
                                         .start = start_judgement };
static const DcbXmlElement arrow = {
  "arrow", { "pen", "from", "to" }, .kind = DCB_DRAWING_ARROW, .start = start_drawing
};
static const DcbXmlElement circle = { "circle", { "pen", "at" }, .kind = DCB_DRAWING_CIRCLE, .start = start_drawing };
static const DcbXmlElement highlight = {
  "highlight", { "pen", "at" }, .kind = DCB_DRAWING_LINE, .start = start_drawing
};
static const DcbXmlElement shade = { "shade", { "pen", "at" }, .kind = DCB_DRAWING_BOX, .start = start_drawing };
static const DcbXmlElement diagram = { "diagram", .once = TRUE, .kind = DCB_FLAG_DIAGRAM, .start = start_flag };
static const DcbXmlElement rejected = {
  "rejected", { "what" }, .once = TRUE, .kind = DCB_FLAG_REJECTED, .start = start_flag
};
static const DcbXmlElement secret = {
  "secret", { "what" }, .once = TRUE, .kind = DCB_FLAG_SECRET, .start = start_flag
};
static const DcbXmlElement variation;

#define NOTES &comment, &evaluation, &arrow, &circle, &highlight, &shade, &diagram, &rejected, &secret
#define MOVE(move_kind) .children = move_children, .kind = (move_kind), .start = start_move

static const DcbXmlElement *const move_children[] = { &variation, &judgement, NOTES, NULL };
static const DcbXmlElement line = { "line", { "at", "mark", "by" }, MOVE (DCB_MOVE_LINE) };
static const DcbXmlElement pass = { "pass", { "mark", "by" }, MOVE (DCB_MOVE_PASS) };
static const DcbXmlElement play = { "play", { "table", "hand", "mark", "by" }, MOVE (DCB_MOVE_PLAY) };
static const DcbXmlElement refill = { "refill", { "card", "mark", "by" }, MOVE (DCB_MOVE_REFILL) };

static const DcbXmlElement *const variation_children[] = { &line, &pass, &play, &refill, &comment, NULL };
static const DcbXmlElement variation = {
  "variation", { "by" }, .children = variation_children, .start = start_variation, .end = end_variation
};

static const DcbXmlElement *const children[] = { &line, &pass, &play, &refill, &dcb_xml_position, NOTES, NULL };

const DcbXmlElement dcb_xml_moves = { "moves",      { "first" },          .children = children,
                                      .once = TRUE, .start = start_moves, .end = end_moves };
