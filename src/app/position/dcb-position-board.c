/* The board, and whose pen draws on it. */
#include "dcb-position-parts.h"

#include <glib/gi18n.h>

#include "dcb-board-view.h"
#include "dcb-compat.h"
#include "dcb-picture.h"
#include "dcb-widgets.h"

struct _DcbPositionBoard
{
  GtkBox parent_instance;
  GtkWidget *tools;
  GtkToggleButton *nobody;
  DcbBoardView *board;
  GtkToggleButton *pens[DCB_MAX_PLAYERS];
  const DcbEasel *easel;
};

G_DEFINE_FINAL_TYPE (DcbPositionBoard, dcb_position_board, GTK_TYPE_BOX)

static int
pen_of (DcbPositionBoard *self)
{
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    if (gtk_toggle_button_get_active (self->pens[seat]))
      return seat;
  return DCB_NOBODY;
}

static void
show_pens (DcbPositionBoard *self, int players)
{
  if (pen_of (self) >= players)
    gtk_toggle_button_set_active (self->nobody, TRUE);
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      GtkWidget *pen = GTK_WIDGET (self->pens[seat]);
      g_autofree char *label = g_strdup_printf (_ ("Draw for %s"), self->easel->players.name[seat]);

      gtk_widget_set_visible (pen, seat < players);
      gtk_widget_set_tooltip_text (pen, label);
      dcb_widget_set_label (pen, label);
      dcb_picture_show_emblem (DCB_PICTURE (gtk_button_get_child (GTK_BUTTON (pen))),
                               self->easel->players.colour[seat]);
    }
}

static void
mark_answer (DcbOverlay *overlay, const DcbAnswer *answer)
{
  overlay->valued = answer->rated;
  DCB_FOR_EACH_LINE (line, &answer->rated, DCB_MAX_WORDS)
    {
      overlay->value[line] = answer->lead[line];
      overlay->chance[line] = (guint8) (100 * dcb_margin_chance (answer->lead[line]));
    }
  overlay->lit = answer->best;
}

void
dcb_position_board_show (DcbPositionBoard *self, const DcbEasel *easel, const DcbAnswer *answer)
{
  const DcbGame *game = dcb_sketch_get_game (easel->sketch);
  DcbOverlay overlay = { 0 };
  DcbPosition position;
  DcbView view;

  self->easel = easel;
  show_pens (self, game->rules->settings.players);
  dcb_game_position (game, game->root, &position);
  dcb_view_init (&view, &position, DCB_EYES_ALL);
  overlay.hide_permitted = !position.set.binds || easel->fault != NULL;
  if (easel->fault != NULL)
    DCB_FOR_EACH_BOX (box, &easel->fault->boxes, DCB_MAX_WORDS)
      dcb_overlay_add_shape (&overlay, (DcbBoardShape){ DCB_BOARD_SHAPE_BOX, DCB_PEN_YELLOW, box });
  if (answer != NULL)
    mark_answer (&overlay, answer);
  dcb_board_view_show (self->board, &view, &easel->players, &overlay);
}

void
dcb_position_board_focus (DcbPositionBoard *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
on_line (DcbPositionBoard *self, DcbLine line)
{
  dcb_sketch_touch_line (self->easel->sketch, line, pen_of (self));
}

static void
on_box (DcbPositionBoard *self, int box)
{
  dcb_sketch_touch_box (self->easel->sketch, box, pen_of (self));
}

/* A digit changes the pen without leaving the board. */
static gboolean
on_key (DcbPositionBoard *self, guint key, guint code, GdkModifierType state)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));
  GtkToggleButton *pen;

  if (digit < 0 || digit > dcb_sketch_get_game (self->easel->sketch)->rules->settings.players ||
      state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  pen = digit > 0 ? self->pens[digit - 1] : self->nobody;
  gtk_toggle_button_set_active (pen, TRUE);
  dcb_announce (GTK_WIDGET (self), gtk_widget_get_tooltip_text (GTK_WIDGET (pen)));
  return GDK_EVENT_STOP;
}

static gboolean
on_board_event (DcbPositionBoard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    dcb_sketch_begin_stroke (self->easel->sketch);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL || type == GDK_KEY_PRESS)
    dcb_sketch_end_stroke (self->easel->sketch);
  return GDK_EVENT_PROPAGATE;
}

static void
dcb_position_board_class_init (DcbPositionBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/position/dcb-position-board.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPositionBoard, tools);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionBoard, nobody);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionBoard, board);
  gtk_widget_class_bind_template_callback (widget_class, on_line);
  gtk_widget_class_bind_template_callback (widget_class, on_box);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
dcb_position_board_init (DcbPositionBoard *self)
{
  GtkEventController *strokes = gtk_event_controller_legacy_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int seat = 0; seat < DCB_MAX_PLAYERS; seat++)
    {
      self->pens[seat] =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", self->nobody, "child", dcb_picture_new (18, 18, NULL), NULL);
      gtk_box_append (GTK_BOX (self->tools), GTK_WIDGET (self->pens[seat]));
    }
  dcb_board_view_set_mode (self->board, DCB_BOARD_MODE_EDIT);
  gtk_event_controller_set_propagation_phase (strokes, GTK_PHASE_CAPTURE);
  g_signal_connect_object (strokes, "event", G_CALLBACK (on_board_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->board), strokes);
}
