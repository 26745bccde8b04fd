/* "Make This a Puzzle". */
#pragma once

#include "dcb-page.h"
#include "dcb-study.h"

/* Of the position at the cursor. It needs the hands open. */
gboolean dcb_form_puzzle (DcbPage *page, DcbStudy *study, GError **error);
