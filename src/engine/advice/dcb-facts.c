#include "dcb-facts.h"

#include "dcb-control.h"
#include "dcb-guess.h"
#include "dcb-margin.h"
#include "dcb-moves.h"
#include "dcb-threats.h"

static DcbSurvey
survey_of (const DcbRules *rules, const DcbLines *drawn)
{
  DcbSurvey survey = { 0 };

  dcb_survey_init (&survey, &rules->board, drawn, dcb_rules_words (rules));
  return survey;
}

static int
count_long_chains (const DcbSurvey *survey, int words, int *longest)
{
  DcbLines unvisited = { 0 };
  DcbRun run = { 0 };
  int count = 0;

  dcb_lines_minus (&unvisited, &survey->undrawn, &survey->free, words);
  for (*longest = 0; dcb_survey_next_run (survey, &unvisited, &run, words);)
    {
      count += run.length >= DCB_LONG_CHAIN && !run.loop;
      *longest = MAX (*longest, run.loop ? 0 : run.length);
    }
  return count;
}

/* Plays it out, since caps, races and lasting limits may all cut a chain short. */
static int
take_all (DcbPosition position)
{
  int words = dcb_rules_words (position.rules), before = dcb_position_boxes_left (&position), seat = position.turn;

  while (position.step == DCB_STEP_LINE && position.turn == seat)
    {
      DcbLines claims = { 0 };
      DcbMove move;

      dcb_position_claims (&position, &claims, words);
      dcb_lines_and (&claims, &claims, &position.legal, words);
      if (!dcb_lines_any (&claims, words))
        break;
      move = dcb_move_line (dcb_lines_nth (&claims, 0, words));
      dcb_position_apply (&position, &move);
    }
  return before - dcb_position_boxes_left (&position);
}

static DcbDeed
name_gift (const DcbPosition *position, const DcbSurvey *survey, DcbLine line, int opens)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  DcbLines middle = { 0 };
  DcbRun run = { 0 };

  if (opens == 1)
    return DCB_DEED_OPENS_BOX;
  dcb_survey_follow (survey, line, &middle, &run, words);
  if (opens > 2 || !rules->settings.sacrifice || !rules->traits.plain_play || position->set.owes_line)
    return run.loop && run.length == opens ? DCB_DEED_OPENS_LOOP : DCB_DEED_OPENS_CHAIN;
  dcb_board_lines_between (&rules->board, &run.boxes, &middle, words);
  return dcb_lines_has (&middle, line) ? DCB_DEED_HARD_HEARTED : DCB_DEED_HALF_HEARTED;
}

static DcbDeed
name_deed (const DcbPosition *position, const DcbSurvey *survey, DcbLine line, int opens)
{
  int words = dcb_rules_words (position->rules);

  if (dcb_lines_has (&survey->claims, line))
    return DCB_DEED_TAKES;
  if (!dcb_lines_meet (&position->legal, &survey->claims, words))
    return opens > 0 ? name_gift (position, survey, line, opens) : DCB_DEED_SAFE;
  if (position->rules->traits.plain_scoring && position->rules->settings.turn_cap == 0 && !position->set.owes_line &&
      dcb_control_handback (survey, &position->drawn, words) == line)
    return DCB_DEED_DOUBLE_DEAL;
  return DCB_DEED_DECLINES;
}

int
dcb_count_opened (const DcbPosition *position, DcbLine line)
{
  const DcbRules *rules = position->rules;
  DcbLines drawn = position->drawn;

  dcb_board_harvest (&rules->board, &drawn, &rules->board.lines, dcb_rules_words (rules));
  dcb_lines_add (&drawn, line);
  return dcb_board_harvest (&rules->board, &drawn, &rules->board.lines, dcb_rules_words (rules));
}

void
dcb_line_facts_init (DcbLineFacts *facts, const DcbPosition *position, DcbLine line)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules), taken;
  DcbMove move = dcb_move_line (line);
  DcbPosition next = *position;
  DcbSurvey before = survey_of (rules, &position->drawn), after;

  dcb_position_apply (&next, &move);
  after = survey_of (rules, &next.drawn);
  taken = dcb_position_boxes_left (position) - dcb_position_boxes_left (&next);
  *facts = (DcbLineFacts){
    .points = dcb_position_line_points (position, line),
    .open = before.offer,
    .opens = dcb_count_opened (position, line),
    .next_cap = rules->settings.turn_cap,
    .safe_before = dcb_survey_count_safe (&before, words),
    .safe_after = dcb_survey_count_safe (&after, words),
    .ends_lines = next.step != DCB_STEP_LINE || next.turn != position->turn,
    .wins_race = next.lines_left > 0 && dcb_position_winners (&next) == dcb_rules_side_of (rules, position->turn),
  };
  if (!dcb_lines_meet (&position->legal, &before.free, words))
    facts->safe_before = 0;
  facts->deed = name_deed (position, &before, line, facts->opens);
  facts->haul = taken + (facts->ends_lines ? 0 : take_all (next));
  facts->gift_points = dcb_survey_offer_points (&after, &next, words) + facts->points -
                       dcb_survey_offer_points (&before, position, words);
  facts->long_before = count_long_chains (&before, words, &facts->longest_before);
  facts->long_after = count_long_chains (&after, words, &facts->longest_after);
}

