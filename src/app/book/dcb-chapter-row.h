/* A chapter in the list of its study. Its menu runs the page's actions, with its index. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-game.h"

typedef struct
{
  const DcbGame *game;
  int index;
  guint edition; /* rows of another are out of date */
} DcbChapterEntry;

#define DCB_TYPE_CHAPTER_ROW (dcb_chapter_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbChapterRow, dcb_chapter_row, DCB, CHAPTER_ROW, GtkListBoxRow)

/* For a DcbPagedList of DcbChapterEntry. */
GtkWidget *dcb_chapter_row_new (gconstpointer entry);
gboolean dcb_chapter_entry_equal (gconstpointer a, gconstpointer b);

int dcb_chapter_row_get_index (DcbChapterRow *self);
