/* Shared by the table view's three files: what it shows, where, and what is in the air above it. */
#pragma once

#include "dcb-middle.h"
#include "dcb-motion.h"
#include "dcb-table-view.h"

typedef enum
{
  DCB_SLOT_BANNER,
  DCB_SLOT_STRIP,
  DCB_SLOT_RESULT,
  DCB_SLOT_SHEET,
  DCB_SLOTS
} DcbSlot;

typedef struct
{
  GskRenderNode *picture; /* NULL for none */
  double began;
  int side;
} DcbFanfare;

struct _DcbTableView
{
  GtkWidget parent_instance;
  DcbBoardView *board;
  DcbMiddle *middle;
  GtkWidget *slots[DCB_SLOTS];
  DcbSeatPanel *panels[DCB_MAX_PLAYERS];
  int n_panels;
  int home;         /* the seat at the foot */
  int kept_in_view; /* a seat, or -1 */
  char *status;
  DcbOverlay marks;
  DcbView view; /* it keeps its rules alive */

  DcbMotion motion;
  GArray *airborne;
  DcbFanfare fanfare;
};

/* dcb-table-layout.c */
void dcb_table_view_init_layout (GtkWidgetClass *klass);

/* dcb-table-air.c. The widgets show the new view already. */
void dcb_table_air_init (DcbTableView *self);
void dcb_table_air_clear (DcbTableView *self);
void dcb_table_air_launch (DcbTableView *self, const DcbView *before, const DcbPlayers *players);
void dcb_table_air_snapshot (DcbTableView *self, GtkSnapshot *snapshot);
