/* Choosing the study that games are to join, and adding them to it. */
#pragma once

#include "dcb-form.h"
#include "dcb-open-book.h"
#include "dcb-page.h"

/* A row of the form. It offers `other`, unless that is NULL, then the studies that are open, unsaved or recent, a new
 * one, and any file. The page's own study is chosen at first, or else the one that was last added to. */
GtkDropDown *dcb_book_choice_add (DcbForm *form, DcbPage *page, const char *label, const char *other);
gboolean dcb_book_choice_is_other (GtkDropDown *choice);

/* Copies the games, of DcbGame, whose hands must be free to show. The user is told how it went. */
void dcb_book_choice_send (GtkDropDown *choice, DcbPage *page, GPtrArray *games);

/* The study whose own page has led to this one, which holds no document, to fetch chapters; otherwise NULL. */
DcbOpenBook *dcb_page_get_waiting_study (DcbPage *page);

/* A form with nothing but that choice, or the way back to a waiting study with the games added. It keeps the array. */
void dcb_ask_for_study (DcbPage *page, GPtrArray *games);
