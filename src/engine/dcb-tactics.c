/* The medium player's rules of thumb. */
#include "dcb-tactics.h"

#include "dcb-control.h"
#include "dcb-threats.h"

/* Set by matches between medium players. Prices are in boxes of margin. */
static const double KEPT_BAR_SHARE = 1.1; /* of the boxes still to play for, shared among the bars in hand */
static const double FREE_BAR_SHARE = 1.8; /* the same again, where limits bar without a force and so are plentiful */
static const double LIMIT_PRICE = 1;      /* where they need one */
static const double BOLDNESS = 0.7;       /* a bait is laid with up to this many bars fewer than the target may have */

enum
{
  LAST_SAFE_LINES = 2,  /* with more than these, cards cannot win a box */
  WORTHWHILE_COVER = 5, /* a table card is exchanged to be able to bar from this many more lines */
};

/* What one of the seat's bars may be worth if it is kept for later, in boxes of margin. */
DCB_INLINE double
price_of_bar (const DcbSurvey *survey, int bars, int words)
{
  return KEPT_BAR_SHARE * dcb_survey_count_later (survey, words) / MAX (1, bars);
}

DCB_INLINE DcbLine
choose_claim (const DcbPosition *position, DcbLines *claims, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  DcbSurvey survey;
  DcbLines loose;
  DcbLine handback;

  if (!rules->settings.sacrifice || dcb_rules_sides (rules) > 2)
    return dcb_lines_pick (claims, random, words);
  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  dcb_control_loose_claims (&survey, &position->drawn, &loose, words);
  if (dcb_lines_meet (&loose, claims, words))
    dcb_lines_and (claims, claims, &loose, words);
  handback = dcb_control_handback (&survey, &position->drawn, words);
  if (handback != DCB_NO_LINE && dcb_lines_has (&position->legal, handback) &&
      dcb_survey_count_safe (&survey, words) == 0 && dcb_control_worth (&survey, words) > survey.offer)
    return handback;
  return dcb_lines_pick (claims, random, words);
}

/* The lines that open the longest run from which the target can then be barred, if it beats `least` boxes. */
DCB_INLINE void
find_bait (const DcbPosition *position, const DcbSurvey *survey, int least, DcbLines *lines, int words)
{
  DcbLines unvisited;
  DcbRun run = { 0 };

  dcb_lines_minus (&unvisited, &position->legal, &survey->free, words);
  while (dcb_survey_next_run (survey, &unvisited, &run, words))
    {
      dcb_lines_and (&run.lines, &run.lines, &position->legal, words);
      if (run.length > least && dcb_keep_barrable (position, &run.lines, words))
        {
          least = run.length;
          dcb_lines_copy (lines, &run.lines, words);
        }
    }
}

/* For a player who has no safe line, or is barred from the open boxes. */
DCB_INLINE DcbLine
choose_gift (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  int bars = cardless ? 0 : dcb_seat_bars (position, position->turn);
  DcbLines lines, barrable;
  DcbSurvey survey;
  int cost;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  cost = dcb_survey_cheapest (&survey, &position->legal, rules->settings.sacrifice, &lines, words);
  if (bars > 0)
    {
      double price = price_of_bar (&survey, bars, words);

      dcb_lines_copy (&barrable, &lines, words);
      if (2 * (survey.offer + cost) > price && dcb_keep_barrable (position, &barrable, words))
        dcb_lines_copy (&lines, &barrable, words);
      if (bars > dcb_target_bars (position) - BOLDNESS)
        find_bait (position, &survey, MAX (cost, (int) (price / 2) - survey.offer), &lines, words);
    }
  return dcb_lines_pick (&lines, random, words);
}

DCB_INLINE DcbLine
choose_line (const DcbPosition *position, gboolean cardless, DcbRandom *random, int words)
{
  DcbLines claims, lines;

  dcb_position_claims (position, &claims, words);
  if (dcb_lines_any (&claims, words))
    {
      dcb_lines_and (&lines, &claims, &position->legal, words);
      if (dcb_lines_any (&lines, words))
        return choose_claim (position, &lines, random, words);
    }
  else
    {
      dcb_board_lines_beside (&position->rules->board, &position->drawn, 2, &lines, words);
      dcb_lines_minus (&lines, &position->legal, &lines, words);
      if (dcb_lines_any (&lines, words))
        return dcb_lines_pick (&lines, random, words);
    }
  return choose_gift (position, cardless, random, words);
}

