#include "dcb-card-view.h"

#include <glib/gi18n.h>

#include "dcb-card-painter.h"
#include "dcb-card-row.h"
#include "dcb-picture.h"
#include "dcb-reasons.h"
#include "dcb-widgets.h"

struct _DcbCardView
{
  GtkWidget parent_instance;
  GtkWidget *picture;
  GtkWidget *control; /* the picture, or a toggle button round it */
  DcbRules *rules;
  DcbCard card;
  int width;
  DcbCardUse use;
  gboolean selected, spent;
  char *name, *badge, *remark;
};

G_DEFINE_FINAL_TYPE (DcbCardView, dcb_card_view, GTK_TYPE_WIDGET)

static guint toggled_signal, pointed_signal;

static void
paint_badge (cairo_t *cr, const DcbTheme *theme, const char *badge, DcbPoint corner, gboolean at_left)
{
  double height = CLAMP (corner.y * 0.42, 13, 18);
  DcbTextStyle style = { height * 0.68, 0.5, .bold = TRUE };
  double width = MAX (height, dcb_measure_text (cr, badge, style).x + height * 0.4);

  corner.x = at_left ? width : corner.x;
  dcb_set_colour (cr, theme->ink, 1);
  dcb_path_rounded (cr, (DcbRect){ corner.x - width, corner.y - height, width, height }, height / 2);
  cairo_fill (cr);
  dcb_set_colour (cr, theme->paper, 1);
  dcb_paint_text (cr, badge, corner.x - width / 2, corner.y - height / 2, style);
}

static void
paint (cairo_t *cr, const DcbTheme *theme, double width, double height, GtkWidget *view)
{
  DcbCardView *self = DCB_CARD_VIEW (view);
  DcbCardLook look = (self->selected ? DCB_CARD_LOOK_SELECTED : 0) | (self->spent ? DCB_CARD_LOOK_SPENT : 0);
  double magnified = self->width == DCB_CARD_FITTED ? dcb_widget_text_scale (self->picture) : 1;

  /* A fitted card has the words that its real size has room for. */
  cairo_save (cr);
  cairo_scale (cr, 1 / magnified, 1 / magnified);
  dcb_paint_card (cr, theme, self->rules, self->card, look, DCB_CARD_MARGIN, DCB_CARD_MARGIN - 1,
                  self->width != DCB_CARD_FITTED ? self->width : width * magnified - 2 * DCB_CARD_MARGIN);
  cairo_restore (cr);
  if (self->badge == NULL)
    return;
  /* In a row, the next card may cover the other corner. Elsewhere the badge keeps clear of the caption. */
  if (DCB_IS_CARD_ROW (gtk_widget_get_parent (view)))
    paint_badge (cr, theme, self->badge, (DcbPoint){ width, height },
                 gtk_widget_get_direction (view) == GTK_TEXT_DIR_LTR);
  else
    paint_badge (cr, theme, self->badge, (DcbPoint){ width, height * 0.36 }, FALSE);
}

static void
refresh (DcbCardView *self)
{
  gboolean hidden = self->card == DCB_CARD_UNKNOWN;
  const char *name = hidden ? _ ("Face-down card") : dcb_variant_card_name (self->rules->variant, self->card);
  g_autofree char *label = g_strdup_printf (self->spent ? _ ("%s, spent") : "%s", name);
  g_autofree char *rule = hidden ? NULL : dcb_rules_explain_card (self->rules, self->card);
  const char *text = hidden ? "" : dcb_rules_card_text (self->rules, self->card);
  g_autofree char *meaning = hidden ? NULL : g_strjoin ("\n", rule, *text != '\0' ? text : NULL, NULL);
  g_autofree char *description =
      g_strjoin (". ", hidden ? "" : meaning, self->badge != NULL ? self->badge : self->remark, NULL);

  gtk_widget_set_tooltip_text (self->control, meaning);
  gtk_widget_queue_draw (self->picture);
  if (self->use == DCB_CARD_DECORATION)
    return;
  dcb_widget_set_label (self->control, self->name != NULL ? self->name : label);
  dcb_widget_set_description (self->control, description);
}

static void
on_toggled (DcbCardView *self, GtkToggleButton *button)
{
  if (self->selected == gtk_toggle_button_get_active (button))
    return;
  self->selected = !self->selected;
  gtk_widget_queue_draw (self->picture);
  g_signal_emit (self, toggled_signal, 0);
}

static void
on_enter (DcbCardView *self)
{
  g_signal_emit (self, pointed_signal, 0, TRUE);
}

static void
on_leave (DcbCardView *self)
{
  g_signal_emit (self, pointed_signal, 0, FALSE);
}

static void
follow (DcbCardView *self, GtkEventController *controller)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (controller, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static gboolean
dcb_card_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (DCB_CARD_VIEW (widget)->control);
}

static void
dcb_card_view_dispose (GObject *object)
{
  DcbCardView *self = DCB_CARD_VIEW (object);

  dcb_widget_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->rules, dcb_rules_unref);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->badge, g_free);
  g_clear_pointer (&self->remark, g_free);
  G_OBJECT_CLASS (dcb_card_view_parent_class)->dispose (object);
}

