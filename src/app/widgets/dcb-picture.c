#include "dcb-picture.h"

#include "dcb-pictures.h"
#include "dcb-variant-cover.h"
#include "dcb-widgets.h"

struct _DcbPicture
{
  GtkWidget parent_instance;
  DcbPaintFunc paint;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE (DcbPicture, dcb_picture, GTK_TYPE_WIDGET)

static void
dcb_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbPicture *self = DCB_PICTURE (widget);
  DcbPoint size;
  cairo_t *cr;

  if (self->paint == NULL)
    return;
  cr = dcb_widget_begin_painting (widget, snapshot, &size);
  self->paint (cr, dcb_current_theme (), size.x, size.y, self->data);
  cairo_destroy (cr);
}

static void
dcb_picture_dispose (GObject *object)
{
  dcb_picture_set_painter (DCB_PICTURE (object), NULL, NULL, NULL);
  G_OBJECT_CLASS (dcb_picture_parent_class)->dispose (object);
}

static void
dcb_picture_class_init (DcbPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dcb_picture_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = dcb_picture_snapshot;
  GTK_WIDGET_CLASS (klass)->measure = dcb_widget_measure_picture;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dcbpicture");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
dcb_picture_init (DcbPicture *self)
{
  dcb_widget_follow_theme (GTK_WIDGET (self));
}

GtkWidget *
dcb_picture_new (int width, int height, const char *label)
{
  GtkWidget *picture =
      g_object_new (DCB_TYPE_PICTURE, "width-request", width, "height-request", height, "accessible-role",
                    label != NULL ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  if (label != NULL)
    dcb_widget_set_label (picture, label);
  return picture;
}

void
dcb_picture_set_painter (DcbPicture *self, DcbPaintFunc paint, gpointer data, GDestroyNotify destroy)
{
  if (self->destroy != NULL)
    self->destroy (self->data);
  self->paint = paint;
  self->data = data;
  self->destroy = destroy;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

typedef struct
{
  DcbOwnerPaintFunc paint;
  GtkWidget *owner;
} OwnerPainter;

static void
paint_for_owner (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer data)
{
  const OwnerPainter *painter = data;

  painter->paint (cr, theme, width, height, painter->owner);
}

void
dcb_picture_set_owner_painter (DcbPicture *self, DcbOwnerPaintFunc paint, GtkWidget *owner)
{
  dcb_picture_set_painter (self, paint_for_owner, g_memdup2 (&(OwnerPainter){ paint, owner }, sizeof (OwnerPainter)),
                           g_free);
}

static void
paint_emblem (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer colour)
{
  dcb_paint_emblem (cr, theme, GPOINTER_TO_INT (colour), width / 2, height / 2, MIN (width, height) * 0.45);
}

static void
paint_variant (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer variant)
{
  dcb_paint_variant_thumbnail (cr, theme, variant, width, height);
}

static void
paint_cover (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer variant)
{
  dcb_paint_variant_cover (cr, theme, variant, width, height);
}

static void
paint_force_reading (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer surrender)
{
  dcb_paint_force_reading (cr, theme, GPOINTER_TO_INT (surrender), width, height);
}

void
dcb_picture_show_emblem (DcbPicture *self, int colour)
{
  dcb_picture_set_painter (self, paint_emblem, GINT_TO_POINTER (colour), NULL);
}

void
dcb_picture_show_variant (DcbPicture *self, const DcbVariant *variant)
{
  dcb_picture_set_painter (self, paint_variant, dcb_variant_copy (variant), (GDestroyNotify) dcb_variant_free);
}

void
dcb_picture_show_cover (DcbPicture *self, const DcbVariant *variant)
{
  dcb_picture_set_painter (self, paint_cover, dcb_variant_copy (variant), (GDestroyNotify) dcb_variant_free);
}

void
dcb_picture_show_force_reading (DcbPicture *self, int surrender)
{
  dcb_picture_set_painter (self, paint_force_reading, GINT_TO_POINTER (surrender), NULL);
}
