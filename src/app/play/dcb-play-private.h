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
  GMenuModel *menu;

  AdwWindowTitle *title;
  GtkMenuButton *menu_button;
  GtkToggleButton *moves_button;
  GtkWidget *banner; /* it lies in one of the two heads */
  DcbPicture *emblem;
  GtkLabel *prompt;
  GtkLabel *detail;
  DcbEveningBar *evening;
  DcbTableView *table;
  GtkWidget *dealing; /* in place of the table while players draft or pick */
  DcbDealView *deal;
  AdwBin *table_head, *dealing_head;
  AdwBin *sheet_place, *result_place, *dealing_place;
  GtkWidget *reclaim_button;
  GtkLabel *reclaim_label;
  GtkButton *claim_button;
  DcbMoveBar *move_bar;
  GtkWidget *zoom_buttons;
  DcbMoveList *moves;

  DcbSession *session;
  DcbMoveInput *input;
  gboolean showing;      /* the session, as the top page */
  GtkWidget *sheet;      /* in one of the three places; may be NULL */
  char *status;          /* what house rules are doing; may be NULL */
  gboolean told_of_lead; /* that can no longer be caught */
  int sheet_key;         /* tells one sheet from another */
  guint asked_at;        /* the game's revision when a question was put */
  DcbMove asked;         /* what it was about: the move to make, or the pass to take back */
};

/* The session as one refresh sees it. */
typedef struct
{
  DcbStage stage;
  gboolean dealing; /* players are drafting or picking */
  gboolean person;  /* a person is to act on the public screen */
  DcbHand hand;
  DcbView view;
  DcbPlayers players;
} DcbPlayState;

/* dcb-play-refresh.c */
void dcb_play_refresh (DcbPlayPage *self);
void dcb_play_refresh_clocks (DcbPlayPage *self);
void dcb_play_refresh_detail (DcbPlayPage *self);

/* dcb-play-sheets.c */
void dcb_play_show_sheet (DcbPlayPage *self, const DcbPlayState *state);
void dcb_play_drop_sheet (DcbPlayPage *self);

/* dcb-play-actions.c */
void dcb_play_add_actions (DcbPlayPage *self);
