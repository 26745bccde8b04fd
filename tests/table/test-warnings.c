/* What the toolkit would warn of, which ends a test. Needs a display. */
#include "dcb-test-window.h"
#include "dcb-text-view.h"
#include "dcb-toolkit-mends.h"

static int
least_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (widget, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

static void
test_text_narrower_than_an_ellipsis (void)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (
      g_object_new (GTK_TYPE_LABEL, "label", "i", "wrap", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  int least, natural;

  dcb_widget_mend_toolkit (label);
  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, 100, &least, &natural, NULL, NULL);
  g_assert_cmpint (least, <=, natural);
}

static void
turn_wheel_up (GtkWidget *scrolled)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scrolled);
  gboolean handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        g_signal_emit_by_name (controller, "scroll", 0.0, -1.0, &handled);
    }
}

static void
test_leaving_while_scrolled_past_the_end (void)
{
  GtkWidget *tall = g_object_new (GTK_TYPE_LABEL, "height-request", 5000, NULL);
  g_autoptr (GtkWidget) scrolled = g_object_ref_sink (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", tall, NULL));
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", scrolled, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_height (tall) == 0)
    g_main_context_iteration (NULL, TRUE);
  turn_wheel_up (scrolled);
  g_assert_nonnull (g_main_context_find_source_by_user_data (NULL, scrolled));
  gtk_window_set_child (window, NULL);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, scrolled));
  gtk_window_destroy (window);
}

static void
test_least_height_of_a_page (void)
{
  GType plain_page = g_type_register_static_simple (DCB_TYPE_PAGE, "PlainPage", sizeof (DcbPageClass), NULL,
                                                    sizeof (DcbPage), NULL, 0);
  GtkWidget *grid = gtk_grid_new ();
  g_autoptr (GtkWidget) page = g_object_ref_sink (g_object_new (plain_page, "child", grid, NULL));

  gtk_grid_attach (GTK_GRID (grid), g_object_new (GTK_TYPE_LABEL, "label", "one two three", "wrap", TRUE, NULL), 0, 0,
                   1, 1);
  g_assert_cmpint (least_size (page, GTK_ORIENTATION_VERTICAL, -1), ==,
                   least_size (grid, GTK_ORIENTATION_VERTICAL, 1000));
}

static void
test_resizing_closes_a_popover (void)
{
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", gtk_label_new ("Choices"), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", button, "default-width", 300, NULL);

  gtk_window_present (window);
  while (gtk_widget_get_width (button) == 0)
    g_main_context_iteration (NULL, TRUE);
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  g_assert_true (gtk_widget_get_visible (popover));
  gtk_widget_set_size_request (button, 500, -1);
  while (gtk_widget_get_width (button) < 500)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (gtk_widget_get_visible (popover));
  gtk_window_destroy (window);
}

static gboolean
change_comment_and_heading (GtkWidget *view, GdkFrameClock *clock, gpointer heading)
{
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "Two\nlines", -1);
  gtk_widget_queue_allocate (view);
  gtk_label_set_text (heading, "Second");
  return G_SOURCE_REMOVE;
}

static void
paint_frames (GtkWidget *window, int count)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gint64 last = gdk_frame_clock_get_frame_counter (clock) + count;

  gdk_frame_clock_begin_updating (clock);
  while (gdk_frame_clock_get_frame_counter (clock) < last)
    g_main_context_iteration (NULL, TRUE);
  gdk_frame_clock_end_updating (clock);
}

static void
test_comment_that_grows_in_a_layout (void)
{
  GtkWidget *view = g_object_new (DCB_TYPE_TEXT_VIEW, NULL), *heading = gtk_label_new ("First");
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "child", column, "default-width", 300, "default-height", 300, NULL);

  gtk_box_append (GTK_BOX (column), heading);
  gtk_box_append (GTK_BOX (column), g_object_new (ADW_TYPE_BIN, "child", scrolled, NULL));
  gtk_window_present (GTK_WINDOW (window));
  paint_frames (window, 5);
  gtk_widget_add_tick_callback (view, change_comment_and_heading, heading, NULL);
  paint_frames (window, 3);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (heading)), ==, "Second");
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
narrow_the_text (GtkWidget *view, GdkFrameClock *clock, gpointer unused)
{
  gtk_text_view_set_left_margin (GTK_TEXT_VIEW (view), 200);
  gtk_widget_queue_draw (view);
  return G_SOURCE_REMOVE;
}

static void
test_comment_that_is_measured_while_painted (void)
{
  GtkWidget *view = g_object_new (DCB_TYPE_TEXT_VIEW, NULL);
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "overlay-scrolling", FALSE, NULL);
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "child", scrolled, "default-width", 300, "default-height", 100, NULL);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  g_autofree char *text = g_strnfill (400, 'w');
  double before;

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  gtk_window_present (GTK_WINDOW (window));
  paint_frames (window, 5);
  before = gtk_adjustment_get_upper (down);
  gtk_widget_add_tick_callback (view, narrow_the_text, NULL, NULL);
  paint_frames (window, 3);
  g_assert_cmpfloat (gtk_adjustment_get_upper (down), >, before);
  gtk_window_destroy (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  dcb_test_window_init (&argc, &argv, 0);
  g_test_add_func ("/warnings/text-narrower-than-an-ellipsis", test_text_narrower_than_an_ellipsis);
  g_test_add_func ("/warnings/leaving-while-scrolled-past-the-end", test_leaving_while_scrolled_past_the_end);
  g_test_add_func ("/warnings/least-height-of-a-page", test_least_height_of_a_page);
  g_test_add_func ("/warnings/resizing-closes-a-popover", test_resizing_closes_a_popover);
  g_test_add_func ("/warnings/comment-that-grows-in-a-layout", test_comment_that_grows_in_a_layout);
  g_test_add_func ("/warnings/comment-that-is-measured-while-painted", test_comment_that_is_measured_while_painted);
  return g_test_run ();
}
