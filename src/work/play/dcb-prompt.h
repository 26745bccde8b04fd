/* What the screen says about a session. All of it is public, translated, plain text. */
#pragma once

#include "dcb-session.h"

/* What to do now: "Blue to draw". */
char *dcb_prompt_title (DcbSession *session);

/* What has just happened, or how to go on. */
char *dcb_prompt_detail (DcbSession *session);

/* "Blue, look away". */
char *dcb_prompt_curtain (DcbSession *session, int seat);
