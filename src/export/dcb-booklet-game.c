/* A game in a PDF: a row for each turn, its notes, and a diagram where the author asks or there is something to see. */
#include "dcb-booklet-parts.h"

#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-diagram.h"
#include "dcb-figure-words.h"
#include "dcb-page-words.h"
#include "dcb-reasons.h"
#include "dcb-words.h"

enum
{
  MOST_AUTOMATIC_DIAGRAMS = 400
};

typedef struct
{
  DcbBooklet *booklet;
  const DcbExportChapter *chapter;
  const DcbGame *game;
  DcbPlayers players;
  GPtrArray *turning_points; /* of DcbNode */
  int diagrams_left;         /* automatic ones */
  const DcbNode *pictured;   /* the last position that had a diagram */
} Writer;

static gboolean
is_turning_point (const Writer *writer, const DcbNode *node)
{
  return g_ptr_array_find (writer->turning_points, node, NULL);
}

/* `move`, which may be NULL, says which move of the row they are about. */
static void
write_comments (DcbBooklet *booklet, const DcbGame *game, const DcbNode *node, const char *move)
{
  const char *own = dcb_node_notes (node)->comment[DCB_BY_PERSON];
  const char *sentence = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];
  g_autofree char *figures = sentence != NULL ? dcb_describe_figures (game, node, DCB_EYES_ALL) : NULL;

  dcb_booklet_write_paragraph (booklet, (DcbParagraph){ DCB_TYPEFACE_COMMENT, move }, own);
  dcb_booklet_write_paragraph (booklet, (DcbParagraph){ DCB_TYPEFACE_COMPUTER, own == NULL ? move : NULL }, sentence);
  dcb_booklet_write (booklet, DCB_TYPEFACE_SMALL, figures);
  if (figures != NULL)
    dcb_booklet_space (booklet, DCB_PAGE_GAP);
}

static gboolean
takes_diagram (Writer *writer, const DcbTurnRow *turn, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  gboolean turn_has_one = writer->pictured != NULL && dcb_node_turn_end (writer->pictured) == turn->last;
  gboolean is_notable =
      notes->comment[DCB_BY_PERSON] != NULL || notes->mark == DCB_MARK_BLUNDER || notes->mark == DCB_MARK_BRILLIANT;

  if (notes->diagram)
    return TRUE;
  if (writer->diagrams_left == 0 || is_turning_point (writer, node) ||
      (notes->n_drawings == 0 && (turn->depth > 0 || turn_has_one || !is_notable)))
    return FALSE;
  writer->diagrams_left--;
  return TRUE;
}

/* The comment on a turning point comes first, since text can fill the end of a column and a diagram cannot. */
static void
write_notes (Writer *writer, const DcbTurnRow *turn, const DcbNode *node)
{
  gboolean pictured = takes_diagram (writer, turn, node);
  g_autofree char *move = turn->n_pieces > 1 && !pictured ? dcb_node_caption (writer->game, node) : NULL;

  if (pictured)
    {
      dcb_booklet_add_diagram (writer->booklet, writer->chapter, node);
      writer->pictured = node;
    }
  write_comments (writer->booklet, writer->game, node, move);
  if (is_turning_point (writer, node))
    dcb_booklet_add_choice (writer->booklet, writer->game, node);
}

/* A puzzle's first turn names every line, since finding them is the task. */
static char *
spell_out (const DcbRules *rules, const DcbTurnRow *turn)
{
  GString *text = g_string_new (NULL);

  for (const DcbPiece *piece = turn->pieces; piece < turn->pieces + turn->n_pieces; piece++)
    for (const DcbNode *node = piece->first; node != piece->last->next; node = node->next)
      {
        g_autofree char *label = dcb_move_label (rules, &node->move);

        g_string_append_printf (text, "%s%s%s", text->len > 0 ? ", " : "", label,
                                dcb_marks[dcb_node_notes (node)->mark].symbol);
      }
  return g_string_free (text, FALSE);
}

static void
write_turn (Writer *writer, const DcbTurnRow *turn)
{
  const DcbExportChapter *chapter = writer->chapter;
  g_autofree char *label = chapter->posed != NULL && turn == chapter->turns
                               ? spell_out (writer->game->rules, turn)
                               : dcb_turn_row_label (writer->game->rules, turn, DCB_READ_ALL);
  gboolean leads = FALSE; /* a row stays in one column with what is said of it */

  for (int i = 0; i < turn->n_pieces; i++)
    {
      const DcbNotes *notes = dcb_node_notes (turn->pieces[i].first);

      leads |= notes->comment[DCB_BY_PERSON] != NULL || notes->comment[DCB_BY_COMPUTER] != NULL;
    }
  dcb_booklet_write_row (writer->booklet, turn->first->number, writer->players.colour[turn->seat],
                         writer->players.name[turn->seat], label, leads);
  for (int i = 0; i < turn->n_pieces; i++)
    if (turn->pieces[i].stands_out)
      write_notes (writer, turn, turn->pieces[i].first);
}

