#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-diagram.h"
#include "dcb-hand-sheet.h"
#include "dcb-library.h"
#include "dcb-preferences.h"
#include "dcb-sounds.h"
#include "dcb-window.h"
#include "dcb-words.h"

enum
{
  CLOCK_TICK_MS = 250,
  LARGEST_UNZOOMED_SIDE = 9
};

enum
{
  PROP_PREVIEW = 1
};

G_DEFINE_FINAL_TYPE (DcbPlayPage, dcb_play_page, DCB_TYPE_PAGE)

void
dcb_play_keep (DcbPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  gboolean was_collectable = self->session->not_collected == NULL;
  gboolean kept = dcb_session_keep (self->session, &error);

  if (kept && was_collectable && self->session->not_collected != NULL)
    {
      g_autofree char *body = g_strdup_printf (_ ("It stays on the start page, under Continue.\n\n%s"),
                                               self->session->not_collected->message);

      dcb_tell (GTK_WIDGET (self), _ ("Could Not Add the Game to My Games"), body);
    }
  if (!kept && !self->draft_fails)
    {
      g_autofree char *body =
          g_strdup_printf (_ ("Play can go on, but save the game somewhere else to be safe.\n\n%s"), error->message);

      dcb_tell (GTK_WIDGET (self), _ ("The Game Is Not Being Kept"), body);
    }
  self->draft_fails = !kept;
}

static void
announce_prompt (DcbPlayPage *self)
{
  GtkWidget *sheet = adw_bin_get_child (self->sheet);
  const char *sheet_words = sheet != NULL ? dcb_sheet_get_words (sheet) : NULL;
  g_autofree char *news = g_strjoin (" ", gtk_label_get_text (self->detail), gtk_label_get_text (self->prompt), NULL);

  dcb_announce (GTK_WIDGET (self), sheet_words != NULL ? sheet_words : news);
}

/* The draft is written first, so that no move is ever on the screen and not on the disk. */
void
dcb_play_changed (DcbPlayPage *self)
{
  DcbView before = self->view;

  dcb_play_stop_thinking (self);
  dcb_play_keep (self);
  dcb_play_refresh (self);
  dcb_sound_between (&before.known, &self->view.known);
  announce_prompt (self);
  dcb_play_let_computer_move (self);
}

void
dcb_play_conclude (DcbPlayPage *self, const GError *error)
{
  if (error != NULL)
    dcb_page_show_refusal (self->detail, error->message);
  else
    dcb_play_changed (self);
}

static void
on_line_chosen (DcbPlayPage *self, int line)
{
  g_autoptr (GError) error = NULL;

  dcb_match_draw (self->match, line, &error);
  dcb_play_conclude (self, error);
}

static void
on_selection_changed (DcbPlayPage *self)
{
  DcbSeatPanel *panel = dcb_table_view_get_panel (self->table, dcb_position_table_owner (&self->view.known));
  DcbCard cards[DCB_MAX_TABLE];
  int count = dcb_seat_panel_get_selection (panel, cards);

  dcb_play_stop_thinking (self);
  dcb_match_select (self->match, cards, count);
  dcb_play_refresh (self);
  dcb_announce (GTK_WIDGET (self), gtk_label_get_text (self->detail));
}

static void
on_moves_toggled (DcbPlayPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->moves), gtk_toggle_button_get_active (self->moves_button));
  if (self->shown)
    dcb_play_refresh (self);
}

static void
on_always_wait_changed (DcbPlayPage *self)
{
  dcb_match_set_always_wait (self->match, g_settings_get_boolean (dcb_preferences (), "always-wait"));
  if (self->shown)
    dcb_play_refresh (self);
}

static void
on_window_activity (DcbPlayPage *self, GParamSpec *pspec, GtkWindow *window)
{
  DcbHand hand;

  dcb_match_hand (self->match, &hand);
  if (gtk_window_is_active (window) || !hand.open || !dcb_match_has_curtain (self->match))
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "play.close-hand", NULL);
}

static gboolean
on_clock_tick (gpointer page)
{
  DcbPlayPage *self = page;
  const DcbClock *clock = &self->session->clock;
  int seat = clock->running;
  gboolean had_time = seat >= 0 && clock->left[seat] >= 0;

  dcb_play_refresh_notes (self);
  if (had_time && clock->left[seat] < 0)
    {
      g_autofree char *news = g_strdup_printf (_ ("%s is out of time"), self->players.name[seat]);

      dcb_window_toast (GTK_WIDGET (self), news);
    }
  return G_SOURCE_CONTINUE;
}

