#include "dcb-sweep.h"

#include <glib/gi18n.h>

#include "dcb-error.h"

enum
{
  FURTHEST = 999, /* of a range's ends; each key then refuses what is beyond its own */
  USUAL_STEPS = 8,
  USUAL_CAP = 6,
  USUAL_KOMI = 4,
};

static gboolean
is_worth_key (const char *key)
{
  return g_str_has_prefix (key, "worth.");
}

/* The own card of a key such as "card.ration.boxes", or -1. */
static int
part_key_card (const DcbVariant *variant, const char *key)
{
  g_auto (GStrv) words = g_strsplit (key, ".", 3);
  int card =
      g_strv_length (words) == 3 && g_str_equal (words[0], "card") ? dcb_variant_find_card (variant, words[1]) : -1;

  return card >= 0 && dcb_variant_card_is_own (variant, card) ? card : -1;
}

static DcbSweepRange
up_to (int most)
{
  return (DcbSweepRange){ 0, most, MAX (1, (most + USUAL_STEPS - 1) / USUAL_STEPS) };
}

gboolean
dcb_sweep_usual_range (const DcbVariant *variant, const char *key, DcbSweepRange *range)
{
  const DcbSetting *setting = dcb_setting_find (key);
  g_autoptr (DcbRules) rules = dcb_rules_new (variant, NULL);

  if (is_worth_key (key))
    *range = (DcbSweepRange){ -DCB_MAX_WORTH, DCB_MAX_WORTH, 3 };
  else if (part_key_card (variant, key) >= 0 && g_str_has_suffix (key, ".boxes"))
    *range = (DcbSweepRange){ 1, USUAL_CAP, 1 };
  else if (setting == NULL)
    return FALSE;
  else if (g_str_equal (key, "turn-cap"))
    *range = up_to (USUAL_CAP);
  else if (g_str_equal (key, "komi"))
    *range = (DcbSweepRange){ -USUAL_KOMI, USUAL_KOMI, 1 };
  else if (g_str_equal (key, "race") && rules != NULL) /* a longer race changes no winner */
    *range = up_to (MIN (rules->stake / 2 + 1, setting->most));
  else if (g_str_equal (key, "opening") && rules != NULL) /* about half the lines can be safe */
    *range = up_to (MIN (rules->n_lines / 2, setting->most));
  else
    *range = (DcbSweepRange){ setting->least, setting->most, 1 };
  return TRUE;
}

char *
dcb_variant_key_label (const DcbVariant *variant, const char *key)
{
  const DcbSetting *setting = dcb_setting_find (key);

  if (dcb_variant_key_card (variant, key) >= 0)
    /* Translators: how many cards of one kind the deck has, as in “Force cards”. */
    return g_strdup_printf (_ ("%s cards"), dcb_variant_card_name (variant, dcb_variant_key_card (variant, key)));
  if (is_worth_key (key))
    /* Translators: what one box is worth, as in “Points of c3”. */
    return g_strdup_printf (_ ("Points of %s"), strchr (key, '.') + 1);
  if (part_key_card (variant, key) >= 0)
    return g_strdup_printf ("%s (%s)", dcb_variant_card_name (variant, part_key_card (variant, key)),
                            strrchr (key, '.') + 1);
  return g_strdup (setting != NULL ? _ (setting->label) : _ ("Dots a Side"));
}

static gboolean
set_value (DcbVariant *variant, const char *key, const char *value, GError **error)
{
  if (g_str_equal (key, "size"))
    return dcb_variant_set (variant, "columns", value, error) && dcb_variant_set (variant, "rows", value, error);
  return dcb_variant_set (variant, key, value, error);
}

/* A value, or a range of numbers. */
static gboolean
add_values (GPtrArray *values, const char *key, char *text, GError **error)
{
  char *dots = strstr (text, "..");
  char *colon = dots != NULL ? strchr (dots, ':') : NULL;
  int from, to, step = 1;

  if (dots == NULL)
    {
      g_ptr_array_add (values, g_strstrip (g_ascii_strdown (text, -1)));
      return TRUE;
    }
  *dots = '\0';
  if (colon != NULL)
    *colon = '\0';
  if (!dcb_parse_number (key, text, -FURTHEST, FURTHEST, &from, error) ||
      !dcb_parse_number (key, dots + 2, from, FURTHEST, &to, error) ||
      (colon != NULL && !dcb_parse_number (_ ("the step"), colon + 1, 1, FURTHEST, &step, error)))
    return FALSE;
  for (int value = from; value <= to; value += step)
    g_ptr_array_add (values, g_strdup_printf ("%d", value));
  return TRUE;
}

