/* The built-in variants, and the user's own: .dcbv files in one folder. */
#pragma once

#include "dcb-files.h"

typedef struct
{
  char *id;            /* "as-written"; for a file, its name less the extension */
  DcbVariant *variant; /* NULL when the file is broken */
  GFile *file;         /* NULL for a built-in one */
  char *error;         /* why it is broken */
} DcbLibraryEntry;

/* Both of DcbLibraryEntry: Standard first, and by name. */
GPtrArray *dcb_library_built_in (void);
GPtrArray *dcb_library_list (void);

/* The user's, in no order and with only one in memory at a time. The cancellable may be NULL. */
typedef void (*DcbLibraryFunc) (const DcbLibraryEntry *entry, gpointer data);
void dcb_library_foreach (DcbLibraryFunc func, gpointer data, GCancellable *cancellable);

/* Ignores case, and takes hyphens for spaces. NULL when there is none. */
DcbVariant *dcb_variant_built_in (const char *name);

/* A built-in name, or else a file's path, or else the name of one of the user's. */
DcbVariant *dcb_library_find (const char *name, GError **error);

/* It may not exist yet. */
GFile *dcb_library_folder (void);

/* Saves under a new file name, whatever the variant is called: nothing is ever overwritten. Change an entry with
 * dcb_variant_save(). */
GFile *dcb_library_add (const DcbVariant *variant, GError **error);

/* The same, with a number after the variant's name if that is taken. */
GFile *dcb_library_add_beside (const DcbVariant *variant, GError **error);

/* The file of the user's variant of that name, in any letter case; NULL when there is none. */
GFile *dcb_library_find_namesake (const char *name);

/* The name, with a number after it if a built-in variant has it, or any of the user's but `own`, which may be NULL. */
char *dcb_library_unused_name (const char *name, GFile *own);

/* Returns the file's bytes, with which dcb_library_restore() undoes it. */
GBytes *dcb_library_delete (GFile *file, GError **error);
GFile *dcb_library_restore (GFile *file, GBytes *bytes, GError **error);

/* For the screen: a built-in variant's words are translated, and no name is empty. */
const char *dcb_variant_display_name (const DcbVariant *variant);
const char *dcb_variant_display_description (const DcbVariant *variant);
