/* A report for a terminal, a spreadsheet or a program. */
#include <glib/gi18n.h>

#include "dcb-csv.h"
#include "dcb-error.h"
#include "dcb-report.h"

enum
{
  TEXT_COLUMNS = 4 /* a wider table is printed in pieces */
};

static void
append_padded (GString *out, const char *text, glong width)
{
  g_string_append_printf (out, "%s%*s", text, (int) (width - g_utf8_strlen (text, -1)) + 2, "");
}

/* The text of a table's cell. Row and column -1 are the headings. */
static char *
cell_text (const DcbReportTable *table, int row, int column)
{
  const DcbReportRow *cells = row >= 0 ? table->rows->pdata[row] : NULL;

  if (cells == NULL)
    return g_strdup (column < 0 ? table->title : table->column_labels->pdata[column]);
  return column < 0 ? g_strdup (cells->label) : dcb_figure_format (g_array_index (cells->figures, DcbFigure, column));
}

static void
append_columns (GString *out, const DcbReportTable *table, int first, int count)
{
  glong widths[TEXT_COLUMNS + 1] = { 0 };

  for (int row = -1; row < (int) table->rows->len; row++)
    for (int i = 0; i <= count; i++)
      {
        g_autofree char *text = cell_text (table, row, i == 0 ? -1 : first + i - 1);

        widths[i] = MAX (widths[i], g_utf8_strlen (text, -1));
      }
  g_string_append_c (out, '\n');
  for (int row = -1; row < (int) table->rows->len; row++)
    {
      const char *note = row >= 0 && first == 0 ? ((DcbReportRow *) table->rows->pdata[row])->note : NULL;

      for (int i = 0; i <= (note != NULL ? 0 : count); i++)
        {
          g_autofree char *text = cell_text (table, row, i == 0 ? -1 : first + i - 1);

          if (i < count)
            append_padded (out, text, widths[i]);
          else
            g_string_append (out, text);
        }
      g_string_append_printf (out, "%s\n", note != NULL ? note : "");
    }
}

char *
dcb_report_to_text (const DcbReport *report)
{
  GString *out = g_string_new (NULL);

  g_string_append_printf (out, "%s\n%s", report->title, report->sentences->len > 0 ? "\n" : "");
  for (guint i = 0; i < report->sentences->len; i++)
    {
      g_autoptr (GString) sentence = g_string_new (report->sentences->pdata[i]);

      g_string_replace (sentence, "\n", "\n    ", 0);
      g_string_append_printf (out, "%s\n", sentence->str);
    }
  for (guint i = 0; i < report->tables->len; i++)
    {
      const DcbReportTable *table = report->tables->pdata[i];

      for (int first = 0; first < (int) table->column_ids->len; first += TEXT_COLUMNS)
        append_columns (out, table, first, MIN (TEXT_COLUMNS, (int) table->column_ids->len - first));
    }
  g_string_append_printf (out, "\n%s\n", _ ("The 95 percent interval of each figure stands in brackets."));
  return g_string_free (out, FALSE);
}

static void
append_csv_figure (GString *out, DcbFigure figure)
{
  double numbers[] = { figure.value, figure.low, figure.high };
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_string_append_printf (out, "%s,",
                            isfinite (numbers[i]) ? g_ascii_formatd (text, sizeof text, "%.5f", numbers[i]) : "");
  g_string_append_printf (out, "%" G_GINT64_FORMAT ",", figure.n);
}

