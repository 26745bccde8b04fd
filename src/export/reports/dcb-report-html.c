/* A report as one page, with its charts inside. */
#include <cairo-svg.h>
#include <glib/gi18n.h>

#include "dcb-report.h"
#include "dcb-writers.h"

enum
{
  CHART_WIDTH = 640,
  CHART_HEIGHT = 320
};

static const char style[] =
    "body{font:16px/1.5 system-ui,sans-serif;max-width:84em;margin:2em auto;padding:0 1em;color-scheme:light dark}\n"
    ":root{color-scheme:light dark}li{margin:.5em 0}li span,figcaption,footer{opacity:.75;white-space:pre-line}\n"
    ".charts{display:grid;gap:1.5em;grid-template-columns:repeat(auto-fill,minmax(min(30em,100%),1fr))}\n"
    "figure{margin:0}img{width:100%;border-radius:8px}figcaption{font-size:.85em}\n"
    ".table{overflow-x:auto;margin:2em 0}table{border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.3em .8em;text-align:start;border-bottom:1px solid #8885}td,tbody th{white-space:nowrap}\n";

GBytes *
dcb_chart_to_svg (const DcbChart *chart)
{
  const DcbTheme *theme = dcb_theme_get (DCB_THEME_LIGHT);
  GByteArray *bytes = g_byte_array_new ();
  double height = dcb_chart_fit_height (chart, CHART_WIDTH - 24, CHART_HEIGHT - 24);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (dcb_stream_to_array, bytes, CHART_WIDTH, height + 24);
  cairo_t *cr = cairo_create (surface);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_paint (cr);
  cairo_translate (cr, 12, 12);
  dcb_paint_chart (cr, theme, chart, CHART_WIDTH - 24, height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_byte_array_free_to_bytes (bytes);
}

/* Every string among the arguments is escaped. */
static void G_GNUC_PRINTF (2, 3) append (GString *out, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (out, text);
}

static void
append_chart (GString *out, const DcbReportChart *entry)
{
  g_autoptr (GBytes) svg = dcb_chart_to_svg (entry->chart);
  g_autofree char *data = g_base64_encode (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));
  g_autofree char *words = dcb_chart_to_text (entry->chart);

  append (out, "<figure><img src=\"data:image/svg+xml;base64,%s\" alt=\"%s\"/><figcaption>%s</figcaption></figure>\n",
          data, words, entry->caption);
}

static void
append_table (GString *out, const DcbReportTable *table)
{
  append (out, "<div class=\"table\"><table>\n<thead><tr><th scope=\"col\">%s</th>", table->title);
  for (guint i = 0; i < table->column_labels->len; i++)
    append (out, "<th scope=\"col\">%s</th>", (char *) table->column_labels->pdata[i]);
  g_string_append (out, "</tr></thead>\n<tbody>\n");
  for (guint i = 0; i < table->rows->len; i++)
    {
      const DcbReportRow *row = table->rows->pdata[i];

      append (out, "<tr><th scope=\"row\">%s</th>", row->label);
      if (row->note != NULL)
        append (out, "<td colspan=\"%u\">%s</td>", row->figures->len, row->note);
      for (guint column = 0; row->note == NULL && column < row->figures->len; column++)
        {
          g_autofree char *text = dcb_figure_format (g_array_index (row->figures, DcbFigure, column));

          append (out, "<td>%s</td>", text);
        }
      g_string_append (out, "</tr>\n");
    }
  g_string_append (out, "</tbody></table></div>\n");
}

char *
dcb_report_to_html (const DcbReport *report)
{
  GString *out = g_string_new (NULL);

  /* Translators: the code of your language, such as “de”, for the lab's reports. */
  append (out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\"/>\n", C_ ("language code", "en"));
  append (out, "<meta name=\"viewport\" content=\"width=device-width\"/>\n<title>%s</title>\n", report->title);
  g_string_append_printf (out, "<style>\n%s</style>\n</head>\n", style);
  append (out, "<body dir=\"auto\">\n<h1>%s</h1>\n<ul>\n", report->title);
  for (guint i = 0; i < report->sentences->len; i++)
    {
      g_auto (GStrv) parts = g_strsplit (report->sentences->pdata[i], "\n", 2);

      append (out, "<li><b>%s</b><br/><span>%s</span></li>\n", parts[0], parts[1] != NULL ? parts[1] : "");
    }
  g_string_append (out, "</ul>\n<div class=\"charts\">\n");
  for (guint i = 0; i < report->charts->len; i++)
    append_chart (out, report->charts->pdata[i]);
  g_string_append (out, "</div>\n");
  for (guint i = 0; i < report->tables->len; i++)
    append_table (out, report->tables->pdata[i]);
  append (out, "<footer>%s</footer>\n</body>\n</html>\n",
          _ ("The 95 percent interval of each figure stands in brackets."));
  return g_string_free (out, FALSE);
}
