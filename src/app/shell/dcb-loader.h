/* Reading games or a variant off the main thread, and saying so when that fails. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-files.h"

/* May take games out of the document, which is freed afterwards. The clipboard has no file or etag. */
typedef void (*DcbLoaded) (GtkWidget *widget, DcbDocument *document, GFile *file, const char *etag);

/* `widget` is a page or a window. Nothing more happens if it is closed or covered by the time all is read. */
void dcb_load_document (GtkWidget *widget, GFile *file, DcbLoaded loaded);
void dcb_load_clipboard (GtkWidget *widget, DcbLoaded loaded);
