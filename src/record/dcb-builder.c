/* Grows a game's tree from a file's moves, refereeing each. */
#include "dcb-builder.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-game-private.h"
#include "dcb-reasons.h"

/* A line that is being read. Its last move is applied only when another follows, because a variation on it starts
 * from the position before. */
typedef struct
{
  DcbPosition position;
  const DcbPosition *origin; /* until that is copied to `position`, which an empty variation never needs */
  DcbNode *last;
  DcbNode *first;
  gboolean applied;
  DcbAuthor author;
  DcbGathered gathered;
} Line;

struct DcbBuilder
{
  DcbGame *game;
  DcbGathered start;
  Line *line; /* the innermost */
  int depth;
  Line *lines[DCB_LIMIT_DEPTH + 1]; /* made as needed */
};

DcbBuilder *
dcb_builder_new (DcbGame *game)
{
  DcbBuilder *builder = g_new0 (DcbBuilder, 1);

  builder->game = game;
  builder->line = builder->lines[0] = g_new0 (Line, 1);
  builder->line->last = game->root;
  builder->line->applied = TRUE;
  dcb_position_start (&builder->line->position, game->rules, &game->setup);
  return builder;
}

static void
gathered_clear (DcbGathered *gathered)
{
  for (int by = 0; by < DCB_AUTHORS; by++)
    if (gathered->comment[by] != NULL)
      g_string_free (gathered->comment[by], TRUE);
  if (gathered->drawings != NULL)
    g_array_unref (gathered->drawings);
  *gathered = (DcbGathered){ 0 };
}

void
dcb_builder_free (DcbBuilder *builder)
{
  if (builder == NULL)
    return;
  for (int depth = 0; depth <= DCB_LIMIT_DEPTH && builder->lines[depth] != NULL; depth++)
    {
      gathered_clear (&builder->lines[depth]->gathered);
      g_free (builder->lines[depth]);
    }
  gathered_clear (&builder->start);
  g_free (builder);
}

static void
hand_over (DcbBuilder *builder, DcbGathered *gathered, DcbNode *node)
{
  DcbNotes *notes = &gathered->notes;

  for (int by = 0; by < DCB_AUTHORS; by++)
    notes->comment[by] = gathered->comment[by] != NULL ? gathered->comment[by]->str : NULL;
  if (gathered->drawings != NULL)
    {
      notes->drawings = &g_array_index (gathered->drawings, DcbDrawing, 0);
      notes->n_drawings = (int) gathered->drawings->len;
    }
  if (dcb_notes_are_empty (notes))
    return;
  node->notes = dcb_notes_copy (notes);
  builder->game->size_bound += dcb_notes_weight (notes);
  gathered_clear (gathered);
}

const DcbPosition *
dcb_builder_position (DcbBuilder *builder)
{
  Line *line = builder->line;

  if (line->origin != NULL)
    dcb_position_copy (&line->position, g_steal_pointer (&line->origin));
  if (!line->applied)
    dcb_position_apply (&line->position, &line->last->move);
  line->applied = TRUE;
  return &line->position;
}

/* Siblings are linked newest first, so that a move with a great many alternatives costs no more for each. */
static DcbNode *
append (DcbBuilder *builder, const DcbMove *move)
{
  Line *line = builder->line;
  DcbNode *node = dcb_game_new_node (builder->game, line->last, move, dcb_position_chooser (&line->position));

  if (line->first != NULL)
    hand_over (builder, &line->gathered, line->last);
  else
    {
      line->first = node;
      node->author = line->author;
    }
  node->sibling = line->last->next;
  line->last->next = node;
  line->last = node;
  line->applied = FALSE;
  return node;
}

int
dcb_builder_expect (DcbBuilder *builder, DcbMoveKind kind)
{
  if (dcb_builder_position (builder)->step == DCB_STEP_CARDS && kind == DCB_MOVE_LINE)
    {
      DcbMove pass = dcb_move_pass ();

      append (builder, &pass);
      dcb_builder_position (builder);
    }
  return builder->line->last->number + 1;
}

DcbNode *
dcb_builder_add (DcbBuilder *builder, const DcbMove *move, GError **error)
{
  dcb_builder_expect (builder, move->kind);
  if (builder->game->n_moves >= DCB_LIMIT_MOVES)
    dcb_fail_limit (error, DCB_LIMIT_MOVES);
  else if (dcb_position_check (&builder->line->position, move, error))
    return append (builder, move);
  return NULL;
}

gboolean
dcb_builder_blame (int number, GError **error)
{
  /* Translators: this comes before the cause of an error */
  g_prefix_error (error, _ ("move %d: "), number);
  return FALSE;
}

gboolean
dcb_builder_open (DcbBuilder *builder, DcbAuthor author, GError **error)
{
  const Line *outer = builder->line;
  Line *line;

  if (builder->depth == DCB_LIMIT_DEPTH)
    return dcb_fail_limit (error, DCB_LIMIT_DEPTH);
  if (outer->applied)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("a variation must follow the move that it replaces"));
  if (builder->lines[++builder->depth] == NULL)
    builder->lines[builder->depth] = g_new0 (Line, 1);
  line = builder->line = builder->lines[builder->depth];
  line->origin = &outer->position;
  line->last = outer->last->parent;
  line->first = NULL;
  line->applied = TRUE;
  line->author = author;
  builder->game->size_bound += DCB_LINE_WEIGHT;
  return TRUE;
}

DcbNode *
dcb_builder_close (DcbBuilder *builder)
{
  Line *line = builder->line;

  if (line->first != NULL)
    hand_over (builder, &line->gathered, line->last);
  else
    gathered_clear (&line->gathered);
  if (builder->depth > 0)
    builder->line = builder->lines[--builder->depth];
  return line->first;
}

int
dcb_builder_depth (const DcbBuilder *builder)
{
  return builder->depth;
}

DcbGathered *
dcb_builder_notes (DcbBuilder *builder)
{
  return builder->depth == 0 && builder->line->first == NULL ? &builder->start : &builder->line->gathered;
}

DcbGathered *
dcb_builder_start_notes (DcbBuilder *builder)
{
  return &builder->start;
}

gboolean
dcb_gathered_add_comment (DcbGathered *gathered, DcbAuthor by, const char *text, GError **error)
{
  if (*text == '\0')
    return TRUE;
  if (gathered->comment[by] == NULL)
    gathered->comment[by] = g_string_new (text);
  else
    g_string_append_printf (gathered->comment[by], "\n\n%s", text);
  return gathered->comment[by]->len <= DCB_LIMIT_COMMENT || dcb_fail_limit (error, DCB_LIMIT_COMMENT);
}

void
dcb_gathered_add_drawing (DcbGathered *gathered, const DcbDrawing *drawing)
{
  if (gathered->drawings == NULL)
    gathered->drawings = g_array_new (FALSE, FALSE, sizeof (DcbDrawing));
  g_array_append_vals (gathered->drawings, drawing, 1);
}

gboolean
dcb_builder_finish (DcbBuilder *builder, GError **error)
{
  DcbNode *root = builder->game->root;

  dcb_builder_close (builder);
  builder->start.notes.mark = DCB_MARK_NONE;
  hand_over (builder, &builder->start, root);
  for (DcbNode *node = root; node != NULL; node = dcb_node_walk (node, root))
    {
      DcbNode *child = g_steal_pointer (&node->next);

      while (child != NULL)
        {
          DcbNode *elder = child->sibling;

          child->sibling = node->next;
          node->next = child;
          child = elder;
        }
    }
  return dcb_game_check_growth (builder->game, 0, error);
}
