/* Work that fails after its page has closed. Needs a display. */
#include "dcb-test-window.h"

static char *
dup_newest_message (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GObject) newest = g_list_model_get_item (windows, g_list_model_get_n_items (windows) - 1);
  char *body = NULL;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (newest), "body") != NULL)
    g_object_get (newest, "body", &body, NULL);
  return body;
}

static void
test_told_in_the_active_window (void)
{
  DcbTestTable table = dcb_test_table_open (dcb_test_read_game ("a1-b1"), 800, 600);
  g_autoptr (GtkWidget) closed = g_object_ref_sink (gtk_label_new (NULL));
  g_autoptr (GError) error = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NO_SPACE, "The disk is full");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_false (dcb_window_outlasted (table.page, error));
  g_assert_true (dcb_window_outlasted (closed, NULL));
  before = dup_newest_message ();
  g_assert_null (before);
  g_assert_true (dcb_window_outlasted (closed, error));
  after = dup_newest_message ();
  g_assert_cmpstr (after, ==, "The disk is full");
  dcb_test_table_close (&table);
}

int
main (int argc, char **argv)
{
  dcb_test_window_init (&argc, &argv, 0);
  g_test_add_func ("/late-errors/told-in-the-active-window", test_told_in_the_active_window);
  return g_test_run ();
}
