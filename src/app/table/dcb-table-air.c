/* What is painted above a table view: cards in flight, and the fanfare of a big capture. The widgets below are in their
 * final state from the start, so motion never delays input. */
#include "dcb-table-view-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "dcb-card-painter.h"
#include "dcb-flights.h"
#include "dcb-widgets.h"

enum
{
  FANFARE_LENGTH = 900, /* milliseconds */
  FANFARE_RAYS = 14,
};

typedef struct
{
  DcbFlight flight;
  double began;
  GtkWidget *awaited;         /* the card that it will become, which is unseen till then; may be NULL */
  GskRenderNode *pictures[2]; /* back and face, painted when first needed */
} Airborne;

static void
land (gpointer data)
{
  Airborne *card = data;

  if (card->awaited != NULL)
    gtk_widget_set_opacity (card->awaited, 1);
  g_clear_object (&card->awaited);
  g_clear_pointer (&card->pictures[0], gsk_render_node_unref);
  g_clear_pointer (&card->pictures[1], gsk_render_node_unref);
}

static double
time_to_land (const DcbFlight *flight)
{
  return MAX (flight->leaves + DCB_FLIGHT_LENGTH, flight->turns + DCB_TURN_LENGTH);
}

static DcbCardRow *
row_at (DcbTableView *self, const DcbPlace *place)
{
  switch (place->pile)
    {
    case DCB_PILE_TABLE:
      return dcb_seat_panel_get_table (self->panels[place->seat]);
    case DCB_PILE_HAND:
      return dcb_seat_panel_get_hand (self->panels[place->seat]);
    case DCB_PILE_MIDDLE:
      return dcb_middle_get_cards (self->middle);
    default:
      return dcb_middle_get_discards (self->middle);
    }
}

static gboolean
locate (DcbTableView *self, const DcbPlace *place, graphene_rect_t *bounds)
{
  DcbCardRow *row = row_at (self, place);
  int places = place->places > 0               ? place->places
               : place->pile == DCB_PILE_TABLE ? self->view.known.rules->settings.table
                                               : MAX (dcb_card_row_count (row), 1);

  return dcb_card_row_locate (row, place->index == DCB_LAST_CARD ? places - 1 : place->index, places, GTK_WIDGET (self),
                              bounds);
}

/* The game may have gone on, and rebuilt that card or taken it away. Returns whether it is still there. */
static gboolean
await (DcbTableView *self, Airborne *card)
{
  DcbCardView *view = dcb_card_row_get (row_at (self, &card->flight.to), card->flight.to.index);

  if (view != NULL && card->flight.card == DCB_CARD_UNKNOWN)
    card->flight.card = dcb_card_view_get_card (view);
  if (view == NULL || dcb_card_view_get_card (view) != card->flight.card)
    return FALSE;
  if (card->flight.to.pile != DCB_PILE_DISCARDS || dcb_count_discarded (&self->view, card->flight.card) == 1)
    {
      g_set_object (&card->awaited, GTK_WIDGET (view));
      gtk_widget_set_opacity (card->awaited, 0);
    }
  return TRUE;
}

static void
land_due (GtkWidget *widget)
{
  DcbTableView *self = DCB_TABLE_VIEW (widget);

  for (guint i = self->airborne->len; i > 0; i--)
    {
      Airborne *card = &g_array_index (self->airborne, Airborne, i - 1);

      if (self->motion.now >= card->began + time_to_land (&card->flight))
        g_array_remove_index (self->airborne, i - 1);
    }
}

static GskRenderNode *
paint_once (DcbTableView *self, int width, int height, DcbPainter paint, gconstpointer data)
{
  return dcb_paint_once (GTK_WIDGET (self), width, height, &GRAPHENE_RECT_INIT (0, 0, width, height), paint, data);
}

