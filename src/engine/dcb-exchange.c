#include "dcb-exchange.h"

#include "dcb-margin.h"
#include "dcb-survey.h"

enum
{
  NO_CAP = DCB_MAX_DOTS,
  SPOILED = 2, /* about how many spare lines go with each one that is drawn */
  TEMPO = 1,   /* what it is worth to draw the last safe line */
};

/* One line of an exchange. */
typedef struct
{
  gint16 gain;     /* to its player */
  guint8 goes_on;  /* the next line is the same player's */
  guint8 optional; /* the player could have left the boxes */
} Step;

static int
room_under (int cap, int claimed)
{
  return cap > 0 ? cap - claimed : NO_CAP;
}

DCB_INLINE void
begin (DcbTurn *turn, const DcbPosition *position, int seat, const DcbMove *standing)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);

  turn->rules = rules;
  dcb_lines_copy (&turn->drawn, &position->drawn, words);
  dcb_lines_copy (&turn->limited, &rules->board.lines, words);
  if (standing != NULL && rules->settings.duration == DCB_DURATION_TURN &&
      rules->settings.open_boxes == DCB_OPEN_BOXES_RESTRICTED)
    dcb_position_limited (position, standing, seat, &turn->limited, words);
  turn->own = dcb_position_team_score (position, seat);
  turn->rival = dcb_position_team_score (position, dcb_rules_next_seat (rules, seat));
}

void
dcb_turn_init (DcbTurn *turn, const DcbPosition *position)
{
  const DcbPlayedSet *set = &position->set;

  begin (turn, position, position->turn, set->verdict == DCB_VERDICT_STANDS ? &set->play : NULL);
  /* What a third side takes is nobody's gain or loss here. */
  turn->turns = dcb_rules_sides (position->rules) > 2 ? 2 : G_MAXINT;
  turn->room = room_under (dcb_position_cap (position), position->claimed);
  turn->claimed = position->claimed > 0;
  turn->owes_line = set->owes_line;
  turn->forfeits = set->forfeits;
}

DCB_INLINE gboolean
must_claim (const DcbTurn *turn)
{
  const DcbSettings *settings = &turn->rules->settings;

  return !settings->sacrifice && (settings->must_claim == DCB_MUST_CLAIM_ANY || turn->claimed);
}

void
dcb_turn_init_target (DcbTurn *turn, const DcbPosition *position, const DcbMove *play, const DcbLines *left,
                      DcbLines *legal)
{
  const DcbRules *rules = position->rules;
  DcbPlayEffects effects = dcb_play_effects (rules, play);
  int words = dcb_rules_words (rules);
  DcbLines claims;

  begin (turn, position, dcb_rules_next_seat (rules, position->turn), play);
  dcb_position_claims (position, &claims, words);
  /* The player of the cards does not mind what the target does to a third side. */
  turn->turns = dcb_rules_sides (rules) > 2 ? 1 : G_MAXINT;
  turn->room = room_under (dcb_least_cap (rules->settings.turn_cap, effects.cap), 0);
  turn->claimed = FALSE;
  turn->owes_line = effects.owes_line;
  turn->forfeits = rules->settings.surrender == DCB_SURRENDER_FORFEIT && dcb_play_restricts (rules, play) &&
                   dcb_lines_within (left, &claims, words);
  dcb_lines_copy (legal, left, words);
  if (must_claim (turn) && dcb_lines_meet (left, &claims, words))
    dcb_lines_and (legal, left, &claims, words);
}

/* Half the harm that the worst of the runs at those lines does to its taker, who will have one to offer in turn. */
DCB_INLINE int
feeding_value (const DcbTurn *turn, DcbLines *openers, int words)
{
  const DcbRules *rules = turn->rules;
  int worst = 0;
  DcbSurvey survey;
  DcbRun run;

  dcb_survey_init (&survey, &rules->board, &turn->drawn, words);
  while (dcb_survey_next_run (&survey, openers, &run, words))
    {
      int harm = -dcb_rules_sign (rules) * dcb_rules_points (rules, &run.boxes, words);

      worst = MAX (worst, harm);
    }
  return (worst + 1) / 2;
}

/* What it is worth to leave the open boxes. In a waiting game, whoever cannot takes them all, or a cap's worth more
 * than the other. */
