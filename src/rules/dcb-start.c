#include "dcb-start.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

gboolean
dcb_start_has_spent (const DcbStart *start)
{
  static const DcbStartSpent nothing;

  return memcmp (&start->spent, &nothing, sizeof nothing) != 0;
}

gboolean
dcb_start_is_under_way (const DcbStart *start)
{
  const DcbStartTurn *turn = &start->turn;

  return start->turns > 0 || turn->claimed > 0 || turn->n_played > 0 || turn->backed || turn->second_line ||
         turn->has_last_line || turn->shielded != 0 || dcb_start_has_spent (start);
}

gboolean
dcb_start_is_empty (const DcbStart *start)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (start->head_start[seat] != 0)
      return FALSE;
  return !dcb_lines_any (&start->drawn, DCB_MAX_WORDS) && !dcb_start_is_under_way (start);
}

gboolean
dcb_start_add_line (DcbStart *start, const DcbRules *rules, DcbLine line, int seat, GError **error)
{
  DcbName name = dcb_grid_line_name (&rules->board.grid, line);

  if (!dcb_lines_has (&rules->board.lines, line))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the position’s line %s is not part of this board"), name.text);
  if (dcb_lines_has (&rules->board.starting, line))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the position’s line %s is one of the variant’s starting lines"),
                     name.text);
  if (dcb_lines_has (&start->drawn, line))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the position lists the line %s twice"), name.text);
  dcb_lines_add (&start->drawn, line);
  if (seat != DCB_NOBODY)
    dcb_lines_add (&start->owned[seat], line);
  return TRUE;
}

static gboolean
is_won (const DcbStart *start, int box)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (dcb_boxes_has (&start->won[seat], box))
      return TRUE;
  return FALSE;
}

gboolean
dcb_start_add_box (DcbStart *start, const DcbRules *rules, int box, int seat, GError **error)
{
  DcbName name = dcb_grid_dot_name (&rules->board.grid, box);

  if (!dcb_boxes_has (&rules->board.boxes, box))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the position’s box at %s is not part of this board"), name.text);
  if (is_won (start, box))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("the position’s box at %s is won twice"), name.text);
  dcb_boxes_add (&start->won[seat], box);
  return TRUE;
}

gboolean
dcb_start_check (const DcbStart *start, const DcbRules *rules, GError **error)
{
  DcbLines drawn;
  DcbBoxes complete;

  dcb_lines_or (&drawn, &start->drawn, &rules->board.starting, DCB_MAX_WORDS);
  dcb_board_boxes_with (&rules->board, &drawn, 4, &complete, DCB_MAX_WORDS);
  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    if (is_won (start, box) != dcb_boxes_has (&complete, box))
      return dcb_fail (error, DCB_ERROR_INVALID,
                       is_won (start, box) ? _ ("the position’s box at %s is won, but not complete")
                                           : _ ("the position’s box at %s is complete, but nobody has won it"),
                       dcb_grid_dot_name (&rules->board.grid, box).text);
  return !dcb_lines_within (&rules->board.lines, &drawn, DCB_MAX_WORDS) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("the position leaves no line to draw"));
}

DcbLines
dcb_start_ownerless (const DcbStart *start)
{
  DcbLines lines = start->drawn;

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    dcb_lines_minus (&lines, &lines, &start->owned[seat], DCB_MAX_WORDS);
  return lines;
}

DCB_INLINE void
open_start (DcbStart *start, const DcbRules *rules, DcbRandom *random, int words)
{
  DcbLines drawn, safe;

  dcb_lines_or (&drawn, &start->drawn, &rules->board.starting, words);
  for (int i = 0; i < rules->settings.opening; i++)
    {
      DcbLine line;

      dcb_board_safe_lines (&rules->board, &drawn, &safe, words);
      line = dcb_lines_nth (&safe, dcb_random_below (random, dcb_lines_count (&safe, words)), words);
      if (line == DCB_NO_LINE)
        return;
      dcb_lines_add (&drawn, line);
      dcb_lines_add (&start->drawn, line);
    }
}

DCB_HOT void
dcb_start_open (DcbStart *start, const DcbRules *rules, DcbRandom *random)
{
  if (rules->words == 1)
    open_start (start, rules, random, 1);
  else
    open_start (start, rules, random, dcb_rules_words (rules));
}
