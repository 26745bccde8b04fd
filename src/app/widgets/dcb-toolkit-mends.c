#include "dcb-toolkit-mends.h"

#include <adwaita.h>

#include "dcb-grid-cell.h"
#include "dcb-widgets.h"

#define MORE_LINES_THAN_ANY_ROW 200

/* Now, and once at each such signal, however often the widget is mended. */
static void
keep_mended (GtkWidget *widget, const char *signal, void (*mend) (GtkWidget *))
{
  g_signal_handlers_disconnect_by_func (widget, mend, (gpointer) g_intern_string (signal));
  g_signal_connect (widget, signal, G_CALLBACK (mend), (gpointer) g_intern_string (signal));
  mend (widget);
}

/* GTK 4.8 tries to move the focus into a closed expander's child, which is in no window. */
static void
hide_closed_child (GtkExpander *expander)
{
  GtkWidget *child = gtk_expander_get_child (expander);

  if (child != NULL)
    g_object_bind_property (expander, "expanded", child, "visible", G_BINDING_SYNC_CREATE);
}

/* Orca would call it "GtkListBox". */
static void
name_list_after_group (GtkWidget *list)
{
  GtkWidget *group = gtk_widget_get_ancestor (list, ADW_TYPE_PREFERENCES_GROUP);
  GtkWidget *row = gtk_widget_get_first_child (list);
  GtkWidget *expander = gtk_widget_get_ancestor (list, ADW_TYPE_EXPANDER_ROW);

  if (group != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (expander != NULL)
    dcb_widget_set_label (list, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (expander)));
  else if (group != NULL && *adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)) != '\0')
    dcb_widget_set_label (list, adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)));
  else if (group != NULL && ADW_IS_PREFERENCES_ROW (row))
    dcb_widget_set_label (list, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
}

/* Otherwise a screen reader does not say what a drop-down is set to. */
static void
describe_choice (GtkWidget *chooser)
{
  g_autoptr (GObject) item = NULL;

  g_object_get (chooser, "selected-item", &item, NULL);
  if (!GTK_IS_STRING_OBJECT (item))
    return;
  /* A relation, even to an empty subtitle, would hide the description. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (chooser), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  dcb_widget_set_description (chooser, gtk_string_object_get_string (GTK_STRING_OBJECT (item)));
  if (GTK_IS_DROP_DOWN (chooser))
    dcb_widget_set_description (gtk_widget_get_first_child (chooser),
                                gtk_string_object_get_string (GTK_STRING_OBJECT (item)));
}

/* GTK 4.8 leaves its focusable part unnamed, and GTK 4.22 calls it by its choice instead of its label. */
static void
name_drop_down (GtkWidget *drop_down)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
}

/* Its scrolled window takes the focus, and would say nothing. */
static void
name_status (GtkWidget *widget)
{
  AdwStatusPage *page = ADW_STATUS_PAGE (widget);
  g_autofree char *words =
      g_strjoin ("\n", adw_status_page_get_title (page), adw_status_page_get_description (page), NULL);

  dcb_widget_set_label (gtk_widget_get_first_child (widget), words);
}

/* Before libadwaita 1.4 its widths are in pixels, and large text gets a thin column. */
static void
widen_with_text (AdwClamp *clamp)
{
  double scale = dcb_widget_text_scale (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (clamp))));

  g_signal_handlers_disconnect_by_func (clamp, widen_with_text, NULL);
  adw_clamp_set_maximum_size (clamp, (int) (adw_clamp_get_maximum_size (clamp) * scale));
  adw_clamp_set_tightening_threshold (clamp, (int) (adw_clamp_get_tightening_threshold (clamp) * scale));
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;
  g_autoptr (GString) name = NULL;

  g_object_get (item, "text", &text, NULL);
  name = g_string_new (text);
  g_string_replace (name, "_", "", 1);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  dcb_widget_set_label (item, name->str);
}

static void
name_after_label (GtkWidget *button)
{
  GtkWidget *label = gtk_widget_get_first_child (button);

  if (GTK_IS_LABEL (label))
    dcb_widget_set_label (button, gtk_label_get_text (GTK_LABEL (label)));
}

/* A box asks its children how wide they would be at its height, which a wrapping label finds out by laying its text out
 * dozens of times. A grid does not pass that question on. */
