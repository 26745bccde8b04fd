#include "dcb-progress.h"

#include "dcb-deal.h"
#include "dcb-exercise-page.h"
#include "dcb-go.h"
#include "dcb-preferences.h"
#include "dcb-syllabus.h"
#include "dcb-window.h"

static void
on_coached_game_changed (DcbOpenGame *open)
{
  if (dcb_open_game_is_over (open))
    dcb_preferences_add_solved (DCB_COACHED_GAME);
}

static void
play_coached_game (GtkWidget *from, gboolean instead)
{
  DcbGame *game = dcb_syllabus_load (DCB_COACHED_GAME);
  g_autoptr (DcbOpenGame) open = NULL;

  dcb_game_date_today (game);
  open = dcb_open_game_new (game, NULL, NULL);
  g_signal_connect (open, "changed", G_CALLBACK (on_coached_game_changed), NULL);
  dcb_go_with_open_game (from, instead ? "go.play-instead" : "go.play", open);
}

void
dcb_progress_go (GtkWidget *from, const char *id, gboolean instead)
{
  if (g_str_equal (id, DCB_COACHED_GAME))
    play_coached_game (from, instead);
  else if (dcb_syllabus_shelf (id) == DCB_EXAMPLES)
    dcb_go_with_game (from, "go.review", dcb_syllabus_load (id), NULL, NULL);
  else
    (instead ? dcb_window_replace : dcb_window_push) (from, dcb_exercise_page_new (id));
}
