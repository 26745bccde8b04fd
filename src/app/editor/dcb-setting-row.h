/* A setting or a card's count: its control, help, reset, and what is wrong with it. */
#pragma once

#include "dcb-panel.h"

#define DCB_TYPE_SETTING_ROW (dcb_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbSettingRow, dcb_setting_row, DCB, SETTING_ROW, GtkListBoxRow)

GtkWidget *dcb_setting_row_new (DcbDesign *design, const char *key);
const char *dcb_setting_row_get_key (DcbSettingRow *self);
void dcb_setting_row_refresh (DcbSettingRow *self);
