/* What the figures say, in plain translated words. Nothing is claimed that its interval does not bear out. */
#pragma once

#include "dcb-balance.h"

typedef enum
{
  DCB_TONE_GOOD,
  DCB_TONE_NEUTRAL, /* a mere fact, or too few games to tell */
  DCB_TONE_BAD,
} DcbTone;

typedef struct
{
  DcbMeasure measure; /* at most one finding for each, always in this order */
  DcbTone tone;
  char *headline; /* "The second player wins 54 games in 100" */
  char *detail;   /* the figure, its interval, the number of games and the players */
} DcbBalanceFinding;

/* Both of DcbBalanceFinding. A trial alone says nothing of skill, or of whether cards matter. */
GPtrArray *dcb_balance_findings (const DcbBalance *balance);
GPtrArray *dcb_trial_findings (const DcbTrial *trial);

/* "First player", or "First team", by turn order from 0. */
const char *dcb_rules_order_name (const DcbRules *rules, int order);

/* "10,000 games, Medium in every seat". */
char *dcb_trial_describe (const DcbTrial *trial);

/* The aims for a balanced game, as parts of a side's fair share: with two sides, 48% to 52% for the first player, at
 * most 58% for two extra forces, and at most 40% without cards. */
#define DCB_AIM_SEAT_GAP 0.04
#define DCB_AIM_TWO_FORCES 1.16
#define DCB_AIM_CARDLESS 0.8
