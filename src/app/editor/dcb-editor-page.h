/* The variant editor. */
#pragma once

#include "dcb-design.h"
#include "dcb-page.h"

#define DCB_TYPE_EDITOR_PAGE (dcb_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbEditorPage, dcb_editor_page, DCB, EDITOR_PAGE, DcbPage)

/* Takes the design. */
DcbPage *dcb_editor_page_new (DcbDesign *design);
