/* What the lab finds about a variant, a row for each verdict. Rows are kept, and so is the focus on one. */
#pragma once

#include <adwaita.h>

#include "dcb-findings.h"

#define DCB_TYPE_VERDICT_LIST (dcb_verdict_list_get_type ())
G_DECLARE_FINAL_TYPE (DcbVerdictList, dcb_verdict_list, DCB, VERDICT_LIST, GtkBox)

/* Of DcbBalanceFinding, under a heading unless that is NULL. With NULL for the findings it hides itself. */
void dcb_verdict_list_show (DcbVerdictList *self, GPtrArray *findings, const char *heading);
