#include "dcb-xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "dcb-error.h"
#include "dcb-foreign.h"

enum
{
  MOST_FRAMES = 2 * DCB_LIMIT_DEPTH + 8,
  MOST_NAMES = 20000,           /* beyond that, libxml2's table of them crawls */
  LONGEST_TOKEN = 8 << 20,      /* below libxml2's own limit, whose message would not name ours */
  MOST_ATTRIBUTES = 10000,      /* libxml2 compares every pair of them before it tells us of the tag */
  MOST_FOREIGN_DEPTH = 40,      /* so that libxml2's own limit holds wherever an edit moves it */
  LONGEST_DOCTYPE = 16 << 10,   /* libxml2 builds a tree of each declaration, some in quadratic time */
  MOST_COMPARISONS = 400000000, /* see check_crowding(); an element with the most attributes takes a quarter */
  MOST_COPY_GROWTH = MOST_FOREIGN_DEPTH + 10, /* of comparisons, as a copy declares namespaces anew at each depth */
};

struct DcbXmlParser
{
  DcbXmlReader *reader;
  xmlParserCtxt *context;
  const char *data;
  gsize left;
  int skipped_lines;
  gsize unreported; /* bytes that have been read since the last callback */
  int assignments;  /* lone equals signs among them, since the last "<" */
  gboolean in_doctype;
  gsize doctype_size;
  gint64 comparisons;
  GError *error;
  const DcbXmlTag *tag;
  GString *values; /* the tag's attribute values, decoded, each ending in a zero */
  GString *text;
  int foreign_depth;
  int depth;
  DcbXmlFrame frames[MOST_FRAMES];
  int namespaces_in_scope[MOST_FRAMES + MOST_FOREIGN_DEPTH + 2]; /* by both depths together */
};

static int
current_line (const DcbXmlParser *parser)
{
  return xmlSAX2GetLineNumber (parser->context) + parser->skipped_lines;
}

/* Every callback begins with this and ends with settle(). */
static gboolean
resume (DcbXmlParser *parser)
{
  parser->assignments = 0;
  parser->unreported = 0;
  if (parser->error == NULL)
    parser->reader->line = current_line (parser);
  return parser->error == NULL;
}

static void
settle (DcbXmlParser *parser)
{
  /* What could not be written back is refused as soon as that is certain. */
  if (parser->error == NULL && parser->reader->copier.copied + parser->reader->drawings_size > DCB_LIMIT_FILE)
    dcb_fail_limit (&parser->error, DCB_LIMIT_FILE);
  if (parser->error != NULL)
    xmlStopParser (parser->context);
}

const char *
dcb_xml_attribute (const DcbXmlReader *reader, const char *name)
{
  const DcbXmlTag *tag = reader->parser->tag;
  const char *value = reader->parser->values->str;

  for (int i = 0; i < tag->n_attributes; i++, value += strlen (value) + 1)
    if (tag->attributes[i].uri == NULL && g_str_equal (tag->attributes[i].name, name))
      return value;
  return NULL;
}

static DcbForeign *
foreign_here (const DcbXmlParser *parser)
{
  DcbXmlFrame *frame = parser->reader->frame;

  if (frame->foreign_here == NULL)
    frame->foreign_here = dcb_foreign_ensure (frame->foreign, frame->element->name, frame->tag);
  return frame->foreign_here;
}

static GString *
foreign_children (const DcbXmlParser *parser)
{
  DcbForeign *foreign = foreign_here (parser);

  if (foreign->children == NULL)
    foreign->children = g_string_new (NULL);
  return foreign->children;
}

static void
start_foreign (DcbXmlParser *parser, const DcbXmlTag *tag)
{
  dcb_xml_copy_start (&parser->reader->copier, foreign_children (parser), tag);
  if (++parser->foreign_depth > MOST_FOREIGN_DEPTH)
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("unknown elements may nest at most %d deep"), MOST_FOREIGN_DEPTH);
}

/* Older versions of libxml2 compare every pair of a tag's attributes, and look for each name's namespace among all that
 * are in scope. A file of crowded tags would take minutes. */
