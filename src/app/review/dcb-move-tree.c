/* Only the rows in sight are widgets. GtkListView would keep two hundred, and bind them all anew at each jump. */
#include "dcb-move-tree.h"

#include <math.h>

#include "dcb-move-rows.h"
#include "dcb-widgets.h"

enum
{
  INDENT = 14,
  MOST_INDENTS = 8,
  ROWS_PER_NOTCH = 3,
  ROWS_PER_PAGE = 10,
  LEAST_ROWS = 3,
  LEAST_WIDTH = 150,
  EMBLEM = 12,  /* pixels; the labels' padding leaves room for it */
  EXPANDER = 24 /* likewise, at their other end */
};

struct _DcbMoveTree
{
  GtkWidget parent_instance;
  DcbStudy *study;
  DcbMoveRows list;
  const DcbNode *followed; /* only compared: the cursor that was last brought into sight */
  int page;                /* how many rows fit */
  guint refit;
  GtkAdjustment *scroll; /* in rows */
  GtkWidget *bar;
  GPtrArray *labels; /* for the rows from the first in sight */
  int row_height;
  GMenuModel *menu;
  GtkWidget *popover; /* NULL until it is wanted */
};

G_DEFINE_FINAL_TYPE (DcbMoveTree, dcb_move_tree, GTK_TYPE_WIDGET)

static int
count_rows (DcbMoveTree *self)
{
  return self->list.rows != NULL ? (int) self->list.rows->len : 0;
}

/* The turn on show has one at its end, where other rows repeat their mark, which a long turn's words may cut off. */
static gboolean
has_expander (DcbMoveTree *self, const DcbMoveRow *row)
{
  return row->kind == DCB_ROW_OPEN_TURN ||
         (row == dcb_move_rows_at (&self->list, self->list.current) && dcb_move_row_can_open (row));
}

static void
fill_label (DcbMoveTree *self, GtkWidget *label, int index)
{
  const DcbMoveRow *row = dcb_move_rows_at (&self->list, index);
  int depth = row->turn != NULL ? row->turn->depth : 0;
  g_autofree char *caption = dcb_move_row_caption (row, self->study);
  g_autofree char *markup = dcb_move_row_markup (row, self->study);

  if (!g_str_equal (markup, gtk_label_get_label (GTK_LABEL (label))))
    gtk_label_set_markup (GTK_LABEL (label), markup);
  dcb_widget_set_label (label, caption);
  dcb_widget_set_description (
      label, row->turn == NULL ? ""
                               : dcb_game_player_name (self->study->game,
                                                       row->kind == DCB_ROW_MOVE ? row->node->seat : row->turn->seat));
  gtk_widget_set_margin_start (label, INDENT * MIN (depth, MOST_INDENTS));
  dcb_widget_set_style (label, "current", index == self->list.current);
  dcb_widget_set_style (label, "variation", depth > 0);
  dcb_widget_set_style (label, "opened", row->kind >= DCB_ROW_OPEN_TURN);
  dcb_widget_set_style (label, "signed",
                        has_expander (self, row) || dcb_move_row_mark (row, self->study) != DCB_MARK_NONE);
  dcb_widget_set_style (label, "single", row->kind == DCB_ROW_MOVE);
}

static int
first_in_sight (DcbMoveTree *self)
{
  return (int) lround (gtk_adjustment_get_value (self->scroll));
}

static GtkWidget *
label_at (DcbMoveTree *self, guint place)
{
  while (self->labels->len <= place)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                       "single-line-mode", TRUE, NULL);

      gtk_widget_insert_before (label, GTK_WIDGET (self), self->bar);
      g_ptr_array_add (self->labels, label);
    }
  return self->labels->pdata[place];
}

static void
dcb_move_tree_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                       int *least_baseline, int *natural_baseline)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, "0");

  pango_layout_get_pixel_size (layout, NULL, &self->row_height);
  self->row_height += self->row_height / 3;
  *least = *natural = orientation == GTK_ORIENTATION_VERTICAL ? LEAST_ROWS * self->row_height : LEAST_WIDTH;
}

