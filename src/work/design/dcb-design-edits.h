/* The edits that the editor offers. Lines and boxes are numbered on the variant's present grid. */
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

/* With a card below DCB_BUILT_IN_CARDS, these cut out a box or draw a starting line; with one of the variant's own,
 * they paint its region. Doing it again takes it back. */
void dcb_design_toggle_box (DcbDesign *self, DcbCard card, int box);
void dcb_design_toggle_line (DcbDesign *self, DcbCard card, DcbLine line);
void dcb_design_clear (DcbDesign *self, DcbCard card);

/* Returns the new card, or -1. */
int dcb_design_add_card (DcbDesign *self);
void dcb_design_rename_card (DcbDesign *self, DcbCard card, const char *name);
void dcb_design_remove_card (DcbDesign *self, DcbCard card);

/* Renames a saved variant in its file. */
gboolean dcb_design_rename_file (GFile *file, const char *name, GError **error);
