/* My Games: the finished games, to search, open, import, delete, and select for tags, analysis or export. */
#pragma once

#include "dcb-page.h"

#define DCB_TYPE_COLLECTION_PAGE (dcb_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (DcbCollectionPage, dcb_collection_page, DCB, COLLECTION_PAGE, DcbPage)

/* First imports an array of DcbGame, which it keeps a reference to, unless that is NULL. */
DcbPage *dcb_collection_page_new (GPtrArray *imports);
