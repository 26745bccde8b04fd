/* A variant's cards as picture files. It blocks, and works on any thread. */
#pragma once

#include <gio/gio.h>

#include "dcb-rules.h"

typedef enum
{
  DCB_CARD_FILES_PNG, /* a picture of each kind */
  DCB_CARD_FILES_SVG,
  DCB_CARD_FILES_SHEETS, /* every copy, in grids for virtual tabletops */
} DcbCardFormat;

typedef struct
{
  char *name;
  int cards; /* the copies of its kind, or the cards on a sheet; 0 for the back */
} DcbCardFile;

typedef struct
{
  int columns, rows; /* of every sheet, whose last cell is the face of a hidden card; 0 for single pictures */
  int width, height; /* of a card, in pixels */
  GArray *files;     /* of DcbCardFile; the back is last */
} DcbCardFiles;

/* Makes the folder if need be, and replaces files of the same names. Fails for a variant with no cards. */
DcbCardFiles *dcb_card_files_write (const DcbRules *rules, DcbCardFormat format, GFile *folder, GError **error);
void dcb_card_files_free (DcbCardFiles *written);

/* What was written, a line for each file, with the numbers that a tabletop asks for. */
char *dcb_card_files_describe (const DcbCardFiles *written);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbCardFiles, dcb_card_files_free)
