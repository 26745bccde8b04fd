/* A position that a game starts from, on top of its variant's starting lines. */
#pragma once

#include "dcb-random.h"
#include "dcb-rules.h"

enum
{
  DCB_NOBODY = -1,
  DCB_MAX_HEAD_START = 99
};

/* The turn that a position is in the middle of. All zero for a turn that is free and has not begun. */
typedef struct
{
  int claimed; /* boxes completed in it so far */
  int n_played;
  DcbCard played[DCB_MAX_TABLE]; /* the table cards that stand against it; they are among the discards */
  gboolean backed;               /* a force from the hand was behind them */
  gboolean second_line;          /* it has drawn the first of the two lines that they ask for */
  gboolean has_last_line;
  DcbLine last_line;
  guint shielded; /* a bit for each seat */
} DcbStartTurn;

/* What has become of the cards since the deal. The cards that are left are a setup's deals, picks and stock, which are
 * shorter by this much: see dcb_setup_lay_cards(). */
typedef struct
{
  guint8 from_deal[DCB_MAX_PLAYERS];
  guint8 from_table[DCB_MAX_PLAYERS];
  guint8 forces[DCB_MAX_PLAYERS]; /* of the discarded forces, those known to have been that seat's */
  guint8 discards[DCB_MAX_KINDS]; /* cards that are gone and not counted here left unseen */
  guint16 from_stock;
} DcbStartSpent;

/* On the board's own grid. All zero for the variant's board as it is. Nothing in it is secret. */
typedef struct
{
  DcbLines drawn; /* everyone's and nobody's */
  DcbLines owned[DCB_MAX_PLAYERS];
  DcbBoxes won[DCB_MAX_PLAYERS];
  int head_start[DCB_MAX_PLAYERS]; /* points, up to DCB_MAX_HEAD_START either way; may be assigned directly */
  int turns; /* since the starter's first, less whole rounds after the first: below twice the number of players */
  DcbStartTurn turn;
  DcbStartSpent spent;
} DcbStart;

gboolean dcb_start_is_empty (const DcbStart *start);

/* Whether any card has gone since the deal; and whether anything but the board says that play has begun. Either way
 * everyone has picked, and the setup's `first` is the seat to move. */
gboolean dcb_start_has_spent (const DcbStart *start);
gboolean dcb_start_is_under_way (const DcbStart *start);

/* `seat` may be DCB_NOBODY for a line. These refuse what is off the board or there already. */
gboolean dcb_start_add_line (DcbStart *start, const DcbRules *rules, DcbLine line, int seat, GError **error);
gboolean dcb_start_add_box (DcbStart *start, const DcbRules *rules, int box, int seat, GError **error);

/* Once all is added: whether the won boxes are exactly the complete ones, and a line is left. */
gboolean dcb_start_check (const DcbStart *start, const DcbRules *rules, GError **error);

/* Its lines that no seat owns. */
DcbLines dcb_start_ownerless (const DcbStart *start);

/* Adds the variant's `opening`: that many safe lines at random, or as many as there are. */
void dcb_start_open (DcbStart *start, const DcbRules *rules, DcbRandom *random);
