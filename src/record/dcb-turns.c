#include "dcb-turns.h"

#include <glib/gi18n.h>

#include "dcb-words.h"

gboolean
dcb_node_starts_turn (const DcbNode *node)
{
  const DcbNode *before = node->parent;

  if (before == NULL || before->parent == NULL)
    return before != NULL;
  return node->move.kind == DCB_MOVE_LINE && (before->move.kind != DCB_MOVE_LINE || before->seat != node->seat);
}

gboolean
dcb_node_ends_turn (const DcbNode *node)
{
  return node->next == NULL || dcb_node_starts_turn (node->next);
}

DcbNode *
dcb_node_turn_end (const DcbNode *node)
{
  while (!dcb_node_ends_turn (node))
    node = node->next;
  return (DcbNode *) node;
}

DcbNode *
dcb_node_turn_start (const DcbNode *node)
{
  while (node->parent != NULL && !dcb_node_starts_turn (node))
    node = node->parent;
  return (DcbNode *) node;
}

typedef struct
{
  const DcbGame *game;
  DcbReadFlags flags;
  DcbReading *reading;
  int n_pieces;
} Reader;

static DcbNotes
notes_of (const DcbNode *node, DcbReadFlags flags)
{
  return flags & DCB_READ_VEILED ? dcb_notes_veiled (dcb_node_notes (node)) : *dcb_node_notes (node);
}

/* The first listed one from `other` on. */
static const DcbNode *
listed_variation (const Reader *reader, const DcbNode *other)
{
  if (reader->flags & DCB_READ_MAIN_LINE)
    return NULL;
  while (other != NULL && (reader->flags & DCB_READ_VEILED) && dcb_node_starts_secret (other))
    other = other->sibling;
  return other;
}

static const DcbNode *
first_alternative (const Reader *reader, const DcbNode *node)
{
  return node->parent->next == node ? listed_variation (reader, node->sibling) : NULL;
}

static gboolean
stands_out (const Reader *reader, const DcbNode *node)
{
  DcbNotes notes;

  if (node->parent->next != node || first_alternative (reader, node) != NULL)
    return TRUE;
  if (node->notes == NULL)
    return FALSE;
  notes = notes_of (node, reader->flags);
  return dcb_notes_have_remarks (&notes);
}

/* A box has the number of its north-west dot. */
static gboolean
is_complete (const DcbBoard *board, const DcbLines *drawn, int box)
{
  DcbLine sides[4];

  if (box < 0 || !dcb_boxes_has (&board->boxes, box))
    return FALSE;
  dcb_grid_box_sides (&board->grid, box, sides);
  return dcb_lines_has (drawn, sides[0]) && dcb_lines_has (drawn, sides[1]) && dcb_lines_has (drawn, sides[2]) &&
         dcb_lines_has (drawn, sides[3]);
}

/* Returns how many boxes the move completes. */
static int
draw (const DcbBoard *board, DcbLines *drawn, const DcbMove *move)
{
  int dot;

  if (move->kind != DCB_MOVE_LINE)
    return 0;
  dot = dcb_line_dot (move->line);
  dcb_lines_add (drawn, move->line);
  return is_complete (board, drawn, dot) +
         is_complete (board, drawn, dot - (dcb_line_is_vertical (move->line) ? 1 : board->grid.columns));
}

static gboolean
is_automatic (const DcbGame *game, const DcbNode *node)
{
  return node->move.kind == DCB_MOVE_PASS ||
         (node->move.kind == DCB_MOVE_REFILL && !(game->options.choosing_refills >> node->seat & 1));
}

