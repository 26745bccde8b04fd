#include "dcb-seating-form.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-deal.h"
#include "dcb-form.h"
#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-preferences.h"
#include "dcb-seat-list.h"
#include "dcb-seat-terms.h"
#include "dcb-window.h"

typedef struct
{
  GtkWidget *page;
  DcbRules *rules;
  DcbSeatList *seats;
  DcbGame *game; /* to play on in; NULL for a new one */
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  g_object_unref (fields->page);
  dcb_rules_unref (fields->rules);
  dcb_game_free (fields->game);
  g_free (fields);
}

/* Of the last game's terms only the clock carries over, and it cannot lose the game. */
static gboolean
start (gpointer data, GError **error)
{
  Fields *fields = data;
  const DcbSeating *seating = dcb_seat_list_get_seating (fields->seats);
  DcbTerms last;

  if (!dcb_seating_check (seating, fields->rules->settings.players, error))
    return FALSE;
  dcb_terms_load (&last, seating, dcb_preferences ());
  dcb_seating_save (seating, fields->rules->settings.players, dcb_preferences ());
  if (dcb_page_is_shown (DCB_PAGE (fields->page)))
    dcb_go_with_game (
        fields->page, "go.play",
        dcb_seating_deal (seating, &(DcbTerms){ .minutes = last.minutes, .increment = last.increment }, fields->rules),
        NULL, NULL);
  return TRUE;
}

static gboolean
play_on (gpointer data, GError **error)
{
  Fields *fields = data;
  const DcbSeating *seating = dcb_seat_list_get_seating (fields->seats);

  if (!dcb_seating_check (seating, fields->rules->settings.players, error))
    return FALSE;
  dcb_seating_apply (seating, fields->game);
  dcb_game_ready_to_play_on (fields->game, dcb_fresh_seed ());
  if (dcb_page_is_shown (DCB_PAGE (fields->page)))
    dcb_go_with_game (fields->page, "go.play", dcb_game_copy (fields->game), NULL, NULL);
  return TRUE;
}

static Fields *
fields_new (GtkWidget *page, const DcbRules *rules)
{
  return g_memdup2 (&(Fields){ g_object_ref (page), dcb_rules_ref (rules), g_object_new (DCB_TYPE_SEAT_LIST, NULL) },
                    sizeof (Fields));
}

static void
present (Fields *fields, DcbFormAccept accept, GtkWidget *below)
{
  DcbForm *form = dcb_form_new (_ ("Who Plays?"), _ ("Give each seat to a person at this screen, or to a computer."),
                                _ ("_Start"), accept, fields, fields_free);

  dcb_form_replace_rows (form, GTK_WIDGET (fields->seats));
  if (below != NULL)
    dcb_form_replace_rows (form, below);
  /* So that Enter alone takes the seats as they are offered. */
  gtk_window_set_focus (GTK_WINDOW (form), gtk_window_get_default_widget (GTK_WINDOW (form)));
  dcb_present_dialog (fields->page, GTK_WINDOW (form));
}

void
dcb_ask_who_plays (GtkWidget *page, const DcbRules *rules)
{
  Fields *fields = fields_new (page, rules);

  dcb_seat_list_set_settings (fields->seats, &rules->settings);
  present (fields, start, NULL);
}

void
dcb_ask_who_plays_on (GtkWidget *page, const DcbGame *game)
{
  Fields *fields = fields_new (page, game->rules);
  GtkWidget *swap = gtk_button_new_with_mnemonic (_ ("C_hange Sides"));

  fields->game = dcb_game_copy (game);
  dcb_seat_list_set_game (fields->seats, game);
  gtk_widget_set_halign (swap, GTK_ALIGN_CENTER);
  g_signal_connect_object (swap, "clicked", G_CALLBACK (dcb_seat_list_rotate), fields->seats, G_CONNECT_SWAPPED);
  present (fields, play_on, swap);
}

void
dcb_play_at_once (GtkWidget *page, gboolean with_computer)
{
  g_autoptr (DcbVariant) standard = dcb_variant_built_in ("standard");
  g_autoptr (DcbRules) rules = dcb_rules_new (standard, NULL);
  g_auto (DcbSeating) seating = { 0 };

  dcb_seating_load_pair (&seating, dcb_preferences (), with_computer);
  dcb_go_with_game (page, "go.play", dcb_seating_deal (&seating, &(DcbTerms){ 0 }, rules), NULL, NULL);
}
