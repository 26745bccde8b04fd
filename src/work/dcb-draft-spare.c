#include "dcb-draft-spare.h"

#include "dcb-files.h"
#include "dcb-spares.h"

static char *
name_of (const char *id)
{
  return g_strconcat (id, ".draft", NULL);
}

void
dcb_draft_spare_keep (const char *id, const char *notes, GBytes *content)
{
  g_autofree char *name = name_of (id);
  GString *both = g_string_append_c (g_string_new (notes), '\0');
  g_autoptr (GBytes) spare = g_string_free_to_bytes (
      g_string_append_len (both, g_bytes_get_data (content, NULL), (gssize) g_bytes_get_size (content)));

  dcb_spare_keep (name, spare);
}

void
dcb_draft_spare_drop (const char *id)
{
  g_autofree char *name = name_of (id);

  dcb_spare_drop (name);
}

/* Gives its content, and loads its notes unless `notes` is NULL. */
static GBytes *
read_spare (const char *id, GKeyFile *notes)
{
  g_autofree char *name = name_of (id);
  g_autoptr (GBytes) spare = dcb_spare_read (name);
  gsize size = 0;
  const char *data = spare != NULL ? g_bytes_get_data (spare, &size) : "";
  gsize length = size > 0 ? strnlen (data, size) : 0;

  if (length == size)
    return NULL;
  if (notes != NULL)
    g_key_file_load_from_data (notes, data, length, G_KEY_FILE_NONE, NULL);
  return g_bytes_new_from_bytes (spare, length + 1, size - length - 1);
}

void
dcb_draft_spare_load_notes (const char *id, GKeyFile *notes)
{
  g_bytes_unref (read_spare (id, notes));
}

/* This reader takes a document of any kind, and one that breaks the rules. */
static gboolean
is_whole (GBytes *content)
{
  g_autoptr (DcbVariant) variant = dcb_variant_read_draft (content, "", NULL);

  return variant != NULL;
}

/* Content that is whole gets a spare now, before anything replaces it. */
GBytes *
dcb_draft_spare_recover (const char *id, GKeyFile *notes, GBytes *content)
{
  g_autoptr (GBytes) spare = read_spare (id, NULL);
  g_autofree char *text = NULL;

  if (spare != NULL && g_bytes_equal (spare, content))
    return NULL;
  if (spare != NULL && !is_whole (content))
    return read_spare (id, notes);
  text = g_key_file_to_data (notes, NULL, NULL);
  dcb_draft_spare_keep (id, text, content);
  return NULL;
}
