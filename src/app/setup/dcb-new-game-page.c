#include "dcb-new-game-page.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-focus-keeper.h"
#include "dcb-go.h"
#include "dcb-preferences.h"
#include "dcb-seat-list.h"
#include "dcb-seat-terms.h"
#include "dcb-terms-panel.h"
#include "dcb-variant-card.h"
#include "dcb-variant-gallery.h"
#include "dcb-window.h"

struct _DcbNewGamePage
{
  DcbPage parent_instance;
  GtkWidget *start_button;
  GtkLabel *problem;
  GtkWidget *form; /* hidden while the last game's variant is being looked for */
  GtkWidget *gallery_area;
  GtkBox *side_column;
  GtkViewport *side_port, *gallery_port;
  DcbSeatList *seats;
  DcbTermsPanel *terms;
  DcbVariantGallery *gallery;
  DcbVariantCard *card;

  DcbRules *rules;       /* the last that could be played; NULL if none could */
  GError *unplayable;    /* why the variant on the card cannot */
  gboolean start_wanted; /* while the form was hidden */
};

G_DEFINE_FINAL_TYPE (DcbNewGamePage, dcb_new_game_page, DCB_TYPE_PAGE)

static void
check (DcbNewGamePage *self)
{
  g_autoptr (GError) error = self->unplayable != NULL ? g_error_copy (self->unplayable) : NULL;

  if (error == NULL && self->rules != NULL)
    {
      DcbTerms terms = dcb_terms_panel_get_terms (self->terms);

      /* Lines that came and went above the open fold would move its controls under the pointer. */
      dcb_seat_list_show_handicaps (self->seats,
                                    dcb_terms_panel_shows_handicaps (self->terms) ? &(DcbTerms){ 0 } : &terms);
      if (dcb_seating_check (dcb_seat_list_get_seating (self->seats), self->rules->settings.players, &error))
        dcb_terms_check (&terms, self->rules, &error);
    }
  if (error != NULL && !g_str_equal (error->message, gtk_label_get_text (self->problem)) &&
      dcb_page_is_shown (DCB_PAGE (self)))
    dcb_announce (GTK_WIDGET (self), error->message);
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
on_seats_changed (DcbNewGamePage *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->terms), self->rules != NULL);
  if (self->rules != NULL)
    dcb_terms_panel_follow (self->terms, dcb_seat_list_get_seating (self->seats), self->rules);
  check (self);
}

static void
on_rules_changed (DcbNewGamePage *self)
{
  DcbRules *rules;

  g_clear_error (&self->unplayable);
  rules = dcb_rules_new (dcb_variant_card_get_variant (self->card), &self->unplayable);
  if (rules != NULL)
    {
      g_clear_pointer (&self->rules, dcb_rules_unref);
      self->rules = rules;
      dcb_seat_list_set_settings (self->seats, &rules->settings);
    }
  on_seats_changed (self);
}

static void
take_typed_number (DcbNewGamePage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spin = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

static void
on_start (DcbNewGamePage *self)
{
  const DcbSeating *seating = dcb_seat_list_get_seating (self->seats);
  DcbTerms terms;

  self->start_wanted = !gtk_widget_get_visible (self->form);
  if (self->start_wanted || dcb_window_of (GTK_WIDGET (self)) == NULL)
    return;
  take_typed_number (self);
  if (!gtk_widget_get_sensitive (self->start_button))
    return;
  terms = dcb_terms_panel_get_terms (self->terms);
  dcb_seating_save (seating, self->rules->settings.players, dcb_preferences ());
  dcb_terms_save (&terms, seating, dcb_preferences ());
  g_settings_set_string (dcb_preferences (), "variant", self->rules->variant->name);
  dcb_go_with_game (GTK_WIDGET (self), "go.play-instead", dcb_seating_deal (seating, &terms, self->rules), NULL, NULL);
}

/* It waits for the tile to be laid out. A narrow page stays at its players. */
static gboolean
scroll_to_chosen (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  DcbNewGamePage *self = DCB_NEW_GAME_PAGE (page);
  GtkWidget *tile = dcb_variant_gallery_get_chosen_tile (self->gallery);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->gallery_port));
  graphene_rect_t bounds;

  if (tile == NULL || dcb_page_is_narrow (DCB_PAGE (self)))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (tile) == 0 || !gtk_widget_compute_bounds (tile, GTK_WIDGET (self->gallery), &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page (down, bounds.origin.y, bounds.origin.y + 1.3 * bounds.size.height);
  return G_SOURCE_REMOVE;
}

