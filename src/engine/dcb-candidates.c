/* Picks out the moves that are worth searching. */
#include "dcb-candidates.h"

#include "dcb-control.h"
#include "dcb-tactics.h"
#include "dcb-weighing.h"

enum
{
  WINDOW = 4 /* a weighed line may fall this many boxes of margin short of the best */
};

typedef struct
{
  DcbCandidateMove *items;
  int count;
} List;

DCB_INLINE void
add_line (List *list, DcbLine line, float promise)
{
  if (line != list->items[0].move.line)
    list->items[list->count++] = (DcbCandidateMove){ dcb_move_line (line), promise };
}

DCB_INLINE void
add_lines (List *list, const DcbLines *lines, float promise, int words)
{
  DCB_FOR_EACH_LINE (line, lines, words)
    add_line (list, line, promise);
}

/* Of lines that give away the same boxes: one, and one more for each further table card that could then bar. */
DCB_INLINE void
add_gift (List *list, const DcbPosition *position, const DcbLines *lines, gboolean can_bar, float promise, int words)
{
  guint covered = 0;

  if (can_bar)
    {
      DCB_FOR_EACH_LINE (line, lines, words)
        {
          guint barring = dcb_cards_barring (position, line, words);

          if (barring & ~covered)
            add_line (list, line, promise);
          covered |= barring;
        }
    }
  if (covered == 0 && dcb_lines_any (lines, words))
    add_line (list, dcb_bits_next (lines->word, 2 * words, 0), promise);
}

DCB_INLINE void
list_claims (List *list, const DcbPosition *position, const DcbSurvey *survey, int words)
{
  const DcbSettings *settings = &position->rules->settings;
  DcbLine handback = dcb_control_handback (survey, &position->drawn, words);
  DcbLines claims;

  if (handback != DCB_NO_LINE && !dcb_lines_has (&position->legal, handback))
    handback = DCB_NO_LINE;
  if (handback != DCB_NO_LINE)
    add_line (list, handback, 1);
  dcb_lines_and (&claims, &survey->claims, &position->legal, words);
  if (handback != DCB_NO_LINE || position->set.forfeits ||
      (position->set.binds && settings->duration == DCB_DURATION_TURN))
    add_lines (list, &claims, 1, words);
}

