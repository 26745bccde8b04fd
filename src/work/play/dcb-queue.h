/* The order in which a player's hand refills the table. */
#pragma once

#include "dcb-game.h"

/* Makes the queue list exactly the known cards of the hand. Cards new to it come last, shuffled, since a sorted
 * queue would give the hand away; and forces come after limits. */
void dcb_queue_follow_hand (DcbGamePlayer *player, const guint8 hand[DCB_MAX_KINDS + 1], DcbRandom *random);

void dcb_queue_remove (DcbGamePlayer *player, DcbCard card);
void dcb_queue_push_front (DcbGamePlayer *player, DcbCard card);
void dcb_queue_bring_forward (DcbGamePlayer *player, int index);
