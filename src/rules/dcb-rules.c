/* Compiles a valid variant into masks. */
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
card_leaves (const DcbRules *rules, DcbCard card, DcbLine line)
{
  const DcbSettings *settings = &rules->settings;
  int last_row = settings->rows - 1;
  int last_column = settings->columns - 1;
  DcbDot from, to;

  if (card <= DCB_CARD_WEST && settings->side == DCB_SIDE_EDGE)
    return dcb_lines_has (&rules->board.outline[card], line);
  dcb_grid_line_ends (&rules->board.grid, line, &from, &to);
  switch (card)
    {
    case DCB_CARD_NORTH:
      return in_low_half (settings->side, from.row, to.row, settings->rows);
    case DCB_CARD_SOUTH:
      return in_low_half (settings->side, last_row - to.row, last_row - from.row, settings->rows);
    case DCB_CARD_WEST:
      return in_low_half (settings->side, from.column, to.column, settings->columns);
    case DCB_CARD_EAST:
      return in_low_half (settings->side, last_column - to.column, last_column - from.column, settings->columns);
    case DCB_CARD_HORIZONTAL:
      return !dcb_line_is_vertical (line);
    case DCB_CARD_VERTICAL:
      return dcb_line_is_vertical (line);
    default:
      return card < DCB_BUILT_IN_CARDS ||
             dcb_lines_has (&rules->variant->own[card].region, dcb_grid_line_between (&dcb_largest_grid, from, to));
    }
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
  for (int card = 0; card < rules->n_kinds; card++)
    {
      DCB_FOR_EACH_LINE (line, &rules->board.lines, rules->words)
        if (card_leaves (rules, card, line))
          dcb_lines_add (&rules->region[card], line);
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
