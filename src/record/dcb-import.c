/* What the readers of other programs' records share. */
#include "dcb-import.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-library.h"

DcbRules *
dcb_import_rules (int width, int height, GError **error)
{
  g_autoptr (DcbVariant) variant = dcb_variant_built_in ("classic");

  if (MIN (width, height) < 1 || MAX (width, height) >= DCB_MAX_SIDE)
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("a board has 1 to %d boxes a side, not %d × %d"), DCB_MAX_SIDE - 1, width,
                height);
      return NULL;
    }
  variant->settings.columns = width + 1;
  variant->settings.rows = height + 1;
  return dcb_rules_new (variant, error);
}

gboolean
dcb_import_line (DcbBuilder *builder, DcbDot from, DcbDot to, const char *written, GError **error)
{
  const DcbGrid *grid = &dcb_builder_position (builder)->rules->board.grid;
  DcbMove move = dcb_move_line (dcb_grid_line_between (grid, from, to));
  int number = dcb_builder_expect (builder, DCB_MOVE_LINE);

  if (move.line == DCB_NO_LINE)
    dcb_fail (error, DCB_ERROR_INVALID, _ ("“%s” is not a line on a board of %d × %d boxes"), written,
              grid->columns - 1, grid->rows - 1);
  else if (dcb_builder_add (builder, &move, error) != NULL)
    return TRUE;
  return dcb_builder_blame (number, error);
}