static void
append_stretched (GtkSnapshot *snapshot, GskRenderNode *picture, const graphene_rect_t *over)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (picture, &bounds);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &over->origin);
  gtk_snapshot_scale (snapshot, over->size.width / bounds.size.width, over->size.height / bounds.size.height);
  gtk_snapshot_append_node (snapshot, picture);
  gtk_snapshot_restore (snapshot);
}

typedef struct
{
  int boxes, look, side;
} Capture;

static void
paint_fanfare (cairo_t *cr, gconstpointer data)
{
  const Capture *capture = data;
  const DcbTheme *theme = dcb_current_theme ();
  g_autofree char *number = g_strdup_printf ("%d", capture->boxes);

  cairo_scale (cr, capture->side / 100.0, capture->side / 100.0);
  for (int i = 0; i < 2 * FANFARE_RAYS; i++)
    cairo_line_to (cr, 50 + (i % 2 ? 39 : 47) * sin (G_PI * i / FANFARE_RAYS),
                   50 - (i % 2 ? 39 : 47) * cos (G_PI * i / FANFARE_RAYS));
  cairo_close_path (cr);
  dcb_set_colour (cr, dcb_theme_player (theme, capture->look), 1);
  cairo_fill_preserve (cr);
  dcb_set_colour (cr, theme->paper, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
  dcb_paint_text (cr, number, 50, 42, (DcbTextStyle){ 38, 0.5, 60, .bold = TRUE, .shrink = TRUE });
  /* Translators: under a large number */
  dcb_paint_text (cr, ngettext ("box", "boxes", capture->boxes), 50, 69,
                  (DcbTextStyle){ 13, 0.5, 56, .bold = TRUE, .shrink = TRUE });
}

/* The larger the capture, the larger its fanfare. */
static void
sound_fanfare (DcbTableView *self, int boxes, int look)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  int side =
      (int) (MIN (gtk_widget_get_width (board), gtk_widget_get_height (board)) * MIN (0.17 + 0.015 * boxes, 0.33));
  int pixels = (int) ceil (MAX (side, 1) * dcb_widget_density (board));
  gboolean goes_on = self->motion.now < self->fanfare.began + FANFARE_LENGTH / 2.0 && self->fanfare.picture != NULL;

  g_clear_pointer (&self->fanfare.picture, gsk_render_node_unref);
  self->fanfare = (DcbFanfare){ paint_once (self, pixels, pixels, paint_fanfare, &(Capture){ boxes, look, pixels }),
                                self->motion.now - (goes_on ? FANFARE_LENGTH / 8.0 : 0), side };
  dcb_motion_run (&self->motion, GTK_WIDGET (self), FANFARE_LENGTH);
}

void
dcb_table_air_launch (DcbTableView *self, const DcbView *before, const DcbPlayers *players)
{
  gboolean moves = before->known.rules == self->view.known.rules && dcb_motion_is_wanted (GTK_WIDGET (self));
  g_autoptr (GArray) flights = moves ? dcb_flights_between (before, &self->view) : NULL;
  int captured = moves ? dcb_count_captured (&before->known, &self->view.known) : 0;

  for (guint i = self->airborne->len; i > 0; i--)
    if (!moves || !await (self, &g_array_index (self->airborne, Airborne, i - 1)))
      g_array_remove_index (self->airborne, i - 1);
  for (guint i = 0; flights != NULL && i < flights->len; i++)
    {
      Airborne card = { g_array_index (flights, DcbFlight, i), self->motion.now };

      if (!await (self, &card))
        continue;
      g_array_append_val (self->airborne, card);
      dcb_motion_run (&self->motion, GTK_WIDGET (self), time_to_land (&card.flight));
    }
  if (captured >= DCB_BIG_CAPTURE)
    sound_fanfare (self, captured, players->colour[before->known.turn]);
}

typedef struct
{
  const DcbRules *rules;
  DcbCard card;
  double width, density;
} Sitting;

