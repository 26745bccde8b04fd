#include <glib/gi18n.h>
#include <stdio.h>

#include "dcb-commands.h"
#include "dcb-moves.h"
#include "dcb-words.h"

static void
add_score (JsonBuilder *json, const DcbPosition *position)
{
  dcb_cli_json_array (json, "score");
  for (int seat = 0; seat < position->rules->settings.players; seat++)
    json_builder_add_int_value (json, position->score[seat]);
  json_builder_end_array (json);
}

static void
add_step (JsonBuilder *json, DcbPosition *position, const DcbNode *node)
{
  const DcbRules *rules = position->rules;
  g_autofree char *move = dcb_move_to_xml (rules, &node->move);

  json_builder_begin_object (json);
  dcb_cli_json_int (json, "seat", node->seat + 1);
  dcb_cli_json_string (json, "kind", dcb_move_kind_id (node->move.kind));
  dcb_cli_json_string (json, "move", move);
  if (node->move.kind == DCB_MOVE_LINE)
    {
      dcb_cli_json_array (json, "legal");
      DCB_FOR_EACH_LINE (line, &position->legal, rules->words)
        json_builder_add_string_value (json, dcb_grid_line_name (&rules->board.grid, line).text);
      json_builder_end_array (json);
    }
  dcb_position_apply (position, &node->move);
  if (node->move.kind == DCB_MOVE_PLAY)
    dcb_cli_json_string (json, "verdict", dcb_verdict_id (position->set.verdict));
  add_score (json, position);
  json_builder_end_object (json);
}

static void
add_each_seat (JsonBuilder *json, const char *key, const DcbRules *rules, const int *values)
{
  dcb_cli_json_array (json, key);
  for (int seat = 0; seat < rules->settings.players; seat++)
    json_builder_add_int_value (json, values[seat]);
  json_builder_end_array (json);
}

static void
add_seats (JsonBuilder *json, const char *key, guint seats)
{
  dcb_cli_json_array (json, key);
  DCB_FOR_EACH_BIT (seat, seats)
    json_builder_add_int_value (json, seat + 1);
  json_builder_end_array (json);
}

static void
add_ending (JsonBuilder *json, DcbEnding ending)
{
  json_builder_begin_object (json_builder_set_member_name (json, "ending"));
  dcb_cli_json_string (json, "by", dcb_ending_id (ending.kind));
  if (dcb_ending_has_loser (ending.kind))
    dcb_cli_json_int (json, "seat", ending.seat + 1);
  json_builder_end_object (json);
}

static void
add_match (JsonBuilder *json, const DcbGame *game, const DcbPosition *position)
{
  DcbMatchScore score = dcb_match_score (&game->match, game->rules, position);

  json_builder_begin_object (json_builder_set_member_name (json, "match"));
  dcb_cli_json_string (json, "kind", dcb_match_id (game->match.kind));
  dcb_cli_json_int (json, "game", game->match.n_results + 1);
  dcb_cli_json_int (json, "games", dcb_match_count_games (&game->match, game->rules));
  add_each_seat (json, "wins", game->rules, score.wins);
  add_each_seat (json, "points", game->rules, score.points);
  dcb_cli_json_boolean (json, "over", score.over);
  add_seats (json, "winners", score.over ? score.leaders : 0);
  json_builder_end_object (json);
}

static void
print_json (const DcbGame *game, DcbPosition *position)
{
  JsonBuilder *json = dcb_cli_json_begin ();

  dcb_cli_json_array (json, "steps");
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    add_step (json, position, node);
  json_builder_end_array (json);
  dcb_game_final_position (game, position);
  dcb_cli_json_boolean (json, "over", position->step == DCB_STEP_OVER);
  add_score (json, position);
  add_seats (json, "winners", dcb_position_winners (position));
  if (position->ending != DCB_ENDING_NONE)
    add_ending (json, dcb_game_ending (game));
  if (game->match.kind != DCB_MATCH_NONE)
    add_match (json, game, position);
  dcb_cli_json_print (json);
}

static void
print_text (const DcbGame *game, DcbPosition *position)
{
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *start = dcb_game_describe_node (game, game->root);
  g_autofree char *ending = game->root->next != NULL ? dcb_game_describe_ending (game) : NULL;
  g_autofree char *round = dcb_game_describe_round (game);
  g_autofree char *result = NULL;
  g_autofree char *match = NULL;

  printf ("%s\n%s\n", title, start);
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    {
      g_autofree char *sentence = dcb_game_describe_move (game, position, &node->move);

      printf ("%4d. %s\n", node->number, sentence);
      dcb_position_apply (position, &node->move);
    }
  dcb_game_final_position (game, position);
  result = dcb_game_describe_result (game, position);
  match = dcb_game_describe_match (game, position);
  if (ending != NULL)
    puts (ending);
  puts (result);
  if (round != NULL)
    printf ("%s%s%s\n", round, match != NULL ? " · " : "", match != NULL ? match : "");
}

static gboolean
run (const DcbCall *call, GError **error)
{
  g_autoptr (DcbGame) game = dcb_cli_load_game (call->files[0], error);
  DcbPosition position;

  if (game == NULL)
    return FALSE;
  dcb_game_position (game, game->root, &position);
  (call->json ? print_json : print_text) (game, &position);
  return TRUE;
}

const DcbCommand dcb_command_replay = { "replay", N_ ("GAME"), N_ ("Referee a game’s main line, move by move"),
                                        1,        1,           DCB_TAKES_JSON,
                                        NULL,     run };
