/* Plays for control on a board of any size, by the Nimstring value of each of its regions. */
#pragma once

#include "dcb-allowance.h"

typedef enum
{
  DCB_CONTROL_UNKNOWN,
  DCB_CONTROL_WON, /* by the side to move */
  DCB_CONTROL_LOST,
} DcbControl;

/* For a classic position with no open box. Where control is won, `lines` gets those that keep it and give away fewest
 * boxes; where it is lost, the safe ones after which fewest safe lines keep it for the opponent, if any are safe. */
DcbControl dcb_fight_for_control (const DcbPosition *position, DcbAllowance *allowance, DcbLines *lines);