static void
add_move (Reader *reader, DcbTurnRow *turn, const DcbNode *node, int boxes)
{
  static const guint8 kinds[] = { [DCB_MOVE_LINE] = DCB_PIECE_LINE,
                                  [DCB_MOVE_PASS] = DCB_PIECE_PASS,
                                  [DCB_MOVE_PLAY] = DCB_PIECE_CARDS,
                                  [DCB_MOVE_REFILL] = DCB_PIECE_REFILL };
  DcbPiece piece = { node, node, boxes, boxes > 0 ? DCB_PIECE_CAPTURES : kinds[node->move.kind],
                     stands_out (reader, node) };
  DcbPiece *pieces = reader->reading->pieces;
  int last = reader->n_pieces - 1;

  turn->boxes += boxes;
  if (boxes > 0 && !piece.stands_out && turn->n_pieces > 0 && pieces[last].boxes > 0 && !pieces[last].stands_out)
    {
      pieces[last].last = node;
      pieces[last].boxes += boxes;
    }
  else if (turn->n_pieces == 0 || piece.stands_out || !is_automatic (reader->game, node))
    {
      pieces[reader->n_pieces++] = piece;
      turn->n_pieces++;
    }
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
read_line (Reader *reader, const DcbNode *node, DcbLines drawn, int depth)
{
  const DcbRules *rules = reader->game->rules;

  while (node != NULL)
    {
      DcbTurnRow *turn = &reader->reading->turns[reader->reading->n_turns++];
      const DcbNode *after = dcb_node_turn_end (node)->next;
      DcbLines before = drawn;
      gboolean branches = FALSE;

      *turn =
          (DcbTurnRow){ .first = node,
                        .pieces = reader->reading->pieces + reader->n_pieces,
                        .seat = node->move.kind == DCB_MOVE_REFILL ? dcb_rules_partner (rules, node->seat) : node->seat,
                        .depth = depth,
                        .starts_variation = node->parent->next != node };
      for (; node != after; node = node->next)
        {
          add_move (reader, turn, node, draw (&rules->board, &drawn, &node->move));
          branches |= first_alternative (reader, node) != NULL;
          turn->last = node;
        }
      for (const DcbNode *step = turn->first; branches && step != after; step = step->next)
        {
          for (const DcbNode *other = first_alternative (reader, step); other != NULL;
               other = listed_variation (reader, other->sibling))
            read_line (reader, other, before, depth + 1);
          draw (&rules->board, &before, &step->move);
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

DcbReading *
dcb_reading_new (const DcbGame *game, DcbReadFlags flags)
{
  Reader reader = { game, flags, g_new0 (DcbReading, 1) };
  DcbPosition start;

  reader.reading->turns = g_new (DcbTurnRow, game->n_moves + 1);
  reader.reading->pieces = g_new (DcbPiece, game->n_moves + 1);
  dcb_game_position (game, game->root, &start);
  read_line (&reader, game->root->next, start.drawn, 0);
  return reader.reading;
}

void
dcb_reading_free (DcbReading *reading)
{
  if (reading == NULL)
    return;
  g_free (reading->turns);
  g_free (reading->pieces);
  g_free (reading);
}

int
dcb_reading_find (const DcbReading *reading, const DcbNode *node)
{
  const DcbNode *last = dcb_node_turn_end (node);

  for (int i = 0; i < reading->n_turns; i++)
    if (reading->turns[i].last == last)
      return i;
  return -1;
}

char *
dcb_piece_label (const DcbRules *rules, const DcbPiece *piece)
{
  g_autofree char *move = dcb_move_label (rules, &piece->first->move);

  if (piece->kind != DCB_PIECE_CAPTURES)
    return g_steal_pointer (&move);
  if (piece->stands_out)
    /* Translators: a move in a list; %s is a line, which completes the boxes */
    return g_strdup_printf (ngettext ("%s (%d box)", "%s (%d boxes)", piece->boxes), move, piece->boxes);
  /* Translators: moves in a list that complete boxes; the sign parts the count from the move’s number */
  return g_strdup_printf (ngettext ("+%d box", "+%d boxes", piece->boxes), piece->boxes);
}

char *
dcb_turn_row_label (const DcbRules *rules, const DcbTurnRow *turn, DcbReadFlags flags)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < turn->n_pieces; i++)
    {
      g_autofree char *label = dcb_piece_label (rules, &turn->pieces[i]);

      g_string_append_printf (text, "%s%s%s", i > 0 ? ", " : "", label,
                              dcb_marks[notes_of (turn->pieces[i].first, flags).mark].symbol);
    }
  return g_string_free (text, FALSE);
}
