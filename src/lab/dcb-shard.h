/* A simulation, or one part of it, as JSON; and the parts joined again. */
#pragma once

#include <json-glib/json-glib.h>

#include "dcb-trial.h"

typedef struct
{
  DcbRules *rules; /* the trial's */
  DcbTrial trial;
  gint64 games;     /* of the whole run */
  int part, parts;  /* this is `part`, from 1, of that many */
  int play_version; /* of the players that played it */
  char *name;       /* of its file, for messages; may be NULL */
} DcbShard;

#define DCB_MAX_GAMES G_GINT64_CONSTANT (100000000000)

enum
{
  DCB_MAX_SHARDS = 100000
};

/* The whole run, as shard 1 of 1. */
DcbShard *dcb_shard_new (const DcbRules *rules, const char *players, guint64 seed, gint64 games, GError **error);
void dcb_shard_free (DcbShard *shard);

/* Takes "2/8". */
gboolean dcb_shard_set_part (DcbShard *shard, const char *text, GError **error);

/* FALSE when stopped. */
gboolean dcb_shard_play (DcbShard *shard, const DcbWork *work);
gint64 dcb_shard_size (const DcbShard *shard);

/* Adds its members to an object that has been begun. */
void dcb_shard_write (const DcbShard *shard, JsonBuilder *json);
DcbShard *dcb_shard_read (GBytes *bytes, const char *name, GError **error);

/* Joins shards one at a time, so that any number fit in memory. Refusals name the files. */
typedef struct DcbMerger DcbMerger;
DcbMerger *dcb_merger_new (void);
void dcb_merger_free (DcbMerger *merger);

/* Takes the shard. Refuses one of another run, a repeated one, and an unfinished one. */
gboolean dcb_merger_add (DcbMerger *merger, DcbShard *shard, GError **error);

/* The whole run, unless shards are missing. At least one must have been added. */
DcbShard *dcb_merger_finish (DcbMerger *merger, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbShard, dcb_shard_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbMerger, dcb_merger_free)
