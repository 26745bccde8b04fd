/* A variant that is open in the editor. Every edit can be undone.
 *
 * Signals, beside those of an open file: "declined" (const char *reason), when an edit cannot be made, and
 * "history-changed" (). */
#pragma once

#include "dcb-differences.h"
#include "dcb-history.h"
#include "dcb-open-file.h"
#include "dcb-rules.h"

#define DCB_TYPE_DESIGN (dcb_design_get_type ())
G_DECLARE_FINAL_TYPE (DcbDesign, dcb_design, DCB, DESIGN, DcbOpenFile)

/* A copy under a name of its own, which saving adds to the library. */
DcbDesign *dcb_design_new (const DcbVariant *origin);

/* The same under the name that it has, for one that was pasted. */
DcbDesign *dcb_design_adopt (const DcbVariant *variant);

/* Saving changes that file. Both give the design that is already open, if there is one. */
DcbDesign *dcb_design_open (GFile *file, GError **error);
DcbDesign *dcb_design_resume (DcbDraft *draft, GError **error);

/* These last until the next change. What lies off a shrunken board is kept, and comes back if it grows again. */
const DcbVariant *dcb_design_get_variant (DcbDesign *self);
const DcbVariant *dcb_design_get_origin (DcbDesign *self);

/* NULL while the variant has errors. */
const DcbRules *dcb_design_get_rules (DcbDesign *self);

/* Of DcbProblem: the errors, or without any the warnings. */
GPtrArray *dcb_design_get_problems (DcbDesign *self);

/* Of DcbDifference, from the origin. */
GPtrArray *dcb_design_get_differences (DcbDesign *self);

/* Whether one of those has that key. */
gboolean dcb_design_has_problem (DcbDesign *self, const char *key);
gboolean dcb_design_has_changed (DcbDesign *self, const char *key);

gboolean dcb_design_is_saved (DcbDesign *self);

/* Every edit changes such a copy, and commits it. */
DcbVariant *dcb_design_dup_variant (DcbDesign *self);

/* It takes the variant. Edits in a row with one `run`, unless that is NULL, undo as one. */
void dcb_design_commit (DcbDesign *self, DcbVariant *next, const char *run);

/* One edit that brings in all the rules of another variant, and keeps the name and the description. */
void dcb_design_take_rules (DcbDesign *self, const DcbVariant *variant);
gboolean dcb_design_has_rules_of (DcbDesign *self, const DcbVariant *variant);
void dcb_design_end_run (DcbDesign *self);
void dcb_design_decline (DcbDesign *self, const char *reason);

gboolean dcb_design_can_undo (DcbDesign *self);
gboolean dcb_design_can_redo (DcbDesign *self);
void dcb_design_undo (DcbDesign *self);
void dcb_design_redo (DcbDesign *self);

/* What was tried in this design: see dcb-history.h. It is kept beside the design's draft or for its file, never in
 * them, and undoing leaves it alone. Adding takes the attempt. */
const GPtrArray *dcb_design_get_history (DcbDesign *self);
void dcb_design_add_attempt (DcbDesign *self, DcbAttempt *attempt);
void dcb_design_clear_history (DcbDesign *self);

/* To its file or, without one or `as_copy`, as a new variant of the library. One with errors is refused. A new name
 * that another variant has gets a number first, as an edit. */
void dcb_design_save (DcbDesign *self, gboolean as_copy, GObject *asker, DcbSaved saved);
