/* Keeps a slip in a file's name from costing games. Call these before any long work. */
#pragma once

#include <glib/gi18n.h>

#include "dcb-files.h"

extern gboolean dcb_cli_force;

/* clang-format off */
#define DCB_FORCE_OPTION \
  { "force", 0, 0, G_OPTION_ARG_NONE, &dcb_cli_force, N_("Write over a file even if that loses games") }
/* clang-format on */

/* For writing what is no game, such as a variant: refuses a file that holds one. */
gboolean dcb_cli_check_holds_no_game (const char *path, GError **error);

/* For writing one game of the document that was read from `source`: refuses that file if it holds others. */
gboolean dcb_cli_check_keeps_games (const char *path, const char *source, const DcbDocument *document, GError **error);
