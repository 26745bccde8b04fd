#include <glib/gi18n.h>
#include <math.h>

#include "dcb-board-view-private.h"
#include "dcb-widgets.h"

enum
{
  MOST_ZOOM = 6
};
enum
{
  LINE_CHOSEN,
  LINE_POINTED,
  BOX_CHOSEN,
  SHAPE_DRAWN,
  N_SIGNALS
};

G_DEFINE_FINAL_TYPE (DcbBoardView, dcb_board_view, GTK_TYPE_WIDGET)

static guint signals[N_SIGNALS];

DcbSpotKind
dcb_board_view_kinds (DcbBoardView *self)
{
  return DCB_SPOT_LINE | (self->mode >= DCB_BOARD_MODE_EDIT ? DCB_SPOT_BOX : 0) |
         (self->mode == DCB_BOARD_MODE_DRAW ? DCB_SPOT_DOT : 0);
}

static DcbBoardShape
shape_between (DcbBoardView *self, DcbSpot from, DcbSpot to, DcbPen pen)
{
  DcbSpotKind kind = dcb_spot_kind (&self->scene, from);
  DcbBoardShape shape = { DCB_BOARD_SHAPE_CIRCLE, pen, dcb_spot_number (&self->scene.grid, from) };

  if (kind != DCB_SPOT_DOT)
    shape.kind = kind == DCB_SPOT_LINE ? DCB_BOARD_SHAPE_LINE : DCB_BOARD_SHAPE_BOX;
  else if (!dcb_spot_equal (from, to) && dcb_spot_kind (&self->scene, to) == DCB_SPOT_DOT)
    shape = (DcbBoardShape){ DCB_BOARD_SHAPE_ARROW, pen, shape.at, dcb_spot_number (&self->scene.grid, to) };
  return shape;
}

void
dcb_board_view_draw_shape (DcbBoardView *self, DcbSpot from, DcbSpot to, DcbPen pen)
{
  DcbBoardShape shape = shape_between (self, from, to, pen);

  if (dcb_spot_kind (&self->scene, from) != DCB_SPOT_NONE)
    g_signal_emit (self, signals[SHAPE_DRAWN], 0, &shape);
}

void
dcb_board_view_choose (DcbBoardView *self, DcbSpot spot)
{
  DcbSpotKind kind = dcb_spot_kind (&self->scene, spot);
  int number = dcb_spot_number (&self->scene.grid, spot);

  if (self->mode == DCB_BOARD_MODE_EDIT && kind & (DCB_SPOT_LINE | DCB_SPOT_BOX))
    g_signal_emit (self, signals[kind == DCB_SPOT_LINE ? LINE_CHOSEN : BOX_CHOSEN], 0, number);
  else if (self->mode == DCB_BOARD_MODE_PLAY && kind == DCB_SPOT_LINE &&
           self->scene.line[number].state != DCB_LINE_DRAWN)
    g_signal_emit (self, signals[LINE_CHOSEN], 0, number);
}

static gboolean
shows_cursor (DcbBoardView *self)
{
  return self->cursor_shown && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

void
dcb_board_view_repoint (DcbBoardView *self)
{
  DcbSpot spot = self->hover.x < 0 && shows_cursor (self) ? self->cursor : self->hover;
  DcbLine line =
      dcb_spot_kind (&self->scene, spot) == DCB_SPOT_LINE ? dcb_spot_number (&self->scene.grid, spot) : DCB_NO_LINE;

  if (line != DCB_NO_LINE && self->scene.line[line].state == DCB_LINE_DRAWN)
    line = DCB_NO_LINE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (line == self->pointed)
    return;
  self->pointed = line;
  g_signal_emit (self, signals[LINE_POINTED], 0, line);
}

void
dcb_board_view_hover (DcbBoardView *self, DcbSpot spot)
{
  if (dcb_spot_equal (spot, self->hover))
    return;
  self->hover = spot;
  dcb_board_view_repoint (self);
}

DcbPoint
dcb_board_view_scrolled (DcbBoardView *self)
{
  return (DcbPoint){ round (gtk_adjustment_get_value (self->scroll[0])),
                     round (gtk_adjustment_get_value (self->scroll[1])) };
}

static void
mark_spot (DcbBoardView *self, DcbScene *scene, DcbSpot spot, gboolean focus)
{
  DcbSpotKind kind = dcb_spot_kind (scene, spot);
  int number = dcb_spot_number (&scene->grid, spot);
  gboolean drawing = self->mode == DCB_BOARD_MODE_DRAW || self->drag.kind == DCB_DRAG_SHAPE;

  if (kind == DCB_SPOT_LINE)
    {
      DcbLineLook *look = &scene->line[number];

      look->flags |= focus ? DCB_LINE_FOCUS : 0;
      if (drawing || self->mode == DCB_BOARD_MODE_LOOK || self->ghost_colour < 0 || look->state == DCB_LINE_DRAWN)
        return;
      look->flags |= DCB_LINE_GHOST;
      look->colour = self->ghost_colour;
    }
  else if (kind != DCB_SPOT_NONE && (focus || !drawing))
    {
      DcbBoardShape shape = shape_between (self, spot, spot, DCB_PEN_YELLOW);

      dcb_scene_add_shape (scene, &shape);
    }
}

static void
dcb_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbBoardView *self = DCB_BOARD_VIEW (widget);
  DcbPoint scrolled = dcb_board_view_scrolled (self);
  gboolean focused = shows_cursor (self);
  DcbScene scene = self->scene;

  if (scene.grid.columns == 0)
    return;
  if (self->motion.tick != 0)
    dcb_ink_wet_scene (&self->ink, &self->motion, &scene);
  if (dcb_spot_kind (&scene, self->anchor) == DCB_SPOT_DOT)
    {
      DcbBoardShape arrow = shape_between (self, self->anchor, focused ? self->cursor : self->hover,
                                           focused ? self->pen : self->drag.pen);

      dcb_scene_add_shape (&scene, &arrow);
    }
  mark_spot (self, &scene, focused ? self->cursor : DCB_NO_SPOT, TRUE);
  mark_spot (self, &scene, self->hover, FALSE);
  dcb_tiles_update (self->tiles, &scene, &self->geometry, dcb_current_theme (),
                    (int) ceil (dcb_widget_density (widget) - 0.01));
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-scrolled.x, -scrolled.y));
  dcb_tiles_snapshot (self->tiles, widget, snapshot,
                      &(GdkRectangle){ (int) scrolled.x, (int) scrolled.y, gtk_widget_get_width (widget),
                                       gtk_widget_get_height (widget) });
  gtk_snapshot_restore (snapshot);
  for (int i = 0; i < 2; i++)
    gtk_widget_snapshot_child (widget, self->bars[i], snapshot);
}

