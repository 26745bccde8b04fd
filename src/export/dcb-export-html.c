/* One web page: the files in viewer/, and the game as data. The page knows no rules, so each move says what it
 * changes. viewer.js describes the data. */
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "dcb-annotate.h"
#include "dcb-diagram.h"
#include "dcb-figure-words.h"
#include "dcb-moves.h"
#include "dcb-reasons.h"
#include "dcb-values.h"
#include "dcb-viewer-resources.h"
#include "dcb-words.h"
#include "dcb-writers.h"

/* Takes the object. With no "<" left in it, no text can end the script element. */
static void
append_json (GString *out, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '<')
      g_string_append (out, "\\u003c");
    else
      g_string_append_c (out, *at);
  json_object_unref (object);
}

void
dcb_json_take_text (JsonObject *object, const char *key, char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  g_free (text);
}

JsonArray *
dcb_json_add_array (JsonObject *object, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, key, array);
  return array;
}

static void
add_lines (JsonObject *object, const char *key, const DcbRules *rules, const DcbLines *lines)
{
  JsonArray *array = dcb_json_add_array (object, key);

  DCB_FOR_EACH_LINE (line, lines, rules->words)
    json_array_add_string_element (array, dcb_grid_line_name (&rules->board.grid, line).text);
}

static void
add_cards (JsonObject *object, const char *key, const DcbRules *rules, const DcbCard *cards, int count)
{
  JsonArray *array = dcb_json_add_array (object, key);

  for (int i = 0; i < count; i++)
    json_array_add_int_element (array, cards[i] == DCB_CARD_UNKNOWN ? -1 : cards[i]);
}

static void
add_seats (JsonObject *step, const DcbPosition *position)
{
  JsonArray *seats = dcb_json_add_array (step, "seats");

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    {
      JsonObject *cards = json_object_new ();
      DcbCard hand[DCB_MAX_DEAL];

      add_cards (cards, "table", position->rules, position->seats[seat].table, position->seats[seat].n_table);
      add_cards (cards, "hand", position->rules, hand, dcb_position_list_hand (position, seat, hand));
      json_array_add_object_element (seats, cards);
    }
}

static void
add_notes (JsonObject *step, const DcbGrid *grid, const DcbNotes *notes)
{
  JsonArray *drawings = notes->n_drawings > 0 ? dcb_json_add_array (step, "drawings") : NULL;

  dcb_json_take_text (step, "comment", g_strdup (notes->comment[DCB_BY_PERSON]));
  dcb_json_take_text (step, "analysis", g_strdup (notes->comment[DCB_BY_COMPUTER]));
  for (int i = 0; i < notes->n_drawings; i++)
    {
      const DcbDrawing *drawing = &notes->drawings[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "kind", dcb_drawing_ids[drawing->kind]);
      json_object_set_int_member (object, "pen", drawing->pen);
      json_object_set_string_member (object, "at", dcb_drawing_place (grid, drawing).text);
      json_object_set_string_member (object, "to", dcb_grid_dot_name (grid, drawing->to).text);
      json_array_add_object_element (drawings, object);
    }
}

static void
add_scores (JsonObject *step, const DcbPosition *position)
{
  JsonArray *scores = dcb_json_add_array (step, "scores");

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    json_array_add_int_element (scores, position->score[seat]);
}

static void
add_line (JsonObject *step, const DcbPosition *before, const DcbPosition *after)
{
  const DcbGrid *grid = &before->rules->board.grid;
  JsonArray *won = dcb_json_add_array (step, "boxes");
  int boxes[2];

  json_object_set_string_member (step, "line", dcb_grid_line_name (grid, after->last_line).text);
  dcb_grid_line_boxes (grid, after->last_line, boxes);
  for (int side = 0; side < 2; side++)
    if (boxes[side] != DCB_NO_BOX && dcb_position_box_owner (after, boxes[side]) >= 0)
      {
        json_array_add_string_element (won, dcb_grid_dot_name (grid, boxes[side]).text);
        json_object_set_int_member (step, "scorer", dcb_position_box_owner (after, boxes[side]));
      }
}

