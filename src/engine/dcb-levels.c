#include <glib/gi18n.h>

#include "dcb-error.h"
#include "dcb-levels.h"
#include "dcb-processors.h"

/* clang-format off */
const DcbLevelInfo dcb_levels[DCB_N_LEVELS] = {
  { "random", NC_("computer level", "Random"), N_("Plays by chance, with no plan at all") },
  { "easy", NC_("computer level", "Easy"), N_("For your first games: takes the boxes it sees, and often gives you many") },
  { "medium", NC_("computer level", "Medium"), N_("Gives away as little as it can and saves its best cards, but does not plan") },
  { "hard", NC_("computer level", "Hard"), N_("Plans a few turns ahead, and punishes mistakes"), 64, 64 },
  { "expert", NC_("computer level", "Expert"), N_("Plans far ahead, and works out the last moves exactly"), 6000, 1000000, TRUE },
};
/* clang-format on */

const char *
dcb_level_id (DcbLevel level)
{
  return dcb_levels[level].id;
}

const char *
dcb_level_name (DcbLevel level)
{
  return g_dpgettext2 (NULL, "computer level", dcb_levels[level].name);
}

const char *
dcb_level_description (DcbLevel level)
{
  return _ (dcb_levels[level].description);
}

gboolean
dcb_level_parse (const char *text, DcbLevel *level, GError **error)
{
  g_autofree char *word = g_strstrip (g_strdup (text));
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < DCB_N_LEVELS; i++)
    {
      if (g_ascii_strcasecmp (word, dcb_levels[i].id) == 0)
        {
          *level = i;
          return TRUE;
        }
      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", dcb_levels[i].id);
    }
  return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no computer player “%s”: the players are %s"), word,
                   ids->str);
}

DcbBudget
dcb_level_budget (DcbLevel level, guint64 seed)
{
  int threads = level == DCB_LEVEL_EXPERT ? dcb_count_processors () : 1;

  return (DcbBudget){ .seed = seed, .effort = dcb_levels[level].full_effort, .seconds = 0.9, .threads = threads };
}
