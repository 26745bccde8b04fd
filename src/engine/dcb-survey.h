/* What a player sees in the lines: the boxes on offer, and the chains that would fall next. Inline, like the rules'
 * verdict, so that playouts can be compiled for a constant word count. */
#pragma once

#include "dcb-random.h"
#include "dcb-verdict.h"

enum
{
  DCB_FEW_SAFE_LINES = 14 /* from here on, gifts and limits can decide who has to open the chains */
};

typedef struct
{
  const DcbBoard *board;
  DcbLines undrawn;
  DcbLines claims; /* complete a box now */
  DcbLines rest;   /* what is drawn once everything on offer has been taken */
  DcbLines free;   /* undrawn, and add nothing to the offer: the safe lines, when no box is open */
  DcbBoxes links;  /* have two sides in `rest` */
  int offer;       /* how many boxes the claims lead to */
} DcbSurvey;

/* Two-sided boxes that fall together. */
typedef struct
{
  DcbBoxes boxes;
  DcbLines lines; /* any of them opens it */
  int length;
  gboolean loop;
} DcbRun;

DCB_INLINE DcbLine
dcb_lines_pick (const DcbLines *lines, DcbRandom *random, int words)
{
  return dcb_lines_nth (lines, dcb_random_below (random, dcb_lines_count (lines, words)), words);
}

DCB_INLINE int
dcb_board_count_with (const DcbBoard *board, const DcbLines *drawn, int sides, int words)
{
  DcbBoxes boxes;

  dcb_board_boxes_with (board, drawn, sides, &boxes, words);
  return dcb_boxes_count (&boxes, words);
}

/* The lines that give a third side to a box that is welcome to its winner, or to one that is not. */
DCB_INLINE void
dcb_rules_openers (const DcbRules *rules, const DcbLines *drawn, gboolean welcome, DcbLines *lines, int words)
{
  DcbBoxes links;

  dcb_board_boxes_with (&rules->board, drawn, 2, &links, words);
  for (int i = 0; i < words; i++)
    links.word[i] &= welcome ? ~rules->unwelcome.word[i] : rules->unwelcome.word[i];
  dcb_board_undrawn_sides (&rules->board, drawn, &links, lines, words);
}

/* Draws every claim among `allowed`, and those that follow. Returns how many boxes that completes. */
DCB_INLINE int
dcb_board_harvest (const DcbBoard *board, DcbLines *drawn, const DcbLines *allowed, int words)
{
  int before = dcb_board_count_with (board, drawn, 4, words);
  DcbLines claims;

  do
    {
      dcb_board_lines_beside (board, drawn, 3, &claims, words);
      dcb_lines_and (&claims, &claims, allowed, words);
      dcb_lines_or (drawn, drawn, &claims, words);
    }
  while (dcb_lines_any (&claims, words));
  return dcb_board_count_with (board, drawn, 4, words) - before;
}

/* What all the open boxes, and those behind them, are worth to their taker. */
DCB_INLINE int
dcb_rules_offer_gain (const DcbRules *rules, const DcbLines *drawn, int words)
{
  DcbBoxes before, after;
  DcbLines rest;

  dcb_lines_copy (&rest, drawn, words);
  dcb_board_boxes_with (&rules->board, &rest, 4, &before, words);
  dcb_board_harvest (&rules->board, &rest, &rules->board.lines, words);
  dcb_board_boxes_with (&rules->board, &rest, 4, &after, words);
  for (int i = 0; i < words; i++)
    after.word[i] ^= before.word[i];
  return dcb_rules_sign (rules) * dcb_rules_points (rules, &after, words);
}

DCB_INLINE void
dcb_survey_init (DcbSurvey *survey, const DcbBoard *board, const DcbLines *drawn, int words)
{
  DcbLines opening;

  survey->board = board;
  dcb_lines_minus (&survey->undrawn, &board->lines, drawn, words);
  dcb_board_lines_beside (board, drawn, 3, &survey->claims, words);
  dcb_lines_copy (&survey->rest, drawn, words);
  survey->offer =
      dcb_lines_any (&survey->claims, words) ? dcb_board_harvest (board, &survey->rest, &board->lines, words) : 0;
  dcb_board_boxes_with (board, &survey->rest, 2, &survey->links, words);
  dcb_board_undrawn_sides (board, &survey->rest, &survey->links, &opening, words);
  dcb_lines_minus (&survey->free, &survey->undrawn, &opening, words);
}

/* The lines that will be safe once the offer is taken. */
DCB_INLINE int
dcb_survey_count_safe (const DcbSurvey *survey, int words)
{
  DcbLines safe;

  dcb_lines_minus (&safe, &survey->free, &survey->rest, words);
  return dcb_lines_count (&safe, words);
}

/* The points of the boxes that are on offer. */
DCB_INLINE int
dcb_survey_offer_points (const DcbSurvey *survey, const DcbPosition *position, int words)
{
  DcbBoxes before, after;

  dcb_board_boxes_with (survey->board, &position->drawn, 4, &before, words);
  dcb_board_boxes_with (survey->board, &survey->rest, 4, &after, words);
  return dcb_rules_points (position->rules, &after, words) - dcb_rules_points (position->rules, &before, words);
}

