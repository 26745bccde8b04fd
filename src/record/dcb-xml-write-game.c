#include "dcb-figures.h"
#include "dcb-files.h"
#include "dcb-game-private.h"
#include "dcb-moves.h"
#include "dcb-note-flags.h"
#include "dcb-puzzle-terms.h"
#include "dcb-values.h"
#include "dcb-words.h"
#include "dcb-xml-writer.h"

static void
write_cards (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign, guint tag,
             const DcbCard *cards, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  dcb_append_cards (text, writer->rules->variant, cards, count);
  dcb_xml_put_text (writer, parent, name, foreign, tag, text->str);
}

static void
write_player (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game, int seat)
{
  const DcbSettings *settings = &game->rules->settings;
  const DcbGamePlayer *player = &game->players[seat];
  gboolean dealt = !dcb_start_has_spent (&game->setup.start); /* otherwise the position holds the cards */
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, "player", game->foreign, seat);

  dcb_xml_put_attribute (writer, "name", player->name);
  if (player->computer != NULL)
    dcb_xml_put_attribute (writer, "computer", player->computer);
  if (player->colour != seat)
    dcb_xml_put_number (writer, "colour", player->colour + 1);
  if (dealt)
    write_cards (writer, &element, "deal", game->foreign, seat, game->setup.deal[seat],
                 dcb_setup_count_dealt (&game->setup, game->rules, seat));
  if (dealt && game->setup.picked[seat])
    write_cards (writer, &element, "reveal", game->foreign, seat, game->setup.reveal[seat], settings->table);
  write_cards (writer, &element, "queue", game->foreign, seat, player->queue, player->n_queue);
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_drawing (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbNode *node, int index)
{
  const DcbDrawing *drawing = &node->notes->drawings[index];
  const DcbGrid *grid = &writer->rules->board.grid;
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, dcb_drawing_ids[drawing->kind], node->foreign, index);

  dcb_xml_put_attribute (writer, drawing->kind == DCB_DRAWING_ARROW ? "from" : "at",
                         dcb_drawing_place (grid, drawing).text);
  if (drawing->kind == DCB_DRAWING_ARROW)
    dcb_xml_put_attribute (writer, "to", dcb_grid_dot_name (grid, drawing->to).text);
  if (drawing->pen != DCB_INK_GREEN)
    dcb_xml_put_attribute (writer, "pen", dcb_pen_ids[drawing->pen]);
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_flag (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbNode *node, DcbNoteFlag flag)
{
  g_autofree char *what = dcb_note_flag_spell (node->notes, flag);
  DcbXmlOpenElement element;

  if (what == NULL)
    return;
  element = dcb_xml_begin (writer, parent, dcb_note_flag_ids[flag], node->foreign, 0);
  if (*what != '\0')
    dcb_xml_put_attribute (writer, "what", what);
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_author (DcbXmlWriter *writer, DcbAuthor by)
{
  if (by != DCB_BY_PERSON)
    dcb_xml_put_attribute (writer, "by", dcb_author_ids[by]);
}

static void
write_figures (DcbXmlWriter *writer, DcbXmlOpenElement *element, DcbCertainty certainty, DcbFigures figures)
{
  for (int figure = 0; figure < DCB_FIGURES; figure++)
    {
      if (*figures.text[figure] != '\0')
        dcb_xml_put_attribute (writer, dcb_figure_ids[figure], figures.text[figure]);
      if (figure == DCB_FIGURE_VALUE && certainty != DCB_ESTIMATED)
        dcb_xml_put_attribute (writer, dcb_certainty_ids[certainty - DCB_ESTIMATED], "yes");
    }
  write_author (writer, DCB_BY_COMPUTER);
  dcb_xml_end (writer, element, FALSE);
}

static void
write_notes (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  DcbXmlOpenElement element;

  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes->comment[by] != NULL || dcb_foreign_find (node->foreign, "comment", by) != NULL)
      {
        element = dcb_xml_begin (writer, parent, "comment", node->foreign, by);
        write_author (writer, by);
        dcb_xml_end_with_text (writer, &element, notes->comment[by] != NULL ? notes->comment[by] : "");
      }
  for (int i = 0; i < notes->n_drawings; i++)
    write_drawing (writer, parent, node, i);
  for (int flag = 0; node->notes != NULL && flag < DCB_FLAGS; flag++)
    write_flag (writer, parent, node, flag);
  if (notes->evaluation.certainty != DCB_UNEVALUATED)
    {
      element = dcb_xml_begin (writer, parent, "evaluation", node->foreign, 0);
      write_figures (writer, &element, notes->evaluation.certainty, dcb_evaluation_spell (&notes->evaluation));
    }
  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    if (notes->judgement[sight].certainty != DCB_UNEVALUATED)
      {
        element = dcb_xml_begin (writer, parent, "judgement", node->foreign, sight);
        write_figures (writer, &element, notes->judgement[sight].certainty,
                       dcb_judgement_spell (&notes->judgement[sight], sight));
      }
}

