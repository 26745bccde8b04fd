/* Where the parts of a table view lie. The card table is laid out for an ordinary window, and magnified to suit this
 * one. */
#include "dcb-table-view-private.h"

#include <math.h>

#include "dcb-widgets.h"

/* In pixels, for text of the usual size and before magnification. */
enum
{
  GAP = 6,
  NARROWEST = 340,
  LOWEST_MIDDLE = 66,
  ROOMY_MIDDLE = 140,
  TALLEST_MIDDLE = 200,
  BARE_MIDDLE = 40, /* with no cards */
  LEAST_BOARD = 160,
};

typedef struct
{
  gboolean stacked;
  double scale;
  int width; /* of the card table; this and the heights are before magnification */
  int banner, seats, middle, strip;
  int board_width, board_height;
} Plan;

static int
height_of (GtkWidget *child, int width, gboolean least)
{
  int heights[2] = { 0 }, narrowest;

  if (child == NULL || !gtk_widget_get_visible (child))
    return 0;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &narrowest, NULL, NULL, NULL);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, narrowest), &heights[1], &heights[0], NULL, NULL);
  return narrowest > width ? heights[least] * width / narrowest : heights[least];
}

static gboolean
shows_result (DcbTableView *self)
{
  return self->slots[DCB_SLOT_RESULT] != NULL && gtk_widget_get_visible (self->slots[DCB_SLOT_RESULT]);
}

static double
board_aspect (DcbTableView *self)
{
  const DcbSettings *settings = &self->view.known.rules->settings;

  return (settings->columns - 0.2) / (settings->rows - 0.2);
}

static int
panel_width (const Plan *plan, int in_row)
{
  return (plan->width - GAP * (in_row - 1)) / in_row;
}

/* Shares out a height: first what each part needs, and then what it can use. Returns what is left. */
static int
share_height (DcbTableView *self, Plan *plan, int height, double unit)
{
  gboolean has_cards = dcb_rules_have_cards (self->view.known.rules);
  gboolean stretches = has_cards && !shows_result (self);
  int width = panel_width (plan, (self->n_panels + 1) / 2), wanted = 0, more;

  for (int seat = 0; seat < self->n_panels; seat++)
    wanted = MAX (wanted, height_of (GTK_WIDGET (self->panels[seat]), width, FALSE));
  plan->banner = height_of (self->slots[DCB_SLOT_BANNER], plan->width, FALSE);
  plan->strip = shows_result (self) ? 0 : height_of (self->slots[DCB_SLOT_STRIP], plan->width, FALSE);
  plan->seats = height_of (GTK_WIDGET (self->panels[0]), width, TRUE);
  if (shows_result (self))
    plan->middle = height_of (self->slots[DCB_SLOT_RESULT], plan->width, FALSE);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->middle)))
    plan->middle = (int) ((has_cards ? LOWEST_MIDDLE : BARE_MIDDLE) * unit);
  else
    plan->middle = 0;
  height -= plan->banner + 2 * plan->seats + plan->middle + plan->strip + (plan->stacked ? 3 : 4) * GAP;
  for (int round = 0; round < 2 && height > 0; round++)
    {
      more = stretches ? (int) ((round == 0 ? ROOMY_MIDDLE : TALLEST_MIDDLE) * unit) - plan->middle : 0;
      more = MIN (more, round == 0 ? height * 2 / 5 : height);
      plan->middle += more;
      height -= more;
      more = MIN (wanted - plan->seats, height / 2);
      plan->seats += more;
      height -= 2 * more;
    }
  return height;
}

/* It shrinks below one size of room and grows beyond another: in eighths, so that letters keep their shape as the
 * window is dragged. */
static double
choose_scale (DcbPoint room, DcbPoint least, DcbPoint ample)
{
  double small = MIN (room.x / least.x, room.y / least.y), large = MIN (room.x / ample.x, room.y / ample.y);

  return CLAMP (floor ((small < 1 ? small : MAX (large, 1)) * 8) / 8, 0.75, 3);
}

static Plan
plan_beside (DcbTableView *self, int width, int height, double unit)
{
  int least = !dcb_rules_have_cards (self->view.known.rules) ? NARROWEST : self->n_panels > 4 ? 470 : 420;
  Plan plan = { FALSE, choose_scale ((DcbPoint){ width / unit, height / unit }, (DcbPoint){ 880, 540 },
                                     (DcbPoint){ 940, 600 }) };
  double pixels = unit * plan.scale;
  double board = MIN (height * board_aspect (self), width - (least + 2 * GAP) * pixels);

  plan.width = (int) (MIN (width - board - 2 * GAP * pixels, (least + 130) * pixels) / plan.scale);
  plan.board_width = (int) board;
  plan.board_height = height;
  return plan;
}

static Plan
plan_stacked (DcbTableView *self, int width, int height, double unit)
{
  Plan plan = { TRUE, choose_scale ((DcbPoint){ width / unit, height / unit }, (DcbPoint){ NARROWEST, 560 },
                                    (DcbPoint){ 440, 900 }) };
  int spare;

  plan.width = (int) MIN (width / plan.scale - 2 * GAP, 620 * unit);
  spare = (int) (height + share_height (self, &plan, 0, unit) * plan.scale);
  plan.board_width = width;
  plan.board_height =
      dcb_board_is_large (self->view.known.rules) ? spare : (int) MIN (spare, width / board_aspect (self));
  return plan;
}

