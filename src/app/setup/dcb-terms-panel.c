#include "dcb-terms-panel.h"

#include <glib/gi18n.h>

#include "dcb-preferences.h"
#include "dcb-reasons.h"
#include "dcb-seat-terms.h"
#include "dcb-toolkit-mends.h"

struct _DcbTermsPanel
{
  AdwBin parent_instance;
  AdwExpanderRow *match, *clock, *handicaps;
  GtkWidget *clear_button;
  GHashTable *rows; /* their parts, by id; NULL until something is unfolded */

  DcbTerms wished;
  char *inherited[DCB_MAX_PLAYERS]; /* who had the seat's handicap in the last game; NULL once it is edited */
  const DcbSeating *seating;
  DcbRules *rules;
  int seat; /* whose handicap the rows show */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (DcbTermsPanel, dcb_terms_panel, ADW_TYPE_BIN)

static guint changed_signal;

static gpointer
part (DcbTermsPanel *self, const char *id)
{
  return g_hash_table_lookup (self->rows, id);
}

static int
number (DcbTermsPanel *self, const char *id)
{
  return gtk_spin_button_get_value_as_int (part (self, id));
}

DcbTerms
dcb_terms_panel_get_terms (DcbTermsPanel *self)
{
  return dcb_terms_fit (&self->wished, self->seating, self->rules);
}

gboolean
dcb_terms_panel_shows_handicaps (DcbTermsPanel *self)
{
  return adw_expander_row_get_expanded (self->handicaps);
}

/* Takes the text. */
static void
summarise (AdwExpanderRow *fold, char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_expander_row_set_subtitle (fold, markup);
  g_free (text);
}

static void
show_summaries (DcbTermsPanel *self, const DcbPlayers *players)
{
  DcbTerms terms = dcb_terms_panel_get_terms (self);
  const char *names[DCB_MAX_PLAYERS];
  g_autofree char *list = NULL;
  int count = 0;

  for (int seat = 0; seat < self->rules->settings.players; seat++)
    {
      g_autofree char *summary = dcb_handicap_summarise (&terms.handicaps[seat]);

      if (summary != NULL)
        names[count++] = players->name[seat];
    }
  list = dcb_list_words (names, count);
  summarise (self->match, dcb_terms_summarise_match (&terms, self->rules));
  summarise (self->clock, dcb_terms_summarise_clock (&terms));
  /* Translators: who has a handicap */
  summarise (self->handicaps, count > 0 ? g_strdup_printf (_ ("For %s"), list) : g_strdup (_ ("None: an even game")));
  gtk_widget_set_visible (self->clear_button, count > 0);
}

static void
show_handicap (DcbTermsPanel *self)
{
  const DcbHandicap *handicap = &self->wished.handicaps[self->seat];
  const char *inert = dcb_terms_forces_inert (self->rules);

  adw_combo_row_set_selected (part (self, "seat"), self->seat);
  gtk_spin_button_set_value (part (self, "head_start"), handicap->head_start);
  adw_combo_row_set_selected (part (self, "forces"),
                              handicap->fixes_forces && inert == NULL ? handicap->forces + 1 : 0);
  gtk_spin_button_set_value (part (self, "extra"), handicap->extra_minutes);
  gtk_switch_set_active (part (self, "warned"), handicap->warned);
  g_object_set (part (self, "forces"), "sensitive", inert == NULL, "subtitle", inert != NULL ? inert : "", NULL);
  gtk_widget_set_sensitive (part (self, "extra_row"), self->wished.minutes > 0);
  gtk_widget_set_sensitive (part (self, "warned_row"), self->seating->seats[self->seat].level == DCB_PERSON);
}

static void
show_rows (DcbTermsPanel *self)
{
  static const char *const kinds[] = {
    [DCB_MATCH_NONE] = "single", [DCB_MATCH_BEST_OF] = "best_of", [DCB_MATCH_PAIRS] = "pairs"
  };
  const DcbTerms *terms = &self->wished;

  gtk_check_button_set_active (part (self, kinds[terms->match]), TRUE);
  gtk_spin_button_set_value (part (self, "games"), terms->match == DCB_MATCH_BEST_OF ? terms->match_length : 3);
  gtk_spin_button_set_value (part (self, "deals"), terms->match == DCB_MATCH_PAIRS ? terms->match_length : 1);
  gtk_widget_set_visible (part (self, "games_row"), terms->match == DCB_MATCH_BEST_OF);
  gtk_widget_set_visible (part (self, "deals_row"), terms->match == DCB_MATCH_PAIRS);
  gtk_spin_button_set_value (part (self, "minutes"), terms->minutes);
  gtk_spin_button_set_value (part (self, "increment"), terms->increment);
  gtk_switch_set_active (part (self, "loses"), terms->loses_on_time);
  gtk_widget_set_sensitive (part (self, "increment_row"), terms->minutes > 0);
  gtk_widget_set_sensitive (part (self, "loses_row"), terms->minutes > 0);
  show_handicap (self);
}

static void
fill_lists (DcbTermsPanel *self, const DcbPlayers *players)
{
  GtkStringList *names = part (self, "names"), *counts = part (self, "counts");

  gtk_string_list_splice (names, 0, g_list_model_get_n_items (G_LIST_MODEL (names)), NULL);
  for (int seat = 0; seat < self->rules->settings.players; seat++)
    gtk_string_list_append (names, players->name[seat]);
  gtk_string_list_splice (counts, 0, g_list_model_get_n_items (G_LIST_MODEL (counts)),
                          (const char *[]){ _ ("By Chance"), NULL });
  for (int count = 0; count <= self->rules->settings.deal; count++)
    gtk_string_list_take (counts, g_strdup_printf ("%d", count));
}

static void
refresh (DcbTermsPanel *self, gboolean with_lists)
{
  DcbPlayers players;

  dcb_seating_show (self->seating, &self->rules->settings, &players);
  show_summaries (self, &players);
  if (self->rows == NULL)
    return;
  self->showing = TRUE;
  if (with_lists)
    fill_lists (self, &players);
  show_rows (self);
  self->showing = FALSE;
}

/* The rows also change as they are filled, and as they are destroyed. */
static gboolean
is_by_user (DcbTermsPanel *self)
{
  return !self->showing && gtk_widget_get_root (GTK_WIDGET (self)) != NULL;
}

static void
read_handicap (DcbTermsPanel *self)
{
  DcbHandicap *handicap = &self->wished.handicaps[self->seat], before = *handicap;
  int forces = (int) adw_combo_row_get_selected (part (self, "forces")) - 1;

  *handicap = (DcbHandicap){ number (self, "head_start"), forces >= 0, MAX (forces, 0), number (self, "extra"),
                             gtk_switch_get_active (part (self, "warned")) };
  if (memcmp (handicap, &before, sizeof before) != 0)
    g_clear_pointer (&self->inherited[self->seat], g_free);
}

static void
on_edited (DcbTermsPanel *self, gpointer control)
{
  DcbTerms *terms = &self->wished;

  /* A radio button goes off before the next comes on. */
  if (!is_by_user (self) || (GTK_IS_CHECK_BUTTON (control) && !gtk_check_button_get_active (control)))
    return;
  terms->match = gtk_check_button_get_active (part (self, "best_of")) ? DCB_MATCH_BEST_OF
                 : gtk_check_button_get_active (part (self, "pairs")) ? DCB_MATCH_PAIRS
                                                                      : DCB_MATCH_NONE;
  terms->match_length = number (self, terms->match == DCB_MATCH_PAIRS ? "deals" : "games");
  terms->minutes = number (self, "minutes");
  terms->increment = number (self, "increment");
  terms->loses_on_time = gtk_switch_get_active (part (self, "loses"));
  read_handicap (self);
  refresh (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_notified (DcbTermsPanel *self)
{
  on_edited (self, NULL);
}

static void
on_seat_selected (DcbTermsPanel *self)
{
  if (!is_by_user (self))
    return;
  self->seat = (int) adw_combo_row_get_selected (part (self, "seat"));
  refresh (self, FALSE);
}

static void
on_clear (DcbTermsPanel *self)
{
  memset (self->wished.handicaps, 0, sizeof self->wished.handicaps);
  gtk_widget_child_focus (GTK_WIDGET (self->handicaps), GTK_DIR_TAB_BACKWARD);
  refresh (self, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static void
fill_fold (DcbTermsPanel *self, AdwExpanderRow *fold, const char *id)
{
  adw_expander_row_add_row (fold, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", part (self, id), "activatable", FALSE,
                                                "focusable", FALSE, NULL));
  dcb_widget_mend_toolkit (part (self, id));
}

static void
on_unfolded (DcbTermsPanel *self)
{
  g_autoptr (GtkBuilderScope) scope = NULL;
  g_autoptr (GtkBuilder) builder = NULL;
  g_autoptr (GSList) parts = NULL;
  g_autoptr (GError) error = NULL;

  g_signal_emit (self, changed_signal, 0);
  if (self->rows != NULL)
    return;
  scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback_symbols (GTK_BUILDER_CSCOPE (scope), "on_edited", G_CALLBACK (on_edited),
                                           "on_notified", on_notified, "on_seat_selected", on_seat_selected, NULL);
  builder = g_object_new (GTK_TYPE_BUILDER, "scope", scope, "current-object", self, NULL);
  if (!gtk_builder_add_from_resource (builder, "/dcb/setup/dcb-terms-rows.ui", &error))
    g_error ("%s", error->message);
  /* The builder cannot be kept, for it would keep the panel alive. */
  self->rows = g_hash_table_new (g_str_hash, g_str_equal);
  parts = gtk_builder_get_objects (builder);
  for (GSList *link = parts; link != NULL; link = link->next)
    {
      if (GTK_IS_WIDGET (link->data) || GTK_IS_STRING_LIST (link->data))
        g_hash_table_insert (self->rows, (gpointer) gtk_buildable_get_buildable_id (link->data), link->data);
      if (GTK_IS_SPIN_BUTTON (link->data))
        dcb_widget_ignore_wheel (link->data);
    }
  fill_fold (self, self->match, "match");
  fill_fold (self, self->clock, "clock");
  fill_fold (self, self->handicaps, "handicaps");
  refresh (self, TRUE);
}

void
dcb_terms_panel_follow (DcbTermsPanel *self, const DcbSeating *seating, const DcbRules *rules)
{
  gboolean first = self->seating == NULL;

  if (first)
    dcb_terms_load (&self->wished, seating, dcb_preferences ());
  self->seating = seating;
  g_clear_pointer (&self->rules, dcb_rules_unref);
  self->rules = dcb_rules_ref (rules);
  self->seat = MIN (self->seat, rules->settings.players - 1);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      g_autofree char *sitting = dcb_seated_identity (&seating->seats[seat]);
      DcbHandicap *handicap = &self->wished.handicaps[seat];

      if (first)
        self->inherited[seat] = g_steal_pointer (&sitting);
      else if (self->inherited[seat] != NULL && !g_str_equal (self->inherited[seat], sitting))
        *handicap = (DcbHandicap){ 0 };
      if (dcb_terms_forces_inert (rules) == NULL)
        handicap->forces = MIN (handicap->forces, rules->settings.deal);
    }
  refresh (self, TRUE);
}

static void
dcb_terms_panel_finalize (GObject *object)
{
  DcbTermsPanel *self = DCB_TERMS_PANEL (object);

  g_clear_pointer (&self->rows, g_hash_table_unref);
  g_clear_pointer (&self->rules, dcb_rules_unref);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    g_free (self->inherited[seat]);
  G_OBJECT_CLASS (dcb_terms_panel_parent_class)->finalize (object);
}

static void
dcb_terms_panel_class_init (DcbTermsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_terms_panel_finalize;
  changed_signal =
      g_signal_new ("changed", DCB_TYPE_TERMS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/setup/dcb-terms-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbTermsPanel, match);
  gtk_widget_class_bind_template_child (widget_class, DcbTermsPanel, clock);
  gtk_widget_class_bind_template_child (widget_class, DcbTermsPanel, handicaps);
  gtk_widget_class_bind_template_child (widget_class, DcbTermsPanel, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, on_unfolded);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void
dcb_terms_panel_init (DcbTermsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
