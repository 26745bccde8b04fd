#include "dcb-page.h"

#include "dcb-compat.h"
#include "dcb-page-layout.h"
#include "dcb-window.h"

typedef struct
{
  char *title;
  DcbOpenFile *open;
  GtkShortcutController *shortcuts;
  GtkWidget *last_focus; /* weak */
} DcbPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (DcbPage, dcb_page, ADW_TYPE_BIN)

void
dcb_page_set_title (DcbPage *page, const char *title)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (page));
  char *copy = g_strdup (title);

  g_free (priv->title);
  priv->title = copy;
  gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, copy, -1);
  if (root != NULL && gtk_widget_get_visible (GTK_WIDGET (page)))
    gtk_window_set_title (GTK_WINDOW (root), copy);
}

const char *
dcb_page_get_title (DcbPage *page)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);

  return priv->title != NULL ? priv->title : g_get_application_name ();
}

gboolean
dcb_page_is_shown (DcbPage *page)
{
  return gtk_widget_get_visible (GTK_WIDGET (page)) && gtk_widget_get_root (GTK_WIDGET (page)) != NULL;
}

void
dcb_page_refuse (DcbPage *page, const GError *error, const char *action, GVariant *parameter)
{
  if (DCB_PAGE_GET_CLASS (page)->refuse != NULL)
    DCB_PAGE_GET_CLASS (page)->refuse (page, error, action, parameter);
  else
    dcb_window_toast (GTK_WIDGET (page), error->message);
}

static gboolean
on_trouble (DcbPage *page, const char *heading, const char *body)
{
  if (heading == NULL && dcb_window_of (GTK_WIDGET (page)) != NULL)
    dcb_window_toast_lasting (GTK_WIDGET (page), body);
  else if (heading != NULL && dcb_page_is_shown (page))
    dcb_tell (GTK_WIDGET (page), heading, body);
  else
    return FALSE;
  return TRUE;
}

void
dcb_page_set_open_file (DcbPage *page, DcbOpenFile *open)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);

  priv->open = g_object_ref (open);
  dcb_open_file_hold (open);
  g_signal_connect_object (open, "trouble", G_CALLBACK (on_trouble), page, G_CONNECT_SWAPPED);
}

DcbOpenFile *
dcb_page_get_open_file (DcbPage *page)
{
  return ((DcbPagePrivate *) dcb_page_get_instance_private (page))->open;
}

gboolean
dcb_page_flush (DcbPage *page, GError **error)
{
  DcbOpenFile *open = dcb_page_get_open_file (page);

  if (DCB_PAGE_GET_CLASS (page)->finish_input != NULL)
    DCB_PAGE_GET_CLASS (page)->finish_input (page);
  return open == NULL || dcb_open_file_flush (open, error);
}

void
dcb_page_close (DcbPage *page)
{
  DcbOpenFile *open = dcb_page_get_open_file (page);

  if (DCB_PAGE_GET_CLASS (page)->closed != NULL)
    DCB_PAGE_GET_CLASS (page)->closed (page);
  if (open == NULL)
    return;
  dcb_open_file_release (open);
  g_signal_handlers_disconnect_by_data (open, page);
}

void
dcb_page_remember_focus (DcbPage *page)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);

  g_set_weak_pointer (&priv->last_focus, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (page))));
}

void
dcb_page_restore_focus (DcbPage *page)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);

  if (priv->last_focus != NULL && gtk_widget_is_ancestor (priv->last_focus, GTK_WIDGET (page)) &&
      gtk_widget_is_visible (priv->last_focus))
    gtk_widget_grab_focus (priv->last_focus);
}

void
dcb_page_add_shortcut (DcbPage *page, const char *trigger, const char *action)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (page);

  gtk_shortcut_controller_add_shortcut (
      priv->shortcuts, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (action)));
}

void
dcb_page_show_detail (GtkLabel *detail, const char *text)
{
  gtk_label_set_text (detail, text);
  gtk_widget_remove_css_class (GTK_WIDGET (detail), "refusal");
}

void
dcb_page_show_refusal (GtkLabel *detail, const char *reason)
{
  gtk_label_set_text (detail, reason);
  gtk_widget_add_css_class (GTK_WIDGET (detail), "refusal");
  dcb_announce (GTK_WIDGET (detail), reason);
}

gboolean
dcb_page_is_narrow (DcbPage *page)
{
  return gtk_widget_has_css_class (GTK_WIDGET (page), "narrow");
}

static void
dcb_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, dcb_page_is_narrow (DCB_PAGE (object)));
}

static void
dcb_page_finalize (GObject *object)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (DCB_PAGE (object));

  g_clear_object (&priv->open);
  g_free (priv->title);
  g_clear_weak_pointer (&priv->last_focus);
  G_OBJECT_CLASS (dcb_page_parent_class)->finalize (object);
}

static void
dcb_page_class_init (DcbPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_page_finalize;
  G_OBJECT_CLASS (klass)->get_property = dcb_page_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_layout_manager_type (widget_class, DCB_TYPE_PAGE_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dcb_page_init (DcbPage *self)
{
  DcbPagePrivate *priv = dcb_page_get_instance_private (self);

  priv->shortcuts = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());
  gtk_shortcut_controller_set_scope (priv->shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (priv->shortcuts));
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}