/* How useful a limit would be beside those whose lines have `common` in common: by the lines that it alone keeps the
 * target from, and less by all that it does. */
DCB_INLINE int
rate_limit (DcbCard card, const DcbLines *left, const DcbLines *common, const DcbLines *undrawn, int words)
{
  DcbLines barred;
  int rating;

  if (card == DCB_CARD_FORCE)
    return 0;
  if (!dcb_lines_any (left, words))
    return -1;
  dcb_lines_minus (&barred, undrawn, left, words);
  rating = 1 + dcb_lines_count (&barred, words);
  dcb_lines_and (&barred, &barred, common, words);
  return rating + 4 * dcb_lines_count (&barred, words);
}

DCB_INLINE DcbCard
choose_refill (const DcbPosition *position, DcbRandom *random, int words)
{
  const DcbRules *rules = position->rules;
  int seat = dcb_position_table_owner (position);
  int target = dcb_rules_next_seat (rules, position->turn);
  const DcbSeatCards *owner = &position->seats[seat];
  int best_rating = G_MININT;
  DcbLines undrawn, common, left;
  DcbCard best = 0;

  dcb_position_undrawn (position, &undrawn, words);
  dcb_lines_copy (&common, &undrawn, words);
  for (int i = 0; i < owner->n_table; i++)
    dcb_position_narrow (position, owner->table[i], target, &common, words);
  for (int card = 0; card < rules->n_kinds; card++)
    if (owner->hand[card] > 0 || (owner->hand[DCB_CARD_UNKNOWN] > 0 && dcb_position_may_hold (position, seat, card)))
      {
        int rating;

        dcb_lines_copy (&left, &undrawn, words);
        dcb_position_narrow (position, card, target, &left, words);
        rating = rate_limit (card, &left, &common, &undrawn, words) * 256 + dcb_random_below (random, 256);
        best = rating > best_rating ? card : best;
        best_rating = MAX (rating, best_rating);
      }
  return best;
}

/* What the target is kept from goes to the player after it, which helps only if that one has fewer boxes. */
DCB_INLINE gboolean
bar_helps_third_side (const DcbPosition *position)
{
  int target = dcb_rules_next_seat (position->rules, position->turn);
  int heir = dcb_rules_next_seat (position->rules, target);

  return position->rules->settings.surrender != DCB_SURRENDER_FORFEIT &&
         dcb_position_team_score (position, heir) >= dcb_position_team_score (position, target);
}

/* Whether no play could cost the target a box, as far as a glance can tell. Most turns end here. */
DCB_INLINE gboolean
cards_are_idle (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  DcbLines claims, safe;

  dcb_position_claims (position, &claims, words);
  if (dcb_rules_sides (rules) > 2 && (!dcb_lines_any (&claims, words) || bar_helps_third_side (position)))
    return TRUE;
  if (dcb_lines_any (&claims, words))
    return dcb_bar_needs_force (rules) && dcb_seat_forces (position, position->turn) == 0;
  dcb_board_lines_beside (&rules->board, &position->drawn, 2, &safe, words);
  dcb_lines_minus (&safe, &position->permitted, &safe, words);
  return dcb_lines_count (&safe, words) > LAST_SAFE_LINES ||
         (rules->settings.backup == DCB_BACKUP_ALWAYS && dcb_bar_needs_force (rules) &&
          dcb_seat_forces (position, position->turn) == 0);
}

DCB_INLINE DcbMove
choose_play (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  gboolean can_back = position->seats[position->turn].hand[DCB_CARD_FORCE] > 0;
  gboolean needs_force = dcb_bar_needs_force (rules);
  DcbMove best = dcb_move_pass ();
  double best_gain, force_price, card_price;
  DcbSurvey survey;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  best_gain = dcb_target_loss (position, &survey, &best, &survey.undrawn, words);
  card_price =
      needs_force ? LIMIT_PRICE : FREE_BAR_SHARE * price_of_bar (&survey, owner->n_table + owner->n_hand, words) + 0.1;
  force_price = needs_force ? price_of_bar (&survey, dcb_seat_forces (position, position->turn), words) : 0.1;
  for (guint chosen = 1; chosen < 1U << owner->n_table; chosen++)
    {
      DcbMove play = dcb_move_play_from (owner->table, chosen);

      for (; play.n_cards <= rules->settings.max_play && play.backed <= can_back; play.backed++)
        {
          double price = card_price * (2 * play.n_cards - 1) + force_price * dcb_play_forces (&play);
          double gain;
          DcbLines left;

          if (dcb_position_verdict (position, &play, &left, words) != DCB_VERDICT_STANDS)
            continue;
          gain = dcb_target_loss (position, &survey, &play, &left, words) - price;
          if (gain > best_gain)
            {
              best_gain = gain;
              best = play;
            }
        }
    }
  return best;
}

