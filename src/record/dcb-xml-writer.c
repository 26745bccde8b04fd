#include "dcb-files.h"
#include "dcb-foreign.h"
#include "dcb-game-private.h"
#include "dcb-moves.h"
#include "dcb-values.h"
#include "dcb-words.h"
#include "dcb-xml.h"

enum
{
  MOST_INDENT = 20
};

typedef struct
{
  GString *out;
  gboolean compact; /* no line breaks or indentation */
  int depth;
  const DcbRules *rules;
} Writer;

/* An element that is being written. */
typedef struct
{
  const char *name;
  const DcbForeign *foreign;
  enum
  {
    IN_TAG,
    IN_TEXT,
    IN_CHILDREN
  } state;
} Element;

void
dcb_xml_escape (GString *out, const char *text, gssize length, gboolean attribute)
{
  static const char *const always['>' + 1] = { ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['\r'] = "&#13;" };
  static const char *const quoted['>' + 1] = { ['"'] = "&quot;", ['\n'] = "&#10;", ['\t'] = "&#9;" };
  const char *end = text + (length >= 0 ? (gsize) length : strlen (text));

  for (const char *at = text; at < end; at++)
    {
      guchar byte = (guchar) *at;
      const char *escaped = byte > '>' ? NULL : always[byte] != NULL || !attribute ? always[byte] : quoted[byte];

      if (escaped != NULL)
        g_string_append (out, escaped);
      else
        g_string_append_c (out, *at);
    }
}

static void
break_line (Writer *writer)
{
  if (writer->compact)
    return;
  g_string_append_c (writer->out, '\n');
  for (int i = 0; i < MIN (writer->depth, MOST_INDENT); i++)
    g_string_append_len (writer->out, "  ", 2);
}

static void
write_foreign_attributes (Writer *writer, const Element *element)
{
  if (element->foreign != NULL && element->foreign->attributes != NULL)
    g_string_append (writer->out, element->foreign->attributes);
}

static void
enter (Writer *writer, Element *element, gboolean children)
{
  if (element->state != IN_TAG)
    return;
  write_foreign_attributes (writer, element);
  g_string_append_c (writer->out, '>');
  element->state = children ? IN_CHILDREN : IN_TEXT;
  writer->depth += children;
}

static Element
begin (Writer *writer, Element *parent, const char *name, GHashTable *foreign, guint tag)
{
  if (parent != NULL)
    enter (writer, parent, TRUE);
  break_line (writer);
  g_string_append (g_string_append_c (writer->out, '<'), name);
  return (Element){ name, dcb_foreign_find (foreign, name, tag), IN_TAG };
}

static void
end (Writer *writer, Element *element, gboolean holds_text)
{
  if (element->foreign != NULL && element->foreign->children != NULL)
    {
      enter (writer, element, !holds_text);
      if (!holds_text)
        break_line (writer);
      g_string_append (writer->out, element->foreign->children->str);
    }
  if (element->state == IN_TAG)
    {
      write_foreign_attributes (writer, element);
      g_string_append (writer->out, "/>");
      return;
    }
  if (element->state == IN_CHILDREN)
    {
      writer->depth--;
      break_line (writer);
    }
  g_string_append (writer->out, "</");
  g_string_append_c (g_string_append (writer->out, element->name), '>');
}

/* Returns where to append a value that needs no escaping; close_attribute() follows. */
static GString *
open_attribute (Writer *writer, const char *name)
{
  g_string_append (g_string_append_c (writer->out, ' '), name);
  return g_string_append (writer->out, "=\"");
}

static void
close_attribute (Writer *writer)
{
  g_string_append_c (writer->out, '"');
}

static void
attribute (Writer *writer, const char *name, const char *value)
{
  dcb_xml_escape (open_attribute (writer, name), value, -1, TRUE);
  close_attribute (writer);
}

static void
number_attribute (Writer *writer, const char *name, guint64 value)
{
  g_string_append_printf (open_attribute (writer, name), "%" G_GUINT64_FORMAT "\"", value);
}

/* A variant's words have not been through the game's setters. */
static void
name_attribute (Writer *writer, const char *name)
{
  g_autofree char *clean = dcb_text_clean (name);

  attribute (writer, "name", clean);
}

static void
end_with_text (Writer *writer, Element *element, const char *text)
{
  if (*text != '\0')
    enter (writer, element, FALSE);
  dcb_xml_escape (writer->out, text, -1, FALSE);
  end (writer, element, TRUE);
}

/* Writes nothing when there is neither text nor foreign XML. */
static void
write_text (Writer *writer, Element *parent, const char *name, GHashTable *foreign, guint tag, const char *text)
{
  Element element;

  if (*text == '\0' && dcb_foreign_find (foreign, name, tag) == NULL)
    return;
  element = begin (writer, parent, name, foreign, tag);
  end_with_text (writer, &element, text);
}

