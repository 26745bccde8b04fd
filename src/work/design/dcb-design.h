/* A variant being edited. Every edit can be undone, and is kept in a draft until the variant is saved.
 *
 * Signals: "changed" (), and "trouble" (const char *message) when an edit is declined or the draft cannot be kept. */
#pragma once

#include "dcb-differences.h"
#include "dcb-draft.h"
#include "dcb-rules.h"

#define DCB_TYPE_DESIGN (dcb_design_get_type ())
G_DECLARE_FINAL_TYPE (DcbDesign, dcb_design, DCB, DESIGN, GObject)

/* A copy under a name of its own, which saving adds to the library. */
DcbDesign *dcb_design_new (const DcbVariant *origin);

/* Saving changes that file. */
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

/* NULL until it is saved. */
GFile *dcb_design_get_file (DcbDesign *self);
gboolean dcb_design_is_saved (DcbDesign *self);

/* Every edit comes to this. It takes the variant. Edits in a row with one `run`, unless that is NULL, undo as one. */
void dcb_design_commit (DcbDesign *self, DcbVariant *next, const char *run);

gboolean dcb_design_can_undo (DcbDesign *self);
gboolean dcb_design_can_redo (DcbDesign *self);
void dcb_design_undo (DcbDesign *self);
void dcb_design_redo (DcbDesign *self);

/* Refuses a variant with errors, and with G_IO_ERROR_WRONG_ETAG a file that someone else has changed. */
gboolean dcb_design_save (DcbDesign *self, GError **error);

/* As a new variant of the library, leaving any former file alone. */
gboolean dcb_design_save_copy (DcbDesign *self, GError **error);

/* Whether the latest edit is safe on disk. */
gboolean dcb_design_keep (DcbDesign *self, GError **error);
void dcb_design_close (DcbDesign *self);
