/* The card workshop: one of a design's own cards, beside a board to try it on. It closes when the card goes. */
#pragma once

#include "dcb-design.h"
#include "dcb-page.h"

#define DCB_TYPE_WORKSHOP_PAGE (dcb_workshop_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbWorkshopPage, dcb_workshop_page, DCB, WORKSHOP_PAGE, DcbPage)

DcbPage *dcb_workshop_page_new (DcbDesign *design, DcbCard card);