static gboolean
check_crowding (DcbXmlParser *parser, const DcbXmlTag *tag, int n_defaulted)
{
  int *in_scope = &parser->namespaces_in_scope[parser->depth + parser->foreign_depth];
  gint64 names = 1 + tag->n_attributes + n_defaulted + tag->n_namespaces;

  in_scope[1] = in_scope[0] + tag->n_namespaces;
  parser->comparisons += names * (names + in_scope[1]);
  return parser->comparisons <= MOST_COMPARISONS ||
         dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("too many elements are crowded with attributes or namespaces"));
}

/* The element that a tag stands for; NULL for one to keep, or with an error. */
static const DcbXmlElement *
identify (DcbXmlParser *parser, const DcbXmlTag *tag)
{
  static const DcbXmlElement *const roots[] = { &dcb_xml_game, &dcb_xml_variant, &dcb_xml_study, NULL };
  DcbXmlFrame *parent = parser->reader->frame;
  const DcbXmlElement *const *children = parent != NULL ? parent->element->children : roots;

  for (int i = 0; tag->uri == NULL && children != NULL && children[i] != NULL; i++)
    if (g_str_equal (children[i]->name, tag->name) &&
        (children[i]->applies == NULL || children[i]->applies (parser->reader)))
      {
        if (parent != NULL && children[i]->once && (parent->seen & 1U << i))
          dcb_fail (&parser->error, DCB_ERROR_INVALID, _ ("<%s> can hold only one <%s>"), parent->element->name,
                    tag->name);
        else if (parent != NULL)
          parent->seen |= 1U << i;
        return parser->error == NULL ? children[i] : NULL;
      }
  if (parent == NULL)
    dcb_fail (&parser->error, DCB_ERROR_INVALID, _ ("this is not a game or a variant: it starts with <%s>"), tag->name);
  else if (tag->uri == NULL && !parent->element->lenient)
    dcb_fail (&parser->error, DCB_ERROR_INVALID,
              _ ("unknown element <%s> in <%s>: it is misspelt, misplaced or from a newer version"), tag->name,
              parent->element->name);
  return NULL;
}

gboolean
dcb_xml_check_format (const DcbXmlReader *reader, GError **error)
{
  const char *text = dcb_xml_attribute (reader, "format");
  int format = 1;

  if (text != NULL && !dcb_parse_number ("format", text, 1, G_MAXINT, &format, error))
    return FALSE;
  return format == 1 || dcb_fail (error, DCB_ERROR_INVALID,
                                  _ ("this file has format %d: it was made by a newer version of the program"), format);
}