static void
on_scrolled (DcbBoardView *self)
{
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Keeps the part of the board that is under the pivot there. */
static void
allocate_bar (DcbBoardView *self, GtkOrientation way, double extent, int width, int height)
{
  gboolean across = way == GTK_ORIENTATION_HORIZONTAL;
  GtkAdjustment *scroll = self->scroll[way];
  double page = across ? width : height, before = MAX (gtk_adjustment_get_upper (scroll), 1);
  double pivot = self->pivot.x < 0 ? page / 2 : across ? self->pivot.x : self->pivot.y;
  int thickness;

  g_signal_handlers_block_by_func (scroll, on_scrolled, self);
  gtk_adjustment_configure (scroll, (gtk_adjustment_get_value (scroll) + pivot) * extent / before - pivot, 0, extent,
                            40, page * 0.9, page);
  g_signal_handlers_unblock_by_func (scroll, on_scrolled, self);
  gtk_widget_set_child_visible (self->bars[way], extent > page);
  if (extent <= page)
    return;
  gtk_widget_measure (self->bars[way], !way, -1, &thickness, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->bars[way],
                            across ? &(GtkAllocation){ 0, height - thickness, width, thickness }
                                   : &(GtkAllocation){ width - thickness, 0, thickness, height },
                            -1);
}

static void
dcb_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbBoardView *self = DCB_BOARD_VIEW (widget);
  DcbGrid grid = self->scene.grid.columns > 0 ? self->scene.grid : dcb_grid_make (2, 2);
  double lettering = DCB_USUAL_LETTERING * dcb_widget_text_scale (widget);
  DcbRect paper = dcb_geometry_fit_lettered (&grid, width, height, lettering).paper;
  double across = MAX (width, floor (paper.width * self->zoom)), down = MAX (height, floor (paper.height * self->zoom));

  self->geometry = dcb_geometry_fit_lettered (&grid, across, down, lettering);
  allocate_bar (self, GTK_ORIENTATION_HORIZONTAL, across, width, height);
  allocate_bar (self, GTK_ORIENTATION_VERTICAL, down, width, height);
  self->pivot.x = -1;
  dcb_board_view_allocate_targets (self);
}

static void
dcb_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                        int *least_baseline, int *natural_baseline)
{
  *least = 160;
  *natural = 360;
}

