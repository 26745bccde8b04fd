/* The values in files that name seats, or give something for each. */
#include "dcb-values.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

#define NO_NUMBER "any"

gboolean
dcb_parse_seats (const char *key, const char *text, const DcbRules *rules, guint *seats, GError **error)
{
  for (;;)
    {
      g_autofree char *word = text != NULL ? dcb_next_word (&text) : NULL;
      int seat;

      if (word == NULL)
        return TRUE;
      if (!dcb_parse_number (key, word, 1, rules->settings.players, &seat, error))
        return FALSE;
      *seats |= 1U << (seat - 1);
    }
}

void
dcb_append_seats (GString *out, guint seats)
{
  DCB_FOR_EACH_BIT (seat, seats)
    g_string_append_printf (out, "%s%d", (int) seat > __builtin_ctz (seats) ? " " : "", (int) seat + 1);
}

gboolean
dcb_parse_each_seat (const char *key, const char *text, const DcbRules *rules, int least, int most, int *values,
                     guint *given, GError **error)
{
  int players = rules->settings.players;

  for (int seat = 0;; seat++)
    {
      g_autofree char *word = dcb_next_word (&text);

      if (word == NULL || seat == players)
        return (word == NULL && seat == players) ||
               dcb_fail (error, DCB_ERROR_INVALID, _ ("%s must give a number for each of the %d players"), key,
                         players);
      if (given != NULL && g_ascii_strcasecmp (word, NO_NUMBER) == 0)
        continue;
      if (!dcb_parse_number (key, word, least, most, &values[seat], error))
        return FALSE;
      if (given != NULL)
        *given |= 1U << seat;
    }
}

void
dcb_append_each_seat (GString *out, const DcbRules *rules, const int *values, guint given)
{
  for (int seat = 0; seat < rules->settings.players; seat++)
    {
      g_string_append (out, seat > 0 ? " " : "");
      if (given >> seat & 1)
        g_string_append_printf (out, "%d", values[seat]);
      else
        g_string_append (out, NO_NUMBER);
    }
}

gboolean
dcb_parse_ending (const char *kind, const char *seat, const DcbRules *rules, DcbEnding *ending, GError **error)
{
  int index = dcb_parse_choice ("by", kind, dcb_ending_ids, error);
  int number = 1;

  if (index < 0)
    return FALSE;
  ending->kind = DCB_ENDING_RESIGNATION + index;
  if (dcb_ending_has_loser (ending->kind) != (seat != NULL))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     seat == NULL ? _ ("an ending by %s needs the seat that lost")
                                  : _ ("an ending by %s names no seat"),
                     dcb_ending_ids[index]);
  if (seat != NULL && !dcb_parse_number ("seat", seat, 1, rules->settings.players, &number, error))
    return FALSE;
  ending->seat = number - 1;
  return TRUE;
}
