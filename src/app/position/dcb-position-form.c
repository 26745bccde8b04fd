/* The variant, the board's size, the turn and the cards. */
#include "dcb-position-parts.h"

#include <glib/gi18n.h>

#include "dcb-card-picker.h"
#include "dcb-form.h"
#include "dcb-library.h"
#include "dcb-toolkit-mends.h"
#include "dcb-under-way.h"
#include "dcb-variant-offer.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

struct _DcbPositionForm
{
  GtkBox parent_instance;
  GtkGrid *game;
  GtkDropDown *variant, *first, *starter;
  GtkSpinButton *columns, *rows, *claimed;
  GtkCheckButton *first_round, *backed;
  GtkWidget *starter_label, *claimed_label, *seat_box, *middle, *played, *discards, *stock, *stock_label;
  DcbPositionSeat *seats[DCB_MAX_PLAYERS]; /* each made when it is first needed */
  GPtrArray *variants;
  GtkStringList *variant_names, *player_names;
  const DcbEasel *easel;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (DcbPositionForm, dcb_position_form, GTK_TYPE_BOX)

static char *
name_variant (const DcbVariant *variant, gconstpointer data)
{
  return g_strdup (dcb_variant_display_name (variant));
}

/* One that came with a game joins the list. */
static void
show_variant (DcbPositionForm *self, const DcbVariant *variant)
{
  guint index = 0;

  for (; index < self->variants->len; index++)
    {
      g_autoptr (DcbVariant) sized = dcb_variant_copy (self->variants->pdata[index]);

      sized->settings.columns = variant->settings.columns;
      sized->settings.rows = variant->settings.rows;
      if (g_str_equal (sized->name, variant->name) && dcb_variant_same_rules (sized, variant))
        break;
    }
  if (index == self->variants->len)
    {
      g_ptr_array_add (self->variants, dcb_variant_copy (variant));
      gtk_string_list_append (self->variant_names, dcb_variant_display_name (variant));
    }
  gtk_drop_down_set_selected (self->variant, index);
  gtk_spin_button_set_value (self->columns, variant->settings.columns);
  gtk_spin_button_set_value (self->rows, variant->settings.rows);
}

static void
list_players (DcbPositionForm *self, guint players)
{
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->player_names));
  const char *names[DCB_MAX_PLAYERS + 1] = { NULL };
  gboolean same = listed == players;

  for (guint seat = 0; seat < players; seat++)
    {
      names[seat] = self->easel->players.name[seat];
      same = same && g_str_equal (names[seat], gtk_string_list_get_string (self->player_names, seat));
    }
  if (!same)
    gtk_string_list_splice (self->player_names, 0, listed, names);
}

static void
show_row (GtkWidget *label, gpointer control, gboolean shown)
{
  gtk_widget_set_visible (label, shown);
  gtk_widget_set_visible (control, shown);
}

static void
show_turn (DcbPositionForm *self, const DcbRules *rules)
{
  DcbSketchTurn turn = dcb_sketch_get_turn (self->easel->sketch);

  list_players (self, rules->settings.players);
  gtk_drop_down_set_selected (self->first, turn.first);
  gtk_drop_down_set_selected (self->starter, turn.starter);
  gtk_check_button_set_active (self->first_round, turn.first_round_over);
  gtk_check_button_set_active (self->backed, turn.backed);
  gtk_spin_button_set_range (self->claimed, 0, rules->n_boxes);
  gtk_spin_button_set_value (self->claimed, turn.claimed);
  gtk_widget_set_visible (GTK_WIDGET (self->first_round), dcb_rules_have_cards (rules));
  show_row (self->starter_label, self->starter,
            rules->settings.komi != 0 || (dcb_rules_have_cards (rules) && !turn.first_round_over));
  show_row (self->claimed_label, self->claimed,
            turn.claimed > 0 || dcb_rules_count_turn_boxes (rules) ||
                dcb_sketch_get_game (self->easel->sketch)->setup.start.turn.n_played > 0);
}

static void
show_cards (DcbPositionForm *self, const DcbGame *game)
{
  const DcbEasel *easel = self->easel;

  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      gboolean seated = seat < game->rules->settings.players;

      if (seated && self->seats[seat] == NULL)
        {
          self->seats[seat] = g_object_new (DCB_TYPE_POSITION_SEAT, NULL);
          gtk_box_append (GTK_BOX (self->seat_box), GTK_WIDGET (self->seats[seat]));
        }
      if (seated)
        dcb_position_seat_show (self->seats[seat], easel, seat);
      if (self->seats[seat] != NULL)
        gtk_widget_set_visible (GTK_WIDGET (self->seats[seat]), seated);
    }
  gtk_widget_set_visible (self->middle,
                          dcb_position_show_heap (self->played, easel, DCB_HEAP_PLAYED, 0, _ ("the played cards")));
  dcb_position_show_heap (self->discards, easel, DCB_HEAP_DISCARDS, 0, _ ("the discards"));
  gtk_widget_set_visible (self->stock_label,
                          dcb_position_show_heap (self->stock, easel, DCB_HEAP_STOCK, 0, _ ("the stock")));
  gtk_widget_set_visible (GTK_WIDGET (self->backed), game->setup.start.turn.n_played > 0);
  dcb_widget_set_style (self->middle, "at-fault", easel->fault != NULL && easel->fault->middle);
}

