#include "dcb-new-game-page.h"

#include <glib/gi18n.h>

#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-picture.h"
#include "dcb-player-row.h"
#include "dcb-preferences.h"
#include "dcb-variant-offer.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

/* The built-in variants that differ only in how they read the Force card. */
static const char *const readings[] = { "Standard", "As Written", "Forfeit" };
#define N_READINGS G_N_ELEMENTS (readings)

struct _DcbNewGamePage
{
  DcbPage parent_instance;
  GtkWidget *start_button;
  GtkWidget *form; /* hidden while the last game's variant is being looked for */
  GtkListBox *players;
  GtkSpinButton *minutes;
  AdwComboRow *variants;
  GtkSpinButton *columns;
  GtkSpinButton *rows;
  GtkLabel *problem;
  DcbPicture *thumbnail;
  GtkLabel *description;
  GtkBox *readings;

  GPtrArray *choices;    /* of DcbVariant, as `variants` lists them */
  char *wanted_name;     /* the given variant's, or else the last game's */
  DcbVariant *given;     /* NULL if none was, or a built-in one */
  gboolean start_wanted; /* while the form was hidden */
  DcbPlayerRow *player_rows[DCB_MAX_PLAYERS];
  GtkToggleButton *reading_buttons[N_READINGS];
  DcbRules *rules; /* NULL while the choice cannot be played */
};

G_DEFINE_FINAL_TYPE (DcbNewGamePage, dcb_new_game_page, DCB_TYPE_PAGE)

static const DcbVariant *
chosen_variant (DcbNewGamePage *self)
{
  return self->choices->pdata[adw_combo_row_get_selected (self->variants)];
}

/* Its place among the choices, or else that of the first. */
static guint
find_named (DcbNewGamePage *self, const char *name)
{
  for (guint i = 0; i < self->choices->len; i++)
    if (g_str_equal (((const DcbVariant *) self->choices->pdata[i])->name, name))
      return i;
  return 0;
}

static void
check (DcbNewGamePage *self)
{
  g_autoptr (DcbVariant) variant = dcb_variant_copy (chosen_variant (self));
  g_autoptr (GError) error = NULL;

  variant->settings.columns = gtk_spin_button_get_value_as_int (self->columns);
  variant->settings.rows = gtk_spin_button_get_value_as_int (self->rows);
  g_clear_pointer (&self->rules, dcb_rules_unref);
  self->rules = dcb_rules_new (variant, &error);
  dcb_picture_show_variant (self->thumbnail, variant);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
on_variant_selected (DcbNewGamePage *self)
{
  guint selected = adw_combo_row_get_selected (self->variants);
  const DcbVariant *variant;

  if (selected == GTK_INVALID_LIST_POSITION)
    return;
  variant = chosen_variant (self);
  gtk_label_set_text (self->description, dcb_variant_display_description (variant));
  gtk_spin_button_set_value (self->columns, variant->settings.columns);
  gtk_spin_button_set_value (self->rows, variant->settings.rows);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    gtk_widget_set_visible (GTK_WIDGET (self->player_rows[seat]), seat < variant->settings.players);
  for (guint i = 0; i < N_READINGS; i++)
    gtk_toggle_button_set_active (self->reading_buttons[i], find_named (self, readings[i]) == selected);
  check (self);
}

static void
on_reading_clicked (DcbNewGamePage *self, GtkToggleButton *button)
{
  for (guint i = 0; i < N_READINGS; i++)
    if (self->reading_buttons[i] == button)
      adw_combo_row_set_selected (self->variants, find_named (self, readings[i]));
  gtk_toggle_button_set_active (button, TRUE);
}

static void
add_reading (DcbNewGamePage *self, guint index)
{
  const DcbVariant *variant = self->choices->pdata[find_named (self, readings[index])];
  const char *name = dcb_variant_display_name (variant);
  const char *help = _ (dcb_setting_find ("surrender")->choices[variant->settings.surrender].help);
  GtkWidget *picture = dcb_picture_new (200, 84, NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", help, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                     "max-width-chars", 30, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", column, "has-frame", FALSE, NULL);

  dcb_picture_show_force_reading (DCB_PICTURE (picture), variant->settings.surrender);
  gtk_widget_add_css_class (caption, "caption");
  gtk_widget_add_css_class (button, "reading");
  gtk_box_append (GTK_BOX (column), gtk_label_new (name));
  gtk_box_append (GTK_BOX (column), picture);
  gtk_box_append (GTK_BOX (column), caption);
  dcb_widget_set_label (button, name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_reading_clicked), self);
  gtk_box_append (self->readings, button);
  self->reading_buttons[index] = GTK_TOGGLE_BUTTON (button);
}

/* Whoever had the colour gets the old one in exchange. */
static void
on_colour_chosen (DcbNewGamePage *self, int old, DcbPlayerRow *row)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (self->player_rows[seat] != row &&
        dcb_player_row_get_colour (self->player_rows[seat]) == dcb_player_row_get_colour (row))
      dcb_player_row_set_colour (self->player_rows[seat], old);
}

