/* The forms for a study's cover, and for a chapter's name and place. */
#include "dcb-book-parts.h"

#include <glib/gi18n.h>

#include "dcb-compat.h"
#include "dcb-form.h"
#include "dcb-words.h"

typedef struct
{
  DcbOpenBook *book;
  DcbOpenGame *chapter;
  GtkEditable *title;
  GtkTextBuffer *description;
  GtkSpinButton *place;
} Fields;

static void
fields_free (gpointer data)
{
  Fields *fields = data;

  g_object_unref (fields->book);
  g_clear_object (&fields->chapter);
  g_free (fields);
}

static Fields *
fields_new (DcbPage *page)
{
  return g_memdup2 (&(Fields){ g_object_ref (DCB_BOOK_OF (page)) }, sizeof (Fields));
}

static gboolean
accept_details (gpointer data, GError **error)
{
  Fields *fields = data;
  g_autofree char *description = NULL;

  g_object_get (fields->description, "text", &description, NULL);
  return dcb_open_book_describe (fields->book, gtk_editable_get_text (fields->title), description, error);
}

void
dcb_form_book_details (DcbPage *page)
{
  const DcbBook *book = dcb_open_book_get_book (DCB_BOOK_OF (page));
  Fields *fields = fields_new (page);
  DcbForm *form = dcb_form_new (_ ("Study Details"), NULL, _ ("Apply"), accept_details, fields, fields_free);

  fields->title = dcb_form_add_text (form, _ ("Title"), book->title);
  fields->description = dcb_form_add_paragraphs (form, _ ("Description"), book->description);
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (form));
}

static gboolean
accept_chapter (gpointer data, GError **error)
{
  Fields *fields = data;
  const char *title = gtk_editable_get_text (fields->title);
  int index = dcb_open_book_find (fields->book, fields->chapter), place;

  /* Another window may have removed it. */
  if (index < 0)
    return TRUE;
  if (!g_str_equal (title, dcb_open_game_get_game (fields->chapter)->details[DCB_DETAIL_TITLE]) &&
      !dcb_open_book_rename (fields->book, index, title, error))
    return FALSE;
  gtk_spin_button_update (fields->place);
  place = gtk_spin_button_get_value_as_int (fields->place) - 1;
  if (place != index && dcb_open_book_chapter (fields->book, place) != NULL)
    dcb_open_book_move (fields->book, index, place);
  return TRUE;
}

void
dcb_form_chapter (DcbPage *page, int index)
{
  const DcbBook *book = dcb_open_book_get_book (DCB_BOOK_OF (page));
  const DcbGame *game = book->chapters->pdata[index];
  g_autofree char *shown = dcb_game_display_title (game);
  Fields *fields = fields_new (page);
  DcbForm *form = dcb_form_new (_ ("Name and Place"), NULL, _ ("Apply"), accept_chapter, fields, fields_free);

  fields->chapter = g_object_ref (dcb_open_book_chapter (fields->book, index));
  fields->title = dcb_form_add_text (form, _ ("Title"), game->details[DCB_DETAIL_TITLE]);
  gtk_entry_set_placeholder_text (GTK_ENTRY (fields->title), shown);
  fields->place =
      GTK_SPIN_BUTTON (dcb_form_add (form, _ ("Chapter"), gtk_spin_button_new_with_range (1, book->chapters->len, 1)));
  gtk_spin_button_set_value (fields->place, index + 1);
  dcb_present_dialog (GTK_WIDGET (page), GTK_WINDOW (form));
}