/* Any card will do for a refill, which does not touch the board. */
static int
haul_after (DcbPosition position, const DcbMove *play)
{
  dcb_position_apply (&position, play);
  if (position.step == DCB_STEP_REFILL)
    {
      DcbMove refills[DCB_MAX_CARD_MOVES];

      if (dcb_position_list_moves (&position, refills) > 0)
        dcb_position_apply (&position, &refills[0]);
    }
  return take_all (position);
}

void
dcb_play_facts_init (DcbPlayFacts *facts, const DcbPosition *position, const DcbMove *play)
{
  int words = dcb_rules_words (position->rules);
  DcbSurvey survey = survey_of (position->rules, &position->drawn);
  DcbLines left = survey.undrawn, lines = { 0 };

  *facts =
      (DcbPlayFacts){ .open = survey.offer, .haul = haul_after (*position, play), .forces = dcb_play_forces (play) };
  if (play->kind == DCB_MOVE_PLAY)
    facts->verdict = dcb_position_judge (position, play, &left);
  facts->lines = dcb_lines_count (&left, words);
  facts->bars = survey.offer > 0 && !dcb_lines_meet (&left, &survey.claims, words);
  facts->must_take = dcb_lines_within (&left, &survey.claims, words);
  facts->must_open = dcb_survey_cheapest (&survey, &left, FALSE, &lines, words);
  facts->safe = dcb_survey_count_safe (&survey, words);
  dcb_lines_and (&survey.free, &survey.free, &left, words);
  facts->safe_left = dcb_survey_count_safe (&survey, words);
}

static gboolean
may_hide_force (const DcbPosition *position, int seat)
{
  return position->unseen[DCB_CARD_FORCE] > 0 && (position->seats[seat].hand[DCB_CARD_UNKNOWN] > 0 ||
                                                  (position->rules->settings.draw && position->n_stock > 0));
}

int
dcb_count_own_forces (const DcbPosition *position, int seat)
{
  int partner = dcb_rules_partner (position->rules, seat);

  if (may_hide_force (position, seat) || may_hide_force (position, partner))
    return -1;
  return position->seats[seat].hand[DCB_CARD_FORCE] + dcb_seat_table_forces (&position->seats[partner]) +
         (partner != seat ? position->seats[partner].hand[DCB_CARD_FORCE] : 0);
}

gboolean
dcb_rivals_lack_forces (const DcbPosition *position, int seat)
{
  for (int other = 0; other < position->rules->settings.players; other++)
    if (!(dcb_rules_side_of (position->rules, seat) >> other & 1) && dcb_count_own_forces (position, other) != 0)
      return FALSE;
  return TRUE;
}

int
dcb_longest_guarded (const DcbPosition *position, DcbCard card)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules), longest = 0;
  DcbSurvey survey = survey_of (rules, &position->drawn);
  DcbLines openers = { 0 };

  if (rules->settings.open_boxes != DCB_OPEN_BOXES_RESTRICTED || !dcb_kinds_have (rules->traits.limits, card))
    return 0;
  dcb_lines_minus (&openers, &survey.undrawn, &survey.free, words);
  DCB_FOR_EACH_LINE (line, &openers, words)
    {
      DcbPosition opened = *position;
      DcbLines left = { 0 };
      DcbSurvey after;

      opened.drawn = survey.rest;
      opened.last_line = (gint16) line;
      dcb_lines_add (&opened.drawn, line);
      after = survey_of (rules, &opened.drawn);
      dcb_position_card_lines (&opened, card, dcb_rules_next_seat (rules, position->turn), &left);
      if (dcb_lines_any (&left, words) && !dcb_lines_meet (&left, &after.claims, words))
        longest = MAX (longest, after.offer);
    }
  return longest;
}

gboolean
dcb_control_decides (const DcbPosition *position)
{
  const DcbRules *rules = position->rules;

  return dcb_rules_sides (rules) == 2 && rules->settings.sacrifice && rules->traits.plain_play &&
         !dcb_position_has_cards_to_play (position);
}
