/* One of the effects that a card may have, in the workshop. Signals: "chosen" (int effect), "boxes-chosen" (int boxes).
 */
#pragma once

#include <gtk/gtk.h>

#include "dcb-parts.h"

/* No list's row, since a list would take the arrow keys from the radio buttons. */
#define DCB_TYPE_EFFECT_ROW (dcb_effect_row_get_type ())
G_DECLARE_FINAL_TYPE (DcbEffectRow, dcb_effect_row, DCB, EFFECT_ROW, GtkBox)

/* It joins the group of `sibling`, which may be NULL. */
GtkWidget *dcb_effect_row_new (DcbEffect effect, DcbEffectRow *sibling);

/* This may emit the signals. */
void dcb_effect_row_show (DcbEffectRow *self, const DcbCardParts *parts);
