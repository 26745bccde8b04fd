#pragma once

#include "dcb-page.h"
#include "dcb-session.h"

#define DCB_TYPE_PLAY_PAGE (dcb_play_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbPlayPage, dcb_play_page, DCB, PLAY_PAGE, DcbPage)

DcbPage *dcb_play_page_new (DcbOpenGame *open);
