#include "dcb-print.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-library.h"
#include "dcb-rule-sheet.h"
#include "dcb-scene.h"
#include "dcb-writers.h"

/* A poker card is 2.5 by 3.5 inches. Its face keeps clear of the cut, which is never quite true. */
enum
{
  CARD_WIDTH = 180,
  CARD_HEIGHT = 252,
  BLEED = 7,
  MARGIN = 48,
  LEAST_CELL = 34
};

typedef struct
{
  char *text;
  DcbTextStyle style;
  int page; /* of the rule sheet */
  double y;
} Line;

struct DcbPrintout
{
  DcbRules *rules;
  double width, height;
  int columns, rows; /* of cards on a sheet */
  int sides;         /* pages to a sheet of cards */
  int card_pages, rule_pages;
  GArray *lines;
  cairo_surface_t *faces[DCB_MAX_KINDS + 1]; /* each is painted once, however many copies there are */
};

static void
add_paragraph (DcbPrintout *printout, cairo_t *cr, double *y, const char *text, double size, gboolean heading)
{
  DcbTextStyle style = { size, 0, printout->width - 2 * MARGIN, .bold = heading, .from_top = TRUE };
  g_auto (GStrv) lines = dcb_wrap_text (cr, text, style);

  style.width = 0;
  *y += heading ? 8 : 0;
  for (char **words = lines; *words != NULL; words++)
    {
      Line line = { g_strdup (*words), style };
      double height = dcb_measure_text (cr, line.text, style).y;

      if (*y + height + (heading ? 40 : 0) > printout->height - MARGIN)
        {
          printout->rule_pages++;
          *y = MARGIN;
        }
      line.page = printout->rule_pages - 1;
      line.y = *y;
      g_array_append_val (printout->lines, line);
      *y += height;
    }
  *y += 3;
}

static void
lay_out_rules (DcbPrintout *printout)
{
  const DcbVariant *variant = printout->rules->variant;
  g_autoptr (GPtrArray) sheet = dcb_rule_sheet (printout->rules);
  g_autofree char *summary = dcb_variant_summary (variant);
  cairo_surface_t *scratch = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (scratch);
  double y = MARGIN - 16;

  printout->rule_pages = 1;
  add_paragraph (printout, cr, &y, dcb_variant_display_name (variant), 22, TRUE);
  add_paragraph (printout, cr, &y, summary, 10, FALSE);
  if (*variant->description != '\0')
    add_paragraph (printout, cr, &y, dcb_variant_display_description (variant), 10, FALSE);
  for (guint i = 0; i < sheet->len; i++)
    {
      const DcbRuleSection *section = sheet->pdata[i];

      add_paragraph (printout, cr, &y, section->title, 13, TRUE);
      for (guint line = 0; line < section->sentences->len; line++)
        add_paragraph (printout, cr, &y, section->sentences->pdata[line], 10, FALSE);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (scratch);
}

DcbPrintout *
dcb_printout_new (const DcbRules *rules, double width, double height, gboolean backs)
{
  DcbPrintout *printout = g_new (DcbPrintout, 1);
  int columns = MAX (1, (int) (width - 24) / CARD_WIDTH), rows = MAX (1, (int) (height - 24) / CARD_HEIGHT);
  int cards = dcb_rules_have_cards (rules) ? rules->deck_size : 0;

  *printout = (DcbPrintout){ dcb_rules_ref (rules), width, height, columns, rows, backs ? 2 : 1 };
  printout->card_pages = (cards + columns * rows - 1) / (columns * rows) * printout->sides;
  printout->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  lay_out_rules (printout);
  return printout;
}

void
dcb_printout_free (DcbPrintout *printout)
{
  for (int card = 0; card <= DCB_MAX_KINDS; card++)
    g_clear_pointer (&printout->faces[card], cairo_surface_destroy);
  for (guint i = 0; i < printout->lines->len; i++)
    g_free (g_array_index (printout->lines, Line, i).text);
  g_array_unref (printout->lines);
  dcb_rules_unref (printout->rules);
  g_free (printout);
}

int
dcb_printout_count_pages (const DcbPrintout *printout)
{
  return printout->card_pages + 1 + printout->rule_pages;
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

/* As many as leave room for a pencil, up to two by three. */
static void
paint_boards (const DcbPrintout *printout, cairo_t *cr)
{
  const DcbGrid *grid = &printout->rules->board.grid;
  double width = printout->width - MARGIN, height = printout->height - MARGIN;
  int columns = CLAMP ((int) width / (grid->columns * LEAST_CELL), 1, 2),
      rows = CLAMP ((int) height / (grid->rows * LEAST_CELL), 1, 3);
  DcbGeometry geometry = dcb_geometry_fit (grid, width / columns, height / rows, TRUE);
  DcbScene scene;

  dcb_scene_from_variant (&scene, printout->rules->variant, NULL, FALSE);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        cairo_save (cr);
        cairo_translate (cr, MARGIN / 2.0 + column * width / columns, MARGIN / 2.0 + row * height / rows);
        dcb_paint_scene (cr, dcb_theme_get (DCB_THEME_PRINT), &scene, &geometry);
        cairo_restore (cr);
      }
}

void
dcb_printout_paint_page (DcbPrintout *printout, cairo_t *cr, int page)
{
  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  if (page < printout->card_pages)
    paint_cards (printout, cr, page);
  else if (page == printout->card_pages)
    paint_boards (printout, cr);
  for (guint i = 0; i < printout->lines->len; i++)
    {
      const Line *line = &g_array_index (printout->lines, Line, i);

      if (page == printout->card_pages + 1 + line->page)
        dcb_paint_text (cr, line->text, MARGIN, line->y, line->style);
    }
  cairo_restore (cr);
}

GBytes *
dcb_print_pdf (const DcbRules *rules, DcbPaper paper, gboolean backs)
{
  DcbPoint size = paper == DCB_PAPER_LETTER ? (DcbPoint){ 612, 792 } : (DcbPoint){ 595.276, 841.89 };
  g_autoptr (DcbPrintout) printout = dcb_printout_new (rules, size.x, size.y, backs);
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
