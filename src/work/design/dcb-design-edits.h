/* Edits to settings, counts and names. See also dcb-card-edits.h and dcb-brush.h. */
#pragma once

#include "dcb-design.h"

/* Of a setting, or of a card's count. A value out of range is brought into it. */
int dcb_design_get_value (DcbDesign *self, const char *key);
void dcb_design_set_value (DcbDesign *self, const char *key, int value);
void dcb_design_reset (DcbDesign *self, const char *key);

/* Applies the fix of that one of dcb_design_get_problems(), if it has one. */
void dcb_design_fix (DcbDesign *self, guint problem);

void dcb_design_set_name (DcbDesign *self, const char *name);
void dcb_design_set_description (DcbDesign *self, const char *description);

/* Renames a saved variant in its file, unless another has the name. */
gboolean dcb_design_rename_file (GFile *file, const char *name, GError **error);
