#include "dcb-text-view.h"

typedef struct
{
  gboolean just_allocated;
} DcbTextViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (DcbTextView, dcb_text_view, GTK_TYPE_TEXT_VIEW)

/* A text view may ask for a new size while it is being given one. GTK loses the request at the first ancestor that it
 * is laying out just then, and paints none of those below that it had passed over. */
static void
after_layout (DcbTextView *self)
{
  DcbTextViewPrivate *own = dcb_text_view_get_instance_private (self);

  if (!own->just_allocated)
    return;
  own->just_allocated = FALSE;
  for (GtkWidget *above = gtk_widget_get_parent (GTK_WIDGET (self)); !GTK_IS_ROOT (above);
       above = gtk_widget_get_parent (above))
    gtk_widget_queue_allocate (above);
}

static void
dcb_text_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbTextViewPrivate *own = dcb_text_view_get_instance_private (DCB_TEXT_VIEW (widget));

  GTK_WIDGET_CLASS (dcb_text_view_parent_class)->size_allocate (widget, width, height, baseline);
  own->just_allocated = TRUE;
}

static gboolean
thaw (gpointer object)
{
  g_object_thaw_notify (object);
  return G_SOURCE_REMOVE;
}

/* A text view may also learn its height while it is painted. Its scrollbar must not hear of that before the frame is
 * over, or GTK warns and leaves it out. */
static void
dcb_text_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (widget));

  g_object_freeze_notify (G_OBJECT (down));
  GTK_WIDGET_CLASS (dcb_text_view_parent_class)->snapshot (widget, snapshot);
  g_idle_add_full (G_PRIORITY_HIGH, thaw, g_object_ref (down), g_object_unref);
}

static void
dcb_text_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (dcb_text_view_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (after_layout), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
dcb_text_view_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), after_layout, widget);
  GTK_WIDGET_CLASS (dcb_text_view_parent_class)->unrealize (widget);
}

static void
dcb_text_view_class_init (DcbTextViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->size_allocate = dcb_text_view_size_allocate;
  GTK_WIDGET_CLASS (klass)->snapshot = dcb_text_view_snapshot;
  GTK_WIDGET_CLASS (klass)->realize = dcb_text_view_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = dcb_text_view_unrealize;
}

static void
dcb_text_view_init (DcbTextView *self)
{
  g_object_set (self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "left-margin", DCB_TEXT_SIDE_MARGIN,
                "right-margin", DCB_TEXT_SIDE_MARGIN, "top-margin", DCB_TEXT_END_MARGIN, "bottom-margin",
                DCB_TEXT_END_MARGIN, NULL);
}