static void
on_variant_chosen (DcbNewGamePage *self)
{
  dcb_variant_card_show (self->card, dcb_variant_gallery_get_chosen (self->gallery));
  on_rules_changed (self);
  if (gtk_widget_get_visible (self->form))
    return;
  gtk_widget_set_visible (self->form, TRUE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_chosen, NULL, NULL);
  if (self->start_wanted && dcb_page_is_shown (DCB_PAGE (self)))
    on_start (self);
}

static void
on_reading_chosen (DcbNewGamePage *self, const char *name)
{
  dcb_variant_gallery_choose (self->gallery, name);
}

static void
show_gallery (GtkWidget *page, const char *action, GVariant *none)
{
  DcbNewGamePage *self = DCB_NEW_GAME_PAGE (page);
  GtkWidget *tile = dcb_variant_gallery_get_chosen_tile (self->gallery);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (GTK_WIDGET (self->gallery), GTK_WIDGET (self->side_column), &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->side_port)), bounds.origin.y);
  if (tile != NULL)
    gtk_widget_grab_focus (tile);
}

/* A narrow page has the gallery under the players, and scrolls both as one. */
static void
on_narrow_changed (DcbNewGamePage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));
  g_autoptr (GtkWidget) gallery = g_object_ref (GTK_WIDGET (self->gallery));
  GtkWidget *focus = dcb_focus_lift (gallery);

  if (!narrow)
    gtk_box_remove (self->side_column, gallery);
  gtk_viewport_set_child (self->gallery_port, narrow ? NULL : gallery);
  if (narrow)
    gtk_box_append (self->side_column, gallery);
  gtk_widget_set_visible (self->gallery_area, !narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->form),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  dcb_focus_put_back (focus);
  dcb_variant_card_set_narrow (self->card, narrow);
}

DcbPage *
dcb_new_game_page_new (const DcbVariant *variant)
{
  DcbNewGamePage *self = g_object_new (DCB_TYPE_NEW_GAME_PAGE, NULL);
  g_autofree char *last = g_settings_get_string (dcb_preferences (), "variant");

  dcb_variant_gallery_open (self->gallery, variant, last);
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

  g_clear_pointer (&self->rules, dcb_rules_unref);
  g_clear_error (&self->unplayable);
  G_OBJECT_CLASS (dcb_new_game_page_parent_class)->finalize (object);
}

static void
dcb_new_game_page_class_init (DcbNewGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_new_game_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "starting";
  DCB_PAGE_CLASS (klass)->narrow_below = 860;
  DCB_PAGE_CLASS (klass)->grand_from = 1500;
  DCB_PAGE_CLASS (klass)->shown = dcb_new_game_page_shown;
  g_type_ensure (DCB_TYPE_SEAT_LIST);
  g_type_ensure (DCB_TYPE_TERMS_PANEL);
  g_type_ensure (DCB_TYPE_VARIANT_CARD);
  g_type_ensure (DCB_TYPE_VARIANT_GALLERY);
  gtk_widget_class_install_action (widget_class, "setup.show-gallery", NULL, show_gallery);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-new-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, start_button);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, problem);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, form);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, side_column);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, gallery_area);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, gallery_port);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, side_port);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, seats);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, terms);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, gallery);
  gtk_widget_class_bind_template_child (widget_class, DcbNewGamePage, card);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_seats_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_reading_chosen);
}

static void
dcb_new_game_page_init (DcbNewGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("New Game"));
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
}
