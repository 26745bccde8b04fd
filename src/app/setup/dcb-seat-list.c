#include "dcb-seat-list.h"

#include <glib/gi18n.h>

#include "dcb-player-row.h"
#include "dcb-preferences.h"
#include "dcb-seat-terms.h"
#include "dcb-task.h"
#include "dcb-widgets.h"

struct _DcbSeatList
{
  GtkBox parent_instance;
  DcbCompany company;
  DcbPlayerRow *rows[DCB_MAX_PLAYERS];
  GtkLabel *team_names[DCB_MAX_PLAYERS / 2];
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (DcbSeatList, dcb_seat_list, GTK_TYPE_BOX)

static guint changed_signal;

static void
refresh (DcbSeatList *self)
{
  const DcbSettings *settings = &self->company.settings;
  int teams = settings->teams ? settings->players / 2 : 0;
  DcbPlayers players;

  dcb_seating_show (&self->company.seating, settings, &players);
  for (int seat = 0; seat < settings->players; seat++)
    dcb_player_row_refresh (self->rows[seat]);
  for (int team = 0; team < teams; team++)
    {
      /* Translators: a colour, and the names of two partners */
      g_autofree char *name = g_strdup_printf (_ ("Team %s: %s with %s"), dcb_colour_name (players.colour[team]),
                                               players.name[team], players.name[team + teams]);

      gtk_label_set_text (self->team_names[team], name);
      dcb_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self->rows[team])), name);
    }
}

static void
on_row_changed (DcbSeatList *self)
{
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
add_group (DcbSeatList *self, int first, int step)
{
  GtkBox *group = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_GROUP, "css-classes", (const char *[]){ "card", NULL }, NULL);

  if (self->company.settings.teams)
    {
      self->team_names[first] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                              "css-classes", (const char *[]){ "team-name", NULL }, NULL);
      gtk_box_append (group, GTK_WIDGET (self->team_names[first]));
    }
  for (int seat = first; seat < self->company.settings.players; seat += step)
    {
      self->rows[seat] = dcb_player_row_new (&self->company, seat);
      g_signal_connect_swapped (self->rows[seat], "changed", G_CALLBACK (on_row_changed), self);
      gtk_box_append (group, GTK_WIDGET (self->rows[seat]));
    }
  dcb_widget_set_label (GTK_WIDGET (group), _ ("Players"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (group));
}

void
dcb_seat_list_set_settings (DcbSeatList *self, const DcbSettings *settings)
{
  int groups = settings->teams ? settings->players / 2 : 1;

  if (settings->players == self->company.settings.players && settings->teams == self->company.settings.teams)
    return;
  self->company.settings = *settings;
  dcb_widget_unparent_children (GTK_WIDGET (self));
  for (int group = 0; group < groups; group++)
    add_group (self, group, groups);
  refresh (self);
}

void
dcb_seat_list_set_game (DcbSeatList *self, const DcbGame *game)
{
  DcbPosition position;

  dcb_game_final_position (game, &position);
  dcb_seating_clear (&self->company.seating);
  dcb_seating_load_for_game (&self->company.seating, dcb_preferences (), game, dcb_position_chooser (&position));
  dcb_seat_list_set_settings (self, &game->rules->settings);
  dcb_player_row_show_handicap (self->rows[dcb_position_chooser (&position)], _ ("To move"));
}

void
dcb_seat_list_rotate (DcbSeatList *self)
{
  dcb_seating_rotate (&self->company.seating, self->company.settings.players);
  on_row_changed (self);
}

const DcbSeating *
dcb_seat_list_get_seating (DcbSeatList *self)
{
  return &self->company.seating;
}

void
dcb_seat_list_show_handicaps (DcbSeatList *self, const DcbTerms *terms)
{
  for (int seat = 0; seat < self->company.settings.players; seat++)
    {
      g_autofree char *summary = dcb_handicap_summarise (&terms->handicaps[seat]);

      dcb_player_row_show_handicap (self->rows[seat], summary);
    }
}

static gboolean
read_roster (gpointer roster, GCancellable *cancellable, GError **error)
{
  *(DcbRoster **) roster = dcb_roster_read (cancellable);
  return TRUE;
}

static void
on_roster_read (GObject *list, gpointer roster, const GError *error)
{
  DcbSeatList *self = DCB_SEAT_LIST (list);

  dcb_roster_free (self->company.roster);
  self->company.roster = g_steal_pointer ((DcbRoster **) roster);
  refresh (self);
}

static void
free_reading (gpointer roster)
{
  dcb_roster_free (*(DcbRoster **) roster);
  g_free (roster);
}

static void
dcb_seat_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dcb_seat_list_parent_class)->map (widget);
  dcb_task_run (G_OBJECT (widget), dcb_task_renew (&DCB_SEAT_LIST (widget)->reading), read_roster, on_roster_read,
                g_new0 (DcbRoster *, 1), free_reading);
}

static void
dcb_seat_list_unmap (GtkWidget *widget)
{
  g_cancellable_cancel (DCB_SEAT_LIST (widget)->reading);
  GTK_WIDGET_CLASS (dcb_seat_list_parent_class)->unmap (widget);
}

static void
dcb_seat_list_finalize (GObject *object)
{
  DcbSeatList *self = DCB_SEAT_LIST (object);

  dcb_seating_clear (&self->company.seating);
  dcb_roster_free (self->company.roster);
  g_clear_object (&self->reading);
  G_OBJECT_CLASS (dcb_seat_list_parent_class)->finalize (object);
}

static void
dcb_seat_list_class_init (DcbSeatListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_seat_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = dcb_seat_list_map;
  GTK_WIDGET_CLASS (klass)->unmap = dcb_seat_list_unmap;
  changed_signal = g_signal_new ("changed", DCB_TYPE_SEAT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_seat_list_init (DcbSeatList *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  dcb_seating_load (&self->company.seating, dcb_preferences ());
}
