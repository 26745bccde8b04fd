/* Keeping control where boxes may be left: all but the last two of a chain, or the last four of a loop. */
#pragma once

#include "dcb-survey.h"

/* The claims that leave no new box open. Taking them first keeps every choice. */
DCB_INLINE void
dcb_control_loose_claims (const DcbSurvey *survey, const DcbLines *drawn, DcbLines *lines, int words)
{
  dcb_board_lines_beside (survey->board, drawn, 2, lines, words);
  dcb_lines_minus (lines, &survey->claims, lines, words);
}

/* The line that hands the whole offer back in pairs, if this is the last moment for it. */
DCB_INLINE DcbLine
dcb_control_handback (const DcbSurvey *survey, const DcbLines *drawn, int words)
{
  DcbLines lines;

  dcb_control_loose_claims (survey, drawn, &lines, words);
  if ((survey->offer != 2 && survey->offer != 4) || dcb_lines_any (&lines, words) ||
      dcb_lines_count (&survey->claims, words) != survey->offer / 2)
    return DCB_NO_LINE;
  dcb_board_lines_beside (survey->board, drawn, 2, &lines, words);
  dcb_lines_and (&lines, &lines, &survey->rest, words);
  dcb_lines_minus (&lines, &lines, &survey->claims, words);
  return dcb_lines_count (&lines, words) == 1 ? dcb_bits_next (lines.word, 2 * words, 0) : DCB_NO_LINE;
}

/* Roughly what the rest of the board is worth to the player who does not have to open it. */
DCB_INLINE int
dcb_control_worth (const DcbSurvey *survey, int words)
{
  struct
  {
    int rank, length;
    gboolean loop;
  } runs[DCB_MAX_DOTS];
  int joints = dcb_survey_count_later (survey, words);
  int n_runs = 0, worth = 0;
  DcbLines unvisited;
  DcbRun run;

  dcb_lines_minus (&unvisited, &survey->undrawn, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      int rank = dcb_run_rank (run.length, run.loop, TRUE);
      int at = n_runs++;

      for (; at > 0 && runs[at - 1].rank < rank; at--)
        runs[at] = runs[at - 1];
      runs[at].rank = rank;
      runs[at].length = run.length;
      runs[at].loop = run.loop;
      joints -= run.length;
    }
  /* From the last run to fall, which takes the boxes where runs meet with it, back to the first. */
  for (int i = 0; i < n_runs; i++)
    {
      int length = runs[i].length + (i == 0 ? joints : 0);
      int fee = runs[i].loop ? 4 : 2;

      worth = length < 3 ? length - worth : length - fee + ABS (worth - fee);
    }
  return worth;
}