DCB_INLINE int
waiting_value (const DcbTurn *turn, int words)
{
  const DcbRules *rules = turn->rules;
  int boxes;

  if (!dcb_is_waiting_game (rules, words) || dcb_rules_sides (rules) > 2)
    return 0;
  /* One force could make either player take them all. */
  if (!rules->settings.sacrifice && dcb_rules_have_cards (rules))
    return 0;
  boxes = rules->n_boxes - dcb_board_count_with (&rules->board, &turn->drawn, 4, words);
  return dcb_tempo_of_waiting_lines (rules, &turn->drawn) *
         (int) (dcb_rules_mean_stake (rules) * MIN (boxes, room_under (rules->settings.turn_cap, 0)));
}

/* What it is worth to have the move when no box is open. */
DCB_INLINE int
quiet_value (const DcbTurn *turn, int words)
{
  DcbLines lines;

  if (!turn->rules->traits.all_welcome)
    {
      dcb_rules_openers (turn->rules, &turn->drawn, FALSE, &lines, words);
      if (dcb_lines_any (&lines, words))
        return dcb_is_feeding_game (turn->rules) ? feeding_value (turn, &lines, words) : waiting_value (turn, words);
    }
  return TEMPO * dcb_tempo_of_safe_lines (turn->rules, &turn->drawn);
}

DCB_INLINE void
pass_turn (DcbTurn *turn, int cap, int words)
{
  int own = turn->own;

  turn->own = turn->rival;
  turn->rival = own;
  turn->room = room_under (dcb_least_cap (turn->rules->settings.turn_cap, cap), 0);
  turn->claimed = turn->owes_line = turn->forfeits = FALSE;
  dcb_lines_copy (&turn->limited, &turn->rules->board.lines, words);
}

/* Draws the line, with those boxes open before it. */
DCB_INLINE void
draw (DcbTurn *turn, const DcbBoxes *open, DcbLine line, Step *step)
{
  int count, points = dcb_points_beside (turn->rules, open, line, &count);

  dcb_lines_add (&turn->drawn, line);
  *(turn->forfeits ? &turn->rival : &turn->own) += points;
  turn->room -= count;
  step->gain = (gint16) (dcb_rules_sign (turn->rules) * (turn->forfeits ? -points : points));
  step->goes_on = !turn->forfeits && (count > 0 ? turn->room > 0 : turn->owes_line);
  turn->owes_line &= count > 0;
  turn->claimed |= count > 0;
}

/* The line that carries the exchange on, or DCB_NO_LINE. A line that is owed opens boxes for its own player. */
DCB_INLINE DcbLine
next_line (const DcbTurn *turn, const DcbBoxes *open, const DcbLines *undrawn, Step *step, int words)
{
  DcbLines claims, allowed;

  dcb_board_undrawn_sides (&turn->rules->board, &turn->drawn, open, &claims, words);
  dcb_lines_and (&allowed, undrawn, &turn->limited, words);
  if (!dcb_lines_any (&allowed, words))
    dcb_lines_copy (&allowed, undrawn, words);
  step->optional = FALSE;
  if (dcb_lines_meet (&claims, &allowed, words))
    {
      step->optional = !must_claim (turn) && !dcb_lines_within (&allowed, &claims, words);
      dcb_lines_and (&claims, &claims, &allowed, words);
      return dcb_best_claim (turn->rules, open, &claims, words);
    }
  if (dcb_lines_any (&claims, words))
    return dcb_bits_next (allowed.word, 2 * words, 0);
  if (!turn->owes_line)
    return DCB_NO_LINE;
  dcb_rules_openers (turn->rules, &turn->drawn, TRUE, &claims, words);
  return dcb_bits_next (claims.word, 2 * words, 0);
}

