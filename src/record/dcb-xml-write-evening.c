/* Writes what a game has beyond its cards and moves: its options, its match, its early end and its luck. */
#include <math.h>

#include "dcb-values.h"
#include "dcb-xml-writer.h"

static void
put_seats (DcbXmlWriter *writer, const char *name, guint seats)
{
  seats &= dcb_rules_all_seats (writer->rules);
  if (seats == 0)
    return;
  dcb_append_seats (dcb_xml_begin_value (writer, name), seats);
  dcb_xml_end_value (writer);
}

static void
put_each_seat (DcbXmlWriter *writer, const char *name, const int *values, guint given)
{
  if (given == 0)
    return;
  dcb_append_each_seat (dcb_xml_begin_value (writer, name), writer->rules, values, given);
  dcb_xml_end_value (writer);
}

static void
put_clocks (DcbXmlWriter *writer, const DcbGameOptions *options)
{
  GString *times = dcb_xml_begin_value (writer, "time-left");

  for (int seat = 0; seat < writer->rules->settings.players; seat++)
    {
      char seconds[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (seconds, sizeof seconds, "%.12g", (double) options->time_left[seat] / 1000);
      g_string_append_printf (times, "%s%s", seat > 0 ? " " : "", seconds);
    }
  dcb_xml_end_value (writer);
  if (options->minutes[0] > 0)
    put_each_seat (writer, "minutes", options->minutes, dcb_rules_all_seats (writer->rules));
  if (options->increment > 0)
    dcb_xml_put_number (writer, "increment", options->increment);
  if (options->loses_on_time)
    dcb_xml_put_attribute (writer, "lose-on-time", "on");
}

void
dcb_xml_put_options (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  const DcbGameOptions *options = &game->options;
  DcbXmlOpenElement element;

  if (!options->stated)
    return;
  element = dcb_xml_begin (writer, parent, "play-options", game->foreign, 0);
  dcb_xml_put_attribute (writer, "preview", options->preview ? "on" : "off");
  put_seats (writer, "choose-refills", options->choosing_refills);
  if (options->timed)
    put_clocks (writer, options);
  put_each_seat (writer, "forces", options->forces.count, options->forces.seats);
  put_seats (writer, "warn", options->warned);
  if (options->coached)
    dcb_xml_put_attribute (writer, "coach", "on");
  if (options->starter_agreed)
    dcb_xml_put_number (writer, "starts", game->setup.first + 1);
  dcb_xml_end (writer, &element, FALSE);
}

void
dcb_xml_put_match (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  const DcbMatch *match = &game->match;
  DcbXmlOpenElement element;

  if (match->kind == DCB_MATCH_NONE)
    return;
  element = dcb_xml_begin (writer, parent, "match-play", game->foreign, 0);
  dcb_xml_put_attribute (writer, "kind", dcb_match_id (match->kind));
  dcb_xml_put_number (writer, "length", match->length);
  for (int i = 0; i < match->n_results; i++)
    {
      DcbXmlOpenElement child = dcb_xml_begin (writer, &element, "earlier-game", game->foreign, i);

      put_seats (writer, "winners", match->results[i].winners);
      put_each_seat (writer, "points", match->results[i].points, dcb_rules_all_seats (game->rules));
      dcb_xml_end (writer, &child, FALSE);
    }
  dcb_xml_end (writer, &element, FALSE);
}

void
dcb_xml_put_ending (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  DcbEnding ending = dcb_game_ending (game);
  DcbXmlOpenElement element;

  if (ending.kind == DCB_ENDING_NONE)
    return;
  element = dcb_xml_begin (writer, parent, "early-end", game->foreign, 0);
  dcb_xml_put_attribute (writer, "by", dcb_ending_id (ending.kind));
  if (dcb_ending_has_loser (ending.kind))
    dcb_xml_put_number (writer, "seat", ending.seat + 1);
  dcb_xml_put_number (writer, "after", dcb_node_last (game->root)->number);
  dcb_xml_end (writer, &element, FALSE);
}

static void
put_figures (DcbXmlWriter *writer, const char *name, const double *figures)
{
  GString *value = dcb_xml_begin_value (writer, name);

  for (int seat = 0; seat < writer->rules->settings.players; seat++)
    {
      char text[G_ASCII_DTOSTR_BUF_SIZE];

      /* Adding zero turns a negative one positive. */
      g_ascii_formatd (text, sizeof text, "%.6g", round (100 * figures[seat]) / 100 + 0.0);
      g_string_append_printf (value, "%s%s", seat > 0 ? " " : "", text);
    }
  dcb_xml_end_value (writer);
}

void
dcb_xml_put_luck (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game)
{
  DcbXmlOpenElement element;

  if (!game->luck.weighed)
    return;
  element = dcb_xml_begin (writer, parent, "deal-luck", game->foreign, 0);
  put_figures (writer, "points", game->luck.points);
  put_figures (writer, "error", game->luck.error);
  dcb_xml_end (writer, &element, FALSE);
}