static void
paint_card (cairo_t *cr, gconstpointer data)
{
  const Sitting *sitting = data;

  cairo_scale (cr, sitting->density, sitting->density);
  dcb_paint_card (cr, dcb_current_theme (), sitting->rules, sitting->card, DCB_CARD_LOOK_FLAT, 0, 0, sitting->width);
}

/* As it will look in the larger of its two places. */
static GskRenderNode *
picture_of (DcbTableView *self, Airborne *card, gboolean face_up, float width)
{
  double density = dcb_widget_density (GTK_WIDGET (self->panels[0]));
  double pixels = MAX (1, width * dcb_widget_density (GTK_WIDGET (self)));
  Sitting sitting = { self->view.known.rules, face_up ? card->flight.card : DCB_CARD_UNKNOWN, pixels / density,
                      density };

  if (card->pictures[face_up] == NULL)
    card->pictures[face_up] =
        paint_once (self, (int) ceil (pixels), (int) ceil (pixels * DCB_CARD_ASPECT), paint_card, &sitting);
  return card->pictures[face_up];
}

static void
snapshot_card (DcbTableView *self, Airborne *card, GtkSnapshot *snapshot)
{
  const DcbFlight *flight = &card->flight;
  double flown = dcb_ease_out (dcb_motion_progress (&self->motion, card->began + flight->leaves, DCB_FLIGHT_LENGTH));
  double turned = flight->turns == DCB_NEVER_TURNED
                      ? 1
                      : dcb_motion_progress (&self->motion, card->began + flight->turns, DCB_TURN_LENGTH);
  graphene_rect_t from, to, at;

  if (!locate (self, &flight->from, &from) || !locate (self, &flight->to, &to) ||
      (flown == 0 && flight->from.index == DCB_LAST_CARD))
    return;
  graphene_rect_interpolate (&from, &to, flown, &at);
  graphene_rect_inset (&at, (float) (at.size.width / 2 * (1 - fabs (cos (G_PI * turned)))),
                       (float) (-at.size.height * 0.04 * sin (G_PI * turned)));
  if (at.size.width >= 1)
    append_stretched (snapshot, picture_of (self, card, turned > 0.5, MAX (from.size.width, to.size.width)), &at);
}

/* It springs up over the board, and shrinks away. */
static void
snapshot_fanfare (DcbTableView *self, GtkSnapshot *snapshot)
{
  const DcbFanfare *fanfare = &self->fanfare;
  double risen = dcb_motion_progress (&self->motion, fanfare->began, FANFARE_LENGTH / 4.0);
  double gone = dcb_motion_progress (&self->motion, fanfare->began + FANFARE_LENGTH * 0.8, FANFARE_LENGTH * 0.2);
  float side = (float) (fanfare->side * (dcb_ease_out (risen) + 0.25 * sin (G_PI * risen)) * (1 - gone * gone));
  graphene_rect_t board;
  graphene_point_t centre;

  if (side < 1 || !gtk_widget_compute_bounds (GTK_WIDGET (self->board), GTK_WIDGET (self), &board))
    return;
  graphene_rect_get_center (&board, &centre);
  append_stretched (snapshot, fanfare->picture,
                    &GRAPHENE_RECT_INIT (centre.x - side / 2, centre.y - side / 2, side, side));
}

void
dcb_table_air_snapshot (DcbTableView *self, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < self->airborne->len; i++)
    snapshot_card (self, &g_array_index (self->airborne, Airborne, i), snapshot);
  if (self->fanfare.picture != NULL)
    snapshot_fanfare (self, snapshot);
}

void
dcb_table_air_init (DcbTableView *self)
{
  self->airborne = g_array_new (FALSE, FALSE, sizeof (Airborne));
  g_array_set_clear_func (self->airborne, land);
  self->motion.on_frame = land_due;
}

void
dcb_table_air_clear (DcbTableView *self)
{
  g_clear_pointer (&self->airborne, g_array_unref);
  g_clear_pointer (&self->fanfare.picture, gsk_render_node_unref);
}
