/* Only the rows in sight are widgets. GtkListView would keep two hundred, and bind them all anew at each jump. */
#include "dcb-move-tree.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-annotate.h"
#include "dcb-comment-view.h"
#include "dcb-diagram.h"
#include "dcb-widgets.h"
#include "dcb-words.h"

enum
{
  INDENT = 14,
  MOST_INDENTS = 8,
  SNIPPET = 80 /* characters */,
  ROWS_PER_NOTCH = 3,
  ROWS_PER_PAGE = 10,
  LEAST_ROWS = 3,
  LEAST_WIDTH = 150,
  EMBLEM = 12 /* pixels; the labels' padding leaves room for it */
};

typedef struct
{
  const DcbNode *node;
  int depth;
  gboolean folded; /* it stands for the whole of a computer's line */
} Row;

struct _DcbMoveTree
{
  GtkWidget parent_instance;
  const DcbGame *game;
  guint revision;
  GArray *rows;
  const DcbNode *unfolded; /* only compared: the first move of the variation that the cursor has gone into */
  int current;
  int page; /* how many rows fit */
  guint refit;
  GtkAdjustment *scroll; /* in rows */
  GtkWidget *bar;
  GPtrArray *labels; /* for the rows from the first in sight */
  int row_height;
};

G_DEFINE_FINAL_TYPE (DcbMoveTree, dcb_move_tree, GTK_TYPE_WIDGET)

static guint node_chosen;

/* NOLINTBEGIN(misc-no-recursion): once for each level of variations, of which there are at most 100 */
static void
list_line (DcbMoveTree *self, const DcbNode *node, int depth)
{
  if (node != self->unfolded && node->next != NULL && dcb_node_is_suggestion (node))
    {
      g_array_append_vals (self->rows, &(Row){ node, depth, TRUE }, 1);
      return;
    }
  for (; node != NULL; node = node->next)
    {
      g_array_append_vals (self->rows, &(Row){ node, depth }, 1);
      for (const DcbNode *other = node->parent != NULL && node->parent->next == node ? node->sibling : NULL;
           other != NULL; other = other->sibling)
        list_line (self, other, depth + 1);
    }
}
/* NOLINTEND(misc-no-recursion) */

static char *
preview_line (const DcbRules *rules, const DcbNode *node)
{
  GString *text = g_string_new (NULL);

  for (; node != NULL && text->len < SNIPPET; node = node->next)
    if (node->move.kind != DCB_MOVE_PASS)
      {
        g_autofree char *label = dcb_move_label (rules, &node->move);

        g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", label);
      }
  return g_string_free (text, FALSE);
}

static void
fill_label (DcbMoveTree *self, GtkWidget *label, int index)
{
  const Row *row = &g_array_index (self->rows, Row, index);
  const DcbNode *node = row->node;
  const DcbNotes *notes = dcb_node_notes (node);
  const char *comment = notes->comment[notes->comment[DCB_BY_PERSON] != NULL ? DCB_BY_PERSON : DCB_BY_COMPUTER];
  /* Most turns end in a pass, which should not drown the lines. */
  gboolean quiet = node->parent != NULL && node->move.kind == DCB_MOVE_PASS && notes->mark == DCB_MARK_NONE;
  g_autofree char *caption = node->parent != NULL ? dcb_node_caption (self->game, node) : g_strdup (_ ("Start"));
  g_autofree char *snippet = row->folded ? preview_line (self->game->rules, node->next)
                                         : dcb_comment_excerpt (comment != NULL ? comment : "", SNIPPET);
  g_autofree char *markup = g_markup_printf_escaped ("%s<span weight='%s'>%s</span>%s  <span alpha='70%%'>%s</span>",
                                                     node->parent != NULL && node->parent->next != node ? "↳ " : "",
                                                     row->depth == 0 && !quiet ? "bold" : "normal", caption,
                                                     notes->n_drawings > 0 ? " ✎" : "", snippet);

  if (!g_str_equal (markup, gtk_label_get_label (GTK_LABEL (label))))
    gtk_label_set_markup (GTK_LABEL (label), markup);
  dcb_widget_set_label (label, caption);
  gtk_widget_set_margin_start (label, INDENT * MIN (row->depth, MOST_INDENTS));
  dcb_widget_set_style (label, "current", index == self->current);
  dcb_widget_set_style (label, "variation", row->depth > 0);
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
  int count = MIN (self->page + 1, (int) self->rows->len - first_in_sight (self));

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

  if (follow && (self->current < first || self->current >= first + page))
    first = self->current - page / 2;
  else if (follow && page > 4)
    first = CLAMP (first, self->current - page + 3, self->current - 1);
  g_signal_handlers_block_by_func (self->scroll, fill_labels, self);
  gtk_adjustment_configure (self->scroll, first, 0, MAX ((int) self->rows->len, page), 1, page, page);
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

static void
paint_emblem (DcbMoveTree *self, GtkSnapshot *snapshot, GtkWidget *label, const DcbNode *node)
{
  gboolean rtl = gtk_widget_get_direction (label) == GTK_TEXT_DIR_RTL;
  graphene_rect_t row;
  graphene_point_t middle;
  cairo_t *cr;

  if (node->parent == NULL || !gtk_widget_compute_bounds (label, GTK_WIDGET (self), &row))
    return;
  graphene_rect_get_center (&row, &middle);
  middle.x = row.origin.x + (rtl ? row.size.width - EMBLEM - 1 : EMBLEM + 1);
  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (middle.x - EMBLEM, row.origin.y, 2 * EMBLEM, row.size.height));
  dcb_paint_emblem (cr, dcb_current_theme (), self->game->players[node->seat].colour, middle.x, middle.y, EMBLEM / 2.0);
  cairo_destroy (cr);
}

