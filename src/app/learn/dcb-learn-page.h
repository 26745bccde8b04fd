/* The list of lessons, puzzles and example games. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_LEARN_PAGE (dcb_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbLearnPage, dcb_learn_page, DCB, LEARN_PAGE, DcbPage)
