/* Keeps a page's list true while other windows and programs change its folder. */
#pragma once

#include "dcb-page.h"

/* Calls `changed` a moment after a change, if the page is on top. What happens while its window is the active one is
 * taken for the page's own doing. */
void dcb_page_watch_folder (DcbPage *page, GFile *folder, void (*changed) (DcbPage *page));
