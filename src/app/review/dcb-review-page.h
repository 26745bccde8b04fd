#pragma once

#include "dcb-page.h"
#include "dcb-study.h"

#define DCB_TYPE_REVIEW_PAGE (dcb_review_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbReviewPage, dcb_review_page, DCB, REVIEW_PAGE, DcbPage)

/* Takes the study. */
DcbPage *dcb_review_page_new (DcbStudy *study);