static void
on_start (DcbNewGamePage *self)
{
  g_auto (DcbSeating) seating = { 0 };

  self->start_wanted = !gtk_widget_get_visible (self->form);
  if (self->start_wanted)
    return;
  gtk_spin_button_update (self->columns);
  gtk_spin_button_update (self->rows);
  gtk_spin_button_update (self->minutes);
  if (self->rules == NULL || dcb_window_of (GTK_WIDGET (self)) == NULL)
    return;
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    seating.seats[seat] = dcb_player_row_dup_player (self->player_rows[seat]);
  dcb_seating_save (&seating);
  g_settings_set_string (dcb_preferences (), "variant", self->rules->variant->name);
  g_settings_set_int (dcb_preferences (), "clock-minutes", gtk_spin_button_get_value_as_int (self->minutes));
  dcb_go_with_game (GTK_WIDGET (self), "go.play-instead", dcb_seating_deal (self->rules), NULL, NULL);
}

/* One of the user's is left out if it is the given one, which is listed already. */
static char *
name_choice (const DcbVariant *variant, gconstpointer given)
{
  return given != NULL && dcb_variant_equal (variant, given) ? NULL : g_strdup (dcb_variant_display_name (variant));
}

static void
on_choices_complete (GtkWidget *page)
{
  DcbNewGamePage *self = DCB_NEW_GAME_PAGE (page);

  if (gtk_widget_get_visible (self->form))
    return;
  adw_combo_row_set_selected (self->variants, find_named (self, self->wanted_name));
  gtk_widget_set_visible (self->form, TRUE);
  if (self->start_wanted && gtk_widget_get_visible (page))
    on_start (self);
}

static gboolean
is_built_in (const DcbVariant *variant)
{
  g_autoptr (DcbVariant) namesake = dcb_variant_built_in (variant->name);

  return namesake != NULL && dcb_variant_equal (namesake, variant);
}

DcbPage *
dcb_new_game_page_new (const DcbVariant *variant)
{
  DcbNewGamePage *self = g_object_new (DCB_TYPE_NEW_GAME_PAGE, NULL);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  g_autoptr (GVariant) remembered = g_settings_get_user_value (dcb_preferences (), "variant");
  guint selected;

  self->wanted_name =
      variant != NULL ? g_strdup (variant->name) : g_settings_get_string (dcb_preferences (), "variant");
  self->given = variant != NULL && !is_built_in (variant) ? dcb_variant_copy (variant) : NULL;
  dcb_offer_variants (GTK_WIDGET (self),
                      &(DcbVariantOffer){ self->choices, names, name_choice, self->given, on_choices_complete });
  selected = self->given != NULL ? self->choices->len : find_named (self, self->wanted_name);
  if (self->given != NULL)
    {
      g_ptr_array_add (self->choices, dcb_variant_copy (self->given));
      gtk_string_list_append (names, dcb_variant_display_name (self->given));
    }
  for (guint i = 0; i < N_READINGS; i++)
    add_reading (self, i);
  adw_combo_row_set_model (self->variants, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->variants, selected);
  g_signal_connect_object (self->variants, "notify::selected", G_CALLBACK (on_variant_selected), self,
                           G_CONNECT_SWAPPED);
  on_variant_selected (self);
  /* Otherwise it would show Standard first, and then change under the user's hands. */
  gtk_widget_set_visible (self->form,
                          g_str_equal (chosen_variant (self)->name, self->wanted_name) || remembered == NULL);
  return DCB_PAGE (self);
}

static void
dcb_new_game_page_shown (DcbPage *page)
{
  gtk_widget_grab_focus (DCB_NEW_GAME_PAGE (page)->start_button);
}

static void
dcb_new_game_page_finalize (GObject *object)
{
  DcbNewGamePage *self = DCB_NEW_GAME_PAGE (object);

  g_ptr_array_unref (self->choices);
  g_free (self->wanted_name);
  dcb_variant_free (self->given);
  g_clear_pointer (&self->rules, dcb_rules_unref);
  G_OBJECT_CLASS (dcb_new_game_page_parent_class)->finalize (object);
}

static void
dcb_new_game_page_class_init (DcbNewGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_new_game_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "rules";
  DCB_PAGE_CLASS (klass)->shown = dcb_new_game_page_shown;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, form);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, players);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, minutes);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, variants);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, columns);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, rows);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, problem);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, description);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, readings);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
dcb_new_game_page_init (DcbNewGamePage *self)
{
  g_auto (DcbSeating) seating = { 0 };

  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("New Game"));
  gtk_spin_button_set_value (self->minutes, g_settings_get_int (dcb_preferences (), "clock-minutes"));
  self->choices = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
  dcb_seating_load (&seating);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      self->player_rows[seat] = dcb_player_row_new (seat, &seating.seats[seat]);
      g_signal_connect_swapped (self->player_rows[seat], "colour-chosen", G_CALLBACK (on_colour_chosen), self);
      gtk_list_box_append (self->players, GTK_WIDGET (self->player_rows[seat]));
    }
  dcb_player_row_align (self->player_rows, DCB_MAX_PLAYERS);
}
