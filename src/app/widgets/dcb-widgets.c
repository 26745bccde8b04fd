#include "dcb-widgets.h"

#include <adwaita.h>
#include <math.h>

#include "dcb-board-view.h"
#include "dcb-card-view.h"
#include "dcb-chart-view.h"
#include "dcb-picture.h"
#include "dcb-seat-panel.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets-resources.h"
#include "dcb-wrap-layout.h"

/* In pixels: 11 points, rounded up. */
#define USUAL_TEXT_SIZE 15.0
#define MOST_TEXT_SCALE 1.6
#define TOOLTIP "dcb-tooltip"
#define DESCRIPTION "dcb-description"

void
dcb_widgets_init (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  /* Naming the resource is what makes the linker take it from the static library. */
  g_resources_register (dcb_widgets_get_resource ());
  gtk_css_provider_load_from_resource (style, "/dcb/widgets/widgets.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_type_ensure (DCB_TYPE_BOARD_VIEW);
  g_type_ensure (DCB_TYPE_CARD_VIEW);
  g_type_ensure (DCB_TYPE_CHART_VIEW);
  g_type_ensure (DCB_TYPE_PICTURE);
  g_type_ensure (DCB_TYPE_SEAT_PANEL);
  g_type_ensure (DCB_TYPE_WRAP_LAYOUT);
  dcb_toolkit_mends_init ();
}

const DcbTheme *
dcb_current_theme (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  if (adw_style_manager_get_high_contrast (style))
    return dcb_theme_get (dark ? DCB_THEME_CONTRAST_DARK : DCB_THEME_CONTRAST);
  return dcb_theme_get (dark ? DCB_THEME_DARK : DCB_THEME_LIGHT);
}

void
dcb_widget_follow_theme (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
}

gboolean
dcb_widget_is_animated (GtkWidget *widget)
{
  gboolean animated;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animated, NULL);
  return animated;
}

void
dcb_widget_set_style (GtkWidget *widget, const char *style, gboolean on)
{
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, style);
}

void
dcb_widget_veil (GtkWidget *widget, gboolean veiled)
{
  gtk_widget_set_opacity (widget, veiled ? 0 : 1);
  gtk_widget_set_can_target (widget, !veiled);
}

void
dcb_widget_set_label (GtkWidget *widget, const char *label)
{
  /* A button is labelled by its child, which Orca would read out as well. */
  if (GTK_IS_BUTTON (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
dcb_widget_set_description (GtkWidget *widget, const char *description)
{
  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION, g_strdup (description), g_free);
  dcb_widget_restore_description (widget);
}

static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (G_OBJECT (widget), TOOLTIP));
  return TRUE;
}

void
dcb_widget_set_cheap_tooltip (GtkWidget *widget, const char *text)
{
  g_object_set_data_full (G_OBJECT (widget), TOOLTIP, g_strdup (text), g_free);
  g_signal_handlers_disconnect_by_func (widget, on_query_tooltip, NULL);
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (widget, text != NULL);
}

void
dcb_widget_restore_description (GtkWidget *widget)
{
  const char *description = g_object_get_data (G_OBJECT (widget), DESCRIPTION);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

void
dcb_widget_place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  int least;

  if (!gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, least) }, -1);
}

double
dcb_widget_density (GtkWidget *widget)
{
  graphene_matrix_t transform;

  if (!gtk_widget_compute_transform (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &transform))
    graphene_matrix_init_identity (&transform);
  return gtk_widget_get_scale_factor (widget) * (double) graphene_matrix_get_x_scale (&transform);
}

static GskRenderNode *
wrap_in_texture (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int stride = cairo_image_surface_get_stride (image), height = cairo_image_surface_get_height (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
wrap_in_recording (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_translate (cr, bounds->origin.x, bounds->origin.y);
  cairo_scale (cr, (double) bounds->size.width / cairo_image_surface_get_width (image),
               (double) bounds->size.height / cairo_image_surface_get_height (image));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* The cairo renderer converts every texture of a window for each frame, and the others do the same with recordings. */
GskRenderNode *
dcb_paint_once (GtkWidget *widget, int width, int height, const graphene_rect_t *bounds, DcbPainter paint,
                gconstpointer data)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (image);
  GskRenderNode *node;

  paint (cr, data);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  node = GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))
             ? wrap_in_recording (image, bounds)
             : wrap_in_texture (image, bounds);
  cairo_surface_destroy (image);
  return node;
}

gboolean
dcb_bin_focus_as_one_stop (GtkWidget *bin, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (bin) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
dcb_widget_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

double
dcb_widget_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font = pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return CLAMP (pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_SIZE, 1, MOST_TEXT_SCALE);
}

void
dcb_widget_measure_picture (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                            int *least_baseline, int *natural_baseline)
{
  int request[2];

  gtk_widget_get_size_request (widget, &request[GTK_ORIENTATION_HORIZONTAL], &request[GTK_ORIENTATION_VERTICAL]);
  *least = *natural = (int) ceil (MAX (request[orientation], 0) * dcb_widget_text_scale (widget));
}

cairo_t *
dcb_widget_begin_painting (GtkWidget *widget, GtkSnapshot *snapshot, DcbPoint *size)
{
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  double scale = dcb_widget_text_scale (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_scale (cr, scale, scale);
  *size = (DcbPoint){ width / scale, height / scale };
  return cr;
}
