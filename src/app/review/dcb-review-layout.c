#include "dcb-review-layout.h"

#define STAGE_ASPECT 1.2       /* a stage with the players beside its board is about this much wider than high */
#define MOST_PANEL_GROWTH 1.4  /* beyond which lines of text grow too long */
#define LEAST_PANEL_SHARE 0.35 /* of the height, below the stage */

/* In pixels, for text of the usual size. */
enum
{
  TABBED_FROM = 670,
  WIDE_FROM = 1500,
  USUAL_DIGITS_WIDTH = 94 /* of ten */
};

struct _DcbReviewLayout
{
  GtkLayoutManager parent_instance;
  gboolean stacked;
  gboolean may_stack; /* it asks for no more width than it would need then, so that its window can shrink that far */
};

G_DEFINE_FINAL_TYPE (DcbReviewLayout, dcb_review_layout, GTK_TYPE_LAYOUT_MANAGER)

static guint allocated_signal;

/* By the window's text, since a grand page's own is larger. */
DcbReviewForm
dcb_review_form_for (DcbPage *page)
{
  GtkWidget *widget = adw_bin_get_child (ADW_BIN (page));
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (gtk_widget_get_parent (GTK_WIDGET (page)), "0000000000");
  int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget), digits;

  if (width == 0)
    gtk_window_get_default_size (window, &width, &height);
  pango_layout_get_pixel_size (layout, &digits, NULL);
  digits = MAX (digits, USUAL_DIGITS_WIDTH);
  if (!dcb_page_is_narrow (page))
    return width >= WIDE_FROM * digits / USUAL_DIGITS_WIDTH ? DCB_REVIEW_WIDE : DCB_REVIEW_USUAL;
  return width >= MAX (TABBED_FROM * digits / USUAL_DIGITS_WIDTH, height) ? DCB_REVIEW_TABBED : DCB_REVIEW_STACKED;
}

void
dcb_review_layout_set_form (DcbReviewLayout *self, DcbReviewForm form)
{
  self->may_stack = form >= DCB_REVIEW_TABBED;
  self->stacked = form == DCB_REVIEW_STACKED;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}

static int
least_of (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* The children's heights are asked at their least widths, which holds for any other. */
static int
least_size (GtkWidget *child, GtkOrientation orientation)
{
  int width = least_of (child, GTK_ORIENTATION_HORIZONTAL, -1);

  return orientation == GTK_ORIENTATION_HORIZONTAL ? width : least_of (child, orientation, width);
}

static void
dcb_review_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *least, int *natural, int *least_baseline, int *natural_baseline)
{
  int stage = least_size (gtk_widget_get_first_child (widget), orientation);
  int panels = least_size (gtk_widget_get_last_child (widget), orientation);
  DcbReviewLayout *self = DCB_REVIEW_LAYOUT (layout);
  gboolean along = orientation == GTK_ORIENTATION_VERTICAL ? self->stacked : !self->may_stack;

  *least = *natural = along ? stage + panels : MAX (stage, panels);
}

static void
place_below (GtkWidget *stage, GtkWidget *panels, int width, int height)
{
  int least_stage = least_of (stage, GTK_ORIENTATION_VERTICAL, width);
  int wanted = MAX (height - least_stage - width / 2, (int) (LEAST_PANEL_SHARE * height));
  int below = MAX (least_of (panels, GTK_ORIENTATION_VERTICAL, width), MIN (wanted, height - least_stage));

  gtk_widget_size_allocate (stage, &(GtkAllocation){ 0, 0, width, height - below }, -1);
  gtk_widget_size_allocate (panels, &(GtkAllocation){ 0, height - below, width, below }, -1);
}

static void
place_beside (GtkWidget *stage, GtkWidget *panels, int width, int height)
{
  gboolean rtl = gtk_widget_get_direction (stage) == GTK_TEXT_DIR_RTL;
  int least = least_size (panels, GTK_ORIENTATION_HORIZONTAL);
  int least_stage = least_size (stage, GTK_ORIENTATION_HORIZONTAL);
  int spare = width - MAX (least_stage, (int) (STAGE_ASPECT * height));
  int beside = CLAMP (spare, least, (int) (MOST_PANEL_GROWTH * least));

  width = MAX (width, least_stage + beside);
  gtk_widget_size_allocate (stage, &(GtkAllocation){ rtl ? beside : 0, 0, width - beside, height }, -1);
  gtk_widget_size_allocate (panels, &(GtkAllocation){ rtl ? 0 : width - beside, 0, beside, height }, -1);
}

static void
dcb_review_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height, int baseline)
{
  (DCB_REVIEW_LAYOUT (layout)->stacked ? place_below : place_beside) (
      gtk_widget_get_first_child (widget), gtk_widget_get_last_child (widget), width, height);
  g_signal_emit (layout, allocated_signal, 0);
}

static GtkSizeRequestMode
dcb_review_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
dcb_review_layout_class_init (DcbReviewLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = dcb_review_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = dcb_review_layout_allocate;
  GTK_LAYOUT_MANAGER_CLASS (klass)->get_request_mode = dcb_review_layout_get_request_mode;
  allocated_signal =
      g_signal_new ("allocated", DCB_TYPE_REVIEW_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_review_layout_init (DcbReviewLayout *self)
{
}
