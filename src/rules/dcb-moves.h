/* The legal moves of a position. */
#pragma once

#include "dcb-position.h"

enum
{
  DCB_MAX_CARD_MOVES = 2 << DCB_MAX_TABLE, /* at a cards or refill step */
  DCB_MAX_MOVES = DCB_LINE_IDS,
};

/* The unbacked play of the cards whose places are the bits of `chosen`. */
static inline DcbMove
dcb_move_play_from (const DcbCard *table, guint chosen)
{
  DcbMove play = { .kind = DCB_MOVE_PLAY };

  for (guint rest = chosen; rest != 0; rest &= rest - 1)
    play.cards[play.n_cards++] = table[__builtin_ctz (rest)];
  return play;
}

/* Writes every distinct legal move and returns how many. At a cards step the pass comes first. */
int dcb_position_list_moves (const DcbPosition *position, DcbMove *moves);

/* Whether the seat holds the card in hand, or an unknown one that could be it. */
gboolean dcb_position_may_hold (const DcbPosition *position, int seat, DcbCard card);

/* A seat's hand in deck order, unknown cards last. Returns its size. */
int dcb_position_list_hand (const DcbPosition *position, int seat, DcbCard hand[DCB_MAX_DEAL]);

/* Whether no set that holds the card can ever stand again. */
gboolean dcb_position_card_is_spent (const DcbPosition *position, DcbCard card);

/* Whether a play is of spent cards alone, and so a way to be rid of them. */
gboolean dcb_position_only_discards (const DcbPosition *position, const DcbMove *play);

/* Whether a card of the last set played still does something to the target's turn. */
gboolean dcb_position_card_is_in_force (const DcbPosition *position, DcbCard card);

/* The order of a play's cards does not count. */
gboolean dcb_move_equal (const DcbMove *a, const DcbMove *b);

/* As files and JSON have them: "line", "lone-force". */
const char *dcb_move_kind_id (DcbMoveKind kind);
const char *dcb_verdict_id (DcbVerdict verdict);
