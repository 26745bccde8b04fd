/* XML that this version does not know, kept to be written back. A table maps places to what was found there; a place
 * is an element's name and a tag that tells its like apart. Tables never change once read, so copies share them. */
#pragma once

#include <glib.h>

typedef struct
{
  GString *attributes; /* each with a space before it, and with the namespace declarations that they need */
  GString *children;
} DcbKept;

/* The table and the tag may be NULL. */
const DcbKept *dcb_kept_find (GHashTable *table, const char *element, const char *tag);

/* Makes the table and the entry as needed. */
DcbKept *dcb_kept_ensure (GHashTable **table, const char *element, const char *tag);

/* Both take NULL. */
GHashTable *dcb_kept_ref (GHashTable *table);
void dcb_kept_unref (GHashTable *table);
