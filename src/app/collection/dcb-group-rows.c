#include "dcb-group-rows.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "dcb-player-words.h"
#include "dcb-widgets.h"

/* An entry is a list of strings: a name, its figures, and perhaps a key. */
enum
{
  NAME,
  FIGURES,
  KEY
};

static GtkWidget *
make_row (gconstpointer entry)
{
  const char *const *parts = entry;
  g_autofree char *title = g_markup_escape_text (parts[NAME], -1),
                  *subtitle = g_markup_escape_text (parts[FIGURES], -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 2,
                                 "activatable", parts[KEY] != NULL, NULL);

  if (parts[KEY] != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                               g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  dcb_widget_set_description (row, parts[FIGURES]);
  g_object_set_data_full (G_OBJECT (row), "parts", g_strdupv ((char **) parts), (GDestroyNotify) g_strfreev);
  return row;
}

static void
add_entry (GPtrArray *entries, const char *name, char *taken_figures, const char *key)
{
  g_autofree char *figures = taken_figures;

  g_ptr_array_add (entries, g_strdupv ((char **) (const char *[]){ name, figures, key, NULL }));
}

static void
show (DcbPagedList *list, GPtrArray *entries)
{
  dcb_paged_list_set_rows (list, make_row, (GEqualFunc) g_strv_equal);
  dcb_paged_list_show (list, entries);
}

void
dcb_show_groups (DcbPagedList *list, GArray *groups, gboolean keyed)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 0; i < groups->len; i++)
    {
      const DcbGameGroup *group = &g_array_index (groups, DcbGameGroup, i);

      add_entry (entries, group->name, dcb_game_group_describe (group), keyed ? group->identity : NULL);
    }
  show (list, entries);
}

void
dcb_show_habits (DcbPagedList *list, GArray *habits)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint i = 0; i < habits->len; i++)
    {
      const DcbHabit *habit = &g_array_index (habits, DcbHabit, i);

      add_entry (entries, _ (dcb_error_kinds[habit->kind].name), dcb_habit_describe (habit),
                 dcb_error_kinds[habit->kind].id);
    }
  show (list, entries);
}

const char *
dcb_group_row_key (GtkListBoxRow *row)
{
  return ((char **) g_object_get_data (G_OBJECT (row), "parts"))[KEY];
}

const char *
dcb_group_row_name (GtkListBoxRow *row)
{
  return ((char **) g_object_get_data (G_OBJECT (row), "parts"))[NAME];
}
