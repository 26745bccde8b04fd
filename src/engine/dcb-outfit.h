/* Searches the choices before the first line. They are made while a window waits, so all those of one game together
 * take a few hundredths of a second, whatever the variant. */
#pragma once

#include "dcb-player.h"

/* For the levels that search; otherwise as dcb_player_draft() and dcb_player_pick(). */
DcbCard dcb_search_draft (DcbLevel level, const DcbRules *rules, const DcbSetup *setup, guint64 seed);
void dcb_search_table (DcbLevel level, const DcbRules *rules, const DcbCard *deal, guint64 seed, DcbCard *table);
