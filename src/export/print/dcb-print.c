#include "dcb-print.h"

#include <cairo-pdf.h>

#include "dcb-card-painter.h"
#include "dcb-leaflet.h"
#include "dcb-library.h"
#include "dcb-print-boards.h"
#include "dcb-writers.h"

/* A poker card is 2.5 by 3.5 inches. Its face keeps clear of the cut, which is never quite true. */
enum
{
  CARD_WIDTH = 180,
  CARD_HEIGHT = 252,
  BLEED = 7
};

struct DcbPrintout
{
  DcbRules *rules;
  DcbPrintOptions options;
  double width, height;
  int columns, rows; /* of cards on a sheet */
  int sides;         /* pages to a sheet of cards */
  int card_pages, board_pages, rule_pages;
  DcbFlow *leaflet;
  cairo_surface_t *faces[DCB_MAX_KINDS + 1]; /* each is painted once, however many copies there are */
};

DcbPrintout *
dcb_printout_new (const DcbRules *rules, double width, double height, DcbPrintOptions options)
{
  DcbPrintout *printout = g_new (DcbPrintout, 1);
  int columns = MAX (1, (int) (width - 24) / CARD_WIDTH), rows = MAX (1, (int) (height - 24) / CARD_HEIGHT);
  int cards = dcb_rules_have_cards (rules) ? rules->deck_size : 0;

  *printout = (DcbPrintout){ dcb_rules_ref (rules), options, width, height, columns, rows, options.backs ? 2 : 1 };
  printout->card_pages = (cards + columns * rows - 1) / (columns * rows) * printout->sides;
  /* A whole sheet, so that nobody plays on the back of the rules. */
  printout->board_pages = options.board_pages > 0 ? options.board_pages : printout->sides;
  printout->leaflet = dcb_flow_new (width, height);
  dcb_leaflet_write (printout->leaflet, rules);
  printout->rule_pages = dcb_flow_finish (printout->leaflet);
  return printout;
}

void
dcb_printout_free (DcbPrintout *printout)
{
  for (int card = 0; card <= DCB_MAX_KINDS; card++)
    g_clear_pointer (&printout->faces[card], cairo_surface_destroy);
  dcb_flow_free (printout->leaflet);
  dcb_rules_unref (printout->rules);
  g_free (printout);
}

int
dcb_printout_count_pages (const DcbPrintout *printout)
{
  return printout->card_pages + printout->board_pages + printout->rule_pages;
}

static cairo_surface_t *
face (DcbPrintout *printout, DcbCard card)
{
  if (printout->faces[card] == NULL)
    {
      cairo_t *cr;

      printout->faces[card] = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                                              &(cairo_rectangle_t){ 0, 0, CARD_WIDTH, CARD_HEIGHT });
      cr = cairo_create (printout->faces[card]);
      dcb_paint_card (cr, dcb_theme_get (DCB_THEME_PRINT), printout->rules, card, 0, BLEED, BLEED * DCB_CARD_ASPECT,
                      CARD_WIDTH - 2 * BLEED);
      cairo_destroy (cr);
    }
  return printout->faces[card];
}

/* A cross at every corner, whose outer arms reach into the margin. */
static void
paint_cut_marks (const DcbPrintout *printout, cairo_t *cr)
{
  for (int row = 0; row <= printout->rows; row++)
    for (int column = 0; column <= printout->columns; column++)
      {
        double x = column * CARD_WIDTH, y = row * CARD_HEIGHT;

        cairo_move_to (cr, x - (column == 0 ? 16 : 6), y);
        cairo_line_to (cr, x + (column == printout->columns ? 16 : 6), y);
        cairo_move_to (cr, x, y - (row == 0 ? 16 : 6));
        cairo_line_to (cr, x, y + (row == printout->rows ? 16 : 6));
      }
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 0.4);
  cairo_stroke (cr);
}

static void
paint_cards (DcbPrintout *printout, cairo_t *cr, int page)
{
  int each = printout->columns * printout->rows, first = page / printout->sides * each;
  gboolean back = page % printout->sides == 1;

  cairo_translate (cr, (printout->width - printout->columns * CARD_WIDTH) / 2,
                   (printout->height - printout->rows * CARD_HEIGHT) / 2);
  for (int i = 0; i < each && first + i < printout->rules->deck_size; i++)
    {
      /* Turning the sheet over swaps its left and right. */
      DcbDot place = { back ? printout->columns - 1 - i % printout->columns : i % printout->columns,
                       i / printout->columns };

      cairo_set_source_surface (cr, face (printout, back ? DCB_CARD_UNKNOWN : printout->rules->deck[first + i]),
                                place.column * CARD_WIDTH, place.row * CARD_HEIGHT);
      cairo_paint (cr);
    }
  if (!back)
    paint_cut_marks (printout, cr);
}

void
dcb_printout_paint_page (DcbPrintout *printout, cairo_t *cr, int page)
{
  int after_cards = page - printout->card_pages;

  cairo_save (cr);
  if (after_cards < 0)
    paint_cards (printout, cr, page);
  else if (after_cards < printout->board_pages)
    dcb_paint_paper_boards (cr, printout->rules, printout->width, printout->height, printout->options.seed,
                            after_cards);
  else
    dcb_flow_paint_page (printout->leaflet, cr, after_cards - printout->board_pages,
                         dcb_variant_display_name (printout->rules->variant));
  cairo_restore (cr);
}

GBytes *
dcb_print_pdf (const DcbRules *rules, DcbPaper paper, DcbPrintOptions options)
{
  DcbPoint size = paper == DCB_PAPER_LETTER ? (DcbPoint){ 612, 792 } : (DcbPoint){ 595.276, 841.89 };
  g_autoptr (DcbPrintout) printout = dcb_printout_new (rules, size.x, size.y, options);
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (dcb_stream_to_array, bytes, size.x, size.y);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, dcb_variant_display_name (rules->variant));
  for (int page = 0; page < dcb_printout_count_pages (printout); page++)
    {
      dcb_printout_paint_page (printout, cr, page);
      cairo_show_page (cr);
    }
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}
