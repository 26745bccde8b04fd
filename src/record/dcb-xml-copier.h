/* Tags as libxml2 hands them over, and copies of what this version does not know in them. */
#pragma once

#include <glib.h>

typedef struct DcbXmlElement DcbXmlElement;

/* These two have the layout of libxml2's arrays. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *end;
} DcbXmlAttribute;

typedef struct
{
  const char *prefix, *uri;
} DcbXmlNamespace;

typedef struct
{
  const char *name, *prefix, *uri;
  int n_namespaces;
  const DcbXmlNamespace *namespaces;
  int n_attributes;
  const DcbXmlAttribute *attributes;
} DcbXmlTag;

/* Appends an attribute's value as text. */
void dcb_xml_decode (GString *out, const char *value, const char *end);

/* The element is NULL for a foreign one. */
gboolean dcb_xml_knows (const DcbXmlElement *element, const DcbXmlAttribute *attribute);

/* Each copied tag declares the namespaces that it uses, so that it can be moved anywhere. A file may hold millions, so
 * the copier allocates nothing for each. */
typedef struct
{
  gsize copied;         /* bytes so far */
  guint tags;           /* so far */
  gsize start_tag_end;  /* where the last one ended in its copy */
  GHashTable *declarer; /* from a prefix to the number of the last tag that declared it */
  GString *value, *attributes;
} DcbXmlCopier;

void dcb_xml_copier_init (DcbXmlCopier *copier);
void dcb_xml_copier_clear (DcbXmlCopier *copier);

/* Those that the element does not know, each with a space before it. */
char *dcb_xml_copy_attributes (DcbXmlCopier *copier, const DcbXmlTag *tag, const DcbXmlElement *element);

/* The parts of a foreign element. */
void dcb_xml_copy_start (DcbXmlCopier *copier, GString *out, const DcbXmlTag *tag);
void dcb_xml_copy_text (DcbXmlCopier *copier, GString *out, const char *text, int length);
void dcb_xml_copy_end (DcbXmlCopier *copier, GString *out, const char *prefix, const char *name);
