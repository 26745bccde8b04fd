#include "dcb-error.h"
#include "dcb-figures.h"
#include "dcb-library.h"
#include "dcb-moves.h"
#include "dcb-note-flags.h"
#include "dcb-play-fields.h"
#include "dcb-puzzle-terms.h"
#include "dcb-text.h"
#include "dcb-values.h"

enum
{
  MOST_INDENT = 8
};

const char *const dcb_text_seat_keys[DCB_SEAT_FIELDS] = { "Player",     "Computer",    "Colour",      "Deal",
                                                          "Table",      "Queue",       "Start-lines", "Start-boxes",
                                                          "Head-start", "Start-table", "Start-hand",  "Forces-spent" };

static void
append_enclosed (GString *out, const char *text, char opening, char closing)
{
  g_string_append_c (out, opening);
  for (; *text != '\0'; text++)
    if (*text == '\r' || (*text == '\n' && closing == '"'))
      g_string_append (out, *text == '\r' ? "\\r" : "\\n");
    else
      g_string_append_c (*text == closing || *text == '\\' ? g_string_append_c (out, '\\') : out, *text);
  g_string_append_c (out, closing);
}

/* In quotes only if it would not read back the same without. */
static void
write_value (GString *out, const char *key, const char *text, gboolean quoted)
{
  g_autofree char *value = dcb_text_clean (text);
  gsize length = strlen (value);

  g_string_append_printf (out, "%c%s:%s", g_ascii_toupper (*key), key + 1, length > 0 ? " " : "");
  if (length > 0 && (quoted || *value == '"' || g_ascii_isspace (*value) || g_ascii_isspace (value[length - 1]) ||
                     strpbrk (value, "\r\n") != NULL))
    append_enclosed (out, value, '"', '"');
  else
    g_string_append (out, value);
  g_string_append_c (out, '\n');
}

static void
write_field (GString *out, const char *key, const char *text)
{
  write_value (out, key, text, FALSE);
}

/* Outside a move list, nothing tells the reader that this program wrote it, so it must not pass for more headings or
 * moves. */
static void
write_lone_field (GString *out, const char *key, const char *text)
{
  write_value (out, key, text, strchr (text, ':') != NULL || strstr (text, " 1. ") != NULL);
}

/* Writes a list unless it is empty, and empties it. */
static void
flush_list (GString *out, const char *key, GString *list)
{
  if (list->len > 0)
    write_field (out, key, g_strstrip (list->str));
  g_string_truncate (list, 0);
}

static void
list_changes (GString *list, const DcbVariant *variant, const DcbVariant *base)
{
  for (const DcbSetting *setting = dcb_settings; setting < dcb_settings + dcb_n_settings; setting++)
    {
      int value = dcb_setting_get (setting, &variant->settings);
      g_autofree char *text = dcb_setting_format (setting, value);

      if (value != dcb_setting_get (setting, &base->settings))
        g_string_append_printf (list, " %s=%s", setting->key, text);
    }
  for (int card = 0; card < variant->n_kinds; card++)
    if (variant->deck[card] != base->deck[card])
      g_string_append_printf (list, " deck.%s=%d", dcb_variant_card_id (variant, card), variant->deck[card]);
}

/* Box values and cards' parts. A base has none. */
static void
list_parts (GString *list, const DcbVariant *variant)
{
  for (int box = 0; box < DCB_MAX_DOTS; box++)
    if (variant->worth[box] != 1)
      g_string_append_printf (list, " worth.%s=%d", dcb_grid_dot_name (&dcb_largest_grid, box).text,
                              variant->worth[box]);
  DCB_FOR_EACH_OWN_CARD (card, variant)
    for (int part = 0; dcb_card_part_keys[part] != NULL; part++)
      {
        g_autofree char *text = dcb_own_card_get_part (&variant->own[card], part);

        if (text != NULL)
          g_string_append_printf (list, " card.%s.%s=%s", variant->own[card].id, dcb_card_part_keys[part],
                                  g_strdelimit (text, " ", '+'));
      }
}

