#include "dcb-seating-form.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-form.h"
#include "dcb-go.h"
#include "dcb-player.h"
#include "dcb-seating.h"
#include "dcb-theme.h"
#include "dcb-window.h"

typedef struct
{
  GtkWidget *page;
  DcbRules *rules;
  DcbSeating seating;
  GtkDropDown *kinds[DCB_MAX_PLAYERS]; /* a person, then each level */
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  g_object_unref (fields->page);
  dcb_rules_unref (fields->rules);
  dcb_seating_clear (&fields->seating);
  g_free (fields);
}

static gboolean
start (gpointer data, GError **error)
{
  Fields *fields = data;

  for (int seat = 0; seat < fields->rules->settings.players; seat++)
    fields->seating.seats[seat].level = (int) gtk_drop_down_get_selected (fields->kinds[seat]) - 1;
  dcb_seating_save (&fields->seating);
  if (dcb_page_is_shown (DCB_PAGE (fields->page)))
    dcb_go_with_game (fields->page, "go.play", dcb_seating_deal (fields->rules), NULL, NULL);
  return TRUE;
}

static const char *
name_of (const DcbSeated *seated)
{
  return *seated->name != '\0' ? seated->name : dcb_colour_name (seated->colour);
}

static void
describe_level (GtkDropDown *kinds)
{
  int level = (int) gtk_drop_down_get_selected (kinds) - 1;

  gtk_widget_set_tooltip_text (GTK_WIDGET (kinds), level >= 0 ? dcb_level_description (level) : NULL);
}

static void
add_seat (DcbForm *form, Fields *fields, int seat)
{
  const DcbSeated *seated = &fields->seating.seats[seat];
  int partner = dcb_rules_partner (fields->rules, seat);
  g_autofree char *label =
      partner != seat ? g_strdup_printf (_ ("%s, with %s"), name_of (seated), name_of (&fields->seating.seats[partner]))
                      : g_strdup (name_of (seated));
  GtkStringList *kinds = gtk_string_list_new ((const char *[]){ _ ("Person"), NULL });

  for (int level = 0; level < DCB_N_LEVELS; level++)
    gtk_string_list_take (kinds, g_strdup_printf (_ ("Computer: %s"), dcb_level_name (level)));
  fields->kinds[seat] = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (kinds), NULL));
  g_signal_connect (fields->kinds[seat], "notify::selected", G_CALLBACK (describe_level), NULL);
  gtk_drop_down_set_selected (fields->kinds[seat], seated->level + 1);
  dcb_form_add (form, label, GTK_WIDGET (fields->kinds[seat]));
}

void
dcb_ask_who_plays (GtkWidget *page, const DcbRules *rules)
{
  Fields *fields = g_memdup2 (&(Fields){ g_object_ref (page), dcb_rules_ref (rules) }, sizeof (Fields));
  DcbForm *form = dcb_form_new (_ ("Who Plays?"), _ ("Give each seat to a person at this screen, or to a computer."),
                                _ ("_Start"), start, fields, fields_free);

  dcb_seating_load (&fields->seating);
  for (int seat = 0; seat < rules->settings.players; seat++)
    add_seat (form, fields, seat);
  /* So that Enter alone plays with the same players again. */
  gtk_window_set_focus (GTK_WINDOW (form), gtk_window_get_default_widget (GTK_WINDOW (form)));
  dcb_present_dialog (page, GTK_WINDOW (form));
}
