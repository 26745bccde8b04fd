#include "dcb-player-page.h"

#include <glib/gi18n.h>

#include "dcb-actions.h"
#include "dcb-batch-bar.h"
#include "dcb-chart-view.h"
#include "dcb-compat.h"
#include "dcb-errors-page.h"
#include "dcb-game-access.h"
#include "dcb-grid-cell.h"
#include "dcb-group-rows.h"
#include "dcb-menus.h"
#include "dcb-player-words.h"
#include "dcb-tag-button.h"
#include "dcb-window.h"

struct _DcbPlayerPage
{
  DcbPage parent_instance;
  GMenuModel *menu;
  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkEditable *search;
  DcbTagButton *tags;
  AdwStatusPage *notice;
  GtkWidget *body, *caveat_area, *analyse_button, *skill, *luck, *habits_column, *results_column, *chart_area;
  GtkLabel *caveat, *results_figure, *results_words, *errors_figure, *errors_words;
  GtkLabel *skill_figure, *skill_words, *luck_figure, *luck_words;
  DcbChartView *chart;
  DcbPagedList *habits, *opponents, *variants;

  char *identity;
  DcbPlayerRecord *record; /* NULL until the games are read */
  GCancellable *reading;
};

G_DEFINE_FINAL_TYPE (DcbPlayerPage, dcb_player_page, DCB_TYPE_PAGE)

static DcbPlayerRecord *
make_record (DcbPlayerPage *self, GPtrArray *entries)
{
  return dcb_player_record_new (entries, self->identity, gtk_editable_get_text (self->search));
}

/* Takes the headline. */
static void
show_headline (GtkLabel *figure, GtkLabel *words, DcbHeadline headline)
{
  gtk_label_set_text (figure, headline.figure);
  gtk_label_set_text (words, headline.words);
  g_free (headline.figure);
  g_free (headline.words);
}

static void
lay_out (DcbPlayerPage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));
  gboolean has_habits = gtk_widget_get_visible (GTK_WIDGET (self->habits));

  dcb_move_to_cell (self->skill, narrow ? 0 : 2, narrow);
  dcb_move_to_cell (self->luck, narrow ? 1 : 3, narrow);
  dcb_move_to_cell (self->analyse_button, !narrow, narrow);
  gtk_widget_set_visible (self->habits_column, has_habits);
  dcb_move_to_cell (self->results_column, has_habits && !narrow, has_habits && narrow);
}

static void
show_caveat (DcbPlayerPage *self)
{
  g_autofree char *caveat = dcb_player_record_caveat (self->record);
  gboolean wanted = self->record->wanted->len > 0;

  if (!wanted && gtk_widget_is_focus (self->analyse_button))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_label_set_text (self->caveat, caveat != NULL ? caveat : "");
  gtk_widget_set_visible (self->caveat_area, caveat != NULL);
  dcb_page_offer (DCB_PAGE (self), "player.analyse", self->analyse_button, wanted);
}

static void
show_record (DcbPage *page, GPtrArray *entries)
{
  DcbPlayerPage *self = DCB_PLAYER_PAGE (page);
  DcbPlayerRecord *record = make_record (self, entries);
  guint games = record->all.games;
  g_autofree char *count = g_strdup_printf (ngettext ("%u game", "%u games", games), games);

  dcb_player_record_free (self->record);
  self->record = record;
  adw_window_title_set_subtitle (self->title, count);
  adw_status_page_set_title (self->notice, _ ("No Game Matches"));
  gtk_widget_set_visible (GTK_WIDGET (self->notice), games == 0);
  gtk_widget_set_visible (self->body, games > 0);
  dcb_tag_button_show (self->tags, entries, self->search);
  show_caveat (self);
  show_headline (self->results_figure, self->results_words, dcb_headline_results (record));
  show_headline (self->errors_figure, self->errors_words, dcb_headline_errors (record));
  show_headline (self->skill_figure, self->skill_words, dcb_headline_skill (record));
  show_headline (self->luck_figure, self->luck_words, dcb_headline_luck (record));
  dcb_chart_view_set_chart (self->chart, dcb_player_record_chart (record));
  gtk_widget_set_visible (self->chart_area, record->outings->len > 0);
  dcb_show_habits (self->habits, record->habits);
  dcb_show_groups (self->opponents, record->opponents, FALSE);
  dcb_show_groups (self->variants, record->variants, FALSE);
  dcb_page_enable (page, "player.practise", record->habits->len > 0);
  dcb_page_enable (page, "player.keep", record->habits->len > 0);
  lay_out (self);
}

