#include "dcb-game-forms.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-deal.h"
#include "dcb-form.h"
#include "dcb-go.h"
#include "dcb-library.h"
#include "dcb-redeal.h"
#include "dcb-review-page.h"
#include "dcb-values.h"
#include "dcb-variant-offer.h"
#include "dcb-widgets.h"
#include "dcb-window.h"
#include "dcb-wrap-layout.h"

/* Each form uses some of these. */
typedef struct
{
  GtkWidget *page;
  DcbForm *form;
  DcbStudy *study;
  DcbGame *game;
  GPtrArray *variants; /* of DcbVariant, as `variant` lists them */
  GtkDropDown *variant;
  GtkSpinButton *columns, *rows;
  GtkSwitch *swap;
  GtkEditable *opening; /* NULL unless the variant has one */
  GtkEditable *details[DCB_DETAILS];
  GtkEditable *names[DCB_MAX_PLAYERS];
  GtkDropDown *tables[DCB_MAX_PLAYERS][DCB_MAX_TABLE];
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  g_object_unref (fields->page);
  g_ptr_array_unref (fields->variants);
  dcb_game_free (fields->game);
  g_free (fields);
}

static Fields *
begin_form (GtkWidget *page, const char *title, const char *intro, const char *button, DcbFormAccept accept)
{
  Fields *fields = g_new0 (Fields, 1);

  fields->page = g_object_ref (page);
  fields->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
  fields->form = dcb_form_new (title, intro, button, accept, fields, fields_free);
  return fields;
}

static void
add_name (Fields *fields, int seat, const char *name)
{
  g_autofree char *label = g_strdup_printf (_ ("Player %d"), seat + 1);

  fields->names[seat] = dcb_form_add_text (fields->form, label, name);
}

static gboolean
accept_details (gpointer data, GError **error)
{
  Fields *fields = data;
  const char *details[DCB_DETAILS];
  const char *names[DCB_MAX_PLAYERS] = { NULL };

  for (int detail = 0; detail < DCB_DETAILS; detail++)
    details[detail] = gtk_editable_get_text (fields->details[detail]);
  for (int seat = 0; seat < fields->study->game->rules->settings.players; seat++)
    names[seat] = gtk_editable_get_text (fields->names[seat]);
  return dcb_study_set_details (fields->study, details, names, error);
}

void
dcb_form_details (GtkWidget *page, DcbStudy *study)
{
  static const char *const labels[DCB_DETAILS] = { N_ ("Title"), N_ ("Date"), N_ ("Event"), N_ ("Tags") };
  Fields *fields = begin_form (page, _ ("Game Details"), NULL, _ ("Apply"), accept_details);

  fields->study = study;
  for (int detail = 0; detail < DCB_DETAILS; detail++)
    fields->details[detail] = dcb_form_add_text (fields->form, _ (labels[detail]), study->game->details[detail]);
  for (int seat = 0; seat < study->game->rules->settings.players; seat++)
    add_name (fields, seat, study->game->players[seat].name);
  dcb_present_dialog (page, GTK_WINDOW (fields->form));
}

static DcbGame *
redeal (const DcbGame *game, const DcbVariant *variant, int shift, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, error);

  return rules != NULL ? dcb_game_redeal (game, rules, shift, error) : NULL;
}

static char *
name_choice (const DcbVariant *variant, gconstpointer data)
{
  const DcbGame *game = data;
  g_autoptr (DcbGame) trial = game != NULL ? redeal (game, variant, 0, NULL) : NULL;

  if (game != NULL && (trial == NULL || dcb_variant_equal (variant, game->rules->variant)))
    return NULL;
  return g_strdup (dcb_variant_display_name (variant));
}

