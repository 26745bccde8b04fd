/* What is settled before the first line: deals, picks, stock, first player and starting position. */
#pragma once

#include "dcb-start.h"

typedef struct
{
  DcbCard deal[DCB_MAX_PLAYERS][DCB_MAX_DEAL];    /* dcb_setup_count_dealt() each; may hold DCB_CARD_UNKNOWN */
  DcbCard reveal[DCB_MAX_PLAYERS][DCB_MAX_TABLE]; /* dcb_setup_count_table() each, once picked */
  gboolean picked[DCB_MAX_PLAYERS];
  int first;
  DcbStart start;
  int first_drafter;
  int n_pool; /* 0 unless a draft is going on; the cards that a seat has still to take are then unknown in its deal */
  DcbCard pool[DCB_MAX_PLAYERS * DCB_MAX_DEAL]; /* face up, in deck order */
  int n_stock;                                  /* 0 unless the variant draws from it */
  DcbCard stock[DCB_MAX_DECK];                  /* top first; may hold DCB_CARD_UNKNOWN */
} DcbSetup;

/* Shuffles, deals or turns up a draft, tosses for first player and draws the opening. Nobody has picked yet, unless
 * there is nothing to pick. */
void dcb_setup_deal (DcbSetup *setup, const DcbRules *rules, DcbRandom *random);

/* The same with every card unknown and seat 0 first, as for a game played on paper. */
void dcb_setup_deal_unknown (DcbSetup *setup, const DcbRules *rules);

/* The seat that takes the next card of the draft, or -1 when none is going on. */
int dcb_setup_next_drafter (const DcbSetup *setup, const DcbRules *rules);

/* That seat takes the card, which must be in the pool. */
void dcb_setup_draft (DcbSetup *setup, const DcbRules *rules, DcbCard card);

typedef struct
{
  int seat;
  DcbCard card;
} DcbDrafted;

/* While a draft goes on: what was taken that many cards before the last, if that many were; and putting the last back.
 */
gboolean dcb_setup_drafted (const DcbSetup *setup, const DcbRules *rules, int ago, DcbDrafted *drafted);
void dcb_setup_undraft (DcbSetup *setup, const DcbRules *rules);

/* How many cards of its deal a seat has: all, except during a draft, or in a position where some are spent. */
int dcb_setup_count_dealt (const DcbSetup *setup, const DcbRules *rules, int seat);

/* How many of them are on its table once it has picked; and how many cards the stock must hold. */
int dcb_setup_count_table (const DcbSetup *setup, const DcbRules *rules, int seat);
int dcb_setup_count_stock (const DcbSetup *setup, const DcbRules *rules);

/* Gives a seat its table and hand as they are now: at most settings.table cards, and at most the rest of a deal. */
void dcb_setup_lay_cards (DcbSetup *setup, const DcbRules *rules, int seat, const DcbCard *table, int n_table,
                          const DcbCard *hand, int n_hand);

/* The same for the stock, which cannot have grown. */
void dcb_setup_lay_stock (DcbSetup *setup, const DcbRules *rules, const DcbCard *stock, int count);

/* A seat's deal less its pick, in the deal's order. Returns how many. */
int dcb_setup_list_hand (const DcbSetup *setup, const DcbRules *rules, int seat, DcbCard hand[DCB_MAX_DEAL]);

/* Who had the game's first turn: `first`, unless the position says that play has begun. */
int dcb_setup_starter (const DcbSetup *setup, const DcbRules *rules);

/* Takes dcb_setup_count_table() cards, once any draft is over. */
void dcb_setup_pick (DcbSetup *setup, const DcbRules *rules, int seat, const DcbCard *cards);

/* The first seat that has still to pick, or -1. */
int dcb_setup_next_picker (const DcbSetup *setup, const DcbRules *rules);

/* Whether the deck could have given these deals, picks and stock. On failure `seat`, which may be NULL, is the
 * player at fault, or -1 for the stock. */
gboolean dcb_setup_check (const DcbSetup *setup, const DcbRules *rules, int *seat, GError **error);

/* A seat's deal less its pick, as counts by kind. A picked card that the deal lacks uses up an unknown one; FALSE
 * when there is none. */
gboolean dcb_setup_count_hand (const DcbSetup *setup, const DcbRules *rules, int seat, guint8 hand[DCB_MAX_KINDS + 1]);
