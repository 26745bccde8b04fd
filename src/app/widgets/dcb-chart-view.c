#include "dcb-chart-view.h"

#include <math.h>

#include "dcb-widgets.h"

struct _DcbChartView
{
  GtkWidget parent_instance;
  DcbChart *chart;
  int series, index; /* the keyboard's point */
};

G_DEFINE_FINAL_TYPE (DcbChartView, dcb_chart_view, GTK_TYPE_WIDGET)

static guint chosen_signal;

static gboolean
hit (DcbChartView *self, double x, double y, int *series, int *index)
{
  double scale = dcb_widget_text_scale (GTK_WIDGET (self));

  return self->chart != NULL && dcb_chart_hit (self->chart, gtk_widget_get_width (GTK_WIDGET (self)) / scale,
                                               gtk_widget_get_height (GTK_WIDGET (self)) / scale,
                                               (DcbPoint){ x / scale, y / scale }, series, index);
}

static char *
describe_point (DcbChartView *self, int series, int index)
{
  g_autofree char *point = dcb_chart_describe_point (self->chart, series, index);
  const char *name = dcb_chart_series (self->chart, series)->name;

  if (self->chart->kind == DCB_CHART_HEAT)
    return g_strdup_printf ("%s %s — %s %s", self->chart->y_label, name, self->chart->x_label, point);
  return self->chart->series->len > 1 ? g_strjoin (" — ", name, point, NULL) : g_steal_pointer (&point);
}

static void
on_released (DcbChartView *self, int presses, double x, double y)
{
  if (hit (self, x, y, &self->series, &self->index))
    g_signal_emit (self, chosen_signal, 0, self->series, self->index);
}

static gboolean
on_key (DcbChartView *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
  g_autofree char *words = NULL;
  int count;

  if (self->chart == NULL || self->chart->series->len == 0 || (across == 0 && down == 0 && !enter))
    return FALSE;
  self->series = CLAMP (self->series + down, 0, (int) self->chart->series->len - 1);
  count = (int) dcb_chart_series (self->chart, self->series)->points->len;
  if (count == 0)
    return TRUE;
  self->index = CLAMP (self->index + across, 0, count - 1);
  words = describe_point (self, self->series, self->index);
  dcb_widget_set_description (GTK_WIDGET (self), words);
  dcb_chart_view_set_cursor (self, dcb_chart_point (self->chart, self->series, self->index)->x);
  if (enter)
    g_signal_emit (self, chosen_signal, 0, self->series, self->index);
  return TRUE;
}

static gboolean
dcb_chart_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  DcbChartView *self = DCB_CHART_VIEW (widget);
  g_autofree char *words = NULL;
  int series, index;

  if (keyboard || !hit (self, x, y, &series, &index))
    return FALSE;
  words = describe_point (self, series, index);
  gtk_tooltip_set_text (tooltip, words);
  return TRUE;
}

static void
dcb_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbChartView *self = DCB_CHART_VIEW (widget);
  DcbPoint size;
  cairo_t *cr;

  if (self->chart == NULL)
    return;
  cr = dcb_widget_begin_painting (widget, snapshot, &size);
  dcb_paint_chart (cr, dcb_current_theme (), self->chart, size.x, size.y);
  cairo_destroy (cr);
}

static int
fit_height (DcbChartView *self, int width)
{
  double scale = dcb_widget_text_scale (GTK_WIDGET (self));
  int usual;

  gtk_widget_get_size_request (GTK_WIDGET (self), NULL, &usual);
  return self->chart != NULL ? (int) ceil (scale * dcb_chart_fit_height (self->chart, width / scale, usual)) : 0;
}

static GtkSizeRequestMode
dcb_chart_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
dcb_chart_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                        int *least_baseline, int *natural_baseline)
{
  int fitted = orientation == GTK_ORIENTATION_VERTICAL
                   ? fit_height (DCB_CHART_VIEW (widget), for_size < 0 ? G_MAXINT16 : for_size)
                   : 0;

  dcb_widget_measure_picture (widget, orientation, for_size, least, natural, least_baseline, natural_baseline);
  *least = *natural = MAX (*least, fitted);
}

static void
dcb_chart_view_finalize (GObject *object)
{
  dcb_chart_free (DCB_CHART_VIEW (object)->chart);
  G_OBJECT_CLASS (dcb_chart_view_parent_class)->finalize (object);
}

static void
dcb_chart_view_class_init (DcbChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = dcb_chart_view_finalize;
  widget_class->snapshot = dcb_chart_view_snapshot;
  widget_class->get_request_mode = dcb_chart_view_get_request_mode;
  widget_class->measure = dcb_chart_view_measure;
  widget_class->query_tooltip = dcb_chart_view_query_tooltip;
  chosen_signal = g_signal_new ("point-chosen", DCB_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  gtk_widget_class_set_css_name (widget_class, "chartview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
dcb_chart_view_init (DcbChartView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, keys);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_size_request (widget, 180, 100);
  dcb_widget_follow_theme (widget);
}

GtkWidget *
dcb_chart_view_new (void)
{
  return g_object_new (DCB_TYPE_CHART_VIEW, NULL);
}

void
dcb_chart_view_set_chart (DcbChartView *self, DcbChart *chart)
{
  g_autofree char *text = chart != NULL ? dcb_chart_to_text (chart) : g_strdup ("");
  int width = gtk_widget_get_width (GTK_WIDGET (self)), height = fit_height (self, width);

  dcb_chart_free (self->chart);
  self->chart = chart;
  if (width == 0 || fit_height (self, width) != height)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), chart != NULL);
  if (chart != NULL)
    dcb_widget_set_label (GTK_WIDGET (self), chart->title);
  dcb_widget_set_description (GTK_WIDGET (self), text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const DcbChart *
dcb_chart_view_get_chart (DcbChartView *self)
{
  return self->chart;
}

void
dcb_chart_view_set_cursor (DcbChartView *self, double x)
{
  if (self->chart == NULL)
    return;
  self->chart->has_cursor = TRUE;
  self->chart->cursor = x;
  self->chart->cursor_series = self->series;
  /* The arrow keys go on from there. */
  for (guint i = 0;
       self->series < (int) self->chart->series->len && i < dcb_chart_series (self->chart, self->series)->points->len;
       i++)
    if (dcb_chart_point (self->chart, self->series, (int) i)->x <= x)
      self->index = (int) i;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
