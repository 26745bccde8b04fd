/* The sets of rules that were tried in one design, with what the lab measured of each. The figures are only kept
 * here, by the ids of their measures: the editor knows what they mean. */
#pragma once

#include <gio/gio.h>

#include "dcb-variant.h"

enum
{
  DCB_HISTORY_MOST = 100,          /* attempts; the oldest go first */
  DCB_HISTORY_MOST_BYTES = 1 << 20 /* of their variants, as files have them */
};

typedef struct
{
  double value, low, high;
  gboolean is_share;
} DcbAttemptFigure;

typedef struct
{
  DcbVariant *variant; /* the rules alone: it has no name or description */
  char *level;         /* the id of the players' level */
  gint64 games;
  int play_version;
  gint64 time; /* when it was last measured, in seconds since 1970 */
  gboolean from_tuning;
  GHashTable *figures; /* private, as is the text */
  char *text;
} DcbAttempt;

/* Of now, and with no figures yet. */
DcbAttempt *dcb_attempt_new (const DcbVariant *variant, const char *level, gint64 games, int play_version);
void dcb_attempt_set_figure (DcbAttempt *attempt, const char *id, DcbAttemptFigure figure);

/* NULL for one that was not measured. */
const DcbAttemptFigure *dcb_attempt_get_figure (const DcbAttempt *attempt, const char *id);

/* A history is an array of DcbAttempt, newest first. A path with no file, or NULL, gives an empty one, and damage costs
 * only the attempts that it touches. */
GPtrArray *dcb_history_load (const char *path);
gboolean dcb_history_store (const GPtrArray *history, const char *path, GError **error);

/* Takes the attempt. Rules have one attempt for each level, which keeps the figures of most games. Returns whether
 * the history has changed. */
gboolean dcb_history_add (GPtrArray *history, DcbAttempt *attempt);

/* Where the history of a saved variant is kept, and its removal once that variant is gone for good. */
char *dcb_history_path (GFile *variant);
void dcb_history_forget (GFile *variant);
