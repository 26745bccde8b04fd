/* The play page's commands that end a game, pause it, or deal the next: evening.resign, .end, .play-on, .pause, .next
 * and .swap-seats. */
#pragma once

#include "dcb-page.h"
#include "dcb-session.h"

/* The session must live as long as the page. */
void dcb_evening_add_actions (DcbPage *page, DcbSession *session);
void dcb_evening_refresh_actions (DcbPage *page, DcbSession *session);

/* "Red can no longer be caught.", while that is so. */
char *dcb_evening_describe_lead (DcbSession *session);
