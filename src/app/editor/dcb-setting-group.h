/* One group of the table of settings, as a list that folds. Its rows are made only when they are to be seen. */
#pragma once

#include "dcb-panel.h"

#define DCB_TYPE_SETTING_GROUP_VIEW (dcb_setting_group_view_get_type ())
G_DECLARE_FINAL_TYPE (DcbSettingGroupView, dcb_setting_group_view, DCB, SETTING_GROUP_VIEW, AdwBin)

GtkWidget *dcb_setting_group_view_new (DcbDesign *design, DcbSettingGroup group);

/* Shows the rows that match the search or, if that is empty, all or none as it is folded. A row with a problem shows
 * in any case, and stays until the fold or the search changes. Returns whether any row matches. */
gboolean dcb_setting_group_view_refresh (DcbSettingGroupView *self, const char *search);
