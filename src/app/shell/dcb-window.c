#include "dcb-window.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-go.h"
#include "dcb-help.h"
#include "dcb-preferences.h"
#include "dcb-tail-guard.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbWindow
{
  AdwApplicationWindow parent_instance;
  AdwToastOverlay *toasts;
  GtkWidget *pages; /* not a GtkStack, whose covered pages screen readers still see */
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (DcbWindow, dcb_window, ADW_TYPE_APPLICATION_WINDOW)

#define CALL(page, method)                                                                                             \
  (DCB_PAGE_GET_CLASS (page)->method != NULL ? DCB_PAGE_GET_CLASS (page)->method (page) : (void) 0)

DcbWindow *
dcb_window_of (GtkWidget *widget)
{
  GtkWindow *window = (GtkWindow *) gtk_widget_get_root (widget);

  while (window != NULL && !DCB_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  return (DcbWindow *) window;
}

gboolean
dcb_window_outlasted (GtkWidget *widget, const GError *error)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  if (dcb_window_of (widget) != NULL)
    return FALSE;
  if (error != NULL && active != NULL)
    dcb_tell (GTK_WIDGET (active), _ ("Could Not Finish"), error->message);
  return TRUE;
}

DcbPage *
dcb_window_get_page (DcbWindow *self)
{
  return (DcbPage *) gtk_widget_get_last_child (self->pages);
}

static gboolean
at_start (DcbWindow *self)
{
  return gtk_widget_get_first_child (self->pages) == gtk_widget_get_last_child (self->pages);
}

static void
dismiss_toast (DcbWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_object (&self->toast);
}

static void
show_top (DcbWindow *self)
{
  DcbPage *page = dcb_window_get_page (self);

  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  dcb_page_restore_focus (page);
  gtk_window_set_title (GTK_WINDOW (self), dcb_page_get_title (page));
  CALL (page, shown);
  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_child_focus (GTK_WIDGET (page), GTK_DIR_TAB_FORWARD);
}

static void
hide_top (DcbWindow *self)
{
  DcbPage *page = dcb_window_get_page (self);

  dismiss_toast (self);
  if (page == NULL || !gtk_widget_get_visible (GTK_WIDGET (page)))
    return;
  dcb_page_remember_focus (page);
  CALL (page, hidden);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_visible (GTK_WIDGET (page), FALSE);
}

static void
remove_top (DcbWindow *self)
{
  DcbPage *page = dcb_window_get_page (self);

  hide_top (self);
  dcb_page_close (page);
  gtk_box_remove (GTK_BOX (self->pages), GTK_WIDGET (page));
}

void
dcb_window_push (GtkWidget *widget, DcbPage *page)
{
  DcbWindow *self = dcb_window_of (widget);

  hide_top (self);
  dcb_widget_mend_toolkit (GTK_WIDGET (page));
  gtk_box_append (GTK_BOX (self->pages), GTK_WIDGET (page));
  show_top (self);
}

void
dcb_window_replace (GtkWidget *widget, DcbPage *page)
{
  DcbWindow *self = dcb_window_of (widget);

  if (!at_start (self) && dcb_page_flush (dcb_window_get_page (self), NULL))
    remove_top (self);
  dcb_window_push (GTK_WIDGET (self), page);
}

/* Returns TRUE if the page has stored its work; otherwise asks whether to lose it. */
static gboolean
may_leave (DcbWindow *self, DcbPage *page, DcbAnswered answered)
{
  const DcbResponse responses[] = { { "stay", _ ("_Stay") },
                                    { "leave", _ ("_Lose Changes"), ADW_RESPONSE_DESTRUCTIVE },
                                    { NULL } };
  g_autoptr (GError) error = NULL;

  if (dcb_page_flush (page, &error))
    return TRUE;
  dcb_ask (GTK_WIDGET (self), _ ("Your Latest Changes Could Not Be Kept"), error->message, responses, answered);
  return FALSE;
}

void
dcb_window_pop (DcbWindow *self)
{
  remove_top (self);
  show_top (self);
}

static void
on_back_answer (GtkWidget *window, const char *response)
{
  if (g_str_equal (response, "leave"))
    dcb_window_pop (DCB_WINDOW (window));
}

static void
back_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  DcbWindow *self = dcb_window_of (widget);

  if (!at_start (self) && may_leave (self, dcb_window_get_page (self), on_back_answer))
    dcb_window_pop (self);
}

