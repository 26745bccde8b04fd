/* The board for keyboards and screen readers: a target that paints nothing lies on everything that can be chosen. */
#include <glib/gi18n.h>

#include "dcb-board-view-private.h"
#include "dcb-widgets.h"

#define DCB_TYPE_BOARD_TARGET (dcb_board_target_get_type ())
G_DECLARE_FINAL_TYPE (DcbBoardTarget, dcb_board_target, DCB, BOARD_TARGET, GtkWidget)

struct _DcbBoardTarget
{
  GtkWidget parent_instance;
  DcbSpot spot;
  int said; /* the state that its label tells of */
  gboolean described;
};

G_DEFINE_FINAL_TYPE (DcbBoardTarget, dcb_board_target, GTK_TYPE_WIDGET)

/* When drawing, the first dot chosen is held; the same one again gets a circle, and another an arrow. */
static void
activate (DcbBoardView *self, DcbSpot spot)
{
  gboolean dot = dcb_spot_kind (&self->scene, spot) == DCB_SPOT_DOT;
  DcbSpot anchor = self->anchor;

  self->anchor = dot && anchor.x < 0 ? spot : DCB_NO_SPOT;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->mode != DCB_BOARD_MODE_DRAW)
    dcb_board_view_choose (self, spot);
  else if (self->anchor.x < 0)
    dcb_board_view_draw_shape (self, dot ? anchor : spot, spot, self->pen);
}

static void
on_target_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  activate (DCB_BOARD_VIEW (gtk_widget_get_parent (widget)), DCB_BOARD_TARGET (widget)->spot);
}

static void
dcb_board_target_class_init (DcbBoardTargetClass *klass)
{
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "target.choose", NULL, on_target_action);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_BUTTON);
}

static void
dcb_board_target_init (DcbBoardTarget *self)
{
  self->said = -1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

static const char *
owner_name (DcbBoardView *self, int colour)
{
  int seat = 0;

  while (seat < DCB_MAX_PLAYERS - 1 && self->players.colour[seat] != colour)
    seat++;
  return self->players.name[seat];
}

static char *
describe_line (DcbBoardView *self, DcbLine line)
{
  const DcbLineLook *look = &self->scene.line[line];
  DcbName name = dcb_grid_line_name (&self->scene.grid, line);
  gboolean editing = self->mode == DCB_BOARD_MODE_EDIT;

  if (look->state == DCB_LINE_DRAWN && look->colour != DCB_NO_COLOUR)
    return g_strdup_printf (_ ("%s, drawn by %s"), name.text, owner_name (self, look->colour));
  if (look->state == DCB_LINE_DRAWN)
    return g_strdup_printf (_ ("%s, drawn at the start"), name.text);
  if (editing && look->state == DCB_LINE_PREVIEW)
    return g_strdup_printf (_ ("%s, painted"), name.text);
  return g_strdup_printf (look->state == DCB_LINE_BARRED && !editing ? _ ("%s, not permitted") : "%s", name.text);
}

static char *
describe_box (DcbBoardView *self, int box)
{
  const DcbBoxLook *look = &self->scene.box[box];
  DcbName name = dcb_grid_dot_name (&self->scene.grid, box);
  int worth = look->bonus + 1;

  if (look->state == DCB_BOX_WON)
    return g_strdup_printf (_ ("Box %s, won by %s"), name.text, owner_name (self, look->colour));
  if (look->bonus != 0)
    return g_strdup_printf (ngettext ("Box %s, worth %d point", "Box %s, worth %d points", ABS (worth)), name.text,
                            worth);
  return g_strdup_printf (look->state == DCB_BOX_CUT ? _ ("Box %s, cut out") : _ ("Box %s"), name.text);
}

/* In play only lines can be reached, so a line tells of the values beside it. */
static void
describe_neighbours (DcbBoardView *self, GtkWidget *target, DcbLine line)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int boxes[2];

  dcb_grid_line_boxes (&self->scene.grid, line, boxes);
  for (int side = 0; side < 2; side++)
    if (boxes[side] != DCB_NO_BOX && self->scene.box[boxes[side]].bonus != 0)
      {
        g_autofree char *box = describe_box (self, boxes[side]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? ". " : "", box);
      }
  if (text->len > 0 || DCB_BOARD_TARGET (target)->described)
    dcb_widget_set_description (target, text->str);
  DCB_BOARD_TARGET (target)->described = text->len > 0;
}

static void
name_target (DcbBoardView *self, DcbBoardTarget *target, DcbSpotKind kind, gboolean rename)
{
  int number = dcb_spot_number (&self->scene.grid, target->spot);
  int state = kind == DCB_SPOT_LINE
                  ? self->scene.line[number].state * (DCB_NO_COLOUR + 1) + self->scene.line[number].colour
                  : ((self->scene.box[number].bonus + 2 * DCB_MAX_WORTH) * 8 + self->scene.box[number].state) *
                            (DCB_NO_COLOUR + 1) +
                        self->scene.box[number].colour;
  g_autofree char *label = NULL;

  state = state * 2 + (self->mode == DCB_BOARD_MODE_EDIT);
  if (state == target->said && !rename)
    return;
  target->said = state;
  if (kind == DCB_SPOT_DOT)
    label = g_strdup_printf (_ ("Dot %s"), dcb_grid_dot_name (&self->scene.grid, number).text);
  else
    label = kind == DCB_SPOT_LINE ? describe_line (self, number) : describe_box (self, number);
  if (kind == DCB_SPOT_LINE)
    describe_neighbours (self, GTK_WIDGET (target), number);
  dcb_widget_set_label (GTK_WIDGET (target), label);
}

