/* What the user sees of saving a page's game or study: where to, that it is done, and what to do when it fails. */
#pragma once

#include "dcb-page.h"

void dcb_page_save_game (DcbPage *page);
void dcb_page_save_game_as (DcbPage *page);