static void
write_settings (Writer *writer, Element *parent, const char *name, const DcbVariant *variant, GHashTable *foreign)
{
  Element element = begin (writer, parent, name, foreign, 0);

  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    {
      int value = dcb_setting_get (setting, &variant->settings);
      g_autofree char *text = dcb_setting_format (setting, value);

      if (g_str_equal (setting->element, name) && !(setting->added_later && value == setting->standard))
        attribute (writer, setting->key, text);
    }
  end (writer, &element, FALSE);
}

static void
write_variant (Writer *writer, Element *parent, const DcbVariant *variant, GHashTable *foreign)
{
  g_autofree char *description = dcb_text_clean (variant->description);
  g_autoptr (GString) places = g_string_new (NULL);
  Element element = begin (writer, parent, "variant", foreign, 0);
  Element child;

  if (parent == NULL)
    attribute (writer, "format", "1");
  name_attribute (writer, variant->name);
  write_text (writer, &element, "description", foreign, 0, description);
  write_settings (writer, &element, "board", variant, foreign);
  child = begin (writer, &element, "deck", foreign, 0);
  /* Cards after the force came later, and older versions would refuse their names. */
  for (int card = 0; card < DCB_BUILT_IN_CARDS; card++)
    if (card <= DCB_CARD_FORCE || variant->deck[card] > 0)
      number_attribute (writer, dcb_built_in_cards[card].id, variant->deck[card]);
  end (writer, &child, FALSE);
  write_settings (writer, &element, "rules", variant, foreign);
  dcb_append_box_set (places, &variant->cut);
  write_text (writer, &element, "cut", foreign, 0, places->str);
  dcb_append_line_set (g_string_truncate (places, 0), &variant->drawn);
  write_text (writer, &element, "drawn", foreign, 0, places->str);
  for (int card = DCB_BUILT_IN_CARDS; card < variant->n_kinds; card++)
    {
      child = begin (writer, &element, "card", foreign, g_quark_from_string (variant->own[card].id));
      attribute (writer, "id", variant->own[card].id);
      name_attribute (writer, variant->own[card].name);
      number_attribute (writer, "count", variant->deck[card]);
      dcb_append_line_set (g_string_truncate (places, 0), &variant->own[card].region);
      end_with_text (writer, &child, places->str);
    }
  end (writer, &element, FALSE);
}

static void
write_cards (Writer *writer, Element *parent, const char *name, GHashTable *foreign, guint tag, const DcbCard *cards,
             int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  dcb_append_cards (text, writer->rules->variant, cards, count);
  write_text (writer, parent, name, foreign, tag, text->str);
}

static void
write_player (Writer *writer, Element *parent, const DcbGame *game, int seat)
{
  const DcbSettings *settings = &game->rules->settings;
  const DcbGamePlayer *player = &game->players[seat];
  Element element = begin (writer, parent, "player", game->foreign, seat);

  attribute (writer, "name", player->name);
  if (player->computer != NULL)
    attribute (writer, "computer", player->computer);
  if (player->colour != seat)
    number_attribute (writer, "colour", player->colour + 1);
  write_cards (writer, &element, "deal", game->foreign, seat, game->setup.deal[seat], settings->deal);
  if (game->setup.picked[seat])
    write_cards (writer, &element, "reveal", game->foreign, seat, game->setup.reveal[seat], settings->table);
  write_cards (writer, &element, "queue", game->foreign, seat, player->queue, player->n_queue);
  end (writer, &element, FALSE);
}

static void
write_options (Writer *writer, Element *parent, const DcbGame *game)
{
  const DcbGameOptions *options = &game->options;
  g_autoptr (GString) choosers = g_string_new (NULL);
  g_autoptr (GString) times = g_string_new (NULL);
  Element element = begin (writer, parent, "play-options", game->foreign, 0);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      char seconds[G_ASCII_DTOSTR_BUF_SIZE];

      if (options->choosing_refills >> seat & 1)
        g_string_append_printf (choosers, " %d", seat + 1);
      g_ascii_formatd (seconds, sizeof seconds, "%.12g", (double) options->time_left[seat] / 1000);
      g_string_append_printf (times, " %s", seconds);
    }
  attribute (writer, "preview", options->preview ? "on" : "off");
  if (choosers->len > 0)
    attribute (writer, "choose-refills", choosers->str + 1);
  if (options->timed)
    attribute (writer, "time-left", times->str + 1);
  end (writer, &element, FALSE);
}

static void
write_drawing (Writer *writer, Element *parent, const DcbNode *node, int index)
{
  const DcbDrawing *drawing = &node->notes->drawings[index];
  const DcbGrid *grid = &writer->rules->board.grid;
  Element element = begin (writer, parent, dcb_drawing_ids[drawing->kind], node->foreign, index);

  attribute (writer, drawing->kind == DCB_DRAWING_ARROW ? "from" : "at", dcb_drawing_place (grid, drawing).text);
  if (drawing->kind == DCB_DRAWING_ARROW)
    attribute (writer, "to", dcb_grid_dot_name (grid, drawing->to).text);
  if (drawing->pen != DCB_INK_GREEN)
    attribute (writer, "pen", dcb_pen_ids[drawing->pen]);
  end (writer, &element, FALSE);
}

