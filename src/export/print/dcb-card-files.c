#include "dcb-card-files.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-card-picture.h"
#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-portal.h"
#include "dcb-writers.h"

enum
{
  PICTURE_WIDTH = 750, /* a poker card at 300 dots an inch */
  LONGEST_SIDE = 4096, /* of a sheet */
  LEAST_CELLS = 2,     /* either way: Tabletop Simulator takes no fewer */
  MOST_COLUMNS = 10,
  MOST_ROWS = 7,
};

typedef struct
{
  const DcbRules *rules;
  DcbCardFormat format;
  GFile *folder;
  DcbCardFiles *written;
} Job;

static void
file_clear (gpointer data)
{
  g_free (((DcbCardFile *) data)->name);
}

void
dcb_card_files_free (DcbCardFiles *written)
{
  g_array_unref (written->files);
  g_free (written);
}

/* The grid that holds the cards and the hidden face in the largest cells, and of those the smallest. */
static void
choose_grid (DcbCardFiles *written, int cards)
{
  int cells = MIN (cards + 1, MOST_COLUMNS * MOST_ROWS);

  written->width = 0;
  for (int columns = LEAST_CELLS; columns <= MOST_COLUMNS; columns++)
    {
      int rows = MAX ((cells + columns - 1) / columns, LEAST_CELLS);
      int width = MIN (PICTURE_WIDTH, MIN (LONGEST_SIDE / columns, LONGEST_SIDE * 5 / 7 / rows)) / 5 * 5;

      if (rows <= MOST_ROWS &&
          (width > written->width || (width == written->width && columns * rows < written->columns * written->rows)))
        *written = (DcbCardFiles){ columns, rows, width, width / 5 * 7, written->files };
    }
}

/* A tabletop rounds the corners itself, by a radius of its own, so there a dark border fills the cell. */
static void
paint_card (const Job *job, cairo_surface_t *surface, DcbCard card)
{
  cairo_t *cr = cairo_create (surface);
  double inset = 0;

  if (job->format == DCB_CARD_FILES_SHEETS)
    {
      inset = job->written->width * 0.025;
      dcb_set_colour (cr, (DcbColour) DCB_CARD_INK, 1);
      cairo_paint (cr);
    }
  dcb_paint_card (cr, dcb_theme_get (DCB_THEME_LIGHT), job->rules, card, DCB_CARD_LOOK_FLAT, inset,
                  inset * DCB_CARD_ASPECT, job->written->width - 2 * inset);
  cairo_destroy (cr);
}

/* Takes the surface, the array that it streams to, and the file's name. */
static gboolean
save (const Job *job, cairo_surface_t *surface, GByteArray *array, DcbCardFile entry, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (job->folder, entry.name);
  g_autoptr (GBytes) bytes = NULL;

  g_array_append_val (job->written->files, entry);
  if (job->format != DCB_CARD_FILES_SVG)
    cairo_surface_write_to_png_stream (surface, dcb_stream_to_array, array);
  bytes = dcb_finish_surface (surface, array, error);
  return bytes != NULL && dcb_file_write (file, bytes, NULL, error);
}

static gboolean
write_picture (const Job *job, DcbCard card, const char *stem, GError **error)
{
  gboolean svg = job->format == DCB_CARD_FILES_SVG;
  int width = job->written->width, height = job->written->height;
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface = svg ? cairo_svg_surface_create_for_stream (dcb_stream_to_array, array, width, height)
                                 : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (svg)
    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint_card (job, surface, card);
  return save (job, surface, array,
               (DcbCardFile){ g_strconcat (stem, svg ? ".svg" : ".png", NULL),
                              card != DCB_CARD_UNKNOWN ? job->rules->variant->deck[card] : 0 },
               error);
}

