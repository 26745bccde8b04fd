/* Copies the tags that this version does not know, as libxml2 hands them over. */
#include "dcb-xml-copier.h"

#include "dcb-xml-writer.h"
#include "dcb-xml.h"

/* With entities off, libxml2 leaves each ampersand as a character reference. */
void
dcb_xml_decode (GString *out, const char *value, const char *end)
{
  const char *ampersand;

  while ((ampersand = memchr (value, '&', end - value)) != NULL)
    {
      g_string_append_len (out, value, ampersand + 1 - value);
      value = MIN (end, ampersand + strlen ("&#38;"));
    }
  g_string_append_len (out, value, end - value);
}

gboolean
dcb_xml_knows (const DcbXmlElement *element, const DcbXmlAttribute *attribute)
{
  return element != NULL && attribute->uri == NULL &&
         (g_strv_contains (element->attributes, attribute->name) ||
          (element->knows != NULL && element->knows (element, attribute->name)));
}

void
dcb_xml_copier_init (DcbXmlCopier *copier)
{
  *copier = (DcbXmlCopier){ .declarer = g_hash_table_new (g_str_hash, g_str_equal),
                            .value = g_string_new (NULL),
                            .attributes = g_string_new (NULL) };
}

void
dcb_xml_copier_clear (DcbXmlCopier *copier)
{
  g_hash_table_unref (copier->declarer);
  g_string_free (copier->value, TRUE);
  g_string_free (copier->attributes, TRUE);
}

static void
append_name (GString *out, const char *prefix, const char *name)
{
  if (prefix != NULL)
    g_string_append_c (g_string_append (out, prefix), ':');
  g_string_append (out, name);
}

static void
append_attribute (DcbXmlCopier *copier, GString *out, const DcbXmlAttribute *attribute)
{
  dcb_xml_decode (g_string_truncate (copier->value, 0), attribute->value, attribute->end);
  append_name (g_string_append_c (out, ' '), attribute->prefix, attribute->name);
  dcb_xml_escape (g_string_append (out, "=\""), copier->value->str, (gssize) copier->value->len, TRUE);
  g_string_append_c (out, '"');
}

static void
declare (DcbXmlCopier *copier, GString *out, const char *prefix, const char *uri)
{
  const char *key = prefix != NULL ? prefix : "";
  const char *value = uri != NULL ? uri : "";

  if (g_str_equal (key, "xml") || GPOINTER_TO_UINT (g_hash_table_lookup (copier->declarer, key)) == copier->tags)
    return;
  g_hash_table_insert (copier->declarer, (gpointer) key, GUINT_TO_POINTER (copier->tags));
  append_attribute (copier, out,
                    &(DcbXmlAttribute){ prefix != NULL ? prefix : "xmlns", prefix != NULL ? "xmlns" : NULL, NULL, value,
                                        value + strlen (value) });
}

static void
append_attributes (DcbXmlCopier *copier, GString *out, const DcbXmlTag *tag, const DcbXmlElement *element)
{
  copier->tags++;
  for (int i = 0; i < tag->n_namespaces; i++)
    declare (copier, out, tag->namespaces[i].prefix, tag->namespaces[i].uri);
  if (tag->uri != NULL)
    declare (copier, out, tag->prefix, tag->uri);
  for (int i = 0; i < tag->n_attributes; i++)
    if (tag->attributes[i].prefix != NULL)
      declare (copier, out, tag->attributes[i].prefix, tag->attributes[i].uri);
  for (int i = 0; i < tag->n_attributes; i++)
    if (!dcb_xml_knows (element, &tag->attributes[i]))
      append_attribute (copier, out, &tag->attributes[i]);
}

char *
dcb_xml_copy_attributes (DcbXmlCopier *copier, const DcbXmlTag *tag, const DcbXmlElement *element)
{
  append_attributes (copier, g_string_truncate (copier->attributes, 0), tag, element);
  copier->copied += copier->attributes->len;
  return g_strdup (copier->attributes->str);
}

void
dcb_xml_copy_start (DcbXmlCopier *copier, GString *out, const DcbXmlTag *tag)
{
  gsize before = out->len;

  append_name (g_string_append_c (out, '<'), tag->prefix, tag->name);
  append_attributes (copier, out, tag, NULL);
  g_string_append_c (out, '>');
  copier->copied += out->len - before;
  copier->start_tag_end = out->len;
}

void
dcb_xml_copy_text (DcbXmlCopier *copier, GString *out, const char *text, int length)
{
  gsize before = out->len;

  dcb_xml_escape (out, text, length, FALSE);
  copier->copied += out->len - before;
}

void
dcb_xml_copy_end (DcbXmlCopier *copier, GString *out, const char *prefix, const char *name)
{
  gsize before = out->len;

  /* Nothing has followed the start tag, so the element is empty. */
  if (before == copier->start_tag_end)
    out->str[before - 1] = '/';
  else
    append_name (g_string_append (out, "</"), prefix, name);
  g_string_append_c (out, '>');
  copier->copied += out->len - before;
}
