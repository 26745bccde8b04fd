#include "dcb-solver.h"

#include "dcb-error.h"

#include <glib/gi18n.h>

gboolean
dcb_solver_accepts (const DcbPosition *position, gboolean ignore_cards, GError **error)
{
  if (position->rules->settings.players != 2)
    return dcb_fail (error, DCB_ERROR_LIMIT, _ ("Only games of two players can be solved"));
  return TRUE;
}
