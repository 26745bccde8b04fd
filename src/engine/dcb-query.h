/* What a search is asked, and the tally in which it answers. */
#pragma once

#include <math.h>

#include "dcb-allowance.h"
#include "dcb-appraise.h"
#include "dcb-candidates.h"
#include "dcb-guess.h"
#include "dcb-margin.h"

typedef struct
{
  const DcbView *view;
  const DcbBudget *budget;
  guint cardless;            /* a bit for each seat that never plays a card */
  int seat;                  /* whose figures are wanted */
  const DcbCandidate *first; /* the chooser's moves; NULL for the position as it stands, which counts as one */
  int n_first;
  gboolean evenly; /* every move needs a figure, not only the best */
  gboolean learnt; /* it is a duel, to be judged by its learnt values */
} DcbQuery;

/* Weighted sums over final margins and shares of the win. */
typedef struct
{
  double weight, squared_weight;
  double boxes, squared_boxes;
  double chance, squared_chance;
} DcbTally;

/* One of the query's moves; NULL for the position as it stands. */
static inline const DcbMove *
dcb_query_move (const DcbQuery *query, int index)
{
  return query->first != NULL ? &query->first[index].move : NULL;
}

/* The position after a move, which may be NULL, with its cards still unknown. */
static inline void
dcb_query_follow (const DcbQuery *query, const DcbMove *move, DcbPosition *position)
{
  dcb_position_copy (position, &query->view->known);
  if (move != NULL)
    dcb_position_apply (position, move);
}

/* The same with its cards guessed. It borrows `stock`. */
static inline void
dcb_query_deal (const DcbQuery *query, const DcbMove *move, DcbPosition *position, DcbCard stock[DCB_MAX_DECK],
                DcbRandom *random)
{
  dcb_query_follow (query, move, position);
  if (dcb_position_hides_cards (position))
    dcb_position_guess_by (position, &query->view->tells, stock, random);
}

/* When the game is over. */
static inline double
dcb_share_of_win (const DcbPosition *end, int seat)
{
  guint winners = dcb_position_winners (end);

  return (winners >> seat & 1) * (end->rules->settings.teams ? 2.0 : 1.0) / MAX (__builtin_popcount (winners), 1);
}

/* The same by the final margin of one of two sides. */
static inline double
dcb_margin_chance (int margin)
{
  return margin > 0 ? 1 : margin == 0 ? 0.5 : 0;
}

static inline void
dcb_tally_add (DcbTally *tally, double weight, double boxes, double chance)
{
  tally->weight += weight;
  tally->squared_weight += weight * weight;
  tally->boxes += weight * boxes;
  tally->squared_boxes += weight * boxes * boxes;
  tally->chance += weight * chance;
  tally->squared_chance += weight * chance * chance;
}

static inline void
dcb_tally_join (DcbTally *tally, const DcbTally *more)
{
  tally->weight += more->weight;
  tally->squared_weight += more->squared_weight;
  tally->boxes += more->boxes;
  tally->squared_boxes += more->squared_boxes;
  tally->chance += more->chance;
  tally->squared_chance += more->squared_chance;
}

/* The errors allow for one sample more that differs, so that a few that agree do not look certain. */
static inline DcbEstimate
dcb_tally_estimate (const DcbTally *tally, const DcbQuery *query, int move)
{
  const DcbPosition *known = &query->view->known;
  DcbEstimate estimate = { .move = query->first != NULL ? query->first[move].move : dcb_move_pass (),
                           .boxes = dcb_position_margin (known, query->seat),
                           .error = dcb_position_stake (known),
                           .chance = 1.0 / dcb_rules_sides (known->rules),
                           .chance_error = 0.5 };
  double samples, spread;

  if (tally->weight == 0)
    return estimate;
  samples = tally->weight * tally->weight / tally->squared_weight;
  estimate.boxes = tally->boxes / tally->weight;
  estimate.chance = CLAMP (tally->chance / tally->weight, 0, 1);
  spread = MAX (0, tally->squared_boxes / tally->weight - estimate.boxes * estimate.boxes);
  estimate.error = sqrt ((spread + estimate.error * estimate.error / 4 / samples) / samples);
  spread = MAX (0, tally->squared_chance / tally->weight - estimate.chance * estimate.chance);
  estimate.chance_error = sqrt ((spread + 0.25 / samples) / samples);
  return estimate;
}
