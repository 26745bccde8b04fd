#include "dcb-tag-form.h"

#include <glib/gi18n.h>

#include "dcb-batch-bar.h"
#include "dcb-compat.h"
#include "dcb-form.h"
#include "dcb-game-search.h"
#include "dcb-tag-button.h"

enum
{
  MOST_OWN = 50,  /* tags of the chosen games */
  MOST_OTHERS = 8 /* suggestions from the rest */
};

typedef struct
{
  char *tag;
  GtkCheckButton *button;
  gboolean is_own;
} Choice;

typedef struct
{
  DcbPage *page;
  GPtrArray *files;
  GtkEditable *fresh;
  GArray *choices;
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  for (guint i = 0; i < fields->choices->len; i++)
    g_free (g_array_index (fields->choices, Choice, i).tag);
  g_array_unref (fields->choices);
  g_ptr_array_unref (fields->files);
  g_object_unref (fields->page);
  g_free (fields);
}

static gboolean
change_tags (gpointer data, GError **error)
{
  const Fields *fields = data;
  g_autoptr (GString) added = g_string_new (gtk_editable_get_text (fields->fresh)), removed = g_string_new (NULL);

  if (!dcb_text_check (added->str, DCB_LIMIT_NAME, error))
    return FALSE;
  for (guint i = 0; i < fields->choices->len; i++)
    {
      const Choice *choice = &g_array_index (fields->choices, Choice, i);

      if (gtk_check_button_get_active (choice->button))
        g_string_append_printf (added, ",%s", choice->tag);
      else if (choice->is_own && !gtk_check_button_get_inconsistent (choice->button))
        g_string_append_printf (removed, ",%s", choice->tag);
    }
  dcb_batch_watch (fields->page, dcb_batch_tag (fields->files, added->str, removed->str), NULL);
  return TRUE;
}

static void
on_toggled (GtkCheckButton *button)
{
  gtk_check_button_set_inconsistent (button, FALSE);
}

/* `games` is how many of the chosen have it. */
static void
add_choice (Fields *fields, DcbForm *form, const char *tag, guint games)
{
  g_autofree char *label = dcb_tag_shorten (tag);
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", games == fields->files->len, "inconsistent",
                                    games > 0 && games < fields->files->len, NULL);
  Choice choice = { g_strdup (tag), GTK_CHECK_BUTTON (dcb_form_add (form, label, button)), games > 0 };

  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW)),
                                         button);
  /* It has its label already, which would be read twice. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  g_signal_connect (button, "toggled", G_CALLBACK (on_toggled), NULL);
  g_array_append_val (fields->choices, choice);
}

static void
add_choices (Fields *fields, DcbForm *form, GPtrArray *chosen, GPtrArray *all)
{
  g_autoptr (GArray) own = dcb_collection_count_tags (chosen), every = dcb_collection_count_tags (all);
  g_autoptr (GHashTable) owned = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < own->len; i++)
    {
      const DcbTagUse *use = &g_array_index (own, DcbTagUse, i);

      g_hash_table_add (owned, (gpointer) use->key);
      if (i < MOST_OWN)
        add_choice (fields, form, use->tag, use->games);
    }
  for (guint i = 0, others = 0; i < every->len && others < MOST_OTHERS; i++)
    if (!g_hash_table_contains (owned, g_array_index (every, DcbTagUse, i).key))
      {
        add_choice (fields, form, g_array_index (every, DcbTagUse, i).tag, 0);
        others++;
      }
}

void
dcb_ask_for_tags (DcbPage *page, GPtrArray *chosen, GPtrArray *all)
{
  g_autofree char *title = g_strdup_printf (ngettext ("Tag %u Game", "Tag %u Games", chosen->len), chosen->len);
  Fields *fields = g_new (Fields, 1);
  DcbForm *form = dcb_form_new (title, _ ("Put commas between tags. Untick one to take it off."), _ ("Apply"),
                                change_tags, fields, fields_free);

  *fields = (Fields){ g_object_ref (page), g_ptr_array_new_with_free_func (g_object_unref),
                      dcb_form_add_text (form, _ ("New Tags"), ""), g_array_new (FALSE, FALSE, sizeof (Choice)) };
  for (guint i = 0; i < chosen->len; i++)
    g_ptr_array_add (fields->files, g_object_ref (((DcbCollected *) chosen->pdata[i])->file));
  add_choices (fields, form, chosen, all);
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (form));
}
