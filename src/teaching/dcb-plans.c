#include "dcb-plans.h"

#include "dcb-moves.h"
#include "dcb-survey.h"

/* The boxes that a play wins; 0 if it is not of the kind sought. */
typedef int (*Worth) (const DcbPosition *known, const DcbMove *play);

int
dcb_count_open_boxes (const DcbPosition *known)
{
  DcbLines drawn = known->drawn;

  return dcb_board_harvest (&known->rules->board, &drawn, &known->rules->board.lines, dcb_rules_words (known->rules));
}

int
dcb_find_cheapest_line (const DcbPosition *known, const DcbLines *lines, DcbLine *line)
{
  int words = dcb_rules_words (known->rules), boxes;
  DcbSurvey survey = { 0 };
  DcbLines cheapest = { 0 };

  dcb_survey_init (&survey, &known->rules->board, &known->drawn, words);
  boxes = dcb_survey_cheapest (&survey, lines, FALSE, &cheapest, words);
  *line = dcb_lines_nth (&cheapest, 0, words);
  return boxes;
}

gboolean
dcb_play_bars (const DcbPosition *known, const DcbMove *play)
{
  DcbLines claims, left;

  dcb_position_claims (known, &claims, DCB_MAX_WORDS);
  return dcb_lines_any (&claims, known->rules->words) &&
         dcb_position_judge (known, play, &left) == DCB_VERDICT_STANDS &&
         !dcb_lines_meet (&left, &claims, known->rules->words);
}

/* A Force weighs more than all limits together. */
static int
weigh (const DcbMove *play)
{
  return play->n_cards + play->backed + DCB_MAX_TABLE * dcb_play_forces (play);
}

static gboolean
find_play (const DcbPosition *known, Worth worth, DcbPlan *plan)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int count = known->step == DCB_STEP_CARDS ? dcb_position_list_moves (known, moves) : 0;

  *plan = (DcbPlan){ DCB_NO_LINE };
  for (int i = 1; i < count; i++)
    {
      int boxes = moves[i].backed > known->seats[known->turn].hand[DCB_CARD_FORCE] ? 0 : worth (known, &moves[i]);

      if (boxes > plan->boxes || (boxes == plan->boxes && weigh (&moves[i]) < weigh (&plan->play)))
        *plan = (DcbPlan){ DCB_NO_LINE, moves[i], boxes };
    }
  return plan->boxes > 0;
}

gboolean
dcb_plan_bar (const DcbPosition *known, DcbPlan *plan)
{
  if (!find_play (known, dcb_play_bars, plan))
    return FALSE;
  plan->boxes = dcb_count_open_boxes (known);
  return TRUE;
}

static int
least_gift_after (const DcbPosition *known, const DcbMove *play)
{
  DcbLines left = { 0 };
  DcbLine line;

  if (dcb_position_judge (known, play, &left) != DCB_VERDICT_STANDS)
    return 0;
  return dcb_find_cheapest_line (known, &left, &line);
}

gboolean
dcb_plan_squeeze (const DcbPosition *known, DcbPlan *plan)
{
  DcbLines undrawn;
  DcbLine line;

  dcb_position_undrawn (known, &undrawn, DCB_MAX_WORDS);
  return find_play (known, least_gift_after, plan) && plan->boxes > dcb_find_cheapest_line (known, &undrawn, &line);
}

gboolean
dcb_plan_open_and_bar (const DcbPosition *known, DcbPlan *plan)
{
  *plan = (DcbPlan){ DCB_NO_LINE };
  DCB_FOR_EACH_LINE (line, &known->legal, known->rules->words)
    {
      DcbMove move = dcb_move_line (line);
      DcbPosition after = *known;
      DcbPlan bar;

      dcb_position_apply (&after, &move);
      if (dcb_count_open_boxes (&after) > plan->boxes && dcb_plan_bar (&after, &bar))
        *plan = (DcbPlan){ line, bar.play, bar.boxes };
    }
  return plan->boxes > 0;
}