void
dcb_position_form_show (DcbPositionForm *self, const DcbEasel *easel)
{
  const DcbGame *game = dcb_sketch_get_game (easel->sketch);

  self->easel = easel;
  self->showing = TRUE;
  show_variant (self, game->rules->variant);
  show_turn (self, game->rules);
  show_cards (self, game);
  self->showing = FALSE;
}

/* Takes the error, which may be NULL. */
static void
put_back_unless_done (DcbPositionForm *self, GError *error)
{
  if (error == NULL)
    return;
  dcb_window_toast (GTK_WIDGET (self), error->message);
  dcb_position_form_show (self, self->easel);
  g_error_free (error);
}

static void
on_variant (DcbPositionForm *self)
{
  guint index = gtk_drop_down_get_selected (self->variant);
  GError *error = NULL;

  if (!self->showing && index < self->variants->len)
    dcb_sketch_set_variant (self->easel->sketch, self->variants->pdata[index], &error);
  put_back_unless_done (self, error);
}

static void
on_size (DcbPositionForm *self)
{
  GError *error = NULL;

  if (!self->showing)
    dcb_sketch_resize (self->easel->sketch, gtk_spin_button_get_value_as_int (self->columns),
                       gtk_spin_button_get_value_as_int (self->rows), &error);
  put_back_unless_done (self, error);
}

static void
on_turn (DcbPositionForm *self)
{
  DcbSketchTurn turn;

  if (self->showing)
    return;
  turn = dcb_sketch_get_turn (self->easel->sketch);
  turn.first = (int) gtk_drop_down_get_selected (self->first);
  turn.starter = (int) gtk_drop_down_get_selected (self->starter);
  turn.first_round_over = gtk_check_button_get_active (self->first_round);
  turn.claimed = gtk_spin_button_get_value_as_int (self->claimed);
  turn.backed = gtk_check_button_get_active (self->backed);
  if (turn.first >= 0 && turn.starter >= 0)
    dcb_sketch_set_turn (self->easel->sketch, &turn);
}

/* Beside the label of that row of the grid. */
static GtkDropDown *
add_choice (DcbPositionForm *self, int row, GtkStringList *names, GCallback chosen)
{
  GtkDropDown *choice = dcb_form_new_choice (g_object_ref (names));
  GtkLabel *label = GTK_LABEL (gtk_grid_get_child_at (self->game, 0, row));

  gtk_grid_attach (self->game, GTK_WIDGET (choice), 1, row, 1, 1);
  gtk_label_set_mnemonic_widget (label, GTK_WIDGET (choice));
  dcb_widget_set_label (GTK_WIDGET (choice), gtk_label_get_text (label));
  g_signal_connect_swapped (choice, "notify::selected", chosen, self);
  return choice;
}

static void
dcb_position_form_dispose (GObject *object)
{
  DCB_POSITION_FORM (object)->showing = TRUE;
  G_OBJECT_CLASS (dcb_position_form_parent_class)->dispose (object);
}

static void
dcb_position_form_finalize (GObject *object)
{
  DcbPositionForm *self = DCB_POSITION_FORM (object);

  g_ptr_array_unref (self->variants);
  g_object_unref (self->variant_names);
  g_object_unref (self->player_names);
  G_OBJECT_CLASS (dcb_position_form_parent_class)->finalize (object);
}

static void
dcb_position_form_class_init (DcbPositionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_position_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = dcb_position_form_finalize;
  g_type_ensure (DCB_TYPE_CARD_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/position/dcb-position-form.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, game);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, columns);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, rows);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, claimed);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, first_round);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, backed);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, starter_label);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, claimed_label);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, seat_box);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, middle);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, played);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, discards);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, stock);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionForm, stock_label);
  gtk_widget_class_bind_template_callback (widget_class, on_size);
  gtk_widget_class_bind_template_callback (widget_class, on_turn);
}

static void
dcb_position_form_init (DcbPositionForm *self)
{
  self->showing = TRUE;
  self->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_variant_free);
  self->variant_names = gtk_string_list_new (NULL);
  self->player_names = gtk_string_list_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->columns, 2, DCB_MAX_SIDE);
  gtk_spin_button_set_range (self->rows, 2, DCB_MAX_SIDE);
  self->variant = add_choice (self, 0, self->variant_names, G_CALLBACK (on_variant));
  self->first = add_choice (self, 3, self->player_names, G_CALLBACK (on_turn));
  self->starter = add_choice (self, 5, self->player_names, G_CALLBACK (on_turn));
  dcb_offer_variants (GTK_WIDGET (self), &(DcbVariantOffer){ self->variants, self->variant_names, name_variant });
  dcb_widget_mend_toolkit (GTK_WIDGET (self));
}
