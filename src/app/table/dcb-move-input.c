#include "dcb-move-input-private.h"

#include "dcb-actions.h"
#include "dcb-moves.h"

G_DEFINE_FINAL_TYPE (DcbMoveInput, dcb_move_input, G_TYPE_OBJECT)

static guint move_chosen_signal, selected_signal, changed_signal;

gboolean
dcb_move_input_offers (DcbMoveInput *self, DcbOffers offer)
{
  const DcbView *view = &self->view;

  if (!(self->offers & offer))
    return FALSE;
  if (offer == DCB_OFFER_ARM)
    return dcb_selection_can_arm (view);
  if (view->known.step != (offer >= DCB_OFFER_REFILL ? DCB_STEP_REFILL : DCB_STEP_CARDS))
    return FALSE;
  if (offer == DCB_OFFER_PLAY)
    return dcb_selection_is_playable (view, &self->selection);
  if (offer == DCB_OFFER_BACK)
    return dcb_selection_is_playable (view, &self->selection) &&
           !dcb_position_only_discards (&view->known, &self->selection) && !self->selection.backed &&
           dcb_selection_may_back (view);
  return TRUE;
}

static gboolean
can_select (DcbMoveInput *self)
{
  return dcb_move_input_offers (self, DCB_OFFER_SELECT) || dcb_move_input_offers (self, DCB_OFFER_ARM);
}

static gboolean
can_select_force (DcbMoveInput *self)
{
  return can_select (self) && self->offers & DCB_OFFER_BACK && dcb_selection_holds_force (&self->view);
}

