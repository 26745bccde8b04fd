/* Finding a setting or a card among the editor's rows. */
#pragma once

#include "dcb-design.h"

/* The keys of a group's rows, in order. */
GPtrArray *dcb_setting_group_keys (DcbSettingGroup group, const DcbVariant *variant);

/* Whether each word of the search begins a word of the row's label, help, choices, group or key in files. Case and
 * accents make no difference. */
gboolean dcb_design_key_matches (DcbDesign *design, const char *key, const char *search);