void
dcb_board_view_update_targets (DcbBoardView *self, gboolean rename)
{
  GtkWidget *widget = GTK_WIDGET (self), *previous = NULL;
  gboolean had_focus = gtk_widget_get_focus_child (widget) != NULL;

  for (int y = 0; y < DCB_SPOT_SIDE; y++)
    for (int x = 0; x < DCB_SPOT_SIDE; x++)
      {
        DcbSpotKind kind = dcb_spot_kind (&self->scene, (DcbSpot){ x, y }) & dcb_board_view_kinds (self);
        GtkWidget **target = &self->targets[y][x];

        if (kind == DCB_SPOT_NONE)
          {
            g_clear_pointer (target, gtk_widget_unparent);
            continue;
          }
        if (*target == NULL)
          {
            *target = g_object_new (DCB_TYPE_BOARD_TARGET, NULL);
            DCB_BOARD_TARGET (*target)->spot = (DcbSpot){ x, y };
            gtk_widget_insert_after (*target, widget, previous);
          }
        name_target (self, DCB_BOARD_TARGET (*target), kind, rename);
        previous = *target;
      }
  if (self->cursor.x >= 0 && self->targets[self->cursor.y][self->cursor.x] != NULL)
    return;
  self->cursor = dcb_spot_step (&self->scene, DCB_NO_SPOT, 0, 1, dcb_board_view_kinds (self));
  if (had_focus)
    gtk_widget_grab_focus (widget);
}

void
dcb_board_view_allocate_targets (DcbBoardView *self)
{
  DcbPoint scrolled = dcb_board_view_scrolled (self);
  int half = (int) MAX (1, self->geometry.cell / 5);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); DCB_IS_BOARD_TARGET (child);
       child = gtk_widget_get_next_sibling (child))
    {
      DcbPoint middle = dcb_spot_middle (&self->geometry, DCB_BOARD_TARGET (child)->spot);
      int least;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      gtk_widget_size_allocate (child,
                                &(GtkAllocation){ (int) (middle.x - scrolled.x) - half,
                                                  (int) (middle.y - scrolled.y) - half, 2 * half, 2 * half },
                                -1);
    }
}

gboolean
dcb_board_view_grab_focus (GtkWidget *widget)
{
  DcbBoardView *self = DCB_BOARD_VIEW (widget);
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *target;

  /* A spin button applies its text when it loses the focus, which can resize this board and destroy the target. */
  if (root != NULL && GTK_IS_TEXT (gtk_root_get_focus (root)))
    gtk_root_set_focus (root, NULL);
  target = self->cursor.x >= 0 ? self->targets[self->cursor.y][self->cursor.x] : NULL;
  gtk_widget_queue_draw (widget);
  return target != NULL && gtk_widget_grab_focus (target);
}

/* The whole board is one stop for Tab. */
gboolean
dcb_board_view_move_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (gtk_widget_get_focus_child (widget) != NULL)
    return FALSE;
  DCB_BOARD_VIEW (widget)->cursor_shown = GTK_IS_WINDOW (root) && gtk_window_get_focus_visible (GTK_WINDOW (root));
  if (!dcb_board_view_grab_focus (widget))
    return FALSE;
  DCB_BOARD_VIEW (widget)->hover = DCB_NO_SPOT;
  dcb_board_view_repoint (DCB_BOARD_VIEW (widget));
  return TRUE;
}

static void
move_cursor (DcbBoardView *self, DcbSpot spot)
{
  DcbPoint middle = dcb_spot_middle (&self->geometry, spot);
  double reach = 1.5 * self->geometry.cell;

  self->cursor = spot;
  self->cursor_shown = TRUE;
  self->hover = DCB_NO_SPOT;
  gtk_adjustment_clamp_page (self->scroll[0], middle.x - reach, middle.x + reach);
  gtk_adjustment_clamp_page (self->scroll[1], middle.y - reach, middle.y + reach);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  dcb_board_view_repoint (self);
}

static gboolean
on_key (DcbBoardView *self, guint key, guint code, GdkModifierType state)
{
  int across = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) - (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  int down = (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || self->cursor.x < 0)
    return FALSE;
  if (across != 0 || down != 0)
    move_cursor (self, dcb_spot_step (&self->scene, self->cursor, across, down, dcb_board_view_kinds (self)));
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    move_cursor (self, dcb_spot_next_permitted (&self->scene, self->cursor, key == GDK_KEY_Page_Down));
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    {
      move_cursor (self, self->cursor);
      activate (self, self->cursor);
    }
  else
    return FALSE;
  return TRUE;
}

void
dcb_board_view_init_keys (DcbBoardView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (dcb_board_view_repoint), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
