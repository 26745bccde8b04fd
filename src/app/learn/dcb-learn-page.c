#include "dcb-learn-page.h"

#include <glib/gi18n.h>

#include "dcb-grid-cell.h"
#include "dcb-menus.h"
#include "dcb-picture.h"
#include "dcb-preferences.h"
#include "dcb-progress.h"
#include "dcb-scene.h"
#include "dcb-syllabus.h"
#include "dcb-widgets.h"

enum
{
  PUZZLES_IN_A_ROW = 6,
  THUMBNAIL_WIDTH = 40,
  THUMBNAIL_HEIGHT = 48,
  NARROW_BELOW = 760,
  GRAND_FROM = 1500
};

struct _DcbLearnPage
{
  DcbPage parent_instance;
  GtkMenuButton *menu_button;
  GtkWidget *shelves; /* a grid: a box would have every label search for its width at a height, which is slow */
  GtkListBox *lessons;
  GtkGrid *puzzles;
  GtkListBox *examples;
  GPtrArray *entries; /* the rows and buttons in teaching order, each with its "id" and its "tick" */
};

G_DEFINE_FINAL_TYPE (DcbLearnPage, dcb_learn_page, DCB_TYPE_PAGE)

static void
on_chosen (GObject *entry)
{
  dcb_progress_go (GTK_WIDGET (entry), g_object_get_data (entry, "id"), FALSE);
}

static void
paint_puzzle (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer scene)
{
  DcbGeometry geometry = dcb_geometry_fit (&((DcbScene *) scene)->grid, width, height, FALSE);

  dcb_paint_scene (cr, theme, scene, &geometry);
}

static GtkWidget *
new_thumbnail (const char *id)
{
  g_autoptr (DcbGame) game = dcb_syllabus_load (id);
  GtkWidget *picture = dcb_picture_new (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, NULL);
  DcbScene *scene = g_new0 (DcbScene, 1);
  DcbPosition position;
  DcbView view;

  dcb_game_position (game, dcb_node_last (game->root), &position);
  position.last_line = DCB_NO_LINE;
  dcb_view_init (&view, &position, DCB_EYES_PUBLIC);
  dcb_scene_from_view (scene, &view, NULL, &(DcbOverlay){ .hide_permitted = TRUE });
  dcb_picture_set_painter (DCB_PICTURE (picture), paint_puzzle, scene, g_free);
  gtk_widget_set_vexpand (picture, TRUE);
  return picture;
}

static GtkWidget *
new_puzzle_button (const char *id, const char *title, GtkWidget *number, GtkWidget *tick)
{
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkBox *caption = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, NULL);

  gtk_box_append (caption, number);
  gtk_box_append (caption, tick);
  gtk_box_append (content, new_thumbnail (id));
  gtk_box_append (content, GTK_WIDGET (caption));
  gtk_widget_add_css_class (button, "learn-puzzle");
  dcb_widget_set_label (button, title);
  return button;
}

static void
add_entry (DcbLearnPage *self, const char *id, int index)
{
  g_autofree char *title = dcb_syllabus_title (id);
  g_autofree char *digits = g_strdup_printf ("%d", index + 1);
  g_autoptr (GtkWidget) number =
      g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "label", digits, "valign", GTK_ALIGN_CENTER, NULL));
  GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", NULL);
  DcbShelf shelf = dcb_syllabus_shelf (id);
  GtkWidget *entry;

  gtk_widget_add_css_class (tick, "success");
  dcb_widget_set_label (tick, _ ("Finished"));
  dcb_widget_set_style (number, "learn-number", shelf == DCB_LESSONS);
  if (shelf == DCB_PUZZLES)
    {
      entry = new_puzzle_button (id, title, number, tick);
      gtk_grid_attach (self->puzzles, entry, index % PUZZLES_IN_A_ROW, index / PUZZLES_IN_A_ROW, 1, 1);
    }
  else
    {
      entry = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title, "activatable", TRUE, NULL);
      if (shelf == DCB_LESSONS)
        adw_action_row_add_prefix (ADW_ACTION_ROW (entry), number);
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
  gboolean focused = FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    {
      GtkWidget *entry = self->entries->pdata[i];
      gboolean done = dcb_preferences_has_solved (g_object_get_data (G_OBJECT (entry), "id"));

      gtk_widget_set_visible (g_object_get_data (G_OBJECT (entry), "tick"), done);
      dcb_widget_set_description (entry, done ? _ ("Finished") : "");
      dcb_widget_set_style (entry, "finished", done);
      dcb_widget_set_style (entry, "next", !done && !focused);
      if (!done && !focused)
        focused = gtk_widget_grab_focus (entry);
    }
}

static void
on_narrow_changed (DcbLearnPage *self)
{
  gboolean narrow = dcb_page_is_narrow (DCB_PAGE (self));

  dcb_move_to_cell (gtk_widget_get_last_child (self->shelves), !narrow, narrow);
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
  DCB_PAGE_CLASS (klass)->help_topic = "learning";
  DCB_PAGE_CLASS (klass)->narrow_below = NARROW_BELOW;
  DCB_PAGE_CLASS (klass)->grand_from = GRAND_FROM;
  DCB_PAGE_CLASS (klass)->shown = dcb_learn_page_shown;
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/learn-ui/dcb-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, shelves);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, puzzles);
  gtk_widget_class_bind_template_child (widget_class, DcbLearnPage, examples);
}

static void
dcb_learn_page_init (DcbLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  dcb_page_set_title (DCB_PAGE (self), _ ("Learn to Play"));
  dcb_menu_button_offer_main (self->menu_button, NULL);
  g_signal_connect (self, "notify::narrow", G_CALLBACK (on_narrow_changed), NULL);
  self->entries = g_ptr_array_new ();
  for (int shelf = 0; shelf < DCB_SHELVES; shelf++)
    {
      g_auto (GStrv) ids = dcb_syllabus_list (shelf);

      for (int i = 0; ids[i] != NULL; i++)
        add_entry (self, ids[i], i);
    }
}
