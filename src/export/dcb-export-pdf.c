/* The game as a booklet: runs of moves, with a diagram wherever there is something to see. */
#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "dcb-diagram.h"
#include "dcb-pictures.h"
#include "dcb-reasons.h"
#include "dcb-words.h"
#include "dcb-writers.h"

/* In points. The page is A4, and the text fits US Letter too. */
enum
{
  PAGE_WIDTH = 595,
  PAGE_HEIGHT = 842,
  MARGIN = 56,
  BOTTOM = 750,
  DIAGRAM = 180,
  INDENT = 14,
  MOST_INDENTS = 6,
  GAP = 7
};
enum
{
  MOST_DIAGRAMS = 400,
  LONGEST_RUN = 2000 /* bytes that Pango lays out at once */
};

typedef struct
{
  cairo_t *cr;
  const DcbGame *game;
  const DcbTheme *theme;
  DcbPlayers players;
  double y;
  int page;
  int diagrams;
} Booklet;

static void
finish_page (Booklet *booklet)
{
  g_autofree char *number = g_strdup_printf ("%d", ++booklet->page);

  dcb_set_colour (booklet->cr, booklet->theme->soft_ink, 1);
  dcb_paint_text (booklet->cr, number, PAGE_WIDTH / 2.0, BOTTOM + 24, (DcbTextStyle){ .size = 9, .align = 0.5 });
  cairo_show_page (booklet->cr);
  booklet->y = MARGIN;
}

static void
make_room (Booklet *booklet, double height)
{
  if (booklet->y + height > BOTTOM)
    finish_page (booklet);
}

/* Plain text, which may run over any number of pages. */
static void
write_text (Booklet *booklet, double left, const char *font, const char *text)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (booklet->cr);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  g_autoptr (PangoLayoutIter) lines = NULL;

  if (text == NULL || *text == '\0')
    return;
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_width (layout, pango_units_from_double (PAGE_WIDTH - MARGIN - left));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  lines = pango_layout_get_iter (layout);
  do
    {
      PangoRectangle box;

      pango_layout_iter_get_line_extents (lines, NULL, &box);
      make_room (booklet, pango_units_to_double (box.height));
      dcb_set_colour (booklet->cr, booklet->theme->ink, 1);
      cairo_move_to (booklet->cr, left + pango_units_to_double (box.x),
                     booklet->y + pango_units_to_double (pango_layout_iter_get_baseline (lines) - box.y));
      pango_cairo_show_layout_line (booklet->cr, pango_layout_iter_get_line_readonly (lines));
      booklet->y += 1.15 * pango_units_to_double (box.height);
    }
  while (pango_layout_iter_next_line (lines));
  booklet->y += GAP;
}

static char *
describe_seats (const DcbGame *game, const DcbPosition *position)
{
  GString *text = g_string_new (NULL);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      const DcbSeatCards *cards = &position->seats[seat];
      g_autofree char *table = dcb_rules_list_cards (game->rules, cards->table, cards->n_table);
      const char *name = dcb_game_player_name (game, seat);
      int score = position->score[seat];

      g_string_append (text, seat > 0 ? "\n" : "");
      g_string_append_printf (text,
                              dcb_position_counts_points (position)
                                  ? ngettext ("%s has %d point.", "%s has %d points.", ABS (score))
                                  : ngettext ("%s has %d box.", "%s has %d boxes.", score),
                              name, score);
      if (cards->n_table > 0)
        g_string_append_printf (g_string_append_c (text, ' '), _ ("On the table: %s."), table);
    }
  return g_string_free (text, FALSE);
}

static void
write_comments (Booklet *booklet, double left, const DcbNode *node)
{
  write_text (booklet, left, "Serif 10px", dcb_node_notes (node)->comment[DCB_BY_PERSON]);
  write_text (booklet, left, "Serif Italic 10px", dcb_node_notes (node)->comment[DCB_BY_COMPUTER]);
}

/* The board, with the words on it to its right. */
static void
write_diagram (Booklet *booklet, double left, const DcbNode *node)
{
  const DcbGame *game = booklet->game;
  double size = MAX (game->rules->settings.columns, game->rules->settings.rows) > 12 ? 1.5 * DIAGRAM : DIAGRAM;
  g_autofree char *caption = node->parent != NULL ? dcb_node_caption (game, node) : g_strdup (_ ("Start"));
  g_autofree char *sentence = dcb_game_describe_node (game, node);
  g_autofree char *seats = NULL;
  g_autofree char *status = NULL;
  DcbOverlay overlay = { 0 };
  DcbView view;
  double bottom;
  int page;

  dcb_view_from_game (&view, game, node, DCB_EYES_PUBLIC);
  dcb_overlay_add_drawings (&overlay, node);
  seats = describe_seats (game, &view.known);
  status = dcb_game_describe_status (game, &view.known);
  make_room (booklet, size);
  page = booklet->page;
  bottom = booklet->y + size + 2 * GAP;
  cairo_save (booklet->cr);
  cairo_translate (booklet->cr, left, booklet->y);
  dcb_paint_board (booklet->cr, booklet->theme, &view, &booklet->players, &overlay, size, size);
  cairo_restore (booklet->cr);
  booklet->diagrams++;
  booklet->y += GAP;
  left += size + INDENT;
  write_text (booklet, left, "Sans Bold 11px", caption);
  write_text (booklet, left, "Sans 9px", sentence);
  write_comments (booklet, left, node);
  write_text (booklet, left, "Sans 8px", seats);
  write_text (booklet, left, "Sans 8px", status);
  if (booklet->page == page)
    booklet->y = MAX (booklet->y, bottom);
}

