/* <play-options>: the previews, refills and clocks of a game, so that it reopens as it was. */
#include "dcb-xml.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-error.h"
#include "dcb-values.h"

static gboolean
read_preview (const char *text, DcbGameOptions *options, GError **error)
{
  static const char *const answers[] = { "on", "off", "yes", "no", "true", "false", NULL };
  int answer = dcb_parse_choice ("preview", text, answers, error);

  options->preview = answer % 2 == 0;
  return answer >= 0;
}

static gboolean
read_choosers (const char *text, int players, DcbGameOptions *options, GError **error)
{
  for (;;)
    {
      g_autofree char *word = text != NULL ? dcb_next_word (&text) : NULL;
      int seat;

      if (word == NULL)
        return TRUE;
      if (!dcb_parse_number ("choose-refills", word, 1, players, &seat, error))
        return FALSE;
      options->choosing_refills |= 1U << (seat - 1);
    }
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

/* It may stand anywhere in the game, since release 1.0 writes what it does not know last. */
static gboolean
start_options (DcbXmlReader *reader, GError **error)
{
  for (int field = 0; field < DCB_OPTION_FIELDS; field++)
    dcb_field_set (&reader->preamble.options[field], dcb_xml_attribute (reader, dcb_xml_options.attributes[field]),
                   reader->line);
  return TRUE;
}

gboolean
dcb_xml_read_options (DcbXmlReader *reader, GError **error)
{
  const DcbField *fields = reader->preamble.options;
  DcbGameOptions *options = &reader->game->options;
  int players = reader->game->rules->settings.players;

  options->stated = fields[DCB_FIELD_PREVIEW].line > 0;
  if (!options->stated || (read_preview (fields[DCB_FIELD_PREVIEW].text, options, error) &&
                           read_choosers (fields[DCB_FIELD_CHOOSERS].text, players, options, error) &&
                           read_times (fields[DCB_FIELD_TIMES].text, players, options, error)))
    return TRUE;
  reader->line = fields[DCB_FIELD_PREVIEW].line;
  return FALSE;
}

/* Its attributes are in the order of DcbOptionField. */
const DcbXmlElement dcb_xml_options = {
  "play-options", { "preview", "choose-refills", "time-left" }, .lenient = TRUE, .once = TRUE, .start = start_options
};
