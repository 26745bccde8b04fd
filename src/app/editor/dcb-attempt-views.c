#include "dcb-attempt-views.h"

#include <glib/gi18n.h>

#include "dcb-aims.h"
#include "dcb-controls.h"
#include "dcb-lab-history.h"
#include "dcb-library.h"
#include "dcb-play-version.h"
#include "dcb-widgets.h"

#define NO_BREAK "\u00A0"

static char *
describe_rules (const DcbAttempt *attempt, const DcbVariant *origin, const char *separator)
{
  g_autoptr (GPtrArray) differences = dcb_variant_differences (origin, attempt->variant);
  GString *text = g_string_new (NULL);

  if (differences->len == 0)
    g_string_printf (text, _ ("The same rules as %s"), dcb_variant_display_name (origin));
  for (guint i = 0; i < differences->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? separator : "", ((DcbDifference *) differences->pdata[i])->words);
  return g_string_free (text, FALSE);
}

/* The same rules may be here once for each level. */
static char *
name_attempt (const DcbAttempt *attempt, const DcbVariant *origin)
{
  g_autofree char *rules = describe_rules (attempt, origin, " · ");
  DcbLevel level;

  if (!dcb_level_parse (attempt->level, &level, NULL) || level == DCB_LEVEL_MEDIUM)
    return g_steal_pointer (&rules);
  return g_strdup_printf (_ ("%s (%s)"), rules, dcb_level_name (level));
}

static char *
describe_source (const DcbAttempt *attempt)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (attempt->time);
  g_autofree char *when = time != NULL ? g_date_time_format (time, "%x %R") : NULL;
  GString *text = g_string_new (attempt->from_tuning ? _ ("Found by Tune") : _ ("Measured"));
  DcbLevel level;

  if (when != NULL)
    g_string_append_printf (text, " · %s", when);
  g_string_append_printf (g_string_append (text, " · "), ngettext ("%.0f game, %s", "%.0f games, %s", attempt->games),
                          (double) attempt->games,
                          dcb_level_parse (attempt->level, &level, NULL) ? dcb_level_name (level) : attempt->level);
  if (attempt->play_version != DCB_PLAY_VERSION)
    g_string_append_printf (text, " · %s", _ ("Computer players of another version"));
  return g_string_free (text, FALSE);
}

static char *
describe_key_figures (const DcbAttempt *attempt)
{
  const DcbMeasure measures[] = { attempt->variant->settings.players > 2 ? DCB_MEASURE_BEST_SEAT
                                                                         : DCB_MEASURE_FIRST_PLAYER,
                                  DCB_MEASURE_MARGIN, DCB_MEASURE_ROUTS, DCB_MEASURE_QUIET_OPENING };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++)
    {
      g_autofree char *value = dcb_figure_format_value (dcb_attempt_measure (attempt, measures[i]));

      g_string_append_printf (text, "%s%s %s", i > 0 ? " · " : "", dcb_measure_name (measures[i]), value);
    }
  return g_string_free (text, FALSE);
}

static GtkWidget *
cell_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* Lines then break between the items of a list, and not inside one. */
static GtkWidget *
list_cell_new (const char *items, const char *style)
{
  g_autoptr (GString) text = g_string_new (items);

  g_string_replace (text, " ", NO_BREAK, 0);
  g_string_replace (text, "·" NO_BREAK, "· ", 0);
  return cell_new (text->str, style);
}

DcbAttemptRow
dcb_attempt_row_new (const DcbAttempt *attempt, const DcbVariant *origin)
{
  g_autofree char *rules = name_attempt (attempt, origin);
  g_autofree char *figures = describe_key_figures (attempt);
  g_autofree char *source = describe_source (attempt);
  g_autofree char *details = g_strjoin ("\n", figures, source, NULL);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", words, "hexpand", TRUE, NULL);
  GtkWidget *go_back = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, "focusable", FALSE, NULL);

  gtk_box_append (GTK_BOX (words), list_cell_new (rules, "body"));
  gtk_box_append (GTK_BOX (words), list_cell_new (figures, "caption"));
  gtk_box_append (GTK_BOX (words), list_cell_new (source, "aside"));
  gtk_grid_attach (GTK_GRID (grid), tick, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), go_back, 1, 0, 1, 1);
  gtk_widget_add_css_class (row, "attempt");
  dcb_widget_set_label (row, rules);
  dcb_widget_set_label (tick, rules);
  dcb_widget_set_description (tick, details);
  dcb_widget_set_description (go_back, rules);
  return (DcbAttemptRow){ row, GTK_CHECK_BUTTON (tick), GTK_BUTTON (go_back) };
}

