/* A study's cover and its list of chapters. */
#pragma once

#include "dcb-open-book.h"
#include "dcb-page.h"

#define DCB_TYPE_BOOK_PAGE (dcb_book_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbBookPage, dcb_book_page, DCB, BOOK_PAGE, DcbPage)

DcbPage *dcb_book_page_new (DcbOpenBook *book);
