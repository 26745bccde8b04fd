#include "dcb-start-page.h"

#include "dcb-draft-index.h"
#include "dcb-focus-keeper.h"
#include "dcb-go.h"
#include "dcb-hero.h"
#include "dcb-menus.h"
#include "dcb-preferences.h"
#include "dcb-quick-button.h"
#include "dcb-start-lists.h"
#include "dcb-task.h"
#include "dcb-widgets.h"

enum
{
  /* Long enough for the click that made the window active to have begun. */
  CLICK_WAIT_MS = 200,
  COLUMN_WIDTH = 620,
  GRAND_COLUMN_WIDTH = 900
};

struct _DcbStartPage
{
  DcbPage parent_instance;
  GtkMenuButton *menu_button;
  AdwClampLayout *clamp;
  DcbPicture *hero;
  GtkOrientable *quick, *others;
  GtkWidget *two_players, *computer;
  DcbPicture *two_players_picture, *computer_picture;
  GtkLabel *two_players_names, *computer_names;
  AdwBin *lists; /* empty until there is something to list, which speeds the start */

  gboolean on_top;
  gboolean listing;   /* a task is listing the drafts */
  gboolean outdated;  /* they may have changed since it began */
  gboolean resuming;  /* the next listing opens an interrupted draft */
  guint click_wait;   /* the timer that holds a listing back */
  GPtrArray *arrived; /* of DcbDraftEntry: listed, and not shown yet */
};

G_DEFINE_FINAL_TYPE (DcbStartPage, dcb_start_page, DCB_TYPE_PAGE)

static void list_drafts (DcbStartPage *self);

static GPtrArray *
list_recent (void)
{
  g_auto (GStrv) uris = g_settings_get_strv (dcb_preferences (), "recent-files");
  GPtrArray *recent = g_ptr_array_new_with_free_func (g_free);

  for (char **uri = uris; *uri != NULL; uri++)
    g_ptr_array_add (recent, g_strdup (*uri));
  return recent;
}

static void
show_arrived (DcbStartPage *self)
{
  g_autoptr (GPtrArray) drafts = g_steal_pointer (&self->arrived);
  g_autoptr (GPtrArray) recent = list_recent ();
  GtkWidget *lists = adw_bin_get_child (self->lists);
  DcbFocusKeeper *keeper;

  if (lists == NULL && drafts->len + recent->len == 0)
    return;
  if (lists == NULL)
    {
      lists = g_object_new (DCB_TYPE_START_LISTS, NULL);
      g_signal_connect_object (lists, "discarded", G_CALLBACK (list_drafts), self, G_CONNECT_SWAPPED);
      adw_bin_set_child (self->lists, lists);
    }
  keeper = dcb_focus_keeper_new (GTK_WIDGET (self));
  dcb_start_lists_show (DCB_START_LISTS (lists), drafts, recent);
  dcb_widget_veil (GTK_WIDGET (self->lists), FALSE);
  dcb_focus_keeper_finish (keeper);
}

static gboolean
shows_lists (DcbStartPage *self)
{
  return adw_bin_get_child (self->lists) != NULL && gtk_widget_get_can_target (GTK_WIDGET (self->lists));
}

static gboolean
is_pressed (DcbStartPage *self)
{
  return shows_lists (self) && (gtk_widget_get_state_flags (GTK_WIDGET (self->lists)) & GTK_STATE_FLAG_ACTIVE) != 0;
}

static gboolean
on_click_wait (DcbStartPage *self)
{
  if (is_pressed (self))
    return G_SOURCE_CONTINUE;
  self->click_wait = 0;
  if (self->arrived != NULL)
    show_arrived (self);
  return G_SOURCE_REMOVE;
}

/* A row that moves just before the press, or before the release, loses its click. */
static void
wait_for_click (DcbStartPage *self)
{
  g_clear_handle_id (&self->click_wait, g_source_remove);
  self->click_wait = g_timeout_add (CLICK_WAIT_MS, G_SOURCE_FUNC (on_click_wait), self);
}

static void
resume_interrupted (DcbStartPage *self, GPtrArray *drafts)
{
  self->resuming = FALSE;
  for (guint i = 0; i < drafts->len; i++)
    {
      const DcbDraftEntry *entry = drafts->pdata[i];

      if (entry->interrupted)
        {
          g_autoptr (DcbDraft) draft = dcb_draft_named (entry->kind, entry->id);

          dcb_go_to_draft (GTK_WIDGET (self), draft);
          return;
        }
    }
}

static gboolean
read_drafts (gpointer drafts, GCancellable *cancellable, GError **error)
{
  *(GPtrArray **) drafts = dcb_draft_index ();
  return TRUE;
}

