#include "dcb-session.h"

#include <glib/gi18n.h>

#include "dcb-collection.h"
#include "dcb-error.h"
#include "dcb-files.h"
#include "dcb-library.h"
#include "dcb-words.h"

DcbGame *
dcb_game_deal (const DcbRules *rules, guint64 seed)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  DcbRandom random = dcb_random_stream (seed, 0);
  DcbSetup setup;
  DcbGame *game;

  dcb_setup_deal (&setup, rules, &random);
  game = dcb_game_new (rules, &setup);
  game->has_seed = TRUE;
  game->seed = seed;
  dcb_game_set_detail (game, DCB_DETAIL_DATE, today, NULL);
  return game;
}

DcbGame *
dcb_game_deal_again (const DcbGame *game, guint64 seed)
{
  DcbGame *again = dcb_game_deal (game->rules, seed);

  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      dcb_game_set_player (again, seat, game->players[seat].name, game->players[seat].computer, NULL);
      again->players[seat].colour = game->players[seat].colour;
    }
  return again;
}

guint64
dcb_fresh_seed (void)
{
  return (guint64) g_random_int () << 21 ^ g_random_int ();
}

/* Files hold the toss only once everyone has picked. */
static void
toss_if_picking (DcbGame *game)
{
  if (dcb_game_is_picking (game))
    game->setup.first = g_random_int_range (0, game->rules->settings.players);
}

DcbSession *
dcb_session_new (DcbGame *game, GFile *file, const char *etag, const DcbSessionOptions *options)
{
  DcbSession *session = g_new0 (DcbSession, 1);

  if (file != NULL)
    toss_if_picking (game);
  session->match =
      dcb_match_new (game, NULL, dcb_fresh_seed (), options->choose_refills ? (1U << DCB_MAX_PLAYERS) - 1 : 0);
  session->draft = dcb_draft_new (DCB_DRAFT_GAME);
  session->preview = options->preview;
  dcb_clock_init (&session->clock, options->clock_minutes);
  if (file != NULL)
    {
      g_autoptr (GBytes) bytes = dcb_game_write (game);

      dcb_session_mark_saved (session, file, etag, bytes);
    }
  return session;
}

static int
number_note (DcbDraft *draft, const char *key, int fallback)
{
  g_autofree char *text = dcb_draft_dup_note (draft, key);
  gint64 number;

  return text != NULL && g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &number, NULL) ? (int) number : fallback;
}

static void
set_number_note (DcbDraft *draft, const char *key, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  dcb_draft_set_note (draft, key, text);
}