static void
dcb_play_page_shown (DcbPage *page)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);

  self->shown = TRUE;
  self->sheet_key = -1;
  g_signal_connect_object (dcb_window_of (GTK_WIDGET (self)), "notify::is-active", G_CALLBACK (on_window_activity),
                           self, G_CONNECT_SWAPPED);
  if (self->session->clock.on)
    self->clock_timer = g_timeout_add (CLOCK_TICK_MS, on_clock_tick, self);
  dcb_play_changed (self);
}

static void
dcb_play_page_hidden (DcbPage *page)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);

  self->shown = FALSE;
  g_signal_handlers_disconnect_by_func (dcb_window_of (GTK_WIDGET (self)), on_window_activity, self);
  g_clear_handle_id (&self->clock_timer, g_source_remove);
  dcb_play_stop_thinking (self);
  dcb_match_close_hand (self->match);
  dcb_play_refresh (self);
}

static gboolean
dcb_play_page_keep_work (DcbPage *page, GError **error)
{
  return dcb_session_keep (DCB_PLAY_PAGE (page)->session, error);
}

static void
dcb_play_page_closed (DcbPage *page)
{
  dcb_draft_close (DCB_PLAY_PAGE (page)->session->draft);
}

static DcbPage *
page_for (DcbSession *session)
{
  DcbPlayPage *self = g_object_new (DCB_TYPE_PLAY_PAGE, NULL);
  const DcbGame *game = dcb_match_game (session->match);
  const DcbSettings *settings = &game->rules->settings;
  g_autofree char *title = dcb_game_display_title (game);

  self->session = session;
  self->match = session->match;
  dcb_players_from_game (&self->players, game);
  dcb_match_view (self->match, &self->view);
  dcb_page_set_title (DCB_PAGE (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, dcb_variant_display_name (game->rules->variant));
  gtk_widget_set_visible (self->zoom_buttons, MAX (settings->columns, settings->rows) > LARGEST_UNZOOMED_SIDE);
  g_object_notify (G_OBJECT (self), "preview");
  g_settings_bind (dcb_preferences (), "show-moves", self->moves_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (dcb_preferences (), "changed::always-wait", G_CALLBACK (on_always_wait_changed), self,
                           G_CONNECT_SWAPPED);
  on_always_wait_changed (self);
  return DCB_PAGE (self);
}

DcbPage *
dcb_play_page_new (DcbGame *game, GFile *file, const char *etag)
{
  DcbSessionOptions options = {
    .preview = g_settings_get_boolean (dcb_preferences (), "preview"),
    .choose_refills = g_settings_get_boolean (dcb_preferences (), "choose-refills"),
    .clock_minutes = file == NULL ? g_settings_get_int (dcb_preferences (), "clock-minutes") : 0,
  };

  return page_for (dcb_session_new (game, file, etag, &options));
}

DcbPage *
dcb_play_page_resume (DcbDraft *draft, GError **error)
{
  DcbSession *session = dcb_session_resume (draft, error);

  return session != NULL ? page_for (session) : NULL;
}

const DcbGame *
dcb_play_page_get_game (DcbPlayPage *self)
{
  return dcb_match_game (self->match);
}

static void
dcb_play_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (object);

  g_value_set_boolean (value, self->session != NULL && self->session->preview);
}

static void
dcb_play_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (object);

  self->session->preview = g_value_get_boolean (value);
  dcb_play_changed (self);
}

static void
dcb_play_page_finalize (GObject *object)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (object);

  g_clear_object (&self->thinking);
  dcb_session_free (self->session);
  G_OBJECT_CLASS (dcb_play_page_parent_class)->finalize (object);
}

static void
dcb_play_page_class_init (DcbPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  object_class->get_property = dcb_play_page_get_property;
  object_class->set_property = dcb_play_page_set_property;
  object_class->finalize = dcb_play_page_finalize;
  page_class->help_topic = "playing";
  page_class->shown = dcb_play_page_shown;
  page_class->hidden = dcb_play_page_hidden;
  page_class->keep_work = dcb_play_page_keep_work;
  page_class->closed = dcb_play_page_closed;
  g_object_class_install_property (object_class, PROP_PREVIEW,
                                   g_param_spec_boolean ("preview", NULL, NULL, TRUE, G_PARAM_READWRITE));
  gtk_widget_class_install_property_action (widget_class, "play.preview", "preview");
  dcb_play_install_actions (widget_class);

  g_type_ensure (DCB_TYPE_MOVE_LIST);
  g_type_ensure (DCB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, moves_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, banner);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, detail);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, in_force);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, sheet);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, strip);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, discard_area);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, discards);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, wait_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, claim_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, pass_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, moves);
  gtk_widget_class_bind_template_callback (widget_class, on_line_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_toggled);
}

static void
dcb_play_page_init (DcbPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_complete_menu (self->menu_button);
  dcb_play_add_shortcuts (self);
}
