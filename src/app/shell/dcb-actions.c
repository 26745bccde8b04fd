#include "dcb-actions.h"

typedef void (*Run) (GObject *owner, int value, GError **error);

typedef struct
{
  DcbPage *page;
  GObject *owner;
  const DcbAction *action;
} Binding;

/* The page's group for the name's prefix. */
static GActionMap *
group_of (DcbPage *page, const char *name)
{
  g_autofree char *prefix = g_strndup (name, strcspn (name, "."));
  g_autofree char *key = g_strconcat ("dcb-actions-", prefix, NULL);
  GSimpleActionGroup *group = g_object_get_data (G_OBJECT (page), key);

  if (group == NULL)
    {
      group = g_simple_action_group_new ();
      g_object_set_data_full (G_OBJECT (page), key, group, g_object_unref);
      gtk_widget_insert_action_group (GTK_WIDGET (page), prefix, G_ACTION_GROUP (group));
    }
  return G_ACTION_MAP (group);
}

static GAction *
find (DcbPage *page, const char *name)
{
  return g_action_map_lookup_action (group_of (page, name), strchr (name, '.') + 1);
}

void
dcb_page_enable (DcbPage *page, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (find (page, action)), enabled);
}

void
dcb_page_offer (DcbPage *page, const char *action, GtkWidget *button, gboolean enabled)
{
  dcb_page_enable (page, action, enabled);
  gtk_widget_set_visible (button, enabled);
}

int
dcb_page_get_option (DcbPage *page, const char *action)
{
  g_autoptr (GVariant) state = g_action_get_state (find (page, action));

  return g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN) ? g_variant_get_boolean (state)
                                                              : g_variant_get_int32 (state);
}

void
dcb_page_set_option (DcbPage *page, const char *action, int value)
{
  GAction *found = find (page, action);

  g_simple_action_set_state (G_SIMPLE_ACTION (found), g_action_get_parameter_type (found) == NULL
                                                          ? g_variant_new_boolean (value)
                                                          : g_variant_new_int32 (value));
}

static void
activate (GAction *source, GVariant *parameter, const Binding *binding)
{
  g_autoptr (DcbPage) page = g_object_ref (binding->page);
  const DcbAction *action = binding->action;
  gboolean has_state = action->kind >= DCB_ACTION_CHOICE;
  int before = has_state ? dcb_page_get_option (page, action->name) : 0;
  int value = parameter != NULL ? g_variant_get_int32 (parameter) : has_state ? !before : action->value;
  g_autoptr (GError) error = NULL;

  /* A button that a key has pressed acts a moment later, when its page may be covered. */
  if (!dcb_page_is_shown (page))
    return;
  if (has_state)
    dcb_page_set_option (page, action->name, value);
  if (action->run != NULL)
    ((Run) action->run) (binding->owner, value, &error);
  if (error == NULL)
    return;
  if (has_state)
    dcb_page_set_option (page, action->name, before);
  dcb_page_refuse (page, error, action->name, parameter);
}

static void
binding_free (gpointer binding, GClosure *closure)
{
  g_free (binding);
}

void
dcb_page_add_actions (DcbPage *page, GObject *owner, const DcbAction *actions)
{
  for (const DcbAction *action = actions; action->name != NULL; action++)
    {
      gboolean numbered = action->kind == DCB_ACTION_NUMBERED || action->kind == DCB_ACTION_CHOICE;
      GVariant *state = action->kind == DCB_ACTION_CHOICE   ? g_variant_new_int32 (action->value)
                        : action->kind == DCB_ACTION_SWITCH ? g_variant_new_boolean (action->value)
                                                            : NULL;
      g_autoptr (GSimpleAction) made =
          g_simple_action_new_stateful (strchr (action->name, '.') + 1, numbered ? G_VARIANT_TYPE_INT32 : NULL, state);

      g_signal_connect_data (made, "activate", G_CALLBACK (activate),
                             g_memdup2 (&(Binding){ page, owner, action }, sizeof (Binding)), binding_free, 0);
      g_action_map_add_action (group_of (page, action->name), G_ACTION (made));
      if (action->keys != NULL)
        dcb_page_add_shortcut (page, action->keys, action->name);
    }
}
