#include "dcb-sounds.h"

#include "dcb-preferences.h"

typedef enum
{
  SOUND_LINE,
  SOUND_BOX,
  SOUND_CARDS,
  SOUND_END,
  N_SOUNDS
} Sound;

static void
play (Sound sound)
{
  static const char *const paths[N_SOUNDS] = { "/dcb/play/line.wav", "/dcb/play/box.wav", "/dcb/play/cards.wav",
                                               "/dcb/play/end.wav" };
  static GtkMediaStream *streams[N_SOUNDS];

  if (!g_settings_get_boolean (dcb_preferences (), "sound"))
    return;
  if (streams[sound] == NULL)
    streams[sound] = gtk_media_file_new_for_resource (paths[sound]);
  if (gtk_media_stream_is_seekable (streams[sound]))
    gtk_media_stream_seek (streams[sound], 0);
  gtk_media_stream_play (streams[sound]);
}

void
dcb_sound_between (const DcbPosition *before, const DcbPosition *after)
{
  if (after->lines_left < before->lines_left)
    play (after->step == DCB_STEP_OVER                                     ? SOUND_END
          : memcmp (before->score, after->score, sizeof after->score) != 0 ? SOUND_BOX
                                                                           : SOUND_LINE);
  else if (after->lines_left == before->lines_left && after->set.play.n_cards > before->set.play.n_cards)
    play (SOUND_CARDS);
}
