/* Reads and writes the small values that XML and move lists share. */
#include "dcb-values.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-error.h"

const char *const dcb_detail_ids[] = { "title", "date", "event", "tags", NULL };
const char *const dcb_made_as_ids[] = { "game", "position", "practice", NULL };
const char *const dcb_author_ids[] = { "person", "computer", NULL };
const char *const dcb_drawing_ids[] = { "arrow", "circle", "highlight", "shade", NULL };
const char *const dcb_pen_ids[] = { "green", "red", "blue", "yellow", NULL };

static gsize
gap_length (const char *at)
{
  return strncmp (at, DCB_NO_BREAK_SPACE, strlen (DCB_NO_BREAK_SPACE)) == 0 ? strlen (DCB_NO_BREAK_SPACE)
                                                                            : g_ascii_isspace (*at) || *at == ',';
}

char *
dcb_next_word (const char **text)
{
  const char *start = *text;

  while (gap_length (start) > 0)
    start += gap_length (start);
  for (*text = start; **text != '\0' && gap_length (*text) == 0;)
    ++*text;
  return *text > start ? g_strndup (start, *text - start) : NULL;
}

gboolean
dcb_parse_mark (const char *text, DcbMark *mark, GError **error)
{
  const char *ids[DCB_MARKS] = { NULL };

  for (int i = 1; i < DCB_MARKS; i++)
    ids[i - 1] = dcb_marks[i].id;
  *mark = 1 + dcb_parse_choice ("mark", text, ids, error);
  return *mark != DCB_MARK_NONE;
}

gboolean
dcb_parse_seed (const char *text, guint64 *seed, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));

  return g_ascii_string_to_unsigned (word, 10, 0, G_MAXUINT64, seed, NULL) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("a seed must be a whole number of at most 64 bits, not “%s”"), word);
}

gboolean
dcb_parse_boxes (const char *text, double *boxes, GError **error)
{
  char *end;

  *boxes = g_ascii_strtod (text, &end);
  return (end > text && end[strspn (end, " ")] == '\0' && fabs (*boxes) <= DCB_MOST_BOXES) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a number of boxes: write one like -2.5"), text);
}

int
dcb_parse_cards (const DcbVariant *variant, const char *text, DcbCard *cards, int room, GError **error)
{
  for (int count = 0;; count++)
    {
      g_autofree char *word = dcb_next_word (&text);
      int card;

      if (word == NULL)
        return count;
      card = dcb_variant_find_card (variant, word);
      if (card < 0)
        {
          dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no card called “%s”"), word);
          return -1;
        }
      if (count < room)
        cards[count] = card;
    }
}

void
dcb_append_cards (GString *out, const DcbVariant *variant, const DcbCard *cards, int count)
{
  for (int i = 0; i < count; i++)
    {
      if (i > 0)
        g_string_append_c (out, ' ');
      g_string_append (out, dcb_variant_card_id (variant, cards[i]));
    }
}

gboolean
dcb_parse_play (const DcbVariant *variant, const char *table, const char *hand, DcbMove *move, GError **error)
{
  DcbCard backing = DCB_CARD_FORCE;
  int n_table, n_hand;

  *move = (DcbMove){ .kind = DCB_MOVE_PLAY };
  n_table = table != NULL ? dcb_parse_cards (variant, table, move->cards, DCB_MAX_TABLE, error) : 0;
  n_hand = hand != NULL && n_table >= 0 ? dcb_parse_cards (variant, hand, &backing, 1, error) : 0;
  if (n_table < 0 || n_hand < 0)
    return FALSE;
  if (n_table > DCB_MAX_TABLE)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("no table holds more than %d cards"), DCB_MAX_TABLE);
  if (n_hand > 1 || backing != DCB_CARD_FORCE)
    return dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("only one card can be played from the hand, and it must be a Force"));
  move->n_cards = n_table;
  move->backed = n_hand;
  return TRUE;
}

gboolean
dcb_parse_refill (const DcbVariant *variant, const char *card, DcbMove *move, GError **error)
{
  int count;

  *move = dcb_move_refill (0);
  count = dcb_parse_cards (variant, card != NULL ? card : "", move->cards, 1, error);
  return count == 1 || (count >= 0 && dcb_fail (error, DCB_ERROR_ILLEGAL, _ ("a refill takes exactly one card")));
}

