#include "dcb-test-window.h"

#include "dcb-application.h"
#include "dcb-board-view-private.h"
#include "dcb-motion.h"
#include "dcb-play-page.h"
#include "dcb-preferences.h"
#include "dcb-table-view.h"

void
dcb_test_window_init (int *argc, char ***argv, double frame_length)
{
  g_autofree char *schemas = g_build_filename (g_getenv ("DCB_BUILD"), "data", NULL);
  GApplication *application;

  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  dcb_test_init_isolated (argc, argv);
  application = dcb_application_new ();
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_settings_set_boolean (dcb_preferences (), "sound", FALSE);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-font-name", "Cantarell 11", NULL);
  dcb_motion_set_frame_length (frame_length);
}

DcbTestTable
dcb_test_table_open (DcbGame *game, int width, int height)
{
  g_autoptr (DcbOpenGame) open = dcb_open_game_new (game, NULL, NULL);
  DcbTestTable table = { GTK_WIDGET (dcb_window_new (GTK_APPLICATION (g_application_get_default ()))) };

  gtk_window_set_default_size (GTK_WINDOW (table.window), width, height);
  table.page = GTK_WIDGET (dcb_play_page_new (open));
  table.session = dcb_session_for (open, NULL);
  dcb_window_push (table.window, DCB_PAGE (table.page));
  gtk_window_present (GTK_WINDOW (table.window));
  while (!gtk_window_is_active (GTK_WINDOW (table.window)))
    g_main_context_iteration (NULL, TRUE);
  dcb_test_table_film (&table, NULL, NULL);
  return table;
}

void
dcb_test_table_close (DcbTestTable *table)
{
  g_object_unref (table->session);
  gtk_window_close (GTK_WINDOW (table->window));
}

static void
note_frame (gboolean *painted)
{
  *painted = TRUE;
}

int
dcb_test_table_film (const DcbTestTable *table, void (*painted) (const DcbTestTable *table, gpointer data),
                     gpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (table->window);
  gboolean seen = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &seen);
  int frames = 0;

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_PAINT);
  do
    {
      seen = FALSE;
      while (!seen)
        g_main_context_iteration (NULL, TRUE);
      if (painted != NULL)
        painted (table, data);
      frames++;
    }
  while (dcb_motion_count () > 0);
  g_signal_handler_disconnect (clock, handler);
  return frames;
}

static void
pick_first_cards (DcbSession *session)
{
  const DcbGame *game = dcb_session_game (session);

  while (dcb_session_stage (session) == DCB_STAGE_PICK)
    {
      DcbHand hand;

      dcb_session_open_hand (session, "another screen");
      for (int i = 0; i < game->rules->settings.table; i++)
        {
          int at = 0;

          dcb_session_hand (session, NULL, &hand);
          while (hand.cards[at] != game->setup.deal[hand.seat][i] || hand.picked >> at & 1)
            at++;
          dcb_session_toggle_pick (session, at);
        }
      g_assert_true (dcb_session_confirm_pick (session));
    }
}

static DcbSpot
spot_of (const DcbRules *rules, const char *name)
{
  DcbLine line = dcb_test_move (rules, name).line;
  DcbDot dot = dcb_grid_dot (&rules->board.grid, dcb_line_dot (line));

  return (DcbSpot){ 2 * dot.column + !dcb_line_is_vertical (line), 2 * dot.row + dcb_line_is_vertical (line) };
}

static DcbTableView *
find_table_view (GtkWidget *page)
{
  GtkWidget *body = gtk_widget_get_last_child (adw_bin_get_child (ADW_BIN (page)));

  return DCB_TABLE_VIEW (gtk_widget_get_first_child (body));
}

void
dcb_test_table_do (const DcbTestTable *table, const char *step)
{
  DcbTableView *view = find_table_view (table->page);
  DcbBoardView *board = dcb_table_view_get_board (view);
  const DcbRules *rules = dcb_session_game (table->session)->rules;

  if (g_str_equal (step, "pick"))
    pick_first_cards (table->session);
  else if (strchr (step, '.') != NULL)
    g_assert_true (gtk_widget_activate_action (table->page, step, NULL));
  else if (strchr (step, ':') != NULL)
    g_signal_emit_by_name (
        dcb_card_row_get (dcb_seat_panel_get_table (dcb_table_view_get_panel (view, step[1] - '1')), step[3] - '0'),
        "pointed", TRUE);
  else if (step[0] == '?')
    dcb_board_view_hover (board, spot_of (rules, step + 1));
  else
    {
      int lines = dcb_session_cursor (table->session)->number;

      dcb_board_view_hover (board, DCB_NO_SPOT);
      dcb_board_view_choose (board, spot_of (rules, step));
      g_assert_cmpint (dcb_session_cursor (table->session)->number, >, lines);
    }
}