static void
fill_labels (DcbMoveTree *self)
{
  int count = MIN (self->page + 1, count_rows (self) - first_in_sight (self));

  for (int i = 0; i < MAX (count, (int) self->labels->len); i++)
    {
      gtk_widget_set_visible (label_at (self, i), i < count);
      if (i < count)
        fill_label (self, label_at (self, i), first_in_sight (self) + i);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* With `follow`, brings the current row and its neighbours into sight. */
static void
scroll_to_fit (DcbMoveTree *self, gboolean follow)
{
  int first = first_in_sight (self);
  int page = self->page;

  follow = follow && page > 0;

  if (follow && (self->list.current < first || self->list.current >= first + page))
    first = self->list.current - page / 2;
  else if (follow && page > 4)
    first = CLAMP (first, self->list.current - page + 3, self->list.current - 1);
  g_signal_handlers_block_by_func (self->scroll, fill_labels, self);
  gtk_adjustment_configure (self->scroll, first, 0, MAX (count_rows (self), page), 1, page, page);
  g_signal_handlers_unblock_by_func (self->scroll, fill_labels, self);
  fill_labels (self);
}

static gboolean
refit (gpointer data)
{
  DCB_MOVE_TREE (data)->refit = 0;
  scroll_to_fit (data, TRUE);
  return G_SOURCE_REMOVE;
}

static void
dcb_move_tree_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int bar_width, least;

  /* Labels must not change in the middle of a layout. */
  if (self->page != height / self->row_height && self->refit == 0)
    self->refit = g_idle_add_full (G_PRIORITY_HIGH, refit, self, NULL);
  self->page = height / self->row_height;
  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
  gtk_widget_measure (self->bar, GTK_ORIENTATION_HORIZONTAL, -1, &bar_width, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->bar, &(GtkAllocation){ rtl ? 0 : width - bar_width, 0, bar_width, height }, -1);
  for (int i = 0; i < (int) self->labels->len && gtk_widget_get_visible (self->labels->pdata[i]); i++)
    {
      int least_width;

      gtk_widget_measure (self->labels->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      gtk_widget_measure (self->labels->pdata[i], GTK_ORIENTATION_VERTICAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_size_allocate (self->labels->pdata[i],
                                &(GtkAllocation){ rtl ? bar_width : 0, i * self->row_height,
                                                  MAX (least_width, width - bar_width), MAX (least, self->row_height) },
                                -1);
    }
}

static gboolean
is_rtl (DcbMoveTree *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

static void
paint_expander (DcbMoveTree *self, cairo_t *cr, double x, double y, gboolean open)
{
  cairo_translate (cr, x, y);
  cairo_rotate (cr, open ? G_PI_2 : is_rtl (self) ? G_PI : 0);
  cairo_move_to (cr, -2, -4);
  cairo_line_to (cr, 2, 0);
  cairo_line_to (cr, -2, 4);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

/* Whose turn it is shows by shape as well as colour. */
static void
paint_signs (DcbMoveTree *self, GtkSnapshot *snapshot, GtkWidget *label, const DcbMoveRow *row)
{
  graphene_rect_t bounds;
  graphene_point_t middle;
  DcbMark mark = dcb_move_row_mark (row, self->study);
  double outwards = is_rtl (self) ? -1 : 1, end;
  cairo_t *cr;

  if (row->turn == NULL || !gtk_widget_compute_bounds (label, GTK_WIDGET (self), &bounds))
    return;
  graphene_rect_get_center (&bounds, &middle);
  end = middle.x + outwards * (bounds.size.width - EXPANDER) / 2;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (row->kind != DCB_ROW_MOVE)
    dcb_paint_emblem (cr, dcb_current_theme (), self->study->game->players[row->turn->seat].colour,
                      middle.x - outwards * (bounds.size.width / 2 - EMBLEM - 1), middle.y, EMBLEM / 2.0);
  dcb_set_colour (cr, dcb_current_theme ()->ink, 0.9);
  if (has_expander (self, row))
    paint_expander (self, cr, end, middle.y, row->kind == DCB_ROW_OPEN_TURN);
  else if (mark != DCB_MARK_NONE)
    dcb_paint_text (cr, dcb_marks[mark].symbol, end, middle.y, (DcbTextStyle){ EMBLEM + 1, 0.5, .bold = TRUE });
  cairo_destroy (cr);
}

static void
dcb_move_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);

  GTK_WIDGET_CLASS (dcb_move_tree_parent_class)->snapshot (widget, snapshot);
  for (int i = 0; i < (int) self->labels->len && gtk_widget_get_visible (self->labels->pdata[i]); i++)
    paint_signs (self, snapshot, self->labels->pdata[i], dcb_move_rows_at (&self->list, first_in_sight (self) + i));
}

void
dcb_move_tree_show (DcbMoveTree *self, DcbStudy *study, DcbStudyChange change)
{
  int before = self->list.current;

  self->study = study;
  dcb_move_rows_update (&self->list, study, change);
  scroll_to_fit (self, study->cursor != self->followed || ABS (self->list.current - before) == 1);
  self->followed = study->cursor;
}

void
dcb_move_tree_set_menu (DcbMoveTree *self, GMenuModel *menu)
{
  g_set_object (&self->menu, menu);
}

/* `move` may be NULL. */
static void
choose (DcbMoveTree *self, const DcbMoveRow *row, const DcbNode *move)
{
  if (row->kind == DCB_ROW_MOVE)
    dcb_study_go_in_turn (self->study, (DcbNode *) row->node);
  else
    dcb_study_go_to_turn (self->study, (DcbNode *) (move != NULL ? move : row->node), move != NULL);
}

static const DcbNode *
move_under (DcbMoveTree *self, const DcbMoveRow *row, GtkWidget *label, double x, double y)
{
  graphene_point_t at;
  int left, top, index;

  if (!gtk_widget_compute_point (GTK_WIDGET (self), label, &GRAPHENE_POINT_INIT ((float) x, (float) y), &at))
    return NULL;
  gtk_label_get_layout_offsets (GTK_LABEL (label), &left, &top);
  if (!pango_layout_xy_to_index (gtk_label_get_layout (GTK_LABEL (label)), ((int) at.x - left) * PANGO_SCALE,
                                 PANGO_SCALE, &index, NULL))
    return NULL;
  return dcb_move_row_move_at (row, self->study, index);
}

/* Shows the row at that place, with the move there as its subject. A click on its expander opens it, and so does a
 * double click. FALSE if there is no row. */
static gboolean
choose_at (DcbMoveTree *self, double x, double y, int presses)
{
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  double from_end = is_rtl (self) ? x : gtk_widget_get_width (GTK_WIDGET (self)) - x;
  const DcbMoveRow *row;
  gboolean opens;
  guint place;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!g_ptr_array_find (self->labels, hit, &place))
    return FALSE;
  row = dcb_move_rows_at (&self->list, first_in_sight (self) + (int) place);
  opens = row->kind != DCB_ROW_OPEN_TURN && has_expander (self, row) && presses > 0 &&
          (presses == 2 || from_end < EXPANDER + gtk_widget_get_width (self->bar));
  if (opens)
    dcb_study_go_in_turn (self->study, (DcbNode *) row->node);
  else
    choose (self, row, move_under (self, row, hit, x, y));
  return TRUE;
}

static void
pop_up_menu (DcbMoveTree *self, int x, int y)
{
  if (self->popover == NULL)
    {
      self->popover = gtk_popover_menu_new_from_model (self->menu);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->popover), FALSE);
      gtk_widget_set_halign (self->popover, GTK_ALIGN_START);
      gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover), &(GdkRectangle){ x, y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

static void
on_menu_wanted (DcbMoveTree *self, double x, double y, GtkGesture *gesture)
{
  if (!choose_at (self, x, y, 0))
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pop_up_menu (self, (int) x, (int) y);
}

static void
on_pressed (DcbMoveTree *self, int presses, double x, double y)
{
  choose_at (self, x, y, presses);
}

/* Not on the press, of which GTK 4.8 loses count if a popover comes between it and the release. */
static void
on_right_released (DcbMoveTree *self, int presses, double x, double y, GtkGesture *gesture)
{
  on_menu_wanted (self, x, y, gesture);
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);

  scroll_to_fit (self, TRUE);
  pop_up_menu (self, gtk_widget_get_width (widget) / 4,
               (self->list.current - first_in_sight (self) + 1) * self->row_height);
  return TRUE;
}

static gboolean
on_scroll (DcbMoveTree *self, double across, double down, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll) +
                                              (wheel ? ROWS_PER_NOTCH * down : down / self->row_height));
  return TRUE;
}

