/* What is settled before the first line: deals, picks, stock and first player. */
#pragma once

#include "dcb-random.h"
#include "dcb-rules.h"

typedef struct
{
  DcbCard deal[DCB_MAX_PLAYERS][DCB_MAX_DEAL];    /* settings.deal each; may hold DCB_CARD_UNKNOWN */
  DcbCard reveal[DCB_MAX_PLAYERS][DCB_MAX_TABLE]; /* settings.table each, once picked */
  gboolean picked[DCB_MAX_PLAYERS];
  int first;
  int n_stock;                 /* 0 unless the variant draws from it */
  DcbCard stock[DCB_MAX_DECK]; /* top first; may hold DCB_CARD_UNKNOWN */
} DcbSetup;

/* Shuffles, deals and tosses for first player. Nobody has picked yet, unless there is nothing to pick. */
void dcb_setup_deal (DcbSetup *setup, const DcbRules *rules, DcbRandom *random);

/* The same with every card unknown and seat 0 first, as for a game played on paper. */
void dcb_setup_deal_unknown (DcbSetup *setup, const DcbRules *rules);

/* Takes settings.table cards. */
void dcb_setup_pick (DcbSetup *setup, const DcbRules *rules, int seat, const DcbCard *cards);

/* The first seat that has still to pick, or -1. */
int dcb_setup_next_picker (const DcbSetup *setup, const DcbRules *rules);

/* Whether the deck could have given these deals, picks and stock. On failure `seat`, which may be NULL, is the
 * player at fault, or -1 for the stock. */
gboolean dcb_setup_check (const DcbSetup *setup, const DcbRules *rules, int *seat, GError **error);

/* A seat's deal less its pick, as counts by kind. A picked card that the deal lacks uses up an unknown one; FALSE
 * when there is none. */
gboolean dcb_setup_count_hand (const DcbSetup *setup, const DcbRules *rules, int seat, guint8 hand[DCB_MAX_KINDS + 1]);
