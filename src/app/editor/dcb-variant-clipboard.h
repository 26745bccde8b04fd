/* A variant as a few lines of text on the clipboard. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-variant.h"

typedef void (*DcbVariantPasted) (GtkWidget *page, const DcbVariant *variant);

void dcb_copy_variant (GtkWidget *widget, const DcbVariant *variant);

/* Also takes a variant file's XML, or a game. Says what is wrong with anything else, and then does not call back; nor
 * does it once the page is no longer on top. */
void dcb_paste_variant (GtkWidget *page, DcbVariantPasted pasted);