static void
reload (DcbPlayerPage *self)
{
  dcb_list_games (DCB_PAGE (self), &self->reading, show_record);
}

static void
on_search_changed (DcbPlayerPage *self)
{
  if (self->record == NULL)
    return;
  show_record (DCB_PAGE (self), self->record->entries);
  dcb_announce (GTK_WIDGET (self), adw_window_title_get_subtitle (self->title));
}

static void
open_habit (DcbPlayerPage *self, GtkListBoxRow *row)
{
  for (int kind = 0; kind < DCB_ERROR_KINDS; kind++)
    if (g_str_equal (dcb_error_kinds[kind].id, dcb_group_row_key (row)))
      dcb_window_push (GTK_WIDGET (self), dcb_errors_page_new (self->identity, adw_window_title_get_title (self->title),
                                                               gtk_editable_get_text (self->search), kind));
}

/* The second series starts later than the first, so it is the place along the axis that counts. */
static void
open_charted (DcbPlayerPage *self, int series, int index)
{
  int point = (int) dcb_chart_point (dcb_chart_view_get_chart (self->chart), series, index)->x;

  dcb_review_collected (DCB_PAGE (self), dcb_player_record_charted (self->record, point)->entry->file, -1);
}

static void
analyse (DcbPlayerPage *self)
{
  dcb_ask_to_analyse (DCB_PAGE (self), self->record->wanted, FALSE);
}

static void
practise (DcbPlayerPage *self, gboolean keep)
{
  dcb_practise (DCB_PAGE (self), make_record (self, self->record->entries), DCB_ANY_KIND,
                adw_window_title_get_title (self->title), keep ? "go.study" : "go.solve");
}

static void
find (DcbPlayerPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static const DcbAction actions[] = {
  { "player.analyse", "<Control>e", G_CALLBACK (analyse) },
  { "player.practise", "F5", G_CALLBACK (practise), FALSE },
  { "player.keep", NULL, G_CALLBACK (practise), TRUE },
  { "player.search", "<Control>f", G_CALLBACK (find) },
  { NULL },
};

DcbPage *
dcb_player_page_new (const char *identity, const char *name, const char *search)
{
  DcbPlayerPage *self = g_object_new (DCB_TYPE_PLAYER_PAGE, NULL);

  self->identity = g_strdup (identity);
  adw_window_title_set_title (self->title, name);
  dcb_page_set_title (DCB_PAGE (self), name);
  gtk_editable_set_text (self->search, search);
  return DCB_PAGE (self);
}

static void
dcb_player_page_shown (DcbPage *page)
{
  DcbPlayerPage *self = DCB_PLAYER_PAGE (page);

  if (self->record == NULL)
    find (self);
  reload (self);
}

static void
dcb_player_page_closed (DcbPage *page)
{
  g_cancellable_cancel (DCB_PLAYER_PAGE (page)->reading);
}

static void
dcb_player_page_finalize (GObject *object)
{
  DcbPlayerPage *self = DCB_PLAYER_PAGE (object);

  g_free (self->identity);
  dcb_player_record_free (self->record);
  g_clear_object (&self->reading);
  G_OBJECT_CLASS (dcb_player_page_parent_class)->finalize (object);
}

static void
dcb_player_page_class_init (DcbPlayerPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  DcbPageClass *page_class = DCB_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_player_page_finalize;
  page_class->help_topic = "coaching";
  page_class->narrow_below = 760;
  page_class->shown = dcb_player_page_shown;
  page_class->closed = dcb_player_page_closed;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/collection/dcb-player-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, title);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, menu);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, search);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, tags);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, notice);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, body);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, caveat_area);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, caveat);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, analyse_button);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, skill);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, luck);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, results_figure);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, results_words);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, errors_figure);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, errors_words);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, skill_figure);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, skill_words);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, luck_figure);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, luck_words);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, habits_column);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, results_column);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, chart_area);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, chart);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, habits);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, opponents);
  gtk_widget_class_bind_template_child (widget_class, DcbPlayerPage, variants);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, open_habit);
  gtk_widget_class_bind_template_callback (widget_class, open_charted);
}

static void
dcb_player_page_init (DcbPlayerPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->body, FALSE);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (lay_out), NULL);
  dcb_menu_button_offer_main (self->menu_button, self->menu);
  dcb_page_add_actions (DCB_PAGE (self), G_OBJECT (self), actions);
  dcb_page_enable (DCB_PAGE (self), "player.analyse", FALSE);
  dcb_page_enable (DCB_PAGE (self), "player.practise", FALSE);
  dcb_page_enable (DCB_PAGE (self), "player.keep", FALSE);
}
