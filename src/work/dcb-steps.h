/* The states that a document has been in, for undo and redo. Each is a whole copy. */
#pragma once

#include <glib.h>

typedef struct
{
  GPtrArray *states;
  guint at;
  guint most; /* beyond these, the oldest is forgotten */
} DcbSteps;

void dcb_steps_init (DcbSteps *steps, GDestroyNotify free_state, guint most);
void dcb_steps_clear (DcbSteps *steps);

gconstpointer dcb_steps_present (const DcbSteps *steps);

/* Takes the state, and drops what could be redone. With `instead`, it drops the present state too. */
void dcb_steps_add (DcbSteps *steps, gpointer state, gboolean instead);

gboolean dcb_steps_can_travel (const DcbSteps *steps, gboolean forward);

/* FALSE if there is no state that way. */
gboolean dcb_steps_travel (DcbSteps *steps, gboolean forward);
