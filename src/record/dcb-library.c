/* Finds, lists and adds variants: the built-in ones and the user's. */
#include "dcb-library.h"

#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-preamble.h"
#include "dcb-variant-resources.h"

#define EXTENSION ".dcbv"

enum
{
  LONGEST_NUMBERED_NAME = 1000 /* characters, so that the number still fits in DCB_LIMIT_NAME */
};

/* The files of data/variants, in the order in which they are offered. */
static const char *const built_in_ids[] = {
  "standard",  "close-call", "trio",           "balanced",     "as-written", "forfeit",   "classic",
  "sacrifice", "open-boxes", "line-ownership", "equal-forces", "quick",      "misere",    "treasure",
  "draft",     "tricks",     "three-players",  "partners",     "party",      "courtyard", NULL
};

static void
entry_free (gpointer data)
{
  DcbLibraryEntry *entry = data;

  g_free (entry->id);
  dcb_variant_free (entry->variant);
  g_clear_object (&entry->file);
  g_free (entry->error);
  g_free (entry);
}

/* The id that a built-in variant of that name would have. */
static char *
id_from_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C"); /* Misère */

  return g_strdelimit (g_strstrip (g_ascii_strdown (ascii, -1)), " ", '-');
}

static gboolean
is_built_in_name (const char *name)
{
  g_autofree char *id = id_from_name (name);

  return g_strv_contains (built_in_ids, id);
}

DcbVariant *
dcb_variant_built_in (const char *name)
{
  g_autofree char *id = id_from_name (name);
  g_autofree char *path = g_strconcat ("/variants/", id, EXTENSION, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (!g_strv_contains (built_in_ids, id))
    return NULL;
  bytes = g_resource_lookup_data (dcb_variant_get_resource (), path, 0, NULL);
  return dcb_variant_read_draft (bytes, id, NULL);
}

GPtrArray *
dcb_library_built_in (void)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  for (const char *const *id = built_in_ids; *id != NULL; id++)
    {
      DcbLibraryEntry entry = { g_strdup (*id), dcb_variant_built_in (*id) };

      g_ptr_array_add (entries, g_memdup2 (&entry, sizeof entry));
    }
  return entries;
}

GFile *
dcb_library_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, "variants", NULL);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const DcbLibraryEntry *one = *(DcbLibraryEntry *const *) a;
  const DcbLibraryEntry *other = *(DcbLibraryEntry *const *) b;
  int order = g_utf8_collate (one->variant != NULL ? one->variant->name : one->id,
                              other->variant != NULL ? other->variant->name : other->id);

  return order != 0 ? order : strcmp (one->id, other->id);
}

void
dcb_library_foreach (DcbLibraryFunc func, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autoptr (GDir) listing = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (listing != NULL && !g_cancellable_is_cancelled (cancellable) && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_suffix (name, EXTENSION) && name[0] != '.')
      {
        g_autofree char *id = g_utf8_make_valid (name, (gssize) (strlen (name) - strlen (EXTENSION)));
        g_autoptr (GFile) file = g_file_get_child (folder, name);
        g_autoptr (GError) error = NULL;
        g_autoptr (DcbVariant) variant = dcb_variant_load (file, NULL, &error);

        func (&(DcbLibraryEntry){ id, variant, file, error != NULL ? error->message : NULL }, data);
      }
}

static void
add_copy (const DcbLibraryEntry *entry, gpointer entries)
{
  DcbLibraryEntry copy = { g_strdup (entry->id), entry->variant != NULL ? dcb_variant_copy (entry->variant) : NULL,
                           g_object_ref (entry->file), g_strdup (entry->error) };

  g_ptr_array_add (entries, g_memdup2 (&copy, sizeof copy));
}

GPtrArray *
dcb_library_list (void)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  dcb_library_foreach (add_copy, entries, NULL);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  return g_strdelimit (g_strstrip (g_utf8_casefold (valid, -1)), " ", '-');
}

static gboolean
same_name (const char *one, const char *other)
{
  g_autofree char *a = fold_name (one);
  g_autofree char *b = fold_name (other);

  return g_str_equal (a, b);
}

/* Two variants may have one name, but never one id, so an id is tried first. */
static DcbLibraryEntry *
find_entry (GPtrArray *entries, const char *name)
{
  DcbLibraryEntry *named = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      DcbLibraryEntry *entry = entries->pdata[i];

      if (g_str_equal (entry->id, name))
        return entry;
      if (named == NULL && same_name (entry->variant != NULL ? entry->variant->name : entry->id, name))
        named = entry;
    }
  return named;
}

/* Whether the user had a variant that went by this name before it was a built-in one's. The library gives no new file
 * such a name. */
