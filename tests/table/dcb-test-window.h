/* The play page in a real window of the test's own process. Needs a display. */
#pragma once

#include "dcb-session.h"
#include "dcb-test-games.h"
#include "dcb-window.h"

typedef struct
{
  GtkWidget *window, *page;
  DcbSession *session;
} DcbTestTable;

/* Motion goes by frames of that many milliseconds, or by the clock for 0. GTK's own transitions are off. */
void dcb_test_window_init (int *argc, char ***argv, double frame_length);

/* Takes the game, and returns when the window is at rest. */
DcbTestTable dcb_test_table_open (DcbGame *game, int width, int height);
void dcb_test_table_close (DcbTestTable *table);

/* Calls back, if that is not NULL, after each frame that is painted, until nothing moves. Returns how many. */
int dcb_test_table_film (const DcbTestTable *table, void (*painted) (const DcbTestTable *table, gpointer data),
                         gpointer data);

/* As a user would: "c3-d3" clicks a line, "?c3-d3" points at one, "?2:0" at the first table card of seat 2, and
 * anything else is an action. "pick" picks the first cards of a deal for all who still must, on another screen. */
void dcb_test_table_do (const DcbTestTable *table, const char *step);