static void
write_suggestion (Writer *writer, const DcbNode *first)
{
  const DcbNode *played = first->parent->next;
  g_autofree char *line = dcb_describe_better_line (writer->game, first);

  dcb_booklet_write (writer->booklet, DCB_TYPEFACE_SMALL, line);
  if (first->next != NULL && is_turning_point (writer, played) && dcb_node_suggestion (writer->game, played) == first)
    dcb_booklet_add_outcome (writer->booklet, writer->game, first, dcb_caption_better_line ());
}

const DcbNode *
dcb_booklet_write_turns (DcbBooklet *booklet, const DcbExportChapter *chapter)
{
  const DcbExportOptions *options = booklet->job->options;
  gboolean automatic = !options->no_automatic_diagrams && chapter->posed == NULL;
  g_autoptr (GPtrArray) turning_points = dcb_export_job_turning_points (booklet->job, chapter);
  Writer writer = { booklet, chapter, chapter->game, .turning_points = turning_points,
                    .diagrams_left = automatic ? MOST_AUTOMATIC_DIAGRAMS : 0 };
  gboolean suggested = FALSE;

  dcb_players_from_game (&writer.players, chapter->game);
  for (const DcbTurnRow *turn = chapter->turns; turn < chapter->turns + chapter->n_turns; turn++)
    {
      if (!dcb_export_job_step (booklet->job))
        break;
      if (suggested && turn->depth == booklet->depth && !turn->starts_variation)
        continue;
      if (turn->starts_variation || turn->depth != booklet->depth)
        dcb_booklet_space (booklet, DCB_PAGE_GAP * 2.0 / 3);
      /* An empty block parts its bar from that of the variation above. */
      booklet->depth = turn->depth - turn->starts_variation;
      if (turn->starts_variation)
        dcb_booklet_add (booklet, (DcbBlock){ .leads = TRUE });
      booklet->depth = turn->depth;
      suggested = turn->starts_variation && dcb_node_is_suggestion (turn->first);
      if (turn->starts_variation && !suggested && chapter->posed != NULL)
        /* Translators: in a puzzle's answer, above moves that branch off from it */
        dcb_booklet_write_paragraph (booklet, (DcbParagraph){ DCB_TYPEFACE_SMALL, .leads = TRUE }, _ ("If instead:"));
      if (suggested)
        write_suggestion (&writer, turn->first);
      else
        write_turn (&writer, turn);
    }
  booklet->depth = 0;
  return writer.pictured;
}

static void
write_deals (DcbBooklet *booklet, const DcbGame *game)
{
  int count = game->rules->settings.deal;
  DcbPlayers players;

  if (dcb_start_has_spent (&game->setup.start))
    return;
  dcb_players_from_game (&players, game);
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
        dcb_booklet_write_seat (booklet, players.colour[seat], (DcbParagraph){ DCB_TYPEFACE_SMALL }, text);
      }
  dcb_booklet_space (booklet, DCB_PAGE_GAP);
}

/* A position that was set up cannot be followed without one, whatever the options say. */
static gboolean
start_takes_diagram (const DcbBooklet *booklet, const DcbGame *game)
{
  const DcbNotes *notes = dcb_node_notes (game->root);

  return notes->diagram || game->root->next == NULL || !dcb_start_is_empty (&game->setup.start) ||
         !game->rules->traits.even_worth || (notes->n_drawings > 0 && !booklet->job->options->no_automatic_diagrams);
}

void
dcb_booklet_write_game (DcbBooklet *booklet, const DcbExportChapter *chapter)
{
  const DcbGame *game = chapter->game;
  const DcbNode *last = dcb_node_last (game->root), *pictured;
  gboolean is_bare = last == game->root && dcb_node_notes (last)->comment[DCB_BY_PERSON] == NULL;
  g_autofree char *result = NULL;
  DcbPosition end;

  if (!booklet->job->options->no_summary)
    dcb_booklet_write_overview (booklet, game);
  dcb_booklet_set_columns (booklet, dcb_booklet_is_wide (game) || is_bare ? 1 : 2);
  if (start_takes_diagram (booklet, game))
    dcb_booklet_add_diagram (booklet, chapter, game->root);
  else
    write_deals (booklet, game);
  write_comments (booklet, game, game->root, NULL);
  pictured = dcb_booklet_write_turns (booklet, chapter);
  dcb_game_final_position (game, &end);
  if (last != game->root && last != pictured && !booklet->job->options->no_automatic_diagrams)
    dcb_booklet_add_diagram (booklet, chapter, last);
  if (end.step == DCB_STEP_OVER || (last != game->root && dcb_start_is_empty (&game->setup.start)))
    result = dcb_game_describe_result (game, &end);
  dcb_booklet_write (booklet, DCB_TYPEFACE_RESULT, result);
}
