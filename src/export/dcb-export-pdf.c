/* The game as a booklet: runs of moves, with a diagram wherever there is something to see. */
#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-booklet.h"
#include "dcb-figure-words.h"
#include "dcb-page-words.h"
#include "dcb-paint.h"
#include "dcb-reasons.h"
#include "dcb-words.h"
#include "dcb-writers.h"

enum
{
  DIAGRAM = 180,
  MOST_INDENTS = 6,
  MOST_DIAGRAMS = 400,
  LONGEST_RUN = 2000 /* bytes that Pango lays out at once */
};

static void
write_comments (DcbBooklet *booklet, double left, const DcbNode *node)
{
  const char *sentence = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];
  g_autofree char *figures = sentence != NULL ? dcb_describe_figures (booklet->game, node, DCB_EYES_ALL) : NULL;

  dcb_booklet_write (booklet, left, "Serif 10px", dcb_node_notes (node)->comment[DCB_BY_PERSON]);
  dcb_booklet_write (booklet, left, "Serif Italic 10px", sentence);
  dcb_booklet_write (booklet, left, "Sans 9px", figures);
}

/* The board, with the words on it to its right. */
static void
write_diagram (DcbBooklet *booklet, double left, const DcbNode *node)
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
  seats = dcb_describe_seats (game, node, -1);
  status = dcb_game_describe_status (game, &view.known);
  dcb_booklet_make_room (booklet, size);
  page = booklet->page;
  bottom = booklet->y + size + 2 * DCB_PAGE_GAP;
  dcb_booklet_paint_board (booklet, left, size, node, &overlay);
  booklet->y += DCB_PAGE_GAP;
  left += size + DCB_PAGE_INDENT;
  dcb_booklet_write (booklet, left, "Sans Bold 11px", caption);
  dcb_booklet_write (booklet, left, "Sans 9px", sentence);
  write_comments (booklet, left, node);
  dcb_booklet_write (booklet, left, "Sans 8px", seats);
  dcb_booklet_write (booklet, left, "Sans 8px", status);
  if (booklet->page == page)
    booklet->y = MAX (booklet->y, bottom);
}

static gboolean
deserves_diagram (const DcbBooklet *booklet, const DcbNode *node, int depth)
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

static gboolean
is_turning_point (const DcbBooklet *booklet, const DcbNode *node)
{
  return g_ptr_array_find (booklet->turning_points, node, NULL);
}

static void
write_notes (DcbBooklet *booklet, const DcbNode *node, int depth, double left)
{
  if (is_turning_point (booklet, node))
    dcb_booklet_write_turning_point (booklet, node);
  else
    (deserves_diagram (booklet, node, depth) ? write_diagram : write_comments) (booklet, left, node);
}

/* A turning point has shown its own. */
static void
write_suggestion (DcbBooklet *booklet, const DcbNode *first, double left)
{
  const DcbNode *played = first->parent->next;
  g_autofree char *line = dcb_describe_better_line (booklet->game, first);

  if (!is_turning_point (booklet, played) || dcb_node_suggestion (booklet->game, played) != first)
    dcb_booklet_write (booklet, left + DCB_PAGE_INDENT, "Sans 8px", line);
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
write_line (DcbBooklet *booklet, const DcbNode *node, int depth)
{
  double left = DCB_PAGE_MARGIN + DCB_PAGE_INDENT * MIN (depth, MOST_INDENTS);
  g_autoptr (GString) run = g_string_new (depth > 0 ? "(" : "");

  for (; node != NULL; node = node->next)
    {
      const DcbNotes *notes = dcb_node_notes (node);
      const DcbNode *other = node->parent->next == node ? node->sibling : NULL;
      g_autofree char *text = dcb_node_caption (booklet->game, node);
      g_autoptr (GString) caption = g_string_new (text);
      gboolean has_heading = run->len == 0 && is_turning_point (booklet, node);

      /* A move is never split over two lines. */
      g_string_replace (caption, " ", "\u00A0", 0);
      g_string_replace (caption, "-", "-\u2060", 0);
      g_string_append_printf (run, "%s%s", caption->str, node->next != NULL ? "   " : depth > 0 ? ")" : "");
      if (node->next != NULL && other == NULL && notes->comment[DCB_BY_PERSON] == NULL &&
          notes->comment[DCB_BY_COMPUTER] == NULL && !deserves_diagram (booklet, node, depth) &&
          !is_turning_point (booklet, node) && run->len < LONGEST_RUN)
        continue;
      if (!has_heading)
        dcb_booklet_write (booklet, left, depth == 0 ? "Sans Bold 9px" : "Sans 9px", run->str);
      g_string_truncate (run, 0);
      write_notes (booklet, node, depth, left);
      for (; other != NULL; other = other->sibling)
        if (dcb_node_is_suggestion (other))
          write_suggestion (booklet, other, left);
        else
          write_line (booklet, other, depth + 1);
    }
}
/* NOLINTEND(misc-no-recursion) */

static void
write_players (DcbBooklet *booklet)
{
  int count = booklet->game->rules->settings.players;
  double x = DCB_PAGE_MARGIN, room = (DCB_PAGE_WIDTH - 2.0 * DCB_PAGE_MARGIN) / count - 2 * DCB_PAGE_INDENT;

  for (int seat = 0; seat < count; seat++)
    {
      dcb_paint_emblem (booklet->cr, booklet->theme, booklet->players.colour[seat], x + 4, booklet->y + 6, 4);
      dcb_set_colour (booklet->cr, booklet->theme->ink, 1);
      x += 2 * DCB_PAGE_INDENT + dcb_paint_text (booklet->cr, booklet->players.name[seat], x + DCB_PAGE_INDENT - 2,
                                                 booklet->y + 6, (DcbTextStyle){ 10, 0, room, .bold = TRUE })
                                     .x;
    }
  booklet->y += DCB_PAGE_INDENT + DCB_PAGE_GAP;
}

static void
write_deals (DcbBooklet *booklet)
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
        dcb_booklet_write (booklet, DCB_PAGE_MARGIN, "Sans 9px", text);
      }
}

GBytes *
dcb_write_pdf (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  GByteArray *array = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (dcb_stream_to_array, array, DCB_PAGE_WIDTH, DCB_PAGE_HEIGHT);
  g_autoptr (GPtrArray) turning_points = dcb_analysis_turning_points (game, game->root, DCB_MOST_TURNING_POINTS);
  DcbBooklet booklet = { cairo_create (surface), game, dcb_theme_get (DCB_THEME_PRINT), .y = DCB_PAGE_MARGIN,
                         .turning_points = turning_points };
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
  dcb_booklet_write (&booklet, DCB_PAGE_MARGIN, "Sans Bold 20px", title);
  dcb_booklet_write (&booklet, DCB_PAGE_MARGIN, "Sans 10px", occasion);
  write_players (&booklet);
  write_deals (&booklet);
  dcb_booklet_write_overview (&booklet);
  booklet.y += DCB_PAGE_GAP;
  write_notes (&booklet, game->root, 0, DCB_PAGE_MARGIN);
  write_line (&booklet, game->root->next, 0);
  dcb_booklet_write (&booklet, DCB_PAGE_MARGIN, "Sans Bold 12px", result);
  dcb_booklet_finish_page (&booklet);
  cairo_destroy (booklet.cr);
  return dcb_finish_surface (surface, array, error);
}
