#include "dcb-table-view-private.h"

#include "dcb-widgets.h"

G_DEFINE_FINAL_TYPE (DcbTableView, dcb_table_view, GTK_TYPE_WIDGET)

/* The only person playing sits at the foot. */
static void
seat_players (DcbTableView *self, const DcbView *view)
{
  for (int seat = 0; seat < self->n_panels; seat++)
    gtk_widget_unparent (GTK_WIDGET (self->panels[seat]));
  self->n_panels = view->known.rules->settings.players;
  self->home = MAX (view->eyes, 0);
  for (int seat = 0; seat < self->n_panels; seat++)
    {
      self->panels[seat] = DCB_SEAT_PANEL (dcb_seat_panel_new ());
      dcb_seat_panel_set_size (self->panels[seat], DCB_PANEL_FITTED);
      gtk_widget_insert_before (GTK_WIDGET (self->panels[seat]), GTK_WIDGET (self), GTK_WIDGET (self->middle));
    }
}

void
dcb_table_view_show (DcbTableView *self, DcbMoveInput *input, DcbLine hinted, gboolean takes_lines)
{
  const DcbView *view = dcb_move_input_get_view (input);
  const DcbRules *rules = view->known.rules;
  g_autofree DcbOverlay *overlay = g_memdup2 (&self->marks, sizeof self->marks);
  DcbView before = self->view;

  dcb_rules_ref (rules);
  self->view = *view;
  if (self->n_panels != rules->settings.players)
    seat_players (self, view);
  if (hinted != DCB_NO_LINE)
    dcb_lines_add (&overlay->lit, hinted);
  overlay->ghost_lit = hinted != DCB_NO_LINE;
  overlay->hide_ghost = view->known.step != DCB_STEP_LINE;
  dcb_move_input_suggest (input, hinted);
  dcb_move_input_show_board (input, self->board, overlay);
  dcb_board_view_set_mode (self->board, takes_lines ? DCB_BOARD_MODE_PLAY : DCB_BOARD_MODE_LOOK);
  for (int seat = 0; seat < self->n_panels; seat++)
    dcb_move_input_show_seat (input, self->panels[seat], seat);
  dcb_middle_show (self->middle, view, dcb_move_input_get_players (input), self->status);
  gtk_widget_set_visible (GTK_WIDGET (self->middle), dcb_rules_have_cards (rules) || rules->settings.turn_cap > 1);
  dcb_table_air_launch (self, &before, dcb_move_input_get_players (input));
  dcb_view_unref_rules (&before);
}

void
dcb_table_view_set_home (DcbTableView *self, int seat)
{
  self->home = seat;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
dcb_table_view_set_status (DcbTableView *self, const char *status)
{
  g_free (self->status);
  self->status = g_strdup (status);
}

void
dcb_table_view_keep_in_view (DcbTableView *self, int seat)
{
  if (self->kept_in_view != seat)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->kept_in_view = seat;
}

void
dcb_table_view_set_marks (DcbTableView *self, const DcbOverlay *marks)
{
  self->marks = marks != NULL ? *marks : (DcbOverlay){ 0 };
}

DcbBoardView *
dcb_table_view_get_board (DcbTableView *self)
{
  return self->board;
}

DcbSeatPanel *
dcb_table_view_get_panel (DcbTableView *self, int seat)
{
  return self->panels[seat];
}

static void
dcb_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DcbTableView *self = DCB_TABLE_VIEW (widget);
  GtkWidget *sheet = self->slots[DCB_SLOT_SHEET];

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child != sheet)
      gtk_widget_snapshot_child (widget, child, snapshot);
  dcb_table_air_snapshot (self, snapshot);
  if (sheet != NULL)
    gtk_widget_snapshot_child (widget, sheet, snapshot);
}

/* The banner is read first, and the sheet lies on top. */
static void
dcb_table_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  DcbTableView *self = DCB_TABLE_VIEW (object);
  GtkWidget *child = g_value_get_object (value);
  DcbSlot slot = id - 1;

  g_clear_pointer (&self->slots[slot], gtk_widget_unparent);
  self->slots[slot] = child;
  if (child != NULL)
    gtk_widget_insert_before (child, GTK_WIDGET (self),
                              slot == DCB_SLOT_BANNER  ? GTK_WIDGET (self->board)
                              : slot == DCB_SLOT_SHEET ? NULL
                                                       : self->slots[DCB_SLOT_SHEET]);
}

static void
dcb_table_view_dispose (GObject *object)
{
  dcb_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (dcb_table_view_parent_class)->dispose (object);
}

static void
dcb_table_view_finalize (GObject *object)
{
  DcbTableView *self = DCB_TABLE_VIEW (object);

  dcb_table_air_clear (self);
  dcb_view_unref_rules (&self->view);
  g_free (self->status);
  G_OBJECT_CLASS (dcb_table_view_parent_class)->finalize (object);
}

static void
dcb_table_view_class_init (DcbTableViewClass *klass)
{
  static const char *const slots[DCB_SLOTS] = { "banner", "strip", "result", "sheet" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = dcb_table_view_set_property;
  object_class->dispose = dcb_table_view_dispose;
  object_class->finalize = dcb_table_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = dcb_table_view_snapshot;
  dcb_table_view_init_layout (GTK_WIDGET_CLASS (klass));
  for (guint slot = 0; slot < DCB_SLOTS; slot++)
    g_object_class_install_property (
        object_class, slot + 1,
        g_param_spec_object (slots[slot], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
dcb_table_view_init (DcbTableView *self)
{
  self->board = DCB_BOARD_VIEW (dcb_board_view_new ());
  self->kept_in_view = -1;
  self->middle = g_object_new (DCB_TYPE_MIDDLE, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->board), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->middle), GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  dcb_table_air_init (self);
}
