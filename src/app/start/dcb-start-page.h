#pragma once

#include "dcb-page.h"

#define DCB_TYPE_START_PAGE (dcb_start_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbStartPage, dcb_start_page, DCB, START_PAGE, DcbPage)