/* Whether it is more than settings and counts. */
static gboolean
has_additions (const DcbVariant *variant)
{
  g_autoptr (DcbVariant) bare = dcb_variant_new ();

  bare->settings = variant->settings;
  memcpy (bare->deck, variant->deck, sizeof bare->deck);
  return !dcb_variant_same_rules (bare, variant);
}

/* As a built-in variant and what differs from it. */
static void
write_variant (GString *out, const DcbVariant *variant, void (*write_text) (GString *, const char *, const char *))
{
  g_autoptr (DcbVariant) base = dcb_variant_built_in (variant->name);
  g_autoptr (GString) list = g_string_new (NULL);

  /* Cuts, values and cards can only be added to a base, so one that has them serves only unchanged. */
  if (base == NULL || (has_additions (base) && !dcb_variant_same_rules (base, variant)))
    {
      dcb_variant_free (base);
      base = dcb_variant_built_in ("standard");
    }
  write_text (out, "Variant", base->name);
  if (!g_str_equal (variant->name, base->name))
    write_text (out, "Called", variant->name);
  if (!g_str_equal (variant->description, base->description))
    write_text (out, "Description", variant->description);
  if (dcb_variant_same_rules (base, variant))
    return;
  dcb_append_box_set (list, &variant->cut);
  flush_list (out, "Cut", list);
  dcb_append_line_set (list, &variant->drawn);
  flush_list (out, "Drawn", list);
  DCB_FOR_EACH_OWN_CARD (card, variant)
    {
      g_string_append_printf (list, "%s%s%s", variant->own[card].id, *variant->own[card].name != '\0' ? " " : "",
                              variant->own[card].name);
      write_text (out, "Card", list->str);
      if (*variant->own[card].text != '\0')
        write_text (out, "Card-text", variant->own[card].text);
      dcb_append_line_set (g_string_truncate (list, 0), &variant->own[card].region);
      flush_list (out, "Region", list);
    }
  list_changes (list, variant, base);
  flush_list (out, "Set", list);
  list_parts (list, variant);
  flush_list (out, "Set", list);
}

char *
dcb_variant_write_text (const DcbVariant *variant)
{
  GString *out = g_string_new (NULL);

  write_variant (out, variant, write_lone_field);
  return g_string_free (out, FALSE);
}

static void
write_cards (GString *out, const DcbGame *game, const char *key, const DcbCard *cards, int count)
{
  g_autoptr (GString) list = g_string_new (NULL);

  dcb_append_cards (list, game->rules->variant, cards, count);
  flush_list (out, key, list);
}

/* Takes the text, which may be NULL. */
static void
write_if_given (GString *out, const char *key, char *text)
{
  if (text != NULL)
    write_field (out, key, text);
  g_free (text);
}

static void
write_player (GString *out, const DcbGame *game, int seat)
{
  const DcbGamePlayer *player = &game->players[seat];
  const char *const *keys = dcb_text_seat_keys;
  const DcbStart *start = &game->setup.start;
  gboolean dealt = !dcb_start_has_spent (start);
  g_autoptr (GString) places = g_string_new (NULL);

  write_field (out, keys[DCB_FIELD_NAME], player->name);
  if (player->computer != NULL)
    write_field (out, keys[DCB_FIELD_COMPUTER], player->computer);
  if (player->colour != seat)
    g_string_append_printf (out, "%s: %d\n", keys[DCB_FIELD_COLOUR], player->colour + 1);
  if (dealt)
    write_cards (out, game, keys[DCB_FIELD_DEAL], game->setup.deal[seat],
                 dcb_setup_count_dealt (&game->setup, game->rules, seat));
  if (dealt && game->setup.picked[seat])
    write_cards (out, game, keys[DCB_FIELD_REVEAL], game->setup.reveal[seat], game->rules->settings.table);
  write_cards (out, game, keys[DCB_FIELD_QUEUE], player->queue, player->n_queue);
  dcb_append_start_lines (places, start, game->rules, seat);
  flush_list (out, keys[DCB_FIELD_LINES], places);
  dcb_append_start_boxes (places, start, game->rules, seat);
  flush_list (out, keys[DCB_FIELD_WON], places);
  if (start->head_start[seat] != 0)
    g_string_append_printf (out, "%s: %d\n", keys[DCB_FIELD_HEAD_START], start->head_start[seat]);
  for (int field = DCB_FIELD_TABLE; field <= DCB_FIELD_SPENT; field++)
    write_if_given (out, keys[field], dcb_seat_field_text (game, seat, field));
}

