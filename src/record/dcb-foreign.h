/* XML that this version does not know, kept to be written back. A table maps places to what was found there; a place
 * is an element's name and a number that tells its like apart. Tables never change once read, so copies share them. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *element; /* static */
  guint tag;
  char *attributes;  /* each with a space before it, and with the namespace declarations that they need; or NULL */
  GString *children; /* or NULL */
} DcbForeign;

/* The table may be NULL. */
const DcbForeign *dcb_foreign_find (GHashTable *table, const char *element, guint tag);

/* Makes the table and the entry as needed. */
DcbForeign *dcb_foreign_ensure (GHashTable **table, const char *element, guint tag);

/* Both take NULL. */
GHashTable *dcb_foreign_ref (GHashTable *table);
void dcb_foreign_unref (GHashTable *table);
