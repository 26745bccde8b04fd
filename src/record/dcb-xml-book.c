/* <study>, and the games that are its chapters. */
#include "dcb-xml.h"

static gboolean
start_study (DcbXmlReader *reader, GError **error)
{
  reader->book = dcb_book_new (NULL);
  reader->frame->foreign = &reader->book->foreign;
  return dcb_book_describe (reader->book, dcb_xml_attribute (reader, "title"), NULL, error);
}

static gboolean
end_study (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_book_check (reader->book, error);
}

static gboolean
end_description (DcbXmlReader *reader, const char *text, GError **error)
{
  return dcb_book_describe (reader->book, reader->book->title, text, error);
}

gboolean
dcb_xml_start_chapter (DcbXmlReader *reader, GError **error)
{
  reader->frame->foreign = &reader->foreign;
  return dcb_xml_check_format (reader, error) &&
         dcb_bulk_check ((DcbBulk){ 0 }, reader->book->chapters->len + 1, error);
}

gboolean
dcb_xml_end_chapter (DcbXmlReader *reader, GError **error)
{
  reader->earlier_moves += reader->game->n_moves;
  if (!dcb_bulk_check ((DcbBulk){ reader->earlier_moves }, 0, error))
    return FALSE;
  g_ptr_array_add (reader->book->chapters, g_steal_pointer (&reader->game));
  g_clear_pointer (&reader->builder, dcb_builder_free);
  g_clear_pointer (&reader->foreign, dcb_foreign_unref);
  dcb_preamble_clear (&reader->preamble);
  dcb_preamble_init (&reader->preamble);
  reader->has_position = reader->in_chapter = FALSE;
  reader->valued = (DcbBoxes){ 0 };
  return TRUE;
}

static const DcbXmlElement description = { "description", .lenient = TRUE, .once = TRUE, .has_text = TRUE,
                                           .end = end_description };
static const DcbXmlElement *const children[] = { &description, &dcb_xml_game, NULL };

/* It is strict, since a misspelt <game> would hide a whole chapter. */
const DcbXmlElement dcb_xml_study = {
  "study", { "format", "title" }, .children = children, .start = start_study, .end = end_study
};
