/* The positions in which a player made one kind of error. */
#pragma once

#include "dcb-error-kinds.h"
#include "dcb-page.h"

#define DCB_TYPE_ERRORS_PAGE (dcb_errors_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbErrorsPage, dcb_errors_page, DCB, ERRORS_PAGE, DcbPage)

DcbPage *dcb_errors_page_new (const char *identity, const char *name, const char *search, DcbErrorKind kind);
