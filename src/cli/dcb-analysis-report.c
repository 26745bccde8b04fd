#include "dcb-analysis-report.h"

#include <glib/gi18n.h>

#include <stdio.h>

#include "dcb-annotate.h"
#include "dcb-command.h"
#include "dcb-words.h"

static void
print_indented (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    printf ("      %s\n", lines[i]);
}

void
dcb_cli_print_verdict (const DcbGame *game, const DcbNode *node)
{
  const char *sentence = dcb_node_notes (node)->comment[DCB_BY_COMPUTER];
  const DcbNode *better = dcb_node_suggestion (game, node);
  g_autofree char *label = dcb_move_label (game->rules, &node->move);
  g_autofree char *figures = dcb_describe_figures (game, node, DCB_EYES_ALL);
  g_autofree char *line = better != NULL ? dcb_describe_better_line (game, better) : NULL;

  printf ("%4d. %s: %s%s%s%s\n", node->number, dcb_game_player_name (game, node->seat), label,
          dcb_marks[dcb_node_verdict (game, node)].symbol, sentence != NULL ? "  " : "",
          sentence != NULL ? sentence : "");
  print_indented (figures);
  print_indented (line);
}

void
dcb_cli_print_analysis (const DcbGame *game, const DcbSummary *summary)
{
  for (const DcbNode *node = game->root->next; node != NULL; node = node->next)
    if (dcb_node_notes (node)->comment[DCB_BY_COMPUTER] != NULL)
      dcb_cli_print_verdict (game, node);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_summary_describe (summary, game, seat);

      puts (text);
    }
}

static void
add_certainty (JsonBuilder *json, DcbCertainty certainty)
{
  dcb_cli_json_boolean (json, "exact", certainty == DCB_EXACT);
  dcb_cli_json_boolean (json, "proved", certainty == DCB_EXACT || certainty == DCB_PROVED);
}

static void
add_judgement (JsonBuilder *json, const char *key, const char *eyes, const DcbJudgement *judgement)
{
  if (judgement->certainty == DCB_UNEVALUATED)
    return;
  json_builder_begin_object (json_builder_set_member_name (json, key));
  dcb_cli_json_string (json, "eyes", eyes);
  dcb_cli_json_double (json, "value", judgement->played.value);
  dcb_cli_json_double (json, "chance", judgement->played.chance);
  dcb_cli_json_double (json, "best_value", judgement->best.value);
  dcb_cli_json_double (json, "best_chance", judgement->best.chance);
  add_certainty (json, judgement->certainty);
  json_builder_end_object (json);
}

static void
add_verdict (JsonBuilder *json, const DcbGame *game, const DcbNode *node)
{
  const DcbNotes *notes = dcb_node_notes (node);
  const DcbNode *better = dcb_node_suggestion (game, node);

  dcb_cli_json_int (json, "seat", node->seat + 1);
  if (dcb_node_verdict (game, node) != DCB_MARK_NONE)
    dcb_cli_json_string (json, "mark", dcb_marks[dcb_node_verdict (game, node)].id);
  add_judgement (json, "judgement", "player", &notes->judgement[DCB_SIGHT_PLAYER]);
  add_judgement (json, "open_hands", "open", &notes->judgement[DCB_SIGHT_OPEN]);
  if (better == NULL)
    return;
  dcb_cli_json_array (json, "better");
  for (; better != NULL; better = better->next)
    {
      g_autofree char *element = dcb_move_to_xml (game->rules, &better->move);

      json_builder_add_string_value (json, element);
    }
  json_builder_end_array (json);
}

static void
add_evaluation (JsonBuilder *json, const DcbGame *game, const DcbNode *node)
{
  const DcbEvaluation *evaluation = &dcb_node_notes (node)->evaluation;

  json_builder_begin_object (json);
  dcb_cli_json_boolean (json, "analysed", evaluation->certainty != DCB_UNEVALUATED);
  dcb_cli_json_string (json, "eyes", "public");
  dcb_cli_json_double (json, "value", evaluation->value);
  if (evaluation->has_chance)
    dcb_cli_json_double (json, "chance", evaluation->chance);
  add_certainty (json, evaluation->certainty);
  dcb_cli_json_double (json, "loss", evaluation->loss);
  if (node->parent != NULL)
    add_verdict (json, game, node);
  json_builder_end_object (json);
}

static void
add_player (JsonBuilder *json, const DcbPlayerSummary *player)
{
  json_builder_begin_object (json);
  dcb_cli_json_int (json, "moves", player->moves);
  dcb_cli_json_double (json, "lost", player->lost);
  dcb_cli_json_double (json, "chance_lost", player->chance_lost);
  dcb_cli_json_int (json, dcb_marks[DCB_MARK_GOOD].id, player->fine);
  for (int mark = DCB_MARK_DUBIOUS; mark <= DCB_MARK_BLUNDER; mark++)
    dcb_cli_json_int (json, dcb_marks[mark].id, player->marks[mark]);
  if (player->has_luck)
    {
      dcb_cli_json_double (json, "luck", player->luck);
      dcb_cli_json_double (json, "luck_error", player->luck_error);
    }
  json_builder_end_object (json);
}

static void
add_game (JsonBuilder *json, const DcbGame *game, const DcbSummary *summary)
{
  dcb_cli_json_array (json, "evaluations");
  for (const DcbNode *node = game->root; node != NULL; node = node->next)
    add_evaluation (json, game, node);
  json_builder_end_array (json);
  dcb_cli_json_array (json, "players");
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    add_player (json, &summary->players[seat]);
  json_builder_end_array (json);
}

void
dcb_cli_print_analysis_json (const DcbGame *game, const DcbSummary *summary, gboolean complete)
{
  JsonBuilder *json = dcb_cli_json_begin ();

  dcb_cli_json_boolean (json, "complete", complete);
  add_game (json, game, summary);
  dcb_cli_json_print (json);
}

void
dcb_cli_print_book_analysis_json (const DcbBook *book, const DcbSummary *summaries, gboolean complete)
{
  JsonBuilder *json = dcb_cli_json_begin ();

  dcb_cli_json_boolean (json, "complete", complete);
  dcb_cli_json_array (json, "chapters");
  for (guint i = 0; i < book->chapters->len; i++)
    {
      const DcbGame *chapter = book->chapters->pdata[i];

      dcb_cli_json_string (json_builder_begin_object (json), "title", chapter->details[DCB_DETAIL_TITLE]);
      add_game (json, chapter, &summaries[i]);
      json_builder_end_object (json);
    }
  dcb_cli_json_print (json_builder_end_array (json));
}

void
dcb_cli_print_book_analysis (const DcbBook *book, const DcbSummary *summaries)
{
  for (guint i = 0; i < book->chapters->len; i++)
    {
      g_autofree char *title = dcb_game_display_title (book->chapters->pdata[i]);

      g_print ("%s%u. %s\n", i > 0 ? "\n" : "", i + 1, title);
      if (dcb_game_is_puzzle (book->chapters->pdata[i]))
        g_print ("%s\n", _ ("A puzzle is left as its author made it."));
      else
        dcb_cli_print_analysis (book->chapters->pdata[i], &summaries[i]);
    }
}
