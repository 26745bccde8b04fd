/* What a frame costs in a real window, from the change to the pixels, in processor time: the board widget after a hover
 * and after a move, beside the same board painted afresh. Needs a display. */
#include <adwaita.h>
#include <stdio.h>
#include <time.h>

#include "dcb-board-view-private.h"
#include "dcb-median.h"
#include "dcb-pictures.h"
#include "dcb-test-rules.h"
#include "dcb-widgets.h"

enum
{
  WIDTH = 1000,
  HEIGHT = 740,
  FRAMES = 60
};

typedef enum
{
  AFRESH,
  HOVER,
  MOVE
} Change;

typedef struct
{
  DcbView views[2]; /* a nearly full board, before and after a line */
  int shown;
  gboolean painted;
} Bench;

static void
paint_afresh (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  Bench *bench = data;

  dcb_paint_board (cr, dcb_current_theme (), &bench->views[bench->shown], NULL, NULL, width, height);
}

static void
on_painted (Bench *bench)
{
  bench->painted = TRUE;
}

/* The median, in milliseconds. */
static double
time_frames (Bench *bench, Change change)
{
  GtkWidget *window =
      g_object_new (GTK_TYPE_WINDOW, "default-width", WIDTH, "default-height", HEIGHT, "decorated", FALSE, NULL);
  GtkWidget *board = change == AFRESH ? gtk_drawing_area_new () : dcb_board_view_new ();
  double times[FRAMES];
  DcbSpot spot = { 1, 0 };

  if (change == AFRESH)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (board), paint_afresh, bench, NULL);
  else
    dcb_board_view_show (DCB_BOARD_VIEW (board), &bench->views[0], NULL, NULL);
  gtk_window_set_child (GTK_WINDOW (window), board);
  gtk_window_present (GTK_WINDOW (window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (on_painted), bench);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      clock_t start = clock ();

      bench->shown = frame % 2;
      if (change == AFRESH)
        gtk_widget_queue_draw (board);
      else if (change == MOVE)
        dcb_board_view_show (DCB_BOARD_VIEW (board), &bench->views[bench->shown], NULL, NULL);
      else
        {
          spot = dcb_spot_next_permitted (&DCB_BOARD_VIEW (board)->scene, spot, TRUE);
          dcb_board_view_hover (DCB_BOARD_VIEW (board), spot);
        }
      for (bench->painted = FALSE; !bench->painted;)
        g_main_context_iteration (NULL, TRUE);
      times[frame] = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
    }
  gtk_window_destroy (GTK_WINDOW (window));
  return dcb_median (times, FRAMES);
}

static gboolean
measure (int side, double aim)
{
  g_autofree char *changes = g_strdup_printf ("columns=%d rows=%d deal=0 table=0 sacrifice=on", side, side);
  g_autoptr (DcbRules) rules = dcb_test_rules (changes);
  DcbRandom random = { 1 };
  DcbPosition position;
  DcbSetup setup;
  Bench bench = { 0 };
  double afresh, hover, move;

  dcb_test_random_setup (&setup, rules, &random);
  dcb_position_start (&position, rules, &setup);
  while (position.lines_left > side)
    {
      DcbMove line = dcb_test_random_move (&position, &random);

      dcb_view_init (&bench.views[0], &position, DCB_EYES_PUBLIC);
      dcb_position_apply (&position, &line);
    }
  dcb_view_init (&bench.views[1], &position, DCB_EYES_PUBLIC);
  afresh = time_frames (&bench, AFRESH);
  hover = time_frames (&bench, HOVER);
  move = time_frames (&bench, MOVE);
  printf ("%2d x %2d: afresh %.1f ms, hover %.1f ms (%.2f), move %.1f ms (%.2f); the aim is %.2f\n", side, side, afresh,
          hover, hover / afresh, move, move / afresh, aim);
  return MAX (hover, move) <= aim * afresh;
}

int
main (void)
{
  gboolean met;

  adw_init ();
  dcb_widgets_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  met = measure (DCB_MAX_SIDE, 0.5);
  return measure (6, 1) && met ? 0 : 1;
}