DCB_INLINE int
exchange (const DcbTurn *first, DcbLine line, int next_cap, int words)
{
  const DcbRules *rules = first->rules;
  int turns_left = first->turns;
  int race = rules->settings.race, count = 0, value = 0;
  DcbTurn turn;
  Step steps[DCB_LINE_IDS];
  DcbLines undrawn;
  DcbBoxes open;

  memcpy (&turn, first, G_STRUCT_OFFSET (DcbTurn, drawn));
  dcb_lines_copy (&turn.drawn, &first->drawn, words);
  dcb_lines_copy (&turn.limited, &first->limited, words);
  dcb_board_boxes_with (&rules->board, &turn.drawn, 3, &open, words);
  steps[0].optional = FALSE;
  while (line != DCB_NO_LINE)
    {
      Step *step = &steps[count++];

      draw (&turn, &open, line, step);
      if (race > 0 && MAX (turn.own, turn.rival) >= race)
        {
          step->goes_on = TRUE;
          value = DCB_RACE_WON * dcb_rules_sign (rules) * ((turn.own > turn.rival) - (turn.own < turn.rival));
          break;
        }
      dcb_lines_minus (&undrawn, &rules->board.lines, &turn.drawn, words);
      if (!dcb_lines_any (&undrawn, words) || (!step->goes_on && --turns_left == 0))
        break;
      if (!step->goes_on)
        {
          pass_turn (&turn, next_cap, words);
          next_cap = 0;
        }
      dcb_board_boxes_with (&rules->board, &turn.drawn, 3, &open, words);
      line = next_line (&turn, &open, &undrawn, &steps[count], words);
      if (line == DCB_NO_LINE)
        value = quiet_value (&turn, words);
      else if (steps[count].optional && dcb_is_waiting_game (rules, words))
        {
          value = waiting_value (&turn, words);
          break;
        }
    }
  while (count-- > 0)
    {
      value = steps[count].gain + (steps[count].goes_on ? value : -value);
      value = steps[count].optional ? MAX (value, 0) : value;
    }
  return value;
}

DCB_HOT int
dcb_exchange_value (const DcbTurn *turn, DcbLine line, int next_cap)
{
  if (turn->rules->words == 1)
    return exchange (turn, line, next_cap, 1);
  return exchange (turn, line, next_cap, dcb_rules_words (turn->rules));
}

/* A player who could take welcome boxes does not open more instead. */
DCB_INLINE void
drop_further_gifts (const DcbTurn *turn, DcbLines *lines, int words)
{
  DcbSurvey survey;
  DcbBoxes open;

  dcb_board_boxes_with (&turn->rules->board, &turn->drawn, 3, &open, words);
  for (int i = 0; i < words; i++)
    if (open.word[i] & turn->rules->unwelcome.word[i])
      return;
  dcb_survey_init (&survey, &turn->rules->board, &turn->drawn, words);
  dcb_lines_and (lines, lines, &survey.free, words);
}

DCB_HOT gboolean
dcb_exchange_shortlist (const DcbTurn *turn, DcbLines *lines)
{
  const DcbRules *rules = turn->rules;
  int words = dcb_rules_words (rules);
  DcbLines claims, safe;

  if (dcb_is_feeding_game (rules) || turn->owes_line)
    return FALSE;
  dcb_board_lines_beside (&rules->board, &turn->drawn, 3, &claims, words);
  if (dcb_lines_any (&claims, words))
    {
      if (dcb_lines_meet (&claims, lines, words) && !turn->forfeits)
        drop_further_gifts (turn, lines, words);
      return FALSE;
    }
  dcb_board_safe_lines (&rules->board, &turn->drawn, &safe, words);
  if (!dcb_lines_meet (&safe, lines, words))
    return FALSE;
  dcb_lines_and (lines, lines, &safe, words);
  return dcb_lines_count (&safe, words) > DCB_LAST_SAFE_LINES + SPOILED;
}

DCB_HOT void
dcb_exchange_idle_lines (const DcbTurn *turn, DcbLines *lines)
{
  const DcbRules *rules = turn->rules;
  int words = dcb_rules_words (rules);
  DcbSurvey survey;

  dcb_survey_init (&survey, &rules->board, &turn->drawn, words);
  if (dcb_is_waiting_game (rules, words))
    dcb_lines_minus (lines, &survey.undrawn, &survey.claims, words);
  else
    dcb_lines_minus (lines, &survey.free, &survey.rest, words);
  if (dcb_is_feeding_game (rules) || turn->owes_line ||
      dcb_lines_count (lines, words) <=
          SPOILED + (dcb_is_waiting_game (rules, words) ? DCB_LAST_WAITING_LINES : DCB_LAST_SAFE_LINES))
    dcb_lines_clear (lines, words);
}
