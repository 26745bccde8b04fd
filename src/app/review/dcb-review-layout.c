/* Where the analysis stands: behind a tab, or beside the moves in a wide window. */
#include "dcb-review-private.h"

/* Room for the players, two columns and a large board. Large text needs more. */
enum
{
  LEAST_WIDE_PIXELS = 1500,
  WIDE_DIGITS = 160
};

static gboolean
is_wide (DcbReviewPage *self)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "0000000000");
  int ten_digits;

  pango_layout_get_pixel_size (layout, &ten_digits, NULL);
  return gtk_widget_get_width (GTK_WIDGET (self)) >= MAX (WIDE_DIGITS * ten_digits / 10, LEAST_WIDE_PIXELS);
}

static gboolean
rearrange (gpointer page)
{
  DcbReviewPage *self = page;
  g_autoptr (GtkWidget) analysis = g_object_ref (self->analysis);

  self->layout_timer = 0;
  self->wide = is_wide (self);
  gtk_stack_set_visible_child_name (self->tabs, "moves");
  adw_bin_set_child (ADW_BIN (gtk_widget_get_parent (analysis)), NULL);
  adw_bin_set_child (self->wide ? self->analysis_column : self->analysis_tab, analysis);
  gtk_widget_set_visible (GTK_WIDGET (self->analysis_column), self->wide);
  gtk_widget_set_visible (self->switcher, !self->wide);
  if (self->shown)
    dcb_review_refresh (self);
  return G_SOURCE_REMOVE;
}

void
dcb_review_fit_width (DcbReviewPage *self)
{
  /* Widgets must not move in the middle of a layout. */
  if (is_wide (self) != self->wide && self->layout_timer == 0)
    self->layout_timer = g_idle_add_full (G_PRIORITY_HIGH, rearrange, self, NULL);
}

gboolean
dcb_review_shows_analysis (DcbReviewPage *self)
{
  return self->wide || g_str_equal (gtk_stack_get_visible_child_name (self->tabs), "analysis");
}

void
dcb_review_reveal_analysis (DcbReviewPage *self)
{
  if (!self->wide)
    gtk_stack_set_visible_child_name (self->tabs, "analysis");
}