gboolean
dcb_parse_line_set (const char *text, DcbLines *lines, GError **error)
{
  for (;;)
    {
      g_autofree char *word = dcb_next_word (&text);
      DcbLine line = word != NULL ? dcb_grid_parse_line (&dcb_largest_grid, word, error) : DCB_NO_LINE;

      if (line == DCB_NO_LINE)
        return word == NULL;
      dcb_lines_add (lines, line);
    }
}

gboolean
dcb_parse_box_set (const char *text, DcbBoxes *boxes, GError **error)
{
  for (;;)
    {
      g_autofree char *word = dcb_next_word (&text);
      int box = word != NULL ? dcb_grid_parse_box (&dcb_largest_grid, word, error) : DCB_NO_BOX;

      if (box == DCB_NO_BOX)
        return word == NULL;
      dcb_boxes_add (boxes, box);
    }
}

void
dcb_append_line_set (GString *out, const DcbLines *lines)
{
  gsize start = out->len;

  DCB_FOR_EACH_LINE (line, lines, DCB_MAX_WORDS)
    g_string_append_printf (out, "%s%s", out->len > start ? " " : "",
                            dcb_grid_line_name (&dcb_largest_grid, line).text);
}

void
dcb_append_box_set (GString *out, const DcbBoxes *boxes)
{
  gsize start = out->len;

  DCB_FOR_EACH_BOX (box, boxes, DCB_MAX_WORDS)
    g_string_append_printf (out, "%s%s", out->len > start ? " " : "", dcb_grid_dot_name (&dcb_largest_grid, box).text);
}

gboolean
dcb_parse_start_lines (const char *text, DcbStart *start, const DcbRules *rules, int seat, GError **error)
{
  for (;;)
    {
      g_autofree char *word = dcb_next_word (&text);
      DcbLine line = word != NULL ? dcb_grid_parse_line (&rules->board.grid, word, error) : DCB_NO_LINE;

      if (line == DCB_NO_LINE || !dcb_start_add_line (start, rules, line, seat, error))
        return word == NULL;
    }
}

gboolean
dcb_parse_start_boxes (const char *text, DcbStart *start, const DcbRules *rules, int seat, GError **error)
{
  for (;;)
    {
      g_autofree char *word = dcb_next_word (&text);
      int box = word != NULL ? dcb_grid_parse_box (&rules->board.grid, word, error) : DCB_NO_BOX;

      if (box == DCB_NO_BOX || !dcb_start_add_box (start, rules, box, seat, error))
        return word == NULL;
    }
}

void
dcb_append_start_lines (GString *out, const DcbStart *start, const DcbRules *rules, int seat)
{
  DcbLines lines = seat == DCB_NOBODY ? dcb_start_ownerless (start) : start->owned[seat];

  lines = dcb_grid_move_lines (&rules->board.grid, &lines, &dcb_largest_grid);
  dcb_append_line_set (out, &lines);
}

void
dcb_append_start_boxes (GString *out, const DcbStart *start, const DcbRules *rules, int seat)
{
  DcbBoxes boxes = dcb_grid_move_boxes (&rules->board.grid, &start->won[seat], &dcb_largest_grid);

  dcb_append_box_set (out, &boxes);
}

gboolean
dcb_parse_drawing (const DcbGrid *grid, const char *at, const char *to, DcbDrawing *drawing, GError **error)
{
  at = at != NULL ? at : "";
  if (drawing->kind == DCB_DRAWING_LINE)
    drawing->at = dcb_grid_parse_line (grid, at, error);
  else if (drawing->kind == DCB_DRAWING_BOX)
    drawing->at = dcb_grid_parse_box (grid, at, error);
  else
    drawing->at = dcb_grid_parse_dot (grid, at, error);
  if (drawing->at >= 0 && drawing->kind == DCB_DRAWING_ARROW)
    drawing->to = dcb_grid_parse_dot (grid, to != NULL ? to : "", error);
  return drawing->at >= 0 && drawing->to >= 0;
}

DcbName
dcb_drawing_place (const DcbGrid *grid, const DcbDrawing *drawing)
{
  return drawing->kind == DCB_DRAWING_LINE ? dcb_grid_line_name (grid, drawing->at)
                                           : dcb_grid_dot_name (grid, drawing->at);
}
