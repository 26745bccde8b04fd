/* What the files of the play page share. */
#pragma once

#include "dcb-deal-view.h"
#include "dcb-evening-bar.h"
#include "dcb-move-bar.h"
#include "dcb-move-list.h"
#include "dcb-picture.h"
#include "dcb-play-page.h"
#include "dcb-table-view.h"

struct _DcbPlayPage
{
  DcbPage parent_instance;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkToggleButton *moves_button;
  DcbPicture *emblem;
  GtkLabel *prompt;
  GtkLabel *status;
  GtkLabel *detail;
  GtkBox *in_force;
  DcbEveningBar *evening;
  DcbTableView *table;
  DcbDealView *deal;
  AdwBin *sheet;
  GtkWidget *strip;
  GtkWidget *discard_area;
  GtkBox *discards;
  GtkButton *wait_button;
  GtkButton *claim_button;
  DcbMoveBar *move_bar;
  GtkWidget *zoom_buttons;
  DcbMoveList *moves;

  DcbSession *session;
  DcbMoveInput *input;
  gboolean showing; /* the session, as the top page */
  int sheet_key;    /* tells one sheet from another */
  guint asked_at;   /* the game's revision when a question was put */
};

/* dcb-play-refresh.c */
void dcb_play_refresh (DcbPlayPage *self);
void dcb_play_refresh_notes (DcbPlayPage *self);

/* dcb-play-actions.c */
void dcb_play_add_actions (DcbPlayPage *self);
