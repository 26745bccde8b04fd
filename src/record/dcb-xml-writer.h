/* Writes elements, and puts back the foreign XML that was read in them. */
#pragma once

#include "dcb-foreign.h"
#include "dcb-game.h"

typedef struct
{
  GString *out;
  gboolean compact; /* no line breaks or indentation */
  int depth;
  const DcbRules *rules;
} DcbXmlWriter;

/* An element that is being written. */
typedef struct
{
  const char *name;
  const DcbForeign *foreign;
  enum
  {
    DCB_XML_IN_TAG,
    DCB_XML_IN_TEXT,
    DCB_XML_IN_CHILDREN
  } state;
} DcbXmlOpenElement;

/* Appends text, escaped for an attribute or for content. */
void dcb_xml_escape (GString *out, const char *text, gssize length, gboolean attribute);

DcbXmlWriter dcb_xml_begin_file (const DcbRules *rules, gboolean compact);
GBytes *dcb_xml_end_file (DcbXmlWriter *writer);

/* `parent` is NULL for the root. `foreign` and `tag` are as for dcb_foreign_find(). */
DcbXmlOpenElement dcb_xml_begin (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign,
                                 guint tag);
void dcb_xml_end (DcbXmlWriter *writer, DcbXmlOpenElement *element, gboolean holds_text);
void dcb_xml_end_with_text (DcbXmlWriter *writer, DcbXmlOpenElement *element, const char *text);

/* A whole element, or nothing when there is neither text nor foreign XML. */
void dcb_xml_put_text (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign,
                       guint tag, const char *text);

/* The same with one attribute, which is a whole number. */
void dcb_xml_put_numbered_text (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const char *name, GHashTable *foreign,
                                guint tag, const char *key, int number, const char *text);

void dcb_xml_put_signed (DcbXmlWriter *writer, const char *name, int value);
void dcb_xml_put_attribute (DcbXmlWriter *writer, const char *name, const char *value);
void dcb_xml_put_number (DcbXmlWriter *writer, const char *name, guint64 value);

/* Returns where to append an attribute's value that needs no escaping. */
GString *dcb_xml_begin_value (DcbXmlWriter *writer, const char *name);
void dcb_xml_end_value (DcbXmlWriter *writer);

/* dcb-xml-write-variant.c. `foreign` may be NULL. */
void dcb_xml_put_variant (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbVariant *variant,
                          GHashTable *foreign);
GBytes *dcb_xml_write_variant (const DcbVariant *variant, GHashTable *foreign);

/* dcb-xml-write-position.c. */
void dcb_xml_put_position (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);

/* dcb-xml-write-evening.c. Each writes nothing for a game that has none. */
void dcb_xml_put_options (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);
void dcb_xml_put_match (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);
void dcb_xml_put_ending (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);
void dcb_xml_put_luck (DcbXmlWriter *writer, DcbXmlOpenElement *parent, const DcbGame *game);
