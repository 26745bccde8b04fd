/* Figures from a trial's tally. A side is a team, or a player where there are none. */
#pragma once

#include "dcb-figure.h"
#include "dcb-trial.h"

/* What each side would win in a fair game. */
static inline double
dcb_rules_fair_share (const DcbRules *rules)
{
  return 1.0 / dcb_rules_sides (rules);
}

/* The place in the turn order, from 0, that has won most, and least. */
int dcb_trial_best_order (const DcbTrial *trial);
int dcb_trial_worst_order (const DcbTrial *trial);

/* These are shares of the decided games: by turn order from 0; for a side that was dealt that many more forces than any
 * other, or with 0 any number more; and for the only player who was dealt none. */
DcbFigure dcb_trial_order_wins (const DcbTrial *trial, int order);
DcbFigure dcb_trial_force_lead_wins (const DcbTrial *trial, int lead);
DcbFigure dcb_trial_without_force_wins (const DcbTrial *trial);

/* These are shares of all games. A score counts a tie as a shared win. */
DcbFigure dcb_trial_ties (const DcbTrial *trial);
DcbFigure dcb_trial_one_without_force (const DcbTrial *trial);
DcbFigure dcb_trial_score (const DcbTrial *trial, int player);

/* The greatest lead in forces that was dealt often enough to tell something. */
int dcb_trial_top_force_lead (const DcbTrial *trial);

DcbFigure dcb_trial_mean (const DcbTrial *trial, DcbSpread spread);

/* The share of games with a value from `least` to `most`. */
DcbFigure dcb_trial_spread_share (const DcbTrial *trial, DcbSpread spread, int least, int most);

/* The value that this part of the games does not exceed: 0 gives the least, 0.5 the median, 1 the greatest. */
int dcb_trial_quantile (const DcbTrial *trial, DcbSpread spread, double part);

typedef enum
{
  DCB_FATE_STOOD,
  DCB_FATE_VOID,
  DCB_FATE_UNPLAYED,
  DCB_N_FATES
} DcbFate;

/* Of the copies that came into a hand. */
DcbFigure dcb_trial_card_fate (const DcbTrial *trial, DcbCard card, DcbFate fate);

/* Of all cards that came into a hand, in sets that stood or not. */
DcbFigure dcb_trial_cards_played (const DcbTrial *trial);

/* These are unknown unless the drama of every game was counted. The first takes one of its counts of games. */
DcbFigure dcb_trial_drama_share (const DcbTrial *trial, gint64 games);
DcbFigure dcb_trial_ratio (const DcbTrial *trial, DcbRatioKind kind);

/* By the end of that many stages: the share of the boxes that have fallen, of the cards in hands that have been played,
 * or of the games whose winner leads for good. */
DcbFigure dcb_trial_track (const DcbTrial *trial, DcbTrack track, int stages);

/* The points of margin that one more in the deal, in place of another card, brings. Unknown where all get the same. */
DcbFigure dcb_trial_card_worth (const DcbTrial *trial, DcbCard card);

/* The kind in the deck that stands least often, or -1. */
int dcb_trial_least_used_card (const DcbTrial *trial);

typedef enum
{
  DCB_EXAMPLE_TYPICAL,
  DCB_EXAMPLE_CLOSEST,
  DCB_EXAMPLE_WIDEST,
  DCB_EXAMPLE_LONGEST,
  DCB_EXAMPLE_WILDEST,
  DCB_N_EXAMPLES
} DcbExampleKind;

/* "typical", and translated: "A Typical Game". */
const char *dcb_example_id (DcbExampleKind example);
const char *dcb_example_name (DcbExampleKind example);

/* The game's number for dcb_trial_replay(), or -1 before any was played. */
gint64 dcb_trial_example (const DcbTrial *trial, DcbExampleKind example);
