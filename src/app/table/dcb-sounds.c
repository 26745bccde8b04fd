#include "dcb-sounds.h"

#include "dcb-flights.h"
#include "dcb-preferences.h"

enum
{
  SECONDS_TO_WIND_DOWN = 2
};

static GtkMediaStream *stream;
static const char *waiting; /* the name of a sound, or NULL */

static gboolean play_waiting (gpointer unused);

static gboolean
forget (gpointer unused)
{
  return G_SOURCE_REMOVE;
}

static void
on_ended (GtkMediaStream *ended)
{
  g_idle_add (play_waiting, NULL);
}

/* On GTK 4.8 a stream that is rewound may stay silent, and one that is dropped before it has wound down leaks its
 * threads. So each sound gets a new stream, once the last has ended; after an error there are no more. */
static gboolean
play_waiting (gpointer unused)
{
  g_autofree char *path = NULL;

  if (waiting == NULL || (stream != NULL && !gtk_media_stream_get_ended (stream)))
    return G_SOURCE_REMOVE;
  if (stream != NULL)
    g_timeout_add_seconds_full (G_PRIORITY_LOW, SECONDS_TO_WIND_DOWN, forget, stream, g_object_unref);
  path = g_strdup_printf ("/dcb/table/%s.wav", waiting);
  stream = gtk_media_file_new_for_resource (path);
  waiting = NULL;
  g_signal_connect (stream, "notify::ended", G_CALLBACK (on_ended), NULL);
  gtk_media_stream_play (stream);
  return G_SOURCE_REMOVE;
}

const char *
dcb_sound_name (const DcbPosition *before, const DcbPosition *after)
{
  static const char *const boxes[DCB_BIG_CAPTURE] = { NULL, "box", "box-2" };
  int captured = dcb_count_captured (before, after);

  if (after->lines_left > before->lines_left)
    return NULL;
  if (after->step == DCB_STEP_OVER)
    return before->step != DCB_STEP_OVER ? "end" : NULL;
  if (captured > 0)
    return captured < DCB_BIG_CAPTURE ? boxes[captured] : "capture";
  if (dcb_were_cards_played (before, after) || dcb_were_tables_laid (before, after))
    return "cards";
  return after->lines_left < before->lines_left ? "line" : NULL;
}

void
dcb_sound_between (const DcbPosition *before, const DcbPosition *after)
{
  const char *name = dcb_sound_name (before, after);

  if (name == NULL || !g_settings_get_boolean (dcb_preferences (), "sound"))
    return;
  waiting = name;
  /* When idle, so that the move is painted first: the first sound has to start the media backend. */
  g_idle_add (play_waiting, NULL);
}