static gboolean
list_values (GPtrArray *values, const DcbVariant *base, const char *key, const char *text, GError **error)
{
  const DcbSetting *setting = dcb_setting_find (key);
  g_auto (GStrv) items = g_strsplit (text, ",", -1);
  DcbSweepRange usual;

  if (setting == NULL && dcb_variant_key_card (base, key) < 0 && part_key_card (base, key) < 0 && !is_worth_key (key) &&
      !g_str_equal (key, "size"))
    return dcb_fail (error, DCB_ERROR_INVALID, _ ("there is no setting “%s” to vary"), key);
  for (char **item = items; *item != NULL; item++)
    if (!add_values (values, key, *item, error))
      return FALSE;
  if (*text == '\0' && dcb_sweep_usual_range (base, key, &usual))
    for (int value = usual.from; value <= usual.to; value += usual.step)
      g_ptr_array_add (values, setting != NULL ? dcb_setting_format (setting, value) : g_strdup_printf ("%d", value));
  return values->len > 0 ||
         dcb_fail (error, DCB_ERROR_INVALID,
                   part_key_card (base, key) >= 0 ? _ ("say which values to try after %s=, with commas between them")
                                                  : _ ("say which values to try, as in %s=4..8"),
                   key);
}

static gboolean
parse_axis (DcbAxis *axis, const DcbVariant *base, const char *text, GError **error)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (DcbVariant) probe = dcb_variant_copy (base);
  gsize length = strcspn (text, "=");
  const DcbSetting *setting;

  axis->key = g_strstrip (g_ascii_strdown (text, (gssize) length));
  axis->label = dcb_variant_key_label (base, axis->key);
  setting = dcb_setting_find (axis->key);
  if (!list_values (values, base, axis->key, text + length + (text[length] == '='), error))
    return FALSE;
  axis->values = g_new0 (char *, values->len + 1);
  axis->value_labels = g_new0 (char *, values->len + 1);
  for (guint i = 0; i < values->len; i++)
    {
      if (!set_value (probe, axis->key, values->pdata[i], error))
        return FALSE;
      if (g_strv_contains ((const char *const *) axis->values, values->pdata[i]))
        return dcb_fail (error, DCB_ERROR_INVALID, _ ("%s=%s is listed twice"), axis->key, (char *) values->pdata[i]);
      axis->values[i] = g_strdup (values->pdata[i]);
      axis->value_labels[i] = setting != NULL
                                  ? dcb_setting_display (setting, dcb_setting_get (setting, &probe->settings))
                                  : g_strdup (values->pdata[i]);
    }
  return TRUE;
}

int
dcb_sweep_cell_value (const DcbSweep *sweep, int cell, int axis)
{
  int width = (int) g_strv_length (sweep->axes[0].values);

  return axis == 0 ? cell % width : cell / width;
}

char *
dcb_sweep_cell_id (const DcbSweep *sweep, int cell)
{
  GString *id = g_string_new (NULL);

  for (int axis = 0; axis < sweep->n_axes; axis++)
    g_string_append_printf (id, "%s%s=%s", axis > 0 ? " " : "", sweep->axes[axis].key,
                            sweep->axes[axis].values[dcb_sweep_cell_value (sweep, cell, axis)]);
  return g_string_free (id, FALSE);
}

int
dcb_sweep_find (const DcbSweep *sweep, const DcbVariant *variant)
{
  for (int cell = 0; cell < sweep->n_cells; cell++)
    if (sweep->cells[cell].problem == NULL && dcb_variant_same_rules (sweep->cells[cell].variant, variant))
      return cell;
  return -1;
}