/* Moves the position on from before the node's move to after it. */
/* On a copy, since the walk goes on from the position. */
static void
add_result (JsonObject *step, const DcbGame *game, const DcbNode *node, const DcbPosition *position)
{
  DcbPosition standing;

  dcb_position_copy (&standing, position);
  dcb_game_apply_ending (game, node, &standing);
  if (standing.step == DCB_STEP_OVER)
    dcb_json_take_text (step, "result", dcb_game_describe_result (game, &standing));
}

static JsonObject *
make_step (const DcbGame *game, const DcbNode *node, DcbPosition *position, gboolean public)
{
  JsonObject *step = json_object_new ();
  DcbPosition before = *position;
  DcbView view;

  json_object_set_int_member (step, "number", node->number);
  json_object_set_int_member (step, "seat", node->seat);
  dcb_json_take_text (step, "caption", node->parent != NULL ? dcb_node_caption (game, node) : g_strdup (_ ("Start")));
  dcb_json_take_text (step, "sentence",
                      node->parent != NULL ? dcb_game_describe_move (game, position, &node->move)
                                           : dcb_game_describe_node (game, node));
  if (node->parent != NULL)
    dcb_position_apply (position, &node->move);
  if (node->parent != NULL && node->move.kind == DCB_MOVE_LINE)
    add_line (step, &before, position);
  if (dcb_rules_have_cards (game->rules) && (node->parent == NULL || node->move.n_cards > 0))
    {
      dcb_view_init (&view, position, public ? DCB_EYES_PUBLIC : DCB_EYES_ALL);
      add_seats (step, &view.known);
    }
  if (node->parent == NULL || memcmp (before.score, position->score, sizeof before.score) != 0)
    add_scores (step, position);
  dcb_json_take_text (step, "status", dcb_game_describe_status (game, position));
  if (position->set.binds)
    add_lines (step, "permitted", game->rules, &position->permitted);
  add_result (step, game, node, position);
  dcb_json_take_text (step, "figures", dcb_describe_figures (game, node, DCB_EYES_ALL));
  if (node->next != NULL && dcb_node_is_suggestion (node))
    json_object_set_boolean_member (step, "folded", TRUE);
  add_notes (step, &game->rules->board.grid, dcb_node_notes (node));
  return step;
}

static JsonObject *
make_player (const DcbGame *game, int seat)
{
  const DcbRules *rules = game->rules;
  JsonObject *player = json_object_new ();
  JsonArray *boxes = dcb_json_add_array (player, "boxes");

  json_object_set_string_member (player, "name", dcb_game_player_name (game, seat));
  json_object_set_int_member (player, "colour", game->players[seat].colour);
  add_lines (player, "lines", rules, &game->setup.start.owned[seat]);
  DCB_FOR_EACH_BOX (box, &game->setup.start.won[seat], rules->words)
    json_array_add_string_element (boxes, dcb_grid_dot_name (&rules->board.grid, box).text);
  return player;
}

static JsonObject *
make_values (const DcbRules *rules)
{
  JsonObject *values = json_object_new ();

  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    if (rules->worth[box] != 1)
      json_object_set_int_member (values, dcb_grid_dot_name (&rules->board.grid, box).text, rules->worth[box]);
  return values;
}

static JsonObject *
make_heading (const DcbGame *game)
{
  const DcbRules *rules = game->rules;
  JsonObject *heading = json_object_new ();
  JsonArray *players = dcb_json_add_array (heading, "players");
  JsonArray *cards = dcb_json_add_array (heading, "cards");
  DcbLines ownerless = dcb_start_ownerless (&game->setup.start);

  json_object_set_int_member (heading, "columns", rules->settings.columns);
  json_object_set_int_member (heading, "rows", rules->settings.rows);
  add_lines (heading, "lines", rules, &rules->board.lines);
  dcb_lines_or (&ownerless, &ownerless, &rules->board.starting, rules->words);
  add_lines (heading, "starting", rules, &ownerless);
  json_object_set_object_member (heading, "values", make_values (rules));
  for (int seat = 0; seat < rules->settings.players; seat++)
    json_array_add_object_element (players, make_player (game, seat));
  for (int kind = 0; kind < rules->n_kinds; kind++)
    {
      JsonObject *card = json_object_new ();

      json_object_set_string_member (card, "name", dcb_variant_card_name (rules->variant, kind));
      dcb_json_take_text (card, "help", dcb_rules_explain_card (rules, kind));
      json_object_set_string_member (card, "text", dcb_rules_card_text (rules, kind));
      json_array_add_object_element (cards, card);
    }
  return heading;
}

