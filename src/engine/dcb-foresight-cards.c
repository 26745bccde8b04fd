#include "dcb-foresight.h"

#include "dcb-card-choice.h"
#include "dcb-projection.h"
#include "dcb-threats.h"

/* Set by matches against medium and easy players. */
static const float CARD_PRICE = 0.005F; /* in prospects */

enum
{
  MOST_CARDS = 2,        /* from the table */
  LAST_SAFE_LINES = 1,   /* with more, and nothing open, cards win no box */
  HIDDEN_SAFE_LINES = 6, /* so few are easily overlooked */
  EASY_TO_FIND = 3,      /* unless one line in this many is safe */
};

/* What a set does to the target. Of those that do the same, only the cheapest is tried. */
typedef struct
{
  int loss;         /* in boxes, as if play were plain */
  gboolean compels; /* to forfeit a box */
  gboolean feeds;   /* the target may open a box that harms */
  DcbPlayEffects effects;
} Upshot;

typedef struct
{
  DcbMove play;
  Upshot upshot;
  int cost; /* in cards, where a force that can bar counts twice */
} Option;

DCB_INLINE Option
make_option (const DcbPosition *position, const DcbSurvey *survey, const DcbMove *play, const DcbLines *left, int words)
{
  const DcbRules *rules = position->rules;
  Option option = { *play, { dcb_target_loss (position, survey, play, left, words) } };
  DcbLines feeders;

  option.cost = play->n_cards + play->backed + (dcb_bar_needs_force (rules) ? dcb_play_forces (play) : 0);
  option.upshot.compels = play->n_cards > 0 && rules->settings.surrender == DCB_SURRENDER_FORFEIT &&
                          dcb_lines_within (left, &survey->claims, words);
  if (!rules->traits.all_welcome && !dcb_lines_meet (left, &survey->claims, words))
    {
      dcb_rules_openers (rules, &position->drawn, FALSE, &feeders, words);
      option.upshot.feeds = dcb_lines_meet (left, &feeders, words);
    }
  option.upshot.effects = dcb_play_effects (rules, play);
  if (survey->offer == 0)
    option.upshot.effects = (DcbPlayEffects){ .owes_line = option.upshot.effects.owes_line };
  return option;
}

DCB_INLINE int
add_option (Option *options, int count, const Option *option)
{
  int at = 0;

  while (at < count && memcmp (&options[at].upshot, &option->upshot, sizeof (Upshot)) != 0)
    at++;
  if (at == count || option->cost < options[at].cost)
    options[at] = *option;
  return MAX (count, at + 1);
}

/* The pass comes first. */
DCB_INLINE int
list_options (const DcbPosition *position, const DcbSurvey *survey, Option *options, int words)
{
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  gboolean can_back = position->seats[position->turn].hand[DCB_CARD_FORCE] > 0;
  int most_cards = MIN (MOST_CARDS, position->rules->settings.max_play), count = 1;
  DcbMove play = dcb_move_pass ();

  options[0] = make_option (position, survey, &play, &survey->undrawn, words);
  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    for (play = dcb_move_play_from (owner->table, chosen); play.n_cards <= most_cards && play.backed <= can_back;
         play.backed++)
      {
        DcbLines left;

        if (dcb_position_verdict (position, &play, &left, words) == DCB_VERDICT_STANDS)
          {
            Option option = make_option (position, survey, &play, &left, words);

            count = add_option (options, count, &option);
          }
      }
  return count;
}

/* Whether no set could change who gets more than a box, as far as a glance can tell. Most turns end here. */
DCB_INLINE gboolean
cards_are_idle (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines lines;

  if (rules->traits.plain_play && dcb_bar_needs_force (rules) && dcb_seat_forces (position, position->turn) == 0)
    return TRUE;
  dcb_position_claims (position, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  dcb_rules_openers (rules, &position->drawn, FALSE, &lines, words);
  if (dcb_lines_any (&lines, words))
    return FALSE;
  dcb_board_safe_lines (&rules->board, &position->drawn, &lines, words);
  return dcb_lines_count (&lines, words) > LAST_SAFE_LINES;
}

/* Boxes that a careless target gives away go to a third side. So as the safe lines run out, this plays a limit that
 * makes them easy to find, if there is one. */
DCB_INLINE DcbMove
shepherd (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  DcbLines safe, left;

  dcb_board_safe_lines (&rules->board, &position->drawn, &safe, words);
  if (dcb_rules_sides (rules) == 2 || !rules->traits.all_welcome ||
      dcb_lines_count (&safe, words) > HIDDEN_SAFE_LINES ||
      dcb_board_count_with (&rules->board, &position->drawn, 3, words) > 0)
    return dcb_mend_table (position);
  for (int i = 0; i < owner->n_table; i++)
    {
      DcbMove play = dcb_move_play_from (owner->table, 1U << i);
      int count;

      if (dcb_kinds_have (rules->traits.effects, owner->table[i]) ||
          dcb_position_verdict (position, &play, &left, words) != DCB_VERDICT_STANDS)
        continue;
      count = dcb_lines_count (&left, words);
      dcb_lines_and (&left, &left, &safe, words);
      if (count < position->lines_left && EASY_TO_FIND * dcb_lines_count (&left, words) >= count)
        return play;
    }
  return dcb_mend_table (position);
}

DCB_INLINE DcbMove
foresee_play (const DcbPosition *position, DcbRandom *random, int words)
{
  Option options[DCB_MAX_CARD_MOVES];
  DcbProjection projection;
  DcbSurvey survey;
  int count, best = 0;
  float most;

  if (cards_are_idle (position, words))
    return shepherd (position, words);
  dcb_survey_init (&survey, &position->rules->board, &position->drawn, words);
  if (survey.offer == 1 && position->rules->traits.plain_play)
    return dcb_mend_table (position);
  count = list_options (position, &survey, options, words);
  if (count == 1)
    return options[0].play;
  dcb_projection_init (&projection, position, FALSE, random);
  most = dcb_projection_after (&projection, &options[0].play, &survey.undrawn);
  for (int i = 1; i < count; i++)
    {
      DcbLines left;
      float prospects;

      dcb_position_verdict (position, &options[i].play, &left, words);
      prospects = dcb_projection_after (&projection, &options[i].play, &left) - CARD_PRICE * (float) options[i].cost;
      best = prospects > most ? i : best;
      most = MAX (prospects, most);
    }
  return options[best].play;
}

DCB_HOT DcbMove
dcb_foresee_play (const DcbPosition *position, DcbRandom *random)
{
  if (position->rules->words == 1)
    return foresee_play (position, random, 1);
  return foresee_play (position, random, dcb_rules_words (position->rules));
}
