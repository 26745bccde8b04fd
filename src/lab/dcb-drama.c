#include "dcb-drama.h"

static void
add_ratio (DcbRatio *ratio, gint64 part, gint64 whole)
{
  ratio->part += part;
  ratio->whole += whole;
  ratio->part_squares += part * part;
  ratio->products += part * whole;
  ratio->whole_squares += whole * whole;
}

static int
count_boxes (const DcbStory *story, int lines)
{
  int boxes = 0;

  for (int line = 0; line < lines; line++)
    boxes += story->beats[line].boxes;
  return boxes;
}

/* A box ends the quiet with its own line, and a set after its line. */
static int
count_quiet_lines (const DcbStory *story)
{
  int line = 0, end = story->first_bite > 0 ? story->first_bite : story->lines;

  while (line < end && story->beats[line].boxes == 0)
    line++;
  return line;
}

/* The first stage by whose end that many lines are drawn. */
static int
stage_of (const DcbStory *story, int lines)
{
  return MAX (lines * DCB_STAGES - 1, 0) / story->lines;
}

void
dcb_drama_count (DcbDrama *drama, const DcbStory *story, const DcbPosition *end)
{
  int sides = dcb_rules_sides (end->rules), winner = story->ahead, points = 0, margin = G_MAXINT16;
  gboolean decided = winner >= 0;

  for (int side = 0; decided && side < sides; side++)
    {
      points += ABS (story->won[side]);
      margin = side != winner ? MIN (margin, story->won[winner] - story->won[side]) : margin;
    }
  drama->games++;
  drama->routs += decided && margin * sides >= points;
  drama->comebacks += decided && story->deepest[winner] * DCB_COMEBACK_PART >= points;
  drama->early_cards += story->first_bite > 0 && 4 * story->first_bite <= story->lines;
  add_ratio (&drama->ratios[DCB_RATIO_SETTLED], count_boxes (story, decided ? story->lead_taken : story->lines),
             count_boxes (story, story->lines));
  add_ratio (&drama->ratios[DCB_RATIO_QUIET], count_quiet_lines (story), story->lines);
  add_ratio (&drama->ratios[DCB_RATIO_CHOICE], story->turns_with_choice, end->turns + 1);
  add_ratio (&drama->ratios[DCB_RATIO_LONGEST_TURN], story->longest_turn, 1);
  for (int line = 0; line < story->lines; line++)
    {
      int stage = stage_of (story, line + 1);

      drama->tracks[DCB_TRACK_BOXES][stage] += story->beats[line].boxes;
      drama->tracks[DCB_TRACK_CARDS][stage] += story->beats[line].cards;
    }
  drama->tracks[DCB_TRACK_SETTLED][stage_of (story, story->lead_taken)] += decided;
}