static void
append_data (GString *out, const DcbGame *game, gboolean public)
{
  const DcbNode *previous = NULL;
  DcbPosition position;

  append_json (g_string_append (out, "{\"game\":"), make_heading (game));
  append_json (g_string_append (out, ",\"analysis\":"), dcb_json_make_analysis (game));
  g_string_append (out, ",\"steps\":[\n");
  dcb_game_position (game, game->root, &position);
  for (const DcbNode *node = game->root; node != NULL; previous = node, node = dcb_node_walk (node, game->root))
    {
      if (node->parent != previous)
        dcb_game_position (game, node->parent, &position);
      append_json (g_string_append (out, previous != NULL ? ",\n" : ""), make_step (game, node, &position, public));
    }
  g_string_append (out, "]}");
}

static void
append_colour (GString *out, const char *name, int number, DcbColour colour)
{
  g_string_append_printf (out, "--%s%.0d:#%02x%02x%02x;", name, number, (guint) (colour.red * 255),
                          (guint) (colour.green * 255), (guint) (colour.blue * 255));
}

static void
append_theme (GString *out, DcbThemeKind kind)
{
  const DcbTheme *theme = dcb_theme_get (kind);

  g_string_append (out, ":root{");
  append_colour (out, "desk", 0, theme->desk);
  append_colour (out, "paper", 0, theme->paper);
  append_colour (out, "ink", 0, theme->ink);
  append_colour (out, "soft-ink", 0, theme->soft_ink);
  append_colour (out, "rule", 0, theme->rule);
  append_colour (out, "accent", 0, theme->accent);
  append_colour (out, "highlight", 0, theme->highlight);
  for (int i = 0; i < DCB_N_COLOURS; i++)
    append_colour (out, "player-", i + 1, theme->player[i]);
  for (int i = 0; i < DCB_N_PENS; i++)
    append_colour (out, "pen-", i + 1, theme->pen[i]);
  g_string_append (out, "}\n");
}

/* The text ends in a zero, and lives as long as the program. */
static const char *
viewer_file (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (dcb_viewer_get_resource (), path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

/* Fills one {{slot}} of the page. */
static void
fill (GString *out, const char *slot, const DcbGame *game, const DcbExportOptions *options)
{
  static const char *const words[][2] = { { "first", N_ ("First Move") },
                                          { "back", N_ ("Previous Move") },
                                          { "forward", N_ ("Next Move") },
                                          { "last", N_ ("Last Move") },
                                          { "board", N_ ("Board") },
                                          { "moves", N_ ("Moves") },
                                          { "no-script", N_ ("Allow scripts to step through this game.") } };
  g_autofree char *text = NULL;
  g_autofree char *escaped = NULL;

  if (g_str_equal (slot, "data"))
    append_data (out, game, options->public);
  else if (g_str_equal (slot, "script"))
    g_string_append (out, viewer_file ("/viewer/viewer.js"));
  else if (g_str_equal (slot, "style"))
    {
      append_theme (out, DCB_THEME_LIGHT);
      append_theme (g_string_append (out, "@media screen and (prefers-color-scheme: dark){"), DCB_THEME_DARK);
      g_string_append_printf (out, "}\n%s", viewer_file ("/viewer/viewer.css"));
    }
  else if (g_str_equal (slot, "title"))
    text = dcb_game_display_title (game);
  else if (g_str_equal (slot, "occasion"))
    text = dcb_describe_occasion (game);
  else if (g_str_equal (slot, "language"))
    /* Translators: the code of your language, such as “de” or “pt-BR” */
    text = g_strdup (C_ ("language", "en"));
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (slot, words[i][0]))
      text = g_strdup (_ (words[i][1]));
  escaped = g_markup_escape_text (text != NULL ? text : "", -1);
  g_string_append (out, escaped);
}

GBytes *
dcb_write_html (const DcbGame *game, const DcbExportOptions *options, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\{\\{([a-z-]+)\\}\\}", viewer_file ("/viewer/viewer.html"), 0, 0);
  GString *out = g_string_new (NULL);

  for (int i = 0; parts[i] != NULL; i++)
    if (i % 2 == 0)
      g_string_append (out, parts[i]);
    else
      fill (out, parts[i], game, options);
  return g_string_free_to_bytes (out);
}
