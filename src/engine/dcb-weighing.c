#include "dcb-weighing.h"

#include "dcb-prices.h"

/* Set by matches between medium players. */
static const float CAP_SHARE = 0.25F;        /* a cap card is priced at this part of a bar */
static const float TIE_BREAK = 0.25F;        /* less than a point */
static const double SHIELD_AMONG_MANY = 0.5; /* how often a shield is needed with three sides or more */

enum
{
  MOST_WEIGHED = 64, /* of more lines, only a sample is weighed */
  SAMPLE = MOST_WEIGHED / 4,
  FEW_SAFE = 4,
};

/* What the player on turn could do with cards after a line. */
typedef struct
{
  gboolean can_bar;
  gboolean bold; /* has bars enough to lay a bait */
  float bar_price;
  int cap; /* the least of the table's; 0 for none */
} Threats;

/* Adds up to SAMPLE of the lines that are in both sets, evenly spread. */
static void
add_sample (DcbLines *sample, const DcbLines *lines, const DcbLines *kind, int words)
{
  DcbLines both;
  int count;

  dcb_lines_and (&both, lines, kind, words);
  count = dcb_lines_count (&both, words);
  for (int i = 0; i < MIN (count, SAMPLE); i++)
    dcb_lines_add (sample, dcb_lines_nth (&both, i * count / MIN (count, SAMPLE), words));
}

void
dcb_weigh_thin_out (const DcbPosition *position, DcbLines *lines)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);

  if (dcb_lines_count (lines, words) > MOST_WEIGHED)
    {
      DcbLines sample = { 0 }, kind = { 0 };
      DcbSurvey survey = { 0 };

      dcb_survey_init (&survey, &rules->board, &position->drawn, words);
      add_sample (&sample, lines, &survey.claims, words);
      dcb_survey_cheapest (&survey, lines, FALSE, &kind, words);
      add_sample (&sample, lines, &kind, words);
      dcb_rules_openers (rules, &position->drawn, position->set.owes_line, &kind, words);
      add_sample (&sample, lines, &kind, words);
      add_sample (&sample, lines, lines, words);
      dcb_lines_copy (lines, &sample, words);
    }
}

void
dcb_weigh_sample_safe (const DcbPosition *position, DcbLines *lines)
{
  int words = dcb_rules_words (position->rules), count;
  DcbLines safe;

  dcb_board_safe_lines (&position->rules->board, &position->drawn, &safe, words);
  dcb_lines_and (&safe, &safe, lines, words);
  count = dcb_lines_count (&safe, words);
  if (count <= 2 * FEW_SAFE)
    return;
  dcb_lines_minus (lines, lines, &safe, words);
  for (int i = 0; i < FEW_SAFE; i++)
    dcb_lines_add (lines, dcb_lines_nth (&safe, i * count / FEW_SAFE, words));
}

static void
values_init (DcbLineValues *values, const DcbTurn *turn)
{
  dcb_lines_clear (&values->known, dcb_rules_words (turn->rules));
  dcb_exchange_idle_lines (turn, &values->idle);
}

DCB_INLINE int
value_of (DcbLineValues *values, const DcbTurn *turn, DcbLine line)
{
  if (dcb_lines_has (&values->idle, line))
    line = dcb_bits_next (values->idle.word, 2 * dcb_rules_words (turn->rules), 0);
  if (!dcb_lines_has (&values->known, line))
    values->values[line] = dcb_exchange_value (turn, line, 0);
  dcb_lines_add (&values->known, line);
  return values->values[line];
}

static Threats
find_threats (const DcbPosition *position, gboolean cardless)
{
  const DcbRules *rules = position->rules;
  const DcbSeatCards *owner = &position->seats[dcb_position_table_owner (position)];
  int words = dcb_rules_words (rules), bars = dcb_seat_bars (position, position->turn);
  Threats threats = { 0 };
  DcbSurvey survey;

  if (cardless || dcb_rules_sides (rules) > 2 || dcb_target_is_shielded (position, position->turn))
    return threats;
  for (int i = 0; i < owner->n_table; i++)
    if (!dcb_kinds_have (rules->traits.limits, owner->table[i]))
      threats.cap = dcb_least_cap (threats.cap, rules->cards[owner->table[i]].parts.boxes);
  if (bars == 0 && threats.cap == 0)
    return threats;
  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  threats.can_bar = bars > 0;
  threats.bold = dcb_dares_bait (position, bars);
  threats.bar_price = (float) dcb_price_of_bar (position, &survey, bars, words);
  return threats;
}

/* A bait is only a gift unless the cards step will think the bar worth its price. */
static gboolean
bar_will_pay (const DcbPosition *position, const DcbLines *drawn, float swing)
{
  int words = dcb_rules_words (position->rules);
  DcbSurvey survey;
  DcbPrices prices;

  dcb_survey_init (&survey, &position->rules->board, drawn, words);
  prices = dcb_find_prices (position, &survey, words);
  return swing > prices.card + (dcb_bar_needs_force (position->rules) ? prices.force : 0);
}

