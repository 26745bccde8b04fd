#include "dcb-waiting.h"

#include "dcb-survey.h"

enum
{
  MOST_COUNTED = 12, /* lines */
  DOOMED = 1,
  SAFE = G_MAXUINT8,
};

/* The last lines that complete no box. A set of them has a bit for each. */
typedef struct
{
  int sides;
  int n_lines, n_boxes;
  DcbLine lines[MOST_COUNTED];
  guint boxes[2 * MOST_COUNTED];    /* for each box that they could complete, the set that does */
  guint8 safety[1 << MOST_COUNTED]; /* by the set that is drawn; 0 until it is known */
} Wait;

DCB_INLINE guint
sides_of_box (const Wait *wait, const DcbBoard *board, int box)
{
  guint sides = 0;

  for (int i = 0; i < wait->n_lines; i++)
    {
      int dot = dcb_line_dot (wait->lines[i]);

      sides |= (guint) (dot == box || dot == box + (dcb_line_is_vertical (wait->lines[i]) ? 1 : board->grid.columns))
               << i;
    }
  return sides;
}

DCB_INLINE void
wait_init (Wait *wait, const DcbRules *rules, const DcbLines *spare, const DcbLines *claims, int words)
{
  DcbBoxes boxes, unfinishable;

  wait->sides = dcb_rules_sides (rules);
  wait->n_lines = wait->n_boxes = 0;
  DCB_FOR_EACH_LINE (line, spare, words)
    wait->lines[wait->n_lines++] = line;
  memset (wait->safety, 0, 1U << wait->n_lines);
  dcb_board_boxes_touching (&rules->board, spare, &rules->board.boxes, &boxes, words);
  dcb_board_boxes_touching (&rules->board, claims, &boxes, &unfinishable, words);
  DCB_FOR_EACH_BOX (box, &boxes, words)
    if (!dcb_boxes_has (&unfinishable, box))
      wait->boxes[wait->n_boxes++] = sides_of_box (wait, &rules->board, box);
}

/* NOLINTBEGIN(misc-no-recursion): a level for each of a few lines */

/* How likely side 0 is not to run out. Half the time a rival draws the line that is worst for it, and otherwise any. */
static int
find_safety (Wait *wait, guint drawn, int side)
{
  guint spare = ((1U << wait->n_lines) - 1) & ~drawn;
  int least = SAFE, most = DOOMED, sum = 0, count = 0;

  if (wait->safety[drawn] != 0)
    return wait->safety[drawn];
  for (int i = 0; i < wait->n_boxes; i++)
    {
      guint missing = wait->boxes[i] & ~drawn;

      spare &= (missing & (missing - 1)) == 0 ? ~missing : G_MAXUINT;
    }
  if (spare == 0)
    return side == 0 ? DOOMED : SAFE;
  for (; spare != 0 && !(side == 0 && most == SAFE); spare &= spare - 1, count++)
    {
      int safety = find_safety (wait, drawn | (spare & -spare), side + 1 == wait->sides ? 0 : side + 1);

      least = MIN (least, safety);
      most = MAX (most, safety);
      sum += safety;
    }
  wait->safety[drawn] = (guint8) (side == 0 ? most : (least + sum / count) / 2);
  return wait->safety[drawn];
}

/* NOLINTEND(misc-no-recursion) */

DCB_INLINE void
keep_safest (Wait *wait, gboolean owes_line, DcbLines *lines, int words)
{
  DcbLines safest;
  int most = 0;

  dcb_lines_clear (&safest, words);
  for (int i = 0; i < wait->n_lines; i++)
    if (dcb_lines_has (lines, wait->lines[i]))
      {
        int safety = find_safety (wait, 1U << i, owes_line ? 0 : 1);

        if (safety > most)
          dcb_lines_clear (&safest, words);
        if (safety >= most)
          dcb_lines_add (&safest, wait->lines[i]);
        most = MAX (safety, most);
      }
  dcb_lines_copy (lines, &safest, words);
}

DCB_INLINE DcbLine
choose_line (const DcbPosition *position, DcbRandom *random, int words)
{
  DcbLines claims, spare, lines;
  Wait wait;

  dcb_position_claims (position, &claims, words);
  dcb_position_undrawn (position, &spare, words);
  dcb_lines_minus (&spare, &spare, &claims, words);
  dcb_lines_and (&lines, &spare, &position->legal, words);
  if (dcb_lines_count (&spare, words) <= MOST_COUNTED && dcb_lines_count (&lines, words) > 1)
    {
      wait_init (&wait, position->rules, &spare, &claims, words);
      keep_safest (&wait, position->set.owes_line, &lines, words);
    }
  /* A force could make its player take whatever a line opens. */
  dcb_board_safe_lines (&position->rules->board, &position->drawn, &spare, words);
  if (dcb_lines_meet (&lines, &spare, words))
    dcb_lines_and (&lines, &lines, &spare, words);
  return dcb_lines_pick (&lines, random, words);
}

DCB_HOT DcbLine
dcb_wait_choose_line (const DcbPosition *position, DcbRandom *random)
{
  if (position->rules->words == 1)
    return choose_line (position, random, 1);
  return choose_line (position, random, dcb_rules_words (position->rules));
}
