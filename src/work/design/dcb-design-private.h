/* What the files of a design share. */
#pragma once

#include "dcb-design.h"
#include "dcb-steps.h"

struct _DcbDesign
{
  DcbOpenFile parent_instance;
  DcbSteps steps; /* of DcbVariant */
  char *run;
  char *name_in_file; /* NULL until it has one */
  DcbVariant *origin;
  GHashTable *foreign; /* what other programs have added to its file */
  GPtrArray *history;
  char *history_path;       /* where it is stored as it now is; or NULL */
  gboolean told_of_history; /* that it cannot be stored */

  DcbVariant *cropped; /* these follow from the present variant */
  DcbRules *rules;
  GPtrArray *problems, *changes;
};

void dcb_design_load_history (DcbDesign *self);

/* So the history follows the design into its first draft, and from there to each file that it is saved as. */
gboolean dcb_design_store_history (DcbDesign *self, GError **error);

/* A tuning takes a while, so its candidates are work even in a design that is otherwise untouched. */
gboolean dcb_design_needs_draft_for_history (DcbDesign *self);
