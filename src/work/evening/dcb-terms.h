/* What the players agree on before a game, beyond its rules. All zero is one even game with no clock. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  int head_start; /* points */
  gboolean fixes_forces;
  int forces; /* how many of the seat's deal are Forces, if it fixes them */
  int extra_minutes;
  gboolean warned; /* is asked before giving a box away */
} DcbHandicap;

typedef struct
{
  DcbMatchKind match;
  int match_length; /* games for best of, pairs for pairs */
  int minutes;      /* 0 for no clock */
  int increment;    /* seconds */
  gboolean loses_on_time;
  DcbHandicap handicaps[DCB_MAX_PLAYERS];
} DcbTerms;

/* Why no seat can be given a number of Forces under these rules, translated; NULL when one can. */
const char *dcb_terms_forces_inert (const DcbRules *rules);

/* Says why these rules cannot be played on these terms, in words for New Game. */
gboolean dcb_terms_check (const DcbTerms *terms, const DcbRules *rules, GError **error);

/* The first game on checked terms, dated today. The players are still to be named. */
DcbGame *dcb_terms_deal (const DcbTerms *terms, const DcbRules *rules, guint64 seed);
