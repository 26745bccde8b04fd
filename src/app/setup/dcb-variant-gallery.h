/* The variants as pictures, of which one is chosen. The user's own come a few at a time, with a search. Tab stops once
 * among the pictures, and the arrow keys move between them. Signal: "chosen". */
#pragma once

#include <gtk/gtk.h>

#include "dcb-variant.h"

#define DCB_TYPE_VARIANT_GALLERY (dcb_variant_gallery_get_type ())
G_DECLARE_FINAL_TYPE (DcbVariantGallery, dcb_variant_gallery, DCB, VARIANT_GALLERY, GtkBox)

/* Fills it, and chooses the given variant or, with NULL, the one of that name. If that is one of the user's, it is
 * chosen once they have been read; if there is none, Standard is. */
void dcb_variant_gallery_open (DcbVariantGallery *self, const DcbVariant *given, const char *name);

void dcb_variant_gallery_choose (DcbVariantGallery *self, const char *name);

/* Both are NULL until one is chosen, and the tile also while a search leaves it out. */
const DcbVariant *dcb_variant_gallery_get_chosen (DcbVariantGallery *self);
GtkWidget *dcb_variant_gallery_get_chosen_tile (DcbVariantGallery *self);