/* Whose move it is shows by shape as well as colour. */
static void
dcb_move_tree_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbMoveTree *self = DCB_MOVE_TREE (widget);

  GTK_WIDGET_CLASS (dcb_move_tree_parent_class)->snapshot (widget, snapshot);
  for (guint i = 0; i < self->labels->len && gtk_widget_get_visible (self->labels->pdata[i]); i++)
    paint_emblem (self, snapshot, self->labels->pdata[i],
                  g_array_index (self->rows, Row, first_in_sight (self) + i).node);
}

void
dcb_move_tree_show (DcbMoveTree *self, const DcbGame *game, guint revision, const DcbNode *cursor)
{
  const DcbNode *before = self->rows->len > 0 ? g_array_index (self->rows, Row, self->current).node : NULL;
  const DcbNode *first = cursor;
  gboolean stale;

  while (first->parent != NULL && first->parent->next == first)
    first = first->parent;
  first = first != cursor && first->author == DCB_BY_COMPUTER ? first : NULL;
  stale = game != self->game || revision != self->revision || first != self->unfolded;
  self->unfolded = first;
  if (stale)
    {
      g_array_set_size (self->rows, 0);
      list_line (self, game->root, 0);
    }
  self->game = game;
  self->revision = revision;
  for (self->current = 0; g_array_index (self->rows, Row, self->current).node != cursor;)
    self->current++;
  scroll_to_fit (self, cursor != before);
}

static void
choose (DcbMoveTree *self, int index)
{
  if (self->rows->len > 0)
    g_signal_emit (self, node_chosen, 0,
                   g_array_index (self->rows, Row, CLAMP (index, 0, (int) self->rows->len - 1)).node);
}

static void
on_pressed (DcbMoveTree *self, int presses, double x, double y)
{
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  guint place;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (g_ptr_array_find (self->labels, hit, &place))
    choose (self, first_in_sight (self) + (int) place);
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
  choose (DCB_MOVE_TREE (widget), DCB_MOVE_TREE (widget)->current + g_variant_get_int32 (arguments));
  return TRUE;
}

static void
dcb_move_tree_dispose (GObject *object)
{
  g_clear_handle_id (&DCB_MOVE_TREE (object)->refit, g_source_remove);
  dcb_widget_unparent_children (GTK_WIDGET (object));
  g_clear_pointer (&DCB_MOVE_TREE (object)->rows, g_array_unref);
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
  node_chosen = g_signal_new ("node-chosen", DCB_TYPE_MOVE_TREE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                              G_TYPE_POINTER);
}

static void
dcb_move_tree_init (DcbMoveTree *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->labels = g_ptr_array_new ();
  self->row_height = 1;
  self->scroll = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
  self->bar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->scroll);
  gtk_widget_set_parent (self->bar, widget);
  g_object_set (self, "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (fill_labels), self, G_CONNECT_SWAPPED);
  dcb_widget_follow_theme (widget);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, click);
  gtk_widget_add_controller (widget, wheel);
}
