/* What sort of error a move was, as a coach would name it. It goes by the board, the move and the better line that the
 * game holds, and searches nothing. */
#pragma once

#include "dcb-game.h"

typedef enum
{
  DCB_KIND_NEEDLESS_GIFT,
  DCB_KIND_WRONG_CHAIN,
  DCB_KIND_WRONG_PLACE,
  DCB_KIND_MISSED_SACRIFICE,
  DCB_KIND_CONTROL_FIGHT,
  DCB_KIND_WRONG_SAFE_LINE,
  DCB_KIND_MISSED_DOUBLE_DEAL,
  DCB_KIND_WRONG_BOX,
  DCB_KIND_LEFT_BOXES,
  DCB_KIND_MISSED_BAR,
  DCB_KIND_MISSED_SQUEEZE,
  DCB_KIND_WASTED_FORCE,
  DCB_KIND_WASTED_CARDS,
  DCB_KIND_HELD_BACK,
  DCB_KIND_WRONG_REFILL,
  DCB_KIND_OTHER,
  DCB_ERROR_KINDS
} DcbErrorKind;

typedef struct
{
  const char *id;   /* in spreadsheets */
  const char *name; /* untranslated, like the next */
  const char *advice;
} DcbErrorKindInfo;

extern const DcbErrorKindInfo dcb_error_kinds[DCB_ERROR_KINDS];

/* The first move of the line that the game gives in place of an error: the analysis's, or else a person's only one.
 * NULL for none. */
const DcbNode *dcb_node_better_move (const DcbNode *node);

/* `before` is the position in which the node's move was made. */
DcbErrorKind dcb_node_error_kind (const DcbNode *node, const DcbPosition *before);
