#include "dcb-page-layout.h"

#include "dcb-page.h"
#include "dcb-widgets.h"

enum
{
  NARROWEST = 350, /* a window of 360 pixels may need some for its frame */
  GRAND_HEIGHT = 900,
  AMPLE_WIDTH = 8000
};

struct _DcbPageLayout
{
  GtkLayoutManager parent_instance;
  int usual_width; /* the least that the usual form took, when it was last measured */
  guint refit;
};

G_DEFINE_FINAL_TYPE (DcbPageLayout, dcb_page_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkWidget *
page_of (DcbPageLayout *self)
{
  return gtk_layout_manager_get_widget (GTK_LAYOUT_MANAGER (self));
}

/* The window's, since a grand page's own text is larger. */
static double
text_scale (GtkWidget *page)
{
  return dcb_widget_text_scale (gtk_widget_get_parent (page));
}

static gboolean
suits_narrow (DcbPageLayout *self, int width)
{
  int below = DCB_PAGE_GET_CLASS (page_of (self))->narrow_below;

  return below > 0 && width < MAX (self->usual_width, below * text_scale (page_of (self)));
}

/* How many times over it has room to be grand. */
static int
count_grand (GtkWidget *page, int width, int height)
{
  int from = DCB_PAGE_GET_CLASS (page)->grand_from;

  return from > 0 ? (int) (MIN ((double) width / from, (double) height / GRAND_HEIGHT) / text_scale (page)) : 0;
}

static void
fit (DcbPageLayout *self, int width, int height)
{
  GtkWidget *page = page_of (self);
  gboolean narrow = suits_narrow (self, width);

  dcb_widget_set_style (page, "grand", count_grand (page, width, height) > 0);
  if (narrow == dcb_page_is_narrow (DCB_PAGE (page)))
    return;
  dcb_widget_set_style (page, "narrow", narrow);
  g_object_notify (G_OBJECT (page), "narrow");
}

static gboolean
refit (gpointer data)
{
  DcbPageLayout *self = data;

  self->refit = 0;
  fit (self, gtk_widget_get_width (page_of (self)), gtk_widget_get_height (page_of (self)));
  return G_SOURCE_REMOVE;
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *layout, GtkWidget *page)
{
  return gtk_widget_get_request_mode (adw_bin_get_child (ADW_BIN (page)));
}

/* With no width given, the least height must be that of any width, but a grid answers for its narrowest. */
static void
measure_height (GtkWidget *child, int width, int *least, int *natural)
{
  int when_wide;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, least, natural, NULL, NULL);
  if (width >= 0)
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, AMPLE_WIDTH, &when_wide, NULL, NULL, NULL);
  *least = MIN (*least, when_wide);
}

/* A page that can turn narrow lets the window shrink to where it does. */
static void
measure (GtkLayoutManager *layout, GtkWidget *page, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (page));

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    measure_height (child, for_size >= 0 ? MAX (for_size, *least) : -1, least, natural);
  else if (DCB_PAGE_GET_CLASS (page)->narrow_below > 0 && !dcb_page_is_narrow (DCB_PAGE (page)))
    {
      if (!gtk_widget_has_css_class (page, "grand"))
        DCB_PAGE_LAYOUT (layout)->usual_width = *least;
      *least = MIN (*least, NARROWEST);
    }
}

static void
allocate (GtkLayoutManager *layout, GtkWidget *page, int width, int height, int baseline)
{
  DcbPageLayout *self = DCB_PAGE_LAYOUT (layout);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (page));
  int grand = count_grand (page, width, height), zoom = MAX (grand, 1), least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_allocate (child, MAX (width / zoom, least), height / zoom, -1,
                       gsk_transform_scale (NULL, (float) zoom, (float) zoom));
  /* Sizes must not change in the middle of a layout. */
  if (self->refit == 0 && (dcb_page_is_narrow (DCB_PAGE (page)) != suits_narrow (self, width) ||
                           gtk_widget_has_css_class (page, "grand") != (grand > 0)))
    self->refit = g_idle_add_full (G_PRIORITY_HIGH, refit, self, NULL);
}

/* So that the first frame has the right form already. */
static void
root (GtkLayoutManager *layout)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (gtk_layout_manager_get_widget (layout)));
  int width = gtk_widget_get_width (window), height = gtk_widget_get_height (window);

  if (width == 0)
    gtk_window_get_default_size (GTK_WINDOW (window), &width, &height);
  fit (DCB_PAGE_LAYOUT (layout), width, height);
}

static void
unroot (GtkLayoutManager *layout)
{
  g_clear_handle_id (&DCB_PAGE_LAYOUT (layout)->refit, g_source_remove);
}

static void
dcb_page_layout_class_init (DcbPageLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
  layout_class->root = root;
  layout_class->unroot = unroot;
}

static void
dcb_page_layout_init (DcbPageLayout *self)
{
}