static void
start_known (DcbXmlParser *parser, const DcbXmlTag *tag, const DcbXmlElement *element)
{
  DcbXmlReader *reader = parser->reader;
  const DcbXmlFrame *parent = reader->frame;
  gboolean keeps = tag->n_namespaces > 0;

  reader->frame = &parser->frames[parser->depth++];
  *reader->frame = (DcbXmlFrame){ element, parent != NULL ? parent->element : NULL, reader->line,
                                  .foreign = parent != NULL ? parent->foreign : &reader->foreign,
                                  .tag = parent != NULL ? parent->tag : 0 };
  parser->tag = tag;
  g_string_truncate (parser->values, 0);
  g_string_truncate (parser->text, 0);
  for (int i = 0; i < tag->n_attributes; i++)
    {
      dcb_xml_decode (parser->values, tag->attributes[i].value, tag->attributes[i].end);
      g_string_append_c (parser->values, '\0');
    }
  if ((parent == NULL || element == &dcb_xml_variant) && !dcb_xml_check_format (reader, &parser->error))
    return;
  for (int i = 0; i < tag->n_attributes; i++)
    if (!dcb_xml_knows (element, &tag->attributes[i]))
      {
        keeps = TRUE;
        if (tag->attributes[i].uri != NULL || element->lenient)
          continue;
        dcb_fail (&parser->error, DCB_ERROR_INVALID,
                  _ ("unknown attribute “%s” in <%s>: it is misspelt or from a newer version"), tag->attributes[i].name,
                  tag->name);
        return;
      }
  if ((element->start == NULL || element->start (reader, &parser->error)) && keeps &&
      foreign_here (parser)->attributes == NULL)
    foreign_here (parser)->attributes = dcb_xml_copy_attributes (&reader->copier, tag, element);
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  DcbXmlParser *parser = data;
  DcbXmlTag tag = { (const char *) name,
                    (const char *) prefix,
                    (const char *) uri,
                    n_namespaces,
                    (const DcbXmlNamespace *) namespaces,
                    n_attributes - n_defaulted,
                    (const DcbXmlAttribute *) attributes };
  const DcbXmlElement *element;

  if (!resume (parser))
    return;
  element = check_crowding (parser, &tag, n_defaulted) && parser->foreign_depth == 0 ? identify (parser, &tag) : NULL;
  if (element != NULL)
    start_known (parser, &tag, element);
  else if (parser->error == NULL)
    start_foreign (parser, &tag);
  parser->tag = NULL;
  settle (parser);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  DcbXmlParser *parser = data;
  DcbXmlReader *reader = parser->reader;

  if (!resume (parser))
    return;
  if (parser->foreign_depth > 0)
    {
      dcb_xml_copy_end (&reader->copier, foreign_children (parser), (const char *) prefix, (const char *) name);
      parser->foreign_depth--;
    }
  else
    {
      reader->line = reader->frame->line;
      if (reader->frame->element->end != NULL)
        reader->frame->element->end (reader, parser->text->str, &parser->error);
      dcb_foreign_unref (reader->frame->own_foreign);
      reader->frame = --parser->depth > 0 ? reader->frame - 1 : NULL;
    }
  settle (parser);
}

static void
on_text (void *data, const xmlChar *characters, int length)
{
  DcbXmlParser *parser = data;
  const char *text = (const char *) characters;
  const DcbXmlFrame *frame = parser->reader->frame;
  int blank = 0;

  while (blank < length && g_ascii_isspace (text[blank]))
    blank++;
  if (!resume (parser) || frame == NULL || (blank == length && parser->foreign_depth == 0 && !frame->element->has_text))
    return;
  if (parser->foreign_depth > 0)
    dcb_xml_copy_text (&parser->reader->copier, foreign_children (parser), text, length);
  else if (!frame->element->has_text)
    dcb_fail (&parser->error, DCB_ERROR_INVALID, _ ("<%s> cannot hold text of its own"), frame->element->name);
  else if (g_string_append_len (parser->text, text, length)->len > DCB_LIMIT_COMMENT)
    dcb_fail_limit (&parser->error, DCB_LIMIT_COMMENT);
  settle (parser);
}

static void
on_comment (void *data, const xmlChar *text)
{
  resume (data);
}

/* libxml2 calls this before a document type's declarations and, to offer the external ones, after them. */
static void
on_doctype_edge (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  DcbXmlParser *parser = data;

  resume (parser);
  parser->in_doctype = !parser->in_doctype;
}

static void
on_reference (void *data, const xmlChar *name)
{
  DcbXmlParser *parser = data;

  if (resume (parser))
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("entity declarations are not allowed, and “%s” is an entity"), name);
  settle (parser);
}

static void
on_entity (void *data, const xmlChar *name, int type, const xmlChar *public_id, const xmlChar *system_id,
           xmlChar *content)
{
  on_reference (data, name);
}

static void
on_unparsed_entity (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id,
                    const xmlChar *notation)
{
  on_reference (data, name);
}

/* libxml2 may be in the middle of reading its input, so it is stopped by read_input() instead of here. */
static void
on_error (void *data, const xmlError *error)
{
  DcbXmlParser *parser = data;
  g_autofree char *message = NULL;

  if (error->level < XML_ERR_ERROR || !resume (parser))
    return;
  message = g_strstrip (g_strdelimit (dcb_text_clean (error->message), "\n", ' '));
  dcb_fail (&parser->error, DCB_ERROR_INVALID, _ ("this is not well-formed XML: %s"), message);
}

