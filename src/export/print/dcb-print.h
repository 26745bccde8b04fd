/* A variant for play on paper: its deck with backs, boards and the leaflet of its rules. */
#pragma once

#include <cairo.h>

#include "dcb-rules.h"

typedef enum
{
  DCB_PAPER_A4,
  DCB_PAPER_LETTER
} DcbPaper;

typedef struct
{
  gboolean backs;  /* each sheet of cards is followed by its reverse, for printing on both sides */
  int board_pages; /* 0 for one sheet of them */
  guint64 seed;    /* of the boards' openings */
} DcbPrintOptions;

typedef struct DcbPrintout DcbPrintout;

/* Sizes are in points. */
DcbPrintout *dcb_printout_new (const DcbRules *rules, double width, double height, DcbPrintOptions options);
void dcb_printout_free (DcbPrintout *printout);
int dcb_printout_count_pages (const DcbPrintout *printout);
void dcb_printout_paint_page (DcbPrintout *printout, cairo_t *cr, int page);

GBytes *dcb_print_pdf (const DcbRules *rules, DcbPaper paper, DcbPrintOptions options);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbPrintout, dcb_printout_free)