static GFile *
file_note (DcbDraft *draft, const char *key)
{
  g_autofree char *uri = dcb_draft_dup_note (draft, key);

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

static void
set_file_note (DcbDraft *draft, const char *key, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  dcb_draft_set_note (draft, key, uri);
}

DcbSession *
dcb_session_resume (DcbDraft *draft, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_draft_resume (draft, error);
  g_autoptr (DcbGame) game = bytes != NULL ? dcb_game_read (bytes, dcb_draft_get_path (draft), error) : NULL;
  g_autofree char *clock = dcb_draft_dup_note (draft, "clock");
  DcbSession *session;
  DcbNode *cursor;

  if (game == NULL ||
      (!dcb_match_can_play (game) && !dcb_fail (error, DCB_ERROR_INVALID, _ ("Nobody can pick from unknown cards"))))
    {
      dcb_draft_close (draft);
      return NULL;
    }
  toss_if_picking (game);
  cursor = dcb_node_seek (game->root, number_note (draft, "cursor", G_MAXUINT16));
  session = g_new0 (DcbSession, 1);
  session->match =
      dcb_match_new (g_steal_pointer (&game), cursor, dcb_fresh_seed (), number_note (draft, "choosing-refills", 0));
  session->draft = dcb_draft_ref (draft);
  session->preview = number_note (draft, "preview", TRUE) != 0;
  session->file = file_note (draft, "file");

  session->etag = dcb_draft_dup_note (draft, "etag");
  dcb_clock_from_text (&session->clock, clock);
  return session;
}

void
dcb_session_free (DcbSession *session)
{
  dcb_match_free (session->match);
  dcb_draft_close (session->draft);
  dcb_draft_unref (session->draft);
  g_clear_object (&session->file);
  g_clear_object (&session->kept);
  g_clear_pointer (&session->collected, g_bytes_unref);
  g_clear_error (&session->not_collected);
  g_clear_pointer (&session->saved, g_bytes_unref);
  g_free (session->etag);
  g_free (session);
}

static void
write_notes (DcbSession *session)
{
  const DcbGame *game = dcb_match_game (session->match);
  const DcbNode *cursor = dcb_match_cursor (session->match);
  g_autofree char *title = dcb_game_display_title (game);
  g_autofree char *clock = dcb_clock_to_text (&session->clock);
  g_autofree char *result = NULL;
  g_autofree char *summary = NULL;
  DcbView view;

  dcb_match_view (session->match, &view);
  result = dcb_game_describe_result (game, &view.known);
  summary = g_strjoin (" · ", dcb_variant_display_name (game->rules->variant), result, NULL);
  dcb_draft_set_note (session->draft, "title", title);
  dcb_draft_set_note (session->draft, "summary", summary);
  dcb_draft_set_note (session->draft, "clock", clock);
  dcb_draft_set_note (session->draft, "etag", session->etag);
  set_file_note (session->draft, "file", session->file);

  set_number_note (session->draft, "preview", session->preview);
  set_number_note (session->draft, "choosing-refills", (int) dcb_match_choosing_refills (session->match));
  set_number_note (session->draft, "cursor", cursor->next != NULL ? cursor->number : G_MAXUINT16);
}

/* A game that ends anew replaces its copy, unless somebody has annotated or deleted that since. */
static gboolean
collect (DcbSession *session, GBytes *bytes)
{
  g_autofree char *etag = NULL;
  g_autoptr (GBytes) there = NULL;

  if (session->collected != NULL && g_bytes_equal (bytes, session->collected))
    return TRUE;
  if (session->collected != NULL && session->kept != NULL)
    there = dcb_file_read (session->kept, &etag, NULL);
  if (there == NULL || !g_bytes_equal (there, session->collected) ||
      !dcb_file_write (session->kept, bytes, &etag, NULL))
    {
      g_clear_object (&session->kept);
      g_clear_error (&session->not_collected);
      session->kept = dcb_collection_add (dcb_match_game (session->match), &session->not_collected);
    }
  g_clear_pointer (&session->collected, g_bytes_unref);
  session->collected = session->kept != NULL ? g_bytes_ref (bytes) : NULL;
  return session->kept != NULL;
}

gboolean
dcb_session_keep (DcbSession *session, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_game_write (dcb_match_game (session->match));
  gboolean in_file = session->saved != NULL && g_bytes_equal (bytes, session->saved);

  /* A finished game that the collection cannot take stays a draft. */
  if (dcb_match_stage (session->match) == DCB_STAGE_OVER ? collect (session, bytes)
                                                         : in_file && !dcb_match_can_redo (session->match))
    {
      dcb_draft_discard (session->draft);
      return TRUE;
    }
  write_notes (session);
  return dcb_draft_store (session->draft, bytes, error);
}

void
dcb_session_mark_saved (DcbSession *session, GFile *file, const char *etag, GBytes *bytes)
{
  g_set_object (&session->file, file);
  g_free (session->etag);
  session->etag = g_strdup (etag);
  g_clear_pointer (&session->saved, g_bytes_unref);
  session->saved = g_bytes_ref (bytes);
}

void
dcb_session_tick (DcbSession *session, gboolean shown, gint64 now)
{
  DcbHand hand;

  dcb_match_hand (session->match, &hand);
  dcb_clock_run (&session->clock, shown && hand.errand == DCB_ERRAND_NONE ? dcb_match_actor (session->match) : -1, now);
}
