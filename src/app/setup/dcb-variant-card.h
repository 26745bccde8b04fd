/* The chosen variant: its description, its board's size, its rules, and why its Force works as it does.
 * Signals: "resized" (), and "reading-chosen" (const char *name of a built-in variant). */
#pragma once

#include <gtk/gtk.h>

#include "dcb-variant.h"

#define DCB_TYPE_VARIANT_CARD (dcb_variant_card_get_type ())
G_DECLARE_FINAL_TYPE (DcbVariantCard, dcb_variant_card, DCB, VARIANT_CARD, GtkBox)

/* Copies it. */
void dcb_variant_card_show (DcbVariantCard *self, const DcbVariant *variant);

/* With the board's size as it has been set. */
const DcbVariant *dcb_variant_card_get_variant (DcbVariantCard *self);

/* A narrow card leaves out the picture, and has a button for "setup.show-gallery". */
void dcb_variant_card_set_narrow (DcbVariantCard *self, gboolean narrow);