static void
append_csv_change (GString *out, const DcbReport *report, const char *table, const char *key, const char *column,
                   const char *value)
{
  const char *fields[] = { report->variant, report->players, table, key, column, value, "", "", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    dcb_csv_append (out, fields[i], ',');
  dcb_csv_append (out, report->outcome, '\n');
}

static void
append_csv_candidates (GString *out, const DcbReport *report, JsonArray *candidates)
{
  for (guint i = 0; i < json_array_get_length (candidates); i++)
    {
      JsonObject *changes = json_object_get_object_member (json_array_get_object_element (candidates, i), "changes");
      g_autoptr (GList) keys = json_object_get_members (changes);
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      for (GList *key = keys; key != NULL; key = key->next)
        append_csv_change (out, report, "candidate_changes", key->data, number,
                           json_object_get_string_member (changes, key->data));
    }
}

char *
dcb_report_to_csv (const DcbReport *report)
{
  GString *out = g_string_new ("variant,players,table,row,column,value,low,high,n,note\n");

  for (guint i = 0; i < report->tables->len; i++)
    {
      const DcbReportTable *table = report->tables->pdata[i];

      for (guint j = 0; j < table->rows->len; j++)
        {
          const DcbReportRow *row = table->rows->pdata[j];

          for (guint column = 0; column < row->figures->len; column++)
            {
              const char *names[] = { report->variant, row->players != NULL ? row->players : report->players, table->id,
                                      row->id, table->column_ids->pdata[column] };

              for (gsize k = 0; k < G_N_ELEMENTS (names); k++)
                dcb_csv_append (out, names[k], ',');
              append_csv_figure (out, g_array_index (row->figures, DcbFigure, column));
              dcb_csv_append (out, row->note, '\n');
            }
        }
    }
  for (guint i = 0; report->changes != NULL && i < report->changes->len; i++)
    append_csv_change (out, report, "changes", ((DcbChange *) report->changes->pdata[i])->key, "to",
                       ((DcbChange *) report->changes->pdata[i])->to);
  if (json_object_has_member (report->more, "candidates"))
    append_csv_candidates (out, report, json_object_get_array_member (report->more, "candidates"));
  return g_string_free (out, FALSE);
}

static void
add_json_text (JsonBuilder *json, const char *key, const char *text)
{
  if (text != NULL)
    json_builder_add_string_value (json_builder_set_member_name (json, key), text);
}

static void
add_json_figure (JsonBuilder *json, const char *key, DcbFigure figure)
{
  const char *keys[] = { "value", "low", "high" };
  double numbers[] = { figure.value, figure.low, figure.high };

  json_builder_begin_object (json_builder_set_member_name (json, key));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (isfinite (numbers[i]))
      json_builder_add_double_value (json_builder_set_member_name (json, keys[i]), numbers[i]);
    else
      json_builder_add_null_value (json_builder_set_member_name (json, keys[i]));
  json_builder_add_int_value (json_builder_set_member_name (json, "n"), figure.n);
  json_builder_end_object (json);
}

static void
add_json_member (JsonObject *object, const char *key, JsonNode *value, gpointer json)
{
  json_builder_add_value (json_builder_set_member_name (json, key), json_node_copy (value));
}

void
dcb_report_add_json (const DcbReport *report, JsonBuilder *json)
{
  add_json_text (json, "variant", report->variant);
  add_json_text (json, "players", report->players);
  add_json_text (json, "outcome", report->outcome);
  if (report->changes != NULL)
    {
      json_builder_begin_object (json_builder_set_member_name (json, "changes"));
      for (guint i = 0; i < report->changes->len; i++)
        add_json_text (json, ((DcbChange *) report->changes->pdata[i])->key,
                       ((DcbChange *) report->changes->pdata[i])->to);
      json_builder_end_object (json);
    }
  json_object_foreach_member (report->more, add_json_member, json);
  json_builder_begin_object (json_builder_set_member_name (json, "figures"));
  for (guint i = 0; i < report->tables->len; i++)
    {
      const DcbReportTable *table = report->tables->pdata[i];

      json_builder_begin_object (json_builder_set_member_name (json, table->id));
      for (guint j = 0; j < table->rows->len; j++)
        {
          const DcbReportRow *row = table->rows->pdata[j];

          json_builder_begin_object (json_builder_set_member_name (json, row->id));
          add_json_text (json, "players", row->players);
          add_json_text (json, "note", row->note);
          for (guint column = 0; column < row->figures->len; column++)
            add_json_figure (json, table->column_ids->pdata[column], g_array_index (row->figures, DcbFigure, column));
          json_builder_end_object (json);
        }
      json_builder_end_object (json);
    }
  json_builder_end_object (json);
}

static char *
to_json (const DcbReport *report)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *text = NULL;

  dcb_report_add_json (report, json);
  root = json_builder_get_root (json_builder_end_object (json));
  text = json_to_string (root, TRUE);
  return g_strconcat (text, "\n", NULL);
}

GBytes *
dcb_report_write (const DcbReport *report, const char *name, GError **error)
{
  static const struct
  {
    const char *extension;
    char *(*write) (const DcbReport *report);
  } forms[] = {
    { ".html", dcb_report_to_html }, { ".csv", dcb_report_to_csv }, { ".json", to_json }, { ".txt", dcb_report_to_text }
  };
  g_autofree char *shown = g_filename_display_name (name);
  const char *extension = strrchr (name, '.');

  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (forms); i++)
    if (g_ascii_strcasecmp (extension, forms[i].extension) == 0)
      {
        char *text = report != NULL ? forms[i].write (report) : g_strdup ("");

        return g_bytes_new_take (text, strlen (text));
      }
  dcb_fail (error, DCB_ERROR_INVALID, _ ("%s: a report’s name must end in .html, .csv, .json or .txt"), shown);
  return NULL;
}