/* With a game, only its own variant and the others that could have dealt its cards. */
static void
add_variant_choice (Fields *fields)
{
  const DcbGame *game = fields->game;
  GtkStringList *names = gtk_string_list_new (NULL);

  if (game != NULL)
    {
      g_ptr_array_add (fields->variants, dcb_variant_copy (game->rules->variant));
      gtk_string_list_append (names, dcb_variant_display_name (game->rules->variant));
    }
  dcb_offer_variants (GTK_WIDGET (fields->form), &(DcbVariantOffer){ fields->variants, names, name_choice, game });
  fields->variant =
      GTK_DROP_DOWN (dcb_form_add (fields->form, _ ("Variant"), GTK_WIDGET (dcb_form_new_choice (names))));
}

static const DcbVariant *
chosen_variant (const Fields *fields)
{
  return fields->variants->pdata[gtk_drop_down_get_selected (fields->variant)];
}

static gboolean
accept_redeal (gpointer data, GError **error)
{
  Fields *fields = data;
  DcbGame *again = redeal (fields->game, chosen_variant (fields), gtk_switch_get_active (fields->swap), error);

  if (again != NULL)
    dcb_go_with_game (fields->page, "go.play", again, NULL, NULL);
  return again != NULL;
}

void
dcb_form_redeal (GtkWidget *page, const DcbGame *game)
{
  g_autoptr (DcbGame) trial = dcb_game_redeal (game, game->rules, 0, NULL);
  Fields *fields;

  if (trial == NULL)
    {
      dcb_window_toast (page, _ ("Some cards of this deal are unknown, so it cannot be dealt again"));
      return;
    }
  fields =
      begin_form (page, _ ("Replay This Deal"),
                  game->rules->traits.drafts ? _ ("Each seat keeps the cards that it drafted, and everyone picks anew.")
                                             : _ ("The same cards are dealt again, and everyone picks anew."),
                  _ ("Play"), accept_redeal);
  fields->game = dcb_game_copy_line (game, game->root);
  add_variant_choice (fields);
  fields->swap = GTK_SWITCH (dcb_form_add (
      fields->form, game->rules->settings.players == 2 ? _ ("Swap Seats") : _ ("Move Everyone One Seat On"),
      gtk_switch_new ()));
  dcb_present_dialog (page, GTK_WINDOW (fields->form));
}

/* The cards of which the deck has any. Returns how many. */
static int
list_kinds (const DcbVariant *variant, DcbCard kinds[DCB_MAX_KINDS])
{
  int count = 0;

  for (int card = 0; card < variant->n_kinds; card++)
    if (variant->deck[card] > 0)
      kinds[count++] = card;
  return count;
}

static void
add_table (Fields *fields, int seat, const DcbVariant *variant)
{
  g_autofree char *title = g_strdup_printf (_ ("Player %d’s Table"), seat + 1);
  GtkBox *cards = g_object_new (GTK_TYPE_BOX, "layout-manager", g_object_new (DCB_TYPE_WRAP_LAYOUT, NULL), NULL);
  DcbCard kinds[DCB_MAX_KINDS];
  int count = list_kinds (variant, kinds);

  for (int i = 0; i < variant->settings.table && count > 0; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Player %d’s table card %d"), seat + 1, i + 1);
      GtkStringList *names = gtk_string_list_new (NULL);
      GtkDropDown *choice;

      for (int kind = 0; kind < count; kind++)
        gtk_string_list_append (names, dcb_variant_card_name (variant, kinds[kind]));
      choice = fields->tables[seat][i] = dcb_form_new_choice (names);
      gtk_drop_down_set_selected (choice, (seat * variant->settings.table + i) % count);
      dcb_widget_set_label (GTK_WIDGET (choice), label);
      gtk_box_append (cards, GTK_WIDGET (choice));
    }
  dcb_form_add_below (fields->form, title, GTK_WIDGET (cards));
}