static void
stack_titles_in_grid (GtkWidget *titles)
{
  int row = 0;

  gtk_widget_set_layout_manager (titles, gtk_grid_layout_new ());
  for (GtkWidget *label = gtk_widget_get_first_child (titles); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    {
      gtk_widget_set_hexpand (label, TRUE);
      /* Only a label that may be shortened finds its least width without a line for every letter. */
      if (GTK_IS_LABEL (label) && gtk_label_get_ellipsize (GTK_LABEL (label)) == PANGO_ELLIPSIZE_NONE)
        g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "lines", MORE_LINES_THAN_ANY_ROW, "width-chars", 4,
                      NULL);
      dcb_move_to_cell (label, 0, row++);
    }
}

static gboolean
is_box_of_row_titles (GtkWidget *widget)
{
  return GTK_IS_BOX_LAYOUT (gtk_widget_get_layout_manager (widget)) && gtk_widget_has_css_class (widget, "title") &&
         gtk_widget_get_ancestor (widget, ADW_TYPE_ACTION_ROW) != NULL;
}

/* GTK 4.8 takes the ellipsis for its least width, and warns if the text, such as a name of one letter, is narrower. */
static void
leave_room_for_ellipsis (GtkLabel *label)
{
  if (gtk_label_get_wrap (label) && gtk_label_get_ellipsize (label) != PANGO_ELLIPSIZE_NONE)
    gtk_label_set_width_chars (label, MAX (gtk_label_get_width_chars (label), 2));
}

void
dcb_widget_mend_toolkit (GtkWidget *widget) /* NOLINT(misc-no-recursion): as deep as the widgets nest */
{
  GtkWidget *first = gtk_widget_get_first_child (widget);

  if (GTK_IS_EXPANDER (widget))
    hide_closed_child (GTK_EXPANDER (widget));
  /* The boxes of GTK 4.22 cannot do without the answer. */
  if (gtk_check_version (4, 16, 0) != NULL && is_box_of_row_titles (widget))
    stack_titles_in_grid (widget);
  if (GTK_IS_LABEL (widget))
    leave_room_for_ellipsis (GTK_LABEL (widget));
  if (!ADW_CHECK_VERSION (1, 4, 0) && ADW_IS_CLAMP (widget) && !gtk_widget_get_realized (widget))
    g_signal_connect (widget, "realize", G_CALLBACK (widen_with_text), NULL);
  if (ADW_IS_STATUS_PAGE (widget))
    {
      keep_mended (widget, "notify::title", name_status);
      keep_mended (widget, "notify::description", name_status);
    }
  if (GTK_IS_LIST_BOX (widget))
    name_list_after_group (widget);
  if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget))
    keep_mended (widget, "notify::selected-item", describe_choice);
  /* GTK 4.8 reads out a label with a mnemonic twice, and puts "GtkImage" before the name of a button with an icon. */
  if (GTK_IS_DROP_DOWN (widget))
    name_drop_down (widget);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_LABEL (first) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    keep_mended (widget, "notify::label", name_after_label);
  else if (GTK_IS_BUTTON (widget) && GTK_IS_IMAGE (first))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    name_menu_item (widget);
  else
    for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
      dcb_widget_mend_toolkit (child);
}

void
dcb_widget_ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static gboolean
opens_a_popover (GtkWidget *widget)
{
  return ADW_IS_COMBO_ROW (widget) || gtk_widget_get_ancestor (widget, GTK_TYPE_DROP_DOWN) != NULL ||
         gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) != NULL;
}

/* GTK 4.8 finds no monitor for the popover of a button that is scrolled far away, so the key brings it back instead. */
static gboolean
on_window_key (GtkWindow *window, guint key)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *scrolled = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SCROLLED_WINDOW) : NULL;
  gboolean opening = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_ISO_Enter ||
                     key == GDK_KEY_space || key == GDK_KEY_KP_Space;
  GtkAdjustment *down;
  graphene_rect_t bounds;
  double top;

  if (!opening || scrolled == NULL || gtk_widget_get_native (focus) != GTK_NATIVE (window) ||
      !opens_a_popover (focus) || !gtk_widget_compute_bounds (focus, scrolled, &bounds))
    return GDK_EVENT_PROPAGATE;
  if (bounds.origin.y + bounds.size.height > 0 && bounds.origin.y < (float) gtk_widget_get_height (scrolled))
    return GDK_EVENT_PROPAGATE;
  down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled));
  top = gtk_adjustment_get_value (down) + bounds.origin.y;
  gtk_adjustment_clamp_page (down, top, top + bounds.size.height);
  return GDK_EVENT_STOP;
}

