#include "dcb-player-row.h"

#include <glib/gi18n.h>

#include "dcb-choices.h"
#include "dcb-collection.h"
#include "dcb-picture.h"
#include "dcb-player.h"
#include "dcb-preferences.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbPlayerRow
{
  GtkBox parent_instance;
  GtkMenuButton *colour_button, *people_button, *kind_button;
  DcbPicture *emblem;
  GtkWidget *person;
  GtkEditable *name;
  GtkLabel *computer, *kind, *note, *handicap;
  DcbCompany *company;
  int seat;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (DcbPlayerRow, dcb_player_row, GTK_TYPE_BOX)

static guint changed_signal;

static DcbSeated *
seated (DcbPlayerRow *self)
{
  return &self->company->seating.seats[self->seat];
}

static char *
typed_name (DcbPlayerRow *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
}

static void
on_name_typed (DcbPlayerRow *self)
{
  if (self->refreshing)
    return;
  g_free (seated (self)->person);
  seated (self)->person = typed_name (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_choice (GtkWidget *row, const char *action, GVariant *value)
{
  DcbPlayerRow *self = DCB_PLAYER_ROW (row);

  if (g_str_equal (action, "seat.level"))
    seated (self)->level = g_variant_get_int32 (value);
  else if (g_str_equal (action, "seat.colour"))
    dcb_seating_set_colour (&self->company->seating, self->seat, g_variant_get_int32 (value));
  else if (g_str_equal (action, "seat.invite"))
    dcb_seating_invite (&self->company->seating, self->seat, g_variant_get_string (value, NULL));
  else
    {
      gtk_menu_button_popdown (self->people_button);
      gtk_widget_grab_focus (GTK_WIDGET (self->name));
      dcb_roster_forget (dcb_preferences (), g_variant_get_string (value, NULL));
    }
  g_signal_emit (self, changed_signal, 0);
}

/* The seat's look if it had that colour. A second partner's keeps the team's hue. */
static int
look_with (DcbPlayerRow *self, int colour)
{
  DcbSeating trial = self->company->seating;
  DcbPlayers players;

  dcb_seating_set_colour (&trial, self->seat, colour);
  dcb_seating_show (&trial, &self->company->settings, &players);
  return players.colour[self->seat];
}

static void
offer_colours (GtkMenuButton *button, gpointer row)
{
  static const char *const shapes[DCB_N_COLOURS] = { N_ ("Circle"), N_ ("Diamond"), N_ ("Triangle"),
                                                     N_ ("Star"),   N_ ("Square"),  N_ ("Cross") };
  DcbPlayerRow *self = row;
  const DcbSettings *settings = &self->company->settings;
  gboolean second = settings->teams && self->seat >= settings->players / 2;
  GtkBox *choices = dcb_choices_begin (button, NULL);

  for (int colour = 0; colour < DCB_N_COLOURS; colour++)
    {
      GtkWidget *emblem = dcb_picture_new (22, 22, NULL);

      dcb_picture_show_emblem (DCB_PICTURE (emblem), look_with (self, colour));
      dcb_choices_add (choices, &(DcbMenuChoice){ second ? _ (shapes[colour]) : dcb_colour_name (colour), NULL, emblem,
                                                  colour == seated (self)->colour, "seat.colour",
                                                  g_variant_new_int32 (colour) });
    }
}

static void
add_forget_button (GtkBox *row, const char *person)
{
  g_autofree char *label = g_strdup_printf (_ ("Forget %s"), person);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, "tooltip-text", label,
                    "action-target", g_variant_new_string (person), "action-name", "seat.forget", NULL);

  dcb_widget_set_label (button, label);
  dcb_widget_mend_toolkit (button);
  gtk_box_append (row, button);
}

static void
offer_people (GtkMenuButton *button, gpointer row)
{
  DcbPlayerRow *self = row;
  const DcbRoster *roster = self->company->roster;
  g_auto (GStrv) people = dcb_roster_list_people (roster, dcb_preferences ());
  GtkBox *choices = dcb_choices_begin (button, NULL);

  for (char **person = people; *person != NULL; person++)
    {
      g_autofree char *record = dcb_record_describe (dcb_roster_record (roster, *person, DCB_PERSON));
      gboolean has_no_games = roster != NULL && record == NULL;
      GtkBox *choice =
          dcb_choices_add (choices, &(DcbMenuChoice){ *person, has_no_games ? _ ("No finished games") : record, NULL,
                                                      dcb_names_match (*person, seated (self)->person), "seat.invite",
                                                      g_variant_new_string (*person) });

      if (has_no_games)
        add_forget_button (choice, *person);
    }
}

static void
offer_kinds (GtkMenuButton *button, gpointer row)
{
  DcbPlayerRow *self = row;
  GtkBox *choices = dcb_choices_begin (button, NULL);

  for (int level = DCB_PERSON; level < DCB_N_LEVELS; level++)
    {
      g_autofree char *title =
          level == DCB_PERSON ? g_strdup (_ ("Person")) : g_strdup_printf (_ ("Computer: %s"), dcb_level_name (level));

      dcb_choices_add (
          choices,
          &(DcbMenuChoice){ title, level == DCB_PERSON ? _ ("Plays at this screen") : dcb_level_description (level),
                            NULL, level == seated (self)->level, "seat.level", g_variant_new_int32 (level) });
    }
}

static void
show_line (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* Screen readers are told of the button inside, which has the focus. */
static void
describe_menu (GtkMenuButton *button, const char *text)
{
  GtkWidget *inside = gtk_widget_get_first_child (GTK_WIDGET (button));

  dcb_widget_set_description (GTK_WIDGET (button), text);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (inside), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  dcb_widget_set_description (inside, text);
}

static void
show_record (DcbPlayerRow *self)
{
  const DcbSeated *seat = seated (self);
  g_autofree char *record = dcb_record_describe (dcb_roster_record (self->company->roster, seat->person, seat->level));
  g_autofree char *note = g_strjoin ("\n", seat->level != DCB_PERSON ? dcb_level_description (seat->level) : record,
                                     seat->level != DCB_PERSON ? record : NULL, NULL);

  show_line (self->note, *note != '\0' ? note : NULL);
  dcb_widget_set_description (GTK_WIDGET (self->name), record);
}

void
dcb_player_row_refresh (DcbPlayerRow *self)
{
  const DcbCompany *company = self->company;
  const DcbSeated *seat = seated (self);
  gboolean is_person = seat->level == DCB_PERSON;
  g_autofree char *stand_in = dcb_seating_stand_in (&company->seating, &company->settings, self->seat);
  g_autofree char *typed = typed_name (self);
  g_autofree char *kind =
      is_person ? g_strdup (_ ("Person")) : g_strdup_printf (_ ("Computer: %s"), dcb_level_name (seat->level));
  g_auto (GStrv) people = dcb_roster_list_people (company->roster, dcb_preferences ());
  int look = look_with (self, seat->colour);

  self->refreshing = TRUE;
  if (!g_str_equal (typed, seat->person))
    gtk_editable_set_text (self->name, seat->person);
  self->refreshing = FALSE;
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), stand_in);
  gtk_label_set_text (self->computer, is_person ? "" : stand_in);
  gtk_label_set_text (self->kind, is_person ? kind : dcb_level_name (seat->level));
  gtk_widget_set_visible (self->person, is_person);
  gtk_widget_set_visible (GTK_WIDGET (self->computer), !is_person);
  gtk_widget_set_visible (GTK_WIDGET (self->people_button), *people != NULL);
  dcb_picture_show_emblem (self->emblem, look);
  describe_menu (self->colour_button, dcb_colour_name (look));
  describe_menu (self->kind_button, kind);
  show_record (self);
}

void
dcb_player_row_show_handicap (DcbPlayerRow *self, const char *summary)
{
  show_line (self->handicap, summary);
}

/* Takes the label. */
static void
name_control (gpointer control, char *label)
{
  dcb_widget_set_label (control, label);
  if (GTK_IS_MENU_BUTTON (control))
    dcb_widget_set_label (gtk_widget_get_first_child (control), label);
  g_free (label);
}

DcbPlayerRow *
dcb_player_row_new (DcbCompany *company, int seat)
{
  DcbPlayerRow *self = g_object_new (DCB_TYPE_PLAYER_ROW, NULL);

  self->company = company;
  self->seat = seat;
  name_control (self->name, g_strdup_printf (_ ("Name of Player %d"), seat + 1));
  name_control (self->colour_button, g_strdup_printf (_ ("Colour of Player %d"), seat + 1));
  name_control (self->people_button, g_strdup_printf (_ ("Choose Player %d"), seat + 1));
  name_control (self->kind_button, g_strdup_printf (_ ("Who Plays Seat %d"), seat + 1));
  show_line (self->handicap, NULL);
  return self;
}

static void
dcb_player_row_class_init (DcbPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal =
      g_signal_new ("changed", DCB_TYPE_PLAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "seat.level", "i", on_choice);
  gtk_widget_class_install_action (widget_class, "seat.colour", "i", on_choice);
  gtk_widget_class_install_action (widget_class, "seat.invite", "s", on_choice);
  gtk_widget_class_install_action (widget_class, "seat.forget", "s", on_choice);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, colour_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, people_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, kind_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, person);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, computer);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, kind);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, note);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerRow, handicap);
  gtk_widget_class_bind_template_callback (widget_class, on_name_typed);
}

static void
dcb_player_row_init (DcbPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->colour_button, offer_colours, self, NULL);
  gtk_menu_button_set_create_popup_func (self->people_button, offer_people, self, NULL);
  gtk_menu_button_set_create_popup_func (self->kind_button, offer_kinds, self, NULL);
}