static void
dcb_card_view_class_init (DcbCardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_card_view_dispose;
  widget_class->grab_focus = dcb_card_view_grab_focus;
  toggled_signal = g_signal_new ("toggled", DCB_TYPE_CARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  pointed_signal = g_signal_new ("pointed", DCB_TYPE_CARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                                 G_TYPE_BOOLEAN);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "cardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dcb_card_view_init (DcbCardView *self)
{
}

static GtkWidget *
make_picture (int width, const char *label)
{
  if (width == DCB_CARD_FITTED)
    return dcb_picture_new (-1, -1, label);
  return dcb_picture_new (width + 2 * DCB_CARD_MARGIN, (int) (width * DCB_CARD_ASPECT) + 2 * DCB_CARD_MARGIN, label);
}

static GtkWidget *
make (const DcbRules *rules, DcbCard card, int width, DcbCardUse use)
{
  GtkAlign align = width == DCB_CARD_FITTED ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER;
  DcbCardView *self = g_object_new (DCB_TYPE_CARD_VIEW, "halign", align, "valign", align, NULL);
  gboolean toggle = use == DCB_CARD_TOGGLE;

  self->rules = rules != NULL ? dcb_rules_ref (rules) : NULL;
  self->card = card;
  self->width = width;
  self->use = use;
  self->picture = make_picture (width, toggle || use == DCB_CARD_DECORATION ? NULL : "");
  gtk_widget_set_focusable (self->picture, use == DCB_CARD_FOCUSABLE);
  self->control = toggle ? gtk_toggle_button_new () : self->picture;
  dcb_picture_set_owner_painter (DCB_PICTURE (self->picture), paint, GTK_WIDGET (self));
  if (toggle)
    {
      gtk_button_set_child (GTK_BUTTON (self->control), self->picture);
      gtk_widget_set_cursor_from_name (self->control, "pointer");
      g_signal_connect_object (self->control, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
    }
  gtk_widget_set_parent (self->control, GTK_WIDGET (self));
  refresh (self);
  return GTK_WIDGET (self);
}

GtkWidget *
dcb_card_view_new (const DcbRules *rules, DcbCard card, int width)
{
  return make (rules, card, width, DCB_CARD_NAMED);
}

GtkWidget *
dcb_card_view_new_toggle (const DcbRules *rules, DcbCard card, int width)
{
  return make (rules, card, width, DCB_CARD_TOGGLE);
}

GtkWidget *
dcb_card_view_new_fitted (const DcbRules *rules, DcbCard card, DcbCardUse use)
{
  DcbCardView *self = DCB_CARD_VIEW (make (rules, card, DCB_CARD_FITTED, use));

  /* The focus stays on the board, and only the keyboard's points at a card. */
  gtk_widget_set_focus_on_click (self->control, FALSE);
  if (card != DCB_CARD_UNKNOWN)
    follow (self, gtk_event_controller_motion_new ());
  if (use >= DCB_CARD_FOCUSABLE)
    follow (self, gtk_event_controller_focus_new ());
  return GTK_WIDGET (self);
}

static void
paint_gap (cairo_t *cr, const DcbTheme *theme, double width, double height, gpointer data)
{
  static const double dash[] = { 3, 4 };

  dcb_set_colour (cr, theme->soft_ink, 0.45);
  dcb_path_rounded (cr, (DcbRect){ 3.5, 2.5, width - 7, height - 7 }, width / 12);
  cairo_set_dash (cr, dash, 2, 0);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

GtkWidget *
dcb_card_gap_new (int width)
{
  GtkWidget *gap = make_picture (width, NULL);

  dcb_picture_set_painter (DCB_PICTURE (gap), paint_gap, NULL, NULL);
  return gap;
}

DcbCard
dcb_card_view_get_card (DcbCardView *self)
{
  return self->card;
}

gboolean
dcb_card_view_get_selected (DcbCardView *self)
{
  return self->selected;
}

void
dcb_card_view_set_selected (DcbCardView *self, gboolean selected)
{
  if (self->selected == !!selected)
    return;
  self->selected = !!selected;
  if (self->control != self->picture)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->control), selected);
  gtk_widget_queue_draw (self->picture);
}

void
dcb_card_view_set_spent (DcbCardView *self, gboolean spent)
{
  if (self->spent == spent)
    return;
  self->spent = spent;
  refresh (self);
}

void
dcb_card_view_set_badge (DcbCardView *self, const char *badge)
{
  if (g_strcmp0 (self->badge, badge) == 0)
    return;
  g_free (self->badge);
  self->badge = g_strdup (badge);
  refresh (self);
}

void
dcb_card_view_set_name (DcbCardView *self, const char *name)
{
  if (g_strcmp0 (self->name, name) == 0)
    return;
  g_free (self->name);
  self->name = g_strdup (name);
  refresh (self);
}

void
dcb_card_view_set_remark (DcbCardView *self, const char *remark)
{
  g_free (self->remark);
  self->remark = g_strdup (remark);
  refresh (self);
}