static int
read_input (void *data, char *buffer, int room)
{
  DcbXmlParser *parser = data;
  gsize count = parser->error == NULL ? MIN (parser->left, (gsize) room) : 0;

  for (gsize i = 1; i < count; i++)
    parser->assignments =
        parser->data[i] == '<' ? 0 : parser->assignments + (parser->data[i] == '=' && parser->data[i - 1] != '=');
  if (parser->assignments > MOST_ATTRIBUTES && resume (parser))
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("an element may have at most 10,000 attributes"));
  parser->unreported += count;
  parser->doctype_size += parser->in_doctype ? count : 0;
  if (parser->doctype_size > LONGEST_DOCTYPE && resume (parser))
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("a document type declaration may take at most 16 KiB"));
  if (parser->unreported > LONGEST_TOKEN && resume (parser))
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("a name may take at most 4 KiB, and a comment 1 MiB"));
  if (count > 0 && parser->context != NULL && xmlDictSize (parser->context->dict) > MOST_NAMES && resume (parser))
    dcb_fail (&parser->error, DCB_ERROR_LIMIT, _ ("a file may use at most 20,000 different XML names"));
  memcpy (buffer, parser->data, count);
  parser->data += count;
  parser->left -= count;
  return (int) count;
}

static gpointer
start_libxml (gpointer data)
{
  xmlInitParser ();
  return NULL;
}

gboolean
dcb_xml_parse (DcbXmlReader *reader, const char *data, gsize size, gboolean is_utf8, GError **error)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree DcbXmlParser *parser = g_new0 (DcbXmlParser, 1);
  g_autoptr (GString) values = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  /* Whether the error callback takes a const error depends on libxml2's version. */
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = on_start,
                            .endElementNs = on_end,
                            .characters = on_text,
                            .ignorableWhitespace = on_text,
                            .cdataBlock = on_text,
                            .comment = on_comment,
                            .internalSubset = on_doctype_edge,
                            .externalSubset = on_doctype_edge,
                            .entityDecl = on_entity,
                            .unparsedEntityDecl = on_unparsed_entity,
                            .reference = on_reference,
                            .serror = (xmlStructuredErrorFunc) on_error };

  g_once (&once, start_libxml, NULL);
  for (; size > 0 && g_ascii_isspace (*data); size--)
    parser->skipped_lines += *data++ == '\n';
  parser->reader = reader;
  parser->data = data;
  parser->left = size;
  parser->values = values;
  parser->text = text;
  reader->parser = parser;
  dcb_xml_copier_init (&reader->copier);
  parser->context = xmlCreateIOParserCtxt (&handler, parser, read_input, NULL, parser, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (parser->context, XML_PARSE_NONET | XML_PARSE_BIG_LINES | (is_utf8 ? XML_PARSE_IGNORE_ENC : 0));
  /* Errors of encoding go to the thread's handler, not the parser's. */
  xmlSetStructuredErrorFunc (parser, handler.serror);
  if (xmlParseDocument (parser->context) != 0 && parser->error == NULL)
    dcb_fail (&parser->error, DCB_ERROR_INVALID, _ ("this is not well-formed XML"));
  xmlSetStructuredErrorFunc (NULL, NULL);
  reader->near_limit =
      parser->comparisons > MOST_COMPARISONS / MOST_COPY_GROWTH || xmlDictSize (parser->context->dict) > MOST_NAMES / 2;
  xmlFreeDoc (parser->context->myDoc);
  xmlFreeParserCtxt (parser->context);
  for (int depth = 0; depth < parser->depth; depth++)
    dcb_foreign_unref (parser->frames[depth].own_foreign);
  dcb_xml_copier_clear (&reader->copier);
  reader->parser = NULL;
  reader->frame = NULL;
  if (parser->error == NULL)
    return TRUE;
  g_propagate_error (error, parser->error);
  return FALSE;
}
