#include "dcb-history.h"

#include <glib/gstdio.h>
#include <math.h>

#include "dcb-draft.h"
#include "dcb-files.h"
#include "dcb-library.h"
#include "dcb-spares.h"

#define FIGURE_PREFIX "figure."

DcbAttempt *
dcb_attempt_new (const DcbVariant *variant, const char *level, gint64 games, int play_version)
{
  DcbAttempt attempt = { dcb_variant_copy (variant), g_strdup (level), games, play_version,
                         g_get_real_time () / G_USEC_PER_SEC };
  g_autoptr (GBytes) bytes = NULL;

  dcb_variant_set_name (attempt.variant, "");
  dcb_variant_set_description (attempt.variant, "");
  dcb_variant_crop (attempt.variant);
  bytes = dcb_variant_write (attempt.variant);
  attempt.text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  attempt.figures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return g_memdup2 (&attempt, sizeof attempt);
}

static void
attempt_free (DcbAttempt *attempt)
{
  dcb_variant_free (attempt->variant);
  g_free (attempt->level);
  g_hash_table_unref (attempt->figures);
  g_free (attempt->text);
  g_free (attempt);
}

void
dcb_attempt_set_figure (DcbAttempt *attempt, const char *id, DcbAttemptFigure figure)
{
  if (isfinite (figure.value))
    g_hash_table_insert (attempt->figures, g_strdup (id), g_memdup2 (&figure, sizeof figure));
}

const DcbAttemptFigure *
dcb_attempt_get_figure (const DcbAttempt *attempt, const char *id)
{
  return g_hash_table_lookup (attempt->figures, id);
}

static void
read_figures (DcbAttempt *attempt, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      gsize count = 0;
      g_autofree double *numbers =
          g_str_has_prefix (*key, FIGURE_PREFIX) ? g_key_file_get_double_list (file, group, *key, &count, NULL) : NULL;

      if (numbers != NULL && count == 4)
        dcb_attempt_set_figure (attempt, *key + strlen (FIGURE_PREFIX),
                                (DcbAttemptFigure){ numbers[0], numbers[1], numbers[2], numbers[3] != 0 });
    }
}

static DcbAttempt *
read_attempt (GKeyFile *file, const char *group)
{
  g_autofree char *text = g_key_file_get_string (file, group, "variant", NULL);
  g_autofree char *level = g_key_file_get_string (file, group, "level", NULL);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new (text, strlen (text)) : NULL;
  g_autoptr (DcbVariant) variant = bytes != NULL ? dcb_variant_read (bytes, group, NULL) : NULL;
  gint64 games = g_key_file_get_int64 (file, group, "games", NULL);
  DcbAttempt *attempt;

  if (variant == NULL || level == NULL || games < 1)
    return NULL;
  attempt = dcb_attempt_new (variant, level, games, g_key_file_get_integer (file, group, "play-version", NULL));
  attempt->time = g_key_file_get_int64 (file, group, "time", NULL);
  attempt->from_tuning = g_key_file_get_boolean (file, group, "from-tuning", NULL);
  read_figures (attempt, file, group);
  return attempt;
}

static GPtrArray *
read_history (GBytes *text)
{
  GPtrArray *history = g_ptr_array_new_with_free_func ((GDestroyNotify) attempt_free);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;

  /* What was read before an error stays in the key file. */
  if (text != NULL && g_bytes_get_size (text) > 0)
    g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL && history->len < DCB_HISTORY_MOST; group++)
    {
      DcbAttempt *attempt = read_attempt (file, *group);

      if (attempt != NULL)
        g_ptr_array_add (history, attempt);
    }
  return history;
}

/* An empty history has no file, so a file without attempts is what a power cut has left. */
GPtrArray *
dcb_history_load (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (GBytes) text = file != NULL ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;
  g_autoptr (GPtrArray) history = read_history (text);
  g_autofree char *name = text != NULL && history->len == 0 ? g_path_get_basename (path) : NULL;
  g_autoptr (GBytes) spare = name != NULL ? dcb_spare_read (name) : NULL;

  return spare != NULL ? read_history (spare) : g_steal_pointer (&history);
}

