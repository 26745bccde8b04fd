/* A game as data for the web page. The page knows no rules, so each move says what it changes. viewer/data.js
 * describes it. */
#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-chain-words.h"
#include "dcb-diagram.h"
#include "dcb-figure-words.h"
#include "dcb-moves.h"
#include "dcb-page-words.h"
#include "dcb-reasons.h"
#include "dcb-scene.h"
#include "dcb-values.h"
#include "dcb-words.h"
#include "dcb-writers.h"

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

  if (notes->diagram)
    json_object_set_boolean_member (step, "diagram", TRUE);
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

typedef struct
{
  DcbPosition position;
  DcbBoxLook boxes[DCB_MAX_DOTS]; /* as the chains were last shown */
} Walk;

static void
lay_chains (DcbScene *scene, const DcbPosition *position)
{
  static const DcbOverlay overlay = { .chains = TRUE, .hide_permitted = TRUE };
  DcbView view;

  dcb_view_init (&view, position, DCB_EYES_PUBLIC);
  dcb_scene_from_view (scene, &view, NULL, &overlay);
}

static void
jump (Walk *walk, const DcbGame *game, const DcbNode *node, gboolean chains)
{
  DcbScene scene;

  dcb_game_position (game, node, &walk->position);
  if (!chains)
    return;
  lay_chains (&scene, &walk->position);
  memcpy (walk->boxes, scene.box, sizeof walk->boxes);
}

static const char *
name_chain (const DcbBoxLook *look)
{
  return look->state == DCB_BOX_LOOP ? "loop" : look->state == DCB_BOX_CHAIN ? "long" : "short";
}

/* The boxes whose place in a chain has changed. */
static void
add_chains (JsonObject *step, Walk *walk)
{
  const DcbRules *rules = walk->position.rules;
  JsonArray *changes = dcb_json_add_array (step, "chains");
  DcbScene scene;

  lay_chains (&scene, &walk->position);
  DCB_FOR_EACH_BOX (box, &rules->board.boxes, rules->words)
    {
      const DcbBoxLook *was = &walk->boxes[box], *is = &scene.box[box];
      JsonArray *change;

      if (was->links == is->links && was->length == is->length && (is->links == 0 || was->state == is->state))
        continue;
      change = json_array_new ();
      json_array_add_string_element (change, dcb_grid_dot_name (&rules->board.grid, box).text);
      json_array_add_int_element (change, is->links);
      json_array_add_int_element (change, is->length);
      json_array_add_string_element (change, name_chain (is));
      json_array_add_array_element (changes, change);
    }
  memcpy (walk->boxes, scene.box, sizeof walk->boxes);
}

/* On a copy, since the walk goes on from the position. */
static void
add_result (JsonObject *step, const DcbGame *game, const DcbNode *node, const DcbPosition *position)
{
  DcbPosition standing;

  dcb_position_copy (&standing, position);
  dcb_game_apply_ending (game, node, &standing);
  if (standing.step == DCB_STEP_OVER)
    dcb_json_take_text (step, "result", dcb_game_describe_result (game, &standing));
  else if (!dcb_game_is_picking (game))
    json_object_set_int_member (step, "mover", dcb_position_chooser (position));
}

/* Moves the position on from before the node's move to after it. */
static JsonObject *
make_step (const DcbExportOptions *options, const DcbExportChapter *chapter, const DcbNode *node, Walk *walk)
{
  const DcbGame *game = chapter->game;
  DcbPosition *position = &walk->position;
  gboolean is_start = node->parent == NULL;
  JsonObject *step = json_object_new ();
  DcbPosition before = *position;
  DcbView view;

  json_object_set_int_member (step, "number", node->number);
  json_object_set_int_member (step, "seat", node->seat);
  dcb_json_take_text (step, "caption", is_start ? g_strdup (_ ("Start")) : dcb_node_caption (game, node));
  dcb_json_take_text (step, "sentence",
                      is_start ? dcb_game_describe_node (game, node)
                               : dcb_game_describe_move (game, position, &node->move));
  if (!is_start)
    dcb_position_apply (position, &node->move);
  if (!is_start && node->move.kind == DCB_MOVE_LINE)
    add_line (step, &before, position);
  if (options->chains && (is_start || node->move.kind == DCB_MOVE_LINE))
    add_chains (step, walk);
  if (dcb_rules_have_cards (game->rules) && (is_start || node->move.n_cards > 0))
    {
      dcb_view_init (&view, position, chapter->eyes);
      add_seats (step, &view.known);
    }
  if (is_start || memcmp (before.score, position->score, sizeof before.score) != 0)
    add_scores (step, position);
  dcb_json_take_text (step, "status", dcb_describe_situation (game, position, FALSE));
  dcb_json_take_text (step, "parity", options->chains ? dcb_game_describe_chains (game, position) : NULL);
  if (position->set.binds)
    add_lines (step, "permitted", game->rules, &position->permitted);
  add_result (step, game, node, position);
  if (!options->no_computer && node != chapter->posed)
    dcb_json_take_text (step, "figures", dcb_describe_figures (game, node, DCB_EYES_ALL));
  add_notes (step, &game->rules->board.grid, dcb_node_notes (node));
  return step;
}

