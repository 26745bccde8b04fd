/* <play-options>: the previews, refills, clocks and handicaps of a game, so that it reopens as it was. */
#include "dcb-xml.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-error.h"
#include "dcb-values.h"

typedef struct
{
  const DcbField *fields;
  const DcbRules *rules;
} Options;

static const char *
key_of (DcbOptionField field)
{
  return dcb_xml_options.attributes[field];
}

/* A missing one is left as it is. */
static gboolean
read_switch (const Options *from, DcbOptionField field, gboolean *value, GError **error)
{
  static const char *const answers[] = { "on", "off", "yes", "no", "true", "false", NULL };
  int answer = dcb_parse_choice (key_of (field), from->fields[field].text, answers, error);

  if (from->fields[field].text != NULL)
    *value = answer % 2 == 0;
  return answer >= 0;
}

static gboolean
read_number (const Options *from, DcbOptionField field, int least, int most, int *value, GError **error)
{
  return from->fields[field].text == NULL ||
         dcb_parse_number (key_of (field), from->fields[field].text, least, most, value, error);
}

static gboolean
read_seats (const Options *from, DcbOptionField field, guint *seats, GError **error)
{
  return dcb_parse_seats (key_of (field), from->fields[field].text, from->rules, seats, error);
}

static gboolean
read_times (const char *text, int players, DcbGameOptions *options, GError **error)
{
  options->timed = text != NULL;
  for (int seat = 0; options->timed; seat++)
    {
      g_autofree char *word = dcb_next_word (&text);
      char *end = NULL;
      double milliseconds = word != NULL ? 1000 * g_ascii_strtod (word, &end) : 0;

      if (word == NULL && seat == players)
        break;
      if (word == NULL || seat == players || *end != '\0' || !(fabs (milliseconds) <= DCB_LONGEST_TIME))
        return dcb_fail (error, DCB_ERROR_INVALID,
                         _ ("time-left must give the seconds of each player, like “300 287.5”"));
      options->time_left[seat] = llround (milliseconds);
    }
  return TRUE;
}

static gboolean
read_clocks (const Options *from, DcbGameOptions *options, GError **error)
{
  const char *minutes = from->fields[DCB_FIELD_MINUTES].text;

  if (!read_times (from->fields[DCB_FIELD_TIMES].text, from->rules->settings.players, options, error) ||
      (minutes != NULL && !dcb_parse_each_seat (key_of (DCB_FIELD_MINUTES), minutes, from->rules, 1, DCB_MAX_MINUTES,
                                                options->minutes, NULL, error)) ||
      !read_number (from, DCB_FIELD_INCREMENT, 0, DCB_MAX_INCREMENT, &options->increment, error) ||
      !read_switch (from, DCB_FIELD_TIME_LOSES, &options->loses_on_time, error))
    return FALSE;
  return options->timed || (minutes == NULL && options->increment == 0 && !options->loses_on_time) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("a game with clocks needs time-left"));
}

static gboolean
read_forces (const Options *from, DcbFixedForces *forces, GError **error)
{
  const char *text = from->fields[DCB_FIELD_FORCES].text;

  return text == NULL || (dcb_parse_each_seat (key_of (DCB_FIELD_FORCES), text, from->rules, 0,
                                               from->rules->settings.deal, forces->count, &forces->seats, error) &&
                          dcb_fixed_forces_check (forces, from->rules, error));
}

/* Release 1.0 tosses whatever was agreed, and then its toss stands. */
static gboolean
read_starter (const Options *from, DcbGame *game, GError **error)
{
  int starter = 0;

  if (!read_number (from, DCB_FIELD_STARTER, 1, from->rules->settings.players, &starter, error))
    return FALSE;
  if (starter > 0 && dcb_game_is_picking (game))
    game->setup.first = starter - 1;
  game->options.starter_agreed = game->setup.first == starter - 1;
  return TRUE;
}

/* It may stand anywhere in the game, since release 1.0 writes what it does not know last. */
static gboolean
start_options (DcbXmlReader *reader, GError **error)
{
  dcb_xml_keep_attributes (reader, reader->preamble.options);
  return TRUE;
}

gboolean
dcb_xml_read_options (DcbXmlReader *reader, GError **error)
{
  const Options from = { reader->preamble.options, reader->game->rules };
  DcbGameOptions *options = &reader->game->options;

  options->stated = options->preview = from.fields[DCB_FIELD_PREVIEW].line > 0;
  if (!options->stated ||
      (read_switch (&from, DCB_FIELD_PREVIEW, &options->preview, error) &&
       read_seats (&from, DCB_FIELD_CHOOSERS, &options->choosing_refills, error) &&
       read_clocks (&from, options, error) && read_forces (&from, &options->forces, error) &&
       read_seats (&from, DCB_FIELD_WARNED, &options->warned, error) &&
       read_switch (&from, DCB_FIELD_COACHED, &options->coached, error) && read_starter (&from, reader->game, error)))
    return TRUE;
  reader->line = from.fields[DCB_FIELD_PREVIEW].line;
  return FALSE;
}

/* Its attributes are in the order of DcbOptionField. */
const DcbXmlElement dcb_xml_options = { "play-options",
                                        { "preview", "choose-refills", "time-left", "minutes", "increment",
                                          "lose-on-time", "forces", "warn", "coach", "starts" },
                                        .lenient = TRUE,
                                        .once = TRUE,
                                        .start = start_options };