static void
on_recorded_variant (Fields *fields)
{
  enum
  {
    FIXED_ROWS = 3
  };
  const DcbVariant *variant = chosen_variant (fields);
  g_autoptr (GPtrArray) typed = g_ptr_array_new_with_free_func (g_free);

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      g_ptr_array_add (typed,
                       g_strdup (fields->names[seat] != NULL ? gtk_editable_get_text (fields->names[seat]) : ""));
      fields->names[seat] = NULL;
    }
  gtk_spin_button_set_value (fields->columns, variant->settings.columns);
  gtk_spin_button_set_value (fields->rows, variant->settings.rows);
  dcb_form_truncate (fields->form, FIXED_ROWS);
  fields->opening = NULL;
  if (variant->settings.opening > 0)
    {
      fields->opening = dcb_form_add_text (fields->form, _ ("Opening Lines"), "");
      gtk_entry_set_placeholder_text (GTK_ENTRY (fields->opening), "a1-b1 c3-c4");
    }
  for (int seat = 0; seat < variant->settings.players; seat++)
    {
      add_name (fields, seat, typed->pdata[seat]);
      if (variant->settings.table > 0)
        add_table (fields, seat, variant);
    }
}

static gboolean
accept_record (gpointer data, GError **error)
{
  Fields *fields = data;
  g_autoptr (DcbVariant) variant = dcb_variant_copy (chosen_variant (fields));
  g_autoptr (DcbRules) rules = NULL;
  g_autoptr (DcbGame) game = NULL;
  DcbCard kinds[DCB_MAX_KINDS] = { 0 }, table[DCB_MAX_TABLE];
  g_autoptr (DcbOpenGame) open = NULL;
  DcbStudy *study;

  gtk_spin_button_update (fields->columns);
  gtk_spin_button_update (fields->rows);
  variant->settings.columns = gtk_spin_button_get_value_as_int (fields->columns);
  variant->settings.rows = gtk_spin_button_get_value_as_int (fields->rows);
  rules = dcb_rules_new (variant, error);
  if (rules == NULL)
    return FALSE;
  game = dcb_game_deal (rules, 0);
  game->has_seed = FALSE;
  dcb_setup_deal_unknown (&game->setup, rules);
  if (fields->opening != NULL &&
      !(dcb_parse_start_lines (gtk_editable_get_text (fields->opening), &game->setup.start, rules, DCB_NOBODY, error) &&
        dcb_start_check (&game->setup.start, rules, error)))
    return FALSE;
  list_kinds (variant, kinds);
  for (int seat = 0; seat < variant->settings.players; seat++)
    {
      for (int i = 0; i < variant->settings.table; i++)
        table[i] = kinds[gtk_drop_down_get_selected (fields->tables[seat][i])];
      dcb_setup_pick (&game->setup, rules, seat, table);
      if (!dcb_game_set_player (game, seat, gtk_editable_get_text (fields->names[seat]), NULL, error))
        return FALSE;
    }
  if (!dcb_setup_check (&game->setup, rules, NULL, error))
    return FALSE;
  open = dcb_open_game_new (g_steal_pointer (&game), NULL, NULL);
  study = dcb_study_new (open);
  dcb_study_set_recording (study, TRUE, NULL);
  dcb_window_push (fields->page, dcb_review_page_new (study));
  return TRUE;
}

static GtkSpinButton *
add_side (Fields *fields, const char *label, const char *help)
{
  GtkWidget *spin = dcb_form_add (fields->form, label, gtk_spin_button_new_with_range (2, DCB_MAX_SIDE, 1));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (gtk_widget_get_ancestor (spin, ADW_TYPE_ACTION_ROW)), help);
  return GTK_SPIN_BUTTON (spin);
}

void
dcb_form_record (GtkWidget *page)
{
  Fields *fields = begin_form (
      page, _ ("Record a Game"),
      _ ("Enter a game that was played on paper. Player 1 is whoever drew first. Only the table cards are needed: the others are named as they turn up."),
      _ ("Record"), accept_record);

  add_variant_choice (fields);
  fields->columns = add_side (fields, _ ("Columns"), _ ("Dots from west to east"));
  fields->rows = add_side (fields, _ ("Rows"), _ ("Dots from north to south"));
  g_signal_connect_swapped (fields->variant, "notify::selected", G_CALLBACK (on_recorded_variant), fields);
  on_recorded_variant (fields);
  dcb_present_dialog (page, GTK_WINDOW (fields->form));
}
