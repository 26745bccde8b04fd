/* A match with what surrounds it: its clock and options, the file it came from, and the draft that keeps it safe. */
#pragma once

#include "dcb-clock.h"
#include "dcb-draft.h"
#include "dcb-match.h"

typedef struct
{
  gboolean preview;
  gboolean choose_refills;
  int clock_minutes;
} DcbSessionOptions;

typedef struct
{
  DcbMatch *match;
  DcbDraft *draft;
  DcbClock clock;
  gboolean preview;
  GFile *file; /* NULL until it is saved */
  char *etag;
  GFile *kept;           /* its copy in the collection, once it has ended */
  GBytes *collected;     /* what that copy was given */
  GError *not_collected; /* why the collection refused it */
  GBytes *saved;         /* what the file holds: a game that is no different needs no draft */
} DcbSession;

/* Of 53 bits, which any program that reads it keeps exactly. */
guint64 dcb_fresh_seed (void);

/* Shuffles and deals a game dated today. The players are still to be named. */
DcbGame *dcb_game_deal (const DcbRules *rules, guint64 seed);

/* A new deal for the same players and rules. */
DcbGame *dcb_game_deal_again (const DcbGame *game, guint64 seed);

/* Takes the game. `file` and `etag` may be NULL. */
DcbSession *dcb_session_new (DcbGame *game, GFile *file, const char *etag, const DcbSessionOptions *options);
DcbSession *dcb_session_resume (DcbDraft *draft, GError **error);
void dcb_session_free (DcbSession *session);

/* To be called after every change. An unfinished game goes to its draft, and a finished one to the collection. */
gboolean dcb_session_keep (DcbSession *session, GError **error);

/* Notes that these bytes are now in that file. */
void dcb_session_mark_saved (DcbSession *session, GFile *file, const char *etag, GBytes *bytes);

/* Runs the clock for whoever must act. It pauses behind the curtain, and while the game is not `shown`. */
void dcb_session_tick (DcbSession *session, gboolean shown, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DcbSession, dcb_session_free)
