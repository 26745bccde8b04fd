#include "dcb-card-spread.h"

#include "dcb-card-painter.h"
#include "dcb-card-view.h"
#include "dcb-widgets.h"

enum
{
  MARGINS = 2 * DCB_CARD_MARGIN,
  LIFT = 5, /* above each row, for a selected card to rise into */
  ENDLESS = G_MAXSHORT
};

/* Another row must make the cards this much larger. */
#define WORTH_A_ROW 1.08

struct _DcbCardSpread
{
  GtkWidget parent_instance;
  int widest_card, wanted_height;
};

G_DEFINE_FINAL_TYPE (DcbCardSpread, dcb_card_spread, GTK_TYPE_WIDGET)

typedef struct
{
  int count, columns, rows;
  int foot;          /* the height of a label under a card */
  int least;         /* of a cell's width */
  int width, height; /* of a cell */
} Plan;

static Plan
survey (GtkWidget *widget)
{
  Plan plan = { .least = DCB_CARD_TINY + MARGINS };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width, height;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
      plan.least = MAX (plan.least, width);
      plan.foot = MAX (plan.foot, height);
      plan.count++;
    }
  return plan;
}

static void
settle (Plan *plan, int rows, int width)
{
  plan->columns = MAX (1, (plan->count + rows - 1) / rows);
  plan->rows = (plan->count + plan->columns - 1) / plan->columns;
  plan->width = width;
  plan->height = (int) ((width - MARGINS) * DCB_CARD_ASPECT) + MARGINS + plan->foot + LIFT;
}

/* It is taller than the room only if the smallest cards need that. */
static Plan
make_plan (DcbCardSpread *self, int width, int height)
{
  Plan plan = survey (GTK_WIDGET (self));
  int widest = (int) (self->widest_card * dcb_widget_text_scale (GTK_WIDGET (self))) + MARGINS;
  int in_a_row = MAX (1, width / plan.least), fewest = MAX (1, (plan.count + in_a_row - 1) / in_a_row);

  settle (&plan, fewest, plan.least);
  for (int rows = fewest; rows <= plan.count; rows++)
    {
      int card_height = height / rows - LIFT - plan.foot - MARGINS;
      int by_height = (int) ((card_height + 0.99) / DCB_CARD_ASPECT) + MARGINS;
      int cell = MIN (MIN (widest, by_height), width / ((plan.count + rows - 1) / rows));

      if (cell > plan.width * (rows > fewest ? WORTH_A_ROW : 1))
        settle (&plan, rows, cell);
    }
  return plan;
}

static void
dcb_card_spread_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                         int *least_baseline, int *natural_baseline)
{
  DcbCardSpread *self = DCB_CARD_SPREAD (widget);
  int width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 ? for_size : ENDLESS;
  Plan smallest = make_plan (self, width, 0);
  Plan wanted = make_plan (self, width, (int) (self->wanted_height * dcb_widget_text_scale (widget)));

  *least = orientation == GTK_ORIENTATION_HORIZONTAL ? smallest.width : smallest.rows * smallest.height;
  *natural = MAX (*least, orientation == GTK_ORIENTATION_HORIZONTAL ? wanted.columns * wanted.width
                                                                    : wanted.rows * wanted.height);
}

static void
dcb_card_spread_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = make_plan (DCB_CARD_SPREAD (widget), width, height);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int place = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int row = place / plan.columns, in_row = MIN (plan.columns, plan.count - row * plan.columns);
      int x = (width - in_row * plan.width) / 2 + place % plan.columns * plan.width;
      int y = (height - plan.rows * plan.height) / 2 + row * plan.height + LIFT;

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? width - x - plan.width : x, y, plan.width, plan.height - LIFT }, -1);
      place++;
    }
}

static GtkSizeRequestMode
dcb_card_spread_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
dcb_card_spread_set_limits (DcbCardSpread *self, int widest_card, int wanted_height)
{
  self->widest_card = widest_card;
  self->wanted_height = wanted_height;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
dcb_card_spread_append (DcbCardSpread *self, GtkWidget *card)
{
  gtk_widget_set_parent (card, GTK_WIDGET (self));
}

static void
dcb_card_spread_dispose (GObject *object)
{
  dcb_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (dcb_card_spread_parent_class)->dispose (object);
}

static void
dcb_card_spread_class_init (DcbCardSpreadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = dcb_card_spread_dispose;
  widget_class->get_request_mode = dcb_card_spread_get_request_mode;
  widget_class->measure = dcb_card_spread_measure;
  widget_class->size_allocate = dcb_card_spread_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "cardspread");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dcb_card_spread_init (DcbCardSpread *self)
{
}
