#pragma once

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
  GtkWidget *banner;
  DcbPicture *emblem;
  GtkLabel *prompt;
  GtkLabel *detail;
  GtkBox *in_force;
  DcbTableView *table;
  AdwBin *sheet;
  GtkWidget *strip;
  GtkWidget *discard_area;
  GtkBox *discards;
  GtkButton *wait_button;
  GtkButton *claim_button;
  GtkWidget *pass_button;
  GtkWidget *back_button;
  GtkButton *play_button;
  GtkWidget *zoom_buttons;
  DcbMoveList *moves;

  DcbSession *session;
  DcbMatch *match; /* the session's */
  DcbPlayers players;
  DcbView view;         /* as last shown */
  int sheet_key;        /* tells one sheet from another */
  gboolean shown;       /* the page is on top */
  gboolean draft_fails; /* and the player has been told */
  guint clock_timer;
  guint computer_timer;
  GCancellable *thinking;
  char *hint;
  DcbMove hinted;
};

/* dcb-play-page.c: after the game has changed; and after a command, whose error may be NULL. */
void dcb_play_changed (DcbPlayPage *self);
void dcb_play_conclude (DcbPlayPage *self, const GError *error);
void dcb_play_keep (DcbPlayPage *self);

/* dcb-play-refresh.c */
void dcb_play_refresh (DcbPlayPage *self);
void dcb_play_refresh_notes (DcbPlayPage *self);

/* dcb-play-actions.c */
void dcb_play_install_actions (GtkWidgetClass *widget_class);
void dcb_play_add_shortcuts (DcbPlayPage *self);

/* dcb-play-computer.c */
void dcb_play_stop_thinking (DcbPlayPage *self);
void dcb_play_let_computer_move (DcbPlayPage *self);
void dcb_play_ask_hint (DcbPlayPage *self);

/* dcb-play-saving.c */
void dcb_play_save (DcbPlayPage *self);
void dcb_play_save_as (DcbPlayPage *self);