static void
delete_history (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  if (g_unlink (path) == 0)
    dcb_spare_drop (name);
}

static void
write_attempt (GKeyFile *file, const char *group, const DcbAttempt *attempt)
{
  GHashTableIter figures;
  gpointer id, data;

  g_key_file_set_string (file, group, "variant", attempt->text);
  g_key_file_set_string (file, group, "level", attempt->level);
  g_key_file_set_int64 (file, group, "games", attempt->games);
  g_key_file_set_integer (file, group, "play-version", attempt->play_version);
  g_key_file_set_int64 (file, group, "time", attempt->time);
  g_key_file_set_boolean (file, group, "from-tuning", attempt->from_tuning);
  for (g_hash_table_iter_init (&figures, attempt->figures); g_hash_table_iter_next (&figures, &id, &data);)
    {
      const DcbAttemptFigure *figure = data;
      g_autofree char *key = g_strconcat (FIGURE_PREFIX, id, NULL);

      g_key_file_set_double_list (file, group, key,
                                  (double[]){ figure->value, figure->low, figure->high, figure->is_share }, 4);
    }
}

gboolean
dcb_history_store (const GPtrArray *history, const char *path, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) spare = NULL;
  char *text;

  if (history->len == 0)
    {
      delete_history (path);
      return TRUE;
    }
  for (guint i = 0; i < history->len; i++)
    {
      g_autofree char *group = g_strdup_printf ("Attempt %u", i + 1);

      write_attempt (file, group, history->pdata[i]);
    }
  text = g_key_file_to_data (file, NULL, NULL);
  spare = g_bytes_new_take (text, strlen (text));
  dcb_spare_keep (name, spare);
  g_mkdir_with_parents (folder, 0700);
  return dcb_replace_without_sync (path, text, strlen (text), error);
}

static gboolean
is_same_trial (gconstpointer a, gconstpointer b)
{
  const DcbAttempt *one = a, *other = b;

  return g_str_equal (one->level, other->level) && dcb_variant_same_rules (one->variant, other->variant);
}

static void
drop_oldest (GPtrArray *history)
{
  gsize bytes = 0;

  for (guint i = 0; i < history->len; i++)
    {
      bytes += strlen (((DcbAttempt *) history->pdata[i])->text);
      if (i >= DCB_HISTORY_MOST || (i > 0 && bytes > DCB_HISTORY_MOST_BYTES))
        g_ptr_array_set_size (history, (int) i);
    }
}

gboolean
dcb_history_add (GPtrArray *history, DcbAttempt *attempt)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (history, attempt, is_same_trial, &index))
    {
      DcbAttempt *former = history->pdata[index];
      gboolean sharper = attempt->games > former->games || attempt->play_version != former->play_version;
      gboolean from_tuning = attempt->from_tuning || former->from_tuning;

      if (!sharper && index == 0 && from_tuning == former->from_tuning)
        {
          attempt_free (attempt);
          return FALSE;
        }
      g_ptr_array_steal_index (history, index);
      former->time = attempt->time;
      attempt_free (sharper ? former : attempt);
      attempt = sharper ? attempt : former;
      attempt->from_tuning = from_tuning;
    }
  g_ptr_array_insert (history, 0, attempt);
  drop_oldest (history);
  return TRUE;
}

char *
dcb_history_path (GFile *variant)
{
  g_autoptr (GFile) library = dcb_library_folder ();
  /* By name alone in the library, so that a data folder can move to another home or machine. */
  g_autofree char *key =
      g_file_has_parent (variant, library) ? g_file_get_basename (variant) : g_file_get_uri (variant);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  return g_strdup_printf ("%s/dots-cards-boxes/histories/%.32s.history", g_get_user_data_dir (), digest);
}

void
dcb_history_forget (GFile *variant)
{
  g_autofree char *path = dcb_history_path (variant);

  if (!g_file_query_exists (variant, NULL))
    delete_history (path);
}
