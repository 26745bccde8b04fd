/* Compiles a valid variant into masks and traits. */
#include "dcb-rules.h"

#include "dcb-error.h"
#include "dcb-problems.h"

/* Whether a line from `low` to `high` lies in the low half of `count` dots. */
static gboolean
in_low_half (int side, int low, int high, int count)
{
  return (side == DCB_SIDE_OVERLAP ? low + high : 2 * high) <= count - 1;
}

static gboolean
is_on_outline (const DcbBoard *board, DcbLine line)
{
  for (guint side = 0; side < G_N_ELEMENTS (board->outline); side++)
    if (dcb_lines_has (&board->outline[side], line))
      return TRUE;
  return FALSE;
}

static gboolean
is_on_side (const DcbRules *rules, DcbCondition side, DcbLine line)
{
  const DcbSettings *settings = &rules->settings;
  gboolean rows = side == DCB_IF_NORTH || side == DCB_IF_SOUTH;
  int count = rows ? settings->rows : settings->columns;
  DcbDot from, to;
  int low, high;

  if (settings->side == DCB_SIDE_EDGE)
    return dcb_lines_has (&rules->board.outline[side], line);
  dcb_grid_line_ends (&rules->board.grid, line, &from, &to);
  low = rows ? from.row : from.column;
  high = rows ? to.row : to.column;
  return side == DCB_IF_NORTH || side == DCB_IF_WEST
             ? in_low_half (settings->side, low, high, count)
             : in_low_half (settings->side, count - 1 - high, count - 1 - low, count);
}

/* For the conditions that read nothing. */
static gboolean
meets (const DcbRules *rules, DcbCondition condition, DcbLine line)
{
  switch (condition)
    {
    case DCB_IF_NORTH:
    case DCB_IF_SOUTH:
    case DCB_IF_EAST:
    case DCB_IF_WEST:
      return is_on_side (rules, condition, line);
    case DCB_IF_HORIZONTAL:
      return !dcb_line_is_vertical (line);
    case DCB_IF_VERTICAL:
      return dcb_line_is_vertical (line);
    case DCB_IF_OUTLINE:
      return is_on_outline (&rules->board, line);
    default:
      return FALSE;
    }
}

/* Returns whether the lines that meet it, or with `must` FALSE those that do not, can only get fewer. */
static gboolean
add_condition (const DcbRules *rules, DcbCardRule *rule, DcbCondition condition, gboolean must)
{
  const DcbConditionInfo *info = &dcb_conditions[condition];
  DcbLines met = rules->fixed[condition];

  rule->reads |= info->reads;
  if (info->reads != 0)
    {
      rule->changing |= 1U << condition;
      /* What is barred to one target by who owns what may be open to another. */
      return info->reads == DCB_READS_DRAWN && info->trend == (must ? DCB_TREND_SHRINKS : DCB_TREND_GROWS);
    }
  if (!must)
    dcb_lines_minus (&met, &rules->board.lines, &met, rules->words);
  dcb_lines_match (&rule->fixed, &met, rule->parts.any, rules->words);
  return TRUE;
}

static void
compile_card (DcbRules *rules, DcbCard card)
{
  const DcbVariant *variant = rules->variant;
  DcbCardRule *rule = &rules->cards[card];
  DcbTraits *traits = &rules->traits;
  DcbLines paint = dcb_grid_move_lines (&dcb_largest_grid, &variant->own[card].region, &rules->board.grid);
  gboolean has_conditions, is_limit, shrinks = TRUE;

  rule->parts = *dcb_variant_card_parts (variant, card);
  rule->painted = dcb_lines_any (&paint, rules->words);
  has_conditions = rule->painted || (rule->parts.must | rule->parts.must_not) != 0;
  is_limit = has_conditions || (card != DCB_CARD_FORCE && rule->parts.effect == DCB_EFFECT_NONE);
  if (has_conditions ? !rule->parts.any : !is_limit)
    rule->fixed = rules->board.lines;
  if (rule->painted)
    dcb_lines_and (&rule->fixed, &paint, &rules->board.lines, rules->words);
  DCB_FOR_EACH_BIT (condition, rule->parts.must)
    shrinks &= add_condition (rules, rule, condition, TRUE);
  DCB_FOR_EACH_BIT (condition, rule->parts.must_not)
    shrinks &= add_condition (rules, rule, condition, FALSE);
  rules->region[card] = rule->changing != 0 && rule->parts.any ? rules->board.lines : rule->fixed;

  traits->limits |= (DcbKinds) is_limit << card;
  traits->effects |= (DcbKinds) (rule->parts.effect != DCB_EFFECT_NONE) << card;
  traits->changing |= (DcbKinds) (rule->changing != 0) << card;
  traits->shrinking |= (DcbKinds) (is_limit && shrinks) << card;
  if (variant->deck[card] == 0 || !dcb_rules_have_cards (rules))
    return;
  traits->reads |= rule->reads;
  traits->plain_turns &= !dcb_effects[rule->parts.effect].changes_turns;
  traits->plain_play &= rule->parts.effect == DCB_EFFECT_NONE;
}