/* The number keeps apart names that differ only in what a file's name cannot hold. */
static gboolean
write_pictures (const Job *job, GError **error)
{
  const DcbVariant *variant = job->rules->variant;

  for (int card = 0; card < variant->n_kinds; card++)
    {
      g_autofree char *name =
          dcb_file_stem (dcb_variant_card_is_own (variant, card) ? dcb_variant_card_name (variant, card)
                                                                 : dcb_variant_card_id (variant, card));
      g_autofree char *stem = g_strdup_printf ("%02u-%s", job->written->files->len + 1, name);

      if (variant->deck[card] > 0 && !write_picture (job, card, stem, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_sheet (const Job *job, const DcbCard *cards, int count, GError **error)
{
  const DcbCardFiles *grid = job->written;
  int cells = grid->columns * grid->rows;
  cairo_surface_t *sheet =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, grid->columns * grid->width, grid->rows * grid->height);
  cairo_surface_t *face = cairo_image_surface_create (CAIRO_FORMAT_RGB24, grid->width, grid->height);
  cairo_t *cr = cairo_create (sheet);

  for (int i = 0; i <= count; i++)
    {
      int cell = i < count ? i : cells - 1;
      DcbDot place = { cell % grid->columns, cell / grid->columns };

      if (i == 0 || i == count || cards[i] != cards[i - 1])
        paint_card (job, face, i < count ? cards[i] : DCB_CARD_UNKNOWN);
      cairo_set_source_surface (cr, face, place.column * grid->width, place.row * grid->height);
      cairo_paint (cr);
    }
  cairo_destroy (cr);
  cairo_surface_destroy (face);
  return save (job, sheet, g_byte_array_new (),
               (DcbCardFile){ g_strdup_printf ("sheet-%u.png", grid->files->len + 1), count }, error);
}

static gboolean
write_sheets (const Job *job, GError **error)
{
  int size = job->rules->deck_size, each;

  choose_grid (job->written, size);
  each = job->written->columns * job->written->rows - 1;
  for (int first = 0; first < size; first += each)
    if (!write_sheet (job, job->rules->deck + first, MIN (each, size - first), error))
      return FALSE;
  return TRUE;
}

static gboolean
make_folder (GFile *folder, GError **error)
{
  g_autofree char *label = dcb_file_label (folder);
  g_autoptr (GError) cause = NULL;

  if (g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY ||
      g_file_make_directory_with_parents (folder, NULL, &cause))
    return TRUE;
  dcb_error_relabel (cause, folder);
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: the folder could not be made: %s"), label, cause->message);
}

DcbCardFiles *
dcb_card_files_write (const DcbRules *rules, DcbCardFormat format, GFile *folder, GError **error)
{
  g_autoptr (DcbCardFiles) written = g_new (DcbCardFiles, 1);
  Job job = { rules, format, folder, written };

  *written =
      (DcbCardFiles){ 0, 0, PICTURE_WIDTH, PICTURE_WIDTH / 5 * 7, g_array_new (FALSE, FALSE, sizeof (DcbCardFile)) };
  g_array_set_clear_func (written->files, file_clear);
  if (!dcb_rules_have_cards (rules))
    dcb_fail (error, DCB_ERROR_INVALID, _ ("this variant is played without cards"));
  else if (make_folder (folder, error) &&
           (format == DCB_CARD_FILES_SHEETS ? write_sheets : write_pictures) (&job, error) &&
           write_picture (&job, DCB_CARD_UNKNOWN, "back", error))
    return g_steal_pointer (&written);
  return NULL;
}

char *
dcb_card_files_describe (const DcbCardFiles *written)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < written->files->len; i++)
    {
      const DcbCardFile *file = &g_array_index (written->files, DcbCardFile, i);

      if (file->cards == 0)
        g_string_append_printf (text, _ ("%s: the back of every card"), file->name);
      else if (written->columns == 0)
        g_string_append_printf (text, ngettext ("%s: %d copy", "%s: %d copies", file->cards), file->name, file->cards);
      else
        g_string_append_printf (text,
                                /* Translators: a file, and what to enter in a virtual tabletop to import it. */
                                ngettext ("%s: %d columns (width), %d rows (height), %d card (number)",
                                          "%s: %d columns (width), %d rows (height), %d cards (number)", file->cards),
                                file->name, written->columns, written->rows, file->cards);
      if (i + 1 < written->files->len)
        g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