static void
remove_pages (DcbWindow *self)
{
  while (dcb_window_get_page (self) != NULL)
    remove_top (self);
}

static void
on_close_answer (GtkWidget *window, const char *response)
{
  int width, height;

  if (!g_str_equal (response, "leave"))
    return;
  gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  g_settings_set (dcb_preferences (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (dcb_preferences (), "window-maximized", gtk_window_is_maximized (GTK_WINDOW (window)));
  remove_pages (DCB_WINDOW (window));
  gtk_window_destroy (GTK_WINDOW (window));
}

static gboolean
dcb_window_close_request (GtkWindow *window)
{
  DcbWindow *self = DCB_WINDOW (window);

  for (GtkWidget *page = gtk_widget_get_last_child (self->pages); page != NULL;
       page = gtk_widget_get_prev_sibling (page))
    if (!may_leave (self, DCB_PAGE (page), on_close_answer))
      return TRUE;
  on_close_answer (GTK_WIDGET (self), "leave");
  return TRUE;
}

static void
on_toast_dismissed (DcbWindow *self, AdwToast *toast)
{
  if (toast == self->toast)
    g_clear_object (&self->toast);
}

/* The time must be set before the toast is added. */
static AdwToast *
show_toast (GtkWidget *widget, const char *text, gboolean lasting)
{
  DcbWindow *self = dcb_window_of (widget);
  g_autofree char *markup = g_markup_escape_text (text, -1);

  if (self == NULL)
    return NULL;
  dismiss_toast (self);
  self->toast = adw_toast_new (markup);
  if (lasting)
    adw_toast_set_timeout (self->toast, 0);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
  dcb_announce (GTK_WIDGET (self), text);
  return self->toast;
}

AdwToast *
dcb_window_toast (GtkWidget *widget, const char *text)
{
  return show_toast (widget, text, FALSE);
}

AdwToast *
dcb_window_toast_lasting (GtkWidget *widget, const char *text)
{
  return show_toast (widget, text, TRUE);
}

/* Some compositors offer only a move. Its files are taken all the same, but the source must not delete them. So the
 * drop is said to have failed, and the move is withdrawn too, since GTK on X11 goes by that alone. */
static gboolean
on_drop (DcbWindow *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);
  gboolean is_copy = (gdk_drop_get_actions (drop) & GDK_ACTION_COPY) != 0;

  if (!is_copy)
    gdk_drop_status (drop, 0, 0);
  for (GSList *files = g_value_get_boxed (value); files != NULL; files = files->next)
    {
      DcbPage *page = dcb_window_get_page (self);
      DcbPageClass *klass = DCB_PAGE_GET_CLASS (page);

      if (klass->take_file == NULL || !klass->take_file (page, files->data))
        dcb_go_to_file (GTK_WIDGET (self), files->data);
    }
  return is_copy;
}

static void
help_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  dcb_help_show (GTK_WINDOW (widget), DCB_PAGE_GET_CLASS (dcb_window_get_page (DCB_WINDOW (widget)))->help_topic);
}

static void
dcb_window_dispose (GObject *object)
{
  g_clear_object (&DCB_WINDOW (object)->toast);
  G_OBJECT_CLASS (dcb_window_parent_class)->dispose (object);
}

static void
dcb_window_class_init (DcbWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = dcb_window_close_request;
  gtk_widget_class_install_action (widget_class, "win.back", NULL, back_action);
  gtk_widget_class_install_action (widget_class, "win.help", NULL, help_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F1, 0, "win.help", NULL);
}

static void
follow_contrast (GtkWidget *window)
{
  dcb_widget_set_style (window, "high-contrast",
                        adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
dcb_window_init (DcbWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  int width, height;

  self->pages = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  adw_toast_overlay_set_child (self->toasts, self->pages);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
  dcb_window_mend_toolkit (GTK_WINDOW (self));
  dcb_tail_guard_install (GTK_WINDOW (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast", G_CALLBACK (follow_contrast),
                           self, G_CONNECT_SWAPPED);
  follow_contrast (GTK_WIDGET (self));
  g_settings_get (dcb_preferences (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), CLAMP (width, 360, 16000), CLAMP (height, 300, 16000));
  if (g_settings_get_boolean (dcb_preferences (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

DcbWindow *
dcb_window_new (GtkApplication *application)
{
  DcbWindow *self = g_object_new (DCB_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a modal dialog blocks only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));
  return self;
}