static void
write_setup (GString *out, const DcbGame *game)
{
  const DcbSetup *setup = &game->setup;
  g_autoptr (GString) opening = g_string_new (NULL);

  dcb_append_start_lines (opening, &setup->start, game->rules, DCB_NOBODY);
  flush_list (out, "Opening", opening);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    write_player (out, game, seat);
  write_cards (out, game, "Draft-pool", setup->pool, setup->n_pool);
  if (setup->n_pool > 0)
    g_string_append_printf (out, "Draft-first: %d\n", setup->first_drafter + 1);
  write_cards (out, game, "Stock", setup->stock, setup->n_stock);
  for (int field = 0; field < DCB_PLAY_FIELDS; field++)
    write_if_given (out, dcb_text_play_keys[field], dcb_play_field_text (game, field));
  if (!dcb_game_is_picking (game))
    g_string_append_printf (out, "First: %d\n", setup->first + 1);
}

static const char *
author_prefix (DcbAuthor by)
{
  return by == DCB_BY_COMPUTER ? "[computer] " : "";
}

static void
write_figures (GString *out, const char *prefix, DcbCertainty certainty, DcbFigures figures)
{
  g_string_append_printf (out, " [%s%s %s", prefix, dcb_certainty_ids[certainty - DCB_ESTIMATED],
                          figures.text[DCB_FIGURE_VALUE]);
  for (int figure = DCB_FIGURE_VALUE + 1; figure < DCB_FIGURES; figure++)
    if (*figures.text[figure] != '\0')
      g_string_append_printf (out, " %s %s", dcb_figure_ids[figure], figures.text[figure]);
  g_string_append_c (out, ']');
}

static void
write_notes (GString *out, const DcbGrid *grid, const DcbNotes *notes)
{
  if (notes->mark != DCB_MARK_NONE)
    g_string_append_printf (out, " %s%s", author_prefix (notes->mark_by), dcb_marks[notes->mark].symbol);
  for (int by = 0; by < DCB_AUTHORS; by++)
    if (notes->comment[by] != NULL)
      append_enclosed (g_string_append (g_string_append_c (out, ' '), author_prefix (by)), notes->comment[by], '{',
                       '}');
  for (int i = 0; i < notes->n_drawings; i++)
    {
      const DcbDrawing *drawing = &notes->drawings[i];

      g_string_append_printf (out, " [%s %s", dcb_drawing_ids[drawing->kind], dcb_drawing_place (grid, drawing).text);
      if (drawing->kind == DCB_DRAWING_ARROW)
        g_string_append_printf (out, " %s", dcb_grid_dot_name (grid, drawing->to).text);
      if (drawing->pen != 0)
        g_string_append_printf (out, " %s", dcb_pen_ids[drawing->pen]);
      g_string_append_c (out, ']');
    }
  for (int flag = 0; flag < DCB_FLAGS; flag++)
    {
      g_autofree char *what = dcb_note_flag_spell (notes, flag);

      if (what != NULL)
        g_string_append_printf (out, " [%s%s%s]", dcb_note_flag_ids[flag], *what != '\0' ? " " : "", what);
    }
  if (notes->evaluation.certainty != DCB_UNEVALUATED)
    write_figures (out, "", notes->evaluation.certainty, dcb_evaluation_spell (&notes->evaluation));
  for (int sight = 0; sight < DCB_SIGHTS; sight++)
    if (notes->judgement[sight].certainty != DCB_UNEVALUATED)
      write_figures (out, "judgement ", notes->judgement[sight].certainty,
                     dcb_judgement_spell (&notes->judgement[sight], sight));
}

