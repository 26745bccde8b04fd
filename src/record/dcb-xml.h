/* The streaming XML reader. dcb-xml-parser.c deals with libxml2 and unknown names, and dcb-xml-copier.c copies what is
 * kept; the files named after elements describe those. */
#pragma once

#include "dcb-book.h"
#include "dcb-builder.h"
#include "dcb-foreign.h"
#include "dcb-preamble.h"
#include "dcb-xml-copier.h"

typedef struct DcbXmlParser DcbXmlParser;

/* An element that is open. */
typedef struct
{
  const DcbXmlElement *element;
  const DcbXmlElement *parent;
  int line;
  guint seen;           /* a bit for each kind of child so far */
  GHashTable **foreign; /* where its foreign XML goes: as its parent's, unless `start` changes them */
  guint tag;
  DcbForeign *foreign_here; /* that place, once it has been needed */
  GHashTable *own_foreign;
  int value; /* from `start` to `end` */
} DcbXmlFrame;

typedef struct
{
  DcbXmlParser *parser;
  DcbXmlFrame *frame;
  int line;      /* which an error will name */
  DcbBook *book; /* the chapters so far, if the file is a study */
  gboolean in_chapter;
  int earlier_moves;
  DcbPreamble preamble;
  gboolean drafting; /* a variant need not be playable, nor a position possible */
  DcbGame *game;
  DcbBuilder *builder; /* from the first move or note on */
  gboolean has_position;
  DcbBoxes valued; /* the boxes that a <worth> has named */
  GHashTable *foreign;
  DcbXmlCopier copier;
  gsize drawings_size; /* the least that they take when written */
  gboolean near_limit; /* afterwards: so crowded, or of so many names, that its copy may be refused */
} DcbXmlReader;

struct DcbXmlElement
{
  const char *name;
  const char *attributes[DCB_OPTION_FIELDS + 1];
  gboolean (*knows) (const DcbXmlElement *element, const char *attribute); /* besides those */
  gboolean (*applies) (const DcbXmlReader *reader); /* where it does not, the element is an unknown one */
  const DcbXmlElement *const *children;
  gboolean lenient; /* unknown attributes and children are kept, not refused */
  gboolean once;
  gboolean has_text;
  int kind; /* tells apart elements that share their functions */
  gboolean (*start) (DcbXmlReader *reader, GError **error);
  gboolean (*end) (DcbXmlReader *reader, const char *text, GError **error);
};

extern const DcbXmlElement dcb_xml_study;
extern const DcbXmlElement dcb_xml_game;
extern const DcbXmlElement dcb_xml_variant;
extern const DcbXmlElement dcb_xml_moves;
extern const DcbXmlElement dcb_xml_position;
extern const DcbXmlElement dcb_xml_turn;
extern const DcbXmlElement dcb_xml_options;
extern const DcbXmlElement dcb_xml_match;
extern const DcbXmlElement dcb_xml_ending;
extern const DcbXmlElement dcb_xml_luck;
extern const DcbXmlElement dcb_xml_puzzle;

/* During `start`; NULL when the attribute is missing. */
const char *dcb_xml_attribute (const DcbXmlReader *reader, const char *name);

/* During `start`: refuses a newer one. */
gboolean dcb_xml_check_format (const DcbXmlReader *reader, GError **error);

/* During `start`: puts each of the element's attributes into the field of the same index. */
void dcb_xml_keep_attributes (const DcbXmlReader *reader, DcbField *fields);

/* Reads a whole file into the reader. With `is_utf8`, a declared encoding is out of date and ignored. */
gboolean dcb_xml_parse (DcbXmlReader *reader, const char *data, gsize size, gboolean is_utf8, GError **error);

/* These give reader->game the rest, once all of it has been read. */
gboolean dcb_xml_read_options (DcbXmlReader *reader, GError **error);
gboolean dcb_xml_read_match (DcbXmlReader *reader, GError **error);
gboolean dcb_xml_read_ending (DcbXmlReader *reader, GError **error);
gboolean dcb_xml_read_luck (DcbXmlReader *reader, GError **error);
gboolean dcb_xml_read_puzzle (DcbXmlReader *reader, GError **error);

/* Around each game of a study. The second hands it to the book, and leaves the reader ready for the next. */
gboolean dcb_xml_start_chapter (DcbXmlReader *reader, GError **error);
gboolean dcb_xml_end_chapter (DcbXmlReader *reader, GError **error);
