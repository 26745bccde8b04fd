/* Where the parts of a seat panel lie: a head, and the table with the hand beside it or beneath. The head is on top, or
 * at the side of a panel that is wide and low. */
#include "dcb-seat-panel-private.h"

#include "dcb-card-painter.h"
#include "dcb-widgets.h"

/* In pixels, for text of the usual size. */
enum
{
  INSET = 4,
  FLAT_FROM = 300,
  FLAT_BELOW = 92,
  FLAT_HEIGHT = 66,
  FLAT_HEAD = 100,
  TIGHT_BELOW = 170,
  LEAST_NAME = 30,
  LEAST_NOTE = 72,
  WIDEST_CARD = 74,
  LEAST_HAND = 56, /* beside the table */
  LEAST_FOOT = 22, /* beneath it */
  TALLEST_FOOT = 50,
};

static int
natural (GtkWidget *child, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (child, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static int
measure_head (DcbSeatPanel *self)
{
  return MAX (natural (self->score, GTK_ORIENTATION_VERTICAL), natural (self->clock, GTK_ORIENTATION_VERTICAL));
}

/* The width that a card of the table gets, with the hand beside the table and with it beneath. */
static double
card_beside (DcbSeatPanel *self, double width, double unit)
{
  return (width - MAX (LEAST_HAND * unit, width * (self->hand_is_open ? 0.42 : 0.27))) / self->places;
}

static double
card_above (DcbSeatPanel *self, double width)
{
  return width / self->places;
}

static int
fitted_body (DcbSeatPanel *self, int width, double unit)
{
  double beside = MIN (card_beside (self, width, unit), WIDEST_CARD * unit);
  double above = MIN (card_above (self, width), WIDEST_CARD * unit);

  return (int) (beside >= 46 * unit ? beside * DCB_CARD_ASPECT : above * DCB_CARD_ASPECT + LEAST_FOOT * unit);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *wanted, int *least_baseline,
         int *wanted_baseline)
{
  static const DcbPoint sizes[] = { { 190, 96 }, { 230, 160 }, { 90, 70 } };
  DcbSeatPanel *self = DCB_SEAT_PANEL (widget);
  double unit = dcb_widget_text_scale (widget);
  int head = measure_head (self);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *least = *wanted = (int) (sizes[self->size].x * unit);
  else if (self->places == 0)
    *least = *wanted = head + 2 * INSET;
  else
    {
      *least = *wanted = head + (int) (sizes[self->size].y * unit);
      if (self->size != DCB_PANEL_FITTED)
        return;
      *wanted = head + 2 * INSET + fitted_body (self, for_size < 0 ? FLAT_FROM : for_size - 2 * INSET, unit);
      if (for_size < 0 || for_size >= FLAT_FROM * unit)
        *least = (int) (FLAT_HEIGHT * unit);
      *wanted = MAX (*wanted, *least);
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* At the end of a line of the head, which it shortens, if that leaves `keep` pixels. */
static void
place_last (GtkWidget *child, GtkAllocation *line, int keep, int gap)
{
  int width = natural (child, GTK_ORIENTATION_HORIZONTAL);

  gtk_widget_set_child_visible (child, line->width - width >= keep);
  if (!gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child))
    return;
  dcb_widget_place (child, line->x + line->width - width, line->y, width, line->height);
  line->width -= width + gap;
}

/* As room runs short the note goes first, then a partner's share of the score, and then a clock that is not running. */
static void
allocate_head (DcbSeatPanel *self, int width, int height, gboolean two_lines, double unit)
{
  gboolean tight = width < TIGHT_BELOW * unit;
  int gap = (int) ((tight ? 3 : 8) * unit), emblem = (int) ((tight ? 13 : 20) * unit);
  int name = natural (self->name, GTK_ORIENTATION_HORIZONTAL), taken = emblem + gap;
  GtkAllocation names = { gap + 2, 0, width - 2 * gap - 5, two_lines ? height / 2 : height };
  GtkAllocation second = { names.x, names.height, names.width, names.height };
  GtkAllocation *figures = two_lines ? &second : &names;

  self->head = GRAPHENE_RECT_INIT (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
                                       ? gtk_widget_get_width (GTK_WIDGET (self)) - width
                                       : 0,
                                   0, width, height);
  dcb_widget_place (self->emblem, names.x, (names.height - emblem) / 2, emblem, emblem);
  place_last (self->score, figures, G_MININT, gap);
  place_last (self->clock, figures, self->on_turn || two_lines ? G_MININT : taken + (int) (LEAST_NAME * unit), gap);
  place_last (self->share, figures, taken + gap + name, gap);
  name = CLAMP (names.width - taken, 0, name);
  dcb_widget_place (self->name, names.x + taken, 0, name, names.height);
  taken = two_lines ? 0 : taken + name + gap;
  gtk_widget_set_child_visible (self->note, figures->width - taken >= LEAST_NOTE * unit);
  dcb_widget_place (self->note, names.x + taken, figures->y, figures->width - taken, names.height);
}

static void
allocate_hand (DcbSeatPanel *self, GtkAllocation room, double share_of_height)
{
  int look = natural (self->look, GTK_ORIENTATION_HORIZONTAL), height = (int) (room.height * share_of_height);

  dcb_widget_place (self->hand, room.x, room.y + (room.height - height) / 2, room.width - look, height);
  dcb_widget_place (self->look, room.x + room.width - look, room.y, look, room.height);
}

static void
allocate_cards (DcbSeatPanel *self, GtkAllocation body, double unit)
{
  int foot = (int) CLAMP (body.height * 0.3, LEAST_FOOT * unit, TALLEST_FOOT * unit);
  double beside = MIN (card_beside (self, body.width, unit), body.height / DCB_CARD_ASPECT + 2);
  double above = MIN (card_above (self, body.width), (body.height - foot) / DCB_CARD_ASPECT + 2);
  GtkAllocation table = body, hand = body;

  if (beside >= above)
    {
      table.width = (int) beside * self->places;
      hand.x += table.width + INSET;
      hand.width -= table.width + INSET;
    }
  else
    {
      table.height -= foot;
      hand.y += table.height;
      hand.height = foot;
    }
  dcb_widget_place (self->table, table.x, table.y, table.width, table.height);
  allocate_hand (self, hand, beside < above ? 1 : self->hand_is_open ? 0.72 : 0.62);
  if (!gtk_widget_compute_bounds (self->table, GTK_WIDGET (self), &self->mat))
    self->mat = *graphene_rect_zero ();
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbSeatPanel *self = DCB_SEAT_PANEL (widget);
  double unit = dcb_widget_text_scale (widget);
  gboolean flat = self->places > 0 && width >= FLAT_FROM * unit && height < FLAT_BELOW * unit;
  gboolean two_lines = flat || (self->showdown && width < FLAT_FROM * unit);
  int side = flat ? (int) (FLAT_HEAD * unit * (self->showdown ? 1.4 : 1)) : 0;
  int head = measure_head (self) * (two_lines ? 7 : 4) / 4;
  int top = flat ? 0 : self->places > 0 ? head : height;
  GtkAllocation body = { side + INSET, top + INSET, width - side - 2 * INSET, height - top - 2 * INSET };

  allocate_head (self, flat ? side : width, flat ? height : top, two_lines, unit);
  if (self->showdown)
    allocate_hand (self, body, 1);
  else if (self->places > 0)
    allocate_cards (self, body, unit);
}

void
dcb_seat_panel_init_layout (GtkWidgetClass *klass)
{
  klass->get_request_mode = get_request_mode;
  klass->measure = measure;
  klass->size_allocate = size_allocate;
}
