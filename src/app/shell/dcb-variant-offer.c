#include "dcb-variant-offer.h"

#include "dcb-library.h"
#include "dcb-task.h"

typedef struct
{
  DcbVariantOffer offer;
  GPtrArray *variants, *names; /* that have yet to be appended */
} Gathering;

static void
gathering_free (gpointer data)
{
  Gathering *gathering = data;

  g_ptr_array_unref (gathering->offer.variants);
  g_object_unref (gathering->offer.names);
  g_ptr_array_unref (gathering->variants);
  g_ptr_array_unref (gathering->names);
  g_free (gathering);
}

static void
gather (Gathering *gathering, GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      DcbLibraryEntry *entry = entries->pdata[i];
      char *name = entry->variant != NULL ? gathering->offer.name (entry->variant, gathering->offer.data) : NULL;

      if (name == NULL)
        continue;
      g_ptr_array_add (gathering->variants, g_steal_pointer (&entry->variant));
      g_ptr_array_add (gathering->names, name);
    }
}

/* In one change of the model, since a drop-down does much for each. */
static void
append_gathered (Gathering *gathering)
{
  GtkStringList *names = gathering->offer.names;

  g_ptr_array_extend (gathering->offer.variants, gathering->variants, NULL, NULL);
  g_ptr_array_set_size (gathering->variants, 0);
  g_ptr_array_add (gathering->names, NULL);
  gtk_string_list_splice (names, g_list_model_get_n_items (G_LIST_MODEL (names)), 0,
                          (const char *const *) gathering->names->pdata);
  g_ptr_array_set_size (gathering->names, 0);
}

static gboolean
read_own (gpointer gathering, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) entries = dcb_library_list ();

  gather (gathering, entries);
  return TRUE;
}

static void
on_read (GObject *owner, gpointer data, const GError *error)
{
  Gathering *gathering = data;

  append_gathered (gathering);
  if (gathering->offer.completed != NULL && gtk_widget_get_root (GTK_WIDGET (owner)) != NULL)
    gathering->offer.completed (GTK_WIDGET (owner));
}

void
dcb_offer_variants (GtkWidget *owner, const DcbVariantOffer *offer)
{
  g_autoptr (GPtrArray) built_in = dcb_library_built_in ();
  Gathering *gathering = g_new (Gathering, 1);

  *gathering = (Gathering){ *offer, g_ptr_array_new (), g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_ref (offer->variants);
  g_object_ref (offer->names);
  gather (gathering, built_in);
  append_gathered (gathering);
  dcb_task_run (G_OBJECT (owner), NULL, read_own, on_read, gathering, gathering_free);
}
