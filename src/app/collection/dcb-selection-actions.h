/* The "games." actions of My Games. They act on the selection or, while there is no selecting, on all that is listed.
 */
#pragma once

#include "dcb-game-list.h"
#include "dcb-page.h"

void dcb_selection_actions_add (DcbPage *page, DcbGameList *list);

/* After the list or its selection has changed. */
void dcb_selection_actions_refresh (DcbPage *page, DcbGameList *list);
