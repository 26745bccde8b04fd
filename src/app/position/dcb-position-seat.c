/* One seat's points and cards. */
#include "dcb-position-parts.h"

#include <glib/gi18n.h>

#include "dcb-card-picker.h"
#include "dcb-picture.h"
#include "dcb-toolkit-mends.h"
#include "dcb-widgets.h"

struct _DcbPositionSeat
{
  GtkBox parent_instance;
  GtkWidget *emblem, *name, *points, *table, *table_label, *hand, *hand_label, *shielded;
  DcbSketch *sketch; /* NULL while it is being shown */
  int seat;
};

G_DEFINE_FINAL_TYPE (DcbPositionSeat, dcb_position_seat, GTK_TYPE_BOX)

typedef struct
{
  DcbSketch *sketch;
  DcbHeapKind kind;
  int seat;
} HeapPlace;

static void
on_heap_changed (DcbCardPicker *picker, const HeapPlace *place)
{
  int count;
  const DcbCard *cards = dcb_card_picker_get_cards (picker, &count);

  dcb_sketch_set_heap (place->sketch, place->kind, place->seat, cards, count);
}

gboolean
dcb_position_show_heap (GtkWidget *picker, const DcbEasel *easel, DcbHeapKind kind, int seat, const char *name)
{
  DcbHeap heap;

  if (g_object_get_data (G_OBJECT (picker), "place") == NULL)
    {
      HeapPlace *place = g_memdup2 (&(HeapPlace){ easel->sketch, kind, seat }, sizeof *place);

      g_object_set_data_full (G_OBJECT (picker), "place", place, g_free);
      g_signal_connect (picker, "changed", G_CALLBACK (on_heap_changed), place);
    }
  dcb_sketch_get_heap (easel->sketch, kind, seat, &heap);
  dcb_card_picker_show (DCB_CARD_PICKER (picker),
                        &(DcbPickerCards){ dcb_sketch_get_game (easel->sketch)->rules, name, heap.cards, heap.count,
                                           heap.most, kind == DCB_HEAP_HAND || kind == DCB_HEAP_STOCK });
  gtk_widget_set_visible (picker, heap.most > 0);
  return heap.most > 0;
}

void
dcb_position_seat_show (DcbPositionSeat *self, const DcbEasel *easel, int seat)
{
  const char *name = easel->players.name[seat];
  DcbSketchTurn turn = dcb_sketch_get_turn (easel->sketch);
  g_autofree char *table = g_strdup_printf (_ ("%s’s table"), name);
  g_autofree char *hand = g_strdup_printf (_ ("%s’s hand"), name);
  g_autofree char *points = g_strdup_printf (_ ("Extra Points for %s"), name);

  self->sketch = NULL;
  self->seat = seat;
  dcb_picture_show_emblem (DCB_PICTURE (self->emblem), easel->players.colour[seat]);
  gtk_label_set_text (GTK_LABEL (self->name), name);
  dcb_widget_set_label (GTK_WIDGET (self), name);
  dcb_widget_set_label (self->points, points);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->points), turn.head_start[seat]);
  gtk_widget_set_visible (self->table_label, dcb_position_show_heap (self->table, easel, DCB_HEAP_TABLE, seat, table));
  gtk_widget_set_visible (self->hand_label, dcb_position_show_heap (self->hand, easel, DCB_HEAP_HAND, seat, hand));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->shielded), (turn.shielded >> seat & 1) != 0);
  gtk_widget_set_visible (self->shielded,
                          seat != turn.first && dcb_sketch_get_game (easel->sketch)->rules->traits.effects != 0);
  dcb_widget_set_style (GTK_WIDGET (self), "at-fault", easel->fault != NULL && easel->fault->seats >> seat & 1);
  self->sketch = easel->sketch;
}

static void
on_changed (DcbPositionSeat *self)
{
  DcbSketchTurn turn;

  if (self->sketch == NULL)
    return;
  turn = dcb_sketch_get_turn (self->sketch);
  turn.head_start[self->seat] = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->points));
  turn.shielded &= ~(1U << self->seat);
  turn.shielded |= (guint) gtk_check_button_get_active (GTK_CHECK_BUTTON (self->shielded)) << self->seat;
  dcb_sketch_set_turn (self->sketch, &turn);
}

static void
dcb_position_seat_class_init (DcbPositionSeatClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (DCB_TYPE_CARD_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, "/dcb/position/dcb-position-seat.ui");
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, emblem);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, name);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, points);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, table);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, table_label);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, hand);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, hand_label);
  gtk_widget_class_bind_template_child (widget_class, DcbPositionSeat, shielded);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
dcb_position_seat_init (DcbPositionSeat *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->points), -DCB_MAX_HEAD_START, DCB_MAX_HEAD_START);
  dcb_widget_mend_toolkit (GTK_WIDGET (self));
}
