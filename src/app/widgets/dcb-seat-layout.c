/* Where the parts of a seat panel lie: a head, and below it the table with the hand beside it or beneath. */
#include "dcb-seat-panel-private.h"

#include "dcb-card-painter.h"
#include "dcb-widgets.h"

/* In pixels, for text of the usual size. */
enum
{
  INSET = 5,
  TIGHT_BELOW = 170,
  LEAST_NAME = 30,
  LEAST_NOTE = 44,
  WIDEST_CARD = 76,
  LEAST_HAND = 56, /* beside the table */
  LEAST_FOOT = 26, /* beneath it */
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
  return MAX (natural (self->score, GTK_ORIENTATION_VERTICAL), natural (self->clock, GTK_ORIENTATION_VERTICAL)) + 2;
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
  static const DcbPoint sizes[] = { { 190, 96 }, { 230, 160 }, { 90, 36 } };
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
      if (self->size == DCB_PANEL_FITTED && for_size >= 0)
        *wanted = MAX (*least, head + 2 * INSET + fitted_body (self, for_size - 2 * INSET, unit));
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* From the end of the head, if that leaves `keep` pixels. Returns where the rest now ends. */
static int
place_last (DcbSeatPanel *self, GtkWidget *child, int end, int keep, int gap)
{
  int width = natural (child, GTK_ORIENTATION_HORIZONTAL);

  gtk_widget_set_child_visible (child, end - width >= keep);
  if (!gtk_widget_get_visible (child) || end - width < keep)
    return end;
  dcb_widget_place (child, end - width, 0, width, self->head_height);
  return end - width - gap;
}

/* As room runs short the note goes first, and then a partner's share of the score. */
static void
allocate_head (DcbSeatPanel *self, int width, double unit)
{
  gboolean tight = width < TIGHT_BELOW * unit;
  int gap = (int) ((tight ? 3 : 8) * unit), emblem = (int) ((tight ? 13 : 20) * unit);
  int start = gap + 2 + emblem + gap, end = width - gap - 3;
  int name = natural (self->name, GTK_ORIENTATION_HORIZONTAL);

  dcb_widget_place (self->emblem, gap + 2, (self->head_height - emblem) / 2, emblem, emblem);
  end = place_last (self, self->score, end, 0, gap);
  end = place_last (self, self->clock, end, 0, gap);
  end = place_last (self, self->share, end, start + MIN (name, (int) (2 * LEAST_NAME * unit)), gap);
  name = CLAMP (end - start, 0, name);
  dcb_widget_place (self->name, start, 0, name, self->head_height);
  start += name + gap;
  gtk_widget_set_child_visible (self->note, end - start >= LEAST_NOTE * unit);
  if (gtk_widget_get_child_visible (self->note))
    dcb_widget_place (self->note, start, 0, end - start, self->head_height);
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
  allocate_hand (self, hand, beside < above ? 1 : self->hand_is_open ? 0.8 : 0.62);
  if (!gtk_widget_compute_bounds (self->table, GTK_WIDGET (self), &self->mat))
    self->mat = *graphene_rect_zero ();
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbSeatPanel *self = DCB_SEAT_PANEL (widget);
  double unit = dcb_widget_text_scale (widget);
  GtkAllocation body;

  self->head_height = self->places > 0 ? measure_head (self) : height;
  body = (GtkAllocation){ INSET, self->head_height + INSET, width - 2 * INSET, height - self->head_height - 2 * INSET };
  allocate_head (self, width, unit);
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