/* The boxes that are neither taken nor on offer. */
DCB_INLINE int
dcb_survey_count_later (const DcbSurvey *survey, int words)
{
  return dcb_boxes_count (&survey->board->boxes, words) - dcb_board_count_with (survey->board, &survey->rest, 4, words);
}

/* Keeps those of `boxes` that have one of the lines for a side. */
DCB_INLINE void
dcb_board_boxes_touching (const DcbBoard *board, const DcbLines *lines, const DcbBoxes *among, DcbBoxes *boxes,
                          int words)
{
  for (int i = 0; i < words; i++)
    boxes->word[i] =
        among->word[i] & (lines->word[2 * i] | dcb_plane_ahead (lines->word, 2, i, board->grid.columns, words) |
                          lines->word[2 * i + 1] | dcb_plane_ahead (lines->word + 1, 2, i, 1, words));
}

/* The lines with one of the boxes on both sides. */
DCB_INLINE void
dcb_board_lines_between (const DcbBoard *board, const DcbBoxes *boxes, DcbLines *lines, int words)
{
  for (int i = 0; i < words; i++)
    {
      lines->word[2 * i] = boxes->word[i] & dcb_plane_behind (boxes->word, 1, i, board->grid.columns);
      lines->word[2 * i + 1] = boxes->word[i] & dcb_plane_behind (boxes->word, 1, i, 1);
    }
}

/* Takes the run that `line` opens out of `unvisited`, which holds no free line. */
DCB_INLINE void
dcb_survey_follow (const DcbSurvey *survey, DcbLine line, DcbLines *unvisited, DcbRun *run, int words)
{
  int before;

  for (int i = 0; i / 2 < words; i++)
    run->lines.word[i] = (guint64) (i == line >> 6) << (line & 63);
  run->length = 0;
  do
    {
      before = run->length;
      dcb_board_boxes_touching (survey->board, &run->lines, &survey->links, &run->boxes, words);
      dcb_board_undrawn_sides (survey->board, &survey->rest, &run->boxes, &run->lines, words);
      run->length = dcb_boxes_count (&run->boxes, words);
    }
  while (run->length > before);
  run->loop = dcb_lines_count (&run->lines, words) == run->length;
  dcb_lines_minus (unvisited, unvisited, &run->lines, words);
}

DCB_INLINE gboolean
dcb_survey_next_run (const DcbSurvey *survey, DcbLines *unvisited, DcbRun *run, int words)
{
  DcbLine line = dcb_bits_next (unvisited->word, 2 * words, 0);

  if (line >= 0)
    dcb_survey_follow (survey, line, unvisited, run, words);
  return line >= 0;
}

/* What opening the run gives away. That is more than its length when both its ends meet at one box. */
DCB_INLINE int
dcb_survey_cost (const DcbSurvey *survey, const DcbRun *run, int words)
{
  DcbLines drawn;

  if (run->length < 3)
    return run->length;
  dcb_lines_or (&drawn, &survey->rest, &run->lines, words);
  return run->length + dcb_board_harvest (survey->board, &drawn, &survey->board->lines, words);
}

/* The allowed lines that are best for giving the run away: a pair is opened in the middle, so that it cannot be
 * handed back. */
DCB_INLINE void
dcb_survey_openers (const DcbSurvey *survey, const DcbRun *run, const DcbLines *allowed, DcbLines *lines, int words)
{
  DcbLines middle;

  dcb_lines_and (lines, &run->lines, allowed, words);
  dcb_board_lines_between (survey->board, &run->boxes, &middle, words);
  if (run->length == 2 && dcb_lines_meet (&middle, lines, words))
    dcb_lines_and (lines, lines, &middle, words);
}

/* The order in which runs are given away. Where boxes may be handed back, a loop costs its taker more. */
DCB_INLINE int
dcb_run_rank (int cost, gboolean loop, gboolean sacrifice)
{
  return loop && sacrifice ? MAX (5, 2 * cost - 5) : 2 * cost;
}

/* The allowed lines that give away least, and how many boxes they add to the offer. */
DCB_INLINE int
dcb_survey_cheapest (const DcbSurvey *survey, const DcbLines *allowed, gboolean sacrifice, DcbLines *lines, int words)
{
  int least = 0, best_rank = G_MAXINT;
  DcbLines unvisited, openers;
  DcbRun run;

  run.boxes = (DcbBoxes){ 0 };
  dcb_lines_and (lines, allowed, &survey->free, words);
  if (dcb_lines_any (lines, words))
    return 0;
  dcb_lines_copy (&unvisited, allowed, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      int cost, rank;

      if (dcb_run_rank (run.length, run.loop, sacrifice) > best_rank)
        continue;
      cost = dcb_survey_cost (survey, &run, words);
      rank = dcb_run_rank (cost, run.loop, sacrifice);
      if (rank > best_rank)
        continue;
      if (rank < best_rank)
        dcb_lines_clear (lines, words);
      dcb_survey_openers (survey, &run, allowed, &openers, words);
      dcb_lines_or (lines, lines, &openers, words);
      best_rank = rank;
      least = cost;
    }
  return least;
}