/* All but what the cards add. */
static void
compile_board (DcbRules *rules)
{
  const DcbSettings *settings = &rules->settings;
  DcbTraits *traits = &rules->traits;

  traits->even_worth = TRUE;
  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    {
      DcbDot dot = dcb_grid_dot (&rules->board.grid, box);

      rules->worth[box] = rules->variant->worth[dcb_grid_box (&dcb_largest_grid, dot.column, dot.row)];
      traits->even_worth &= rules->worth[box] == 1;
      rules->stake += ABS (rules->worth[box]);
      if (dcb_rules_sign (rules) * rules->worth[box] < 0)
        dcb_boxes_add (&rules->unwelcome, box);
    }
  for (int condition = 0; condition < DCB_CONDITIONS; condition++)
    DCB_FOR_EACH_LINE (line, &rules->board.lines, rules->words)
      if (meets (rules, condition, line))
        dcb_lines_add (&rules->fixed[condition], line);
  traits->plain_scoring = traits->even_worth && settings->goal == DCB_GOAL_MOST && settings->race == 0;
  traits->plain_turns = settings->turn_cap == 0;
  traits->plain_play = traits->plain_scoring && traits->plain_turns;
  traits->all_welcome = dcb_boxes_count (&rules->unwelcome, rules->words) == 0;
  traits->drafts = settings->dealing == DCB_DEALING_DRAFT && dcb_rules_have_cards (rules);
  traits->open_hands = settings->hands == DCB_HANDS_OPEN || settings->dealing == DCB_DEALING_DRAFT;
}

static void
stack_copies (DcbRules *rules, DcbCard card)
{
  memset (rules->deck + rules->deck_size, card, rules->variant->deck[card]);
  rules->deck_size += rules->variant->deck[card];
}

DcbRules *
dcb_rules_new (const DcbVariant *variant, GError **error)
{
  g_autoptr (GPtrArray) problems = dcb_variant_errors (variant);
  DcbVariant *copy;
  DcbRules *rules;

  if (problems->len > 0)
    {
      dcb_fail (error, DCB_ERROR_INVALID, "%s", ((DcbProblem *) problems->pdata[0])->message);
      return NULL;
    }
  copy = dcb_variant_copy (variant);
  dcb_variant_crop (copy);
  rules = g_atomic_rc_box_new0 (DcbRules);
  rules->variant = copy;
  rules->settings = variant->settings;
  dcb_board_init (&rules->board, variant);
  rules->words = rules->board.grid.words;
  rules->n_boxes = dcb_boxes_count (&rules->board.boxes, rules->words);
  rules->n_lines =
      dcb_lines_count (&rules->board.lines, rules->words) - dcb_lines_count (&rules->board.starting, rules->words);
  rules->n_kinds = variant->n_kinds;
  rules->equal_forces = dcb_variant_equal_forces (variant);
  compile_board (rules);
  for (int card = 0; card < rules->n_kinds; card++)
    {
      compile_card (rules, card);
      if (card != DCB_CARD_FORCE)
        stack_copies (rules, card);
    }
  stack_copies (rules, DCB_CARD_FORCE);
  return rules;
}

DcbRules *
dcb_rules_ref (const DcbRules *rules)
{
  return g_atomic_rc_box_acquire ((DcbRules *) rules);
}

static void
rules_clear (gpointer data)
{
  dcb_variant_free ((DcbVariant *) ((DcbRules *) data)->variant);
}

void
dcb_rules_unref (DcbRules *rules)
{
  g_atomic_rc_box_release_full (rules, rules_clear);
}