static void
leave_closed_menu (gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) : NULL;

  if (menu != NULL && !gtk_widget_get_visible (menu) && !gtk_widget_grab_focus (gtk_widget_get_parent (menu)))
    gtk_window_set_focus (window, NULL);
}

/* As a menu closes from a submenu, GTK 4.8 turns back to its first page and takes the focus there, where no key works.
 */
static void
on_focus_moved (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) != NULL)
    g_idle_add_once (leave_closed_menu, g_object_ref (window));
}

void
dcb_window_mend_toolkit (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_window_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

/* A moment after the wheel has turned past an end, GTK springs back, and fails if the widget has left the screen by
 * then. Only another turn, which does not end beyond the edge, calls that off. */
static void
call_off_spring (GtkScrolledWindow *scrolled)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (scrolled));
  gboolean handled;

  g_signal_emit_by_name (gtk_scrolled_window_get_hadjustment (scrolled), "value-changed");
  g_signal_emit_by_name (gtk_scrolled_window_get_vadjustment (scrolled), "value-changed");
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        g_signal_emit_by_name (controller, "scroll", 0.0, 0.0, &handled);
    }
}

static gboolean
on_any_widget_unmapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  gpointer widget = g_value_get_object (values);

  if (GTK_IS_SCROLLED_WINDOW (widget) && g_main_context_find_source_by_user_data (NULL, widget) != NULL)
    call_off_spring (widget);
  return TRUE;
}

static void
close_if_resized (GtkWidget *popover, GParamSpec *property, GdkSurface *surface)
{
  int size;

  g_object_get (surface, property->name, &size, NULL);
  if (size != GPOINTER_TO_INT (g_object_get_data (G_OBJECT (popover), property->name)))
    gtk_popover_popdown (GTK_POPOVER (popover));
}

/* GTK 4.8 fails when an open popover's button leaves the monitor, where a new layout may put it. */
static void
close_on_resize (GtkWidget *popover)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (popover)));

  g_object_set_data (G_OBJECT (popover), "width", GINT_TO_POINTER (gdk_surface_get_width (surface)));
  g_object_set_data (G_OBJECT (popover), "height", GINT_TO_POINTER (gdk_surface_get_height (surface)));
  g_signal_handlers_disconnect_by_func (surface, close_if_resized, popover);
  g_signal_connect_object (surface, "notify::width", G_CALLBACK (close_if_resized), popover, G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (close_if_resized), popover, G_CONNECT_SWAPPED);
}

/* So may a scroll that has yet to be laid out. */
static void
keep_in_view (GtkWidget *button)
{
  GtkWidget *port = gtk_widget_get_ancestor (button, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (port != NULL && gtk_widget_compute_bounds (button, gtk_viewport_get_child (GTK_VIEWPORT (port)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (port)),
                               bounds.origin.y + bounds.size.height / 2, bounds.origin.y + bounds.size.height / 2);
}

static gboolean
on_any_widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_POPOVER (widget))
    return TRUE;
  close_on_resize (widget);
  if (opens_a_popover (gtk_widget_get_parent (widget)))
    keep_in_view (gtk_widget_get_parent (widget));
  return TRUE;
}

#if GTK_CHECK_VERSION(4, 14, 0)
static gboolean
on_any_widget_shown (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (GTK_IS_POPOVER_MENU (g_value_get_object (values)))
    dcb_widget_mend_toolkit (g_value_get_object (values));
  return TRUE;
}
#endif

void
dcb_toolkit_mends_init (void)
{
  g_type_class_unref (g_type_class_ref (GTK_TYPE_WIDGET));
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_widget_mapped, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unmap", GTK_TYPE_WIDGET), 0, on_any_widget_unmapped, NULL, NULL);
#if GTK_CHECK_VERSION(4, 14, 0)
  /* GTK 4.22 leaves the items of menus unnamed. */
  g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, on_any_widget_shown, NULL, NULL);
#endif
}
