#include "dcb-syllabus.h"

#include <glib/gi18n.h>

#include "dcb-files.h"
#include "dcb-learn-resources.h"
#include "dcb-library.h"

#define PREFIX "/dcb/learn/"
#define EXTENSION ".dcbg"

static const char *const folders[DCB_SHELVES] = { "lessons/", "puzzles/", "examples/" };

static int
compare_ids (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
dcb_syllabus_list (DcbShelf shelf)
{
  g_autofree char *folder = g_strconcat (PREFIX, folders[shelf], NULL);
  GStrv ids = g_resource_enumerate_children (dcb_learn_get_resource (), folder, 0, NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autofree char *name = *id;

      *id = g_strdup_printf ("%s%.*s", folders[shelf], (int) (strlen (name) - strlen (EXTENSION)), name);
    }
  qsort (ids, g_strv_length (ids), sizeof *ids, compare_ids);
  return ids;
}

DcbShelf
dcb_syllabus_shelf (const char *id)
{
  int shelf = DCB_LESSONS;

  while (shelf < DCB_EXAMPLES && !g_str_has_prefix (id, folders[shelf]))
    shelf++;
  return shelf;
}

DcbGame *
dcb_syllabus_load (const char *id)
{
  g_autofree char *path = g_strconcat (PREFIX, id, EXTENSION, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (dcb_learn_get_resource (), path, 0, NULL);

  return dcb_game_read (bytes, id, NULL);
}

char *
dcb_syllabus_title (const char *id)
{
  g_autoptr (DcbGame) game = NULL;

  if (dcb_syllabus_shelf (id) == DCB_PUZZLES)
    return g_strdup_printf (_ ("Puzzle %d"), (int) g_ascii_strtoll (id + strlen (folders[DCB_PUZZLES]), NULL, 10));
  game = dcb_syllabus_load (id);
  return g_strdup (dcb_syllabus_shelf (id) == DCB_LESSONS ? _ (game->details[DCB_DETAIL_TITLE])
                                                          : dcb_variant_display_name (game->rules->variant));
}

char *
dcb_syllabus_next (const char *id)
{
  g_auto (GStrv) ids = dcb_syllabus_list (dcb_syllabus_shelf (id));

  for (char **other = ids; *other != NULL; other++)
    if (g_str_equal (*other, id))
      return g_strdup (other[1]);
  return NULL;
}
