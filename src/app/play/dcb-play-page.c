#include "dcb-play-private.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-deal.h"
#include "dcb-evening-actions.h"
#include "dcb-grid-cell.h"
#include "dcb-hand-sheet.h"
#include "dcb-menus.h"
#include "dcb-preferences.h"
#include "dcb-session-evening.h"
#include "dcb-sounds.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  COACH_LINES = 4
};

G_DEFINE_FINAL_TYPE (DcbPlayPage, dcb_play_page, DCB_TYPE_PAGE)

static void
announce (DcbPlayPage *self, const char *former_prompt, const char *former_status)
{
  const char *sheet_words = self->sheet != NULL ? dcb_sheet_get_words (self->sheet) : NULL;
  const char *prompt = gtk_label_get_text (self->prompt);
  gboolean only_detail = dcb_session_hint (self->session, NULL) != NULL ||
                         (dcb_session_selection (self->session)->n_cards > 0 && g_str_equal (prompt, former_prompt));
  g_autofree char *to_do =
      g_strjoin (". ", prompt, g_strcmp0 (self->status, former_status) != 0 ? self->status : NULL, NULL);
  g_autofree char *news = g_strjoin (" ", gtk_label_get_text (self->detail), only_detail ? NULL : to_do, NULL);
  gboolean offers_end = dcb_session_offers_end (self->session);
  g_autofree char *lead = offers_end && !self->told_of_lead ? dcb_evening_describe_lead (self->session) : NULL;
  g_autofree char *all = g_strjoin (". ", news, lead, NULL);

  self->told_of_lead = offers_end;
  dcb_announce (GTK_WIDGET (self), sheet_words != NULL ? sheet_words : all);
}

static gboolean
announce_detail (gpointer page)
{
  if (DCB_PLAY_PAGE (page)->showing)
    dcb_announce (page, gtk_label_get_text (DCB_PLAY_PAGE (page)->detail));
  return G_SOURCE_REMOVE;
}

/* A screen reader hears the preview of what the keyboard points at, once the focus has arrived there. */
static void
on_pointed (DcbPlayPage *self)
{
  if (!self->showing)
    return;
  dcb_play_refresh_detail (self);
  if (gtk_window_get_focus_visible (GTK_WINDOW (dcb_window_of (GTK_WIDGET (self)))))
    g_idle_add_full (G_PRIORITY_HIGH, announce_detail, g_object_ref (self), g_object_unref);
}

static void
on_changed (DcbPlayPage *self)
{
  DcbView before = *dcb_move_input_get_view (self->input);
  g_autofree char *former_prompt = g_strdup (gtk_label_get_text (self->prompt));
  g_autofree char *former_status = g_strdup (self->status);

  if (!self->showing)
    return;
  dcb_play_refresh (self);
  /* Of two windows on one game, one is enough to hear. */
  if (dcb_session_count_screens (self->session) > 1 &&
      !gtk_window_is_active (GTK_WINDOW (dcb_window_of (GTK_WIDGET (self)))))
    return;
  if (before.known.rules != NULL)
    dcb_sound_between (&before.known, &dcb_move_input_get_view (self->input)->known);
  announce (self, former_prompt, former_status);
}

static void
on_ticked (DcbPlayPage *self)
{
  if (self->showing)
    dcb_play_refresh_clocks (self);
}

static void
on_out_of_time (DcbPlayPage *self, int seat)
{
  g_autofree char *news =
      g_strdup_printf (_ ("%s is out of time"), dcb_game_player_name (dcb_session_game (self->session), seat));

  if (self->showing)
    dcb_window_toast (GTK_WIDGET (self), news);
}

static void
on_refused (DcbPlayPage *self, const char *reason)
{
  if (gtk_widget_is_visible (self->banner))
    dcb_page_show_refusal (self->detail, reason);
  else
    dcb_window_toast (GTK_WIDGET (self), reason);
}

static void
on_moves_toggled (DcbPlayPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->moves), gtk_toggle_button_get_active (self->moves_button));
  if (self->showing)
    dcb_play_refresh (self);
}

static void
on_narrow (DcbPlayPage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));

  dcb_move_to_cell (GTK_WIDGET (self->moves), !narrow, narrow);
}

static void
follow_preferences (DcbPlayPage *self)
{
  dcb_session_set_paced (self->session, dcb_widget_is_animated (GTK_WIDGET (self)));
  dcb_session_set_always_wait (self->session, g_settings_get_boolean (dcb_preferences (), "always-wait"));
}