static void
show_scene (DcbBoardView *self, DcbScene *next, gboolean rename)
{
  gboolean resized = next->grid.columns != self->scene.grid.columns || next->grid.rows != self->scene.grid.rows;

  if (resized)
    {
      self->zoom = 1;
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  else if (dcb_motion_is_wanted (GTK_WIDGET (self)))
    {
      double length = dcb_ink_add (&self->ink, &self->scene, next, self->motion.now);

      if (length > 0)
        dcb_motion_run (&self->motion, GTK_WIDGET (self), length);
    }
  self->scene = *next;
  dcb_board_view_update_targets (self, rename);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dcb_board_view_show (DcbBoardView *self, const DcbView *view, const DcbPlayers *players, const DcbOverlay *overlay)
{
  const DcbPosition *position = &view->known;
  gboolean rename = players != NULL && memcmp (players, &self->players, sizeof *players) != 0;
  DcbScene next;

  if (rename)
    self->players = *players;
  self->ghost_colour =
      self->players.colour[position->step == DCB_STEP_LINE ? position->turn
                                                           : dcb_rules_next_seat (position->rules, position->turn)];
  if (overlay != NULL && overlay->hide_ghost)
    self->ghost_colour = -1;
  dcb_scene_from_view (&next, view, &self->players, overlay);
  show_scene (self, &next, rename);
}

void
dcb_board_view_show_variant (DcbBoardView *self, const DcbVariant *variant, const DcbOverlay *overlay)
{
  DcbScene next;

  self->ghost_colour = DCB_NO_COLOUR;
  dcb_scene_from_variant (&next, variant, overlay, TRUE);
  show_scene (self, &next, FALSE);
}

static void
on_zoom_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DcbBoardView *self = DCB_BOARD_VIEW (widget);

  dcb_board_view_set_zoom (self, g_str_has_suffix (action, "in")    ? self->zoom * 1.4
                                 : g_str_has_suffix (action, "out") ? self->zoom / 1.4
                                                                    : 1);
}

static void
dcb_board_view_dispose (GObject *object)
{
  DcbBoardView *self = DCB_BOARD_VIEW (object);

  dcb_widget_unparent_children (GTK_WIDGET (self));
  memset (self->targets, 0, sizeof self->targets);
  g_clear_pointer (&self->tiles, dcb_tiles_free);
  G_OBJECT_CLASS (dcb_board_view_parent_class)->dispose (object);
}

static void
dcb_board_view_class_init (DcbBoardViewClass *klass)
{
  static const struct
  {
    const char *action;
    guint keys[2];
  } zooms[] = {
    { "board.zoom-in", { GDK_KEY_plus, GDK_KEY_equal } },
    { "board.zoom-out", { GDK_KEY_minus, GDK_KEY_KP_Subtract } },
    { "board.zoom-fit", { GDK_KEY_0, GDK_KEY_KP_0 } },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_board_view_dispose;
  widget_class->snapshot = dcb_board_view_snapshot;
  widget_class->measure = dcb_board_view_measure;
  widget_class->size_allocate = dcb_board_view_size_allocate;
  widget_class->grab_focus = dcb_board_view_grab_focus;
  widget_class->focus = dcb_board_view_move_focus;
  signals[LINE_CHOSEN] = g_signal_new ("line-chosen", DCB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_INT);
  signals[LINE_POINTED] = g_signal_new ("line-pointed", DCB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_INT);
  signals[BOX_CHOSEN] = g_signal_new ("box-chosen", DCB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SHAPE_DRAWN] = g_signal_new ("shape-drawn", DCB_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_POINTER);
  for (gsize i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      gtk_widget_class_install_action (widget_class, zooms[i].action, NULL, on_zoom_action);
      for (int key = 0; key < 2; key++)
        gtk_widget_class_add_binding_action (widget_class, zooms[i].keys[key], GDK_CONTROL_MASK, zooms[i].action, NULL);
    }
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dcb_board_view_init (DcbBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->tiles = dcb_tiles_new ();
  self->zoom = self->geometry.cell = 1;
  self->pivot.x = -1;
  self->pointed = DCB_NO_LINE;
  self->hover = self->anchor = self->cursor = DCB_NO_SPOT;
  dcb_players_init (&self->players);
  for (int way = 0; way < 2; way++)
    {
      self->scroll[way] = gtk_adjustment_new (0, 0, 0, 0, 0, 0);
      self->bars[way] = gtk_scrollbar_new (way, self->scroll[way]);
      gtk_widget_set_direction (self->bars[way], GTK_TEXT_DIR_LTR);
      gtk_widget_set_direction (gtk_widget_get_first_child (self->bars[way]), GTK_TEXT_DIR_LTR);
      dcb_widget_set_label (self->bars[way],
                            way == GTK_ORIENTATION_HORIZONTAL ? _ ("West to east") : _ ("North to south"));
      gtk_widget_set_parent (self->bars[way], widget);
      g_signal_connect_object (self->scroll[way], "value-changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
    }
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  dcb_widget_set_label (widget, _ ("Board"));
  dcb_widget_follow_theme (widget);
  dcb_board_view_init_pointer (self);
  dcb_board_view_init_keys (self);
}

GtkWidget *
dcb_board_view_new (void)
{
  return g_object_new (DCB_TYPE_BOARD_VIEW, NULL);
}

void
dcb_board_view_set_mode (DcbBoardView *self, DcbBoardMode mode)
{
  if (self->mode == mode)
    return;
  self->mode = mode;
  self->anchor = DCB_NO_SPOT;
  if (dcb_spot_kind (&self->scene, self->hover) != DCB_SPOT_LINE)
    self->hover = DCB_NO_SPOT;
  dcb_board_view_update_targets (self, FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
dcb_board_view_allow_shapes (DcbBoardView *self, gboolean allow)
{
  self->shapes_allowed = allow;
}

void
dcb_board_view_set_pen (DcbBoardView *self, DcbPen pen)
{
  self->pen = pen;
}

void
dcb_board_view_set_zoom (DcbBoardView *self, double zoom)
{
  self->zoom = zoom < 1.01 ? 1 : MIN (zoom, MOST_ZOOM);
  on_scrolled (self);
}

double
dcb_board_view_get_zoom (DcbBoardView *self)
{
  return self->zoom;
}
