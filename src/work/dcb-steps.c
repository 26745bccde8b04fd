#include "dcb-steps.h"

void
dcb_steps_init (DcbSteps *steps, GDestroyNotify free_state, guint most)
{
  *steps = (DcbSteps){ g_ptr_array_new_with_free_func (free_state), 0, most };
}

void
dcb_steps_clear (DcbSteps *steps)
{
  g_clear_pointer (&steps->states, g_ptr_array_unref);
}

gconstpointer
dcb_steps_present (const DcbSteps *steps)
{
  return steps->states->pdata[steps->at];
}

void
dcb_steps_add (DcbSteps *steps, gpointer state, gboolean instead)
{
  if (steps->states->len > 0)
    g_ptr_array_set_size (steps->states, (int) steps->at + !instead);
  g_ptr_array_add (steps->states, state);
  if (steps->states->len > steps->most)
    g_ptr_array_remove_index (steps->states, 0);
  steps->at = steps->states->len - 1;
}

gboolean
dcb_steps_can_travel (const DcbSteps *steps, gboolean forward)
{
  return forward ? steps->at + 1 < steps->states->len : steps->at > 0;
}

gboolean
dcb_steps_travel (DcbSteps *steps, gboolean forward)
{
  if (!dcb_steps_can_travel (steps, forward))
    return FALSE;
  steps->at = forward ? steps->at + 1 : steps->at - 1;
  return TRUE;
}
