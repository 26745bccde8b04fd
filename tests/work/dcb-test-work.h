/* Open games, sessions and saves for tests. */
#pragma once

#include "dcb-session.h"
#include "dcb-test-drafts.h"
#include "dcb-test-games.h"

#define SMALL "columns=4 rows=4 deal=6"
#define DEALS "north vertical force east south force, west horizontal virgin north south east"
#define SCREEN "the screen"

static const DcbSessionDefaults usual = { .preview = TRUE };

/* Takes the game. The session is on show. */
static inline DcbSession *
session_of (DcbGame *game, DcbSessionDefaults defaults)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, NULL, NULL);
  DcbSession *session = dcb_session_for (open, &defaults);

  dcb_session_show (session);
  return session;
}

static inline DcbSession *
session_after (const char *settings, const char *moves)
{
  return session_of (dcb_test_game (settings, strstr (settings, "deal=0") != NULL ? "" : DEALS, moves),
                     (DcbSessionDefaults){ .preview = TRUE, .seed = 1 });
}

static inline gboolean
draw (DcbSession *session, const char *line)
{
  return dcb_session_draw (session, dcb_test_move (dcb_session_game (session)->rules, line).line, NULL);
}

static inline void
select_cards (DcbSession *session, const char *cards)
{
  DcbMove play = dcb_test_move (dcb_session_game (session)->rules, cards);

  dcb_session_select (session, &play);
}

static inline int
moves_made (DcbSession *session)
{
  return dcb_session_cursor (session)->number;
}

static inline guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = dcb_test_list_drafts ();

  return drafts->len;
}

static inline DcbOpenGame *
open_file (GFile *file)
{
  g_autofree char *etag = NULL;
  DcbGame *game = dcb_game_load (file, &etag, NULL);

  g_assert_nonnull (game);
  return dcb_open_game_new (game, file, etag);
}

/* As a page does. Takes the open game. */
static inline DcbSession *
sit_down (DcbOpenGame *open, const DcbSessionDefaults *defaults)
{
  DcbSession *session = dcb_session_for (open, defaults);

  dcb_open_file_hold (DCB_OPEN_FILE (open));
  dcb_session_show (session);
  g_object_unref (open);
  return session;
}

static inline void
get_up (DcbSession *session)
{
  dcb_session_hide (session);
  dcb_open_file_release (DCB_OPEN_FILE (dcb_session_open_game (session)));
  g_object_unref (session);
}

static inline GFile *
file_after (const char *settings, const char *moves)
{
  g_autoptr (DcbGame) game = dcb_test_game (settings, DEALS, moves);
  g_autofree char *xml = dcb_test_game_xml (game);

  return dcb_test_file ("game.dcbg", xml);
}

static inline DcbOpenGame *
resume_only_draft (void)
{
  g_autoptr (GPtrArray) drafts = dcb_test_list_drafts ();

  g_assert_cmpint (drafts->len, ==, 1);
  return dcb_open_game_resume (drafts->pdata[0], NULL);
}

/* A DcbSaved for an asker that is the open file itself. */
static inline void
note_outcome (GObject *asker, const GError *error)
{
  if (error != NULL)
    g_object_set_data (asker, "save-error", g_error_copy (error));
}

static inline gboolean
finish_saves (DcbOpenFile *open, GError **error)
{
  GError *failure;

  while (dcb_open_file_is_saving (open))
    g_main_context_iteration (NULL, TRUE);
  failure = g_object_steal_data (G_OBJECT (open), "save-error");
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

/* With NULL, to its own file. */
static inline gboolean
save_game (DcbOpenGame *open, GFile *file, GError **error)
{
  if (file != NULL)
    dcb_open_file_save_as (DCB_OPEN_FILE (open), file, G_OBJECT (open), note_outcome);
  else
    dcb_open_file_save (DCB_OPEN_FILE (open), G_OBJECT (open), note_outcome);
  return finish_saves (DCB_OPEN_FILE (open), error);
}