static void
on_window_activity (DcbPlayPage *self, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_window_is_active (window))
    dcb_session_look_away (self->session, self);
}

static void
dcb_play_page_shown (DcbPage *page)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);

  self->showing = TRUE;
  g_signal_connect_object (dcb_window_of (GTK_WIDGET (self)), "notify::is-active", G_CALLBACK (on_window_activity),
                           self, G_CONNECT_SWAPPED);
  dcb_session_show (self->session);
}

static void
dcb_play_page_hidden (DcbPage *page)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (page);

  g_signal_handlers_disconnect_by_data (dcb_window_of (GTK_WIDGET (self)), self);
  self->showing = FALSE;
  /* Screen readers can reach the widgets of a covered page. */
  dcb_play_drop_sheet (self);
  dcb_session_hide (self->session);
}

static void
dcb_play_page_refuse (DcbPage *page, const GError *error, const char *action, GVariant *parameter)
{
  on_refused (DCB_PLAY_PAGE (page), error->message);
}

DcbPage *
dcb_play_page_new (DcbOpenGame *open)
{
  DcbPlayPage *self = g_object_new (DCB_TYPE_PLAY_PAGE, NULL);
  const DcbGame *game = dcb_open_game_get_game (open);
  DcbSessionDefaults defaults = {
    .preview = g_settings_get_boolean (dcb_preferences (), "preview"),
    .choose_refills = g_settings_get_boolean (dcb_preferences (), "choose-refills"),
    .seed = dcb_fresh_seed (),
  };

  dcb_page_set_open_file (DCB_PAGE (self), DCB_OPEN_FILE (open));
  self->session = dcb_session_for (open, &defaults);
  dcb_play_add_actions (self);
  if (game->options.coached)
    {
      gtk_widget_add_css_class (self->banner, "coached");
      gtk_label_set_lines (self->detail, COACH_LINES);
    }
  dcb_evening_bar_follow (self->evening, DCB_PAGE (self), self->session);
  gtk_widget_set_visible (self->zoom_buttons, dcb_board_is_large (game->rules));
  g_settings_bind (dcb_preferences (), "show-moves", self->moves_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_object_connect (self->session, "swapped-object-signal::changed", on_changed, self, "swapped-object-signal::ticked",
                    on_ticked, self, "swapped-object-signal::out-of-time", on_out_of_time, self,
                    "swapped-object-signal::refused", on_refused, self, NULL);
  g_signal_connect_object (dcb_preferences (), "changed::always-wait", G_CALLBACK (follow_preferences), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-enable-animations",
                           G_CALLBACK (follow_preferences), self, G_CONNECT_SWAPPED);
  follow_preferences (self);
  return DCB_PAGE (self);
}

static void
dcb_play_page_finalize (GObject *object)
{
  DcbPlayPage *self = DCB_PLAY_PAGE (object);

  g_free (self->status);
  g_object_unref (self->input);
  g_object_unref (self->session);
  G_OBJECT_CLASS (dcb_play_page_parent_class)->finalize (object);
}

static void
dcb_play_page_class_init (DcbPlayPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  object_class->finalize = dcb_play_page_finalize;
  page_class->help_topic = "playing";
  page_class->narrow_below = 760;
  page_class->grand_from = 1500;
  page_class->shown = dcb_play_page_shown;
  page_class->hidden = dcb_play_page_hidden;
  page_class->refuse = dcb_play_page_refuse;

  g_type_ensure (DCB_TYPE_DEAL_VIEW);
  g_type_ensure (DCB_TYPE_EVENING_BAR);
  g_type_ensure (DCB_TYPE_MOVE_BAR);
  g_type_ensure (DCB_TYPE_MOVE_LIST);
  g_type_ensure (DCB_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/play/dcb-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, moves_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, prompt);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, detail);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, evening);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, table);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, deal);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, banner);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, dealing);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, table_head);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, dealing_head);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, sheet_place);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, result_place);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, dealing_place);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, reclaim_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, reclaim_label);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, claim_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, move_bar);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayPage, moves);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_toggled);
}

static void
dcb_play_page_init (DcbPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  self->input = dcb_move_input_new (DCB_PAGE (self));
  self->sheet_key = -1;
  dcb_move_bar_follow (self->move_bar, self->input, FALSE);
  g_signal_connect_object (self->input, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow), NULL);
}