static void
on_listed (GObject *page, gpointer result, const GError *error)
{
  DcbStartPage *self = DCB_START_PAGE (page);
  g_autoptr (GPtrArray) drafts = *(GPtrArray **) result;

  self->listing = FALSE;
  if (self->resuming)
    resume_interrupted (self, drafts);
  if (!self->on_top)
    return;
  if (self->outdated)
    {
      list_drafts (self);
      return;
    }
  g_clear_pointer (&self->arrived, g_ptr_array_unref);
  self->arrived = g_steal_pointer (&drafts);
  if (is_pressed (self))
    wait_for_click (self);
  else if (self->click_wait == 0)
    show_arrived (self);
}

/* One task at a time: a listing tries each draft's lock, and would make the interrupted one seem open. */
static void
list_drafts (DcbStartPage *self)
{
  self->outdated = self->listing;
  if (self->listing)
    return;
  self->listing = TRUE;
  dcb_task_run (G_OBJECT (self), NULL, read_drafts, on_listed, g_new0 (GPtrArray *, 1), g_free);
}

static void
show_pairs (DcbStartPage *self)
{
  dcb_quick_button_show (self->two_players, self->two_players_picture, self->two_players_names, FALSE);
  dcb_quick_button_show (self->computer, self->computer_picture, self->computer_names, TRUE);
}

static void
on_form_changed (DcbStartPage *self)
{
  GtkOrientation pairs = dcb_page_is_narrow (DCB_PAGE (self)) ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  int width = (int) ((gtk_widget_has_css_class (GTK_WIDGET (self), "grand") ? GRAND_COLUMN_WIDTH : COLUMN_WIDTH) *
                     (parent != NULL ? dcb_widget_text_scale (parent) : 1));

  gtk_orientable_set_orientation (self->quick, pairs);
  gtk_orientable_set_orientation (self->others, pairs);
  g_object_set (self->clamp, "maximum-size", width, "tightening-threshold", width, NULL);
}

/* Another window may have changed, finished or opened a draft. */
static void
on_active_changed (DcbStartPage *self, GParamSpec *property, GtkWindow *window)
{
  /* A new window becomes active while its first listing is under way. */
  if (!self->on_top || !gtk_window_is_active (window) || (self->listing && !shows_lists (self)))
    return;
  if (shows_lists (self))
    wait_for_click (self);
  list_drafts (self);
}

void
dcb_start_page_resume_interrupted (DcbStartPage *self)
{
  self->resuming = TRUE;
}

static void
dcb_start_page_shown (DcbPage *page)
{
  DcbStartPage *self = DCB_START_PAGE (page);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (page)));

  self->on_top = TRUE;
  if (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->lists)))
    gtk_widget_grab_focus (self->two_players);
  show_pairs (self);
  list_drafts (self);
}

static void
dcb_start_page_hidden (DcbPage *page)
{
  DcbStartPage *self = DCB_START_PAGE (page);

  self->on_top = self->resuming = FALSE;
  g_clear_handle_id (&self->click_wait, g_source_remove);
  g_clear_pointer (&self->arrived, g_ptr_array_unref);
  /* They will be out of date on the way back, and rows that appear disturb less than rows that move. */
  dcb_widget_veil (GTK_WIDGET (self->lists), TRUE);
}

static void
dcb_start_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dcb_start_page_parent_class)->root (widget);
  on_form_changed (DCB_START_PAGE (widget));
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (on_active_changed), widget,
                           G_CONNECT_SWAPPED);
}

static void
dcb_start_page_class_init (DcbStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = dcb_start_page_root;
  DCB_PAGE_CLASS (klass)->help_topic = "starting";
  DCB_PAGE_CLASS (klass)->narrow_below = 560;
  DCB_PAGE_CLASS (klass)->grand_from = 1500;
  DCB_PAGE_CLASS (klass)->shown = dcb_start_page_shown;
  DCB_PAGE_CLASS (klass)->hidden = dcb_start_page_hidden;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/start/dcb-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, clamp);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, quick);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, others);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, two_players);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, computer);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, two_players_picture);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, computer_picture);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, two_players_names);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, computer_names);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, hero);
  gtk_widget_class_bind_template_child (widget_class, DcbStartPage, lists);
}

static void
dcb_start_page_init (DcbStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_menu_button_offer_main (self->menu_button, NULL);
  dcb_hero_show (self->hero);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_form_changed), NULL);
  g_signal_connect (self, "notify::css-classes", G_CALLBACK (on_form_changed), NULL);
  g_signal_connect_object (dcb_preferences (), "changed::players", G_CALLBACK (show_pairs), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dcb_preferences (), "changed::computer-level", G_CALLBACK (show_pairs), self,
                           G_CONNECT_SWAPPED);
}
