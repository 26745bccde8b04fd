/* What the study's page asks for. Each takes that page. */
#pragma once

#include "dcb-open-book.h"
#include "dcb-page.h"

#define DCB_BOOK_OF(page) DCB_OPEN_BOOK (dcb_page_get_open_file (DCB_PAGE (page)))

/* dcb-book-forms.c */
void dcb_form_book_details (DcbPage *page);
void dcb_form_chapter (DcbPage *page, int index);

/* dcb-book-intake.c: every game of the file or the clipboard becomes a chapter. Files that come together are read in
 * order, and added as one edit. */
void dcb_book_take_file (GtkWidget *page, GFile *file);
void dcb_book_take_clipboard (DcbPage *page);
