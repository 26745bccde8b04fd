#include "dcb-sounds.h"

#include "dcb-preferences.h"

enum
{
  SECONDS_TO_WIND_DOWN = 2
};

typedef enum
{
  SOUND_LINE,
  SOUND_BOX,
  SOUND_CARDS,
  SOUND_END,
  N_SOUNDS
} Sound;

static const char *const paths[N_SOUNDS] = { "/dcb/table/line.wav", "/dcb/table/box.wav", "/dcb/table/cards.wav",
                                             "/dcb/table/end.wav" };
static GtkMediaStream *stream;
static Sound waiting = N_SOUNDS;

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
  if (waiting == N_SOUNDS || (stream != NULL && !gtk_media_stream_get_ended (stream)))
    return G_SOURCE_REMOVE;
  if (stream != NULL)
    g_timeout_add_seconds_full (G_PRIORITY_LOW, SECONDS_TO_WIND_DOWN, forget, stream, g_object_unref);
  stream = gtk_media_file_new_for_resource (paths[waiting]);
  waiting = N_SOUNDS;
  g_signal_connect (stream, "notify::ended", G_CALLBACK (on_ended), NULL);
  gtk_media_stream_play (stream);
  return G_SOURCE_REMOVE;
}

/* When idle, so that the move is painted first: the first sound has to start the media backend. */
static void
play (Sound sound)
{
  waiting = sound;
  g_idle_add (play_waiting, NULL);
}

static int
count_won (const DcbPosition *position)
{
  int boxes = 0;

  for (int seat = 0; seat < position->rules->settings.players; seat++)
    boxes += dcb_position_count_boxes (position, seat);
  return boxes;
}

void
dcb_sound_between (const DcbPosition *before, const DcbPosition *after)
{
  if (!g_settings_get_boolean (dcb_preferences (), "sound"))
    return;
  if (after->lines_left < before->lines_left)
    play (after->step == DCB_STEP_OVER ? SOUND_END : count_won (before) != count_won (after) ? SOUND_BOX : SOUND_LINE);
  else if (after->lines_left == before->lines_left && after->set.play.n_cards > before->set.play.n_cards)
    play (SOUND_CARDS);
}
