#include "dcb-table-view.h"

#include "dcb-widgets.h"

/* With text of the usual size, panels need this much to leave the board its room. */
static const struct
{
  int width, height_per_panel;
} room_needed[] = { [DCB_PANEL_USUAL] = { 900, 215 }, [DCB_PANEL_GRAND] = { 1500, 300 } };

struct _DcbTableView
{
  GtkWidget parent_instance;
  GtkWidget *row;
  GtkBox *columns[2];
  DcbBoardView *board;
  DcbSeatPanel *panels[DCB_MAX_PLAYERS];
  int n_panels;
  DcbPanelSize size;
  guint refit;
};

G_DEFINE_FINAL_TYPE (DcbTableView, dcb_table_view, GTK_TYPE_WIDGET)

static DcbPanelSize
size_that_fits (DcbTableView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = dcb_widget_text_scale (widget);
  int panels_in_a_column = (self->n_panels + 1) / 2;
  DcbPanelSize size = DCB_PANEL_GRAND;

  while (size > DCB_PANEL_COMPACT &&
         (gtk_widget_get_width (widget) < room_needed[size].width * scale ||
          gtk_widget_get_height (widget) < panels_in_a_column * room_needed[size].height_per_panel * scale))
    size--;
  return size;
}

static gboolean
refit (gpointer data)
{
  DcbTableView *self = data;

  self->refit = 0;
  self->size = size_that_fits (self);
  for (int seat = 0; seat < self->n_panels; seat++)
    dcb_seat_panel_set_size (self->panels[seat], self->size);
  return G_SOURCE_REMOVE;
}

/* Seats go round the board, so that partners sit opposite. */
static void
seat_players (DcbTableView *self, int players)
{
  for (int seat = 0; seat < self->n_panels; seat++)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->panels[seat]))), GTK_WIDGET (self->panels[seat]));
  self->n_panels = players;
  for (int seat = 0; seat < players; seat++)
    {
      GtkWidget *panel = dcb_seat_panel_new ();

      self->panels[seat] = DCB_SEAT_PANEL (panel);
      dcb_seat_panel_set_size (self->panels[seat], self->size);
      if (seat > 0 && seat <= players / 2)
        gtk_box_append (self->columns[1], panel);
      else
        gtk_box_insert_child_after (self->columns[0], panel, seat > 0 ? GTK_WIDGET (self->panels[0]) : NULL);
    }
}

void
dcb_table_view_show (DcbTableView *self, DcbMoveInput *input, DcbLine lit, gboolean takes_lines)
{
  int players = dcb_move_input_get_view (input)->known.rules->settings.players;
  g_autofree DcbOverlay *overlay = g_new0 (DcbOverlay, 1);

  if (self->n_panels != players)
    seat_players (self, players);
  if (lit != DCB_NO_LINE)
    dcb_lines_add (&overlay->lit, lit);
  dcb_move_input_show_board (input, self->board, overlay);
  dcb_board_view_set_mode (self->board, takes_lines ? DCB_BOARD_MODE_PLAY : DCB_BOARD_MODE_LOOK);
  for (int seat = 0; seat < players; seat++)
    dcb_move_input_show_seat (input, self->panels[seat], seat);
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
dcb_table_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
                        int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (DCB_TABLE_VIEW (widget)->row, orientation, -1, least, natural, NULL, NULL);
}

static void
dcb_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DcbTableView *self = DCB_TABLE_VIEW (widget);

  gtk_widget_allocate (self->row, width, height, baseline, NULL);
  /* Sizes must not change in the middle of a layout. */
  if (size_that_fits (self) != self->size && self->refit == 0)
    self->refit = g_idle_add_full (G_PRIORITY_HIGH, refit, self, NULL);
}

static void
dcb_table_view_dispose (GObject *object)
{
  g_clear_handle_id (&DCB_TABLE_VIEW (object)->refit, g_source_remove);
  dcb_widget_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (dcb_table_view_parent_class)->dispose (object);
}

static void
dcb_table_view_class_init (DcbTableViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dcb_table_view_dispose;
  GTK_WIDGET_CLASS (klass)->measure = dcb_table_view_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = dcb_table_view_size_allocate;
}

static GtkWidget *
make_column (GtkBox **column)
{
  *column =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign", GTK_ALIGN_CENTER,
                    "margin-start", 10, "margin-end", 10, "margin-top", 4, "margin-bottom", 4, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "hexpand", FALSE, "child",
                       *column, NULL);
}

static void
dcb_table_view_init (DcbTableView *self)
{
  self->board = g_object_new (DCB_TYPE_BOARD_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  self->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (self->row), make_column (&self->columns[0]));
  gtk_box_append (GTK_BOX (self->row), GTK_WIDGET (self->board));
  gtk_box_append (GTK_BOX (self->row), make_column (&self->columns[1]));
  gtk_widget_set_parent (self->row, GTK_WIDGET (self));
}
