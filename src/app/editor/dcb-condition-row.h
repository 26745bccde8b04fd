/* One of a card's conditions, in the workshop. Signal: "demanded" (int condition, int DcbDemand). */
#pragma once

#include <gtk/gtk.h>

#include "dcb-parts.h"

#define DCB_TYPE_CONDITION_ROW (dcb_condition_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbConditionRow, dcb_condition_row, DCB, CONDITION_ROW, GtkListBoxRow)

GtkWidget *dcb_condition_row_new (DcbCondition condition);

/* It hides itself if the card lacks the condition. */
void dcb_condition_row_show (DcbConditionRow *self, const DcbCardParts *parts);