static double
board_size (DcbTableView *self, const Plan *plan)
{
  return MIN (plan->board_width, plan->board_height * board_aspect (self));
}

/* `at` is in the view's own pixels. */
static void
place (DcbTableView *self, GtkWidget *child, double scale, DcbPoint at, int width, int height)
{
  int least;

  if (child == NULL || !gtk_widget_get_visible (child) || !gtk_widget_get_child_visible (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  /* What cannot be so narrow is made smaller. */
  if (least > width)
    {
      scale *= (double) width / least;
      height = height * least / width;
      width = least;
    }
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    at.x = gtk_widget_get_width (GTK_WIDGET (self)) - at.x - width * scale;
  gtk_widget_allocate (
      child, width, MAX (height, height_of (child, width, TRUE)), -1,
      gsk_transform_scale (gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (round (at.x), round (at.y))),
                           (float) scale, (float) scale));
}

/* Play goes clockwise from the home seat, so partners sit opposite. */
static void
place_seats (DcbTableView *self, const Plan *plan, DcbPoint at, gboolean at_foot)
{
  int at_head = (self->n_panels + 1) / 2, in_row = at_foot ? self->n_panels - at_head : at_head;
  int width = panel_width (plan, in_row);

  for (int i = 0; i < in_row; i++)
    {
      int seat = (self->home + (at_foot ? self->n_panels - i : 1 + i)) % self->n_panels;

      place (self, GTK_WIDGET (self->panels[seat]), plan->scale,
             (DcbPoint){ at.x + i * (width + GAP) * plan->scale, at.y }, width, plan->seats);
    }
}

static gboolean
keeps_foot_in_view (DcbTableView *self)
{
  return self->kept_in_view >= 0 &&
         (self->home - self->kept_in_view + self->n_panels) % self->n_panels < self->n_panels / 2;
}

static void
place_parts (DcbTableView *self, const Plan *plan, DcbPoint at, int height)
{
  GtkWidget *middle = shows_result (self) ? self->slots[DCB_SLOT_RESULT] : GTK_WIDGET (self->middle);
  int sheet = MIN (height_of (self->slots[DCB_SLOT_SHEET], plan->width, FALSE), (int) (height / plan->scale) - GAP);
  double scale = plan->scale, sheet_end;

  place (self, self->slots[DCB_SLOT_BANNER], scale, at, plan->width, plan->banner);
  at.y += plan->banner * scale;
  place_seats (self, plan, at, FALSE);
  at.y += (plan->seats + (plan->stacked ? 0 : GAP)) * scale;
  if (plan->stacked)
    {
      place (self, GTK_WIDGET (self->board), 1, (DcbPoint){ 0, at.y }, plan->board_width, plan->board_height);
      at.y += plan->board_height;
    }
  place (self, middle, scale, at, plan->width, plan->middle);
  at.y += (plan->middle + (plan->middle > 0 ? GAP : 0)) * scale;
  place_seats (self, plan, at, TRUE);
  sheet_end = keeps_foot_in_view (self) ? at.y - GAP * scale : height;
  at.y += (plan->seats + GAP) * scale;
  place (self, self->slots[DCB_SLOT_STRIP], scale, at, plan->width, plan->strip);
  at.y = MAX (0, MIN (at.y + plan->strip * scale, sheet_end) - sheet * scale);
  place (self, self->slots[DCB_SLOT_SHEET], scale, at, plan->width, sheet);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbTableView *self = DCB_TABLE_VIEW (widget);
  double unit = dcb_widget_text_scale (widget);
  Plan plan, stacked;
  DcbPoint at;

  if (self->n_panels == 0)
    return;
  gtk_widget_set_child_visible (GTK_WIDGET (self->middle), !shows_result (self));
  if (self->slots[DCB_SLOT_STRIP] != NULL)
    gtk_widget_set_child_visible (self->slots[DCB_SLOT_STRIP], !shows_result (self));
  plan = plan_beside (self, width, height, unit);
  stacked = plan_stacked (self, width, height, unit);
  if (board_size (self, &stacked) > board_size (self, &plan))
    plan = stacked;
  plan.board_width = MAX (plan.board_width, LEAST_BOARD);
  plan.board_height = MAX (plan.board_height, LEAST_BOARD);
  at.y = share_height (self, &plan, (int) ((height - (plan.stacked ? plan.board_height : 0)) / plan.scale), unit);
  at.y = MAX (0, at.y * plan.scale / 2);
  at.x = (width - plan.width * plan.scale) / 2;
  if (!plan.stacked)
    {
      at.x += plan.board_width / 2.0 - GAP * plan.scale / 2;
      place (self, GTK_WIDGET (self->board), 1, (DcbPoint){ at.x - plan.board_width - GAP * plan.scale / 2, 0 },
             plan.board_width, height);
    }
  place_parts (self, &plan, at, height);
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural, int *least_baseline,
         int *natural_baseline)
{
  /* A grand page's larger text must not keep the window from shrinking. */
  GtkRoot *root = gtk_widget_get_root (widget);

  *least = (int) ((orientation == GTK_ORIENTATION_HORIZONTAL ? 280 : 330) *
                  dcb_widget_text_scale (root != NULL ? GTK_WIDGET (root) : widget));
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? 900 : 500;
  *natural = MAX (*natural, *least);
}

void
dcb_table_view_init_layout (GtkWidgetClass *klass)
{
  klass->measure = measure;
  klass->size_allocate = size_allocate;
}