/* For a line that ends the turn, gains that much by itself, and is worth `plain` if no card follows. */
DCB_INLINE float
add_threats (const DcbPosition *position, const DcbTurn *turn, const Threats *threats, DcbLine line, int gain,
             float plain)
{
  int words = dcb_rules_words (position->rules);
  float value = plain, at_stake = (float) gain - plain, offer, swing;
  DcbLines drawn;

  if ((!threats->can_bar && threats->cap == 0) || at_stake <= 0)
    return plain;
  /* Cards can save only what lies open, and not what the target's last line will do. */
  dcb_lines_copy (&drawn, &position->drawn, words);
  dcb_lines_add (&drawn, line);
  offer = (float) dcb_rules_offer_gain (position->rules, &drawn, words);
  if (offer <= 0)
    return plain;
  if (threats->cap > 0)
    value = MAX (value, (float) dcb_exchange_value (turn, line, threats->cap) - CAP_SHARE * threats->bar_price);
  /* A bar turns the exchange round. */
  if (!threats->can_bar || dcb_cards_barring (position, line, words) == 0)
    return value;
  swing = 2 * MIN (offer, at_stake);
  value += TIE_BREAK;
  if (threats->bold && plain + swing - threats->bar_price / 2 > value && bar_will_pay (position, &drawn, swing))
    value = plain + swing - threats->bar_price / 2;
  return value;
}

DCB_HOT int
dcb_weigh_lines (const DcbPosition *position, const DcbLines *lines, gboolean cardless, DcbWeighedLine *weighed,
                 float *best)
{
  int words = dcb_rules_words (position->rules);
  Threats threats = find_threats (position, cardless);
  int count = 0;
  DcbLineValues values;
  DcbBoxes open;
  DcbTurn turn;

  dcb_turn_init (&turn, position);
  values_init (&values, &turn);
  *best = -G_MAXFLOAT;
  dcb_board_boxes_with (&position->rules->board, &position->drawn, 3, &open, words);
  DCB_FOR_EACH_LINE (line, lines, words)
    {
      int completed,
          points = dcb_rules_sign (position->rules) * dcb_points_beside (position->rules, &open, line, &completed);
      gboolean ends_turn = turn.forfeits || (completed > 0 ? turn.room <= completed : !turn.owes_line);
      float plain = (float) value_of (&values, &turn, line);

      weighed[count].line = line;
      weighed[count].value =
          ends_turn ? add_threats (position, &turn, &threats, line, turn.forfeits ? -points : points, plain) : plain;
      *best = MAX (*best, weighed[count].value);
      count++;
    }
  return count;
}

DCB_HOT DcbLine
dcb_weigh_choose_line (const DcbPosition *position, gboolean cardless, DcbRandom *random)
{
  int words = dcb_rules_words (position->rules), count;
  DcbWeighedLine weighed[DCB_LINE_IDS];
  DcbLines lines;
  DcbTurn turn;
  float best;

  dcb_turn_init (&turn, position);
  dcb_lines_copy (&lines, &position->legal, words);
  if (dcb_exchange_shortlist (&turn, &lines) || dcb_lines_count (&lines, words) == 1)
    return dcb_lines_pick (&lines, random, words);
  dcb_weigh_thin_out (position, &lines);
  count = dcb_weigh_lines (position, &lines, cardless, weighed, &best);
  for (int i = 0; i < count; i++)
    if (weighed[i].value < best)
      dcb_lines_remove (&lines, weighed[i].line);
  return dcb_lines_pick (&lines, random, words);
}

void
dcb_scales_init (DcbScales *scales, const DcbPosition *position)
{
  scales->position = position;
  scales->has_usual = FALSE;
}

/* A shield keeps the target's cards from taking back that loss, or from making its player take the open boxes. */
static int
shield_worth (const DcbPosition *position, int loss)
{
  const DcbRules *rules = position->rules;
  int words = dcb_rules_words (rules);
  double needed = dcb_rules_sides (rules) > 2 ? SHIELD_AMONG_MANY : MIN (1, dcb_target_bars (position));
  int burden;
  DcbSurvey survey;

  dcb_survey_init (&survey, &rules->board, &position->drawn, words);
  burden = -dcb_rules_sign (rules) * dcb_survey_offer_points (&survey, position, words);
  return (int) (needed * MAX (0, MAX (2 * loss, burden)));
}

int
dcb_scales_target_loss (DcbScales *scales, const DcbMove *play, const DcbLines *left)
{
  const DcbPosition *position = scales->position;
  const DcbRules *rules = position->rules;
  DcbPlayEffects effects = dcb_play_effects (rules, play);
  int words = dcb_rules_words (rules), best = G_MININT;
  DcbLineValues unusual, *values = &unusual;
  DcbLines legal;
  DcbTurn turn;

  dcb_turn_init_target (&turn, position, play, left, &legal);
  if (dcb_exchange_shortlist (&turn, &legal))
    return 0;
  dcb_weigh_thin_out (position, &legal);
  if (effects.cap == 0 && !turn.owes_line && !turn.forfeits &&
      dcb_lines_equal (&turn.limited, &rules->board.lines, words))
    values = &scales->usual;
  if (values == &unusual || !scales->has_usual)
    values_init (values, &turn);
  scales->has_usual |= values != &unusual;
  DCB_FOR_EACH_LINE (line, &legal, words)
    {
      int value = value_of (values, &turn, line);

      best = MAX (best, value);
    }
  return -best + (effects.shields ? shield_worth (position, -best) : 0);
}
