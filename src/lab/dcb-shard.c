/* Plays one part of a simulation, and joins the parts. */
#include "dcb-shard.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-play-version.h"

enum
{
  MOST_NAMED = 20 /* of missing shards */
};

struct DcbMerger
{
  DcbShard *sum;
  GPtrArray *names; /* by part, from 0; NULL for those still missing */
};

DcbShard *
dcb_shard_new (const DcbRules *rules, const char *players, guint64 seed, gint64 games, GError **error)
{
  g_autoptr (DcbShard) shard = g_new0 (DcbShard, 1);

  shard->rules = dcb_rules_ref (rules);
  shard->games = games;
  shard->play_version = DCB_PLAY_VERSION;
  shard->part = shard->parts = 1;
  return dcb_trial_init (&shard->trial, rules, players, seed, error) ? g_steal_pointer (&shard) : NULL;
}

void
dcb_shard_free (DcbShard *shard)
{
  if (shard == NULL)
    return;
  dcb_rules_unref (shard->rules);
  g_free (shard->name);
  g_free (shard);
}

gboolean
dcb_shard_set_part (DcbShard *shard, const char *text, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (text, "/", -1);

  return (g_strv_length (numbers) == 2 && dcb_parse_number ("", numbers[1], 1, DCB_MAX_SHARDS, &shard->parts, NULL) &&
          dcb_parse_number ("", numbers[0], 1, shard->parts, &shard->part, NULL)) ||
         dcb_fail (error, DCB_ERROR_INVALID, _ ("a shard is I/N, with I from 1 to N and N at most %d, not “%s”"),
                   DCB_MAX_SHARDS, text);
}

static gint64
boundary (const DcbShard *shard, int parts_before)
{
  return shard->games * parts_before / shard->parts;
}

gint64
dcb_shard_size (const DcbShard *shard)
{
  return boundary (shard, shard->part) - boundary (shard, shard->part - 1);
}

gboolean
dcb_shard_play (DcbShard *shard, const DcbWork *work)
{
  return dcb_trial_play (&shard->trial, boundary (shard, shard->part - 1), boundary (shard, shard->part), work);
}

DcbMerger *
dcb_merger_new (void)
{
  DcbMerger *merger = g_new0 (DcbMerger, 1);

  merger->names = g_ptr_array_new_with_free_func (g_free);
  return merger;
}

void
dcb_merger_free (DcbMerger *merger)
{
  dcb_shard_free (merger->sum);
  g_ptr_array_unref (merger->names);
  g_free (merger);
}

/* The option or key in which two runs differ, or NULL. */
static const char *
difference (const DcbShard *a, const DcbShard *b)
{
  g_autofree char *players_a = dcb_trial_format_players (&a->trial);
  g_autofree char *players_b = dcb_trial_format_players (&b->trial);

  if (!dcb_variant_same_rules (a->rules->variant, b->rules->variant))
    return "--variant";
  if (!g_str_equal (players_a, players_b))
    return "--players";
  if (a->trial.seed != b->trial.seed)
    return "--seed";
  if (a->play_version != b->play_version)
    return "play_version";
  if (a->games != b->games)
    return "--games";
  return a->parts != b->parts ? "--shard" : NULL;
}

gboolean
dcb_merger_add (DcbMerger *merger, DcbShard *shard, GError **error)
{
  g_autoptr (DcbShard) owned = shard;
  const char *option = merger->sum != NULL ? difference (merger->sum, shard) : NULL;

  if (option != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: this shard is of a different run than %s: they differ in %s"),
                     shard->name, merger->sum->name, option);
  if (shard->trial.tally.games != dcb_shard_size (shard))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: shard %d/%d was stopped before its end, so run it again"),
                     shard->name, shard->part, shard->parts);
  g_ptr_array_set_size (merger->names, shard->parts);
  if (merger->names->pdata[shard->part - 1] != NULL)
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: shard %d/%d is repeated: it is in %s too"), shard->name,
                     shard->part, shard->parts, (char *) merger->names->pdata[shard->part - 1]);
  merger->names->pdata[shard->part - 1] = g_strdup (shard->name);
  if (merger->sum == NULL)
    merger->sum = g_steal_pointer (&owned);
  else
    dcb_tally_add (&merger->sum->trial.tally, &shard->trial.tally);
  return TRUE;
}

DcbShard *
dcb_merger_finish (DcbMerger *merger, GError **error)
{
  g_autoptr (GString) missing = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; i < merger->names->len; i++)
    if (merger->names->pdata[i] == NULL && ++count <= MOST_NAMED)
      g_string_append_printf (missing, "%s%u/%u", count > 1 ? ", " : "", i + 1, merger->names->len);
  if (count > 0)
    {
      g_string_append (missing, count > MOST_NAMED ? ", …" : "");
      dcb_fail (
          error, DCB_ERROR_INVALID,
          ngettext ("%s: %d shard of this run is missing: %s", "%s: %d shards of this run are missing: %s", count),
          merger->sum->name, count, missing->str);
      return NULL;
    }
  merger->sum->part = merger->sum->parts = 1;
  return g_steal_pointer (&merger->sum);
}
