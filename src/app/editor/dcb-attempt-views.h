/* How the attempts of a design's history are shown: as a row of a list, and side by side. Each is named by how it
 * differs from the design's origin. */
#pragma once

#include <gtk/gtk.h>

#include "dcb-history.h"

typedef struct
{
  GtkWidget *row;
  GtkCheckButton *tick;
  GtkButton *go_back;
} DcbAttemptRow;

DcbAttemptRow dcb_attempt_row_new (const DcbAttempt *attempt, const DcbVariant *origin);

/* A table of every measure, with a column for each DcbAttempt. */
GtkWidget *dcb_attempts_table_new (const GPtrArray *attempts, const DcbVariant *origin);
