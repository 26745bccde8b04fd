/* The medium player's lines and sets where rules of thumb about chains do not hold: each is weighed by its exchange. */
#pragma once

#include "dcb-exchange.h"
#include "dcb-threats.h"

typedef struct
{
  DcbLine line;
  float value; /* what it adds to the margin, with the cards that could follow it and less their price */
} DcbWeighedLine;

/* Not in plain play, nor in a turn that can simply take all that is open. */
DCB_INLINE gboolean
dcb_needs_weighing (const DcbPosition *position, const DcbLines *claims, int words)
{
  const DcbTraits *traits = &position->rules->traits;

  return !traits->plain_play && !(traits->all_welcome && dcb_position_cap (position) == 0 && !position->set.forfeits &&
                                  dcb_lines_meet (claims, &position->legal, words));
}

/* On a large board, keeps a sample with some of each kind: claims, the smallest gifts, and those that feed a trap. */
void dcb_weigh_thin_out (const DcbPosition *position, DcbLines *lines);

/* Keeps only a few of the lines that are safe. */
void dcb_weigh_sample_safe (const DcbPosition *position, DcbLines *lines);

/* Weighs some legal lines. Returns how many, and gives the best of their values. */
int dcb_weigh_lines (const DcbPosition *position, const DcbLines *lines, gboolean cardless, DcbWeighedLine *weighed,
                     float *best);

DcbLine dcb_weigh_choose_line (const DcbPosition *position, gboolean cardless, DcbRandom *random);

/* The values of one turn's lines, each worked out once. */
typedef struct
{
  DcbLines known, idle;
  int values[DCB_LINE_IDS];
} DcbLineValues;

/* For the sets of one cards step, most of which only narrow the target's choice. */
typedef struct
{
  const DcbPosition *position;
  gboolean has_usual;
  DcbLineValues usual;
} DcbScales;

void dcb_scales_init (DcbScales *scales, const DcbPosition *position);

/* What the target loses after a pass, or a set that stands and leaves those lines; negative for a gain. */
int dcb_scales_target_loss (DcbScales *scales, const DcbMove *play, const DcbLines *left);

/* The same by whichever method suits the rules. */
DCB_INLINE int
dcb_judge_loss (DcbScales *scales, const DcbSurvey *survey, const DcbMove *play, const DcbLines *left, int words)
{
  if (scales->position->rules->traits.plain_play)
    return dcb_target_loss (scales->position, survey, play, left, words);
  return dcb_scales_target_loss (scales, play, left);
}