/* A table whose limits all leave the same lines cannot bar a chain that opens there. While it costs nothing, this
 * plays the card that a refill would best replace; otherwise it passes. */
DCB_INLINE DcbMove
mend_table (const DcbPosition *position, int words)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[position->turn];
  DcbMove best = dcb_move_pass ();
  DcbLines common, others;
  int least;

  dcb_lines_copy (&common, &position->permitted, words);
  for (int i = 0; i < owner->n_table; i++)
    dcb_lines_and (&common, &common, &rules->region[owner->table[i]], words);
  least = dcb_lines_count (&common, words) - WORTHWHILE_COVER;
  if (least < 0 || rules->settings.teams || !dcb_bar_needs_force (rules) ||
      dcb_seat_bars (position, position->turn) == 0)
    return best;
  for (int spare = 0; spare < owner->n_table; spare++)
    {
      dcb_lines_copy (&others, &position->permitted, words);
      for (int i = 0; i < owner->n_table; i++)
        if (i != spare)
          dcb_lines_and (&others, &others, &rules->region[owner->table[i]], words);
      for (int card = 0; card < rules->n_kinds && owner->table[spare] != DCB_CARD_FORCE; card++)
        {
          dcb_lines_and (&common, &others, &rules->region[card], words);
          if (owner->hand[card] > 0 && dcb_lines_count (&common, words) <= least &&
              dcb_lines_meet (&position->permitted, &rules->region[card], words))
            {
              least = dcb_lines_count (&common, words) - 1;
              best = dcb_move_play_from (owner->table, 1U << spare);
            }
        }
    }
  return best;
}

DCB_INLINE DcbMove
choose (const DcbPosition *position, guint cardless, DcbRandom *random, int words)
{
  gboolean passes = cardless >> position->turn & 1;

  if (position->step == DCB_STEP_LINE)
    return dcb_move_line (choose_line (position, passes, random, words));
  if (position->step == DCB_STEP_REFILL)
    return dcb_move_refill (choose_refill (position, random, words));
  if (passes)
    return dcb_move_pass ();
  return cards_are_idle (position, words) ? mend_table (position, words) : choose_play (position, words);
}

DCB_HOT DcbMove
dcb_tactics_choose (const DcbPosition *position, guint cardless, DcbRandom *random)
{
  if (position->rules->words == 1)
    return choose (position, cardless, random, 1);
  return choose (position, cardless, random, dcb_rules_words (position->rules));
}

void
dcb_tactics_play_out (DcbPosition *position, guint cardless, DcbRandom *random)
{
  while (position->step != DCB_STEP_OVER)
    {
      DcbMove move = dcb_tactics_choose (position, cardless, random);

      dcb_position_apply (position, &move);
    }
}

DCB_HOT void
dcb_tactics_pick (const DcbRules *rules, const DcbCard *deal, DcbRandom *random, DcbCard *table)
{
  DcbLines common = rules->board.lines;
  int words = dcb_rules_words (rules);
  guint picked = 0;

  for (int n = 0; n < rules->settings.table; n++)
    {
      int best = 0, best_rating = G_MININT;

      for (int i = 0; i < rules->settings.deal; i++)
        {
          int rating = deal[i] == DCB_CARD_UNKNOWN
                           ? -2
                           : rate_limit (deal[i], &rules->region[deal[i]], &common, &rules->board.lines, words);

          rating = picked >> i & 1 ? G_MININT : rating * 256 + dcb_random_below (random, 256);
          best = rating > best_rating ? i : best;
          best_rating = MAX (rating, best_rating);
        }
      picked |= 1U << best;
      table[n] = deal[best];
      if (table[n] != DCB_CARD_UNKNOWN)
        dcb_lines_and (&common, &common, &rules->region[table[n]], words);
    }
}