static void
write_author (Writer *writer, DcbAuthor by)
{
  if (by != DCB_BY_PERSON)
    attribute (writer, "by", dcb_author_ids[by]);
}

static void
write_notes (Writer *writer, Element *parent, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  Element element;

  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes->comment[by] != NULL || dcb_foreign_find (node->foreign, "comment", by) != NULL)
      {
        element = begin (writer, parent, "comment", node->foreign, by);
        write_author (writer, by);
        end_with_text (writer, &element, notes->comment[by] != NULL ? notes->comment[by] : "");
      }
  for (int i = 0; i < notes->n_drawings; i++)
    write_drawing (writer, parent, node, i);
  if (notes->evaluation.certainty == DCB_UNEVALUATED)
    return;
  element = begin (writer, parent, "evaluation", node->foreign, 0);
  dcb_append_boxes (open_attribute (writer, "value"), notes->evaluation.value);
  close_attribute (writer);
  if (notes->evaluation.certainty == DCB_EXACT)
    attribute (writer, "exact", "yes");
  if (notes->evaluation.loss != 0)
    {
      dcb_append_boxes (open_attribute (writer, "loss"), notes->evaluation.loss);
      close_attribute (writer);
    }
  write_author (writer, DCB_BY_COMPUTER);
  end (writer, &element, FALSE);
}

static Element
begin_move (Writer *writer, Element *parent, const DcbMove *move, GHashTable *foreign)
{
  Element element = begin (writer, parent, dcb_move_kind_id (move->kind), foreign, 0);

  if (move->kind == DCB_MOVE_LINE)
    attribute (writer, "at", dcb_grid_line_name (&writer->rules->board.grid, move->line).text);
  else if (move->kind != DCB_MOVE_PASS)
    {
      dcb_append_cards (open_attribute (writer, move->kind == DCB_MOVE_PLAY ? "table" : "card"), writer->rules->variant,
                        move->cards, move->n_cards);
      close_attribute (writer);
    }
  if (move->backed)
    attribute (writer, "hand", dcb_built_in_cards[DCB_CARD_FORCE].id);
  return element;
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
write_line (Writer *writer, Element *parent, const DcbNode *node)
{
  for (; node != NULL; node = node->next)
    {
      const DcbNotes *notes = dcb_node_notes (node);
      Element element = begin_move (writer, parent, &node->move, node->foreign);

      if (notes->mark != DCB_MARK_NONE)
        {
          attribute (writer, "mark", dcb_marks[notes->mark].id);
          write_author (writer, notes->mark_by);
        }
      write_notes (writer, &element, node);
      for (const DcbNode *other = node->parent->next == node ? node->sibling : NULL; other != NULL;
           other = other->sibling)
        {
          Element variation = begin (writer, &element, "variation", other->foreign, 0);

          write_author (writer, other->author);
          write_line (writer, &variation, other);
          end (writer, &variation, FALSE);
        }
      end (writer, &element, FALSE);
    }
}
/* NOLINTEND(misc-no-recursion) */

static Writer
begin_file (const DcbRules *rules, gboolean compact)
{
  return (Writer){ g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>"), compact, 0, rules };
}

static GBytes *
end_file (Writer *writer)
{
  return g_string_free_to_bytes (g_string_append_c (writer->out, '\n'));
}

static GBytes *
write_game (const DcbGame *game, gboolean compact)
{
  Writer writer = begin_file (game->rules, compact);
  Element element = begin (&writer, NULL, "game", game->foreign, 0);

  attribute (&writer, "format", "1");
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (*game->details[detail] != '\0')
      attribute (&writer, dcb_detail_ids[detail], game->details[detail]);
  if (game->has_seed)
    number_attribute (&writer, "seed", game->seed);
  write_variant (&writer, &element, game->rules->variant, game->foreign);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    write_player (&writer, &element, game, seat);
  write_cards (&writer, &element, "stock", game->foreign, 0, game->setup.stock, game->setup.n_stock);
  if (game->options.stated)
    write_options (&writer, &element, game);
  if (!dcb_game_is_picking (game))
    {
      Element moves = begin (&writer, &element, "moves", game->root->foreign, 0);

      number_attribute (&writer, "first", game->setup.first + 1);
      write_notes (&writer, &moves, game->root);
      write_line (&writer, &moves, game->root->next);
      end (&writer, &moves, FALSE);
    }
  end (&writer, &element, FALSE);
  return end_file (&writer);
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

GBytes *
dcb_xml_write_variant (const DcbVariant *variant, GHashTable *foreign)
{
  Writer writer = begin_file (NULL, FALSE);

  write_variant (&writer, NULL, variant, foreign);
  return end_file (&writer);
}

GBytes *
dcb_variant_write (const DcbVariant *variant)
{
  return dcb_xml_write_variant (variant, NULL);
}

char *
dcb_move_to_xml (const DcbRules *rules, const DcbMove *move)
{
  Writer writer = { g_string_new (NULL), TRUE, 0, rules };
  Element element = begin_move (&writer, NULL, move, NULL);

  end (&writer, &element, FALSE);
  return g_string_free (writer.out, FALSE);
}
