/* What a search is asked, and the outcomes in which it answers. */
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
  guint cardless;                /* a bit for each seat that never plays a card */
  int seat;                      /* whose figures are wanted */
  const DcbCandidateMove *first; /* the chooser's moves; NULL for the position as it stands, which counts as one */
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
} DcbOutcomes;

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

static inline void
dcb_outcomes_add (DcbOutcomes *outcomes, double weight, double boxes, double chance)
{
  outcomes->weight += weight;
  outcomes->squared_weight += weight * weight;
  outcomes->boxes += weight * boxes;
  outcomes->squared_boxes += weight * boxes * boxes;
  outcomes->chance += weight * chance;
  outcomes->squared_chance += weight * chance * chance;
}

static inline void
dcb_outcomes_join (DcbOutcomes *outcomes, const DcbOutcomes *more)
{
  outcomes->weight += more->weight;
  outcomes->squared_weight += more->squared_weight;
  outcomes->boxes += more->boxes;
  outcomes->squared_boxes += more->squared_boxes;
  outcomes->chance += more->chance;
  outcomes->squared_chance += more->squared_chance;
}

/* The errors allow for one sample more that differs, so that a few that agree do not look certain. */
static inline DcbEstimate
dcb_outcomes_estimate (const DcbOutcomes *outcomes, const DcbQuery *query, int move)
{
  const DcbPosition *known = &query->view->known;
  DcbEstimate estimate = { .move = query->first != NULL ? query->first[move].move : dcb_move_pass (),
                           .boxes = dcb_position_margin (known, query->seat),
                           .error = dcb_position_stake (known),
                           .chance = 1.0 / dcb_rules_sides (known->rules),
                           .chance_error = 0.5 };
  double samples, spread;

  if (outcomes->weight == 0)
    return estimate;
  samples = outcomes->weight * outcomes->weight / outcomes->squared_weight;
  estimate.boxes = outcomes->boxes / outcomes->weight;
  estimate.chance = CLAMP (outcomes->chance / outcomes->weight, 0, 1);
  spread = MAX (0, outcomes->squared_boxes / outcomes->weight - estimate.boxes * estimate.boxes);
  estimate.error = sqrt ((spread + estimate.error * estimate.error / 4 / samples) / samples);
  spread = MAX (0, outcomes->squared_chance / outcomes->weight - estimate.chance * estimate.chance);
  estimate.chance_error = sqrt ((spread + 0.25 / samples) / samples);
  return estimate;
}