static gboolean
deserves_diagram (const Booklet *booklet, const DcbNode *node, int depth)
{
  const DcbNotes *notes = dcb_node_notes (node);

  if (depth == 0 && node->next == NULL)
    return TRUE;
  if (node->parent == NULL &&
      (!dcb_start_is_empty (&booklet->game->setup.start) || !booklet->game->rules->traits.even_worth))
    return TRUE;
  return booklet->diagrams < MOST_DIAGRAMS &&
         (notes->n_drawings > 0 || (depth == 0 && node->parent != NULL &&
                                    (notes->comment[DCB_BY_PERSON] != NULL || notes->mark == DCB_MARK_BLUNDER ||
                                     notes->mark == DCB_MARK_BRILLIANT)));
}

static void
write_notes (Booklet *booklet, const DcbNode *node, int depth, double left)
{
  (deserves_diagram (booklet, node, depth) ? write_diagram : write_comments) (booklet, left, node);
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
write_line (Booklet *booklet, const DcbNode *node, int depth)
{
  double left = MARGIN + INDENT * MIN (depth, MOST_INDENTS);
  g_autoptr (GString) run = g_string_new (depth > 0 ? "(" : "");

  for (; node != NULL; node = node->next)
    {
      const DcbNotes *notes = dcb_node_notes (node);
      const DcbNode *other = node->parent->next == node ? node->sibling : NULL;
      g_autofree char *text = dcb_node_caption (booklet->game, node);
      g_autoptr (GString) caption = g_string_new (text);

      /* A move is never split over two lines. */
      g_string_replace (caption, " ", "\u00A0", 0);
      g_string_replace (caption, "-", "-\u2060", 0);
      g_string_append_printf (run, "%s%s", caption->str, node->next != NULL ? "   " : depth > 0 ? ")" : "");
      if (node->next != NULL && other == NULL && notes->comment[DCB_BY_PERSON] == NULL &&
          notes->comment[DCB_BY_COMPUTER] == NULL && !deserves_diagram (booklet, node, depth) && run->len < LONGEST_RUN)
        continue;
      write_text (booklet, left, depth == 0 ? "Sans Bold 9px" : "Sans 9px", run->str);
      g_string_truncate (run, 0);
      write_notes (booklet, node, depth, left);
      for (; other != NULL; other = other->sibling)
        write_line (booklet, other, depth + 1);
    }
}
/* NOLINTEND(misc-no-recursion) */

static void
write_deals (Booklet *booklet)
{
  const DcbGame *game = booklet->game;
  int count = game->rules->settings.deal;

  for (int seat = 0; dcb_rules_have_cards (game->rules) && seat < game->rules->settings.players; seat++)
    if (memchr (game->setup.deal[seat], DCB_CARD_UNKNOWN, count) == NULL)
      {
        g_autofree DcbCard *deal = g_memdup2 (game->setup.deal[seat], count);
        g_autofree char *cards = NULL;
        g_autofree char *text = NULL;

        dcb_cards_sort (deal, count);
        cards = dcb_rules_list_cards (game->rules, deal, count);
        text = g_strdup_printf (game->rules->traits.drafts ? _ ("%s drafted %s.") : _ ("%s was dealt %s."),
                                dcb_game_player_name (game, seat), cards);
        write_text (booklet, MARGIN, "Sans 9px", text);
      }
}

GBytes *
dcb_write_pdf (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (dcb_stream_to_array, array, PAGE_WIDTH, PAGE_HEIGHT);
  Booklet booklet = { cairo_create (surface), game, dcb_theme_get (DCB_THEME_PRINT), .y = MARGIN };
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *occasion = dcb_describe_occasion (game);
  g_autofree char *result = NULL;
  DcbPosition end;

  /* With no date in it, the same game gives the same bytes. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  dcb_players_from_game (&booklet.players, game);
  dcb_game_final_position (game, &end);
  result = dcb_game_describe_result (game, &end);
  write_text (&booklet, MARGIN, "Sans Bold 20px", title);
  write_text (&booklet, MARGIN, "Sans 10px", occasion);
  write_deals (&booklet);
  booklet.y += GAP;
  write_notes (&booklet, game->root, 0, MARGIN);
  write_line (&booklet, game->root->next, 0);
  write_text (&booklet, MARGIN, "Sans Bold 12px", result);
  finish_page (&booklet);
  cairo_destroy (booklet.cr);
  return dcb_finish_surface (surface, array, error);
}
