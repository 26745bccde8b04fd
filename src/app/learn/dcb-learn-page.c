#include "dcb-learn-page.h"

#include <glib/gi18n.h>

#include "dcb-exercise-page.h"
#include "dcb-go.h"
#include "dcb-preferences.h"
#include "dcb-syllabus.h"
#include "dcb-widgets.h"
#include "dcb-window.h"

enum
{
  PUZZLES_IN_A_ROW = 6
};

struct _DcbLearnPage
{
  DcbPage parent_instance;
  GtkMenuButton *menu_button;
  GtkListBox *lessons;
  GtkGrid *puzzles;
  GtkListBox *examples;
  GPtrArray *entries; /* the rows and buttons in teaching order, each with its "id" and its "tick" */
};

G_DEFINE_FINAL_TYPE (DcbLearnPage, dcb_learn_page, DCB_TYPE_PAGE)

static void
on_chosen (GObject *entry)
{
  const char *id = g_object_get_data (entry, "id");

  if (dcb_syllabus_shelf (id) == DCB_EXAMPLES)
    dcb_go_with_game (GTK_WIDGET (entry), "go.review", dcb_syllabus_load (id), NULL, NULL);
  else
    dcb_window_push (GTK_WIDGET (entry), dcb_exercise_page_new (id));
}

static void
add_entry (DcbLearnPage *self, const char *id, int index)
{
  g_autofree char *title = dcb_syllabus_title (id);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", NULL);
  DcbShelf shelf = dcb_syllabus_shelf (id);
  GtkWidget *entry;

  gtk_widget_add_css_class (tick, "success");
  dcb_widget_set_label (tick, _ ("Finished"));
  if (shelf == DCB_PUZZLES)
    {
      GtkBox *content = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_box_append (content, gtk_label_new (number));
      gtk_box_append (content, tick);
      entry = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);
      dcb_widget_set_label (entry, title);
      gtk_grid_attach (self->puzzles, entry, index % PUZZLES_IN_A_ROW, index / PUZZLES_IN_A_ROW, 1, 1);
    }
  else
    {
      entry = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "activatable", TRUE, NULL);
      if (shelf == DCB_LESSONS)
        adw_action_row_add_prefix (ADW_ACTION_ROW (entry), gtk_label_new (number));
      adw_action_row_add_suffix (ADW_ACTION_ROW (entry), tick);
      gtk_list_box_append (shelf == DCB_LESSONS ? self->lessons : self->examples, entry);
    }
  g_signal_connect (entry, shelf == DCB_PUZZLES ? "clicked" : "activated", G_CALLBACK (on_chosen), NULL);
  g_object_set_data_full (G_OBJECT (entry), "id", g_strdup (id), g_free);
  g_object_set_data (G_OBJECT (entry), "tick", tick);
  g_ptr_array_add (self->entries, entry);
}

static void
dcb_learn_page_shown (DcbPage *page)
{
  DcbLearnPage *self = DCB_LEARN_PAGE (page);
  g_auto (GStrv) solved = g_settings_get_strv (dcb_preferences (), "solved");
  gboolean focused = FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    {
      GtkWidget *entry = self->entries->pdata[i];
      gboolean done = g_strv_contains ((const char *const *) solved, g_object_get_data (G_OBJECT (entry), "id"));

      gtk_widget_set_visible (g_object_get_data (G_OBJECT (entry), "tick"), done);
      dcb_widget_set_description (entry, done ? _ ("Finished") : "");
      if (!done && !focused)
        focused = gtk_widget_grab_focus (entry);
    }
}

static void
dcb_learn_page_finalize (GObject *object)
{
  g_ptr_array_unref (DCB_LEARN_PAGE (object)->entries);
  G_OBJECT_CLASS (dcb_learn_page_parent_class)->finalize (object);
}

static void
dcb_learn_page_class_init (DcbLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_learn_page_finalize;
  DCB_PAGE_CLASS (klass)->help_topic = "rules";
  DCB_PAGE_CLASS (klass)->shown = dcb_learn_page_shown;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/learn-ui/dcb-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, examples);
}

static void
dcb_learn_page_init (DcbLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("Learn to Play"));
  dcb_page_complete_menu (self->menu_button);
  self->entries = g_ptr_array_new ();
  for (int shelf = 0; shelf < DCB_SHELVES; shelf++)
    {
      g_auto (GStrv) ids = dcb_syllabus_list (shelf);

      for (int i = 0; ids[i] != NULL; i++)
        add_entry (self, ids[i], i);
    }
}