/* A row of the table. The keyboard stops at each, for a screen reader to say it whole. */
static GtkGrid *
add_line (GtkWidget *table, const char *heading)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 10, NULL);

  gtk_grid_attach (GTK_GRID (grid), cell_new (heading, "caption-heading"), 0, 0, 1, 1);
  gtk_list_box_append (GTK_LIST_BOX (table),
                       g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE, NULL));
  dcb_widget_set_label (gtk_widget_get_parent (grid), heading);
  return GTK_GRID (grid);
}

/* `rules` is of DcbRules, one for each attempt. */
static void
add_measure (GtkWidget *table, const GPtrArray *attempts, const GPtrArray *rules, DcbMeasure measure)
{
  GtkGrid *line = add_line (table, dcb_measure_name (measure));
  GtkWidget *row = gtk_widget_get_parent (GTK_WIDGET (line));
  g_autoptr (GString) spoken = g_string_new (NULL);
  gboolean known = FALSE;

  for (guint i = 0; i < attempts->len; i++)
    {
      DcbFigure figure = dcb_attempt_measure (attempts->pdata[i], measure);
      gboolean misses = dcb_aim_sure_miss (dcb_measure_aim (measure, rules->pdata[i]), figure) > 0;
      g_autofree char *plain = dcb_figure_format (figure);
      g_autofree char *text = g_strconcat (misses ? "▲ " : "", plain, NULL);
      GtkWidget *cell = cell_new (text, "caption");

      gtk_widget_add_css_class (cell, misses ? "warning" : "numeric");
      gtk_grid_attach (line, cell, 1 + (int) i, 0, 1, 1);
      g_string_append_printf (spoken, misses ? _ ("%s, which misses its aim") : "%s", plain);
      g_string_append_c (spoken, '\n');
      known |= dcb_figure_is_known (figure);
    }
  gtk_widget_set_tooltip_text (row, dcb_measure_help (measure));
  dcb_widget_set_description (row, spoken->str);
  gtk_widget_set_visible (row, known);
}

GtkWidget *
dcb_attempts_table_new (const GPtrArray *attempts, const DcbVariant *origin)
{
  GtkWidget *table = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func ((GDestroyNotify) dcb_rules_unref);
  g_autoptr (GString) spoken = g_string_new (NULL);
  GtkGrid *head = add_line (table, _ ("Rules"));

  gtk_widget_add_css_class (table, "boxed-list");
  gtk_widget_add_css_class (table, "comparison");
  dcb_widget_set_label (table, _ ("Comparison"));
  for (guint i = 0; i < attempts->len; i++)
    {
      const DcbAttempt *attempt = attempts->pdata[i];
      g_autofree char *changes = describe_rules (attempt, origin, "\n");
      g_autofree char *source = describe_source (attempt);

      g_ptr_array_add (rules, dcb_rules_new (attempt->variant, NULL));
      gtk_grid_attach (head, cell_new (changes, "caption-heading"), 1 + (int) i, 0, 1, 1);
      gtk_grid_attach (head, list_cell_new (source, "aside"), 1 + (int) i, 1, 1, 1);
      g_string_append_printf (spoken, "%u. %s\n%s\n", i + 1, changes, source);
    }
  dcb_widget_set_description (gtk_widget_get_parent (GTK_WIDGET (head)), spoken->str);
  for (int measure = 0; measure < DCB_N_MEASURES; measure++)
    add_measure (table, attempts, rules, measure);
  return table;
}
