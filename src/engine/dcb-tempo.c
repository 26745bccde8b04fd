#include "dcb-tempo.h"

DCB_INLINE void
find_spare (const DcbBoard *board, const DcbLines *drawn, gboolean safe, DcbLines *spare, int words)
{
  DcbLines claims;

  if (safe)
    {
      dcb_board_safe_lines (board, drawn, spare, words);
      return;
    }
  dcb_board_lines_beside (board, drawn, 3, &claims, words);
  dcb_lines_minus (spare, &board->lines, drawn, words);
  dcb_lines_minus (spare, spare, &claims, words);
}

/* NOLINTBEGIN(misc-no-recursion): a level for each of a few lines */

/* Whether the player to move draws the last of them. Leaves `drawn` as it was. */
static gboolean
outlasts (const DcbRules *rules, DcbLines *drawn, gboolean safe)
{
  int words = dcb_rules_words (rules);
  gboolean wins = FALSE;
  DcbLines spare = { 0 };

  find_spare (&rules->board, drawn, safe, &spare, words);
  for (DcbLine line = -1; !wins && (line = dcb_bits_next (spare.word, 2 * words, line + 1)) >= 0;)
    {
      dcb_lines_add (drawn, line);
      wins = !outlasts (rules, drawn, safe);
      dcb_lines_remove (drawn, line);
    }
  return wins;
}

/* NOLINTEND(misc-no-recursion) */

DCB_INLINE DcbTempo
count_out (const DcbRules *rules, const DcbLines *drawn, gboolean safe, int most)
{
  DcbLines spare, copy;
  int words = dcb_rules_words (rules), count;

  find_spare (&rules->board, drawn, safe, &spare, words);
  count = dcb_lines_count (&spare, words);
  if (count > most)
    return DCB_TEMPO_OPEN;
  if (count <= 1)
    return count == 1 ? DCB_TEMPO_WON : DCB_TEMPO_LOST;
  copy = *drawn;
  return outlasts (rules, &copy, safe) ? DCB_TEMPO_WON : DCB_TEMPO_LOST;
}

DCB_HOT DcbTempo
dcb_tempo_of_safe_lines (const DcbRules *rules, const DcbLines *drawn)
{
  return count_out (rules, drawn, TRUE, DCB_LAST_SAFE_LINES);
}

DCB_HOT DcbTempo
dcb_tempo_of_waiting_lines (const DcbRules *rules, const DcbLines *drawn)
{
  return count_out (rules, drawn, FALSE, DCB_LAST_WAITING_LINES);
}
