#include "dcb-library-import.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-library-page.h"
#include "dcb-library.h"
#include "dcb-task.h"
#include "dcb-window.h"

/* On the page: a GPtrArray of the imports that wait for an answer. The first is being asked about. */
#define WAITING "dcb-waiting-imports"

typedef enum
{
  STEP_LOOK,
  STEP_ASK,
  STEP_REPLACE,
  STEP_KEEP_BOTH,
  STEP_HAD_IT
} Step;

typedef struct
{
  Step step;
  GFile *source; /* NULL if the variant was given */
  DcbVariant *variant;
  GFile *file; /* in the library: the namesake's, or the one that was added */
} Import;

static void
import_clear (gpointer data)
{
  Import *import = data;

  g_clear_object (&import->source);
  dcb_variant_free (import->variant);
  g_clear_object (&import->file);
}

static void
import_unref (gpointer import)
{
  g_atomic_rc_box_release_full (import, import_clear);
}

static void
look_for_namesake (Import *import)
{
  g_autoptr (DcbVariant) namesake = NULL;

  import->file = dcb_library_find_namesake (import->variant->name);
  namesake = import->file != NULL ? dcb_variant_load (import->file, NULL, NULL) : NULL;
  if (namesake == NULL)
    import->step = STEP_KEEP_BOTH;
  else
    import->step = dcb_variant_equal (namesake, import->variant) ? STEP_HAD_IT : STEP_ASK;
}

static gboolean
work (gpointer data, GCancellable *cancellable, GError **error)
{
  Import *import = data;

  if (import->variant == NULL)
    import->variant = dcb_variant_load (import->source, NULL, error);
  if (import->variant == NULL)
    return FALSE;
  if (import->step == STEP_LOOK)
    look_for_namesake (import);
  if (import->step == STEP_REPLACE)
    return dcb_variant_save (import->variant, import->file, NULL, error);
  if (import->step != STEP_KEEP_BOTH)
    return TRUE;
  g_clear_object (&import->file);
  import->file = dcb_library_add_beside (import->variant, error);
  return import->file != NULL;
}

static GPtrArray *
waiting_on (GtkWidget *page)
{
  if (g_object_get_data (G_OBJECT (page), WAITING) == NULL)
    g_object_set_data_full (G_OBJECT (page), WAITING, g_ptr_array_new_with_free_func (import_unref),
                            (GDestroyNotify) g_ptr_array_unref);
  return g_object_get_data (G_OBJECT (page), WAITING);
}

static void on_answer (GtkWidget *page, const char *response);

static void
ask (GtkWidget *page, const Import *import)
{
  const DcbResponse responses[] = { { "cancel", _ ("_Cancel") },
                                    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                    { "keep", _ ("_Keep Both"), ADW_RESPONSE_SUGGESTED },
                                    { NULL } };
  g_autofree char *body =
      g_strdup_printf (_ ("You have a different variant called “%s”. Replacing it cannot be undone."),
                       dcb_variant_display_name (import->variant));

  dcb_ask (page, _ ("Replace Your Variant?"), body, responses, on_answer);
}

static void
on_worked (GObject *object, gpointer data, const GError *error)
{
  static const char *const outcomes[] = { [STEP_REPLACE] = N_ ("Replaced your variant"),
                                          [STEP_KEEP_BOTH] = N_ ("Added to your variants"),
                                          [STEP_HAD_IT] = N_ ("You have this variant already") };
  GtkWidget *page = GTK_WIDGET (object);
  Import *import = data;

  if (dcb_window_outlasted (page, error))
    return;
  if (error != NULL)
    dcb_tell (page, _ ("Could Not Import"), error->message);
  else if (import->step != STEP_ASK)
    dcb_window_toast (page, _ (outcomes[import->step]));
  else
    {
      g_ptr_array_add (waiting_on (page), g_atomic_rc_box_acquire (import));
      if (waiting_on (page)->len == 1)
        ask (page, import);
    }
  dcb_library_page_reload (DCB_LIBRARY_PAGE (page), import->file);
}

/* Takes the import. */
static void
run (GtkWidget *page, Import *import)
{
  dcb_task_run (G_OBJECT (page), NULL, work, on_worked, import, import_unref);
}

static void
on_answer (GtkWidget *page, const char *response)
{
  GPtrArray *waiting = waiting_on (page);
  Import *import = waiting->pdata[0];
  g_autoptr (GError) error = NULL;

  import->step = g_str_equal (response, "replace") ? STEP_REPLACE : STEP_KEEP_BOTH;
  if (import->step == STEP_REPLACE && !dcb_open_file_check_closed (import->file, &error))
    dcb_tell (page, _ ("Could Not Import"), error->message);
  else if (!g_str_equal (response, "cancel"))
    run (page, g_atomic_rc_box_acquire (import));
  g_ptr_array_remove_index (waiting, 0);
  if (waiting->len > 0)
    ask (page, waiting->pdata[0]);
}

void
dcb_library_import_file (GtkWidget *page, GFile *file)
{
  run (page, g_atomic_rc_box_dup (sizeof (Import), &(Import){ .source = g_object_ref (file) }));
}

void
dcb_library_import_variant (GtkWidget *page, const DcbVariant *variant)
{
  run (page, g_atomic_rc_box_dup (sizeof (Import), &(Import){ .variant = dcb_variant_copy (variant) }));
}
