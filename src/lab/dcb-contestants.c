/* The players of a trial, from and to words. */
#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-reasons.h"
#include "dcb-trial.h"

static gboolean
parse_contestant (const char *name, DcbContestant *contestant, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (name, ":", -1);

  if (!dcb_level_parse (parts[0] != NULL ? parts[0] : "", &contestant->level, error))
    return FALSE;
  for (char **part = parts + 1; *part != NULL; part++)
    if (g_ascii_strcasecmp (g_strstrip (*part), "no-cards") == 0)
      contestant->cardless = TRUE;
    else if (!g_ascii_string_to_signed (*part, 10, 1, G_MAXINT, &contestant->effort, NULL))
      return dcb_fail (error, DCB_ERROR_INVALID,
                       _ ("in “%s”, a colon must be followed by no-cards or by an effort above 0"), name);
  if (contestant->level < DCB_LEVEL_HARD)
    contestant->effort = 0;
  return TRUE;
}

gboolean
dcb_trial_init (DcbTrial *trial, const DcbRules *rules, const char *names, guint64 seed, GError **error)
{
  g_auto (GStrv) list = g_strsplit (names, ",", -1);
  int count = (int) g_strv_length (list);
  int seats = rules->settings.players;

  memset (trial, 0, sizeof *trial);
  trial->rules = rules;
  trial->seed = seed;
  for (int seat = 0; count > 0 && seat < seats; seat++)
    if (!parse_contestant (list[seat % count], &trial->players[seat], error))
      return FALSE;
  if (count != 1 && count != seats && count != dcb_rules_sides (rules))
    return dcb_fail (error, DCB_ERROR_INVALID,
                     _ ("the variant has %d seats, so name one player for all or one for each, not %d"), seats, count);
  return TRUE;
}

static char *
format_contestant (const DcbContestant *contestant)
{
  GString *name = g_string_new (dcb_level_id (contestant->level));

  if (contestant->effort > 0)
    g_string_append_printf (name, ":%d", (int) contestant->effort);
  if (contestant->cardless)
    g_string_append (name, ":no-cards");
  return g_string_free (name, FALSE);
}

char *
dcb_contestant_describe (const DcbContestant *contestant)
{
  const char *level = dcb_level_name (contestant->level);
  g_autofree char *name = contestant->effort > 0
                              ? g_strdup_printf (_ ("%s at effort %d"), level, (int) contestant->effort)
                              : g_strdup (level);

  return contestant->cardless ? g_strdup_printf (_ ("%s without cards"), name) : g_steal_pointer (&name);
}

static GStrv
list_players (const DcbTrial *trial, int count, char *(*name) (const DcbContestant *) )
{
  GStrv names = g_new0 (char *, count + 1);

  for (int i = 0; i < count; i++)
    names[i] = name (&trial->players[i]);
  return names;
}

char *
dcb_trial_format_players (const DcbTrial *trial)
{
  g_auto (GStrv) names = list_players (trial, trial->rules->settings.players, format_contestant);

  return g_strjoinv (",", names);
}

char *
dcb_trial_describe_players (const DcbTrial *trial)
{
  int count = dcb_trial_repeats (trial);
  g_auto (GStrv) names = list_players (trial, count, dcb_contestant_describe);
  g_autofree char *others = NULL;

  if (count == 1)
    return g_strdup_printf (_ ("%s in every seat"), names[0]);
  others = dcb_list_words ((const char *const *) names + 1, count - 1);
  return g_strdup_printf (_ ("%s against %s"), names[0], others);
}
