/* A game or a study in any format that the program writes, chosen by a file's name. Works on any thread. */
#pragma once

#include "dcb-book.h"

/* All zero gives everything, and no overlay. */
typedef struct
{
  const DcbNode *node;  /* the position that a picture shows; NULL for the end of the game, or a puzzle's position */
  gboolean public;      /* only what the public has seen: see dcb_game_copy_public() */
  gboolean no_computer; /* none of its sentences, marks, lines or figures; a graph and summary may stay */
  gboolean no_summary;  /* nor the graph */
  gboolean no_automatic_diagrams;
  gboolean numbers, chains; /* on every board */
  gboolean worksheet;       /* a PDF of the puzzles alone, to be filled in */
  const int *stop;          /* may be NULL; once another thread sets it, the export fails with DCB_ERROR_STOPPED */
  void (*progress) (double done, gpointer data); /* may be NULL; from 0 to 1, on the exporting thread */
  gpointer progress_data;
} DcbExportOptions;

typedef enum
{
  DCB_OPTION_PUBLIC = 1 << 0,
  DCB_OPTION_COMPUTER = 1 << 1,
  DCB_OPTION_SUMMARY = 1 << 2,
  DCB_OPTION_DIAGRAMS = 1 << 3,
  DCB_OPTION_NUMBERS = 1 << 4,
  DCB_OPTION_CHAINS = 1 << 5,
  DCB_OPTION_WORKSHEET = 1 << 6,
} DcbExportOption;

typedef struct DcbExportJob DcbExportJob;

typedef struct
{
  const char *extension; /* with its dot */
  const char *label;     /* untranslated */
  GBytes *(*write) (DcbExportJob *job, GError **error);
  guint options; /* the DcbExportOption bits that it heeds */
  gboolean one_position;
  gboolean holds_study;
} DcbExportFormat;

/* Ends with a NULL extension. */
extern const DcbExportFormat dcb_export_formats[];

/* By the end of the name, in any letter case. The error lists the extensions. */
const DcbExportFormat *dcb_export_format_find (const char *name, GError **error);

/* The DcbExportOption bits that can make a difference to this game. */
guint dcb_export_options_that_matter (const DcbGame *game);

GBytes *dcb_export (const DcbGame *game, const DcbExportFormat *format, const DcbExportOptions *options,
                    GError **error);

/* Fails for a format that holds only one game, unless the study has just one. */
GBytes *dcb_export_book (const DcbBook *book, const DcbExportFormat *format, const DcbExportOptions *options,
                         GError **error);