static DcbXmlOpenElement
begin_move (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbMove *move, GHashTable *foreign)
{
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, dcb_move_kind_id (move->kind), foreign, 0);

  if (move->kind == DCB_MOVE_LINE)
    dcb_xml_put_attribute (writer, "at", dcb_grid_line_name (&writer->rules->board.grid, move->line).text);
  else if (move->kind != DCB_MOVE_PASS)
    {
      dcb_append_cards (dcb_xml_begin_value (writer, move->kind == DCB_MOVE_PLAY ? "table" : "card"),
                        writer->rules->variant, move->cards, move->n_cards);
      dcb_xml_end_value (writer);
    }
  if (move->backed)
    dcb_xml_put_attribute (writer, "hand", dcb_built_in_cards[DCB_CARD_FORCE].id);
  return element;
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
write_line (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbNode *node)
{
  for (; node != NULL; node = node->next)
    {
      const DcbNotes *notes = dcb_node_notes (node);
      DcbXmlOpenElement element = begin_move (writer, parent, &node->move, node->foreign);

      if (notes->mark != DCB_MARK_NONE)
        {
          dcb_xml_put_attribute (writer, "mark", dcb_marks[notes->mark].id);
          write_author (writer, notes->mark_by);
        }
      write_notes (writer, &element, node);
      for (const DcbNode *other = node->parent->next == node ? node->sibling : NULL; other != NULL;
           other = other->sibling)
        {
          DcbXmlOpenElement variation = dcb_xml_begin (writer, &element, "variation", other->foreign, 0);

          write_author (writer, other->author);
          write_line (writer, &variation, other);
          dcb_xml_end (writer, &variation, FALSE);
        }
      dcb_xml_end (writer, &element, FALSE);
    }
}
/* NOLINTEND(misc-no-recursion) */

static void
write_moves (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  gboolean has_position =
      !dcb_start_is_empty (&game->setup.start) || dcb_foreign_find (game->root->foreign, "position", 0) != NULL;
  DcbXmlOpenElement element;

  if (dcb_game_is_picking (game) && !has_position)
    return;
  element = dcb_xml_begin (writer, parent, "moves", game->root->foreign, 0);
  if (!dcb_game_is_picking (game))
    dcb_xml_put_number (writer, "first", game->setup.first + 1);
  if (has_position)
    dcb_xml_put_position (writer, &element, game);
  write_notes (writer, &element, game->root);
  write_line (writer, &element, game->root->next);
  dcb_xml_end (writer, &element, FALSE);
}

static void
write_pool (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  g_autoptr (GString) cards = g_string_new (NULL);

  dcb_append_cards (cards, game->rules->variant, game->setup.pool, game->setup.n_pool);
  if (game->rules->settings.dealing == DCB_DEALING_DRAFT)
    dcb_xml_put_numbered_text (writer, parent, "pool", game->foreign, 0, "first", game->setup.first_drafter + 1,
                               cards->str);
}

static void
put_game (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  DcbXmlOpenElement element = dcb_xml_begin (writer, parent, "game", game->foreign, 0);

  writer->rules = game->rules;
  dcb_xml_put_attribute (writer, "format", "1");
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (*game->details[detail] != '\0')
      dcb_xml_put_attribute (writer, dcb_detail_ids[detail], game->details[detail]);
  if (game->has_seed)
    dcb_xml_put_number (writer, "seed", game->seed);
  if (game->made_as != DCB_MADE_AS_GAME)
    dcb_xml_put_attribute (writer, "made-as", dcb_made_as_ids[game->made_as]);
  dcb_xml_put_variant (writer, &element, game->rules->variant, game->foreign);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    write_player (writer, &element, game, seat);
  write_pool (writer, &element, game);
  write_cards (writer, &element, "stock", game->foreign, 0, game->setup.stock, game->setup.n_stock);
  dcb_xml_put_options (writer, &element, game);
  dcb_xml_put_match (writer, &element, game);
  write_moves (writer, &element, game);
  dcb_xml_put_ending (writer, &element, game);
  dcb_xml_put_luck (writer, &element, game);
  dcb_xml_put_puzzle (writer, &element, game);
  dcb_xml_end (writer, &element, FALSE);
}

static GBytes *
write_game (const DcbGame *game, gboolean compact)
{
  DcbXmlWriter writer = dcb_xml_begin_file (NULL, compact);

  put_game (&writer, NULL, game);
  return dcb_xml_end_file (&writer);
}

static GBytes *
write_book (const DcbBook *book, gboolean compact)
{
  DcbXmlWriter writer = dcb_xml_begin_file (NULL, compact);
  DcbXmlOpenElement element = dcb_xml_begin (&writer, NULL, "study", book->foreign, 0);

  dcb_xml_put_attribute (&writer, "format", "1");
  if (*book->title != '\0')
    dcb_xml_put_attribute (&writer, "title", book->title);
  dcb_xml_put_text (&writer, &element, "description", book->foreign, 0, book->description);
  for (guint i = 0; i < book->chapters->len; i++)
    put_game (&writer, &element, book->chapters->pdata[i]);
  dcb_xml_end (&writer, &element, FALSE);
  return dcb_xml_end_file (&writer);
}

GBytes *
dcb_book_write (const DcbBook *book)
{
  g_autoptr (GBytes) indented = write_book (book, FALSE);

  return g_bytes_get_size (indented) <= DCB_LIMIT_FILE ? g_steal_pointer (&indented) : write_book (book, TRUE);
}

GBytes *
dcb_game_write (const DcbGame *game)
{
  g_autoptr (GBytes) indented = write_game (game, FALSE);

  return g_bytes_get_size (indented) <= DCB_LIMIT_FILE ? g_steal_pointer (&indented) : write_game (game, TRUE);
}

gsize
dcb_game_measure (const DcbGame *game)
{
  g_autoptr (GBytes) bytes = write_game (game, TRUE);

  return g_bytes_get_size (bytes);
}

char *
dcb_move_to_xml (const DcbRules *rules, const DcbMove *move)
{
  DcbXmlWriter writer = { g_string_new (NULL), TRUE, 0, rules };
  DcbXmlOpenElement element = begin_move (&writer, NULL, move, NULL);

  dcb_xml_end (&writer, &element, FALSE);
  return g_string_free (writer.out, FALSE);
}