static gboolean
was_the_users (const char *name)
{
  static const char *const added_later[] = { "misere", "treasure", "draft", "tricks", "close-call", "trio", NULL };
  g_autofree char *id = id_from_name (name);
  g_autofree char *stem = dcb_file_stem (name);
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autoptr (GFile) file = dcb_file_numbered (folder, stem, 1, EXTENSION);

  return g_strv_contains (added_later, id) &&
         (g_file_test (name, G_FILE_TEST_IS_REGULAR) || g_file_query_exists (file, NULL));
}

DcbVariant *
dcb_library_find (const char *name, GError **error)
{
  DcbVariant *variant = was_the_users (name) ? NULL : dcb_variant_built_in (name);
  g_autoptr (GFile) file = NULL;
  g_autoptr (GPtrArray) entries = NULL;
  DcbLibraryEntry *entry = NULL;

  if (variant != NULL)
    return variant;
  file = g_file_new_for_path (name);
  if (!g_file_test (name, G_FILE_TEST_IS_REGULAR))
    {
      entries = dcb_library_list ();
      entry = find_entry (entries, name);
    }
  if (entry != NULL || g_file_test (name, G_FILE_TEST_EXISTS))
    return dcb_variant_load (entry != NULL ? entry->file : file, NULL, error);
  dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no variant or file called “%s”; “dcb-cli variants” lists the names"),
            name);
  return NULL;
}

static void
note_name (const DcbLibraryEntry *entry, gpointer names)
{
  if (entry->variant != NULL)
    g_hash_table_insert (names, fold_name (entry->variant->name), g_object_ref (entry->file));
}

/* The user's files by their variants' folded names. */
static GHashTable *
list_names (void)
{
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  dcb_library_foreach (note_name, names, NULL);
  return names;
}

static GFile *
find_name (GHashTable *names, const char *name)
{
  g_autofree char *folded = fold_name (name);

  return g_hash_table_lookup (names, folded);
}

GFile *
dcb_library_find_namesake (const char *name)
{
  g_autoptr (GHashTable) names = list_names ();
  GFile *file = find_name (names, name);

  return file != NULL ? g_object_ref (file) : NULL;
}

static gboolean
is_name_taken (GHashTable *names, const char *name, GFile *own)
{
  GFile *file = find_name (names, name);

  return is_built_in_name (name) || (file != NULL && (own == NULL || !g_file_equal (file, own)));
}

char *
dcb_library_unused_name (const char *name, GFile *own)
{
  g_autoptr (GHashTable) names = list_names ();
  g_autofree char *stem = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), LONGEST_NUMBERED_NAME));
  char *unused = g_strdup (name);

  for (int number = 2; is_name_taken (names, unused, own); number++)
    {
      g_free (unused);
      unused = g_strdup_printf ("%s %d", *g_strstrip (stem) != '\0' ? stem : _ ("Unnamed Variant"), number);
    }
  return unused;
}

GFile *
dcb_library_add_beside (const DcbVariant *variant, GError **error)
{
  g_autoptr (DcbVariant) copy = dcb_variant_copy (variant);
  g_autofree char *name = dcb_library_unused_name (variant->name, NULL);

  dcb_variant_set_name (copy, name);
  return dcb_library_add (copy, error);
}

GFile *
dcb_library_add (const DcbVariant *variant, GError **error)
{
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, error);
  g_autoptr (GFile) folder = dcb_library_folder ();
  g_autofree char *stem = dcb_file_stem (variant->name);
  g_autoptr (GBytes) bytes = NULL;

  if (rules == NULL || !dcb_variant_check_text (variant, error))
    return NULL;
  /* A built-in name would hide this one from --variant. */
  if (is_built_in_name (stem))
    {
      g_autofree char *taken = stem;

      stem = g_strconcat ("my-", taken, NULL);
    }
  bytes = dcb_variant_write (variant);
  return dcb_file_create (folder, stem, EXTENSION, bytes, error);
}

GBytes *
dcb_library_delete (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = dcb_file_read (file, NULL, error);

  return bytes != NULL && g_file_delete (file, NULL, error) ? g_steal_pointer (&bytes) : NULL;
}

GFile *
dcb_library_restore (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *stem = g_file_get_basename (file);
  char *dot = strrchr (stem, '.');
  g_autofree char *extension = g_strdup (dot != NULL ? dot : "");

  if (dot != NULL)
    *dot = '\0';
  return dcb_file_create (folder, stem, extension, bytes, error);
}

/* Only built-in names are looked up in the catalogue, so that a user's "Open" is not taken for the menu item. */
const char *
dcb_variant_display_name (const DcbVariant *variant)
{
  if (variant->name[strspn (variant->name, " \t\r\n")] == '\0')
    return _ ("Unnamed Variant");
  return is_built_in_name (variant->name) ? _ (variant->name) : variant->name;
}

const char *
dcb_variant_display_description (const DcbVariant *variant)
{
  return is_built_in_name (variant->name) && *variant->description != '\0' ? _ (variant->description)
                                                                           : variant->description;
}
