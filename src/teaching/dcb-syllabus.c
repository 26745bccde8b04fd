/* Lists and loads the lessons, puzzles and example games that come with the program. */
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

/* A copy, since the text may be about to be replaced. The empty string would look up the catalogue's header. */
static char *
dup_translated (const char *text)
{
  return g_strdup (*text != '\0' ? _ (text) : "");
}

static void
translate (DcbGame *game)
{
  g_autofree char *title = dup_translated (game->details[DCB_DETAIL_TITLE]);
  /* Nothing else holds these rules yet, and the name is no part of what they compile. */
  DcbVariant *variant = (DcbVariant *) game->rules->variant;
  g_autofree char *variant_name = dup_translated (variant->name);

  dcb_game_set_detail (game, DCB_DETAIL_TITLE, title, NULL);
  /* A built-in variant keeps its name, which is translated as it is shown. */
  if (!g_str_equal (dcb_variant_display_name (variant), variant_name))
    dcb_variant_set_name (variant, variant_name);
  for (int seat = 0; seat < game->rules->settings.players; seat++)
    {
      g_autofree char *name = dup_translated (game->players[seat].name);
      g_autofree char *computer = g_strdup (game->players[seat].computer);

      dcb_game_set_player (game, seat, name, computer, NULL);
    }
  for (DcbNode *node = game->root; node != NULL; node = dcb_node_walk (node, game->root))
    for (DcbAuthor by = DCB_BY_PERSON; by <= DCB_BY_COMPUTER; by++)
      if (dcb_node_notes (node)->comment[by] != NULL)
        dcb_game_set_comment (game, node, by, _ (dcb_node_notes (node)->comment[by]), NULL);
}

DcbGame *
dcb_syllabus_load (const char *id)
{
  g_autofree char *path = g_strconcat (PREFIX, id, EXTENSION, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (dcb_learn_get_resource (), path, 0, NULL);
  DcbGame *game = dcb_game_read (bytes, id, NULL);

  translate (game);
  if (g_str_equal (id, DCB_COACHED_GAME))
    game->options = (DcbGameOptions){ .stated = TRUE, .preview = TRUE, .warned = 1, .coached = TRUE };
  return game;
}

char *
dcb_syllabus_title (const char *id)
{
  g_autoptr (DcbGame) game = NULL;

  if (dcb_syllabus_shelf (id) == DCB_PUZZLES)
    return g_strdup_printf (_ ("Puzzle %d"), (int) g_ascii_strtoll (id + strlen (folders[DCB_PUZZLES]), NULL, 10));
  game = dcb_syllabus_load (id);
  return g_strdup (game->details[DCB_DETAIL_TITLE]);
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
