/* A game in any format that the program writes, chosen by a file's name. Works on any thread. */
#pragma once

#include "dcb-game.h"

typedef struct
{
  const DcbNode *node; /* the position that a picture shows; NULL for the end of the game */
  gboolean public;     /* only what the public has seen: see dcb_game_copy_public() */
} DcbExportOptions;

typedef struct
{
  const char *extension; /* with its dot */
  const char *label;     /* untranslated */
  gboolean one_position;
  GBytes *(*write) (const DcbGame *game, const DcbExportOptions *options, GError **error);
} DcbExportFormat;

/* Ends with a NULL extension. */
extern const DcbExportFormat dcb_export_formats[];

/* By the end of the name, in any letter case. The error lists the extensions. */
const DcbExportFormat *dcb_export_format_find (const char *name, GError **error);

GBytes *dcb_export (const DcbGame *game, const DcbExportFormat *format, const DcbExportOptions *options,
                    GError **error);
