#include "dcb-evening-bar.h"

#include <glib/gi18n.h>

#include "dcb-clock.h"
#include "dcb-compat.h"
#include "dcb-dialog-watch.h"
#include "dcb-evening-actions.h"
#include "dcb-match-strip.h"
#include "dcb-session-evening.h"
#include "dcb-widgets.h"

struct _DcbEveningBar
{
  GtkBox parent_instance;
  AdwBin *match;
  GtkWidget *offer;
  GtkLabel *offer_words;
  GtkWidget *pause;
  AdwButtonContent *pause_words;

  DcbPage *page;
  DcbSession *session;
  guint edition;  /* of the game, when its match was shown */
  guint told_low; /* a bit for each seat whose low clock has been announced */
  gboolean holds_clocks;
};

G_DEFINE_FINAL_TYPE (DcbEveningBar, dcb_evening_bar, GTK_TYPE_BOX)

static gboolean
show_match (DcbEveningBar *self)
{
  const DcbGame *game = dcb_session_game (self->session);
  gboolean shown = game->match.kind != DCB_MATCH_NONE && dcb_session_stage (self->session) != DCB_STAGE_OVER;
  guint edition = dcb_open_game_edition (dcb_session_open_game (self->session));
  DcbView view;

  dcb_session_view (self->session, &view);
  if (!shown || adw_bin_get_child (self->match) == NULL || edition != self->edition)
    adw_bin_set_child (self->match, shown ? dcb_match_strip_new (game, &view.known) : NULL);
  self->edition = edition;
  gtk_widget_set_visible (GTK_WIDGET (self->match), shown);
  return shown;
}

static gboolean
show_offer (DcbEveningBar *self)
{
  gboolean shown = dcb_session_offers_end (self->session);

  if (shown)
    {
      g_autofree char *words = dcb_evening_describe_lead (self->session);

      gtk_label_set_text (self->offer_words, words);
    }
  gtk_widget_set_visible (self->offer, shown);
  return shown;
}

static gboolean
show_pause (DcbEveningBar *self)
{
  gboolean shown = dcb_session_can_pause (self->session);
  gboolean paused = dcb_session_is_paused (self->session);

  g_object_set (self->pause_words, "label", paused ? _ ("Resume") : _ ("Pause"), "icon-name",
                paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic", NULL);
  dcb_widget_set_label (self->pause, adw_button_content_get_label (self->pause_words));
  dcb_widget_set_style (self->pause, "suggested-action", paused);
  gtk_widget_set_visible (self->pause, shown);
  return shown;
}

static void
refresh (DcbEveningBar *self)
{
  gboolean shows_any = show_match (self);

  shows_any |= show_offer (self);
  shows_any |= show_pause (self);
  gtk_widget_set_visible (GTK_WIDGET (self), shows_any);
  dcb_evening_refresh_actions (self->page, self->session);
}

/* For those who cannot see the clock turn red. */
static void
announce_low_clock (DcbEveningBar *self)
{
  const DcbGame *game = dcb_session_game (self->session);
  int seat = dcb_session_actor (self->session);
  g_autofree char *time = NULL;
  g_autofree char *news = NULL;

  if (seat < 0 || self->told_low >> seat & 1 || !dcb_clock_is_low (&game->options, seat) ||
      game->options.time_left[seat] < 0 || !dcb_page_is_shown (self->page))
    return;
  self->told_low |= 1U << seat;
  time = dcb_clock_describe (&game->options, seat);
  news = g_strdup_printf (_ ("%s has only %s left"), dcb_game_player_name (game, seat), time);
  dcb_announce (GTK_WIDGET (self->page), news);
}

static void
hold_clocks (DcbEveningBar *self, gboolean holds)
{
  if (holds == self->holds_clocks)
    return;
  self->holds_clocks = holds;
  (holds ? dcb_session_hold_clocks : dcb_session_release_clocks) (self->session);
}

static void
on_dialogs_changed (DcbEveningBar *self)
{
  hold_clocks (self, dcb_dialogs_cover (GTK_WIDGET (self)));
}

void
dcb_evening_bar_follow (DcbEveningBar *self, DcbPage *page, DcbSession *session)
{
  self->page = page;
  self->session = g_object_ref (session);
  dcb_evening_add_actions (page, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "ticked", G_CALLBACK (announce_low_clock), self, G_CONNECT_SWAPPED);
  dcb_dialogs_watch (G_OBJECT (self), G_CALLBACK (on_dialogs_changed));
}

static void
dcb_evening_bar_dispose (GObject *object)
{
  DcbEveningBar *self = DCB_EVENING_BAR (object);

  hold_clocks (self, FALSE);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (dcb_evening_bar_parent_class)->dispose (object);
}

static void
dcb_evening_bar_class_init (DcbEveningBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_evening_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/evening/dcb-evening-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbEveningBar, match);
  gtk_widget_class_bind_template_child (widget_class, DcbEveningBar, offer);
  gtk_widget_class_bind_template_child (widget_class, DcbEveningBar, offer_words);
  gtk_widget_class_bind_template_child (widget_class, DcbEveningBar, pause);
  gtk_widget_class_bind_template_child (widget_class, DcbEveningBar, pause_words);
}

static void
dcb_evening_bar_init (DcbEveningBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
