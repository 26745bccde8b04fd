/* Other programs' records of the classic game. The text's lines end in \n; `line` ends at the place of an error. */
#pragma once

#include "dcb-builder.h"

/* A position of KSquares's research fork: the size in boxes, then one move a line. Sets `doubt` if it may be
 * Dabble's, which writes another game in the same syntax. */
gboolean dcb_is_dbl (const char *text);
DcbGame *dcb_dbl_read (const char *text, const char **doubt, int *line, GError **error);

/* A game that could not be read. */
typedef struct
{
  int number; /* in the file, from 1 */
  int line;
  GError *error;
} DcbSkippedGame;

/* A download from littlegolem.net, or just its moves. Adds each good game to `games`, and each bad one to `skipped`
 * as a DcbSkippedGame. Fails if none is good. */
gboolean dcb_is_golem (const char *text);
gboolean dcb_golem_read (const char *text, GPtrArray *games, GArray *skipped, int *line, GError **error);

/* Classic on a board of that many boxes. */
DcbRules *dcb_import_rules (int width, int height, GError **error);

/* Adds the line between two dots; an error quotes it as the file wrote it. */
gboolean dcb_import_line (DcbBuilder *builder, DcbDot from, DcbDot to, const char *written, GError **error);
