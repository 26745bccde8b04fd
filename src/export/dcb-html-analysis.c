/* The analysis of a game, as data for its web page. viewer/data.js describes it. */
#include <glib/gi18n.h>

#include "dcb-annotate.h"
#include "dcb-diagram.h"
#include "dcb-figure-words.h"
#include "dcb-game-charts.h"
#include "dcb-page-words.h"
#include "dcb-summary.h"
#include "dcb-writers.h"

/* Takes the chart, which may be NULL. */
static void
add_chart (JsonArray *charts, DcbChart *chart)
{
  JsonObject *object;
  JsonArray *points;

  if (chart == NULL)
    return;
  object = json_object_new ();
  points = dcb_json_add_array (object, "points");
  json_object_set_string_member (object, "title", chart->title);
  json_object_set_string_member (object, "subtitle", chart->subtitle);
  json_object_set_string_member (object, "across", chart->x_label);
  json_object_set_string_member (object, "up", chart->y_label);
  json_object_set_boolean_member (object, "share", chart->is_share);
  json_object_set_double_member (object, "even", chart->reference);
  for (guint i = 0; i < dcb_chart_series (chart, 0)->points->len; i++)
    {
      const DcbChartPoint *point = dcb_chart_point (chart, 0, (int) i);
      JsonObject *entry = json_object_new ();

      json_object_set_int_member (entry, "number", (gint64) point->x);
      json_object_set_double_member (entry, "y", point->y);
      json_object_set_boolean_member (entry, "estimate", point->estimate);
      dcb_json_take_text (entry, "badge", g_strdup (point->badge));
      if (point->badge != NULL)
        json_object_set_double_member (entry, "weight", point->badge_weight);
      json_array_add_object_element (points, entry);
    }
  json_array_add_object_element (charts, object);
  dcb_chart_free (chart);
}

static JsonObject *
make_turning_point (const DcbGame *game, const DcbNode *node)
{
  const DcbNode *better = dcb_node_suggestion (game, node);
  JsonObject *point = json_object_new ();
  JsonArray *seats = dcb_json_add_array (point, "seats");
  int place = 0;
  DcbView view;

  json_object_set_int_member (point, "number", node->number);
  dcb_json_take_text (point, "heading", dcb_turning_point_heading (game, node));
  dcb_view_from_game (&view, game, node->parent, node->seat);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_describe_seat (game, &view.known, seat);

      json_array_add_string_element (seats, text);
    }
  json_object_set_string_member (point, "caption", dcb_caption_choice (node, better));
  if (better == NULL)
    return point;
  for (const DcbNode *other = node; other != better; other = other->sibling)
    place++;
  json_object_set_int_member (point, "better", place);
  json_object_set_string_member (point, "betterCaption", dcb_caption_better_line ());
  dcb_json_take_text (point, "line", dcb_describe_better_line (game, better));
  return point;
}

static void
add_summary (JsonArray *players, const DcbGame *game)
{
  const DcbNode *last = dcb_node_last (game->root);
  DcbSummary summary = { 0 };

  if (!dcb_line_is_analysed (last))
    json_array_add_string_element (players, dcb_summary_caveat (last));
  dcb_summary_count (&summary, game, game->root);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *text = dcb_summary_describe (&summary, game, seat);

      json_array_add_string_element (players, text);
    }
}

JsonObject *
dcb_json_make_analysis (const DcbExportJob *job, const DcbExportChapter *chapter)
{
  const DcbGame *game = chapter->game;
  const DcbNode *last = dcb_node_last (game->root);
  g_autoptr (GPtrArray) nodes = dcb_export_job_turning_points (job, chapter);
  JsonObject *analysis = json_object_new ();
  JsonArray *charts = dcb_json_add_array (analysis, "charts");
  JsonArray *players = dcb_json_add_array (analysis, "players");
  JsonArray *points = dcb_json_add_array (analysis, "turningPoints");

  if (!job->options->no_summary && chapter->posed == NULL && last != game->root)
    {
      add_chart (charts, dcb_chart_of_chances (game, last, DCB_EYES_ALL));
      add_chart (charts, dcb_chart_of_margins (game, last, DCB_EYES_ALL));
    }
  if (json_array_get_length (charts) > 0)
    add_summary (players, game);
  for (guint i = 0; i < nodes->len; i++)
    json_array_add_object_element (points, make_turning_point (game, nodes->pdata[i]));
  json_object_set_string_member (analysis, "title", _ ("Analysis"));
  json_object_set_string_member (analysis, "key", job->options->no_computer ? "" : dcb_figures_key ());
  return analysis;
}