static JsonObject *
make_player (const DcbGame *game, int seat, int look)
{
  const DcbRules *rules = game->rules;
  JsonObject *player = json_object_new ();
  JsonArray *boxes = dcb_json_add_array (player, "boxes");

  json_object_set_string_member (player, "name", dcb_game_player_name (game, seat));
  json_object_set_int_member (player, "colour", dcb_look_hue (look));
  json_object_set_string_member (player, "colourName", dcb_colour_name (dcb_look_hue (look)));
  json_object_set_int_member (player, "emblem", look % DCB_N_COLOURS);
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
  DcbPlayers looks;

  dcb_players_from_game (&looks, game);
  dcb_json_take_text (heading, "occasion", dcb_describe_occasion (game, *game->details[DCB_DETAIL_TITLE] != '\0'));
  json_object_set_int_member (heading, "columns", rules->settings.columns);
  json_object_set_int_member (heading, "rows", rules->settings.rows);
  add_lines (heading, "lines", rules, &rules->board.lines);
  dcb_lines_or (&ownerless, &ownerless, &rules->board.starting, rules->words);
  add_lines (heading, "starting", rules, &ownerless);
  json_object_set_object_member (heading, "values", make_values (rules));
  for (int seat = 0; seat < rules->settings.players; seat++)
    json_array_add_object_element (players, make_player (game, seat, looks.colour[seat]));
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
set_index (JsonObject *object, const char *key, GHashTable *indices, const DcbNode *node)
{
  json_object_set_int_member (object, key, GPOINTER_TO_INT (g_hash_table_lookup (indices, node)));
}

static JsonObject *
make_row (const DcbGame *game, const DcbTurnRow *turn, GHashTable *indices)
{
  JsonObject *row = json_object_new ();
  JsonArray *pieces = dcb_json_add_array (row, "pieces");

  set_index (row, "first", indices, turn->first);
  json_object_set_int_member (row, "moves", turn->last->number - turn->first->number + 1);
  json_object_set_int_member (row, "seat", turn->seat);
  json_object_set_int_member (row, "depth", turn->depth);
  if (turn->starts_variation)
    json_object_set_string_member (row, "starts", dcb_node_is_suggestion (turn->first) ? "suggestion" : "variation");
  for (const DcbPiece *piece = turn->pieces; piece < turn->pieces + turn->n_pieces; piece++)
    {
      JsonObject *object = json_object_new ();
      g_autofree char *label = dcb_piece_label (game->rules, piece);

      set_index (object, "first", indices, piece->first);
      set_index (object, "last", indices, piece->last);
      dcb_json_take_text (object, "label",
                          g_strconcat (label, dcb_marks[dcb_node_notes (piece->first)->mark].symbol, NULL));
      if (piece->first != piece->last)
        dcb_json_take_text (object, "sentence",
                            g_strdup_printf (ngettext ("%s completed %d box.", "%s completed %d boxes.", piece->boxes),
                                             dcb_game_player_name (game, turn->seat), piece->boxes));
      json_array_add_object_element (pieces, object);
    }
  return row;
}

static JsonObject *
make_puzzle (const DcbExportChapter *chapter, GHashTable *indices)
{
  JsonObject *puzzle = json_object_new ();
  DcbPosition position;

  dcb_game_position (chapter->game, chapter->posed, &position);
  set_index (puzzle, "step", indices, chapter->posed);
  dcb_json_take_text (puzzle, "mover", dcb_describe_mover (chapter->game, &position));
  json_object_set_string_member (puzzle, "goal", chapter->goal);
  return puzzle;
}

void
dcb_html_append_chapter (GString *out, DcbExportJob *job, const DcbExportChapter *chapter)
{
  const DcbGame *game = chapter->game;
  g_autoptr (GHashTable) indices = g_hash_table_new (NULL, NULL);
  const DcbNode *previous = NULL;
  Walk walk = { 0 };

  dcb_html_append_json (g_string_append (out, "{\"game\":"), make_heading (game));
  dcb_html_append_json (g_string_append (out, ",\"analysis\":"), dcb_json_make_analysis (job, chapter));
  g_string_append (out, ",\"steps\":[\n");
  dcb_game_position (game, game->root, &walk.position);
  for (const DcbNode *node = game->root; node != NULL && dcb_export_job_step (job);
       previous = node, node = dcb_node_walk (node, game->root))
    {
      if (node->parent != previous)
        jump (&walk, game, node->parent, job->options->chains);
      g_hash_table_insert (indices, (gpointer) node, GUINT_TO_POINTER (g_hash_table_size (indices)));
      dcb_html_append_json (g_string_append (out, previous != NULL ? ",\n" : ""),
                            make_step (job->options, chapter, node, &walk));
    }
  g_string_append (out, "],\"rows\":[\n");
  for (int i = 0; i < chapter->n_turns && dcb_export_job_step (job); i++)
    dcb_html_append_json (g_string_append (out, i > 0 ? ",\n" : ""), make_row (game, &chapter->turns[i], indices));
  g_string_append_c (out, ']');
  if (chapter->posed != NULL)
    dcb_html_append_json (g_string_append (out, ",\"puzzle\":"), make_puzzle (chapter, indices));
  g_string_append_c (out, '}');
}
