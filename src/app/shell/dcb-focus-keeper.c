#include "dcb-focus-keeper.h"

struct DcbFocusKeeper
{
  GtkWidget *scope;
  GArray *path; /* of int: the index of each child from the scope down to the focus; empty if that was elsewhere */
};

static GtkWidget *
focus_of (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

DcbFocusKeeper *
dcb_focus_keeper_new (GtkWidget *scope)
{
  DcbFocusKeeper keeper = { g_object_ref (scope), g_array_new (FALSE, FALSE, sizeof (int)) };

  for (GtkWidget *widget = focus_of (scope); widget != NULL && gtk_widget_is_ancestor (widget, scope);
       widget = gtk_widget_get_parent (widget))
    {
      int index = 0;

      for (GtkWidget *before = widget; (before = gtk_widget_get_prev_sibling (before)) != NULL;)
        index++;
      g_array_prepend_val (keeper.path, index);
    }
  return g_memdup2 (&keeper, sizeof keeper);
}

static gboolean
is_usable (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
}

/* As far as the path still leads, with a last child standing in for any beyond it. */
static GtkWidget *
follow_path (const DcbFocusKeeper *keeper)
{
  GtkWidget *widget = keeper->scope;

  for (guint depth = 0; depth < keeper->path->len && is_usable (widget) && gtk_widget_get_first_child (widget) != NULL;
       depth++)
    {
      widget = gtk_widget_get_first_child (widget);
      for (int i = 0; i < g_array_index (keeper->path, int, depth) && gtk_widget_get_next_sibling (widget) != NULL; i++)
        widget = gtk_widget_get_next_sibling (widget);
    }
  return widget;
}

static gboolean
enter (GtkWidget *widget, GtkDirectionType direction)
{
  return is_usable (widget) && gtk_widget_child_focus (widget, direction);
}

static gboolean
enter_or_pass_on (GtkWidget *widget)
{
  for (GtkWidget *after = widget; after != NULL; after = gtk_widget_get_next_sibling (after))
    if (enter (after, GTK_DIR_TAB_FORWARD))
      return TRUE;
  while ((widget = gtk_widget_get_prev_sibling (widget)) != NULL)
    if (enter (widget, GTK_DIR_TAB_BACKWARD))
      return TRUE;
  return FALSE;
}

static void
restore (const DcbFocusKeeper *keeper)
{
  GtkWidget *widget = follow_path (keeper);

  /* A removed widget leaves its former ancestors pointing towards it, and they would pass over that child. */
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above))
    gtk_widget_set_focus_child (above, NULL);
  while (widget != keeper->scope && !enter_or_pass_on (widget))
    widget = gtk_widget_get_parent (widget);
}

void
dcb_focus_keeper_finish (DcbFocusKeeper *keeper)
{
  if (keeper->path->len > 0 && is_usable (keeper->scope) && !is_usable (focus_of (keeper->scope)))
    restore (keeper);
  g_array_unref (keeper->path);
  g_object_unref (keeper->scope);
  g_free (keeper);
}

GtkWidget *
dcb_focus_lift (GtkWidget *part)
{
  GtkWidget *focus = focus_of (part);

  if (focus == NULL || !gtk_widget_is_ancestor (focus, part))
    return NULL;
  gtk_root_set_focus (gtk_widget_get_root (part), NULL);
  return focus;
}

void
dcb_focus_put_back (GtkWidget *focus)
{
  if (focus != NULL && !(is_usable (focus) && gtk_widget_grab_focus (focus)))
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (focus)), GTK_DIR_TAB_FORWARD);
}
