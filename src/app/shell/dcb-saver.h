/* Saving a page's game off the main thread, and what to ask when that fails. */
#pragma once

#include <gtk/gtk.h>

/* None is called once the page has left its window. */
typedef struct
{
  void (*saved) (GtkWidget *page, GFile *file, const char *etag, GBytes *bytes);
  void (*save_as) (GtkWidget *page);
} DcbSaveHooks;

/* Takes the bytes. With an etag, a file that has changed is not overwritten unasked. A page's saves are made in order,
 * and of those that wait, only the last. */
void dcb_save_game (GtkWidget *page, const DcbSaveHooks *hooks, GFile *file, const char *etag, GBytes *bytes);