static void
write_move (GString *out, const DcbRules *rules, const DcbMove *move)
{
  g_string_append (out, move->kind == DCB_MOVE_LINE ? dcb_grid_line_name (&rules->board.grid, move->line).text
                                                    : dcb_move_kind_id (move->kind));
  for (int i = 0; i < move->n_cards; i++)
    g_string_append_printf (out, "%s%s", i > 0 ? ", " : " ", dcb_variant_card_id (rules->variant, move->cards[i]));
  if (move->backed)
    g_string_append (out, " + force");
}

static void
break_line (GString *out, int depth)
{
  g_string_append_c (out, '\n');
  for (int i = 0; i < MIN (depth, MOST_INDENT); i++)
    g_string_append (out, "   ");
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
write_line (GString *out, const DcbRules *rules, const DcbNode *first, int depth)
{
  for (const DcbNode *node = first; node != NULL; node = node->next)
    {
      if (node != first)
        break_line (out, depth);
      g_string_append_printf (out, "%d. ", node->number);
      write_move (out, rules, &node->move);
      write_notes (out, &rules->board.grid, dcb_node_notes (node));
      for (const DcbNode *other = node->parent->next == node ? node->sibling : NULL; other != NULL;
           other = other->sibling)
        {
          break_line (out, depth + 1);
          g_string_append_c (g_string_append (out, author_prefix (other->author)), '(');
          write_line (out, rules, other, depth + 1);
          g_string_append_c (out, ')');
        }
    }
}
/* NOLINTEND(misc-no-recursion) */

static void
write_ending (GString *out, const DcbGame *game)
{
  DcbEnding ending = dcb_game_ending (game);

  if (ending.kind == DCB_ENDING_NONE)
    return;
  g_string_append_printf (out, "%s[%s", game->root->next == NULL ? "\n" : "", dcb_ending_id (ending.kind));
  if (dcb_ending_has_loser (ending.kind))
    g_string_append_printf (out, " %d", ending.seat + 1);
  g_string_append (out, "]\n");
}

static void
write_game (GString *out, const DcbGame *game)
{
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    if (*game->details[detail] != '\0')
      write_field (out, dcb_detail_ids[detail], game->details[detail]);
  write_variant (out, game->rules->variant, write_field);
  if (game->has_seed)
    g_string_append_printf (out, "Seed: %" G_GUINT64_FORMAT "\n", game->seed);
  write_setup (out, game);
  if (game->root->notes != NULL)
    {
      gsize start = g_string_append_c (out, '\n')->len;

      write_notes (out, &game->rules->board.grid, game->root->notes);
      g_string_append_c (g_string_erase (out, (gssize) start, 1), '\n');
    }
  if (game->root->next != NULL)
    {
      write_line (g_string_append_c (out, '\n'), game->rules, game->root->next, 0);
      g_string_append_c (out, '\n');
    }
  write_ending (out, game);
  if (game->made_as != DCB_MADE_AS_GAME)
    g_string_append_printf (out, "%s[%s]\n", game->root->next == NULL ? "\n" : "", dcb_made_as_ids[game->made_as]);
  dcb_append_puzzle_terms (out, game);
}

/* Takes the text. */
static GBytes *
finish (GString *out, GError **error)
{
  if (out->len <= DCB_LIMIT_FILE)
    return g_string_free_to_bytes (out);
  g_string_free (out, TRUE);
  dcb_fail_limit (error, DCB_LIMIT_FILE);
  return NULL;
}

GBytes *
dcb_game_write_text (const DcbGame *game, GError **error)
{
  GString *out = g_string_new (NULL);

  write_game (out, game);
  return finish (out, error);
}

GBytes *
dcb_book_write_text (const DcbBook *book, GError **error)
{
  GString *out = g_string_new (NULL);

  write_field (out, "Study", book->title);
  if (*book->description != '\0')
    write_field (out, "About", book->description);
  for (guint i = 0; i < book->chapters->len; i++)
    {
      g_string_append_printf (out, "\nChapter: %u\n", i + 1);
      write_game (out, book->chapters->pdata[i]);
    }
  return finish (out, error);
}
