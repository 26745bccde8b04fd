/* One web page: the files in viewer/, and each game as data. */
#include <glib/gi18n.h>

#include "dcb-page-words.h"
#include "dcb-viewer-resources.h"
#include "dcb-writers.h"

void
dcb_html_append_json (GString *out, JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '<')
      g_string_append (out, "\\u003c");
    else
      g_string_append_c (out, *at);
  json_object_unref (object);
}

void
dcb_json_take_text (JsonObject *object, const char *key, char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  g_free (text);
}

JsonArray *
dcb_json_add_array (JsonObject *object, const char *key)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, key, array);
  return array;
}

static void
append_colour (GString *out, const char *name, int number, DcbColour colour)
{
  g_string_append_printf (out, "--%s%.0d:#%02x%02x%02x;", name, number, (guint) (colour.red * 255),
                          (guint) (colour.green * 255), (guint) (colour.blue * 255));
}

static void
append_theme (GString *out, DcbThemeKind kind)
{
  const DcbTheme *theme = dcb_theme_get (kind);

  g_string_append (out, ":root{");
  append_colour (out, "desk", 0, theme->desk);
  append_colour (out, "paper", 0, theme->paper);
  append_colour (out, "ink", 0, theme->ink);
  append_colour (out, "soft-ink", 0, theme->soft_ink);
  append_colour (out, "rule", 0, theme->rule);
  append_colour (out, "accent", 0, theme->accent);
  append_colour (out, "highlight", 0, theme->highlight);
  for (int i = 0; i < DCB_N_COLOURS; i++)
    append_colour (out, "player-", i + 1, theme->player[i]);
  for (int i = 0; i < DCB_N_PENS; i++)
    append_colour (out, "pen-", i + 1, theme->pen[i]);
  g_string_append (out, "}\n");
}

/* The text ends in a zero, and lives as long as the program. */
static const char *
viewer_file (const char *path)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (dcb_viewer_get_resource (), path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

static void
append_text (GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (out, escaped);
}

/* Each has an element of its own, which the page reads only when that chapter is chosen. */
static void
append_chapters (GString *out, DcbExportJob *job)
{
  gint64 steps = 0;

  for (int i = 0; i < job->n_chapters; i++)
    steps += 1 + job->chapters[i].game->n_moves + job->chapters[i].n_turns;
  dcb_export_job_plan (job, steps, 1);
  for (int i = 0; i < job->n_chapters && !dcb_export_job_is_stopped (job); i++)
    {
      g_string_append (out, "<script class=\"chapter\" type=\"application/json\">");
      dcb_html_append_chapter (out, job, &job->chapters[i]);
      g_string_append (out, "</script>\n");
    }
}

static void
append_choices (GString *out, const DcbExportJob *job)
{
  for (int i = 0; i < job->n_chapters; i++)
    {
      g_string_append_printf (out, "<option>%d. ", i + 1);
      append_text (out, job->chapters[i].title);
      g_string_append (out, "</option>");
    }
}

static const char *
find_text (const char *slot, const DcbExportJob *job)
{
  const char *const texts[][2] = {
    { "title", job->book != NULL ? dcb_book_display_title (job->book) : job->chapters[0].title },
    { "description", job->book != NULL ? job->book->description : "" },
    { "kind", job->book != NULL ? "study" : "game" },
    { "numbers-on", job->options->numbers ? "checked" : "" },
    { "chains-on", job->options->chains ? "checked" : "disabled" },
    /* Translators: the code of your language, such as “de” or “pt-BR” */
    { "language", C_ ("language", "en") },
    { "first", _ ("First Move") },
    { "back", _ ("Previous Turn") },
    { "forward", _ ("Next Turn") },
    { "last", _ ("Last Move") },
    { "board", _ ("Board") },
    { "moves", _ ("Moves") },
    { "open", _ ("Show Each Move") },
    { "numbers", _ ("Move Numbers") },
    { "chains", _ ("Chains and Loops") },
    { "chapter", _ ("Chapter") },
    { "earlier", _ ("Previous Chapter") },
    { "later", _ ("Next Chapter") },
    { "reveal", _ ("Show the Answer") },
    { "no-answer", dcb_no_answer () },
    { "keys", _ ("← and → step by turns, and with Shift by moves. O opens a turn.") },
    { "no-script", _ ("Allow scripts to step through this game.") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (g_str_equal (slot, texts[i][0]))
      return texts[i][1];
  g_return_val_if_reached ("");
}

/* Fills one {{slot}} of the page. */
static void
fill (GString *out, const char *slot, DcbExportJob *job)
{
  static const char *const scripts[] = { "/viewer/data.js", "/viewer/board.js", "/viewer/report.js", "/viewer/moves.js",
                                         "/viewer/viewer.js" };

  if (g_str_equal (slot, "data"))
    append_chapters (out, job);
  else if (g_str_equal (slot, "choices"))
    append_choices (out, job);
  else if (g_str_equal (slot, "script"))
    for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
      g_string_append (out, viewer_file (scripts[i]));
  else if (g_str_equal (slot, "style"))
    {
      append_theme (out, DCB_THEME_LIGHT);
      append_theme (g_string_append (out, "@media screen and (prefers-color-scheme: dark){"), DCB_THEME_DARK);
      g_string_append_printf (out, "}\n%s", viewer_file ("/viewer/viewer.css"));
    }
  else
    append_text (out, find_text (slot, job));
}

GBytes *
dcb_write_html (DcbExportJob *job, GError **error)
{
  g_auto (GStrv) parts = g_regex_split_simple ("\\{\\{([a-z-]+)\\}\\}", viewer_file ("/viewer/viewer.html"), 0, 0);
  GString *out = g_string_new (NULL);

  for (int i = 0; parts[i] != NULL; i++)
    if (i % 2 == 0)
      g_string_append (out, parts[i]);
    else
      fill (out, parts[i], job);
  return g_string_free_to_bytes (out);
}
