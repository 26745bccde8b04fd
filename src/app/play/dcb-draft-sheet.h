/* The pool of a draft: a stack for each kind of card, which keeps its place when it runs out. */
#pragma once

#include <adwaita.h>

#include "dcb-session.h"

#define DCB_TYPE_DRAFT_SHEET (dcb_draft_sheet_get_type ())
G_DECLARE_FINAL_TYPE (DcbDraftSheet, dcb_draft_sheet, DCB, DRAFT_SHEET, AdwBin)

GtkWidget *dcb_draft_sheet_new (const DcbRules *rules, const DcbPool *pool);
void dcb_draft_sheet_update (DcbDraftSheet *self, const DcbPool *pool);
