/* Play by rules of thumb: the medium player, and every playout of a search. It reads the chooser's hand, and others
 * only where hands are open. */
#pragma once

#include "dcb-position.h"

/* `cardless` has a bit for each seat that never plays a card. */
DcbMove dcb_tactics_choose (const DcbPosition *position, guint cardless, DcbRandom *random);

/* Plays the game to its end. */
void dcb_tactics_play_out (DcbPosition *position, guint cardless, DcbRandom *random);
