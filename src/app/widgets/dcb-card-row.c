#include "dcb-card-row.h"

#include "dcb-card-painter.h"
#include "dcb-widgets.h"

enum
{
  MOST_CARDS = DCB_MAX_KINDS,
  MOST_IN_ONE_LINE = 4,
  OVERLAPS = 1,
  CENTRED
};

G_STATIC_ASSERT ((int) MOST_CARDS >= (int) DCB_MAX_DEAL);

struct _DcbCardRow
{
  GtkWidget parent_instance;
  gboolean overlaps, centred;
  const DcbRules *rules; /* which the cards keep alive */
  int count, places;
  guint32 toggles;
  GtkWidget *children[MOST_CARDS];
};

G_DEFINE_FINAL_TYPE (DcbCardRow, dcb_card_row, GTK_TYPE_WIDGET)

static guint toggled_signal, pointed_signal;

static int
width_for_height (int height)
{
  return (int) ((height - 2 * DCB_CARD_MARGIN) / DCB_CARD_ASPECT) + 2 * DCB_CARD_MARGIN;
}

static GtkAllocation
place_of (DcbCardRow *self, int index, int places)
{
  int room = gtk_widget_get_width (GTK_WIDGET (self)), tall = gtk_widget_get_height (GTK_WIDGET (self));
  int half = (places + 1) / 2;
  gboolean folds = !self->overlaps && places > MOST_IN_ONE_LINE &&
                   MIN (width_for_height (tall / 2), room / half) > MIN (width_for_height (tall), room / places);
  int columns = folds ? half : places, lines = folds ? 2 : 1;
  int width = MAX (DCB_CARD_LEAST, MIN (width_for_height (tall / lines), self->overlaps ? room : room / columns));
  int height = (int) ((width - 2 * DCB_CARD_MARGIN) * DCB_CARD_ASPECT) + 2 * DCB_CARD_MARGIN;
  gboolean backs = self->count > 0 && dcb_card_view_get_card (DCB_CARD_VIEW (self->children[0])) == DCB_CARD_UNKNOWN;
  double step = CLAMP ((double) (room - width) / MAX (columns - 1, 1), 0, backs ? width * 0.36 : width);
  int x = (int) ((self->centred ? (room - width - step * (columns - 1)) / 2 : 0) + step * (index % columns));

  return (GtkAllocation){ x, (tall - lines * height) / 2 + index / columns * height, width, height };
}

static void
dcb_card_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbCardRow *self = DCB_CARD_ROW (widget);

  for (int i = 0; i < self->places; i++)
    {
      GtkAllocation place = place_of (self, i, self->places);

      dcb_widget_place (self->children[i], place.x, place.y, place.width, place.height);
    }
}

gboolean
dcb_card_row_locate (DcbCardRow *self, int index, int places, GtkWidget *target, graphene_rect_t *card)
{
  GtkAllocation place = place_of (self, index, MAX (places, index + 1));
  float width = (float) (place.width - 2 * DCB_CARD_MARGIN);
  graphene_matrix_t transform;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      !gtk_widget_compute_transform (GTK_WIDGET (self), target, &transform))
    return FALSE;
  if (gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL)
    place.x = gtk_widget_get_width (GTK_WIDGET (self)) - place.x - place.width;
  graphene_matrix_transform_bounds (
      &transform,
      &GRAPHENE_RECT_INIT (place.x + DCB_CARD_MARGIN, place.y + DCB_CARD_MARGIN - 1, width, width * DCB_CARD_ASPECT),
      card);
  return TRUE;
}

static void
on_toggled (DcbCardRow *self)
{
  g_signal_emit (self, toggled_signal, 0);
}

static void
on_pointed (DcbCardRow *self, gboolean pointed, GtkWidget *card)
{
  for (int i = 0; i < self->count; i++)
    if (self->children[i] == card)
      g_signal_emit (self, pointed_signal, 0, pointed ? i : -1);
}

static GtkWidget *
make_child (DcbCardRow *self, const DcbRowCards *cards, int index)
{
  GtkWidget *card;

  if (index >= cards->count)
    return dcb_card_gap_new (DCB_CARD_FITTED);
  card = dcb_card_view_new_fitted (cards->rules, cards->cards[index],
                                   cards->toggles >> index & 1 ? DCB_CARD_TOGGLE
                                   : cards->focusable          ? DCB_CARD_FOCUSABLE
                                   : cards->named              ? DCB_CARD_NAMED
                                                               : DCB_CARD_DECORATION);
  g_signal_connect_object (card, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  return card;
}

static gboolean
can_stay (DcbCardRow *self, const DcbRowCards *cards, int index)
{
  if (index >= self->count || index >= cards->count)
    return index >= self->count && index >= cards->count && index < cards->places;
  return self->rules == cards->rules && !((self->toggles ^ cards->toggles) >> index & 1) &&
         dcb_card_view_get_card (DCB_CARD_VIEW (self->children[index])) == cards->cards[index];
}

void
dcb_card_row_show (DcbCardRow *self, const DcbRowCards *cards)
{
  int places = MAX (cards->places, cards->count);

  for (int i = 0; i < self->places; i++)
    if (!can_stay (self, cards, i))
      g_clear_pointer (&self->children[i], gtk_widget_unparent);
  for (int i = 0; i < places; i++)
    if (self->children[i] == NULL)
      {
        self->children[i] = make_child (self, cards, i);
        gtk_widget_insert_after (self->children[i], GTK_WIDGET (self), i > 0 ? self->children[i - 1] : NULL);
      }
  self->rules = cards->rules;
  self->count = cards->count;
  self->places = places;
  self->toggles = cards->toggles;
}

int
dcb_card_row_count (DcbCardRow *self)
{
  return self->count;
}

DcbCardView *
dcb_card_row_get (DcbCardRow *self, int index)
{
  return index >= 0 && index < self->count ? DCB_CARD_VIEW (self->children[index]) : NULL;
}

static void
dcb_card_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *(id == OVERLAPS ? &DCB_CARD_ROW (object)->overlaps : &DCB_CARD_ROW (object)->centred) = g_value_get_boolean (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
dcb_card_row_dispose (GObject *object)
{
  DCB_CARD_ROW (object)->count = DCB_CARD_ROW (object)->places = 0;
  dcb_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (dcb_card_row_parent_class)->dispose (object);
}

static void
dcb_card_row_class_init (DcbCardRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = dcb_card_row_set_property;
  object_class->dispose = dcb_card_row_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = dcb_card_row_size_allocate;
  g_object_class_install_property (object_class, OVERLAPS, g_param_spec_boolean ("overlaps", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, CENTRED, g_param_spec_boolean ("centred", NULL, NULL, FALSE, flags));
  toggled_signal = g_signal_new ("toggled", DCB_TYPE_CARD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  pointed_signal =
      g_signal_new ("pointed", DCB_TYPE_CARD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "cardrow");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
dcb_card_row_init (DcbCardRow *self)
{
}
