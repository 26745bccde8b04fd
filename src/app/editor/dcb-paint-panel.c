/* A board and the tools to paint on it. */
#include <glib/gi18n.h>

#include "dcb-board-view.h"
#include "dcb-brush.h"
#include "dcb-compat.h"
#include "dcb-editor-panels.h"
#include "dcb-number-entry.h"

enum
{
  FIRST_POINTS = 3
};

struct _DcbPaintPanel
{
  DcbPanel parent_instance;
  GtkWidget *tools, *values, *points_box, *points, *symmetry, *hint, *board, *tally;
  DcbBrush brush;
};

G_DEFINE_FINAL_TYPE (DcbPaintPanel, dcb_paint_panel, DCB_TYPE_PANEL)

static DcbDesign *
design_of (DcbPaintPanel *self)
{
  return dcb_panel_get_design (DCB_PANEL (self));
}

static char *
hint_for (const DcbBrush *brush, const DcbGrid *grid)
{
  static const char *const hints[] = {
    [DCB_PAINT_SHAPE] = N_ (
        "Click or sweep over boxes to cut them out, or over lines to have them drawn at the start. Click again to take it back."),
    [DCB_PAINT_VALUES] =
        N_ ("Click or sweep over boxes to give them that many points. Click again to make them worth 1."),
    [DCB_PAINT_REGION] = N_ ("Click or sweep over the lines that this card leaves, or over boxes for all four sides."),
  };
  DcbSymmetry possible = dcb_symmetry_on (brush->symmetry, grid);

  if (possible == brush->symmetry)
    return g_strdup (_ (hints[brush->kind]));
  return g_strdup_printf (_ ("Only a square board can take a quarter turn, so this paints as “%s”."),
                          dcb_symmetry_label (possible));
}

static char *
tally_of (const DcbVariant *variant)
{
  int boxes = 0, points = 0;
  g_autofree char *box_count = NULL;
  g_autofree char *point_count = NULL;
  DcbBoard board;
  DcbBoxes all;

  dcb_board_init (&board, variant);
  all = dcb_grid_move_boxes (&board.grid, &board.boxes, &dcb_largest_grid);
  DCB_FOR_EACH_BOX (box, &all, DCB_MAX_WORDS)
    {
      boxes++;
      points += variant->worth[box];
    }
  box_count = g_strdup_printf (ngettext ("%d box", "%d boxes", boxes), boxes);
  point_count = g_strdup_printf (ngettext ("%d point in all", "%d points in all", ABS (points)), points);
  return g_strjoin (" · ", box_count, point_count, NULL);
}

static void
refresh (DcbPanel *panel, DcbDesign *design)
{
  DcbPaintPanel *self = DCB_PAINT_PANEL (panel);
  const DcbVariant *variant = dcb_design_get_variant (design);
  DcbGrid grid = dcb_grid_make (variant->settings.columns, variant->settings.rows);
  DcbOverlay overlay = { .previewing = self->brush.kind == DCB_PAINT_REGION };
  g_autofree char *hint = hint_for (&self->brush, &grid);
  g_autofree char *tally = tally_of (variant);

  if (overlay.previewing)
    overlay.preview = dcb_grid_move_lines (&dcb_largest_grid, &variant->own[self->brush.card].region, &grid);
  gtk_widget_set_visible (self->tools, !overlay.previewing);
  gtk_widget_set_visible (self->tally, !overlay.previewing);
  gtk_widget_set_visible (self->points_box, self->brush.kind == DCB_PAINT_VALUES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "paint.clear", dcb_brush_has_painted (&self->brush, variant));
  gtk_label_set_text (GTK_LABEL (self->hint), hint);
  gtk_label_set_text (GTK_LABEL (self->tally), tally);
  dcb_board_view_show_variant (DCB_BOARD_VIEW (self->board), variant, &overlay);
}

void
dcb_paint_panel_set_card (DcbPaintPanel *self, DcbCard card)
{
  self->brush.kind = DCB_PAINT_REGION;
  self->brush.card = card;
}

static void
on_tool (DcbPaintPanel *self)
{
  if (dcb_panel_is_refreshing (DCB_PANEL (self)))
    return;
  if (self->brush.kind != DCB_PAINT_REGION)
    self->brush.kind =
        gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->values)) ? DCB_PAINT_VALUES : DCB_PAINT_SHAPE;
  self->brush.points = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->points));
  self->brush.symmetry = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->symmetry));
  dcb_panel_refresh (DCB_PANEL (self));
}

/* A digit chooses the points, and a minus turns them round, without leaving the board. */
static gboolean
on_key (DcbPaintPanel *self, guint key, guint code, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (key);
  g_autofree char *said = NULL;

  if (self->brush.kind != DCB_PAINT_VALUES || state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !(g_unichar_isdigit (typed) || typed == '-'))
    return GDK_EVENT_PROPAGATE;
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->points),
                             typed == '-' ? -self->brush.points : g_unichar_digit_value (typed));
  said = g_strdup_printf (ngettext ("Painting %d point", "Painting %d points", ABS (self->brush.points)),
                          self->brush.points);
  dcb_announce (GTK_WIDGET (self), said);
  return GDK_EVENT_STOP;
}

static gboolean
on_board_event (DcbPaintPanel *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    dcb_brush_begin_stroke (&self->brush, design_of (self));
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL || type == GDK_KEY_PRESS)
    dcb_brush_end_stroke (&self->brush);
  return GDK_EVENT_PROPAGATE;
}

static void
on_line (DcbPaintPanel *self, DcbLine line)
{
  dcb_brush_touch_line (&self->brush, design_of (self), line);
}

static void
on_box (DcbPaintPanel *self, int box)
{
  dcb_brush_touch_box (&self->brush, design_of (self), box);
}

static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbPaintPanel *self = DCB_PAINT_PANEL (widget);

  if (gtk_widget_get_mapped (widget))
    dcb_brush_clear (&self->brush, design_of (self));
}

static void
dcb_paint_panel_class_init (DcbPaintPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  DCB_PANEL_CLASS (klass)->refresh = refresh;
  gtk_widget_class_install_action (widget_class, "paint.clear", NULL, clear);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/editor/dcb-paint-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, tools);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, values);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, points_box);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, points);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, symmetry);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, board);
  gtk_widget_class_bind_template_child (widget_class, DcbPaintPanel, tally);
  gtk_widget_class_bind_template_callback (widget_class, on_tool);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_line);
  gtk_widget_class_bind_template_callback (widget_class, on_box);
}

static void
dcb_paint_panel_init (DcbPaintPanel *self)
{
  GtkEventController *strokes = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->brush.points = FIRST_POINTS;
  dcb_number_entry_set_up (self->points, -DCB_MAX_WORTH, DCB_MAX_WORTH, FALSE);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->points), FIRST_POINTS);
  for (int symmetry = 0; symmetry < DCB_SYMMETRIES; symmetry++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (self->symmetry))),
                            dcb_symmetry_label (symmetry));
  dcb_board_view_set_mode (DCB_BOARD_VIEW (self->board), DCB_BOARD_MODE_EDIT);
  gtk_event_controller_set_propagation_phase (strokes, GTK_PHASE_CAPTURE);
  g_signal_connect_object (strokes, "event", G_CALLBACK (on_board_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->board, strokes);
}
