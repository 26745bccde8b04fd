#include "dcb-xml-writer.h"

#include <string.h>

enum
{
  MOST_INDENT = 20
};

void
dcb_xml_escape (GString *out, const char *text, gssize length, gboolean attribute)
{
  static const char *const always['>' + 1] = { ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['\r'] = "&#13;" };
  static const char *const quoted['>' + 1] = { ['"'] = "&quot;", ['\n'] = "&#10;", ['\t'] = "&#9;" };
  const char *end = text + (length >= 0 ? (gsize) length : strlen (text));

  for (const char *at = text; at < end; at++)
    {
      guchar byte = (guchar) *at;
      const char *escaped = byte > '>' ? NULL : always[byte] != NULL || !attribute ? always[byte] : quoted[byte];

      if (escaped != NULL)
        g_string_append (out, escaped);
      else
        g_string_append_c (out, *at);
    }
}

static void
break_line (DcbXmlWriter *writer)
{
  if (writer->compact)
    return;
  g_string_append_c (writer->out, '\n');
  for (int i = 0; i < MIN (writer->depth, MOST_INDENT); i++)
    g_string_append_len (writer->out, "  ", 2);
}

static void
write_foreign_attributes (DcbXmlWriter *writer, const DcbXmlOpenElement *element)
{
  if (element->foreign != NULL && element->foreign->attributes != NULL)
    g_string_append (writer->out, element->foreign->attributes);
}

static void
enter (DcbXmlWriter *writer, DcbXmlOpenElement *element, gboolean children)
{
  if (element->state != DCB_XML_IN_TAG)
    return;
  write_foreign_attributes (writer, element);
  g_string_append_c (writer->out, '>');
  element->state = children ? DCB_XML_IN_CHILDREN : DCB_XML_IN_TEXT;
  writer->depth += children;
}

DcbXmlOpenElement
dcb_xml_begin (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign, guint tag)
{
  if (parent != NULL)
    enter (writer, parent, TRUE);
  break_line (writer);
  g_string_append (g_string_append_c (writer->out, '<'), name);
  return (DcbXmlOpenElement){ name, dcb_foreign_find (foreign, name, tag), DCB_XML_IN_TAG };
}

void
dcb_xml_end (DcbXmlWriter *writer, DcbXmlOpenElement *element, gboolean holds_text)
{
  if (element->foreign != NULL && element->foreign->children != NULL)
    {
      enter (writer, element, !holds_text);
      if (!holds_text)
        break_line (writer);
      g_string_append (writer->out, element->foreign->children->str);
    }
  if (element->state == DCB_XML_IN_TAG)
    {
      write_foreign_attributes (writer, element);
      g_string_append (writer->out, "/>");
      return;
    }
  if (element->state == DCB_XML_IN_CHILDREN)
    {
      writer->depth--;
      break_line (writer);
    }
  g_string_append (writer->out, "</");
  g_string_append_c (g_string_append (writer->out, element->name), '>');
}

GString *
dcb_xml_begin_value (DcbXmlWriter *writer, const char *name)
{
  g_string_append (g_string_append_c (writer->out, ' '), name);
  return g_string_append (writer->out, "=\"");
}

void
dcb_xml_end_value (DcbXmlWriter *writer)
{
  g_string_append_c (writer->out, '"');
}

void
dcb_xml_put_attribute (DcbXmlWriter *writer, const char *name, const char *value)
{
  dcb_xml_escape (dcb_xml_begin_value (writer, name), value, -1, TRUE);
  dcb_xml_end_value (writer);
}

void
dcb_xml_put_number (DcbXmlWriter *writer, const char *name, guint64 value)
{
  g_string_append_printf (dcb_xml_begin_value (writer, name), "%" G_GUINT64_FORMAT "\"", value);
}

void
dcb_xml_end_with_text (DcbXmlWriter *writer, DcbXmlOpenElement *element, const char *text)
{
  if (*text != '\0')
    enter (writer, element, FALSE);
  dcb_xml_escape (writer->out, text, -1, FALSE);
  dcb_xml_end (writer, element, TRUE);
}

void
dcb_xml_put_text (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign, guint tag,
                  const char *text)
{
  DcbXmlOpenElement element;

  if (*text == '\0' && dcb_foreign_find (foreign, name, tag) == NULL)
    return;
  element = dcb_xml_begin (writer, parent, name, foreign, tag);
  dcb_xml_end_with_text (writer, &element, text);
}

DcbXmlWriter
dcb_xml_begin_file (const DcbRules *rules, gboolean compact)
{
  return (DcbXmlWriter){ g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>"), compact, 0, rules };
}

GBytes *
dcb_xml_end_file (DcbXmlWriter *writer)
{
  return g_string_free_to_bytes (g_string_append_c (writer->out, '\n'));
}

void
dcb_xml_put_signed (DcbXmlWriter *writer, const char *name, int value)
{
  g_string_append_printf (dcb_xml_begin_value (writer, name), "%d", value);
  dcb_xml_end_value (writer);
}

void
dcb_xml_put_numbered_text (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign,
                           guint tag, const char *key, int number, const char *text)
{
  DcbXmlOpenElement element;

  if (*text == '\0' && dcb_foreign_find (foreign, name, tag) == NULL)
    return;
  element = dcb_xml_begin (writer, parent, name, foreign, tag);
  dcb_xml_put_signed (writer, key, number);
  dcb_xml_end_with_text (writer, &element, text);
}
