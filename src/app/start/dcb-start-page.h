#pragma once

#include "dcb-page.h"

#define DCB_TYPE_START_PAGE (dcb_start_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbStartPage, dcb_start_page, DCB, START_PAGE, DcbPage)

/* Opens the newest draft that a crash left, once the drafts are listed, unless the user has gone elsewhere by then. */
void dcb_start_page_resume_interrupted (DcbStartPage *self);