static gboolean
make_cells (DcbSweep *sweep, int count, GError **error)
{
  gboolean any = FALSE;
  g_autofree char *first = dcb_sweep_cell_id (sweep, 0);

  sweep->cells = g_new0 (DcbSweepCell, count);
  for (; sweep->n_cells < count; sweep->n_cells++)
    {
      DcbSweepCell *cell = &sweep->cells[sweep->n_cells];
      g_autoptr (GError) problem = NULL;
      g_autoptr (DcbRules) rules = NULL;

      cell->variant = dcb_variant_copy (sweep->base);
      for (int axis = 0; axis < sweep->n_axes && problem == NULL; axis++)
        set_value (cell->variant, sweep->axes[axis].key,
                   sweep->axes[axis].values[dcb_sweep_cell_value (sweep, sweep->n_cells, axis)], &problem);
      for (int measure = 0; measure < DCB_N_MEASURES; measure++)
        cell->figures[measure] = dcb_figure_share (0, 0, 1);
      rules = problem == NULL ? dcb_rules_new (cell->variant, &problem) : NULL;
      if (rules == NULL)
        cell->problem = g_strdup (problem->message);
      else
        cell->fair_share = dcb_rules_fair_share (rules);
      for (int measure = 0; rules != NULL && measure < DCB_N_MEASURES; measure++)
        cell->aims[measure] = dcb_measure_aim (measure, rules);
      any |= rules != NULL;
    }
  sweep->present = dcb_sweep_find (sweep, sweep->base);
  return any || dcb_fail (error, DCB_ERROR_INVALID, _ ("none of these variants can be played; with %s: %s"), first,
                          sweep->cells[0].problem);
}

static gboolean
axes_overlap (const char *a, const char *b)
{
  return g_str_equal (a, b) || (g_str_equal (a, "size") && (g_str_equal (b, "columns") || g_str_equal (b, "rows")));
}

DcbSweep *
dcb_sweep_new (const DcbVariant *base, const char *const *axes, DcbLevel level, guint64 seed, GError **error)
{
  g_autoptr (DcbSweep) sweep = g_new0 (DcbSweep, 1);
  guint n_axes = g_strv_length ((char **) axes);
  const DcbAxis *both = sweep->axes;
  int count = 1;

  *sweep = (DcbSweep){ dcb_variant_copy (base), level, seed };
  if (n_axes < 1 || n_axes > 2)
    {
      dcb_fail (error, DCB_ERROR_INVALID, _ ("a sweep varies one or two settings"));
      return NULL;
    }
  sweep->n_axes = (int) n_axes;
  for (guint i = 0; i < n_axes; i++)
    {
      if (!parse_axis (&sweep->axes[i], base, axes[i], error))
        return NULL;
      count *= (int) g_strv_length (sweep->axes[i].values);
    }
  if (n_axes == 2 && (axes_overlap (both[0].key, both[1].key) || axes_overlap (both[1].key, both[0].key)))
    dcb_fail (error, DCB_ERROR_INVALID, _ ("%s and %s vary the same thing"), both[0].key, both[1].key);
  else if (count > DCB_SWEEP_MAX_CELLS)
    dcb_fail (error, DCB_ERROR_LIMIT, _ ("a sweep can compare at most %d variants"), DCB_SWEEP_MAX_CELLS);
  else if (make_cells (sweep, count, error))
    return g_steal_pointer (&sweep);
  return NULL;
}

void
dcb_sweep_free (DcbSweep *sweep)
{
  if (sweep == NULL)
    return;
  for (int i = 0; i < sweep->n_cells; i++)
    {
      dcb_variant_free (sweep->cells[i].variant);
      g_free (sweep->cells[i].problem);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (sweep->axes); i++)
    {
      g_free (sweep->axes[i].key);
      g_free (sweep->axes[i].label);
      g_strfreev (sweep->axes[i].values);
      g_strfreev (sweep->axes[i].value_labels);
    }
  dcb_variant_free (sweep->base);
  g_free (sweep->cells);
  g_free (sweep);
}

gboolean
dcb_sweep_play (DcbSweep *sweep, gint64 games, const DcbWork *work)
{
  for (int i = 0; i < sweep->n_cells; i++)
    {
      DcbSweepCell *cell = &sweep->cells[i];
      g_autoptr (DcbRules) rules = NULL;
      g_autoptr (DcbBalance) balance = NULL;
      DcbWorkPart part;

      if (cell->problem != NULL || cell->games >= games)
        continue;
      rules = dcb_rules_new (cell->variant, NULL);
      balance = dcb_balance_new (rules, sweep->level, sweep->seed);
      if (!dcb_balance_play (balance, games,
                             dcb_work_part (&part, work, (double) i / sweep->n_cells, (i + 1.0) / sweep->n_cells)))
        return FALSE;
      cell->games = games;
      for (int measure = 0; measure < DCB_N_MEASURES; measure++)
        cell->figures[measure] = dcb_balance_measure (balance, measure);
    }
  return TRUE;
}
