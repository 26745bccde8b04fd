/* Setting up a position, to analyse, solve or play it. */
#pragma once

#include "dcb-go.h"
#include "dcb-page.h"
#include "dcb-sketch.h"

#define DCB_TYPE_POSITION_PAGE (dcb_position_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbPositionPage, dcb_position_page, DCB, POSITION_PAGE, DcbPage)

/* Takes the sketch. */
DcbPage *dcb_position_page_new (DcbSketch *sketch);

/* The page then leads nowhere else, but hands its position to the page below it. */
void dcb_position_page_ask (DcbPositionPage *self, DcbPage *asker, DcbPositionTaken taken);