DCB_INLINE void
list_lines (List *list, const DcbPosition *position, const DcbSurvey *survey, gboolean cardless, int words)
{
  gboolean can_bar = !cardless && dcb_seat_bars (position, position->turn) > 0;
  gboolean has_free = dcb_lines_meet (&position->legal, &survey->free, words);
  DcbLines unvisited, lines;
  DcbRun run = { 0 };

  dcb_lines_and (&lines, &position->legal, &survey->rest, words);
  add_gift (list, position, &lines, can_bar, 1, words);
  dcb_lines_and (&lines, &position->legal, &survey->free, words);
  dcb_lines_minus (&lines, &lines, &survey->rest, words);
  add_lines (list, &lines, 1, words);
  if (has_free && dcb_survey_count_safe (survey, words) > DCB_FEW_SAFE_LINES)
    return;
  dcb_lines_minus (&unvisited, &position->legal, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    if (run.length <= 2 || can_bar || !has_free)
      {
        if (can_bar && run.length > 2)
          dcb_lines_and (&lines, &run.lines, &position->legal, words);
        else
          dcb_survey_openers (survey, &run, &position->legal, &lines, words);
        add_gift (list, position, &lines, can_bar, has_free || (run.length > 2 && !can_bar) ? 0.5F : 1, words);
      }
}

/* Where lines are weighed: those that come near the best, and of those that open the same run alike, one. */
DCB_INLINE void
list_weighed (List *list, const DcbPosition *position, const DcbSurvey *survey, gboolean cardless, int words)
{
  const DcbRules *rules = position->rules;
  DcbWeighedLine weighed[DCB_LINE_IDS];
  DcbLines lines, twins;
  DcbRun run = { 0 };
  int count;
  float best;

  dcb_lines_copy (&lines, &position->legal, words);
  if (rules->traits.all_welcome && !position->set.owes_line && survey->offer == 0 &&
      dcb_lines_meet (&lines, &survey->free, words) && dcb_survey_count_safe (survey, words) > DCB_FEW_SAFE_LINES)
    dcb_lines_and (&lines, &lines, &survey->free, words);
  /* Where boxes can be fed, a safe line is seldom best, and there are too many to try. */
  if (dcb_can_feed_now (position, words) && survey->offer == 0)
    dcb_weigh_sample_safe (position, &lines);
  dcb_weigh_thin_out (position, &lines);
  count = dcb_weigh_lines (position, &lines, cardless, weighed, &best);
  for (int i = 0; i < count; i++)
    {
      DcbLine line = weighed[i].line;

      if (!dcb_lines_has (&lines, line) || weighed[i].value < best - WINDOW * dcb_rules_mean_stake (rules))
        continue;
      add_line (list, line, weighed[i].value < best ? 0.4F : 1);
      if (dcb_lines_has (&survey->free, line))
        continue;
      dcb_lines_clear (&twins, words);
      dcb_survey_follow (survey, line, &twins, &run, words);
      for (int j = i + 1; j < count; j++)
        if (weighed[j].value == weighed[i].value && dcb_lines_has (&run.lines, weighed[j].line))
          dcb_lines_remove (&lines, weighed[j].line);
    }
}

/* The plays that stand and hurt, less those that only spend more cards to the same end. */
DCB_INLINE void
list_plays (List *list, const DcbPosition *position, const DcbSurvey *survey, int words)
{
  DcbMove moves[DCB_MAX_CARD_MOVES];
  int losses[DCB_MAX_CARD_MOVES];
  int n_moves = dcb_position_list_moves (position, moves);
  int n_safe = dcb_survey_count_safe (survey, words);
  DcbScales scales;

  dcb_scales_init (&scales, position);
  if (list->items[0].move.kind != DCB_MOVE_PASS)
    list->items[list->count++] = (DcbCandidateMove){ moves[0], 1 };
  losses[0] = dcb_judge_loss (&scales, survey, &moves[0], &survey->undrawn, words);
  for (int i = 1; i < n_moves; i++)
    {
      const DcbMove *play = &moves[i];
      gboolean wasteful = play->backed && position->seats[position->turn].hand[DCB_CARD_FORCE] == 0;
      DcbLines left;

      losses[i] = G_MININT;
      if (wasteful || dcb_position_verdict (position, play, &left, words) != DCB_VERDICT_STANDS)
        continue;
      losses[i] = dcb_judge_loss (&scales, survey, play, &left, words);
      for (int j = 1; j < i; j++)
        wasteful |= losses[j] >= losses[i] && dcb_play_forces (&moves[j]) <= dcb_play_forces (play) &&
                    moves[j].n_cards + moves[j].backed < play->n_cards + play->backed;
      if (dcb_move_equal (play, &list->items[0].move))
        continue;
      if (losses[i] > losses[0] && !wasteful)
        list->items[list->count++] = (DcbCandidateMove){ *play, 1 };
      else if (survey->offer == 0 && n_safe > 1 && n_safe <= DCB_FEW_SAFE_LINES / 2 && play->n_cards == 1 &&
               dcb_play_forces (play) == 0)
        list->items[list->count++] = (DcbCandidateMove){ *play, 0.5F };
    }
}

DCB_INLINE void
list_more (List *list, const DcbPosition *position, gboolean cardless, int words)
{
  DcbSurvey survey = { 0 };

  dcb_survey_init (&survey, &position->rules->board, &position->drawn, words);
  if (position->step == DCB_STEP_LINE && dcb_needs_weighing (position, &survey.claims, words))
    list_weighed (list, position, &survey, cardless, words);
  else if (position->step == DCB_STEP_LINE && dcb_lines_meet (&position->legal, &survey.claims, words))
    list_claims (list, position, &survey, words);
  else if (position->step == DCB_STEP_LINE)
    list_lines (list, position, &survey, cardless, words);
  else if (!cardless && (survey.offer > 0 || dcb_can_feed_now (position, words) ||
                         dcb_survey_count_safe (&survey, words) <= DCB_FEW_SAFE_LINES))
    list_plays (list, position, &survey, words);
}

DCB_HOT int
dcb_list_candidates (const DcbPosition *position, guint cardless, DcbRandom *random, DcbCandidateMove *candidates)
{
  gboolean passes = cardless >> position->turn & 1;
  List list = { candidates, 1 };

  candidates[0] = (DcbCandidateMove){ dcb_tactics_choose (position, cardless, random), 1.5F };
  if (position->step == DCB_STEP_REFILL)
    return 1;
  if (position->rules->words == 1)
    list_more (&list, position, passes, 1);
  else
    list_more (&list, position, passes, dcb_rules_words (position->rules));
  return list.count;
}
