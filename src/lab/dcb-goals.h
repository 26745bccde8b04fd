/* What a designer may ask of a variant, and how far one is from that. The aims are those of dcb-aims.h. */
#pragma once

#include "dcb-balance.h"

typedef enum
{
  DCB_GOAL_FAIR,
  DCB_GOAL_CLOSE,
  DCB_GOAL_FEW_ROUTS,
  DCB_GOAL_EARLY,
  DCB_GOAL_LUCK,
  DCB_GOAL_SKILL,
  DCB_GOAL_USEFUL,
  DCB_GOAL_FEW_CHANGES, /* the price of a change, which no game measures */
  DCB_N_GOALS,

  /* These hold unasked, since the easiest way to most goals is a game in which nothing that a player does matters. */
  DCB_GOAL_CARDS_MATTER = DCB_N_GOALS,
  DCB_GOAL_SOME_SKILL,
  DCB_N_DEMANDS
} DcbGoal;

/* "fair"; and translated, "Fair seats" and a line on what it asks. */
const char *dcb_goal_id (DcbGoal goal);
const char *dcb_goal_name (DcbGoal goal);
const char *dcb_goal_help (DcbGoal goal);

/* FALSE for a goal about cards, under rules that have none. */
gboolean dcb_goal_applies (DcbGoal goal, const DcbRules *rules);

/* The measure that shows best how a variant does at the goal: the usual one, unless only another misses. */
DcbMeasure dcb_goal_measure (DcbGoal goal, const DcbBalance *balance);

/* Reads "fair,luck=2"; goals that it does not name get 0. */
gboolean dcb_goals_parse (double weights[DCB_N_GOALS], const char *text, GError **error);

typedef enum
{
  DCB_STANDING_MET,
  DCB_STANDING_BORDERLINE, /* an aim lies within its figure's interval */
  DCB_STANDING_MISSED,
} DcbGoalStanding;

/* "met", and translated. */
const char *dcb_standing_id (DcbGoalStanding standing);
const char *dcb_standing_name (DcbGoalStanding standing);

/* A cost rises by 1 with each unit of a miss, and falls a little with room to spare. It is never below 0. */
typedef struct
{
  double cost;
  double hope; /* the cost if every figure is one standard error better than it seems */
  double variance;
  DcbGoalStanding standing;
} DcbGoalScore;

typedef struct
{
  DcbGoalScore goals[DCB_N_DEMANDS];
} DcbScore;

/* Adds what one of the balance's trials shows to a score that began as zeros. */
void dcb_score_add_trial (DcbScore *score, const DcbBalance *balance, const DcbTrial *trial);
DcbScore dcb_balance_score (const DcbBalance *balance);

/* Whether a side that never plays a card loses clearly; TRUE where there are no cards. */
gboolean dcb_balance_cards_matter (const DcbBalance *balance);