static void
changed (DcbMoveInput *self)
{
  if (self->page != NULL)
    {
      dcb_page_enable (self->page, "move.pass", dcb_move_input_offers (self, DCB_OFFER_PASS));
      dcb_page_enable (self->page, "move.play", dcb_move_input_offers (self, DCB_OFFER_PLAY));
      dcb_page_enable (self->page, "move.confirm", dcb_move_input_offers (self, DCB_OFFER_PLAY));
      dcb_page_enable (self->page, "move.back",
                       dcb_move_input_offers (self, DCB_OFFER_BACK) ||
                           (dcb_move_input_offers (self, DCB_OFFER_ARM) && can_select_force (self)));
      dcb_page_enable (self->page, "move.refill", dcb_move_input_offers (self, DCB_OFFER_REFILL));
    }
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_same_position (const DcbView *one, const DcbView *other)
{
  DcbView public[2];

  if (one->known.rules != other->known.rules)
    return FALSE;
  dcb_view_init (&public[0], &one -> known, DCB_EYES_PUBLIC);
  dcb_view_init (&public[1], &other -> known, DCB_EYES_PUBLIC);
  return dcb_view_equal (&public[0], &public[1]);
}

void
dcb_move_input_pose (DcbMoveInput *self, const DcbView *view, const DcbPlayers *players, DcbOffers offers)
{
  if (!is_same_position (&self->view, view))
    {
      self->selection = (DcbMove){ .kind = DCB_MOVE_PLAY };
      self->pointed_card = -1;
    }
  dcb_rules_ref (view->known.rules);
  dcb_view_unref_rules (&self->view);
  self->view = *view;
  self->offers = offers;
  if (players != NULL)
    self->players = *players;
  changed (self);
}

const DcbView *
dcb_move_input_get_view (DcbMoveInput *self)
{
  return &self->view;
}

const DcbPlayers *
dcb_move_input_get_players (DcbMoveInput *self)
{
  return &self->players;
}

void
dcb_move_input_select (DcbMoveInput *self, const DcbMove *play)
{
  self->selection = *play;
  changed (self);
}

const DcbMove *
dcb_move_input_get_selection (DcbMoveInput *self)
{
  return &self->selection;
}

static void
select_by_user (DcbMoveInput *self, const DcbMove *play)
{
  self->pointed_card = -1;
  dcb_move_input_select (self, play);
  g_signal_emit (self, selected_signal, 0);
}

static void
on_selection_changed (DcbMoveInput *self, DcbSeatPanel *panel)
{
  DcbMove play = self->selection;

  dcb_seat_panel_get_selection (panel, &play);
  select_by_user (self, &play);
}

static void
choose (DcbMoveInput *self, DcbMove move, GError **error)
{
  g_signal_emit (self, move_chosen_signal, 0, &move, error);
}

static void
on_line_chosen (DcbMoveInput *self, int line)
{
  g_autoptr (GError) error = NULL;

  choose (self, dcb_move_line (line), &error);
  if (error != NULL)
    dcb_page_refuse (self->page, error, NULL, NULL);
}

static void
listen_to (DcbMoveInput *self, GtkWidget *widget, const char *signal, GCallback handler)
{
  if (g_signal_handler_find (widget, G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0, 0, NULL, handler, self) == 0)
    g_signal_connect_object (widget, signal, handler, self, G_CONNECT_SWAPPED);
}

void
dcb_move_input_show_seat (DcbMoveInput *self, DcbSeatPanel *panel, int seat)
{
  const DcbPosition *known = &self->view.known;
  DcbSeatParts selectable = (can_select (self) && seat == dcb_position_table_owner (known) ? DCB_SEAT_TABLE : 0) |
                            (can_select_force (self) && seat == known->turn ? DCB_SEAT_FORCE : 0);

  listen_to (self, GTK_WIDGET (panel), "selection-changed", G_CALLBACK (on_selection_changed));
  listen_to (self, GTK_WIDGET (panel), "pointed", G_CALLBACK (dcb_move_input_point_at_card));
  dcb_seat_panel_show (panel, &self->view, &self->players, seat, selectable);
  dcb_seat_panel_set_selection (panel, &self->selection);
  if (selectable & DCB_SEAT_TABLE)
    g_set_weak_pointer (&self->selectable, panel);
}

void
dcb_move_input_show_board (DcbMoveInput *self, DcbBoardView *board, const DcbOverlay *overlay)
{
  listen_to (self, GTK_WIDGET (board), "line-chosen", G_CALLBACK (on_line_chosen));
  listen_to (self, GTK_WIDGET (board), "line-pointed", G_CALLBACK (dcb_move_input_point_at_line));
  g_set_weak_pointer (&self->board, board);
  self->overlay = *overlay;
  dcb_move_input_preview (self);
}

static void
pass (DcbMoveInput *self, int unused, GError **error)
{
  choose (self, dcb_move_pass (), error);
}

static void
play (DcbMoveInput *self, int unused, GError **error)
{
  choose (self, self->selection, error);
}

/* Before the line, it arms the Force or disarms it. */
static void
back (DcbMoveInput *self, int unused, GError **error)
{
  DcbMove move = self->selection;

  move.backed = !move.backed;
  if (self->view.known.step == DCB_STEP_LINE)
    select_by_user (self, &move);
  else
    choose (self, move, error);
}

static void
confirm (DcbMoveInput *self, int unused, GError **error)
{
  DcbPlayForecast forecast;

  dcb_move_input_forecast (self, &forecast);
  (forecast.outlook == DCB_OUTLOOK_LACKS_FORCE && dcb_move_input_offers (self, DCB_OFFER_BACK) ? back : play) (self, 0,
                                                                                                               error);
}

static void
refill (DcbMoveInput *self, int card, GError **error)
{
  choose (self, dcb_move_refill (card), error);
}

static void
toggle_card (DcbMoveInput *self, int index)
{
  if (self->selectable != NULL)
    dcb_seat_panel_toggle (self->selectable, index);
}

DcbMoveInput *
dcb_move_input_new (DcbPage *page)
{
  static const DcbAction actions[] = {
    { "move.pass", "p", G_CALLBACK (pass) },
    { "move.play", NULL, G_CALLBACK (play) },
    { "move.back", "f", G_CALLBACK (back) },
    { "move.confirm", "<Control>Return", G_CALLBACK (confirm) },
    { "move.refill", NULL, G_CALLBACK (refill), .kind = DCB_ACTION_NUMBERED },
    { "move.card-1", "1", G_CALLBACK (toggle_card), 0 },
    { "move.card-2", "2", G_CALLBACK (toggle_card), 1 },
    { "move.card-3", "3", G_CALLBACK (toggle_card), 2 },
    { "move.card-4", "4", G_CALLBACK (toggle_card), 3 },
    { "move.card-5", "5", G_CALLBACK (toggle_card), 4 },
    { "move.card-6", "6", G_CALLBACK (toggle_card), 5 },
    { NULL },
  };
  DcbMoveInput *self = g_object_new (DCB_TYPE_MOVE_INPUT, NULL);

  self->page = page;
  if (page != NULL)
    dcb_page_add_actions (page, G_OBJECT (self), actions);
  return self;
}

static void
dcb_move_input_finalize (GObject *object)
{
  dcb_view_unref_rules (&DCB_MOVE_INPUT (object)->view);
  g_clear_weak_pointer (&DCB_MOVE_INPUT (object)->selectable);
  g_clear_weak_pointer (&DCB_MOVE_INPUT (object)->board);
  G_OBJECT_CLASS (dcb_move_input_parent_class)->finalize (object);
}

static void
dcb_move_input_class_init (DcbMoveInputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = dcb_move_input_finalize;
  move_chosen_signal = g_signal_new ("move-chosen", DCB_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  selected_signal =
      g_signal_new ("selected", DCB_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  changed_signal =
      g_signal_new ("changed", DCB_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("pointed", DCB_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
dcb_move_input_init (DcbMoveInput *self)
{
  dcb_players_init (&self->players);
  self->pointed_line = self->suggested = DCB_NO_LINE;
  self->pointed_card = -1;
}