static gboolean
step_rows (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);
  int rows = g_variant_get_int32 (arguments);
  int index = CLAMP (self->list.current + rows, 0, count_rows (self) - 1);

  /* The heading of an open turn is no stop. */
  if (dcb_move_rows_at (&self->list, index)->kind == DCB_ROW_OPEN_TURN)
    index += rows > 0 ? 1 : -1;
  choose (self, dcb_move_rows_at (&self->list, index), NULL);
  return TRUE;
}

static void
dcb_move_tree_dispose (GObject *object)
{
  g_clear_handle_id (&DCB_MOVE_TREE (object)->refit, g_source_remove);
  dcb_widget_unparent_children (GTK_WIDGET (object));
  DCB_MOVE_TREE (object)->popover = NULL;
  g_clear_object (&DCB_MOVE_TREE (object)->menu);
  dcb_move_rows_clear (&DCB_MOVE_TREE (object)->list);
  g_clear_pointer (&DCB_MOVE_TREE (object)->labels, g_ptr_array_unref);
  G_OBJECT_CLASS (dcb_move_tree_parent_class)->dispose (object);
}

static void
dcb_move_tree_class_init (DcbMoveTreeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_move_tree_dispose;
  widget_class->snapshot = dcb_move_tree_snapshot;
  widget_class->measure = dcb_move_tree_measure;
  widget_class->size_allocate = dcb_move_tree_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "movetree");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step_rows, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step_rows, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, step_rows, "i", -ROWS_PER_PAGE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, step_rows, "i", ROWS_PER_PAGE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, 0, "review.open-turn", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
}

static void
dcb_move_tree_init (DcbMoveTree *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *right_click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *hold = GTK_EVENT_CONTROLLER (gtk_gesture_long_press_new ());

  self->labels = g_ptr_array_new ();
  self->row_height = 1;
  self->scroll = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  self->bar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->scroll);
  gtk_widget_set_parent (self->bar, widget);
  g_object_set (self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (fill_labels), self, G_CONNECT_SWAPPED);
  dcb_widget_follow_theme (widget);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (right_click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (right_click, "released", G_CALLBACK (on_right_released), self);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_menu_wanted), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, right_click);
  gtk_widget_add_controller (widget, hold);
  gtk_widget_add_controller (widget, wheel);
}
