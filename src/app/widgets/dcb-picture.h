/* A picture that a callback paints, afresh whenever the desktop's style changes. It grows with the text around it. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-theme.h"
#include "dcb-variant.h"

typedef void (*DcbPaintFunc) (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer data);
typedef void (*DcbOwnerPaintFunc) (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *owner);

#define DCB_TYPE_PICTURE (dcb_picture_get_type ())
G_DECLARE_FINAL_TYPE (DcbPicture, dcb_picture, DCB, PICTURE, GtkWidget)

/* At least that large. The label names it for screen readers; with NULL it is mere decoration. */
GtkWidget *dcb_picture_new (int width, int height, const char *label);
void dcb_picture_set_painter (DcbPicture *self, DcbPaintFunc paint, gpointer data, GDestroyNotify destroy);

/* For a picture that is part of a widget, and paints that widget's state. */
void dcb_picture_set_owner_painter (DcbPicture *self, DcbOwnerPaintFunc paint, GtkWidget *owner);

/* Ready-made painters. The variant is copied. */
void dcb_picture_show_emblem (DcbPicture *self, int colour);
void dcb_picture_show_variant (DcbPicture *self, const DcbVariant *variant);
void dcb_picture_show_cover (DcbPicture *self, const DcbVariant *variant);
void dcb_picture_show_force_reading (DcbPicture *self, int surrender);
